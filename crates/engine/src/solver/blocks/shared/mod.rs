//! One sieve as tasks, which any number of processes can run against a storage that they share.
//!
//! A task is some consecutive blocks. The engine only says what each task needs, and runs one when
//! it is asked to. The caller's scheduler decides when and where.

#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::cost::{self, Cost};
use super::cuts::Cut;
use super::store::{Saving, Store};
use super::{executor, table};
use crate::solver::plan::{Goal, Plan};
use crate::solver::run::checkpoint::Checkpoint;
use crate::solver::{DownSet, Meter, Solver, solution};
use crate::{Budget, Estimate, Method, Position, Solution, Unknown};

/// A task ends with the block that brings it to this fraction of all the work, kept within these
/// bounds. So each is long enough to repay its scheduling, and there are enough to go round.
const TASKS: f64 = 400.0;
const LEAST_WORK: f64 = if cfg!(test) { 1e5 } else { Budget::WORK_PER_SECOND as f64 / 10.0 };
const MOST_WORK: f64 = 3.0 * Budget::WORK_PER_SECOND as f64;

/// A solve that several processes share. Each process makes its own with [`Solver::share`].
pub struct SharedSolve {
    position: Position,
    down_set: Arc<DownSet>,
    cut: Box<dyn Cut>,
    cost: Cost,
    checkpoint: Arc<Checkpoint>,
    tasks: Vec<Task>,
}

/// One piece of a [`SharedSolve`].
#[derive(Clone, Debug)]
pub struct Task {
    blocks: Range<usize>,
    needs: Vec<usize>,
    estimate: Estimate,
}

impl Task {
    /// The tasks whose strips this one reads, ascending. They all come before it.
    pub fn needs(&self) -> &[usize] {
        &self.needs
    }

    /// Its work, and as its [disk](Estimate::disk) the size of its strips.
    pub fn estimate(&self) -> Estimate {
        self.estimate
    }
}

impl Solver {
    /// Plans the sieve of a position as tasks, in the budget's [checkpoint](Budget::checkpoint). If
    /// the plan is there already, that one is used. The budget's memory and threads are those of
    /// one task.
    ///
    /// Without a checkpoint, or on chosen numbers, this is [past the limits](Unknown::PastLimit).
    pub fn share(position: &Position, budget: &Budget) -> Result<SharedSolve, Unknown> {
        let is_board = !position.board().is_chosen() && position.remaining_count() > 0;
        is_board.then_some(()).ok_or(Unknown::PastLimit)?;
        let plan = Plan::best(position, Goal::Shared, budget)?;
        let checkpoint = plan.start(budget)?.checkpoint().cloned().ok_or(Unknown::PastLimit)?;
        let method = plan.method.as_blocks().expect("no other method serves the goal");
        let size = method.cut.size();
        let (cut, cost) = ((size.build)(), Cost::of(&size, &plan.down_set, method.setup, budget));
        let work: Vec<f64> = size.blocks.iter().zip(&cost.blocks).map(cost::block_work).collect();
        let starts = checkpoint.task_starts(|| task_starts(&work))?;
        let task_of = |block: usize| starts.partition_point(|&start| start <= block as u64) - 1;
        let task = |ends: &[u64]| {
            let blocks = ends[0] as usize..ends[1] as usize;
            let read = blocks.clone().flat_map(|block| cut.crossings(block));
            let mut needs: Vec<usize> = read.filter(|&it| it < blocks.start).map(task_of).collect();
            needs.sort_unstable();
            needs.dedup();
            let (work, memory) = (work[blocks.clone()].iter().sum(), cost.estimate.memory as f64);
            let disk = cost.blocks[blocks.clone()].iter().map(|block| block.stored as u64).sum();
            Task { blocks, needs, estimate: Estimate { disk, ..Estimate::new(work, memory) } }
        };
        let (tasks, position) = (starts.windows(2).map(task).collect(), position.clone());
        Ok(SharedSolve { position, down_set: plan.down_set, cut, cost, checkpoint, tasks })
    }
}

fn task_starts(work: &[f64]) -> Vec<u64> {
    let enough = (work.iter().sum::<f64>() / TASKS).clamp(LEAST_WORK, MOST_WORK);
    let (mut starts, mut gathered) = (vec![0], 0.0);
    for (end, block) in (1..).zip(work) {
        gathered += block;
        if gathered >= enough || end == work.len() as u64 {
            starts.push(end);
            gathered = 0.0;
        }
    }
    starts
}

