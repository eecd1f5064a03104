//! A ribbon along the way that its node has come, which fades with age.

use std::collections::VecDeque;
use std::rc::Rc;

use glam::{Affine2, Vec2};

use super::{Paint, Visual};
use crate::base::{Handle, Rect, Result, color};
use crate::draw::Vertex;
use crate::scene::Graph;
use crate::scene::archive::Archive;
use crate::scene::scheduler::Job;
use crate::scene::sheet::Frame;
use crate::scene::space::downward;

#[derive(Default)]
pub struct Streak {
    /// Stretched from the head, at its top, to the tail. None is plain white.
    frame: Option<Rc<Frame>>,
    seconds: f32,
    width: f32,
    /// In the world, the newest first, each with its age.
    pub trail: VecDeque<(Vec2, f32)>,
    to_world: Affine2,
}

impl Streak {
    pub fn new(frame: Option<Rc<Frame>>, seconds: f32, width: f32) -> Self {
        Self { frame, seconds, width, ..Self::default() }
    }
}

fn tick(graph: &mut Graph, node: Handle, step: f32) -> Result {
    graph.follow(node, step)?;
    let streak = graph.edit_visual::<Streak>(node)?;
    streak.trail.iter_mut().for_each(|(_, age)| *age += step);
    // One point past the end stays, so that the tail fades out instead of jumping.
    while streak.trail.iter().nth_back(1).is_some_and(|(_, age)| *age >= streak.seconds) {
        streak.trail.pop_back();
    }
    let head = streak.to_world.translation;
    let is_alone = streak.trail.len() == 1;
    match streak.trail.front_mut() {
        Some((last, age)) if last.distance(head) < streak.width / 4.0 => *age = if is_alone { 0.0 } else { *age },
        _ => streak.trail.push_front((head, 0.0)),
    }
    Ok(())
}

impl Visual for Streak {
    fn kind(&self) -> &str {
        "streak"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        archive.frame(&mut self.frame)?;
        archive.fields.value("seconds", &mut self.seconds)?;
        archive.fields.value("width", &mut self.width)
    }

    fn draw(&mut self, paint: &mut Paint) -> Result {
        let (gfx, head) = (&mut *paint.gfx, self.to_world.translation);
        let world = gfx.transform() * downward(gfx.is_y_up()) * self.to_world.inverse();
        if self.trail.is_empty() || !world.is_finite() {
            return Ok(());
        }
        gfx.set_space(world, false);
        let skipped = usize::from(self.trail[0].0.distance(head) < self.width / 4.0);
        let count = 1 + self.trail.len() - skipped;
        let point = |at: usize| if at == 0 { (head, 0.0) } else { self.trail[at.min(count - 1) - 1 + skipped] };
        let across = |at: usize| {
            let ((middle, age), along) = (point(at), point(at + 1).0 - point(at.saturating_sub(1)).0);
            let (side, share) = (along.normalize_or_zero().perp() * self.width / 2.0, (age / self.seconds).min(1.0));
            ([middle - side, middle + side], share, color::faded(paint.color, 1.0 - share))
        };
        for (([a, b], near, bright), ([d, c], far, dim)) in (1..count).map(|at| (across(at - 1), across(at))) {
            let (places, colors) = ([a, b, c, d], [bright, bright, dim, dim]);
            match &self.frame {
                Some(frame) => {
                    let part = Rect { x: 0.0, y: near, width: 1.0, height: far - near }.corners();
                    frame.draw_quad(
                        gfx,
                        part.map(|at| frame.shown.origin() + at * frame.shown.size()),
                        places,
                        colors,
                    )?;
                }
                None => {
                    let vertex = |at: usize| Vertex::new(places[at], gfx.z(), colors[at], Vec2::ZERO);
                    gfx.quads(Handle::NONE, &[std::array::from_fn(vertex)])?;
                }
            }
        }
        Ok(())
    }

    fn reach(&self, _: Vec2) -> Option<Rect> {
        None
    }

    fn job(&self) -> Option<(i32, Job)> {
        Some((1, Job::Tick(tick)))
    }

    fn world(&self, graph: &Graph, node: Handle) -> Option<Handle> {
        Some(graph.world_of(node))
    }

    fn place(&mut self, to_world: Affine2) {
        self.to_world = to_world;
    }
}
