//! The calls that the lessons' screens make.

mod atlas;
mod backwards;
mod building;
mod conjectures;
mod every_divisor;
mod miniature;
mod nim;
mod puzzles;
mod rules;
mod same_game;
mod saved;
#[cfg(test)]
mod tests;

use crate::Result;
use crate::lessons::backwards::labels::Ruling;
use crate::lessons::nim::Heaps;
use crate::lessons::one_number::{self, Chosen};
use crate::lessons::saved::report::Section;
use crate::lessons::saved::{Conjecture, Finding};
use crate::lessons::strategies::{self, Stage};

crate::api::routes! {
    types "web/lessons/types.d.ts";
    instant "/api/page/backwards" => backwards::graph(backwards::Labelled) -> backwards::Graph;
    instant "/api/page/label" => backwards::label(backwards::Attempt) -> Ruling;
    instant "/api/page/gallery" => backwards::gallery(backwards::Labelled) -> backwards::Gallery;
    instant "/api/page/class-list" => every_divisor::steps(Chosen) -> every_divisor::ClassList;
    instant "/api/page/taps" => every_divisor::taps(Chosen) -> Vec<every_divisor::Tap>;
    instant "/api/page/tapped" => every_divisor::check(every_divisor::Tapped) -> every_divisor::TapCheck;
    instant "/api/page/twins" => same_game::twins(same_game::Played) -> same_game::Twins;
    instant "/api/page/build-lesson" => building::lesson(()) -> building::BuildLesson;
    instant "/api/page/build" => building::build(building::BuildRequest) -> building::Built;
    instant "/api/page/nim-lesson" => nim::lesson(()) -> nim::NimLesson;
    long "/api/page/heaps" => nim::heaps(same_game::Played) -> Heaps;
    instant "/api/page/strategies" => stages(()) -> Vec<Stage>;
    instant "/api/page/puzzles" => puzzles::sets(puzzles::SolvedPuzzles) -> Vec<puzzles::PuzzleSet>;
    instant "/api/page/puzzle" => puzzles::play(puzzles::Try) -> puzzles::PuzzleState;
    instant "/api/page/saved" => saved::keep(saved::Stored) -> saved::Kept;
    instant "/api/page/progress" => saved::progress(saved::SavedText) -> Vec<Section>;
    long "/api/page/conjecture" => conjectures::check(Conjecture) -> Finding;
    instant "/api/page/rule" => rules::builder(rules::RuleRequest) -> rules::RuleBuilder;
    long "/api/page/test-rule" => rules::test(rules::RuleRequest) -> rules::RuleTest;
    instant "/api/page/atlas" => atlas::browse(atlas::Browse) -> atlas::AtlasPage;
    instant "/api/page/atlas-extent" => atlas::extent(()) -> atlas::Extent;
    instant "/api/page/bars" => atlas::bars(()) -> Vec<atlas::Bar>;
    long "/api/page/look-up" => atlas::look_up(Chosen) -> atlas::LookedUp;
}

fn stages(_: ()) -> Result<Vec<Stage>> {
    Ok(strategies::stages())
}
