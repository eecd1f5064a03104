//! A pack format that is added through the C API. Its names get the same rules as a zip's.

use std::ffi::{CStr, CString, c_char, c_void};
use std::sync::Arc;

use super::gate::{CloseFn, FileReader, Gate, Instance};
use crate::base::Flag;
use crate::base::{Result, ensure};
use crate::resource::{AddedPackFormat, EntryKind, Index, Source, Stream, file_buffer, loadable_size};

/// Opens a pack, or returns NULL if the file is not of this format. `password` may be NULL.
pub type PackOpenFn =
    Option<extern "C" fn(file: *const FileReader, password: *const c_char, user: *mut c_void) -> *mut c_void>;
/// The UTF-8 name and the size of entry `index`, or NULL past the last. The name lasts until the next call.
pub type PackEntryFn =
    Option<extern "C" fn(state: *mut c_void, index: usize, size: *mut u64, user: *mut c_void) -> *const c_char>;
/// Writes the whole entry, or returns false if it is damaged.
pub type PackReadFn =
    Option<extern "C" fn(state: *mut c_void, index: usize, buffer: *mut c_void, user: *mut c_void) -> Flag>;

/// A pack format. Its functions run on any thread, one at a time for each state, and must not call the engine.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct PackFormat {
    /// Set this to `sizeof(hge_pack_format)`.
    pub size: u32,
    pub open: PackOpenFn,
    pub entry: PackEntryFn,
    pub read: PackReadFn,
    /// May be NULL.
    pub close: CloseFn,
}

struct Pack {
    read: PackReadFn,
    instance: Instance,
    /// Each entry's number and size.
    index: Index<(usize, u64)>,
}

impl PackFormat {
    pub fn behind(self, gate: Arc<Gate>) -> AddedPackFormat {
        AddedPackFormat(Box::new(move |file, password| {
            let (open, entry, password) =
                (self.open?, self.entry?, password.and_then(|bytes| CString::new(bytes).ok()));
            let instance = gate.open(file, self.close, |file, user| {
                open(file, password.as_deref().map_or(std::ptr::null(), CStr::as_ptr), user)
            })?;
            let (mut index, mut size) = (Index::with_capacity(0), 0);
            let list = |state, user| {
                for number in 0.. {
                    // SAFETY: the function returns null or a C string.
                    let Some(name) =
                        (unsafe { entry(state, number, &mut size, user).as_ref().map(|name| CStr::from_ptr(name)) })
                    else {
                        break;
                    };
                    index.add(&name.to_string_lossy(), (number, size));
                }
            };
            instance.call(list).ok()?;
            Some(Arc::new(Pack { read: self.read, instance, index }))
        }))
    }
}

/// Once its format has been removed, a pack holds nothing.
impl Source for Pack {
    fn contains(&self, name: &str) -> bool {
        self.instance.gate.pass(|_| self.index.find(name).is_some()).unwrap_or(false)
    }

    fn read(&self, name: &str) -> Option<Result<Vec<u8>>> {
        let &(number, size) = self.index.find(name)?;
        let read = |state, user| {
            let mut bytes = file_buffer(loadable_size(size)?);
            ensure!(
                self.read.is_some_and(|read| read(state, number, bytes.as_mut_ptr().cast(), user).is_set()),
                Damaged,
                "the entry is damaged"
            );
            Ok(bytes)
        };
        self.instance.call(read).ok()
    }

    fn stream(&self, name: &str) -> Option<Result<Stream>> {
        Some(self.read(name)?.and_then(|bytes| Stream::of_bytes(name, bytes)))
    }

    fn list(&self, folder: &str, found: &mut dyn FnMut(&str, EntryKind)) {
        self.instance.gate.pass(|_| self.index.list(folder, found)).ok();
    }
}
