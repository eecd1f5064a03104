//! Measuring widgets and giving each its rectangle. Measures are kept, and a tree is entered only where it has changed.
//!
//! Rectangles here run down from the parent's top left, and are mirrored when they are put in a y-up scene.

use glam::Vec2;

use super::Desk;
use super::brush::Brush;
use super::kinds::Question;
use super::layout::{Child, LayoutKind, Plan, Room};
use super::update::absorb;
use super::widget::{Role, Widget, WidgetFlag};
use crate::base::{Handle, Rect, Result, ensure, limits};
use crate::scene::{Graph, Node};

impl Graph {
    /// Moves a node's top left corner to a point that runs down from `top`, the height of a y-up parent.
    pub(super) fn put_corner(&mut self, handle: Handle, corner: Vec2, size: Vec2, top: Option<f32>) {
        let Some(node) = self.find(handle) else { return };
        let origin = top.map_or(corner, |top| corner.with_y(top - corner.y - size.y));
        let position = origin + pivot(node, size);
        if node.position != position && position.is_finite() {
            self.edit(handle).into_iter().for_each(|node| node.position = position);
        }
    }
}

fn pivot(node: &Node, size: Vec2) -> Vec2 {
    if node.ignores_anchor { Vec2::ZERO } else { node.anchor * size }
}

/// Runs `work` with a widget's brush, if the widget is still there.
pub(super) fn with_brush<T: Default>(
    desk: &mut impl Desk,
    node: Handle,
    work: impl FnOnce(&mut Widget, &mut Brush) -> Result<T>,
) -> Result<T> {
    let (_, graph, typesetter) = desk.desk();
    let Some(widget) = graph.widget_unseen(node).filter(|widget| widget.worked.context.is_some()) else {
        return Ok(T::default());
    };
    let mut brush = Brush::new(typesetter, widget)?;
    let outcome = work(widget, &mut brush);
    brush.put_down(widget, false);
    outcome
}

/// Runs `work` one level further down the tree.
fn deeper<D: Desk, T>(desk: &mut D, work: impl FnOnce(&mut D) -> Result<T>) -> Result<T> {
    let limit = limits::WIDGET_DEPTH;
    ensure!(desk.ui().depth < limit, Limit, "widgets are nested {limit} deep, which is the limit");
    desk.ui().depth += 1;
    let outcome = work(desk);
    desk.ui().depth -= 1;
    outcome
}

/// A widget's children, and what it keeps around them.
#[derive(Default)]
struct Contents {
    laid: Vec<Child>,
    /// Those that keep their positions, fill, or are centred.
    free: Vec<Handle>,
    margins: [f32; 4],
    spacing: f32,
}

impl Contents {
    fn of(desk: &mut impl Desk, node: Handle) -> Result<Self> {
        if desk.graph().find(node).is_none_or(|node| node.child_count() == 0) {
            return Ok(Self::default());
        }
        show_page(desk.graph(), node)?;
        let mut contents = with_brush(desk, node, |widget, brush| {
            let spacing = widget.arrangement.spacing.unwrap_or(brush.scheme.spacing);
            Ok(Self { margins: margins(widget, brush)?, spacing, ..Self::default() })
        })?;
        let graph = desk.graph();
        graph.children(node)?;
        let parent = graph.widget(node)?;
        let (is_tabs, arrangement) = (parent.role == Role::Tabs, &parent.arrangement);
        let lays_out = is_tabs || arrangement.kind != LayoutKind::None || arrangement.host.is_some();
        let loose = WidgetFlag::Free as u32 | WidgetFlag::Fill as u32 | WidgetFlag::Centered as u32;
        for (handle, child) in graph.child_widgets(node) {
            match graph.find(handle).is_some_and(|child| child.visible) {
                shown if lays_out && child.flags & loose == 0 && (shown || is_tabs) => {
                    contents.laid.push(Child { handle, slot: child.slot, wanted: child.wanted, natural: Vec2::ZERO });
                }
                true => contents.free.push(handle),
                false => {}
            }
        }
        contents
            .laid
            .iter_mut()
            .try_for_each(|child| measure(desk, child.handle, None).map(|size| child.natural = size))?;
        Ok(contents)
    }

    fn around(&self) -> Vec2 {
        Vec2::new(self.margins[0] + self.margins[2], self.margins[1] + self.margins[3])
    }

