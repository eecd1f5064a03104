//! HGE's `.psi` files and cocos2d's particle lists, as settings with y down.

use std::f32::consts::{FRAC_PI_2, PI};
use std::rc::Rc;

use glam::Vec2;

use super::settings::Range;
use super::{ParticleSettings, Particles, presets};
use crate::base::{Rect, Result, ensure};
use crate::draw::{Blend, Factor, Gfx, Texture, TextureSettings};
use crate::image::Image;
use crate::markup::{Dict, Element, packed, read_plist};
use crate::resource::{Search, beside};
use crate::scene::sheet::Frame;
use crate::scene::{Node, Rules};

pub(crate) const PSI_BYTES: usize = 128;
const HGE_CAPACITY: u32 = 500;
/// HGE moves each birth by up to this much, each way.
const HGE_JITTER: f32 = 2.0;
/// A rate at which a system fills in its first step.
const AT_ONCE: f32 = 1e9;

fn is_psi(bytes: &[u8]) -> bool {
    bytes.len() == PSI_BYTES && !bytes.starts_with(b"<?xml")
}

pub fn psi(bytes: &[u8]) -> ParticleSettings {
    let word = |at: usize| bytes.as_chunks().0[at / 4];
    let (number, emission) = (|at| f32::from_le_bytes(word(at)), i32::from_le_bytes(word(4)));
    let range = |at| Range::new(number(at), number(at + 4));
    // A value starts somewhere on the first part of the way to its end.
    let varied = |start: usize, end: usize, share: usize| {
        let (start, end) = (number(start), number(end));
        (Range::new(start, start + (end - start) * number(share)), Range::around(end, 0.0))
    };
    let ((start_size, end_size), (start_spin, end_spin)) = (varied(64, 68, 72), varied(76, 80, 84));
    let mut colors = [0, 4, 8, 12].map(|at| varied(88 + at, 104 + at, if at == 12 { 124 } else { 120 }));
    if number(88) < 0.0 {
        colors[..3].fill((Range::around(1.0, 0.0), Range::around(1.0, 0.0)));
    }
    ParticleSettings {
        rules: Rules::Hge as u32,
        capacity: HGE_CAPACITY,
        rate: emission.max(0) as f32,
        duration: if number(8) < 0.0 { 0.0 } else { number(8).max(f32::MIN_POSITIVE) },
        relative: (bytes[28] != 0).into(),
        life: range(12),
        x: Range::around(0.0, HGE_JITTER),
        y: Range::around(0.0, HGE_JITTER),
        angle: Range::around(number(20) - FRAC_PI_2, number(24) / 2.0),
        speed: range(32),
        gravity_y: range(40),
        radial: range(48),
        tangential: range(56),
        start_size,
        end_size,
        start_spin,
        end_spin,
        start_color: colors.map(|channel| channel.0),
        end_color: colors.map(|channel| channel.1),
        ..ParticleSettings::default()
    }
}

