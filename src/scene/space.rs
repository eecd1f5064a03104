//! Converting between the spaces of nodes and the screen.

use glam::{Affine2, Vec2};

use super::{Content, Graph};
use crate::base::{Handle, Rect, Result, ensure};

impl Graph {
    /// Whether y points up inside `node`, which the nearest scene at or above it decides.
    pub fn is_y_up(&self, node: Handle) -> bool {
        let scene =
            |ancestor| if let Content::Scene { y_up } = self.nodes[ancestor].content { Some(y_up) } else { None };
        self.ancestors(node).find_map(scene).unwrap_or(false)
    }

    /// From the space of `node`, or of the screen for none, to the screen.
    pub fn to_screen(&self, node: Handle) -> Result<Affine2> {
        node.some().map(|node| self.nodes.get(node)).transpose()?;
        let mut transform = Affine2::IDENTITY;
        let mut parent_y_up = None;
        for ancestor in self.ancestors(node).map(|ancestor| &self.nodes[ancestor]) {
            // The direction changes only at a scene, so it is looked up once for each.
            let known = parent_y_up.filter(|_| !matches!(ancestor.content, Content::Scene { .. }));
            let y_up = *parent_y_up.insert(known.unwrap_or_else(|| self.is_y_up(ancestor.parent)));
            transform = ancestor.to_parent(y_up, self.screen) * transform;
        }
        Ok(transform)
    }

    /// From the space of one node to another's. None stands for the screen.
    pub fn between(&self, from: Handle, to: Handle) -> Result<Affine2> {
        if let Some(node) = self.nodes.find(from).filter(|node| node.parent == to) {
            return Ok(node.to_parent(self.is_y_up(to), self.screen));
        }
        let transform = self.to_screen(to)?.inverse() * self.to_screen(from)?;
        ensure!(transform.is_finite(), InvalidState, "the node to convert to is scaled to nothing");
        Ok(transform)
    }

    /// The upright box around a node's own rectangle, in the space of `within`.
    pub fn bounds(&self, node: Handle, within: Handle) -> Result<Rect> {
        let size = self.nodes.get(node)?.size_on(self.screen);
        Ok(Rect::new(Vec2::ZERO, size).bounds_under(&self.between(node, within)?))
    }

    /// Whether a point of the screen lies in a node's own rectangle.
    pub fn contains(&self, node: Handle, point: Vec2) -> Result<bool> {
        let size = self.nodes.get(node)?.size_on(self.screen);
        let inside = self.to_screen(node)?.inverse().transform_point2(point);
        Ok((inside.cmpge(Vec2::ZERO) & inside.cmplt(size)).all())
    }
}
