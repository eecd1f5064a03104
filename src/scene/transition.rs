//! Drawing the way from one scene to the next. Each is captured over the colour that the screen was cleared to.

use glam::{Affine2, Vec2};

use super::Stage;
use super::action::Ease;
use super::dressing::aside;
use super::effect::{Effect, EffectKind};
use super::visit::{Step, visit};
use crate::base::{Handle, Held, Rect, Result, color};
use crate::draw::Gfx;

/// How one scene gives way to the next. A direction is the one in which things move on screen.
#[repr(u32)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::FromRepr)]
pub enum Transition {
    /// At once.
    None = 0,
    /// Through the colour of `hge_director_set_fade_color`.
    Fade = 1,
    CrossFade = 2,
    /// The new scene pushes the old one out.
    SlideLeft = 3,
    SlideRight = 4,
    SlideUp = 5,
    SlideDown = 6,
    /// The new scene moves in over the old one.
    MoveLeft = 7,
    MoveRight = 8,
    MoveUp = 9,
    MoveDown = 10,
    /// An edge crosses the screen, with the new scene behind it.
    WipeLeft = 11,
    WipeRight = 12,
    WipeUp = 13,
    WipeDown = 14,
    /// The old scene shrinks away, and the new one grows.
    Zoom = 15,
    /// The same, turning.
    Spin = 16,
    /// The scenes are the two sides of a card.
    FlipX = 17,
    FlipY = 18,
    /// The old scene's tiles shrink away from the top left.
    Tiles = 19,
    /// The old scene's tiles vanish in a random order.
    TurnOffTiles = 20,
    SplitRows = 21,
    SplitColumns = 22,
    /// The old scene is a page that turns away.
    PageTurn = 23,
    /// The new scene is a page that turns back.
    PageTurnBack = 24,
}

fn draw_moved(gfx: &mut Gfx, capture: &Held, by: Affine2) -> Result {
    gfx.set_transform(by);
    let drawn = gfx.draw_capture(capture, color::WHITE);
    gfx.set_transform(Affine2::IDENTITY);
    drawn
}

impl Transition {
    fn mix(self, gfx: &mut Gfx, [old, new]: [&Held; 2], t: f32, fade_color: u32) -> Result {
        use Transition::*;
        gfx.plain_state();
        let screen = Rect::of_size(gfx.canvas_size()?);
        let (size, eased) = (screen.size(), Ease::SineInOut.at(t, 0.0));
        let direction = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y][(self as usize + 1) % 4] * size;
        // For those that show one scene at a time: which, and how near the change is.
        let (shown, nearness) = (if t < 0.5 { old } else { new }, 1.0 - (2.0 * t - 1.0).abs());
        let mut over = |under: &Held, above: &Held, kind, t| {
            gfx.draw_capture(under, color::WHITE)?;
            Effect { offset: Vec2::splat(-0.5), ..Effect::new(kind) }.draw(gfx, above, screen, t)
        };
        match self {
            Tiles => over(new, old, EffectKind::ShrinkTiles, t),
            TurnOffTiles => over(new, old, EffectKind::TurnOffTiles, t),
            SplitRows => over(new, old, EffectKind::SplitRows, eased),
            SplitColumns => over(new, old, EffectKind::SplitColumns, eased),
            PageTurn => over(new, old, EffectKind::PageTurn, t),
            PageTurnBack => over(old, new, EffectKind::PageTurn, 1.0 - t),
            None | Fade => {
                gfx.draw_capture(shown, color::WHITE)?;
                gfx.cover(color::faded(fade_color, nearness))
            }
            CrossFade => {
                gfx.draw_capture(old, color::WHITE)?;
                gfx.draw_capture(new, color::faded(color::WHITE, t))
            }
            SlideLeft | SlideRight | SlideUp | SlideDown | MoveLeft | MoveRight | MoveUp | MoveDown => {
                let pushed = if self as u32 <= SlideDown as u32 { eased } else { 0.0 };
                draw_moved(gfx, old, Affine2::from_translation(direction * pushed))?;
                draw_moved(gfx, new, Affine2::from_translation(direction * (eased - 1.0)))
            }
            WipeLeft | WipeRight | WipeUp | WipeDown => {
                gfx.draw_capture(old, color::WHITE)?;
                gfx.set_clip(Rect::new(direction * (t - 1.0), size), true)?;
                gfx.draw_capture(new, color::WHITE)
            }
            Zoom | Spin => {
                let angle = if self == Spin { eased * 2.0 * std::f32::consts::TAU } else { 0.0 };
                let around = Affine2::from_scale_angle_translation(Vec2::splat(1.0 - nearness), angle, size / 2.0);
                draw_moved(gfx, shown, around * Affine2::from_translation(size / -2.0))
            }
            FlipX | FlipY => {
                let kind = if self == FlipX { EffectKind::FlipX } else { EffectKind::FlipY };
                Effect::new(kind).draw(gfx, shown, screen, if t < 0.5 { eased } else { eased - 1.0 })
            }
        }
    }

    /// Either scene may be none, or be freed by a hook of the other.
    pub(super) fn draw<S: Stage>(self, stage: &mut S, [old, new]: [Handle; 2], t: f32, fade_color: u32) -> Result {
        let capture = |scene: Handle| {
            move |stage: &mut S| {
                let backdrop = stage.gfx().backdrop();
                stage.gfx().clear(backdrop)?;
                if stage.graph().find(scene).is_some() { visit(stage, scene, Step::VisitHook) } else { Ok(()) }
            }
        };
        aside(stage, capture(old), |stage, old| {
            aside(stage, capture(new), |stage, new| self.mix(stage.gfx(), [old, new], t, fade_color))
        })
    }
}