fn plist(dict: Dict) -> Result<ParticleSettings> {
    let number = |key: &str| dict.number_or(key, 0.0);
    let scaled = |key: &str, spread: &str, by: f32| {
        Ok::<_, crate::base::Error>(Range::around(number(key)? * by, number(spread)? * by))
    };
    let range = |key: &str, by: f32| scaled(key, &format!("{key}Variance"), by);
    let color = |when: &str| -> Result<[Range; 4]> {
        let channel = |name| scaled(&format!("{when}Color{name}"), &format!("{when}ColorVariance{name}"), 1.0);
        Ok([channel("Red")?, channel("Green")?, channel("Blue")?, channel("Alpha")?])
    };
    let (count, life, duration) =
        (dict.number("maxParticles")?.max(0.0), number("particleLifespan")?, number("duration")?);
    let (degree, mode) = (PI / 180.0, number("emitterType")? as u32);
    // The file's y is up and its angles run anticlockwise. In radius mode a particle is opposite its angle.
    let Range { min, max } = range("angle", -degree)?;
    let opposite = if mode == 1 { PI } else { 0.0 };
    let keeps_size = number("finishParticleSize")? == -1.0;
    Ok(ParticleSettings {
        rules: Rules::Cocos2d as u32,
        mode,
        capacity: count as u32,
        rate: if life > 0.0 { (count / life).min(AT_ONCE) } else { AT_ONCE },
        duration: if duration < 0.0 { 0.0 } else { duration.max(f32::MIN_POSITIVE) },
        life: range("particleLifespan", 1.0)?,
        x: Range::around(0.0, number("sourcePositionVariancex")?),
        y: Range::around(0.0, -number("sourcePositionVariancey")?),
        angle: Range::new(min + opposite, max + opposite),
        speed: range("speed", 1.0)?,
        gravity_x: number("gravityx")?,
        gravity_y: Range::around(-number("gravityy")?, 0.0),
        radial: scaled("radialAcceleration", "radialAccelVariance", 1.0)?,
        tangential: scaled("tangentialAcceleration", "tangentialAccelVariance", -1.0)?,
        start_radius: range("maxRadius", 1.0)?,
        end_radius: range("minRadius", 1.0)?,
        orbit: range("rotatePerSecond", -degree)?,
        start_size: range("startParticleSize", 1.0)?,
        end_size: if keeps_size { Range::around(-1.0, 0.0) } else { range("finishParticleSize", 1.0)? },
        start_spin: range("rotationStart", degree)?,
        end_spin: range("rotationEnd", degree)?,
        start_color: color("start")?,
        end_color: color("finish")?,
        ..ParticleSettings::default()
    })
}

/// The named file if it exists, or else the image that the list holds.
fn plist_picture(gfx: &mut Gfx, search: &Search, name: &str, dict: Dict) -> Result<Rc<Frame>> {
    let (file, settings) = (dict.text("textureFileName").map(|file| beside(name, file)), TextureSettings::default());
    let embedded = dict.find("textureImageData").filter(|data| !data.text.trim().is_empty());
    let decode = |data: &Element| Texture::new(Image::decode(&packed::from_base64(&data.text)?)?, &settings);
    let texture = match (file, embedded) {
        (Some(file), data) if data.is_none() || search.exists(&file) => Texture::load(search, &file, &settings)?,
        (_, Some(data)) => decode(data).map_err(|error| data.blame(error.about("textureImageData")))?,
        (_, None) => return presets::glow(gfx),
    };
    let region = Rect::of_size(texture.image_size().as_vec2());
    Frame::new(gfx.own(texture)?, region, false, None).map(Rc::new)
}

pub fn load(gfx: &mut Gfx, search: &Search, name: &str) -> Result<Node> {
    let search = &*search.fenced(name);
    search.parse(name, |bytes| {
        if is_psi(bytes) {
            return Ok(Particles::new(psi(bytes), presets::glow(gfx)?)?.into_node(Blend::Add));
        }
        let is_list = Element::recognises(bytes) || bytes.starts_with(b"bplist");
        ensure!(is_list, Damaged, "it is neither a property list nor a .psi file, which has {PSI_BYTES} bytes");
        let root = read_plist(bytes)?;
        let dict = Dict::new(&root)?;
        let system = Particles::new(plist(dict)?, plist_picture(gfx, search, name, dict)?);
        let mut node = system.map_err(|error| root.blame(error))?.into_node(Blend::Alpha);
        node.position = Vec2::new(dict.number_or("sourcePositionx", 0.0)?, dict.number_or("sourcePositiony", 0.0)?);
        let factor = |key: &str, usual: Factor| {
            let factor = Factor::from_repr(dict.number_or(key, usual as u32 as f32)? as u32);
            factor.ok_or_else(|| root.fault(format_args!("{key} is not a blend factor")))
        };
        match [factor("blendFuncSource", Factor::One)?, factor("blendFuncDestination", Factor::OneMinusSrcAlpha)?] {
            [Factor::One | Factor::SrcAlpha, Factor::OneMinusSrcAlpha] => {}
            [Factor::One | Factor::SrcAlpha, Factor::One] => node.blend = Blend::Add,
            factors => node.dressing_mut().factors = Some(factors),
        }
        Ok(node)
    })
}
