//! Running an action on a node. No time is lost between parts, and each is taken to its end, however long a step is.
//!
//! The state of a run is a row of slots. A slot is clear until its part starts, and clear again once that has ended.

use std::f32::consts::{PI, TAU};
use std::rc::Rc;

use glam::{Vec2, Vec4, Vec4Swizzles};

use super::{Action, ActionPhase, Aim, Deed, Op, Property};
use crate::base::{Error, Handle, Held, Host, Result, limits};
use crate::scene::camera::confined;
use crate::scene::hooks::{HookCall, HookKind, notify};
use crate::scene::scheduler::{SLACK, Task};
use crate::scene::sheet::{Animation, Frame};
use crate::scene::{Graph, Stage, lifecycle};

#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    /// Where a value started and what was last written, or for a part made of others a time.
    pub values: [f32; 4],
    /// 0 until it starts.
    pub count: u32,
}

impl Slot {
    #[inline(always)]
    pub fn time(&self) -> f64 {
        bytemuck::cast([self.values[0], self.values[1]])
    }

    #[inline(always)]
    fn set_time(&mut self, time: f64) {
        self.values[..2].copy_from_slice(&bytemuck::cast::<_, [f32; 2]>(time));
    }
}

/// What sprites showed before an animation that puts that back.
#[derive(Default)]
struct Resting(Vec<(Handle, Rc<Frame>)>);

pub struct Run {
    pub(super) action: Rc<Action>,
    pub(super) slots: Box<[Slot]>,
    pub(super) elapsed: f64,
    resting: Option<Box<Resting>>,
}

/// The run goes no further: it has been stopped, or with an error has failed.
struct Halt(Option<Error>);

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self(Some(error))
    }
}

type Flow = std::result::Result<(), Halt>;

struct Runner<'a, S> {
    stage: &'a mut S,
    task: &'a Task,
    resting: &'a mut Option<Box<Resting>>,
    /// A node that has removed itself lasts for the rest of this step.
    removed: Option<Held>,
}

impl Run {
    pub(super) fn new(action: Rc<Action>) -> Self {
        Self { slots: vec![Slot::default(); action.slots as usize].into(), action, elapsed: 0.0, resting: None }
    }

    pub fn speed(&self) -> f32 {
        self.action.speed.get()
    }

    /// Says whether the run is over.
    #[inline(always)]
    pub fn step(&mut self, stage: &mut impl Stage, task: &Task, seconds: f32) -> Result<bool> {
        self.elapsed += f64::from(seconds * self.action.speed.get());
        let done = self.elapsed + SLACK >= self.action.duration;
        let mut runner = Runner { stage, task, resting: &mut self.resting, removed: None };
        match runner.seek(&self.action, &mut self.slots, task.owner, self.elapsed, done) {
            Ok(()) => Ok(done),
            Err(Halt(error)) => error.map_or(Ok(true), Err),
        }
    }

    /// Undoes what should not outlast the run: a blink that is dark, and an effect.
    pub fn abort(self, graph: &mut Graph, node: Handle) {
        abort(graph, &self.action, &self.slots, node);
    }
}

fn abort(graph: &mut Graph, action: &Action, slots: &[Slot], node: Handle) {
    let (slot, mut rest) = (slots[0], &slots[1..]);
    match &action.op {
        Op::Ease(child, ..) | Op::Speed(child, _) => abort(graph, child, slots, node),
        Op::Target(child, target) => abort(graph, child, slots, *target),
        Op::Repeat(child, _) => abort(graph, child, rest, node),
        Op::Sequence(children) => {
            children.get(slot.count as usize).into_iter().for_each(|child| abort(graph, child, rest, node))
        }
        Op::Spawn(children) => {
            for child in children {
                abort(graph, child, rest, node);
                rest = &rest[child.slots as usize..];
            }
        }
        Op::Do(..) if slot.count == 0 || graph.find(node).is_none() => {}
        Op::Do(Deed::Blink(_), _) => graph.edit(node).into_iter().for_each(|node| node.visible = slot.values[0] > 0.0),
        Op::Do(Deed::Effect(..), _) => graph.edit(node).into_iter().for_each(|node| node.dressing_mut().effect = None),
        Op::Do(..) => {}
    }
}

/// Where a value started, moved by whatever else has changed it since this slot last wrote it if it `stacks`.
#[inline(always)]
fn start_of(slot: &mut Slot, now: Vec2, stacks: bool) -> Vec2 {
    let known = Vec4::from(slot.values);
    match std::mem::replace(&mut slot.count, 1) {
        0 => now,
        _ if stacks => known.xy() + (now - known.zw()),
        _ => known.xy(),
    }
}

/// How far a value goes from its start.
#[inline(always)]
pub(super) fn travel(aim: Aim, start: Vec4, value: Vec4) -> Vec4 {
    match aim {
        Aim::By => value,
        Aim::To => value - start,
        Aim::Times => start * value - start,
        Aim::Nearest => (value - start).map(|turn| (turn + PI).rem_euclid(TAU) - PI),
    }
}

