//! The languages, and the one that messages are displayed in.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    /// In the order of the variants.
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    /// For a locale such as `zh-CN` or `zh_TW.UTF-8`. One that has no catalogue gives English.
    pub fn of_locale(locale: &str) -> Self {
        let tag = locale.split(['-', '_', '.', '@']).next().unwrap_or_default();
        let known = Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag));
        known.unwrap_or(Self::English)
    }
}

static CHOSEN: AtomicUsize = AtomicUsize::new(Language::English as usize);

/// For the whole process.
pub fn set_language(language: Language) {
    CHOSEN.store(language as usize, Ordering::Relaxed);
}

/// What a [`Message`](super::Message) is displayed in: English, until it is set.
pub fn language() -> Language {
    Language::ALL[CHOSEN.load(Ordering::Relaxed)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_goes_by_its_first_part() {
        for locale in ["zh", "zh-CN", "zh-Hans-CN", "zh_TW.UTF-8", "ZH.GBK"] {
            assert_eq!(Language::of_locale(locale), Language::Chinese, "{locale}");
        }
        for locale in ["", "C", "POSIX", "en_CN", "fr-FR", "zha"] {
            assert_eq!(Language::of_locale(locale), Language::English, "{locale}");
        }
    }

    #[test]
    fn each_language_is_in_its_place_and_is_stored_as_its_tag() {
        for (place, language) in Language::ALL.into_iter().enumerate() {
            assert_eq!(language as usize, place);
            assert_eq!(serde_json::to_value(language).unwrap(), language.tag());
        }
    }
}
