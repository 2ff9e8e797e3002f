//! Logs of boxes, as people type, paste and save them.

use ternion_core::Dice;
use ternion_core::turtles::Colour;
use ternion_engine::turtles::{BoxLog, HouseRules, KeptSeller, Preset, Stock, StockEntry, log_text};

fn named(names: &[&str]) -> HouseRules {
    let entries = names.iter().map(|&name| StockEntry { name: name.to_owned(), ..StockEntry::default() });
    HouseRules { stock: Stock::try_from(entries.collect::<Vec<_>>()).unwrap(), ..HouseRules::default() }
}

fn three() -> [HouseRules; 3] {
    [named(&["red", "blue", "green"]), named(&["红", "蓝", "绿"]), HouseRules::default()]
}

fn read(text: &str, claim: &HouseRules) -> Result<BoxLog, String> {
    BoxLog::read(text, claim).map_err(|error| error.message().to_string())
}

fn in_order(text: &str, claim: &HouseRules) -> Result<Vec<u8>, String> {
    Ok(read(text, claim)?.batches[0].first_boxes().iter().map(|opened| opened.colour.number()).collect())
}

fn notes(text: &str, claim: &HouseRules) -> String {
    read(text, claim).unwrap().notes.iter().map(|note| note.message().to_string() + "\n").collect()
}

