//! Nodes that show a sprite frame.

use std::rc::Rc;

use glam::{Vec2, Vec4};

use super::sheet::Frame;
use super::{Content, Graph, Node};
use crate::base::{Handle, Result, fail};
use crate::draw::Corners;

pub struct Sprite {
    pub frame: Rc<Frame>,
    pub flip: [bool; 2],
}

impl Sprite {
    /// Where the corners of the frame's region lie in the node's space.
    #[inline(always)]
    pub(super) fn corners(&self, size: Vec2, y_up: bool) -> Corners {
        let side = |unit: Vec4, flipped, size: f32| if flipped { (1.0 - unit) * size } else { unit * size };
        let Corners { xs, ys } = self.frame.corners;
        Corners { xs: side(xs, self.flip[0], size.x), ys: side(ys, self.flip[1] != y_up, size.y) }
    }
}

impl Node {
    #[inline(always)]
    pub fn sprite(frame: Rc<Frame>) -> Self {
        let size = frame.size;
        Self::centred(Content::Sprite(Sprite { frame, flip: [false; 2] }), size)
    }

    /// Makes a sprite show a frame, and be as large as it. Does nothing to another kind of node.
    pub fn show_frame(&mut self, frame: Rc<Frame>) {
        if let Content::Sprite(sprite) = &mut self.content {
            (self.size, self.fills_screen, sprite.frame) = (frame.size, false, frame);
        }
    }
}

impl Graph {
    #[inline(always)]
    pub fn create_sprite(&mut self, frame: Rc<Frame>) -> Result<Handle> {
        self.nodes.insert_with(|| Node::sprite(frame))
    }

    pub fn sprite(&self, node: Handle) -> Result<&Sprite> {
        match &self.node(node)?.content {
            Content::Sprite(sprite) => Ok(sprite),
            _ => fail!(InvalidHandle, "node {:#x} is not a sprite", node.0),
        }
    }

    pub fn set_flip(&mut self, node: Handle, flip: [bool; 2]) -> Result {
        self.sprite(node)?;
        if let Content::Sprite(sprite) = &mut self.edit(node)?.content {
            sprite.flip = flip;
        }
        Ok(())
    }

    pub fn set_frame(&mut self, node: Handle, frame: Rc<Frame>) -> Result {
        self.sprite(node)?;
        self.edit(node).map(|node| node.show_frame(frame))
    }
}
