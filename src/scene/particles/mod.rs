//! One particle simulator, for our own settings and for HGE's and cocos2d's files.
//!
//! It works with y down whichever way the scene's points, so fire rises in both.

mod cocos;
mod files;
mod presets;
mod settings;

use std::f32::consts::FRAC_PI_2;
use std::rc::Rc;

use glam::{Affine2, Mat2, Vec2, Vec4, Vec4Swizzles};

use super::archive::Archive;
use super::scheduler::{Job, SLACK};
use super::sheet::Frame;
use super::space::downward;
use super::visual::{Paint, Visual};
use super::{Graph, Node, Stage, lifecycle};
use crate::base::{Handle, Host, Rect, Result, color};
use crate::draw::{Blend, Gfx, SpriteItem};
pub use cocos::{CocosEmitter, EmitterList};
pub(crate) use files::{PSI_BYTES, load, psi};
pub use presets::{Preset, Presets};
use settings::{Chances, Rules};
pub use settings::{EmitterMode, ParticleSettings, ParticleSpace};

/// Fills a slice with numbers from 0 to 1.
pub type RandomSource = Rc<dyn Fn(&mut Host, &mut [f32])>;

/// Colour, size and spin are worked out from the age when it is drawn, so a step touches little.
#[derive(Clone, Copy)]
struct Particle {
    /// The offset from `origin`, and the velocity; or in radius mode the angle and the radius.
    motion: Vec4,
    /// Gravity, and radial and tangential acceleration; or in radius mode how fast the angle and the radius change.
    pull: Vec4,
    color: Vec4,
    color_rate: Vec4,
    /// The size and the spin, and how fast each changes.
    look: Vec4,
    /// Where the emitter was in the world when it was born.
    origin: Vec2,
    age: f32,
    life: f32,
}

#[derive(Clone, Default)]
pub struct Particles {
    settings: ParticleSettings,
    pub frame: Option<Rc<Frame>>,
    pub random: Option<RandomSource>,
    pub stopped: bool,
    /// Since it was started.
    age: f64,
    /// The part of a birth that is owed.
    owed: f64,
    has_burst: bool,
    alive: Vec<Particle>,
    to_world: Affine2,
    /// Where the emitter was after the last step.
    last_place: Option<Vec2>,
    chances: Vec<f32>,
    items: Vec<SpriteItem>,
}

impl Particles {
    pub fn new(settings: ParticleSettings, frame: Rc<Frame>) -> Result<Self> {
        Ok(Self { settings: settings.check()?, frame: Some(frame), ..Self::default() })
    }

    pub fn into_node(self, blend: Blend) -> Node {
        let mut node = Node::showing(self);
        node.blend = blend;
        node
    }

    pub fn settings(&self) -> &ParticleSettings {
        &self.settings
    }

    /// Living particles go on, unless the new settings would read their state another way.
    pub fn set_settings(&mut self, settings: ParticleSettings) -> Result {
        let old = std::mem::replace(&mut self.settings, settings.check()?);
        let keeps = (old.mode, old.space, old.rules) == (settings.mode, settings.space, settings.rules);
        self.alive.truncate(if keeps { settings.capacity as usize } else { 0 });
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.alive.len()
    }

    pub fn start(&mut self) {
        (self.stopped, self.age, self.owed, self.has_burst, self.last_place) = (false, 0.0, 0.0, false, None);
    }

    pub fn stop(&mut self, clears: bool) {
        self.stopped = true;
        self.alive.retain(|_| !clears);
    }

    fn follows(&self, rules: Rules) -> bool {
        self.settings.rules == rules as u32
    }

    /// Ages the emitter, and returns how many births are due.
    fn births_due(&mut self, step: f32) -> usize {
        let ParticleSettings { duration, rate, burst, .. } = self.settings;
        let left = if duration > 0.0 { f64::from(duration) - self.age } else { f64::INFINITY };
        if self.stopped {
            return 0;
        }
        self.age += f64::from(step);
        let ends = f64::from(step) + SLACK >= left || rate == 0.0 && duration == 0.0 && self.follows(Rules::Native);
        // HGE emits nothing in the step in which it ends, and cocos2d for all of it.
        let emitting = match () {
            _ if self.follows(Rules::Hge) && ends => 0.0,
            _ if self.follows(Rules::Native) => left.clamp(0.0, step.into()),
            _ => step.into(),
        };
        self.owed += emitting * f64::from(rate);
        let due = (self.owed + SLACK).floor();
        (self.owed, self.stopped) = (self.owed - due, ends);
        (due as usize).saturating_add(if std::mem::replace(&mut self.has_burst, true) { 0 } else { burst as usize })
    }

