//! Owns the parts, runs a frame, and is the only module that calls the host.

pub mod additions;
mod clock;
mod controls;
mod desk;
mod display;
mod frame;
pub mod loader;
mod log;
mod overlay;
mod owner;
mod plugins;
mod random;
mod shell;
mod sound;
mod stage;
mod system;
mod tape;
mod workers;

use std::ffi::CString;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::SystemTime;

use glam::UVec2;

use crate::audio::Audio;
use crate::base::handle::EngineTag;
use crate::base::pool::Counts;
use crate::base::{Handle, Kind, Outbox, Pool, Result, ScalePolicy, ensure, fail};
use crate::draw::{DrawPath, Gfx, Stats};
use crate::image::checked_area;
use crate::input::{Event, Input};
use crate::platform::{Context, Cursor, CursorShape, Setting, Settings};
use crate::resource::{Resources, Stream};
use crate::scene::Graph;
use crate::scene::archive::Archive;
use crate::store::Storage;
use crate::text::Typesetter;
use crate::ui::Ui;
use clock::Clock;
use controls::Controls;
use display::Display;
use loader::Loader;
use log::Log;
pub use overlay::Overlay;
use random::Random;
pub use shell::{Session, Shell};
use tape::{Player, Recorder};

/// Frames follow each other as fast as they can.
pub const FPS_UNLIMITED: i32 = -1;
/// Frames follow the monitor.
pub const FPS_VSYNC: i32 = 0;
pub(crate) const USUAL_SAMPLE_RATE: u32 = 44_100;
/// The seed of a headless run that has no replay.
const HEADLESS_SEED: u64 = 1;

pub struct Setup {
    pub title: CString,
    pub size: UVec2,
    pub base_folder: Option<PathBuf>,
    pub frame_rate: i32,
    pub scale_policy: ScalePolicy,
    pub draw_path: DrawPath,
    pub context: Context,
    pub open_window: bool,
    pub resizable: bool,
    pub fullscreen: bool,
    pub manual_quit: bool,
    pub read_environment: bool,
    pub open_speaker: bool,
    pub sample_rate: u32,
}

pub struct Engine {
    /// Declared before the display: GL objects go before their context.
    pub gfx: Gfx,
    pub graph: Graph,
    pub text: Typesetter,
    pub ui: Ui,
    /// Declared before the audio: the device goes before what it plays.
    pub output: sound::Output,
    pub audio: Audio,
    pub storage: Storage,
    pub plugins: plugins::Plugins,
    pub additions: Vec<additions::Addition>,
    pub products: Pool<additions::Product>,
    /// The renderers have changed since drawing got its backend.
    backend_is_stale: bool,
    pub overlay: Option<Overlay>,
    pub display: Display,
    pub input: Input,
    pub clock: Clock,
    pub random: Random,
    pub resources: Arc<Resources>,
    pub streams: Pool<Stream>,
    pub loader: Loader,
    pub log: Log,
    pub outbox: Rc<Outbox>,
    pub quitting: bool,
    /// The text of the event that the host polled last.
    pub polled_text: CString,
    pub polled_ui_text: CString,
    wishes: desk::Wishes,
    manual_quit: bool,
    frame_rate: i32,
    in_frame: bool,
    minimized: bool,
    /// Each is held until the frame ends.
    autoreleased: Vec<Handle>,
    arriving: Vec<Event>,
    injected: Vec<Event>,
    private_clipboard: String,
    controls: Controls,
    player: Option<Player>,
    recorder: Option<Recorder>,
    _tag: EngineTag,
}

