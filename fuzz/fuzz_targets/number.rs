//! A number that is accepted has the value that was typed, and reads back from how it is shown.
#![no_main]

use club::typed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(number) = typed::number(text) {
        assert_eq!(number.value(), &typed::value(text).unwrap());
        assert_eq!(typed::number(&typed::link_form(&number)).unwrap(), number);
    }
    let _ = typed::shape(text).map(|shape| divisor_nim_engine::Board::from_shape(&shape));
});
