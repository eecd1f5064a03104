//! A node whose children are drawn on a texture, which it then shows.

use glam::{Affine2, UVec2, Vec2};

use super::{Paint, Visual};
use crate::base::geometry::mirror;
use crate::base::{Handle, Held, Rect, Result};
use crate::draw::{Gfx, Picture, Texture, TextureSettings};
use crate::scene::archive::Archive;
use crate::scene::visit::{Step, visit};
use crate::scene::{Node, Stage};

#[derive(Default)]
pub struct RenderTexture {
    pub target: Option<Held>,
    texels: UVec2,
    /// The children are drawn over what is there, instead of on a cleared texture.
    pub accumulates: bool,
    pub clear_color: u32,
    /// The children are not drawn, and the texture keeps what it has.
    pub frozen: bool,
}

impl RenderTexture {
    pub fn new(gfx: &mut Gfx, texels: UVec2) -> Result<Self> {
        Ok(Self {
            target: Some(gfx.own(Texture::target(texels, &TextureSettings::default())?)?),
            texels,
            ..Self::default()
        })
    }

    pub fn into_node(self) -> Node {
        let mut node = Node::showing(self);
        node.dressing_mut().renders = true;
        node
    }
}

/// Draws a node's children on its texture.
pub fn redraw(stage: &mut impl Stage, node: Handle, y_up: bool) -> Result {
    let (graph, gfx, _) = stage.parts();
    let (visual, size) = (graph.visual::<RenderTexture>(node)?, graph.node(node)?.size_on(graph.screen));
    let Some(target) = visual.target.as_ref().filter(|_| !visual.frozen && size.min_element() > 0.0) else {
        return Ok(());
    };
    gfx.begin_target(target.handle())?;
    let cleared = if visual.accumulates { Ok(()) } else { gfx.clear(visual.clear_color) };
    let upright = if y_up { mirror(size.y) } else { Affine2::IDENTITY };
    gfx.set_space(Affine2::from_scale(visual.texels.as_vec2() / size) * upright, y_up);
    let drawn = cleared.and_then(|()| visit(stage, node, Step::Children));
    stage.gfx().end_target().and(drawn)
}

impl Visual for RenderTexture {
    fn kind(&self) -> &str {
        "render_texture"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        archive.fields.value("texels", &mut self.texels)?;
        if archive.fields.is_reading() {
            *self = Self::new(archive.gfx, self.texels).map_err(|error| archive.blame(error))?;
        }
        archive.fields.value("accumulates", &mut self.accumulates)?;
        archive.fields.color("clear_color", &mut self.clear_color)?;
        archive.fields.value("frozen", &mut self.frozen)?;
        let kept = self.target.as_ref().filter(|_| self.accumulates || self.frozen);
        kept.map_or(Ok(()), |target| archive.pixels(target.handle()))
    }

    fn draw(&mut self, paint: &mut Paint) -> Result {
        let Some(target) = &self.target else { return Ok(()) };
        let (source, destination) = (Rect::of_size(self.natural_size()), Rect::of_size(paint.size));
        paint.gfx.picture(&Picture { texture: target.handle(), source, destination, color: paint.color })
    }

    fn natural_size(&self) -> Vec2 {
        self.texels.as_vec2()
    }
}
