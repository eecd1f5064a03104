//! A value that moves steadily to another. Both sides of the mixer work it out from the mixer's clock.

use crate::base::{Result, ensure};

/// What can be set, or made to slide, on a channel.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Control {
    /// A factor on the samples, from 0 to 16. 1 leaves them as they are.
    Volume = 0,
    /// From -1, left, to 1, right. It turns the other side down, and neither up.
    Pan = 1,
    /// A factor on the speed, from 1/128 to 16.
    Pitch = 2,
}

impl Control {
    pub fn check(self, value: f32) -> Result<f32> {
        let [least, most] = [[0.0, 16.0], [-1.0, 1.0], [1.0 / 128.0, 16.0]][self as usize];
        ensure!(
            (least..=most).contains(&value),
            InvalidArgument,
            "the {self} is {value}; it runs from {least} to {most}"
        );
        Ok(value)
    }
}

#[derive(Clone, Copy)]
pub struct Slide {
    from: f32,
    pub to: f32,
    start: f64,
    pub end: f64,
}

impl Slide {
    pub fn at(value: f32) -> Self {
        Self { from: value, to: value, start: 0.0, end: 0.0 }
    }

    pub fn towards(&self, to: f32, seconds: f32, now: f64) -> Self {
        Self { from: self.value(now), to, start: now, end: now + f64::from(seconds) }
    }

    pub fn value(&self, now: f64) -> f32 {
        if now >= self.end {
            self.to
        } else {
            self.from + (self.to - self.from) * ((now - self.start) / (self.end - self.start)) as f32
        }
    }
}
