//! The one transform between design units and pixels, shared by drawing, clipping, the mouse and the IME.

use glam::{Affine2, UVec2, Vec2};

use super::{PixelRect, Rect};

/// How a design resolution is fitted to the window.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum ScalePolicy {
    /// The whole design is shown, undistorted, between black bars.
    ShowAll = 0,
    /// The design is stretched to the window.
    ExactFit = 1,
    /// The window is filled, undistorted, and the design's edges are cut off.
    NoBorder = 2,
    /// The height is kept and the width follows the window.
    FixedHeight = 3,
    /// The width is kept and the height follows the window.
    FixedWidth = 4,
    /// As `HGE_SCALE_SHOW_ALL`, by a whole factor when the window is large enough. For pixel art.
    Integer = 5,
    /// No design resolution: one unit is one window unit, and the screen's size follows the window.
    None = 6,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The size of the surface.
    pub pixels: UVec2,
    /// The size of the screen as the game sees it.
    pub size: Vec2,
    scale: Vec2,
    offset: Vec2,
}

impl View {
    /// One unit to a pixel.
    pub fn plain(pixels: UVec2) -> Self {
        Self { pixels, size: pixels.as_vec2(), scale: Vec2::ONE, offset: Vec2::ZERO }
    }

    /// `density` is pixels per window unit.
    pub fn fit(design: Vec2, policy: ScalePolicy, pixels: UVec2, density: f32) -> Self {
        let surface = pixels.as_vec2();
        let stretch = surface / design;
        let (scale, size) = match policy {
            ScalePolicy::ExactFit => (stretch, design),
            ScalePolicy::NoBorder => (Vec2::splat(stretch.max_element()), design),
            ScalePolicy::FixedHeight => (Vec2::splat(stretch.y), design.with_x(surface.x / stretch.y)),
            ScalePolicy::FixedWidth => (Vec2::splat(stretch.x), design.with_y(surface.y / stretch.x)),
            ScalePolicy::Integer if stretch.min_element() >= 1.0 => {
                (Vec2::splat(stretch.min_element().floor()), design)
            }
            ScalePolicy::ShowAll | ScalePolicy::Integer => (Vec2::splat(stretch.min_element()), design),
            ScalePolicy::None => (Vec2::splat(density), surface / density),
        };
        // A whole offset keeps texels on pixels. The small bias absorbs rounding in a side that fits exactly.
        let offset = ((surface - size * scale) / 2.0 + 0.01).floor();
        Self { pixels, size, scale, offset }
    }

    pub fn to_pixels(self) -> Affine2 {
        Affine2::from_translation(self.offset) * Affine2::from_scale(self.scale)
    }

    pub fn to_design(self, pixel: Vec2) -> Vec2 {
        (pixel - self.offset) / self.scale
    }

    /// The pixels that the game draws on: the surface without its bars.
    pub fn area(&self) -> PixelRect {
        PixelRect::covered_by(Rect::new(self.offset, self.size * self.scale))
            .intersection(&PixelRect::of_size(self.pixels))
    }

    /// The part of the design that is on screen.
    pub fn visible(&self) -> Rect {
        let (min, max) = (self.to_design(Vec2::ZERO), self.to_design(self.pixels.as_vec2()));
        Rect::between(min.max(Vec2::ZERO), max.min(self.size))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_policy_places_a_480_by_320_design_in_1200_by_720_pixels() {
        for (policy, scale, offset, size) in [
            (ScalePolicy::ShowAll, [2.25, 2.25], [60.0, 0.0], [480.0, 320.0]),
            (ScalePolicy::ExactFit, [2.5, 2.25], [0.0, 0.0], [480.0, 320.0]),
            (ScalePolicy::NoBorder, [2.5, 2.5], [0.0, -40.0], [480.0, 320.0]),
            (ScalePolicy::FixedHeight, [2.25, 2.25], [0.0, 0.0], [1200.0 / 2.25, 320.0]),
            (ScalePolicy::FixedWidth, [2.5, 2.5], [0.0, 0.0], [480.0, 288.0]),
            (ScalePolicy::Integer, [2.0, 2.0], [120.0, 40.0], [480.0, 320.0]),
            (ScalePolicy::None, [1.5, 1.5], [0.0, 0.0], [800.0, 480.0]),
        ] {
            let view = View::fit(Vec2::new(480.0, 320.0), policy, UVec2::new(1200, 720), 1.5);
            assert_eq!((view.scale, view.offset, view.size), (scale.into(), offset.into(), size.into()), "{policy:?}");
        }
    }
}
