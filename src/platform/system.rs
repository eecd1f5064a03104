//! What SDL offers without a window: message boxes, the battery and the browser.

use std::ffi::{CStr, CString};

use sdl2::sys::*;

use super::sdl::check;
use super::{Battery, BoxKind, Power};
use crate::base::Result;

/// Blocks until a button is chosen, and returns its place. Closing the box chooses the last.
pub fn message_box(kind: BoxKind, title: &CStr, message: &CStr, labels: &[CString]) -> Result<usize> {
    let last = labels.len() - 1;
    let button = |(at, label): (usize, &CString)| SDL_MessageBoxButtonData {
        flags: u32::from(at == 0) * SDL_MessageBoxButtonFlags::SDL_MESSAGEBOX_BUTTON_RETURNKEY_DEFAULT as u32
            + u32::from(at == last) * SDL_MessageBoxButtonFlags::SDL_MESSAGEBOX_BUTTON_ESCAPEKEY_DEFAULT as u32,
        buttonid: at as i32,
        text: label.as_ptr(),
    };
    let buttons: Vec<_> = labels.iter().enumerate().map(button).collect();
    let icon = match kind {
        BoxKind::Info => SDL_MessageBoxFlags::SDL_MESSAGEBOX_INFORMATION,
        BoxKind::Warning => SDL_MessageBoxFlags::SDL_MESSAGEBOX_WARNING,
        BoxKind::Error => SDL_MessageBoxFlags::SDL_MESSAGEBOX_ERROR,
    };
    let data = SDL_MessageBoxData {
        flags: icon as u32 | SDL_MessageBoxFlags::SDL_MESSAGEBOX_BUTTONS_LEFT_TO_RIGHT as u32,
        window: std::ptr::null_mut(),
        title: title.as_ptr(),
        message: message.as_ptr(),
        numbuttons: buttons.len() as i32,
        buttons: buttons.as_ptr(),
        colorScheme: std::ptr::null(),
    };
    let mut chosen = -1;
    // SAFETY: everything that `data` points to outlives the call.
    check(unsafe { SDL_ShowMessageBox(&data, &mut chosen) })?;
    Ok(usize::try_from(chosen).unwrap_or(last))
}

pub fn battery() -> Battery {
    let (mut seconds, mut percent) = (-1, -1);
    // SAFETY: writes two integers.
    let power = match unsafe { SDL_GetPowerInfo(&mut seconds, &mut percent) } {
        SDL_PowerState::SDL_POWERSTATE_ON_BATTERY => Power::OnBattery,
        SDL_PowerState::SDL_POWERSTATE_NO_BATTERY => Power::NoBattery,
        SDL_PowerState::SDL_POWERSTATE_CHARGING => Power::Charging,
        SDL_PowerState::SDL_POWERSTATE_CHARGED => Power::Charged,
        SDL_PowerState::SDL_POWERSTATE_UNKNOWN => Power::Unknown,
    };
    Battery { power, percent, seconds }
}

/// SDL passes the address to the system's opener as one argument, with no shell between.
pub fn open_url(url: &CStr) -> Result {
    // SAFETY: takes a C string.
    check(unsafe { SDL_OpenURL(url.as_ptr()) })
}
