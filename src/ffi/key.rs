//! The keyboard. A `key` is one of `HGE_KEY_*`, for a place such as WASD, or `HGE_KEY_LAYOUT | 'z'`, for a
//! shortcut. Typed text is a third thing, and arrives only between `hge_ime_start` and `hge_ime_stop`.

use std::ffi::c_char;

use super::args::{finite_rect, put_text};
use super::entry::enter;
use crate::engine::Shell;
use crate::input::codes::{self, Key};
use crate::platform::Setting;

/// Whether the key is held.
#[unsafe(no_mangle)]
pub extern "C" fn hge_key_is_down(hge: Option<&Shell>, key: u32) -> bool {
    enter(hge, |engine| Ok(engine.input.key(key)?.down))
}

/// Whether the key went down in this frame. Automatic repeats do not count.
#[unsafe(no_mangle)]
pub extern "C" fn hge_key_was_pressed(hge: Option<&Shell>, key: u32) -> bool {
    enter(hge, |engine| Ok(engine.input.key(key)?.pressed))
}

/// Whether the key came up in this frame.
#[unsafe(no_mangle)]
pub extern "C" fn hge_key_was_released(hge: Option<&Shell>, key: u32) -> bool {
    enter(hge, |engine| Ok(engine.input.key(key)?.released))
}

/// The `HGE_MOD_*` that are on.
#[unsafe(no_mangle)]
pub extern "C" fn hge_key_get_modifiers(hge: Option<&Shell>) -> u32 {
    enter(hge, |engine| Ok(engine.input.modifiers()))
}

/// The character that one of `HGE_KEY_*` types, unshifted, on the player's layout, or 0. For showing controls.
#[unsafe(no_mangle)]
pub extern "C" fn hge_key_get_symbol(hge: Option<&Shell>, key: u32) -> u32 {
    enter(hge, |engine| Ok(engine.display.visible().map_or(codes::us_symbol(key), |window| window.symbol(key))))
}

/// Copies the name of one of `HGE_KEY_*`, such as "left_shift", into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_key_get_name(
    hge: Option<&Shell>,
    key: u32,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |_| unsafe { put_text(Key::from_repr(key).unwrap_or(Key::Unknown).into(), buffer, capacity) })
}

/// Starts taking text, with the input method's list of candidates beside this rectangle of the screen.
/// Call it again when the caret moves.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ime_start(hge: Option<&Shell>, x: f32, y: f32, width: f32, height: f32) -> bool {
    enter(hge, |engine| {
        let caret = finite_rect(x, y, width, height)?;
        engine.display.change(Setting::Caret, |settings| settings.caret = Some(caret))
    })
}

/// Stops taking text, so that an input method no longer swallows keys.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ime_stop(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| {
        engine.input.composition.clear();
        engine.display.change(Setting::Caret, |settings| settings.caret = None)
    })
}

/// Copies the text that was typed in this frame into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_ime_get_typed(hge: Option<&Shell>, buffer: *mut c_char, capacity: usize) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe { put_text(&engine.input.typed, buffer, capacity) })
}

/// Copies the text that the input method is composing into `buffer`, and returns the size needed.
/// The game draws it at the caret.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_ime_get_composition(hge: Option<&Shell>, buffer: *mut c_char, capacity: usize) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe { put_text(&engine.input.composition, buffer, capacity) })
}
