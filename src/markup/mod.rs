//! XML and what is built on it: property lists, packed data, and the fields of our own files. Also HGE's text formats.
//!
//! Every error names the line that it is about.

pub mod animations;
mod fields;
pub mod packed;
mod plist;
mod script;
pub mod sheet;
mod strings;
mod tokens;
mod xml;

pub use self::plist::{Dict, read_document, read_plist};
pub(crate) use fields::named_value;
pub use fields::{Color, Fields, Value};
pub use script::{Entry, EntryValues, Script};
pub use strings::StringTable;
pub use xml::Element;

pub fn read_json(bytes: &[u8]) -> crate::base::Result<serde_json::Value> {
    let text = encoding_rs::UTF_8.decode(bytes).0;
    serde_json::from_str(&text).map_err(|cause| crate::base::error!(Damaged, "line {}: {cause}", cause.line()))
}
