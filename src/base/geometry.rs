//! Rectangles, and the checks and trigonometry that drawing and nodes share.

use std::f32::consts::TAU;

use glam::{Affine2, Mat2, UVec2, Vec2, Vec4};

use super::{Result, ensure};

/// A rectangle by its corner of least coordinates and its size.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    #[inline]
    pub fn new(origin: Vec2, size: Vec2) -> Self {
        Self { x: origin.x, y: origin.y, width: size.x, height: size.y }
    }

    #[inline]
    pub fn between(min: Vec2, max: Vec2) -> Self {
        Self::new(min, max - min)
    }

    #[inline]
    pub fn origin(&self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    #[inline]
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }

    #[inline]
    pub fn end(&self) -> Vec2 {
        self.origin() + self.size()
    }

    /// From the origin, along x first.
    #[inline]
    pub fn corners(&self) -> [Vec2; 4] {
        let (min, max) = (self.origin(), self.end());
        [min, Vec2::new(max.x, min.y), max, Vec2::new(min.x, max.y)]
    }

    #[inline]
    pub fn of_size(size: Vec2) -> Self {
        Self::new(Vec2::ZERO, size)
    }

    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Option<Self> {
        points.into_iter().map(|point| Self::new(point, Vec2::ZERO)).reduce(|so_far, next| so_far.union(&next))
    }

    pub fn union(&self, other: &Self) -> Self {
        Self::between(self.origin().min(other.origin()), self.end().max(other.end()))
    }

    pub fn grown(&self, by: f32) -> Self {
        Self::between(self.origin() - by, self.end() + by)
    }

    pub fn centre(&self) -> Vec2 {
        self.origin() + self.size() / 2.0
    }

    /// Less its left, top, right and bottom margins, down to nothing.
    pub fn inset(&self, [left, top, right, bottom]: [f32; 4]) -> Self {
        let size = self.size() - Vec2::new(left + right, top + bottom);
        Self::new(self.origin() + Vec2::new(left, top), size.max(Vec2::ZERO))
    }

    /// Of no size where they do not overlap.
    pub fn intersection(&self, other: &Self) -> Self {
        let min = self.origin().max(other.origin());
        Self::between(min, self.end().min(other.end()).max(min))
    }

    pub fn is_empty(&self) -> bool {
        self.size().min_element() <= 0.0
    }

    /// A rectangle of `size` in this one, with `shares` of the spare room before it.
    pub fn holding(&self, size: Vec2, shares: Vec2) -> Self {
        Self::new(self.origin() + (self.size() - size) * shares, size)
    }

    /// The far edges are outside.
    pub fn contains(&self, point: Vec2) -> bool {
        (point.cmpge(self.origin()) & point.cmplt(self.end())).all()
    }

    /// The upright box around this rectangle once it is transformed.
    pub fn bounds_under(&self, transform: &Affine2) -> Self {
        let [a, b, c, d] = self.corners().map(|corner| transform.transform_point2(corner));
        Self::between(a.min(b).min(c.min(d)), a.max(b).max(c.max(d)))
    }
}

/// A rectangle of whole pixels; `max` is outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PixelRect {
    pub min: UVec2,
    pub max: UVec2,
}

impl PixelRect {
    pub fn of_size(size: UVec2) -> Self {
        Self { min: UVec2::ZERO, max: size }
    }

    /// Checks a region that the host names against `limit`. A size of 0 reaches to `whole`.
    pub fn inside(origin: UVec2, size: UVec2, whole: UVec2, limit: UVec2) -> Result<Self> {
        let size = if size == UVec2::ZERO { whole.saturating_sub(origin) } else { size };
        let max = origin.saturating_add(size);
        let fits = size.min_element() > 0 && max.cmple(limit).all();
        ensure!(fits, InvalidArgument, "a region of size {size} at {origin} is not inside a size of {limit}");
        Ok(Self { min: origin, max })
    }

