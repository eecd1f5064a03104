//! A tree of nodes that shows what a file holds.

use std::rc::Rc;

use glam::Vec2;

use super::kinds::Loaded;
use super::player::Player;
use crate::base::{Handle, Held, Kind, Rect, Result, fail};
use crate::engine::Engine;
use crate::markup::Element;
use crate::scene::action::{Action, Deed, Op};
use crate::scene::sheet::{Cached, Frame};
use crate::scene::visual::label::Label;
use crate::scene::{Content, Node};
use crate::text::{Font, Style};
use crate::ui::widget::WidgetFlag;

const GAP: f32 = 12.0;
const CAPTION: f32 = 16.0;
const NARROWEST_CELL: f32 = 140.0;
const PANGRAM: &str = "The quick brown fox jumps over the lazy dog";

pub struct Preview {
    pub root: Held,
    /// What to fit to the window. Widgets are shown at their own size, and can be used.
    pub area: Option<Rect>,
    pub player: Option<Player>,
}

fn add(engine: &mut Engine, parent: &Held, mut node: Node, position: Vec2) -> Result<Handle> {
    node.position = position;
    let child = engine.graph.own(node)?;
    engine.graph.link(parent.handle(), child.handle()).map(|()| child.handle())
}

/// Every cached frame or animation, over its name.
fn gallery(engine: &mut Engine, root: &Held, kind: Kind) -> Result<Vec2> {
    let library = &engine.graph.library;
    let exhibit = |cached: &Cached| {
        let animation = library.animations.find(cached.object.handle()).cloned();
        let frame =
            animation.as_ref().map_or_else(|| &library.frames[cached.object.handle()], |found| found.frame(0).0);
        (cached.name.to_string(), Rc::<Frame>::clone(frame), animation)
    };
    let exhibits: Vec<_> = library.all(kind).into_iter().map(exhibit).collect();
    let largest =
        exhibits.iter().fold(Vec2::new(NARROWEST_CELL, 0.0), |largest, (_, frame, _)| largest.max(frame.size));
    let cell = largest + Vec2::new(GAP, GAP + CAPTION);
    let columns =
        ((exhibits.len() as f32 * cell.y / cell.x * 1.5).sqrt().ceil() as usize).clamp(1, exhibits.len().max(1));
    let rows = exhibits.len().div_ceil(columns);
    for (at, (name, frame, animation)) in exhibits.into_iter().enumerate() {
        let top = Vec2::new((at % columns) as f32 + 0.5, (at / columns) as f32) * cell;
        let sprite = add(engine, root, Node::sprite(frame), top + Vec2::Y * largest.y / 2.0)?;
        let caption =
            Label::new(&mut engine.text, &name, Style { size: 11.0, outline: 1.0, ..Style::default() }, Vec::new())?;
        add(engine, root, Node::showing(caption).anchored_at_centre(), top + Vec2::Y * (largest.y + CAPTION / 2.0))?;
        if let Some(animation) = animation {
            let once = Rc::new(Action::doing(Deed::Animate(animation.clone()), animation.duration()));
            let action = engine.graph.actions.insert(Rc::new(Action::of(Op::Repeat(once, None))?))?;
            engine.graph.run_action(sprite, action).and(engine.release(action))?;
        }
    }
    Ok(Vec2::new(columns as f32, rows as f32) * cell)
}

fn specimen(engine: &mut Engine, root: &Held, font: Rc<Font>) -> Result<Vec2> {
    let (letters, sizes) = match font.characters() {
        Some(letters) => (letters, &[0.0][..]),
        None => ((' '..='~').collect(), &[12.0, 18.0, 28.0, 40.0][..]),
    };
    let rows = letters.chunks(32.max(letters.len().isqrt())).map(String::from_iter).collect::<Vec<_>>().join("\n");
    let mut extent = Vec2::ZERO;
    for (size, text) in sizes.iter().map(|size| (*size, PANGRAM)).chain([(sizes[sizes.len() - 1], &*rows)]) {
        let label = Label::new(
            &mut engine.text,
            text,
            Style { font: Some(font.clone()), size, ..Style::default() },
            Vec::new(),
        )?;
        let label = add(engine, root, Node::showing(label), extent.with_x(0.0))?;
        let size = engine.graph.node(label)?.size_on(Vec2::ZERO);
        extent = Vec2::new(extent.x.max(size.x), extent.y + size.y + GAP);
    }
    Ok(extent)
}

impl Preview {
    pub fn silence(&self, engine: &mut Engine) -> Result {
        self.player.iter().try_for_each(|player| player.stop(engine))
    }

    pub fn of(engine: &mut Engine, loaded: Loaded) -> Result<Self> {
        let root = engine.graph.own(Node::new(Content::Empty))?;
        let loaded = match loaded {
            Loaded::Scheme(scheme) => {
                let sampler = Element::parse_text(include_str!("sampler.xml"))?;
                let (window, _) = engine.with_archive("", |graph, archive| graph.read(archive, sampler))?;
                engine.graph.reshape(window.handle())?.scheme = Some(scheme.shared());
                Loaded::Node(window)
            }
            other => other,
        };
        let area = match loaded {
            Loaded::Node(node) if engine.graph.find_widget(node.handle()).is_some() => {
                engine.graph.link(root.handle(), node.handle())?;
                engine.graph.edit(node.handle())?.visible = true;
                engine.graph.reshape(node.handle())?.set(WidgetFlag::Centered, true);
                return Ok(Self { root, area: None, player: None });
            }
            Loaded::Texture(texture) => {
                let frame = engine.graph.library.plain_frame(&mut engine.gfx, texture.handle(), None)?;
                let size = frame.size;
                add(engine, &root, Node::sprite(frame), size / 2.0).map(|_| Rect::of_size(size))?
            }
            Loaded::Cached(kind) => Rect::of_size(gallery(engine, &root, kind)?),
            Loaded::Font(font) => Rect::of_size(specimen(engine, &root, font)?),
            Loaded::Node(node) => {
                engine.graph.link(root.handle(), node.handle())?;
                engine.graph.extent(node.handle())?
            }
            Loaded::Sound(sound) => return Ok(Self { root, area: None, player: Some(Player::new(engine, sound)?) }),
            Loaded::Nothing | Loaded::Scheme(_) => fail!(Unsupported, "there is nothing in it to show"),
        };
        Ok(Self { root, area: Some(area), player: None })
    }
}