/// Says all that are wrong at once.
fn assert_each<T: PartialEq + std::fmt::Debug>(
    texts: &[&str],
    claims: &[HouseRules],
    wanted: &T,
    got: impl Fn(&str, &HouseRules) -> Result<T, String>,
) {
    let outcomes = texts
        .iter()
        .flat_map(|text| claims.iter().enumerate().map(|(place, claim)| (*text, place, got(text, claim))));
    let wrong: Vec<_> = outcomes
        .filter(|outcome| outcome.2.as_ref() != Ok(wanted))
        .map(|outcome| format!("{outcome:?}"))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn every_way_of_writing_numbers_gives_the_same_boxes() {
    let texts = [
        "3012203",
        "301\r\n220\r\n3\r\n",
        "3 0 1 2 2 0 3",
        "3\n0\n1\n2\n2\n0\n3\n",
        "3\r0\r1\r2\r2\r0\r3",
        "3,0,1,2\n2,0,3,\n",
        "３，０，１，２、２、０、３",
        "\u{FEFF}'3012203",
        "Colour\n3\n0\n1\n2\n\n2\n0\n3",
        "Tuesday night\n3012203",
        "box;color\r\n1;3.0\r\n2;0.0\r\n3;1.0\r\n4;2.0\r\n5;2.0\r\n6;0.0\r\n7;3.0\r\n;\r\n",
        "My log\n\n轮\t颜色\n1\t3012\n2\t203\n",
        "\"round\",\"colour\"\n1,\"3 0 1 2\"\n2,\"2 0 3\"",
        "day,result\n1,3012\n2,203\ntotal,7",
        "order,box 1,box 2,box 3,box 4\n1,3,0,1,2\n2,2,0,3,",
        "第1单：3012\n第2单：203\n共7盒",
        "Round 1: 3 0 1 2\nRound 2: 2 0 3",
        "1: 3 0 1 2\n2: 2 0 3",
        "1. 3 0 1 2\n2. 2 0 3",
        "3号 0号 1号 2号 2号 0号 3号",
        "4\n3012203\n",
        "3012203\n4\n",
    ];
    assert_each(
        &texts,
        &[HouseRules::default(), named(&["红", "蓝", "Red", "sky blue", "", ""])],
        &vec![3, 0, 1, 2, 2, 0, 3],
        in_order,
    );
}

#[test]
fn every_way_of_listing_names_gives_the_same_boxes() {
    let texts = [
        "red, blue, RED, Green",
        "red blue red green",
        "Result\nred\nblue\nred\ngreen",
        "Tuesday\nred\nblue\nred\ngreen",
        "红蓝红绿",
        "红色、蓝色、红色、绿色",
        "红；蓝；红；绿。",
        "🔴🔵🔴🟢",
        "❤️💙❤️💚",
        "red/blue/red/green",
        "- red\n- blue\n* red\n• green",
        "1. red\n2. blue\n3. red\n4) green",
        "1、红\n2、蓝\n3、红\n4、绿",
        "1,red\n2,blue\n3,red\n4,green",
        "7 red\n8 blue\n9 red\n1 green",
        "①红蓝 ②红绿",
        "🔴红 🔵蓝 🔴红 🟢绿",
        "第1单 红蓝 30元\n第2单 红绿 30元",
        "1. 红蓝（2个）\n2. 红绿（2个）",
        "红蓝\n红绿\n统计：红2蓝1绿1",
        "2026-12-29 20:01:02 小明(123456789)\n红蓝红绿",
        "第1单：红蓝\n第二单：红绿",
        "第1单 红蓝（共2个）\n第2单（2盒）：红绿\n合计：4",
        "共4盒\n红蓝红绿",
        "今天买了2单，结果如下：\n红蓝\n红绿",
        "12月29日 直播记录\n红蓝红绿",
        "小红：红蓝\n小红：红绿",
        "小明 14:02\n红蓝\n小明 14:05\n红绿",
        "小明\n2026年12月29日 14:02\n红蓝\n\n小明\n2026年12月29日 14:05\n红绿",
        "[12/29/2026, 2:02 PM] Alice: red, blue\n[12/29/2026, 2:05 PM] Alice: red and green",
        "2026-12-29 14:02,red\n2026-12-29 14:03,blue\n2026-12-29 14:04,red\n2026-12-29 14:05,green",
        "颜色,备注\n红,\n蓝,\"好看，喜欢\"\n红,破了，退货\n绿,\"第一行\n第二行\"\n合计,4",
        "Time,Pulled\n14:02,red\n14:03,blue\n14:04,red\n14:05,green",
        "sep=;\nNo.;Colour;Price\n1;red;3,30\n2;blue;3,30\n3;red;3,30\n4;green;3,30\nTotal;;13,20",
        "序号,颜色,数量\n1,红,1\n2,蓝,1\n3,红,1\n4,绿,1",
        "订单,颜色,数量\n1,红蓝,2\n2,红、绿,2",
        "colour,note\nred,\nblue,total rubbish\ncolour,note\nred,\ngreen,",
        "| box | colour |\n|---|---|\n| 1 | red |\n| 2 | blue |\n| 3 | red |\n| 4 | green |",
        "订单,第1盒,第2盒\n1,红,蓝\n2,红,绿",
        "红蓝红绿\n合计：红2 蓝1 绿1",
    ];
    assert_each(&texts, &three(), &vec![0, 1, 0, 2], in_order);
}

#[test]
fn every_way_of_tallying_gives_the_same_counts_and_no_order() {
    let texts = [
        "colour,count\nred,5\nblue,12\ngreen,1",
        "颜色,数量\n红,5\n蓝,12\n绿,1\n合计,18",
        "颜色\t数量（个）\t占比\n红色\t5\t27.8%\n蓝色\t12\t66.7%\n绿色\t1\t5.6%\n\t18\t100%",
        "行标签,计数项:颜色\n红,5\n蓝,12\n绿,1\n总计,18",
        "Row Labels,Count of Colour\nred,5\nblue,12\ngreen,1\nGrand Total,18",
        "Colour,Boxes\nred,5\nblue,12\ngreen,1",
        "colour,total\nred,5\nblue,12\ngreen,1",
        "颜色，数量\n红，5个\n蓝，12个\n绿，1个",
        "colour  count\nred  5\nblue  12\ngreen  1",
        "date,colour,qty\nMon,red,2\nMon,blue,12\nTue,red,3\nTue,green,1",
        "red,blue,green\n2,10,0\n3,2,1",
        "order,red,blue,green,total\n1,2,10,,12\n2,3,2,1,6\nTotal,5,12,1,18",
        "red,blue,green\n2,4,0\n1,4,1\n2,4,0\n5,12,1",
        "颜色,红,蓝,绿\n数量,5,12,1",
        "红 蓝 绿\n5 12 1",
        "单号,红,蓝,绿\n1,3,10,1\n2,2,2,-\nSo far,5,12,1",
        "单号,红,蓝,绿\n1,5,12,1\n3月合计,5,12,1",
        "Count of Colour,Column Labels,,,\nRow Labels,red,blue,green,Grand Total\n1,5,12,1,18",
        "colour,COUNTA of colour\nred,5\nblue,12\ngreen,1\n(blank),",
        "colour,Mon,Tue,Total\nred,3,2,5\nblue,10,2,12\ngreen,0,1,1",
        "🔴红×5\n🔵 blue 12\ngreen 🟢 1",
        "今天开了18个，红5蓝12绿1",
        "red,5\nblue,12\ngreen,1",
        "red: 5, blue: 12, green: 1",
        "red = 5\nblue - 12\ngreen: 1\ntotal: 18",
        "red x5 blue ×12 green*1",
        "5 reds, 12 blue, 1 green",
        "5 x red\n12 x blue\n1 x green",
        "      5 red\n     12 blue\n      1 green",
        "红5蓝12绿1",
        "red 2 blue 10\n3 red 2 blue 1 green",
        "红5个，蓝12个，绿1个，一共18个",
        "五个红，十二个蓝，一个绿",
        "今天拆了5红12蓝1绿",
        "🔴5 🔵12 🟢1",
        "🔴×5 🔵×12 🟢",
        "红：5（27.8%）\n蓝：12（66.7%）\n绿：1（5.6%）",
        "1. 红 5\n2. 蓝 12\n3. 绿 1",
        "1,red,5\n2,blue,12\n3,green,1",
        "第1单：红2 蓝10\n第2单：红3 蓝2 绿1",
        "Day 1\nred 2\nblue 12\nDay 2\nred 3\ngreen 1",
        "小明：红5 蓝12 绿1",
        "0,5\n1,12\n2,1",
        "0: 5\n1: 12\n2: 1",
        "0号5个 1号12个 2号1个",
        "colour,count\n0,5\n1,12\n2,1",
    ];
    let counts = |text: &str, claim: &HouseRules| {
        let batch = read(text, claim)?.batches.remove(0);
        Ok((
            claim.stock.colours().take(3).map(|colour| batch.count(colour)).collect(),
            batch.boxes(),
            batch.repeats(),
        ))
    };
    assert_each(&texts, &three(), &(vec![5, 12, 1], 18, None), counts);
}

#[test]
fn the_lucky_colour_is_found_wherever_it_is_written() {
    let texts = [
        "lucky,colour\nred,red\nred,blue\nblue,green\nblue,red",
        "幸运色,颜色\n红,红\n,蓝\n蓝,绿\n,红",
        "Order,Lucky_Colour,Colour\n1,red,red\n,,blue\n2,blue,green\n2,,red",
        "单号,许愿颜色,开出颜色\n1,红,红蓝\n2,蓝,绿红",
        "LuckyColor\tColor\nred\t\n\tred\n\tblue\nblue\tgreen\n\tred",
        "第1单（许愿红）：红蓝\n第2单 绿红，许愿色：蓝",
        "lucky: red\nred\nblue\nlucky colour: blue\ngreen\nred",
    ];
    let picks = |text: &str, claim: &HouseRules| {
        let log = read(text, claim)?;
        Ok(log.batches[0]
            .first_boxes()
            .iter()
            .map(|opened| (opened.colour.number(), opened.pick.map(Colour::number)))
            .collect())
    };
    assert_each(&texts, &three(), &vec![(0, Some(0)), (1, Some(0)), (2, Some(1)), (0, Some(1))], picks);
    let unfilled = ["round,lucky,colour\n1,red,red\n2,,blue", "lucky,colour\nred,red\n无,blue"];
    assert_each(&unfilled, &three(), &vec![(0, Some(0)), (1, None)], picks);
}

#[test]
fn names_are_the_stocks_own_or_any_where_its_colours_are_alike() {
    let stream = KeptSeller::new(Preset::Stream, &[]).rules;
    assert_eq!(in_order("红红蓝隐藏", &stream), Ok(vec![1, 1, 6, 10]));
    assert_eq!(in_order("红红蓝隐藏", &HouseRules::default()), Ok(vec![0, 0, 1, 2]));
    assert_eq!(in_order("粉红、蓝、红", &stream), Ok(vec![8, 6, 1]));
    assert_eq!(in_order("蓝白\n粉红", &named(&["粉", "红", "蓝", "白"])), Ok(vec![2, 3, 0, 1]));
    assert_eq!(
        in_order("sea mist, jade, Sea Mist, jade, onyx", &HouseRules::default()),
        Ok(vec![0, 1, 0, 1, 2])
    );
    assert_eq!(in_order("dark red, red, 深蓝, 蓝", &HouseRules::default()), Ok(vec![0, 1, 2, 3]));
    assert_eq!(in_order("Sky Blue, 红, blue", &named(&["红", "蓝", "sky blue"])), Ok(vec![2, 0, 1]));
    assert_eq!(in_order("RBGr", &named(&["R", "G", "B"])), Ok(vec![0, 2, 1, 0]));
    assert_eq!(in_order("3 1 2", &named(&["1", "2", "3"])), Ok(vec![2, 0, 1]));
    assert_eq!(in_order("0 1 1 hidden 0", &named(&["", "", "hidden"])), Ok(vec![0, 1, 1, 2, 0]));
    assert_eq!(in_order("10 11 1 0", &named(&[""; 12])), Ok(vec![10, 11, 1, 0]));
}

#[test]
fn what_is_taken_for_granted_is_noted() {
    for (text, note) in [
        ("9\n1123456789", "line 1: 9 is taken as a purchase"),
        (
            "May\nday,colour\n1,4\n2,\n",
            "left out: `May`\nthese columns were not counted: `day`\nline 4 has no colour",
        ),
        ("我选的,颜色,\n红,蓝,x", "not counted: `我选的`, `3`"),
        ("lucky,colour\n1,2\n,3", "taken from the row above, as in a merged cell, first on line 3"),
        ("1 red\n2 blue\n3 red", "is taken to number it"),
        ("red blue\ntotal 2", "the totals agree"),
    ] {
        let notes = notes(text, &HouseRules::default());
        assert!(notes.contains(note), "{text}: {notes}");
    }
}

#[test]
fn a_log_that_could_be_misread_is_refused_at_its_cell() {
    let [english, _, plain] = three();
    let mut dice = Dice::new(1);
    let mut rows = |start: &dyn Fn(usize) -> String| {
        (0..90).map(|row| start(row) + "," + &dice.colour().to_string() + "\n").collect::<String>()
    };
    let (numbered, with_purchase) = (rows(&|row| (row % 9 + 1).to_string()), rows(&|_| "9".to_owned()));
    let with_lucky = "red,blue\nred,green\nred,red\n".repeat(9);
    let mut wrong = Vec::new();
    for (text, claim, why) in [
        (" \n", &plain, "the log has no boxes"),
        ("1\n12\n", &plain, "line 2: there is no colour `12`"),
        ("red\n\npink\n", &english, "line 3: no colour is named `pink`"),
        ("red bleu green\nred", &english, "line 1: no colour is named `bleu`"),
        ("红蓝录绿\n红", &english, "line 1: no colour is named `红蓝录绿`"),
        ("red 5\njaed: 3", &english, "line 2: no colour is named `jaed`"),
        ("red blue red thanks", &plain, "line 1: is `thanks` one colour?"),
        ("Outcome\njade\nruby\njade\nruby", &plain, "line 1: is `outcome` one colour?"),
        ("白14\n红6\n对碰40", &plain, "line 3: is `对碰` one colour?"),
        ("红：🐢🐢\n蓝：🐢🐢", &english, "line 1: is `红` a box"),
        ("red ✓✓\nblue ✓✓", &plain, "line 1: is `✓` one colour?"),
        ("red /////", &english, "line 1: `/` is neither"),
        ("red 5 blue 3 ❤️", &english, "line 1: `❤` has no count"),
        ("Order 1 (red): red blue", &english, "line 1: is `red` a box"),
        ("第一单【红】红蓝", &english, "line 1: is `红` a box"),
        ("颜色,第一单,第二单\n红,3,2\n蓝,1,2\n绿,1,1", &english, "line 1, column 2: does `第一单` say"),
        ("colour,note\nred,x5\nblue,x3", &english, "line 1, column 2: does `note` say"),
        ("颜色,正字\n红,正\n蓝,下", &english, "line 1, column 2: does `正字` say"),
        (
            "颜色,日期,数量\n红,3/1,3\n,3/2,2",
            &english,
            "line 3, column 1: this row has a count but no colour",
        ),
        ("甲甲乙丙", &plain, "line 1: is `甲甲乙丙` one colour?"),
        ("蓝粉红绿", &plain, "line 1: `粉红` could stand for more"),
        ("3141059", &named(&[""; 11]), "line 1: `10` could be one colour or two"),
        ("1,3\n2,0\n3,1\n4,2\n", &plain, "line 1, column 1: are these boxes?"),
        (&numbered, &plain, "line 1, column 1: are these boxes?"),
        (&with_purchase, &plain, "line 1, column 1: are these boxes?"),
        (&with_lucky, &english, "line 1, column 1: are these boxes?"),
        ("0,1,2,3,4,5,6,7,8,9\n1,0,2,0,0,3,1,1,0,1", &plain, "line 1, column 1: are these boxes?"),
        ("1 red\n2 blue\n3 green", &english, "line 1, column 1: are these boxes?"),
        ("4: 5\n7: 3", &plain, "line 1: are these boxes?"),
        ("10023,red\n10027,blue\n10031,red", &english, "line 3: `red` has a second number"),
        ("red,30\nblue,30\nred,30", &english, "line 3: `red` has a second number"),
        ("9盒 红蓝绿", &english, "line 1: what does `9` count?"),
        ("red blue green 30", &english, "line 1: what does `30` count?"),
        ("red 1,024", &english, "line 1: what does `024` count?"),
        ("red,5\nblue,\ngreen,2", &english, "line 2: `blue` has no count"),
        ("red ||||", &english, "line 1: `|` is neither"),
        ("red 50%\nblue 50%", &english, "line 1: `50%` is neither"),
        ("red 5\nblue 3\ntotal 9", &english, "line 3: the total says 9, but the boxes come to 8"),
        ("共3盒\n红蓝", &english, "line 1: the total says 3"),
        ("红蓝红\n合计：\n红 3", &english, "line 3: the total says 3, but the boxes come to 2"),
        ("颜色,备注\n红,\n蓝,\n合计,3", &english, "line 4, column 2: the total says 3"),
        ("red,blue,total\n1,2,4", &english, "line 2, column 3: the total says 4"),
        ("red,blue,jade\n1,2,4", &english, "line 1, column 3: no colour is named `jade`"),
        ("red,blue\n1,2\n1,✓", &english, "line 3, column 2: `✓` is not a whole number"),
        ("colour,count\nred,\n", &english, "line 2, column 2: `red` has no count"),
        ("colour,count\nred,-5\n", &english, "line 2, column 2: `-5` is not a whole number"),
        ("colour,count\nred,99999999999\n", &english, "line 2, column 1: a log can have up to"),
        ("colour,Mon,Tue\nred,5,3\nblue,7,2", &english, "line 1, column 2: does `Mon` say how many"),
        (&format!("数量,颜色\n{}", "9,红\n9,蓝\n".repeat(5)), &english, "line 1, column 1: does `数量` say"),
        ("colour\n3.0122E+12\n", &plain, "line 2: `3.0122E+12` is neither"),
        ("colour,color\n1,2\n", &plain, "line 1, column 2: `color` seems to hold the same"),
        ("box,colour\n1,2,3\n", &plain, "line 2, column 3: this row has more cells"),
        ("red blue\ncolour,count\nred,5", &english, "line 1: there seem to be boxes above"),
        ("colour,note\n\nred,\"big\nblue,\n", &english, "line 3: a quotation mark"),
        ("colour,note\nred,\"big\nblue,\ngreen,5\"\n", &english, "line 2, column 2: a quotation mark"),
        ("colour,name\n0,blue", &english, "line 2, column 2: colour 0 is called `blue`"),
    ] {
        let said = in_order(text, claim);
        let is_right = said.as_ref().is_err_and(|said| said.starts_with(why) && !said.contains("--"));
        wrong.extend((!is_right).then(|| format!("{text:?}: {said:?}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn honest_boxes_in_rows_are_seldom_asked_about() {
    let mut dice = Dice::new(2);
    let refused = (0..300).filter(|round| {
        let row = |_| (0..9).map(|_| dice.colour().to_string() + ",").collect::<String>() + "\n";
        read(&(0..4 + round % 30).map(row).collect::<String>(), &HouseRules::default()).is_err()
    });
    assert!(refused.count() <= 2);
}

#[test]
fn a_file_is_read_in_any_encoding_that_a_spreadsheet_saves() {
    for text in ["许愿色,颜色\r\n红,蓝\r\n红,红\r\n", "幸运色,colour\n0,1\n0,0", "蓝\n红", "蓝红"]
    {
        let utf16: Vec<u8> = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16, &encoding_rs::GBK.encode(text).0] {
            assert_eq!(log_text(bytes), Ok(text.replace('\r', "")));
        }
    }
    for (bytes, why) in [
        (&b"PK\x03\x04\0\0"[..], "this is not a text file"),
        (&vec![b'1'; 10_000_001], "a log can be up to 10 MB"),
    ] {
        assert!(log_text(bytes).unwrap_err().message().to_string().starts_with(why));
    }
}

#[test]
fn no_jumble_of_a_logs_pieces_makes_the_reader_panic() {
    let pieces: Vec<_> = "red|蓝|粉红|jade|小红|🔴|0|1|10|314|３|2.5|5%|十|x|个|第|单|合计|lucky|colour|count|name|box|order|14:02|:|,|,|，|\t| |\n|\n|\n|\"|.|-|(|İ".split('|').collect();
    let claims = [named(&["red", "蓝", "İ", "", "1", "x y", "-", "a", "b", "c", "d"]), HouseRules::default()];
    let mut dice = Dice::new(1);
    let mut read_ones = 0;
    for round in 0..1000 {
        let text: String =
            (0..round % 16).map(|_| pieces[dice.below(pieces.len().try_into().unwrap()) as usize]).collect();
        read_ones += read(&text, &claims[round / 16 % 2]).map_or(0, |log| log.batches[0].boxes().min(1));
    }
    assert!(read_ones > 30);
}
