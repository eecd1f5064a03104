//! XML files and property lists as a list of their elements, for a host's own data.

use std::ffi::{CString, c_char, c_void};

use super::args::{Text, array, c_string, put};
use super::entry::enter_alone;
use super::resource::{lend, lend_bytes};
use crate::markup::{Element, packed, read_document};

/// One element. Its children follow it, each one deeper.
#[repr(C)]
pub struct ElementRecord {
    pub name: *const c_char,
    /// The text that is directly inside it.
    pub text: *const c_char,
    /// Each name followed by its value, ending with NULL.
    pub attributes: *const *const c_char,
    /// 0 for the root.
    pub depth: u32,
    pub line: u32,
}

#[derive(Default)]
struct Flattened {
    records: Vec<ElementRecord>,
    texts: Vec<CString>,
    lists: Vec<Vec<*const c_char>>,
}

// SAFETY: its pointers lead only into itself, and nothing changes them.
unsafe impl Send for Flattened {}

impl Flattened {
    fn add(&mut self, element: &Element, depth: u32) {
        let mut keep = |text: &str| self.texts.push_mut(c_string(text)).as_ptr();
        let (name, text) = (keep(&element.name), keep(&element.text));
        let list = element
            .attributes
            .iter()
            .flat_map(|(name, value)| [keep(name), keep(value)])
            .chain([std::ptr::null()])
            .collect();
        self.records.push(ElementRecord {
            name,
            text,
            attributes: self.lists.push_mut(list).as_ptr(),
            depth,
            line: element.line,
        });
        element.children.iter().for_each(|child| self.add(child, depth + 1));
    }
}

/// Reads the XML or the binary property list in the `size` bytes at `bytes`, as `count` elements in their order.
/// Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_markup_parse(
    bytes: *const c_void,
    size: usize,
    count: Option<&mut usize>,
) -> *mut ElementRecord {
    enter_alone(|| {
        let mut all = Flattened::default();
        // SAFETY: the caller's promise.
        all.add(&read_document(unsafe { array(bytes.cast(), size, "bytes") }?)?, 0);
        put(count, all.records.len());
        Ok(lend(all.records.as_mut_ptr(), all))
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
