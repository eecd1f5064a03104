//! What a particle system is like, and how one birth's random numbers become a particle's values.

use glam::{Vec2, Vec4, Vec4Swizzles};

use crate::base::{Result, ensure, limits};
use crate::markup::Fields;

/// Whose order of births, steps and random numbers a particle system follows.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Rules {
    Native = 0,
    Hge = 1,
    Cocos2d = 2,
}

/// How particles move.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum EmitterMode {
    /// They fly off, and accelerate.
    Gravity = 0,
    /// They circle the emitter.
    Radius = 1,
}

/// What living particles stay still in while their emitter moves.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum ParticleSpace {
    /// The nearest camera above the node, or else the screen.
    World = 0,
    Parent = 1,
    /// Nothing: they move with it.
    Node = 2,
}

crate::markup::named_value!(EmitterMode, ParticleSpace, Rules);

/// Each particle takes a value between the two, evenly at random.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Range {
    pub min: f32,
    pub max: f32,
}

/// A particle system. Directions are as on screen, whichever way the scene's y points: y is down, and angles are
/// clockwise from pointing right. Set `size`; every other field has a default at 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct ParticleSettings {
    /// Set this to `sizeof(hge_particle_settings)`.
    pub size: u32,
    /// One of `HGE_RULES_*`.
    pub rules: u32,
    /// One of `HGE_EMITTER_*`.
    pub mode: u32,
    /// One of `HGE_SPACE_*`.
    pub space: u32,
    /// The most that live at once; by default as many as the rate and the burst need.
    pub capacity: u32,
    /// How many are born at the start.
    pub burst: u32,
    /// Births a second.
    pub rate: f32,
    /// For how many seconds it emits; for ever by default.
    pub duration: f32,
    /// Not 0: the node leaves its parent once it has stopped and is empty.
    pub auto_remove: u32,
    /// Not 0: an angle of -π/2 points back along the emitter's last move.
    pub relative: u32,
    /// Not 0: a particle is also turned by the angle at which it leaves.
    pub aligned: u32,
    /// In seconds; 1 by default.
    pub life: Range,
    /// From the emitter, at birth.
    pub x: Range,
    pub y: Range,
    pub angle: Range,
    pub speed: Range,
    pub gravity_x: f32,
    pub gravity_y: Range,
    /// Acceleration away from the emitter, and clockwise around it.
    pub radial: Range,
    pub tangential: Range,
    /// In radius mode: the distance from the emitter, and the radians a second around it.
    pub start_radius: Range,
    pub end_radius: Range,
    pub orbit: Range,
    /// The picture's longer side, or under HGE's rules its scale; 16 by default.
    pub start_size: Range,
    /// A negative one keeps the size that the particle started with.
    pub end_size: Range,
    pub start_spin: Range,
    pub end_spin: Range,
    /// Red, green, blue and alpha, from 0 to 1. The start is white by default, and the end clear.
    pub start_color: [Range; 4],
    pub end_color: [Range; 4],
}

impl Range {
    pub(super) const fn new(min: f32, max: f32) -> Self {
        Self { min, max }
    }

    pub(super) const fn around(middle: f32, spread: f32) -> Self {
        Self::new(middle - spread, middle + spread)
    }

    fn at(self, share: f32) -> f32 {
        self.min + (self.max - self.min) * share
    }
}

impl ParticleSettings {
    fn ranges(&mut self) -> impl Iterator<Item = (&'static str, &mut Range)> {
        let named = [
            ("life", &mut self.life),
            ("x", &mut self.x),
            ("y", &mut self.y),
            ("angle", &mut self.angle),
            ("speed", &mut self.speed),
            ("gravity_y", &mut self.gravity_y),
            ("radial", &mut self.radial),
            ("tangential", &mut self.tangential),
            ("start_radius", &mut self.start_radius),
            ("end_radius", &mut self.end_radius),
            ("orbit", &mut self.orbit),
            ("start_size", &mut self.start_size),
            ("end_size", &mut self.end_size),
            ("start_spin", &mut self.start_spin),
            ("end_spin", &mut self.end_spin),
        ];
        let starts = ["start_red", "start_green", "start_blue", "start_alpha"].into_iter().zip(&mut self.start_color);
        let ends = ["end_red", "end_green", "end_blue", "end_alpha"].into_iter().zip(&mut self.end_color);
        named.into_iter().chain(starts).chain(ends)
    }

    /// Fills in the defaults of a host's settings.
    pub fn completed(mut self) -> Self {
        let unset = Range::default();
        for (range, usual) in [(&mut self.life, 1.0), (&mut self.start_size, 16.0)] {
            *range = if *range == unset { Range::around(usual, 0.0) } else { *range };
        }
        if self.start_color == [unset; 4] {
            self.start_color = [Range::around(1.0, 0.0); 4];
        }
        if self.capacity == 0 {
            let needed = (self.rate * (self.life.max.max(self.life.min) + 0.25)).ceil() as u32;
            self.capacity = needed.saturating_add(self.burst).clamp(1, limits::PARTICLES);
        }
        self
    }

