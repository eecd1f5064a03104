//! What a widget is measured and painted with: its scheme's themes, and its texts, laid out once.

use std::rc::Rc;

use glam::Vec2;

use super::marks::{Mark, Shape, Words};
use super::scheme::Scheme;
use super::stamps::Icon;
use super::theme::{Border, Ink, State, Swatch, Theme, ThemeKind, ThemePainter, WidgetState};
use super::widget::{Use, Widget, WidgetFlag, Zone};
use crate::base::{Rect, Result, color, error};
use crate::scene::visual::Visual;
use crate::text::{Align, Span, Style, Typesetter};

/// How opaque a part is that is both checked and disabled.
const FAINT: f32 = 0.45;

/// What the host's code paints on.
pub struct Canvas {
    pub marks: Vec<Mark>,
    /// The widget's own, with its colour.
    pub style: Style,
}

pub enum Stroke {
    Mark(Mark),
    /// For the host to paint, once nothing is borrowed.
    Host(ThemePainter, Rect, State),
}

pub struct Brush<'a> {
    pub typesetter: &'a mut Typesetter,
    pub scheme: Rc<Scheme>,
    /// White, unless the widget has a colour of its own, so that a change of state needs no new layout.
    pub style: Style,
    pub strokes: Vec<Stroke>,
    pub zones: Vec<(Zone, Rect)>,
    /// Parts and text are cut to this.
    pub clip: Option<Rect>,
    /// The theme of the widget's body.
    pub body: Rc<Theme>,
    owners: [String; 3],
    own_color: Option<u32>,
    usage: Use,
    disabled: bool,
    /// The texts of the last painting, and those of this one.
    old: Vec<Rc<Words>>,
    used: Vec<Rc<Words>>,
}

impl<'a> Brush<'a> {
    pub fn new(typesetter: &'a mut Typesetter, widget: &mut Widget) -> Result<Self> {
        let context = widget
            .worked
            .context
            .as_ref()
            .ok_or_else(|| error!(InvalidState, "the widget has not been updated yet"))?;
        let (scheme, own) = (context.scheme.clone(), &widget.style);
        let size = if own.size > 0.0 { own.size } else { scheme.font_size };
        let kind = if widget.host.is_some() { widget.kind() } else { "" };
        let owners = [&widget.theme, kind, widget.role.into()];
        Ok(Self {
            typesetter,
            style: Style {
                font: own.font.clone().or(scheme.font.clone()),
                size,
                color: color::WHITE,
                area: Vec2::ZERO,
                ..own.clone()
            },
            body: scheme.theme(&owners, "").cloned().unwrap_or_default(),
            scheme,
            strokes: Vec::new(),
            zones: Vec::new(),
            clip: None,
            owners: owners.map(Into::into),
            own_color: Some(own.color).filter(|color| *color != 0),
            usage: widget.usage,
            disabled: context.disabled,
            old: std::mem::take(&mut widget.worked.words),
            used: Vec::new(),
        })
    }

    /// Gives the texts back to the widget: after painting only those that were used, and otherwise all.
    pub fn put_down(mut self, widget: &mut Widget, has_painted: bool) -> Vec<Stroke> {
        if has_painted {
            widget.worked.zones = self.zones;
        } else {
            self.used.append(&mut self.old);
        }
        widget.worked.words = self.used;
        self.strokes
    }

    pub fn theme(&self, part: &str) -> Rc<Theme> {
        self.scheme.theme(&self.owners.each_ref().map(|owner| &**owner), part).cloned().unwrap_or_default()
    }

    /// The state of one zone, or with none of the whole widget.
    pub fn state(&self, zone: Option<Zone>, checked: bool) -> State {
        use WidgetState::*;
        let is_on = |place: Option<Zone>| place.is_some() && (zone.is_none() || place == zone);
        let Use { hot, grip, focused, .. } = self.usage;
        let is_held = is_on(grip) && (is_on(hot) || matches!(grip, Some(Zone::Thumb(_))));
        let main = match () {
            _ if checked && !self.disabled && is_on(hot) => CheckedHovered,
            _ if checked => Checked,
            _ if self.disabled => Disabled,
            _ if is_held => Pressed,
            _ if is_on(hot) => Hovered,
            _ if focused && zone.is_none() => Focused,
            _ => Normal,
        };
        State { main, focused: focused && zone.is_none(), faint: checked && self.disabled }
    }

    fn ink(&self, ink: Option<Ink>, state: State) -> Option<u32> {
        ink.map(|ink| color::faded(self.scheme.color(ink), if state.faint { FAINT } else { 1.0 }))
    }

    /// The colour of text and icons on a part.
    pub fn text_color(&self, theme: &Theme, state: State) -> u32 {
        let of = |state: usize| theme.looks[state].text;
        let ink = match state.main {
            WidgetState::Disabled => of(state.main as usize).unwrap_or(Ink::Named(Swatch::Muted)),
            _ => self.own_color.map(Ink::Fixed).or(state.choose(of)).unwrap_or(Ink::Named(Swatch::Text)),
        };
        self.ink(Some(ink), state).unwrap_or_default()
    }

    pub fn add(&mut self, mark: Mark) {
        self.strokes.push(Stroke::Mark(mark));
    }

    /// Paints a part, and returns the colour of text on it.
    pub fn part(&mut self, theme: &Theme, rect: Rect, state: State) -> u32 {
        self.bordered_part(theme, rect, state, None)
    }

