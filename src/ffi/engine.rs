//! The engine. It belongs to the thread that made it. One engine at a time has a window; any number have none.

use std::ffi::{c_char, c_void};

use glam::UVec2;

use super::args::{Flag, Growable, Text, constant, read_growable};
use super::entry::{enter, enter_alone, enter_session, enter_shell};
use crate::base::ScalePolicy;
use crate::draw::DrawPath;
use crate::engine::{self, Shell};
use crate::platform::Context;
use crate::scene::director;

/// How an engine starts. Set `size`; every other field has a default at 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Config<'a> {
    /// Set this to `sizeof(hge_config)`.
    pub size: u32,
    /// `HGE_FPS_VSYNC`, `HGE_FPS_UNLIMITED` or a cap in frames a second.
    pub fps: i32,
    /// The window's title; "Hedgerow" by default.
    pub title: Text<'a>,
    /// The window's size, and the design resolution; 800 by 600 by default.
    pub width: u32,
    pub height: u32,
    /// Where files are looked for after all packs; the executable's folder by default.
    pub base_folder: Text<'a>,
    /// One of `HGE_SCALE_*`: how the design resolution follows a window of another size.
    pub scale_policy: u32,
    /// One of `HGE_PATH_*`.
    pub draw_path: u32,
    /// Leaves the window for `hge_window_open`.
    pub no_window: Flag,
    /// Draws off screen, as `HEDGEROW_HEADLESS=1` does.
    pub headless: Flag,
    pub resizable: Flag,
    pub fullscreen: Flag,
    /// Gives the screen a depth buffer, for `hge_gfx_set_depth`.
    pub depth_buffer: Flag,
    /// Asks for a compatibility context instead of 3.3 core, for a host with older GL code.
    pub gl_compatibility: Flag,
    /// Closing the window only queues `HGE_EVENT_QUIT`; the host decides whether to call `hge_engine_quit`.
    pub manual_quit: Flag,
    /// Ignores the `HEDGEROW_*` environment variables.
    pub ignore_environment: Flag,
    /// The rate of the mix, unless the device has its own; 44,100 by default.
    pub sample_rate: u32,
    /// Opens no sound device. Sounds still load, and play in silence.
    pub no_sound: Flag,
    /// A frame starts with the last one's picture instead of black, which costs a copy of the screen.
    pub keep_screen: Flag,
}

// SAFETY: it holds only integers and pointers.
unsafe impl Growable for Config<'_> {}

/// Called once in each frame of `hge_engine_run`.
pub type FrameFn = Option<extern "C" fn(hge: *const Shell, user: *mut c_void)>;

/// The library's version, such as "1.2.3". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn hge_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Makes an engine and, unless `config` says otherwise, opens its window. `config` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_engine_create(config: *const Config) -> *const Shell {
    enter_alone(|| {
        // SAFETY: the caller's promise.
        let config = unsafe { read_growable(config, "config") }?;
        let or = |side: u32, default| if side == 0 { default } else { side };
        config.title.optional("title")?;
        let shell = Shell::create(engine::Setup {
            title: config.title.raw().unwrap_or(c"Hedgerow").into(),
            size: UVec2::new(or(config.width, 800), or(config.height, 600)),
            base_folder: config.base_folder.optional("base_folder")?.map(Into::into),
            frame_rate: config.fps,
            open_speaker: !config.no_sound.is_set(),
            sample_rate: or(config.sample_rate, engine::USUAL_SAMPLE_RATE),
            scale_policy: constant(ScalePolicy::from_repr, config.scale_policy, "HGE_SCALE")?,
            draw_path: constant(DrawPath::from_repr, config.draw_path, "HGE_PATH")?,
            context: Context {
                keeps_screen: config.keep_screen.is_set(),
                headless: config.headless.is_set(),
                compatibility: config.gl_compatibility.is_set(),
                depth: config.depth_buffer.is_set(),
            },
            open_window: !config.no_window.is_set(),
            resizable: config.resizable.is_set(),
            fullscreen: config.fullscreen.is_set(),
            manual_quit: config.manual_quit.is_set(),
            read_environment: !config.ignore_environment.is_set(),
        })?;
        Ok(std::ptr::from_ref(shell))
    })
}

/// Closes the window and frees every object. Inside a callback, that happens when the outermost call returns.
/// The pointer stays safe to pass: later calls fail. NULL is ignored.
#[unsafe(no_mangle)]
pub extern "C" fn hge_engine_destroy(hge: Option<&Shell>) -> bool {
    hge.is_none() || enter_shell(hge, |shell| shell.destroy())
}

/// Runs frames until the game quits. Each calls `update`, then `draw`, or `hge_director_draw` if that is NULL.
/// Either may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn hge_engine_run(hge: Option<&Shell>, update: FrameFn, draw: FrameFn, user: *mut c_void) -> bool {
    let shell = hge.map_or(std::ptr::null(), std::ptr::from_ref);
    enter_session(hge, |session| {
        while session.begin_frame()? {
            update.map(|update| session.call_host(|_| update(shell, user))).transpose()?;
            let drawn = match draw {
                Some(draw) => session.call_host(|_| draw(shell, user)),
                None => director::draw(session),
            };
            session.engine().end_frame().and(drawn)?;
            session.settle();
        }
        Ok(())
    })
}

/// Makes the next `hge_frame_begin` return false. The loop can be started again afterwards.
#[unsafe(no_mangle)]
pub extern "C" fn hge_engine_quit(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.quitting = true))
}

/// Whether the engine draws off screen, by its config or by `HEDGEROW_HEADLESS`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_engine_is_headless(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.display.context.headless))
}
