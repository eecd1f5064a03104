//! A widget's part of a saved tree. `docs/ui-files.md` lists the attributes.

use std::rc::Rc;

use glam::Vec2;
use strum::VariantArray;

use super::scheme::{BuiltIn, Scheme};
use super::theme::{Border, check_edge};
use super::widget::{Role, Widget, WidgetFlag};
use crate::base::{Result, ensure, limits};
use crate::markup::{Color, Fields};
use crate::scene::archive::Archive;

/// The elements that are parts of a node, and so cannot name a kind.
pub(super) const PART_NAMES: [&str; 4] = ["item", "span", "property", "texture"];

fn describe_layout(widget: &mut Widget, fields: &mut Fields) -> Result {
    let (arrangement, slot) = (&mut widget.arrangement, &mut widget.slot);
    fields.value("layout", &mut arrangement.kind)?;
    fields.value("columns", &mut arrangement.columns)?;
    fields.value("spacing", &mut arrangement.spacing)?;
    arrangement.padding = match *fields.mapped("padding", arrangement.padding.map_or(Vec::new(), Vec::from))? {
        [] => None,
        [all] => Some([all; 4]),
        [x, y] => Some([x, y, x, y]),
        [left, top, right, bottom] => Some([left, top, right, bottom]),
        _ => return Err(fields.element.fault("padding takes one, two or four numbers")),
    };
    fields.value("stretch", &mut slot.stretch)?;
    fields.value("dock", &mut slot.dock)?;
    fields.value("place_x", &mut slot.place[0])?;
    fields.value("place_y", &mut slot.place[1])
}

fn describe_border(border: &mut Option<Border>, fields: &mut Fields) -> Result {
    let width = fields.mapped("border", border.map(|border| border.width))?;
    let listed = border
        .iter()
        .flat_map(|border| &border.colors[..=border.colors.iter().rposition(|color| *color != 0).unwrap_or(0)]);
    let listed: Vec<Color> = fields.mapped("border_color", listed.copied().map(Color).collect())?;
    let colors = std::array::from_fn(|state| listed.get(state).map_or(0, |color| color.0));
    Ok(*border = width.map(|width| Border { width, colors }))
}

fn describe_scheme(widget: &mut Widget, archive: &mut Archive) -> Result {
    let name = archive.fields.mapped("scheme", widget.scheme.as_ref().map(|scheme| scheme.borrow().source.clone()))?;
    if let Some(name) = name.filter(|_| archive.fields.is_reading()) {
        let element = archive.take_fields();
        let scheme = name.parse::<BuiltIn>().map(Scheme::built_in).or_else(|_| Scheme::load(archive, &name));
        archive.fields = element;
        widget.scheme = Some(scheme.map_err(|error| archive.blame(error))?.shared());
    }
    Ok(())
}

fn describe_content(widget: &mut Widget, fields: &mut Fields) -> Result {
    for &flag in WidgetFlag::VARIANTS {
        widget.set(flag, fields.mapped(flag.into(), widget.has(flag))?);
    }
    if fields.is_reading() || !widget.has(WidgetFlag::Password) {
        fields.value("text", &mut widget.text)?;
    }
    fields.value("tooltip", &mut widget.tooltip)?;
    fields.value("placeholder", &mut widget.placeholder)?;
    fields.value("theme", &mut widget.theme)?;
    let range = &mut widget.range;
    let numbers = [
        ("min", &mut range.min),
        ("max", &mut range.max),
        ("step", &mut range.step),
        ("page", &mut range.page),
        ("value", &mut range.value),
    ];
    numbers.into_iter().try_for_each(|(name, number)| fields.value(name, number))?;
    widget.editor.iter_mut().try_for_each(|editor| fields.value("max_length", &mut editor.limit))?;
    // The rows of a source are the host's, and the titles of tabs are their pages'.
    if !widget.items.has_source() {
        if widget.role != Role::Tabs {
            fields
                .list("item", &mut Rc::make_mut(&mut widget.items).texts, |fields, text| fields.value("text", text))?;
        }
        fields.value("selected", &mut widget.selected)?;
    }
    fields.list("property", &mut widget.properties, |fields, (name, value)| {
        fields.value("name", name).and(fields.value("value", value))
    })
}

/// Checks what has been read, as the calls that set it would.
fn settle(widget: &mut Widget) -> Result {
    ensure!(widget.text.len() <= limits::TEXT_BYTES, Limit, "a text has at most {} bytes", limits::TEXT_BYTES);
    widget.style.check(&widget.text, &widget.spans)?;
    widget.range = widget.range.settled()?;
    let count = if widget.role == Role::Tabs { usize::MAX } else { widget.items.count() };
    ensure!(
        widget.selected.is_none_or(|selected| selected < count),
        InvalidArgument,
        "selected is past the {count} items"
    );
    let arrangement = &widget.arrangement;
    let lengths = arrangement.padding.iter().flatten().chain(&arrangement.spacing).chain([&widget.slot.stretch]);
    ensure!(
        lengths.copied().all(|length| length >= 0.0),
        InvalidArgument,
        "the padding, the spacing or the stretch is negative"
    );
    widget.border.map(|border| check_edge(border.width, "the border")).transpose()?;
    widget.style.area = Vec2::ZERO;
    widget.select_row(widget.selected);
    Ok(widget.restart_editing())
}

pub(super) fn describe(widget: &mut Widget, archive: &mut Archive) -> Result {
    describe_content(widget, &mut archive.fields)?;
    describe_layout(widget, &mut archive.fields)?;
    describe_border(&mut widget.border, &mut archive.fields)?;
    describe_scheme(widget, archive)?;
    archive.style(&mut widget.style)?;
    archive.spans(&mut widget.spans)?;
    archive.frame(&mut widget.image)?;
    if archive.fields.is_reading() { settle(widget).map_err(|error| archive.blame(error)) } else { Ok(()) }
}
