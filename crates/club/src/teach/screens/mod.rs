//! The calls that the lessons' screens make.

mod atlas;
mod claims;
mod class_list;
mod labelling;
mod miniature;
mod path;
mod same;
mod shape;
mod solving;
#[cfg(test)]
mod tests;

use serde::Deserialize;

crate::api::routes! {
    types "web/teach/types.d.ts";
    instant "/api/page/backwards" => labelling::graph(labelling::Labelled) -> labelling::Graph;
    instant "/api/page/label" => labelling::label(labelling::Attempt) -> labelling::Ruling;
    instant "/api/page/gallery" => labelling::gallery(labelling::Labelled) -> labelling::Gallery;
    instant "/api/page/class-list" => class_list::steps(Chosen) -> class_list::ClassList;
    instant "/api/page/twins" => same::twins(same::Played) -> same::Twins;
    instant "/api/page/strategies" => path::stages(()) -> Vec<path::Stage>;
    instant "/api/page/puzzles" => solving::sets(()) -> Vec<solving::PuzzleSet>;
    instant "/api/page/puzzle" => solving::play(solving::Try) -> solving::PuzzleState;
    instant "/api/page/saved" => claims::keep(claims::Stored) -> claims::Kept;
    long "/api/page/conjecture" => claims::check(claims::Conjecture) -> claims::Checked;
    instant "/api/page/atlas" => atlas::browse(atlas::Browse) -> atlas::AtlasPage;
    instant "/api/page/bars" => atlas::bars(()) -> Vec<atlas::Bar>;
    long "/api/page/look-up" => atlas::look_up(Chosen) -> atlas::LookedUp;
}

/// N, as typed.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chosen {
    n: String,
}
