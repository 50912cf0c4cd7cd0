//! Numbering the heights that a list of stacks can have, in dictionary order.
//!
//! A *suffix* is the heights of the stacks from some point in the list on. The earlier stacks matter
//! to it only through the cap that they put on each of its own, so few kinds of suffix occur. Each
//! kind is a node, with a branch for each height of its first stack.

use std::ops::Range;

use rustc_hash::FxBuildHasher;

use crate::grid;
use crate::solver::DownSet;

/// What remembering a node takes while the others are found, apart from its caps.
const NODE_BYTES: usize = 160;

/// The suffixes within some caps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node {
    pub count: u64,
    /// The cap on the first stack.
    pub cap: u32,
    /// Where its branches start. The last stack has none.
    first: u32,
}

const NO_BRANCHES: u32 = u32::MAX;

impl Node {
    #[inline(always)]
    pub fn is_last(self) -> bool {
        self.first == NO_BRANCHES
    }
}

/// The suffixes of a node whose first stack has one height.
#[derive(Clone, Copy)]
pub struct Branch {
    pub start: u64,
    pub node: Node,
}

impl Branch {
    #[inline(always)]
    pub fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.node.count) as usize
    }
}

/// Some stacks of a cross-section, nearest the corner first, and their full heights.
pub struct Stacks<'a> {
    across: &'a [u32],
    numbers: Vec<usize>,
    caps: Vec<u32>,
}

impl<'a> Stacks<'a> {
    /// Every stack of a down-set that has a cell, but the first.
    pub fn of(down_set: &'a DownSet) -> Self {
        let heights = down_set.heights();
        Self::new(&down_set.lengths()[1..], heights, (1..heights.len()).filter(|&s| heights[s] > 0))
    }

    pub fn new(across: &'a [u32], heights: &[u32], numbers: impl Iterator<Item = usize>) -> Self {
        let mut numbers: Vec<usize> = numbers.collect();
        numbers.sort_by_key(|&stack| grid::coordinates(across, stack).sum::<u32>());
        Self { across, caps: numbers.iter().map(|&stack| heights[stack]).collect(), numbers }
    }
}

pub struct Suffixes {
    /// The stacks in order.
    pub stacks: Vec<usize>,
    pub root: Node,
    branches: Vec<Branch>,
}

/// What [`Suffixes`] would hold. Finding this keeps no branch, and so takes little memory.
pub struct Size {
    /// For each stack, the suffixes from it on within the down-set's own heights.
    /// A count that overflows stays at `u64::MAX`.
    pub counts: Vec<u64>,
    /// How many lists there are without the last stack.
    pub runs: f64,
    pub branches: usize,
    /// The most memory that finding the nodes takes, apart from their branches.
    node_bytes: usize,
}

impl Size {
    /// Gives up past either limit.
    pub fn of(stacks: &Stacks, most_node_bytes: usize, most_branches: usize) -> Option<Self> {
        let mut builder = Builder { most_node_bytes, most_branches, ..Builder::new(stacks) };
        let caps = &stacks.caps;
        let runs = builder.node(caps)?.1;
        let counts = (0..caps.len()).map(|stack| Some(builder.node(&caps[stack..])?.0.count));
        Some(Self {
            counts: counts.collect::<Option<_>>()?,
            runs,
            branches: builder.listed,
            node_bytes: builder.node_bytes,
        })
    }

    pub fn bytes(&self) -> usize {
        self.node_bytes + self.branches * size_of::<Branch>()
    }
}

