//! Which plan is which, as data.

use std::fmt;

use crate::solver::blocks::Kernel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanSpec {
    Search,
    TwoPrimeSweep,
    ManyPrimeSweep,
    ValueSweep,
    PeriodicSweep,
    Blocks(CutSpec, Kernel),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CutSpec {
    pub place: CutPlace,
    /// Whether one block stands for all that swapping axes makes of it.
    pub symmetric: bool,
    /// Whether rows and columns are exchanged.
    pub turned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CutPlace {
    Path { step: usize },
    Layer { layer: usize, axis: usize },
    Diagonal { axes: [usize; 2] },
}

impl PlanSpec {
    /// The name that an answer gives.
    pub fn method(self) -> crate::Method {
        match self {
            Self::Search => crate::Method::Search,
            Self::TwoPrimeSweep | Self::ManyPrimeSweep | Self::ValueSweep => crate::Method::Sweep,
            Self::PeriodicSweep => crate::Method::Pattern,
            Self::Blocks(..) => crate::Method::Sieve,
        }
    }

    pub fn cut(self) -> Option<CutSpec> {
        if let Self::Blocks(cut, _) = self { Some(cut) } else { None }
    }

    pub fn kernel(self) -> Option<Kernel> {
        if let Self::Blocks(_, kernel) = self { Some(kernel) } else { None }
    }
}

/// Checkpoints and the atlas store this text, so it must not change.
impl fmt::Display for PlanSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Blocks(cut, kernel) = *self else { return f.write_str(self.method().name()) };
        match cut.place {
            CutPlace::Path { step } => write!(f, "path cut at step {step}"),
            CutPlace::Layer { layer, axis } => write!(f, "layer cut at {layer} on axis {axis}"),
            CutPlace::Diagonal { axes: [a, b] } => write!(f, "diagonal cut on axes {a} and {b}"),
        }?;
        let marks = [
            (cut.symmetric, " with symmetry"),
            (cut.turned, " turned"),
            (kernel == Kernel::Dense, " (dense)"),
        ];
        marks.iter().filter(|mark| mark.0).try_for_each(|mark| f.write_str(mark.1))
    }
}
