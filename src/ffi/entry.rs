//! The one shape of every entry point: check the engine, catch panics, report failure, empty the outbox.

use std::any::type_name;
use std::cell::RefCell;
use std::ffi::CString;

use super::args::c_string;
use crate::base::{Error, ErrorCode, Handle, Result, error};
use crate::engine::{Engine, Session, Shell};
use crate::resource::Resources;

thread_local! {
    pub static LAST_ERROR: RefCell<(ErrorCode, CString)> = RefCell::new((ErrorCode::None, CString::default()));
}

/// What a call returns to C.
pub trait Outcome {
    type C;
    fn failure() -> Self::C;
    fn into_c(self) -> Self::C;
}

impl Outcome for () {
    type C = bool;

    fn failure() -> bool {
        false
    }

    #[inline(always)]
    fn into_c(self) -> bool {
        true
    }
}

/// A value that C gets as it is, and whose default is `false`, 0 or null.
pub trait Plain: Default {}

impl Plain for bool {}
impl Plain for i32 {}
impl Plain for i64 {}
impl Plain for u32 {}
impl Plain for u64 {}
impl Plain for usize {}
impl Plain for f32 {}
impl Plain for f64 {}
impl Plain for Handle {}
impl<T> Plain for *const T {}
impl<T> Plain for *mut T {}

impl<T: Plain> Outcome for T {
    type C = T;

    fn failure() -> T {
        T::default()
    }

    #[inline(always)]
    fn into_c(self) -> T {
        self
    }
}

/// The entry point's name, out of the name of the type of a closure that was written in it.
fn call_name(closure: &str) -> &str {
    closure.split("::").find(|part| part.starts_with("hge_")).unwrap_or("hedgerow")
}

#[cold]
#[inline(never)]
fn report(shell: Option<&Shell>, closure: &str, error: Option<Error>) {
    let failure = error.map(|error| (error.code(), format!("{}: {error}", call_name(closure))));
    if let Some(shell) = shell {
        failure.iter().for_each(|(_, line)| shell.log_error(line.clone()));
        Error::catching(|| Ok(shell.settle())).ok();
    }
    // Set last, so that a callback's own failures do not replace it. A thread that is ending has nowhere to keep it.
    if let Some((code, line)) = failure {
        LAST_ERROR.try_with(|last| last.replace((code, c_string(&line)))).ok();
    }
}

#[inline(always)]
fn conclude<T: Outcome>(shell: Option<&Shell>, closure: &str, result: Result<T>, pending: bool) -> T::C {
    match result {
        Ok(value) => {
            if pending {
                report(shell, closure, None);
            }
            value.into_c()
        }
        Err(error) => {
            report(shell, closure, Some(error));
            T::failure()
        }
    }
}

#[cold]
fn refusal(hge: Option<&Shell>) -> Error {
    hge.map_or_else(|| error!(InvalidArgument, "the engine is NULL"), Shell::refusal)
}

/// For a call that never runs the host's code.
#[inline(always)]
pub fn enter<T: Outcome, F: FnOnce(&mut Engine) -> Result<T>>(hge: Option<&Shell>, work: F) -> T::C {
    let Some(mut engine) = hge.and_then(Shell::borrow) else {
        return conclude::<T>(hge, type_name::<F>(), Err(refusal(hge)), false);
    };
    let result = Error::catching(|| work(&mut engine));
    let pending = engine.outbox.is_pending();
    drop(engine);
    conclude(hge, type_name::<F>(), result, pending)
}

/// For a call that may run hooks and callbacks.
#[inline]
pub fn enter_session<T: Outcome, F: FnOnce(&mut Session) -> Result<T>>(hge: Option<&Shell>, work: F) -> T::C {
    let mut pending = true;
    let result = Error::catching(|| {
        let session = &mut hge.ok_or_else(|| refusal(hge))?.session()?;
        work(session).inspect(|_| {
            pending =
                session.engine().outbox.is_pending() || session.is_doomed() || session.engine().plugins.has_leavers()
        })
    });
    conclude(hge, type_name::<F>(), result, pending)
}

/// For a call that any thread may make.
pub fn enter_shell<T: Outcome, F: FnOnce(&Shell) -> Result<T>>(hge: Option<&Shell>, work: F) -> T::C {
    let result = Error::catching(|| work(hge.ok_or_else(|| refusal(hge))?));
    conclude(hge, type_name::<F>(), result, true)
}

pub fn enter_resources<T: Outcome, F: FnOnce(&Resources) -> Result<T>>(hge: Option<&Shell>, work: F) -> T::C {
    let result = Error::catching(|| work(&*hge.ok_or_else(|| refusal(hge))?.resources()?));
    conclude(hge, type_name::<F>(), result, false)
}

/// For a call that has no engine.
pub fn enter_alone<T: Outcome, F: FnOnce() -> Result<T>>(work: F) -> T::C {
    conclude(None, type_name::<F>(), Error::catching(work), false)
}
