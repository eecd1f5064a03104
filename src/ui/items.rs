//! What a widget offers to choose from: rows of text, pages, or radio buttons.

use std::ops::Range;
use std::rc::Rc;

use super::Desk;
use super::widget::{Role, Widget, WidgetFlag};
use crate::base::{Callback, Handle, Result, ensure, error, fail, limits};
use crate::scene::Graph;

pub type ItemSource = Callback<(Handle, usize), String>;

#[derive(Clone, Default)]
pub struct Items {
    /// All of them, or with a source those from `first` on that it was last asked for.
    pub texts: Vec<String>,
    first: usize,
    source: Option<(usize, ItemSource)>,
}

impl Items {
    pub fn from_source(count: usize, source: ItemSource) -> Self {
        Self { source: Some((count, source)), ..Self::default() }
    }

    pub fn has_source(&self) -> bool {
        self.source.is_some()
    }

    pub fn count(&self) -> usize {
        self.source.as_ref().map_or(self.texts.len(), |(count, _)| *count)
    }

    /// Empty for one that the source has not been asked for.
    pub fn text(&self, index: usize) -> &str {
        self.texts.get(index.wrapping_sub(self.first)).map_or("", |text| text)
    }
}

pub fn check_count(count: usize) -> Result {
    ensure!(count <= limits::LIST_ITEMS, Limit, "a list has at most {} items", limits::LIST_ITEMS);
    Ok(())
}

fn check_index(index: usize, count: usize) -> Result {
    ensure!(index < count, InvalidArgument, "index {index} is past the {count} items");
    Ok(())
}

impl Widget {
    fn stored_items(&mut self) -> Result<&mut Vec<String>> {
        ensure!(!self.items.has_source(), InvalidState, "the items come from a source");
        Ok(&mut Rc::make_mut(&mut self.items).texts)
    }

    /// The selection stays with its item, here and in `remove_item`.
    pub fn insert_item(&mut self, index: usize, text: &str) -> Result {
        ensure!(text.len() <= limits::TEXT_BYTES, Limit, "a text has at most {} bytes", limits::TEXT_BYTES);
        let texts = self.stored_items()?;
        check_count(texts.len() + 1)?;
        ensure!(index <= texts.len(), InvalidArgument, "index {index} is past the {} items", texts.len());
        texts.insert(index, text.into());
        Ok(self.selected = self.selected.map(|selected| selected + usize::from(selected >= index)))
    }

    pub fn remove_item(&mut self, index: usize) -> Result {
        let texts = self.stored_items()?;
        check_index(index, texts.len())?;
        texts.remove(index);
        let kept = self.selected.filter(|selected| *selected != index);
        Ok(self.selected = kept.map(|selected| selected - usize::from(selected > index)))
    }

    pub fn set_items(&mut self, items: Items) {
        self.selected = self.selected.filter(|selected| *selected < items.count());
        self.items = Rc::new(items);
    }
}

impl Graph {
    /// The children that a group or tabs choose among, in order.
    pub fn choices(&mut self, node: Handle) -> Result<Vec<Handle>> {
        self.children(node)?;
        let is_tabs = self.find_widget(node).is_some_and(|widget| widget.role == Role::Tabs);
        let counts = |child: &Widget| if is_tabs { child.role != Role::Menu } else { child.role == Role::RadioButton };
        Ok(self.child_widgets(node).filter(|(_, child)| counts(child)).map(|(child, _)| child).collect())
    }

    pub fn item_count(&mut self, node: Handle) -> Result<usize> {
        match self.widget(node)? {
            Widget { role: Role::Tabs | Role::RadioGroup, .. } => Ok(self.choices(node)?.len()),
            widget => Ok(widget.items.count()),
        }
    }

    pub fn selection(&mut self, node: Handle) -> Result<Option<usize>> {
        if self.widget(node)?.role == Role::RadioGroup {
            let is_checked =
                |button: &Handle| self.find_widget(*button).is_some_and(|button| button.has(WidgetFlag::Checked));
            let buttons = self.child_widgets(node).filter(|(_, child)| child.role == Role::RadioButton);
            return Ok(buttons.map(|(button, _)| button).position(|button| is_checked(&button)));
        }
        let count = self.item_count(node)?;
        Ok(self.widget(node)?.selected.filter(|selected| *selected < count))
    }

    pub fn select(&mut self, node: Handle, index: Option<usize>) -> Result {
        let count = self.item_count(node)?;
        index.map(|index| check_index(index, count)).transpose()?;
        match self.widget(node)?.role {
            Role::RadioGroup => {
                for (at, button) in self.choices(node)?.into_iter().enumerate() {
                    self.set_widget_flags(button, WidgetFlag::Checked as u32, index == Some(at))?;
                }
            }
            Role::Tabs if index.is_none() => fail!(InvalidArgument, "tabs always show a page"),
            Role::Tabs => self.reshape(node)?.selected = index,
            _ => self.repaint(node)?.select_row(index),
        }
        Ok(())
    }
}

pub fn item_text(desk: &mut impl Desk, node: Handle, index: usize) -> Result<String> {
    let graph = desk.graph();
    check_index(index, graph.item_count(node)?)?;
    let widget = graph.widget(node)?;
    match (widget.role, widget.items.source.clone()) {
        (Role::Tabs | Role::RadioGroup, _) => {
            let child = graph.choices(node)?.get(index).copied().ok_or_else(|| error!(Internal, "a child is gone"))?;
            Ok(graph.widget(child)?.text.clone())
        }
        (_, Some((_, source))) => desk.call(|host| source(host, (node, index))),
        (_, None) => Ok(widget.items.text(index).into()),
    }
}

/// Asks a widget's source for the rows that are about to be painted.
pub(super) fn fetch(desk: &mut impl Desk, node: Handle, rows: Range<usize>) -> Result {
    let widget = desk.graph().widget(node)?;
    let Some((_, source)) = widget.items.source.clone() else { return Ok(()) };
    // A combo box's list asks in the combo box's name.
    let (items, is_transient) = (widget.items.clone(), widget.transient);
    let owner = if is_transient { desk.graph().parent_of(node) } else { node };
    let texts = desk.call(|host| rows.clone().map(|index| source(host, (owner, index))).collect())?;
    if let Some(widget) = desk.graph().widget_unseen(node).filter(|widget| Rc::ptr_eq(&widget.items, &items)) {
        widget.items = Rc::new(Items { texts, first: rows.start, source: items.source.clone() });
    }
    Ok(())
}
