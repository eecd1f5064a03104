//! Filled and outlined shapes of one colour.
//!
//! An outline lies inside its shape, and its pieces share edges, so a translucent one has no darker spots.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;

use super::Gfx;
use crate::base::{Rect, Result, ensure, error, limits};

/// How far, in pixels, a curve's straight pieces may stray from it.
const FLATNESS: f32 = 0.1;
const MOST_PIECES: f32 = 512.0;
/// A corner whose point would reach further than this many half thicknesses is cut off.
const MITER_LIMIT: f32 = 4.0;

/// The ends of the two segments that meet at a point of a line, each as (right, left).
struct Joint {
    arriving: [Vec2; 2],
    leaving: [Vec2; 2],
}

impl Joint {
    fn new(before: Option<Vec2>, point: Vec2, after: Option<Vec2>, half: f32) -> Self {
        let normal = |from: Vec2, to: Vec2| (to - from).normalize_or_zero().perp();
        let (arriving, leaving) = (before.map(|from| normal(from, point)), after.map(|to| normal(point, to)));
        let (arriving, leaving) = (arriving.or(leaving).unwrap_or_default(), leaving.or(arriving).unwrap_or_default());
        let across = |side: Vec2| [point - side * half, point + side * half];
        let miter = (arriving + leaving) / (1.0 + arriving.dot(leaving));
        if miter.length() <= MITER_LIMIT {
            Self { arriving: across(miter), leaving: across(miter) }
        } else {
            Self { arriving: across(arriving), leaving: across(leaving) }
        }
    }
}

fn is_convex(points: &[Vec2]) -> bool {
    let edge = |at: usize| points[(at + 1) % points.len()] - points[at % points.len()];
    let turns = || (0..points.len()).map(|at| edge(at).perp_dot(edge(at + 1)));
    turns().all(|turn| turn > 0.0) || turns().all(|turn| turn < 0.0)
}

impl Gfx {
    /// How many pixels one unit of the current space covers, at most.
    fn magnification(&self) -> Result<f32> {
        let axes = self.to_pixels()?.matrix2;
        Ok(axes.x_axis.length().max(axes.y_axis.length()))
    }

    /// How many straight pieces an arc needs.
    fn pieces(&self, radius: f32, sweep: f32) -> Result<u32> {
        let step = (8.0 * FLATNESS / (radius * self.magnification()?)).sqrt();
        Ok((sweep.abs() / step.min(FRAC_PI_2)).ceil().clamp(1.0, MOST_PIECES) as u32)
    }

    /// Fills the band between two outlines, given as pairs of (outer, inner) points.
    fn band(&mut self, mut pairs: impl Iterator<Item = [Vec2; 2]>, color: u32) -> Result {
        let Some(mut last) = pairs.next() else { return Ok(()) };
        pairs.try_for_each(|pair| {
            let [outer, inner] = std::mem::replace(&mut last, pair);
            self.solid([outer, pair[0], pair[1], inner], color)
        })
    }

    /// Draws a rectangle, as an outline when it has a `thickness`.
    pub fn rect(&mut self, rect: Rect, radius: f32, thickness: Option<f32>, color: u32) -> Result {
        if radius == 0.0 && thickness.is_none() {
            return self.solid(rect.corners(), color);
        }
        let rect = Rect::between(rect.origin().min(rect.end()), rect.origin().max(rect.end()));
        let (half, centre) = (rect.size() / 2.0, rect.origin() + rect.size() / 2.0);
        let radius = radius.min(half.min_element());
        let thickness = thickness.unwrap_or(f32::MAX).min(half.min_element());
        let pieces = if radius > 0.0 { self.pieces(radius, FRAC_PI_2)? } else { 0 };
        let inner_radius = (radius - thickness).max(0.0);
        let pair = |corner: u32, piece: u32| {
            let side = [Vec2::ONE, Vec2::new(-1.0, 1.0), Vec2::NEG_ONE, Vec2::new(1.0, -1.0)][corner as usize];
            let out = Vec2::from_angle((corner as f32 + piece as f32 / pieces.max(1) as f32) * FRAC_PI_2);
            [(half, radius), (half - thickness, inner_radius)]
                .map(|(half, radius)| centre + side * (half - radius) + out * radius)
        };
        let around = (0..4).flat_map(|corner| (0..=pieces).map(move |piece| (corner, piece))).chain([(0, 0)]);
        self.band(around.map(|(corner, piece)| pair(corner, piece)), color)
    }

