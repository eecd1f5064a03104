//! Rounded boxes and icons, rasterised with smooth edges at the size that they have in pixels.
//!
//! Each is a small texture, so widgets share the atlas, and their batches, with text and sprites.

use std::rc::Rc;

use foldhash::HashMap;
use glam::{UVec2, Vec2, Vec4};

use crate::base::{Held, Result, color};
use crate::draw::{Gfx, Texture, TextureSettings};
use crate::image::Image;

/// Unused stamps are kept until there are this many more than are in use.
const SPARE: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Icon {
    Check,
    Cross,
    Down,
    Right,
    Corner,
}

impl Icon {
    /// Its strokes, in sixteenths of its side.
    fn strokes(self) -> [[f32; 4]; 2] {
        match self {
            Self::Check => [[4.0, 8.4, 6.8, 11.2], [6.8, 11.2, 12.0, 5.2]],
            Self::Cross => [[4.0, 4.0, 12.0, 12.0], [12.0, 4.0, 4.0, 12.0]],
            Self::Down => [[4.0, 6.2, 8.0, 10.2], [8.0, 10.2, 12.0, 6.2]],
            Self::Right => [[6.2, 4.0, 10.2, 8.0], [10.2, 8.0, 6.2, 12.0]],
            Self::Corner => [[4.0, 12.0, 12.0, 4.0], [9.0, 12.0, 12.0, 9.0]],
        }
    }
}

/// Sizes are in pixels, and radii in halves of one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Design {
    /// It has a margin of its blur and one pixel.
    Box {
        size: UVec2,
        radius: u32,
        border: u32,
        blur: u32,
        fill: u32,
        line: u32,
    },
    Icon {
        icon: Icon,
        side: u32,
        color: u32,
    },
}

fn premultiplied(color: u32) -> Vec4 {
    color::to_lanes(color::premultiply(color))
}

fn coverage(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

impl Design {
    fn size(self) -> UVec2 {
        match self {
            Self::Box { size, blur, .. } => size + 2 * (blur + 1),
            Self::Icon { side, .. } => UVec2::splat(side),
        }
    }

    fn shade(self, point: Vec2) -> Vec4 {
        match self {
            Self::Box { size, radius, border, blur, fill, line } => {
                let radius = radius as f32 / 2.0;
                let beyond = (point - self.size().as_vec2() / 2.0).abs() - size.as_vec2() / 2.0 + radius;
                let distance = beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0) - radius;
                if blur > 0 {
                    let share = coverage(distance / (2 * blur) as f32);
                    return premultiplied(fill) * share * share * (3.0 - 2.0 * share);
                }
                let (fill, line) = (premultiplied(fill), premultiplied(line));
                let (outer, inner) = (coverage(distance), coverage(distance + border as f32));
                fill * inner + (line + fill * (1.0 - line.w / 255.0)) * (outer - inner)
            }
            Self::Icon { icon, side, color } => {
                let unit = side as f32 / 16.0;
                let distance = |[x0, y0, x1, y1]: [f32; 4]| {
                    let (from, along) = (point / unit - Vec2::new(x0, y0), Vec2::new(x1 - x0, y1 - y0));
                    from.distance(along * (from.dot(along) / along.length_squared()).clamp(0.0, 1.0))
                };
                let [first, second] = icon.strokes().map(distance);
                premultiplied(color) * coverage((first.min(second) - 0.85) * unit)
            }
        }
    }
}

#[derive(Default)]
pub struct Stamps {
    known: HashMap<Design, Rc<Held>>,
    /// How many were in use when the unused were last dropped.
    used: usize,
}

impl Stamps {
    pub fn count(&self) -> usize {
        self.known.len()
    }

    pub fn get(&mut self, gfx: &mut Gfx, design: Design) -> Result<Rc<Held>> {
        if let Some(known) = self.known.get(&design) {
            return Ok(known.clone());
        }
        if self.known.len() >= 2 * self.used + SPARE {
            self.known.retain(|_, stamp| Rc::strong_count(stamp) > 1);
            self.used = self.known.len();
        }
        let mut image = Image::blank(design.size())?;
        let width = image.size.x;
        for (pixel, at) in image.pixels.iter_mut().zip(0..) {
            *pixel = color::unpremultiply(color::from_lanes(
                design.shade(UVec2::new(at % width, at / width).as_vec2() + 0.5),
            ));
        }
        let stamp = Rc::new(gfx.own(Texture::new(image, &TextureSettings::default())?)?);
        self.known.insert(design, stamp.clone());
        Ok(stamp)
    }
}
