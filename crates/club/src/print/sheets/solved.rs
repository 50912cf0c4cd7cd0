//! The boards and positions that a pack uses, each with the solver's answer.

use divisor_nim_engine::{Board, Budget, Divisor, Number, Position, Rule, Solver, Unknown};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::games;
use super::order::Order;
use crate::diagram::{View, has_grid};
use crate::game::Game;
use crate::lessons::shape::Shape;
use crate::print::picture::Picture;
use crate::{Code, Error, Result, limits, say, typed, words};

/// The most boards of a leader's own in one pack.
pub const MAX_BOARDS: usize = 24;
const MAX_DIVISORS: usize = 120;
const MAX_DIGITS: usize = 9;
const MAX_NAME: usize = 12;
/// For each number. It is counted in work, so a slow device refuses no more than a fast one.
const SOLVE_SECONDS: u64 = 10;

/// A game so far, and every move that wins from there.
#[derive(Clone)]
pub(super) struct SolvedGame {
    pub game: Game,
    pub winning_moves: Vec<Divisor>,
    name: String,
}

impl SolvedGame {
    pub fn board(&self) -> &Board {
        self.game.board()
    }

    /// What the sheets call it: N, unless it was [`named`](Self::named) or has chosen numbers.
    pub fn n(&self) -> String {
        self.name.clone()
    }

    pub fn named(self, name: String) -> Self {
        Self { name, ..self }
    }

    /// What the first winning move leaves, on a board that is known to have one.
    pub fn won(&self) -> Position {
        self.game.position().play(self.winning_moves[0]).expect("a winning move is legal")
    }

    pub fn name(&self, divisor: Divisor) -> String {
        self.board().value(divisor).to_string()
    }

    pub fn poison(&self) -> String {
        self.name(self.board().poison())
    }

    /// Whether N wins, or 1 under the mirrored rule, on a board that has such a move.
    pub fn nibble_wins(&self) -> Option<bool> {
        let nibble = self.board().partner(self.board().poison()).filter(|_| self.primes() > 0)?;
        Some(self.winning_moves.contains(&nibble))
    }

    /// All the winning moves together: `15, 20`.
    pub fn answer(&self) -> String {
        if self.winning_moves.is_empty() {
            return say!("paper-none");
        }
        words::decimals(self.board(), &self.winning_moves).join(", ")
    }

    /// The winning moves in a sentence: `15 or 20`.
    pub fn any_answer(&self) -> String {
        words::any_of(self.board(), &self.winning_moves)
    }

    /// The numbers still in play: `1, 2, 3`.
    pub fn left(&self) -> String {
        words::decimals(self.board(), &self.game.position().remaining()).join(", ")
    }

    /// How many different primes the board has.
    pub fn primes(&self) -> usize {
        self.board().number().factors().len()
    }

    pub fn shape(&self) -> Shape {
        Shape::of(self.board().number())
    }

    pub fn has_shape_of(&self, other: &Self) -> bool {
        !self.board().is_chosen() && self.shape().sides == other.shape().sides
    }

    /// The key of a link that names its board.
    pub fn board_key(&self) -> String {
        let board = self.board();
        if board.is_chosen() {
            return format!("numbers={}", typed::numbers_form(board));
        }
        let rule = if board.rule() == Rule::Mirrored { "&rule=mirrored" } else { "" };
        format!("n={}{rule}", typed::board_form(board))
    }

    /// The keys of a link that opens this game.
    pub fn link(&self) -> String {
        let moves = words::decimals(self.board(), self.game.moves()).join(",");
        format!("{}&moves={moves}", self.board_key())
    }

    pub fn grid_link(&self) -> String {
        let view = if has_grid(self.board()) { "&view=grid" } else { "" };
        format!("{}{view}", self.link())
    }

    /// With no labels, whatever has been done on the device.
    pub fn backwards_link(&self) -> String {
        format!("page=backwards&{}&labelled=", self.board_key())
    }

    /// Over its board on a sheet.
    pub fn title(&self) -> String {
        if self.board().is_chosen() { self.n() } else { format!("N = {}", self.name) }
    }
}

/// Two panels to play on for each board.
pub(super) fn game_panels(boards: &[SolvedGame], view: View, width: f64) -> Vec<Picture> {
    let twice = |solved: &SolvedGame| games::twice(&solved.game, &solved.title(), view, width);
    boards.iter().flat_map(twice).collect()
}

/// Solves what an order needs.
pub(super) struct Preparer<'a> {
    pub order: &'a Order,
    solver: &'a Solver,
    budget: Budget,
}

impl<'a> Preparer<'a> {
    pub fn new(order: &'a Order, solver: &'a Solver, budget: &Budget) -> Self {
        Self { order, solver, budget: budget.clone().work(SOLVE_SECONDS * Budget::WORK_PER_SECOND) }
    }

