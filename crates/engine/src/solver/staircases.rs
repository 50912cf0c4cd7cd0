//! Numbering staircases: lists of lengths that never rise, each within its own cap.
//!
//! They are numbered in dictionary order, so shortening any step lowers the number, and the
//! number is a sum with one term for each step.

pub struct Staircases {
    caps: Vec<u32>,
    /// Where each step's terms start in `terms`.
    starts: Vec<usize>,
    /// For a step and a length up to one past its cap: the ways to finish the list from this step
    /// with a shorter length.
    terms: Vec<u32>,
}

impl Staircases {
    /// The caps must not rise, and must allow fewer than 2^32 staircases.
    pub fn new(caps: Vec<u32>) -> Self {
        let mut all = Self { starts: vec![0; caps.len()], terms: Vec::new(), caps };
        for step in (0..all.caps.len()).rev() {
            all.starts[step] = all.terms.len();
            let mut shorter = 0;
            all.terms.push(0);
            for length in 0..=all.caps[step] {
                shorter += all.endings(step + 1, length) as u32;
                all.terms.push(shorter);
            }
        }
        all
    }

    /// How many staircases the caps allow, however many that is.
    pub fn count(caps: &[u32]) -> f64 {
        let mut at_most = vec![1.0];
        for equal in caps.chunk_by(|a, b| a == b).rev() {
            at_most.resize(equal[0] as usize + 1, at_most[at_most.len() - 1]);
            if equal.len() > at_most.len() {
                add_many_steps(&mut at_most, equal.len());
            } else {
                equal.iter().for_each(|_| add_step(&mut at_most));
            }
        }
        at_most[at_most.len() - 1]
    }

    pub fn caps(&self) -> &[u32] {
        &self.caps
    }

    pub fn len(&self) -> usize {
        self.endings(0, u32::MAX)
    }

    /// The ways to finish a list from `step` on with no length past `longest`.
    pub fn endings(&self, step: usize, longest: u32) -> usize {
        self.caps.get(step).map_or(1, |&cap| self.term(step, longest.min(cap) + 1) as usize)
    }

    #[inline(always)]
    pub fn term(&self, step: usize, length: u32) -> u32 {
        self.terms[self.starts[step] + length as usize]
    }

    pub fn number(&self, lengths: impl IntoIterator<Item = u32>) -> usize {
        (0..self.caps.len())
            .zip(lengths)
            .map(|(step, length)| self.term(step, length) as usize)
            .sum()
    }

    /// Writes the staircase with this number into `lengths`.
    pub fn read(&self, number: usize, lengths: &mut [u32]) {
        let mut rest = number as u32;
        for (step, length) in lengths.iter_mut().enumerate() {
            let terms = &self.terms[self.starts[step]..][..=self.caps[step] as usize];
            *length = terms.partition_point(|&term| term <= rest) as u32 - 1;
            rest -= terms[*length as usize];
        }
    }

    /// Steps to the next staircase, if there is one, and gives the step that grew.
    #[inline]
    pub fn advance(&self, lengths: &mut [u32]) -> Option<usize> {
        let step = (0..lengths.len()).rfind(|&step| {
            lengths[step] < self.caps[step] && (step == 0 || lengths[step] < lengths[step - 1])
        })?;
        lengths[step] += 1;
        lengths[step + 1..].fill(0);
        Some(step)
    }
}

/// `at_most` has, for each length, the staircases that start no longer. This puts a step before them.
fn add_step(at_most: &mut [f64]) {
    let mut sum = 0.0;
    for ways in at_most {
        sum += *ways;
        *ways = sum;
    }
}

/// The same, `steps` times over, in a time that does not depend on how many.
fn add_many_steps(at_most: &mut [f64], steps: usize) {
    for length in (0..at_most.len()).rev() {
        // The ways for the new steps to come down by `drop`: a binomial coefficient.
        let mut ways = 1.0;
        for drop in 1..=length {
            ways = ways * (steps - 1 + drop) as f64 / drop as f64;
            at_most[length] += ways * at_most[length - drop];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Staircases;

    #[test]
    fn counting_agrees_with_numbering_on_short_and_long_runs_of_equal_caps() {
        for runs in [&[(2, 500)][..], &[(9, 2), (3, 12), (0, 4)], &[(6, 8), (5, 3), (1, 7)], &[]] {
            let caps: Vec<u32> = runs.iter().flat_map(|&(cap, steps)| vec![cap; steps]).collect();
            assert_eq!(Staircases::count(&caps), Staircases::new(caps).len() as f64);
        }
    }
}
