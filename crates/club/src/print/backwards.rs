//! Draws every position of a small game as a card, with arrows for the moves.

use divisor_nim_engine::{Board, Divisor, Outcome, Position};

use super::board::{SMALL_LABEL, small_tile};
use super::picture::{Anchor, BLACK, FAINT, GREY, Pen, Picture, Point, Rect, SHADE, Style, WHITE};
use crate::diagram::{self, Diagram, Tile, View};
use crate::lessons::backwards::{Arrow, Backwards, FOLLOWABLE_ARROWS, Node};
use crate::{say, words};

/// The height of one number on a card.
const CELL: f64 = 19.0;
const PADDING: f64 = 5.0;
/// From the start of one cell to the next, where a gap parts two layers.
const ACROSS_A_GAP: f64 = 1.3;
/// The side of the box for a W or an L.
const VERDICT: f64 = 22.0;
/// An arrow is named on one of its first legs. Trying them all is slow on a long chain.
const NAMED_LEGS: usize = 5;

pub(super) struct BackwardsPicture<'a> {
    graph: &'a Backwards,
    board: &'a Board,
    /// Where each number of the starting position stands on a card.
    cells: Vec<(Divisor, Rect)>,
    card: (f64, f64),
    /// From one card to the next, across and down.
    pitch: (f64, f64),
    /// Whether the verdicts are filled in and the winning moves marked.
    solved: bool,
}

impl<'a> BackwardsPicture<'a> {
    pub fn new(graph: &'a Backwards, start: &'a Position, solved: bool) -> Self {
        let cells = cells(start);
        let extent = |pick: fn(Point) -> f64| {
            cells.iter().map(|(_, cell)| pick(cell.at(1.0, 1.0))).fold(0.0, f64::max)
        };
        let card = (
            extent(|corner| corner.0) + VERDICT + 2.0 * PADDING,
            extent(|corner| corner.1).max(VERDICT + PADDING) + PADDING,
        );
        let pitch = (card.0 + 52.0, card.1 + 60.0);
        Self { graph, board: start.board(), cells, card, pitch, solved }
    }

    /// Spreads the cards to fill a room.
    pub fn spread(mut self, width: f64, height: f64) -> Self {
        let gaps = |count: usize| (count - 1).max(1) as f64;
        self.pitch.0 = (width - self.card.0) / gaps(self.graph.columns);
        self.pitch.1 = (height - self.card.1) / gaps(self.graph.levels);
        self
    }

    pub fn draw(&self) -> Picture {
        let Backwards { nodes, arrows, levels, columns } = self.graph;
        let mut picture = Picture::new(
            self.card.0 + self.pitch.0 * (columns - 1) as f64,
            self.card.1 + self.pitch.1 * (levels - 1) as f64,
        );
        // In a crowd, only the winning arrows stand out and are named.
        let crowded = arrows.len() > FOLLOWABLE_ARROWS;
        let wins = |arrow: &&Arrow| self.solved && nodes[arrow.to].outcome == Outcome::Loss;
        let (winning, plain): (Vec<&Arrow>, Vec<&Arrow>) = arrows.iter().partition(wins);
        let plain_pen = if crowded { Pen::new(FAINT, 0.5) } else { Pen::new(GREY, 0.8) };
        for (group, pen) in [(&plain, plain_pen), (&winning, Pen::new(BLACK, 2.0))] {
            for arrow in group {
                draw_arrow(&mut picture, &self.path(arrow), pen);
            }
        }
        for node in nodes {
            self.draw_card(&mut picture, node, self.card(node));
        }
        let named = if crowded { winning } else { arrows.iter().collect() };
        self.name_arrows(&mut picture, &named);
        picture
    }

    /// Each position by itself, in the order of the graph's nodes.
    pub fn cards(&self) -> Vec<Picture> {
        let alone = |node| {
            let mut picture = Picture::new(self.card.0, self.card.1);
            let bounds = picture.bounds();
            self.draw_card(&mut picture, node, bounds);
            picture
        };
        self.graph.nodes.iter().map(alone).collect()
    }

