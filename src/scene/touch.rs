//! Handing fingers and the mouse to listeners, and finding the node under a point.
//!
//! A touch that begins is offered by priority, then to the node drawn on top, then to the latest listener. One that
//! claims it gets the rest of it, and hides it from the others unless it shares.

use std::rc::Rc;

use glam::Vec2;

use super::dressing::Dressing;
use super::node::special;
use super::scheduler::{Job, Queue, Task};
use super::{Graph, Node, Stage};
use crate::base::{Callback, Handle, Rect, Result};

/// The `pointer` of the mouse. Fingers have their own numbers.
pub const POINTER_MOUSE: u32 = 4294967295;

/// What a finger or the mouse's left button has done.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Began = 1,
    Moved = 2,
    Ended = 3,
    /// The window has lost focus, or a transition has begun.
    Cancelled = 4,
    /// The mouse has moved with its button up. Returning true hides that from other listeners.
    Hovered = 5,
}

/// How a touch listener behaves. The values are bits, and add up.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListenFlag {
    /// It is offered touches outside its node's rectangle too, and while the node is hidden.
    Anywhere = 1,
    /// A touch that it claims is still offered to the others.
    Share = 2,
    /// It claims nothing, and after all the others sees every touch that none of them has hidden.
    Observe = 4,
    /// It also gets `HGE_TOUCH_HOVERED`.
    Hover = 8,
}

/// One step of a touch.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Touch {
    /// One of `HGE_TOUCH_*`.
    pub phase: u32,
    /// A finger, or `HGE_POINTER_MOUSE`.
    pub pointer: u32,
    /// In the space of the listener's node, as are the next four.
    pub x: f32,
    pub y: f32,
    /// Since the last step.
    pub dx: f32,
    pub dy: f32,
    pub start_x: f32,
    pub start_y: f32,
    pub screen_x: f32,
    pub screen_y: f32,
}

#[derive(Clone)]
pub struct Listener {
    pub flags: u32,
    /// Says whether it claims the touch.
    pub callback: Callback<(Handle, Touch), bool>,
}

impl Listener {
    fn has(&self, flag: ListenFlag) -> bool {
        self.flags & flag as u32 != 0
    }
}

/// A pointer's places on the screen.
#[derive(Clone, Copy)]
struct Path {
    pointer: u32,
    start: Vec2,
    last: Vec2,
    now: Vec2,
}

#[derive(Default)]
pub struct Touches {
    /// The pointers that are down.
    paths: Vec<Path>,
    /// Who gets the rest of each, in order.
    claims: Vec<(u32, Rc<Task>)>,
    mouse: Vec2,
}

impl Touches {
    /// A node that stops running loses its touches.
    #[inline]
    pub(super) fn forget(&mut self, node: Handle) {
        self.claims.retain(|(_, task)| task.owner != node);
    }
}

fn listener(task: &Task) -> Option<Listener> {
    if let Some((Job::Touch(listener), _)) = &*task.job.borrow() { Some(listener.clone()) } else { None }
}

impl Graph {
    /// Whether a touch of this pointer has begun, and not ended.
    pub fn is_touching(&self, pointer: u32) -> bool {
        self.touches.paths.iter().any(|path| path.pointer == pointer)
    }

    /// Whether a point of the screen is in a node's rectangle, with nothing above it hidden or clipping that away.
    pub fn is_hit(&self, node: Handle, point: Vec2) -> bool {
        let holds = |node| self.contains(node, point).unwrap_or(false);
        // Nothing above a floating node clips it.
        let mut is_clipped = true;
        let lets_through = |handle| {
            let (above, none) = (&self.nodes[handle], Dressing::default());
            let dressing = above.dressing().filter(|_| is_clipped).unwrap_or(&none);
            let viewport = dressing.viewport.filter(|_| handle != node);
            is_clipped &= !above.floats();
            let is_inside = (!dressing.clips && !dressing.renders || holds(handle))
                && viewport.is_none_or(|viewport| viewport.contains(self.to_local(handle, point)));
            above.visible && above.special & special::STENCIL == 0 && is_inside
        };
        holds(node) && self.ancestors(node).all(lets_through)
    }

    /// Of two nodes, the one with the greater key is drawn later.
    pub fn drawing_key(&self, node: Handle) -> Vec<(i32, i64)> {
        let place = |handle| match &self.nodes[handle] {
            node if node.parent != Handle::NONE => (node.z, node.place_in_parent.into()),
            _ => (0, self.director.roots().position(|root| root == handle).unwrap_or(0) as i64),
        };
        let float = self.ancestors(node).find_map(|above| self.floating.iter().position(|float| *float == above));
        // A node's own drawing comes between its children of negative z and the rest.
        let mut key: Vec<_> = [(0, -1)].into_iter().chain(self.ancestors(node).map(place)).collect();
        key.push((0, float.map_or(-1, |place| place as i64)));
        key.reverse();
        key
    }

