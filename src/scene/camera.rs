//! Nodes that are placed by where others are: cameras, and nodes with parallax.

use glam::Vec2;

use super::archive::Archive;
use super::node::special;
use super::scheduler::Job;
use super::visual::Visual;
use super::{Content, Graph, Node};
use crate::base::{Handle, Rect, Result};

/// A node whose anchor is the point that it looks at. Its scale is the zoom.
#[derive(Default)]
pub struct Camera {
    /// Weak.
    pub target: Handle,
    /// In this many seconds it covers all but 1/e of the way to its target.
    pub lag: f32,
    /// It shows nothing outside this.
    pub bounds: Option<Rect>,
    /// Its size when it was last placed.
    size: Vec2,
}

impl Visual for Camera {
    fn kind(&self) -> &str {
        "camera"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        archive.fields.value("lag", &mut self.lag)?;
        archive.fields.value("bounds", &mut self.bounds)?;
        archive.fields.value("viewport", &mut self.size)
    }

    fn job(&self) -> Option<(i32, Job)> {
        Some((i32::MAX, Job::Tick(Graph::follow)))
    }
}

/// The nearest place for the middle of a view at which it stays inside `bounds`, or is centred on them.
pub(super) fn confined(middle: Vec2, view: Vec2, bounds: Option<Rect>) -> Vec2 {
    let Some(bounds) = bounds else { return middle };
    let half = view.min(bounds.size()) / 2.0;
    middle.max(bounds.origin() + half).min(bounds.end() - half)
}

impl Graph {
    pub fn create_camera(&mut self) -> Result<Handle> {
        let node = Node::filling_screen(Content::Visual(Box::new(Camera { size: self.screen, ..Camera::default() })));
        let mut node = node.anchored_at_centre();
        node.position = self.screen / 2.0;
        self.create_visual(node)
    }

    pub fn camera_center(&self, camera: Handle) -> Result<Vec2> {
        Ok(self.visual::<Camera>(camera)?.size * self.nodes[camera].anchor)
    }

    /// Aims a camera, within its bounds, and keeps its middle in the middle when its size has changed.
    pub fn look_at(&mut self, handle: Handle, center: Vec2) -> Result {
        let Camera { bounds, size: old_size, .. } = *self.visual(handle)?;
        let node = &self.nodes[handle];
        let size = node.size_on(self.screen).max(Vec2::ONE);
        let anchor = confined(center, size / node.scale().abs(), bounds) / size;
        if (anchor, size) != (node.anchor, old_size) && anchor.is_finite() {
            self.edit_visual::<Camera>(handle)?.size = size;
            let node = &mut self.nodes[handle];
            (node.anchor, node.position) = (anchor, node.position + (size - old_size) / 2.0);
        }
        Ok(())
    }

    pub fn set_parallax(&mut self, node: Handle, share: Vec2) -> Result {
        let node = self.edit(node)?;
        node.special |= special::FOLLOWS;
        Ok(node.adjustment_mut().parallax = Some(share))
    }

    /// Brings a node up to date with the nodes that it depends on, `step` seconds after the last time.
    pub(super) fn follow(&mut self, handle: Handle, step: f32) -> Result {
        let node = self.node(handle)?;
        if let Some(share) = node.adjustment().and_then(|adjustment| adjustment.parallax) {
            let corner = Vec2::new(0.0, if self.is_y_up(node.parent) { self.screen.y } else { 0.0 });
            let shift = self.to_local(node.parent, corner) * (1.0 - share);
            if node.adjustment().is_some_and(|adjustment| adjustment.shift != shift) && shift.is_finite() {
                self.edit(handle)?.adjustment_mut().shift = shift;
            }
        }
        if let Some(&Camera { target, lag, size, .. }) = self.nodes[handle].visual() {
            // A camera that has never been placed looks at the middle of the screen.
            let center = if size == Vec2::ZERO { self.screen / 2.0 } else { self.camera_center(handle)? };
            let goal = self.find(target).and_then(|_| self.pivot_in(target, handle).ok());
            let share = if lag > 0.0 { 1.0 - (-step / lag).exp() } else { 1.0 };
            let is_free = goal.is_none() && self.visual::<Camera>(handle)?.bounds.is_none();
            if !is_free || size != self.nodes[handle].size_on(self.screen) {
                self.look_at(handle, goal.map_or(center, |goal| center.lerp(goal, share)))?;
            }
        }
        let world = match &self.nodes[handle].content {
            Content::Visual(visual) => visual.world(self, handle),
            _ => None,
        };
        if let Some(to_world) = world.map(|world| self.downward_between(handle, world))
            && let Content::Visual(visual) = &mut self.nodes[handle].content
        {
            visual.place(to_world);
        }
        Ok(())
    }

    /// Where a node's position is, in the space of another.
    pub(super) fn pivot_in(&self, node: Handle, space: Handle) -> Result<Vec2> {
        let node = self.node(node)?;
        Ok(self.between(node.parent, space)?.transform_point2(node.position))
    }
}
