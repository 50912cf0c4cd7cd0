//! Going on from a checkpoint, which may have only the stubs of strips that were no longer needed.

use std::collections::BTreeMap;

use super::cost::Cost;
use super::cuts::Cut;
use super::kernels::Kernel;
use super::kernels::values::FirstFormat;
use super::store::{self, Store, VALUES_MARK};
use crate::Unknown;
use crate::solver::Meter;
use crate::solver::run::checkpoint::{Address, Checkpoint, STUB};

/// By block and number: each strip's stub, and its address if it is whole.
type Saved = BTreeMap<(usize, usize), ([u8; STUB], Option<Address>)>;

/// Puts the saved strips in the store. Gives the saved rows that are not yet in strips.
pub fn restore(
    checkpoint: &Checkpoint,
    (cut, store): (&dyn Cut, &Store),
    cost: &Cost,
    meter: &Meter,
) -> Result<FirstFormat, Unknown> {
    let (mut saved, mut rows) = (Saved::new(), FirstFormat::default());
    checkpoint.replay(|key, bytes, address| {
        if cost.setup.kernel == Kernel::Values && key & VALUES_MARK == 0 {
            checkpoint.hold(address);
            return rows.add(cut, key, bytes).ok_or(checkpoint.damaged());
        }
        let stub = *bytes.first_chunk().ok_or(checkpoint.damaged())?;
        let whole = &mut saved.entry(store::place_of(key)).or_insert((stub, None)).1;
        *whole = whole.or((bytes.len() > STUB).then_some(address));
        meter.check()
    })?;
    // If a part was removed, a block may have to be done again, and with it those that it reads.
    let (blocks, has_stubs) = (cut.blocks().len(), saved.values().any(|strip| strip.1.is_none()));
    let mut is_read = vec![false; blocks];
    for block in (0..blocks).rev() {
        let strips = || (0..store.strips(block)).map_while(|number| saved.get(&(block, number)));
        let is_last = block + 1 == blocks;
        let is_needed = is_last || is_read[block] || strips().count() < store.strips(block);
        for (stub, address) in strips().take_while(|strip| strip.1.is_some() || !is_needed) {
            address.inspect(|&address| checkpoint.hold(address));
            store.restore(block, stub, *address);
        }
        if has_stubs && (is_last || store.rows_done(block) < cut.blocks()[block].rows) {
            cut.crossings(block).into_iter().for_each(|read| is_read[read] = true);
        }
        meter.count_saved(store.rows_done(block) as f64 * cost.blocks[block].per_row)?;
    }
    rows.drop_finished(store);
    Ok(rows)
}