impl Suffixes {
    pub fn new(stacks: &Stacks, size: &Size) -> Self {
        let branches = Some(Vec::with_capacity(size.branches));
        let mut builder = Builder { branches, ..Builder::new(stacks) };
        let root = builder.node(&stacks.caps).expect("it has been sized").0;
        Self {
            stacks: stacks.numbers.clone(),
            root,
            branches: builder.branches.unwrap_or_default(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.branches[..])
    }

    #[inline(always)]
    pub fn branches(&self, node: Node) -> &[Branch] {
        &self.branches[node.first as usize..][..=node.cap as usize]
    }

    /// The branch with the most suffixes. It has room for those of any other.
    #[inline(always)]
    pub fn widest(&self, node: Node) -> Node {
        self.branches[(node.first + node.cap) as usize].node
    }

    /// The number of a down-set's stacks but the first.
    pub fn number(&self, heights: &[u32]) -> u64 {
        let (mut node, mut number) = (self.root, 0);
        for &stack in &self.stacks {
            if node.is_last() {
                return number + u64::from(heights[stack]);
            }
            let branch = self.branches(node)[heights[stack] as usize];
            (node, number) = (branch.node, number + branch.start);
        }
        unreachable!("the last stack ends the list")
    }

    /// The reverse of [`number`](Self::number).
    pub fn read(&self, mut number: u64, heights: &mut [u32]) {
        let mut node = self.root;
        for &stack in &self.stacks {
            if node.is_last() {
                heights[stack] = number as u32;
            } else {
                let branches = self.branches(node);
                let height = branches.partition_point(|branch| branch.start <= number) - 1;
                heights[stack] = height as u32;
                (node, number) = (branches[height].node, number - branches[height].start);
            }
        }
    }

    /// Turns an entry for each suffix of `old` into one for each suffix of `new`, whose caps are no
    /// lower. A suffix gets the entry of the suffix that cutting it to the old caps leaves.
    #[inline(always)]
    pub fn widen<T: Copy>(&self, entries: &mut [T], old: Node, new: Node) {
        if old != new {
            self.spread(entries, Branch { start: 0, node: old }, Branch { start: 0, node: new });
        }
    }

    /// No entry moves to a lower place, so going backward reads each before it is overwritten.
    fn spread<T: Copy>(&self, entries: &mut [T], old: Branch, new: Branch) {
        if new.node.is_last() {
            return spread_run(entries, old, new);
        }
        let sources = self.branches(old.node);
        for (height, to) in self.branches(new.node).iter().enumerate().rev() {
            let from = sources[height.min(sources.len() - 1)];
            let from = Branch { start: old.start + from.start, ..from };
            let to = Branch { start: new.start + to.start, ..*to };
            if from.node == to.node && from.start == to.start {
                // The lower branches are alike too, and in place.
                return;
            } else if from.node == to.node {
                entries.copy_within(from.range(), to.start as usize);
            } else if to.node.is_last() {
                spread_run(entries, from, to);
            } else {
                self.spread(entries, from, to);
            }
        }
    }
}

#[inline(always)]
fn spread_run<T: Copy>(entries: &mut [T], old: Branch, new: Branch) {
    for height in (0..=new.node.cap).rev() {
        let source = old.start as usize + height.min(old.node.cap) as usize;
        entries[new.start as usize + height as usize] = entries[source];
    }
}

struct Builder {
    /// For each stack, whether each later one lies above it.
    above: Vec<Vec<bool>>,
    known: hashbrown::HashMap<Vec<u32>, (Node, f64), FxBuildHasher>,
    /// There are none while the suffixes are only being sized.
    branches: Option<Vec<Branch>>,
    listed: usize,
    node_bytes: usize,
    most_branches: usize,
    most_node_bytes: usize,
}

impl Builder {
    /// A builder that has no limit, and keeps no branch.
    fn new(Stacks { across, numbers, .. }: &Stacks) -> Self {
        let above = |depth: usize| {
            let later = numbers[depth + 1..].iter();
            later.map(|&stack| grid::is_within(across, numbers[depth], stack)).collect()
        };
        Self {
            above: (0..numbers.len()).map(above).collect(),
            known: hashbrown::HashMap::default(),
            branches: None,
            listed: 0,
            node_bytes: 0,
            most_branches: usize::MAX,
            most_node_bytes: usize::MAX,
        }
    }

    /// The node for the last stacks within these caps, and its runs.
    fn node(&mut self, caps: &[u32]) -> Option<(Node, f64)> {
        let (cap, later) = (caps[0], &caps[1..]);
        if later.is_empty() {
            return Some((Node { count: u64::from(cap) + 1, cap, first: NO_BRANCHES }, 1.0));
        } else if let Some(&known) = self.known.get(caps) {
            return Some(known);
        }
        self.node_bytes += NODE_BYTES + size_of_val(caps);
        (self.node_bytes <= self.most_node_bytes && self.listed <= self.most_branches)
            .then_some(())?;
        let (depth, mut within) = (self.above.len() - caps.len(), later.to_vec());
        let (mut branches, mut count, mut runs) = (Vec::with_capacity(cap as usize + 1), 0u64, 0.0);
        for height in 0..=cap {
            for ((within, &own), &above) in within.iter_mut().zip(later).zip(&self.above[depth]) {
                *within = if above { own.min(height) } else { own };
            }
            let (node, its_runs) = self.node(&within)?;
            branches.push(Branch { start: count, node });
            (count, runs) = (count.saturating_add(node.count), runs + its_runs);
        }
        let node = Node { count, cap, first: self.listed.try_into().ok()? };
        self.listed += branches.len();
        self.branches.iter_mut().for_each(|all| all.append(&mut branches));
        self.known.insert(caps.to_vec(), (node, runs));
        Some((node, runs))
    }
}
