//! INI files as Windows reads them. Every byte that a change does not concern is written back as it was.

use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use foldhash::HashMap;

use super::document::Content;
use super::writer::Guard;
use crate::base::{Result, ensure};
use crate::resource::fold;

#[derive(Default)]
struct Section {
    /// With their line ends, from its heading to its last key. A removed one is empty.
    lines: Vec<Vec<u8>>,
    /// The blank lines and comments after that, which belong with what follows.
    tail: Vec<Vec<u8>>,
}

#[derive(Default)]
pub struct Ini {
    /// The first has no heading.
    sections: Vec<Section>,
    by_name: HashMap<Vec<u8>, usize>,
    /// The sections and lines that have each key. The first counts.
    keys: HashMap<[Vec<u8>; 2], Vec<[usize; 2]>>,
    /// What its byte order mark says, if it has one.
    encoding: Option<&'static Encoding>,
    line_end: Vec<u8>,
}

fn folded(name: &[u8]) -> Vec<u8> {
    str::from_utf8(name.trim_ascii())
        .map_or_else(|_| name.trim_ascii().to_ascii_lowercase(), |name| fold(name).as_bytes().into())
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

/// Where a key's value lies in its line, without the spaces around it.
fn value_range(line: &[u8]) -> std::ops::Range<usize> {
    let after = line.iter().position(|byte| *byte == b'=').map_or(line.len(), |at| at + 1);
    let start = after + line[after..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    start..start + line[start..].trim_ascii_end().len()
}

fn unquoted(value: &[u8]) -> &[u8] {
    match value {
        [b'"', inner @ .., b'"'] | [b'\'', inner @ .., b'\''] => inner,
        _ => value,
    }
}

/// The longest start of `text`, from the given characters, that is a number; or else 0, as C has it.
fn leading<T: std::str::FromStr + Default>(text: &[u8], characters: &[u8]) -> T {
    let text = text.trim_ascii_start();
    let length = text.iter().take(400).take_while(|byte| byte.is_ascii_digit() || characters.contains(byte)).count();
    (1..=length).rev().find_map(|end| str::from_utf8(&text[..end]).ok()?.parse().ok()).unwrap_or_default()
}

pub fn leading_integer(text: &[u8]) -> i64 {
    leading::<i128>(text, b"+-").clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

pub fn leading_float(text: &[u8]) -> f64 {
    leading(text, b"+-.eE")
}

impl Ini {
    pub(super) fn parse(bytes: &[u8]) -> Self {
        let (encoding, mark) = Encoding::for_bom(bytes).unzip();
        let wide = encoding.filter(|encoding| *encoding != UTF_8).map(|encoding| encoding.decode(bytes).0);
        let mut rest = wide.as_ref().map_or(&bytes[mark.unwrap_or(0)..], |text| text.as_bytes());
        let (mut ini, mut name) =
            (Self { sections: vec![Section::default()], encoding, ..Self::default() }, Vec::new());
        ini.by_name.insert(Vec::new(), 0);
        while !rest.is_empty() {
            let end = rest.iter().position(is_line_end).unwrap_or(rest.len());
            let line = rest
                .split_off(..(end + 1 + usize::from(rest[end..].starts_with(b"\r\n"))).min(rest.len()))
                .unwrap_or_default();
            if ini.line_end.is_empty() {
                ini.line_end = line[end..].into();
            }
            let at = ini.sections.len() - 1;
            match line.trim_ascii() {
                [b'[', heading @ ..] => {
                    name = folded(heading.split(|byte| *byte == b']').next().unwrap_or_default());
                    ini.by_name.entry(name.clone()).or_insert(at + 1);
                    ini.sections.push(Section { lines: vec![line.into()], tail: Vec::new() });
                }
                text if let Some(equals) = text.iter().position(|byte| *byte == b'=').filter(|_| text[0] != b';') => {
                    let Section { lines, tail } = &mut ini.sections[at];
                    lines.append(tail);
                    ini.keys.entry([name.clone(), folded(&text[..equals])]).or_default().push([at, lines.len()]);
                    lines.push(line.into());
                }
                _ => ini.sections[at].tail.push(line.into()),
            }
        }
        if ini.line_end.is_empty() {
            ini.line_end = if cfg!(windows) { "\r\n" } else { "\n" }.into();
        }
        ini
    }

    pub fn get(&self, section: &[u8], key: &[u8]) -> Option<&[u8]> {
        let [section, line] = self.keys.get(&[folded(section), folded(key)])?[0];
        let line = &self.sections[section].lines[line];
        Some(unquoted(&line[value_range(line)]))
    }

    /// Says whether that has changed anything. A comment after a number stays when a number replaces it.
    pub fn set(&mut self, section: &[u8], key: &[u8], value: &[u8], is_number: bool) -> Result<bool> {
        ensure!(
            ![section, key, value].iter().any(|text| text.iter().any(is_line_end)),
            InvalidArgument,
            "an INI file cannot hold a line break in a name or a value"
        );
        ensure!(!section.contains(&b']'), InvalidArgument, "a section's name cannot hold ]");
        let is_plain = !key.contains(&b'=') && !matches!(key.trim_ascii(), [] | [b';' | b'[', ..]);
        ensure!(is_plain, InvalidArgument, "a key cannot be empty, hold =, or start with ; or [");
        let is_encodable = self.encoding.is_none_or(|encoding| encoding == UTF_8)
            || [section, key, value].iter().all(|text| str::from_utf8(text).is_ok());
        ensure!(is_encodable, InvalidArgument, "the file is UTF-16, so names and values must be UTF-8");
        if self.get(section, key) == Some(value) {
            return Ok(false);
        }
        let quote: &[u8] = if unquoted(value.trim_ascii()) == value { b"" } else { b"\"" };
        let (value, names) = ([quote, value, quote].concat(), [folded(section), folded(key)]);
        if let Some(&[section, line]) = self.keys.get(&names).and_then(|places| places.first()) {
            let line = &mut self.sections[section].lines[line];
            let (range, old) = (value_range(line), &line[value_range(line)]);
            let number =
                old.split(|byte| *byte == b';').next().filter(|_| is_number).unwrap_or(old).trim_ascii_end().len();
            line.splice(range.start..range.start + number, value);
            return Ok(true);
        }
        let at = *self.by_name.entry(names[0].clone()).or_insert_with(|| {
            self.sections.push(Section {
                lines: vec![[b"[", section.trim_ascii(), b"]", &self.line_end].concat()],
                tail: Vec::new(),
            });
            self.sections.len() - 1
        });
        let lines = &mut self.sections[at].lines;
        self.keys.insert(names, vec![[at, lines.len()]]);
        lines.push([key.trim_ascii(), b"=", &value, &self.line_end].concat());
        Ok(true)
    }

    pub fn remove(&mut self, section: &[u8], key: &[u8]) -> bool {
        let places = self.keys.remove(&[folded(section), folded(key)]).unwrap_or_default();
        places.iter().for_each(|[section, line]| self.sections[*section].lines[*line].clear());
        !places.is_empty()
    }
}

impl Content for Ini {
    const GUARD: Option<Guard> = None;

    fn to_bytes(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = if self.encoding.is_some() { "\u{FEFF}" } else { "" }.into();
        let mut is_open = false;
        for line in self
            .sections
            .iter()
            .flat_map(|section| section.lines.iter().chain(&section.tail))
            .filter(|line| !line.is_empty())
        {
            // What was the last line may have had no end.
            if std::mem::replace(&mut is_open, !line.last().is_some_and(is_line_end)) {
                bytes.extend(&self.line_end);
            }
            bytes.extend(line);
        }
        let Some(encoding) = self.encoding.filter(|encoding| *encoding != UTF_8) else { return bytes };
        String::from_utf8_lossy(&bytes)
            .encode_utf16()
            .flat_map(if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes })
            .collect()
    }
}
