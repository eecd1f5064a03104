//! An SDL window with its GL context. There is one in a process at a time.
//!
//! The `unsafe` blocks pass SDL the window and context that `SdlWindow` owns, which live until it is dropped.

use std::ffi::{CStr, c_void};
use std::mem::MaybeUninit;
use std::ptr::null_mut;

use glam::{IVec2, UVec2, Vec2};
use sdl2::sys::SDL_WindowFlags::*;
use sdl2::sys::*;

use super::child::Child;
use super::controllers::Controllers;
use super::events::{self, Translator};
use super::sdl::{self, Subsystem, check, non_null, sdl_bool};
use super::{Claim, Context, Cursor, CursorShape, Metrics, Setting, Settings, Window};
use crate::base::{Result, View, color, error};

use crate::image::Image;
use crate::input::Event;

/// SDL falls back to these without a word when there is no display.
const INVISIBLE_DRIVERS: [&str; 3] = ["offscreen", "dummy", "evdev"];
const USUAL_REFRESH_RATE: u32 = 60;

struct SdlWindow {
    window: *mut SDL_Window,
    context: SDL_GLContext,
    cursor: *mut SDL_Cursor,
    controllers: Controllers,
    child: Option<Child>,
    _video: Subsystem,
    _claim: Claim,
}

fn start_video(headless: bool) -> Result<Subsystem> {
    const DRIVER: &CStr = c"SDL_VIDEODRIVER";
    sdl::hint(c"SDL_IME_SUPPORT_EXTENDED_TEXT", c"1");
    sdl::hint(c"SDL_IME_SHOW_UI", c"1");
    sdl::hint(c"SDL_WINDOWS_DPI_SCALING", c"1");
    sdl::hint(c"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", c"0");
    // The driver without a display needs EGL, which Windows and macOS lack. They always have a display for a hidden window.
    if headless && !cfg!(any(windows, target_os = "macos")) {
        // SAFETY: the hint's name and value are C strings.
        return unsafe {
            SDL_SetHintWithPriority(DRIVER.as_ptr(), c"offscreen".as_ptr(), SDL_HintPriority::SDL_HINT_OVERRIDE);
            let video = Subsystem::start(SDL_INIT_VIDEO);
            SDL_ResetHint(DRIVER.as_ptr());
            video
        };
    }
    let no_display =
        |cause| error!(Platform, "there is no display ({cause}); set HEDGEROW_HEADLESS=1 to run without one");
    let video = Subsystem::start(SDL_INIT_VIDEO).map_err(|cause| no_display(cause.to_string()))?;
    // SAFETY: SDL returns a static C string.
    let driver = unsafe { sdl::text(SDL_GetCurrentVideoDriver()) };
    if INVISIBLE_DRIVERS.contains(&&*driver) {
        Err(no_display(format!("SDL has only its {driver} driver")))
    } else {
        Ok(video)
    }
}