    fn plan(&self, desk: &mut impl Desk, node: Handle, room: Room) -> Result<(Vec<Rect>, Vec2)> {
        let Some(widget) = desk.graph().find_widget(node).filter(|_| !self.laid.is_empty()) else {
            return Ok(Default::default());
        };
        let (arrangement, is_tabs) = (widget.arrangement.clone(), widget.role == Role::Tabs);
        let (rects, extent) = match arrangement.host {
            Some(layout) => {
                let (children, sizes) =
                    self.laid.iter().map(|child| (child.handle, Rect::of_size(child.natural))).unzip();
                let room = Vec2::from(room.map(|side| side.unwrap_or(0.0)));
                (desk.call(|host| layout(host, (node, children, sizes, room)))?.unwrap_or_default(), Vec2::ZERO)
            }
            None => {
                let height = &mut |child, width| measure(desk, child, Some(width)).map(|size| size.y);
                let kind = if is_tabs { LayoutKind::Dock } else { arrangement.kind };
                Plan { children: &self.laid, room, spacing: self.spacing, height }.make(kind, arrangement.columns)?
            }
        };
        let is_sound = |rect: &Rect| rect.end().is_finite() && rect.size().min_element() >= 0.0;
        ensure!(
            rects.iter().all(is_sound),
            InvalidArgument,
            "a layout gave a rectangle that is negative or not finite"
        );
        let extent = rects.iter().fold(extent, |extent, rect| extent.max(rect.end()));
        Ok((rects, extent))
    }

    /// The size that holds the free children. Windows and popups do not count.
    fn free_extent(&self, desk: &mut impl Desk) -> Result<Vec2> {
        let mut extent = Vec2::ZERO;
        for &child in &self.free {
            let (size, graph) = (measure(desk, child, None)?, desk.graph());
            match graph.find(child).zip(graph.find_widget(child)) {
                Some((_, widget)) if widget.has(WidgetFlag::Fill) || widget.has(WidgetFlag::Centered) => {
                    extent = extent.max(size + self.around())
                }
                Some((node, widget)) if !widget.has(WidgetFlag::Free) => {
                    extent = extent
                        .max(node.position - pivot(node, size) + size + Vec2::new(self.margins[2], self.margins[3]));
                }
                _ => {}
            }
        }
        Ok(extent)
    }
}

/// The padding, with any title or row of tabs.
fn margins(widget: &mut Widget, brush: &mut Brush) -> Result<[f32; 4]> {
    let mut margins = brush.padding(widget);
    margins[1] += widget.role.control().heading(brush)?;
    Ok(margins)
}

/// Gives tabs their pages' texts as titles, and hides all but the selected page.
fn show_page(graph: &mut Graph, node: Handle) -> Result {
    if graph.widget(node)?.role != Role::Tabs {
        return Ok(());
    }
    let pages = graph.choices(node)?;
    let titles = pages.iter().filter_map(|page| graph.find_widget(*page)).map(|page| page.text.clone()).collect();
    let Some(tabs) = graph.widget_unseen(node) else { return Ok(()) };
    std::rc::Rc::make_mut(&mut tabs.items).texts = titles;
    let shown = *tabs.selected.insert(tabs.selected.unwrap_or(0).min(pages.len().saturating_sub(1)));
    for (at, page) in pages.into_iter().enumerate() {
        if graph.node(page)?.visible != (at == shown) {
            graph.edit(page)?.visible = at == shown;
        }
    }
    Ok(())
}

/// The size that a widget's contents need, whatever size is set.
pub(super) fn needed_size(desk: &mut impl Desk, node: Handle, width: Option<f32>) -> Result<Vec2> {
    let contents = Contents::of(desk, node)?;
    let (own, role) = with_brush(desk, node, |widget, brush| {
        let [left, top, right, bottom] = margins(widget, brush)?;
        let around = Vec2::new(left + right, top + bottom);
        let own = widget.role.control().measure(widget, brush, width.map(|width| (width - around.x).max(1.0)))?;
        Ok((own + around, Some(widget.role)))
    })?;
    let room = [width.map(|width| (width - contents.around().x).max(0.0)), None];
    let held = (contents.plan(desk, node, room)?.1 + contents.around()).max(contents.free_extent(desk)?);
    let size = if role == Some(Role::ScrollView) { super::controls::scroll_view_size(held) } else { own.max(held) };
    let Some(kind) = desk.graph().find_widget(node).and_then(|widget| widget.host.clone()) else {
        return Ok(size.ceil());
    };
    let size = desk.call(|host| (kind.ask)(host, (node, Question::Measure(width, size))))?.size.unwrap_or(size);
    ensure!(size.is_finite(), InvalidArgument, "the kind {} measured a size that is not finite", kind.name);
    Ok(size.max(Vec2::ZERO).ceil())
}

/// The size that a widget asks for, at a width or at any.
pub(super) fn measure(desk: &mut impl Desk, node: Handle, width: Option<f32>) -> Result<Vec2> {
    let Some(widget) = desk.graph().find_widget(node) else { return Ok(Vec2::ZERO) };
    let (wanted, kept) = (widget.wanted, usize::from(width.is_some()));
    if let Some((_, size)) = widget.worked.measured[kept].filter(|(known, _)| *known == width) {
        return Ok(size);
    }
    let size = match wanted.cmpgt(Vec2::ZERO) {
        is_set if is_set.all() => wanted,
        is_set => Vec2::select(
            is_set,
            wanted,
            deeper(desk, |desk| needed_size(desk, node, width.or(is_set.x.then_some(wanted.x))))?,
        ),
    };
    desk.graph().widget_unseen(node).into_iter().for_each(|widget| widget.worked.measured[kept] = Some((width, size)));
    Ok(size)
}

