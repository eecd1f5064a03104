//! The one spelling of a name, used for stored and requested names alike.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Composes letters, turns `\` into `/`, and drops empty and `.` parts. `..` remains only at the start.
pub fn normalize(name: &str) -> Cow<'_, str> {
    let plain_parts = !name.contains('\\') && name.split('/').all(|part| !matches!(part, "" | "." | ".."));
    if plain_parts && (name.is_ascii() || is_nfc(name)) {
        return name.into();
    }
    let mut parts = Vec::new();
    for part in name.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/").nfc().collect::<String>().into()
}

/// The form in which two normalised names are equal when they differ only in case.
pub fn fold(name: &str) -> Cow<'_, str> {
    if !name.is_ascii() {
        caseless::default_case_fold_str(name).nfc().collect::<String>().into()
    } else if name.bytes().any(|byte| byte.is_ascii_uppercase()) {
        name.to_ascii_lowercase().into()
    } else {
        name.into()
    }
}

pub fn join(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.into() } else { format!("{folder}/{name}") }
}

/// The folder and the last part.
pub fn split(name: &str) -> (&str, &str) {
    name.rsplit_once('/').unwrap_or(("", name))
}

/// The name of a companion that `file` refers to.
pub fn beside(file: &str, companion: &str) -> String {
    let is_absolute = companion.starts_with(['/', '\\']) || companion.get(1..2) == Some(":");
    let folder = file.rfind(['/', '\\']).filter(|_| !is_absolute).map_or("", |slash| &file[..=slash]);
    [folder, companion].concat()
}

/// What macOS archivers add beside the real files.
pub fn is_litter(part: &str) -> bool {
    part == "__MACOSX" || part.starts_with("._")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_become_equal() {
        for spelling in ["a/й.txt", "./a/й.txt", "/a//й.txt", "a\\и\u{306}.txt", "a/b/../й.txt", "a/./й.txt/"] {
            assert_eq!(normalize(spelling), "a/й.txt");
        }
        assert_eq!(normalize("a/../../../b"), "../../b");
    }

    #[test]
    fn case_is_ignored_in_any_alphabet() {
        assert_eq!(fold("НОВЫЙ/ΟΔΟΣ/Hero.PNG"), fold("новый/οδος/hero.png"));
        assert_ne!(fold("é"), fold("e"));
    }
}
