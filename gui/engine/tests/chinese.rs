//! The engine in Chinese. The language is the whole process's, so this test has a process to itself.

use ternion_engine::message;
use ternion_engine::turtles::{BoxLog, KeptSeller, Preset};
use ternion_engine::words::{Language, ListOf, set_language};

#[test]
fn messages_follow_the_language_and_a_seller_keeps_the_names_that_it_was_given() {
    let colours = ListOf::Names.join([1_u8, 2].map(|colour| message!("stock-colour", colour)));
    let advice = message!("value-best-pick", colours, count = 2_u8);
    let english = "The best lucky colour is any of colour 1, colour 2.";
    assert_eq!(advice.to_string(), english);

    set_language(Language::Chinese);
    assert_eq!(advice.to_string(), "最好的许愿色：1 号色、2 号色，任选一种。");
    assert_eq!(advice.text_in(Language::English), english);
    let mut seller = KeptSeller::new(Preset::Stream, &[]);
    let typed = BoxLog::read("白红色隐藏棕", &seller.rules).unwrap();
    let typed = typed.batches[0].first_boxes();
    assert_eq!(typed.iter().map(|opened| opened.colour.number()).collect::<Vec<_>>(), [0, 1, 10, 9]);
    for opened in typed {
        seller.open(opened.colour);
    }
    let exported = seller.log_as_csv();
    assert!(
        exported.starts_with("\u{FEFF}round,bought,lucky,colour,name,") && exported.contains("\n1,9,0,0,白,"),
        "{exported}"
    );

    set_language(Language::English);
    assert_eq!(seller.log_as_csv(), exported);
    assert_eq!(BoxLog::read(&exported, &seller.rules).unwrap().batches[0].first_boxes(), typed);
}
