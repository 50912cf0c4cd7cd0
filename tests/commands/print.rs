use std::fs;

use crate::run_in;

#[test]
fn each_view_and_both_documents_are_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut pictures = Vec::new();
    for view in ["list", "grid", "lattice", "backwards"] {
        let run = run_in(folder.path(), &format!("draw 12 4 --view {view} -o board.svg"), b"");
        let picture = fs::read_to_string(folder.path().join("board.svg")).unwrap();
        assert!(
            run.status == 0 && picture.contains("<svg") && !pictures.contains(&picture),
            "{run:?}"
        );
        pictures.push(picture);
    }
    assert_eq!(
        run_in(folder.path(), "sheets 12 --paper a4 -o pack.pdf --key key.pdf", b"").status,
        0
    );
    let [pack, key] =
        ["pack.pdf", "key.pdf"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert!(pack.starts_with(b"%PDF") && key.starts_with(b"%PDF") && pack != key);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn a_failure_leaves_the_folder_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old");
    fs::write(&old, "before").unwrap();
    for (arguments, status) in [
        ("draw 12 5 -o old", 2),
        ("draw 12 -o .", 1),
        ("sheets 720720 -o old", 2),
        ("sheets 12 -o old --key ./old", 2),
        ("sheets 12 -o old --key missing/key.pdf", 1),
    ] {
        let run = run_in(folder.path(), arguments, b"");
        assert!(run.status == status && !run.err.is_empty(), "{arguments}: {run:?}");
        assert_eq!(fs::read_to_string(&old).unwrap(), "before");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
