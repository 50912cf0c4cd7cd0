//! Links to share, and their QR codes.

use qrcode::{Color, EcLevel, QrCode};
use serde::{Deserialize, Serialize};

use crate::language::Language;
use crate::link::{self, Link};
use crate::{Code, Error, Result, say};

/// A class gets the language of its leader's page. English goes without saying.
pub(super) fn game_code(game: Link) -> Result<String> {
    let lang = game.lang.filter(|&lang| lang != Language::english());
    Ok(link::write(Link { lang, ..game }.keys()))
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct QrRequest {
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct QrPicture {
    /// Modules along each side, without the margin.
    size: usize,
    /// The dark modules, as an SVG path.
    path: String,
}

pub(super) fn qr_code(request: QrRequest) -> Result<QrPicture> {
    let code = QrCode::with_error_correction_level(&request.text, EcLevel::L)
        .map_err(|_| Error::new(Code::TooLarge, say!("link-too-long-for-qr")))?;
    let size = code.width();
    let path = (code.to_colors().into_iter().enumerate())
        .filter(|&(_, colour)| colour == Color::Dark)
        .map(|(index, _)| format!("M{} {}h1v1h-1z", index % size, index / size))
        .collect();
    Ok(QrPicture { size, path })
}
