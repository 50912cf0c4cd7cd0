//! `pattern`: the lost positions for every length of two long rows.

use divisor_nim_engine::{Budget, Position, Solver, Unknown};
use serde::Serialize;

use crate::request::Request;
use crate::{Code, Error, Result, typed, words};

/// The rows that stay fixed, in a position whose first two rows are as short as they can be.
pub struct FixedRows(Position);

/// The JSON of `pattern`. `docs/api.md` describes the fields.
#[derive(Serialize)]
pub struct Pattern {
    pub lost: Option<Vec<[u32; 2]>>,
    pub repeats: Option<Repeats>,
    /// Why `lost` is not known.
    #[serde(skip)]
    pub unknown: Option<Unknown>,
}

#[derive(Serialize)]
pub struct Repeats {
    pub from: u32,
    pub period: usize,
    pub offsets: Vec<u32>,
}

impl FixedRows {
    /// Reads rows such as `n,n,7,7`, and perhaps a shape such as `3x2xn`.
    pub fn new(shape: Option<&str>, rows: &str) -> Result<Self> {
        let fixed = typed::rows_after_two_long(rows).ok_or_else(|| {
            let rows = words::quoted(rows);
            bad(format!("{rows} is not two long rows and then fixed ones, such as n,n,7,7."))
        })?;
        let longest = fixed.iter().copied().fold(1, u32::max);
        let across = shape.map(|shape| {
            typed::shape_before_long(shape).ok_or_else(|| {
                let shape = words::quoted(shape);
                bad(format!("{shape} is not a shape whose last axis is n, such as 3x2xn."))
            })
        });
        let shape = across.transpose()?.map(|across| [across, vec![longest]].concat());
        let rows = Some([vec![longest; 2], fixed].concat());
        Request { shape, rows, ..Request::default() }.start().map(Self)
    }

    pub fn rows(&self) -> Vec<u32> {
        self.0.rows().split_off(2)
    }

    /// The lengths of the axes before the long one.
    pub fn across(&self) -> &[u32] {
        let shape = self.0.board().shape();
        &shape[..shape.len() - 1]
    }

    pub fn pattern(&self, budget: &Budget) -> Pattern {
        let found = Solver::pattern(&self.0, budget);
        let pattern = found.as_ref().ok();
        let repeats = pattern.and_then(|pattern| pattern.repeats()).map(|repeats| {
            let offsets = repeats.offsets().to_vec();
            Repeats { from: repeats.from(), period: offsets.len(), offsets }
        });
        Pattern { lost: pattern.map(|it| it.lost().to_vec()), repeats, unknown: found.err() }
    }
}

fn bad(message: String) -> Error {
    Error::new(Code::BadRequest, message)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn json(shape: Option<&str>, rows: &str) -> Result<String> {
        Ok(serde_json::to_string(&FixedRows::new(shape, rows)?.pattern(&Budget::new()))?)
    }

    #[test]
    fn rows_and_shapes_are_read_as_people_type_them() {
        let expected = json(Some("3x2xn"), "n,n,2,2,1,0").unwrap();
        for (shape, rows) in [
            ("3 x 2 x N", "N, N, 2, 2, 1, 0"),
            ("3×2×n", "[n n 2 2 1 0]"),
            (" 3*2*n ", "n;n;2;2;1;0"),
        ] {
            assert_eq!(json(Some(shape), rows).as_ref(), Ok(&expected), "{shape} {rows}");
        }
        let two_rows = r#"{"lost":[],"repeats":{"from":0,"period":1,"offsets":[1]}}"#;
        assert_eq!(json(None, "n,n").unwrap(), two_rows);
        assert_eq!(json(None, "n,n,0,0").unwrap(), two_rows);
    }

    #[test]
    fn what_is_no_such_position_is_refused() {
        for rows in
            ["", "n", "n,7,7", "9,9,7", "n,n,n", "n,n,-1", "nn7", "n,n7", "n,n,1,2", "n,n,9999999"]
        {
            assert!(json(None, rows).is_err(), "{rows}");
        }
        for shape in ["3x2", "3x2n", "n", "nx3x2", "3x0xn", "2x2xn", "3x1..2xn"] {
            assert!(json(Some(shape), "n,n,2,2,1,0").is_err(), "{shape}");
        }
    }
}
