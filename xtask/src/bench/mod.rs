//! `cargo xtask bench`: times whole runs of the solver beside other programs, checks the answers,
//! and prints the table of docs/speed.md.

mod check;
mod timing;

use anyhow::{Context, Result, ensure};

use self::Rival::{Dabish, Igsolve, Nobody, OneThread, Plain};
use self::timing::{Run, medians};
use crate::process::{Run as _, build_release, command, target_folder};

/// The shape, whether nim-values are wanted, and what it is timed beside.
type Row<'a> = (&'a str, bool, Rival);

const TABLE: [Row; 24] = [
    ("15x15", false, Dabish),
    ("10x30", false, Dabish),
    ("6x93", false, Dabish),
    ("4x1000", false, Dabish),
    ("3x10000", false, Dabish),
    ("12x12", true, Igsolve),
    ("16x16", false, Plain),
    ("30x10", false, Plain),
    ("4x3x2x2x2", false, Plain),
    ("2x2x2x2x2x2", false, Plain),
    ("5x3x2x2x2", false, Plain),
    ("3x2x2x2x2x2", false, Plain),
    ("6x5x4", false, Plain),
    ("7x4x2x2", false, Plain),
    ("24x2x2x2", false, Plain),
    ("500x2x2", false, Nobody),
    ("60x3x2", false, Nobody),
    ("30x2x2x2", false, OneThread),
    ("16x16", false, OneThread),
    ("5x3x2x2x2", false, OneThread),
    ("4x1000", false, OneThread),
    ("4x170", true, OneThread),
    ("13x13", true, OneThread),
    ("5x5x4", true, OneThread),
];
const LONG: [Row; 5] = [
    ("10x42", false, Nobody),
    ("20x21", false, Nobody),
    ("2x2x2x2x2x2x2", false, Nobody),
    ("4x3x3x2x2", false, Nobody),
    ("5x4x2x2x2", false, Nobody),
];

#[derive(clap::Args)]
pub struct Args {
    /// The shapes to solve, such as 10x30 [default: the table of docs/speed.md]
    shapes: Vec<String>,
    /// A command to compare with. The chain lengths replace its {} words, or else follow it
    #[arg(long, value_name = "COMMAND", group = "rival", requires = "shapes")]
    against: Option<String>,
    /// Compare with the plain sieve in xtask/examples
    #[arg(long, group = "rival", requires = "shapes", conflicts_with = "values")]
    against_plain: bool,
    /// Compare with this solver on one thread
    #[arg(long, group = "rival", requires = "shapes")]
    against_one_thread: bool,
    /// Time nim-values too
    #[arg(long, requires = "shapes")]
    values: bool,
    /// Dabish's program, for its rows of the table
    #[arg(long, value_name = "PROGRAM", conflicts_with = "shapes")]
    dabish: Option<String>,
    /// The program igsolve, for its row of the table
    #[arg(long, value_name = "PROGRAM", conflicts_with = "shapes")]
    igsolve: Option<String>,
    /// Add the rows of the table that take minutes
    #[arg(long, conflicts_with = "shapes")]
    long: bool,
    /// How many times to run each, in turn, unless it takes over 5 s. The median counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
}

#[derive(Clone, Copy)]
enum Rival {
    Nobody,
    OneThread,
    Plain,
    Dabish,
    Igsolve,
    Given,
}

pub fn lengths(shape: &str) -> Result<Vec<u32>> {
    let lengths = shape.split('x').map(str::parse).collect::<Result<_, _>>();
    lengths.with_context(|| format!("{shape} is not a shape such as 5x3x2"))
}

pub fn run(args: &Args) -> Result<()> {
    let program = build_release(&["--bin", "divisor-nim"])?.to_string_lossy().into_owned();
    let bench = Bench { args, program, plain: build_plain_sieve()? };
    println!("| Shape | Seconds | MB | Against | Times faster | Its MB | Checked by |");
    println!("|---|---|---|---|---|---|---|");
    for row in rows(args) {
        println!("{}", bench.time(row)?);
    }
    if args.shapes.is_empty() { bench.time_tables() } else { Ok(()) }
}

fn rows(args: &Args) -> Vec<Row<'_>> {
    if args.shapes.is_empty() {
        return TABLE.into_iter().chain(LONG.into_iter().filter(|_| args.long)).collect();
    }
    let rival = match args {
        Args { against: Some(_), .. } => Rival::Given,
        Args { against_plain: true, .. } => Plain,
        Args { against_one_thread: true, .. } => OneThread,
        _ => Nobody,
    };
    args.shapes.iter().map(|shape| (shape.as_str(), args.values, rival)).collect()
}

