//! Looks. A scheme has a palette, a font, and a theme under each name: a kind of widget such as `slider`, one of its
//! parts such as `slider.thumb`, or a name of the host's that widgets ask for.

use std::ffi::c_void;
use std::rc::Rc;

use glam::Vec2;

use super::args::{Flag, Growable, Text, array, callback, constant, read_growable, required};
use super::entry::enter;
use super::object::{FontHandle, NodeHandle, PictureHandle, SchemeHandle};
use crate::base::outbox::ReleaseFn;
use crate::base::{Handle, Rect, Result, ensure};
use crate::engine::{Engine, Shell};
use crate::ui::scheme::{BuiltIn, Scheme, SharedScheme};
use crate::ui::theme::{Border, Ink, Look, STATE_COUNT, State, Swatch, Theme, ThemeKind, check_edge};

/// A theme. Set `size`. Each array has an entry for each `HGE_STATE_*`, and 0 there is not set.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ThemeOptions {
    /// Set this to `sizeof(hge_theme)`.
    pub size: u32,
    /// One of `HGE_THEME_*`.
    pub kind: u32,
    /// For a rectangle: its corners, its border, and how far its shadow is blurred.
    pub radius: f32,
    pub border: f32,
    pub shadow: f32,
    pub padding_x: f32,
    pub padding_y: f32,
    /// For a grid: the left, top, right and bottom that do not stretch.
    pub slices: [f32; 4],
    pub fill: [u32; STATE_COUNT],
    /// The colour of text and icons; the palette's by default.
    pub text: [u32; STATE_COUNT],
    /// The colour of the border.
    pub line: [u32; STATE_COUNT],
    /// For a bitmap or a grid. The scheme holds them.
    pub pictures: [PictureHandle; STATE_COUNT],
}

// SAFETY: it holds only numbers.
unsafe impl Growable for ThemeOptions {}

/// Paints one part of a widget, over `rect`, with `hge_brush_*`. `state` is one of `HGE_STATE_*`.
pub type ThemeFn = Option<
    extern "C" fn(
        hge: *const Shell,
        widget: NodeHandle,
        rect: *const Rect,
        state: u32,
        focused: Flag,
        user: *mut c_void,
    ),
>;

fn shared(engine: &mut Engine, scheme: Handle) -> Result<SharedScheme> {
    scheme
        .some()
        .map_or_else(|| Ok(None), |scheme| engine.ui.schemes.get(scheme).cloned().map(Some))
        .map(|found| found.unwrap_or_else(|| engine.ui.scheme().clone()))
}

fn change(engine: &mut Engine, scheme: Handle, change: impl FnOnce(&mut Scheme) -> Result) -> Result {
    change(Rc::make_mut(&mut shared(engine, scheme)?.borrow_mut()))?;
    Ok(engine.graph.note_all())
}

/// Makes a copy of a built-in scheme: one of `HGE_SCHEME_*`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scheme_create(hge: Option<&Shell>, built_in: u32) -> SchemeHandle {
    enter(hge, |engine| {
        engine.ui.schemes.insert(Scheme::built_in(constant(BuiltIn::from_repr, built_in, "HGE_SCHEME")?).shared())
    })
}

/// Loads a scheme file, and the files that it names.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scheme_load(hge: Option<&Shell>, name: Text) -> SchemeHandle {
    enter(hge, |engine| {
        let name = name.required("name")?;
        let scheme = engine.with_archive(name, |_, archive| Scheme::load(archive, name))?;
        engine.ui.schemes.insert(scheme.shared())
    })
}

/// Switches the widgets that have no scheme of their own to this one, which the UI keeps; 0 is the dark one.
#[unsafe(no_mangle)]
pub extern "C" fn hge_ui_set_scheme(hge: Option<&Shell>, scheme: SchemeHandle) -> bool {
    enter(hge, |engine| {
        let scheme = scheme.some().map(|scheme| shared(engine, scheme)).transpose()?;
        Ok(engine.ui.set_scheme(&mut engine.graph, scheme))
    })
}

/// Gives a widget and everything in it a scheme of its own, or with 0 that of what it is in.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_scheme(hge: Option<&Shell>, widget: NodeHandle, scheme: SchemeHandle) -> bool {
    enter(hge, |engine| {
        let scheme = scheme.some().map(|scheme| shared(engine, scheme)).transpose()?;
        Ok(engine.graph.reshape(widget)?.scheme = scheme)
    })
}

