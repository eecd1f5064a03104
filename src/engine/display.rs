//! The window as the game sees it: its settings, its size and the design resolution.
//!
//! Settings can be made with no window, and take effect when one opens. Sizes change only as a frame begins.

use std::ffi::{CStr, CString, c_void};
use std::rc::Rc;

use glam::{UVec2, Vec2};
use strum::VariantArray;

use super::Engine;
use crate::base::{Result, ScalePolicy, View, ensure, error};
use crate::draw::ScreenSettings;
use crate::image::checked_area;
use crate::input::replay::Line;
use crate::input::{Event, EventKind};
use crate::platform::{self, Claim, Context, Metrics, Setting, Settings, Window};
use crate::plugin::renderer::Tee;

pub type Finder = Rc<dyn Fn(&str) -> *const c_void>;

/// A context and a framebuffer of the host's.
pub struct Guest {
    find: Finder,
    framebuffer: u32,
    _claim: Claim,
}

pub struct Display {
    pub guest: Option<Guest>,
    has_late_depth: bool,
    pub window: Option<Box<dyn Window>>,
    pub context: Context,
    pub settings: Settings,
    pub metrics: Metrics,
    pub view: View,
    design: Vec2,
    policy: ScalePolicy,
    /// The size that the host has asked for, where no window system will report it.
    requested: Option<Metrics>,
}

fn no_window() -> crate::base::Error {
    error!(InvalidState, "no window is open; call hge_window_open first")
}

impl Metrics {
    pub fn to_event(self) -> Event {
        Event { position: self.size.as_vec2(), value: self.density, ..Event::new(EventKind::Resize) }
    }

    pub fn from_event(event: &Event) -> Self {
        Self { size: event.position.as_uvec2(), density: event.value }
    }
}

impl Display {
    pub fn new(context: Context, settings: Settings, policy: ScalePolicy) -> Self {
        let (metrics, design) = (Metrics { size: settings.size, density: 1.0 }, settings.size.as_vec2());
        let view = View::fit(design, policy, metrics.pixels(), metrics.density);
        Self {
            guest: None,
            has_late_depth: false,
            window: None,
            context,
            settings,
            metrics,
            view,
            design,
            policy,
            requested: None,
        }
    }

    /// The window, if there is one that a player can see.
    pub fn visible(&mut self) -> Option<&mut (dyn Window + 'static)> {
        self.window.as_deref_mut().filter(|_| !self.context.headless)
    }

    pub fn is_open(&self) -> bool {
        self.window.is_some() || self.guest.is_some()
    }

    pub fn gl_function(&self, name: &CStr) -> Result<*const c_void> {
        let of_guest = self.guest.as_ref().map(|guest| (guest.find)(&name.to_string_lossy()));
        of_guest.or(self.window.as_ref().map(|window| window.gl_function(name))).ok_or_else(no_window)
    }

    pub fn opened(&mut self) -> Result<&mut (dyn Window + 'static)> {
        self.window.as_deref_mut().ok_or_else(no_window)
    }

    pub fn change(&mut self, which: Setting, edit: impl FnOnce(&mut Settings)) -> Result {
        edit(&mut self.settings);
        match self.window.as_mut().filter(|_| !self.context.headless) {
            Some(window) => window.apply(&self.settings, which, &self.view)?,
            None if which == Setting::Size && self.guest.is_none() => {
                self.requested = Some(Metrics { size: self.settings.size, ..self.metrics })
            }
            None => {}
        }
        Ok(())
    }

    /// The window's new metrics, if they are not the ones that the game knows.
    pub fn changed_metrics(&mut self) -> Option<Metrics> {
        let requested = self.requested.take();
        self.visible().map(|window| window.metrics()).or(requested).filter(|metrics| *metrics != self.metrics)
    }
}

impl Engine {
    pub fn open_window(&mut self) -> Result {
        self.open_window_in(None)
    }

    pub fn open_window_in(&mut self, parent: Option<u64>) -> Result {
        let display = &mut self.display;
        ensure!(!display.is_open(), InvalidState, "the window is already open");
        let (mut window, visible) =
            (platform::open(display.context, &display.settings, parent)?, !display.context.headless);
        let recorded = self.player.as_mut().and_then(|player| player.window.as_ref()).map(Metrics::from_event);
        if visible {
            let settled_by_opening =
                [Setting::Title, Setting::Size, Setting::Position, Setting::Resizable, Setting::Fullscreen];
            let mut rest = Setting::VARIANTS.iter().filter(|which| !settled_by_opening.contains(which));
            rest.try_for_each(|which| window.apply(&display.settings, *which, &display.view))?;
        }
        let actual = if visible { window.metrics() } else { Metrics { size: display.settings.size, density: 1.0 } };
        (display.window, display.requested) = (Some(window), None);
        self.connect().inspect_err(|_| self.display.window = None)?;
        self.set_metrics(recorded.unwrap_or(actual));
        self.record(|engine| Line::Window(engine.display.metrics.to_event()));
        Ok(())
    }

