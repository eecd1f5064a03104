//! A stretch of a run in which nothing starts or ends, and its node's values change at steady rates.
//!
//! Most runs spend most steps in one. It is a flat record that is stepped without looking at the action.

use glam::{Vec2, Vec4, Vec4Swizzles};

use super::run::{Run, Slot, travel};
use super::{Action, Aim, Deed, Op, Property};
use crate::base::Handle;
use crate::scene::Graph;
use crate::scene::hooks::HookKind;

/// A glide ends this long before the next part does, which leaves every exact end to the run itself.
const MARGIN: f64 = 1e-3;
const PROPERTIES: [Property; 4] = [Property::Position, Property::Rotation, Property::Scale, Property::Opacity];
const SETTER_HOOKS: u32 =
    HookKind::Position as u32 | HookKind::Rotation as u32 | HookKind::Scale as u32 | HookKind::Opacity as u32;

#[derive(Clone, Copy, Default)]
pub struct Glide {
    /// For each of `PROPERTIES`: its value as the glide began, and its change in a second.
    tracks: [[Vec2; 2]; 4],
    /// None while the run is not gliding.
    node: Handle,
    elapsed: f64,
    length: f64,
    pub speed: f32,
    /// A bit for each track that is in use, and for each that adds to what else changes its value.
    used: u8,
    stacking: u8,
}

/// Gives `part` each deed that is under way, with its slot, how much of it a second does, and the seconds that it has
/// left. Nothing if time does not run evenly for one, or if `part` says so.
fn each_active(
    action: &Action,
    slots: &mut [Slot],
    (time, speed): (f64, f64),
    part: &mut impl FnMut(&Deed, &mut Slot, f32, f64) -> Option<()>,
) -> Option<()> {
    let (slot, mut rest) = slots.split_first_mut()?;
    match &action.op {
        Op::Do(deed, _) => part(deed, slot, (speed / action.duration) as f32, (action.duration - time) / speed),
        Op::Sequence(children) => {
            each_active(children.get(slot.count as usize)?, rest, (time - slot.time(), speed), part)
        }
        Op::Repeat(child, _) => each_active(child, rest, (time - slot.time(), speed), part),
        Op::Spawn(children) => children.iter().try_for_each(|child| {
            let own = rest.split_off_mut(..child.slots as usize)?;
            let has_ended = slot.count > 0 && child.duration <= slot.time();
            if has_ended { Some(()) } else { each_active(child, own, (time, speed), part) }
        }),
        Op::Speed(child, factor) => each_active(child, slots, (time * factor, speed * factor), part),
        Op::Ease(..) | Op::Target(..) => None,
    }
}

fn track_of(property: Property) -> Option<usize> {
    PROPERTIES.iter().position(|listed| *listed == property)
}

impl Run {
    /// The glide that follows the step that it has just taken, if there is one.
    pub fn glide(&mut self, node: Handle) -> Option<Glide> {
        let mut glide = Glide { node, length: f64::INFINITY, speed: self.action.speed.get(), ..Glide::default() };
        each_active(&self.action, &mut self.slots, (self.elapsed, 1.0), &mut |deed, slot, rate, left| {
            glide.length = glide.length.min(left - MARGIN);
            let Deed::Change(property, aim, value) = *deed else { return matches!(deed, Deed::Wait).then_some(()) };
            let (track, known) =
                (track_of(property).filter(|track| glide.used >> track & 1 == 0)?, Vec4::from(slot.values));
            glide.tracks[track] = [known.zw(), travel(aim, known, value).xy() * rate];
            glide.used |= 1 << track;
            glide.stacking |= u8::from(aim == Aim::By) << track;
            (slot.count > 0).then_some(())
        })?;
        (glide.length > 0.0).then_some(glide)
    }

    /// Takes over from a glide, as if the run had taken those steps itself.
    pub fn land(&mut self, glide: &mut Glide) {
        each_active(&self.action, &mut self.slots, (self.elapsed, 1.0), &mut |deed, slot, _, _| {
            if let Deed::Change(property, Aim::By, _) = *deed {
                let (known, [base, rate]) = (Vec4::from(slot.values), glide.tracks[track_of(property)?]);
                slot.values = Vec4::from((known.xy() + (base - known.zw()), base + rate * glide.elapsed as f32)).into();
            }
            Some(())
        });
        self.elapsed += std::mem::take(glide).elapsed;
    }
}

impl Glide {
    #[inline(always)]
    pub fn is_on(&self) -> bool {
        self.node != Handle::NONE
    }

    /// Says whether that has been the whole of the run's step.
    #[inline(always)]
    pub fn step(&mut self, graph: &mut Graph, seconds: f32) -> bool {
        let (elapsed, handle) = (self.elapsed + f64::from(seconds * self.speed), self.node);
        let Some(node) = graph.find(handle).filter(|node| elapsed < self.length && node.special & SETTER_HOOKS == 0)
        else {
            return false;
        };
        if node.paused || !node.is_running() {
            return true;
        }
        let times = [std::mem::replace(&mut self.elapsed, elapsed) as f32, elapsed as f32];
        let Some(node) = (self.used != 0).then(|| graph.find_to_edit(handle)).flatten() else { return true };
        let mut advance = |track: usize, now: Vec2| {
            let [base, rate] = &mut self.tracks[track];
            if self.stacking >> track & 1 != 0 {
                *base += now - (*base + *rate * times[0]);
            }
            *base + *rate * times[1]
        };
        if self.used & 1 != 0 {
            node.position = advance(0, node.position);
        }
        if self.used & 2 != 0 {
            node.set_rotation(advance(1, node.rotation()));
        }
        if self.used & 4 != 0 {
            node.set_scale(advance(2, node.scale()));
        }
        if self.used & 8 != 0 {
            node.opacity = advance(3, Vec2::ZERO).x.clamp(0.0, 1.0);
        }
        true
    }
}
