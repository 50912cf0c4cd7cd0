//! Maps the many ways to write a digit, a sign or a space onto one ASCII character each.

use std::sync::LazyLock;

use crate::language::words_of_every_language;
use crate::say;
use crate::words::RAISED;

/// Spaces that keep a number in one piece.
const UNBROKEN: [char; 3] = ['\u{a0}', '\u{2009}', '\u{202f}'];

/// The zero of each script's decimal digits in Unicode 14.0. The other nine follow it.
const ZEROS: [u32; 64] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6,
    0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90, 0x1b50,
    0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0, 0x104a0,
    0x10d30, 0x11066, 0x110f0, 0x11136, 0x111d0, 0x112f0, 0x11450, 0x114d0, 0x11650, 0x116c0,
    0x11730, 0x118e0, 0x11950, 0x11c50, 0x11d50, 0x11da0, 0x16a60, 0x16ac0, 0x16b50, 0x1d7ce,
    0x1d7d8, 0x1d7e2, 0x1d7ec, 0x1d7f6, 0x1e140, 0x1e2f0, 0x1e950, 0x1fbf0,
];

/// Rewrites `text` with ASCII digits, `*` for times, `^` for powers and round brackets.
pub fn text(text: &str) -> String {
    let text = without_spaces_in_cells(text);
    let mut out = String::with_capacity(text.len());
    let mut chars = text.chars().filter_map(character).peekable();
    let mut was_raised = false;
    while let Some(c) = chars.next() {
        let raised = RAISED.iter().position(|&digit| digit == c);
        match (raised, c) {
            (Some(digit), _) => {
                if !was_raised {
                    out.push('^');
                }
                out.push(char::from(b'0' + digit as u8));
            }
            (_, '0'..='9') if was_raised => out.extend(['*', c]),
            (_, '*') if chars.next_if_eq(&'*').is_some() => out.push('^'),
            // Inside a word, such as "six", an x is only a letter. Cyrillic and Greek have theirs.
            (_, 'x' | 'X' | 'х' | 'Х' | 'χ' | 'Χ')
                if !out.ends_with(char::is_alphabetic)
                    && !chars.peek().is_some_and(|next| next.is_alphabetic()) =>
            {
                out.push('*');
            }
            _ => out.push(c),
        }
        was_raised = raised.is_some();
    }
    out.replace("+/-", "±").replace("+-", "±")
}

/// A spreadsheet parts its cells by lines or tabs, and may write 1200 as `1 200` within a cell.
fn without_spaces_in_cells(text: &str) -> String {
    let cell = |cell: &str| {
        let groups: Vec<&str> = cell.trim().split(UNBROKEN).collect();
        let is_number = groups.iter().all(|group| group.bytes().all(|byte| byte.is_ascii_digit()))
            && groups[0].len() <= 3
            && groups[1..].iter().all(|group| group.len() == 3);
        if is_number { cell.replace(UNBROKEN, "") } else { cell.to_owned() }
    };
    let is_table = text.contains(UNBROKEN) && text.trim().contains(['\n', '\r', '\t']);
    if is_table {
        text.split_inclusive(['\n', '\r', '\t']).map(cell).collect()
    } else {
        text.into()
    }
}

/// Whether `word` joins the last two items of a list.
pub fn is_and(word: &str) -> bool {
    static WORDS: LazyLock<Vec<String>> =
        LazyLock::new(|| words_of_every_language(|| say!("typed-words-and")));
    word.starts_with(char::is_alphabetic) && WORDS.contains(&word.to_lowercase())
}

/// Whether `word` stands for a times sign.
pub fn is_times(word: &str) -> bool {
    static WORDS: LazyLock<Vec<String>> =
        LazyLock::new(|| words_of_every_language(|| say!("typed-words-times")));
    word.starts_with(char::is_alphabetic) && WORDS.contains(&word.to_lowercase())
}

fn character(c: char) -> Option<char> {
    let code = u32::from(c);
    Some(match c {
        '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}' => '\n',
        '[' | '{' | '⟨' | '【' => '(',
        ']' | '}' | '⟩' | '】' => ')',
        '!'..='~' => c,
        // Invisible marks that come along with copied text.
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}' => return None,
        // Full-width forms of ASCII.
        '！'..='～' => return character(char::from_u32(code - 0xfee0)?),
        '×' | '·' | '⋅' | '∙' | '•' | '∗' | '✕' | '✖' | '⨯' | '・' => '*',
        '‐'..='―' | '−' => '-',
        '÷' | '∕' | '⁄' => '/',
        '∓' => '±',
        'ˆ' => '^',
        '‘' | '’' | '٬' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '、' | '،' => ',',
        '؛' => ';',
        '。' | '٫' => '.',
        _ if c.is_whitespace() => ' ',
        _ => ZEROS
            .iter()
            .find_map(|&zero| char::from_digit(code.checked_sub(zero)?, 10))
            .unwrap_or(c),
    })
}
