//! The diagonals that a path cut can take, and the size of what each gives.

use std::sync::Arc;

use super::PathCut;
use super::diagram::{Corner, Diagram, Half};
use crate::solver::blocks::cuts::{BlockSize, CutOption, CutSize, SideSize};
use crate::solver::plan::{CutPlace, CutSpec};
use crate::solver::{DownSet, Staircases};

/// Neighbouring diagonals of a long board cost much the same, so only this many are sized.
const DIAGONALS_TRIED: usize = 64;

/// A block's rectangle, and its right and bottom halves.
type Sized = (Corner, [SideSize; 2]);

impl PathCut {
    /// The ways to cut a two-prime down-set.
    pub fn options(down_set: &DownSet) -> Vec<CutOption> {
        let diagram = Arc::new(Diagram::of(down_set));
        let (rows, columns) = (diagram.rows.len(), diagram.columns.len());
        let stride = (rows + columns).div_ceil(DIAGONALS_TRIED);
        let mut options = Vec::new();
        for diagonal in (-(rows as isize)..=columns as isize).step_by(stride) {
            let sizes: Vec<Sized> =
                diagram.corners(diagonal).map(|corner| size_halves(&diagram, corner)).collect();
            let terms = (sizes.len() * (down_set.cell_count() + 3 * (rows + columns))) as f64;
            for sides in [[Half::Right, Half::Bottom], [Half::Bottom, Half::Right]] {
                options.push(option(&diagram, diagonal, sides, &sizes, terms));
            }
        }
        options
    }

    /// The memory that making the options takes: the columns, a half, and its counts.
    pub fn sizing_bytes(down_set: &DownSet) -> f64 {
        24.0 * f64::from(down_set.lengths()[0])
    }
}

/// Its staircases have this many `terms` between them.
fn option(
    diagram: &Arc<Diagram>,
    diagonal: isize,
    sides: [Half; 2],
    sizes: &[Sized],
    terms: f64,
) -> CutOption {
    let place = CutPlace::Path { step: (diagram.columns.len() as isize - diagonal) as usize };
    let spec = CutSpec { place, symmetric: false, turned: sides[0] == Half::Bottom };
    let diagram = Arc::clone(diagram);
    let size = CutSize {
        blocks: (0..sizes.len()).map(|block| size_block(&sizes[..=block], sides)).collect(),
        setup_work: terms,
        setup_bytes: 4.0 * terms,
        build: Arc::new(move || Box::new(PathCut::new(&diagram, diagonal, sides))),
        last_readers: None,
    };
    CutOption { spec, size: Arc::new(move || size.clone()) }
}

/// The last of these blocks.
fn size_block(sizes: &[Sized], sides: [Half; 2]) -> BlockSize {
    let ([rows, columns], block) = (sides.map(|half| half as usize), sizes.len() - 1);
    let (corner, halves) = sizes[block];
    let beyond: Vec<f64> =
        corner.crossings().map(|crossing| sizes[block - crossing.back].1[columns].halves).collect();
    BlockSize {
        rows: halves[rows],
        columns: halves[columns],
        crossings: beyond.len() as f64,
        columns_beyond: beyond.iter().sum(),
        widest_beyond: beyond.iter().copied().fold(0.0, f64::max),
        copies: 1.0,
    }
}

fn size_halves(diagram: &Diagram, corner: Corner) -> Sized {
    (corner, [Half::Right, Half::Bottom].map(|half| size_half(diagram, corner, half)))
}

fn size_half(diagram: &Diagram, corner: Corner, half: Half) -> SideSize {
    let caps = diagram.half(corner, half);
    let inside = f64::from(caps.iter().sum::<u32>()) / 2.0;
    let fans = corner.crossings().map(|c| c.flattens_from(half, caps.len() - c.back).len());
    let across = fans.sum::<usize>() as f64;
    let listing = 15.0 + 1.5 * (inside + across + caps.len() as f64);
    SideSize { halves: Staircases::count(&caps), inside, across, listing }
}
