//! The mouse and fingers, in design units. A `button` is one of `HGE_MOUSE_*`. The first finger moves the mouse too.

use super::args::{Flag, put, put_pair};
use super::entry::enter;
use crate::base::error;
use crate::base::geometry::finite_vec2;
use crate::engine::Shell;
use crate::platform::Setting;

/// Where the mouse is. Over a bar, or dragged out of the window, that is outside the screen.
#[unsafe(no_mangle)]
pub extern "C" fn hge_mouse_get_position(hge: Option<&Shell>, x: Option<&mut f32>, y: Option<&mut f32>) -> bool {
    enter(hge, |engine| Ok(put_pair([x, y], engine.input.mouse)))
}

/// Moves the mouse.
#[unsafe(no_mangle)]
pub extern "C" fn hge_mouse_set_position(hge: Option<&Shell>, x: f32, y: f32) -> bool {
    enter(hge, |engine| {
        let view = engine.display.view;
        engine.input.mouse = finite_vec2(x, y)?;
        engine.display.visible().into_iter().for_each(|window| window.move_mouse(engine.input.mouse, &view));
        Ok(())
    })
}

/// How far the mouse moved in this frame.
#[unsafe(no_mangle)]
pub extern "C" fn hge_mouse_get_motion(hge: Option<&Shell>, dx: Option<&mut f32>, dy: Option<&mut f32>) -> bool {
    enter(hge, |engine| Ok(put_pair([dx, dy], engine.input.motion)))
}

/// Hides the pointer and keeps it in the window, so that motion has no edge; or lets it go.
#[unsafe(no_mangle)]
pub extern "C" fn hge_mouse_set_relative(hge: Option<&Shell>, relative: Flag) -> bool {
    enter(hge, |engine| {
        engine.display.change(Setting::RelativeMouse, |settings| settings.relative_mouse = relative.is_set())
    })
}

/// How many notches the wheel turned in this frame, to the right and away from the player.
#[unsafe(no_mangle)]
pub extern "C" fn hge_mouse_get_wheel(hge: Option<&Shell>, dx: Option<&mut f32>, dy: Option<&mut f32>) -> bool {
    enter(hge, |engine| Ok(put_pair([dx, dy], engine.input.wheel)))
}

/// Whether the mouse is over the window.
#[unsafe(no_mangle)]
pub extern "C" fn hge_mouse_is_over(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.input.mouse_over))
}

/// Whether the button is held.
#[unsafe(no_mangle)]
pub extern "C" fn hge_mouse_is_down(hge: Option<&Shell>, button: u32) -> bool {
    enter(hge, |engine| Ok(engine.input.mouse_button(button)?.down))
}

/// Whether the button went down in this frame.
#[unsafe(no_mangle)]
pub extern "C" fn hge_mouse_was_pressed(hge: Option<&Shell>, button: u32) -> bool {
    enter(hge, |engine| Ok(engine.input.mouse_button(button)?.pressed))
}

/// Whether the button came up in this frame.
#[unsafe(no_mangle)]
pub extern "C" fn hge_mouse_was_released(hge: Option<&Shell>, button: u32) -> bool {
    enter(hge, |engine| Ok(engine.input.mouse_button(button)?.released))
}

/// How many fingers are down.
#[unsafe(no_mangle)]
pub extern "C" fn hge_touch_get_count(hge: Option<&Shell>) -> u32 {
    enter(hge, |engine| Ok(engine.input.touches.len() as u32))
}

/// The finger at `index`, the oldest first: the number that its events carry, and where it is.
#[unsafe(no_mangle)]
pub extern "C" fn hge_touch_get(
    hge: Option<&Shell>,
    index: u32,
    finger: Option<&mut u32>,
    x: Option<&mut f32>,
    y: Option<&mut f32>,
) -> bool {
    enter(hge, |engine| {
        let touches = &engine.input.touches;
        let touch = touches
            .get(index as usize)
            .ok_or_else(|| error!(InvalidArgument, "index {index} is past the {} fingers", touches.len()))?;
        put(finger, touch.0);
        Ok(put_pair([x, y], touch.1))
    })
}
