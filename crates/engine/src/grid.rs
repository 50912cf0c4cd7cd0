//! Numbering the cells of a box in mixed radix, with the first axis as the lowest digit.
//!
//! A cell's number is higher than that of every cell below it.

pub(crate) fn coordinates(lengths: &[u32], cell: usize) -> impl Iterator<Item = u32> {
    lengths.iter().scan(cell as u32, |rest, &length| {
        let coordinate = *rest % length;
        *rest /= length;
        Some(coordinate)
    })
}

/// How far one step along each axis moves a cell's number.
pub(crate) fn strides(lengths: &[u32]) -> impl Iterator<Item = usize> {
    lengths.iter().scan(1, |next, &length| {
        let stride = *next;
        *next *= length as usize;
        Some(stride)
    })
}

/// The cells at or above `corner` on every axis, ascending.
pub(crate) fn cells_from(lengths: &[u32], corner: usize) -> Vec<usize> {
    let mut cells = vec![corner];
    for ((start, &length), stride) in
        coordinates(lengths, corner).zip(lengths).zip(strides(lengths))
    {
        let below = cells.len();
        for step in 1..(length - start) as usize {
            cells.extend_from_within(..below);
            let added = cells.len() - below;
            cells[added..].iter_mut().for_each(|cell| *cell += step * stride);
        }
    }
    cells
}

/// The number of the cell with these coordinates.
pub(crate) fn cell(lengths: &[u32], coordinates: impl Iterator<Item = u32>) -> usize {
    coordinates.zip(strides(lengths)).map(|(at, stride)| at as usize * stride).sum()
}

/// Whether `inner` is at or below `outer` on every axis.
pub(crate) fn is_within(lengths: &[u32], inner: usize, outer: usize) -> bool {
    coordinates(lengths, inner)
        .zip(coordinates(lengths, outer))
        .all(|(inner, outer)| inner <= outer)
}

/// The cells one step below this one.
pub(crate) fn cells_below(lengths: &[u32], cell: usize) -> impl Iterator<Item = usize> {
    let steps = coordinates(lengths, cell).zip(strides(lengths));
    steps.filter(|step| step.0 > 0).map(move |step| cell - step.1)
}

/// How many cells of a line are filled, where those come first.
#[inline]
pub(crate) fn reach(length: u32, mut is_filled: impl FnMut(u32) -> bool) -> u32 {
    let (mut filled, mut most) = (0, length);
    while filled < most {
        let middle = filled.midpoint(most);
        if is_filled(middle) { filled = middle + 1 } else { most = middle }
    }
    filled
}