/// The size that a widget's contents need, at the width that is set, if one is.
pub fn recommended_size(desk: &mut impl Desk, node: Handle) -> Result<Vec2> {
    let (ui, graph, _) = desk.desk();
    let width = Some(graph.widget(node)?.wanted.x).filter(|width| *width > 0.0);
    absorb(ui, graph);
    deeper(desk, |desk| needed_size(desk, node, width))
}

/// Sizes a widget that no layout places. `within` is the room for one that fills or is centred.
fn settle(desk: &mut impl Desk, node: Handle, within: Rect, top: Option<f32>) -> Result {
    let Some(widget) = desk.graph().find_widget(node) else { return Ok(()) };
    let (fills, is_centred) = (widget.has(WidgetFlag::Fill), widget.has(WidgetFlag::Centered));
    let size = if fills { within.size() } else { measure(desk, node, None)? };
    if fills || is_centred {
        desk.graph().put_corner(node, within.origin() + ((within.size() - size) / 2.0).floor(), size, top);
    }
    arrange(desk, node, size)
}

/// Lays out a widget whose parent is none or no widget.
pub(super) fn arrange_top(desk: &mut impl Desk, node: Handle) -> Result {
    let graph = desk.graph();
    let Some(widget) = graph.find_widget(node) else { return Ok(()) };
    let parent = graph.find(graph.parent_of(node)).map(|parent| parent.size_on(graph.screen));
    let size = parent.filter(|size| size.min_element() > 0.0).unwrap_or(graph.screen);
    let top = widget.is_y_up().then_some(size.y);
    settle(desk, node, Rect::of_size(size), top)
}

pub(super) fn arrange(desk: &mut impl Desk, node: Handle, size: Vec2) -> Result {
    let graph = desk.graph();
    let Some((found, widget)) = graph.find(node).zip(graph.find_widget(node)) else { return Ok(()) };
    if found.size_on(graph.screen) == size && !widget.worked.unlaid {
        return Ok(());
    }
    graph.edit(node)?.set_arranged_size(size);
    let widget = graph.repaint(node)?;
    widget.worked.unlaid = false;
    let (scrolls, y_up) = (widget.role == Role::ScrollView, widget.is_y_up());
    deeper(desk, |desk| {
        let contents = Contents::of(desk, node)?;
        let mut inner = Rect::of_size(size).inset(contents.margins);
        if scrolls {
            inner = scrolled_room(desk, node, &contents, size)?;
        }
        let (rects, extent) = contents.plan(desk, node, [Some(inner.width), Some(inner.height)])?;
        let top = y_up.then_some(inner.end().y + contents.margins[3]);
        for (child, rect) in contents.laid.iter().zip(rects) {
            desk.graph().put_corner(child.handle, inner.origin() + rect.origin(), rect.size(), top);
            arrange(desk, child.handle, rect.size())?;
        }
        let overflows = !contents.free.is_empty() || (inner.origin() + extent).cmpgt(size).any();
        desk.graph().widget_unseen(node).into_iter().for_each(|widget| widget.worked.overflows = overflows);
        contents.free.iter().try_for_each(|child| settle(desk, *child, inner, top))
    })
}

/// Works out what a scroll view has to show and which bars that needs, and returns the room for its layout.
fn scrolled_room(desk: &mut impl Desk, node: Handle, contents: &Contents, size: Vec2) -> Result<Rect> {
    let graph = desk.graph();
    let others =
        graph.find(node).into_iter().flat_map(Node::children).filter(|child| graph.find_widget(*child).is_none());
    let fixed = others
        .filter_map(|child| graph.bounds(child, node).ok())
        .fold(Vec2::ZERO, |extent, bounds| extent.max(bounds.end()));
    let fixed = fixed.max(contents.free_extent(desk)?);
    let mut scroll =
        super::widget::Scroll { frame: Rect::of_size(size), view: Rect::of_size(size), ..Default::default() };
    // An upright bar leaves less width, at which the content may be taller.
    for _ in 0..2 {
        let width = (scroll.view.width - contents.around().x).max(0.0);
        let laid = contents.plan(desk, node, [Some(width), None])?.1 + contents.around();
        scroll.fit(scroll.frame, laid.max(fixed).as_dvec2());
        if scroll.view.width == size.x {
            break;
        }
    }
    desk.graph().widget_unseen(node).into_iter().for_each(|widget| widget.scroll.fit(scroll.frame, scroll.extent));
    Ok(Rect::of_size(scroll.extent.as_vec2().max(scroll.view.size())).inset(contents.margins))
}