    fn card(&self, node: &Node) -> Rect {
        let row = self.graph.levels - 1 - node.level;
        let corner = (node.column as f64 * self.pitch.0, row as f64 * self.pitch.1);
        Rect::new(corner, self.card.0, self.card.1)
    }

    /// From the border of one card to just short of the other, around any card between them.
    fn path(&self, arrow: &Arrow) -> Vec<Point> {
        let centre = |node: usize| self.card(&self.graph.nodes[node]).centre();
        let (from, to) = (centre(arrow.from), centre(arrow.to));
        // Arrows that pass one card keep apart, unless they end together.
        let lane = 5.0 + 5.0 * (arrow.to % 4) as f64;
        let mut path = [vec![from], self.detours(from, to, lane), vec![to]].concat();
        let leave = |(inner, outer): (Point, Point), margin: f64| {
            let across = (self.card.0 / 2.0 + margin) / (outer.0 - inner.0).abs();
            along(
                (inner, outer),
                across.min((self.card.1 / 2.0 + margin) / (outer.1 - inner.1).abs()),
            )
        };
        let last = path.len() - 1;
        (path[0], path[last]) = (leave((from, path[1]), 0.0), leave((to, path[last - 1]), 2.5));
        path
    }

    /// The corners to turn on the way down, since an arrow behind a card would read as two.
    fn detours(&self, from: Point, to: Point, lane: f64) -> Vec<Point> {
        let x_at = |y: f64| along((from, to), (y - from.1) / (to.1 - from.1)).0;
        for card in self.graph.nodes.iter().map(|node| self.card(node)) {
            let (right, bottom) = card.at(1.0, 1.0);
            let (enters, leaves) = (x_at(card.y), x_at(bottom));
            let between = from.1 < card.y && bottom < to.1;
            if between && enters.min(leaves) < right + 2.0 && enters.max(leaves) > card.x - 2.0 {
                let x = if enters + leaves < card.x + right { card.x - lane } else { right + lane };
                let (above, below) = ((x, card.y), (x, bottom));
                let (before, after) =
                    (self.detours(from, above, lane), self.detours(below, to, lane));
                return [before, vec![above, below], after].concat();
            }
        }
        Vec::new()
    }

    fn draw_card(&self, picture: &mut Picture, node: &Node, card: Rect) {
        let lost = self.solved && node.outcome == Outcome::Loss;
        let (fill, line) = if lost { (SHADE, 2.0) } else { (WHITE, 0.9) };
        picture.frame(card, 6.0, Some(fill), Pen::new(BLACK, line));
        for &(divisor, cell) in self.cells.iter().filter(|(d, _)| node.position.contains(*d)) {
            let tile = Rect { x: card.x + cell.x, y: card.y + cell.y, ..cell }.inset(0.8);
            small_tile(picture, tile, self.board, divisor);
        }
        let (right, middle) = card.at(1.0, 0.5);
        let verdict = Rect::around((right - PADDING - VERDICT / 2.0, middle), VERDICT, VERDICT);
        picture.frame(verdict, VERDICT / 2.0, Some(WHITE), Pen::new(GREY, 0.8));
        if self.solved {
            let style = Style::new(12.0).bold().anchor(Anchor::Middle);
            picture.text(
                verdict.centre(),
                &if lost {
                    say!("backwards-losing-letter")
                } else {
                    say!("backwards-winning-letter")
                },
                style,
            );
        }
    }

