//! The window as the game sees it: its settings, its size and the design resolution.
//!
//! Settings can be made with no window, and take effect when one opens. Sizes change only as a frame begins.

use glam::{UVec2, Vec2};
use strum::VariantArray;

use super::Engine;
use crate::base::{Result, ScalePolicy, View, ensure, error};
use crate::draw::ScreenSettings;
use crate::input::replay::Line;
use crate::input::{Event, EventKind};
use crate::platform::{self, Context, Metrics, Setting, Settings, Window};

pub struct Display {
    pub window: Option<Box<dyn Window>>,
    pub context: Context,
    pub settings: Settings,
    pub metrics: Metrics,
    pub view: View,
    design: Vec2,
    policy: ScalePolicy,
    /// The size that the host has asked for, where no window system will report it.
    requested: Option<UVec2>,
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
        Self { window: None, context, settings, metrics, view, design, policy, requested: None }
    }

    /// The window, if there is one that a player can see.
    pub fn visible(&mut self) -> Option<&mut (dyn Window + 'static)> {
        self.window.as_deref_mut().filter(|_| !self.context.headless)
    }

    pub fn opened(&mut self) -> Result<&mut (dyn Window + 'static)> {
        self.window.as_deref_mut().ok_or_else(|| error!(InvalidState, "no window is open; call hge_window_open first"))
    }

    pub fn change(&mut self, which: Setting, edit: impl FnOnce(&mut Settings)) -> Result {
        edit(&mut self.settings);
        match self.window.as_mut().filter(|_| !self.context.headless) {
            Some(window) => window.apply(&self.settings, which, &self.view)?,
            None if which == Setting::Size => self.requested = Some(self.settings.size),
            None => {}
        }
        Ok(())
    }

    /// The window's new metrics, if they are not the ones that the game knows.
    pub fn changed_metrics(&mut self) -> Option<Metrics> {
        let requested = self.requested.take().map(|size| Metrics { size, ..self.metrics });
        self.visible().map(|window| window.metrics()).or(requested).filter(|metrics| *metrics != self.metrics)
    }
}

impl Engine {
    pub fn open_window(&mut self) -> Result {
        let display = &mut self.display;
        ensure!(display.window.is_none(), InvalidState, "the window is already open");
        let (mut window, backend) = platform::open(display.context, &display.settings)?;
        let (visible, keep_last) = (!display.context.headless, self.controls.screenshot.is_some());
        let off_screen = !visible || keep_last || self.recorder.is_some() || self.player.is_some();
        let recorded = self.player.as_mut().and_then(|player| player.window.as_ref()).map(Metrics::from_event);
        if visible {
            let settled_by_opening =
                [Setting::Title, Setting::Size, Setting::Position, Setting::Resizable, Setting::Fullscreen];
            let mut rest = Setting::VARIANTS.iter().filter(|which| !settled_by_opening.contains(which));
            rest.try_for_each(|which| window.apply(&display.settings, *which, &display.view))?;
        }
        let actual = if visible { window.metrics() } else { Metrics { size: display.settings.size, density: 1.0 } };
        self.gfx.attach(backend, ScreenSettings { depth: display.context.depth, visible, off_screen, keep_last });
        (display.window, display.requested) = (Some(window), None);
        self.set_metrics(recorded.unwrap_or(actual));
        self.record(|engine| Line::Window(engine.display.metrics.to_event()));
        Ok(())
    }

    /// Closes the window, if one is open. Textures, targets and shaders can be used again in the next.
    pub fn close_window(&mut self, keep_targets: bool) {
        self.save_screenshot();
        self.loader.forget_uploads();
        self.gfx.detach(keep_targets);
        self.display.window = None;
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
