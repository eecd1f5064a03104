//! Game controllers, numbered from 0 to 7 as they are plugged in. One that is not there has nothing held.
//! A `button` is one of `HGE_BUTTON_*`.

use std::ffi::c_char;

use super::args::{Text, constant, fraction, not_negative, put_text};
use super::entry::enter;
use crate::base::ensure;
use crate::engine::Shell;
use crate::input::codes::ControllerAxis;

/// Whether the controller is plugged in.
#[unsafe(no_mangle)]
pub extern "C" fn hge_controller_is_connected(hge: Option<&Shell>, controller: u32) -> bool {
    enter(hge, |engine| Ok(engine.input.controller(controller)?.name.is_some()))
}

/// Copies the controller's name into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_controller_get_name(
    hge: Option<&Shell>,
    controller: u32,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe {
        put_text(engine.input.controller(controller)?.name.as_deref().unwrap_or(""), buffer, capacity)
    })
}

/// Whether the button is held.
#[unsafe(no_mangle)]
pub extern "C" fn hge_controller_is_down(hge: Option<&Shell>, controller: u32, button: u32) -> bool {
    enter(hge, |engine| Ok(engine.input.controller_button(controller, button)?.down))
}

/// Whether the button went down in this frame.
#[unsafe(no_mangle)]
pub extern "C" fn hge_controller_was_pressed(hge: Option<&Shell>, controller: u32, button: u32) -> bool {
    enter(hge, |engine| Ok(engine.input.controller_button(controller, button)?.pressed))
}

/// Whether the button came up in this frame.
#[unsafe(no_mangle)]
pub extern "C" fn hge_controller_was_released(hge: Option<&Shell>, controller: u32, button: u32) -> bool {
    enter(hge, |engine| Ok(engine.input.controller_button(controller, button)?.released))
}

/// The value of one of `HGE_AXIS_*`, with the dead zone taken out.
#[unsafe(no_mangle)]
pub extern "C" fn hge_controller_get_axis(hge: Option<&Shell>, controller: u32, axis: u32) -> f32 {
    enter(hge, |engine| {
        engine.input.controller_axis(controller, constant(ControllerAxis::from_repr, axis, "HGE_AXIS")?)
    })
}

/// Sets how far every stick and trigger can move and still read 0. It starts at 0.15.
#[unsafe(no_mangle)]
pub extern "C" fn hge_controller_set_dead_zone(hge: Option<&Shell>, dead_zone: f32) -> bool {
    enter(hge, |engine| {
        ensure!(
            (0.0..1.0).contains(&dead_zone),
            InvalidArgument,
            "dead_zone is {dead_zone}; it runs from 0 to below 1"
        );
        Ok(engine.input.dead_zone = dead_zone)
    })
}

/// Runs the heavy and the light motor, each from 0 to 1. Returns false, with no error, if the controller has none.
#[unsafe(no_mangle)]
pub extern "C" fn hge_controller_rumble(
    hge: Option<&Shell>,
    controller: u32,
    heavy: f32,
    light: f32,
    seconds: f32,
) -> bool {
    enter(hge, |engine| {
        engine.input.controller(controller)?;
        let (strengths, seconds) =
            ([fraction(heavy, "heavy")?, fraction(light, "light")?], not_negative(seconds, "seconds")?);
        Ok(engine.display.visible().is_some_and(|window| window.rumble(controller, strengths, seconds)))
    })
}

/// Teaches the open window more controllers, from a file in SDL's gamecontrollerdb.txt format.
#[unsafe(no_mangle)]
pub extern "C" fn hge_controller_add_mappings(hge: Option<&Shell>, name: Text) -> bool {
    enter(hge, |engine| {
        let name = name.required("name")?;
        let database = engine.resources.snapshot().read(name)?;
        engine.display.opened()?.add_controller_mappings(&database).map_err(|error| error.in_file(name))
    })
}
