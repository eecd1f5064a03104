//! Animations, for `hge_action_animate` or for drawing by hand. A `mode` is a sum of `HGE_PLAY_*`.

use std::rc::Rc;

use super::args::{array, optional_rect, put, required};
use super::entry::enter;
use super::object::{AnimationHandle, FrameHandle, PictureHandle, TextureHandle};
use crate::base::{Handle, Rect, Result, ensure};
use crate::engine::{Engine, Shell};

fn create(engine: &mut Engine, frames: &[(Handle, f32)], mode: u32) -> Result<Handle> {
    let animation = engine.graph.library.animation(&mut engine.gfx, frames, mode, 1)?;
    engine.graph.library.animations.insert(Rc::new(animation))
}

fn frame_time(fps: f32) -> Result<f32> {
    ensure!(fps > 0.0 && fps.is_finite(), InvalidArgument, "fps is {fps}; it must be above 0");
    Ok(fps.recip())
}

/// Makes an animation of `count` pictures. `lengths` is NULL, or for each how many frame times it is shown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_animation_create(
    hge: Option<&Shell>,
    pictures: *const PictureHandle,
    lengths: *const f32,
    count: usize,
    fps: f32,
    mode: u32,
) -> AnimationHandle {
    enter(hge, |engine| {
        let (unit, given) = (frame_time(fps)?, if lengths.is_null() { 0 } else { count });
        // SAFETY: the caller's promise.
        let (pictures, lengths) = unsafe { (array(pictures, count, "pictures")?, array(lengths, given, "lengths")?) };
        let seconds = lengths.iter().chain(std::iter::repeat(&1.0)).map(|length| length * unit);
        create(engine, &pictures.iter().copied().zip(seconds).collect::<Vec<_>>(), mode)
    })
}

/// Makes an animation of `count` cells of a texture. They run to the right from `first`, and go on at the left edge.
#[unsafe(no_mangle)]
pub extern "C" fn hge_animation_create_grid(
    hge: Option<&Shell>,
    texture: TextureHandle,
    first: Option<&Rect>,
    count: u32,
    fps: f32,
    mode: u32,
) -> AnimationHandle {
    enter(hge, |engine| {
        let (first, unit) = (required(optional_rect(first)?, "first")?, frame_time(fps)?);
        let frames = engine.graph.library.grid_frames(&mut engine.gfx, texture, first, count as usize)?;
        create(engine, &frames.iter().map(|frame| (frame.handle(), unit)).collect::<Vec<_>>(), mode)
    })
}

/// How many seconds it plays for: infinity if it loops.
#[unsafe(no_mangle)]
pub extern "C" fn hge_animation_get_duration(hge: Option<&Shell>, animation: AnimationHandle) -> f64 {
    enter(hge, |engine| Ok(engine.graph.library.animations.get(animation)?.duration()))
}

/// How many sprite frames it has.
#[unsafe(no_mangle)]
pub extern "C" fn hge_animation_get_frame_count(hge: Option<&Shell>, animation: AnimationHandle) -> u32 {
    enter(hge, |engine| Ok(engine.graph.library.animations.get(animation)?.frame_count() as u32))
}

/// The sprite frame of this number.
#[unsafe(no_mangle)]
pub extern "C" fn hge_animation_get_frame(hge: Option<&Shell>, animation: AnimationHandle, number: u32) -> FrameHandle {
    enter(hge, |engine| {
        let animation = engine.graph.library.animations.get(animation)?;
        let count = animation.frame_count();
        ensure!((number as usize) < count, InvalidArgument, "number {number} is past the {count} frames");
        Ok(animation.frame(number as usize).1)
    })
}

/// The sprite frame that is shown `time` seconds from the start, and its number. After the end, the last stays.
#[unsafe(no_mangle)]
pub extern "C" fn hge_animation_get_frame_at(
    hge: Option<&Shell>,
    animation: AnimationHandle,
    time: f64,
    number: Option<&mut u32>,
) -> FrameHandle {
    enter(hge, |engine| {
        let animation = engine.graph.library.animations.get(animation)?;
        let shown = animation.number_at(time);
        put(number, shown as u32);
        Ok(animation.frame(shown).1)
    })
}