    fn bordered_part(&mut self, theme: &Theme, rect: Rect, state: State, own: Option<Border>) -> u32 {
        let rect = self.clip.map_or(rect, |clip| rect.intersection(&clip));
        let fill = self.ink(state.choose(|state| theme.looks[state].fill), state);
        let line = self
            .ink(state.choose_for_border(|state| theme.looks[state].line), state)
            .filter(|_| theme.border > 0.0 && own.is_none());
        let shape = Shape {
            rect,
            radius: if theme.kind == ThemeKind::Rectangle { theme.radius } else { 0.0 },
            ..Shape::default()
        };
        match (&theme.painter, theme.kind) {
            _ if rect.is_empty() => {}
            (Some(painter), _) => self.strokes.push(Stroke::Host(painter.clone(), rect, state)),
            (_, ThemeKind::Simple) => fill.into_iter().for_each(|fill| self.add(Mark::Shape(Shape { fill, ..shape }))),
            (_, ThemeKind::Rectangle) => {
                if theme.shadow > 0.0 {
                    let (rect, fill) = (
                        Rect { y: rect.y + theme.shadow / 3.0, ..rect },
                        self.scheme.color(Ink::Named(Swatch::Shadow)),
                    );
                    self.add(Mark::Shape(Shape {
                        rect,
                        fill,
                        blur: theme.shadow,
                        radius: theme.radius + theme.shadow / 2.0,
                        ..shape
                    }));
                }
                if fill.or(line).is_some() {
                    let border = if line.is_some() { theme.border } else { 0.0 };
                    self.add(Mark::Shape(Shape { fill: fill.unwrap_or(0), border, line: line.unwrap_or(0), ..shape }));
                }
            }
            (_, ThemeKind::Bitmap | ThemeKind::Grid) => {
                if let Some(frame) = state.choose(|state| theme.looks[state].frame.clone()) {
                    self.add(Mark::Image(theme.sliced(frame), rect, fill.unwrap_or(color::WHITE)));
                }
            }
        }
        if let Some(Border { width, colors }) = own.filter(|own| own.width > 0.0)
            && let Some(line) = state.choose_for_border(|state| Some(colors[state]).filter(|color| *color != 0))
        {
            self.add(Mark::Shape(Shape { border: width, line, ..shape }));
        }
        self.text_color(theme, state)
    }

    /// Paints the widget's body, and returns the colour of text on it.
    pub fn paint_body(&mut self, widget: &Widget, checked: bool) -> u32 {
        if widget.has(WidgetFlag::Modal) {
            self.add(Mark::Backdrop(self.scheme.color(Ink::Named(Swatch::Shade))));
        }
        self.bordered_part(&self.body.clone(), Rect::of_size(widget.size()), self.state(None, checked), widget.border)
    }

    /// Shows the focus around a rectangle, if it came by keyboard.
    pub fn ring(&mut self, around: Rect, radius: f32) {
        if self.usage.focused && self.usage.ringed {
            let theme = self.theme("focus");
            let gap = theme.border + 1.0;
            let theme = Theme { radius: if radius > 0.0 { radius + gap } else { 0.0 }, ..Theme::clone(&theme) };
            self.part(&theme, around.grown(gap), self.state(None, false));
        }
    }

    pub fn icon(&mut self, icon: Icon, within: Rect, side: f32, color: u32) {
        self.add(Mark::Icon(icon, within.holding(Vec2::splat(side), Vec2::splat(0.5)), color));
    }

    /// The left, top, right and bottom padding of the widget's body.
    pub fn padding(&self, widget: &Widget) -> [f32; 4] {
        let Vec2 { x, y } = self.body.padding;
        widget.arrangement.padding.unwrap_or([x, y, x, y])
    }

    pub fn inner(&self, widget: &Widget) -> Rect {
        Rect::of_size(widget.size()).inset(self.padding(widget))
    }

    pub fn styled(&mut self, text: &str, style: &Style, spans: &[Span]) -> Result<Rc<Words>> {
        let is_it = |words: &Rc<Words>| (&*words.text, &words.style, &*words.spans) == (text, style, spans);
        if let Some(words) = self.used.iter().find(|words| is_it(words)) {
            return Ok(words.clone());
        }
        let words = match self.old.iter().position(is_it) {
            Some(at) => self.old.swap_remove(at),
            None => Words::new(self.typesetter, text, style, spans)?,
        };
        self.used.push(words.clone());
        Ok(words)
    }

    pub fn words(&mut self, text: &str) -> Result<Rc<Words>> {
        self.styled(text, &self.style.clone(), &[])
    }

    pub fn line_height(&mut self) -> Result<f32> {
        Ok(self.typesetter.measure("x", &self.style, &[])?.size.y.ceil())
    }

    /// The side of a check box or an icon that goes with the text.
    pub fn mark_side(&self) -> f32 {
        (self.style.size * 0.6).round() * 2.0
    }

    /// How much of the spare width lies before the widget's text: `usual`, unless its style says otherwise.
    pub fn share(&self, usual: f32) -> f32 {
        if self.style.align == Align::Start { usual } else { self.style.shares().x }
    }

    /// Writes halfway down a rectangle, and cuts off what is wider.
    pub fn write(&mut self, words: &Rc<Words>, within: Rect, share: f32, color: u32) {
        let fits = words.size.x <= within.width + 0.5;
        let at = within.holding(words.size, Vec2::new(if fits { share } else { 0.0 }, 0.5)).origin();
        let band = Rect { y: at.y, height: words.size.y, ..within };
        let clip = if fits { self.clip } else { Some(self.clip.map_or(band, |clip| clip.intersection(&band))) };
        if !words.text.is_empty() {
            self.add(Mark::Text { words: words.clone(), at, color, clip });
        }
    }
}
