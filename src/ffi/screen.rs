//! The screen as the game sees it. Drawing, the mouse and touches are all in design units.

use glam::Vec2;

use super::args::{constant, put, put_pair};
use super::entry::enter;
use crate::base::geometry::finite_vec2;
use crate::base::{Rect, ScalePolicy};
use crate::engine::Shell;

/// Sets the design resolution, and how it is fitted to the window: one of `HGE_SCALE_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_screen_set_design(hge: Option<&Shell>, width: f32, height: f32, policy: u32) -> bool {
    enter(hge, |engine| {
        engine.set_design(finite_vec2(width, height)?, constant(ScalePolicy::from_repr, policy, "HGE_SCALE")?)
    })
}

/// The screen's size in design units, which some policies make follow the window.
#[unsafe(no_mangle)]
pub extern "C" fn hge_screen_get_size(hge: Option<&Shell>, width: Option<&mut f32>, height: Option<&mut f32>) -> bool {
    enter(hge, |engine| Ok(put_pair([width, height], engine.display.view.size)))
}

/// The part of the screen that the window shows: all of it, except under `HGE_SCALE_NO_BORDER`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_screen_get_visible(hge: Option<&Shell>, visible: Option<&mut Rect>) -> bool {
    enter(hge, |engine| Ok(put(visible, engine.display.view.visible())))
}

/// The pixel of the window, from its top left, at a point of the screen.
#[unsafe(no_mangle)]
pub extern "C" fn hge_screen_to_pixels(
    hge: Option<&Shell>,
    x: f32,
    y: f32,
    pixel_x: Option<&mut f32>,
    pixel_y: Option<&mut f32>,
) -> bool {
    enter(hge, |engine| {
        Ok(put_pair([pixel_x, pixel_y], engine.display.view.to_pixels().transform_point2(Vec2::new(x, y))))
    })
}
