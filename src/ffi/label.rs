//! Labels: nodes that show a text, are as large as its box, and are anchored at their centre.

use std::ffi::c_char;

use super::args::{Text, put_text};
use super::entry::enter;
use super::object::NodeHandle;
use super::text::{TextSpan, TextStyle, read_spans, read_style};
use crate::engine::Shell;
use crate::scene::Node;
use crate::scene::visual::label::Label;

/// Makes a label, which holds its font. `style` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_label_create(hge: Option<&Shell>, text: Text, style: *const TextStyle) -> NodeHandle {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let style = unsafe { read_style(engine, style) }?;
        let label = Label::new(&mut engine.text, text.required("text")?, style, Vec::new())?;
        engine.graph.create(Node::showing(label).anchored_at_centre())
    })
}

/// Shows another text, without spans. Setting the one that it has costs almost nothing.
#[unsafe(no_mangle)]
pub extern "C" fn hge_label_set_text(hge: Option<&Shell>, label: NodeHandle, text: Text) -> bool {
    enter(hge, |engine| {
        let style = engine.graph.visual::<Label>(label)?.style.clone();
        engine.graph.set_label(&mut engine.text, label, text.required("text")?, style, Vec::new())
    })
}

/// Shows a rich text of `count` spans.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_label_set_spans(
    hge: Option<&Shell>,
    label: NodeHandle,
    spans: *const TextSpan,
    count: usize,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let (text, spans) = unsafe { read_spans(spans, count) }?;
        let style = engine.graph.visual::<Label>(label)?.style.clone();
        engine.graph.set_label(&mut engine.text, label, &text, style, spans)
    })
}

/// Replaces the style.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_label_set_style(hge: Option<&Shell>, label: NodeHandle, style: *const TextStyle) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let style = unsafe { read_style(engine, style) }?;
        let Label { text, spans, .. } = engine.graph.visual(label)?;
        let (text, spans) = (text.clone(), spans.clone());
        engine.graph.set_label(&mut engine.text, label, &text, style, spans)
    })
}

/// Copies the text into `buffer`, and returns the size needed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_label_get_text(
    hge: Option<&Shell>,
    label: NodeHandle,
    buffer: *mut c_char,
    capacity: usize,
) -> usize {
    // SAFETY: the caller's promise.
    enter(hge, |engine| unsafe { put_text(&engine.graph.visual::<Label>(label)?.text, buffer, capacity) })
}