    pub(super) fn check(mut self) -> Result<Self> {
        let limit = limits::PARTICLES;
        ensure!(self.capacity <= limit, Limit, "a system has at most {limit} particles, not {}", self.capacity);
        let known = Rules::from_repr(self.rules)
            .and(EmitterMode::from_repr(self.mode))
            .and(ParticleSpace::from_repr(self.space));
        ensure!(known.is_some(), InvalidArgument, "the rules, the mode or the space is not one of its constants");
        let are_times =
            self.rate >= 0.0 && self.duration >= 0.0 && (self.rate + self.duration + self.gravity_x).is_finite();
        ensure!(are_times, InvalidArgument, "the rate, the duration or gravity_x is out of range");
        let infinite = self.ranges().find(|(_, range)| !(range.max - range.min).is_finite()).map(|(name, _)| name);
        infinite.map_or(Ok(self), |name| Err(crate::base::error!(InvalidArgument, "{name} is NaN or infinite")))
    }

    pub(super) fn describe(&mut self, fields: &mut Fields) -> Result {
        self.rules = fields.mapped("rules", Rules::from_repr(self.rules))?.map_or(0, |rules| rules as u32);
        self.mode = fields.mapped("mode", EmitterMode::from_repr(self.mode))?.map_or(0, |mode| mode as u32);
        self.space = fields.mapped("space", ParticleSpace::from_repr(self.space))?.map_or(0, |space| space as u32);
        self.auto_remove = fields.mapped("auto_remove", self.auto_remove != 0)?.into();
        self.relative = fields.mapped("relative", self.relative != 0)?.into();
        self.aligned = fields.mapped("aligned", self.aligned != 0)?.into();
        fields.value("capacity", &mut self.capacity)?;
        fields.value("burst", &mut self.burst)?;
        fields.value("rate", &mut self.rate)?;
        fields.value("duration", &mut self.duration)?;
        fields.value("gravity_x", &mut self.gravity_x)?;
        for (name, range) in self.ranges() {
            (range.min, range.max) = fields.mapped(name, Vec2::new(range.min, range.max))?.into();
        }
        if fields.is_reading() && self.capacity == 0 {
            *self = self.completed();
        }
        Ok(())
    }
}

/// One particle's values. Pairs are for its birth and its death, and colours are lanes of 0 to 255.
#[derive(Default)]
pub(super) struct Chances {
    pub life: f32,
    /// How far along the emitter's last move it is born.
    pub along: f32,
    pub offset: Vec2,
    pub angle: f32,
    pub speed: f32,
    pub gravity: Vec2,
    pub radial: f32,
    pub tangential: f32,
    pub radius: [f32; 2],
    pub orbit: f32,
    pub size: [f32; 2],
    pub spin: [f32; 2],
    pub color: [Vec4; 2],
}

impl Chances {
    /// How many random numbers one birth takes.
    pub fn count(settings: &ParticleSettings) -> usize {
        let mut count = 0;
        Self::draw_from(settings, || (count += 1, 0.0).1);
        count
    }

    pub fn draw(settings: &ParticleSettings, chances: &[f32]) -> Self {
        let mut chances = chances.iter();
        Self::draw_from(settings, || chances.next().copied().unwrap_or(0.0))
    }

    /// The order of the draws is each engine's own.
    fn draw_from(of: &ParticleSettings, mut next: impl FnMut() -> f32) -> Self {
        let mut pick = |range: Range| range.at(next());
        let lanes = |channels: [f32; 4]| Vec4::from(channels).clamp(Vec4::ZERO, Vec4::ONE).zyxw() * 255.0;
        let mut drawn = Self { life: pick(of.life).max(0.0), ..Self::default() };
        if of.rules == Rules::Hge as u32 {
            (drawn.along, drawn.offset) = (pick(Range::new(0.0, 1.0)), Vec2::new(pick(of.x), pick(of.y)));
            (drawn.angle, drawn.speed) = (pick(of.angle), pick(of.speed));
            drawn.gravity = Vec2::new(of.gravity_x, pick(of.gravity_y));
            (drawn.radial, drawn.tangential) = (pick(of.radial), pick(of.tangential));
            (drawn.size, drawn.spin) = ([pick(of.start_size), of.end_size.min], [pick(of.start_spin), of.end_spin.min]);
            drawn.color = [of.start_color.map(pick), of.end_color.map(|range| range.min)].map(lanes);
            return drawn;
        }
        drawn.offset = Vec2::new(pick(of.x), pick(of.y));
        drawn.color = [of.start_color.map(&mut pick), of.end_color.map(&mut pick)].map(lanes);
        let start = pick(of.start_size).max(0.0);
        drawn.size =
            [start, if of.end_size.min.max(of.end_size.max) < 0.0 { start } else { pick(of.end_size).max(0.0) }];
        (drawn.spin, drawn.angle) = ([pick(of.start_spin), pick(of.end_spin)], pick(of.angle));
        if of.mode == EmitterMode::Radius as u32 {
            (drawn.radius, drawn.orbit) = ([pick(of.start_radius), pick(of.end_radius)], pick(of.orbit));
        } else {
            (drawn.speed, drawn.radial, drawn.tangential) = (pick(of.speed), pick(of.radial), pick(of.tangential));
            let varies = of.gravity_y.min != of.gravity_y.max;
            drawn.gravity = Vec2::new(of.gravity_x, if varies { pick(of.gravity_y) } else { of.gravity_y.min });
        }
        drawn
    }
}
