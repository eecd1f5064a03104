//! A rectangle of one colour, or of two that blend along a direction.

use glam::Vec2;

use super::{Paint, Visual};
use crate::base::{Handle, Rect, Result, color};
use crate::draw::Vertex;
use crate::scene::archive::Archive;

/// The node's colour multiplies both, so a layer of one colour is white here.
pub struct Gradient {
    pub colors: [u32; 2],
    /// Of the way from the first colour to the second, clockwise from pointing right.
    pub angle: f32,
}

impl Default for Gradient {
    fn default() -> Self {
        Self { colors: [color::WHITE; 2], angle: std::f32::consts::FRAC_PI_2 }
    }
}

impl Visual for Gradient {
    fn kind(&self) -> &str {
        "color_layer"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        archive.fields.colors("gradient", &mut self.colors)?;
        archive.fields.value("angle", &mut self.angle)
    }

    fn draw(&mut self, paint: &mut Paint) -> Result {
        paint.upright();
        let (direction, z) = (Vec2::from_angle(self.angle), paint.gfx.z());
        let length = direction.abs().dot(paint.size).max(f32::MIN_POSITIVE);
        let vertex = |corner: Vec2| {
            let mixed =
                color::mix(self.colors[0], self.colors[1], 0.5 + (corner - paint.size / 2.0).dot(direction) / length);
            Vertex::new(corner, z, color::modulate(mixed, paint.color), Vec2::ZERO)
        };
        paint.gfx.quads(Handle::NONE, &[Rect::of_size(paint.size).corners().map(vertex)])
    }
}
