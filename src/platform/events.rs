//! Turns SDL's events into the engine's.
//!
//! Types, keys and buttons are read as integers: a newer SDL may send values that no enum here has.

use std::ffi::c_char;

use glam::Vec2;
use sdl2::sys::SDL_EventType::*;
use sdl2::sys::SDL_WindowEventID::*;
use sdl2::sys::{SDL_Event, SDL_Keymod, SDL_Keysym};

use super::Metrics;
use super::controllers::Controllers;
use super::sdl;
use crate::base::View;
use crate::input::codes::{MOD_CAPS_LOCK, MOD_NUM_LOCK, MOD_SCROLL_LOCK};
use crate::input::{Event, EventKind};

/// The character in one of SDL's key codes, or 0. Keys that type nothing have codes above Unicode's.
pub fn symbol(key_code: i32) -> u32 {
    let typed = char::from_u32(key_code as u32).filter(|typed| !typed.is_control());
    typed.and_then(|typed| typed.to_lowercase().next()).map_or(0, u32::from)
}

/// The bytes up to the first 0. SDL may cut a long commit in the middle of a character.
fn bytes(text: &[c_char]) -> impl Iterator<Item = u8> {
    text.iter().map(|byte| *byte as u8).take_while(|byte| *byte != 0)
}

pub struct Translator<'a> {
    pub view: &'a View,
    pub metrics: Metrics,
    pub controllers: &'a mut Controllers,
    pub events: &'a mut Vec<Event>,
    /// Text that SDL delivered in consecutive pieces.
    pub commit: Vec<u8>,
}

impl Translator<'_> {
    /// # Safety
    /// `raw` came from SDL's queue, and is passed only once.
    pub unsafe fn translate(&mut self, raw: &SDL_Event) {
        // SAFETY: every event starts with its type, and that says which member SDL filled.
        unsafe {
            if raw.type_ == SDL_TEXTINPUT as u32 {
                return self.commit.extend(bytes(&raw.text.text));
            }
            self.finish_commit();
            let event =
                self.key(raw).or_else(|| self.pointer(raw)).or_else(|| self.controller(raw)).or_else(|| other(raw));
            self.events.extend(event.filter(|event| event.check().is_ok()));
        }
    }

    pub fn finish_commit(&mut self) {
        if !self.commit.is_empty() {
            let text = String::from_utf8_lossy(&std::mem::take(&mut self.commit)).into();
            self.events.push(Event { text, ..Event::new(EventKind::Text) });
        }
    }

    fn to_design(&self, window_units: Vec2) -> Vec2 {
        self.view.to_design(window_units * self.metrics.density)
    }

    unsafe fn key(&self, raw: &SDL_Event) -> Option<Event> {
        // SAFETY: as in `translate`. The scan code is the first member of the key symbol, and is read as a number.
        unsafe {
            let kind = match raw.type_ {
                of if of == SDL_KEYDOWN as u32 => EventKind::KeyDown,
                of if of == SDL_KEYUP as u32 => EventKind::KeyUp,
                _ => return None,
            };
            let code = (&raw const raw.key.keysym).cast::<u32>().read();
            const { assert!(std::mem::offset_of!(SDL_Keysym, scancode) == 0) };
            let locks = [
                (SDL_Keymod::KMOD_CAPS, MOD_CAPS_LOCK),
                (SDL_Keymod::KMOD_NUM, MOD_NUM_LOCK),
                (SDL_Keymod::KMOD_SCROLL, MOD_SCROLL_LOCK),
            ];
            let on = locks.into_iter().filter(|(theirs, _)| raw.key.keysym.mod_ & theirs.0 as u16 != 0);
            let modifiers = on.map(|(_, ours)| ours).sum();
            Some(Event { code, symbol: symbol(raw.key.keysym.sym), modifiers, ..Event::new(kind) })
        }
    }

    unsafe fn pointer(&self, raw: &SDL_Event) -> Option<Event> {
        let at = |x: i32, y: i32| self.to_design(Vec2::new(x as f32, y as f32));
        // SAFETY: as in `translate`.
        unsafe {
            let button = |kind| Event {
                code: raw.button.button.into(),
                count: raw.button.clicks.into(),
                position: at(raw.button.x, raw.button.y),
                ..Event::new(kind)
            };
            let finger = |kind| Event {
                device: raw.tfinger.fingerId as u32,
                position: self.to_design(Vec2::new(raw.tfinger.x, raw.tfinger.y) * self.metrics.size.as_vec2()),
                ..Event::new(kind)
            };
            Some(match raw.type_ {
                of if of == SDL_MOUSEMOTION as u32 => Event {
                    position: at(raw.motion.x, raw.motion.y),
                    delta: at(raw.motion.xrel, raw.motion.yrel) - at(0, 0),
                    ..Event::new(EventKind::MouseMove)
                },
                of if of == SDL_MOUSEBUTTONDOWN as u32 => button(EventKind::MouseDown),
                of if of == SDL_MOUSEBUTTONUP as u32 => button(EventKind::MouseUp),
                of if of == SDL_MOUSEWHEEL as u32 => {
                    Event { delta: Vec2::new(raw.wheel.preciseX, raw.wheel.preciseY), ..Event::new(EventKind::Wheel) }
                }
                of if of == SDL_FINGERDOWN as u32 => finger(EventKind::TouchDown),
                of if of == SDL_FINGERMOTION as u32 => finger(EventKind::TouchMove),
                of if of == SDL_FINGERUP as u32 => finger(EventKind::TouchUp),
                _ => return None,
            })
        }
    }

    unsafe fn controller(&mut self, raw: &SDL_Event) -> Option<Event> {
        // SAFETY: as in `translate`. All controller events have the device in the same place.
        unsafe {
            let (kind, code, value) = match raw.type_ {
                of if of == SDL_CONTROLLERDEVICEADDED as u32 => {
                    let (device, text) = self.controllers.open(raw.cdevice.which)?;
                    return Some(Event { device, text, ..Event::new(EventKind::ControllerAdded) });
                }
                of if of == SDL_CONTROLLERDEVICEREMOVED as u32 => (EventKind::ControllerRemoved, 0, 0),
                of if of == SDL_CONTROLLERBUTTONDOWN as u32 => (EventKind::ControllerDown, raw.cbutton.button, 0),
                of if of == SDL_CONTROLLERBUTTONUP as u32 => (EventKind::ControllerUp, raw.cbutton.button, 0),
                of if of == SDL_CONTROLLERAXISMOTION as u32 => {
                    (EventKind::ControllerAxis, raw.caxis.axis, raw.caxis.value)
                }
                _ => return None,
            };
            let device = self.controllers.place_of(raw.cdevice.which)?;
            if kind == EventKind::ControllerRemoved {
                self.controllers.close(device);
            }
            let value = (f32::from(value) / f32::from(i16::MAX)).max(-1.0);
            Some(Event { device, code: code.into(), value, ..Event::new(kind) })
        }
    }
}

