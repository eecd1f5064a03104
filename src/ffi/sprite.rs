//! Sprites: nodes that show a texture or a sprite frame, which they hold. A `region` is in texels; NULL is the whole.

use super::args::{Flag, Text, optional_rect, put};
use super::entry::enter;
use super::object::{NodeHandle, PictureHandle, TextureHandle};
use crate::base::{Kind, Rect};
use crate::engine::Shell;

/// Makes a sprite of a whole texture or a sprite frame, as large as it and anchored at its centre.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_create(hge: Option<&Shell>, picture: PictureHandle) -> NodeHandle {
    enter(hge, |engine| {
        let frame = engine.graph.library.picture(&mut engine.gfx, picture)?;
        engine.graph.create_sprite(frame)
    })
}

/// As `hge_sprite_create`, for part of a texture.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_create_region(
    hge: Option<&Shell>,
    texture: TextureHandle,
    region: Option<&Rect>,
) -> NodeHandle {
    enter(hge, |engine| {
        let frame = engine.graph.library.plain_frame(&mut engine.gfx, texture, optional_rect(region)?)?;
        engine.graph.create_sprite(frame)
    })
}

/// As `hge_sprite_create`, for the sprite frame that the cache has under `name`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_create_named(hge: Option<&Shell>, name: Text) -> NodeHandle {
    enter(hge, |engine| {
        let library = &engine.graph.library;
        let frame = library.frames[library.require(Kind::SpriteFrame, name.required("name")?)?].clone();
        engine.graph.create_sprite(frame)
    })
}

/// Shows another texture or region, and makes the sprite that large.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_set_texture(
    hge: Option<&Shell>,
    sprite: NodeHandle,
    texture: TextureHandle,
    region: Option<&Rect>,
) -> bool {
    enter(hge, |engine| {
        let frame = engine.graph.library.plain_frame(&mut engine.gfx, texture, optional_rect(region)?)?;
        engine.graph.set_frame(sprite, frame)
    })
}

/// Shows another sprite frame or whole texture, and makes the sprite that large.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_set_picture(hge: Option<&Shell>, sprite: NodeHandle, picture: PictureHandle) -> bool {
    enter(hge, |engine| {
        let frame = engine.graph.library.picture(&mut engine.gfx, picture)?;
        engine.graph.set_frame(sprite, frame)
    })
}

/// The texture.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_get_texture(hge: Option<&Shell>, sprite: NodeHandle) -> TextureHandle {
    enter(hge, |engine| Ok(engine.graph.sprite(sprite)?.frame.texture()))
}

/// The part of the texture that is shown, as it lies there.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_get_region(hge: Option<&Shell>, sprite: NodeHandle, region: Option<&mut Rect>) -> bool {
    enter(hge, |engine| Ok(put(region, engine.graph.sprite(sprite)?.frame.region())))
}

/// Mirrors the picture inside the sprite's rectangle. Children are not affected.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_set_flip(hge: Option<&Shell>, sprite: NodeHandle, x: Flag, y: Flag) -> bool {
    enter(hge, |engine| engine.graph.set_flip(sprite, [x.is_set(), y.is_set()]))
}
