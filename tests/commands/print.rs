use std::fs;

use club::{say, words};

use crate::client::PROGRAM;
use crate::{Run, run_in};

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
        (&format!("sheets 12 -o old --key {}", "k".repeat(300)), 1),
        ("sheets 12 -o - --key missing/key.pdf", 1),
        ("sheets 12 -o - --key -", 2),
        ("sheets 12 -o pack.png", 2),
        ("sheets --week 5 -o old", 2),
        ("sheets --only '' -o old", 2),
        ("sheets --numbers 1..9 --mirrored -o old", 2),
        ("draw 12 -o missing/", 1),
        ("draw 12 -o missing/.", 1),
        ("draw 12 -o old/", 1),
        ("draw 12 -o x.JPG", 2),
        ("draw 12 -o page.html", 2),
        ("draw 12 -o notes.txt --format tex", 2),
        ("sheets 12 -o notes.docx", 2),
        ("sheets 12 -o old --key talk.keynote", 2),
        ("draw 12 --output=~nobody/x.svg", 2),
        ("draw 12 -o x.svg --format png", 2),
    ] {
        let run = run_in(folder.path(), arguments, b"");
        assert!(run.status == status && !run.err.is_empty(), "{arguments}: {run:?}");
        assert_eq!(run.out, "");
        assert_eq!(fs::read_to_string(&old).unwrap(), "before");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn the_name_or_the_flag_chooses_the_format() {
    let folder = tempfile::tempdir().unwrap();
    for (name, flag, start) in [
        ("x.png", "", &b"\x89PNG"[..]),
        ("x.PDF", "", b"%PDF-"),
        ("x.tex", "", br"\documentclass"),
        ("x", "", b"<svg"),
        ("x.v2", "", b"<svg"),
        ("tmp.Zq3kPw81xA", "", b"<svg"),
        ("x", "--format pdf", b"%PDF-"),
    ] {
        let run = run_in(folder.path(), &format!("draw 12 4 -o {name} {flag}"), b"");
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(start), "{name}: {run:?}");
    }
    let tikz = run_in(folder.path(), "draw 12 4 -o - --format tex", b"").out;
    assert_eq!(tikz, fs::read_to_string(folder.path().join("x.tex")).unwrap());
    assert!(["1", "2", "3", "4", "6", "12"].iter().all(|d| tikz.contains(&format!("{{{d}}};"))));
    assert!(!folder.path().join("-").exists());
}

#[test]
fn a_week_its_sheets_and_its_boards_are_chosen_by_flags() {
    let folder = tempfile::tempdir().unwrap();
    let pack = |flags: &str| {
        let run = run_in(folder.path(), &format!("sheets {flags} -o pack.pdf"), b"");
        assert_eq!(run.status, 0, "{run:?}");
        fs::read(folder.path().join("pack.pdf")).unwrap()
    };
    let two_sheets = pack("--week 3 --only A,E");
    assert!(String::from_utf8_lossy(&two_sheets).contains("/Count 2"));
    assert!(pack("--only C 24,36,100 1,260 1,234,567") == pack("--only C 24 36 100 1260 1234567"));
    let range = run_in(folder.path(), "sheets 1..20 -o pack.pdf", b"");
    assert!(range.status == 2 && range.blames("paper-range-as-numbers"), "{range:?}");
    assert!(two_sheets == pack("--week 3 --only puzzles --only a"));
    assert!(two_sheets != pack("--week 3 --only A,E --numbers 1..9 --numbers '4, 6'"));
}

#[test]
fn a_footer_or_its_boards_make_the_same_key_again() {
    let folder = tempfile::tempdir().unwrap();
    let run = |flags: &str| {
        run_in(folder.path(), &format!("sheets {flags} --only A -o pack.pdf --key key.pdf"), b"")
    };
    let key = |flags: &str| {
        let run = run(flags);
        assert_eq!(run.status, 0, "{run:?}");
        fs::read(folder.path().join("key.pdf")).unwrap()
    };
    let first = key("--week 3 --level gentle --numbers 1..10 --numbers 1..12");
    for same in [
        "--week 3 --level Gentle '(1..10), (1..12)'",
        "--week 3 --level gentle --numbers '(1..10), (1..12)'",
        "--footer 'Divisor nim · week 3 · gentle · seed 1 · edition 2 on (1..10), (1..12)'",
    ] {
        assert!(key(same) == first, "{same}");
    }
    assert!(key("--week 3 '(1..10), (1..12)'") != first);
    for refused in ["--level hard", "--footer 'seed 1' --week 2", "--footer 'seed 1 on 12' 30"] {
        assert_eq!(run(refused).status, 2, "{refused}");
    }
}

#[test]
fn draw_takes_every_kind_of_board() {
    for (board, left) in [
        ("--numbers 1..7 2", &[1, 3, 5, 7][..]),
        ("--shape 3x2 4", &[1, 2, 3, 6]),
        ("--rows 3,1 9", &[1, 2, 3]),
    ] {
        let left = say!("picture-left", count = left.len(), left = words::and(left));
        for view in ["list", "grid", "lattice", "backwards"] {
            let run = run_in(".".as_ref(), &format!("draw {board} --view {view} -o -"), b"");
            assert!(run.out.contains(&left), "{board}: {run:?}");
        }
    }
}

#[test]
fn sheets_are_made_in_a_language_that_is_offered() {
    let folder = tempfile::tempdir().unwrap();
    let make =
        |lang| run_in(folder.path(), &format!("sheets --only H -o x.pdf --lang {lang}"), b"");
    assert_eq!(make("es-MX").status, 0);
    let file =
        String::from_utf8_lossy(&fs::read(folder.path().join("x.pdf")).unwrap()).into_owned();
    let spanish = club::language::Language::find("es").unwrap();
    assert!(spanish.speak(|| club::language::says(&file, "paper-pack-title")));
    for refused in ["tlh", "en-XA"].map(make) {
        assert!(
            refused.status == 2 && refused.err.contains("possible values: en, "),
            "{refused:?}"
        );
    }
}

#[test]
fn a_tilde_is_the_home_folder_even_where_no_shell_expands_it() {
    let (home, here) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for (arguments, made) in [
        ("solve 12 --checkpoint=~/work", "work"),
        ("draw 12 --output=~/12.svg", "12.svg"),
        ("sheets --only H -o~/pack.pdf --key=~/key.pdf", "key.pdf"),
    ] {
        let mut command = assert_cmd::Command::new(PROGRAM);
        command.args(arguments.split(' ')).current_dir(&here);
        let run = Run::of(command.env("HOME", home.path()).env("USERPROFILE", home.path()));
        assert!(run.status == 0 && home.path().join(made).exists(), "{arguments}: {run:?}");
    }
    assert_eq!(fs::read_dir(here.path()).unwrap().count(), 0);
}
