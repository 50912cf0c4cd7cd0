//! The sweeps and the valuation go on from a checkpoint.

use std::io;

use crate::solver::run::checkpoint::tests::Disk;
use crate::solver::tests::start;
use crate::{Budget, Method, Solver, StorageFault, Unknown};

/// Fills the disk again and again, which is like being killed, and changes the threads each time.
/// No run may redo saved work, or this would not end.
pub fn solve_in_pieces<T>(solve: impl Fn(&Budget) -> Result<T, Unknown>) -> T {
    let (whole, disk) = (Disk::default(), Disk::default());
    solve(&whole.budget()).unwrap();
    let writes = whole.contents().writes.div_ceil(10);
    for runs in 0..16 {
        disk.contents().writes_left = Some(writes);
        match solve(&disk.budget().threads([2, 1, 8, 3][runs % 4])) {
            Ok(answer) if runs > 1 => return answer,
            Ok(_) => panic!("it was done in {} runs", runs + 1),
            Err(Unknown::Checkpoint { fault, .. }) => {
                assert_eq!(
                    fault,
                    StorageFault::Unwritable(io::Error::from(io::ErrorKind::StorageFull).into())
                );
            }
            Err(other) => panic!("{other}"),
        }
    }
    panic!("it does not get on with {writes} writes a run")
}

#[test]
fn a_sweep_goes_on_from_wherever_its_disk_filled() {
    for shape in [[4200, 3], [370, 4]] {
        let position = start(&shape);
        let solution = solve_in_pieces(|budget| Solver::new().solve_fresh(&position, budget));
        assert_eq!(solution.method(), Method::Sweep);
        assert_eq!(Ok(solution), Solver::new().solve_fresh(&position, &Budget::new()));
    }
}

#[test]
fn values_go_on_from_wherever_their_disk_filled() {
    for shape in [&[85, 4][..], &[10, 10], &[5, 3, 2, 2]] {
        let position = start(shape);
        let values = solve_in_pieces(|budget| Solver::new().values(&position, budget));
        assert_eq!(Ok(values), Solver::new().values(&position, &Budget::new()));
    }
}