unsafe fn other(raw: &SDL_Event) -> Option<Event> {
    let composition = |text, start: i32, length: i32| Event {
        text,
        code: start.max(0) as u32,
        count: length.max(0) as u32,
        ..Event::new(EventKind::Composition)
    };
    // SAFETY: as in `translate`. The two kinds of event that carry a pointer hand over what it points to.
    unsafe {
        match raw.type_ {
            of if of == SDL_QUIT as u32 => Some(Event::new(EventKind::Quit)),
            of if of == SDL_WINDOWEVENT as u32 => window_event(raw.window.event).map(Event::new),
            of if of == SDL_TEXTEDITING as u32 => {
                let text = String::from_utf8_lossy(&bytes(&raw.edit.text).collect::<Vec<_>>()).into();
                Some(composition(text, raw.edit.start, raw.edit.length))
            }
            of if of == SDL_TEXTEDITING_EXT as u32 => {
                Some(composition(sdl::take_text(raw.editExt.text), raw.editExt.start, raw.editExt.length))
            }
            of if of == SDL_DROPFILE as u32 => {
                Some(Event { text: sdl::take_text(raw.drop.file), ..Event::new(EventKind::DropFile) })
            }
            of if of == SDL_DROPTEXT as u32 => {
                sdl::take_text(raw.drop.file);
                None
            }
            _ => None,
        }
    }
}

fn window_event(number: u8) -> Option<EventKind> {
    let known = [
        (SDL_WINDOWEVENT_ENTER, EventKind::MouseEnter),
        (SDL_WINDOWEVENT_LEAVE, EventKind::MouseLeave),
        (SDL_WINDOWEVENT_FOCUS_GAINED, EventKind::FocusGained),
        (SDL_WINDOWEVENT_FOCUS_LOST, EventKind::FocusLost),
        (SDL_WINDOWEVENT_MINIMIZED, EventKind::Minimized),
        (SDL_WINDOWEVENT_RESTORED, EventKind::Restored),
    ];
    known.into_iter().find(|(theirs, _)| *theirs as u8 == number).map(|(_, ours)| ours)
}