impl<S: Stage> Runner<'_, S> {
    /// Takes an action to `time` seconds from its start, or if it is `done` to its end.
    #[inline(always)]
    fn seek(&mut self, action: &Action, slots: &mut [Slot], node: Handle, time: f64, done: bool) -> Flow {
        let Op::Do(deed, backwards) = &action.op else { return self.seek_parts(action, slots, node, time, done) };
        let (slot, t) = (&mut slots[0], if done { 1.0 } else { time as f32 / action.duration as f32 });
        match *deed {
            Deed::Change(property, aim, value) => self.change(slot, node, property, aim, value, t)?,
            Deed::Wait => {}
            _ => self.act(deed, slot, node, if *backwards { 1.0 - t } else { t }, time, done)?,
        }
        if done {
            *slot = Slot::default();
        }
        Ok(())
    }

    fn seek_parts(&mut self, action: &Action, slots: &mut [Slot], node: Handle, time: f64, done: bool) -> Flow {
        // An ease can overshoot, so the last part of anything ends only when the whole does.
        let is_past = |end: f64| done || time + SLACK >= end && end + SLACK < action.duration;
        let (children, rounds) = match &action.op {
            Op::Ease(child, ease, parameter) => {
                let t = if done { 1.0 } else { ease.at((time / action.duration) as f32, *parameter) };
                return self.seek(child, slots, node, f64::from(t) * action.duration, done);
            }
            Op::Speed(child, factor) => return self.seek_parts_or_deed(child, slots, node, time * factor, done),
            Op::Target(child, target) => return self.seek_parts_or_deed(child, slots, *target, time, done),
            Op::Spawn(children) => return self.seek_all(children, slots, node, time, done, is_past),
            Op::Sequence(children) => (&children[..], Some(children.len() as u32)),
            Op::Repeat(child, rounds) => (std::slice::from_ref(child), *rounds),
            Op::Do(..) => return Ok(()),
        };
        // A repeat is a sequence of one part, many times.
        let (slot, rest) = slots.split_first_mut().expect("every action has a slot");
        let mut caught_up = 0;
        while rounds.is_none_or(|rounds| slot.count < rounds) {
            let (child, start) = (&children[(slot.count as usize).min(children.len() - 1)], slot.time());
            let ends = is_past(start + child.duration);
            let local = if slot.count > 0 { (time - start).max(0.0) } else { time - start };
            if ends || child.duration > 0.0 {
                self.seek(child, rest, node, local, ends)?;
            }
            if !ends {
                return Ok(());
            }
            (slot.count, caught_up) = (slot.count.saturating_add(1), caught_up + 1);
            slot.set_time(start + child.duration);
            if rounds.is_none() && (child.duration == 0.0 || caught_up == limits::CATCH_UP) {
                return Ok(slot.set_time(time));
            }
        }
        if done {
            *slot = Slot::default();
        }
        Ok(())
    }

    #[inline(never)]
    fn seek_parts_or_deed(&mut self, action: &Action, slots: &mut [Slot], node: Handle, time: f64, done: bool) -> Flow {
        self.seek(action, slots, node, time, done)
    }

    /// The slot's time is the duration of the longest part that has ended.
    #[inline(always)]
    fn seek_all(
        &mut self,
        children: &[Rc<Action>],
        slots: &mut [Slot],
        node: Handle,
        time: f64,
        done: bool,
        is_past: impl Fn(f64) -> bool,
    ) -> Flow {
        let (slot, mut rest) = slots.split_first_mut().expect("every action has a slot");
        let ended = if slot.count == 0 { -1.0 } else { slot.time() };
        for child in children {
            let own;
            (own, rest) = rest.split_at_mut(child.slots as usize);
            let ends = is_past(child.duration) || child.duration == 0.0;
            if child.duration > ended {
                self.seek(child, own, node, time, ends)?;
                if ends {
                    slot.set_time(slot.time().max(child.duration));
                    slot.count = 1;
                }
            }
        }
        if done {
            *slot = Slot::default();
        }
        Ok(())
    }

    /// Goes on after the host has run, unless that has stopped this action.
    fn resume(&mut self, called: Result) -> Flow {
        called?;
        if self.task.is_stopped() { Err(Halt(None)) } else { Ok(()) }
    }

    fn call(&mut self, call: impl FnOnce(&mut Host)) -> Flow {
        let called = self.stage.call(call);
        self.resume(called)
    }

    #[cold]
    fn call_hook(&mut self, node: Handle, call: HookCall) -> Flow {
        let called = notify(self.stage, node, call);
        self.resume(called)
    }

    fn set(&mut self, handle: Handle, property: Property, value: Vec4) -> Flow {
        property.set(self.stage.graph().edit(handle)?, value).map_or(Ok(()), |call| self.call_hook(handle, call))
    }

    #[inline(always)]
    fn change(&mut self, slot: &mut Slot, handle: Handle, property: Property, aim: Aim, value: Vec4, t: f32) -> Flow {
        let Some(node) = self.stage.graph().find_to_edit(handle) else { return Ok(()) };
        let now = property.of(node);
        let start = match property {
            Property::Color if std::mem::replace(&mut slot.count, 1) == 0 => now,
            Property::Color => slot.values.into(),
            _ => Vec4::from((start_of(slot, now.xy(), aim == Aim::By), Vec2::ZERO)),
        };
        let next = if aim == Aim::To && t == 1.0 { value } else { start + travel(aim, start, value) * t };
        slot.values = if property == Property::Color { start } else { Vec4::from((start.xy(), next.xy())) }.into();
        property.set(node, next).map_or(Ok(()), |call| self.call_hook(handle, call))
    }

    #[inline(never)]
    fn act(&mut self, deed: &Deed, slot: &mut Slot, handle: Handle, t: f32, time: f64, done: bool) -> Flow {
        let graph = self.stage.graph();
        let Some(node) = graph.find(handle) else { return Ok(()) };
        let (starts, shown) = (slot.count == 0, |visible: bool| Vec4::splat(visible.into()));
        match deed {
            Deed::Travel(path, aim) => {
                let (start, up) = (start_of(slot, node.position, *aim == Aim::By), graph.is_y_up(node.parent));
                let up = if up { 1.0 } else { -1.0 };
                let next = if *aim == Aim::By { start + path.at(Vec2::ZERO, t, up) } else { path.at(start, t, up) };
                slot.values = Vec4::from((start, next)).into();
                self.set(handle, Property::Position, next.extend(0.0).extend(0.0))
            }
            Deed::Blink(count) => {
                if starts {
                    *slot = Slot { values: shown(node.visible).into(), count: 1 };
                }
                let visible = if done { slot.values[0] > 0.0 } else { (t * *count as f32).fract() >= 0.5 };
                self.set(handle, Property::Visible, shown(visible))
            }
            Deed::Show(visible) => {
                let visible = visible.unwrap_or(!node.visible);
                self.set(handle, Property::Visible, shown(visible))
            }
            Deed::Flip(flip) => Ok(drop(graph.set_flip(handle, *flip))),
            Deed::Remove => {
                self.removed = Some(graph.hold(handle)?);
                let removed = lifecycle::remove_from_parent(self.stage, handle);
                self.resume(removed)
            }
            Deed::Animate(animation) => self.animate(animation, slot, handle, t, time, done),
            Deed::Follow(target, bounds) => {
                let Some(goal) = graph.find(*target).and_then(|_| graph.pivot_in(*target, handle).ok()) else {
                    return Ok(());
                };
                let placed = node.to_parent(graph.is_y_up(node.parent), graph.screen);
                let middle = placed.transform_point2(confined(goal, graph.screen / node.scale().abs(), *bounds));
                let position = node.position + graph.screen / 2.0 - middle;
                self.set(handle, Property::Position, position.extend(0.0).extend(0.0))
            }
            Deed::Effect(effect, stays) => {
                slot.count = 1;
                Ok(graph.edit(handle)?.dressing_mut().effect = (*stays || !done).then_some((*effect, t)))
            }
            Deed::Call(call) => self.call(|host| call(host, handle)),
            Deed::Custom(call) => {
                slot.count = 1;
                let phases = [(ActionPhase::Start, starts), (ActionPhase::Update, true), (ActionPhase::Finish, done)];
                let mut due = phases.into_iter().filter(|(_, due)| *due);
                due.try_for_each(|(phase, _)| self.call(|host| call(host, (handle, phase, t))))
            }
            Deed::Wait | Deed::Change(..) => Ok(()),
        }
    }

    /// The slot's count is one more than the number of the frame that is shown.
    fn animate(
        &mut self,
        animation: &Animation,
        slot: &mut Slot,
        handle: Handle,
        t: f32,
        time: f64,
        done: bool,
    ) -> Flow {
        let graph = self.stage.graph();
        let Ok(sprite) = graph.sprite(handle) else { return Ok(()) };
        if animation.restores && slot.count == 0 {
            self.resting.get_or_insert_default().0.push((handle, sprite.frame.clone()));
        }
        if let Some(resting) = self.resting.as_mut().filter(|_| done && animation.restores)
            && let Some(at) = resting.0.iter().rposition(|(node, _)| *node == handle)
        {
            return Ok(graph.set_frame(handle, resting.0.remove(at).1)?);
        }
        let time = match animation.duration() {
            // An endless animation has no share done: only its direction shows in `t`.
            f64::INFINITY => {
                if t == 1.0 {
                    animation.period() - time.rem_euclid(animation.period()) - 2.0 * SLACK
                } else {
                    time
                }
            }
            duration => f64::from(t) * duration,
        };
        let number = animation.number_at(time);
        if std::mem::replace(&mut slot.count, number as u32 + 1) == number as u32 + 1 {
            return Ok(());
        }
        let (frame, other) = animation.frame(number);
        if graph.nodes[handle].has_hook(HookKind::Frame) {
            return self.call_hook(handle, HookCall { value: number as u32, other, ..HookKind::Frame.call() });
        }
        Ok(graph.set_frame(handle, frame.clone())?)
    }
}
