//! HGE's resource scripts and string tables, and text in a Windows code page. Names and strings from those files are
//! their own bytes. A fault inside one is logged with its line, and the rest is still read.

use std::ffi::c_char;

use super::args::{Text, put_bytes_as_text, put_text, required};
use super::entry::{enter, enter_alone};
use super::lending::{Backing, lend_list};
use crate::base::LogLevel;
use crate::engine::Shell;
use crate::markup::{Entry, EntryValues, Script, StringTable};
use crate::resource::code_page;

/// One declaration of a resource script, with what it inherits. No string is NULL.
#[repr(C)]
pub struct ScriptEntry {
    /// One of `HGE_ENTRY_*`.
    pub entry_type: u32,
    pub name: Text<'static>,
    pub filename: Text<'static>,
    /// The name of a texture's entry, or of a file.
    pub texture: Text<'static>,
    pub sprite: Text<'static>,
    pub values: EntryValues,
}

/// Reads a resource script and those that it includes, as `count` entries. Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_loadscript(
    hge: Option<&Shell>,
    name: Text,
    count: Option<&mut usize>,
) -> *mut ScriptEntry {
    enter(hge, |engine| {
        let script = Script::load(&engine.resources.snapshot(), name.required("name")?)?;
        script.faults.iter().for_each(|fault| engine.outbox.log(LogLevel::Warning, fault.to_string()));
        let mut backing = Backing::default();
        let record = |entry: &Entry| ScriptEntry {
            entry_type: entry.of_type as u32,
            name: backing.keep(&entry.name),
            filename: backing.keep(&entry.filename),
            texture: backing.keep(&entry.texture),
            sprite: backing.keep(&entry.sprite),
            values: entry.values,
        };
        let records = script.entries.iter().map(record).collect();
        Ok(backing.lend_with(records, count))
    })
}

/// Reads a string table, as a list of each name followed by its string, which ends with NULL.
/// Free the result with `hge_resource_free`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_resource_loadstrings(hge: Option<&Shell>, name: Text) -> *mut *mut c_char {
    enter(hge, |engine| {
        let name = name.required("name")?;
        let table = engine.resources.snapshot().parse(name, StringTable::read)?;
        table.fault.into_iter().for_each(|fault| engine.outbox.log(LogLevel::Warning, fault.in_file(name).to_string()));
        Ok(lend_list(table.strings.into_iter().flat_map(<[_; 2]>::from).collect()))
    })
}

/// Copies `text`, which is in a code page such as 1251, into `buffer` as UTF-8, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_codepage_decode(page: u32, text: Text, buffer: *mut c_char, capacity: usize) -> usize {
    enter_alone(|| {
        let decoded = code_page(page)?.decode_without_bom_handling(required(text.raw(), "text")?.to_bytes()).0;
        // SAFETY: the caller's promise.
        unsafe { put_text(&decoded, buffer, capacity) }
    })
}

/// The other way. A character that the page lacks becomes a question mark.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_codepage_encode(page: u32, text: Text, buffer: *mut c_char, capacity: usize) -> usize {
    enter_alone(|| {
        let page = code_page(page)?;
        let encode = |letter: char| match page.encode(letter.encode_utf8(&mut [0; 4])) {
            (bytes, _, false) => bytes.into_owned(),
            _ => vec![b'?'],
        };
        let encoded: Vec<_> = text.required("text")?.chars().flat_map(encode).collect();
        // SAFETY: the caller's promise.
        unsafe { put_bytes_as_text(&encoded, buffer, capacity) }
    })
}