    /// The pixels whose centres lie in `rect`, without those at negative coordinates.
    pub fn covered_by(rect: Rect) -> Self {
        let snap = |point: Vec2| (point - 0.5).ceil().as_uvec2();
        Self { min: snap(rect.origin()), max: snap(rect.end()) }
    }

    pub fn size(&self) -> UVec2 {
        self.max - self.min
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    pub fn to_rect(self) -> Rect {
        Rect::between(self.min.as_vec2(), self.max.as_vec2())
    }
}

/// Turns y around within a `height`.
#[inline]
pub fn mirror(height: f32) -> Affine2 {
    Affine2::from_cols(Vec2::X, Vec2::NEG_Y, Vec2::new(0.0, height))
}

/// Refuses NaN and infinity, which would otherwise spread through every transform that they touch.
#[inline]
pub fn finite<const N: usize>(values: [f32; N]) -> Result<[f32; N]> {
    let all_finite = values.iter().fold(true, |so_far, value| so_far & value.is_finite());
    ensure!(all_finite, InvalidArgument, "a number is NaN or infinite");
    Ok(values)
}

#[inline]
pub fn finite_vec2(x: f32, y: f32) -> Result<Vec2> {
    finite([x, y]).map(Vec2::from)
}

/// A turn by `angle`, clockwise when y points down. Each element is within 2e-6 of exact for angles of a few turns.
#[inline(always)]
pub fn rotation(angle: f32) -> Mat2 {
    /// Beyond this, `angle / TAU` loses too much of its fraction.
    const LARGE: f32 = 256.0;
    /// Adding and subtracting this rounds to a whole number.
    const ROUNDER: f32 = 12_582_912.0;

    if angle.abs() > LARGE {
        return exact_rotation(angle);
    }
    // The nearest turn of the table, and two terms of the series for the little that is left.
    let rounded = angle * (STEPS as f32 / TAU) + ROUNDER;
    let left = angle - (rounded - ROUNDER) * (TAU / STEPS as f32);
    let [turn, slope] = TURNS[rounded.to_bits() as usize % STEPS];
    Mat2::from_cols_array(&(turn + slope * left - turn * (0.5 * left * left)).to_array())
}

const STEPS: usize = 256;

/// For each step of a full turn, its matrix and how fast that changes.
static TURNS: [[Vec4; 2]; STEPS] = {
    const STEP: f64 = std::f64::consts::TAU / STEPS as f64;
    const SQUARE: f64 = STEP * STEP;
    let by_step = (1.0 - SQUARE / 2.0 * (1.0 - SQUARE / 12.0), STEP * (1.0 - SQUARE / 6.0 * (1.0 - SQUARE / 20.0)));
    let (mut turns, mut at, mut cos, mut sin) = ([[Vec4::ZERO; 2]; STEPS], 0, 1.0, 0.0);
    while at < STEPS {
        let (c, s) = (cos as f32, sin as f32);
        turns[at] = [Vec4::new(c, s, -s, c), Vec4::new(-s, c, -c, -s)];
        (at, cos, sin) = (at + 1, cos * by_step.0 - sin * by_step.1, sin * by_step.0 + cos * by_step.1);
        if at % (STEPS / 4) == 0 {
            (cos, sin) = (f64::round(cos), f64::round(sin));
        }
    }
    turns
};

#[cold]
#[inline(never)]
fn exact_rotation(angle: f32) -> Mat2 {
    Mat2::from_angle(angle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rotation_matches_the_exact_sine_and_cosine() {
        for step in -20_000..20_000 {
            for (angle, tolerance) in [(step as f32 * 0.0005, 1.5e-6), (step as f32 * 0.37, 3e-5)] {
                let (sin, cos) = f64::from(angle).sin_cos();
                let exact = Mat2::from_cols_array(&[cos, sin, -sin, cos].map(|value| value as f32));
                assert!(rotation(angle).abs_diff_eq(exact, tolerance), "{angle}: {}", rotation(angle));
            }
        }
    }
}
