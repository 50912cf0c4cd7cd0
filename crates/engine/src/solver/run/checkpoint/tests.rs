//! Solves that are stopped, starved of memory, and given spoilt storage.

use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use crate::solver::plan::{Goal, Plan};
use crate::solver::tests::start;
use crate::{Budget, Position, Solution, Solver, Storage, StorageFault, Unknown};

/// A storage in memory, which counts what is written and what is read back.
#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Contents>>);

#[derive(Clone, Default)]
pub struct Contents {
    pub parts: BTreeMap<u32, Vec<u8>>,
    /// It is full after this many more writes. To the solve's next run, that is like being killed.
    pub writes_left: Option<usize>,
    pub writes: usize,
    pub records_read: usize,
    /// The checksum of what each part held when it was first written.
    first_written: crc32fast::Hasher,
    most_bytes: usize,
}

impl Disk {
    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    fn copy(&self) -> Self {
        Self(Arc::new(Mutex::new(self.contents().clone())))
    }

    pub fn budget(&self) -> Budget {
        Budget::new().checkpoint(self.clone())
    }
}

impl Storage for Disk {
    fn write(&self, part: u32, pieces: &mut dyn Iterator<Item = Vec<u8>>) -> io::Result<()> {
        let mut contents = self.contents();
        if let Some(left) = &mut contents.writes_left {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::StorageFull)?;
        }
        contents.writes += 1;
        let bytes: Vec<u8> = pieces.flatten().collect();
        if !contents.parts.contains_key(&part) {
            contents.first_written.update(&bytes[super::HEAD..bytes.len() - 4]);
        }
        contents.parts.insert(part, bytes);
        contents.most_bytes = contents.most_bytes.max(contents.parts.values().map(Vec::len).sum());
        Ok(())
    }

    fn size(&self, part: u32) -> io::Result<Option<u64>> {
        Ok(self.contents().parts.get(&part).map(|bytes| bytes.len() as u64))
    }

    fn read(&self, part: u32, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        let mut contents = self.contents();
        contents.records_read += usize::from(offset > super::HEAD as u64 && bytes.len() > 4);
        io::Read::read_exact(&mut &contents.parts[&part][offset as usize..], bytes)
    }
}

fn solve(position: &Position, budget: &Budget) -> Result<Solution, Unknown> {
    Solver::new().solve_fresh(position, budget)
}

/// A storage on which this plan was begun, and nothing done.
fn begun(position: &Position, plan: &str) -> Disk {
    let (disk, down_set) = (Disk::default(), crate::solver::down_set::DownSet::of(position));
    let budget = disk.budget();
    let claim =
        super::OpenCheckpoint::new(budget.storage.as_ref().unwrap(), &down_set, Goal::Outcome)
            .unwrap();
    claim.begin(plan, &budget).unwrap();
    disk
}

const SIEVES: [(&[u32], &str); 5] = [
    (&[12, 12], "path cut at step 12"),
    (&[5, 3, 2, 2], "layer cut at 2 on axis 0 with symmetry"),
    (&[5, 3, 2, 2], "layer cut at 3 on axis 0 (dense)"),
    (&[5, 4, 3], "layer cut at 2 on axis 0 turned (dense)"),
    (&[2; 6], "diagonal cut on axes 0 and 1 with symmetry (dense)"),
];

#[test]
fn a_solve_goes_on_from_wherever_its_disk_filled_and_redoes_nothing() {
    for (shape, plan) in SIEVES {
        let (position, whole) = (start(shape), begun(&start(shape), plan));
        let expected = solve(&position, &Budget::new()).unwrap();
        assert_eq!(solve(&position, &whole.budget()).unwrap(), expected, "{plan}");
        let (disk, step) = (begun(&position, plan), whole.contents().writes / 4);
        let mut runs = 0;
        let solution = loop {
            runs += 1;
            disk.contents().writes_left = Some(step);
            match solve(&position, &disk.budget().threads([1, 2, 3, 8][runs % 4])) {
                Ok(solution) => break solution,
                Err(Unknown::Checkpoint { fault, .. }) => {
                    assert_eq!(
                        fault,
                        StorageFault::Unwritable(
                            io::Error::from(io::ErrorKind::StorageFull).into()
                        )
                    );
                }
                Err(other) => panic!("{plan}: {other}"),
            }
            assert!(runs < 12, "{plan} does not get on");
        };
        assert!(runs > 2 && solution == expected, "{plan}");
        disk.contents().writes_left = Some(0);
        assert_eq!(solve(&position, &disk.budget()), Ok(expected), "{plan}");
    }
}

