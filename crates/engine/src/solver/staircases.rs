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
            // Steps that must be flat change nothing.
            for _ in 0..if equal[0] == 0 { 0 } else { equal.len() } {
                let mut sum = 0.0;
                for ways in &mut at_most {
                    sum += *ways;
                    *ways = sum;
                }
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
