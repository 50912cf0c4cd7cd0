//! `cargo xtask atlas`: fills in the engine's table of openings, one shape at a time.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use divisor_nim_engine::{BigUint, Board, Budget, Number, Position, Solver};

use crate::process::{build_release, root, target_folder};

const HEADER: &str = "\
# Written by `cargo xtask atlas`. A move is its exponents; ';' separates moves.
least_n\tshape\twinning_exponents\tpositions\tlosing_positions\tcomputed_by\tconfirmed_by
";
/// Every two-prime board within this one is included, however large its least number.
const FAMILY: [u32; 2] = [22, 21];
/// And every shape of a number up to this.
const NUMBERS_TO: u64 = 1_000_000;
/// The second cut costs about twice the first.
const BOTH_SOLVES: f64 = 3.0;
/// The exit status of a shape that does not fit.
const TOO_LARGE: i32 = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Compute only these shapes, longest chain first, such as 21x20
    shapes: Vec<String>,
    /// The gigabytes of memory to use. A shape that needs more keeps a checkpoint in target/atlas
    #[arg(long, default_value_t = 16)]
    gigabytes: u64,
    /// Start no shape that is expected to end after this many hours
    #[arg(long, default_value_t = 2.0)]
    hours: f64,
    /// List the shapes that are still missing, cheapest first, and compute nothing
    #[arg(long)]
    missing: bool,
    /// Print rows instead of adding them to the atlas
    #[arg(long, requires = "shapes")]
    print: bool,
    /// Add the rows in these files, and compute nothing
    #[arg(long, num_args = 1.., value_name = "FILE")]
    merge: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let mut atlas = Atlas::default();
    atlas.add(&std::fs::read_to_string(Atlas::path())?)?;
    if !args.merge.is_empty() {
        for file in &args.merge {
            let rows = std::fs::read_to_string(file).map_err(anyhow::Error::from);
            rows.and_then(|rows| atlas.add(&rows)).with_context(|| file.display().to_string())?;
        }
        return atlas.save();
    }
    let mut shapes = args.shapes.clone();
    if shapes.is_empty() {
        let missing = wanted()?.into_iter().filter(|(n, _)| !atlas.0.contains_key(n));
        shapes = missing.map(|(_, shape)| shape).collect();
    }
    shapes.iter().try_for_each(|shape| least_number(shape).map(drop))?;
    let costs = shapes.into_iter().map(|shape| Ok((hours(&shape)?, shape)));
    let mut shapes = costs.collect::<Result<Vec<_>>>()?;
    shapes.sort_by(|a, b| a.0.total_cmp(&b.0));
    if args.missing {
        return Ok(shapes
            .iter()
            .try_for_each(|(_, shape)| writeln!(std::io::stdout(), "{shape}"))?);
    }
    let program = build_release(&["--package", "divisor-nim-machine", "--example", "atlas_rows"])?;
    let (start, memory) = (Instant::now(), args.gigabytes.saturating_mul(1 << 30).to_string());
    let solve = |shape: &str, folder: Option<PathBuf>| {
        let mut command = Command::new(&program);
        let output =
            command.args([shape, &memory]).args(folder).stderr(Stdio::inherit()).output()?;
        if output.status.code() == Some(TOO_LARGE) && args.shapes.is_empty() {
            return Ok(String::new());
        }
        ensure!(output.status.success(), "{shape} was not solved");
        Ok(String::from_utf8(output.stdout)?)
    };
    let largest = format!("{}x{}", FAMILY[0], FAMILY[1]);
    if args.shapes.is_empty() && !atlas.0.contains_key(&least_number(&largest)?) {
        atlas.add(&solve(&largest, None)?)?;
        atlas.save()?;
    }
    for (hours, shape) in &shapes {
        if args.shapes.is_empty() && start.elapsed().as_secs_f64() / 3600.0 + hours > args.hours {
            eprintln!("{shape} and the rest would take too long");
            break;
        }
        let began = Instant::now();
        let folder = target_folder().join("atlas").join(shape);
        let row = solve(shape, Some(folder.clone()))?;
        std::fs::remove_dir_all(folder)?;
        atlas.add(&row)?;
        if args.print {
            print!("{row}");
        } else {
            atlas.save()?;
            eprintln!("{shape} took {:.1} s", began.elapsed().as_secs_f64());
        }
    }
    Ok(())
}

