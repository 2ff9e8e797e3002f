//! Sentences set code off with backticks, which a terminal shows and a window or a page turns into type.

/// The pieces of `sentence`, each with whether it is code.
///
/// If its backticks don't pair up around whole words, some are the user's own, and all are left as they are.
pub fn code_spans(sentence: &str) -> Vec<(&str, bool)> {
    let pieces: Vec<_> = sentence.split('`').collect();
    let is_in_a_word = |letter: char| letter.is_ascii_alphanumeric() || "/\\_".contains(letter);
    let is_set_off = |around: &[&str]| {
        !around[0].ends_with(is_in_a_word) && !around[1].is_empty() && !around[2].starts_with(is_in_a_word)
    };
    if pieces.len() % 2 == 0 || !pieces.windows(3).step_by(2).all(is_set_off) {
        return vec![(sentence, false)];
    }
    pieces.into_iter().zip([false, true].into_iter().cycle()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_own_backticks_stay() {
        assert_eq!(code_spans("得到`7`。"), [("得到", false), ("7", true), ("。", false)]);
        for sentence in ["got ``7``.", "got `a`b`.", "got `a`b`c`.", "Saved /tmp/`x`.in"] {
            assert_eq!(code_spans(sentence), [(sentence, false)]);
        }
    }
}
