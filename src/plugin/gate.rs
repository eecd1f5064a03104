//! The way to added code that any thread may run. Shutting it waits for every call, and closes what they opened.

use std::ffi::c_void;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use foldhash::HashMap;

use crate::base::{Result, ensure};
use crate::resource::Stream;

/// Frees what an `open` function returned.
pub type CloseFn = Option<extern "C" fn(state: *mut c_void, user: *mut c_void)>;

/// A file that a decoder or a pack format reads. It lasts until what was opened on it is closed.
#[repr(C)]
pub struct FileReader {
    /// In bytes.
    pub length: u64,
    /// Pass this to `read`.
    pub context: *mut c_void,
    pub read: ReadFn,
}

/// Copies up to `count` bytes from `offset`, and returns how many: fewer only at the end, or on a failure.
pub type ReadFn =
    Option<unsafe extern "C" fn(context: *mut c_void, offset: u64, buffer: *mut c_void, count: usize) -> usize>;

unsafe extern "C" fn read(context: *mut c_void, offset: u64, buffer: *mut c_void, count: usize) -> usize {
    if buffer.is_null() || count > isize::MAX as usize {
        return 0;
    }
    // SAFETY: `context` is the stream that the reader was made with, and the caller promises the buffer.
    let (file, buffer) =
        unsafe { (&*context.cast::<Mutex<Stream>>(), std::slice::from_raw_parts_mut(buffer.cast(), count)) };
    let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
    crate::base::Error::catching(|| file.seek(offset).and_then(|()| file.read(buffer))).unwrap_or(0)
}

pub struct Gate {
    pub name: String,
    user: usize,
    is_open: RwLock<bool>,
    instances: Mutex<HashMap<u64, (usize, CloseFn)>>,
    opened: AtomicU64,
}

impl Gate {
    pub fn new(name: &str, user: *mut c_void) -> Arc<Self> {
        Arc::new(Self {
            name: name.into(),
            user: user.expose_provenance(),
            is_open: true.into(),
            instances: Mutex::default(),
            opened: 0.into(),
        })
    }

    /// Runs `call` with the user data.
    pub fn pass<T>(&self, call: impl FnOnce(*mut c_void) -> T) -> Result<T> {
        let is_open = self.is_open.read().unwrap_or_else(PoisonError::into_inner);
        ensure!(*is_open, InvalidState, "\"{}\" has been removed", self.name);
        Ok(call(std::ptr::with_exposed_provenance_mut(self.user)))
    }

    fn close(&self, (state, close): (usize, CloseFn)) {
        close.inspect(|close| {
            close(std::ptr::with_exposed_provenance_mut(state), std::ptr::with_exposed_provenance_mut(self.user))
        });
    }

    pub fn shut(&self) {
        let mut is_open = self.is_open.write().unwrap_or_else(PoisonError::into_inner);
        *is_open = false;
        self.instances.lock().unwrap().drain().for_each(|(_, instance)| self.close(instance));
    }

    /// Has `open` make something of a file. Nothing if it returns null, or the gate is shut.
    pub fn open(
        self: &Arc<Self>,
        file: Stream,
        close: CloseFn,
        open: impl FnOnce(*const FileReader, *mut c_void) -> *mut c_void,
    ) -> Option<Instance> {
        let (length, file) = (file.size(), Arc::new(Mutex::new(file)));
        let reader = Arc::new(SharedReader(FileReader {
            length,
            context: Arc::as_ptr(&file).cast_mut().cast(),
            read: Some(read),
        }));
        let number = self.opened.fetch_add(1, Ordering::Relaxed);
        let state = self.pass(|user| {
            let state = Some(open(&reader.0, user).expose_provenance()).filter(|state| *state != 0)?;
            self.instances.lock().unwrap().insert(number, (state, close));
            Some(state)
        });
        Some(Instance { gate: self.clone(), number, state: Mutex::new(state.ok()??), _file: (reader, file) })
    }
}

struct SharedReader(FileReader);

// SAFETY: its context is a stream behind a lock.
unsafe impl Send for SharedReader {}
// SAFETY: the same.
unsafe impl Sync for SharedReader {}

/// Something that added code has opened. It gets one call at a time.
pub struct Instance {
    pub gate: Arc<Gate>,
    number: u64,
    state: Mutex<usize>,
    _file: (Arc<SharedReader>, Arc<Mutex<Stream>>),
}

impl Instance {
    /// Runs `call` with the state and the user data.
    pub fn call<T>(&self, call: impl FnOnce(*mut c_void, *mut c_void) -> T) -> Result<T> {
        let state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        self.gate.pass(|user| call(std::ptr::with_exposed_provenance_mut(*state), user))
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        let taken = || self.gate.instances.lock().unwrap().remove(&self.number);
        self.gate.pass(|_| taken().map(|instance| self.gate.close(instance))).ok();
    }
}
