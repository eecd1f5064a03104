//! Sprites: nodes that show a texture, which they hold. A `region` is in texels; NULL is the whole image.

use super::args::{Flag, constant, optional_rect, put};
use super::entry::enter;
use super::object::{NodeHandle, TextureHandle};
use crate::base::Rect;
use crate::draw::Blend;
use crate::engine::Shell;

/// Makes a sprite of a whole texture, as large as it and anchored at its centre.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_create(hge: Option<&Shell>, texture: TextureHandle) -> NodeHandle {
    enter(hge, |engine| engine.graph.create_sprite(&mut engine.gfx, texture, None))
}

/// As `hge_sprite_create`, for part of a texture.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_create_region(
    hge: Option<&Shell>,
    texture: TextureHandle,
    region: Option<&Rect>,
) -> NodeHandle {
    enter(hge, |engine| engine.graph.create_sprite(&mut engine.gfx, texture, optional_rect(region)?))
}

/// Shows another texture or region, and makes the sprite that large.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_set_texture(
    hge: Option<&Shell>,
    sprite: NodeHandle,
    texture: TextureHandle,
    region: Option<&Rect>,
) -> bool {
    enter(hge, |engine| engine.graph.set_sprite_image(&mut engine.gfx, sprite, texture, optional_rect(region)?))
}

/// The texture.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_get_texture(hge: Option<&Shell>, sprite: NodeHandle) -> TextureHandle {
    enter(hge, |engine| Ok(engine.graph.sprite(sprite)?.texture))
}

/// The part of the texture that is shown.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_get_region(hge: Option<&Shell>, sprite: NodeHandle, region: Option<&mut Rect>) -> bool {
    enter(hge, |engine| Ok(put(region, engine.graph.sprite(sprite)?.region)))
}

/// Mirrors the picture inside the sprite's rectangle. Children are not affected.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_set_flip(hge: Option<&Shell>, sprite: NodeHandle, x: Flag, y: Flag) -> bool {
    enter(hge, |engine| Ok(engine.graph.sprite(sprite)?.flip = [x.is_set(), y.is_set()]))
}

/// Sets one of `HGE_BLEND_*`. A sprite is drawn with its own, whatever `hge_gfx_set_blend` has set.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_set_blend(hge: Option<&Shell>, sprite: NodeHandle, blend: u32) -> bool {
    enter(hge, |engine| Ok(engine.graph.sprite(sprite)?.blend = constant(Blend::from_repr, blend, "HGE_BLEND")?))
}
