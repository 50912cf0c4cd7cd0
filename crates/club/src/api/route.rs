//! Tables of routes, and the replies that they give.

use divisor_nim_engine::{Budget, Solver};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};

use crate::{Code, Error};

const JSON: &str = "application/json";

/// What a host sends back, over HTTP or from WebAssembly.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Blob"))]
pub struct Reply {
    /// An HTTP status.
    pub status: u16,
    pub content_type: &'static str,
    pub body: Vec<u8>,
}

impl Reply {
    /// A file for the page to save.
    pub fn file(content_type: &'static str, body: Vec<u8>) -> Self {
        Self { status: 200, content_type, body }
    }
}

impl From<Error> for Reply {
    fn from(error: Error) -> Self {
        let status = match error.code() {
            Code::NotFound => 404,
            Code::Busy => 503,
            Code::Internal => 500,
            _ => 400,
        };
        Self { status, ..Self::file(JSON, error.to_json().into_bytes()) }
    }
}

/// What a handler may return: anything serialisable, or a finished [`Reply`].
pub(crate) trait IntoReply {
    fn into_reply(self) -> Reply;
}

impl IntoReply for Reply {
    fn into_reply(self) -> Reply {
        self
    }
}

impl<T: Serialize> IntoReply for T {
    fn into_reply(self) -> Reply {
        match serde_json::to_vec(&self) {
            Ok(body) => Reply::file(JSON, body),
            Err(error) => Error::from(error).into(),
        }
    }
}

/// An instant handler is given no solver, so it cannot hold up the page.
#[derive(Clone, Copy)]
pub(crate) enum Handler {
    Instant(fn(&str) -> Reply),
    Long(fn(&str, &Solver, &Budget) -> Reply),
}

pub(crate) struct Route {
    pub(crate) path: &'static str,
    pub(crate) handler: Handler,
}

/// Reads the request from `body`, and turns the handler's result into a reply.
pub(crate) fn respond<Request: DeserializeOwned, Response: IntoReply>(
    body: &str,
    handler: impl FnOnce(Request) -> Result<Response, Error>,
) -> Reply {
    // A route that takes nothing is still sent a language.
    let nothing = || serde_json::from_str::<IgnoredAny>(body).and(serde_json::from_str("null"));
    let request = serde_json::from_str(body).or_else(|error| nothing().or(Err(Error::from(error))));
    request.and_then(handler).map_or_else(Reply::from, IntoReply::into_reply)
}

/// Defines `ROUTES`, and a test that keeps the page's types for them up to date.
///
/// ```text
/// routes! {
///     types "web/lessons/types.d.ts";
///     instant "/api/page/pairs" => pairs(PairsRequest) -> Pairs;
///     long "/api/page/puzzle" => puzzle::make(PuzzleRequest) -> Puzzle;
/// }
/// ```
///
/// An instant handler is `fn(Request) -> Result<Response, Error>`, and a long one also takes
/// `&Solver, &Budget`. Add the table to `TABLES` in `api`, and the types to `web/shell/api.js`.
macro_rules! routes {
    (
        types $file:literal;
        $($kind:ident $path:literal => $($handler:ident)::+($request:ty) -> $response:ty;)+
    ) => {
        pub(crate) const ROUTES: &[$crate::api::Route] = &[$($crate::api::Route {
            path: $path,
            handler: $crate::api::routes!(@$kind $($handler)::+, $request, $response),
        }),+];

        #[test]
        fn page_types_are_current() {
            let mut declarations = $crate::api::Declarations::new();
            $(declarations.route::<$request, $response>($path);)+
            declarations.check($file);
        }
    };
    (@instant $handler:path, $request:ty, $response:ty) => {
        $crate::api::Handler::Instant(|body| {
            $crate::api::respond::<$request, $response>(body, $handler)
        })
    };
    (@long $handler:path, $request:ty, $response:ty) => {
        $crate::api::Handler::Long(|body, solver, budget| {
            $crate::api::respond::<$request, $response>(body, |request| {
                $handler(request, solver, budget)
            })
        })
    };
}
pub(crate) use routes;
