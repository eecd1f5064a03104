//! The UI's root, its input and its events. `hge_frame_begin` hands the UI the player's input before the scene's touch
//! listeners, and marks the events that it uses as `consumed`.

use std::ffi::{CStr, c_void};

use super::args::{Flag, Growable, GrowableOut, Text, c_string, callback, required};
use super::entry::{enter, enter_session};
use super::event::{EventRecord, read_event};
use super::object::{NodeHandle, TaskHandle};
use crate::base::geometry::finite_vec2;
use crate::base::outbox::ReleaseFn;
use crate::engine::Shell;
use crate::ui::event::{self, UiEvent};
use crate::ui::{self, focus, manager, popup, window};

/// One thing that happened to a widget. `HGE_UI_*` says which fields each kind fills.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct UiEventRecord<'a> {
    /// Set this to `sizeof(hge_ui_event)`.
    pub size: u32,
    /// One of `HGE_UI_*`.
    pub kind: u32,
    pub widget: NodeHandle,
    pub code: u32,
    pub symbol: u32,
    pub count: u32,
    /// `HGE_MOD_*`.
    pub modifiers: u32,
    /// The pointer's place is from the widget's top left, with y down in any scene.
    pub x: f32,
    pub y: f32,
    pub dx: f32,
    pub dy: f32,
    pub value: f64,
    /// Never NULL. It lasts until the listener returns, or until the next event is polled.
    pub text: Text<'a>,
    /// -1 where there is none.
    pub index: i32,
}

// SAFETY: it holds only numbers and a pointer.
unsafe impl Growable for UiEventRecord<'_> {}

impl<'a> UiEventRecord<'a> {
    fn new(event: &UiEvent, text: &'a CStr) -> Self {
        let UiEvent { widget, code, symbol, count, modifiers, value, .. } = *event;
        let ([x, y], [dx, dy]) = (event.at.to_array(), event.delta.to_array());
        let (size, index) =
            (size_of::<Self>() as u32, event.result.or(event.index.map(|index| index as i32)).unwrap_or(-1));
        Self {
            size,
            kind: event.kind as u32,
            widget,
            code,
            symbol,
            count,
            modifiers,
            x,
            y,
            dx,
            dy,
            value,
            text: Text::lend(text),
            index,
        }
    }
}

/// Returns true to consume the event. It then goes no further, and the widget does not react to it.
pub type UiFn = Option<extern "C" fn(hge: *const Shell, event: *const UiEventRecord, user: *mut c_void) -> Flag>;

pub(super) fn call_listener(listener: UiFn, shell: *const Shell, event: &UiEvent, user: *mut c_void) -> bool {
    listener.is_some_and(|listener| listener(shell, &UiEventRecord::new(event, &c_string(&event.text)), user).is_set())
}

/// The widget that covers the screen, has no layout, and runs beside any scene. The caller gets no reference.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_get_root(hge: Option<&Shell>) -> NodeHandle {
    enter_session(hge, |session| ui::root(session))
}

/// Draws the root and any popups. `hge_director_draw` does that too, over the scene, so call only one of them.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_draw(hge: Option<&Shell>) -> bool {
    enter_session(hge, |session| ui::draw(session))
}

/// Lays out now whatever has changed, so that positions and sizes can be read.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_update(hge: Option<&Shell>) -> bool {
    enter_session(hge, |session| session.update_ui())
}

/// Adds a listener for the kinds in `mask`, a sum of `HGE_UI_*`, to any node, or with 0 a global one. An event goes to
/// its widget's listeners in the order of their adding, then to those of each node above, then to the global ones.
/// `hge_task_cancel` ends it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_listen(
    hge: Option<&Shell>,
    node: NodeHandle,
    mask: u32,
    listener: UiFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> TaskHandle {
    enter_session(hge, |session| {
        let engine = session.engine();
        node.some().map(|node| engine.graph.node(node)).transpose()?;
        event::check_mask(mask).and(required(listener, "listener"))?;
        let listener = callback(hge, engine, (listener, user, release), |listener, shell, event: UiEvent, user| {
            call_listener(Some(listener), shell, &event, user)
        });
        event::listen(session, node, mask, required(listener, "listener")?)
    })
}

