use std::collections::BTreeSet;

use divisor_nim_engine::{Board, Number};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{Diagram, Edge, View};
use crate::typed;

const SLACK: f64 = 1e-9;

fn diagram(n: u64, view: View, aspect: f64) -> Diagram {
    Diagram::new(&Board::new(Number::new(n).unwrap()).unwrap(), view, aspect)
}

fn assert_tiles_fit(picture: &Diagram) {
    for (index, a) in picture.tiles.iter().enumerate() {
        assert!(a.column > -SLACK && a.column + 1.0 < picture.columns + SLACK);
        assert!(a.row > -SLACK && a.row + 1.0 < picture.rows + SLACK);
        for b in &picture.tiles[..index] {
            let apart = (a.column - b.column).abs().max((a.row - b.row).abs());
            assert!(apart > 1.0 - SLACK, "{:?}: {a:?} {b:?}", picture.view);
        }
    }
}

fn chosen(text: &str, view: View) -> Diagram {
    Diagram::new(&typed::chosen_board(text, false).unwrap(), view, 1.0)
}

#[test]
fn chosen_numbers_fit_every_view() {
    for text in ["1", "7", "1..20", "1..300", "4 6 9 36", "2 3 10 15 30", "2..6, 9", "2^40, 3"] {
        for view in [View::List, View::Grid, View::Lattice] {
            assert_tiles_fit(&chosen(text, view));
        }
    }
    assert_eq!(chosen("2 3 4 6 9", View::Grid).view, View::Grid);
    assert_eq!(chosen("1..20", View::Grid).view, View::Lattice);
    let layers = chosen("2 3 10 15 30", View::Grid).layers;
    assert_eq!(layers.iter().map(|layer| &layer.label).collect::<Vec<_>>(), ["×1", "×5"]);
}

#[test]
fn lines_join_chosen_numbers_with_nothing_between_and_pass_behind_no_tile() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let pool: Vec<u64> = (2..=720).filter(|d| 720 % d == 0).collect();
    for size in (3..=10).cycle().take(80) {
        let mut numbers: Vec<u64> = pool.sample(&mut rng, size).copied().chain([1]).collect();
        numbers.sort_unstable();
        let picture = chosen(&format!("{numbers:?}"), View::Lattice);
        assert_tiles_fit(&picture);
        let drawn = picture.edges.iter().map(|edge| (numbers[edge.lower], numbers[edge.upper]));
        assert_eq!(drawn.collect::<BTreeSet<_>>(), covers(&numbers).into_iter().collect());
        assert_no_line_is_hidden(&picture);
    }
}

fn assert_no_line_is_hidden(picture: &Diagram) {
    for edge in &picture.edges {
        let (from, to) = (&picture.tiles[edge.lower], &picture.tiles[edge.upper]);
        let [right, down] = edge.start;
        for share in (1..50).map(|step| f64::from(step) / 50.0) {
            let x = from.column + right + share * (to.column + 1.0 - from.column - 2.0 * right);
            let y = from.row + down + share * (to.row + 1.0 - from.row - 2.0 * down);
            let inside = |at: f64, side: f64| (side + 0.02..side + 0.98).contains(&at);
            let hidden = picture.tiles.iter().any(|t| inside(x, t.column) && inside(y, t.row));
            assert!(!hidden, "{} to {} in {:?}", from.value, to.value, picture.tiles);
        }
    }
}

#[test]
fn each_prime_has_one_direction_of_its_own_and_its_lines_pass_behind_no_tile() {
    for n in [8, 12, 30, 72, 210, 360, 720, 900, 2310, 5040, 9 << 19] {
        for aspect in [0.6, 1.2, 2.6] {
            let picture = diagram(n, View::Lattice, aspect);
            assert_no_line_is_hidden(&picture);
            let direction = |edge: &Edge| {
                let run = picture.tiles[edge.upper].column - picture.tiles[edge.lower].column;
                (edge.axis, (run * 1000.0).round() as i64)
            };
            let directions: BTreeSet<_> = picture.edges.iter().map(direction).collect();
            let runs: BTreeSet<_> = directions.iter().map(|(_, run)| run).collect();
            assert_eq!([directions.len(), runs.len()], [picture.axes.len(); 2], "{n}");
        }
    }
}

