//! The conversation with the players: line editing on a terminal, and plain lines on a pipe.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstream::AutoStream;
use club::{limits, say};
use rustyline::error::ReadlineError;
use rustyline::{Cmd, DefaultEditor, KeyEvent};

use super::command::Command;
use crate::exit::{Result, Stop};

pub struct Console {
    editor: Option<DefaultEditor>,
    /// Lines that came in together: pasted, or ended by carriage returns alone.
    waiting: VecDeque<String>,
    /// Passes colour through to a terminal, and strips it for anything else.
    pub out: AutoStream<io::Stdout>,
}

impl Console {
    pub fn new() -> Self {
        let interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let mut editor = interactive.then(DefaultEditor::new).and_then(|editor| editor.ok());
        if let Some(editor) = &mut editor {
            // Tabs part the cells of a row pasted from a spreadsheet, and there is nothing to complete.
            editor.bind_sequence(KeyEvent::from('\t'), Cmd::Insert(1, "\t".into()));
        }
        Self { editor, waiting: VecDeque::new(), out: anstream::stdout() }
    }

    pub fn say(&mut self, text: impl Display) -> Result {
        Ok(writeln!(self.out, "{text}")?)
    }

    /// The next line that is not blank, in lower case. `quit` and the end of input stop the game.
    pub fn ask(&mut self, prompt: &str) -> Result<String> {
        loop {
            let Some(line) = self.waiting.pop_front() else {
                let text = self.read(prompt)?.to_lowercase();
                self.waiting.extend(
                    text.split(['\r', '\n']).filter(|line| !line.is_empty()).map(String::from),
                );
                continue;
            };
            let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
            // A word may come with a full stop or a bang, but after digits those mean something.
            let line = line.trim_start_matches(['¡', '¿']);
            let word = line.trim_end_matches(['.', '!']);
            match if word.ends_with(char::is_alphabetic) { word } else { line } {
                "" => {}
                line if Command::of(line) == Some(Command::Quit) => return Err(Stop::Quit),
                line => return Ok(line.into()),
            }
        }
    }

    fn read(&mut self, prompt: &str) -> Result<String> {
        let unreadable =
            |error: &dyn Display| Stop::Unusable(format!("The input cannot be read: {error}."));
        let Some(editor) = &mut self.editor else {
            self.say(format!("{prompt}>"))?;
            return read_piped().map_err(|error| unreadable(&error))?.ok_or(Stop::Quit);
        };
        match editor.readline(&format!("{prompt}> ")) {
            Ok(line) => {
                editor.add_history_entry(&line).map_err(|error| unreadable(&error))?;
                Ok(line)
            }
            Err(ReadlineError::Eof) => Err(Stop::Quit),
            Err(ReadlineError::Interrupted) => Err(Stop::Interrupted),
            Err(error) => Err(unreadable(&error)),
        }
    }
}

/// Why `line` was refused. One without digits may be a command, misspelt or guessed.
pub fn refusal(line: &str, error: &club::Error) -> String {
    if line.contains(char::is_numeric) { error.to_string() } else { say!("play-try-help", error) }
}

/// Keeps only enough of an overlong line for the parsers to refuse it as too long.
fn read_piped() -> io::Result<Option<String>> {
    const KEPT: u64 = 4 * (limits::LIST_LENGTH as u64 + 1);
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    if input.by_ref().take(KEPT).read_until(b'\n', &mut line)? as u64 == KEPT
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
