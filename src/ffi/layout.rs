//! Layouts. They are redone when something has changed, before the next input or drawing, or at `hge_ui_update`.

use std::ffi::c_void;

use glam::Vec2;

use super::args::{callback, constant, not_negative};
use super::entry::enter;
use super::object::NodeHandle;
use crate::base::outbox::ReleaseFn;
use crate::base::{Handle, Rect};
use crate::engine::Shell;
use crate::ui::layout::{Dock, LayoutKind, Place};

/// Places `count` children in a room of `width` by `height`, by changing their `rects`, which come with the sizes that
/// they ask for. A side of 0 is as much as is needed. Rectangles run down from the top left, inside the padding.
pub type LayoutFn = Option<
    extern "C" fn(
        hge: *const Shell,
        widget: NodeHandle,
        children: *const NodeHandle,
        rects: *mut Rect,
        count: usize,
        width: f32,
        height: f32,
        user: *mut c_void,
    ),
>;

/// Sets how a widget places the widgets in it: one of `HGE_LAYOUT_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_layout_set(hge: Option<&Shell>, widget: NodeHandle, layout: u32) -> bool {
    enter(hge, |engine| {
        let kind = constant(LayoutKind::from_repr, layout, "HGE_LAYOUT")?;
        let arrangement = &mut engine.graph.reshape(widget)?.arrangement;
        Ok((arrangement.kind, arrangement.host) = (kind, None))
    })
}

/// Makes `layout` place them, or with NULL the last built-in layout again.
#[unsafe(no_mangle)]
pub extern "C" fn hge_layout_set_function(
    hge: Option<&Shell>,
    widget: NodeHandle,
    layout: LayoutFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        engine.graph.widget(widget)?;
        let layout = callback(
            hge,
            engine,
            (layout, user, release),
            |layout, shell, call: (Handle, Vec<Handle>, Vec<Rect>, Vec2), user| {
                let (widget, children, mut rects, room) = call;
                layout(shell, widget, children.as_ptr(), rects.as_mut_ptr(), rects.len(), room.x, room.y, user);
                Some(rects)
            },
        );
        Ok(engine.graph.reshape(widget)?.arrangement.host = layout)
    })
}

/// Sets the columns of a grid. 0 makes it about square.
#[unsafe(no_mangle)]
pub extern "C" fn hge_layout_set_columns(hge: Option<&Shell>, widget: NodeHandle, columns: u32) -> bool {
    enter(hge, |engine| Ok(engine.graph.reshape(widget)?.arrangement.columns = columns))
}

/// Sets the gap between children, in place of the scheme's.
#[unsafe(no_mangle)]
pub extern "C" fn hge_layout_set_spacing(hge: Option<&Shell>, widget: NodeHandle, spacing: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.reshape(widget)?.arrangement.spacing = Some(not_negative(spacing, "spacing")?)))
}

/// Sets the gap around the widget's content, in place of its theme's.
#[unsafe(no_mangle)]
pub extern "C" fn hge_layout_set_padding(
    hge: Option<&Shell>,
    widget: NodeHandle,
    left: f32,
    top: f32,
    right: f32,
    bottom: f32,
) -> bool {
    enter(hge, |engine| {
        let padding = [left, top, right, bottom];
        padding.iter().try_for_each(|side| not_negative(*side, "padding").map(drop))?;
        Ok(engine.graph.reshape(widget)?.arrangement.padding = Some(padding))
    })
}

/// Sets a child's share of the room that its row or column has to spare, or lacks. It starts at 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_layout_set_stretch(hge: Option<&Shell>, child: NodeHandle, stretch: f32) -> bool {
    enter(hge, |engine| Ok(engine.graph.reshape(child)?.slot.stretch = not_negative(stretch, "stretch")?))
}

/// Sets the side that a child takes in a dock layout: one of `HGE_DOCK_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_layout_set_dock(hge: Option<&Shell>, child: NodeHandle, dock: u32) -> bool {
    enter(hge, |engine| Ok(engine.graph.reshape(child)?.slot.dock = constant(Dock::from_repr, dock, "HGE_DOCK")?))
}

/// Sets where a child lies in the room that it is given, across and down: each one of `HGE_PLACE_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_layout_set_place(hge: Option<&Shell>, child: NodeHandle, x: u32, y: u32) -> bool {
    enter(hge, |engine| {
        let place = |number| constant(Place::from_repr, number, "HGE_PLACE");
        Ok(engine.graph.reshape(child)?.slot.place = [place(x)?, place(y)?])
    })
}
