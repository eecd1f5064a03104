//! A picture over a grid of points, each of which can be moved and tinted.

use std::rc::Rc;

use glam::{UVec2, Vec2};

use super::{Paint, Visual};
use crate::base::{Rect, Result, color, ensure, limits};
use crate::markup::Color;
use crate::scene::archive::Archive;
use crate::scene::sheet::Frame;

#[derive(Default)]
pub struct Mesh {
    frame: Option<Rc<Frame>>,
    /// How many points there are across and down.
    points: UVec2,
    /// Row by row from the top. An offset is in the node's space.
    pub offsets: Vec<Vec2>,
    pub colors: Vec<u32>,
}

impl Mesh {
    pub fn new(frame: Option<Rc<Frame>>, points: UVec2) -> Result<Self> {
        ensure!(points.min_element() >= 2, InvalidArgument, "a mesh needs 2 columns and 2 rows of points");
        let (cells, limit) = ((points - 1).as_u64vec2().element_product(), limits::GRID_CELLS);
        ensure!(cells <= limit.into(), Limit, "a grid has at most {limit} cells, not {cells}");
        let count = points.element_product() as usize;
        Ok(Self { frame, points, offsets: vec![Vec2::ZERO; count], colors: vec![color::WHITE; count] })
    }

    pub fn index(&self, point: UVec2) -> Result<usize> {
        let UVec2 { x, y } = self.points;
        ensure!(point.cmplt(self.points).all(), InvalidArgument, "the mesh has {x} columns and {y} rows of points");
        Ok((point.y * x + point.x) as usize)
    }
}

impl Visual for Mesh {
    fn kind(&self) -> &str {
        "mesh"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        archive.frame(&mut self.frame)?;
        archive.fields.value("points", &mut self.points)?;
        if archive.fields.is_reading() {
            *self = Self::new(self.frame.take(), self.points).map_err(|error| archive.blame(error))?;
        }
        let offsets = archive.fields.mapped("offsets", bytemuck::cast_slice::<_, f32>(&self.offsets).to_vec())?;
        let colors = archive.fields.mapped("colors", self.colors.iter().copied().map(Color).collect::<Vec<_>>())?;
        if (offsets.len(), colors.len()) != (2 * self.offsets.len(), self.colors.len()) {
            return Err(archive.fields.element.fault("the offsets or colors are not one for each point"));
        }
        self.offsets.copy_from_slice(bytemuck::cast_slice(&offsets));
        self.colors = colors.into_iter().map(|color| color.0).collect();
        Ok(())
    }

    fn draw(&mut self, paint: &mut Paint) -> Result {
        let Some(frame) = &self.frame else { return Ok(()) };
        let (cells, down) = (self.points - 1, Vec2::new(1.0, if paint.gfx.is_y_up() { -1.0 } else { 1.0 }));
        paint.upright();
        for cell in (0..cells.y).flat_map(|y| (0..cells.x).map(move |x| UVec2::new(x, y))) {
            let corners = [UVec2::ZERO, UVec2::X, UVec2::ONE, UVec2::Y].map(|corner| cell + corner);
            let indices = corners.map(|corner| (corner.y * self.points.x + corner.x) as usize);
            let points =
                corners.map(|corner| frame.shown.origin() + corner.as_vec2() / cells.as_vec2() * frame.shown.size());
            let places =
                std::array::from_fn(|at| points[at] / frame.size * paint.size + self.offsets[indices[at]] * down);
            frame.draw_quad(
                paint.gfx,
                points,
                places,
                indices.map(|at| color::modulate(self.colors[at], paint.color)),
            )?;
        }
        Ok(())
    }

    fn reach(&self, size: Vec2) -> Option<Rect> {
        Some(
            Rect::of_size(size).grown(self.offsets.iter().map(|offset| offset.abs().max_element()).fold(0.0, f32::max)),
        )
    }

    fn natural_size(&self) -> Vec2 {
        self.frame.as_ref().map_or(Vec2::ZERO, |frame| frame.size)
    }

    fn weight(&self) -> usize {
        self.colors.len()
    }
}
