//! Solves one shape along two cuts and prints its row of the atlas. `cargo xtask atlas` runs this.
//!
//! Arguments: the shape, longest chain first, and the memory in bytes. The exit status is 3 if the
//! shape does not fit.

use std::error::Error;
use std::process::ExitCode;

use divisor_nim_engine::{Board, Budget, Position, Solution, Solver};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [shape, memory] = &args[..] else {
        return Err("give a shape, such as 5x3x2, and the memory in bytes".into());
    };
    let board =
        Board::from_shape(&shape.split('x').map(str::parse).collect::<Result<Vec<_>, _>>()?)?;
    let budget =
        Budget::new().memory(memory.parse()?).threads(std::thread::available_parallelism()?.get());
    let answers = match Solver::cross_check(&Position::start(&board), &budget) {
        Ok(answers) => answers,
        Err(why) => {
            eprintln!("{shape}: {why}");
            return Ok(ExitCode::from(3));
        }
    };
    let found: Vec<String> = answers.iter().map(|(_, solution)| facts(&board, solution)).collect();
    if found.iter().any(|facts| *facts != found[0]) {
        return Err(format!("two methods disagree on {shape}: {answers:?}").into());
    }
    let confirmed_by = answers.get(1).map_or("none", |second| &second.0);
    println!("{}\t{shape}\t{}\t{}\t{confirmed_by}", board.number(), found[0], answers[0].0);
    Ok(ExitCode::SUCCESS)
}

fn facts(board: &Board, solution: &Solution) -> String {
    let exponents =
        |&taken| board.exponents(taken).iter().map(u32::to_string).collect::<Vec<_>>().join(",");
    let moves: Vec<String> = solution.winning_moves().iter().map(exponents).collect();
    let [positions, losing] =
        [solution.positions(), solution.losing_positions()].map(Option::unwrap_or_default);
    format!("{}\t{positions}\t{losing}", moves.join(";"))
}
