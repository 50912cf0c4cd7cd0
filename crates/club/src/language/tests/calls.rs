//! Finds the calls for a message in the Rust and the JavaScript.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Call {
    pub file: PathBuf,
    /// As written, so with its quotation marks if it is a literal.
    pub key: String,
    pub arguments: BTreeSet<String>,
}

pub fn all() -> Vec<Call> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files =
        ["crates/club/src", "src", "web"].iter().flat_map(|folder| files(&root.join(folder)));
    let is_product = |file: &PathBuf| {
        let path = file.strip_prefix(&root).unwrap().to_string_lossy();
        !path.contains("tests") && !path.ends_with("say.rs")
    };
    files.filter(is_product).flat_map(|file| in_file(&file)).collect()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn in_file(file: &Path) -> Vec<Call> {
    let openings: &[&str] = match file.extension().and_then(|ending| ending.to_str()) {
        Some("rs") => &["say!("],
        Some("js") => &["phrase("],
        _ => return Vec::new(),
    };
    let source = fs::read_to_string(file).unwrap();
    let is_call = |&(at, _): &(usize, &str)| {
        let before = &source[..at];
        !before.ends_with(char::is_alphanumeric) && !before.ends_with("function ")
    };
    let found = openings.iter().flat_map(|opening| source.match_indices(opening)).filter(is_call);
    found.map(|(at, opening)| call(file, &source[at + opening.len()..])).collect()
}

fn call(file: &Path, text: &str) -> Call {
    let mut given = items(text);
    let key = given.remove(0).to_owned();
    if let Some(object) = given.first().and_then(|first| first.strip_prefix('{')) {
        given = items(object);
    }
    let name = |item: &&str| item.split([':', '=']).next().unwrap().trim().to_owned();
    Call { file: file.into(), key, arguments: given.iter().map(name).collect() }
}

/// What stands between the commas, up to the bracket that closes the list.
fn items(text: &str) -> Vec<&str> {
    let (mut items, mut start, mut depth, mut in_string) = (Vec::new(), 0, 0, false);
    for (at, character) in text.char_indices() {
        match character {
            '"' => in_string = !in_string,
            _ if in_string => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ',' | ')' | '}' if depth == 0 => {
                items.push(text[start..at].trim());
                start = at + 1;
                if character != ',' {
                    break;
                }
            }
            _ => {}
        }
    }
    items.retain(|item| !item.is_empty());
    items
}
