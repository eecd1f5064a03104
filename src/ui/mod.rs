//! The UI toolkit. A widget is a node whose visual is a `Widget`.
//!
//! Setting a property only marks the widget. `update` then lays out and repaints what has changed, into lists of marks
//! that drawing repeats. As in the scene, code that may run the host's checks again whatever it knew before the call.

mod arrange;
mod behave;
pub mod brush;
mod controls;
pub mod event;
mod file;
pub mod focus;
pub mod items;
pub mod kinds;
pub mod layout;
pub mod manager;
pub mod marks;
mod pick;
pub mod popup;
pub mod scheme;
mod stamps;
pub mod theme;
mod update;
pub mod widget;
pub mod window;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use foldhash::HashSet;
use glam::Vec2;

use crate::base::handle::EngineTag;
use crate::base::{Handle, Held, Kind, Pool, Result};
use crate::scene::visit::{Step, draw_floating, visit};
use crate::scene::{Graph, Stage, director};
use crate::text::Typesetter;
pub use arrange::recommended_size;

use scheme::{BuiltIn, Scheme, SharedScheme};
pub use update::{introduce, update};
use widget::{Role, Widget, WidgetFlag};

/// The engine as the UI sees it.
pub trait Desk: Stage {
    fn desk(&mut self) -> (&mut Ui, &mut Graph, &mut Typesetter);
    fn clipboard(&mut self) -> String;
    fn set_clipboard(&mut self, text: &str) -> Result;

    fn ui(&mut self) -> &mut Ui {
        self.desk().0
    }
}

/// Every handle here is weak.
pub struct Ui {
    pub schemes: Pool<SharedScheme>,
    /// The host injects its input.
    pub manual_input: bool,
    pub hovered: Handle,
    /// The widget that a press has captured.
    pub active: Handle,
    pub focused: Handle,
    /// What the host's code is painting, while it is.
    pub canvas: Option<brush::Canvas>,
    pub queue: event::Queue,
    scheme: Option<SharedScheme>,
    root: Option<Held>,
    stamps: Rc<RefCell<stamps::Stamps>>,
    /// The running widgets that have no widget above them.
    tops: HashSet<Handle>,
    modality: focus::Modality,
    popups: Vec<popup::Popup>,
    tip: popup::Tip,
    devices: manager::Devices,
    /// What the next update has to do.
    newborn: VecDeque<Handle>,
    unlaid: Vec<Handle>,
    unpainted: Vec<Handle>,
    notices: VecDeque<event::UiEvent>,
    updating: bool,
    /// How deep the layout that is under way has gone.
    depth: u32,
    /// Something has moved, appeared or gone since the pointer was last followed.
    stirred: bool,
    screen: Vec2,
    listeners_added: u64,
}

impl Ui {
    pub fn new(tag: &EngineTag, graph: &mut Graph) -> Self {
        kinds::register_built_in(graph);
        Self {
            schemes: Pool::new(Kind::Scheme, tag),
            manual_input: false,
            hovered: Handle::NONE,
            active: Handle::NONE,
            focused: Handle::NONE,
            canvas: None,
            queue: Default::default(),
            scheme: None,
            root: None,
            stamps: Rc::default(),
            tops: HashSet::default(),
            modality: Default::default(),
            popups: Vec::new(),
            tip: Default::default(),
            devices: Default::default(),
            newborn: VecDeque::new(),
            unlaid: Vec::new(),
            unpainted: Vec::new(),
            notices: VecDeque::new(),
            updating: false,
            depth: 0,
            stirred: false,
            screen: Vec2::ZERO,
            listeners_added: 0,
        }
    }

    /// How many textures are the toolkit's own.
    pub fn texture_count(&self) -> usize {
        self.stamps.borrow().count()
    }

    /// The scheme of the widgets that have none above them.
    pub fn scheme(&mut self) -> &SharedScheme {
        self.scheme.get_or_insert_with(|| Scheme::built_in(BuiltIn::Dark).shared())
    }

    pub fn set_scheme(&mut self, graph: &mut Graph, scheme: Option<SharedScheme>) {
        self.scheme = scheme;
        graph.note_all();
    }
}

/// The widget that covers the screen and runs beside the scene.
pub fn root(desk: &mut impl Desk) -> Result<Handle> {
    let (ui, graph, _) = desk.desk();
    let root = match &ui.root {
        Some(root) => root.handle(),
        None => ui.root.insert(graph.own(Widget::new(Role::Box).with(WidgetFlag::Fill).into_node())?).handle(),
    };
    if !graph.node(root)?.is_running() {
        director::set_other(desk, root, Some(true))?;
    }
    Ok(root)
}

/// Draws the root, and any popups.
pub fn draw(desk: &mut impl Desk) -> Result {
    desk.prepare()?;
    if let Some(root) = desk.ui().root.as_ref().map(Held::handle) {
        visit(desk, root, Step::VisitHook)?;
    }
    draw_floating(desk)
}
