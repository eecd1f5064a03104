//! Curves that bend time. Each starts at exactly 0 and ends at exactly 1.

use std::f32::consts::{FRAC_PI_2, TAU};

/// A curve of time. `IN` starts gently, and `OUT` is its mirror image. A parameter of 0 is the usual one.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum Ease {
    Linear = 0,
    /// The parameter is the power, usually 2.
    PowerIn = 1,
    PowerOut = 2,
    PowerInOut = 3,
    SineIn = 4,
    SineOut = 5,
    SineInOut = 6,
    ExponentialIn = 7,
    ExponentialOut = 8,
    ExponentialInOut = 9,
    CircleIn = 10,
    CircleOut = 11,
    CircleInOut = 12,
    /// The parameter is the period, usually 0.3.
    ElasticIn = 13,
    ElasticOut = 14,
    ElasticInOut = 15,
    /// The parameter is how far it overshoots; the usual 1.70158 is by a tenth.
    BackIn = 16,
    BackOut = 17,
    BackInOut = 18,
    BounceIn = 19,
    BounceOut = 20,
    BounceInOut = 21,
}

/// Parabolas that each reach 1, as where each ends, where its top is, and how high that is.
const BOUNCES: [[f32; 3]; 4] = [[1.0, 0.0, 0.0], [2.0, 1.5, 0.75], [2.5, 2.25, 0.9375], [f32::MAX, 2.625, 0.984375]];

impl Ease {
    /// The `IN` curve of this one's family.
    fn inward(self, t: f32, parameter: f32) -> f32 {
        let or = |usual: f32| if parameter > 0.0 { parameter } else { usual };
        match (self as u32 - 1) / 3 {
            _ if t <= 0.0 || t >= 1.0 => t.clamp(0.0, 1.0),
            0 => t.powf(or(2.0)),
            1 => 1.0 - (t * FRAC_PI_2).cos(),
            2 => ((10.0 * t).exp2() - 1.0) / 1023.0,
            3 => 1.0 - (1.0 - t * t).sqrt(),
            4 => (10.0 * (t - 1.0)).exp2() * ((t - 1.0) * TAU / or(0.3)).cos(),
            5 => {
                let overshoot = or(1.70158) * if self == Self::BackInOut { 1.525 } else { 1.0 };
                t * t * ((overshoot + 1.0) * t - overshoot)
            }
            _ => {
                let along = (1.0 - t) * 2.75;
                let [_, top, height] = BOUNCES[BOUNCES.partition_point(|[end, ..]| *end <= along)];
                1.0 - (along - top).powi(2) - height
            }
        }
    }

    pub fn at(self, t: f32, parameter: f32) -> f32 {
        match self as u32 % 3 {
            _ if self == Self::Linear => t.clamp(0.0, 1.0),
            1 => self.inward(t, parameter),
            2 => 1.0 - self.inward(1.0 - t, parameter),
            _ if t < 0.5 => self.inward(2.0 * t, parameter) / 2.0,
            _ => 1.0 - self.inward(2.0 - 2.0 * t, parameter) / 2.0,
        }
    }

    /// The curve that this one is when it is played backwards.
    pub(super) fn mirrored(self) -> Self {
        let number = self as u32;
        Self::from_repr([number, number + 1, number.wrapping_sub(1)][number as usize % 3]).unwrap_or(self)
    }
}
