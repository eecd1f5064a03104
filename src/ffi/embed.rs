//! Drawing in a window of the host's. Make the engine with `no_window`; `hge_window_close` ends either way.

use std::ffi::{CString, c_char, c_void};

use glam::UVec2;

use super::args::required;
use super::entry::enter;
use crate::engine::Shell;

/// Gives the address of an OpenGL function in the host's context, as `glfwGetProcAddress` does.
pub type GlLoaderFn = Option<extern "C" fn(name: *const c_char) -> *mut c_void>;

/// Makes frames draw in the OpenGL 3.3 context that is current, on `framebuffer`, of this size in pixels. It must be
/// current for every later call. Frames then neither clear, present nor wait, and input is what the host injects.
/// Each call leaves OpenGL's state as it found it. `loader` must not call the engine.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_embed(
    hge: Option<&Shell>,
    loader: GlLoaderFn,
    framebuffer: u32,
    width: u32,
    height: u32,
) -> bool {
    enter(hge, |engine| {
        let loader = required(loader, "loader")?;
        let find =
            move |name: &str| CString::new(name).map_or(std::ptr::null(), |name| loader(name.as_ptr()).cast_const());
        engine.embed(std::rc::Rc::new(find), framebuffer, UVec2::new(width, height))
    })
}

/// Changes what an embedded engine draws on, from the next frame. `density` is the pixels in a unit of the window.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_set_framebuffer(
    hge: Option<&Shell>,
    framebuffer: u32,
    width: u32,
    height: u32,
    density: f32,
) -> bool {
    enter(hge, |engine| engine.retarget(framebuffer, UVec2::new(width, height), density))
}

/// Opens the window inside a native one, which it covers and follows, and never hides or destroys. It takes the
/// keyboard when it is clicked. `parent` is an X11 window; close this one before destroying that.
#[unsafe(no_mangle)]
pub extern "C" fn hge_window_open_inside(hge: Option<&Shell>, parent: u64) -> bool {
    enter(hge, |engine| engine.open_window_in(Some(parent)))
}
