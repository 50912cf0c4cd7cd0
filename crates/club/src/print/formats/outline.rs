//! Rounded boxes as curves, for the formats that have no such shape.

use crate::print::picture::Rect;

/// How far a cubic's handles stop short of the corner that it rounds, as a share of the radius.
const CORNER_HANDLE: f32 = 0.4477;

/// Where a corner's curve starts, its two handles, and where it ends.
type Corner = [(f32, f32); 4];

/// Finishes a path as a rounded box. The PDF and PNG libraries build paths by the same calls, and
/// share no trait.
macro_rules! rounded {
    ($builder:expr, $rect:expr, $radius:expr) => {{
        let corners = $crate::print::formats::outline::corners($rect, $radius);
        let mut path = $builder;
        path.move_to(corners[3][3].0, corners[3][3].1);
        for [start, first, second, end] in corners {
            path.line_to(start.0, start.1);
            path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        }
        path.close();
        path.finish()
    }};
}
pub(super) use rounded;

/// Clockwise from the top right. The outline runs straight from each to the next.
pub(super) fn corners(rect: Rect, radius: f64) -> [Corner; 4] {
    let (left, top, radius) = (rect.x as f32, rect.y as f32, radius as f32);
    let (right, foot) = (left + rect.width as f32, top + rect.height as f32);
    let handle = radius * CORNER_HANDLE;
    [
        [
            (right - radius, top),
            (right - handle, top),
            (right, top + handle),
            (right, top + radius),
        ],
        [
            (right, foot - radius),
            (right, foot - handle),
            (right - handle, foot),
            (right - radius, foot),
        ],
        [
            (left + radius, foot),
            (left + handle, foot),
            (left, foot - handle),
            (left, foot - radius),
        ],
        [(left, top + radius), (left, top + handle), (left + handle, top), (left + radius, top)],
    ]
}
