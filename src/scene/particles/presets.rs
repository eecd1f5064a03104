//! Particle systems by name: those that are built in, and those that the host adds.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_PI_2, PI};
use std::rc::{Rc, Weak};

use glam::UVec2;

use super::settings::Range;
use super::{EmitterMode, ParticleSettings, Particles};
use crate::base::{Handle, Rect, Result, color, error};
use crate::draw::{Blend, Gfx, Texture, TextureSettings};
use crate::image::Image;
use crate::scene::sheet::Frame;
use crate::scene::{Graph, Node};

const GLOW_SIDE: u32 = 32;

/// A white dot that fades to its edge.
pub(super) fn glow(gfx: &mut Gfx) -> Result<Rc<Frame>> {
    let (size, half) = (UVec2::splat(GLOW_SIDE), GLOW_SIDE as f32 / 2.0);
    let pixel = |at: u32| {
        let reach = ((UVec2::new(at % GLOW_SIDE, at / GLOW_SIDE).as_vec2() + 0.5 - half) / half).length_squared();
        color::faded(color::WHITE, (1.0 - reach).max(0.0).powi(3))
    };
    let image = Image { size, pixels: (0..size.element_product()).map(pixel).collect(), premultiplied: false };
    let texture = gfx.own(Texture::new(image, &TextureSettings::default())?)?;
    Frame::new(texture, Rect::of_size(size.as_vec2()), false, None).map(Rc::new)
}

pub struct Preset {
    pub settings: ParticleSettings,
    /// None is the glow.
    frame: Option<Rc<Frame>>,
    blend: Blend,
}

pub struct Presets {
    pub named: BTreeMap<String, Preset>,
    glow: Weak<Frame>,
}

