//! `solve --estimate`: what the same command would cost, found without solving.

use divisor_nim_engine::{Budget, Estimate, Method, Position, Question, Unknown};

use super::{with_output, write_json};
use crate::args::Solve;
use crate::exit::{self, Result, Stop};
use crate::files::checkpoint::{self, Blank, Folder};
use crate::resources::{Cost, Resources, forgetful_solver};

type Plans = Vec<(Method, Estimate)>;

pub fn run(args: &Solve, position: &Position, resources: &Resources) -> Result {
    let planned = resources.run(|budget| {
        let saving = args.checkpoint.as_deref().map(|path| Folder::peek(path).add_to(budget));
        let budget = saving.as_ref().unwrap_or(budget);
        let plans = plans(args, position, budget)?;
        // A search with no bound is begun under any budget.
        let bounded = plans.iter().filter(|(_, cost)| cost.work() < u64::MAX);
        resources.note(bounded.filter_map(|(_, cost)| cost.fits(budget).err()));
        Ok(plans)
    });
    let plans = match (planned, &args.checkpoint) {
        (Ok(plans), _) => plans,
        (Err(Unknown::Checkpoint { part, fault }), Some(folder)) => {
            return Err(checkpoint::failure(folder, part, fault));
        }
        (Err(unknown), _) => return resources.settle([unknown]),
    };
    let costliest = plans.iter().max_by_key(|(_, cost)| cost.work());
    let method = costliest.expect("the moves are always asked for").0.name();
    let cost = Cost::of(plans.iter().map(|plan| plan.1));
    with_output(|out| {
        Ok(match args.json {
            true => write_json(out, &cost.to_json(method)),
            false => writeln!(out, "Method: {}\nIt needs {cost}.", method.replace('_', " ")),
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
        let plans = plans(args, position, budget).ok()?;
        let disk = Cost::of(plans.iter().map(|plan| plan.1)).disk;
        (disk > 0 && plans.iter().all(|(_, cost)| cost.fits(budget).is_ok())).then(|| {
            let disk = machine::size(disk, f64::ceil);
            format!(
                " Or keep this memory and add --checkpoint DIR, which needs about {disk} of disk."
            )
        })
    })
}

fn plans(
    args: &Solve,
    position: &Position,
    budget: &Budget,
) -> std::result::Result<Plans, Unknown> {
    let moves = if args.fresh { Question::FreshMoves } else { Question::Moves };
    let questions = [Some(moves), args.values.then_some(Question::Values)].into_iter().flatten();
    questions.map(|question| forgetful_solver().plan(position, question, budget)).collect()
}
