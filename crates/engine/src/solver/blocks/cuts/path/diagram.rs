//! A two-prime position, and the pieces that a path cut makes of it.

use std::ops::Range;

use crate::solver::DownSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Half {
    Right,
    Bottom,
}

/// The rectangle of a block.
#[derive(Clone, Copy)]
pub struct Corner {
    pub height: usize,
    pub width: usize,
}

/// The moves that bring a corner `back` steps along the diagonal, and flatten one half.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub back: usize,
    pub flattened: Half,
}

/// The lengths of a position's rows and of its columns.
pub struct Diagram {
    pub rows: Vec<u32>,
    pub columns: Vec<u32>,
}

impl Diagram {
    pub fn of(down_set: &DownSet) -> Self {
        let rows = down_set.heights().to_vec();
        let columns = (0..down_set.lengths()[0]).map(|at| rows.partition_point(|&row| row > at));
        Self { columns: columns.map(|length| length as u32).collect(), rows }
    }

    /// The rectangles that fit, from the one with no cells at the start of the diagonal.
    pub fn corners(&self, diagonal: isize) -> impl Iterator<Item = Corner> {
        let (down, along) = (diagonal.min(0).unsigned_abs(), diagonal.max(0) as usize);
        let corners = (0..).map(move |t| Corner { height: down + t, width: along + t });
        corners.take_while(|&corner| self.holds(corner))
    }

    fn holds(&self, Corner { height, width }: Corner) -> bool {
        height.min(width) == 0
            || self.rows.get(height - 1).is_some_and(|&row| row as usize >= width)
    }

    pub fn half(&self, corner: Corner, half: Half) -> Vec<u32> {
        let (lines, past) = match half {
            Half::Right => (&self.rows[..corner.height], corner.width),
            Half::Bottom => (&self.columns[..corner.width], corner.height),
        };
        lines.iter().map(|line| line - past as u32).collect()
    }
}

impl Corner {
    pub fn crossings(self) -> impl Iterator<Item = Crossing> {
        (1..=self.height.min(self.width))
            .flat_map(|back| {
                [Half::Bottom, Half::Right].map(|flattened| Crossing { back, flattened })
            })
            .filter(move |crossing| {
                crossing.flattened == Half::Bottom || crossing.back < self.height
            })
    }
}

impl Crossing {
    /// The steps from which it may flatten a half that then has `steps` steps.
    pub fn flattens_from(self, half: Half, steps: usize) -> Range<usize> {
        match (half == self.flattened, half) {
            (false, _) => steps..steps + 1,
            (true, Half::Bottom) => 0..steps + 1,
            (true, Half::Right) => 0..steps,
        }
    }
}
