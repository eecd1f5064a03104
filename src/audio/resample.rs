//! Changing the rate of a block of samples with a Catmull-Rom spline, and adding it to the mix, four frames at a time.

use glam::{Mat4, Vec4};

/// Positions are whole frames above this many bits of fraction.
pub(super) const FRACTION_BITS: u32 = 32;
pub(super) const ONE_FRAME: u64 = 1 << FRACTION_BITS;
/// A frame of the output comes from this many of the source, of which the second is at or just before it.
pub(super) const TAPS: usize = 4;
const PHASE_BITS: u32 = 10;
/// A source is this long, and `TAPS` more. Masking a position with it spares a check of bounds for every frame.
pub(super) const SOURCE_FRAMES: usize = 1 << 14;

static WEIGHTS: [Vec4; 1 << PHASE_BITS] = {
    let (mut weights, mut phase) = ([Vec4::ZERO; 1 << PHASE_BITS], 0);
    while phase < weights.len() {
        let t = phase as f32 / weights.len() as f32;
        let (square, cube) = (t * t, t * t * t);
        weights[phase] = Vec4::new(
            square - 0.5 * (cube + t),
            1.5 * cube - 2.5 * square + 1.0,
            2.0 * square - 1.5 * cube + 0.5 * t,
            0.5 * (cube - square),
        );
        phase += 1;
    }
    weights
};

/// A gain that changes steadily over a block.
#[derive(Clone, Copy)]
pub struct Ramp {
    now: Vec4,
    step: f32,
}

impl Ramp {
    pub fn new(from: f32, to: f32, frames: usize) -> Self {
        let step = (to - from) / frames as f32;
        Self { now: from + step * Vec4::new(1.0, 2.0, 3.0, 4.0), step: 4.0 * step }
    }

    #[inline(always)]
    fn next(&mut self) -> Vec4 {
        let next = self.now + self.step;
        std::mem::replace(&mut self.now, next)
    }
}

/// Adds `source`, read from `start` in strides of `step`, to each output at its gain.
pub fn add<const OUTPUTS: usize>(
    source: &[f32],
    start: u64,
    step: u64,
    groups: usize,
    mut outputs: [(&mut [Vec4], Ramp); OUTPUTS],
) {
    let mut put =
        |group: usize, samples: Vec4| outputs.iter_mut().for_each(|(out, gain)| out[group] += samples * gain.next());
    if (start, step) == (0, ONE_FRAME) {
        return source[1..].as_chunks().0[..groups]
            .iter()
            .enumerate()
            .for_each(|(group, samples)| put(group, Vec4::from_array(*samples)));
    }
    let (mut position, source) = (start, &source[..SOURCE_FRAMES + TAPS]);
    let mut weighed = || {
        let (at, phase) =
            ((position >> FRACTION_BITS) as usize % SOURCE_FRAMES, position as u32 >> (FRACTION_BITS - PHASE_BITS));
        position += step;
        Vec4::from_slice(&source[at..at + TAPS]) * WEIGHTS[phase as usize]
    };
    for group in 0..groups {
        let terms = Mat4::from_cols(weighed(), weighed(), weighed(), weighed()).transpose();
        put(group, (terms.x_axis + terms.y_axis) + (terms.z_axis + terms.w_axis));
    }
}
