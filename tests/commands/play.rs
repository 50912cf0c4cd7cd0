use std::path::Path;

use club::language::{Language, says};
use club::{say, words};

use crate::{is_key, run, run_in};

/// Plays `lines`, and checks that `expected` is printed in that order. Each is some text, or the key
/// of a message whose arguments do not matter.
fn play(arguments: &str, lines: impl AsRef<[u8]>, expected: &[&str]) -> String {
    let run = run_in(Path::new("."), &format!("play {arguments}"), lines.as_ref());
    assert!(run.status == 0 && run.err.is_empty() && !run.out.contains('\x1b'), "{run:?}");
    expected.iter().fold(run.out.as_str(), |rest, &text| {
        let line = || rest.lines().find(|line| says(line, text));
        let found = if is_key(text) { line() } else { Some(text) };
        let after = found.and_then(|found| Some(rest.split_once(found)?.1));
        after.unwrap_or_else(|| panic!("no {text:?} in its place in:\n{}", run.out))
    });
    run.out
}

fn player(number: u8) -> String {
    say!("player-numbered", number)
}

fn wins(name: String) -> String {
    say!("play-wins", name, you = false)
}

/// The announcement of a move that also crossed out `others`.
fn took(name: String, taken: &str, others: &[u32]) -> String {
    let you = name == say!("play-you");
    say!("move-made", name, you, taken, count = others.len(), others = words::and(others))
}

fn so_far(numbers: &str) -> String {
    say!("play-list-so-far", numbers) + "\n"
}

/// The line of a review that calls your first move, 4, a mistake.
fn your_mistake() -> String {
    let what = say!("play-reviewed-move", name = say!("play-you"), you = true, taken = "4");
    format!("1. {what}: {}", say!("verdict-mistake").to_lowercase())
}

#[test]
fn the_example_game_from_picking_to_winning() {
    let out = play(
        "",
        "twelve\n12\n1, 2, 3\ndone\n4 6 12\ndone\n4\n3\n2\n",
        &[
            "typed-unreadable",
            "2²·3 = 12",
            "play-list-incomplete",
            "play-list-complete",
            &took(player(1), "4", &[12]),
            "(1)  /2/  \\3\\  /4/  \\6\\ /12/",
            &wins(player(1)),
        ],
    );
    assert!(!out.contains(&wins(player(2))));
}

#[test]
fn a_listing_hint_nudges_and_then_tells() {
    play(
        "24",
        "1x24 2x12 3 5 4x6\nhint\ndone\nhint\n8\nremove 2\nundo\nundo\nredo\ndone\n",
        &[
            "listing-not-a-divisor-nudge",
            "24 = 4 × 5 + 4",
            "listing-no-partner-nudge",
            "3 × 8 = 24",
            &so_far("1, 24, 12, 3, 4, 6, 8"),
            "play-list-complete",
        ],
    );
}

#[test]
fn bad_lines_cost_no_turn() {
    let lines = b"\xef\xbb\xbf4\r\n\r\n12\r\n5\r\n\xff\xfe\r\n3?\rHELP\r\n6\r\n";
    play(
        "12 --skip-listing",
        lines,
        &[
            &say!("move-went-with", value = "12", by = "4"),
            "typed-divisor-sum",
            "typed-unreadable",
            &say!("play-preview", taken = "3", removed = words::and([3, 6])),
            "play-help-rematch",
            &took(player(2), "6", &[]),
        ],
    );
}

#[test]
fn games_that_end_at_once() {
    let second_wins = &wins(player(2));
    play("1 --skip-listing", "", &[second_wins]);
    play("12 --skip-listing", "1\n", &[second_wins]);
    let rules = &say!("game-instructions", poison = "12", mirrored = true);
    play("12 --skip-listing --mirrored", "4\n6\n", &[rules, second_wins]);
    assert!(!play("12 --skip-listing", "Quit\n4\n", &[]).contains(&took(player(1), "4", &[12])));
}

#[test]
fn any_numbers_make_a_board_with_no_listing_step() {
    let expected = ["1, 4, 6, 9, 36", &took(player(1), "6", &[36]), &wins(player(1))];
    play("--numbers '4, 6, 9, 36'", "6\n4\n9\n", &expected);
    play("", "1 to 4\n4\n", &["1, 2, 3, 4", &took(player(1), "4", &[])]);
}

#[test]
fn one_bad_item_costs_only_itself() {
    play("10", "1 2 5 -5\n", &[&so_far("1, 2, 5")]);
}

