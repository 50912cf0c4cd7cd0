use super::picture::{Mark, Picture, Point, Rect};
use super::{Drawing, Format, Players, View};
use crate::Result;
use crate::game::Game;
use crate::language::Language;
use crate::typed;

/// Each text with the box that its digits and capitals fill.
pub(super) fn texts(picture: &Picture) -> Vec<(&str, Rect)> {
    let mut texts = Vec::new();
    for mark in &picture.marks {
        if let Mark::Text { at, text, style } = mark {
            let missing = text.chars().find(|&character| style.weight.glyph(character).id == 0);
            assert_eq!(missing, None, "the font lacks a character of {text}");
            let height = style.size * super::font::CAP_HEIGHT;
            let corner = (style.left(text, at.0), at.1 - height);
            texts.push((text.as_str(), Rect::new(corner, style.width(text), height)));
        }
    }
    texts
}

fn draw(game: &Game, view: View, format: Format) -> Result<Vec<u8>> {
    Drawing { game, view, puzzle: false }.file(format)
}

pub(super) fn words(picture: &Picture) -> Vec<&str> {
    texts(picture).into_iter().map(|(text, _)| text).collect()
}

pub(super) fn assert_tidy(picture: &Picture, margin: f64, what: &str) {
    let overlap = |a: Rect, b: Rect| {
        let meet = |a: f64, a_length: f64, b: f64, b_length: f64| {
            a + 0.02 < b + b_length && b + 0.02 < a + a_length
        };
        meet(a.y, a.height, b.y, b.height) && meet(a.x, a.width, b.x, b.width)
    };
    let (texts, lines): (_, Vec<Rect>) = (texts(picture), straight_lines(picture).collect());
    for (index, &(text, rect)) in texts.iter().enumerate() {
        let (right, bottom) = rect.at(1.0, 1.0);
        let nearest = [rect.x, rect.y, picture.width - right, picture.height - bottom];
        assert!(nearest.iter().all(|&gap| gap >= margin), "{what}: {text} is in the margin");
        for &(other, other_rect) in &texts[..index] {
            assert!(!overlap(rect, other_rect), "{what}: {text} is over {other}");
        }
        // A stroke is meant to cross a number. No word crosses a box's side, or a straight line.
        if text.contains(char::is_alphabetic) {
            let crossed = lines.iter().any(|&line| overlap(rect, line));
            assert!(!crossed, "{what}: {text} is over a line");
            let size = rect.height / super::font::CAP_HEIGHT;
            assert!(size >= 5.9, "{what}: {text} is only {size} points");
        }
    }
}

fn straight_lines(picture: &Picture) -> impl Iterator<Item = Rect> {
    let ends = |mark: &Mark| match *mark {
        Mark::Line { from, to, .. } if from.0 == to.0 || from.1 == to.1 => vec![(from, to)],
        Mark::Box { rect, .. } => {
            let [a, b, c, d] =
                [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)].map(|(x, y)| rect.at(x, y));
            vec![(a, b), (a, c), (b, d), (c, d)]
        }
        _ => Vec::new(),
    };
    let line = |((x1, y1), (x2, y2)): (Point, Point)| {
        Rect::new((x1.min(x2), y1.min(y2)), (x2 - x1).abs(), (y2 - y1).abs()).inset(-0.1)
    };
    picture.marks.iter().flat_map(ends).map(line)
}

/// Checks a picture that was drawn in the language being spoken.
pub(super) fn assert_translated(picture: &Picture, what: &str) {
    let is_made_up = Language::offered().all(|offered| offered != Language::spoken());
    let plain = words(picture).into_iter().find(|text| text.contains(['a', 'e', 'i', 'o', 'u']));
    assert_eq!(plain.filter(|_| is_made_up), None, "{what} has words from outside the catalogue");
}

#[test]
fn a_picture_is_whole_and_tidy_in_every_language() {
    let game = Game::from_typed("60", &["6", "4"], false).unwrap();
    for language in Language::all() {
        for view in [View::List, View::Grid, View::Lattice, View::Backwards] {
            language.speak(|| {
                let (picture, ..) = Drawing { game: &game, view, puzzle: false }
                    .compose(&Players::in_order(&game), None)
                    .unwrap();
                let what = format!("{view:?} in {language:?}");
                assert_tidy(&picture, 10.0, &what);
                assert_translated(&picture, &what);
                assert!(!words(&picture).concat().contains('…'), "{what} is cut short");
            });
        }
    }
}

#[test]
fn every_view_names_each_divisor_and_is_tidy() {
    for n in [1, 12, 60, 720, 1 << 40] {
        let game = Game::from_typed(&u64::to_string(&n), &[n.to_string()], false).unwrap();
        for view in [View::List, View::Grid, View::Lattice] {
            let (picture, ..) = Drawing { game: &game, view, puzzle: false }
                .compose(&Players::in_order(&game), None)
                .unwrap();
            assert_tidy(&picture, 10.0, &format!("{n} {view:?}"));
            let words = words(&picture);
            let mut divisors = (1..=720).filter(|d| n % d == 0);
            assert!(divisors.all(|d| words.contains(&d.to_string().as_str())));
        }
    }
}

