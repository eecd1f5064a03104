//! The host's own vertices: quads, triangles and lines. Everything is drawn as quads, split 0-1-2 and 2-3-0.

use glam::{UVec4, Vec2};

use super::residence::{FastCopy, WHITE_UVS};
use super::vertex::Corners;
use super::{Depth, Gfx, Vertex};
use crate::base::{Handle, Result, ensure};

fn position(vertex: &Vertex) -> Vec2 {
    Vec2::new(vertex.x, vertex.y)
}

impl Gfx {
    pub fn quads(&mut self, texture: Handle, quads: &[[Vertex; 4]]) -> Result {
        self.mesh(texture, quads.iter().copied())
    }

    pub fn triangles(&mut self, texture: Handle, triangles: &[[Vertex; 3]]) -> Result {
        self.mesh(texture, triangles.iter().map(|&[a, b, c]| [a, b, c, c]))
    }

    pub fn indexed_triangles(&mut self, texture: Handle, vertices: &[Vertex], triangles: &[[u32; 3]]) -> Result {
        let (largest, count) = (triangles.as_flattened().iter().max(), vertices.len());
        if let Some(index) = largest {
            ensure!((*index as usize) < count, InvalidArgument, "index {index} is past the {count} vertices");
        }
        self.mesh(texture, triangles.iter().map(|&[a, b, c]| [a, b, c, c].map(|index| vertices[index as usize])))
    }

    pub fn lines(&mut self, lines: &[[Vertex; 2]], thickness: f32) -> Result {
        let widen = move |&[from, to]: &[Vertex; 2]| {
            let side = (position(&to) - position(&from)).normalize_or_zero().perp() * thickness / 2.0;
            [(from, -side), (to, -side), (to, side), (from, side)].map(|(end, by)| Vertex {
                x: end.x + by.x,
                y: end.y + by.y,
                ..end
            })
        };
        self.mesh(Handle::NONE, lines.iter().map(widen))
    }

    /// The whole call takes one path, so that it is not cut into many batches.
    fn mesh(&mut self, texture: Handle, quads: impl Iterator<Item = [Vertex; 4]> + Clone) -> Result {
        let size = texture.some().map(|texture| self.textures.get(texture).map(|found| found.padded_size().as_vec2()));
        let size = size.transpose()?;
        let transform = self.state.transform;
        let corners = |quad: &[Vertex; 4]| Corners::new(quad.each_ref().map(position)).transformed(&transform);
        // Premultiplied colours interpolate differently, so only quads of one colour are fast.
        let packed = |copy: &FastCopy, quad: &[Vertex; 4]| -> Option<UVec4> {
            quad.iter().all(|vertex| vertex.color == quad[0].color).then_some(())?;
            size.map_or(Some(WHITE_UVS), |size| {
                copy.pack_points(quad.map(|vertex| Vec2::new(vertex.u, vertex.v) * size))
            })
        };

        if let Some(copy) =
            self.fast_copy(texture)?.filter(|copy| quads.clone().all(|quad| packed(copy, &quad).is_some()))
        {
            for (quad, uvs) in quads.filter_map(|quad| Some((quad, packed(&copy, &quad)?))) {
                if !(self.batcher.accepts(copy.key) || size.is_none() && self.batcher.accepts_white()) {
                    self.open_fast(&copy)?;
                }
                self.batcher.push_fast(corners(&quad), uvs, quad[0].color);
            }
            return Ok(());
        }

        let state = self.general_state(texture)?;
        // Without depth, z must not push a vertex out of view.
        let is_flat = state.depth == Depth::Off && state.projection.is_none();
        let place = |vertex: Vertex| {
            let at = transform.transform_point2(position(&vertex));
            Vertex { x: at.x, y: at.y, z: if is_flat { 0.5 } else { vertex.z }, ..vertex }
        };
        self.batcher.push_each(&state, quads.map(|[a, b, c, d]| [place(a), place(b), place(c), place(d)]))
    }

    /// Draws one quad, already on the canvas, by the general path.
    pub(super) fn general_quad(&mut self, texture: Handle, corners: Corners, uvs: [Vec2; 4], color: u32) -> Result {
        let (state, z) = (self.general_state(texture)?, self.state.z);
        let vertex = |at: usize| Vertex { x: corners.xs[at], y: corners.ys[at], z, color, u: uvs[at].x, v: uvs[at].y };
        self.batcher.push::<[Vertex; 4]>(&state, &[std::array::from_fn(vertex)])
    }

    /// Fills a quad, given in the current space, with one colour.
    #[inline]
    pub(super) fn solid(&mut self, points: [Vec2; 4], color: u32) -> Result {
        let corners = Corners::new(points).transformed(&self.state.transform);
        if !self.batcher.accepts_white() {
            match self.fast_copy(Handle::NONE)? {
                Some(white) => self.open_fast(&white)?,
                None => {
                    return self.general_quad(Handle::NONE, corners, [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y], color);
                }
            }
        }
        self.batcher.push_fast(corners, WHITE_UVS, color);
        Ok(())
    }
}
