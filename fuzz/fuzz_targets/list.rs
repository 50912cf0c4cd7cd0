//! Any list is refused, or gets a check and a hint that agree with each other.
#![no_main]

use club::listing::Listing;
use club::typed;

/// Among them are numbers for which a comma has two good readings.
const NUMBERS: [&str; 7] = ["1", "9", "12", "1008", "2250", "1125000", "2^70*3"];

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let board = typed::board(NUMBERS[usize::from(input.0) % NUMBERS.len()], false).unwrap();
    let mut listing = Listing::new(&board);
    if listing.add(input.1).is_err() {
        assert_eq!(listing.values().count(), 0);
    }
    let check = listing.check();
    assert_eq!(check.found.len() + check.missing.len(), board.divisor_count());
    assert!(listing.hint().is_some() || check.complete);
    listing.tidy();
    assert!(listing.remark().is_none());
});
