//! A particle system in cocos2d's terms, as its property lists give it.

use std::f32::consts::PI;

use glam::Vec2;

use super::settings::{Range, Rules};
use super::{EmitterMode, ParticleSettings};
use crate::base::Result;
use crate::draw::Factor;
use crate::markup::{Dict, Element};

/// A rate at which a system fills in its first step.
const AT_ONCE: f32 = 1e9;
/// As an end size or an end radius, this keeps the one that a particle starts with.
const SAME: f32 = -1.0;

/// A value, and how far each particle's may be from it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Varied {
    pub value: f32,
    pub variance: f32,
}

/// As `hge_particle_settings`, in cocos2d's terms: y is up, and angles are degrees, which run anticlockwise for all but
/// the spin. Nothing has a default.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CocosEmitter {
    pub mode: u32,
    pub capacity: u32,
    pub burst: u32,
    pub rate: f32,
    /// A negative one is for ever.
    pub duration: f32,
    pub aligned: u32,
    pub life: Varied,
    pub x: Varied,
    pub y: Varied,
    pub angle: Varied,
    pub speed: Varied,
    pub gravity_x: f32,
    pub gravity_y: f32,
    pub radial: Varied,
    pub tangential: Varied,
    pub start_radius: Varied,
    /// A value of -1 keeps the start's, here and for the size.
    pub end_radius: Varied,
    pub orbit: Varied,
    pub start_size: Varied,
    pub end_size: Varied,
    pub start_spin: Varied,
    pub end_spin: Varied,
    pub start_color: [Varied; 4],
    pub end_color: [Varied; 4],
}

pub struct EmitterList<'a> {
    pub emitter: CocosEmitter,
    pub position: Vec2,
    pub blend: [Factor; 2],
    pub image: Option<&'a str>,
    /// An image file in base64.
    pub embedded: Option<&'a Element>,
}

impl Varied {
    fn scaled(self, by: f32) -> Range {
        Range::new((self.value - self.variance) * by, (self.value + self.variance) * by)
    }

    fn range(self) -> Range {
        self.scaled(1.0)
    }
}

impl CocosEmitter {
    fn read(dict: Dict) -> Result<Self> {
        let number = |key: &str| dict.number_or(key, 0.0);
        let pair = |value: &str, variance: &str| Ok(Varied { value: number(value)?, variance: number(variance)? });
        let varied = |key: &str| -> Result<Varied> { pair(key, &format!("{key}Variance")) };
        let color = |when: &str| -> Result<[Varied; 4]> {
            let channel = |name| pair(&format!("{when}Color{name}"), &format!("{when}ColorVariance{name}"));
            Ok([channel("Red")?, channel("Green")?, channel("Blue")?, channel("Alpha")?])
        };
        let (capacity, life) = (dict.number("maxParticles")? as u32, varied("particleLifespan")?);
        Ok(Self {
            mode: number("emitterType")? as u32,
            capacity,
            burst: 0,
            rate: if life.value > 0.0 { (capacity as f32 / life.value).min(AT_ONCE) } else { AT_ONCE },
            duration: number("duration")?,
            aligned: dict.flag("rotationIsDir").into(),
            life,
            x: Varied { value: 0.0, variance: number("sourcePositionVariancex")? },
            y: Varied { value: 0.0, variance: number("sourcePositionVariancey")? },
            angle: varied("angle")?,
            speed: varied("speed")?,
            gravity_x: number("gravityx")?,
            gravity_y: number("gravityy")?,
            radial: pair("radialAcceleration", "radialAccelVariance")?,
            tangential: pair("tangentialAcceleration", "tangentialAccelVariance")?,
            start_radius: varied("maxRadius")?,
            end_radius: varied("minRadius")?,
            orbit: varied("rotatePerSecond")?,
            start_size: varied("startParticleSize")?,
            end_size: varied("finishParticleSize")?,
            start_spin: varied("rotationStart")?,
            end_spin: varied("rotationEnd")?,
            start_color: color("start")?,
            end_color: color("finish")?,
        })
    }

    pub fn settings(&self) -> ParticleSettings {
        let (degree, circles) = (PI / 180.0, self.mode == EmitterMode::Radius as u32);
        // In radius mode a particle is opposite its angle.
        let angle = Varied { value: self.angle.value + if circles { 180.0 } else { 0.0 }, ..self.angle };
        let unless_same =
            |end: Varied, same: f32| if end.value == SAME { Range::around(same, 0.0) } else { end.range() };
        ParticleSettings {
            rules: Rules::Cocos2d as u32,
            mode: self.mode,
            capacity: self.capacity,
            burst: self.burst,
            rate: self.rate,
            duration: if self.duration < 0.0 { 0.0 } else { self.duration.max(f32::MIN_POSITIVE) },
            aligned: (self.aligned != 0 && !circles).into(),
            life: self.life.range(),
            x: self.x.range(),
            y: self.y.scaled(-1.0),
            angle: angle.scaled(-degree),
            speed: self.speed.range(),
            gravity_x: self.gravity_x,
            gravity_y: Range::around(-self.gravity_y, 0.0),
            radial: self.radial.range(),
            tangential: self.tangential.scaled(-1.0),
            start_radius: self.start_radius.range(),
            end_radius: unless_same(self.end_radius, self.start_radius.value),
            orbit: self.orbit.scaled(-degree),
            start_size: self.start_size.range(),
            end_size: unless_same(self.end_size, SAME),
            start_spin: self.start_spin.scaled(degree),
            end_spin: self.end_spin.scaled(degree),
            start_color: self.start_color.map(Varied::range),
            end_color: self.end_color.map(Varied::range),
            ..ParticleSettings::default()
        }
    }
}

impl<'a> EmitterList<'a> {
    pub fn read(root: &'a Element) -> Result<Self> {
        let dict = Dict::new(root)?;
        let factor = |key: &str, usual: Factor| {
            let factor = Factor::from_repr(dict.number_or(key, usual as u32 as f32)? as u32);
            factor.ok_or_else(|| root.fault(format_args!("{key} is not a blend factor")))
        };
        Ok(Self {
            emitter: CocosEmitter::read(dict)?,
            position: Vec2::new(dict.number_or("sourcePositionx", 0.0)?, dict.number_or("sourcePositiony", 0.0)?),
            blend: [factor("blendFuncSource", Factor::One)?, factor("blendFuncDestination", Factor::OneMinusSrcAlpha)?],
            image: dict.text("textureFileName"),
            embedded: dict.find("textureImageData").filter(|data| !data.text.trim().is_empty()),
        })
    }
}
