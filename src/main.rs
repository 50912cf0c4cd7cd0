//! The `divisor-nim` program: arguments, the terminal, files and HTTP. The game is in `club`.

mod args;
mod board;
mod commands;
mod exit;
mod files;
mod progress;
mod resources;
mod serve;

use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};

fn main() -> ExitCode {
    exit::on_ctrl_c();
    let cli = Cli::parse();
    exit::status(match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(&args),
        Command::Play(args) => args.speech.lang.speak(|| commands::play::run(&args)),
        Command::Divisors(args) => commands::divisors::run(&args),
        Command::Solve(args) => commands::solve::run(&args),
        Command::Review(args) => commands::review::run(&args),
        Command::Positions(args) => commands::positions::run(&args),
        Command::Table(args) => commands::table::run(&args),
        Command::Pattern(args) => commands::pattern::run(&args),
        Command::Draw(args) => commands::print::draw(&args),
        Command::Sheets(args) => args.speech.lang.speak(|| commands::print::sheets(&args)),
        Command::Completions { shell } => commands::manual::completions(shell),
        Command::Man => commands::manual::man_page(),
    })
}
