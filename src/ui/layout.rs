//! The layouts. Each turns the sizes that children ask for into rectangles, for measuring and for arranging alike.

use glam::Vec2;

use crate::base::{Callback, Handle, Rect, Result};

/// How a widget places the widgets in it. Other nodes, and hidden widgets, are left alone.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum LayoutKind {
    /// Each keeps its own position.
    #[default]
    None = 0,
    /// In a column, each as wide as it.
    Vertical = 1,
    /// In a row, each as tall as it.
    Horizontal = 2,
    /// In rows that wrap, each at its own size.
    Flow = 3,
    /// In equal cells, row by row.
    Grid = 4,
    /// Each in turn takes its side of the room that is left.
    Dock = 5,
    /// Each in the middle, at its own size.
    Center = 6,
}

/// The side that a widget takes in a dock layout.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Dock {
    /// What the others leave.
    #[default]
    Fill = 0,
    Left = 1,
    Top = 2,
    Right = 3,
    Bottom = 4,
}

/// Where a widget lies, along one axis, in the room that a layout gives it.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::FromRepr, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Place {
    /// All of it. A widget whose size is set lies at the left, and halfway down.
    #[default]
    Fill = 0,
    Start = 1,
    Center = 2,
    End = 3,
}

crate::markup::named_value!(LayoutKind, Dock, Place);

/// Gets the widget, its children with their sizes, and the room; returns their rectangles.
pub type HostLayout = Callback<(Handle, Vec<Handle>, Vec<Rect>, Vec2), Option<Vec<Rect>>>;

/// How a widget lays out its children. What is not set is the scheme's.
#[derive(Clone, Default)]
pub struct Arrangement {
    pub kind: LayoutKind,
    pub host: Option<HostLayout>,
    pub spacing: Option<f32>,
    pub padding: Option<[f32; 4]>,
    /// 0 makes a grid about square.
    pub columns: u32,
}

/// What a widget asks of its parent's layout.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    /// Its share of the room that a row or a column has to spare, or lacks.
    pub stretch: f32,
    pub dock: Dock,
    pub place: [Place; 2],
}

pub struct Child {
    pub handle: Handle,
    pub slot: Slot,
    pub wanted: Vec2,
    /// The size that it asks for at any width.
    pub natural: Vec2,
}

impl Child {
    fn fills(&self, axis: usize) -> bool {
        self.slot.place[axis] == Place::Fill && self.wanted[axis] <= 0.0
    }

    fn width_in(&self, room: f32) -> f32 {
        match () {
            _ if self.fills(0) => room,
            _ if self.wanted.x > 0.0 => self.wanted.x,
            _ => self.natural.x.min(room),
        }
    }

    /// Its rectangle in a cell, given the height that it asks for there.
    fn fit(&self, cell: Rect, height: f32) -> Rect {
        let size = Vec2::new(self.width_in(cell.width), if self.fills(1) { cell.height } else { height });
        let share = |axis: usize| [axis as f32 / 2.0, 0.0, 0.5, 1.0][self.slot.place[axis] as usize];
        Rect::new(cell.origin() + ((cell.size() - size).max(Vec2::ZERO) * Vec2::new(share(0), share(1))).floor(), size)
    }
}

/// The width and height that there are. One that is absent is as much as is needed.
pub type Room = [Option<f32>; 2];

pub struct Plan<'a> {
    pub children: &'a [Child],
    pub room: Room,
    pub spacing: f32,
    /// How tall a child is at a width.
    pub height: &'a mut dyn FnMut(Handle, f32) -> Result<f32>,
}

fn most(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(0.0, f32::max)
}