    fn give_birth(&mut self, chances: &[f32]) {
        let (settings, here) = (&self.settings, self.to_world.translation);
        let (is_native, is_hge) = (self.follows(Rules::Native), self.follows(Rules::Hge));
        let before = self.last_place.filter(|_| !self.follows(Rules::Cocos2d)).unwrap_or(here);
        // A native particle leaves in the direction and at the scale that its emitter has at that moment.
        let axes = if is_native { self.to_world.matrix2 } else { Mat2::IDENTITY };
        let (scale, facing) = (axes.determinant().abs().sqrt(), axes.x_axis.to_angle());
        let heading = match settings.relative != 0 {
            true if is_hge || before != here => (before - here).to_angle() + FRAC_PI_2,
            _ => 0.0,
        };
        let per_birth = Chances::count(settings);
        let count = chances.len() / per_birth;
        for (number, chances) in chances.chunks_exact(per_birth).enumerate() {
            let drawn = Chances::draw(settings, chances);
            let (life, angle) = (drawn.life, drawn.angle + heading);
            let per_second = if life > 0.0 { life.recip() } else { 0.0 };
            let (motion, pull) = if settings.mode == EmitterMode::Radius as u32 {
                let [start, end] = drawn.radius.map(|radius| radius * scale);
                let place = Vec2::from_angle(angle + facing) * start;
                (
                    Vec4::from((place, angle + facing, start)),
                    Vec4::new(0.0, 0.0, drawn.orbit, (end - start) * per_second),
                )
            } else {
                let motion = (axes * drawn.offset, axes * (Vec2::from_angle(angle) * drawn.speed));
                (motion.into(), Vec4::from((drawn.gravity, drawn.radial, drawn.tangential)) * scale)
            };
            let turn = facing + if settings.aligned != 0 { angle } else { 0.0 };
            let [start, end] = [0, 1].map(|at| Vec2::new(drawn.size[at] * scale, drawn.spin[at] + turn));
            self.alive.push(Particle {
                motion,
                pull,
                color: drawn.color[0],
                color_rate: (drawn.color[1] - drawn.color[0]) * per_second,
                look: (start, (end - start) * per_second).into(),
                origin: before.lerp(here, if is_hge { drawn.along } else { (number + 1) as f32 / count as f32 }),
                age: 0.0,
                life,
            });
        }
    }

    fn advance(&mut self, step: f32) {
        let (orbits, here) = (self.settings.mode == EmitterMode::Radius as u32, self.to_world.translation);
        let (is_hge, keeps_order) = (self.follows(Rules::Hge), self.follows(Rules::Native));
        let lives = |particle: &mut Particle| {
            let Particle { motion, pull, .. } = *particle;
            particle.age += step;
            particle.motion = if orbits {
                let polar = motion.zw() + pull.zw() * step;
                (crate::base::geometry::rotation(polar.x).x_axis * polar.y, polar).into()
            } else {
                let mut acceleration = pull.xy();
                if pull.zw() != Vec2::ZERO {
                    // HGE's particles are pulled by where the emitter is now, and the others' by where it was.
                    let outward =
                        (motion.xy() + if is_hge { particle.origin - here } else { Vec2::ZERO }).normalize_or_zero();
                    acceleration += outward * pull.z + outward.perp() * pull.w;
                }
                let velocity = motion.zw() + acceleration * step;
                (motion.xy() + velocity * step, velocity).into()
            };
            particle.age < particle.life
        };
        if keeps_order {
            return self.alive.retain_mut(lives);
        }
        let mut at = 0;
        while let Some(particle) = self.alive.get_mut(at) {
            if lives(particle) {
                at += 1;
            } else {
                self.alive.swap_remove(at);
            }
        }
    }

    /// Fills `items` for a frame whose shown part is drawn whole.
    fn list_items(&mut self, frame: &Frame, from_origin: Affine2, tint: u32) {
        let (is_hge, tint) = (self.follows(Rules::Hge), color::to_lanes(tint) / 255.0);
        let mut unit = if is_hge { Vec2::ONE } else { Vec2::splat(frame.size.max_element().recip()) };
        if self.follows(Rules::Cocos2d) {
            unit = frame.size.recip();
        }
        let (unit, upright) = if frame.rotated { (Vec2::new(unit.y, unit.x), -FRAC_PI_2) } else { (unit, 0.0) };
        let Rect { x, y, width, height } = frame.region();
        let [source_x, source_y, source_width, source_height] = [x, y, width, height].map(|texels| texels as u16);
        self.items.clear();
        self.items.extend(self.alive.iter().map(|particle| {
            let look = particle.look.xy() + particle.look.zw() * particle.age;
            let (Vec2 { x, y }, scale) =
                (from_origin.transform_point2(particle.origin) + particle.motion.xy(), unit * look.x.max(0.0));
            SpriteItem {
                x,
                y,
                angle: upright + if is_hge { look.y * particle.age } else { look.y },
                scale_x: scale.x,
                scale_y: scale.y,
                color: color::from_lanes((particle.color + particle.color_rate * particle.age) * tint),
                source_x,
                source_y,
                source_width,
                source_height,
            }
        }));
    }

