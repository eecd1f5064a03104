//! What a widget has painted: a list of marks in its own units, which becomes quads at the scale that it is drawn at.

use std::cell::RefCell;
use std::rc::Rc;

use glam::{Affine2, UVec2, Vec2};

use super::stamps::{Design, Icon, Stamps};
use crate::base::{Held, Rect, Result, color};
use crate::draw::{Corners, Gfx, Patch, Sharpness};
use crate::scene::visual::Paint;
use crate::scene::visual::nine_slice::NineSlice;
use crate::text::{Layout, Span, Style, Typesetter};

/// A side of a box up to this many pixels is rasterised whole, and a longer one is stretched from its middle.
const LONGEST_WHOLE: u32 = 48;
/// A corner or an icon that would be larger than this many pixels is magnified.
const LARGEST_DETAIL: f32 = 120.0;

/// A text that has been laid out.
pub struct Words {
    pub text: String,
    pub style: Style,
    pub spans: Vec<Span>,
    pub size: Vec2,
    pub layout: RefCell<Layout>,
}

impl Words {
    pub fn new(typesetter: &mut Typesetter, text: &str, style: &Style, spans: &[Span]) -> Result<Rc<Self>> {
        let layout = typesetter.lay_out(text, style, spans)?;
        Ok(Rc::new(Self {
            text: text.into(),
            style: style.clone(),
            spans: spans.into(),
            size: layout.size,
            layout: layout.into(),
        }))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Shape {
    pub rect: Rect,
    pub radius: f32,
    pub fill: u32,
    pub border: f32,
    pub line: u32,
    pub blur: f32,
}

pub enum Mark {
    Shape(Shape),
    /// With round ends.
    Line {
        from: Vec2,
        to: Vec2,
        thickness: f32,
        color: u32,
    },
    Icon(Icon, Rect, u32),
    Image(NineSlice, Rect, u32),
    Text {
        words: Rc<Words>,
        at: Vec2,
        color: u32,
        clip: Option<Rect>,
    },
    /// Covers the whole screen.
    Backdrop(u32),
}

struct Quad {
    patch: Patch,
    corners: Corners,
    _stamp: Rc<Held>,
}

#[derive(Default)]
pub struct Picture {
    /// Each with the end of its quads.
    marks: Vec<(Mark, usize)>,
    quads: Vec<Quad>,
    /// The scale that the quads are for.
    made_for: Option<f32>,
    sharpness: Sharpness,
    overhang: Option<f32>,
    glyphs: usize,
}

/// Where a side of a box is cut, in the stamp and on the canvas, in pixels from the box's start.
fn cuts(side: f32, stamped: u32, margin: f32) -> impl Iterator<Item = [[f32; 2]; 2]> + Clone {
    let (whole, half) = (stamped as f32, (stamped / 2) as f32);
    let (from, to) = ([-margin, half, half + 1.0, whole + margin], [-margin, half, side - half, side + margin]);
    let pieces: &[_] = if side == whole { &[[0, 3]] } else { &[[0, 1], [1, 2], [2, 3]] };
    pieces.iter().map(move |piece| [piece.map(|cut| from[cut] + margin), piece.map(|cut| to[cut])])
}

impl Shape {
    fn add_quads(
        &self,
        gfx: &mut Gfx,
        stamps: &mut Stamps,
        scale: f32,
        space: Affine2,
        quads: &mut Vec<Quad>,
    ) -> Result {
        let half = self.rect.size().min_element() / 2.0;
        let scale = scale.min(LARGEST_DETAIL / (self.radius.max(self.border).min(half) + 2.0 * self.blur));
        let origin = (self.rect.origin() * scale).round();
        // A small shape keeps its size wherever it lies, so that a circle stays round; a large one keeps both edges.
        let (by_size, by_edges) = ((self.rect.size() * scale).round(), (self.rect.end() * scale).round() - origin);
        let size =
            Vec2::select(by_size.cmple(Vec2::splat(LONGEST_WHOLE as f32 / 2.0)), by_size, by_edges).max(Vec2::ONE);
        let radius = (2.0 * self.radius * scale).round().min(size.min_element()) as u32;
        let border = if self.border > 0.0 { (self.border.min(half) * scale).round().max(1.0) as u32 } else { 0 };
        let blur = (self.blur * scale).ceil() as u32;
        let shortest = 2 * (radius.div_ceil(2).max(border) + blur) + 3;
        let whole_up_to = if radius + border == 0 { shortest } else { shortest.max(LONGEST_WHOLE) };
        let stamped =
            UVec2::select(size.cmple(Vec2::splat(whole_up_to as f32)), size.as_uvec2(), UVec2::splat(shortest));
        let (fill, line) = (self.fill, if border > 0 { self.line } else { 0 });
        let stamp = stamps.get(gfx, Design::Box { size: stamped, radius, border, blur, fill, line })?;
        let [columns, rows] = [0, 1].map(|axis| cuts(size[axis], stamped[axis], (blur + 1) as f32).enumerate());
        for ((row, [from_y, to_y]), (column, [from_x, to_x])) in
            rows.flat_map(|row| columns.clone().map(move |column| (row, column)))
        {
            let rect = |xs: [f32; 2], ys: [f32; 2]| Rect::between(Vec2::new(xs[0], ys[0]), Vec2::new(xs[1], ys[1]));
            let place = rect(to_x, to_y);
            if (row, column) != (1, 1) || fill >> 24 != 0 {
                let corners =
                    Corners::of(Rect::new((origin + place.origin()) / scale, place.size() / scale)).transformed(&space);
                quads.push(Quad {
                    patch: Patch::new(stamp.handle(), rect(from_x, from_y)),
                    corners,
                    _stamp: stamp.clone(),
                });
            }
        }
        Ok(())
    }
}

impl Mark {
    fn bounds(&self) -> Option<Rect> {
        Some(match self {
            Self::Shape(shape) => shape.rect.grown(shape.blur),
            Self::Line { from, to, thickness, .. } => Rect::between(from.min(*to), from.max(*to)).grown(*thickness),
            Self::Icon(_, rect, _) | Self::Image(_, rect, _) | Self::Text { clip: Some(rect), .. } => *rect,
            Self::Text { words, at, .. } => {
                words.layout.borrow().reach(&words.style).bounds_under(&Affine2::from_translation(*at))
            }
            Self::Backdrop(_) => return None,
        })
    }

    fn add_quads(&self, gfx: &mut Gfx, stamps: &mut Stamps, scale: f32, quads: &mut Vec<Quad>) -> Result {
        match *self {
            Self::Shape(shape) if !shape.rect.is_empty() => {
                shape.add_quads(gfx, stamps, scale, Affine2::IDENTITY, quads)
            }
            Self::Line { from, to, thickness, color } if thickness > 0.0 => {
                let rect = Rect::of_size(Vec2::new(from.distance(to), 0.0)).grown(thickness / 2.0);
                let space = Affine2::from_angle_translation((to - from).to_angle(), from);
                Shape { rect, radius: thickness / 2.0, fill: color, ..Shape::default() }
                    .add_quads(gfx, stamps, scale, space, quads)
            }
            Self::Icon(icon, rect, color) if !rect.is_empty() => {
                let scale = scale.min(2.0 * LARGEST_DETAIL / rect.width);
                let side = (rect.width * scale).round().max(1.0);
                let stamp = stamps.get(gfx, Design::Icon { icon, side: side as u32, color })?;
                let corners =
                    Corners::of(Rect::new((rect.origin() * scale).round() / scale, Vec2::splat(side / scale)));
                Ok(quads.push(Quad {
                    patch: Patch::new(stamp.handle(), Rect::of_size(Vec2::splat(side))),
                    corners,
                    _stamp: stamp,
                }))
            }
            _ => Ok(()),
        }
    }
}

impl Picture {
    pub fn replace(&mut self, marks: Vec<Mark>, size: Vec2) {
        let beyond = |bounds: Rect| (-bounds.origin()).max(bounds.end() - size).max_element();
        self.overhang = marks.iter().try_fold(1.0, |most, mark| Some(beyond(mark.bounds()?).max(most)));
        let glyphs =
            |mark: &Mark| if let Mark::Text { words, .. } = mark { words.layout.borrow().glyphs.len() } else { 0 };
        (self.glyphs, self.made_for) = (marks.iter().map(glyphs).sum(), None);
        self.marks.clear();
        self.marks.extend(marks.into_iter().map(|mark| (mark, 0)));
    }

    /// How far it reaches outside its widget, unless it covers the screen.
    pub fn overhang(&self) -> Option<f32> {
        self.overhang
    }

    pub fn weight(&self) -> usize {
        self.quads.len() + self.glyphs
    }

    /// The current space starts at the widget's top left, with y down.
    pub fn draw(&mut self, paint: &mut Paint, stamps: &RefCell<Stamps>) -> Result {
        let (gfx, tint) = (&mut *paint.gfx, paint.color);
        if self.marks.is_empty() {
            return Ok(());
        }
        let Some((scale, space)) = self.sharpness.choose(gfx)? else { return Ok(()) };
        if self.made_for != Some(scale) {
            self.made_for = None;
            self.quads.clear();
            for (mark, end) in &mut self.marks {
                mark.add_quads(gfx, &mut stamps.borrow_mut(), scale, &mut self.quads)?;
                *end = self.quads.len();
            }
            self.made_for = Some(scale);
        }
        let mut start = 0;
        for (mark, end) in &self.marks {
            for quad in &self.quads[std::mem::replace(&mut start, *end)..*end] {
                gfx.patch(&quad.patch, quad.corners.transformed(&space), tint)?;
            }
            match mark {
                Mark::Image(image, over, color) => {
                    gfx.set_transform(space);
                    image.draw_over(gfx, *over, color::modulate(*color, tint))?;
                }
                Mark::Text { words, at, color, clip } => {
                    gfx.set_transform(Affine2 { translation: space.transform_point2(*at), ..space });
                    let (clip, color) =
                        (clip.map(|clip| Rect::new(clip.origin() - at, clip.size())), color::modulate(*color, tint));
                    paint.text.draw_layout(gfx, &mut words.layout.borrow_mut(), &words.style, color, clip)?;
                }
                Mark::Backdrop(color) => {
                    gfx.set_transform(Affine2::IDENTITY);
                    gfx.rect(gfx.drawable_area()?, 0.0, None, color::modulate(*color, tint))?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}
