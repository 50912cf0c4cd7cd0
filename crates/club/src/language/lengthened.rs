//! A made-up language for tests, which a release does not have: English, 40% longer, with an accent
//! on every vowel. So a plain vowel on screen or paper did not come from the catalogue.

pub const CODE: &str = "en-XA";

const PLAIN: &str = "aeiouAEIOU";
const ACCENTED: &str = "áéíóúÁÉÍÓÚ";

pub fn text(english: &str) -> String {
    let accented = |letter| ACCENTED.chars().nth(PLAIN.find(letter)?);
    let mut vowels = english.chars().filter_map(accented).count();
    let mut extra = (english.chars().count() * 2).div_ceil(5);
    let mut long = String::new();
    for letter in english.chars() {
        let Some(vowel) = accented(letter) else {
            long.push(letter);
            continue;
        };
        let share = extra / vowels;
        (extra, vowels) = (extra - share, vowels - 1);
        long.extend(std::iter::repeat_n(vowel, 1 + share));
    }
    long
}
