//! The curves along which nodes move, and the outline of a sweep.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;

use crate::base::Rect;

pub fn bezier([a, b, c, d]: [Vec2; 4], t: f32) -> Vec2 {
    let (ab, bc, cd) = (a.lerp(b, t), b.lerp(c, t), c.lerp(d, t));
    ab.lerp(bc, t).lerp(bc.lerp(cd, t), t)
}

/// The piece of a cardinal spline between the second point and the third.
pub fn cardinal([before, from, to, after]: [Vec2; 4], tension: f32, t: f32) -> Vec2 {
    let pull = (1.0 - tension) / 6.0;
    bezier([from, from + (to - before) * pull, to - (after - from) * pull, to], t)
}

/// Arches that each rise to 1.
pub fn hops(jumps: u32, t: f32) -> f32 {
    let hop = (t * jumps as f32).rem_euclid(1.0);
    4.0 * hop * (1.0 - hop)
}

/// The part of a convex polygon that lies in a rectangle.
fn clipped(mut polygon: Vec<Vec2>, to: Rect) -> Vec<Vec2> {
    for (inward, through) in
        [(Vec2::X, to.origin()), (Vec2::Y, to.origin()), (-Vec2::X, to.end()), (-Vec2::Y, to.end())]
    {
        let depth = |point: Vec2| (point - through).dot(inward);
        let edge = |(a, b): (&Vec2, &Vec2)| {
            let (from, onto) = (depth(*a), depth(*b));
            [(from >= 0.0).then_some(*a), (from * onto < 0.0).then(|| a.lerp(*b, from / (from - onto)))]
        };
        polygon = polygon.iter().zip(polygon.iter().cycle().skip(1)).flat_map(edge).flatten().collect();
    }
    polygon
}

/// The triangles of `within`, a part of the unit square, that a clock's hand passes in `turns` from twelve o'clock.
pub fn sweep(middle: Vec2, turns: f32, within: Rect) -> Vec<[Vec2; 3]> {
    let (end, mut triangles) = (turns.abs() * TAU, Vec::new());
    let hand = |angle: f32| middle + 4.0 * Vec2::new(turns.signum() * angle.sin(), -angle.cos());
    for start in (0..4).map(|quarter| quarter as f32 * FRAC_PI_2).take_while(|start| *start < end) {
        let polygon = clipped(vec![middle, hand(start), hand((start + FRAC_PI_2).min(end))], within);
        triangles.extend(polygon.windows(2).skip(1).map(|pair| [polygon[0], pair[0], pair[1]]));
    }
    triangles
}
