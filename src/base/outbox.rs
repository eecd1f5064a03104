//! Work that must wait until the engine is no longer borrowed.
//!
//! Nothing inside the engine calls the host or frees another part's object. It posts here instead,
//! and the entry point empties the outbox before it returns.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ffi::c_void;
use std::rc::Rc;

use super::loan::Lenders;
use super::pool::Counts;
use super::{Handle, Pool, Result};

/// Tells the host that the engine has finished with `user`. It comes exactly once, on the engine's thread.
pub type ReleaseFn = Option<extern "C" fn(user: *mut c_void)>;

/// How serious a log line is.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum LogLevel {
    Info = 1,
    Warning = 2,
    Error = 3,
}

/// Proof that the engine is not borrowed. Only `engine::Session` makes one, and host code cannot be called without it.
pub struct Host(pub(crate) ());

/// A function of the host's, with its user data. A call keeps its own clone, so the release notice never comes
/// while the function is running.
pub type Callback<Arguments, Answer = ()> = Rc<dyn Fn(&mut Host, Arguments) -> Answer>;
pub type Hook = Callback<Handle>;

pub enum Message {
    Release(extern "C" fn(*mut c_void), *mut c_void),
    Log(LogLevel, String),
}

#[derive(Default)]
pub struct Outbox {
    pub lenders: Lenders,
    pending: Cell<bool>,
    dropped: RefCell<Vec<Handle>>,
    messages: RefCell<VecDeque<Message>>,
}

impl Outbox {
    /// Gives up one of the engine's references. Freeing from this list needs no recursion, however deep a tree is.
    pub fn let_go(&self, handle: Handle) {
        if handle != Handle::NONE {
            self.dropped.borrow_mut().push(handle);
            self.pending.set(true);
        }
    }

    pub fn log(&self, level: LogLevel, line: String) {
        self.post(Message::Log(level, line));
    }

    pub(super) fn post(&self, message: Message) {
        self.messages.borrow_mut().push_back(message);
        self.pending.set(true);
    }

    /// Makes the entry point settle the engine before it returns.
    pub fn wake(&self) {
        self.pending.set(true);
    }

    #[inline]
    pub fn is_pending(&self) -> bool {
        self.pending.get()
    }

    pub fn next_dropped(&self) -> Option<Handle> {
        self.dropped.borrow_mut().pop()
    }

    pub fn next_message(&self) -> Option<Message> {
        let message = self.messages.borrow_mut().pop_front();
        self.pending.set(message.is_some() || !self.dropped.borrow().is_empty());
        message
    }
}

/// One of the engine's references, which is given up when this is dropped.
pub struct Held {
    handle: Handle,
    outbox: Rc<Outbox>,
}

impl Held {
    /// Adds a reference.
    pub fn new(pool: &mut dyn Counts, handle: Handle, outbox: &Rc<Outbox>) -> Result<Self> {
        pool.hold(handle).map(|()| Self { handle, outbox: outbox.clone() })
    }

    /// Adds an object that only the engine holds.
    pub fn insert<T>(pool: &mut Pool<T>, value: T, outbox: &Rc<Outbox>) -> Result<Self> {
        let handle = pool.insert(value)?;
        pool.take_over(handle).map(|()| Self { handle, outbox: outbox.clone() })
    }

    #[inline]
    pub fn handle(&self) -> Handle {
        self.handle
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.outbox.let_go(self.handle);
    }
}
