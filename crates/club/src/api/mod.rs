//! The one stateless API, whether it is reached over HTTP or in WebAssembly.
//!
//! `/api/v1/solve` is public. The routes under `/api/page/` are private to the page of the same
//! build, whose types for them are generated from the Rust ones.

mod board;
mod language;
mod lessons;
mod picking;
mod print;
mod route;
mod session;
mod set_up;
mod share;
#[cfg(test)]
mod tests;
mod thinking;
mod too_large;
#[cfg(test)]
mod typescript;

use divisor_nim_engine::{Budget, Solver};

pub use route::Reply;
pub(crate) use route::{Handler, Route, respond, routes};
#[cfg(test)]
pub(crate) use typescript::Declarations;

use crate::answer::Answer;
use crate::diagram::Diagram;
use crate::request::Request;
use crate::{Code, Error};

const TABLES: &[&[Route]] = &[ROUTES, print::ROUTES, lessons::ROUTES];

routes! {
    types "web/types.d.ts";
    long "/api/v1/solve" => solve(Request) -> Answer;
    instant "/api/page/session" => session::act(session::SessionRequest) -> session::SessionAnswer;
    instant "/api/page/catalogue" => language::catalogue(language::CatalogueRequest) -> language::Catalogue;
    instant "/api/page/pick" => picking::pick(picking::PickRequest) -> picking::Picked;
    instant "/api/page/list-faults" => picking::list_faults(picking::WrittenList) -> Vec<Option<crate::listing::Mistake>>;
    instant "/api/page/divisors" => too_large::divisors(too_large::DivisorsRequest) -> too_large::Divisors;
    instant "/api/page/diagram" => board::diagram(board::DiagramRequest) -> Diagram;
    instant "/api/page/game" => board::game(board::GameRequest) -> board::GameState;
    instant "/api/page/typed-move" => board::typed_move(board::TypedMove) -> String;
    instant "/api/page/set-up" => set_up::set_up(set_up::SetUpRequest) -> set_up::SetUpAnswer;
    instant "/api/page/game-code" => share::game_code(crate::link::Link) -> String;
    instant "/api/page/qr" => share::qr_code(share::QrRequest) -> share::QrPicture;
    long "/api/page/computer" => thinking::computer(thinking::ComputerRequest) -> thinking::ComputerMove;
    long "/api/page/hint" => thinking::hint(board::GameRequest) -> crate::opponent::Advice;
    long "/api/page/why" => thinking::why(board::GameRequest) -> thinking::Explanation;
    long "/api/page/review" => thinking::review(board::GameRequest) -> thinking::GameReview;
    long "/api/page/analysis" => thinking::analysis(board::GameRequest) -> thinking::Analysis;
}

fn solve(request: Request, solver: &Solver, budget: &Budget) -> crate::Result<Answer> {
    request.answer(solver, budget)
}

/// The path of every route.
pub fn paths() -> impl Iterator<Item = &'static str> {
    TABLES.iter().copied().flatten().map(|route| route.path)
}

fn handler(path: &str) -> Option<Handler> {
    let mut routes = TABLES.iter().copied().flatten();
    Some(routes.find(|route| route.path == path)?.handler)
}

/// Whether a route may solve, and so must not hold up the others. `None` if there is no such route.
pub fn is_long(route: &str) -> Option<bool> {
    handler(route).map(|handler| matches!(handler, Handler::Long(_)))
}

/// Answers one request, whose `body` is JSON. A route of the page answers in the body's `lang`.
pub fn call(route: &str, body: &str, solver: &Solver, budget: &Budget) -> Reply {
    // A file that was saved on Windows may start with a byte-order mark.
    let body = body.trim_start_matches('\u{feff}');
    language::of_request(route, body).speak(|| match handler(route) {
        Some(Handler::Instant(handler)) => handler(body),
        Some(Handler::Long(handler)) => handler(body, solver, budget),
        None => Error::new(Code::NotFound, "There is no such route.").into(),
    })
}
