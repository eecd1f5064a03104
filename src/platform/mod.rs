//! The window system, and the one place that calls SDL. Events leave here as plain data.
//!
//! Without the `window` feature, opening a window fails and nothing else here is reachable.

#[cfg(feature = "window")]
mod child;
#[cfg(feature = "window")]
mod controllers;
#[cfg(feature = "window")]
mod events;
#[cfg(feature = "window")]
mod sdl;
#[cfg(feature = "window")]
mod speaker;
#[cfg(feature = "window")]
mod system;
pub mod thread;
#[cfg(feature = "window")]
mod window;

use std::ffi::{CStr, CString, c_void};

use std::sync::atomic::{AtomicBool, Ordering};

use glam::{IVec2, UVec2};
#[cfg(feature = "window")]
pub use {
    speaker::Speaker,
    system::{battery, message_box, open_url},
    window::open,
};

use crate::base::{Rect, Result, View};
use crate::draw::backend::Backend;
use crate::image::Image;
use crate::input::Event;

static IS_CLAIMED: AtomicBool = AtomicBool::new(false);

/// The right to use OpenGL, which one engine in the process has at a time.
pub struct Claim(());

impl Claim {
    pub fn take() -> Result<Self> {
        crate::base::ensure!(
            !IS_CLAIMED.swap(true, Ordering::Acquire),
            InvalidState,
            "another engine has a window; only one can at a time"
        );
        Ok(Self(()))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        IS_CLAIMED.store(false, Ordering::Release);
    }
}

/// A backend for the context that is current, which is the host's for a guest.
#[cfg(feature = "window")]
pub fn backend(find: impl Fn(&str) -> *const c_void, is_guest: bool) -> Result<Box<dyn Backend>> {
    Ok(Box::new(crate::gpu::Gpu::new(find, is_guest)?))
}

/// Fills a device's buffer, which starts silent, with interleaved stereo.
pub type Fill = Box<dyn FnMut(&mut [f32]) + Send>;

/// Has `work` run when the process exits normally, or the library is unloaded. Only the first call counts.
pub fn at_exit(work: fn()) {
    static WORK: std::sync::OnceLock<fn()> = std::sync::OnceLock::new();
    extern "C" fn run() {
        WORK.get().map(|work| std::panic::catch_unwind(work));
    }
    if WORK.set(work).is_ok() {
        // SAFETY: takes a function that lasts as long as the library.
        unsafe { libc::atexit(run) };
    }
}

/// The mouse pointers that the system provides.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum CursorShape {
    Arrow = 0,
    Text = 1,
    Wait = 2,
    Crosshair = 3,
    Hand = 4,
    ResizeHorizontal = 5,
    ResizeVertical = 6,
    Move = 7,
    Forbidden = 8,
}

/// The icon of a message box.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum BoxKind {
    Info = 0,
    Warning = 1,
    Error = 2,
}

/// Where the machine's power comes from.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Power {
    Unknown = 0,
    OnBattery = 1,
    NoBattery = 2,
    Charging = 3,
    Charged = 4,
}

pub struct Battery {
    pub power: Power,
    /// -1 where it is not known.
    pub percent: i32,
    pub seconds: i32,
}

/// What is settled when a window opens.
#[derive(Clone, Copy)]
pub struct Context {
    pub headless: bool,
    pub compatibility: bool,
    pub depth: bool,
    pub keeps_screen: bool,
}

pub enum Cursor {
    Shape(CursorShape),
    /// With its hot spot.
    Image(Image, IVec2),
}

/// What the host can set at any time, with or without a window.
pub struct Settings {
    pub title: CString,
    pub size: UVec2,
    pub minimum_size: UVec2,
    pub position: Option<IVec2>,
    pub resizable: bool,
    pub fullscreen: bool,
    pub vsync: bool,
    pub icon: Option<Image>,
    pub cursor: Cursor,
    pub cursor_visible: bool,
    pub relative_mouse: bool,
    /// While text is wanted, where the caret is, in design units.
    pub caret: Option<Rect>,
}

/// Names one of the settings.
#[derive(Clone, Copy, PartialEq, strum::VariantArray)]
pub enum Setting {
    Title,
    Size,
    MinimumSize,
    Position,
    Resizable,
    Fullscreen,
    Vsync,
    Icon,
    Cursor,
    CursorVisible,
    RelativeMouse,
    Caret,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    /// In window units.
    pub size: UVec2,
    /// Pixels in a window unit. It can be fractional, and changes between monitors.
    pub density: f32,
}

impl Metrics {
    pub fn pixels(&self) -> UVec2 {
        (self.size.as_vec2() * self.density).round().as_uvec2().max(UVec2::ONE)
    }
}

/// An open window, or the hidden one that holds a headless engine's GL context. Positions are in design units.
pub trait Window {
    fn metrics(&self) -> Metrics;
    fn position(&self) -> IVec2;
    /// The size and refresh rate of the monitor that it is on.
    fn monitor(&self) -> (UVec2, u32);
    fn apply(&mut self, settings: &Settings, which: Setting, view: &View) -> Result;
    /// Takes what the system has to report, and follows the window's size.
    fn pump(&mut self);
    fn take_events(&mut self, view: &View, events: &mut Vec<Event>);
    fn present(&mut self);
    fn move_mouse(&mut self, to: glam::Vec2, view: &View);
    /// What a key types on the current layout, or 0.
    fn symbol(&self, key: u32) -> u32;
    fn clipboard(&self) -> String;
    fn set_clipboard(&mut self, text: &CStr) -> Result;
    /// Says whether the controller can rumble.
    fn rumble(&mut self, device: u32, strengths: [f32; 2], seconds: f32) -> bool;
    fn add_controller_mappings(&mut self, database: &[u8]) -> Result;
    fn gl_function(&self, name: &CStr) -> *const c_void;
}

#[cfg(not(feature = "window"))]
mod absent {
    use super::*;
    use crate::base::fail;

    fn refuse<T>() -> Result<T> {
        fail!(Unsupported, "this build of Hedgerow has no window support")
    }

    pub fn backend(_: impl Fn(&str) -> *const c_void, _: bool) -> Result<Box<dyn Backend>> {
        refuse()
    }

    pub fn open(_: Context, _: &Settings, _: Option<u64>) -> Result<Box<dyn Window>> {
        refuse()
    }

    pub fn message_box(_: BoxKind, _: &CStr, _: &CStr, _: &[CString]) -> Result<usize> {
        refuse()
    }

    pub struct Speaker {
        pub rate: u32,
    }

    /// None can be made, so none is started or lost.
    impl Speaker {
        pub fn open(_: u32, _: bool, _: Fill) -> Result<Self> {
            refuse()
        }

        pub fn start(&self) {}

        pub fn is_lost(&self) -> bool {
            true
        }
    }

    pub fn open_url(_: &CStr) -> Result {
        refuse()
    }

    pub fn battery() -> Battery {
        Battery { power: Power::Unknown, percent: -1, seconds: -1 }
    }
}
#[cfg(not(feature = "window"))]
pub use absent::*;
