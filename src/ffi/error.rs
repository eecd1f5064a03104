//! Errors and the log. A call that fails returns false, 0 or NULL, sets its thread's last error, and logs it.

use std::ffi::{CString, c_char, c_void};
use std::rc::Rc;

use super::args::{Text, c_string, constant};
use super::entry::{LAST_ERROR, enter, enter_session};
use crate::base::outbox::ReleaseFn;
use crate::base::{ErrorCode, Host, LogLevel, UserData};
use crate::engine::Shell;

/// Gets one finished line, without a line break, which lasts for the call. `level` is one of `HGE_LOG_*`.
pub type LogFn = Option<extern "C" fn(hge: *const Shell, level: u32, line: *const c_char, user: *mut c_void)>;

/// The last failure on this thread: the call, the file or argument, and the cause. Empty if there was none.
/// The string lasts until this thread's next failure or `hge_clear_error`; success does not change it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().1.as_ptr()).unwrap_or(c"".as_ptr())
}

/// The kind of the last failure on this thread: one of `HGE_ERROR_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_last_error_code() -> u32 {
    LAST_ERROR.try_with(|last| last.borrow().0).unwrap_or(ErrorCode::None) as u32
}

/// Forgets this thread's last failure, so that a 0 from a getter can be told from a failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_clear_error() {
    LAST_ERROR.try_with(|last| last.replace((ErrorCode::None, CString::default()))).ok();
}

/// Sends the log to `callback`, on the engine's thread, or with NULL back to standard error.
/// A line that the engine repeats frame after frame is sent once.
#[unsafe(no_mangle)]
pub extern "C" fn hge_log_set_callback(
    hge: Option<&Shell>,
    callback: LogFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    let shell = hge.map_or(std::ptr::null(), std::ptr::from_ref);
    enter(hge, |engine| {
        let user = UserData::new(user, release, callback.map_or(0, |code| code as usize), &engine.outbox);
        engine.log.set_sink(callback.map(|callback| {
            Rc::new(move |_: &mut Host, level: LogLevel, line: &str| {
                user.pointer().map(|user| callback(shell, level as u32, c_string(line).as_ptr(), user)).is_some()
            }) as _
        }));
        Ok(())
    })
}

/// Writes `line` to the log as it is. `level` is one of `HGE_LOG_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_log_write(hge: Option<&Shell>, level: u32, line: Text) -> bool {
    enter_session(hge, |session| {
        let (level, line) = (constant(LogLevel::from_repr, level, "HGE_LOG")?, line.required("line")?);
        let sink = session.engine().log.sink();
        session.call_host(|host| sink(host, level, line))
    })
}