pub fn open(context: Context, settings: &Settings, parent: Option<u64>) -> Result<Box<dyn Window>> {
    let (claim, parent) = (Claim::take()?, parent.filter(|_| !context.headless));
    let video = start_video(context.headless)?;
    let controllers = Controllers::new(!context.headless);
    let mut opened = SdlWindow {
        window: null_mut(),
        context: null_mut(),
        cursor: null_mut(),
        controllers,
        child: None,
        _video: video,
        _claim: claim,
    };

    let profile = match context.compatibility {
        true => SDL_GLprofile::SDL_GL_CONTEXT_PROFILE_COMPATIBILITY,
        false => SDL_GLprofile::SDL_GL_CONTEXT_PROFILE_CORE,
    };
    let attributes = [
        (SDL_GLattr::SDL_GL_CONTEXT_MAJOR_VERSION, 3),
        (SDL_GLattr::SDL_GL_CONTEXT_MINOR_VERSION, 3),
        (SDL_GLattr::SDL_GL_CONTEXT_PROFILE_MASK, profile as i32),
        (SDL_GLattr::SDL_GL_RED_SIZE, 8),
        (SDL_GLattr::SDL_GL_GREEN_SIZE, 8),
        (SDL_GLattr::SDL_GL_BLUE_SIZE, 8),
        // SDL asks for a depth buffer by default, and having one takes llvmpipe off its fast path.
        (SDL_GLattr::SDL_GL_DEPTH_SIZE, if context.depth { 24 } else { 0 }),
    ];
    let flags = [
        (SDL_WINDOW_OPENGL, true),
        (SDL_WINDOW_ALLOW_HIGHDPI, true),
        (SDL_WINDOW_HIDDEN, context.headless || parent.is_some()),
        (SDL_WINDOW_RESIZABLE, settings.resizable),
        (SDL_WINDOW_FULLSCREEN_DESKTOP, settings.fullscreen && !context.headless),
    ];
    let flags = flags.into_iter().filter(|(_, on)| *on).fold(0, |flags, (flag, _)| flags | flag as u32);
    let place = settings.position.unwrap_or(IVec2::splat(SDL_WINDOWPOS_CENTERED_MASK as i32));
    let size = if context.headless { IVec2::ONE } else { settings.size.as_ivec2() };
    let no_gl = |cause: crate::base::Error| cause.about("cannot open a window with OpenGL 3.3");
    // SAFETY: the title is a C string, and the context is made for the window that has just opened.
    unsafe {
        SDL_GL_ResetAttributes();
        attributes.into_iter().try_for_each(|(name, value)| check(SDL_GL_SetAttribute(name, value)))?;
        opened.window = non_null(SDL_CreateWindow(settings.title.as_ptr(), place.x, place.y, size.x, size.y, flags))
            .map_err(no_gl)?;
        opened.context = non_null(SDL_GL_CreateContext(opened.window)).map_err(no_gl)?;
    }
    opened.child = parent.map(|parent| Child::adopt(opened.window, parent)).transpose()?;
    Ok(Box::new(opened))
}

impl Drop for SdlWindow {
    fn drop(&mut self) {
        // SAFETY: each is freed once, and SDL ignores null.
        unsafe {
            SDL_FreeCursor(self.cursor);
            SDL_GL_DeleteContext(self.context);
            SDL_DestroyWindow(self.window);
        }
    }
}

/// Lends an image to SDL, which wants straight alpha.
fn with_surface<T>(image: &Image, use_it: impl FnOnce(*mut SDL_Surface) -> T) -> Result<T> {
    let straight = |pixel: &u32| if image.premultiplied { color::unpremultiply(*pixel) } else { *pixel };
    let mut pixels: Vec<u32> = image.pixels.iter().map(straight).collect();
    let ([width, height], format) = (image.size.as_ivec2().to_array(), SDL_PixelFormatEnum::SDL_PIXELFORMAT_ARGB8888);
    // SAFETY: the pixels have that size and pitch, and outlive the surface.
    unsafe {
        let surface = non_null(SDL_CreateRGBSurfaceWithFormatFrom(
            pixels.as_mut_ptr().cast(),
            width,
            height,
            32,
            width * 4,
            format as u32,
        ))?;
        let result = use_it(surface);
        SDL_FreeSurface(surface);
        Ok(result)
    }
}

impl SdlWindow {
    fn pair(&self, get: unsafe extern "C" fn(*mut SDL_Window, *mut i32, *mut i32)) -> IVec2 {
        let mut pair = IVec2::ZERO;
        // SAFETY: each getter that is passed writes two integers.
        unsafe { get(self.window, &mut pair.x, &mut pair.y) };
        pair
    }

    fn to_window_units(&self, point: Vec2, view: &View) -> IVec2 {
        (view.to_pixels().transform_point2(point) / self.metrics().density).round().as_ivec2()
    }