/// It chooses no instructions at run time, so it is built for this processor.
fn build_plain_sieve() -> Result<String> {
    let program = target_folder().join(format!("plain_sieve{}", std::env::consts::EXE_SUFFIX));
    let flags = ["--edition=2024", "-O", "-Ctarget-cpu=native", "--crate-name=plain_sieve", "-o"];
    command("rustc", &flags).arg(&program).arg("xtask/examples/plain_sieve/main.rs").run()?;
    Ok(program.to_string_lossy().into_owned())
}

struct Bench<'a> {
    args: &'a Args,
    program: String,
    plain: String,
}

impl Bench<'_> {
    /// One line of the table.
    fn time(&self, (shape, values, rival): Row) -> Result<String> {
        let lengths = lengths(shape)?;
        let (flag, label) = if values { ("--values", ", values") } else { ("", "") };
        let solve = format!("solve --shape {shape} --fresh --json {flag}");
        let (name, theirs) = self.rival(rival, &solve, &lengths).unzip();
        let commands: Vec<_> = std::iter::once(self.ours(&solve)).chain(theirs).collect();
        let runs = medians(&commands, self.args.runs)?;
        let (Run { seconds, megabytes, output }, theirs) = (&runs[0], runs.get(1));
        let mut checks = check::check(&lengths, output, theirs.map(|run| run.output.as_str()))
            .with_context(|| format!("{shape} has a wrong answer"))?;
        if let (OneThread, Some(theirs)) = (rival, theirs) {
            ensure!(check::same_answer(output, &theirs.output)?, "{shape} differs on one thread");
            checks.push("one thread");
        }
        let beside = name.zip(theirs).map_or("| |".to_owned(), |(name, theirs)| {
            format!("{name} | {:.1} | {:.0}", theirs.seconds / seconds, theirs.megabytes)
        });
        let checks = if checks.is_empty() { "NOTHING".to_owned() } else { checks.join(", ") };
        Ok(format!("| {shape}{label} | {seconds:.2} | {megabytes:.0} | {beside} | {checks} |"))
    }

    /// Its name and its command, unless it was not given.
    fn rival(&self, rival: Rival, solve: &str, lengths: &[u32]) -> Option<(&str, Vec<String>)> {
        let (name, program, words) = match rival {
            Nobody => return None,
            OneThread => return Some(("One thread", self.ours(&format!("{solve} --threads 1")))),
            Plain => ("Plain sieve", self.plain.as_str(), ""),
            Dabish => ("Dabish", self.args.dabish.as_deref()?, ""),
            Igsolve => {
                ("igsolve", self.args.igsolve.as_deref()?, "--tt hash-map chomp-sl -r {} -c {}")
            }
            Rival::Given => {
                let line = self.args.against.as_deref()?.trim();
                let (program, words) = line.split_once(' ').unwrap_or((line, ""));
                (program, program, words)
            }
        };
        Some((name, command_line(program, words, lengths)))
    }

    fn ours(&self, words: &str) -> Vec<String> {
        command_line(&self.program, words, &[])
    }

    fn time_tables(&self) -> Result<()> {
        let commands =
            [self.ours("table 2 10000 --fresh --csv"), self.ours("table 2 100000 --csv")];
        let runs = medians(&commands, self.args.runs)?;
        ensure!(
            first_moves(&runs[0]) == first_moves(&runs[1]),
            "the fresh table is not the atlas's"
        );
        println!(
            "\nEvery N to 10,000 is solved from nothing in {:.2} s, and the table to 100,000 prints \
             from the atlas in {:.2} s.",
            runs[0].seconds, runs[1].seconds
        );
        Ok(())
    }
}

/// The lengths replace the `{}` words, or else follow them all.
fn command_line(program: &str, words: &str, lengths: &[u32]) -> Vec<String> {
    let mut lengths = lengths.iter().map(u32::to_string);
    let mut line = vec![program.to_owned()];
    for word in words.split_whitespace() {
        line.extend(if word == "{}" { lengths.next() } else { Some(word.to_owned()) });
    }
    line.extend(lengths);
    line
}

fn first_moves(table: &Run) -> Vec<String> {
    table.output.lines().take(10_000).map(|row| row.split(',').take(4).collect()).collect()
}
