//! The state of keys, mouse, fingers and controllers, worked out from plain events and nothing else.
//!
//! So a window, a replay and a host that injects events all look alike to a game.

pub mod codes;
mod event;
pub mod replay;
#[cfg(test)]
mod tests;

use glam::Vec2;

use crate::base::{Result, ensure, limits};
use codes::{KEY_COUNT, KEY_LAYOUT, Key, LOCKS, MOD_ALT, MOD_CTRL, MOD_SHIFT, MOD_SUPER};
pub use event::{Event, EventKind};

/// Mouse and controller buttons run below this.
const BUTTONS: u32 = 32;
const AXES: usize = 6;
const DEFAULT_DEAD_ZONE: f32 = 0.15;

/// A key or a button. It can be both pressed and released in one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Switch {
    pub down: bool,
    pub pressed: bool,
    pub released: bool,
}

impl Switch {
    /// Says whether that changed anything.
    fn set(&mut self, down: bool) -> bool {
        let changed = std::mem::replace(&mut self.down, down) != down;
        *(if down { &mut self.pressed } else { &mut self.released }) |= changed;
        changed
    }
}

#[derive(Clone, Default)]
pub struct Controller {
    /// Present while it is plugged in.
    pub name: Option<String>,
    buttons: [Switch; BUTTONS as usize],
    axes: [f32; AXES],
}

pub struct Input {
    keys: [Switch; KEY_COUNT as usize],
    /// What each key typed when it was last pressed.
    symbols: [u32; KEY_COUNT as usize],
    locks: u32,
    buttons: [Switch; BUTTONS as usize],
    controllers: [Controller; limits::CONTROLLERS],
    pub mouse: Vec2,
    pub motion: Vec2,
    pub wheel: Vec2,
    pub mouse_over: bool,
    pub focused: bool,
    /// Fingers and their places, the oldest first.
    pub touches: Vec<(u32, Vec2)>,
    pub typed: String,
    pub composition: String,
    pub dead_zone: f32,
    events: Vec<Event>,
    polled: usize,
}

impl Default for Input {
    fn default() -> Self {
        Self {
            keys: [Switch::default(); _],
            symbols: [0; _],
            locks: 0,
            buttons: Default::default(),
            controllers: Default::default(),
            mouse: Vec2::ZERO,
            motion: Vec2::ZERO,
            wheel: Vec2::ZERO,
            mouse_over: false,
            focused: true,
            touches: Vec::new(),
            typed: String::new(),
            composition: String::new(),
            dead_zone: DEFAULT_DEAD_ZONE,
            events: Vec::new(),
            polled: 0,
        }
    }
}

fn check_controller(device: u32) -> Result<usize> {
    let count = limits::CONTROLLERS;
    ensure!(
        (device as usize) < count,
        InvalidArgument,
        "controllers are numbered from 0 to {}, not {device}",
        count - 1
    );
    Ok(device as usize)
}

fn check_button(button: u32) -> Result<usize> {
    ensure!(button < BUTTONS, InvalidArgument, "{button} is not a button");
    Ok(button as usize)
}

impl Input {
    /// Forgets the last frame's edges and events.
    pub fn begin_frame(&mut self) {
        let on_controllers = self.controllers.iter_mut().flat_map(|controller| &mut controller.buttons);
        for switch in self.keys.iter_mut().chain(&mut self.buttons).chain(on_controllers) {
            (switch.pressed, switch.released) = (false, false);
        }
        (self.motion, self.wheel, self.polled) = (Vec2::ZERO, Vec2::ZERO, 0);
        self.typed.clear();
        self.events.clear();
    }

    /// Applies an event that has passed `Event::check`, and queues it unless it says nothing new.
    pub fn apply(&mut self, mut event: Event) {
        if self.update(&mut event) {
            event.modifiers = self.modifiers();
            self.events.push(event);
        }
    }

    fn update(&mut self, event: &mut Event) -> bool {
        use EventKind::*;
        let (code, device) = (event.code as usize, event.device as usize);
        match event.kind {
            KeyDown => {
                (self.symbols[code], self.locks) = (event.symbol, event.modifiers & LOCKS);
                event.count = (!self.keys[code].set(true)).into();
            }
            KeyUp => {
                (event.symbol, self.locks) = (self.symbols[code], event.modifiers & LOCKS);
                return self.keys[code].set(false);
            }
            Text => {
                self.typed.push_str(&event.text);
                self.composition.clear();
            }
            Composition => self.composition.clone_from(&event.text),
            MouseMove => {
                if event.delta == Vec2::ZERO {
                    event.delta = event.position - self.mouse;
                }
                (self.mouse, self.motion) = (event.position, self.motion + event.delta);
                // Only a drag goes on outside the window.
                self.mouse_over |= self.buttons.iter().all(|button| !button.down);
            }
            MouseDown | MouseUp => {
                (self.mouse, event.count) = (event.position, event.count.max(1));
                return self.buttons[code].set(event.kind == MouseDown);
            }
            Wheel => (event.position, self.wheel) = (self.mouse, self.wheel + event.delta),
            MouseEnter | MouseLeave => self.mouse_over = event.kind == MouseEnter,
            TouchDown | TouchMove | TouchUp => return self.touch(event),
            ControllerAdded => self.controllers[device].name = Some(event.text.clone()),
            ControllerRemoved => {
                self.release_controller(device);
                return self.controllers[device].name.take().is_some();
            }
            ControllerDown | ControllerUp => {
                return self.controllers[device].buttons[code].set(event.kind == ControllerDown);
            }
            ControllerAxis => self.controllers[device].axes[code] = event.value,
            FocusGained => return !std::mem::replace(&mut self.focused, true),
            FocusLost => {
                self.release_all();
                return std::mem::replace(&mut self.focused, false);
            }
            Quit | Minimized | Restored | Resize | DropFile | JobDone | ChannelDone => {}
        }
        true
    }

