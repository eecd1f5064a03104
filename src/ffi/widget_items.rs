//! The items of list boxes and combo boxes, the pages of tabs and the buttons of a radio group; scrolling; and editing.

use std::ffi::{CStr, c_char, c_void};

use glam::DVec2;

use super::args::{Flag, Text, callback, put_pair, put_text, required};
use super::entry::{enter, enter_session};
use super::object::NodeHandle;
use crate::base::outbox::ReleaseFn;
use crate::base::{Handle, ensure};
use crate::engine::Shell;
use crate::ui::items::{self, Items};

/// The room that an item source has for one row, with its 0.
const ROW_BYTES: usize = 1024;

/// Writes row `index`, as a string, into `buffer`.
pub type ItemFn = Option<
    extern "C" fn(
        hge: *const Shell,
        widget: NodeHandle,
        index: u32,
        buffer: *mut c_char,
        capacity: usize,
        user: *mut c_void,
    ),
>;

/// Adds an item after the others.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_add_item(hge: Option<&Shell>, widget: NodeHandle, text: Text) -> bool {
    enter(hge, |engine| {
        engine.graph.reshape(widget).and_then(|widget| widget.insert_item(widget.items.count(), text.required("text")?))
    })
}

/// Adds an item before the one at `index`. The selection stays with its item.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_insert_item(hge: Option<&Shell>, widget: NodeHandle, index: u32, text: Text) -> bool {
    enter(hge, |engine| engine.graph.reshape(widget)?.insert_item(index as usize, text.required("text")?))
}

/// Removes an item. If it was selected, none is.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_remove_item(hge: Option<&Shell>, widget: NodeHandle, index: u32) -> bool {
    enter(hge, |engine| engine.graph.reshape(widget)?.remove_item(index as usize))
}

/// Removes every item, or the source.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_clear_items(hge: Option<&Shell>, widget: NodeHandle) -> bool {
    enter(hge, |engine| Ok(engine.graph.reshape(widget)?.set_items(Items::default())))
}

/// Replaces the items with `count` rows that `source` is asked for while they show. Call `hge_widget_repaint` when
/// their texts change, and this again when their number does.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_item_source(
    hge: Option<&Shell>,
    widget: NodeHandle,
    count: u32,
    source: ItemFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        engine.graph.widget(widget).and(items::check_count(count as usize)).and(required(source, "source"))?;
        let source =
            callback(hge, engine, (source, user, release), |source, shell, (widget, index): (Handle, usize), user| {
                let mut row = [0u8; ROW_BYTES + 1];
                source(shell, widget, index as u32, row.as_mut_ptr().cast(), ROW_BYTES, user);
                CStr::from_bytes_until_nul(&row).unwrap_or_default().to_string_lossy().into_owned()
            });
        Ok(engine.graph.reshape(widget)?.set_items(Items::from_source(count as usize, required(source, "source")?)))
    })
}

/// How many items, pages or radio buttons there are.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_get_item_count(hge: Option<&Shell>, widget: NodeHandle) -> u32 {
    enter(hge, |engine| engine.graph.item_count(widget).map(|count| count as u32))
}

/// Copies an item's text into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_widget_get_item(
    hge: Option<&Shell>,
    widget: NodeHandle,
    index: u32,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    // SAFETY: the caller's promise.
    enter_session(hge, |session| unsafe {
        put_text(&items::item_text(session, widget, index as usize)?, buffer, capacity)
    })
}

/// Selects an item, a page or a radio button, or with -1 none. A list scrolls to it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_selected(hge: Option<&Shell>, widget: NodeHandle, index: i32) -> bool {
    enter(hge, |engine| {
        ensure!(index >= -1, InvalidArgument, "index is {index}; -1 stands for none");
        engine.graph.select(widget, usize::try_from(index).ok())
    })
}

/// What is selected, or -1.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_get_selected(hge: Option<&Shell>, widget: NodeHandle) -> i32 {
    // One more crosses the entry, so that a failure's 0 is none too.
    enter(hge, |engine| Ok(engine.graph.selection(widget)?.map_or(0, |index| index as i32 + 1))) - 1
}

/// Scrolls a scroll view, a list or a text area so that this point of its content is at its top left, as far as it goes.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_scroll(hge: Option<&Shell>, widget: NodeHandle, x: f64, y: f64) -> bool {
    enter(hge, |engine| {
        ensure!(!x.is_nan() && !y.is_nan(), InvalidArgument, "a number is NaN");
        let widget = engine.graph.repaint(widget)?;
        Ok((widget.scroll.offset, widget.worked.reveals) = (DVec2::new(x, y), false))
    })
}

/// How far it is scrolled.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_get_scroll(
    hge: Option<&Shell>,
    widget: NodeHandle,
    x: Option<&mut f64>,
    y: Option<&mut f64>,
) -> bool {
    enter_session(hge, |session| {
        session.update_ui()?;
        Ok(put_pair([x, y], session.engine().graph.widget(widget)?.scroll.offset))
    })
}

/// Selects the bytes between `anchor` and `caret` in an edit box or a text area, and scrolls to the caret.
/// Each is moved on to the next whole grapheme, and no further than the end.
#[unsafe(no_mangle)]
pub extern "C" fn hge_edit_set_selection(hge: Option<&Shell>, edit: NodeHandle, anchor: usize, caret: usize) -> bool {
    enter(hge, |engine| {
        let widget = engine.graph.repaint(edit)?;
        widget.editing()?;
        Ok(widget.select_text(anchor, caret))
    })
}

/// The selection, in bytes. Without one, both are the caret.
#[unsafe(no_mangle)]
pub extern "C" fn hge_edit_get_selection(
    hge: Option<&Shell>,
    edit: NodeHandle,
    anchor: Option<&mut usize>,
    caret: Option<&mut usize>,
) -> bool {
    enter(hge, |engine| {
        engine.graph.widget(edit)?.editor().map(|editor| put_pair([anchor, caret], [editor.anchor, editor.caret]))
    })
}

/// Replaces the selection with as much of `text` as fits, as a step that can be undone. It works when read-only too.
#[unsafe(no_mangle)]
pub extern "C" fn hge_edit_insert(hge: Option<&Shell>, edit: NodeHandle, text: Text) -> bool {
    enter(hge, |engine| {
        let widget = engine.graph.repaint(edit)?;
        let selection = widget.editing()?.selection();
        widget.replace_text(selection, text.required("text")?, false);
        Ok(())
    })
}

/// Takes back a step, or with `redo` makes one again. False, which is no failure, if there is none.
#[unsafe(no_mangle)]
pub extern "C" fn hge_edit_undo(hge: Option<&Shell>, edit: NodeHandle, redo: Flag) -> bool {
    enter(hge, |engine| {
        let widget = engine.graph.repaint(edit)?;
        widget.editing()?;
        Ok(widget.undo(redo.is_set()))
    })
}

/// Limits how many graphemes can be typed or pasted. 0 is no limit.
#[unsafe(no_mangle)]
pub extern "C" fn hge_edit_set_max_length(hge: Option<&Shell>, edit: NodeHandle, graphemes: u32) -> bool {
    enter(hge, |engine| Ok(engine.graph.repaint(edit)?.editing()?.limit = graphemes as usize))
}
