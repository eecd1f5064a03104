//! Shapes that a node keeps and draws in its own space.

use glam::Vec2;

use super::{Paint, Visual};
use crate::base::{Rect, Result, color, ensure, limits};
use crate::draw::Gfx;
use crate::scene::archive::Archive;

/// A circle for one point, and otherwise a polygon, or a line if it is not closed. A clear colour is not drawn.
#[derive(Default)]
pub struct Shape {
    pub points: Vec<Vec2>,
    pub closed: bool,
    pub radius: f32,
    pub fill: u32,
    pub thickness: f32,
    pub stroke: u32,
}

impl Shape {
    fn check(&self) -> Result {
        let (count, least, limit) = (self.points.len(), if self.closed { 3 } else { 1 }, limits::POLYGON_POINTS);
        ensure!(count >= least, InvalidArgument, "the shape needs {least} points, not {count}");
        ensure!(count <= limit, Limit, "a shape has at most {limit} points, not {count}");
        ensure!(self.radius.min(self.thickness) >= 0.0, InvalidArgument, "the radius or the thickness is negative");
        Ok(())
    }

    fn draw(&self, gfx: &mut Gfx, tint: u32) -> Result {
        let seen = |color: u32| Some(color::modulate(color, tint)).filter(|color| color >> 24 != 0);
        let (fill, stroke) = (seen(self.fill), seen(self.stroke).filter(|_| self.thickness > 0.0));
        if let [centre] = self.points[..] {
            let mut circle = |radius, thickness, color| gfx.ellipse(centre, Vec2::splat(radius), thickness, color);
            fill.map_or(Ok(()), |fill| circle(self.radius, None, fill))?;
            return stroke
                .map_or(Ok(()), |stroke| circle(self.radius + self.thickness / 2.0, Some(self.thickness), stroke));
        }
        fill.filter(|_| self.closed).map_or(Ok(()), |fill| gfx.polygon(&self.points, fill))?;
        stroke.map_or(Ok(()), |stroke| gfx.polyline(self.points.iter().copied(), self.closed, self.thickness, stroke))
    }
}

#[derive(Default)]
pub struct Shapes {
    shapes: Vec<Shape>,
    reach: Option<Rect>,
}

impl Shapes {
    pub fn add(&mut self, shape: Shape) -> Result {
        shape.check()?;
        // A mitred corner reaches up to twice the thickness past its point.
        let reach =
            Rect::around(shape.points.iter().copied()).map(|box_| box_.grown(shape.radius + 2.0 * shape.thickness));
        self.reach = self.reach.into_iter().chain(reach).reduce(|a, b| a.union(&b));
        self.shapes.push(shape);
        Ok(())
    }
}

impl Visual for Shapes {
    fn kind(&self) -> &str {
        "shapes"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        archive.fields.list("shape", &mut self.shapes, |fields, shape| {
            let numbers = fields.mapped("points", bytemuck::cast_slice::<_, f32>(&shape.points).to_vec())?;
            let points =
                bytemuck::try_cast_slice(&numbers).map_err(|_| fields.element.fault("the last point has no y"))?;
            shape.points = points.to_vec();
            fields.value("closed", &mut shape.closed)?;
            fields.value("radius", &mut shape.radius)?;
            fields.color("fill", &mut shape.fill)?;
            fields.value("thickness", &mut shape.thickness)?;
            fields.color("stroke", &mut shape.stroke)
        })?;
        let shapes = std::mem::take(self).shapes;
        shapes.into_iter().try_for_each(|shape| self.add(shape)).map_err(|error| archive.blame(error))
    }

    fn draw(&mut self, paint: &mut Paint) -> Result {
        self.shapes.iter().try_for_each(|shape| shape.draw(paint.gfx, paint.color))
    }

    fn reach(&self, _: Vec2) -> Option<Rect> {
        self.reach.or(Some(Rect::default()))
    }

    fn weight(&self) -> usize {
        16 * self.shapes.len()
    }
}
