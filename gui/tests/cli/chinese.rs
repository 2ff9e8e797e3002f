//! The commands in Chinese, and what stays the same in every language.

use std::fs;

use unicode_width::UnicodeWidthStr;

use crate::suspects::{SUSPECT, source_with};
use crate::{outcome, ternion};

fn is_chinese(text: &str) -> bool {
    text.contains(|letter| ('一'..='鿿').contains(&letter))
}

/// The outcome in English, and in Chinese. Their exit statuses are the same.
fn in_both(arguments: &str, input: &str) -> [(i32, String, String); 2] {
    let both =
        ["en", "zh"].map(|tag| outcome(ternion(&format!("--lang {tag} {arguments}")).write_stdin(input)));
    assert_eq!(both[0].0, both[1].0, "{arguments}");
    both
}

#[test]
fn the_flag_works_anywhere_and_the_last_one_counts() {
    for arguments in [
        "--lang zh solve maximus",
        "solve --lang=zh maximus",
        "solve maximus --lang zh",
        "--lang en solve maximus --lang zh",
        "solve maximus --lang en --lang zh",
    ] {
        let (status, _, error) = outcome(ternion(arguments).write_stdin("x"));
        assert!(status == 2 && error.contains("error: 第 1 行第 "), "{arguments}: {error}");
    }
    for arguments in
        ["--lang fr", "--lang fr solve maximus", "solve maximus --lang", "odds --lang=fr triples"]
    {
        let (status, _, error) = outcome(&mut ternion(arguments));
        assert!(status == 2 && error.contains("[possible values: en, zh]"), "{arguments}: {error}");
    }
}

#[test]
fn the_flag_counts_even_after_a_mistake() {
    let (status, _, error) = outcome(&mut ternion("solve --zzz --lang zh turtles"));
    assert!(status == 2 && error.starts_with("error: 无法识别参数"), "{error}");
}

#[test]
fn the_flag_in_place_of_a_command_is_answered_with_the_commands() {
    let (status, _, error) = outcome(&mut ternion("odds --lang zh"));
    assert!(status == 2 && error.contains("<COMMAND>\n  [可选值：turtles, triples"), "{error}");
}

#[test]
fn words_after_two_dashes_are_not_the_flag() {
    let (status, _, error) = outcome(&mut ternion("check maximus -- --lang zh"));
    assert!(status == 2 && error.starts_with("error: cannot start --lang"), "{error}");
}

