//! The stack of scenes, of which the top one runs, and the other trees that run beside it.
//!
//! A change that a hook asks for during another waits for that one to finish, so events keep their order.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::hooks::HookKind;
use super::lifecycle::announce;
use super::transition::Transition;
use super::visit::{Step, draw_floating, visit};
use super::{Graph, Stage};
use crate::base::{Handle, Held, Result, color, ensure};

/// Hooks that keep asking for other scenes are stopped after this many changes in a row.
const MOST_CHANGES: usize = 1000;

struct Change {
    /// How many scenes stay at the bottom of the stack, given how many there are by then.
    keep: Keep,
    scene: Option<Held>,
    transition: Transition,
    duration: f32,
}

#[derive(Clone, Copy)]
pub enum Keep {
    All,
    AllButTop,
    AtMost(usize),
}

struct Passage {
    old: Option<Held>,
    transition: Transition,
    elapsed: f32,
    duration: f32,
}

pub struct Director {
    stack: Vec<Held>,
    passage: Option<Passage>,
    waiting: VecDeque<Change>,
    changing: bool,
    /// Trees that run without being a scene, each with whether the director draws it, over the scene.
    others: Vec<(Held, bool)>,
    /// How often each root is held here, and whether as a scene.
    claims: HashMap<Handle, (u32, bool)>,
    pub paused: bool,
    pub time_scale: f32,
    pub fade_color: u32,
    /// The last scene has been popped.
    pub ended: bool,
}

impl Default for Director {
    fn default() -> Self {
        Self {
            stack: Vec::new(),
            passage: None,
            waiting: VecDeque::new(),
            changing: false,
            others: Vec::new(),
            claims: HashMap::default(),
            paused: false,
            time_scale: 1.0,
            fade_color: color::BLACK,
            ended: false,
        }
    }
}

impl Director {
    pub fn scene(&self) -> Handle {
        self.stack.last().map_or(Handle::NONE, Held::handle)
    }

    pub fn depth(&self) -> usize {
        self.stack.len()
    }

    pub fn is_in_transition(&self) -> bool {
        self.passage.is_some()
    }

    /// Whether `root` is one of the two scenes of a transition.
    pub fn is_passing(&self, root: Handle) -> bool {
        self.is_in_transition() && [self.leaving(), self.scene()].contains(&root)
    }

    fn leaving(&self) -> Handle {
        self.passage.as_ref().and_then(|passage| passage.old.as_ref()).map_or(Handle::NONE, Held::handle)
    }

    /// Every tree that is running, from the back to the front.
    pub(super) fn roots(&self) -> impl Iterator<Item = Handle> {
        let others = self.others.iter().map(|(root, _)| root.handle());
        [self.leaving(), self.scene()].into_iter().filter_map(Handle::some).chain(others)
    }
}

impl Graph {
    /// Holds a node as a scene, or as another kind of root. It cannot be both.
    fn claim_root(&mut self, node: Handle, as_scene: bool) -> Result<Held> {
        ensure!(self.node(node)?.parent == Handle::NONE, InvalidArgument, "the node has a parent");
        let (count, is_scene) = self.director.claims.entry(node).or_insert((0, as_scene));
        ensure!(*is_scene == as_scene, InvalidArgument, "a node cannot be a scene and run beside the scenes too");
        (*count, self.nodes[node].is_root) = (*count + 1, true);
        self.hold(node)
    }

    fn free_root(&mut self, root: Held) {
        if let Entry::Occupied(mut claim) = self.director.claims.entry(root.handle()) {
            claim.get_mut().0 -= 1;
            if claim.get().0 == 0 {
                claim.remove();
                self.nodes[root.handle()].is_root = false;
            }
        }
    }
}

fn tell(stage: &mut impl Stage, root: Handle, event: HookKind) -> Result {
    root.some().map_or(Ok(()), |root| announce(stage, root, event))
}

fn finish_passage(stage: &mut impl Stage) -> Result {
    let Some(Passage { old, .. }) = stage.graph().director.passage.take() else { return Ok(()) };
    let exited = tell(stage, old.as_ref().map_or(Handle::NONE, Held::handle), HookKind::Exit);
    let scene = stage.graph().director.scene();
    let entered = tell(stage, scene, HookKind::EnterDone);
    old.into_iter().for_each(|old| stage.graph().free_root(old));
    exited.and(entered)
}

