//! The gallery of losing positions: each as a small board, as row lengths, and as a game to play.

use divisor_nim_engine::{Divisor, Position};
use serde::{Deserialize, Serialize};

use super::miniature::Miniature;
use crate::game::Game;
use crate::lessons::graph::{MAX_NUMBERS, SmallestLost};
use crate::set_up::{SetUp, StartingKeys};
use crate::{Code, Error, Result, diagram, say, words};

/// The gallery shows at most this many positions.
const SIZE: usize = 1_000;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GalleryRequest {
    n: String,
    moves: Vec<String>,
    mirrored: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gallery {
    miniature: Miniature,
    /// Smallest first.
    positions: Vec<LostPosition>,
    message: String,
    /// How to read the row lengths, if there are any.
    key: Option<String>,
    /// Every position on a line, with tabs between its cells, as a spreadsheet takes it.
    table: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct LostPosition {
    left: Vec<String>,
    /// The length of each row, layer by layer. A board of chosen numbers has no rows.
    rows: Vec<Vec<usize>>,
    /// The game in which the computer, in the second seat, has to move from here.
    play: Option<StartingKeys>,
}

pub fn gallery(request: GalleryRequest) -> Result<Gallery> {
    let mut game = Game::from_typed(&request.n, &request.moves, request.mirrored)?;
    if game.position().remaining_count() == 0 {
        game.undo();
    }
    let (start, board) = (game.position(), game.board());
    let lost = SmallestLost::of(start, SIZE)
        .ok_or_else(|| Error::new(Code::TooLarge, say!("backwards-too-big", most = MAX_NUMBERS)))?;
    let miniature = Miniature::unwrapped(start, 1.6)?;
    let layers = rows_left(start);
    let described = |left: &Vec<Divisor>| {
        let length = |row: &Vec<Divisor>| row.iter().filter(|&d| left.contains(d)).count();
        LostPosition {
            left: words::decimals(board, left),
            rows: layers.iter().map(|rows| rows.iter().map(length).collect()).collect(),
            play: SetUp::leaving(board, left).start(true),
        }
    };
    let positions: Vec<LostPosition> = lost.positions.iter().map(described).collect();
    let shown = positions.len();
    let count = match lost.out_of {
        Some(1) => say!("backwards-only-position"),
        Some(all) => say!("backwards-lost-count", all, shown),
        None => say!("backwards-smallest", shown),
    };
    let poison = words::number(board, board.poison());
    let heads = layers.iter().flatten().map(|row| words::number(board, row[0]));
    Ok(Gallery {
        miniature,
        message: say!("backwards-leave-one", count),
        key: (!layers.is_empty()).then(|| say!("gallery-key", poison, layered = layers.len() > 1)),
        table: table(heads, &positions),
        positions,
    })
}

/// The rows that have a number in `start`, which are those that its miniature draws.
fn rows_left(start: &Position) -> Vec<Vec<Vec<Divisor>>> {
    let board = start.board();
    let mut layers = if board.is_chosen() { Vec::new() } else { diagram::rows(board) };
    layers.iter_mut().for_each(|rows| rows.retain(|row| start.contains(row[0])));
    layers.retain(|rows| !rows.is_empty());
    layers
}

/// `heads` has the number that each row starts with.
fn table(heads: impl Iterator<Item = String>, positions: &[LostPosition]) -> String {
    let headings = heads.map(|first| say!("gallery-row", first));
    let mut lines = vec![headings.chain([say!("gallery-numbers")]).collect::<Vec<_>>()];
    for position in positions {
        // Without brackets, a spreadsheet would read "1, 2, 3" as a date.
        let left = format!("[{}]", position.left.join(", "));
        lines.push(position.rows.iter().flatten().map(usize::to_string).chain([left]).collect());
    }
    lines.iter().map(|cells| cells.join("\t") + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle::{self, Oracle};
    use crate::set_up::tests::opened;
    use crate::{game, typed};

    fn of(n: &str, moves: &[&str], mirrored: bool) -> Result<Gallery> {
        let moves = moves.iter().map(|&taken| taken.into()).collect();
        gallery(GalleryRequest { n: n.into(), moves, mirrored })
    }

    fn numbers(position: &LostPosition) -> Vec<u64> {
        position.left.iter().map(|text| text.parse().unwrap()).collect()
    }

    #[test]
    fn the_gallery_has_every_losing_position_and_each_can_be_played() {
        for (n, mirrored) in [("12", false), ("360", false), ("360", true), ("1..7", false)] {
            // The oracle's moves need only the numbers that are left.
            let mut oracle = Oracle::new(1, game::rule(mirrored));
            let all = oracle::every_position(&typed::any_board(n, mirrored).unwrap());
            let mut lost: Vec<_> = all.iter().map(oracle::left).collect();
            lost.retain(|left| !oracle.wins(left));
            let positions = of(n, &[], mirrored).unwrap().positions;
            assert_eq!(positions.len(), lost.len(), "{n}");
            assert!(positions.iter().all(|position| lost.contains(&numbers(position))));
            assert!(positions[0].play.is_none(), "the game is over there");
            for position in &positions[1..] {
                let (game, second) = opened(position.play.as_ref().unwrap());
                assert_eq!((oracle::left(game.position()), second), (numbers(position), true));
            }
        }
    }

    #[test]
    fn a_large_gallery_has_the_smallest_and_a_huge_one_is_refused() {
        let part = of("5040", &[], false).unwrap();
        let mut oracle = Oracle::new(5040, game::rule(false));
        assert!(part.message.starts_with("There are too many"));
        assert!(part.positions.iter().step_by(20).all(|lost| !oracle.wins(&numbers(lost))));
        assert!(of("720720", &[], false).is_err());
    }

    #[test]
    fn each_column_of_the_table_counts_the_row_that_it_names() {
        // The rows run along the prime that N has most often.
        for (n, moves, mirrored, prime) in [
            ("108", &[][..], false, 3_u64),
            ("360", &["15"], false, 2),
            ("180", &[], true, 2),
            ("7", &[], false, 7),
            ("1", &[], false, 2),
        ] {
            let row_of = |mut number: u64| {
                while number.is_multiple_of(prime) {
                    number /= prime;
                }
                number
            };
            let Gallery { table, positions, .. } = of(n, moves, mirrored).unwrap();
            let lines: Vec<Vec<&str>> = table.lines().map(|l| l.split('\t').collect()).collect();
            let named = lines[0].iter().filter_map(|text| text.rsplit(' ').next()?.parse().ok());
            let rows: Vec<u64> = named.map(row_of).collect();
            assert_eq!(lines.len(), positions.len() + 1);
            for (position, cells) in positions.iter().zip(&lines[1..]) {
                let left = numbers(position);
                let count = |&row: &u64| left.iter().filter(|&&d| row_of(d) == row).count();
                let lengths: Vec<usize> = rows.iter().map(count).collect();
                assert_eq!(lengths.iter().sum::<usize>(), left.len());
                assert_eq!(position.rows.concat(), lengths, "{n}: {left:?}");
                let written = lengths.iter().map(usize::to_string).chain([format!("{left:?}")]);
                assert_eq!(*cells, written.collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn a_long_row_stays_on_one_line() {
        for (n, size) in [("2^19*3^2", [20.0, 3.0]), ("2^99", [100.0, 1.0])] {
            let layout = serde_json::to_value(of(n, &[], false).unwrap().miniature).unwrap();
            assert_eq!([&layout["columns"], &layout["rows"]].map(|v| v.as_f64().unwrap()), size);
        }
    }
}
