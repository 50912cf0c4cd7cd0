//! Prints rows of the atlas. `cargo xtask atlas` runs this.
//!
//! ```text
//! atlas_rows SHAPE BYTES FOLDER    one shape, longest chain first, solved along two cuts
//! atlas_rows SHAPE BYTES           every board of two primes within it, from one family solve
//! ```
//!
//! A solve that needs more than BYTES of memory keeps a checkpoint in FOLDER, of up to half the
//! free disk. The exit status is 3 if the shape does not fit even so.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;

use divisor_nim_engine::{Board, Budget, Position, Solution, Solver, Unknown};
use divisor_nim_machine::{Folder, cores};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<ExitCode> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [shape, memory, folder @ ..] = &args[..] else {
        return Err("give a shape, such as 5x3x2, and the memory in bytes".into());
    };
    let lengths: Vec<u32> =
        shape.split('x').map(str::parse).collect::<std::result::Result<_, _>>()?;
    let budget = Budget::new().memory(memory.parse()?).threads(cores());
    match folder.first() {
        Some(folder) => twice(&Board::from_shape(&lengths)?, &budget, Path::new(folder)),
        None => family(&Board::from_shape(&lengths)?, &budget),
    }
}

fn twice(board: &Board, budget: &Budget, folder: &Path) -> Result<ExitCode> {
    std::fs::create_dir_all(folder)?;
    let (start, room) = (Position::start(board), fs4::available_space(folder)? / 2);
    let on_disk = |run: usize| {
        let own = Folder::at(&folder.join(format!("{}-{run}", board.number())));
        own.add_to(budget).disk(room)
    };
    let in_memory = Solver::two_plans(&start, budget).ok().filter(|plans| plans.len() == 2);
    let plans = match in_memory.clone().map_or_else(|| Solver::two_plans(&start, &on_disk(0)), Ok) {
        Ok(plans) => plans,
        Err(why) => {
            eprintln!("{}: {why}", board.number());
            return Ok(ExitCode::from(3));
        }
    };
    let mut rows = Vec::new();
    for (run, (plan, _)) in plans.iter().enumerate() {
        let solved = in_memory.as_ref().map(|_| Solver::solve_by(plan, &start, budget));
        // A solve can also outgrow its estimate.
        let solved = solved.filter(|solved| !matches!(solved, Err(Unknown::Memory { .. })));
        let solved = solved.unwrap_or_else(|| Solver::solve_by(plan, &start, &on_disk(run)));
        rows.push(row(board, &solved?));
        eprintln!("{}\t{plan}", rows[run]);
    }
    if rows.iter().any(|row| *row != rows[0]) {
        return Err("the two plans disagree".into());
    }
    println!("{}\t{}\t{}", rows[0], plans[0].0, plans.get(1).map_or("none", |second| &second.0));
    Ok(ExitCode::SUCCESS)
}

fn family(largest: &Board, budget: &Budget) -> Result<ExitCode> {
    let &[longest, widest] = largest.shape() else { return Err("give two chains".into()) };
    if let Err(why) = Solver::plan_family(largest, false, budget) {
        eprintln!("{longest}x{widest}: {why}");
        return Ok(ExitCode::from(3));
    }
    let family = Solver::family(largest, false, budget)?;
    for (long, short) in (2..=longest).flat_map(|a| (2..=a.min(widest)).map(move |b| (a, b))) {
        let board = Board::from_shape(&[long, short])?;
        let (solution, _) = family.opening(&board).ok_or("the family lacks a board")?;
        println!("{}\tfamily of {longest}x{widest}\tnone", row(&board, &solution));
    }
    Ok(ExitCode::SUCCESS)
}

/// A row without its two plans.
fn row(board: &Board, solution: &Solution) -> String {
    let joined =
        |numbers: &[u32], by| numbers.iter().map(u32::to_string).collect::<Vec<_>>().join(by);
    let moves = solution.winning_moves().iter().map(|&taken| joined(&board.exponents(taken), ","));
    let (shape, moves) = (joined(board.shape(), "x"), moves.collect::<Vec<_>>().join(";"));
    let [positions, losing] =
        [solution.positions(), solution.losing_positions()].map(Option::unwrap_or_default);
    format!("{}\t{shape}\t{moves}\t{positions}\t{losing}", board.number())
}
