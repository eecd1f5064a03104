//! The factory: widgets by the name of their kind, which is also their element in a file.

use std::rc::Rc;

use glam::Vec2;
use strum::VariantArray;

use super::event::UiEvent;
use super::widget::{Role, Widget};
use crate::base::{Callback, Handle, Result, ensure, error};
use crate::scene::Graph;

/// What the toolkit asks of a kind that the host has defined.
pub enum Question {
    Created,
    Draw(Vec2),
    /// With the width that it will get, and what its base kind would ask for.
    Measure(Option<f32>, Vec2),
    Event(UiEvent),
}

#[derive(Default)]
pub struct Answer {
    pub size: Option<Vec2>,
    pub consumed: bool,
}

pub struct HostKind {
    pub name: String,
    pub ask: Callback<(Handle, Question), Answer>,
}

pub(super) fn register_built_in(graph: &mut Graph) {
    for &role in Role::VARIANTS {
        graph.kinds.insert(<&str>::from(role).into(), Box::new(move || Widget::new(role).into_node()));
    }
}

pub fn role(name: &str) -> Result<Role> {
    name.parse().map_err(|_| error!(NotFound, "\"{name}\" is not a built-in kind of widget"))
}

impl Graph {
    pub fn check_new_kind(&self, name: &str) -> Result {
        let is_plain = name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter));
        ensure!(is_plain, InvalidArgument, "\"{name}\" is not a letter followed by letters, digits, _ or -");
        let is_taken = self.blank(name).is_some() || super::file::PART_NAMES.contains(&name);
        ensure!(!is_taken, InvalidArgument, "the name \"{name}\" is taken");
        Ok(())
    }

    pub fn register_widget_kind(&mut self, kind: HostKind, base: Role, flags: u32) {
        let (name, kind) = (kind.name.clone(), Rc::new(kind));
        let make = move || {
            let mut widget = Widget::new(base);
            (widget.host, widget.flags) = (Some(kind.clone()), widget.flags | flags);
            widget.into_node()
        };
        self.kinds.insert(name, Box::new(make));
    }

    pub fn unregister_widget_kind(&mut self, name: &str) -> Result {
        let removed = role(name).is_err() && self.kinds.remove(name).is_some();
        ensure!(removed, NotFound, "the host has registered no kind called \"{name}\"");
        Ok(())
    }

    pub fn create_widget(&mut self, kind: &str, text: &str) -> Result<crate::base::Held> {
        let Some(make) = self.kinds.get(kind) else {
            let likeness = |known: &&String| (known.contains(kind), (1e6 * strsim::jaro(known, kind)) as u32);
            let nearest = self.kinds.keys().max_by_key(|known| (likeness(known), *known)).map_or("", |known| known);
            return Err(error!(NotFound, "\"{kind}\" is not a kind of widget; did you mean \"{nearest}\"?"));
        };
        let widget = self.own(make())?;
        self.set_widget_text(widget.handle(), text, Vec::new()).map(|()| widget)
    }
}
