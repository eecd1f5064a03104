//! Saving and loading by one description: a type lists its fields once, and `Fields` either writes or reads them.

use glam::{UVec2, Vec2};

use super::Element;
use crate::base::{Rect, Result};

/// Something that an attribute can hold.
pub trait Value: Sized {
    fn read(text: &str) -> Option<Self>;
    fn write(&self) -> String;
}

macro_rules! parsed_value {
    ($($of_type:ty),*) => {$(
        impl Value for $of_type {
            fn read(text: &str) -> Option<Self> {
                text.trim().to_ascii_lowercase().parse().ok()
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

parsed_value!(bool, i32, u32, usize);

/// Makes enums that strum can name into `Value`s.
macro_rules! named_value {
    ($($of_type:ty),*) => {$(
        impl $crate::markup::Value for $of_type {
            fn read(text: &str) -> Option<Self> {
                text.trim().parse().ok()
            }

            fn write(&self) -> String {
                <&str>::from(self).into()
            }
        }
    )*};
}

pub(crate) use named_value;

macro_rules! finite_value {
    ($($of_type:ty),*) => {$(
        impl Value for $of_type {
            fn read(text: &str) -> Option<Self> {
                text.trim().parse().ok().filter(|number: &Self| number.is_finite())
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

finite_value!(f32, f64);

impl Value for String {
    fn read(text: &str) -> Option<Self> {
        Some(text.into())
    }

    fn write(&self) -> String {
        self.clone()
    }
}

impl<T: Value> Value for Option<T> {
    fn read(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::read(text).map(Some) }
    }

    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }
}

impl<T: Value> Value for Vec<T> {
    fn read(text: &str) -> Option<Self> {
        text.split_whitespace().map(T::read).collect()
    }

    fn write(&self) -> String {
        self.iter().map(T::write).collect::<Vec<_>>().join(" ")
    }
}

impl<T: Value + Clone, const N: usize> Value for [T; N] {
    fn read(text: &str) -> Option<Self> {
        Vec::read(text)?.try_into().ok()
    }

    fn write(&self) -> String {
        self.to_vec().write()
    }
}

/// One number stands for both.
impl Value for Vec2 {
    fn read(text: &str) -> Option<Self> {
        <[f32; 2]>::read(text).map(Self::from).or_else(|| f32::read(text).map(Self::splat))
    }

    fn write(&self) -> String {
        self.to_array().write()
    }
}

impl Value for UVec2 {
    fn read(text: &str) -> Option<Self> {
        <[u32; 2]>::read(text).map(Self::from)
    }

    fn write(&self) -> String {
        self.to_array().write()
    }
}

impl Value for Rect {
    fn read(text: &str) -> Option<Self> {
        <[f32; 4]>::read(text).map(|[x, y, width, height]| Self { x, y, width, height })
    }

    fn write(&self) -> String {
        [self.x, self.y, self.width, self.height].write()
    }
}

/// `#RRGGBB` or `#AARRGGBB`.
#[derive(Clone, Copy)]
pub struct Color(pub u32);

impl Value for Color {
    fn read(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        let number = u32::from_str_radix(digits, 16).ok()?;
        [(6, 0xFF00_0000), (8, 0)].iter().find(|(length, _)| *length == digits.len()).map(|form| Self(number | form.1))
    }

    fn write(&self) -> String {
        format!("#{:08X}", self.0)
    }
}

/// An element that is being written, or being read. Reading uses its attributes up, so that a misspelt one is found.
pub struct Fields {
    pub element: Element,
    reading: bool,
}

impl Fields {
    pub fn writing(name: &str) -> Self {
        Self { element: Element::new(name), reading: false }
    }

    pub fn reading(element: Element) -> Self {
        Self { element, reading: true }
    }

    pub fn is_reading(&self) -> bool {
        self.reading
    }

    /// Writes `value`, or reads it if the element has it.
    pub fn value<T: Value>(&mut self, name: &str, value: &mut T) -> Result {
        let element = &mut self.element;
        if !self.reading {
            element.attributes.extend(Some((name.into(), value.write())).filter(|(_, text)| !text.is_empty()));
        } else if let Some(at) = element.attributes.iter().position(|(key, _)| key == name) {
            let (text, like) = (element.attributes.remove(at).1, value.write());
            let hint = if like.is_empty() || like.len() > 60 { String::new() } else { format!("; one is \"{like}\"") };
            let wrong = || element.fault(format_args!("\"{text}\" is not a value that {name} takes{hint}"));
            *value = T::read(&text).ok_or_else(wrong)?;
        }
        Ok(())
    }

    /// As `value`, for something that is stored in another form.
    pub fn mapped<T: Value>(&mut self, name: &str, mut stored: T) -> Result<T> {
        self.value(name, &mut stored).map(|()| stored)
    }

    pub fn color(&mut self, name: &str, color: &mut u32) -> Result {
        self.mapped(name, Color(*color)).map(|read| *color = read.0)
    }

    pub fn colors<const N: usize>(&mut self, name: &str, colors: &mut [u32; N]) -> Result {
        self.mapped(name, colors.map(Color)).map(|read| *colors = read.map(|color| color.0))
    }

    /// Writes each item as a child element called `name`, or reads and uses up those children.
    pub fn list<T: Default>(
        &mut self,
        name: &str,
        items: &mut Vec<T>,
        mut describe: impl FnMut(&mut Self, &mut T) -> Result,
    ) -> Result {
        if self.reading {
            for child in self.element.children.extract_if(.., |child| child.name == name) {
                let (mut fields, mut item) = (Self::reading(child), T::default());
                describe(&mut fields, &mut item)?;
                fields.finish_leaf()?;
                items.push(item);
            }
            return Ok(());
        }
        let mut usual = Self::writing(name);
        describe(&mut usual, &mut T::default())?;
        for item in items {
            let mut fields = Self::writing(name);
            describe(&mut fields, item)?;
            self.element.children.push(fields.without(&usual));
        }
        Ok(())
    }

    /// What was written, less the attributes that `usual` has too.
    pub fn without(mut self, usual: &Self) -> Element {
        self.element.attributes.retain(|attribute| !usual.element.attributes.contains(attribute));
        self.element
    }

    /// Checks that every attribute has been read, and returns the children that have not.
    pub fn finish(self) -> Result<Vec<Element>> {
        match self.element.attributes.first() {
            Some((key, _)) => Err(self.element.fault(format_args!("<{}> has no attribute {key}", self.element.name))),
            None => Ok(self.element.children),
        }
    }

    pub fn finish_leaf(self) -> Result {
        let stray = |child: &Element| Err(child.fault(format_args!("<{}> does not belong here", child.name)));
        self.finish()?.first().map_or(Ok(()), stray)
    }
}
