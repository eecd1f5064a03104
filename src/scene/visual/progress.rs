//! A picture of which a share is shown: as a bar, or as the sweep of a clock's hand.

use std::rc::Rc;

use glam::Vec2;

use super::{Paint, Visual};
use crate::base::{Rect, Result};
use crate::scene::archive::Archive;
use crate::scene::curve;
use crate::scene::sheet::Frame;

/// How a progress node uncovers its picture, from its midpoint.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum ProgressKind {
    /// Around it, from twelve o'clock.
    #[default]
    Clockwise = 0,
    Anticlockwise = 1,
    /// To the left and the right of it.
    Horizontal = 2,
    /// Above and below it.
    Vertical = 3,
    /// In all four directions.
    Box = 4,
}

crate::markup::named_value!(ProgressKind);

#[derive(Default)]
pub struct Progress {
    pub frame: Option<Rc<Frame>>,
    pub shape: ProgressKind,
    /// In fractions of the size, from the top left. None is the middle, or for a bar the left or the bottom.
    pub midpoint: Option<Vec2>,
    pub value: f32,
}

impl Visual for Progress {
    fn kind(&self) -> &str {
        "progress"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        archive.frame(&mut self.frame)?;
        archive.fields.value("kind", &mut self.shape)?;
        archive.fields.value("midpoint", &mut self.midpoint)?;
        archive.fields.value("value", &mut self.value)
    }

    fn draw(&mut self, paint: &mut Paint) -> Result {
        let Some(frame) = &self.frame else { return Ok(()) };
        paint.upright();
        let (value, scale) = (self.value.clamp(0.0, 1.0), paint.size / frame.size);
        let (usual, shown) = match self.shape {
            ProgressKind::Horizontal => (Vec2::ZERO, Some(Vec2::new(value, 1.0))),
            ProgressKind::Vertical => (Vec2::ONE, Some(Vec2::new(1.0, value))),
            other => (Vec2::splat(0.5), (other == ProgressKind::Box || value == 1.0).then_some(Vec2::splat(value))),
        };
        let midpoint = self.midpoint.unwrap_or(usual);
        if let Some(shown) = shown {
            let part = Rect::new(midpoint * (1.0 - shown) * frame.size, shown * frame.size);
            return frame.draw_part(
                paint.gfx,
                part,
                Rect::new(part.origin() * scale, part.size() * scale),
                paint.color,
            );
        }
        let turns = if self.shape == ProgressKind::Clockwise { value } else { -value };
        let within = Rect::new(frame.shown.origin() / frame.size, frame.shown.size() / frame.size);
        for [a, b, c] in curve::sweep(midpoint, turns, within) {
            let points = [a, b, c, c].map(|point| point * frame.size);
            frame.draw_quad(paint.gfx, points, points.map(|point| point * scale), [paint.color; 4])?;
        }
        Ok(())
    }

    fn natural_size(&self) -> Vec2 {
        self.frame.as_ref().map_or(Vec2::ZERO, |frame| frame.size)
    }
}
