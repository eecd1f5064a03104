//! What a host's engine pointer leads to, and the rules for entering it.
//!
//! A shell is never freed, so a call that comes after the engine is destroyed, or from another thread, is an error
//! and not a crash. Only `owner` and `mail` are touched before the calling thread is known to be the owner.

use std::cell::{Cell, RefCell, RefMut};
use std::sync::{Arc, Mutex};

use super::owner::Owner;
use super::{Engine, Setup};
use crate::base::outbox::Message;
use crate::base::{Error, Handle, Host, LogLevel, Result, ensure, error, limits};
use crate::resource::Resources;

/// Log lines from other threads wait for the engine's next frame; a program that runs none keeps only this many.
const MAIL_LINES: usize = 256;

/// What other threads may use, and what they leave for the engine's thread.
#[derive(Default)]
struct Mail {
    resources: Option<Arc<Resources>>,
    releases: Vec<Handle>,
    errors: Vec<String>,
}

/// An engine. Every call takes one first.
pub struct Shell {
    owner: Owner,
    engine: RefCell<Option<Box<Engine>>>,
    /// How many of the host's callbacks are running.
    depth: Cell<u32>,
    /// The outbox is being emptied further out.
    delivering: Cell<bool>,
    /// The host has asked for the engine to be destroyed, from inside a callback.
    doomed: Cell<bool>,
    mail: Mutex<Mail>,
}

impl Shell {
    pub fn create(config: Setup) -> Result<&'static Self> {
        /// Keeps every shell reachable, so that leak checkers do not report them.
        static SHELLS: Mutex<Vec<usize>> = Mutex::new(Vec::new());

        let engine = Box::new(Engine::new(config)?);
        let shell: &Self = Box::leak(Box::new(Self {
            owner: Owner::default(),
            mail: Mutex::new(Mail { resources: Some(engine.resources.clone()), ..Mail::default() }),
            engine: RefCell::new(Some(engine)),
            depth: Cell::new(0),
            delivering: Cell::new(false),
            doomed: Cell::new(false),
        }));
        shell.owner.claim();
        SHELLS.lock().unwrap().push(std::ptr::from_ref(shell).addr());
        Ok(shell)
    }

    #[inline(always)]
    pub fn is_ours(&self) -> bool {
        self.owner.is_this_thread()
    }

    pub fn is_destroyed(&self) -> bool {
        self.owner.is_nobody()
    }

    /// The engine, unless `refusal` has a reason.
    #[inline(always)]
    pub fn borrow(&self) -> Option<RefMut<'_, Engine>> {
        if !self.is_ours() {
            return None;
        }
        RefMut::filter_map(self.engine.try_borrow_mut().ok()?, |engine| engine.as_deref_mut()).ok()
    }

    #[cold]
    pub fn refusal(&self) -> Error {
        if self.is_destroyed() {
            error!(InvalidState, "the engine has been destroyed")
        } else if !self.is_ours() {
            error!(WrongThread, "the engine belongs to another thread; only hge_resource_* and hge_release work here")
        } else {
            error!(InvalidState, "the engine is in the middle of another call")
        }
    }

    #[inline]
    pub fn session(&self) -> Result<Session<'_>> {
        Ok(Session { engine: Some(self.borrow().ok_or_else(|| self.refusal())?), shell: self })
    }

    /// Works from any thread.
    pub fn resources(&self) -> Result<Arc<Resources>> {
        self.mail.lock().unwrap().resources.clone().ok_or_else(|| self.refusal())
    }

    /// Leaves a release for the engine's thread. Once the engine is destroyed there is nothing left to release.
    pub fn post_release(&self, handle: Handle) {
        let mut mail = self.mail.lock().unwrap();
        if mail.resources.is_some() {
            mail.releases.push(handle);
        }
    }

    /// Logs an error from any thread.
    pub fn log_error(&self, line: String) {
        if let Some(engine) = self.borrow() {
            return engine.outbox.log(LogLevel::Error, line);
        }
        let mut mail = self.mail.lock().unwrap();
        if mail.resources.is_some() && mail.errors.len() < MAIL_LINES {
            mail.errors.push(line);
        }
    }

    /// Does what a call left to be done: frees objects, delivers notices and log lines, and destroys a doomed engine.
    pub fn settle(&self) {
        let Ok(mut session) = self.session() else { return };
        session.settle();
        if self.depth.get() == 0 {
            session.see_plugins_off();
        }
        if self.doomed.get() && self.depth.get() == 0 {
            session.tear_down();
        }
    }

    /// Takes effect when the outermost call returns.
    pub fn destroy(&self) -> Result {
        self.session().map(|_| self.doomed.set(true))
    }
}

