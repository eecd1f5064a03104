//! The host's own kinds of widget, and the brush with which they and the host's themes paint. The brush works from the
//! widget's top left with y down, and what it paints is kept until the widget changes.

use std::ffi::c_void;

use glam::Vec2;

use super::args::{Growable, ObjectFn, Text, finite_rect, floats, lent, read_growable, required};
use super::entry::enter;
use super::object::{NodeHandle, PictureHandle};
use super::text::{TextStyle, read_style_over};
use super::ui::{UiFn, call_listener};
use crate::base::geometry::finite_vec2;
use crate::base::outbox::ReleaseFn;
use crate::base::{Handle, Result, UserData, color, ensure, error};
use crate::engine::additions::{Added, Family};
use crate::engine::{Engine, Shell};
use crate::scene::visual::nine_slice::NineSlice;
use crate::ui::brush::Canvas;
use crate::ui::event::UiEventKind;
use crate::ui::kinds::{self, Answer, HostKind, Question};
use crate::ui::marks::{Mark, Shape, Words};
use crate::ui::theme::check_edge;
use crate::ui::widget::WidgetFlag;

/// Paints a widget of this size with `hge_brush_*`, over what its base kind has painted.
pub type WidgetDrawFn =
    Option<extern "C" fn(hge: *const Shell, widget: NodeHandle, width: f32, height: f32, user: *mut c_void)>;
/// Changes the size that a widget asks for, which comes as its base kind's. `room` is the width that it will get, or 0.
pub type WidgetMeasureFn = Option<
    extern "C" fn(
        hge: *const Shell,
        widget: NodeHandle,
        room: f32,
        width: *mut f32,
        height: *mut f32,
        user: *mut c_void,
    ),
>;

/// A kind of widget. Set `size`; any function may be NULL.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct KindOptions<'a> {
    /// Set this to `sizeof(hge_widget_kind)`.
    pub size: u32,
    /// The `HGE_WIDGET_*` that its widgets start with, besides their base's.
    pub flags: u32,
    /// The built-in kind that it looks and behaves like; NULL is `box`.
    pub base: Text<'a>,
    /// For a widget that was loaded, this comes with the next update.
    pub created: ObjectFn,
    pub draw: WidgetDrawFn,
    pub measure: WidgetMeasureFn,
    /// Gets every event of the widget's, after its listeners.
    pub event: UiFn,
    pub resized: ObjectFn,
    pub moved: ObjectFn,
    pub text_changed: ObjectFn,
    pub shown: ObjectFn,
    pub hidden: ObjectFn,
    pub focus_changed: ObjectFn,
}

// SAFETY: it holds only numbers and pointers that may be null.
unsafe impl Growable for KindOptions<'_> {}

impl KindOptions<'_> {
    /// The address of one of its functions, or 0.
    fn code(&self) -> usize {
        let told =
            [self.created, self.resized, self.moved, self.text_changed, self.shown, self.hidden, self.focus_changed];
        let others = [
            self.draw.map(|code| code as usize),
            self.measure.map(|code| code as usize),
            self.event.map(|code| code as usize),
        ];
        others.into_iter().chain(told.map(|code| code.map(|code| code as usize))).flatten().next().unwrap_or(0)
    }
}

fn ask(kind: KindOptions, shell: *const Shell, (widget, question): (Handle, Question), user: *mut c_void) -> Answer {
    let (mut answer, tell) = (Answer::default(), |function: ObjectFn| {
        function.into_iter().for_each(|function| function(shell, widget, user))
    });
    match question {
        Question::Created => tell(kind.created),
        Question::Draw(size) => kind.draw.into_iter().for_each(|draw| draw(shell, widget, size.x, size.y, user)),
        Question::Measure(room, mut size) => {
            kind.measure
                .into_iter()
                .for_each(|measure| measure(shell, widget, room.unwrap_or(0.0), &mut size.x, &mut size.y, user));
            answer.size = Some(size);
        }
        Question::Event(event) => {
            tell(match event.kind {
                UiEventKind::Resized => kind.resized,
                UiEventKind::Moved => kind.moved,
                UiEventKind::TextChanged => kind.text_changed,
                UiEventKind::Shown => kind.shown,
                UiEventKind::Hidden => kind.hidden,
                UiEventKind::FocusGained | UiEventKind::FocusLost => kind.focus_changed,
                _ => None,
            });
            answer.consumed = call_listener(kind.event, shell, &event, user);
        }
    }
    answer
}

