//! An XML file as a tree of elements that know their lines.

use std::fmt::{Display, Write};
use std::str::FromStr;

use quick_xml::escape::{escape, resolve_predefined_entity};
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::base::{Error, Result, ensure, error, fail, limits};

#[derive(Clone, Debug, Default)]
pub struct Element {
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Element>,
    pub line: u32,
}

fn malformed(cause: impl Display) -> Error {
    error!(Damaged, "{cause}")
}

fn opened(tag: &BytesStart, line: u32) -> Result<Element> {
    let mut element = Element { line, ..Element::new(tag.name().0) };
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(malformed)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(malformed)?;
        element.attributes.push((attribute.key.0.into(), value.into()));
    }
    Ok(element)
}

/// Takes in one event, and returns the root once that is closed.
fn build(open: &mut Vec<Element>, event: Event, line: u32) -> Result<Option<Element>> {
    let mut add_text = |text: &str| open.last_mut().into_iter().for_each(|element| element.text.push_str(text));
    let closed = match event {
        Event::Start(tag) => {
            ensure!(open.len() < limits::XML_DEPTH, Limit, "elements nest over {} deep", limits::XML_DEPTH);
            open.push(opened(&tag, line)?);
            None
        }
        Event::Empty(tag) => Some(opened(&tag, line)?),
        Event::End(_) => open.pop(),
        Event::Text(text) => return Ok((add_text(&text.xml10_content()), None).1),
        Event::CData(text) => return Ok((add_text(&text.xml10_content()), None).1),
        Event::GeneralRef(entity) => {
            match (entity.resolve_char_ref().map_err(malformed)?, resolve_predefined_entity(&entity)) {
                (Some(letter), _) => add_text(letter.encode_utf8(&mut [0; 4])),
                (None, Some(text)) => add_text(text),
                (None, None) => fail!(Damaged, "&{}; is not an entity", &*entity),
            }
            None
        }
        Event::Eof => match open.last() {
            Some(element) => fail!(Damaged, "the file ends inside the <{}> of line {}", element.name, element.line),
            None => fail!(Damaged, "it has no XML element"),
        },
        Event::Comment(_) | Event::Decl(_) | Event::PI(_) | Event::DocType(_) => None,
    };
    Ok(match open.last_mut() {
        Some(parent) => (parent.children.extend(closed), None).1,
        None => closed,
    })
}

/// A reader changes raw line breaks and tabs, so every control character but those `kept` becomes a reference.
fn escaped(text: &str, kept: &[char]) -> String {
    let spelled = |letter: char| match letter {
        ..' ' if !kept.contains(&letter) => format!("&#{};", letter as u32),
        _ => letter.into(),
    };
    escape(text).chars().map(spelled).collect()
}

fn count_lines(bytes: &[u8]) -> u32 {
    bytes.iter().filter(|byte| **byte == b'\n').count() as u32
}

impl Element {
    pub fn new(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Whether a file starts as XML does.
    pub fn recognises(bytes: &[u8]) -> bool {
        encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(256)]).0.trim_start().starts_with('<')
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let (text, _, malformed_text) = encoding_rs::UTF_8.decode(bytes);
        if malformed_text {
            let line = 1 + count_lines(&text.as_bytes()[..text.find('\u{FFFD}').unwrap_or(0)]);
            fail!(Damaged, "line {line}: it is not UTF-8 text");
        }
        Self::parse_text(&text)
    }

    pub fn parse_text(text: &str) -> Result<Self> {
        let (mut reader, mut open) = (Reader::from_str(text), Vec::new());
        let (mut line, mut counted) = (1, 0);
        loop {
            let start = (reader.buffer_position() as usize).min(text.len());
            line += count_lines(&text.as_bytes()[std::mem::replace(&mut counted, start)..start]);
            let built = reader.read_event().map_err(malformed).and_then(|event| build(&mut open, event, line));
            if let Some(root) = built.map_err(|error| error.about(format_args!("line {line}")))? {
                return Ok(root);
            }
        }
    }

    /// Puts the element's line in front of an error.
    pub fn blame(&self, error: Error) -> Error {
        error.about(format_args!("line {}", self.line))
    }

    pub fn fault(&self, cause: impl Display) -> Error {
        self.blame(malformed(cause))
    }

    pub fn expect(&self, name: &str) -> Result<&Self> {
        (self.name == name).then_some(self).ok_or_else(|| self.fault(format_args!("<{}> is not <{name}>", self.name)))
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| key == name).map(|(_, value)| &**value)
    }

    pub fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let wrong = |value| self.fault(format_args!("{name}=\"{value}\" is not a value that <{}> takes", self.name));
        self.attribute(name).map(|value| value.trim().parse().map_err(|_| wrong(value))).transpose()
    }

    pub fn required<T: FromStr>(&self, name: &str) -> Result<T> {
        self.optional(name)?.ok_or_else(|| self.fault(format_args!("<{}> has no {name}", self.name)))
    }

    /// An attribute that is a finite number.
    pub fn number(&self, name: &str, default: f32) -> Result<f32> {
        let number: f32 = self.optional(name)?.unwrap_or(default);
        number.is_finite().then_some(number).ok_or_else(|| self.fault(format_args!("{name} is not a finite number")))
    }

    pub fn to_document(&self) -> String {
        let mut text = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        self.write(&mut text, 0).expect("writing to a string cannot fail");
        text
    }

    /// The text of an element that has children comes before them.
    fn write(&self, out: &mut String, indent: usize) -> std::fmt::Result {
        write!(out, "{:indent$}<{}", "", self.name)?;
        for (key, value) in &self.attributes {
            write!(out, " {key}=\"{}\"", escaped(value, &[]))?;
        }
        let text = escaped(if self.children.is_empty() { &self.text } else { self.text.trim() }, &['\n', '\t']);
        if self.children.is_empty() {
            return if text.is_empty() { writeln!(out, "/>") } else { writeln!(out, ">{text}</{}>", self.name) };
        }
        writeln!(out, ">{text}")?;
        self.children.iter().try_for_each(|child| child.write(out, indent + 2))?;
        writeln!(out, "{:indent$}</{}>", "", self.name)
    }
}