impl Plan<'_> {
    /// Returns the rectangles, and the size that they take together.
    pub fn make(&mut self, kind: LayoutKind, columns: u32) -> Result<(Vec<Rect>, Vec2)> {
        match kind {
            _ if self.children.is_empty() => Ok((Vec::new(), Vec2::ZERO)),
            LayoutKind::Vertical => self.column(),
            LayoutKind::Horizontal => self.row(),
            LayoutKind::Flow => self.flow(),
            LayoutKind::Grid => self.grid(columns as usize),
            LayoutKind::Dock => self.dock(),
            LayoutKind::Center | LayoutKind::None => self.centre(),
        }
    }

    fn widest(&self) -> f32 {
        self.room[0].unwrap_or_else(|| most(self.children.iter().map(|child| child.natural.x)))
    }

    /// The height of each child in a cell of the width that is given for it.
    fn heights(&mut self, widths: impl IntoIterator<Item = f32>) -> Result<Vec<f32>> {
        let height = |(child, cell): (&Child, f32)| match child.width_in(cell) {
            width if width == child.natural.x => Ok(child.natural.y),
            width => (self.height)(child.handle, width),
        };
        self.children.iter().zip(widths).map(height).collect()
    }

    /// Shares out the room along an axis. Returns each child's start and length, and where the last ends.
    fn line_up(&self, axis: usize, lengths: &[f32]) -> (Vec<[f32; 2]>, f32) {
        let needed = lengths.iter().sum::<f32>() + self.spacing * (lengths.len() - 1) as f32;
        let stretch = |child: &Child| if child.wanted[axis] > 0.0 { 0.0 } else { child.slot.stretch };
        let (spare, total) =
            (self.room[axis].map_or(0.0, |room| room - needed), self.children.iter().map(stretch).sum::<f32>());
        let mut next = 0.0f32;
        let span = |(child, length): (&Child, &f32)| {
            let (start, length) = (next, (length + spare * stretch(child) / total.max(f32::MIN_POSITIVE)).max(0.0));
            next += length + self.spacing;
            [start.round(), (start + length).round() - start.round()]
        };
        let spans = self.children.iter().zip(lengths).map(span).collect();
        (spans, (next - self.spacing).round())
    }

    fn fitted(&self, cells: impl IntoIterator<Item = Rect>, heights: &[f32]) -> Vec<Rect> {
        self.children.iter().zip(cells).zip(heights).map(|((child, cell), height)| child.fit(cell, *height)).collect()
    }

    fn column(&mut self) -> Result<(Vec<Rect>, Vec2)> {
        let width = self.widest();
        let heights = self.heights(std::iter::repeat(width))?;
        let (spans, end) = self.line_up(1, &heights);
        Ok((
            self.fitted(spans.iter().map(|&[y, height]| Rect { x: 0.0, y, width, height }), &heights),
            Vec2::new(width, end),
        ))
    }

    fn row(&mut self) -> Result<(Vec<Rect>, Vec2)> {
        let (spans, end) = self.line_up(0, &self.children.iter().map(|child| child.natural.x).collect::<Vec<_>>());
        let heights = self.heights(spans.iter().map(|span| span[1]))?;
        let height = self.room[1].unwrap_or_else(|| most(heights.iter().copied()));
        Ok((
            self.fitted(spans.iter().map(|&[x, width]| Rect { x, y: 0.0, width, height }), &heights),
            Vec2::new(end, height),
        ))
    }

    fn flow(&mut self) -> Result<(Vec<Rect>, Vec2)> {
        let (mut rects, mut extent, room) = (Vec::<Rect>::new(), Vec2::ZERO, self.room[0].unwrap_or(f32::INFINITY));
        while rects.len() < self.children.len() {
            let (first, mut x) = (rects.len(), 0.0);
            for child in &self.children[first..] {
                if rects.len() > first && x + child.natural.x > room {
                    break;
                }
                rects.push(Rect::new(Vec2::new(x, 0.0), child.natural));
                x += child.natural.x + self.spacing;
            }
            let (top, height) = (
                if first > 0 { extent.y + self.spacing } else { 0.0 },
                most(rects[first..].iter().map(|rect| rect.height)),
            );
            rects[first..].iter_mut().for_each(|rect| rect.y = top + ((height - rect.height) / 2.0).floor());
            extent = Vec2::new(extent.x.max(x - self.spacing), top + height);
        }
        Ok((rects, extent))
    }

    fn grid(&mut self, columns: usize) -> Result<(Vec<Rect>, Vec2)> {
        let count = self.children.len();
        let columns = if columns > 0 { columns } else { (count as f32).sqrt().ceil() as usize };
        let (cells, spacing) = (Vec2::new(columns as f32, count.div_ceil(columns) as f32), self.spacing);
        let side =
            |room: Option<f32>, cells: f32| room.map(|room| ((room + spacing) / cells - spacing).max(0.0).floor());
        let width = side(self.room[0], cells.x).unwrap_or_else(|| self.widest());
        let heights = self.heights(std::iter::repeat(width))?;
        let cell = Vec2::new(width, side(self.room[1], cells.y).unwrap_or_else(|| most(heights.iter().copied())));
        let place =
            |at: usize| Rect::new(Vec2::new((at % columns) as f32, (at / columns) as f32) * (cell + spacing), cell);
        Ok((self.fitted((0..count).map(place), &heights), cells * (cell + spacing) - spacing))
    }

    /// How much the docked children need along an axis, given each one's length.
    fn docked_length(&self, axis: usize, lengths: &[f32]) -> f32 {
        let children = || self.children.iter().map(|child| child.slot.dock).zip(lengths.iter().copied());
        let middle = children().filter(|(dock, _)| *dock == Dock::Fill).map(|(_, length)| length).reduce(f32::max);
        let around = |inside: Option<f32>, (dock, length): (Dock, f32)| match inside {
            Some(inside) if (dock as usize + 1) % 2 == axis => Some(inside + self.spacing + length),
            _ => Some(inside.unwrap_or(0.0).max(length)),
        };
        children().rev().filter(|(dock, _)| *dock != Dock::Fill).fold(middle, around).unwrap_or(0.0)
    }

    /// Each child's start and length along an axis.
    fn docked_spans(&self, axis: usize, lengths: &[f32]) -> (Vec<[f32; 2]>, f32) {
        let room = self.room[axis].unwrap_or_else(|| self.docked_length(axis, lengths));
        let (mut start, mut end) = (0.0f32, room);
        let take = |(child, &length): (&Child, &f32)| match (child.slot.dock, axis) {
            (Dock::Fill, _) => None,
            (Dock::Left, 0) | (Dock::Top, 1) => {
                start += length + self.spacing;
                Some([start - length - self.spacing, length])
            }
            (Dock::Right, 0) | (Dock::Bottom, 1) => {
                end -= length + self.spacing;
                Some([end + self.spacing, length])
            }
            _ => Some([start, (end - start).max(0.0)]),
        };
        let spans: Vec<_> = self.children.iter().zip(lengths).map(take).collect();
        (spans.into_iter().map(|span| span.unwrap_or([start, (end - start).max(0.0)])).collect(), room)
    }

    fn dock(&mut self) -> Result<(Vec<Rect>, Vec2)> {
        let (across, width) =
            self.docked_spans(0, &self.children.iter().map(|child| child.natural.x).collect::<Vec<_>>());
        let heights = self.heights(across.iter().map(|span| span[1]))?;
        let (down, height) = self.docked_spans(1, &heights);
        let cells = across.into_iter().zip(down).map(|([x, width], [y, height])| Rect { x, y, width, height });
        Ok((self.fitted(cells, &heights), Vec2::new(width, height)))
    }

    fn centre(&mut self) -> Result<(Vec<Rect>, Vec2)> {
        let width = self.widest();
        let widths: Vec<_> = self.children.iter().map(|child| child.width_in(child.natural.x.min(width))).collect();
        let heights = self.heights(widths.iter().copied())?;
        let room = Vec2::new(width, self.room[1].unwrap_or_else(|| most(heights.iter().copied())));
        let sizes = widths.into_iter().zip(heights).map(Vec2::from);
        Ok((sizes.map(|size| Rect::new(((room - size) / 2.0).floor(), size)).collect(), room))
    }
}
