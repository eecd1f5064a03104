//! What happens to widgets, and the chain of listeners that it goes along.
//!
//! An event goes to its widget's listeners, its kind's, those of each widget above it, and the global ones. Unless one
//! consumes it, it is then queued and the widget reacts.

use std::collections::VecDeque;
use std::rc::Rc;

use glam::Vec2;

use super::Desk;
use super::kinds::Question;
use crate::base::{Callback, Handle, Result, ensure};
use crate::scene::scheduler::{Job, Task};

/// A host that never polls keeps only this many.
const MOST_QUEUED: usize = 4096;

/// What an `hge_ui_event` reports. The values are bits, and add up to a mask.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UiEventKind {
    /// The pointer is at `x`, `y`, having moved by `dx`, `dy`.
    MouseMove = 1,
    /// Button `code` at `x`, `y`. `count` is 2 for the second of a double click.
    MouseDown = 2,
    MouseUp = 4,
    /// The left button went down and up on it, and `count` is 2 for a double click; or, with a `code` of 0, it was
    /// pressed by key or controller.
    Click = 8,
    MouseEntered = 16,
    MouseExited = 32,
    /// `dx` notches to the right and `dy` away from the player.
    Wheel = 64,
    /// `text` was typed or pasted.
    Character = 128,
    /// Key `code`, which types `symbol`. `count` is 1 for a repeat. A controller's buttons come as keys.
    KeyPress = 256,
    KeyRelease = 512,
    FocusGained = 1024,
    FocusLost = 2048,
    /// The player has moved a slider or a scroll bar to `value`.
    SliderMoved = 4096,
    /// The player has changed the text of an edit box or a text area.
    Edited = 8192,
    /// The player has checked it, or chosen its item or page `index`. A radio button's `index` is its place in its group.
    Selected = 16384,
    Deselected = 32768,
    /// Enter in an edit box, or Enter or a double click on row `index` of a list.
    Submitted = 65536,
    /// A window has been closed, with the result `index`; -1 stands for its close button and for Escape.
    Closed = 131072,
    /// Its size is now `x`, `y`. This and the kinds below go only to the widget's own listeners, whatever caused them.
    Resized = 262144,
    /// Its position is now `x`, `y`.
    Moved = 524288,
    TextChanged = 1048576,
    Shown = 2097152,
    Hidden = 4194304,
}

/// The mask of every kind of UI event.
pub const UI_ALL: u32 = 8388607;

impl UiEventKind {
    fn is_notice(self) -> bool {
        self as u32 >= Self::Resized as u32
    }
}

#[derive(Clone)]
pub struct UiEvent {
    pub kind: UiEventKind,
    pub widget: Handle,
    pub code: u32,
    pub symbol: u32,
    pub count: u32,
    pub modifiers: u32,
    pub index: Option<usize>,
    /// For `Closed`.
    pub result: Option<i32>,
    /// From the widget's top left, with y down.
    pub at: Vec2,
    pub delta: Vec2,
    pub value: f64,
    pub text: String,
}

impl UiEvent {
    pub fn new(kind: UiEventKind, widget: Handle) -> Self {
        let (code, symbol, count, modifiers, index, result, at, delta, value, text) = Default::default();
        Self { kind, widget, code, symbol, count, modifiers, index, result, at, delta, value, text }
    }

    /// What it leads to, on the same widget.
    pub fn causes(&self, kind: UiEventKind, index: Option<usize>) -> Self {
        Self { index, modifiers: self.modifiers, ..Self::new(kind, self.widget) }
    }
}

#[derive(Default)]
pub struct Queue {
    events: VecDeque<UiEvent>,
    /// How many of them were there when the last frame began.
    old: usize,
}

impl Queue {
    pub fn poll(&mut self) -> Option<UiEvent> {
        self.old = self.old.saturating_sub(1);
        self.events.pop_front()
    }

    /// An event lasts through the frame after its own, so it does not matter where in a frame the host polls.
    pub(super) fn begin_frame(&mut self) {
        self.events.drain(..self.old);
        self.old = self.events.len();
    }

    fn push(&mut self, event: &UiEvent) {
        if self.events.len() == MOST_QUEUED {
            self.poll();
        }
        self.events.push_back(event.clone());
    }
}

pub type ListenerFn = Callback<UiEvent, bool>;

pub(super) struct Listener {
    mask: u32,
    order: u64,
    callback: ListenerFn,
}

pub fn check_mask(mask: u32) -> Result {
    ensure!(mask != 0 && mask & !UI_ALL == 0, InvalidArgument, "{mask} is not a sum of HGE_UI_*");
    Ok(())
}

/// Adds a listener to a node, or with none a global one.
pub fn listen(desk: &mut impl Desk, node: Handle, mask: u32, callback: ListenerFn) -> Result<Handle> {
    let (ui, graph, _) = desk.desk();
    ui.listeners_added += 1;
    graph.start_task(node, 0, 0.0, Job::Listen(Rc::new(Listener { mask, order: ui.listeners_added, callback })))
}

impl crate::scene::Graph {
    /// Whether a node has a listener of its own for the pointer.
    pub(super) fn listens_to_pointer(&self, node: Handle) -> bool {
        let pointer = UiEventKind::Character as u32 - 1;
        let hears = |task: &Rc<Task>| task.listener::<Listener>().is_some_and(|listener| listener.mask & pointer != 0);
        self.scheduler.tasks_of(node).iter().any(hears)
    }
}

/// Says whether one of a node's listeners, or its kind, has consumed the event.
fn offer(desk: &mut impl Desk, node: Handle, event: &UiEvent) -> Result<bool> {
    let wanted = |task: &Rc<Task>| {
        let listener = task.listener::<Listener>().filter(|listener| listener.mask & event.kind as u32 != 0)?;
        Some((listener.order, task.clone()))
    };
    let mut tasks: Vec<_> = desk.graph().scheduler.tasks_of(node).iter().filter_map(wanted).collect();
    tasks.sort_unstable_by_key(|(order, _)| *order);
    for (_, task) in tasks {
        if let Some(listener) = task.listener::<Listener>()
            && desk.call(|host| (listener.callback)(host, event.clone()))?
        {
            return Ok(true);
        }
    }
    match desk.graph().find_widget(node).filter(|_| node == event.widget).and_then(|widget| widget.host.clone()) {
        Some(kind) => desk.call(|host| (kind.ask)(host, (node, Question::Event(event.clone()))).consumed),
        None => Ok(false),
    }
}

/// Takes an event along the chain, and says whether a listener has consumed it.
pub(super) fn send(desk: &mut impl Desk, event: &UiEvent) -> Result<bool> {
    use UiEventKind::*;
    let (graph, target) = (desk.graph(), event.widget);
    let is_told = |is_transient: bool| {
        !is_transient && (event.kind.is_notice() || event.kind == Closed || graph.is_usable(target))
    };
    if !graph.find_widget(target).is_some_and(|widget| is_told(widget.transient)) {
        return Ok(false);
    }
    // The widget outlives its event, whatever the listeners do to it.
    let _held = graph.hold(target)?;
    if event.kind.is_notice() {
        return offer(desk, target, event);
    }
    let reach = if matches!(event.kind, MouseEntered | MouseExited) { 1 } else { usize::MAX };
    let chain: Vec<_> = graph.ancestors(target).take(reach).chain([Handle::NONE]).collect();
    for node in chain {
        if offer(desk, node, event)? {
            return Ok(true);
        }
    }
    desk.ui().queue.push(event);
    Ok(false)
}
