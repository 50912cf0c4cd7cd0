//! The calls that the lessons' screens make.

mod atlas;
mod backwards;
mod gallery;
mod miniature;
mod nim;
mod puzzles;
mod same_game;
mod saved;
#[cfg(test)]
mod tests;

use crate::Result;
use crate::lessons::backwards::labelling::{LabelAction, LabelView, Labelling};
use crate::lessons::building::{self, BuildAction, BuildView, Builder};
use crate::lessons::conjectures::{self, Conjectures, TableAction, TableView};
use crate::lessons::every_divisor::{
    self, StepAction, StepView, Stepping, TapAction, TapView, Tapping,
};
use crate::lessons::lesson::{Asked, Drawn, Lesson};
use crate::lessons::nim::Heaps;
use crate::lessons::one_number::{self, Chosen};
use crate::lessons::page::Page;
use crate::lessons::rules::{self, RuleAction, RuleBuilder, RuleView};
use crate::lessons::saved::report::Section;
use crate::lessons::saved::{Conjecture, Finding};
use crate::lessons::strategies::{self, Stage};

crate::api::routes! {
    types "web/lessons/types.d.ts";
    instant "/api/page/backwards" => backwards::graph(backwards::Labelled) -> backwards::Graph;
    instant "/api/page/label" => Labelling::step(Asked<LabelAction>) -> Drawn<LabelView>;
    instant "/api/page/gallery" => gallery::gallery(gallery::GalleryRequest) -> gallery::Gallery;
    instant "/api/page/class-list" => Stepping::step(Asked<StepAction>) -> Drawn<StepView>;
    instant "/api/page/taps" => Tapping::step(Asked<TapAction>) -> Drawn<TapView>;
    instant "/api/page/class-number" => every_divisor::number(Chosen) -> u64;
    instant "/api/page/twins" => same_game::twins(same_game::Played) -> same_game::Twins;
    instant "/api/page/posets" => posets(()) -> Vec<Page>;
    instant "/api/page/build" => Builder::step(Asked<BuildAction>) -> Drawn<BuildView>;
    instant "/api/page/nim-lesson" => nim::lesson(()) -> nim::NimLesson;
    long "/api/page/heaps" => nim::heaps(same_game::Played) -> Heaps;
    instant "/api/page/strategies" => stages(()) -> Vec<Stage>;
    instant "/api/page/puzzles" => puzzles::sets(puzzles::SolvedPuzzles) -> Vec<puzzles::PuzzleSet>;
    instant "/api/page/puzzle" => puzzles::play(puzzles::Try) -> puzzles::PuzzleState;
    instant "/api/page/saved" => saved::keep(saved::Stored) -> saved::Kept;
    instant "/api/page/progress" => saved::progress(saved::SavedText) -> Vec<Section>;
    long "/api/page/conjecture" => conjectures::check(Conjecture) -> Finding;
    instant "/api/page/conjectures" => Conjectures::step(Asked<TableAction>) -> Drawn<TableView>;
    instant "/api/page/rule" => RuleBuilder::step(Asked<RuleAction>) -> Drawn<RuleView>;
    long "/api/page/test-rule" => rules::report(rules::RuleRequest) -> rules::RuleTest;
    instant "/api/page/atlas" => atlas::browse(atlas::Browse) -> atlas::AtlasPage;
    instant "/api/page/atlas-extent" => atlas::extent(()) -> atlas::Extent;
    instant "/api/page/bars" => atlas::bars(()) -> Vec<atlas::Bar>;
    long "/api/page/look-up" => atlas::look_up(Chosen) -> atlas::LookedUp;
}

fn posets(_: ()) -> Result<Vec<Page>> {
    Ok(building::pages())
}

fn stages(_: ()) -> Result<Vec<Stage>> {
    Ok(strategies::stages())
}