/// Makes a widget look for its themes under `name` before its kind's, as a button does under "primary". NULL is none.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_set_theme(hge: Option<&Shell>, widget: NodeHandle, name: Text) -> bool {
    enter(hge, |engine| Ok(engine.graph.reshape(widget)?.theme = name.optional("name")?.unwrap_or("").into()))
}

/// Gives a widget a border in place of its theme's. `colors` are for the first `count` of `HGE_STATE_*`: one makes a
/// plain line, and more a border that follows the state. A `count` of 0 goes back to the theme's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_widget_set_border(
    hge: Option<&Shell>,
    widget: NodeHandle,
    width: f32,
    colors: *const u32,
    count: usize,
) -> bool {
    enter(hge, |engine| {
        ensure!(count <= STATE_COUNT, InvalidArgument, "there are {STATE_COUNT} states, not {count}");
        // SAFETY: the caller's promise.
        let given = unsafe { array(colors, count, "colors") }?;
        let border = Border {
            width: check_edge(width, "width")?,
            colors: std::array::from_fn(|state| given.get(state).copied().unwrap_or(0)),
        };
        Ok(engine.graph.repaint(widget)?.border = (count > 0).then_some(border))
    })
}

/// Sets one of `HGE_SWATCH_*` in a scheme's palette. Here and below, a scheme of 0 is the UI's current one.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scheme_set_color(hge: Option<&Shell>, scheme: SchemeHandle, swatch: u32, color: u32) -> bool {
    enter(hge, |engine| {
        change(engine, scheme, |scheme| {
            Ok(scheme.palette[constant(Swatch::from_repr, swatch, "HGE_SWATCH")? as usize] = color)
        })
    })
}

/// A colour of the palette.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scheme_get_color(hge: Option<&Shell>, scheme: SchemeHandle, swatch: u32) -> u32 {
    enter(hge, |engine| {
        Ok(shared(engine, scheme)?.borrow().color(Ink::Named(constant(Swatch::from_repr, swatch, "HGE_SWATCH")?)))
    })
}

/// Sets the font and its size.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scheme_set_font(hge: Option<&Shell>, scheme: SchemeHandle, font: FontHandle, size: f32) -> bool {
    enter(hge, |engine| {
        let font = engine.text.font(font)?;
        change(engine, scheme, |scheme| scheme.set_font(font, size))
    })
}

/// Sets the theme that goes under `name`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_scheme_set_theme(
    hge: Option<&Shell>,
    scheme: SchemeHandle,
    name: Text,
    theme: *const ThemeOptions,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let given = unsafe { read_growable(theme, "theme") }?;
        let ThemeOptions { radius, border, shadow, slices, .. } = given;
        let (kind, padding) =
            (constant(ThemeKind::from_repr, given.kind, "HGE_THEME")?, Vec2::new(given.padding_x, given.padding_y));
        let mut theme = Theme { kind, radius, border, shadow, padding, slices, ..Theme::default() };
        for (state, look) in theme.looks.iter_mut().enumerate() {
            let [fill, text, line] = [given.fill, given.text, given.line]
                .map(|colors| (colors[state] != 0).then_some(Ink::Fixed(colors[state])));
            let frame = given.pictures[state]
                .some()
                .map(|picture| engine.graph.library.picture(&mut engine.gfx, picture))
                .transpose()?;
            *look = Look { fill, text, line, frame };
        }
        theme.check()?;
        change(engine, scheme, |scheme| Ok(scheme.set_theme(name.required("name")?, Rc::new(theme))))
    })
}

/// Makes `painter` paint what goes under `name`, keeping that theme's padding and text colours. It is called only
/// when a widget has changed.
#[unsafe(no_mangle)]
pub extern "C" fn hge_scheme_set_painter(
    hge: Option<&Shell>,
    scheme: SchemeHandle,
    name: Text,
    painter: ThemeFn,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        let name = shared(engine, scheme).and(required(painter, "painter")).and(name.required("name"))?;
        let painter = callback(
            hge,
            engine,
            (painter, user, release),
            |painter, shell, (widget, rect, state): (Handle, Rect, State), user| {
                painter(shell, widget, &rect, state.main as u32, state.focused.into(), user)
            },
        );
        change(engine, scheme, |scheme| {
            let theme = Theme { painter, ..scheme.named(name).cloned().unwrap_or_default() };
            Ok(scheme.set_theme(name, Rc::new(theme)))
        })
    })
}
