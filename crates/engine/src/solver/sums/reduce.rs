//! Parts whose nim-value follows from that of fewer numbers.

use hashbrown::HashMap;
use rustc_hash::FxBuildHasher;

use crate::chosen::Order;
use crate::number_set::NumberSet;

/// A part's nim-value is that of `rest`, and `plus`.
#[derive(Clone, Copy)]
pub struct Reduction {
    pub rest: NumberSet,
    pub plus: u32,
}

pub struct Reducer<'a> {
    order: &'a Order,
    /// For each number, the later ones that have just the same divisors below them.
    siblings: Vec<NumberSet>,
}

impl<'a> Reducer<'a> {
    pub fn new(order: &'a Order, part: NumberSet) -> Self {
        let mut families = HashMap::<NumberSet, NumberSet, FxBuildHasher>::default();
        let mut siblings = vec![NumberSet::EMPTY; order.divisors.len()];
        for place in (0..siblings.len()).rev().filter(|&place| part.has(place)) {
            let family =
                families.entry(order.divisors[place].without(place)).or_insert(NumberSet::EMPTY);
            siblings[place] = *family;
            family.insert(place);
        }
        Self { order, siblings }
    }

    /// `looks` counts the numbers that were looked at.
    pub fn reduce(&self, part: NumberSet, looks: &mut u64) -> Option<Reduction> {
        self.without_stem(part).or_else(|| self.without_twins(part, looks))
    }

    /// Taking a number that divides all the others leaves 0, and by induction each other move
    /// leaves one more than it would without that number. So the number adds one.
    fn without_stem(&self, part: NumberSet) -> Option<Reduction> {
        let mut rest = part;
        while let Some(least) =
            rest.first().filter(|&least| (rest - self.order.multiples[least]).is_empty())
        {
            rest = rest.without(least);
        }
        (rest != part).then(|| Reduction { rest, plus: (part - rest).len() as u32 })
    }

    /// Two branches that are alike, stand on the same numbers and share none cancel: a move in one
    /// is answered in the other, and a move elsewhere cuts both alike (the reduction by symmetry of
    /// Khandhawit and Ye, arXiv:1101.2718).
    fn without_twins(&self, part: NumberSet, looks: &mut u64) -> Option<Reduction> {
        let branch = |foot: usize| self.order.multiples[foot] & part;
        for foot in part.iter() {
            for sibling in (self.siblings[foot] & part).iter() {
                let (one, other) = (branch(foot), branch(sibling));
                *looks += 1;
                if (one & other).is_empty() && self.are_alike(one, other, looks) {
                    return Some(Reduction { rest: part - one - other, plus: 0 });
                }
            }
        }
        None
    }

    /// Matches numbers from the foot up, never going back. So it can miss a likeness, which costs
    /// only time.
    fn are_alike(&self, one: NumberSet, other: NumberSet, looks: &mut u64) -> bool {
        let Order { multiples, divisors } = self.order;
        let mut image = Vec::new();
        let mut unmatched = other;
        one.len() == other.len()
            && one.iter().all(|place| {
                let inside = image.iter().filter(|(from, _)| divisors[place].has(*from));
                let below = (divisors[place] - one) | NumberSet::of(inside.map(|&(_, to)| to));
                let found = unmatched.iter().inspect(|_| *looks += 1).find(|&to| {
                    divisors[to].without(to) == below
                        && (multiples[to] & other).len() == (multiples[place] & one).len()
                });
                image.extend(found.map(|to| (place, to)));
                found.inspect(|&to| unmatched = unmatched.without(to)).is_some()
            })
    }
}
