//! Finding the widget at a point of the screen.

use glam::Vec2;

use super::Ui;
use super::layout::LayoutKind;
use super::widget::{Role, Widget};
use crate::base::{Handle, Rect};
use crate::scene::Graph;

impl Ui {
    /// The widget drawn last at a point, of those that `wanted` accepts; or none.
    fn pick(&self, graph: &Graph, point: Vec2, wanted: impl Fn(Handle, &Widget) -> bool) -> Handle {
        let starts = self.tops.iter().copied().chain(self.popups.iter().map(|popup| popup.widget));
        let start = |top| (top, graph.to_local(graph.parent_of(top), point), graph.is_y_up(graph.parent_of(top)));
        let (mut waiting, mut hits): (Vec<_>, _) =
            (starts.filter(|top| graph.is_on_stage(*top)).map(start).collect(), Vec::new());
        while let Some((handle, outside, y_up)) = waiting.pop() {
            let Some(node) = graph.find(handle).filter(|node| node.visible) else { continue };
            let inside = node.to_parent(y_up, graph.screen).inverse().transform_point2(outside);
            let (is_in, widget) = (Rect::of_size(node.size_on(graph.screen)).contains(inside), node.visual::<Widget>());
            hits.extend(
                widget.filter(|widget| is_in && wanted(handle, widget) && graph.is_hit(handle, point)).map(|_| handle),
            );
            let holds_all = |widget: &Widget| {
                widget.role == Role::ScrollView
                    || widget.arrangement.kind != LayoutKind::None && !widget.worked.overflows
            };
            if is_in || !widget.is_some_and(holds_all) {
                waiting.extend(node.children().map(|child| (child, inside, node.is_y_up_inside(y_up))));
            }
        }
        hits.into_iter().map(|hit| (graph.drawing_key(hit), hit)).max_by(|a, b| a.0.cmp(&b.0)).unwrap_or_default().1
    }

    /// Any widget but the root and a tooltip.
    pub fn widget_at(&self, graph: &Graph, point: Vec2) -> Handle {
        let root = self.root.as_ref().map(|root| root.handle());
        self.pick(graph, point, |handle, widget| Some(handle) != root && widget.role != Role::Tooltip)
    }

    /// The widget that stops the pointer. A label or an image does so only if it has a use for it.
    pub(super) fn solid_at(&self, graph: &Graph, point: Vec2) -> Handle {
        self.pick(graph, point, |handle, widget| {
            let is_asked = || !widget.tooltip.is_empty() || graph.listens_to_pointer(handle);
            !widget.is_passive() || matches!(widget.role, Role::TextLabel | Role::Image) && is_asked()
        })
    }
}
