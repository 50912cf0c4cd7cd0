//! What each request gets: a file, a call to the API, or a refusal.

use std::error::Error as _;
use std::net::IpAddr;
use std::sync::Arc;

use axum::Router;
use axum::body::{Body, HttpBody, to_bytes};
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::map_response;
use axum::response::{IntoResponse, Response};
use club::{Code, Error};
use http_body_util::LengthLimitError;

use super::assets;
use super::connections::PATIENCE;
use super::lanes::{Call, Failure, Lanes};

const BODY_BYTES: usize = 256 << 10;
/// Tells the page what this server offers, and that it is still there.
const HOST_ROUTE: &str = "/api/page/host";
const JSON: &str = "application/json";
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; \
    font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct Server {
    lanes: Arc<Lanes>,
    /// On loopback, the `--host` that was given. Otherwise the server answers to any name.
    own_name: Option<String>,
}

pub fn router(own_name: Option<String>) -> std::io::Result<Router> {
    let server = Arc::new(Server { lanes: Lanes::new(club::api::call)?, own_name });
    Ok(Router::new().fallback(respond).layer(map_response(with_policy)).with_state(server))
}

async fn respond(State(server): State<Arc<Server>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    if server.own_name.as_ref().is_some_and(|name| !is_addressed_to(name, &head.headers)) {
        let message =
            "This server answers only to localhost. Start it with --host to let others in.";
        return refusal(StatusCode::FORBIDDEN, Code::BadRequest, message);
    }
    let path = head.uri.path();
    let only = |allowed: &'static str| {
        let message = format!("This address takes only {allowed}.");
        (
            [(header::ALLOW, allowed)],
            refusal(StatusCode::METHOD_NOT_ALLOWED, Code::BadRequest, &message),
        )
            .into_response()
    };
    if let Some(is_long) = club::api::is_long(path) {
        return if head.method == Method::POST {
            call(&server.lanes, path, is_long, body).await
        } else {
            only("POST")
        };
    }
    let found = if path == HOST_ROUTE { Some(offers()) } else { assets::get(path, &head.headers) };
    match (found, head.method) {
        (Some(response), Method::GET | Method::HEAD) => response,
        (Some(_), _) => only("GET, HEAD"),
        (None, _) => {
            refusal(StatusCode::NOT_FOUND, Code::NotFound, "There is nothing at this address.")
        }
    }
}

/// Whether the request names this machine. A web site that has pointed its own name at loopback,
/// to read from local servers, still sends that name.
fn is_addressed_to(own_name: &str, headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    host.is_some_and(|host| {
        let name = host.host().trim_matches(['[', ']']);
        let named = ["localhost", own_name].iter().any(|known| name.eq_ignore_ascii_case(known));
        named || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
    })
}

fn offers() -> Response {
    let offline_file = assets::OFFLINE_PAGE.map(|_| assets::OFFLINE_PATH);
    (
        [(header::CONTENT_TYPE, JSON)],
        serde_json::json!({ "offline_file": offline_file }).to_string(),
    )
        .into_response()
}

async fn call(lanes: &Arc<Lanes>, route: &str, is_long: bool, body: Body) -> Response {
    let too_large = || {
        let message = format!(
            "That is past the size limit: a request can have at most {} KB.",
            BODY_BYTES >> 10
        );
        refusal(StatusCode::PAYLOAD_TOO_LARGE, Code::TooLarge, &message)
    };
    if body.size_hint().lower() > BODY_BYTES as u64 {
        return too_large();
    }
    let body = match tokio::time::timeout(PATIENCE, to_bytes(body, BODY_BYTES)).await {
        Ok(Ok(bytes)) => String::from_utf8_lossy(&bytes).into_owned(),
        Ok(Err(error)) if error.source().is_some_and(|cause| cause.is::<LengthLimitError>()) => {
            return too_large();
        }
        Ok(Err(_)) => {
            let message = "The request's body is cut short, or has a malformed chunk.";
            return refusal(StatusCode::BAD_REQUEST, Code::BadRequest, message);
        }
        Err(_) => {
            return refusal(
                StatusCode::REQUEST_TIMEOUT,
                Code::BadRequest,
                "The request took too long to arrive.",
            );
        }
    };
    let call = Call { route: route.into(), body };
    match if is_long { lanes.long(call).await } else { lanes.instant(call).await } {
        Ok(reply) => {
            let status =
                StatusCode::from_u16(reply.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
            (status, [(header::CONTENT_TYPE, reply.content_type)], reply.body.clone())
                .into_response()
        }
        Err(Failure::Busy) => {
            let message = "The server has too many hard positions waiting. Try again in a moment.";
            (
                [(header::RETRY_AFTER, "1")],
                refusal(StatusCode::SERVICE_UNAVAILABLE, Code::Busy, message),
            )
                .into_response()
        }
        Err(Failure::Crashed) => refusal(
            StatusCode::INTERNAL_SERVER_ERROR,
            Code::Internal,
            "The server failed on this request.",
        ),
    }
}

fn refusal(status: StatusCode, code: Code, message: &str) -> Response {
    (status, [(header::CONTENT_TYPE, JSON)], Error::new(code, message).to_json()).into_response()
}

async fn with_policy(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        // Browsers check back each time, so a new release never meets an old page.
        (header::CACHE_CONTROL, "no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