    /// Draws `sweep` radians of an ellipse from `start`, clockwise on screen: as a slice, or as a ring when it
    /// has a `thickness`.
    pub fn arc(
        &mut self,
        centre: Vec2,
        radii: Vec2,
        [start, sweep]: [f32; 2],
        thickness: Option<f32>,
        color: u32,
    ) -> Result {
        let sweep = sweep.clamp(-TAU, TAU);
        let pieces = self.pieces(radii.max_element(), sweep)?;
        let inner = (radii - thickness.unwrap_or(f32::MAX)).max(Vec2::ZERO);
        let clockwise = if self.state.y_up { -1.0 } else { 1.0 };
        let pair = |piece: u32| {
            // A full turn ends on exactly the point that it started from.
            let turned = if piece == pieces { sweep % TAU } else { sweep * piece as f32 / pieces as f32 };
            let out = Vec2::from_angle((start + turned) * clockwise);
            [centre + out * radii, centre + out * inner]
        };
        self.band((0..=pieces).map(pair), color)
    }

    pub fn ellipse(&mut self, centre: Vec2, radii: Vec2, thickness: Option<f32>, color: u32) -> Result {
        self.arc(centre, radii, [0.0, TAU], thickness, color)
    }

    /// Fills a polygon, concave or not, whose edges do not cross.
    pub fn polygon(&mut self, points: &[Vec2], color: u32) -> Result {
        let (count, limit) = (points.len(), limits::POLYGON_POINTS);
        ensure!(count >= 3, InvalidArgument, "a polygon needs 3 points, not {count}");
        ensure!(count <= limit, Limit, "a polygon has at most {limit} points, not {count}");
        if is_convex(points) {
            let fan = |at: usize| [points[0], points[at], points[at + 1], points[(at + 2).min(count - 1)]];
            return (1..count - 1).step_by(2).try_for_each(|at| self.solid(fan(at), color));
        }
        let indices = earcutr::earcut::<f32>(bytemuck::cast_slice(points), &[], 2)
            .map_err(|_| error!(InvalidArgument, "the polygon cannot be cut into triangles"))?;
        indices.as_chunks().0.iter().try_for_each(|&[a, b, c]| self.solid([a, b, c, c].map(|at| points[at]), color))
    }

    /// Draws a line through `points`, centred on them, with mitred corners and square-cut ends.
    pub fn polyline(
        &mut self,
        points: impl Iterator<Item = Vec2> + Clone,
        closed: bool,
        thickness: f32,
        color: u32,
    ) -> Result {
        // A repeated point has no direction, so it is skipped. A closed line goes on over its first points.
        fn distinct(points: &mut impl Iterator<Item = Vec2>, from: Vec2) -> Option<Vec2> {
            points.find(|point| *point != from)
        }
        let Some(first) = points.clone().next() else { return Ok(()) };
        let Some(second) = distinct(&mut points.clone(), first) else { return Ok(()) };
        let last = points.clone().filter(|point| *point != first).last().filter(|_| closed);
        let mut rest = points.chain([first, second].into_iter().filter(|_| closed));

        let (mut before, mut point, mut after) = (last, first, distinct(&mut rest, first));
        let mut start = Joint::new(before, point, after, thickness / 2.0).leaving;
        while let Some(next) = after {
            (before, point, after) = (Some(point), next, distinct(&mut rest, next));
            if closed && after.is_none() {
                break;
            }
            let Joint { arriving, leaving } = Joint::new(before, point, after, thickness / 2.0);
            self.solid([start[0], arriving[0], arriving[1], start[1]], color)?;
            if arriving != leaving {
                let outer = usize::from((arriving[1] - point).perp_dot(leaving[1] - point) < 0.0);
                self.solid([point, arriving[outer], leaving[outer], leaving[outer]], color)?;
            }
            start = leaving;
        }
        Ok(())
    }

    /// Draws a cubic Bezier curve.
    pub fn bezier(&mut self, [a, b, c, d]: [Vec2; 4], thickness: f32, color: u32) -> Result {
        let bend = (a - 2.0 * b + c).length().max((b - 2.0 * c + d).length()) * self.magnification()?;
        let pieces = (0.75 * bend / FLATNESS).sqrt().ceil().clamp(1.0, MOST_PIECES) as u32;
        let point = |piece: u32| {
            let t = piece as f32 / pieces as f32;
            let [ab, bc, cd] = [a.lerp(b, t), b.lerp(c, t), c.lerp(d, t)];
            ab.lerp(bc, t).lerp(bc.lerp(cd, t), t)
        };
        self.polyline((0..=pieces).map(point), false, thickness, color)
    }
}
