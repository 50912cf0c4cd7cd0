//! The grid: the two longest chains span a layer, and the others number the layers.

use divisor_nim_engine::BigUint;

use super::{Chains, Diagram, Layer, Room, Step, best};
use crate::words;

/// Between a layer's frame and its tiles.
const PADDING: f64 = 0.1;
/// The strip for a layer's label.
const LABEL_ROWS: f64 = 0.4;
/// Between two frames.
const GAP: f64 = 0.2;
/// A grid at least this long, and at most this thin, is wrapped into bands.
const LONG: usize = 17;
const THIN: usize = 3;
const BAND_GAP: f64 = 0.5;

/// One way to fill the room.
#[derive(Clone, Copy)]
struct Plan {
    /// Whether the longest chain runs up rather than across.
    upright: bool,
    /// The tiles of one layer, as columns and rows.
    layer: (usize, usize),
    layers: usize,
    layers_across: usize,
}

impl Plan {
    fn frame(self) -> (f64, f64) {
        let (columns, rows) = (self.layer.0 as f64, self.layer.1 as f64);
        if self.layers == 1 {
            return (columns, rows);
        }
        (columns + 2.0 * PADDING, rows + LABEL_ROWS + PADDING)
    }

    fn corner(self, layer: usize) -> (f64, f64) {
        let (columns, rows) = self.frame();
        (
            (layer % self.layers_across) as f64 * (columns + GAP),
            (layer / self.layers_across) as f64 * (rows + GAP),
        )
    }

    fn size(self) -> (f64, f64) {
        let (columns, rows) = self.frame();
        (
            self.layers_across as f64 * (columns + GAP) - GAP,
            self.layers.div_ceil(self.layers_across) as f64 * (rows + GAP) - GAP,
        )
    }
}

fn choose_plan(lengths: &[usize], room: Room, may_wrap: bool) -> Plan {
    let length = |axis: usize| lengths.get(axis).copied().unwrap_or(1);
    let stacked = lengths.get(2..).unwrap_or_default();
    let layers = stacked.iter().product();
    // With several stacked chains, a row of layers holds whole chains, to keep the pattern.
    let widths: Vec<usize> = match stacked {
        [only] => (1..=*only).collect(),
        _ => (0..=stacked.len()).map(|chains| stacked[..chains].iter().product()).collect(),
    };
    let flat =
        Plan { upright: false, layer: (length(0), length(1)), layers, layers_across: layers };
    let upright = Plan { upright: true, layer: (length(1), length(0)), ..flat };
    let plans = [upright, flat]
        .into_iter()
        .flat_map(|plan| widths.iter().map(move |&layers_across| Plan { layers_across, ..plan }));
    // Only a long chain in a narrow room is worth turning on its side.
    let may_turn = may_wrap && room.0 < 1.0 && length(0) > 6;
    let allowed = plans.filter(|plan| may_turn || !plan.upright);
    best(allowed, |plan| {
        let (columns, rows) = plan.size();
        room.cell_size(columns, rows)
    })
    .unwrap_or(flat)
}

/// Wraps a long, thin grid like lines of text, where one line would be too small to read.
fn arrange_in_bands(diagram: &mut Diagram, chains: &Chains, room: Room) {
    let length = chains.lengths[0];
    let height = chains.lengths.get(1).copied().unwrap_or(1);
    let pitch = height as f64 + BAND_GAP;
    let rows = |columns: usize| length.div_ceil(columns) as f64 * pitch - BAND_GAP;
    let widths = (1..=length).map(|bands| length.div_ceil(bands));
    let columns =
        best(widths, |&columns| room.cell_size(columns as f64, rows(columns))).unwrap_or(length);
    for (tile, exponents) in diagram.tiles.iter_mut().zip(&chains.exponents) {
        let below_top = height - 1 - exponents.get(1).copied().unwrap_or(0);
        tile.column = (exponents[0] % columns) as f64;
        tile.row = (exponents[0] / columns) as f64 * pitch + below_top as f64;
    }
    (diagram.columns, diagram.rows) = (columns as f64, rows(columns));
    diagram.axes = chains.axes(|axis| if axis == 0 { Step::Right } else { Step::Up });
}

/// What the first layer is multiplied by to give a tile's. Among chosen numbers it may be no tile.
fn layer_factor(chains: &Chains, exponents: &[usize]) -> String {
    let powers = chains.primes.iter().zip(exponents).skip(2).filter(|power| *power.1 > 0);
    let mut powers: Vec<(u64, u32)> = powers.map(|(&prime, &e)| (prime, e as u32)).collect();
    powers.sort_unstable();
    let value = || powers.iter().map(|&(p, e)| BigUint::from(p).pow(e)).product::<BigUint>();
    words::readable(&powers, || value().to_string())
}

pub(super) fn arrange(diagram: &mut Diagram, chains: &Chains, room: Room, may_wrap: bool) {
    if may_wrap && let [LONG..=usize::MAX, ..=THIN] | [LONG..=usize::MAX] = chains.lengths[..] {
        return arrange_in_bands(diagram, chains, room);
    }
    let plan = choose_plan(&chains.lengths, room, may_wrap);
    let (across, up) = if plan.upright { (1, 0) } else { (0, 1) };
    let framed = plan.layers > 1;
    let inset = if framed { (PADDING, LABEL_ROWS) } else { (0.0, 0.0) };
    let mut is_framed = vec![!framed; plan.layers];
    for (tile, exponents) in diagram.tiles.iter_mut().zip(&chains.exponents) {
        let exponent = |axis: usize| exponents.get(axis).copied().unwrap_or(0);
        let layer = (2..exponents.len())
            .rev()
            .fold(0, |layer, axis| layer * chains.lengths[axis] + exponents[axis]);
        let (column, row) = plan.corner(layer);
        tile.column = column + inset.0 + exponent(across) as f64;
        tile.row = row + inset.1 + (plan.layer.1 - 1 - exponent(up)) as f64;
        if !std::mem::replace(&mut is_framed[layer], true) {
            let (columns, rows) = plan.frame();
            diagram.layers.push(Layer {
                label: format!("×{}", layer_factor(chains, exponents)),
                column,
                row,
                columns,
                rows,
                label_rows: LABEL_ROWS,
            });
        }
    }
    (diagram.columns, diagram.rows) = plan.size();
    diagram.axes = chains.axes(|axis| match axis {
        _ if axis == across => Step::Right,
        _ if axis == up => Step::Up,
        _ => Step::Layer,
    });
}
