//! Arithmetic on `0xAARRGGBB` colours. Every result is rounded to the nearest value.

use glam::Vec4;

pub(crate) const WHITE: u32 = 0xFFFF_FFFF;
pub(crate) const BLACK: u32 = 0xFF00_0000;
pub(crate) const RGB: u32 = 0x00FF_FFFF;

#[inline]
pub fn argb(alpha: u8, red: u8, green: u8, blue: u8) -> u32 {
    u32::from_be_bytes([alpha, red, green, blue])
}

/// Turns `0xAARRGGBB` into `0xAABBGGRR`, and back.
#[inline]
pub fn swap_red_blue(color: u32) -> u32 {
    color & 0xFF00_FF00 | (color & 0x00FF_00FF).rotate_left(16)
}

/// Multiplies the two bytes of `0x00XX00YY` by `factor` / 255.
#[inline]
fn scale_pair(pair: u32, factor: u32) -> u32 {
    let product = pair * factor + 0x0080_0080;
    (product + (product >> 8 & 0x00FF_00FF)) >> 8 & 0x00FF_00FF
}

#[inline]
pub fn premultiply(color: u32) -> u32 {
    // All four channels at once, 16 bits apart: blue, red, green, and 255 for the alpha.
    const LANES: u64 = 0x00FF_00FF_00FF_00FF;
    let spread = (u64::from(color) | u64::from(color) << 24) & LANES | 0xFF << 48;
    let product = spread * u64::from(color >> 24) + 0x0080_0080_0080_0080;
    let scaled = (product + (product >> 8 & LANES)) >> 8 & LANES;
    (scaled | scaled >> 24) as u32
}

pub fn unpremultiply(color: u32) -> u32 {
    let [alpha, red, green, blue] = color.to_be_bytes();
    let divisor = u32::from(alpha);
    let divide =
        |channel: u8| (u32::from(channel) * 255 + divisor / 2).checked_div(divisor).unwrap_or(0).min(255) as u8;
    argb(alpha, divide(red), divide(green), divide(blue))
}

/// Multiplies two colours channel by channel.
#[inline]
pub fn modulate(color: u32, tint: u32) -> u32 {
    if tint == WHITE {
        return color;
    }
    let (color, tint) = (color.to_le_bytes(), tint.to_le_bytes());
    u32::from_le_bytes(std::array::from_fn(|at| scale_pair(color[at].into(), tint[at].into()) as u8))
}

/// Blue, green, red and alpha from 0 to 255, for mixing.
#[inline]
pub fn to_lanes(color: u32) -> Vec4 {
    Vec4::from(color.to_le_bytes().map(f32::from))
}

/// Lanes outside 0 to 255 are brought into that range.
#[inline]
pub fn from_lanes(lanes: Vec4) -> u32 {
    /// Adding this leaves the nearest whole number in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let [blue, green, red, alpha]: [u32; 4] = bytemuck::cast(lanes.clamp(Vec4::ZERO, Vec4::splat(255.0)) + ROUNDER);
    u32::from_le_bytes([blue as u8, green as u8, red as u8, alpha as u8])
}

pub fn mix(from: u32, to: u32, share: f32) -> u32 {
    from_lanes(to_lanes(from).lerp(to_lanes(to), share))
}

/// Multiplies the alpha by an opacity of 0 to 1.
#[inline]
pub fn faded(color: u32, opacity: f32) -> u32 {
    if opacity == 1.0 { color } else { (((color >> 24) as f32 * opacity + 0.5) as u32).min(255) << 24 | color & RGB }
}

/// Red, green, blue and alpha from 0 to 1.
pub fn to_floats(color: u32) -> [f32; 4] {
    color.rotate_left(8).to_be_bytes().map(|channel| f32::from(channel) / 255.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_product_rounds_to_nearest() {
        for alpha in 0..=255 {
            for value in 0..=255 {
                let exact = (f64::from(value) * f64::from(alpha) / 255.0).round() as u8;
                assert_eq!(premultiply(argb(alpha, value, value, value)), argb(alpha, exact, exact, exact));
                assert_eq!(
                    modulate(argb(value, value, 255, 0), argb(alpha, alpha, alpha, 9)),
                    argb(exact, exact, alpha, 0)
                );
            }
        }
    }
}