impl SharedSolve {
    /// All the tasks, in an order that they can be run in.
    pub fn tasks(&self) -> &[Task] {
        &self.tasks
    }

    /// The tasks that are still to be run, ascending. A task is to be run again if its strips are
    /// missing and will be read. Call this from one process, before the others start.
    pub fn remaining(&self) -> Result<Vec<usize>, Unknown> {
        let (last, mut remaining) = (self.tasks.len() - 1, Vec::new());
        let mut is_read = vec![false; self.tasks.len()];
        is_read[last] = true;
        for task in (0..=last).rev() {
            let mut is_done = self.checkpoint.is_done(task)?;
            if is_done && is_read[task] && !self.checkpoint.has_strips(task)? {
                is_done = self.checkpoint.mark_undone(task).map(|()| false)?;
            }
            if !is_done || task == last {
                self.tasks[task].needs.iter().for_each(|&read| is_read[read] = true);
            }
            remaining.extend((!is_done).then_some(task));
        }
        remaining.reverse();
        Ok(remaining)
    }

    /// Runs a task whose [needs](Task::needs) are done, and saves its strips. A task that is done,
    /// or is running elsewhere, may be run again.
    pub fn run(&self, task: usize, budget: &Budget) -> Result<(), Unknown> {
        if self.checkpoint.is_done(task)? {
            return Ok(());
        }
        // If another process finished first, what this one was reading may have been discarded.
        let is_done = || self.checkpoint.is_done(task) == Ok(true);
        self.sieve(task, budget).or_else(|why| is_done().then_some(()).ok_or(why))
    }

    /// Deletes a task's strips, once it and every task that needs it are done. Those that the
    /// [solution](Self::solution) is read from are kept.
    pub fn discard(&self, task: usize) -> Result<(), Unknown> {
        let last = self.tasks.len() - 1;
        if task == last || self.tasks[last].needs.contains(&task) {
            return Ok(());
        }
        let has_strips = self.checkpoint.has_strips(task)?;
        if has_strips { self.checkpoint.delete_strips(task) } else { Ok(()) }
    }

    /// The answer, once every task is done.
    pub fn solution(&self, budget: &Budget) -> Result<Solution, Unknown> {
        let store = self.store_with(0..self.tasks.len(), budget)?;
        let (moves, counts) =
            table::answer((&*self.cut, &store), self.cost.setup.kernel, &self.down_set)?;
        Ok(solution(&self.position, &self.down_set, &moves, Method::Sieve, Some(counts)))
    }

    fn sieve(&self, task: usize, budget: &Budget) -> Result<(), Unknown> {
        let Task { blocks, needs, estimate } = &self.tasks[task];
        let store = self.store_with(needs.iter().copied(), budget)?;
        let meter = Meter::pay_as_you_go(budget, Some(*estimate))?;
        executor::solve_some((&*self.cut, &store), blocks.clone(), &self.cost, &meter)?;
        let (readers, mut strips) =
            (Vec::from_iter(blocks.clone().map(|it| store.read(it))), vec![]);
        for (block, reader) in blocks.clone().zip(&readers) {
            for number in 0..store.strips(block) {
                strips.push(reader.strip(number)?.as_bytes());
            }
        }
        self.checkpoint.save_bundle(task, &strips)
    }

    /// A store that knows where the strips of these tasks are saved.
    fn store_with(
        &self,
        tasks: impl Iterator<Item = usize>,
        budget: &Budget,
    ) -> Result<Store, Unknown> {
        let mut store = Store::new(self.cut.blocks(), self.cost.setup.kernel);
        for task in tasks {
            let blocks = self.tasks[task].blocks.clone();
            let owners = blocks.flat_map(|block| std::iter::repeat_n(block, store.strips(block)));
            for (block, (stub, address)) in owners.zip(self.checkpoint.bundle(task)?) {
                store.restore(block, &stub, Some(address));
            }
        }
        store.spill_to(&self.checkpoint, self.cost.room(budget), Saving::Nothing);
        Ok(store)
    }
}

impl fmt::Debug for SharedSolve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedSolve").field("tasks", &self.tasks).finish_non_exhaustive()
    }
}
