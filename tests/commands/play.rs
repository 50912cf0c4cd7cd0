use std::path::Path;

use crate::{run, run_in};

/// Plays `lines`, and checks that `expected` is printed in that order.
fn play(arguments: &str, lines: impl AsRef<[u8]>, expected: &[&str]) -> String {
    let run = run_in(Path::new("."), &format!("play {arguments}"), lines.as_ref());
    assert!(run.status == 0 && run.err.is_empty() && !run.out.contains('\x1b'), "{run:?}");
    expected.iter().fold(run.out.as_str(), |rest, text| {
        rest.split_once(text)
            .unwrap_or_else(|| panic!("no {text:?} in its place in:\n{}", run.out))
            .1
    });
    run.out
}

#[test]
fn the_example_game_from_picking_to_winning() {
    let out = play(
        "",
        "twelve\n12\n1, 2, 3\ndone\n4 6 12\ndone\n4\n3\n2\n",
        &[
            "Use digits",
            "2²·3 = 12",
            "Not there yet",
            "all of them",
            "took 4, which also crossed out 12",
            "(1)  /2/  \\3\\  /4/  \\6\\ /12/",
            "Player 1 wins",
        ],
    );
    assert!(!out.contains("Player 2 wins"));
}

#[test]
fn a_listing_hint_nudges_and_then_tells() {
    play(
        "24",
        "1x24 2x12 3 5 4x6\nhint\ndone\nhint\n8\nremove 2\nundo\nundo\nredo\ndone\n",
        &[
            "Look again at 5",
            "24 = 4 × 5 + 4",
            "3 times what",
            "3 × 8 = 24",
            "So far: 1, 24, 12,",
            "all of them",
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
            "12 went when 4",
            "5 is not a divisor",
            "Use digits",
            "would cross out 3 and 6",
            "rematch",
            "Player 2 took 6",
        ],
    );
}

#[test]
fn games_that_end_at_once() {
    play("1 --skip-listing", "", &["Player 2 wins"]);
    play("12 --skip-listing", "1\n", &["Player 2 wins"]);
    play("12 --skip-listing --mirrored", "4\n6\n", &["must take 12", "Player 2 wins"]);
    assert!(!play("12 --skip-listing", "Quit\n4\n", &[]).contains("took"));
}

#[test]
fn any_numbers_make_a_board_with_no_listing_step() {
    let expected = ["a board of 5 numbers", "took 6, which also crossed out 36", "Player 1 wins"];
    play("--numbers '4, 6, 9, 36'", "6\n4\n9\n", &expected);
    play("", "1 to 4\n4\n", &["1, 2, 3, 4", "Player 1 took 4"]);
}

#[test]
fn one_bad_item_costs_only_itself() {
    play("10", "1 2 5 -5\n", &["So far: 1, 2, 5"]);
}

#[test]
fn a_rematch_swaps_who_starts_keeps_the_score_and_leaves_a_way_back() {
    play(
        "7 --skip-listing",
        "7\nrematch\nundo\nback\nrematch\n7\n",
        &[
            "Player 1 wins",
            "Player 2 will go first",
            "nothing to undo. Type back",
            "Player 1 wins",
            "Player 2 wins",
            "Player 1: 1. Player 2: 1.",
        ],
    );
}

#[test]
fn undo_and_redo_pass_over_the_computers_reply() {
    play(
        "12 --skip-listing --opponent perfect",
        "undo\n4\nundo\nhint\nredo\n2\nreview\n",
        &[
            "nothing to undo",
            "The computer took 6",
            "Taken back",
            "Take 12.",
            "The computer took 6",
            "The computer wins",
            "You took 4: mistake",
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
        out.lines().find(|line| line.contains("took")).unwrap().to_string()
    };
    assert_eq!(opening(7), opening(7));
    assert!((0..4).any(|seed| opening(seed) != opening(7)));
}

#[test]
fn a_board_too_large_to_play_points_to_the_other_commands() {
    let run = run("play 20!");
    assert!(
        run.status == 2 && run.err.contains("1,000 divisors") && run.err.contains("solve"),
        "{run:?}"
    );
}

#[test]
fn a_move_may_be_said_in_words_and_an_unknown_word_points_to_help() {
    play(
        "12",
        "finished\nskip\nhnit\nTake 4\ncross out 3\nremove 2\nplay again\n",
        &["Type help to see", "Type help to see", "took 4", "took 3", "took 2", "A new game"],
    );
}

#[cfg(unix)]
#[test]
fn a_terminal_without_bracketed_paste_keeps_a_pasted_row_and_column() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_divisor-nim"));
    command.args(["play", "720"]).env("TERM", "xterm");
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
    terminal.exp_string("List> ").unwrap();
    terminal.send("1\t2\t3\t120\r4\r5\r6\r").unwrap();
    terminal.flush().unwrap();
    terminal.exp_string("So far: 1, 2, 3, 120, 4, 5, 6").unwrap();
    terminal.send_line("quit").unwrap();
}

#[test]
fn a_spanish_player_types_what_the_prompts_say() {
    let out = play(
        "--lang es --opponent perfect --seed 1",
        "ayuda\n12\nayuda\nLos divisores de 12 son 1, 2 y 3\nquitar el 2\ndeshacer\nrehacer\npista\n\
         2 por 6, 4, 12\n¡Listo!\nayuda\n¿4?\nelijo el 4\ntachar 2\nrepaso\nrevancha\nvolver\nsalir\n4\n",
        &[
            "Escribe salir para terminar",
            "quitar 3 ",
            "Hasta ahora: 1, 2, 3\n",
            "Hasta ahora: 1, 3\n",
            "Hasta ahora: 1, 2, 3\n",
            "Hasta ahora: 1, 3\n",
            "¿Cuál es el divisor más grande",
            "Están todos",
            "deshacer, rehacer",
            "El 4 tacharía 4 y 12.",
            "Elegiste el 4 y tachaste también el 12.",
            "La computadora eligió el 6.",
            "¡La computadora gana!",
            "1. Elegiste el 4: error",
            "Partida nueva. La computadora empieza.",
            "De vuelta en la partida anterior.",
        ],
    );
    assert!(out.ends_with("¿Y ahora?>\n") && !out.contains("no se entiende"), "{out}");
    // The English words still work.
    play("--lang ES", "del 1 al 5\n4\nundo\n", &["5 números: 1, 2, 3, 4, 5", "Jugada anulada"]);
}
