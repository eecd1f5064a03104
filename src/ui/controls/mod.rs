//! How each built-in kind measures and paints itself, and reacts within its own bounds.

mod bars;
mod buttons;
mod edit;
mod editor;
mod list;
mod paragraphs;
mod plain;
mod scroll;
mod tabs;

use std::ops::Range;

use glam::Vec2;

use super::brush::Brush;
use super::event::{UiEvent, UiEventKind};
use super::widget::{Role, Widget};
use crate::base::Result;
use crate::input::codes::{Key, MouseButton};
pub use editor::Editor;
pub use scroll::view_size as scroll_view_size;

/// What a reaction needs done outside its widget.
pub enum Request {
    Send(UiEvent),
    Select(usize),
    Copy(String),
    Paste,
}

pub trait Control {
    /// The size of what it shows itself, inside its padding, which leaves `width`.
    fn measure(&self, _: &mut Widget, _: &mut Brush, _width: Option<f32>) -> Result<Vec2> {
        Ok(Vec2::ZERO)
    }

    /// How much it keeps for itself above its children.
    fn heading(&self, _: &mut Brush) -> Result<f32> {
        Ok(0.0)
    }

    /// The items that painting will need.
    fn rows_shown(&self, _: &mut Widget, _: &mut Brush) -> Result<Range<usize>> {
        Ok(0..0)
    }

    fn paint(&self, widget: &mut Widget, brush: &mut Brush) -> Result;

    /// Says whether it has used the event, after which it is painted again.
    fn react(&self, _: &mut Widget, _: &UiEvent, _: &mut Vec<Request>) -> bool {
        false
    }
}

impl Role {
    pub(super) fn control(self) -> &'static dyn Control {
        match self {
            Self::Box | Self::Panel | Self::RadioGroup | Self::MenuBar | Self::Menu => &plain::Container,
            Self::Window => &plain::Window,
            Self::TextLabel | Self::Tooltip => &plain::Label,
            Self::Image => &plain::Image,
            Self::Separator => &plain::Separator,
            Self::Button | Self::Toggle => &buttons::Button,
            Self::CheckBox | Self::Switch | Self::RadioButton => &buttons::Check,
            Self::MenuItem => &buttons::MenuItem,
            Self::Slider | Self::ScrollBar => &bars::Slider,
            Self::ProgressBar => &bars::Progress,
            Self::EditBox | Self::TextArea => &edit::Edit,
            Self::ListBox => &list::List,
            Self::ComboBox => &list::Combo,
            Self::ScrollView => &scroll::View,
            Self::Tabs => &tabs::Tabs,
        }
    }
}

impl UiEvent {
    /// The key of a key press. Both Enter keys are alike.
    pub(super) fn key(&self) -> Option<Key> {
        let key = Key::from_repr(self.code).filter(|_| self.kind == UiEventKind::KeyPress)?;
        Some(if key == Key::KeypadEnter { Key::Enter } else { key })
    }

    pub(super) fn is_press(&self) -> bool {
        self.kind == UiEventKind::MouseDown && self.code == MouseButton::Left as u32
    }
}