    fn touch(&mut self, event: &mut Event) -> bool {
        match (event.kind, self.touches.iter().position(|(finger, _)| *finger == event.device)) {
            (EventKind::TouchDown, None) => self.touches.push((event.device, event.position)),
            (EventKind::TouchMove, Some(at)) => {
                event.delta = event.position - std::mem::replace(&mut self.touches[at].1, event.position);
            }
            (EventKind::TouchUp, Some(at)) => drop(self.touches.remove(at)),
            _ => return false,
        }
        true
    }

    /// Lets go of everything, with the events that a player's letting go would have made.
    pub fn release_all(&mut self) {
        for code in 0..KEY_COUNT {
            self.apply(Event { code, modifiers: self.locks, ..Event::new(EventKind::KeyUp) });
        }
        for code in 0..BUTTONS {
            self.apply(Event { code, position: self.mouse, ..Event::new(EventKind::MouseUp) });
        }
        while let Some(&(device, position)) = self.touches.first() {
            self.apply(Event { device, position, ..Event::new(EventKind::TouchUp) });
        }
        (0..limits::CONTROLLERS).for_each(|device| self.release_controller(device));
    }

    fn release_controller(&mut self, device: usize) {
        let event = |kind, code| Event { code, device: device as u32, ..Event::new(kind) };
        (0..BUTTONS).for_each(|code| self.apply(event(EventKind::ControllerUp, code)));
        for axis in 0..AXES {
            if self.controllers[device].axes[axis] != 0.0 {
                self.apply(event(EventKind::ControllerAxis, axis as u32));
            }
        }
    }

    /// Forgets the devices of a window that has closed.
    pub fn unplug(&mut self) {
        self.release_all();
        for device in 0..limits::CONTROLLERS as u32 {
            self.apply(Event { device, ..Event::new(EventKind::ControllerRemoved) });
        }
    }

    /// This frame's events, whether or not the host has seen them.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn consume(&mut self, at: usize) {
        self.events.get_mut(at).into_iter().for_each(|event| event.consumed = true);
    }

    /// The next of this frame's events that the host has not seen.
    pub fn poll(&mut self) -> Option<&Event> {
        self.events.get(self.polled).inspect(|_| self.polled += 1)
    }

    /// A physical key, or `KEY_LAYOUT` with a character.
    pub fn key(&self, key: u32) -> Result<Switch> {
        if key & KEY_LAYOUT == 0 {
            ensure!(key < KEY_COUNT, InvalidArgument, "{key} is not a key; for a character, add HGE_KEY_LAYOUT");
            return Ok(self.keys[key as usize]);
        }
        let symbol = char::from_u32(key - KEY_LAYOUT).and_then(|symbol| symbol.to_lowercase().next()).map(u32::from);
        let typing = self.keys.iter().zip(self.symbols).filter(|(_, typed)| *typed != 0 && Some(*typed) == symbol);
        Ok(typing.fold(Switch::default(), |any, (key, _)| Switch {
            down: any.down | key.down,
            pressed: any.pressed | key.pressed,
            released: any.released | key.released,
        }))
    }

    pub fn modifiers(&self) -> u32 {
        let held = |left: Key, right: Key, bit| {
            u32::from(self.keys[left as usize].down | self.keys[right as usize].down) * bit
        };
        self.locks
            | held(Key::LeftShift, Key::RightShift, MOD_SHIFT)
            | held(Key::LeftCtrl, Key::RightCtrl, MOD_CTRL)
            | held(Key::LeftAlt, Key::RightAlt, MOD_ALT)
            | held(Key::LeftSuper, Key::RightSuper, MOD_SUPER)
    }

    pub fn mouse_button(&self, button: u32) -> Result<Switch> {
        Ok(self.buttons[check_button(button)?])
    }

    pub fn controller(&self, device: u32) -> Result<&Controller> {
        Ok(&self.controllers[check_controller(device)?])
    }

    pub fn controller_button(&self, device: u32, button: u32) -> Result<Switch> {
        Ok(self.controller(device)?.buttons[check_button(button)?])
    }

    /// An axis with the dead zone taken out. A stick's is round, so that it does not snap to the axes.
    pub fn controller_axis(&self, device: u32, axis: codes::ControllerAxis) -> Result<f32> {
        let (axes, axis) = (&self.controller(device)?.axes, axis as usize);
        let other = if axis < codes::ControllerAxis::LeftTrigger as usize { axes[axis ^ 1] } else { 0.0 };
        let reach = axes[axis].hypot(other);
        let beyond = (reach.min(1.0) - self.dead_zone) / (1.0 - self.dead_zone);
        Ok(if beyond > 0.0 { axes[axis] / reach * beyond } else { 0.0 })
    }
}
