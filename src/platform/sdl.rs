//! Starting and stopping SDL's subsystems, and reading its errors and strings.
//!
//! Subsystems are counted by SDL, and `SDL_Quit` is never called, so a host that uses SDL itself is not disturbed.

use std::ffi::{CStr, c_char, c_int};

use sdl2::sys::*;

use crate::base::{Error, Result, error};

pub struct Subsystem(u32);

impl Subsystem {
    pub fn start(flags: u32) -> Result<Self> {
        // SDL would otherwise turn Ctrl+C into an event, in a process that is the host's.
        hint(c"SDL_NO_SIGNAL_HANDLERS", c"1");
        // SAFETY: takes only flags.
        check(unsafe { SDL_InitSubSystem(flags) }).map(|()| Self(flags))
    }
}

impl Drop for Subsystem {
    fn drop(&mut self) {
        // SAFETY: matches the call that started it.
        unsafe { SDL_QuitSubSystem(self.0) };
    }
}

/// Sets a hint that the player's environment can still override.
pub fn hint(name: &CStr, value: &CStr) {
    // SAFETY: both are C strings, which SDL copies.
    unsafe { SDL_SetHint(name.as_ptr(), value.as_ptr()) };
}

pub fn last_error() -> Error {
    // SAFETY: SDL returns a C string that lasts until its next error on this thread.
    error!(Platform, "{}", unsafe { text(SDL_GetError()) })
}

pub fn check(status: c_int) -> Result {
    if status < 0 { Err(last_error()) } else { Ok(()) }
}

pub fn non_null<T>(pointer: *mut T) -> Result<*mut T> {
    if pointer.is_null() { Err(last_error()) } else { Ok(pointer) }
}

pub fn sdl_bool(value: bool) -> SDL_bool {
    if value { SDL_bool::SDL_TRUE } else { SDL_bool::SDL_FALSE }
}

/// # Safety
/// `pointer` is null or a C string.
pub unsafe fn text(pointer: *const c_char) -> String {
    // SAFETY: the caller's promise.
    if pointer.is_null() { String::new() } else { unsafe { CStr::from_ptr(pointer) }.to_string_lossy().into() }
}

/// # Safety
/// `pointer` is null or a C string that SDL allocated and has handed over.
pub unsafe fn take_text(pointer: *mut c_char) -> String {
    // SAFETY: the caller's promise.
    unsafe {
        let copy = text(pointer);
        SDL_free(pointer.cast());
        copy
    }
}
