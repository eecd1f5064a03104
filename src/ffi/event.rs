//! Input as a queue of events. Each frame has its own: what is not polled is gone when the next begins.

use glam::Vec2;

use super::args::{Flag, Growable, GrowableOut, Text, c_string, constant, read_growable, required};
use super::entry::enter;
use crate::base::{Handle, Result};
use crate::engine::Shell;
use crate::input::{self, EventKind};

/// One event. `HGE_EVENT_*` says which fields each kind fills; the rest are 0. Positions are in design units.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct EventRecord<'a> {
    /// Set this to `sizeof(hge_event)`.
    pub size: u32,
    /// One of `HGE_EVENT_*`.
    pub kind: u32,
    pub code: u32,
    pub symbol: u32,
    pub device: u32,
    pub count: u32,
    /// `HGE_MOD_*`, as they were just after the event.
    pub modifiers: u32,
    pub x: f32,
    pub y: f32,
    pub dx: f32,
    pub dy: f32,
    pub value: f32,
    pub object: Handle,
    /// Never NULL from `hge_event_poll`, and lasts until the next call of it.
    pub text: Text<'a>,
    /// The UI has used it.
    pub consumed: Flag,
}

// SAFETY: it holds only numbers and a pointer.
unsafe impl Growable for EventRecord<'_> {}

/// Fills in this frame's next event, or returns false when there is none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_event_poll(hge: Option<&Shell>, event: *mut EventRecord) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let out = unsafe { GrowableOut::new(event.cast::<EventRecord>(), "event") }?;
        let Some(event) = engine.input.poll() else { return Ok(false) };
        if !event.text.is_empty() {
            engine.polled_text = c_string(&event.text);
        }
        let input::Event { code, symbol, device, count, modifiers, value, object, .. } = *event;
        let ([x, y], [dx, dy]) = (event.position.to_array(), event.delta.to_array());
        let text = Text::lend(if event.text.is_empty() { c"" } else { &engine.polled_text });
        out.put(EventRecord {
            size: 0,
            kind: event.kind as u32,
            code,
            symbol,
            device,
            count,
            modifiers,
            x,
            y,
            dx,
            dy,
            value,
            object,
            text,
            consumed: event.consumed.into(),
        });
        Ok(true)
    })
}

/// # Safety
/// As `read_growable`.
pub(super) unsafe fn read_event(event: *const EventRecord) -> Result<input::Event> {
    required((!event.is_null()).then_some(()), "event")?;
    // SAFETY: the caller's promise.
    let EventRecord { kind, code, symbol, device, count, modifiers, x, y, dx, dy, value, text, .. } =
        unsafe { read_growable(event, "event") }?;
    let kind = constant(EventKind::from_repr, kind, "HGE_EVENT")?;
    let symbol = if symbol == 0 && kind == EventKind::KeyDown { input::codes::us_symbol(code) } else { symbol };
    let (position, delta, text) = (Vec2::new(x, y), Vec2::new(dx, dy), text.optional("text")?.unwrap_or("").into());
    Ok(input::Event { code, symbol, device, count, modifiers, position, delta, value, text, ..input::Event::new(kind) })
}

/// Adds an event to the next frame, where it changes the input state as a player's would.
/// A key's `symbol` of 0 stands for what a US layout has there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_event_inject(hge: Option<&Shell>, event: *const EventRecord) -> bool {
    // SAFETY: the caller's promise.
    enter(hge, |engine| engine.inject(unsafe { read_event(event) }?))
}