    /// Puts each name on its arrow, at the spot farthest from other arrows, names and cards.
    fn name_arrows(&self, picture: &mut Picture, arrows: &[&Arrow]) {
        let paths: Vec<_> = arrows.iter().map(|arrow| self.path(arrow)).collect();
        let style = Style::new(9.5).bold().anchor(Anchor::Middle);
        let mut taken: Vec<Rect> = self.graph.nodes.iter().map(|node| self.card(node)).collect();
        for (index, arrow) in arrows.iter().enumerate() {
            let clearance = |spot: Point| {
                let others = paths.iter().enumerate().filter(|&(other, _)| other != index);
                let to_lines =
                    others.flat_map(|(_, path)| legs(path)).map(|leg| distance_to_line(spot, leg));
                let to_boxes = taken.iter().map(|&rect| distance_to_box(spot, rect) - 4.0);
                to_lines.chain(to_boxes).fold(14.0, f64::min)
            };
            // Of equally clear spots the last wins, which is the one nearest the arrow's start.
            let steps = |leg| (3..=17).rev().map(move |step| along(leg, f64::from(step) / 20.0));
            let near_start = &paths[index][..paths[index].len().min(NAMED_LEGS + 1)];
            let spots = legs(near_start).rev().flat_map(steps).map(|spot| (clearance(spot), spot));
            let spot =
                spots.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(near_start[0], |best| best.1);
            let label = words::number(self.board, arrow.take);
            let patch = Rect::around(spot, style.width(&label) + 5.0, 12.0);
            picture.fill(patch, 5.0, WHITE);
            picture.text(spot, &label, style);
            taken.push(patch);
        }
    }
}

/// The board's grid, less the rows and columns that the position has lost.
fn cells(start: &Position) -> Vec<(Divisor, Rect)> {
    let diagram = Diagram::new(start.board(), View::Grid, 3.0);
    let tiles = start.board().divisors().iter().zip(diagram.tiles);
    let mut left: Vec<_> = tiles.filter(|(divisor, _)| start.contains(**divisor)).collect();
    let widest = left.iter().map(|(_, tile)| SMALL_LABEL.width(&tile.label) + 6.0);
    let width = widest.fold(CELL, f64::max).min(4.0 * CELL);
    diagram::close_up(left.iter_mut().map(|(_, tile)| &mut tile.column), ACROSS_A_GAP);
    diagram::close_up(left.iter_mut().map(|(_, tile)| &mut tile.row), ACROSS_A_GAP);
    let corner = |tile: &Tile| (PADDING + tile.column * width, PADDING + tile.row * CELL);
    left.iter().map(|(divisor, tile)| (**divisor, Rect::new(corner(tile), width, CELL))).collect()
}

fn legs(path: &[Point]) -> impl DoubleEndedIterator<Item = (Point, Point)> {
    path.windows(2).map(|pair| (pair[0], pair[1]))
}

fn draw_arrow(picture: &mut Picture, path: &[Point], pen: Pen) {
    legs(path).for_each(|(from, to)| picture.line(from, to, pen));
    let (from, to) = (path[path.len() - 2], path[path.len() - 1]);
    let scale = (5.0 + pen.width) / distance(from, to);
    let (x, y) = ((from.0 - to.0) * scale, (from.1 - to.1) * scale);
    for side in [-0.42, 0.42] {
        picture.line((to.0 + x - side * y, to.1 + y + side * x), to, pen);
    }
}

fn along((from, to): (Point, Point), share: f64) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

/// Not `hypot`, whose last digit may differ between platforms.
fn distance(a: Point, b: Point) -> f64 {
    let (x, y) = (a.0 - b.0, a.1 - b.1);
    (x * x + y * y).sqrt()
}

fn distance_to_line(spot: Point, (from, to): (Point, Point)) -> f64 {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    let share = ((spot.0 - from.0) * x + (spot.1 - from.1) * y) / (x * x + y * y);
    distance(spot, along((from, to), share.clamp(0.0, 1.0)))
}

fn distance_to_box(spot: Point, rect: Rect) -> f64 {
    let (right, bottom) = rect.at(1.0, 1.0);
    distance(spot, (spot.0.clamp(rect.x, right), spot.1.clamp(rect.y, bottom)))
}
