//! Game time. It stands still during a frame, and moves on by at most a quarter of a second between two.

use super::entry::enter;
use crate::engine::Shell;

/// The sum of all steps so far, in seconds.
#[unsafe(no_mangle)]
pub extern "C" fn hge_timer_gettime(hge: Option<&Shell>) -> f64 {
    enter(hge, |engine| Ok(engine.clock.time))
}

/// This frame's step, in seconds.
#[unsafe(no_mangle)]
pub extern "C" fn hge_timer_getdelta(hge: Option<&Shell>) -> f32 {
    enter(hge, |engine| Ok(engine.clock.delta))
}

/// Frames a second, averaged over half a second and rounded.
#[unsafe(no_mangle)]
pub extern "C" fn hge_timer_getfps(hge: Option<&Shell>) -> i32 {
    enter(hge, |engine| Ok(engine.clock.fps.round() as i32))
}

/// How many frames have begun.
#[unsafe(no_mangle)]
pub extern "C" fn hge_timer_getframe(hge: Option<&Shell>) -> u64 {
    enter(hge, |engine| Ok(engine.clock.frame))
}

/// Sets `HGE_FPS_VSYNC`, `HGE_FPS_UNLIMITED` or a cap in frames a second.
#[unsafe(no_mangle)]
pub extern "C" fn hge_timer_setfps(hge: Option<&Shell>, fps: i32) -> bool {
    enter(hge, |engine| engine.set_frame_rate(fps))
}