impl Engine {
    fn new(mut config: Setup) -> Result<Self> {
        checked_area(config.size)?;
        let controls = if config.read_environment { Controls::from_environment()? } else { Controls::default() };
        config.context.headless |= controls.headless;
        let player = controls.replay.as_deref().map(Player::open).transpose()?;
        let seed = match player.as_ref().map(|player| player.seed) {
            Some(Some(seed)) => seed,
            None if !config.context.headless => SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64,
            _ => HEADLESS_SEED,
        };
        let settings = Settings {
            title: config.title,
            size: config.size,
            minimum_size: UVec2::ONE,
            position: None,
            resizable: config.resizable,
            fullscreen: config.fullscreen,
            vsync: true,
            icon: None,
            cursor: Cursor::Shape(CursorShape::Arrow),
            cursor_visible: true,
            relative_mouse: false,
            caret: None,
        };
        let (tag, outbox) = (EngineTag::take()?, Rc::default());
        // What a game learns of its sounds must follow from its frames alone, if a run is to be repeated.
        let is_repeatable =
            config.context.headless || player.is_some() || controls.record.is_some() || controls.audio.is_some();
        let mut graph = Graph::new(&tag, &outbox, seed);
        let mut engine = Self {
            gfx: Gfx::new(&tag, &outbox, config.draw_path),
            audio: Audio::new(&tag, &outbox, config.sample_rate, is_repeatable)?,
            output: sound::Output::new(
                config.open_speaker && !config.context.headless,
                controls.audio.as_deref(),
                config.sample_rate,
            )?,
            storage: Storage::new(&tag, &outbox),
            plugins: Default::default(),
            additions: Vec::new(),
            products: Pool::new(Kind::Object, &tag),
            backend_is_stale: false,
            ui: Ui::new(&tag, &mut graph),
            graph,
            text: Typesetter::new(&tag),
            overlay: controls.stats.then(Overlay::default),
            display: Display::new(config.context, settings, config.scale_policy),
            input: Input::default(),
            clock: Clock::default(),
            random: Random::new(seed),
            resources: Arc::new(Resources::new(config.base_folder.as_deref())?),
            streams: Pool::new(Kind::Stream, &tag),
            loader: Loader::new(&tag),
            log: Log::default(),
            outbox,
            quitting: false,
            polled_text: CString::default(),
            polled_ui_text: CString::default(),
            wishes: Default::default(),
            manual_quit: config.manual_quit,
            frame_rate: FPS_VSYNC,
            in_frame: false,
            minimized: false,
            autoreleased: Vec::new(),
            arriving: Vec::new(),
            injected: Vec::new(),
            private_clipboard: String::new(),
            recorder: controls.record.clone().map(|path| Recorder::new(path, seed)),
            controls,
            player,
            _tag: tag,
        };
        engine.set_frame_rate(config.frame_rate)?;
        engine.set_metrics(engine.display.metrics);
        if config.open_window {
            engine.open_window()?;
        }
        Ok(engine)
    }

    fn shut_down(&mut self) {
        self.abandon_frame();
        self.close_window(false);
        self.remove_additions(|_| true);
        if let Err(error) = self.storage.flush() {
            self.outbox.log(crate::base::LogLevel::Error, format!("saving: {error}"));
        }
    }

    pub fn set_frame_rate(&mut self, rate: i32) -> Result {
        ensure!(
            rate >= FPS_UNLIMITED,
            InvalidArgument,
            "fps is {rate}; it must be a rate, HGE_FPS_VSYNC or HGE_FPS_UNLIMITED"
        );
        self.frame_rate = rate;
        self.display.change(Setting::Vsync, |settings| settings.vsync = rate == FPS_VSYNC)
    }

    /// The pool that `handle` belongs to.
    pub fn counts(&mut self, handle: Handle) -> Result<&mut dyn Counts> {
        Ok(match handle.kind() {
            Kind::Texture => &mut self.gfx.textures,
            Kind::Shader => &mut self.gfx.shaders,
            Kind::Node => self.graph.pool(),
            Kind::SpriteFrame => &mut self.graph.library.frames,
            Kind::Animation => &mut self.graph.library.animations,
            Kind::Action => &mut self.graph.actions,
            Kind::Task => &mut self.graph.scheduler.tasks,
            Kind::Font => &mut self.text.fonts,
            Kind::Scheme => &mut self.ui.schemes,
            Kind::Sound => &mut self.audio.sounds,
            Kind::Channel => &mut self.audio.channels,
            Kind::Ini => &mut self.storage.inis,
            Kind::Store => &mut self.storage.stores,
            Kind::Object => &mut self.products,
            Kind::Stream => &mut self.streams,
            Kind::Job => &mut self.loader.jobs,
            Kind::None => fail!(InvalidHandle, "{:#x} is not a handle", handle.0),
        })
    }

