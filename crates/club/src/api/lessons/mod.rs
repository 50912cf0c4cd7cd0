//! The calls that the lessons' screens make.

mod atlas;
mod backwards;
mod gallery;
mod game;
mod miniature;
mod saved;
#[cfg(test)]
mod tests;

use game::{GameLesson, Played};

use crate::Result;
use crate::lessons::backwards::labelling::{LabelAction, LabelView, Labelling};
use crate::lessons::building::{self, BuildAction, BuildView, Builder};
use crate::lessons::conjectures::{self, Conjectures, TableAction, TableView};
use crate::lessons::every_divisor::{
    self, StepAction, StepView, Stepping, TapAction, TapView, Tapping,
};
use crate::lessons::game::GameAction;
use crate::lessons::lesson::{Asked, Drawn, Lesson};
use crate::lessons::nim::{self, Heaps, Nim, NimPage, NimView};
use crate::lessons::one_number::{self, Chosen};
use crate::lessons::page::Page;
use crate::lessons::puzzles::{
    self, PuzzleAction, PuzzleView, ShelfAction, Shelves, ShelvesView, Solving,
};
use crate::lessons::rules::{self, RuleAction, RuleBuilder, RuleView};
use crate::lessons::same_game::{self, SameGame, Twins};
use crate::lessons::saved::report::Section;
use crate::lessons::saved::{Conjecture, Finding};
use crate::lessons::strategies::{Challenge, ChallengeView, Path, PathAction, Step};

crate::api::routes! {
    types "web/lessons/types.d.ts";
    instant "/api/page/backwards" => backwards::graph(backwards::Labelled) -> backwards::Graph;
    instant "/api/page/label" => Labelling::step(Asked<LabelAction>) -> Drawn<LabelView>;
    instant "/api/page/gallery" => gallery::gallery(gallery::GalleryRequest) -> gallery::Gallery;
    instant "/api/page/class-list" => Stepping::step(Asked<StepAction>) -> Drawn<StepView>;
    instant "/api/page/taps" => Tapping::step(Asked<TapAction>) -> Drawn<TapView>;
    instant "/api/page/class-number" => every_divisor::number(Chosen) -> u64;
    instant "/api/page/same" => SameGame::play(Asked<GameAction>) -> Drawn<GameLesson<Twins>>;
    instant "/api/page/same-number" => same_game::number(Chosen) -> String;
    instant "/api/page/posets" => posets(()) -> Vec<Page>;
    instant "/api/page/build" => Builder::step(Asked<BuildAction>) -> Drawn<BuildView>;
    instant "/api/page/nim" => Nim::play(Asked<GameAction>) -> Drawn<GameLesson<NimView>>;
    instant "/api/page/nim-rule" => nim::rule(()) -> Vec<NimPage>;
    long "/api/page/heaps" => nim::weigh(nim::Weighed) -> Heaps;
    instant "/api/page/strategies" => Path::step(Asked<PathAction>) -> Drawn<Vec<Step>>;
    instant "/api/page/strategy" => Challenge::play(Asked<GameAction>) -> Drawn<GameLesson<ChallengeView>>;
    instant "/api/page/puzzles" => Shelves::step(Asked<ShelfAction>) -> Drawn<ShelvesView>;
    instant "/api/page/puzzle" => Solving::step(Asked<PuzzleAction>) -> Drawn<PuzzleView>;
    instant "/api/page/find-puzzle" => puzzles::find(puzzles::TypedPuzzle) -> String;
    instant "/api/page/tallies" => saved::tallies(saved::SavedText) -> saved::Tallies;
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
