//! One thing that the player did, as plain data.

use glam::Vec2;

use super::codes::{ControllerAxis, KEY_COUNT};
use crate::base::geometry::finite;
use crate::base::{Handle, Result, ensure, limits};

/// What an event reports, and which fields of `hge_event` it fills.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum EventKind {
    /// The player asked to close the window.
    Quit = 1,
    /// `code` is the key and `symbol` what it types unshifted, or 0. `count` is 1 for an automatic repeat.
    KeyDown = 2,
    /// `code` and `symbol`.
    KeyUp = 3,
    /// `text` was typed.
    Text = 4,
    /// The input method is composing `text`, with `count` characters selected from character `code` on.
    Composition = 5,
    /// The mouse is at `x`, `y`, having moved by `dx`, `dy`.
    MouseMove = 6,
    /// Button `code` at `x`, `y`. `count` is 2 for a double click.
    MouseDown = 7,
    /// Button `code` at `x`, `y`.
    MouseUp = 8,
    /// `dx` notches to the right and `dy` away from the player, at `x`, `y`.
    Wheel = 9,
    MouseEnter = 10,
    MouseLeave = 11,
    /// Finger `device` at `x`, `y`.
    TouchDown = 12,
    /// Finger `device` at `x`, `y`, having moved by `dx`, `dy`.
    TouchMove = 13,
    /// Finger `device` at `x`, `y`.
    TouchUp = 14,
    /// Controller `device`, called `text`.
    ControllerAdded = 15,
    /// Controller `device`.
    ControllerRemoved = 16,
    /// Button `code` of controller `device`.
    ControllerDown = 17,
    /// Button `code` of controller `device`.
    ControllerUp = 18,
    /// Axis `code` of controller `device` is at `value`, before any dead zone.
    ControllerAxis = 19,
    FocusGained = 20,
    /// Follows the events that release whatever was held.
    FocusLost = 21,
    Minimized = 22,
    Restored = 23,
    /// The window is `x` by `y` window units, of `value` pixels each.
    Resize = 24,
    /// The file at path `text` was dropped on the window.
    DropFile = 25,
    /// The background job `object` has finished or failed.
    JobDone = 26,
    /// The channel `object` has ended, for the reason `code`, one of `HGE_END_*`.
    ChannelDone = 27,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub kind: EventKind,
    pub code: u32,
    pub symbol: u32,
    pub device: u32,
    pub count: u32,
    pub modifiers: u32,
    pub position: Vec2,
    pub delta: Vec2,
    pub value: f32,
    pub text: String,
    pub object: Handle,
    /// The UI has used it.
    pub consumed: bool,
}

impl Event {
    pub fn new(kind: EventKind) -> Self {
        Self {
            kind,
            code: 0,
            symbol: 0,
            device: 0,
            count: 0,
            modifiers: 0,
            position: Vec2::ZERO,
            delta: Vec2::ZERO,
            value: 0.0,
            text: String::new(),
            object: Handle::NONE,
            consumed: false,
        }
    }

    /// Checks an event that came from outside, so that applying it cannot fail.
    pub fn check(&self) -> Result {
        use EventKind::*;
        finite([self.position.x, self.position.y, self.delta.x, self.delta.y, self.value])?;
        let codes = match self.kind {
            KeyDown | KeyUp => KEY_COUNT,
            MouseDown | MouseUp | ControllerDown | ControllerUp => super::BUTTONS,
            ControllerAxis => super::AXES as u32,
            _ => u32::MAX,
        };
        ensure!(self.code < codes, InvalidArgument, "code {} is not below {codes}", self.code);
        if matches!(self.kind, ControllerAdded | ControllerRemoved | ControllerDown | ControllerUp | ControllerAxis) {
            super::check_controller(self.device)?;
        }
        if self.kind == ControllerAxis {
            ensure!(self.value.abs() <= 1.0, InvalidArgument, "an axis runs from -1 to 1, not to {}", self.value);
        }
        if self.kind == Resize {
            let (side, pixels) = (limits::IMAGE_SIDE as f32, self.position * self.value);
            let fits =
                self.position.min(pixels).min_element() >= 1.0 && self.position.max(pixels).max_element() <= side;
            ensure!(fits, InvalidArgument, "a window has from 1 to {side} pixels on a side");
        }
        Ok(())
    }
}

const _: () = assert!(ControllerAxis::RightTrigger as usize + 1 == super::AXES);
