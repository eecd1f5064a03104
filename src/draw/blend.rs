//! Blend modes, and the factors that they stand for.

/// How a drawn pixel is combined with the one under it.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Blend {
    /// Covers it as far as the source is opaque.
    Alpha = 0,
    /// Adds the source's colour times its alpha. Mixes with `HGE_BLEND_ALPHA` in one batch.
    Add = 1,
    /// Darkens it by multiplying, as far as the source is opaque.
    Multiply = 2,
    /// Lightens it: the inverse of multiplying the inverses.
    Screen = 3,
    /// Subtracts the source's colour times its alpha.
    Subtract = 4,
    /// Replaces it, alpha included.
    Replace = 5,
}

/// A blend factor. The values are OpenGL's.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Factor {
    Zero = 0,
    One = 1,
    SrcColor = 0x300,
    OneMinusSrcColor = 0x301,
    SrcAlpha = 0x302,
    OneMinusSrcAlpha = 0x303,
    DstAlpha = 0x304,
    OneMinusDstAlpha = 0x305,
    DstColor = 0x306,
    OneMinusDstColor = 0x307,
    SrcAlphaSaturate = 0x308,
}

/// Source and destination factors for colour and for alpha.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BlendFunc {
    pub color: [Factor; 2],
    pub alpha: [Factor; 2],
    /// The source's colour is taken from the destination's instead of added.
    pub subtract: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blending {
    /// Works on premultiplied colours, so that filtering leaves no dark fringe.
    Mode(Blend),
    /// Works on the texture's own bytes times the vertex colour, as fixed-function pipelines did.
    Factors { color: [Factor; 2], alpha: [Factor; 2] },
}

impl Blending {
    pub fn func(self, on_screen: bool) -> Option<BlendFunc> {
        use Factor::*;
        const OVER: [Factor; 2] = [One, OneMinusSrcAlpha];
        const KEEP: [Factor; 2] = [Zero, One];
        let (color, alpha) = match self {
            Self::Mode(Blend::Alpha) => (OVER, OVER),
            Self::Mode(Blend::Add | Blend::Subtract) => ([One, One], KEEP),
            Self::Mode(Blend::Multiply) => ([DstColor, OneMinusSrcAlpha], KEEP),
            Self::Mode(Blend::Screen) => ([One, OneMinusSrcColor], OVER),
            Self::Mode(Blend::Replace) => return None,
            Self::Factors { color, alpha } => (color, alpha),
        };
        // The screen is opaque, whether or not the surface behind it happens to store alpha.
        let color = color.map(|factor| match factor {
            DstAlpha if on_screen => One,
            OneMinusDstAlpha | SrcAlphaSaturate if on_screen => Zero,
            other => other,
        });
        Some(BlendFunc { color, alpha, subtract: self == Self::Mode(Blend::Subtract) })
    }
}

crate::markup::named_value!(Blend, Factor, super::Filter, super::Wrap);
