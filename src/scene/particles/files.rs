//! Loading a system from one of HGE's `.psi` files or cocos2d's lists.

use std::f32::consts::FRAC_PI_2;
use std::rc::Rc;

use super::settings::{Range, Rules};
use super::{EmitterList, ParticleSettings, Particles, presets};
use crate::base::{Rect, Result, ensure};
use crate::draw::{Blend, Factor, Gfx, Texture, TextureSettings};
use crate::image::Image;
use crate::markup::{Element, packed, read_plist};
use crate::resource::{Search, beside};
use crate::scene::Node;
use crate::scene::sheet::Frame;

pub(crate) const PSI_BYTES: usize = 128;
const HGE_CAPACITY: u32 = 500;
/// HGE moves each birth by up to this much, each way.
const HGE_JITTER: f32 = 2.0;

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

/// The named file if it exists, or else the image that the list holds.
fn listed_picture(gfx: &mut Gfx, search: &Search, name: &str, list: &EmitterList) -> Result<Rc<Frame>> {
    let (file, settings) = (list.image.map(|file| beside(name, file)), TextureSettings::default());
    let decode = |data: &Element| Texture::new(Image::decode(&packed::from_base64(&data.text)?)?, &settings);
    let texture = match (file, list.embedded) {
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
        let list = EmitterList::read(&root)?;
        let system = Particles::new(list.emitter.settings(), listed_picture(gfx, search, name, &list)?);
        let mut node = system.map_err(|error| root.blame(error))?.into_node(Blend::Alpha);
        node.position = list.position;
        match list.blend {
            [Factor::One | Factor::SrcAlpha, Factor::OneMinusSrcAlpha] => {}
            [Factor::One | Factor::SrcAlpha, Factor::One] => node.blend = Blend::Add,
            factors => node.dressing_mut().factors = Some(factors),
        }
        Ok(node)
    })
}
