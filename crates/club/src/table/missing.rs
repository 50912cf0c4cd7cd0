//! The numbers of a table whose winning moves are unknown, told by shape.

use std::fmt;

use crate::answer::Answer;
use crate::words;

/// This many shapes are named, and this many numbers of each.
const SHAPES_NAMED: usize = 40;
const NUMBERS_NAMED: usize = 4;

/// It is written as lines to follow the reason, or as nothing if no number is missing.
#[derive(Default)]
pub struct Missing {
    shapes: Vec<Shape>,
    others: u64,
}

struct Shape {
    lengths: Vec<u32>,
    first: Vec<String>,
    more: u64,
}

impl Missing {
    pub fn add(&mut self, row: &Answer) {
        if row.winning_moves.is_some() {
            return;
        }
        let mut lengths = row.shape.clone();
        lengths.sort_by(|a, b| b.cmp(a));
        let has_room = self.shapes.len() < SHAPES_NAMED;
        match self.shapes.iter_mut().find(|shape| shape.lengths == lengths) {
            Some(shape) if shape.first.len() < NUMBERS_NAMED => shape.first.push(row.n.clone()),
            Some(shape) => shape.more += 1,
            None if has_room => {
                self.shapes.push(Shape { lengths, first: vec![row.n.clone()], more: 0 })
            }
            None => self.others += 1,
        }
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.shapes.is_empty() {
            write!(f, "\nThe winning moves of these numbers are missing:")?;
        }
        for Shape { lengths, first, more } in &self.shapes {
            write!(f, "\n  shape {}: {}", words::shape(lengths), first.join(", "))?;
            if *more > 0 {
                write!(f, " and {more} more")?;
            }
        }
        if self.others > 0 {
            write!(f, "\n  other shapes: {} more", self.others)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use divisor_nim_engine::{Budget, Number, Solver};

    use super::*;
    use crate::answer::{Notation, Wanted};
    use crate::game::Game;
    use crate::table::Table;

    #[test]
    fn only_unknown_rows_are_named_and_each_under_its_shape() {
        let (mut table, mut missing) = (Table::default(), Missing::default());
        for n in 6..=50 {
            let solve = |game: &Game| {
                let fresh = [6, 12].contains(&game.board().divisor_count()) || n == 6;
                let (wanted, nothing) =
                    (Wanted { fresh, ..Wanted::default() }, Budget::new().work(0));
                Answer::find(game, Notation::Numbers, wanted, &Solver::new(), &nothing)
            };
            missing.add(&table.row(Number::new(n).unwrap(), solve).unwrap());
        }
        assert_eq!(
            missing.to_string().lines().skip(2).collect::<Vec<_>>(),
            [
                "  shape 2x2: 6, 10, 14, 15 and 9 more",
                "  shape 3x2: 12, 18, 20, 28 and 3 more",
                "  shape 6: 32",
            ]
        );
    }
}