/// Fills in the oldest event that no listener consumed, or returns false when there is none. An event lasts through
/// the frame after its own. Its widget may have been freed since.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_ui_poll(hge: Option<&Shell>, event: *mut UiEventRecord) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let out = unsafe { GrowableOut::new(event.cast::<UiEventRecord>(), "event") }?;
        let Some(event) = engine.ui.queue.poll() else { return Ok(false) };
        engine.polled_ui_text = c_string(&event.text);
        out.put(UiEventRecord::new(&event, &engine.polled_ui_text));
        Ok(true)
    })
}

/// With `manual`, the UI gets only the input that `hge_ui_inject` hands it.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_set_manual_input(hge: Option<&Shell>, manual: Flag) -> bool {
    enter(hge, |engine| Ok(engine.ui.manual_input = manual.is_set()))
}

/// Hands the UI one event of the mouse, the wheel, a finger, a key, text or a controller, at once. Returns whether it
/// was consumed. The wheel acts where the mouse last was. With a `count` of 0, the UI tells double clicks itself.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_ui_inject(hge: Option<&Shell>, event: *const EventRecord) -> bool {
    enter_session(hge, |session| {
        // SAFETY: the caller's promise.
        let event = unsafe { read_event(event) }?;
        event.check()?;
        manager::take(session, &event)
    })
}

/// Whether the pointer is over the UI or held by it, or a modal window or a popup is showing.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_wants_mouse(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.ui.wants_mouse()))
}

/// Whether a widget is taking text, or a modal window or a popup is showing.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_wants_keyboard(hge: Option<&Shell>) -> bool {
    enter(hge, |engine| Ok(engine.ui.wants_keyboard(&engine.graph)))
}

/// Gives the focus to a widget that is shown and enabled, or with 0 takes it away.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_set_focus(hge: Option<&Shell>, widget: NodeHandle) -> bool {
    enter_session(hge, |session| focus::set(session, widget))
}

fn tracked(
    session: &mut crate::engine::Session,
    which: impl FnOnce(&ui::Ui) -> NodeHandle,
) -> crate::base::Result<NodeHandle> {
    session.update_ui()?;
    let engine = session.engine();
    Ok(Some(which(&engine.ui)).filter(|widget| engine.graph.is_usable(*widget)).unwrap_or_default())
}

/// The widget that gets keys, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_get_focus(hge: Option<&Shell>) -> NodeHandle {
    enter_session(hge, |session| tracked(session, |ui| ui.focused))
}

/// The widget that the pointer is over, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_get_hovered(hge: Option<&Shell>) -> NodeHandle {
    enter_session(hge, |session| tracked(session, |ui| ui.hovered))
}

/// The widget that a press has captured, or 0.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_get_active(hge: Option<&Shell>) -> NodeHandle {
    enter_session(hge, |session| tracked(session, |ui| ui.active))
}

/// The running widget that is drawn last at a point of the screen, other than the root; or 0, which is no failure.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_get_widget_at(hge: Option<&Shell>, x: f32, y: f32) -> NodeHandle {
    enter_session(hge, |session| {
        session.update_ui()?;
        let engine = session.engine();
        Ok(engine.ui.widget_at(&engine.graph, finite_vec2(x, y)?))
    })
}

/// Shows a modal window with a message and `buttons`, which are separated by `|`; NULL is "OK". It is freed once it has
/// sent `HGE_UI_CLOSED`, whose `index` is the button's place from 0, or -1. The caller gets no reference.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_show_dialog(hge: Option<&Shell>, title: Text, message: Text, buttons: Text) -> NodeHandle {
    enter_session(hge, |session| {
        window::show_dialog(
            session,
            title.required("title")?,
            message.required("message")?,
            buttons.optional("buttons")?.unwrap_or("OK"),
        )
    })
}

/// Opens a menu at a point of the screen. One that has no parent is added to the root.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_open_menu(hge: Option<&Shell>, menu: NodeHandle, x: f32, y: f32) -> bool {
    enter_session(hge, |session| popup::open_at(session, menu, finite_vec2(x, y)?))
}

/// Closes any open menus, and a combo box's list.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_close_popups(hge: Option<&Shell>) -> bool {
    enter_session(hge, |session| popup::close_from(session, 0))
}
