//! Immediate-mode drawing: textures, state and batching, written into buffers that a `Backend` lends.
//!
//! Batching is never visible. Each draw takes the fast path (atlas, premultiplied colour, 16-byte vertices)
//! where that gives the same picture, and the general path otherwise.

mod atlas;
pub mod backend;
mod batch;
pub mod blend;
mod canvas;
mod capture;
mod mesh;
mod patch;
mod residence;
mod retained;
mod screen;
mod shader;
mod shapes;
mod sharp;
mod sprites;
mod state;
mod texture;
pub mod vertex;

use std::rc::Rc;

use crate::base::handle::EngineTag;
use crate::base::{Handle, Kind, Outbox, Pool};
use backend::Backend;
pub use backend::{Depth, Filter, Wrap};
use batch::Batcher;
pub use batch::Stats;
pub use blend::{Blend, Blending, Factor};
use canvas::Canvas;
use capture::Captures;
pub use patch::Patch;
use residence::Residence;
use retained::Retained;
pub use retained::Reuse;
use screen::Screen;
pub use screen::ScreenSettings;
use shader::Shader;
pub use sharp::Sharpness;
pub use sprites::{Picture, PivotItem, placement, slice_edges};
use state::{Floor, State};
pub use texture::{Texture, TextureSettings};
pub use vertex::{Corners, Lease, SpriteItem, Vertex};

/// Which of the renderer's paths draws may take. They all give the same picture.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum DrawPath {
    /// The fastest for each draw on this renderer.
    Auto = 0,
    /// As on a real GPU, even when the renderer is a software one.
    Gpu = 1,
    /// The general path alone. For finding out whether a fault comes from batching.
    General = 2,
}

pub struct Gfx {
    pub textures: Pool<Texture>,
    pub shaders: Pool<Shader>,
    batcher: Batcher,
    state: State,
    residence: Residence,
    path: DrawPath,
    saved: Vec<State>,
    floor: Floor,
    /// Each shader that `state` or `saved` names, held once.
    shaders_in_use: Vec<Handle>,
    /// The value that is being set, kept for its memory.
    uniform: Vec<f64>,
    screen: Screen,
    targets: Vec<Canvas>,
    captures: Captures,
    retained: Retained,
    /// The host is between `begin_gl` and `end_gl`.
    host_has_gl: bool,
    last_frame: Stats,
    outbox: Rc<Outbox>,
}

impl Gfx {
    pub fn new(tag: &EngineTag, outbox: &Rc<Outbox>, path: DrawPath) -> Self {
        Self {
            textures: Pool::new(Kind::Texture, tag),
            shaders: Pool::new(Kind::Shader, tag),
            batcher: Batcher::new(None),
            state: State::default(),
            residence: Residence::default(),
            path,
            saved: Vec::new(),
            floor: Floor::default(),
            shaders_in_use: Vec::new(),
            uniform: Vec::new(),
            screen: Screen::default(),
            targets: Vec::new(),
            captures: Captures::default(),
            retained: Retained::default(),
            host_has_gl: false,
            last_frame: Stats::default(),
            outbox: outbox.clone(),
        }
    }

    pub fn attach(&mut self, backend: Box<dyn Backend>, settings: ScreenSettings) {
        self.batcher = Batcher::new(Some(backend));
        self.screen = Screen::new(settings);
        self.state_changed();
    }

    /// Lets go of the backend. With `keep_targets`, what was drawn on them is read back first.
    pub fn detach(&mut self, keep_targets: bool) {
        self.take_gl_back();
        self.unwind_to(self.floor);
        self.targets.iter_mut().for_each(Canvas::orphan);
        for texture in self.textures.values_mut() {
            if keep_targets {
                // Reading fails only without a backend, and then nothing was drawn.
                texture.read_back(&mut self.batcher).ok();
            }
            texture.forget_copies();
        }
        self.shaders.values_mut().for_each(Shader::forget_program);
        self.retained = Retained::default();
        self.captures = Captures::default();
        self.residence.forget_all();
        self.screen = Screen::default();
        self.batcher = Batcher::new(None);
    }

    /// How many textures and shaders there are, not counting the renderer's own.
    pub fn object_count(&self) -> usize {
        self.textures.count() + self.shaders.count() - self.captures.object_count()
    }

    pub fn renderer(&self) -> &str {
        &self.batcher.capabilities.renderer
    }

    /// The counts of the last finished frame, and the memory in use now.
    pub fn stats(&self) -> Stats {
        Stats {
            atlas_pages: self.residence.atlas_pages() as u32,
            texture_bytes: self.residence.bytes() as u64,
            ..self.last_frame
        }
    }
}