    fn let_go(&mut self, handle: Handle) {
        match handle.kind() {
            Kind::Texture => self.gfx.let_go_of_texture(handle),
            Kind::Shader => self.gfx.let_go_of_shader(handle),
            Kind::Node => self.graph.let_go(handle),
            Kind::Stream => drop(self.streams.let_go(handle)),
            Kind::Job => self.let_go_of_job(handle),
            Kind::SpriteFrame => drop(self.graph.library.frames.let_go(handle)),
            Kind::Animation => drop(self.graph.library.animations.let_go(handle)),
            Kind::Action => drop(self.graph.actions.let_go(handle)),
            Kind::Task => drop(self.graph.scheduler.tasks.let_go(handle)),
            Kind::Font => drop(self.text.fonts.let_go(handle)),
            Kind::Scheme => drop(self.ui.schemes.let_go(handle)),
            Kind::Sound => drop(self.audio.sounds.let_go(handle)),
            Kind::Channel => drop(self.audio.channels.let_go(handle)),
            Kind::Ini => drop(self.storage.inis.let_go(handle)),
            Kind::Store => drop(self.storage.stores.let_go(handle)),
            Kind::Object => drop(self.products.let_go(handle)),
            Kind::None => {}
        }
    }

    fn free_dropped(&mut self) {
        while let Some(handle) = self.outbox.next_dropped() {
            self.let_go(handle);
        }
    }

    /// Releasing none does nothing, as freeing null does.
    #[inline]
    pub fn release(&mut self, handle: Handle) -> Result {
        if handle.kind() == Kind::Node {
            self.graph.pool().take_over(handle)?;
            self.graph.let_go(handle);
        } else if handle != Handle::NONE {
            self.counts(handle)?.take_over(handle)?;
            self.let_go(handle);
        }
        Ok(())
    }

    pub fn autorelease(&mut self, handle: Handle) -> Result {
        self.counts(handle)?.take_over(handle).map(|()| self.autoreleased.push(handle))
    }

    pub fn set_user_object(&mut self, node: Handle, object: Handle) -> Result {
        if object != Handle::NONE {
            self.counts(object)?.hold(object)?;
        }
        self.graph.set_user_object(node, object).inspect_err(|_| self.outbox.let_go(object))
    }

    /// Runs `work` with what saving or loading a tree needs.
    pub fn with_archive<T>(
        &mut self,
        file: &str,
        work: impl FnOnce(&mut Graph, &mut Archive) -> Result<T>,
    ) -> Result<T> {
        work(&mut self.graph, &mut Archive::new(&mut self.gfx, &mut self.text, &self.resources.snapshot().fenced(file)))
    }

    /// Removes from the cache whatever nothing else uses. Each kind can be all that keeps the next.
    pub fn remove_unused(&mut self) {
        for kind in [Kind::Animation, Kind::SpriteFrame, Kind::Font, Kind::Texture] {
            let Self { graph, gfx, text, .. } = self;
            graph.library.remove_where(kind, |library, object, names| match kind {
                Kind::Texture => gfx.textures.references(object) == names,
                Kind::Font => text.fonts.references(object) == names && Rc::strong_count(&text.fonts[object]) == 1,
                _ => library.is_unused(object, names),
            });
            self.free_dropped();
        }
    }

    pub fn stats(&self) -> Stats {
        let Self { gfx, graph, text, ui, audio, storage, streams, loader, .. } = self;
        let drawing =
            gfx.object_count() + text.fonts.count() + ui.schemes.count() - text.glyph_count() - ui.texture_count();
        let kept = audio.sounds.count() + audio.channels.count() + storage.inis.count() + storage.stores.count();
        let objects =
            drawing + kept + self.products.count() + graph.object_count() + streams.count() + loader.jobs.count();
        Stats { objects: objects as u32, ..gfx.stats() }
    }
}
