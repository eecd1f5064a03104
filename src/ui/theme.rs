//! How one part of a widget looks in each of its states.

use std::rc::Rc;

use glam::Vec2;
use strum::{EnumCount, VariantArray};

use crate::base::{Callback, Handle, Rect, Result, ensure};
use crate::markup::{Color, Value};
use crate::scene::sheet::Frame;

/// How many states there are.
pub const STATE_COUNT: usize = 7;
/// The largest radius, border and shadow.
const LARGEST_EDGE: f32 = 1024.0;

/// How a theme paints.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum ThemeKind {
    /// A filled rectangle, with any rounded corners, border and shadow.
    #[default]
    Rectangle = 0,
    /// A flat fill, and nothing else.
    Simple = 1,
    /// A picture, stretched, and tinted by the fill.
    Bitmap = 2,
    /// A picture in nine slices, tinted by the fill.
    Grid = 3,
}

/// What a part of a widget is doing. Where a theme has nothing for a state, pressed is as hovered, checked and hovered
/// is as checked, and the rest are as normal.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, VariantArray, EnumCount)]
#[strum(serialize_all = "snake_case")]
pub enum WidgetState {
    Normal = 0,
    Hovered = 1,
    Pressed = 2,
    Focused = 3,
    Disabled = 4,
    /// Also a selected row or tab.
    Checked = 5,
    CheckedHovered = 6,
}

const _: () = assert!(WidgetState::COUNT == STATE_COUNT);

/// The colours of a scheme's palette.
#[repr(u32)]
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr, VariantArray, EnumCount,
)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Swatch {
    /// What to clear the screen to.
    Background = 0,
    /// Panels and windows.
    Surface = 1,
    /// Menus, titles and tooltips.
    Overlay = 2,
    /// Buttons.
    Raised = 3,
    Hover = 4,
    Press = 5,
    /// Edit boxes and lists.
    Field = 6,
    Line = 7,
    Text = 8,
    /// Placeholders, and whatever is disabled.
    Muted = 9,
    Accent = 10,
    AccentHover = 11,
    /// Text on the accent.
    OnAccent = 12,
    Selection = 13,
    Shadow = 14,
    /// What dims the screen behind a modal window.
    Shade = 15,
}

crate::markup::named_value!(ThemeKind);

/// A colour, or the name of one in the palette.
#[derive(Clone, Copy, PartialEq)]
pub enum Ink {
    Fixed(u32),
    Named(Swatch),
}

impl Value for Ink {
    fn read(text: &str) -> Option<Self> {
        text.trim().parse().ok().map(Self::Named).or_else(|| Color::read(text).map(|color| Self::Fixed(color.0)))
    }

    fn write(&self) -> String {
        match self {
            Self::Fixed(color) => Color(*color).write(),
            Self::Named(swatch) => <&str>::from(swatch).into(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct State {
    pub main: WidgetState,
    pub focused: bool,
    /// It is both checked and disabled, and is painted as checked but faint.
    pub faint: bool,
}

impl State {
    /// The first that is set of what this state and those that stand in for it have.
    pub fn choose<T>(self, of: impl Fn(usize) -> Option<T>) -> Option<T> {
        use WidgetState::*;
        let next = match self.main {
            Pressed => Hovered,
            CheckedHovered => Checked,
            _ => Normal,
        };
        [self.main, next, Normal].into_iter().find_map(|state| of(state as usize))
    }

    /// As `choose`, for a border, on which the focus shows whatever else is going on.
    pub fn choose_for_border<T>(self, of: impl Fn(usize) -> Option<T>) -> Option<T> {
        self.focused.then(|| of(WidgetState::Focused as usize)).flatten().or_else(|| self.choose(of))
    }
}

/// A widget's own border, in place of its theme's.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Border {
    pub width: f32,
    /// For each state; 0 is not set.
    pub colors: [u32; STATE_COUNT],
}

#[derive(Clone, Default)]
pub struct Look {
    pub fill: Option<Ink>,
    pub text: Option<Ink>,
    pub line: Option<Ink>,
    pub frame: Option<Rc<Frame>>,
}

pub type ThemePainter = Callback<(Handle, Rect, State)>;

#[derive(Clone, Default)]
pub struct Theme {
    pub kind: ThemeKind,
    pub radius: f32,
    pub border: f32,
    /// How far the shadow is blurred.
    pub shadow: f32,
    pub padding: Vec2,
    /// A grid's left, top, right and bottom.
    pub slices: [f32; 4],
    pub looks: [Look; STATE_COUNT],
    /// Paints in place of all that.
    pub painter: Option<ThemePainter>,
}

pub fn check_edge(size: f32, what: &str) -> Result<f32> {
    ensure!(
        (0.0..=LARGEST_EDGE).contains(&size),
        InvalidArgument,
        "{what} is {size}; it runs from 0 to {LARGEST_EDGE}"
    );
    Ok(size)
}

impl Theme {
    pub fn check(&self) -> Result {
        let sizes = [(self.radius, "the radius"), (self.border, "the border"), (self.shadow, "the shadow")];
        let padding = self.padding.to_array().map(|side| (side, "the padding"));
        sizes.into_iter().chain(padding).try_for_each(|(size, what)| check_edge(size, what).map(drop))?;
        let needs_picture = matches!(self.kind, ThemeKind::Bitmap | ThemeKind::Grid);
        let has_picture = self.looks.iter().any(|look| look.frame.is_some());
        ensure!(has_picture || !needs_picture, InvalidArgument, "a bitmap or grid theme needs a picture");
        let mut frames = self.looks.iter().filter_map(|look| look.frame.clone());
        frames.try_for_each(|frame| self.sliced(frame).check().map(drop))
    }

    pub fn sliced(&self, frame: Rc<Frame>) -> crate::scene::visual::nine_slice::NineSlice {
        let borders = if self.kind == ThemeKind::Grid { self.slices } else { [0.0; 4] };
        crate::scene::visual::nine_slice::NineSlice { frame: Some(frame), borders }
    }
}
