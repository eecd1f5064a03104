//! XML files and property lists as a list of their elements, for a host's own data.

use std::ffi::{c_char, c_void};
use std::path::Path;

use super::args::{Text, array, put};
use super::entry::enter_alone;
use super::lending::{Backing, lend_bytes};
use crate::base::{Result, ensure, error, file, limits};
use crate::markup::{Element, packed, read_document};

/// One element. Its children follow it, each one deeper.
#[repr(C)]
pub struct ElementRecord<'a> {
    pub name: Text<'a>,
    /// The text that is directly inside it.
    pub text: Text<'a>,
    /// Each name followed by its value, ending with NULL.
    pub attributes: *const Text<'a>,
    /// 0 for the root.
    pub depth: u32,
    pub line: u32,
}

fn flatten(element: &Element, depth: u32, records: &mut Vec<ElementRecord>, backing: &mut Backing) {
    let (name, text) = (backing.keep(&element.name), backing.keep(&element.text));
    let attributes = backing.keep_list(element.attributes.iter().flat_map(|(name, value)| [name, value]));
    records.push(ElementRecord { name, text, attributes, depth, line: element.line });
    element.children.iter().for_each(|child| flatten(child, depth + 1, records, backing));
}

fn checked_name(name: Text) -> Result<String> {
    let name = name.required("a name")?;
    let is_name = name.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && name.chars().all(|letter| letter.is_alphanumeric() || "_-.:".contains(letter));
    ensure!(is_name, InvalidArgument, "\"{name}\" cannot be a name in XML");
    Ok(name.into())
}

impl ElementRecord<'_> {
    /// # Safety
    /// Unless it is null, `attributes` leads to strings that end with a null.
    unsafe fn to_element(&self) -> Result<Element> {
        let text = self.text.optional("a text")?.unwrap_or_default().into();
        let mut element = Element { name: checked_name(self.name)?, text, ..Element::default() };
        let mut next = self.attributes;
        // SAFETY: the caller's promise; nothing is read past the null.
        while let Some(name) = unsafe { next.as_ref() }.filter(|name| name.raw().is_some()) {
            // SAFETY: a string is followed by another, or by the null.
            let (name, value) = (checked_name(*name)?, unsafe { *next.add(1) }.required("an attribute's value")?);
            ensure!(element.attribute(&name).is_none(), InvalidArgument, "<{}> has {name} twice", element.name);
            element.attributes.push((name, value.into()));
            next = next.wrapping_add(2);
        }
        Ok(element)
    }
}

/// # Safety
/// As `array`, and as `to_element` for each.
unsafe fn tree(elements: *const ElementRecord, count: usize) -> Result<Element> {
    let close_below = |open: &mut Vec<Element>, depth: usize| {
        while let Some(child) = (open.len() > depth.max(1)).then(|| open.pop()).flatten() {
            open.last_mut().expect("the root stays open").children.push(child);
        }
    };
    let mut open = Vec::new();
    // SAFETY: the caller's promise.
    for (index, record) in unsafe { array(elements, count, "elements") }?.iter().enumerate() {
        let depth = record.depth as usize;
        close_below(&mut open, depth);
        ensure!(depth == open.len(), InvalidArgument, "element {index}, of depth {depth}, has no parent before it");
        ensure!(depth < limits::XML_DEPTH, Limit, "elements nest over {} deep", limits::XML_DEPTH);
        // SAFETY: the caller's promise.
        open.push(unsafe { record.to_element() }?);
    }
    close_below(&mut open, 0);
    open.pop().ok_or_else(|| error!(InvalidArgument, "there are no elements"))
}

/// Reads the XML or the binary property list in the `size` bytes at `bytes`, as `count` elements in their order.
/// Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_markup_parse(
    bytes: *const c_void,
    size: usize,
    count: Option<&mut usize>,
) -> *mut ElementRecord<'static> {
    enter_alone(|| {
        let (mut records, mut backing) = (Vec::new(), Backing::default());
        // SAFETY: the caller's promise.
        flatten(&read_document(unsafe { array(bytes.cast(), size, "bytes") }?)?, 0, &mut records, &mut backing);
        Ok(backing.lend_with(records, count))
    })
}

/// The other way: `count` elements as the text of an XML file. `attributes` and `text` may be NULL.
/// Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_markup_write(elements: *const ElementRecord, count: usize) -> *mut c_char {
    // SAFETY: the caller's promise.
    enter_alone(|| Ok(lend_bytes(unsafe { tree(elements, count) }?.to_document().into()).cast()))
}

/// Writes that text to a file on disk. A failure leaves the file that was there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_markup_save(elements: *const ElementRecord, count: usize, path: Text) -> bool {
    enter_alone(|| {
        // SAFETY: the caller's promise.
        let text = unsafe { tree(elements, count) }?.to_document();
        file::replace(Path::new(path.required("path")?), text.as_bytes())
    })
}

/// Decodes base64 text, in which white space is ignored, as `size` bytes and a 0. Free the result with
/// `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_markup_decode_base64(text: Text, size: Option<&mut usize>) -> *mut c_void {
    enter_alone(|| {
        let bytes = packed::from_base64(text.required("text")?)?;
        put(size, bytes.len());
        Ok(lend_bytes(bytes))
    })
}