#[cfg(not(feature = "window"))]
#[test]
fn the_flag_needs_no_command() {
    for arguments in ["--lang zh", "--lang zh turtles", "turtles input.txt --lang zh"] {
        assert!(outcome(&mut ternion(arguments)).2.starts_with("error: 此版本不带窗口"), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_the_flag_the_locale_decides() {
    for (variables, flag, expected) in [
        ("", "", false),
        ("LANG=zh_CN.UTF-8", "", true),
        ("LANG=fr_FR.UTF-8", "", false),
        ("LANG=en_US.UTF-8 LC_MESSAGES=zh_TW.UTF-8", "", true),
        ("LANG=en_US.UTF-8 LANGUAGE=zh_CN:en", "", true),
        ("LANG=zh_CN.UTF-8 LC_ALL=", "", true),
        ("LANG=zh_CN.UTF-8 LC_ALL=en_GB.UTF-8", "", false),
        ("LANG=zh_CN.UTF-8 LANGUAGE=zh_CN LC_ALL=C", "", false),
        ("LANG=POSIX LANGUAGE=zh_CN", "", false),
        ("LC_ALL=zh_CN.UTF-8", "--lang en", false),
        ("LC_ALL=C", "--lang zh", true),
    ] {
        let mut command = ternion(&format!("solve maximus {flag}"));
        command.env_clear().envs(variables.split(' ').filter_map(|variable| variable.split_once('=')));
        assert_eq!(is_chinese(&outcome(command.write_stdin("x")).2), expected, "{variables} {flag}");
    }
}

#[test]
fn explanations_are_translated_and_answers_are_not() {
    for (puzzle, input, phrase) in [
        ("triples", "7\n5 6 5 6 5 6 8\n0\n", "平局：双方各打出 1 个完美三元组"),
        ("maximus", "2\n100\n0\n", "2 号军队从 C0 行军到 C1"),
        ("turtles", "9\n1123456789\n", "1 号色对对碰（第 1、2 格），加 1 盒"),
    ] {
        let [answers, in_chinese] = in_both(&format!("solve {puzzle}"), input);
        assert_eq!(answers, in_chinese);
        let [_, (_, explained, _)] = in_both(&format!("solve {puzzle} --explain"), input);
        let (reasons, rest): (Vec<_>, Vec<_>) = explained.lines().partition(|line| line.starts_with("  "));
        assert_eq!(rest, answers.1.lines().collect::<Vec<_>>());
        assert!(explained.contains(phrase) && reasons.into_iter().all(is_chinese), "{explained}");
    }
}

#[test]
fn errors_and_notes_keep_their_prefixes() {
    for (arguments, input, start) in [
        ("solve maximus", "2\n", "note: 第 "),
        ("solve turtles", "2\n44\n", "error: 第 2 行"),
        ("solve turtles no-such-file", "", "error: 无法打开 no-such-file：文件或文件夹不存在"),
        ("solve turtles --zzz", "", "error: 无法识别参数 '--zzz'"),
        ("solve", "", "error: 缺少以下必需的参数：<PUZZLE>"),
        (
            "solve turtle",
            "",
            "error: 值 'turtle' 不能用于 '<PUZZLE>'\n  [可选值：triples, maximus, turtles]\n  提示：",
        ),
        ("audit turtle", "", "error: 无法识别命令 'turtle'\n  提示：是不是想用 'turtles'？"),
        ("solve turtles --explain --explain", "", "error: '--explain' 不能重复使用"),
        ("solve turtles --explain=1", "", "error: 值 '1' 是多余的，'--explain' 不需要它"),
        ("solve turtles --pair", "", "error: '--pair <N>' 需要一个值"),
        ("solve turtles --pair x", "", "error: 值 'x' 不能用于 '--pair <N>'：应为非负整数"),
        (
            "solve turtles --pair 65536",
            "",
            "error: 值 '65536' 不能用于 '--pair <N>'：65536 超出了范围 0..=65535",
        ),
        (
            "generate turtles --seed 99999999999999999999",
            "",
            "error: 值 '99999999999999999999' 不能用于 '--seed <SEED>'：数值太大",
        ),
        ("maximus solve maximus", "", "error: 命令要写在题目前面"),
        ("odds turtles --bought 0", "", "error: 值 '0' 不能用于 '--bought <A>'：0 超出了范围 1..=1000"),
        ("odds turtles --bought 9 --price x", "", "error: 值 'x' 不能用于 '--price <P>'：应为 0.0001 到"),
        ("generate turtles --out a --zip b", "", "error: '--out <DIR>' 不能与 '--zip <FILE>' 同时使用"),
    ] {
        let [_, (_, _, error)] = in_both(arguments, input);
        assert!(error.starts_with(start), "{arguments}: {error}");
    }
}

#[test]
fn help_is_translated_line_for_line() {
    for arguments in ["--help", "help solve", "check -h", "odds turtles --help"] {
        let [(_, english, _), (status, chinese, _)] = in_both(arguments, "");
        assert!(status == 0 && chinese.contains("用法：ternion"), "{chinese}");
        assert_eq!(english.lines().count(), chinese.lines().count());
    }
    let [english, chinese] = in_both("--version", "");
    assert_eq!(english, chinese);
}

#[test]
fn what_programs_read_never_changes() {
    for arguments in [
        "odds turtles --bought 2 --at-least 999 --lucky 3 --price 30 --turtle-price 2",
        "odds turtles --bought 2 --price 30",
        "odds turtles --bought 2 --line 3",
        "odds turtles --bought 2 --pair 9",
        "odds turtles --bought 2 --csv",
        "odds triples --cards 7 --games 100",
        "odds triples --cards 7 --games 100 --csv",
        "generate turtles",
    ] {
        let [(status, english, _), (_, chinese, _)] = in_both(arguments, "");
        assert!(status == 0 && !english.is_empty(), "{arguments}");
        assert_eq!(english, chinese, "{arguments}");
    }
}

#[test]
fn an_audit_reads_a_chinese_log_in_either_language_and_keeps_its_first_lines() {
    let log = format!("颜色\n{}", "红色\n".repeat(60));
    let [(status, english, _), (_, chinese, _)] =
        in_both("audit turtles --names 红，蓝、绿,黄,紫,白,粉,青,橙,棕", &log);
    let [english, chinese] = [&english, &chinese].map(|report| report.split_once("\n\n").unwrap());
    assert!(status == 1 && english.0.starts_with("boxes: 60\nby colour: 红 × 60, 蓝 × 0, "), "{}", english.0);
    assert!(english.0.ends_with("\nresult: surprising\nchance: under 0.0001%"), "{}", english.0);
    assert_eq!(english.0, chinese.0);
    assert!(chinese.1.starts_with("按卖家所说的库存，这 60 盒很反常。\n"), "{}", chinese.1);
}

#[test]
fn a_package_is_the_same_in_both() {
    let [english, chinese] = ["en", "zh"].map(|tag| {
        let folder = tempfile::tempdir().unwrap();
        ternion("generate maximus --count 0 --package . --lang")
            .arg(tag)
            .current_dir(&folder)
            .assert()
            .success();
        let (mut files, mut left) = (std::collections::BTreeMap::new(), vec![folder.path().to_owned()]);
        while let Some(path) = left.pop() {
            match fs::read_dir(&path) {
                Ok(inside) => left.extend(inside.map(|entry| entry.unwrap().path())),
                Err(_) => drop(
                    files.insert(path.strip_prefix(&folder).unwrap().to_owned(), fs::read(&path).unwrap()),
                ),
            }
        }
        files
    });
    assert!(english.len() > 5 && english == chinese);
}

#[test]
fn a_report_marks_the_wrong_digit_by_width() {
    let (status, report, _) =
        outcome(ternion("check maximus --lang zh --").arg(&*SUSPECT).args(["maximus", "64-bits"]));
    assert!(
        status == 1 && report.contains("\n可能的错因：\n") && report.contains("需要用高精度"),
        "{report}"
    );
    let lines: Vec<_> = report.lines().collect();
    let same =
        lines[1].chars().zip(lines[2].chars()).skip(4).take_while(|(ours, theirs)| ours == theirs).count();
    assert_eq!(lines[3].find('^'), Some("  应为".width() + same), "{report}");
}

#[test]
#[cfg_attr(windows, ignore = "needs rustc, which Wine lacks")]
fn a_class_has_a_chinese_table_but_the_same_csv() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("小明.rs"), source_with("maximus", "64-bits")).unwrap();
    let grade = |flags| {
        outcome(crate::grade(&format!("maximus . --cases 0 --lang zh {flags}")).current_dir(&folder)).1
    };
    let (table, csv) = (grade(""), grade("--csv"));
    assert!(table.contains("答案错误") && table.contains("共 1 份，通过 0 份。"), "{table}");
    let widths: Vec<_> = table.lines().take(2).map(UnicodeWidthStr::width).collect();
    assert_eq!(widths[0], widths[1], "{table}");
    assert!(
        csv.starts_with("submission,verdict,mistake,") && csv.contains(",full\n小明.rs,wrong-answer,"),
        "{csv}"
    );
}
