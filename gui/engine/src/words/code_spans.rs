//! Sentences set code off with backticks, which a terminal shows and a window or a page turns into type.

/// The pieces of `sentence`, each with whether it is code. If the backticks don't pair up, some are the user's own.
pub fn code_spans(sentence: &str) -> Vec<(&str, bool)> {
    if sentence.matches('`').count() % 2 == 1 {
        return vec![(sentence, false)];
    }
    sentence.split('`').zip([false, true].into_iter().cycle()).collect()
}
