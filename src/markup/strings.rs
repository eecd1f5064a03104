//! HGE's string tables.

use indexmap::IndexMap;

use super::tokens::{Tokens, without_mark};
use crate::base::{Error, Result, ensure, error};

const SIGNATURE: &str = "[HGESTRINGTABLE]";

fn unescape(quoted: &[u8]) -> Vec<u8> {
    let (mut text, mut rest) = (Vec::new(), quoted);
    loop {
        rest = match rest {
            [] => return text,
            [b'\\', escaped, rest @ ..] => (text.push(if *escaped == b'n' { b'\n' } else { *escaped }), rest).1,
            [b'\r' | b'\n', rest @ ..] => {
                while text.pop_if(|byte| matches!(byte, b' ' | b'\t')).is_some() {}
                (text.push(b' '), rest.trim_ascii_start()).1
            }
            [byte, rest @ ..] => (text.push(*byte), rest).1,
        }
    }
}

pub struct StringTable {
    pub strings: IndexMap<Vec<u8>, Vec<u8>>,
    /// What ended the reading early. The strings before it stand.
    pub fault: Option<Error>,
}

impl StringTable {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let bytes = without_mark(bytes);
        let (mut tokens, mut table) = (Tokens::new(&bytes, true), Self { strings: IndexMap::new(), fault: None });
        ensure!(
            tokens.next().is_some_and(|first| first.text().eq_ignore_ascii_case(SIGNATURE)),
            Damaged,
            "it does not start with {SIGNATURE}"
        );
        while let Some(name) = tokens.next().filter(|_| table.fault.is_none()) {
            match tokens.take_mark(b'=').then(|| tokens.next()).flatten().filter(|value| value.is_quoted) {
                Some(value) => drop(table.strings.insert(name.bytes.into(), unescape(value.bytes))),
                None => {
                    table.fault =
                        Some(name.blame(error!(Damaged, "\"{}\" is not followed by = and a quoted text", name.text())))
                }
            }
        }
        Ok(table)
    }
}