    /// The node drawn last, of those under `root` that `is_hit` and that `wanted` accepts; or none.
    pub fn pick(&self, root: Handle, point: Vec2, wanted: impl Fn(&Node) -> bool) -> Result<Handle> {
        let above = self.node(root)?.parent;
        let (mut waiting, mut hits) = (vec![(root, self.to_local(above, point), self.is_y_up(above))], Vec::new());
        while let Some((handle, outside, y_up)) = waiting.pop() {
            let node = &self.nodes[handle];
            let inside = node.to_parent(y_up, self.screen).inverse().transform_point2(outside);
            let is_in = Rect::of_size(node.size_on(self.screen)).contains(inside);
            hits.extend((is_in && wanted(node) && self.is_hit(handle, point)).then_some(handle));
            if node.visible && (is_in || !node.dressing().is_some_and(|dressing| dressing.clips)) {
                waiting.extend(node.children().map(|child| (child, inside, node.is_y_up_inside(y_up))));
            }
        }
        Ok(hits.into_iter().map(|hit| (self.drawing_key(hit), hit)).max_by(|a, b| a.0.cmp(&b.0)).unwrap_or_default().1)
    }

    /// The listeners to offer a point to, in order.
    fn candidates(&self, point: Vec2, wanted: impl Fn(&Listener) -> bool) -> Vec<(Rc<Task>, Listener)> {
        let candidate = |task: &Rc<Task>| {
            let listener = listener(task).filter(|listener| wanted(listener) && self.is_due(task))?;
            let is_anywhere = task.owner == Handle::NONE || listener.has(ListenFlag::Anywhere);
            (is_anywhere || self.is_hit(task.owner, point)).then(|| (task.clone(), listener))
        };
        let mut found: Vec<_> = self.scheduler.queue(Queue::Touches).rev().filter_map(candidate).collect();
        found.sort_by_cached_key(|(task, listener)| {
            let key = task.owner.some().map(|node| self.drawing_key(node));
            (listener.has(ListenFlag::Observe), task.priority, std::cmp::Reverse(key))
        });
        found
    }
}

fn send(stage: &mut impl Stage, task: &Task, phase: TouchPhase, path: Path) -> Result<bool> {
    let graph = stage.graph();
    let Some(listener) = listener(task).filter(|_| graph.is_due(task)) else { return Ok(false) };
    let [start, last, now] = [path.start, path.last, path.now].map(|point| graph.to_local(task.owner, point));
    let touch = Touch {
        phase: phase as u32,
        pointer: path.pointer,
        x: now.x,
        y: now.y,
        dx: now.x - last.x,
        dy: now.y - last.y,
        start_x: start.x,
        start_y: start.y,
        screen_x: path.now.x,
        screen_y: path.now.y,
    };
    stage.call(|host| (listener.callback)(host, (task.owner, touch)))
}

fn offer(stage: &mut impl Stage, phase: TouchPhase, path: Path) -> Result {
    let wanted = |listener: &Listener| phase == TouchPhase::Began || listener.has(ListenFlag::Hover);
    for (task, listener) in stage.graph().candidates(path.now, wanted) {
        let (claimed, observes) = (send(stage, &task, phase, path)?, listener.has(ListenFlag::Observe));
        let graph = stage.graph();
        if phase == TouchPhase::Began && (claimed || observes) && graph.is_due(&task) {
            graph.touches.claims.push((path.pointer, task));
        }
        if claimed && !observes && !listener.has(ListenFlag::Share) {
            break;
        }
    }
    Ok(())
}

/// Takes a pointer's step to a point of the screen.
pub fn dispatch(stage: &mut impl Stage, pointer: u32, phase: TouchPhase, now: Vec2) -> Result {
    let Graph { touches, director, .. } = stage.graph();
    let last = if pointer == POINTER_MOUSE { std::mem::replace(&mut touches.mouse, now) } else { now };
    let Some(at) = touches.paths.iter().position(|path| path.pointer == pointer) else {
        let path = Path { pointer, start: now, last: now, now };
        return match phase {
            _ if director.is_in_transition() => Ok(()),
            TouchPhase::Began => (touches.paths.push(path), offer(stage, phase, path)).1,
            TouchPhase::Moved if pointer == POINTER_MOUSE => offer(stage, TouchPhase::Hovered, Path { last, ..path }),
            _ => Ok(()),
        };
    };
    let path = Path { last: touches.paths[at].now, now, ..touches.paths[at] };
    touches.paths[at] = path;
    let phase = if director.is_in_transition() { TouchPhase::Cancelled } else { phase };
    let claimers: Vec<_> =
        touches.claims.iter().filter(|claim| claim.0 == pointer).map(|claim| claim.1.clone()).collect();
    let mut outcome = Ok(());
    for task in claimers {
        if stage.graph().touches.claims.iter().any(|claim| claim.0 == pointer && Rc::ptr_eq(&claim.1, &task)) {
            outcome = outcome.and(send(stage, &task, phase, path).map(drop));
        }
    }
    if phase != TouchPhase::Moved {
        let touches = &mut stage.graph().touches;
        touches.paths.retain(|path| path.pointer != pointer);
        touches.claims.retain(|claim| claim.0 != pointer);
    }
    outcome
}