    /// Draws from now on in the host's context, which is current.
    pub fn embed(&mut self, find: Finder, framebuffer: u32, pixels: UVec2) -> Result {
        ensure!(!self.display.is_open(), InvalidState, "the window is already open");
        checked_area(pixels)?;
        self.display.guest = Some(Guest { find, framebuffer, _claim: Claim::take()? });
        self.connect().inspect_err(|_| self.display.guest = None)?;
        Ok(self.set_metrics(Metrics { size: pixels, density: 1.0 }))
    }

    /// A window cannot get a depth buffer once it is open, but the buffer that frames are kept in can.
    pub fn add_depth_buffer(&mut self) {
        let display = &mut self.display;
        if !std::mem::replace(&mut display.context.depth, true) && display.is_open() {
            (display.has_late_depth, self.backend_is_stale) = (true, true);
        }
    }

    pub fn retarget(&mut self, framebuffer: u32, pixels: UVec2, density: f32) -> Result {
        let guest = self
            .display
            .guest
            .as_mut()
            .ok_or_else(|| error!(InvalidState, "the engine is not embedded; call hge_window_embed first"))?;
        let metrics = Metrics { size: (pixels.as_vec2() / density).round().as_uvec2(), density };
        metrics.to_event().check()?;
        guest.framebuffer = framebuffer;
        self.gfx.set_framebuffer(framebuffer);
        Ok(self.display.requested = Some(metrics))
    }

    /// Gives drawing a new backend: OpenGL where there is any, and the added renderers. What was on the old one is made
    /// again as it is needed, so a renderer sees every texture that it is to draw with.
    pub(super) fn connect(&mut self) -> Result {
        self.backend_is_stale = false;
        self.loader.forget_uploads();
        self.gfx.detach(true);
        let (display, renderers) = (&self.display, self.renderers());
        let find =
            |name: &str| CString::new(name).ok().and_then(|name| display.gl_function(&name).ok()).unwrap_or_default();
        let opengl = display.is_open().then(|| platform::backend(find, display.guest.is_some())).transpose()?;
        let (visible, keep_last) = (
            display.window.is_some() && !display.context.headless,
            opengl.is_some() && self.controls.screenshot.is_some(),
        );
        let off_screen = display.window.is_some()
            && (!visible
                || keep_last
                || display.context.keeps_screen
                || display.has_late_depth
                || self.recorder.is_some()
                || self.player.is_some());
        let settings = ScreenSettings {
            depth: display.context.depth,
            carries_over: off_screen && display.context.keeps_screen,
            visible,
            off_screen,
            keep_last,
            hosts: display.guest.as_ref().map(|guest| guest.framebuffer),
        };
        let backend = if renderers.is_empty() { opengl } else { Some(Box::new(Tee::new(opengl, renderers)) as _) };
        Ok(backend.into_iter().for_each(|backend| self.gfx.attach(backend, settings)))
    }

    /// Closes the window, if one is open. Textures, targets and shaders can be used again in the next.
    pub fn close_window(&mut self, keep_targets: bool) {
        self.save_screenshot();
        self.loader.forget_uploads();
        self.gfx.detach(keep_targets);
        (self.display.window, self.display.guest, self.backend_is_stale) = (None, None, true);
        self.input.unplug();
    }

    pub fn set_metrics(&mut self, metrics: Metrics) {
        self.display.metrics = metrics;
        self.fit();
    }

    pub fn set_design(&mut self, size: Vec2, policy: ScalePolicy) -> Result {
        let usable = policy == ScalePolicy::None || size.cmpge(Vec2::ONE).all();
        ensure!(usable, InvalidArgument, "a design resolution of {}x{} is empty", size.x, size.y);
        (self.display.design, self.display.policy) = (size, policy);
        self.fit();
        Ok(())
    }

    fn fit(&mut self) {
        let display = &mut self.display;
        let before = display.view;
        display.view = View::fit(display.design, display.policy, display.metrics.pixels(), display.metrics.density);
        if display.view != before {
            // The pointer has not moved, so its place in the design has.
            self.input.mouse = display.view.to_design(before.to_pixels().transform_point2(self.input.mouse));
            // Only moves the input method's list, which cannot fail.
            display.change(Setting::Caret, |_| ()).ok();
        }
        self.graph.screen = display.view.size;
        self.gfx.change_view(display.view);
    }
}