    /// The leader's own boards, once each is known to fit a page in all of `views`.
    pub fn own(&self, views: &[View]) -> Result<Vec<SolvedGame>> {
        limits::at_most(self.order.boards.len(), MAX_BOARDS, |most| say!("limit-pack", most))?;
        let printable = |board: &Board| self.printable(board, views);
        let games: Result<Vec<Game>> = self.order.own_boards().into_iter().map(printable).collect();
        let solve = |(game, number): (Game, usize)| {
            let solved = self.solve(game)?;
            // A list is too long for a title, and would be lost in a sentence that lists boards.
            let listed = solved.name.contains(',') || solved.name.len() > MAX_NAME;
            Ok(if listed { solved.named(say!("paper-board-numbered", number)) } else { solved })
        };
        games?.into_iter().zip(1..).map(solve).collect()
    }

    fn printable(&self, board: &Board, views: &[View]) -> Result<Game> {
        let count = board.divisor_count();
        let game = Game::new(&board.with_rule(self.order.rule)?);
        let legible = |&view: &View| games::is_legible(&game, view, self.order.paper.width());
        let name = short_name(board);
        let refusal = if count > MAX_DIVISORS {
            say!(
                "paper-too-many-tiles",
                name,
                count,
                most = MAX_DIVISORS,
                chosen = board.is_chosen()
            )
        } else if board.divisors().iter().any(|&d| board.value(d).to_string().len() > MAX_DIGITS) {
            say!("paper-too-many-digits", name, most = MAX_DIGITS)
        } else if !views.iter().all(legible) {
            say!("paper-illegible", name)
        } else {
            return Ok(game);
        };
        Err(Error::new(Code::TooLarge, refusal))
    }

    pub fn solve(&self, game: Game) -> Result<SolvedGame> {
        match self.solver.solve(game.position(), &self.budget) {
            Ok(solution) => Ok(SolvedGame {
                winning_moves: solution.winning_moves().to_vec(),
                name: typed::board_name(game.board()),
                game,
            }),
            Err(Unknown::Cancelled) => Err(Error::new(Code::Busy, say!("paper-stopped"))),
            Err(_) => Err(Error::new(
                Code::TooLarge,
                say!("paper-unsolved", name = short_name(game.board())),
            )),
        }
    }

    pub fn after(&self, board: &Board, moves: &[Divisor]) -> Result<SolvedGame> {
        let mut game = Game::new(board);
        moves.iter().try_for_each(|&taken| game.play(taken))?;
        self.solve(game)
    }

    /// The game after each move that does not take the poison.
    pub fn replies(&self, from: &SolvedGame) -> Result<Vec<SolvedGame>> {
        let after = |taken| {
            let moves = [from.game.moves(), &[taken]].concat();
            Ok(self.after(from.board(), &moves)?.named(from.n()))
        };
        from.game.position().moves().into_iter().map(after).collect()
    }

    /// `n` after `moves`, which are reflected under the mirrored rule.
    pub fn played(&self, n: u64, moves: &[u64]) -> Result<SolvedGame> {
        let board = Board::new(Number::new(n)?)?.with_rule(self.order.rule)?;
        let reflect = |&taken| if self.order.rule == Rule::Mirrored { n / taken } else { taken };
        let moves = moves.iter().map(|taken| Ok(board.divisor(&reflect(taken).into())?));
        self.after(&board, &moves.collect::<Result<Vec<_>>>()?)
    }

    pub fn opening(&self, n: u64) -> Result<SolvedGame> {
        self.played(n, &[])
    }

    pub fn chosen(&self, numbers: impl IntoIterator<Item = u64>) -> Result<SolvedGame> {
        let numbers = numbers.into_iter().map(|n| Ok(Number::new(n)?));
        self.after(&Board::from_numbers(numbers.collect::<Result<Vec<_>>>()?)?, &[])
    }

    /// `count` of `choices` by the seed, no two of one `kind`.
    pub fn pick<T, K: PartialEq>(
        &self,
        mut choices: Vec<T>,
        count: usize,
        kind: impl Fn(&T) -> K,
    ) -> Vec<T> {
        let mut random = ChaCha8Rng::seed_from_u64(self.order.seed);
        let next = |_| {
            let picked = choices.remove((random.next_u64() % choices.len() as u64) as usize);
            choices.retain(|other| kind(other) != kind(&picked));
            picked
        };
        (0..count).map(next).collect()
    }

    /// `own`, or with none of those the suggested numbers.
    pub fn own_or(&self, own: &[SolvedGame], suggested: &[u64]) -> Result<Vec<SolvedGame>> {
        if own.is_empty() {
            suggested.iter().map(|&n| self.opening(n)).collect()
        } else {
            Ok(own.to_vec())
        }
    }
}

fn short_name(board: &Board) -> String {
    words::clipped(&typed::board_name(board), 30)
}