#[test]
fn a_cancelled_solve_goes_on() {
    let (position, disk) = (start(&[14, 14]), Disk::default());
    let furthest = Arc::new(AtomicU64::new(0));
    for tenths in [2, 5, 8] {
        let (furthest, saved) = (Arc::clone(&furthest), disk.contents().parts.len());
        let budget = disk.budget().threads(2).on_progress(move |progress| {
            furthest.fetch_max((10.0 * progress.fraction()) as u64, Relaxed);
            if furthest.load(Relaxed) < tenths {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        assert_eq!(solve(&position, &budget), Err(Unknown::Cancelled));
        assert!(disk.contents().parts.len() > saved);
    }
    assert_eq!(solve(&position, &disk.budget()), solve(&position, &Budget::new()));
}

#[test]
fn a_solve_larger_than_its_memory_reads_back_and_checks_what_it_reads() {
    let position = start(&[3, 2, 2, 2, 2, 2]);
    let expected = solve(&position, &Budget::new()).unwrap();
    for plan in
        ["layer cut at 1 on axis 0 with symmetry", "layer cut at 1 on axis 0 with symmetry (dense)"]
    {
        let disk = begun(&position, plan);
        let starved = |memory| solve(&position, &disk.budget().memory(memory).threads(2));
        let mut needed = 0;
        let solution =
            loop {
                match starved(needed) {
                    Err(
                        Unknown::Memory { needed: more } | Unknown::Unsized { memory: more, .. },
                    ) if more > needed => needed = more,
                    solution => break solution.unwrap(),
                }
            };
        assert_eq!(solution, expected, "{plan}");
        assert!(disk.contents().records_read > 100, "{plan}");
    }
    let disk = Disk::default();
    let budget = disk.budget();
    let down_set = crate::solver::down_set::DownSet::of(&position);
    let claim =
        super::OpenCheckpoint::new(budget.storage.as_ref().unwrap(), &down_set, Goal::Outcome)
            .unwrap();
    let checkpoint = claim.begin("any", &budget).unwrap();
    let address = checkpoint.append(7, b"lost ones").unwrap();
    for _ in 0..2 {
        assert_eq!(checkpoint.read(address).unwrap(), b"lost ones");
        checkpoint.flush().unwrap();
    }
    disk.contents().parts.get_mut(&3).unwrap()[super::HEAD + 16] ^= 1;
    assert_eq!(checkpoint.read(address), Err(StorageFault::Damaged.in_part(3)));
}

#[test]
fn every_spoilt_part_is_named_and_can_be_removed() {
    // The sieve adds parts, and the sweep replaces one.
    spoil_each_part(&[10, 10], "path cut at step 9", 5..usize::MAX);
    spoil_each_part(&[4200, 3], "sweep", 3..4);
    // Here most parts have only stubs, so removing one means doing earlier blocks again.
    spoil_each_part(&[2; 5], "layer cut at 1 on axis 0 with symmetry", 5..usize::MAX);
}

fn spoil_each_part(shape: &[u32], plan: &str, count: std::ops::Range<usize>) {
    let (position, whole) = (start(shape), begun(&start(shape), plan));
    let expected = solve(&position, &whole.budget()).unwrap();
    let parts = whole.contents().parts.clone();
    assert!(count.contains(&parts.len()));
    for (&part, bytes) in &parts {
        let fault = |spoilt: Vec<u8>| {
            let disk = whole.copy();
            disk.contents().parts.insert(part, spoilt);
            match solve(&position, &disk.budget()) {
                Err(Unknown::Checkpoint { part: named, fault }) if named == part => fault,
                other => panic!("part {part} gave {other:?}"),
            }
        };
        for length in [0, 5, 27, bytes.len() / 2, bytes.len() - 1] {
            assert_eq!(fault(bytes[..length].to_vec()), StorageFault::CutOff);
        }
        for at in [0, 8, 12, 16, 29, 33, bytes.len() / 2 + 14, bytes.len() - 1] {
            let mut flipped = bytes.clone();
            flipped[at] ^= 4;
            assert_eq!(fault(flipped), StorageFault::Damaged);
        }
        assert_eq!(fault([&bytes[..], b"\n"].concat()), StorageFault::Damaged);
        let other_part = parts.iter().find(|other| *other.0 != part).unwrap().1;
        assert_eq!(fault(other_part.clone()), StorageFault::Foreign);
        let mut later = bytes[..bytes.len() - 4].to_vec();
        later[8] = 9;
        later.extend(crc32fast::hash(&later).to_le_bytes());
        assert_eq!(fault(later), StorageFault::Version(9));

        // The run that fills the gap is stopped, so the next meets old parts after new ones.
        let disk = whole.copy();
        disk.contents().parts.remove(&part);
        disk.contents().writes_left = Some(1);
        let _ = Solver::solve_by(plan, &position, &disk.budget().memory(600_000));
        disk.contents().writes_left = None;
        assert_eq!(Solver::solve_by(plan, &position, &disk.budget()).as_ref(), Ok(&expected));
    }
}

#[test]
fn a_storage_serves_one_position_and_other_calls_leave_it_alone() {
    let (position, disk) = (start(&[10, 10]), Disk::default());
    solve(&position, &disk.budget()).unwrap();
    let (saved, foreign) = (disk.contents().parts.clone(), StorageFault::Foreign.in_part(0));
    let later = position.play(*position.moves().last().unwrap()).unwrap();
    for other in [start(&[10, 11]), start(&[2, 2]), later] {
        assert_eq!(solve(&other, &disk.budget()), Err(foreign));
        assert_eq!(Solver::new().values(&other, &disk.budget()), Err(foreign));
        assert!(Solver::new().solve_all(std::slice::from_ref(&other), &disk.budget())[0].is_ok());
        assert_eq!(Solver::family(other.board(), true, &disk.budget()).unwrap_err(), foreign);
    }
    assert_eq!(disk.contents().parts, saved);
    let unknown = begun(&position, "a cut of the future");
    assert_eq!(solve(&position, &unknown.budget()), Err(StorageFault::Foreign.in_part(1)));
}

/// If this fails, old checkpoints would be misread: raise the version, then the checksums.
#[test]
fn what_is_saved_is_as_in_version_1() {
    let checksums = SIEVES.map(|(shape, plan)| {
        let (position, disk) = (start(shape), begun(&start(shape), plan));
        solve(&position, &disk.budget()).unwrap();
        disk.contents().first_written.clone().finalize()
    });
    assert_eq!(checksums, [1899219119, 761899208, 1633939151, 1931294963, 3558950218]);
}

/// Each folder holds what version 0.1 of the program wrote for one solve, up to about its middle.
#[test]
fn a_checkpoint_of_the_release_goes_on_and_keeps_its_finished_work() {
    let thin = Position::from_rows(start(&[3, 70_000]).board(), &[70_000, 60_000, 300]).unwrap();
    for (name, position, goal) in [
        ("sparse", start(&[10, 10]), Goal::Outcome),
        ("dense", start(&[5, 3, 2, 2]), Goal::Outcome),
        ("sweep", thin, Goal::Outcome),
        ("values", start(&[9, 9]), Goal::Values),
    ] {
        let (disk, folder) = (
            Disk::default(),
            format!("{}/tests/data/checkpoints/{name}", env!("CARGO_MANIFEST_DIR")),
        );
        let parts = (0..20).filter_map(|part| {
            Some((part, std::fs::read(format!("{folder}/part-{part:06}.checkpoint")).ok()?))
        });
        disk.contents().parts.extend(parts);
        let run = |budget: &Budget| {
            let plan = Plan::best(&position, goal, budget).unwrap();
            let meter = plan.start(budget).unwrap();
            let mut solved = plan.method.solve(&plan.down_set, &meter).unwrap();
            solved.winning_moves.sort();
            ((solved.winning_moves, solved.counts, solved.values), meter.progress().saved())
        };
        let (expected, _) = run(&Budget::new());
        let (answer, saved) = run(&disk.budget().threads(2));
        assert!(answer == expected && (0.2..0.95).contains(&saved), "{name}: {saved} was saved");
        // Now the release's parts are followed by this version's.
        let (answer, saved_later) = run(&disk.budget());
        assert!(answer == expected && saved_later > saved, "{name}");
    }
}

#[test]
fn strips_that_nothing_will_read_again_are_deleted() {
    let position = start(&[3, 3, 2, 2, 2]);
    let [whole, disk] = [(); 2].map(|()| Disk::default());
    Solver::family(position.board(), false, &whole.budget()).unwrap();
    assert_eq!(solve(&position, &disk.budget().threads(2)), solve(&position, &Budget::new()));
    let (all, peak) = (whole.contents().most_bytes, disk.contents().most_bytes);
    let left: usize = disk.contents().parts.values().map(Vec::len).sum();
    assert!(peak < all * 2 / 3 && left < peak / 2, "{left} and {peak} of {all}");
}

#[test]
fn planning_writes_nothing_and_a_disk_that_is_too_small_is_refused() {
    let (position, disk) = (start(&[15, 15]), Disk::default());
    let Err(Unknown::Disk { needed }) = solve(&position, &disk.budget().disk(1000)) else {
        panic!()
    };
    assert!(disk.contents().parts.is_empty());
    solve(&position, &disk.budget().disk(needed)).unwrap();
    let written: usize = disk.contents().parts.values().map(Vec::len).sum();
    assert!((written..2 * written).contains(&(needed as usize)), "{written} of {needed}");
}