/// One call's use of the engine, which can be interrupted to run the host's code.
pub struct Session<'a> {
    shell: &'a Shell,
    engine: Option<RefMut<'a, Engine>>,
}

impl Session<'_> {
    #[inline(always)]
    pub fn engine(&mut self) -> &mut Engine {
        self.engine.as_mut().expect("the engine is borrowed whenever the host is not running")
    }

    pub fn is_doomed(&self) -> bool {
        self.shell.doomed.get()
    }

    /// The engine as the host's code knows it.
    pub(super) fn address(&self) -> *const std::ffi::c_void {
        std::ptr::from_ref(self.shell).cast()
    }

    /// Runs the host's code with the engine unborrowed. Nothing that `engine` returned can be alive across this.
    pub fn call_host<T>(&mut self, call: impl FnOnce(&mut Host) -> T) -> Result<T> {
        let limit = limits::CALLBACK_DEPTH;
        ensure!(self.shell.depth.get() < limit, Limit, "callbacks are nested {limit} deep, which is the limit");
        Ok(self.unborrowed(call))
    }

    fn unborrowed<T>(&mut self, call: impl FnOnce(&mut Host) -> T) -> T {
        self.engine = None;
        self.shell.depth.update(|depth| depth + 1);
        let result = call(&mut Host(()));
        self.shell.depth.update(|depth| depth - 1);
        self.engine = self.shell.borrow();
        result
    }

    /// Takes in what other threads have left.
    pub fn collect_mail(&mut self) {
        let mut mail = self.shell.mail.lock().unwrap();
        let engine = self.engine();
        let refused = mail.releases.drain(..).filter_map(|handle| engine.release(handle).err());
        let mut lines: Vec<_> = refused.map(|error| format!("hge_release: {error}")).collect();
        lines.append(&mut mail.errors);
        lines.into_iter().for_each(|line| engine.outbox.log(LogLevel::Error, line));
    }

    /// A notice that is raised inside a notice waits for that one to return, so a chain of them uses no stack.
    pub fn settle(&mut self) {
        self.engine().free_dropped();
        if self.shell.delivering.replace(true) {
            return;
        }
        while let Some(message) = self.engine().outbox.next_message() {
            match message {
                Message::Release(notice, user) => self.unborrowed(|_| notice(user)),
                Message::Log(level, line) => {
                    if let Some(sink) = self.engine().log.admit(&line) {
                        self.unborrowed(|host| sink(host, level, &line));
                    }
                }
            }
            self.engine().free_dropped();
        }
        self.shell.delivering.set(false);
    }

    fn tear_down(mut self) {
        self.collect_mail();
        self.engine().dismiss_plugins(None).ok();
        self.see_plugins_off();
        self.engine().shut_down();
        self.settle();
        let (shell, outbox) = (self.shell, self.engine().outbox.clone());
        drop(self);
        shell.owner.give_up();
        *shell.mail.lock().unwrap() = Mail::default();
        drop(shell.engine.take());
        while let Some(message) = outbox.next_message() {
            if let Message::Release(notice, user) = message {
                notice(user);
            }
        }
    }
}
