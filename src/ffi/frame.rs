//! The loop, which the host owns.

use super::entry::{enter, enter_session};
use super::error::hge_clear_error;
use crate::engine::Shell;

/// Takes input, steps the clock, starts a black screen, finishes background jobs, and moves the scene on.
/// Returns false when the game should quit, with the last error cleared; or on failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_frame_begin(hge: Option<&Shell>) -> bool {
    let mut quitting = false;
    let began = enter_session(hge, |session| session.begin_frame().inspect(|began| quitting = !began));
    if quitting {
        hge_clear_error();
    }
    began
}

/// Shows the frame, releases what was autoreleased, resets the transform and the clip, and waits for the frame rate.
#[unsafe(no_mangle)]
pub extern "C" fn hge_frame_end(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| engine.end_frame())
}
