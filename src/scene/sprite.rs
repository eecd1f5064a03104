//! Nodes that show part of a texture.

use glam::{Affine2, Vec2};

use super::{Content, Graph, Node, Sprite};
use crate::base::pool::Counts;
use crate::base::{Handle, Rect, Result, ensure, fail};
use crate::draw::{Blend, Blending, Gfx, Picture};

impl Sprite {
    #[inline]
    pub(super) fn draw(&self, gfx: &mut Gfx, size: Vec2, transform: &Affine2, y_up: bool, color: u32) -> Result {
        let mut source = self.region;
        if self.flip[0] {
            (source.x, source.width) = (source.x + source.width, -source.width);
        }
        if self.flip[1] {
            (source.y, source.height) = (source.y + source.height, -source.height);
        }
        gfx.set_blending(Blending::Mode(self.blend));
        let picture = Picture { texture: self.texture, source, destination: Rect::new(Vec2::ZERO, size), color };
        gfx.picture_in(&picture, transform, y_up)
    }
}

/// Checks a region, which defaults to the whole image.
fn region_of(gfx: &Gfx, texture: Handle, region: Option<Rect>) -> Result<Rect> {
    let whole = Rect::new(Vec2::ZERO, gfx.textures.get(texture)?.image_size().as_vec2());
    let region = region.unwrap_or(whole);
    ensure!(region.size().cmpge(Vec2::ZERO).all(), InvalidArgument, "the region's width or height is negative");
    Ok(region)
}

impl Graph {
    pub fn create_sprite(&mut self, gfx: &mut Gfx, texture: Handle, region: Option<Rect>) -> Result<Handle> {
        let region = region_of(gfx, texture, region)?;
        let mut node = Node::new(Content::Sprite(Sprite { texture, region, flip: [false; 2], blend: Blend::Alpha }));
        (node.anchor, node.size) = (Vec2::splat(0.5), region.size());
        let handle = self.nodes.insert(node)?;
        gfx.textures.hold(texture).map(|()| handle)
    }

    pub fn sprite(&mut self, node: Handle) -> Result<&mut Sprite> {
        match &mut self.nodes.get_mut(node)?.content {
            Content::Sprite(sprite) => Ok(sprite),
            _ => fail!(InvalidHandle, "node {:#x} is not a sprite", node.0),
        }
    }

    /// Shows a region of a texture, and makes the node the region's size.
    pub fn set_sprite_image(&mut self, gfx: &mut Gfx, node: Handle, texture: Handle, region: Option<Rect>) -> Result {
        let region = region_of(gfx, texture, region)?;
        let sprite = self.sprite(node)?;
        gfx.textures.hold(texture)?;
        sprite.region = region;
        let old = std::mem::replace(&mut sprite.texture, texture);
        self.outbox.let_go(old);
        self.nodes[node].set_size(region.size());
        Ok(())
    }
}
