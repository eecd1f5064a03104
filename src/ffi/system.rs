//! The rest of the desktop. A headless engine has a clipboard of its own, and logs boxes and addresses instead.

use std::ffi::c_char;

use super::args::{Text, constant, put_pair, put_text};
use super::entry::enter;
use crate::engine::Shell;
use crate::platform::{self, BoxKind};

/// Copies the clipboard's text into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_clipboard_get_text(hge: Option<&Shell>, buffer: *mut c_char, capacity: usize) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe { put_text(&engine.clipboard(), buffer, capacity) })
}

/// Puts text on the clipboard.
#[unsafe(no_mangle)]
pub extern "C" fn hge_clipboard_set_text(hge: Option<&Shell>, text: Text) -> bool {
    enter(hge, |engine| engine.set_clipboard(text.required_c("text")?))
}

/// Shows a message, also without a window, and waits. `kind` is one of `HGE_BOX_*`. `buttons` is a list such as
/// "Save|Discard|Cancel", or NULL for "OK". Returns the chosen button, counting from 1: Enter and a headless
/// engine choose the first, and Escape the last.
#[unsafe(no_mangle)]
pub extern "C" fn hge_system_message_box(
    hge: Option<&Shell>,
    kind: u32,
    title: Text,
    message: Text,
    buttons: Text,
) -> u32 {
    enter(hge, |engine| {
        let (kind, buttons) =
            (constant(BoxKind::from_repr, kind, "HGE_BOX")?, buttons.optional("buttons")?.unwrap_or("OK"));
        Ok(engine.message_box(kind, title.required_c("title")?, message.required_c("message")?, buttons)? as u32 + 1)
    })
}

/// Returns one of `HGE_POWER_*`, and gives the battery's charge and the time that it has left, or -1 if unknown.
#[unsafe(no_mangle)]
pub extern "C" fn hge_system_get_battery(
    hge: Option<&Shell>,
    percent: Option<&mut i32>,
    seconds: Option<&mut i32>,
) -> u32 {
    enter(hge, |_| {
        let battery = platform::battery();
        put_pair([percent, seconds], [battery.percent, battery.seconds]);
        Ok(battery.power as u32)
    })
}

/// Opens an http, https or mailto address in the player's own program. No shell sees it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_system_open_url(hge: Option<&Shell>, url: Text) -> bool {
    enter(hge, |engine| engine.open_url(url.required("url")?))
}
