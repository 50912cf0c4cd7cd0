//! The browser host: club's API, as the offline file calls it.

use std::ops::ControlFlow;

use divisor_nim_engine::{Budget, Solver};
use wasm_bindgen::prelude::*;

// Together these leave room for everything else within the 256 MB that a school laptop can spare.
const SOLVE_MEMORY: u64 = 160 << 20;
const CACHE_MEMORY: u64 = 64 << 20;

#[wasm_bindgen]
extern "C" {
    /// Defined by the worker, the only place where a long call reports how far it is.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(fraction: f64);
}

/// Answers calls, and keeps solved tables from one to the next.
#[wasm_bindgen]
pub struct Host {
    solver: Solver,
    budget: Budget,
}

#[wasm_bindgen]
impl Host {
    /// Nothing here can be cancelled: the page stops a solve by ending its worker.
    #[wasm_bindgen(constructor)]
    pub fn new(reports_progress: bool) -> Self {
        let budget = Budget::new().memory(SOLVE_MEMORY).on_progress(move |progress| {
            if reports_progress {
                report_progress(progress.fraction());
            }
            ControlFlow::Continue(())
        });
        Self { solver: Solver::with_cache(CACHE_MEMORY), budget }
    }

    /// Whether the route may solve, and so belongs in the worker.
    #[wasm_bindgen(js_name = isLong)]
    pub fn is_long(&self, route: &str) -> bool {
        club::api::is_long(route) == Some(true)
    }

    pub fn call(&self, route: &str, body: &str) -> Reply {
        let reply = club::api::call(route, body, &self.solver, &self.budget);
        Reply {
            status: reply.status,
            content_type: reply.content_type.to_owned(),
            body: reply.body,
        }
    }
}

/// What HTTP would have answered.
#[wasm_bindgen(getter_with_clone)]
pub struct Reply {
    #[wasm_bindgen(readonly)]
    pub status: u16,
    #[wasm_bindgen(readonly, js_name = contentType)]
    pub content_type: String,
    #[wasm_bindgen(readonly)]
    pub body: Vec<u8>,
}
