//! Random numbers that a replay repeats. A seed gives the same sequence on every machine.

use super::entry::enter;
use crate::base::geometry::finite;
use crate::engine::Shell;

/// Starts the sequence of `seed`. 0 picks one, as happens when the engine is made.
#[unsafe(no_mangle)]
pub extern "C" fn hge_random_seed(hge: Option<&Shell>, seed: u64) -> bool {
    enter(hge, |engine| Ok(engine.random.seed(seed)))
}

/// A whole number from `min` to `max`, both included.
#[unsafe(no_mangle)]
pub extern "C" fn hge_random_int(hge: Option<&Shell>, min: i32, max: i32) -> i32 {
    enter(hge, |engine| engine.random.integer(min, max))
}

/// A number from `min` up to, and not including, `max`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_random_float(hge: Option<&Shell>, min: f32, max: f32) -> f32 {
    enter(hge, |engine| finite([min, max]).and_then(|_| engine.random.float(min, max)))
}
