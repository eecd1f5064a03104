//! The host's functions on a node. A node without any is stepped and drawn without leaving the library.

use glam::Vec2;

use super::{Node, Stage};
use crate::base::{Callback, Handle, Result, ensure};

/// What a node's hook is called for. The values are bits, and add up to a mask.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HookKind {
    /// The node has become part of what is running.
    Enter = 1,
    /// It has entered, and any transition is over.
    EnterDone = 2,
    /// It is about to exit, or the transition away from it has begun.
    ExitBegin = 4,
    /// It has stopped running. It still has its parent.
    Exit = 8,
    /// The window has been minimised.
    Background = 16,
    /// The window has been restored.
    Foreground = 32,
    /// `other` has become its child, by a call or otherwise.
    ChildAdded = 64,
    /// `other`, which is still alive, is no longer its child.
    ChildRemoved = 128,
    /// In place of its own drawing; see `hge_node_set_draw_hook`.
    Draw = 256,
    /// In place of drawing it and its children; see `hge_node_set_visit_hook`.
    Visit = 512,
    /// It is about to be drawn: the time to place it, or to call `hge_node_set_transform`.
    Transform = 1024,
    /// In place of an action's setting its position to `x`, `y`.
    Position = 2048,
    /// In place of an action's turning its axes to `x`, `y`.
    Rotation = 4096,
    /// In place of an action's setting its scale to `x`, `y`.
    Scale = 8192,
    /// In place of an action's setting its skew to `x`, `y`.
    Skew = 16384,
    /// In place of an action's setting its colour to `value`.
    Color = 32768,
    /// In place of an action's setting its opacity to `x`.
    Opacity = 65536,
    /// In place of an action's showing it, for a `value` of 1, or hiding it.
    Visible = 131072,
    /// In place of an action's showing the sprite frame `other`, which is number `value` of its animation.
    Frame = 262144,
}

const ALL_KINDS: u32 = HookKind::Frame as u32 * 2 - 1;

/// What a hook is called for. `HGE_HOOK_*` says which fields each kind fills; the rest are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct HookCall {
    /// One of `HGE_HOOK_*`.
    pub kind: u32,
    pub value: u32,
    pub x: f32,
    pub y: f32,
    pub other: Handle,
}

pub type NodeHook = Callback<(Handle, HookCall)>;

impl HookKind {
    #[inline]
    pub fn call(self) -> HookCall {
        HookCall { kind: self as u32, ..HookCall::default() }
    }

    pub fn with_pair(self, pair: Vec2) -> HookCall {
        HookCall { x: pair.x, y: pair.y, ..self.call() }
    }

    pub fn with_other(self, other: Handle) -> HookCall {
        HookCall { other, ..self.call() }
    }
}

pub fn check_mask(mask: u32) -> Result {
    ensure!(mask != 0 && mask & !ALL_KINDS == 0, InvalidArgument, "{mask} is not a sum of HGE_HOOK_*");
    Ok(())
}

impl Node {
    #[inline]
    pub fn has_hook(&self, kind: HookKind) -> bool {
        self.special & kind as u32 != 0
    }

    /// Replaces the hook of each kind in `mask`.
    pub fn set_hook(&mut self, mask: u32, hook: Option<NodeHook>) {
        self.special = if hook.is_some() { self.special | mask } else { self.special & !mask };
        let hooks = &mut self.extras_mut().hooks;
        hooks.iter_mut().for_each(|(kinds, _)| *kinds &= !mask);
        hooks.retain(|(kinds, _)| *kinds != 0);
        hooks.extend(hook.map(|hook| (mask, hook)));
    }
}

/// Calls the node's hook, if the node is alive and has one of that kind.
#[inline]
pub fn notify(stage: &mut impl Stage, node: Handle, call: HookCall) -> Result {
    let hooks = stage.graph().find(node).filter(|node| node.special & call.kind != 0).and_then(Node::extras);
    match hooks.and_then(|extras| extras.hooks.iter().find(|(kinds, _)| kinds & call.kind != 0)) {
        Some((_, hook)) => {
            let hook = hook.clone();
            stage.call(|host| hook(host, (node, call)))
        }
        None => Ok(()),
    }
}