    pub fn items_in_world(&mut self) -> &[SpriteItem] {
        self.frame.clone().inspect(|frame| self.list_items(frame, Affine2::IDENTITY, u32::MAX));
        &self.items
    }

    fn draw_with(&mut self, gfx: &mut Gfx, tint: u32) -> Result {
        let (Some(frame), from_world) = (self.frame.clone(), self.to_world.inverse()) else { return Ok(()) };
        if self.alive.is_empty() || !from_world.is_finite() || frame.region().size().min_element() < 1.0 {
            return Ok(());
        }
        // cocos2d's particles stay where they were born, and yet turn and scale with their emitter.
        let mut spaces = [from_world, Affine2::IDENTITY];
        spaces.rotate_left(self.follows(Rules::Cocos2d).into());
        gfx.set_space(gfx.transform() * downward(gfx.is_y_up()) * spaces[0], false);
        self.list_items(&frame, spaces[1], tint);
        gfx.sprites(frame.texture(), &self.items)
    }
}

/// Moves a system on. Its random source may do anything, so the system is looked up again afterwards.
pub fn step(stage: &mut impl Stage, node: Handle, seconds: f32) -> Result {
    let graph = stage.graph();
    let system = graph.visual::<Particles>(node)?;
    let (is_cocos, is_idle) = (system.follows(Rules::Cocos2d), system.stopped && system.alive.is_empty());
    if is_idle {
        return if system.settings.auto_remove != 0 { lifecycle::remove_from_parent(stage, node) } else { Ok(()) };
    }
    graph.follow(node, seconds)?;
    let system = graph.edit_visual::<Particles>(node)?;
    if !is_cocos {
        system.advance(seconds);
    }
    let room = |system: &Particles| (system.settings.capacity as usize).saturating_sub(system.alive.len());
    let (mut chances, source) = (std::mem::take(&mut system.chances), system.random.clone());
    chances.resize(system.births_due(seconds).min(room(system)) * Chances::count(&system.settings), 0.0);
    match source.filter(|_| !chances.is_empty()) {
        Some(source) => stage.call(|host| source(host, &mut chances))?,
        None => chances.fill_with(|| graph.random.rand_float()),
    }
    let Ok(system) = stage.graph().edit_visual::<Particles>(node) else { return Ok(()) };
    chances.truncate(room(system) * Chances::count(&system.settings));
    system.give_birth(&chances);
    if is_cocos {
        system.advance(seconds);
    }
    (system.chances, system.last_place) = (chances, Some(system.to_world.translation));
    Ok(())
}

impl Visual for Particles {
    fn kind(&self) -> &str {
        "particles"
    }

    fn describe(&mut self, archive: &mut Archive) -> Result {
        archive.frame(&mut self.frame)?;
        archive.fields.value("stopped", &mut self.stopped)?;
        self.settings.describe(&mut archive.fields)?;
        if archive.fields.is_reading() {
            self.settings.check().map_err(|error| archive.blame(error))?;
            self.frame = Some(self.frame.take().map_or_else(|| presets::glow(archive.gfx), Ok)?);
        }
        Ok(())
    }

    fn draw(&mut self, paint: &mut Paint) -> Result {
        self.draw_with(paint.gfx, paint.color)
    }

    fn reach(&self, _: Vec2) -> Option<Rect> {
        None
    }

    fn weight(&self) -> usize {
        self.alive.len()
    }

    fn job(&self) -> Option<(i32, Job)> {
        Some((1, Job::Particles))
    }

    fn world(&self, graph: &Graph, node: Handle) -> Option<Handle> {
        Some(match ParticleSpace::from_repr(self.settings.space)? {
            ParticleSpace::World => graph.world_of(node),
            ParticleSpace::Parent => graph.find(node)?.parent,
            ParticleSpace::Node => node,
        })
    }

    fn place(&mut self, to_world: Affine2) {
        self.to_world = to_world;
    }
}
