//! Puzzles: find a winning move, then play the win out.
//!
//! A puzzle's difficulty is measured as its odds: a player who guesses every move beats the most
//! stubborn defence one time in so many.

mod names;
mod shelves;
mod solving;
#[cfg(test)]
mod tests;

use divisor_nim_engine::{Board, Divisor, Number, Position, Rule};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub(crate) use names::{TypedPuzzle, find};
pub(crate) use shelves::{ShelfAction, Shelves, ShelvesView, shelves};
pub(crate) use solving::{PuzzleAction, PuzzleView, Solving};

use super::graph::Graph;
use crate::say;

/// The most positions that a puzzle may have, which covers every N up to 1,000.
const MAX_POSITIONS: usize = 12_000;

/// A band of odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    WarmUp,
    Easy,
    Tricky,
    Hard,
    Fiendish,
}

impl Grade {
    /// From the easiest.
    pub const ALL: [Self; 5] = [Self::WarmUp, Self::Easy, Self::Tricky, Self::Hard, Self::Fiendish];

    /// Its name in links and saved data, which never changes.
    pub fn key(self) -> &'static str {
        ["warm-up", "easy", "tricky", "hard", "fiendish"][self as usize]
    }

    pub fn name(self) -> String {
        say!("puzzles-grade", grade = self.key())
    }

    fn of(odds: f64) -> Self {
        Self::ALL[[10.0, 50.0, 250.0, 2_000.0].iter().filter(|&&top| odds > top).count()]
    }

    /// Links and saved progress name a puzzle by grade and seed, so these lists never change.
    fn numbers(self) -> &'static [u64] {
        match self {
            Self::WarmUp => &[12, 18, 30, 24, 100, 42, 36, 40, 60, 54, 70, 48],
            Self::Easy => &[36, 60, 48, 72, 84, 100, 80, 90, 108, 140, 144, 150],
            Self::Tricky => &[72, 120, 108, 144, 180, 168, 200, 216, 210, 240, 252, 300],
            Self::Hard => &[120, 144, 180, 240, 168, 288, 252, 360, 300, 420, 336, 432],
            Self::Fiendish => &[180, 240, 360, 300, 420, 336, 504, 540, 480, 600, 630, 720],
        }
    }
}

/// A position that the player to move can win.
pub struct Puzzle {
    pub position: Position,
    /// The moves that lead to it from the untouched board.
    pub moves: Vec<Divisor>,
    /// All of them, ascending.
    pub winning_moves: Vec<Divisor>,
    pub grade: Grade,
    /// A guesser wins one time in this many.
    pub odds: f64,
}

impl Puzzle {
    /// The puzzle of this grade and seed, which is the same on every platform. Seeds that follow
    /// each other have different numbers. The mirrored puzzle is the standard one's reflection.
    pub fn generate(grade: Grade, seed: u64, rule: Rule) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(grade as u64);
        let numbers = grade.numbers();
        let n = numbers[(seed.wrapping_sub(1) % numbers.len() as u64) as usize];
        let board = Number::new(n).and_then(Board::new).expect("a small number");
        let game = Measured::new(&Position::start(&board)).expect("a small game");

        // "Take the biggest" is the false rule that small games teach, so it fails where it can.
        let fits = |&at: &usize| game.is_puzzle(at) && Grade::of(game.odds(at)) == grade;
        let (plain, sly): (Vec<usize>, Vec<usize>) =
            (0..game.graph.len()).filter(fits).partition(|&at| game.biggest_wins(at));
        let take_plain = sly.is_empty() || !plain.is_empty() && random.next_u64() % 4 == 0;
        let choices = if take_plain { plain } else { sly };
        let puzzle = game.puzzle(choices[(random.next_u64() % choices.len() as u64) as usize]);
        match rule {
            Rule::Mirrored => puzzle.reflected(),
            _ => puzzle,
        }
    }

    /// The untouched board as a puzzle or, where that is lost, the board after the most stubborn
    /// first move. `None` for 1, and for a game too large to measure.
    pub fn opening(board: &Board) -> Option<Self> {
        let game = Measured::new(&Position::start(board))?;
        let start = game.start();
        Some(game.puzzle(if game.graph.is_lost(start) { game.defence(start)?.1 } else { start }))
    }

    fn reflected(self) -> Self {
        let board = self.position.board().with_rule(Rule::Mirrored).expect("it has an N");
        let reflect =
            |list: &[Divisor]| list.iter().rev().filter_map(|&d| board.partner(d)).collect();
        let moves: Vec<Divisor> = reflect(&self.moves);
        let position = moves.iter().fold(Position::start(&board), |position, &mv| {
            position.play(mv).expect("the reflection of a legal move")
        });
        Self { position, moves, winning_moves: reflect(&self.winning_moves), ..self }
    }
}

/// A game with a guesser's chance of winning from each position.
struct Measured {
    graph: Graph,
    /// In a won position the guesser is to move, and in a lost one the defence is. Only sums and
    /// quotients are taken, which IEEE 754 fixes exactly.
    chance: Vec<f64>,
}

impl Measured {
    fn new(start: &Position) -> Option<Self> {
        let graph = Graph::whole(start, MAX_POSITIONS)?;
        let mut chance: Vec<f64> = Vec::with_capacity(graph.len());
        for at in 0..graph.len() {
            let next = graph.moves(at).map(|(_, to)| to);
            chance.push(if graph.is_lost(at) {
                next.map(|to| chance[to]).fold(1.0, f64::min)
            } else {
                let wins: f64 = next.filter(|&to| graph.is_lost(to)).map(|to| chance[to]).sum();
                wins / (graph.size(at) - 1) as f64
            });
        }
        Some(Self { graph, chance })
    }

    fn odds(&self, at: usize) -> f64 {
        1.0 / self.chance[at]
    }

    fn start(&self) -> usize {
        self.graph.len() - 1
    }

    /// Where a move leads. `None` for the poison.
    fn after(&self, at: usize, taken: Divisor) -> Option<usize> {
        self.graph.moves(at).find(|&(mv, _)| mv == taken).map(|(_, to)| to)
    }

    /// The move from a lost position that leaves a guesser the least chance, and where it leads.
    fn defence(&self, at: usize) -> Option<(Divisor, usize)> {
        self.graph.moves(at).min_by(|a, b| self.chance[a.1].total_cmp(&self.chance[b.1]))
    }

    fn winning_moves(&self, at: usize) -> impl Iterator<Item = Divisor> {
        self.graph.moves(at).filter(|&(_, to)| self.graph.is_lost(to)).map(|(mv, _)| mv)
    }

    /// A win that takes more than one move, and that a guess is likely to miss.
    fn is_puzzle(&self, at: usize) -> bool {
        let ends_at_once = self.graph.moves(at).any(|(_, to)| to == 0);
        !self.graph.is_lost(at) && !ends_at_once && self.odds(at) > 2.0
    }

    fn biggest_wins(&self, at: usize) -> bool {
        self.graph.moves(at).last().is_some_and(|(_, to)| self.graph.is_lost(to))
    }

    fn puzzle(&self, at: usize) -> Puzzle {
        Puzzle {
            position: self.graph.position(at),
            moves: self.graph.path(at),
            winning_moves: self.winning_moves(at).collect(),
            grade: Grade::of(self.odds(at)),
            odds: self.odds(at),
        }
    }
}
