//! The sparse kernel's entries: a row's lost columns within a page, ascending, at two bytes each.

use crate::solver::blocks::kernels::lanes::LANES;
use crate::solver::blocks::strip::{Strip, Writer};

pub const PAGE: usize = 1 << 16;
const _: () = assert!(PAGE <= 1 << u16::BITS && LANES <= 1 << u16::BITS, "both fit in `Lost`");

pub type Column = [u8; 2];

/// A lost position within one page of a strip.
#[derive(Clone, Copy)]
pub struct Lost {
    lane: u16,
    column: u16,
}

impl Lost {
    #[inline(always)]
    pub fn new(lane: usize, column: usize) -> Self {
        Self { lane: lane as u16, column: column as u16 }
    }
}

/// Sorts a page's lost positions, which come in order of column, into an entry for each lane.
pub fn write_page(writer: &mut Writer, lanes: usize, lost: &[Lost]) {
    let mut counts = [0u32; LANES];
    lost.iter().for_each(|lost| counts[usize::from(lost.lane) % LANES] += 1);
    let mut next = [0u32; LANES];
    (1..lanes).for_each(|lane| next[lane] = next[lane - 1] + counts[lane - 1]);
    let columns: &mut [Column] = writer.room(size_of::<Column>() * lost.len()).as_chunks_mut().0;
    for lost in lost {
        let next = &mut next[usize::from(lost.lane) % LANES];
        columns[*next as usize] = lost.column.to_le_bytes();
        *next += 1;
    }
    counts[..lanes]
        .iter()
        .for_each(|&count| writer.end_entry(size_of::<Column>() * count as usize));
}

#[inline(always)]
pub fn columns(strip: &Strip, page: usize, lane: usize) -> &[Column] {
    strip.entry(page, lane).as_chunks().0
}

#[inline(always)]
pub fn number(column: Column) -> usize {
    u16::from_le_bytes(column).into()
}

pub fn is_lost(strip: &Strip, lane: usize, column: usize) -> bool {
    let lost = columns(strip, column / PAGE, lane);
    lost.binary_search_by_key(&(column % PAGE), |&lost| number(lost)).is_ok()
}

/// Appends the lost columns of a row that is this wide, ascending.
pub fn add_lost(strip: &Strip, lane: usize, width: usize, all: &mut Vec<u32>) {
    for page in 0..width.div_ceil(PAGE) {
        let lost = columns(strip, page, lane).iter();
        all.extend(lost.map(|&column| (page * PAGE + number(column)) as u32));
    }
}
