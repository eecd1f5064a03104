//! Drawing text directly. It is never parsed as markup. A `style` may always be NULL. A text that is drawn again in
//! the next frame is not laid out again.

use glam::Vec2;

use super::args::{Flag, Growable, Text, array, constant, put, put_pair, read_growable};
use super::entry::enter;
use super::object::FontHandle;
use crate::base::geometry::{finite, finite_vec2};
use crate::base::{Rect, Result, color};
use crate::engine::{Engine, Shell};
use crate::text::{Align, Span, Style, VerticalAlign};

/// How a text looks. Set `size`; every other field has a default at 0.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct TextStyle {
    /// Set this to `sizeof(hge_text_style)`.
    pub size: u32,
    /// Units to the em; 18 by default, or a bitmap font's own size.
    pub font_size: f32,
    pub font: FontHandle,
    /// White by default.
    pub color: u32,
    /// One of `HGE_ALIGN_*`.
    pub align: u32,
    /// One of `HGE_VALIGN_*`.
    pub vertical_align: u32,
    /// The box. Lines wrap at its width. A side of 0 follows the text.
    pub width: f32,
    pub height: f32,
    /// Times the font's own line height.
    pub line_spacing: f32,
    /// Added after each character.
    pub letter_spacing: f32,
    /// How far the outline of an outline font reaches. It is black by default.
    pub outline: f32,
    pub outline_color: u32,
    /// Where the shadow falls, to the right and down on screen. It is half-clear black by default.
    pub shadow_x: f32,
    pub shadow_y: f32,
    pub shadow_color: u32,
    /// For an outline font. One that has no such face is thickened or slanted.
    pub bold: Flag,
    pub italic: Flag,
}

// SAFETY: it holds only numbers.
unsafe impl Growable for TextStyle {}

/// One stretch of a rich text. A field of 0 is as the style has it.
#[repr(C)]
pub struct TextSpan<'a> {
    pub text: Text<'a>,
    pub color: u32,
    pub font_size: f32,
    pub bold: Flag,
    pub italic: Flag,
}

/// # Safety
/// As `read_growable`.
pub(super) unsafe fn read_style(engine: &Engine, style: *const TextStyle) -> Result<Style> {
    // SAFETY: the caller's promise.
    unsafe { read_style_over(engine, style, Style::default()) }
}

/// A font, a size or a colour of 0 is `usual`'s.
///
/// # Safety
/// As `read_growable`.
pub(super) unsafe fn read_style_over(engine: &Engine, style: *const TextStyle, usual: Style) -> Result<Style> {
    // SAFETY: the caller's promise.
    let given = unsafe { read_growable(style, "style") }?;
    let or = |color: u32, usual: u32| if color == 0 { usual } else { color };
    let [line_spacing, letter_spacing] = finite([given.line_spacing, given.letter_spacing])?;
    Ok(Style {
        font: engine.text.font(given.font)?.or(usual.font),
        size: if given.font_size == 0.0 { usual.size } else { given.font_size },
        color: or(given.color, usual.color),
        bold: given.bold.is_set(),
        italic: given.italic.is_set(),
        align: constant(Align::from_repr, given.align, "HGE_ALIGN")?,
        vertical_align: constant(VerticalAlign::from_repr, given.vertical_align, "HGE_VALIGN")?,
        area: finite_vec2(given.width, given.height)?,
        line_spacing: if line_spacing == 0.0 { usual.line_spacing } else { line_spacing },
        letter_spacing,
        outline: given.outline,
        outline_color: or(given.outline_color, usual.outline_color),
        shadow: finite_vec2(given.shadow_x, given.shadow_y)?,
        shadow_color: or(given.shadow_color, usual.shadow_color),
    })
}

