//! Logs of boxes, as people type, save and export them.

use ternion_core::turtles::Colour;
use ternion_engine::turtles::{BoxLog, HouseRules, KeptSeller, LogNote, Preset, Stock, StockEntry};

/// Twelve colours, of which the first four have names.
fn claim() -> HouseRules {
    let names = ["红", "蓝", "Red", "sky blue"].into_iter().chain([""; 8]);
    let entries = names.map(|name| StockEntry { name: name.to_owned(), ..StockEntry::default() });
    HouseRules { stock: Stock::try_from(entries.collect::<Vec<_>>()).unwrap(), ..HouseRules::default() }
}

fn colours(log: &BoxLog) -> Vec<u8> {
    log.boxes.iter().map(|opened| opened.colour.number()).collect()
}

#[test]
fn every_way_of_writing_a_log_gives_the_same_boxes() {
    for text in [
        "3012203",
        "301\r\n220\r\n3\r\n",
        "3 0 1 2 2 0 3",
        "3\n0\n1\n2\n2\n0\n3\n",
        "3,0,1,2\n2,0,3,\n",
        "３，０，１，２、２、０、３",
        "\u{FEFF}'3012203",
        "sky blue, 红, 蓝, red, RED, 红, Sky Blue",
        "3,红蓝,2,2,红,3",
        "Colour\n3\n0\n1\n2\n\n2\n0\n3",
        "box;color\r\n1;3.0\r\n2;0.0\r\n3;1.0\r\n4;2.0\r\n5;2.0\r\n6;0.0\r\n7;3.0\r\n;\r\n",
        "My log\n\n轮\t颜色\n1\t3012\n2\t203\n",
        "\"round\",\"colour\"\n1,\"3 0 1 2\"\n2,\"2 0 3\"",
        "4\n3012203\n",
        "3012203\n4\n",
    ] {
        let log = BoxLog::read(text, &claim()).map_err(|error| error.message().to_string());
        assert_eq!(log.as_ref().map(colours), Ok(vec![3, 0, 1, 2, 2, 0, 3]), "{text:?}");
    }
}

#[test]
fn chinese_names_need_no_gaps_and_may_end_in_the_word_for_colour() {
    let entries = ["红", "粉", "粉红", "隐藏"]
        .map(|name| StockEntry { name: name.to_owned(), ..StockEntry::default() });
    let claim = HouseRules { stock: Stock::try_from(entries.to_vec()).unwrap(), ..HouseRules::default() };
    for text in ["红隐藏粉红粉", "红色隐藏 粉红色粉色", "红色、隐藏、粉红、粉", "颜色\n红色\n隐藏\n粉红\n粉"]
    {
        assert_eq!(colours(&BoxLog::read(text, &claim).unwrap()), [0, 3, 2, 1], "{text}");
    }
    assert!(BoxLog::read("红隐粉", &claim).is_err());
}

#[test]
fn colours_from_ten_on_need_a_gap_around_them() {
    assert_eq!(colours(&BoxLog::read("10 11 1 0", &claim()).unwrap()), [10, 11, 1, 0]);
    let run = BoxLog::read("101110", &claim()).unwrap();
    assert_eq!((colours(&run), run.notes), (vec![1, 0, 1, 1, 1, 0], vec![LogNote::OneDigitEach]));
}

#[test]
fn what_is_taken_for_granted_is_noted() {
    let notes = |text| BoxLog::read(text, &HouseRules::default()).unwrap().notes;
    assert_eq!(notes("9\n1123456789"), [LogNote::Purchase { line: 1, bought: 9 }]);
    assert_eq!(
        notes("May\nday,colour\n1,4\n2,\n"),
        [LogNote::Titles { headings_line: 2 }, LogNote::BlankCells { rows: 1, first_line: 4 }]
    );
    assert_eq!(notes("red\nblue\nRed"), [LogNote::NamesNumbered(vec!["red".into(), "blue".into()])]);
}

#[test]
fn a_log_that_could_be_misread_is_refused_with_its_line_and_the_cause() {
    for (bytes, why) in [
        (&b" \n"[..], "the log has no boxes"),
        (b"1\n12\n", "line 2: there is no colour `12`"),
        (b"1\n\ngreen\n", "line 3: no colour is named `green`"),
        (b"1,3\n2,0\n3,1\n4,2\n", "line 1: the first column seems to count the rows"),
        (b"colour\n3.0122E+12\n", "line 2: `3.0122E+12` is neither"),
        (b"colour,color\n1,2\n", "line 1: more than one column"),
        (b"colour\n1,2\n", "line 2: this row has more cells"),
        (b"colour\n\"1\n2\n", "line 2: a quotation mark"),
        (b"\xBA\xEC\n\xC0\xB6\n", "line 1: this text is not in UTF-8"),
        (b"PK\x03\x04\0\0", "this is not a text file"),
        (&vec![b'1'; 10_000_001], "a log can be up to 10 MB"),
    ] {
        let said = BoxLog::decode(bytes, &claim()).unwrap_err().message().to_string();
        assert!(said.starts_with(why), "{said}");
    }
}

#[test]
fn a_spreadsheets_unicode_text_is_read() {
    let bytes: Vec<u8> = "\u{FEFF}颜色\r\n蓝\r\n红\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(colours(&BoxLog::decode(&bytes, &claim()).unwrap()), [1, 0]);
}

#[test]
fn an_exported_log_reads_back_and_holds_no_formula() {
    let mut seller = KeptSeller::new(Preset::Stream, &[]);
    let mut entries = seller.rules.stock.entries().to_vec();
    for (entry, name) in entries.iter_mut().zip(["=1+1", "a;=2", "红, \"dark\"", "@SUM(A1)"]) {
        entry.name = name.to_owned();
    }
    seller.rules.stock = entries.try_into().unwrap();
    for (lucky, round) in [(0, [0, 1, 10]), (3, [2, 3, 3])] {
        seller.set_round(9, Colour::new(lucky));
        round.into_iter().filter_map(Colour::new).for_each(|colour| seller.open(colour));
        seller.start_next_round();
    }
    let csv = seller.log_as_csv();
    assert_eq!(
        csv,
        "\u{FEFF}round,bought,lucky,colour,name\n1,9,0,0,'=1+1\n1,9,0,1,a =2\n1,9,0,10,hidden\n\
         2,9,3,2,\"红, \"\"dark\"\"\"\n2,9,3,3,'@SUM(A1)\n2,9,3,3,'@SUM(A1)\n"
    );
    assert_eq!(BoxLog::decode(csv.as_bytes(), &seller.rules).unwrap().boxes, seller.log().boxes);
}
