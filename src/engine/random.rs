//! A random generator whose sequence for a seed is the same on every machine and in every release: PCG32.

use oorandom::{Rand32, Rand64};

use crate::base::{Result, ensure};

pub struct Random {
    numbers: Rand32,
    /// Stands in for the clock, so that a replay needs only the one seed that this started from.
    seeds: Rand64,
}

impl Random {
    pub fn new(session_seed: u64) -> Self {
        Self { numbers: Rand32::new(session_seed), seeds: Rand64::new(session_seed.into()) }
    }

    /// 0 picks a seed.
    pub fn seed(&mut self, seed: u64) {
        self.numbers = Rand32::new(if seed == 0 { self.seeds.rand_u64() } else { seed });
    }

    /// Both ends are included.
    pub fn integer(&mut self, min: i32, max: i32) -> Result<i32> {
        ensure!(min <= max, InvalidArgument, "min, {min}, is above max, {max}");
        let offset = match max.abs_diff(min).checked_add(1) {
            Some(count) => self.numbers.rand_range(0..count),
            None => self.numbers.rand_u32(),
        };
        Ok(min.wrapping_add_unsigned(offset))
    }

    /// `max` is left out.
    pub fn float(&mut self, min: f32, max: f32) -> Result<f32> {
        ensure!(min <= max, InvalidArgument, "min, {min}, is above max, {max}");
        let value = f64::from(min) + f64::from(self.numbers.rand_float()) * (f64::from(max) - f64::from(min));
        Ok((value as f32).min(max.next_down()).max(min))
    }
}
