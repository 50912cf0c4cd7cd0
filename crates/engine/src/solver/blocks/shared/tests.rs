//! Tasks that are run in any order, twice, and after their strips were lost.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::StorageFault;
use crate::solver::run::checkpoint::tests::Disk;
use crate::solver::tests::start;

fn bytes(disk: &Disk) -> usize {
    disk.contents().parts.values().map(Vec::len).sum()
}

/// Runs up to `most` tasks as a scheduler might, each in one of two processes, and discards strips
/// as soon as it may. Gives the most that the disk held.
fn schedule(position: &Position, disk: &Disk, most: usize, random: &mut ChaCha8Rng) -> usize {
    let workers =
        [1, 3].map(|threads| Solver::share(position, &disk.budget().threads(threads)).unwrap());
    let (tasks, mut left, mut peak) = (workers[0].tasks(), workers[0].remaining().unwrap(), 0);
    for _ in 0..most.min(left.len()) {
        let is_ready = |task: &&usize| !tasks[**task].needs().iter().any(|it| left.contains(it));
        let task =
            **left.iter().filter(is_ready).take(3).collect::<Vec<_>>().choose(random).unwrap();
        workers.choose(random).unwrap().run(task, &disk.budget()).unwrap();
        let saved = disk.contents().parts.clone();
        workers[1].sieve(task, &disk.budget()).unwrap();
        assert!(disk.contents().parts == saved, "a second run wrote other bytes");
        left.retain(|&other| other != task);
        peak = peak.max(bytes(disk));
        for &read in tasks[task].needs() {
            if !left.iter().any(|&other| tasks[other].needs().contains(&read)) {
                workers[0].discard(read).unwrap();
            }
        }
        workers[1].run(task, &disk.budget()).unwrap();
    }
    peak
}

fn assert_solved(position: &Position, disk: &Disk) {
    let shared = Solver::share(position, &disk.budget()).unwrap();
    let plain = Solver::new().solve_fresh(position, &Budget::new()).unwrap();
    assert_eq!(shared.solution(&disk.budget()), Ok(Solution { method: Method::Sieve, ..plain }));
    assert_eq!(shared.remaining(), Ok(vec![]));
}

#[test]
fn tasks_give_the_plain_answer_though_the_run_is_begun_again() {
    let mut random = ChaCha8Rng::seed_from_u64(10);
    for shape in [&[3, 3, 2, 2, 2][..], &[5, 4, 3], &[11, 10], &[2; 6], &[2, 2], &[1]] {
        let (position, disk) = (start(shape), Disk::default());
        for most in [3, 20, usize::MAX] {
            schedule(&position, &disk, most, &mut random);
        }
        assert_solved(&position, &disk);
    }
}

#[test]
fn strips_are_deleted_and_made_again_if_they_are_needed_after_all() {
    let (position, disk) = (start(&[3, 3, 2, 2, 2]), Disk::default());
    let mut random = ChaCha8Rng::seed_from_u64(11);
    let peak = schedule(&position, &disk, usize::MAX, &mut random);
    assert!(bytes(&disk) < peak / 2, "{} of {peak} is left", bytes(&disk));

    let shared = Solver::share(&position, &disk.budget()).unwrap();
    let part = 2 + 2 * shared.tasks().len() as u32;
    disk.contents().parts.get_mut(&part).unwrap().iter_mut().for_each(|byte| *byte ^= 1);
    assert_eq!(shared.solution(&disk.budget()), Err(StorageFault::Damaged.in_part(part)));
    disk.contents().parts.remove(&part);
    schedule(&position, &disk, usize::MAX, &mut random);
    assert_solved(&position, &disk);
    let foreign = StorageFault::Foreign.in_part(0);
    assert_eq!(Solver::new().solve_fresh(&position, &disk.budget()), Err(foreign));
}
