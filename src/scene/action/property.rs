//! What actions change of a node, each as up to four numbers.

use glam::{Vec2, Vec4, Vec4Swizzles};

use crate::base::color;
use crate::scene::Node;
use crate::scene::hooks::{HookCall, HookKind};
use crate::scene::visual::progress::Progress;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Property {
    Position,
    Rotation,
    Scale,
    Skew,
    Opacity,
    Progress,
    Visible,
    /// The only one of more than two numbers.
    Color,
}

impl Property {
    #[inline(always)]
    pub(super) fn of(self, node: &Node) -> Vec4 {
        let pair = match self {
            Self::Position => node.position,
            Self::Rotation => node.rotation(),
            Self::Scale => node.scale(),
            Self::Skew => node.skew(),
            Self::Opacity => Vec2::splat(node.opacity),
            Self::Progress => Vec2::splat(node.visual().map_or(0.0, |progress: &Progress| progress.value)),
            Self::Visible => Vec2::splat(node.visible.into()),
            Self::Color => return color::to_lanes(node.color),
        };
        Vec4::from((pair, Vec2::ZERO))
    }

    /// Sets it, or returns the call that the node's hook gets instead.
    #[inline(always)]
    pub(super) fn set(self, node: &mut Node, value: Vec4) -> Option<HookCall> {
        let (pair, share) = (value.xy(), value.x.clamp(0.0, 1.0));
        let hooked = |kind| node.has_hook(kind).then_some(kind);
        match self {
            Self::Position if let Some(kind) = hooked(HookKind::Position) => return Some(kind.with_pair(pair)),
            Self::Rotation if let Some(kind) = hooked(HookKind::Rotation) => return Some(kind.with_pair(pair)),
            Self::Scale if let Some(kind) = hooked(HookKind::Scale) => return Some(kind.with_pair(pair)),
            Self::Skew if let Some(kind) = hooked(HookKind::Skew) => return Some(kind.with_pair(pair)),
            Self::Opacity if let Some(kind) = hooked(HookKind::Opacity) => {
                return Some(kind.with_pair(Vec2::X * share));
            }
            Self::Visible if let Some(kind) = hooked(HookKind::Visible) => {
                return Some(HookCall { value: share as u32, ..kind.call() });
            }
            Self::Color if let Some(kind) = hooked(HookKind::Color) => {
                return Some(HookCall { value: color::from_lanes(value), ..kind.call() });
            }
            Self::Position => node.position = pair,
            Self::Rotation => node.set_rotation(pair),
            Self::Scale => node.set_scale(pair),
            Self::Skew => node.set_skew(pair),
            Self::Opacity => node.opacity = share,
            Self::Progress => node.visual_mut().into_iter().for_each(|progress: &mut Progress| progress.value = share),
            Self::Visible => node.visible = share > 0.0,
            Self::Color => node.color = color::from_lanes(value),
        }
        None
    }
}
