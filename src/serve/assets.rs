//! The files that the server hands out, which are all part of the program.

use std::borrow::Cow;

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use rust_embed::Embed;

/// Embedded in a release build. A debug build reads the folder afresh for each request.
#[derive(Embed)]
#[folder = "web/"]
struct WebFolder;

pub const OFFLINE_PATH: &str = "/divisor-nim.html";
#[cfg(offline_page)]
pub const OFFLINE_PAGE: Option<&[u8]> = Some(include_bytes!(env!("OFFLINE_PAGE_PATH")));
#[cfg(not(offline_page))]
pub const OFFLINE_PAGE: Option<&[u8]> = None;

const HTML: &str = "text/html; charset=utf-8";

/// The response for `path`, if it names one of the page's files.
pub fn get(path: &str, request: &HeaderMap) -> Option<Response> {
    if path == OFFLINE_PATH {
        let headers = [(header::CONTENT_TYPE, HTML), (header::CONTENT_DISPOSITION, "attachment")];
        return Some((headers, OFFLINE_PAGE?).into_response());
    }
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let content_type = match name.rsplit_once('.')?.1 {
        "html" => HTML,
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        "woff2" => "font/woff2",
        _ => return None,
    };
    // Only names from the list of files ever reach the disk.
    let file =
        WebFolder::iter().find(|known| known == name).and_then(|known| WebFolder::get(&known))?;
    let hash: String =
        file.metadata.sha256_hash()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let tag = format!("\"{hash}\"");
    let unchanged = request.get(header::IF_NONE_MATCH).is_some_and(|seen| *seen == tag);
    let (status, body) = if unchanged {
        (StatusCode::NOT_MODIFIED, Cow::default())
    } else {
        (StatusCode::OK, file.data)
    };
    Some(
        (status, [(header::CONTENT_TYPE, content_type), (header::ETAG, &tag)], body)
            .into_response(),
    )
}
