//! Converting between the spaces of nodes and the screen.

use glam::{Affine2, Vec2};

use super::camera::Camera;
use super::{Content, Graph};
use crate::base::geometry::mirror;
use crate::base::{Handle, Rect, Result, ensure};

const UNKNOWN_REACH: f32 = 340.0;

/// Turns y down, if it is up.
#[inline]
pub fn downward(y_up: bool) -> Affine2 {
    if y_up { mirror(0.0) } else { Affine2::IDENTITY }
}

impl Graph {
    /// Whether y points up inside `node`, which the nearest scene at or above it decides.
    pub fn is_y_up(&self, node: Handle) -> bool {
        let scene =
            |ancestor| if let Content::Scene { y_up } = self.nodes[ancestor].content { Some(y_up) } else { None };
        self.ancestors(node).find_map(scene).unwrap_or(false)
    }

    /// From the space of `node` to that of `top`, or to the screen if `top` is not above it. Says which it was.
    fn upward(&self, node: Handle, top: Handle) -> (Affine2, bool) {
        let (mut transform, mut parent_y_up) = (Affine2::IDENTITY, None);
        for handle in self.ancestors(node) {
            if handle == top {
                return (transform, true);
            }
            // The direction changes only at a scene, so it is looked up once for each.
            let ancestor = &self.nodes[handle];
            let known = parent_y_up.filter(|_| !matches!(ancestor.content, Content::Scene { .. }));
            let y_up = *parent_y_up.insert(known.unwrap_or_else(|| self.is_y_up(ancestor.parent)));
            transform = ancestor.to_parent(y_up, self.screen) * transform;
        }
        (transform, top == Handle::NONE)
    }

    /// From the space of one node to another's. None stands for the screen.
    pub fn between(&self, from: Handle, to: Handle) -> Result<Affine2> {
        [from, to].iter().filter_map(|node| node.some()).try_for_each(|node| self.node(node).map(drop))?;
        let (transform, arrived) = self.upward(from, to);
        if arrived {
            return Ok(transform);
        }
        let transform = self.upward(to, Handle::NONE).0.inverse() * transform;
        ensure!(transform.is_finite(), InvalidState, "the node to convert to is scaled to nothing");
        Ok(transform)
    }

    /// What a node moves around in: the nearest camera above it, or none for the screen.
    pub fn world_of(&self, node: Handle) -> Handle {
        self.ancestors(node).skip(1).find(|above| self.nodes[*above].visual::<Camera>().is_some()).unwrap_or_default()
    }

    /// From a node's space to that of one above it, as both would be if y pointed down in them.
    pub(super) fn downward_between(&self, node: Handle, top: Handle) -> Affine2 {
        downward(self.is_y_up(top)) * self.upward(node, top).0 * downward(self.is_y_up(node))
    }

    /// The upright box around a node's own rectangle, in the space of `within`.
    pub fn bounds(&self, node: Handle, within: Handle) -> Result<Rect> {
        Ok(Rect::of_size(self.node(node)?.size_on(self.screen)).bounds_under(&self.between(node, within)?))
    }

    /// The box in its parent's space around a node and all under it. One of no size counts as some room around it.
    pub fn extent(&self, root: Handle) -> Result<Rect> {
        let (within, mut waiting, mut extent) = (self.node(root)?.parent, vec![root], None::<Rect>);
        while let Some(handle) = waiting.pop() {
            let (node, mut bounds) = (&self.nodes[handle], self.bounds(handle, within)?);
            if let Content::Visual(visual) = &node.content
                && bounds.size() == Vec2::ZERO
            {
                let reach = visual.reach(Vec2::ZERO).unwrap_or(Rect::default().grown(UNKNOWN_REACH));
                bounds = reach.bounds_under(&self.between(handle, within)?);
            }
            if bounds.size() != Vec2::ZERO {
                extent = Some(extent.map_or(bounds, |so_far| so_far.union(&bounds)));
            }
            waiting.extend(node.children().filter(|_| !node.fills_screen));
        }
        Ok(extent.unwrap_or_default())
    }

    /// A point of the screen in the space of a living node. It is not finite if the node is scaled to nothing.
    pub fn to_local(&self, node: Handle, point: Vec2) -> Vec2 {
        self.upward(node, Handle::NONE).0.inverse().transform_point2(point)
    }

    /// Whether a point of the screen lies in a node's own rectangle.
    pub fn contains(&self, node: Handle, point: Vec2) -> Result<bool> {
        Ok(Rect::of_size(self.node(node)?.size_on(self.screen)).contains(self.to_local(node, point)))
    }
}
