//! The program as its users meet it: by its arguments, its pipes and its port.

mod budgets;
mod checkpoint;
mod client;
mod endings;
mod examples;
#[cfg(unix)]
mod files;
mod partial;
mod play;
mod pointers;
mod print;
mod requests;
mod research;
mod routes;
mod serve;
mod solve;

use std::path::Path;
use std::time::Duration;

use serde_json::Value;

/// How one run of the program ended.
#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut assert_cmd::Command) -> Self {
        let output = command
            .env_remove("CLICOLOR_FORCE")
            .timeout(Duration::from_secs(120))
            .output()
            .unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().expect("the program was killed"), out, err }
    }

    /// Whether the errors have `cause`: a key of the catalogue, or else some of the words of a
    /// message that is only in English.
    fn blames(&self, cause: &str) -> bool {
        if is_key(cause) {
            club::language::says(&self.err, cause)
        } else {
            self.err.contains(cause)
        }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {self:?}"))
    }
}

/// Whether `text` looks like a key of the catalogue, such as `typed-empty`.
fn is_key(text: &str) -> bool {
    let is_word = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase());
    text.contains('-') && text.split('-').all(is_word)
}

/// Runs the program with `arguments`, quoted as in a shell.
fn run(arguments: &str) -> Run {
    run_in(Path::new("."), arguments, b"")
}

fn run_in(folder: &Path, arguments: &str, input: &[u8]) -> Run {
    let mut command = assert_cmd::Command::new(client::PROGRAM);
    command.args(shlex::split(arguments).unwrap()).current_dir(folder).write_stdin(input);
    Run::of(&mut command)
}
