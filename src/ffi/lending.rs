//! Memory that the host has until it calls `hge_resource_free`.

use std::any::Any;
use std::ffi::{CStr, CString, c_char, c_void};
use std::sync::{LazyLock, Mutex};

use foldhash::HashMap;

use super::args::{Text, put};
use crate::base::{Result, error};

/// By address, so that freeing anything else, or twice, is an error and not a crash.
static LENT: LazyLock<Mutex<HashMap<usize, Box<dyn Any + Send>>>> = LazyLock::new(Mutex::default);

fn lend<T>(address: *mut T, owner: impl Any + Send) -> *mut T {
    LENT.lock().unwrap().insert(address.addr(), Box::new(owner));
    address
}

pub fn take_back(memory: *const c_void) -> Result {
    let owner = LENT.lock().unwrap().remove(&memory.addr());
    owner.map(drop).ok_or_else(|| error!(InvalidArgument, "{memory:?} was not loaded, or has been freed"))
}

/// Bytes, and a 0 after them.
pub fn lend_bytes(mut bytes: Vec<u8>) -> *mut c_void {
    bytes.push(0);
    lend(bytes.as_mut_ptr().cast(), bytes)
}

/// A list of C strings that ends with null.
pub fn lend_names(names: Vec<String>) -> *mut *mut c_char {
    lend_list(names.into_iter().map(String::into_bytes).collect())
}

/// The same, in any encoding.
pub fn lend_list(mut names: Vec<Vec<u8>>) -> *mut *mut c_char {
    names.iter_mut().for_each(|name| name.push(0));
    let mut addresses: Vec<_> = names.iter_mut().map(|name| name.as_mut_ptr().expose_provenance()).chain([0]).collect();
    lend(addresses.as_mut_ptr().cast(), (addresses, names))
}

/// What some records point to, which is lent with them.
#[derive(Default)]
pub struct Backing {
    texts: Vec<CString>,
    lists: Vec<Vec<Text<'static>>>,
    numbers: Vec<Vec<f32>>,
}

struct Records<T> {
    _records: Vec<T>,
    _backing: Backing,
}

// SAFETY: the records are plain data whose pointers lead only into the backing, and nothing changes either.
unsafe impl<T> Send for Records<T> {}

impl Backing {
    /// It ends at any 0 in it.
    pub fn keep(&mut self, text: impl AsRef<[u8]>) -> Text<'static> {
        let text = text.as_ref().split(|byte| *byte == 0).next().unwrap_or_default();
        let kept = self.texts.push_mut(CString::new(text).unwrap_or_default());
        // SAFETY: the bytes of a `CString` stay where they are, and only the host reads them.
        Text::lend(unsafe { CStr::from_ptr(kept.as_ptr()) })
    }

    /// A list that ends with null.
    pub fn keep_list(&mut self, texts: impl Iterator<Item: AsRef<[u8]>>) -> *const Text<'static> {
        let list = texts.map(|text| self.keep(text)).chain([Text::NULL]).collect();
        self.lists.push_mut(list).as_ptr()
    }

    pub fn keep_numbers(&mut self, numbers: Vec<f32>) -> *const f32 {
        self.numbers.push_mut(numbers).as_ptr()
    }

    pub fn lend_with<T: 'static>(self, mut records: Vec<T>, count: Option<&mut usize>) -> *mut T {
        put(count, records.len());
        // Even none need an address of their own.
        records.reserve_exact(usize::from(records.is_empty()));
        lend(records.as_mut_ptr(), Records { _records: records, _backing: self })
    }
}
