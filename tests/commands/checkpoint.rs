//! `solve --checkpoint`, in real folders.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::client::PROGRAM;
use crate::{Run, run, run_in};

const SOLVE: &str = "solve --shape 12x12 --fresh --json --checkpoint saved";

fn fails(folder: &Path, arguments: &str, words: &[&str]) {
    let Run { status, out, err } = run_in(folder, arguments, b"");
    assert_eq!((status, out.as_str()), (1, ""), "{err}");
    assert!(words.iter().all(|word| err.contains(word)), "{err}");
}

#[test]
fn a_solve_goes_on_after_a_kill_and_after_its_time_runs_out() {
    let folder = tempfile::tempdir().unwrap();
    let solve = "solve 27720 --fresh --json --memory 80M --checkpoint saved";
    let mut killed = Command::new(PROGRAM);
    killed.args(solve.split(' ')).current_dir(&folder).stdout(Stdio::null());
    let mut killed = killed.spawn().unwrap();
    while !folder.path().join("saved/part-000003.checkpoint").exists() {
        assert!(killed.try_wait().unwrap().is_none(), "it ended and saved nothing");
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    killed.kill().unwrap();
    killed.wait().unwrap();

    let stopped = run_in(folder.path(), &format!("{solve} --time 0.001"), b"");
    assert_eq!(stopped.status, 3);
    assert!(stopped.err.contains("run this again to go on"), "{stopped:?}");
    let (resumed, stored) =
        (run_in(folder.path(), solve, b"").json(), run("solve 27720 --json").json());
    for field in ["winning_moves", "positions", "losing_positions"] {
        assert_eq!(resumed[field], stored[field]);
    }
}

#[test]
fn each_fault_of_a_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, saved) = (folder.path(), folder.path().join("saved"));
    let answer = run_in(folder, SOLVE, b"").json();
    fails(folder, "solve 720 --fresh --checkpoint saved", &["another board", "folder of its own"]);
    fails(folder, &format!("{SOLVE}/checkpoint.lock"), &["checkpoint.lock", "not a folder"]);

    let lock = File::open(saved.join("checkpoint.lock")).unwrap();
    lock.lock().unwrap();
    fails(folder, SOLVE, &["saved", "another solve is using it"]);
    lock.unlock().unwrap();

    let part = saved.join("part-000003.checkpoint");
    let mut bytes = fs::read(&part).unwrap();
    bytes[100] ^= 1;
    fs::write(&part, &bytes).unwrap();
    fails(folder, SOLVE, &["part-000003.checkpoint is damaged", "Delete that file"]);
    fs::write(&part, &bytes[..99]).unwrap();
    fails(folder, SOLVE, &["part-000003.checkpoint is cut off", "Delete that file"]);
    fs::remove_file(&part).unwrap();
    assert_eq!(run_in(folder, SOLVE, b"").json(), answer);
}

#[test]
fn what_cannot_be_saved_is_refused() {
    for arguments in ["--numbers 1..9", "--batch"] {
        let refused = run(&format!("solve {arguments} --checkpoint unused"));
        assert!(refused.status == 2 && refused.err.contains("--checkpoint"), "{refused:?}");
    }
}

#[test]
fn a_table_goes_on_from_its_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    for (table, saved) in [
        ("table --shape 3x2x30..45 --csv", "family/family-3x2x45/part-000003.checkpoint"),
        ("table 27719 27721 --fresh --csv", "numbers/shape-4x3x2x2x2/part-000003.checkpoint"),
    ] {
        let saving = format!("{table} --checkpoint {}", saved.split('/').next().unwrap());
        let stopped = run_in(folder.path(), &format!("{saving} --time 0.02"), b"");
        assert_eq!(stopped.status, 3);
        assert_eq!(run_in(folder.path(), &saving, b"").out, run(table).out);
        fs::write(folder.path().join(saved), "spoilt").unwrap();
        let failed = run_in(folder.path(), &saving, b"");
        assert!(failed.status == 1 && failed.err.contains(saved), "{failed:?}");
    }
    let part = run_in(folder.path(), "table --shape 3x2x1..200 --memory 4M --checkpoint part", b"");
    assert!(part.status == 3 && folder.path().join("part").read_dir().unwrap().count() > 1);
}

#[test]
fn work_is_said_to_be_saved_only_if_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let solve = "solve --shape 3x2x9000 --rows 9000,9000,18,18,18,18 --time 0.05 --checkpoint c";
    let stopped = run_in(folder.path(), solve, b"");
    assert!(stopped.status == 3 && !stopped.err.contains("saved"), "{stopped:?}");
}