#[test]
fn a_rematch_swaps_who_starts_keeps_the_score_and_leaves_a_way_back() {
    play(
        "7 --skip-listing",
        "7\nrematch\nundo\nback\nrematch\n7\n",
        &[
            &wins(player(1)),
            &say!("play-rematch", first = player(2), you = false),
            &say!("play-try-back", error = say!("game-nothing-to-undo")),
            &wins(player(1)),
            &wins(player(2)),
            &say!("play-score", first = player(1), one = 1_u8, second = player(2), two = 1_u8),
        ],
    );
}

#[test]
fn undo_and_redo_pass_over_the_computers_reply() {
    let reply = &took(say!("play-computer"), "6", &[]);
    play(
        "12 --skip-listing --opponent perfect",
        "undo\n4\nundo\nhint\nredo\n2\nreview\n",
        &[
            "game-nothing-to-undo",
            reply,
            "play-undone",
            "hint-take",
            reply,
            &wins(say!("play-computer")),
            &your_mistake(),
        ],
    );
}

#[test]
fn a_seed_repeats_the_computers_moves() {
    let opening = |seed| {
        let out = play(
            &format!("720 --skip-listing --opponent easy --computer-first --seed {seed}"),
            "",
            &[],
        );
        out.lines().find(|line| says(line, "move-made")).unwrap().to_string()
    };
    assert_eq!(opening(7), opening(7));
    assert!((0..4).any(|seed| opening(seed) != opening(7)));
}

#[test]
fn a_board_too_large_to_play_points_to_the_other_commands() {
    let run = run("play 20!");
    assert!(
        run.status == 2 && run.blames("limit-playable") && run.blames("play-too-large"),
        "{run:?}"
    );
}

#[test]
fn a_move_may_be_said_in_words_and_an_unknown_word_points_to_help() {
    play(
        "12",
        "finished\nskip\nhnit\nTake 4\ncross out 3\nremove 2\nplay again\n",
        &[
            "play-try-help",
            "play-try-help",
            &took(player(1), "4", &[12]),
            &took(player(2), "3", &[6]),
            &took(player(1), "2", &[]),
            "play-rematch",
        ],
    );
}

#[cfg(unix)]
#[test]
fn a_terminal_without_bracketed_paste_keeps_a_pasted_row_and_column() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_divisor-nim"));
    command.args(["play", "720"]).env("TERM", "xterm");
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    terminal.exp_string(&(say!("play-list-prompt") + "> ")).unwrap();
    terminal.send("1\t2\t3\t120\r4\r5\r6\r").unwrap();
    terminal.flush().unwrap();
    terminal.exp_string("1, 2, 3, 120, 4, 5, 6").unwrap();
    terminal.send_line("quit").unwrap();
}

#[test]
fn a_spanish_player_types_what_the_prompts_say() {
    Language::find("es").unwrap().speak(|| {
        let out = play(
            "--lang es --opponent perfect --seed 1",
            "ayuda\n12\nayuda\nLos divisores de 12 son 1, 2 y 3\nquitar el 2\ndeshacer\nrehacer\npista\n\
             2 por 6, 4, 12\n¡Listo!\nayuda\n¿4?\nelijo el 4\ntachar 2\nrepaso\nrevancha\nvolver\nsalir\n4\n",
            &[
                "play-pick-help",
                "play-help-remove-example",
                &so_far("1, 2, 3"),
                &so_far("1, 3"),
                &so_far("1, 2, 3"),
                &so_far("1, 3"),
                "listing-biggest-nudge",
                "play-list-complete",
                "deshacer, rehacer",
                &say!("play-preview", taken = "4", removed = "4 y 12"),
                &took(say!("play-you"), "4", &[12]),
                &took(say!("play-computer"), "6", &[]),
                &wins(say!("play-computer")),
                &your_mistake(),
                &say!("play-rematch", first = say!("play-computer"), you = false),
                "play-went-back",
            ],
        );
        assert!(out.ends_with(&(say!("play-next-prompt") + ">\n")), "{out}");
        assert!(!says(&out, "typed-unreadable") && !says(&out, "typed-item-unreadable"), "{out}");
        // The English words still work.
        play("--lang ES", "del 1 al 5\n4\nundo\n", &["1, 2, 3, 4, 5", "play-undone"]);
        play("1200 --skip-listing --lang es", "1.200\n", &[&took(player(1), "1200", &[])]);
    });
}
