//! Where a map's cells lie, and which of them lie in a rectangle.

use std::ops::RangeInclusive;

use glam::{BVec2, IVec2, UVec2, Vec2};

use crate::base::{Rect, Result};

/// How a map's cells are laid out.
#[repr(u32)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Orientation {
    #[default]
    Orthogonal = 0,
    /// Diamonds, in a diamond.
    Isometric = 1,
    /// Diamonds, in a rectangle.
    Staggered = 2,
    Hexagonal = 3,
}

#[derive(Clone, Copy, Default)]
pub struct Grid {
    pub orientation: Orientation,
    pub cells: UVec2,
    pub cell: Vec2,
    /// It has cells outside `cells` too.
    pub infinite: bool,
    /// 0 where columns are staggered, and 1 where rows are; and whether the odd ones are those that are moved.
    pub(super) stagger_axis: usize,
    pub(super) stagger_odd: bool,
    /// The length of a hexagon's sides that lie along the staggered axis.
    pub(super) side: f32,
    /// An old hexagonal map, whose size leaves out the half cell by which its odd columns hang down.
    pub(super) is_cropped: bool,
    /// An orthogonal map is drawn leftwards, or upwards.
    pub(super) backwards: [bool; 2],
}

fn ordered(range: RangeInclusive<i32>, backwards: bool) -> impl Iterator<Item = i32> + Clone {
    let ends = range.start() + range.end();
    range.map(move |at| if backwards { ends - at } else { at })
}

impl Grid {
    fn is_staggered(&self) -> bool {
        matches!(self.orientation, Orientation::Staggered | Orientation::Hexagonal)
    }

    /// From one cell to the next, on a map that is not isometric.
    #[inline(always)]
    fn pitch(&self) -> Vec2 {
        if self.is_staggered() {
            Vec2::select(self.staggered_axis(), (self.cell + self.side) / 2.0, self.cell)
        } else {
            self.cell
        }
    }

    #[inline(always)]
    fn staggered_axis(&self) -> BVec2 {
        BVec2::new(self.stagger_axis == 0, self.stagger_axis == 1)
    }

    #[inline(always)]
    fn is_moved(&self, cell: IVec2) -> bool {
        self.is_staggered() && (cell[self.stagger_axis] & 1 == 1) == self.stagger_odd
    }

    pub fn pixels(&self) -> Vec2 {
        if self.orientation == Orientation::Isometric {
            return self.cells.as_vec2().element_sum() * self.cell / 2.0;
        }
        let mut size = (self.cells.as_vec2() - 1.0) * self.pitch() + self.cell;
        if self.is_staggered() && self.cells[self.stagger_axis] > 1 && !self.is_cropped {
            size[1 - self.stagger_axis] += self.cell[1 - self.stagger_axis] / 2.0;
        }
        size
    }

    /// From a position in cells of an isometric map, to pixels.
    pub(super) fn project(&self, cells: Vec2) -> Vec2 {
        Vec2::new(cells.x - cells.y + self.cells.y as f32, cells.x + cells.y) * self.cell / 2.0
    }

    /// The upright box around a cell.
    #[inline(always)]
    pub fn bounds(&self, cell: IVec2) -> Rect {
        let mut origin = match self.orientation {
            Orientation::Isometric => self.project(cell.as_vec2()) - Vec2::new(self.cell.x / 2.0, 0.0),
            _ => cell.as_vec2() * self.pitch(),
        };
        if self.is_moved(cell) {
            origin += Vec2::select(self.staggered_axis(), Vec2::ZERO, self.cell / 2.0);
        }
        Rect::new(origin, self.cell)
    }

    /// The cell that a point is in, which may be outside the map.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        let (share, near) =
            (point / self.cell, (point / self.pitch()).floor().clamp(Vec2::splat(-1e9), Vec2::splat(1e9)).as_ivec2());
        let across = share.x - self.cells.y as f32 / 2.0;
        // A diamond is a hexagon whose side is 0. Inside a cell this is below 1.
        let outness = |cell: &IVec2| {
            let from_middle = ((point - self.bounds(*cell).origin()) / self.cell * 2.0 - 1.0).abs();
            let (along, aside) = (from_middle[self.stagger_axis], from_middle[1 - self.stagger_axis]);
            aside.max(along + aside * (1.0 - self.side / self.cell[self.stagger_axis]))
        };
        match self.orientation {
            Orientation::Orthogonal => near,
            Orientation::Isometric => Vec2::new(share.y + across, share.y - across).floor().as_ivec2(),
            _ => {
                let around = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|back| near - back);
                around.into_iter().min_by(|a, b| outness(a).total_cmp(&outness(b))).unwrap_or(near)
            }
        }
    }

    /// Visits, from back to front, the cells from `min` to `max` whose boxes may meet `area`.
    pub(super) fn each_in(&self, area: Rect, [min, max]: [IVec2; 2], mut visit: impl FnMut(IVec2) -> Result) -> Result {
        let whole = |point: Vec2| point.floor().clamp(Vec2::splat(-1e8), Vec2::splat(1e8)).as_ivec2();
        if self.orientation == Orientation::Isometric {
            // On screen a row is the cells of one x + y, and a column those of one x - y.
            let shift = IVec2::new(self.cells.y as i32, 0);
            let (low, high) =
                (whole(area.origin() / self.cell * 2.0) - shift - 2, whole(area.end() / self.cell * 2.0) - shift + 1);
            return (low.y.max(min.x + min.y)..=high.y.min(max.x + max.y)).try_for_each(|row| {
                let (first, last) = (
                    ((row + low.x) >> 1).max(min.x).max(row - max.y),
                    ((row + high.x + 1) >> 1).min(max.x).min(row - min.y),
                );
                (first..=last).try_for_each(|x| visit(IVec2::new(x, row - x)))
            });
        }
        let low = (whole(area.origin() / self.pitch()) - i32::from(self.is_staggered())).max(min);
        let high = whole(area.end() / self.pitch()).min(max);
        let backwards = self.backwards.map(|backwards| backwards && !self.is_staggered());
        let row = |y| ordered(low.x..=high.x, backwards[0]).map(move |x| IVec2::new(x, y));
        ordered(low.y..=high.y, backwards[1]).try_for_each(|y| {
            if !self.is_staggered() || self.stagger_axis == 1 {
                return row(y).try_for_each(&mut visit);
            }
            // The columns that hang down are in front of their neighbours.
            row(y)
                .filter(|cell| !self.is_moved(*cell))
                .chain(row(y).filter(|cell| self.is_moved(*cell)))
                .try_for_each(&mut visit)
        })
    }
}
