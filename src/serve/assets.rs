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
const CSS: &str = "text/css; charset=utf-8";
/// Cutting the typeface takes Node.js. A build without it shows the page in the device's own type.
const TYPEFACE_SHEET: &str = "typeface/typeface.css";

/// The response for `path`, if it names one of the page's files.
pub fn get(path: &str, request: &HeaderMap) -> Option<Response> {
    if path == OFFLINE_PATH {
        let headers = [(header::CONTENT_TYPE, HTML), (header::CONTENT_DISPOSITION, "attachment")];
        return Some((headers, OFFLINE_PAGE?).into_response());
    }
    from_folder::<WebFolder>(path, request)
}

fn from_folder<Folder: Embed>(path: &str, request: &HeaderMap) -> Option<Response> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let content_type = match name.rsplit_once('.')?.1 {
        "html" => HTML,
        "js" => "text/javascript; charset=utf-8",
        "css" => CSS,
        "svg" => "image/svg+xml",
        "woff2" => "font/woff2",
        _ => return None,
    };
    // Only names from the list of files ever reach the disk.
    let Some(file) = Folder::iter().find(|known| known == name).and_then(|_| Folder::get(name))
    else {
        return (name == TYPEFACE_SHEET).then(|| [(header::CONTENT_TYPE, CSS)].into_response());
    };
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

#[cfg(test)]
mod tests {
    use super::*;

    /// As in a fresh clone, which has no `web/typeface/`.
    struct WithoutTypeface;

    impl Embed for WithoutTypeface {
        fn get(name: &str) -> Option<rust_embed::EmbeddedFile> {
            WebFolder::get(name)
        }

        fn iter() -> impl Iterator<Item = Cow<'static, str>> + 'static {
            WebFolder::iter().filter(|name| !name.starts_with("typeface/"))
        }
    }

    #[test]
    fn a_build_without_the_typeface_asks_for_no_missing_file() {
        let text =
            |name: &str| String::from_utf8(WebFolder::get(name).unwrap().data.into()).unwrap();
        let page = text("index.html");
        let named: Vec<&str> = ["href=\"", "src=\""]
            .iter()
            .flat_map(|start| page.split(start).skip(1))
            .filter_map(|rest| rest.split('"').next())
            .collect();
        assert!(named.contains(&TYPEFACE_SHEET));
        for name in named {
            let response = from_folder::<WithoutTypeface>(&format!("/{name}"), &HeaderMap::new());
            assert_eq!(response.map(|found| found.status()), Some(StatusCode::OK), "{name}");
            assert!(name == TYPEFACE_SHEET || !text(name).contains(".woff2"), "{name}");
        }
    }
}
