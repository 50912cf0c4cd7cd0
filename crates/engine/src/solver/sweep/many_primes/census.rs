//! Taking the census of a family while its largest board is swept.

use super::settle::{HeightSet, lost_height};
use super::suffixes::{Node, Suffixes};
use crate::solver::Census;

/// Takes in the settled `sets` of the suffixes of a node, which follow two stacks of these heights.
pub fn add<const WORDS: usize>(
    census: &mut Census,
    suffixes: &Suffixes,
    ([x, y], node): ([u32; 2], Node),
    sets: &[HeightSet<WORDS>],
) {
    let mut heights = vec![0; census.stacks()];
    (heights[suffixes.stacks[0]], heights[suffixes.stacks[1]]) = (x, y);
    Walk { census, suffixes, heights }.visit(2, node, sets);
}

struct Walk<'a> {
    census: &'a mut Census,
    suffixes: &'a Suffixes,
    heights: Vec<u32>,
}

impl Walk<'_> {
    fn visit<const WORDS: usize>(&mut self, depth: usize, node: Node, sets: &[HeightSet<WORDS>]) {
        let (earlier, stack) = (&self.suffixes.stacks[..depth], self.suffixes.stacks[depth]);
        if !node.is_last() {
            for (height, branch) in (0..).zip(self.suffixes.branches(node)) {
                self.heights[stack] = height;
                self.visit(depth + 1, branch.node, &sets[branch.range()]);
            }
            return;
        }
        // The last stack is the far corner. If it has room, no other is empty, so the rest reaches
        // across the whole box. That box with one move made has stacks of only two heights.
        let others = || earlier.iter().map(|&stack| self.heights[stack]);
        let (tallest, lowest) = (others().fold(0, u32::max), node.cap);
        if lowest == 0 || others().all(|height| height == tallest || height == lowest) {
            for (height, set) in (0..).zip(sets).filter(|(_, set)| lost_height(set) > 0) {
                (self.heights[0], self.heights[stack]) = (lost_height(set).into(), height);
                self.census.add_lost(&self.heights);
            }
        } else {
            let foot = self.census.top_at(stack, 0);
            for height in sets.iter().map(lost_height) {
                self.census.losing[foot + usize::from(height.max(1) - 1)] += u64::from(height > 0);
            }
        }
    }
}
