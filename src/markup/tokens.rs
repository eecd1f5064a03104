//! The words, quoted texts and marks of HGE's text files. They are bytes, in whatever code page the game uses.

use std::borrow::Cow;

use crate::base::{Error, Result, error};

const MARKS: &[u8] = b"{}=,:";

/// A file that starts with a byte-order mark becomes UTF-8.
pub fn without_mark(bytes: &[u8]) -> Cow<'_, [u8]> {
    encoding_rs::Encoding::for_bom(bytes)
        .map_or(bytes.into(), |(encoding, _)| encoding.decode(bytes).0.into_owned().into_bytes().into())
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    /// Without any quotes.
    pub bytes: &'a [u8],
    pub is_quoted: bool,
    line: usize,
}

impl<'a> Token<'a> {
    pub fn text(&self) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes)
    }

    pub fn is(&self, mark: u8) -> bool {
        !self.is_quoted && self.bytes == [mark]
    }

    pub fn blame(&self, error: Error) -> Error {
        error.about(format_args!("line {}", self.line))
    }
}

#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a [u8],
    line: usize,
    /// A backslash keeps the next quote from ending a text.
    has_escapes: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(bytes: &'a [u8], has_escapes: bool) -> Self {
        Self { rest: bytes, line: 1, has_escapes }
    }

    fn take_until(&mut self, ends: impl FnMut(&u8) -> bool) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(self.rest.iter().position(ends).unwrap_or(self.rest.len()));
        (self.rest, self.line) = (rest, self.line + taken.iter().filter(|byte| **byte == b'\n').count());
        taken
    }

    /// Takes the next token if it is this mark.
    pub fn take_mark(&mut self, mark: u8) -> bool {
        self.clone().next().is_some_and(|token| token.is(mark)) && self.next().is_some()
    }

    /// Takes the next token unless it is a mark.
    pub fn word(&mut self) -> Result<Token<'a>> {
        let next = self.clone().next().ok_or_else(|| error!(Damaged, "the file ends too soon"))?;
        let is_mark = MARKS.iter().any(|mark| next.is(*mark));
        (!is_mark)
            .then(|| self.next())
            .flatten()
            .ok_or_else(|| error!(Damaged, "there is a stray {} on line {}", next.text(), next.line))
    }

    /// Whether what follows is the next key, or the end of the keys.
    pub fn is_at_key(&self) -> bool {
        self.clone().take(2).zip(*b"}=").any(|(token, mark)| token.is(mark))
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut in_comment = false;
        self.take_until(|byte| {
            in_comment = *byte == b';' || in_comment && !matches!(byte, b'\r' | b'\n');
            !in_comment && *byte > b' '
        });
        let (line, (first, after)) = (self.line, self.rest.split_first()?);
        let bytes = if *first == b'"' {
            let (has_escapes, mut is_escaped) = (self.has_escapes, false);
            self.rest = after;
            let text = self.take_until(|byte| {
                let was_escaped = is_escaped;
                is_escaped = has_escapes && !was_escaped && *byte == b'\\';
                *byte == b'"' && !was_escaped
            });
            self.rest = self.rest.get(1..).unwrap_or_default();
            text
        } else if MARKS.contains(first) {
            (std::slice::from_ref(first), self.rest = after).0
        } else {
            self.take_until(|byte| *byte <= b' ' || *byte == b';' || MARKS.contains(byte))
        };
        Some(Token { bytes, is_quoted: *first == b'"', line })
    }
}
