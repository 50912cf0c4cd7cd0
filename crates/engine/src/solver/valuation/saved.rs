//! Strips in a checkpoint. A record's key is the block and then the strip, in 32 bits each, and
//! its bytes are the packed values, little-endian.

use super::table::CutValues;
use crate::Unknown;
use crate::solver::checkpoint::Checkpoint;
use crate::solver::packed_values::PackedValues;

/// The order of rows depends on the number of threads. A checkpoint's is that for this many.
pub const THREADS: usize = 8;

pub fn save(
    checkpoint: &Checkpoint,
    block: usize,
    strip: usize,
    values: &[PackedValues],
) -> Result<(), Unknown> {
    let [block, strip] = [block, strip]
        .map(|number| u32::try_from(number).expect("a buildable cut is numbered in 32 bits"));
    let bytes: Vec<[u8; 4]> = values.iter().map(|values| values.to_le_bytes()).collect();
    checkpoint.append(u64::from(block) << 32 | u64::from(strip), bytes.as_flattened()).map(drop)
}

/// Puts the saved strips in the table, and tells `count` how many positions each has.
pub fn restore(
    checkpoint: &Checkpoint,
    table: &CutValues,
    count: impl Fn(usize) -> Result<(), Unknown>,
) -> Result<(), Unknown> {
    checkpoint.replay(|key, bytes, _| {
        let (block, strip) = (table.blocks.get((key >> 32) as usize), key as u32 as usize);
        let values = bytes.as_chunks().0;
        let block = block.filter(|block| strip < block.strips.len());
        let block =
            block.filter(|block| block.order.rows_of(strip).len() * block.columns == values.len());
        block.ok_or(checkpoint.damaged())?.strips[strip]
            .get_or_init(|| values.iter().copied().map(PackedValues::from_le_bytes).collect());
        count(values.len())
    })
}
