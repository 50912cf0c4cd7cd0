//! `solve --estimate`: what the same command would cost, found without solving.

use std::io::{self, ErrorKind};

use club::cost::Plans;
use divisor_nim_engine::{Position, Storage};
use machine::Folder;

use super::{check_folder, with_output, write_json};
use crate::args::Solve;
use crate::exit::{self, Result, Stop};
use crate::resources::{Resources, in_words};

pub fn run(args: &Solve, position: &Position, resources: &Resources) -> Result {
    let folder = args.checkpoint.as_deref().map(Folder::at);
    let planned = resources.run_saving(folder.as_ref(), |budget| {
        Plans::new(position, args.wanted(), budget)
            .inspect(|it| resources.note(it.refusals(budget)))
    });
    let plans = match planned {
        Ok(plans) => plans,
        Err(unknown) => {
            check_folder(folder.as_ref(), &[unknown])?;
            return resources.settle([unknown]);
        }
    };
    let (method, cost) = (plans.method().replace('_', " "), in_words(&plans.cost()));
    with_output(|out| {
        Ok(match args.json {
            true => write_json(out, &plans.to_json()),
            false => writeln!(out, "Method: {method}\nIt needs {cost}."),
        }?)
    })?;
    if let Err(Stop::Undecided(why)) = resources.settle(None) {
        exit::note(&format!("Without --estimate, this command would say: {why}"));
    }
    Ok(())
}

/// A sentence of advice, if a checkpoint would let the solve fit in its memory.
pub fn checkpoint_advice(
    args: &Solve,
    position: &Position,
    resources: &Resources,
) -> Option<String> {
    resources.run(|budget| {
        let budget = &budget.clone().checkpoint(Blank);
        let plans = Plans::new(position, args.wanted(), budget).ok()?;
        (plans.cost().disk > 0 && plans.refusals(budget).is_empty()).then(|| {
            let disk = machine::size(plans.cost().disk, f64::ceil);
            format!(
                " Or keep this memory and add --checkpoint DIR, which needs about {disk} of disk."
            )
        })
    })
}

/// A checkpoint that was never begun, to ask what a solve would cost with one.
struct Blank;

impl Storage for Blank {
    fn write(&self, _: u32, _: &mut dyn Iterator<Item = Vec<u8>>) -> io::Result<()> {
        Err(ErrorKind::Unsupported.into())
    }

    fn size(&self, _: u32) -> io::Result<Option<u64>> {
        Ok(None)
    }

    fn read(&self, _: u32, _: u64, _: &mut [u8]) -> io::Result<()> {
        Err(ErrorKind::NotFound.into())
    }
}
