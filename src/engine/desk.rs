//! The engine as the UI's desk: its clipboard, and the input method and cursor that follow the focus.

use std::ffi::CString;

use super::{Engine, Session};
use crate::base::{Rect, Result};
use crate::platform::{Cursor, CursorShape, Setting};
use crate::scene::Graph;
use crate::text::Typesetter;
use crate::ui::{self, Desk, Ui};

/// What the UI has asked of the window, so that it undoes only that.
#[derive(Default)]
pub struct Wishes {
    caret: Option<Rect>,
    text_cursor: bool,
}

impl Desk for Session<'_> {
    #[inline(always)]
    fn desk(&mut self) -> (&mut Ui, &mut Graph, &mut Typesetter) {
        let Engine { ui, graph, text, .. } = self.engine();
        (ui, graph, text)
    }

    fn clipboard(&mut self) -> String {
        self.engine().clipboard()
    }

    fn set_clipboard(&mut self, text: &str) -> Result {
        self.engine().set_clipboard(&CString::new(text).unwrap_or_default())
    }
}

impl Session<'_> {
    pub fn update_ui(&mut self) -> Result {
        let Engine { ui, graph, .. } = self.engine();
        let updated = if ui.is_idle(graph) { Ok(()) } else { ui::update(self) };
        let Engine { ui, graph, display, wishes, .. } = self.engine();
        let caret = ui.caret(graph);
        if std::mem::replace(&mut wishes.caret, caret) != caret {
            display.change(Setting::Caret, |settings| settings.caret = caret)?;
        }
        let is_over_text = ui.is_over_text(graph);
        let [from, to] = if is_over_text {
            [CursorShape::Arrow, CursorShape::Text]
        } else {
            [CursorShape::Text, CursorShape::Arrow]
        };
        if wishes.text_cursor != is_over_text {
            let is_ours = matches!(display.settings.cursor, Cursor::Shape(shape) if shape == from);
            wishes.text_cursor = is_over_text && is_ours;
            if is_ours {
                display.change(Setting::Cursor, |settings| settings.cursor = Cursor::Shape(to))?;
            }
        }
        updated
    }
}
