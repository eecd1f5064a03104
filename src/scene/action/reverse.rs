//! The action that undoes another.

use std::rc::Rc;

use glam::Vec4;

use super::{Action, Aim, Deed, Op, Property};
use crate::base::{Result, ensure, fail};

impl Deed {
    /// With whether it runs backwards.
    fn reversed(&self) -> Result<(Self, bool)> {
        let deed = match *self {
            Self::Change(property, Aim::By, amount) => Self::Change(property, Aim::By, -amount),
            Self::Change(property, Aim::Times, factor) => {
                ensure!(factor.x != 0.0 && factor.y != 0.0, InvalidArgument, "scaling by 0 cannot be reversed");
                Self::Change(property, Aim::Times, factor.recip().with_z(0.0).with_w(0.0))
            }
            Self::Change(Property::Opacity, Aim::To, end) if end.x == 0.0 || end.x == 1.0 => {
                Self::Change(Property::Opacity, Aim::To, Vec4::splat(1.0 - end.x))
            }
            Self::Travel(ref path, Aim::By) => Self::Travel(path.reversed(), Aim::By),
            Self::Change(..) | Self::Travel(..) => {
                fail!(InvalidArgument, "an action that goes to a value does not know where from; use the _by form")
            }
            Self::Show(visible) => Self::Show(visible.map(|visible| !visible)),
            Self::Animate(_) | Self::Effect(..) | Self::Custom(_) | Self::Blink(_) => return Ok((self.clone(), true)),
            Self::Wait | Self::Flip(_) | Self::Remove | Self::Follow(..) | Self::Call(_) => self.clone(),
        };
        Ok((deed, false))
    }
}

impl Action {
    pub fn reversed(&self) -> Result<Self> {
        let back = |child: &Rc<Self>| child.reversed().map(Rc::new);
        let is_endless_list = self.duration.is_infinite() && matches!(self.op, Op::Sequence(_) | Op::Spawn(_));
        ensure!(!is_endless_list, InvalidArgument, "a sequence or spawn that never ends cannot be reversed");
        Self::of(match &self.op {
            Op::Do(deed, backwards) => {
                let (deed, turned) = deed.reversed()?;
                return Ok(Self { op: Op::Do(deed, *backwards != turned), ..self.clone() });
            }
            Op::Sequence(children) => Op::Sequence(children.iter().rev().map(back).collect::<Result<_>>()?),
            Op::Spawn(children) => {
                // What ended early starts late.
                let delayed = |child: &Rc<Self>| match self.duration - child.duration {
                    0.0 => back(child),
                    wait => {
                        Self::of(Op::Sequence(vec![Rc::new(Self::doing(Deed::Wait, wait)), back(child)?])).map(Rc::new)
                    }
                };
                Op::Spawn(children.iter().map(delayed).collect::<Result<_>>()?)
            }
            Op::Repeat(child, count) => Op::Repeat(back(child)?, *count),
            Op::Ease(child, ease, parameter) => Op::Ease(back(child)?, ease.mirrored(), *parameter),
            Op::Speed(child, factor) => Op::Speed(back(child)?, *factor),
            Op::Target(child, node) => Op::Target(back(child)?, *node),
        })
    }
}