    fn set_cursor(&mut self, cursor: &Cursor) -> Result {
        use SDL_SystemCursor::*;
        // SAFETY: SDL copies the surface, and the old cursor is freed only once it is no longer shown.
        unsafe {
            let new = non_null(match cursor {
                Cursor::Image(image, spot) => {
                    with_surface(image, |surface| SDL_CreateColorCursor(surface, spot.x, spot.y))?
                }
                Cursor::Shape(shape) => SDL_CreateSystemCursor(match shape {
                    CursorShape::Arrow => SDL_SYSTEM_CURSOR_ARROW,
                    CursorShape::Text => SDL_SYSTEM_CURSOR_IBEAM,
                    CursorShape::Wait => SDL_SYSTEM_CURSOR_WAIT,
                    CursorShape::Crosshair => SDL_SYSTEM_CURSOR_CROSSHAIR,
                    CursorShape::Hand => SDL_SYSTEM_CURSOR_HAND,
                    CursorShape::ResizeHorizontal => SDL_SYSTEM_CURSOR_SIZEWE,
                    CursorShape::ResizeVertical => SDL_SYSTEM_CURSOR_SIZENS,
                    CursorShape::Move => SDL_SYSTEM_CURSOR_SIZEALL,
                    CursorShape::Forbidden => SDL_SYSTEM_CURSOR_NO,
                }),
            })?;
            SDL_SetCursor(new);
            SDL_FreeCursor(std::mem::replace(&mut self.cursor, new));
        }
        Ok(())
    }
}

impl Window for SdlWindow {
    fn metrics(&self) -> Metrics {
        let size = self.pair(SDL_GetWindowSize).max(IVec2::ONE);
        Metrics { size: size.as_uvec2(), density: self.pair(SDL_GL_GetDrawableSize).x.max(1) as f32 / size.x as f32 }
    }

    fn position(&self) -> IVec2 {
        self.pair(SDL_GetWindowPosition)
    }

