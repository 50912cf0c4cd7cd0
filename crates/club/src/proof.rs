//! What is proved about a position, whether or not it is solved. Hints, reviews, opponents and
//! answers all read the solver through this.

use divisor_nim_engine::{
    Budget, Divisor, Method, Outcome, Partial, Position, Seek, Solution, Solver,
};

pub struct Proof {
    /// For the player to move, and how that is known.
    pub outcome: Option<Outcome>,
    pub method: Option<Method>,
    /// The moves that are proved to win, ascending.
    pub winning: Vec<Divisor>,
    /// The moves that are proved to lose, unless the position is solved and so all others do.
    pub losing: Option<Vec<Divisor>>,
}

impl Proof {
    /// Solves a position within `work`. If it needs more, half of that goes to finding one win.
    pub fn for_play(position: &Position, work: u64, solver: &Solver, budget: &Budget) -> Self {
        let budget = &budget.clone().work(work).partial_work(work / 2);
        let any_win = |_| solver.prove(position, Seek::default().any(true), budget);
        Self::of(&solver.solve(position, budget).or_else(any_win))
    }

    pub fn of(proved: &Result<Solution, Partial>) -> Self {
        match proved {
            Ok(solution) => Self::solved(solution),
            Err(partial) => Self {
                outcome: partial.outcome(),
                method: partial.method(),
                winning: partial.proved_winning().to_vec(),
                losing: Some(partial.proved_losing().to_vec()),
            },
        }
    }

    pub fn solved(solution: &Solution) -> Self {
        let (outcome, method) = (Some(solution.outcome()), Some(solution.method()));
        Self { outcome, method, winning: solution.winning_moves().to_vec(), losing: None }
    }

    pub fn nothing() -> Self {
        Self { outcome: None, method: None, winning: Vec::new(), losing: Some(Vec::new()) }
    }

    /// Every winning move, if the position is solved.
    pub fn all_winning(&self) -> Option<&[Divisor]> {
        self.losing.is_none().then_some(&self.winning)
    }

    /// Whether a move wins, if that is proved.
    pub fn wins(&self, taken: Divisor) -> Option<bool> {
        let wins = self.winning.contains(&taken);
        (wins || self.losing.as_ref().is_none_or(|losing| losing.contains(&taken))).then_some(wins)
    }
}