#[test]
fn a_lattice_takes_the_shape_of_its_room() {
    for n in [360, 720] {
        for aspect in [0.8, 1.2, 1.8] {
            let picture = diagram(n, View::Lattice, aspect);
            let own = picture.columns * picture.cell_aspect / picture.rows;
            assert!((own / aspect - 1.0).abs() < 0.1, "{n} is {own} in a room of {aspect}");
        }
    }
}

fn covers(numbers: &[u64]) -> Vec<(u64, u64)> {
    let below = |a: u64, b: u64| a != b && b.is_multiple_of(a);
    (numbers.iter().flat_map(|&a| numbers.iter().map(move |&b| (a, b))))
        .filter(|&(a, b)| below(a, b) && !numbers.iter().any(|&c| below(a, c) && below(c, b)))
        .collect()
}

#[test]
fn tiles_stay_inside_and_never_overlap() {
    for n in (1..=400).chain([720, 1024, 2310, 5040, 30030, 720_720, 1 << 59, 9 << 19]) {
        for view in [View::List, View::Grid, View::Lattice] {
            for aspect in [0.6, 1.8] {
                assert_tiles_fit(&diagram(n, view, aspect));
            }
        }
    }
}

#[test]
fn edges_join_exactly_the_divisors_with_nothing_between() {
    for n in [1, 7, 12, 60, 360, 5040] {
        let picture = diagram(n, View::Lattice, 1.0);
        let value = |tile: usize| picture.tiles[tile].value.parse::<u64>().unwrap();
        let mut drawn = Vec::new();
        for edge in &picture.edges {
            let (lower, upper) = (value(edge.lower), value(edge.upper));
            assert_eq!(picture.axes[edge.axis].label, format!("×{}", upper / lower));
            assert!(picture.tiles[edge.upper].row < picture.tiles[edge.lower].row);
            drawn.push((lower, upper));
        }
        drawn.sort_unstable();
        let divisors: Vec<u64> = (1..=n).filter(|d| n % d == 0).collect();
        assert_eq!(drawn, covers(&divisors));
    }
}

#[test]
fn numbers_of_one_shape_get_one_grid() {
    for (n, bottom, top) in
        [(12, ["1", "2", "4"], ["3", "6", "12"]), (18, ["1", "3", "9"], ["2", "6", "18"])]
    {
        let mut tiles = diagram(n, View::Grid, 0.6).tiles;
        tiles.sort_by(|a, b| a.row.total_cmp(&b.row).then(a.column.total_cmp(&b.column)));
        let values: Vec<&str> = tiles.iter().map(|tile| tile.value.as_str()).collect();
        assert_eq!(values, [top, bottom].concat());
    }
}

#[test]
fn a_long_thin_grid_wraps() {
    let picture = diagram(3 << 29, View::Grid, 2.5);
    assert_eq!((picture.columns, picture.rows), (10.0, 7.0));
}

#[test]
fn further_primes_make_labelled_layers() {
    let layers = diagram(420, View::Grid, 1.8).layers;
    let labels: Vec<&str> = layers.iter().map(|layer| layer.label.as_str()).collect();
    assert_eq!(labels, ["×1", "×5", "×7", "×35"]);
}

#[test]
fn lattices_of_up_to_sixty_divisors_stay_narrow() {
    for n in [720, 1260, 2310, 2520, 4620, 5040] {
        let columns = diagram(n, View::Lattice, 0.6).columns;
        assert!(columns < 18.0, "{n} takes {columns} columns");
    }
}

#[test]
fn long_values_are_labelled_by_their_primes() {
    let board = Board::from_shape(&[42, 10]).unwrap();
    let tiles = Diagram::new(&board, View::Grid, 1.8).tiles;
    assert_eq!(tiles[9].label, "18");
    assert_eq!(tiles[419].label, "2⁴¹·3⁹");
}