/// How long both solves of a shape are expected to take.
fn hours(shape: &str) -> Result<f64> {
    let start = Position::start(&Board::from_shape(&crate::bench::lengths(shape)?)?);
    let seconds = Solver::estimate(&start).work() as f64 / Budget::WORK_PER_SECOND as f64;
    Ok(BOTH_SOLVES * seconds / 3600.0 / std::thread::available_parallelism()?.get() as f64)
}

/// The shapes of numbers, each with its least number.
fn wanted() -> Result<Vec<(BigUint, String)>> {
    let mut wanted: Vec<(BigUint, String)> = Vec::new();
    for n in (2..=NUMBERS_TO).step_by(2) {
        let mut lengths: Vec<u32> =
            Number::new(n)?.factors().iter().map(|power| power.1 + 1).collect();
        lengths.sort_by(|a, b| b.cmp(a));
        let shape = lengths.iter().map(u32::to_string).collect::<Vec<_>>().join("x");
        if wanted.iter().all(|known| known.1 != shape) {
            wanted.push((n.into(), shape));
        }
    }
    Ok(wanted)
}

fn least_number(shape: &str) -> Result<BigUint> {
    let lengths = crate::bench::lengths(shape)?;
    ensure!(
        lengths.is_sorted_by(|a, b| a >= b) && !lengths.contains(&1),
        "write {shape} longest chain first, with none of length 1"
    );
    Ok(Board::from_shape(&lengths)?.number().value().clone())
}

/// The rows, by least number.
#[derive(Default)]
struct Atlas(BTreeMap<BigUint, String>);

impl Atlas {
    fn path() -> PathBuf {
        root().join("crates/engine/atlas.tsv")
    }

    fn add(&mut self, rows: &str) -> Result<()> {
        for row in
            rows.lines().filter(|row| !row.is_empty() && !HEADER.lines().any(|line| line == *row))
        {
            let fields: Vec<&str> = row.split('\t').collect();
            let [n, shape, moves, positions, losing, _, confirmed_by] = fields[..] else {
                bail!("this is not a whole row: {row}");
            };
            let least = least_number(shape)?;
            let board = Board::from_shape(&crate::bench::lengths(shape)?)?;
            let is_move = |text: &str| {
                let exponents: Result<Vec<u32>, _> = text.split(',').map(str::parse).collect();
                exponents.is_ok_and(|exponents| board.divisor_at(&exponents).is_some())
            };
            let are_counts = [positions, losing].iter().all(|count| count.parse::<u64>().is_ok());
            ensure!(
                n == least.to_string() && moves.split(';').all(is_move) && are_counts,
                "this row is damaged: {row}"
            );
            let old = self.0.entry(least).or_insert_with(|| row.to_owned());
            ensure!(
                old.split('\t').take(5).eq(row.split('\t').take(5)),
                "two rows disagree:\n{old}\n{row}"
            );
            // A row that was computed twice is the better one to keep.
            if confirmed_by != "none" {
                row.clone_into(old);
            }
        }
        Ok(())
    }

    /// Replaces the file whole, so that stopping at any moment loses only the shape in hand.
    fn save(&self) -> Result<()> {
        let rows: String = self.0.values().flat_map(|row| [row, "\n"]).collect();
        let draft = Self::path().with_extension("draft");
        std::fs::write(&draft, HEADER.to_owned() + &rows)?;
        Ok(std::fs::rename(draft, Self::path())?)
    }
}