/// # Safety
/// As `array`.
pub(super) unsafe fn read_spans(spans: *const TextSpan, count: usize) -> Result<(String, Vec<Span>)> {
    let mut text = String::new();
    let join = |span: &TextSpan| {
        text.push_str(span.text.required("a span's text")?);
        let (bold, italic) = (span.bold.is_set(), span.italic.is_set());
        Ok(Span { end: text.len(), color: span.color, size: span.font_size, bold, italic })
    };
    // SAFETY: the caller's promise.
    let spans = unsafe { array(spans, count, "spans") }?.iter().map(join).collect::<Result<_>>()?;
    Ok((text, spans))
}

/// Draws a text. (`x`, `y`) is the top left of its box; along a side that follows the text, it is the point that
/// the text is aligned on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_text_draw(
    hge: Option<&Shell>,
    text: Text,
    x: f32,
    y: f32,
    style: *const TextStyle,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let style = unsafe { read_style(engine, style) }?;
        engine.text.draw(&mut engine.gfx, Vec2::new(x, y), text.required("text")?, &style, &[], color::WHITE)
    })
}

/// As `hge_text_draw`, for `count` spans that are laid out as one text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_text_draw_spans(
    hge: Option<&Shell>,
    spans: *const TextSpan,
    count: usize,
    x: f32,
    y: f32,
    style: *const TextStyle,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let ((text, spans), style) = unsafe { (read_spans(spans, count)?, read_style(engine, style)?) };
        engine.text.draw(&mut engine.gfx, Vec2::new(x, y), &text, &style, &spans, color::WHITE)
    })
}

/// Gives the size of a text, wrapped at the style's width, and returns how many lines it has. Needs no window.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_text_measure(
    hge: Option<&Shell>,
    text: Text,
    style: *const TextStyle,
    width: Option<&mut f32>,
    height: Option<&mut f32>,
) -> u32 {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let style = unsafe { read_style(engine, style) }?;
        let layout = engine.text.measure(text.required("text")?, &style, &[])?;
        put_pair([width, height], layout.extent);
        Ok(layout.lines.len() as u32)
    })
}

/// As `hge_text_measure`, for spans.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_text_measure_spans(
    hge: Option<&Shell>,
    spans: *const TextSpan,
    count: usize,
    style: *const TextStyle,
    width: Option<&mut f32>,
    height: Option<&mut f32>,
) -> u32 {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let ((text, spans), style) = unsafe { (read_spans(spans, count)?, read_style(engine, style)?) };
        let layout = engine.text.measure(&text, &style, &spans)?;
        put_pair([width, height], layout.extent);
        Ok(layout.lines.len() as u32)
    })
}

/// The box, from the top left of the text's, of the character that byte `index` belongs to. False, which is no
/// failure, if that has none, as a line break has not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_text_get_character_box(
    hge: Option<&Shell>,
    text: Text,
    style: *const TextStyle,
    index: usize,
    found: Option<&mut Rect>,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let style = unsafe { read_style(engine, style) }?;
        let text = text.required("text")?;
        let (start, end) = (text.floor_char_boundary(index), text.ceil_char_boundary(index.saturating_add(1)));
        let rect = engine.text.measure(text, &style, &[])?.boxes(start, end).reduce(|a, b| a.union(&b));
        Ok(rect.map(|rect| put(found, rect)).is_some())
    })
}

/// The caret before byte `index`, as a box of no width, from the top left of the text's box.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_text_get_caret(
    hge: Option<&Shell>,
    text: Text,
    style: *const TextStyle,
    index: usize,
    caret: Option<&mut Rect>,
) -> bool {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let style = unsafe { read_style(engine, style) }?;
        Ok(put(caret, engine.text.measure(text.required("text")?, &style, &[])?.caret(index)))
    })
}

/// The byte whose caret is nearest to a point, which is given from the top left of the text's box.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn hge_text_get_index_at(
    hge: Option<&Shell>,
    text: Text,
    style: *const TextStyle,
    x: f32,
    y: f32,
) -> usize {
    enter(hge, |engine| {
        // SAFETY: the caller's promise.
        let (text, style) = (text.required("text")?, unsafe { read_style(engine, style) }?);
        Ok(engine.text.measure(text, &style, &[])?.hit(text, finite_vec2(x, y)?))
    })
}
