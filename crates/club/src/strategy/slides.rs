//! The answer to "Why?", a step at a time: the plan drawn, then a move against it, then the answer.

use divisor_nim_engine::{Budget, Divisor, Position, Solver};
use serde::Serialize;

use super::sketch::Sketch;
use super::{Plan, is_notch, lengths};
use crate::proof::Proof;
use crate::{say, words};

/// What may be spent on each example where there is no plan. One that costs more is left out.
const EXAMPLE_WORK: u64 = Budget::WORK_PER_SECOND / 4;

/// One picture and its caption, which speaks to whoever left the lost position.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slide {
    pub caption: String,
    /// The moves to show as played on from that position, in decimal.
    pub moves: Vec<String>,
    /// Without one, the tiles stay in the view that the players chose.
    pub sketch: Option<Sketch>,
}

/// A move from a lost position and its winning answer, each with the position that it leaves.
struct Example([(Divisor, Position); 2]);

/// Shows why `left` is lost for the player to move. The caller must know that it is.
pub fn slides(left: &Position, solver: &Solver, budget: &Budget) -> Vec<Slide> {
    if left.remaining_count() == 1 {
        return vec![opening(say!("plan-only-poison", poison = poison(left)), None)];
    }
    if let Some(plan) = Plan::find(left) {
        return plan.slides(left);
    }
    let moves = left.moves();
    let spread = [moves.first(), moves.get(moves.len() / 2), moves.last()];
    let mut tries: Vec<Divisor> = spread.into_iter().flatten().copied().collect();
    tries.dedup();
    let solve = |after: &Position| {
        Proof::for_play(after, EXAMPLE_WORK, solver, budget).winning.first().copied()
    };
    let examples = tries.into_iter().filter_map(|taken| Example::new(left, taken, solve));
    let played = examples.flat_map(|example| example.slides(None));
    [opening(say!("why-no-plan"), None)].into_iter().chain(played).collect()
}

fn opening(caption: String, sketch: Option<Sketch>) -> Slide {
    Slide { caption, moves: Vec::new(), sketch }
}

fn poison(position: &Position) -> String {
    words::number(position.board(), position.board().poison())
}

impl Example {
    fn new(
        left: &Position,
        taken: Divisor,
        answer: impl Fn(&Position) -> Option<Divisor>,
    ) -> Option<Self> {
        let tried = left.play(taken).ok()?;
        let answer = answer(&tried)?;
        let answered = tried.play(answer).ok()?;
        Some(Self([(taken, tried), (answer, answered)]))
    }

    fn end(&self) -> &Position {
        &self.0[1].1
    }

    /// A slide with the first `count` of the two moves played.
    fn after(&self, count: usize, caption: String, sketch: Option<Sketch>) -> Slide {
        let moves = self.0[..count].iter().map(|(taken, at)| words::decimal(at.board(), *taken));
        Slide { caption, moves: moves.collect(), sketch }
    }

    fn slides(&self, plan: Option<&Plan>) -> [Slide; 2] {
        let [(taken, tried), (answer, answered)] = &self.0;
        let [taken, answer] = [taken, answer].map(|&tile| words::number(tried.board(), tile));
        let result = match plan {
            _ if answered.remaining_count() == 1 => "won",
            Some(Plan::Mirror(_)) => "arms",
            Some(Plan::TwoRows(_)) => "two-rows",
            Some(Plan::Nim(_)) => "heaps",
            Some(Plan::FourRows(_)) => "four-rows",
            Some(Plan::Pairs(_)) => "pairs",
            None => "winning",
        };
        let caption = say!("why-answer", answer, result, poison = poison(tried));
        let sketch = |now| plan.map(|plan| Sketch::of(plan, now));
        [
            self.after(1, say!("why-suppose", taken), sketch(tried)),
            self.after(2, caption, sketch(answered)),
        ]
    }
}

impl Plan {
    fn slides(&self, left: &Position) -> Vec<Slide> {
        let drawn = |caption| opening(caption, Some(Sketch::of(self, left)));
        let form = |rows, now| {
            if is_notch(&lengths(rows, now)) { say!("why-notch") } else { say!("why-balance") }
        };
        let mut slides = match self {
            Self::Mirror(_) => vec![drawn(say!("why-arms"))],
            Self::TwoRows(_) => vec![drawn(say!("why-two-rows"))],
            Self::Pairs(_) => vec![drawn(say!("why-pairs", poison = poison(left)))],
            Self::FourRows(rows) => vec![drawn(say!("why-four-rows")), drawn(form(rows, left))],
            Self::Nim(heaps) => vec![
                drawn(say!("why-heaps", count = heaps.len())),
                opening(say!("why-bundles"), Some(Sketch::of_bundles(heaps, left))),
            ],
        };
        let Some(example) = self.example(left) else { return slides };
        let end = example.end();
        slides.extend(example.slides(Some(self)));
        let closing = match self {
            Self::Nim(heaps) => vec![(say!("why-bundles-again"), Sketch::of_bundles(heaps, end))],
            Self::FourRows(rows) => [form(rows, end), say!("why-notch-or-balance")]
                .map(|caption| (caption, Sketch::of(self, end)))
                .into(),
            _ => Vec::new(),
        };
        slides.extend(closing.into_iter().map(|(said, drawn)| example.after(2, said, Some(drawn))));
        slides
    }

    /// A small move against the plan, and the answer that the plan gives.
    fn example(&self, left: &Position) -> Option<Example> {
        let (rows, shortened): (&[_], usize) = match self {
            Self::Pairs(pairs) => {
                let &[taken, partner] = pairs.last()?;
                return Example::new(left, taken, |_| Some(partner));
            }
            Self::Mirror(rows) | Self::TwoRows(rows) => (rows, 0),
            Self::Nim(heaps) => (heaps, 0),
            // These turn a notch into a balance and a balance into a notch, so that both are seen.
            Self::FourRows(rows) => (rows, if is_notch(&lengths(rows, left)) { 1 } else { 3 }),
        };
        Example::new(left, *rows[shortened].last()?, |tried| {
            let restores = |&answer: &Divisor| tried.play(answer).is_ok_and(|at| self.holds(&at));
            tried.moves().into_iter().rev().find(restores)
        })
    }
}
