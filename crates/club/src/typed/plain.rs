//! Maps the many ways to write a digit, a sign or a space onto one ASCII character each.

/// Superscript digits, by value.
pub const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The zero of each script in everyday use; its other digits follow it in Unicode.
const ZEROS: [u32; 20] = [
    0x660, 0x6f0, 0x7c0, 0x966, 0x9e6, 0xa66, 0xae6, 0xb66, 0xbe6, 0xc66, 0xce6, 0xd66, 0xde6,
    0xe50, 0xed0, 0xf20, 0x1040, 0x1090, 0x17e0, 0x1810,
];

/// Rewrites `text` with ASCII digits, `*` for times, `^` for powers and round brackets.
pub fn text(text: &str) -> String {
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
            // Inside a word, such as "six", an x is only a letter.
            (_, 'x' | 'X')
                if !out.ends_with(char::is_alphabetic)
                    && !chars.peek().is_some_and(|next| next.is_alphabetic()) =>
            {
                out.push('*');
            }
            _ => out.push(c),
        }
        was_raised = raised.is_some();
    }
    out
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
        'ˆ' => '^',
        '‘' | '’' | '٬' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '、' | '،' => ',',
        '؛' => ';',
        '。' | '٫' => '.',
        // The mathematical styles: bold, double-struck and so on.
        '\u{1d7ce}'..='\u{1d7ff}' => char::from_digit((code - 0x1d7ce) % 10, 10)?,
        _ if c.is_whitespace() => ' ',
        _ => ZEROS
            .iter()
            .find_map(|&zero| char::from_digit(code.checked_sub(zero)?, 10))
            .unwrap_or(c),
    })
}
