//! The dense kernel's entries: a row's page as a bit for each column, less the bytes that are zero.
//!
//! ```text
//! the page's bytes   00 20 00 00 01 00 00 00
//! the entry          01001000  20 01             a bit for each byte, then those that are not zero
//! ```
//!
//! With one position in 30 lost, that is 3 bits for 8 positions, and AVX-512 unpacks a tile of them
//! in one instruction.

use super::TILE;
use crate::bits;
use crate::solver::blocks::strip::{PADDING, Strip, Writer};
use crate::solver::simd::{Shuffler, Vector};

pub const TILES: usize = 8;
pub const PAGE: usize = TILES * TILE;
const _: () = assert!(PADDING >= 64 + 8, "a tile's mask and bytes are read whole");

/// How many columns one page of a row has.
pub fn page_width(width: usize, page: usize) -> usize {
    PAGE.min(width - page * PAGE)
}

/// Writes a page of this many columns, past which its tiles are zero. Gives how many are lost.
#[inline(always)]
pub fn write<'a>(
    writer: &mut Writer,
    width: usize,
    tiles: impl Iterator<Item = &'a Vector>,
    shuffler: Shuffler,
) -> u64 {
    let room = writer.room(8 * TILES + 64 * TILES);
    let (mut masks, mut end, mut lost) = ([[0; 8]; TILES], width.div_ceil(64), 0);
    for (mask, tile) in masks.iter_mut().zip(tiles) {
        let places = shuffler.pack(*tile, room[end..].first_chunk_mut().expect("there is room"));
        *mask = places.to_le_bytes();
        end += places.count_ones() as usize;
        lost += bits::count(tile) as u64;
    }
    room[..width.div_ceil(64)].copy_from_slice(&masks.as_flattened()[..width.div_ceil(64)]);
    writer.end_entry(end);
    lost
}

/// ORs a page into `union`. Columns past its width may be set too.
#[inline(always)]
pub fn add_page(union: &mut [Vector; TILES], entry_onward: &[u8], width: usize, by: Shuffler) {
    let mut at = width.div_ceil(64);
    for (tile, union) in union.iter_mut().enumerate() {
        if tile * TILE >= width {
            break;
        }
        let mask =
            u64::from_le_bytes(*entry_onward[8 * tile..].first_chunk().expect("it is padded"));
        by.add_unpacked(union, mask, entry_onward[at..].first_chunk().expect("it is padded"));
        at += mask.count_ones() as usize;
    }
}

/// Gives `visit` the lost columns in one page of a row that is this wide, ascending.
#[inline(always)]
fn visit_lost(strip: &Strip, page: usize, lane: usize, width: usize, mut visit: impl FnMut(usize)) {
    let (masks, bytes) = strip.entry(page, lane).split_at(page_width(width, page).div_ceil(64));
    let mut bytes = bytes.iter();
    for (tile, masks) in masks.chunks(8).enumerate() {
        let mask = masks.iter().rfold(0, |mask, &byte| mask << 8 | u64::from(byte));
        for (place, &byte) in bits::ones_of(mask).zip(&mut bytes) {
            let first = page * PAGE + tile * TILE + 8 * place;
            bits::ones_of(byte.into()).for_each(|bit| visit(first + bit));
        }
    }
}

pub fn is_lost(strip: &Strip, lane: usize, width: usize, column: usize) -> bool {
    let mut is_lost = false;
    visit_lost(strip, column / PAGE, lane, width, |lost| is_lost |= lost == column);
    is_lost
}

/// Appends the lost columns of a row, ascending.
pub fn add_lost(strip: &Strip, lane: usize, width: usize, all: &mut Vec<u32>) {
    for page in 0..width.div_ceil(PAGE) {
        visit_lost(strip, page, lane, width, |column| all.push(column as u32));
    }
}
