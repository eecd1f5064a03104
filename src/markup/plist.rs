//! Apple's property lists, read as XML so that errors have lines. A number may be stored as a string.

use std::io::Cursor;

use glam::Vec2;
use plist::stream::{BinaryReader, Event};

use super::Element;
use crate::base::{Error, Rect, Result, ensure, error, limits};

/// About what a value's tags take in XML.
const TAG_BYTES: usize = 16;

fn damaged(cause: plist::Error) -> Error {
    error!(Damaged, "the binary property list is damaged: {cause}")
}

fn check_expansion(bytes: &[u8]) -> Result {
    let most = bytes.len().saturating_mul(limits::PLIST_GROWTH).saturating_add(limits::PLIST_BYTES);
    let (most, mut size) = (most.min(limits::FILE_BYTES as usize), 0);
    for event in BinaryReader::new(Cursor::new(bytes)) {
        size += TAG_BYTES
            + match event.map_err(damaged)? {
                Event::String(text) => text.len(),
                Event::Data(data) => data.len(),
                _ => 0,
            };
        ensure!(size <= most, Limit, "the binary property list stands for more than {most} bytes");
    }
    Ok(())
}

/// XML, or a binary property list as the XML that it stands for.
pub fn read_document(bytes: &[u8]) -> Result<Element> {
    let mut converted = Vec::new();
    if bytes.starts_with(b"bplist") {
        check_expansion(bytes)?;
        plist::Value::from_reader(Cursor::new(bytes))
            .and_then(|value| value.to_writer_xml(&mut converted))
            .map_err(damaged)?;
    }
    Element::parse(if converted.is_empty() { bytes } else { &converted })
}

/// Returns the list's root `<dict>`.
pub fn read_plist(bytes: &[u8]) -> Result<Element> {
    let mut root = read_document(bytes)?;
    root.expect("plist")?;
    root.children.pop().ok_or_else(|| root.fault("the property list is empty"))
}

#[derive(Clone, Copy)]
pub struct Dict<'a>(pub &'a Element);

/// The numbers in a value such as `{{1,2},{3,4}}`.
fn numbers<const N: usize>(key: &str, value: &Element) -> Result<[f32; N]> {
    let mut words = value.text.split(['{', '}', ',']).map(str::trim).filter(|word| !word.is_empty());
    let found = [(); N].map(|()| words.next().and_then(|word| word.parse().ok()).unwrap_or(f32::NAN));
    let complete = words.next().is_none() && found.iter().all(|number| number.is_finite());
    let wanted = if N == 1 { "a number".into() } else { format!("{N} numbers") };
    complete.then_some(found).ok_or_else(|| value.fault(format_args!("{key} is \"{}\", not {wanted}", value.text)))
}

impl<'a> Dict<'a> {
    pub fn new(element: &'a Element) -> Result<Self> {
        let keys_alternate = element.children.iter().step_by(2).find(|key| key.name != "key");
        match (element.expect("dict")?, keys_alternate, element.children.len() % 2) {
            (_, Some(other), _) => Err(other.fault(format_args!("<{}> has no <key>", other.name))),
            (_, _, 1) => Err(element.fault("the last <key> of the <dict> has no value")),
            _ => Ok(Self(element)),
        }
    }

    pub fn entries(self) -> impl DoubleEndedIterator<Item = (&'a str, &'a Element)> {
        self.0.children.as_chunks().0.iter().map(|[key, value]| (&*key.text, value))
    }

    pub fn find(self, key: &str) -> Option<&'a Element> {
        self.entries().rfind(|(name, _)| *name == key).map(|(_, value)| value)
    }

    pub fn get(self, key: &str) -> Result<&'a Element> {
        self.find(key).ok_or_else(|| self.0.fault(format_args!("the <dict> has no {key}")))
    }

    pub fn dict(self, key: &str) -> Result<Option<Self>> {
        self.find(key).map(Self::new).transpose()
    }

    /// A string that is there and not empty.
    pub fn text(self, key: &str) -> Option<&'a str> {
        self.find(key).map(|value| value.text.trim()).filter(|text| !text.is_empty())
    }

    /// The items of an array, which may be absent.
    pub fn list(self, key: &str) -> &'a [Element] {
        self.find(key).map_or(&[], |array| &array.children)
    }

    pub fn flag(self, key: &str) -> bool {
        self.find(key).is_some_and(|value| value.name == "true" || matches!(value.text.trim(), "1" | "true" | "YES"))
    }

    pub fn number(self, key: &str) -> Result<f32> {
        Ok(numbers::<1>(key, self.get(key)?)?[0])
    }

    pub fn number_or(self, key: &str, default: f32) -> Result<f32> {
        self.text(key).map_or(Ok(default), |_| self.number(key))
    }

    pub fn pair(self, key: &str) -> Result<Vec2> {
        numbers(key, self.get(key)?).map(Vec2::from)
    }

    pub fn rect(self, key: &str) -> Result<Rect> {
        numbers(key, self.get(key)?).map(|[x, y, width, height]| Rect { x, y, width, height })
    }
}
