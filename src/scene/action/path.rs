//! The ways along which actions move a node.

use std::rc::Rc;

use glam::Vec2;

use crate::scene::curve;

#[derive(Clone)]
pub enum Path {
    /// Hops that rise on screen, along a straight line.
    Jump { end: Vec2, height: f32, jumps: u32 },
    /// Two control points and the end.
    Bezier([Vec2; 3]),
    /// A cardinal spline, which starts at its first point and spends as long between each two.
    Spline { points: Rc<[Vec2]>, tension: f32 },
}

impl Path {
    /// The place at `t` of a path that starts at `start`. `up` is 1 if y points up, and otherwise -1.
    pub(super) fn at(&self, start: Vec2, t: f32, up: f32) -> Vec2 {
        match *self {
            Self::Jump { end, height, jumps } => start.lerp(end, t) + Vec2::Y * up * height * curve::hops(jumps, t),
            Self::Bezier([b, c, d]) => curve::bezier([start, b, c, d], t),
            Self::Spline { ref points, tension } => {
                let along = t * (points.len() - 1) as f32;
                let piece = (along as usize).min(points.len() - 2);
                let point = |at: usize| points[at.min(points.len() - 1)];
                let around = [piece.saturating_sub(1), piece, piece + 1, piece + 2].map(point);
                curve::cardinal(around, tension, along - piece as f32)
            }
        }
    }

    /// The way back along a path that is given from where it starts.
    pub(super) fn reversed(&self) -> Self {
        match *self {
            Self::Jump { end, height, jumps } => Self::Jump { end: -end, height, jumps },
            Self::Bezier([b, c, d]) => Self::Bezier([c - d, b - d, -d]),
            Self::Spline { ref points, tension } => {
                let end = points[points.len() - 1];
                Self::Spline { points: points.iter().rev().map(|point| *point - end).collect(), tension }
            }
        }
    }
}
