//! Which thread an engine belongs to. Every call asks, so the usual answer takes one comparison.

use std::cell::{Cell, RefCell};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use crate::platform::thread::quick_id;

/// The owner of a destroyed engine. A thread that has never made an engine has the number 0.
const NOBODY: u64 = u64::MAX;

/// Withdraws a thread's quick id as it ends, before another thread can be given it.
struct Owned(RefCell<Vec<&'static Owner>>);

impl Drop for Owned {
    fn drop(&mut self) {
        self.0.get_mut().iter().for_each(|owner| owner.quick.store(0, Relaxed));
    }
}

thread_local! {
    /// Never used again after a thread ends, and still readable in the host's exit handlers.
    static NUMBER: Cell<u64> = const { Cell::new(0) };
    static OWNED: Owned = const { Owned(RefCell::new(Vec::new())) };
}

#[derive(Default)]
pub struct Owner {
    quick: AtomicUsize,
    number: AtomicU64,
}

impl Owner {
    pub fn claim(&'static self) {
        static THREADS: AtomicU64 = AtomicU64::new(1);
        if NUMBER.get() == 0 {
            NUMBER.set(THREADS.fetch_add(1, Relaxed));
        }
        self.number.store(NUMBER.get(), Relaxed);
        if OWNED.try_with(|owned| owned.0.borrow_mut().push(self)).is_ok() {
            self.quick.store(quick_id().unwrap_or(0), Relaxed);
        }
    }

    pub fn give_up(&self) {
        self.quick.store(0, Relaxed);
        self.number.store(NOBODY, Relaxed);
    }

    pub fn is_nobody(&self) -> bool {
        self.number.load(Relaxed) == NOBODY
    }

    #[inline(always)]
    pub fn is_this_thread(&self) -> bool {
        match quick_id() {
            Some(id) => id == self.quick.load(Relaxed) || self.has_this_number_after_all(),
            None => self.number.load(Relaxed) == NUMBER.get(),
        }
    }

    #[cold]
    #[inline(never)]
    fn has_this_number_after_all(&self) -> bool {
        self.number.load(Relaxed) == NUMBER.get()
    }
}