    fn monitor(&self) -> (UVec2, u32) {
        let mut mode = SDL_DisplayMode { format: 0, w: 0, h: 0, refresh_rate: 0, driverdata: null_mut() };
        // SAFETY: writes one mode, or fails and leaves it.
        unsafe { SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(self.window), &mut mode) };
        let rate = if mode.refresh_rate > 0 { mode.refresh_rate as u32 } else { USUAL_REFRESH_RATE };
        (IVec2::new(mode.w, mode.h).as_uvec2(), rate)
    }

    fn apply(&mut self, settings: &Settings, which: Setting, view: &View) -> Result {
        let (window, size, least) = (self.window, settings.size.as_ivec2(), settings.minimum_size.as_ivec2());
        // SAFETY: besides the window, these take numbers, a C string, and a surface and a rectangle that SDL copies.
        unsafe {
            match which {
                Setting::Title => SDL_SetWindowTitle(window, settings.title.as_ptr()),
                Setting::Size => SDL_SetWindowSize(window, size.x, size.y),
                Setting::MinimumSize => SDL_SetWindowMinimumSize(window, least.x, least.y),
                Setting::Position => settings.position.iter().for_each(|at| SDL_SetWindowPosition(window, at.x, at.y)),
                Setting::Resizable => SDL_SetWindowResizable(window, sdl_bool(settings.resizable)),
                Setting::Fullscreen => {
                    check(SDL_SetWindowFullscreen(
                        window,
                        u32::from(settings.fullscreen) * SDL_WINDOW_FULLSCREEN_DESKTOP as u32,
                    ))?;
                }
                // Where the driver refuses, the engine's own pacing stands in.
                Setting::Vsync => drop(SDL_GL_SetSwapInterval(settings.vsync.into())),
                Setting::Icon => {
                    settings
                        .icon
                        .iter()
                        .try_for_each(|icon| with_surface(icon, |surface| SDL_SetWindowIcon(window, surface)))?;
                }
                Setting::Cursor
                    if self.cursor.is_null() && matches!(settings.cursor, Cursor::Shape(CursorShape::Arrow)) => {}
                Setting::Cursor => self.set_cursor(&settings.cursor)?,
                Setting::CursorVisible => check(SDL_ShowCursor(settings.cursor_visible.into()))?,
                Setting::RelativeMouse => check(SDL_SetRelativeMouseMode(sdl_bool(settings.relative_mouse)))?,
                Setting::Caret => match settings.caret {
                    None => SDL_StopTextInput(),
                    Some(caret) => {
                        let (min, max) =
                            (self.to_window_units(caret.origin(), view), self.to_window_units(caret.end(), view));
                        let size = max.saturating_sub(min);
                        SDL_SetTextInputRect(&SDL_Rect { x: min.x, y: min.y, w: size.x, h: size.y });
                        if SDL_IsTextInputActive() == SDL_bool::SDL_FALSE {
                            SDL_StartTextInput();
                        }
                    }
                },
            }
        }
        Ok(())
    }

    fn pump(&mut self) {
        let is_inside = self.child.as_mut().is_some_and(|child| child.follow().is_ok());
        // SAFETY: called on the thread that started video.
        unsafe {
            SDL_PumpEvents();
            // No window manager gives a child window the keyboard.
            if is_inside
                && SDL_GetKeyboardFocus() != self.window
                && SDL_HasEvent(SDL_EventType::SDL_MOUSEBUTTONDOWN as u32) == SDL_bool::SDL_TRUE
            {
                SDL_SetWindowInputFocus(self.window);
            }
        }
    }

    fn take_events(&mut self, view: &View, events: &mut Vec<Event>) {
        let metrics = self.metrics();
        let mut translator =
            Translator { view, metrics, controllers: &mut self.controllers, events, commit: Vec::new() };
        let mut raw = MaybeUninit::<SDL_Event>::zeroed();
        let (first, last) = (SDL_EventType::SDL_FIRSTEVENT as u32, SDL_EventType::SDL_USEREVENT as u32 - 1);
        // SAFETY: SDL fills the event whenever it returns 1. A host's own events are left in the queue for it.
        unsafe {
            while SDL_PeepEvents(raw.as_mut_ptr(), 1, SDL_eventaction::SDL_GETEVENT, first, last) == 1 {
                translator.translate(raw.assume_init_ref());
            }
        }
        translator.finish_commit();
    }

    fn present(&mut self) {
        // SAFETY: the window's context is current.
        unsafe { SDL_GL_SwapWindow(self.window) };
    }

    fn move_mouse(&mut self, to: Vec2, view: &View) {
        let to = self.to_window_units(to, view);
        // SAFETY: takes the window and numbers.
        unsafe { SDL_WarpMouseInWindow(self.window, to.x, to.y) };
    }

    fn symbol(&self, key: u32) -> u32 {
        type ByNumber = unsafe extern "C" fn(u32) -> i32;
        // SAFETY: C passes an enum as an integer, and SDL checks its range. A Rust enum could not hold every code.
        events::symbol(unsafe { std::mem::transmute::<*const (), ByNumber>(SDL_GetKeyFromScancode as *const ())(key) })
    }

    fn clipboard(&self) -> String {
        // SAFETY: SDL hands over a C string.
        unsafe { sdl::take_text(SDL_GetClipboardText()) }
    }

    fn set_clipboard(&mut self, text: &CStr) -> Result {
        // SAFETY: takes a C string, which SDL copies.
        check(unsafe { SDL_SetClipboardText(text.as_ptr()) })
    }

    fn rumble(&mut self, device: u32, strengths: [f32; 2], seconds: f32) -> bool {
        self.controllers.rumble(device, strengths, seconds)
    }

    fn add_controller_mappings(&mut self, database: &[u8]) -> Result {
        self.controllers.add_mappings(database)
    }

    fn gl_function(&self, name: &CStr) -> *const c_void {
        // SAFETY: takes a C string.
        unsafe { SDL_GL_GetProcAddress(name.as_ptr()) }
    }
}
