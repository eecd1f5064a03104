//! Sprite frames. A `region` is in texels, as it lies in the texture. A rotated one lies turned a quarter clockwise.
//! A `trim` gives where the region's part starts in the untrimmed picture, from its top left, and that picture's size.

use std::rc::Rc;

use glam::Vec2;

use super::args::{Flag, optional_rect, put, required};
use super::entry::enter;
use super::object::{FrameHandle, TextureHandle};
use crate::base::Rect;
use crate::engine::Shell;
use crate::scene::sheet::Frame;

/// Makes a sprite frame, which holds its texture. `trim` may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_frame_create(
    hge: Option<&Shell>,
    texture: TextureHandle,
    region: Option<&Rect>,
    rotated: Flag,
    trim: Option<&Rect>,
) -> FrameHandle {
    enter(hge, |engine| {
        let region = required(optional_rect(region)?, "region")?;
        let frame = Frame::new(engine.gfx.hold(texture)?, region, rotated.is_set(), optional_rect(trim)?)?;
        engine.graph.library.frames.insert(Rc::new(frame))
    })
}

/// Returns the texture, and gives the rest of what the frame was made from.
#[unsafe(no_mangle)]
pub extern "C" fn hge_sprite_frame_get(
    hge: Option<&Shell>,
    frame: FrameHandle,
    region: Option<&mut Rect>,
    rotated: Option<&mut Flag>,
    trim: Option<&mut Rect>,
) -> TextureHandle {
    enter(hge, |engine| {
        let frame = engine.graph.library.frames.get(frame)?;
        put(region, frame.region());
        put(rotated, frame.rotated.into());
        put(trim, Rect::new(frame.shown.origin(), frame.size));
        Ok(frame.texture())
    })
}

/// As `hge_gfx_sprite`, for a sprite frame.
#[unsafe(no_mangle)]
pub extern "C" fn hge_gfx_sprite_frame(
    hge: Option<&Shell>,
    frame: FrameHandle,
    x: f32,
    y: f32,
    angle: f32,
    scale: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        engine.graph.library.frames.get(frame)?.draw_at(
            &mut engine.gfx,
            Vec2::new(x, y),
            angle,
            Vec2::splat(scale),
            color,
        )
    })
}
