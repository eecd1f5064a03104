//! The window. Settings made while none is open take effect when one opens. Sizes are in window units,
//! which on a HiDPI screen are larger than pixels, and change only when a frame begins.

use glam::{IVec2, UVec2};

use super::args::{Flag, Text, constant, put_pair};
use super::entry::enter;
use super::object::TextureHandle;
use crate::base::ensure;
use crate::engine::Shell;
use crate::image::checked_area;
use crate::platform::{Cursor, CursorShape, Setting};

/// Opens the window, or for a headless engine its off-screen stand-in.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_open(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| engine.open_window())
}

/// Closes the window, if one is open. Textures, targets and shaders keep their contents for the next.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_close(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.close_window(true)))
}

/// Whether a window is open.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_is_open(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.display.is_open()))
}

/// Whether the window has the keyboard. A headless one always has, unless a replay says otherwise.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_has_focus(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.input.focused))
}

/// Sets the title.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_set_title(hge: Option<&Shell>, title: Text) -> bool {
    enter(hge, |engine| {
        let title = title.required_c("title")?;
        engine.display.change(Setting::Title, |settings| settings.title = title.into())
    })
}

/// Asks for a size. The design resolution stays as it is.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_set_size(hge: Option<&Shell>, width: u32, height: u32) -> bool {
    let size = UVec2::new(width, height);
    enter(hge, |engine| {
        checked_area(size).and_then(|_| engine.display.change(Setting::Size, |settings| settings.size = size))
    })
}

/// The size in window units. Either pointer may be NULL, here and in every getter.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_get_size(hge: Option<&Shell>, width: Option<&mut u32>, height: Option<&mut u32>) -> bool {
    enter(hge, |engine| Ok(put_pair([width, height], engine.display.metrics.size)))
}

/// The size in pixels.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_get_pixel_size(
    hge: Option<&Shell>,
    width: Option<&mut u32>,
    height: Option<&mut u32>,
) -> bool {
    enter(hge, |engine| Ok(put_pair([width, height], engine.display.view.pixels)))
}

/// Sets how small the player can make the window.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_set_minimum_size(hge: Option<&Shell>, width: u32, height: u32) -> bool {
    let size = UVec2::new(width, height);
    enter(hge, |engine| {
        checked_area(size)
            .and_then(|_| engine.display.change(Setting::MinimumSize, |settings| settings.minimum_size = size))
    })
}

/// Moves the window on the desktop, where the window system allows that.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_set_position(hge: Option<&Shell>, x: i32, y: i32) -> bool {
    enter(hge, |engine| engine.display.change(Setting::Position, |settings| settings.position = Some(IVec2::new(x, y))))
}

/// Where the open window is on the desktop.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_get_position(hge: Option<&Shell>, x: Option<&mut i32>, y: Option<&mut i32>) -> bool {
    enter(hge, |engine| Ok(put_pair([x, y], engine.display.opened()?.position())))
}

/// The size of the monitor that the open window is on.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_get_monitor_size(
    hge: Option<&Shell>,
    width: Option<&mut u32>,
    height: Option<&mut u32>,
) -> bool {
    enter(hge, |engine| Ok(put_pair([width, height], engine.display.opened()?.monitor().0)))
}

/// Sets whether the player can resize the window.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_set_resizable(hge: Option<&Shell>, resizable: Flag) -> bool {
    enter(hge, |engine| engine.display.change(Setting::Resizable, |settings| settings.resizable = resizable.is_set()))
}

/// Makes the window cover its monitor, at the desktop's resolution, or go back.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_set_fullscreen(hge: Option<&Shell>, fullscreen: Flag) -> bool {
    enter(hge, |engine| {
        engine.display.change(Setting::Fullscreen, |settings| settings.fullscreen = fullscreen.is_set())
    })
}

/// Whether the window has been set to cover its monitor.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_is_fullscreen(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.display.settings.fullscreen))
}

/// Makes a copy of a texture's image the window's icon.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_set_icon(hge: Option<&Shell>, texture: TextureHandle) -> bool {
    enter(hge, |engine| {
        let icon = engine.gfx.image_of(texture)?;
        engine.display.change(Setting::Icon, |settings| settings.icon = Some(icon))
    })
}

/// Shows or hides the mouse pointer over the window.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cursor_set_visible(hge: Option<&Shell>, visible: Flag) -> bool {
    enter(hge, |engine| {
        engine.display.change(Setting::CursorVisible, |settings| settings.cursor_visible = visible.is_set())
    })
}

/// Makes the pointer one of `HGE_CURSOR_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_cursor_set_shape(hge: Option<&Shell>, shape: u32) -> bool {
    enter(hge, |engine| {
        let shape = constant(CursorShape::from_repr, shape, "HGE_CURSOR")?;
        engine.display.change(Setting::Cursor, |settings| settings.cursor = Cursor::Shape(shape))
    })
}

/// Makes the pointer a copy of a texture's image, pointing with its texel (`hot_x`, `hot_y`).
#[unsafe(no_mangle)]
pub extern "C" fn hge_cursor_set_image(hge: Option<&Shell>, texture: TextureHandle, hot_x: u32, hot_y: u32) -> bool {
    enter(hge, |engine| {
        let (image, spot) = (engine.gfx.image_of(texture)?, UVec2::new(hot_x, hot_y));
        ensure!(spot.cmplt(image.size).all(), InvalidArgument, "the hot spot is outside the image");
        engine.display.change(Setting::Cursor, |settings| settings.cursor = Cursor::Image(image, spot.as_ivec2()))
    })
}

/// Replaces the config's `depth_buffer`, `gl_compatibility` and `keep_screen`, before the window is opened.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_set_context(
    hge: Option<&Shell>,
    depth_buffer: Flag,
    gl_compatibility: Flag,
    keep_screen: Flag,
) -> bool {
    enter(hge, |engine| {
        crate::base::ensure!(!engine.display.is_open(), InvalidState, "the window is already open");
        let context = &mut engine.display.context;
        Ok([context.depth, context.compatibility, context.keeps_screen] =
            [depth_buffer, gl_compatibility, keep_screen].map(Flag::is_set))
    })
}

/// Gives the screen a depth buffer from the next frame on, if it has none. Frames are then drawn off screen and copied.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_add_depth_buffer(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.add_depth_buffer()))
}