/// Adds a kind, which `hge_widget_create` then makes and files can name. Its themes go under its name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_widget_register_kind(
    hge: Option<&Shell>,
    name: Text,
    kind: *const KindOptions,
    user: *mut c_void,
    release: ReleaseFn,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let (name, given) = (name.required("name")?, unsafe { read_growable(kind, "kind") }?);
        let base = engine.graph.check_new_kind(name).and(kinds::role(given.base.optional("base")?.unwrap_or("box")))?;
        ensure!(
            given.flags < 2 * WidgetFlag::TakesText as u32,
            InvalidArgument,
            "{} is not a sum of HGE_WIDGET_*",
            given.flags
        );
        let (shell, kind, code) = (
            std::ptr::from_ref(required(hge, "the engine")?),
            KindOptions { base: Text::lend(c""), ..given },
            given.code(),
        );
        let ask = lent(UserData::new(user, release, code, &engine.outbox), move |question, user| {
            ask(kind, shell, question, user)
        });
        engine.add(name, code, Added::WidgetKind);
        Ok(engine.graph.register_widget_kind(HostKind { name: name.into(), ask }, base, given.flags))
    })
}

/// Removes a kind of the host's. Its widgets go on working, and the release notice comes after the last is freed.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_unregister_kind(hge: Option<&Shell>, name: Text) -> bool {
    enter(hge, |engine| {
        let name = name.required("name")?;
        engine.graph.unregister_widget_kind(name)?;
        Ok(engine.remove_additions(|added| added.family() == Family::WidgetKind && added.name == name))
    })
}

/// Has a widget painted again, after something has changed that only the host knows of.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_repaint(hge: Option<&Shell>, widget: NodeHandle) -> bool {
    enter(hge, |engine| engine.graph.repaint(widget).map(drop))
}

/// As `hge_widget_repaint`, and has it measured and laid out again too.
#[unsafe(no_mangle)]
pub extern "C" fn hge_widget_remeasure(hge: Option<&Shell>, widget: NodeHandle) -> bool {
    enter(hge, |engine| engine.graph.reshape(widget).map(drop))
}

fn canvas(engine: &mut Engine) -> Result<&mut Canvas> {
    engine
        .ui
        .canvas
        .as_mut()
        .ok_or_else(|| error!(InvalidState, "the brush works only in a theme's painter or a kind's draw function"))
}

/// Fills a rectangle, with smooth corners of `radius`.
#[unsafe(no_mangle)]
pub extern "C" fn hge_brush_rect(
    hge: Option<&Shell>,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    radius: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        let shape = Shape {
            rect: finite_rect(x, y, width, height)?,
            radius: check_edge(radius, "radius")?,
            fill: color,
            ..Shape::default()
        };
        Ok(canvas(engine)?.marks.push(Mark::Shape(shape)))
    })
}

/// Draws a line along the inside of that rectangle's edge.
#[unsafe(no_mangle)]
pub extern "C" fn hge_brush_outline(
    hge: Option<&Shell>,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    radius: f32,
    thickness: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        let (rect, radius, border) =
            (finite_rect(x, y, width, height)?, check_edge(radius, "radius")?, check_edge(thickness, "thickness")?);
        Ok(canvas(engine)?.marks.push(Mark::Shape(Shape { rect, radius, border, line: color, ..Shape::default() })))
    })
}

/// Draws a smooth line with round ends.
#[unsafe(no_mangle)]
pub extern "C" fn hge_brush_line(
    hge: Option<&Shell>,
    x1: f32,
    y1: f32,
    x2: f32,
    y2: f32,
    thickness: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        let line = Mark::Line {
            from: finite_vec2(x1, y1)?,
            to: finite_vec2(x2, y2)?,
            thickness: check_edge(thickness, "thickness")?,
            color,
        };
        Ok(canvas(engine)?.marks.push(line))
    })
}

/// Stretches a picture over a rectangle. `slices` is NULL, or the left, top, right and bottom that do not stretch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_brush_image(
    hge: Option<&Shell>,
    picture: PictureHandle,
    slices: *const f32,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    color: u32,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let borders = unsafe { floats(slices, "slices") }?.unwrap_or_default();
        let image =
            NineSlice { frame: Some(engine.graph.library.picture(&mut engine.gfx, picture)?), borders }.check()?;
        Ok(canvas(engine)?.marks.push(Mark::Image(image, finite_rect(x, y, width, height)?, color)))
    })
}

/// Writes a text as `hge_text_draw` does. A font, a size or a colour of 0 is the widget's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_brush_text(
    hge: Option<&Shell>,
    text: Text,
    x: f32,
    y: f32,
    style: *const TextStyle,
) -> bool {
    enter(hge, |engine| {
        let usual = canvas(engine)?.style.clone();
        // SAFETY: the caller's promise.
        let style = unsafe { read_style_over(engine, style, usual) }?;
        let words = Words::new(&mut engine.text, text.required("text")?, &style, &[])?;
        let at =
            finite_vec2(x, y)? - Vec2::select(style.area.cmpgt(Vec2::ZERO), Vec2::ZERO, words.size * style.shares());
        Ok(canvas(engine)?.marks.push(Mark::Text { words, at, color: color::WHITE, clip: None }))
    })
}