fn apply(stage: &mut impl Stage, Change { keep, scene, transition, duration }: Change) -> Result {
    let mut outcome = finish_passage(stage);
    let graph = stage.graph();
    let old = graph.director.scene().some().map(|old| graph.claim_root(old, true)).transpose()?;
    let stack = &mut graph.director.stack;
    let kept = match keep {
        Keep::All => stack.len(),
        Keep::AllButTop => stack.len().saturating_sub(1),
        Keep::AtMost(count) => stack.len().min(count),
    };
    let dropped = stack.split_off(kept);
    graph.director.ended |= matches!(keep, Keep::AllButTop) && kept == 0 && scene.is_none();
    stack.extend(scene);
    let (from, to) = (old.as_ref().map_or(Handle::NONE, Held::handle), graph.director.scene());
    dropped.into_iter().for_each(|scene| graph.free_root(scene));
    if from == to {
        old.into_iter().for_each(|old| graph.free_root(old));
        return outcome;
    }
    outcome = outcome.and(tell(stage, from, HookKind::ExitBegin));
    if transition != Transition::None && duration > 0.0 {
        stage.graph().director.passage = Some(Passage { old, transition, elapsed: 0.0, duration });
        return outcome.and(tell(stage, to, HookKind::Enter));
    }
    outcome = outcome.and(tell(stage, from, HookKind::Exit));
    old.into_iter().for_each(|old| stage.graph().free_root(old));
    outcome.and(tell(stage, to, HookKind::Enter)).and(tell(stage, to, HookKind::EnterDone))
}

/// Does `first`, and then the changes that are waiting or that hooks ask for meanwhile.
fn work_through<S: Stage>(stage: &mut S, first: impl FnOnce(&mut S) -> Result) -> Result {
    if std::mem::replace(&mut stage.graph().director.changing, true) {
        return Ok(());
    }
    let mut outcome = first(stage);
    for _ in 0..MOST_CHANGES {
        let Some(change) = stage.graph().director.waiting.pop_front() else { break };
        outcome = outcome.and(apply(stage, change));
    }
    let graph = stage.graph();
    graph.director.changing = false;
    let left = std::mem::take(&mut graph.director.waiting);
    let settled = left.is_empty();
    left.into_iter().filter_map(|change| change.scene).for_each(|scene| graph.free_root(scene));
    ensure!(settled, Limit, "hooks have changed the scene {MOST_CHANGES} times in a row");
    outcome
}

/// Cuts the stack down and puts `scene`, unless that is none, on top.
pub fn change(stage: &mut impl Stage, keep: Keep, scene: Handle, transition: Transition, duration: f32) -> Result {
    let graph = stage.graph();
    let scene = scene.some().map(|scene| graph.claim_root(scene, true)).transpose()?;
    graph.director.waiting.push_back(Change { keep, scene, transition, duration });
    work_through(stage, |_| Ok(()))
}

/// Starts a tree running beside the scene, drawn over it or not, or with nothing stops it.
pub fn set_other(stage: &mut impl Stage, root: Handle, drawn: Option<bool>) -> Result {
    let graph = stage.graph();
    graph.node(root)?;
    let known = graph.director.others.iter().position(|(other, _)| other.handle() == root);
    let is_wanted = |graph: &Graph| graph.director.others.iter().any(|(other, _)| other.handle() == root);
    let (claim, events) = match (known, drawn) {
        (Some(at), Some(drawn)) => return Ok(graph.director.others[at].1 = drawn),
        (None, None) => return Ok(()),
        (None, Some(drawn)) => {
            let held = graph.claim_root(root, false)?;
            graph.director.others.push((held, drawn));
            (graph.claim_root(root, false)?, [HookKind::Enter, HookKind::EnterDone])
        }
        (Some(at), None) => (graph.director.others.remove(at).0, [HookKind::ExitBegin, HookKind::Exit]),
    };
    let mut outcome = Ok(());
    for event in events {
        if is_wanted(stage.graph()) == drawn.is_some() {
            outcome = outcome.and(announce(stage, root, event));
        }
    }
    stage.graph().free_root(claim);
    outcome
}

/// Moves a transition on. It runs in real time, so that a paused game can still change scenes.
pub fn step(stage: &mut impl Stage, seconds: f32) -> Result {
    let Some(passage) = &mut stage.graph().director.passage else { return Ok(()) };
    passage.elapsed += seconds;
    if passage.elapsed + 1e-5 < passage.duration { Ok(()) } else { work_through(stage, finish_passage) }
}

/// Tells every running node that the window has been minimised or restored.
pub fn broadcast(stage: &mut impl Stage, event: HookKind) -> Result {
    let graph = stage.graph();
    let roots: Vec<_> = graph.director.roots().collect();
    let roots = roots.into_iter().map(|root| graph.hold(root)).collect::<Result<Vec<_>>>()?;
    roots.iter().try_for_each(|root| announce(stage, root.handle(), event))
}

pub fn draw(stage: &mut impl Stage) -> Result {
    stage.prepare()?;
    let director = &stage.graph().director;
    let (scenes, fade_color) = ([director.leaving(), director.scene()], director.fade_color);
    match director.passage {
        Some(Passage { transition, elapsed, duration, .. }) => {
            transition.draw(stage, scenes, elapsed / duration, fade_color)?
        }
        None => scenes[1].some().map_or(Ok(()), |scene| visit(stage, scene, Step::VisitHook))?,
    }
    for at in 0.. {
        let Some((root, drawn)) = stage.graph().director.others.get(at) else { break };
        if let (root, true) = (root.handle(), *drawn) {
            visit(stage, root, Step::VisitHook)?;
        }
    }
    draw_floating(stage)
}
