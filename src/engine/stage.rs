//! The engine as the scene's stage: handing it the frame's input and time.

use super::{Engine, Session};
use crate::base::{Host, LogLevel, Result};
use crate::draw::Gfx;
use crate::input::codes::MouseButton;
use crate::input::{Event, EventKind};
use crate::scene::hooks::HookKind;
use crate::scene::touch::{self, POINTER_MOUSE, TouchPhase};
use crate::scene::{Graph, Stage, director, scheduler};
use crate::text::Typesetter;
use crate::ui::manager;

impl Stage for Session<'_> {
    #[inline(always)]
    fn parts(&mut self) -> (&mut Graph, &mut Gfx, &mut Typesetter) {
        let Engine { graph, gfx, text, .. } = self.engine();
        (graph, gfx, text)
    }

    fn call<T>(&mut self, call: impl FnOnce(&mut Host) -> T) -> Result<T> {
        self.call_host(call)
    }

    fn prepare(&mut self) -> Result {
        self.update_ui()
    }
}

impl Session<'_> {
    /// Says whether the UI has used one of the frame's events. A release that only losing focus caused is no click.
    fn offer_to_ui(&mut self, at: usize, is_cancelled: bool) -> bool {
        let Engine { ui, input, .. } = self.engine();
        let Some(event) = input.events().get(at).filter(|_| !ui.manual_input).cloned() else { return false };
        let cancelled = is_cancelled && matches!(event.kind, EventKind::MouseUp | EventKind::TouchUp);
        let warned = if cancelled { manager::take(self, &Event::new(EventKind::FocusLost)) } else { Ok(false) };
        let (taken, engine) = (warned.and(manager::take(self, &event)), self.engine());
        match &taken {
            Ok(true) => engine.input.consume(at),
            Ok(false) => {}
            Err(error) => engine.outbox.log(LogLevel::Error, format!("handing input to the UI: {error}")),
        }
        taken.unwrap_or(false)
    }

    fn dispatch_input(&mut self) -> Result {
        let input = &self.engine().input;
        let last = |kind| input.events().iter().rposition(|event| event.kind == kind);
        // The window system also reports a first finger as the mouse, and losing focus lets go of everything.
        let (count, is_touched) =
            (input.events().len(), last(EventKind::TouchDown).is_some() || !input.touches.is_empty());
        let focus_lost_at = last(EventKind::FocusLost);
        for at in 0..count {
            let Some(event) = self.engine().input.events().get(at) else { break };
            let (kind, device) = (event.kind, event.device);
            let (position, is_left) = (event.position, event.code == MouseButton::Left as u32);
            let lifted = if focus_lost_at > Some(at) { TouchPhase::Cancelled } else { TouchPhase::Ended };
            let is_echo = is_touched && matches!(kind, EventKind::MouseDown | EventKind::MouseMove);
            let consumed = !is_echo && self.offer_to_ui(at, lifted == TouchPhase::Cancelled);
            let (pointer, phase) = match kind {
                EventKind::MouseDown if is_left && !is_touched => (POINTER_MOUSE, TouchPhase::Began),
                EventKind::MouseMove if !is_touched => (POINTER_MOUSE, TouchPhase::Moved),
                EventKind::MouseUp if is_left => (POINTER_MOUSE, lifted),
                EventKind::TouchDown => (device, TouchPhase::Began),
                EventKind::TouchMove => (device, TouchPhase::Moved),
                EventKind::TouchUp => (device, lifted),
                kind @ (EventKind::Minimized | EventKind::Restored) => {
                    let hidden = kind == EventKind::Minimized;
                    if std::mem::replace(&mut self.engine().minimized, hidden) != hidden {
                        director::broadcast(self, if hidden { HookKind::Background } else { HookKind::Foreground })?;
                    }
                    continue;
                }
                _ => continue,
            };
            if !consumed || self.graph().is_touching(pointer) {
                touch::dispatch(self, pointer, phase, position)?;
            }
        }
        Ok(())
    }

    /// What goes wrong in the scene is logged, and does not end the game.
    pub(super) fn step_scene(&mut self) {
        let delta = self.engine().clock.delta;
        let dispatched = manager::step(self, delta).and(self.dispatch_input());
        let passed = director::step(self, delta);
        let Graph { director, scheduler, .. } = self.graph();
        let (waits, seconds) = (director.paused || scheduler.manual, delta * director.time_scale);
        let stepped = if waits { Ok(()) } else { scheduler::step(self, seconds) };
        if let Err(error) = dispatched.and(passed).and(stepped) {
            self.engine().outbox.log(LogLevel::Error, format!("stepping the scene: {error}"));
        }
    }
}
