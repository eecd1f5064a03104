//! Pointers that the host has lent, and taking back at once all that a plugin has.
//!
//! A loan is a plugin's if its function or its release notice is that plugin's code, whoever made the call.

use std::cell::{Cell, RefCell};
use std::ffi::c_void;
use std::rc::{Rc, Weak};

use foldhash::HashMap;

use super::outbox::{Message, ReleaseFn};
use super::{Handle, Outbox};

/// The address at which a shared library is loaded.
pub type Library = usize;

/// Tells which library an address lies in.
type Locate = fn(usize) -> Library;

struct Loan {
    pointer: *mut c_void,
    release: ReleaseFn,
    is_over: Cell<bool>,
    /// The task whose function it belongs to, if any.
    task: Cell<Handle>,
    outbox: Rc<Outbox>,
}

impl Loan {
    fn end(&self) {
        if let (false, Some(release)) = (self.is_over.replace(true), self.release) {
            self.outbox.post(Message::Release(release, self.pointer));
        }
    }
}

/// A pointer of the host's. Dropping it posts its release notice.
pub struct UserData(Rc<Loan>);

impl UserData {
    /// `function` is the address of the code that it is for, or 0.
    pub fn new(pointer: *mut c_void, release: ReleaseFn, function: usize, outbox: &Rc<Outbox>) -> Self {
        let loan =
            Rc::new(Loan { pointer, release, is_over: false.into(), task: Cell::default(), outbox: outbox.clone() });
        outbox.lenders.enter(&loan, [function, release.map_or(0, |release| release as usize)]);
        Self(loan)
    }

    /// Nothing once its plugin has been uninstalled, when its function must not be called.
    #[inline]
    pub fn pointer(&self) -> Option<*mut c_void> {
        (!self.0.is_over.get()).then_some(self.0.pointer)
    }
}

impl Drop for UserData {
    fn drop(&mut self) {
        self.0.end();
    }
}

#[derive(Default)]
pub struct Lenders {
    loans: RefCell<HashMap<Library, Vec<Weak<Loan>>>>,
    locate: Cell<Option<Locate>>,
    /// The library of each address that has been asked about.
    known: RefCell<HashMap<usize, Library>>,
    /// The loan that was made last, if it is a plugin's.
    latest: RefCell<Weak<Loan>>,
}

impl Lenders {
    pub fn add(&self, library: Library, locate: Locate) {
        self.locate.set(Some(locate));
        self.known.borrow_mut().clear();
        self.loans.borrow_mut().entry(library).or_default();
    }

    /// The plugin that an address lies in.
    pub fn owner_of(&self, address: usize) -> Option<Library> {
        let locate = self.locate.get().filter(|_| address != 0)?;
        Some(*self.known.borrow_mut().entry(address).or_insert_with(|| locate(address)))
            .filter(|library| self.loans.borrow().contains_key(library))
    }

    fn enter(&self, loan: &Rc<Loan>, code: [usize; 2]) {
        let owner = code.into_iter().find_map(|address| self.owner_of(address));
        *self.latest.borrow_mut() = owner.map_or_else(Weak::new, |_| Rc::downgrade(loan));
        if let Some(loans) = owner
            .and_then(|owner| std::cell::RefMut::filter_map(self.loans.borrow_mut(), |all| all.get_mut(&owner)).ok())
            .as_deref_mut()
        {
            if loans.len() == loans.capacity() {
                loans.retain(|loan| loan.strong_count() > 0);
                loans.reserve(loans.len());
            }
            loans.push(Rc::downgrade(loan));
        }
    }

    /// Says that the function that was lent last is this task's.
    pub fn tie(&self, task: Handle) {
        self.latest.take().upgrade().inspect(|loan| loan.task.set(task));
    }

    /// Ends a plugin's loans, the latest first, and returns the tasks that they were for.
    pub fn recall(&self, library: Library) -> Vec<Handle> {
        let loans = self.loans.borrow_mut().get_mut(&library).map(std::mem::take).unwrap_or_default();
        loans
            .iter()
            .rev()
            .filter_map(Weak::upgrade)
            .inspect(|loan| loan.end())
            .filter_map(|loan| loan.task.get().some())
            .collect()
    }

    pub fn remove(&self, library: Library) {
        self.loans.borrow_mut().remove(&library);
    }
}
