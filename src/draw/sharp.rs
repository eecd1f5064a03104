//! Choosing the scale at which to rasterise something, so that it is sharp where it is drawn.
//!
//! What is upright gets the size that it has in pixels, and lies on whole pixels. What is turned, or keeps changing
//! its scale, gets the next of a few larger sizes, so that an animation does not flood the atlas.

use glam::{Affine2, Vec2};

use super::Gfx;
use crate::base::Result;

/// How many sizes there are between one and its double.
const SIZES_PER_OCTAVE: f32 = 3.0;
/// Adding and subtracting this rounds to a whole number, without a call.
const ROUNDER: f32 = 12_582_912.0;

#[derive(Default)]
pub struct Sharpness {
    /// The scale on screen when it was last drawn.
    last_scale: Option<f32>,
}

impl Sharpness {
    /// The pixels to a unit of the current space, and the transform to draw with; or nothing if it has no size.
    #[inline]
    pub fn choose(&mut self, gfx: &Gfx) -> Result<Option<(f32, Affine2)>> {
        let (to_pixels, transform) = (gfx.to_pixels()?, gfx.transform());
        let (across, down) = (to_pixels.x_axis, to_pixels.y_axis);
        let on_screen = across.length_squared().max(down.length_squared()).sqrt();
        if !on_screen.is_normal() {
            return Ok(None);
        }
        let is_steady = self.last_scale.replace(on_screen).is_none_or(|last| last == on_screen);
        Ok(Some(if is_steady && across.y == 0.0 && down.x == 0.0 {
            // The nudge makes every half round up, so that neighbours move together.
            let to_whole = (to_pixels.translation + 0.001 + ROUNDER) - ROUNDER - to_pixels.translation;
            let by = transform.matrix2 * (to_whole / Vec2::new(across.x, down.y));
            (on_screen, Affine2 { translation: transform.translation + by, ..transform })
        } else {
            (((on_screen.log2() * SIZES_PER_OCTAVE - 0.01).ceil() / SIZES_PER_OCTAVE).exp2(), transform)
        }))
    }
}