#[test]
fn the_backwards_view_labels_the_positions_of_12() {
    let game = Game::from_typed("12", &[""; 0], false).unwrap();
    let svg = String::from_utf8(draw(&game, View::Backwards, Format::Svg).unwrap()).unwrap();
    // Lost for the player to move: {1}, {1, 2, 3} and {1, 2, 3, 4, 6}.
    assert_eq!((svg.matches(">L<").count(), svg.matches(">W<").count()), (3, 6));
}

#[test]
fn drawings_that_are_too_large_are_refused() {
    for (n, moves, view, reason) in [
        ("720", &[][..], View::Backwards, "too many to draw"),
        ("12", &["1"], View::Backwards, "Nothing is left"),
        ("2^16*3^16", &[], View::Lattice, "at most 256 divisors"),
        ("2^50*3^50", &[], View::List, "at most 2,000 divisors"),
    ] {
        let error =
            draw(&Game::from_typed(n, moves, false).unwrap(), view, Format::Svg).unwrap_err();
        assert!(error.message().contains(reason), "{error}");
    }
}

#[test]
fn a_puzzle_gives_away_neither_its_story_nor_its_answer() {
    let game = Game::from_typed("12", &["4"], false).unwrap();
    for view in [View::Grid, View::Backwards] {
        let (picture, ..) = Drawing { game: &game, view, puzzle: true }
            .compose(&Players::in_order(&game), None)
            .unwrap();
        let words = words(&picture);
        assert!(words.contains(&"6") && !words.contains(&"L"));
        assert!(!words.concat().contains("Player"));
    }
}

#[test]
fn every_view_draws_a_board_of_chosen_numbers() {
    for (list, numbers) in [
        ("1..7", &["1", "2", "3", "4", "5", "6", "7"][..]),
        ("4, 6, 9, 36", &["1", "4", "6", "9", "36"]),
        ("1..1", &["1"]),
    ] {
        let game = Game::new(&typed::chosen_board(list, false).unwrap());
        for view in [View::List, View::Grid, View::Lattice, View::Backwards] {
            let (picture, title, _) = Drawing { game: &game, view, puzzle: false }
                .compose(&Players::in_order(&game), None)
                .unwrap();
            assert_tidy(&picture, 10.0, &format!("{list} {view:?}"));
            let mut tiles: Vec<u64> =
                words(&picture).iter().flat_map(|word| word.parse()).collect();
            tiles.sort_unstable();
            tiles.dedup();
            assert_eq!(tiles.iter().map(u64::to_string).collect::<Vec<_>>(), numbers, "{view:?}");
            assert!(title.starts_with("Divisor nim on 1"), "{title}");
        }
    }
}

/// The colour of each player's pen on the page, in its light theme.
fn pens() -> [&'static str; 2] {
    let tokens = include_str!("../../../../web/styles/tokens.css");
    ["--player-1: ", "--player-2: "].map(|name| &tokens.split_once(name).unwrap().1[..7])
}

#[test]
fn a_picture_has_the_seats_words_and_colours_of_the_screen() {
    let game = Game::from_typed("12", &["4", "3", "2"], false).unwrap();
    let drawing = Drawing { game: &game, view: View::Grid, puzzle: false };
    let strokes = |svg: &str| {
        let paths = || svg.lines().filter(|line| line.starts_with("<path"));
        pens().map(|pen| paths().filter(|path| path.contains(pen)).count())
    };
    let svg = |players: &str| {
        let players = serde_json::from_str(players).unwrap();
        String::from_utf8(drawing.file_for(&players, Format::Svg).unwrap()).unwrap()
    };

    // The first mover crosses out 4, 12 and 2, and the other 3 and 6. The banner has one of each.
    let plain = String::from_utf8(drawing.file(Format::Svg).unwrap()).unwrap();
    assert_eq!(strokes(&plain), [4, 3]);
    assert!(plain.contains("Moves: 4, 3, 2. Player 1 wins."));

    let rematch = svg(r#"{"seats": [2, 1, 2], "banner": {"captions": ["A", "B wins"], "lit": 2}}"#);
    assert_eq!(strokes(&rematch), [3, 4]);
    assert!(rematch.contains(r#""bold">B wins<"#) && !rematch.contains("Player"));

    let given = svg(r#"{"seats": [0, 1, 2], "banner": null}"#);
    assert_eq!(strokes(&given), [2, 1]);
    assert!(given.contains("Moves: 3, 2.") && !given.contains("Player"));
}
