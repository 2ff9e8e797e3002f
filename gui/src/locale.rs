//! The language that the system is set to.

use ternion_engine::words::Language;

pub fn system_language() -> Language {
    let locale = if asks_for_no_translation() { None } else { sys_locale::get_locale() };
    locale.map_or(Language::English, |locale| Language::of_locale(&locale))
}

/// Scripts set `LC_ALL=C` to get English. `sys_locale` would put `LANGUAGE`, or the settings of Windows or
/// macOS, before it.
fn asks_for_no_translation() -> bool {
    // Only the system's settings speak for the user there, since terminals often have `LANG=C.UTF-8`.
    let has_settings = cfg!(any(windows, target_os = "macos"));
    let variables: &[&str] = if has_settings { &["LC_ALL"] } else { &["LC_ALL", "LC_MESSAGES", "LANG"] };
    let locale = variables.iter().find_map(|name| std::env::var(name).ok().filter(|value| !value.is_empty()));
    locale.is_some_and(|locale| matches!(locale.split('.').next(), Some("C" | "POSIX")))
}
