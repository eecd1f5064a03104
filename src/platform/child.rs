//! Keeping SDL's window inside a native window of the host's, on X11. The parent is only ever asked for its size.

use std::ffi::{c_int, c_uint, c_ulong, c_void};

use glam::UVec2;
use sdl2::sys::{SDL_ShowWindow, SDL_Window};

use crate::base::{Result, ensure, error};

type Display = *mut c_void;
type Handler = Option<unsafe extern "C" fn(Display, *mut c_void) -> c_int>;
type GetGeometry = unsafe extern "C" fn(
    Display,
    c_ulong,
    *mut c_ulong,
    *mut c_int,
    *mut c_int,
    *mut c_uint,
    *mut c_uint,
    *mut c_uint,
    *mut c_uint,
) -> c_int;

/// `SDL_SysWMinfo` as it is on X11.
#[repr(C)]
struct NativeInfo {
    version: [u8; 3],
    system: u32,
    display: Display,
    window: c_ulong,
    rest: [u8; 64],
}

const X11: u32 = 2;

unsafe extern "C" {
    fn SDL_GetWindowWMInfo(window: *mut SDL_Window, info: *mut c_void) -> c_int;
}

unsafe extern "C" fn ignore(_: Display, _: *mut c_void) -> c_int {
    0
}

pub struct Child {
    /// SDL has it loaded too.
    xlib: libloading::Library,
    display: Display,
    window: c_ulong,
    parent: c_ulong,
    size: UVec2,
}

impl Child {
    fn function<T: Copy>(&self, name: &str) -> Result<T> {
        // SAFETY: each caller names a function of Xlib with its type.
        unsafe { self.xlib.get::<T>(name) }.map(|found| *found).map_err(|cause| error!(Platform, "{cause}"))
    }

    /// `window` is hidden still.
    pub fn adopt(window: *mut SDL_Window, parent: u64) -> Result<Self> {
        let mut native =
            NativeInfo { version: [2, 24, 0], system: 0, display: std::ptr::null_mut(), window: 0, rest: [0; _] };
        // SAFETY: the struct is at least as large as SDL's, and Xlib has no constructors.
        let xlib = unsafe {
            SDL_GetWindowWMInfo(window, (&raw mut native).cast());
            ensure!(native.system == X11, Unsupported, "a parent window works only on X11");
            libloading::Library::new("libX11.so.6").map_err(|cause| error!(Platform, "{cause}"))?
        };
        let mut child =
            Self { xlib, display: native.display, window: native.window, parent: parent as c_ulong, size: UVec2::ZERO };
        child.follow().map_err(|_| error!(InvalidArgument, "{parent:#x} is not a window"))?;
        let reparent: unsafe extern "C" fn(Display, c_ulong, c_ulong, c_int, c_int) -> c_int =
            child.function("XReparentWindow")?;
        // SAFETY: both windows exist.
        unsafe {
            reparent(child.display, child.window, child.parent, 0, 0);
            SDL_ShowWindow(window);
        }
        // Showing it has moved it to where SDL last had it.
        child.size = UVec2::ZERO;
        child.follow().map(|()| child)
    }

    /// Makes the window as large as its parent, and fails if that is gone.
    pub fn follow(&mut self) -> Result {
        let set_handler: unsafe extern "C" fn(Handler) -> Handler = self.function("XSetErrorHandler")?;
        let (measure, resize): (
            GetGeometry,
            unsafe extern "C" fn(Display, c_ulong, c_int, c_int, c_uint, c_uint) -> c_int,
        ) = (self.function("XGetGeometry")?, self.function("XMoveResizeWindow")?);
        let mut size = UVec2::ZERO;
        // SAFETY: each pointer takes one number. Xlib's own handler would end the process over a window that is gone.
        unsafe {
            let handler = set_handler(Some(ignore));
            let is_there =
                measure(self.display, self.parent, &mut 0, &mut 0, &mut 0, &mut size.x, &mut size.y, &mut 0, &mut 0)
                    != 0;
            set_handler(handler);
            ensure!(is_there, Platform, "the parent window is gone");
            if std::mem::replace(&mut self.size, size) != size {
                resize(self.display, self.window, 0, 0, size.x, size.y);
            }
        }
        Ok(())
    }
}