fn built_in() -> [(&'static str, Blend, ParticleSettings); 11] {
    let (range, exactly) = (Range::new, |value| Range::around(value, 0.0));
    let tint = |argb: u32, spread: f32| {
        let [red, green, blue, alpha] = color::to_floats(argb);
        [Range::around(red, spread), Range::around(green, spread), Range::around(blue, spread), exactly(alpha)]
    };
    let system = |rate, life, speed, sizes: [Range; 2], colors: [u32; 2], spread| ParticleSettings {
        rate,
        life,
        speed,
        angle: range(-PI, PI),
        start_size: sizes[0],
        end_size: sizes[1],
        start_color: tint(colors[0], spread),
        end_color: tint(colors[1], 0.0),
        ..ParticleSettings::default()
    };
    let (up, down, same) = (|by| Range::around(-FRAC_PI_2, by), |by| Range::around(FRAC_PI_2, by), exactly(-1.0));
    let fire = system(
        140.0,
        range(0.7, 1.2),
        range(50.0, 110.0),
        [range(44.0, 64.0), exactly(14.0)],
        [0xC0E0_6018, 0x0080_1000],
        0.04,
    );
    let smoke = system(
        30.0,
        range(2.0, 3.0),
        range(35.0, 60.0),
        [range(30.0, 45.0), exactly(110.0)],
        [0x80A8_A8A8, 0x0060_6060],
        0.0,
    );
    let blast = system(
        0.0,
        range(0.4, 1.1),
        range(30.0, 260.0),
        [range(18.0, 44.0), exactly(4.0)],
        [0xFFFF_B050, 0x00C0_2000],
        0.1,
    );
    let sparks = system(
        220.0,
        range(1.2, 1.9),
        range(200.0, 280.0),
        [range(8.0, 14.0), exactly(4.0)],
        [0xFFA0_A0A0, 0x0040_4040],
        0.5,
    );
    let sun = system(
        170.0,
        range(0.7, 1.3),
        range(20.0, 50.0),
        [range(50.0, 80.0), exactly(30.0)],
        [0xA0D0_6820, 0x0080_2000],
        0.0,
    );
    let galaxy = system(
        90.0,
        range(2.5, 3.5),
        range(45.0, 65.0),
        [range(20.0, 36.0), exactly(10.0)],
        [0xFF30_50D0, 0x0060_20A0],
        0.1,
    );
    let flower =
        system(120.0, range(1.5, 2.2), range(70.0, 90.0), [range(16.0, 26.0), same], [0xFF90_9090, 0x0000_0000], 0.5);
    let meteor = system(
        110.0,
        range(0.8, 1.3),
        range(5.0, 25.0),
        [range(44.0, 60.0), exactly(8.0)],
        [0xD040_78C8, 0x0010_2080],
        0.05,
    );
    let spiral =
        system(120.0, exactly(3.0), exactly(0.0), [exactly(18.0), exactly(8.0)], [0xFFA0_A0A0, 0x4080_40FF], 0.4);
    let snow =
        system(45.0, range(10.0, 13.0), range(45.0, 85.0), [range(6.0, 15.0), same], [0xFFFF_FFFF, 0xA0FF_FFFF], 0.0);
    let rain =
        system(320.0, exactly(1.6), range(480.0, 620.0), [range(4.0, 7.0), same], [0xD0B0_C8FF, 0x90B0_C8FF], 0.0);
    let (wide, radius) = (range(-640.0, 640.0), EmitterMode::Radius as u32);
    [
        (
            "fire",
            Blend::Add,
            ParticleSettings { angle: up(0.2), x: range(-18.0, 18.0), gravity_y: exactly(-60.0), ..fire },
        ),
        ("smoke", Blend::Alpha, ParticleSettings { angle: up(0.25), x: range(-10.0, 10.0), gravity_x: 6.0, ..smoke }),
        ("explosion", Blend::Add, ParticleSettings { burst: 160, auto_remove: 1, radial: exactly(-160.0), ..blast }),
        ("fireworks", Blend::Add, ParticleSettings { angle: up(0.3), gravity_y: exactly(240.0), ..sparks }),
        ("sun", Blend::Add, sun),
        ("galaxy", Blend::Add, ParticleSettings { radial: exactly(-70.0), tangential: exactly(40.0), ..galaxy }),
        ("flower", Blend::Add, ParticleSettings { radial: exactly(-55.0), tangential: exactly(15.0), ..flower }),
        ("meteor", Blend::Add, ParticleSettings { gravity_x: -200.0, gravity_y: exactly(-200.0), ..meteor }),
        (
            "spiral",
            Blend::Add,
            ParticleSettings { mode: radius, angle: up(0.1), end_radius: exactly(90.0), orbit: exactly(6.0), ..spiral },
        ),
        ("snow", Blend::Alpha, ParticleSettings { angle: down(0.3), x: wide, ..snow }),
        ("rain", Blend::Alpha, ParticleSettings { angle: down(0.02), x: wide, gravity_x: 40.0, ..rain }),
    ]
}

impl Default for Presets {
    fn default() -> Self {
        let preset = |(name, blend, settings): (&str, _, ParticleSettings)| {
            (name.into(), Preset { settings: settings.completed(), frame: None, blend })
        };
        Self { named: built_in().map(preset).into(), glow: Weak::new() }
    }
}

impl Presets {
    /// Without a frame, particles are the glow, which all such systems share.
    pub fn system(&mut self, gfx: &mut Gfx, settings: ParticleSettings, frame: Option<Rc<Frame>>) -> Result<Particles> {
        match frame.or_else(|| self.glow.upgrade()) {
            Some(frame) => Particles::new(settings, frame),
            None => Particles::new(settings, glow(gfx).inspect(|glow| self.glow = Rc::downgrade(glow))?),
        }
    }

    pub fn create(&mut self, gfx: &mut Gfx, name: &str) -> Result<Node> {
        let Some(Preset { settings, frame, blend }) = self.named.get(name) else {
            let known: Vec<_> = self.named.keys().map(String::as_str).collect();
            return Err(error!(NotFound, "there is no preset \"{name}\"; there are {}", known.join(", ")));
        };
        let (settings, frame, blend) = (*settings, frame.clone(), *blend);
        Ok(self.system(gfx, settings, frame)?.into_node(blend))
    }
}

impl Graph {
    /// Names what a system is like now, replacing any preset of that name.
    /// Returns the one that it replaces.
    pub fn add_preset(&mut self, name: &str, node: Handle) -> Result<Option<Preset>> {
        let (system, blend) = (self.visual::<Particles>(node)?, self.nodes[node].blend);
        let preset = Preset { settings: system.settings, frame: system.frame.clone(), blend };
        Ok(self.presets.named.insert(name.into(), preset))
    }
}
