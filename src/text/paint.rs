//! Drawing a layout: its shadow, then its outline, then its glyphs, each rasterised at the size that it has in pixels.

use cosmic_text::{CacheKey, SubpixelBin};
use glam::Vec2;

use super::faces::Faces;
use super::glyphs::{Glyphs, Key};
use super::layout::{Layout, Shape, Style};
use crate::base::{Rect, Result, color, limits};
use crate::draw::{Corners, Gfx, Patch, Sharpness};

struct Quad {
    patch: Patch,
    corners: Corners,
    color: u32,
}

/// A layout's glyphs as pictures, at one scale.
#[derive(Default)]
pub struct Quads {
    quads: Vec<Quad>,
    /// The scale and the generation of the glyphs.
    made_for: Option<(f32, u64)>,
    sharpness: Sharpness,
}

/// Adds the glyphs, or with an `outline` their outlines, in a colour of their own unless `color` is given.
fn add_pass(
    gfx: &mut Gfx,
    mut faces: Option<&mut Faces>,
    glyphs: &mut Glyphs,
    layout: &mut Layout,
    scale: f32,
    (offset, outline, color): (Vec2, f32, Option<u32>),
) -> Result {
    for glyph in &layout.glyphs {
        let at = glyph.at + offset;
        let color = color.unwrap_or(glyph.color);
        match (glyph.shape, faces.as_deref_mut()) {
            (Shape::Picture { texture, source, size }, _) if outline == 0.0 && size.min_element() > 0.0 => {
                layout.quads.quads.push(Quad {
                    patch: Patch::new(texture, source),
                    corners: Corners::of(Rect::new(at, size)),
                    color,
                });
            }
            (Shape::Outline { key, embolden }, Some(faces)) => {
                let size = f32::from_bits(key.font_size_bits);
                let scale = scale.min(limits::FONT_SIZE / size.max(outline));
                let (x, x_bin) = SubpixelBin::new(at.x * scale);
                let glyph = CacheKey { font_size_bits: (size * scale).to_bits(), x_bin, ..key };
                let key = Key { glyph, embolden, outline: (outline * scale * 4.0).ceil() as u32 };
                if let Some(raster) = glyphs.get(gfx, faces, key)? {
                    let origin = Vec2::new(x as f32, (at.y * scale).round()) + raster.area.origin();
                    layout.quads.quads.push(Quad {
                        patch: Patch::new(raster.texture, Rect::of_size(raster.area.size())),
                        corners: Corners::of(Rect::new(origin / scale, raster.area.size() / scale)),
                        color: if raster.colored && offset == Vec2::ZERO { color | color::RGB } else { color },
                    });
                }
            }
            _ => {}
        }
    }
    Ok(())
}

pub fn draw(
    gfx: &mut Gfx,
    mut faces: Option<&mut Faces>,
    glyphs: &mut Glyphs,
    layout: &mut Layout,
    style: &Style,
    tint: u32,
    clip: Option<Rect>,
) -> Result {
    let Some((scale, transform)) = layout.quads.sharpness.choose(gfx)? else { return Ok(()) };
    let wanted = Some((scale, glyphs.generation));
    if layout.quads.made_for != wanted {
        layout.quads.quads.clear();
        layout.quads.quads.reserve(layout.glyphs.len());
        layout.quads.made_for = None;
        let (has_shadow, has_outline) = (style.shadow != Vec2::ZERO, style.outline > 0.0);
        let passes = [
            (has_shadow && has_outline, (style.shadow, style.outline, Some(style.shadow_color))),
            (has_shadow, (style.shadow, 0.0, Some(style.shadow_color))),
            (has_outline, (Vec2::ZERO, style.outline, Some(style.outline_color))),
            (true, (Vec2::ZERO, 0.0, None)),
        ];
        for (_, pass) in passes.into_iter().filter(|(needed, _)| *needed) {
            add_pass(gfx, faces.as_deref_mut(), glyphs, layout, scale, pass)?;
        }
        layout.quads.made_for = wanted;
    }

    let area = gfx.culling_area()?;
    for quad in &layout.quads.quads {
        let (corners, color) = (quad.corners.transformed(&transform), color::modulate(quad.color, tint));
        match clip {
            _ if area.is_some_and(|area| corners.is_outside(area.origin(), area.end())) => {}
            Some(clip) => gfx.patch_within(&quad.patch, quad.corners.upright(), clip, &transform, color)?,
            None => gfx.patch(&quad.patch, corners, color)?,
        }
    }
    Ok(())
}
