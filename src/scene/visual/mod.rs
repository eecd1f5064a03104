//! What a node can show, other than a sprite frame.

pub mod gradient;
pub mod label;
pub mod mesh;
pub mod nine_slice;
pub mod progress;
pub mod render_texture;
pub mod shapes;
pub mod streak;

use std::any::Any;

use glam::{Affine2, Vec2};

use super::archive::Archive;
use super::node::special;
use super::scheduler::Job;
use super::{Content, Graph, Node};
use crate::base::geometry::mirror;
use crate::base::{Handle, Rect, Result, error};
use crate::draw::Gfx;
use crate::text::Typesetter;

/// What a visual draws with. The current space is its node's.
pub struct Paint<'a> {
    pub gfx: &'a mut Gfx,
    pub text: &'a mut Typesetter,
    pub size: Vec2,
    /// The node's, with its opacity and what cascades down to it.
    pub color: u32,
}

impl Paint<'_> {
    /// Puts the origin at the top left of the node's rectangle, with y pointing down, whichever way the scene's does.
    pub fn upright(&mut self) {
        if self.gfx.is_y_up() {
            self.gfx.set_space(self.gfx.transform() * mirror(self.size.y), false);
        }
    }
}

pub trait Visual: Any {
    /// Its element in a saved tree.
    fn kind(&self) -> &str;

    /// Writes or reads what it is made of.
    fn describe(&mut self, archive: &mut Archive) -> Result;

    fn draw(&mut self, _: &mut Paint) -> Result {
        Ok(())
    }

    /// A box around all that it draws, if that is known.
    fn reach(&self, size: Vec2) -> Option<Rect> {
        Some(Rect::of_size(size))
    }

    /// The size that its node has unless one is set.
    fn natural_size(&self) -> Vec2 {
        Vec2::ZERO
    }

    /// Where it keeps a size that is set, if its node's real size is worked out from that.
    fn wanted_size(&mut self) -> Option<&mut Vec2> {
        None
    }

    /// It belongs to the library, and is left out of a saved tree.
    fn is_transient(&self) -> bool {
        false
    }

    /// Roughly how many quads it last drew.
    fn weight(&self) -> usize {
        4
    }

    /// What it does in each step, and at what priority.
    fn job(&self) -> Option<(i32, Job)> {
        None
    }

    /// The node, or none for the screen, in whose space it leaves things behind as it moves.
    fn world(&self, _: &Graph, _node: Handle) -> Option<Handle> {
        None
    }

    /// Tells it the way from its node to its `world`, with y down in both.
    fn place(&mut self, _to_world: Affine2) {}
}

impl Node {
    /// A node of its visual's natural size, anchored at its origin.
    pub fn showing(visual: impl Visual) -> Self {
        let size = visual.natural_size();
        let mut node = Self::new(Content::Visual(Box::new(visual)));
        node.size = size;
        node
    }

    pub fn anchored_at_centre(mut self) -> Self {
        self.anchor = Vec2::splat(0.5);
        self
    }

    #[inline]
    pub fn visual<T: Visual>(&self) -> Option<&T> {
        if let Content::Visual(visual) = &self.content { (&**visual as &dyn Any).downcast_ref() } else { None }
    }

    pub fn visual_mut<T: Visual>(&mut self) -> Option<&mut T> {
        if let Content::Visual(visual) = &mut self.content {
            (&mut **visual as &mut dyn Any).downcast_mut()
        } else {
            None
        }
    }
}

impl Graph {
    /// Adds a node, and starts whatever its visual does by itself.
    pub fn create_visual(&mut self, mut node: Node) -> Result<Handle> {
        let job = if let Content::Visual(visual) = &node.content { visual.job() } else { None };
        if job.is_some() {
            node.special |= special::FOLLOWS;
        }
        let handle = self.create(node)?;
        self.note(handle, 0);
        job.map(|(priority, job)| self.start(handle, priority, job, None)).transpose().map(|_| handle)
    }

    pub fn visual<T: Visual + Default>(&self, node: Handle) -> Result<&T> {
        let wanted = || T::default().kind().replace('_', " ");
        self.node(node)?.visual().ok_or_else(|| error!(InvalidHandle, "node {:#x} is not a {} node", node.0, wanted()))
    }

    /// A visual that is about to look different.
    pub fn edit_visual<T: Visual + Default>(&mut self, node: Handle) -> Result<&mut T> {
        self.visual::<T>(node)?;
        Ok(self.edit(node)?.visual_mut().expect("its kind has just been checked"))
    }

    /// A visual, for a change that does not show.
    pub(super) fn visual_unseen<T: Visual + Default>(&mut self, node: Handle) -> Result<&mut T> {
        self.visual::<T>(node)?;
        Ok(self.nodes[node].visual_mut().expect("its kind has just been checked"))
    }
}
