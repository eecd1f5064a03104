//! `hedgerow view`: a window on one file. The wheel zooms, dragging pans, Home fits again, and Escape quits.

use std::path::Path;
use std::time::SystemTime;

use glam::{Affine2, Vec2};

use super::kinds;
use super::preview::Preview;
use crate::base::{Rect, Result, color, error};
use crate::engine::{Engine, Session};
use crate::input::codes::{Key, MouseButton};
use crate::input::{Event, EventKind};
use crate::scene::director;
use crate::scene::particles::Particles;
use crate::text::Style;

const FRAMES_BETWEEN_LOOKS: u64 = 15;
const CHECK_SIDE: f32 = 16.0;
const MARGIN: f32 = 16.0;
const LARGEST_FIT: f32 = 8.0;

/// Changes when the file does, or any beside it that it may use.
fn fingerprint(file: &Path) -> Vec<(SystemTime, u64)> {
    let beside = file.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let stamp = |path: &Path| path.metadata().ok().and_then(|about| Some((about.modified().ok()?, about.len())));
    beside.map(|entry| entry.path()).chain([file.into()]).filter_map(|path| stamp(&path)).collect()
}

fn open(session: &mut Session, name: &str) -> Result<Preview> {
    let engine = session.engine();
    engine.graph.library.clear();
    let unknown = || error!(Unsupported, "\"{name}\": it is no kind of file that Hedgerow shows");
    let kind = kinds::of_file(&engine.resources.snapshot(), name)?.ok_or_else(unknown)?;
    let loaded = kinds::load(engine, name, kind)?;
    let preview = Preview::of(engine, loaded).map_err(|error| error.in_file(name))?;
    director::set_other(session, preview.root.handle(), Some(true)).map(|()| preview)
}

fn draw_backdrop(engine: &mut Engine, is_checked: bool) -> Result {
    engine.gfx.clear(0xFF26_2A30)?;
    if !is_checked {
        return Ok(());
    }
    let squares = (engine.graph.screen / CHECK_SIDE).ceil().as_uvec2();
    let darker = (0..squares.y).flat_map(|y| (y % 2..squares.x).step_by(2).map(move |x| Vec2::new(x as f32, y as f32)));
    darker
        .into_iter()
        .try_for_each(|at| engine.gfx.rect(Rect::new(at * CHECK_SIDE, Vec2::splat(CHECK_SIDE)), 0.0, None, 0xFF20_2328))
}

/// Follows the player's zooming and panning, and returns the way from the preview to the screen.
fn steer(engine: &mut Engine, view: &mut Affine2, area: Rect) -> Result<Affine2> {
    let (input, screen) = (&engine.input, engine.graph.screen);
    let zoom = 1.2f32.powf(input.wheel.y);
    let drag = if input.mouse_button(MouseButton::Left as u32)?.down { input.motion } else { Vec2::ZERO };
    *view = Affine2::from_scale_angle_translation(Vec2::splat(zoom), 0.0, input.mouse * (1.0 - zoom) + drag) * *view;
    if input.key(Key::Home as u32)?.pressed {
        *view = Affine2::IDENTITY;
    }

    let fit = ((screen - 2.0 * MARGIN).max(Vec2::ONE) / area.size().max(Vec2::ONE)).min_element().min(LARGEST_FIT);
    let fit = if fit >= 1.0 { fit.floor() } else { fit };
    let corner = (screen / 2.0 - (area.origin() + area.size() / 2.0) * fit).round();
    Ok(*view * Affine2::from_scale_angle_translation(Vec2::splat(fit), 0.0, corner))
}

/// A file that stops loading while it is being edited keeps its last picture, under the error.
pub fn run(session: &mut Session, name: &str) -> Result {
    let path = session.engine().resources.snapshot().make_path(name);
    let (mut seen, mut preview) = (fingerprint(&path), open(session, name)?);
    let (mut view, mut complaint) = (Affine2::IDENTITY, String::new());
    session.engine().open_window()?;
    while session.begin_frame()? {
        if session.engine().clock.frame.is_multiple_of(FRAMES_BETWEEN_LOOKS) && seen != fingerprint(&path) {
            seen = fingerprint(&path);
            complaint = match open(session, name).and_then(|newer| preview.silence(session.engine()).map(|()| newer)) {
                Ok(newer) => director::set_other(session, std::mem::replace(&mut preview, newer).root.handle(), None)
                    .map(|()| String::new())?,
                Err(error) => error.to_string(),
            };
        }
        let engine = session.engine();
        let shown = engine.graph.children(preview.root.handle())?.first().copied().unwrap_or_default();
        if engine.graph.visual::<Particles>(shown).is_ok_and(|system| system.stopped && system.count() == 0) {
            engine.graph.edit_visual::<Particles>(shown)?.start();
        }
        draw_backdrop(engine, preview.area.is_some())?;
        let is_escape =
            |event: &Event| (event.kind, event.code, event.consumed) == (EventKind::KeyDown, Key::Escape as u32, false);
        engine.quitting |= engine.input.events().iter().any(is_escape);
        if let Some(area) = preview.area {
            let placed = steer(engine, &mut view, area)?;
            engine.graph.edit(preview.root.handle())?.adjustment_mut().transform = Some(placed);
        }
        preview.player.iter_mut().try_for_each(|player| player.frame(engine))?;
        director::draw(session)?;

        let Engine { gfx, text, graph, .. } = session.engine();

        let area = Vec2::new((graph.screen.x - 2.0 * MARGIN).max(1.0), 0.0);
        let style = Style { color: 0xFFFF_8070, outline: 2.0, area, ..Style::default() };
        text.draw(gfx, Vec2::splat(MARGIN), &complaint, &style, &[], color::WHITE)?;
        session.engine().end_frame()?;
        session.settle();
    }
    Ok(())
}
