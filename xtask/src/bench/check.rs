//! Holding a timed answer to everything that is known about its shape.

use anyhow::{Context, Result, ensure};
use divisor_nim_engine::atlas;
use serde_json::Value;

/// Each row is a shape, a kind of fact, its value and its source.
const RECORDED: [&str; 2] =
    [include_str!("../../../crates/engine/tests/data/peers.tsv"), include_str!("counts.tsv")];

/// Says what our JSON was checked against. `theirs` is what the other program printed.
pub fn check(lengths: &[u32], ours: &str, theirs: Option<&str>) -> Result<Vec<&'static str>> {
    let answer: Value = serde_json::from_str(ours)?;
    let losing = answer["losing_positions"].as_str().context("it is not decided")?;
    let mut checks = Vec::new();
    let shape = longest_first(lengths, lengths);
    if let Some(entry) = atlas::entries().iter().find(|entry| entry.shape() == shape) {
        let moves: Vec<Vec<u32>> = serde_json::from_value(answer["winning_exponents"].clone())?;
        let listed = entry.winning_exponents();
        let same_moves = moves.len() == listed.len()
            && moves.iter().all(|taken| listed.contains(&longest_first(lengths, taken)));
        ensure!(same_moves && losing == entry.losing_positions().to_string(), "the atlas differs");
        checks.push("atlas");
    }
    if let Some(recorded) = recorded_count(&shape) {
        ensure!(recorded == losing, "{recorded} lost positions are recorded, not {losing}");
        checks.push("recorded count");
    }
    let mut words = theirs.unwrap_or_default().split_whitespace();
    if let Some(theirs) = words.find_map(|word| word.strip_prefix("P=")) {
        ensure!(theirs == losing, "the other program counts {theirs} lost positions, not {losing}");
        checks.push("its count");
    }
    Ok(checks)
}

/// Whether two of our runs agree.
pub fn same_answer(first: &str, second: &str) -> Result<bool> {
    let (first, second): (Value, Value) =
        (serde_json::from_str(first)?, serde_json::from_str(second)?);
    let fields = ["winning_exponents", "losing_positions", "nim_value", "moves_left"];
    Ok(fields.iter().all(|&field| first[field] == second[field]))
}

/// Puts a number for each chain in the order of the chains' lengths.
fn longest_first(lengths: &[u32], along: &[u32]) -> Vec<u32> {
    let mut pairs: Vec<_> = lengths.iter().zip(along).collect();
    pairs.sort_by_key(|&(length, _)| std::cmp::Reverse(length));
    pairs.into_iter().map(|(_, &number)| number).collect()
}

fn recorded_count(shape: &[u32]) -> Option<&'static str> {
    RECORDED.iter().flat_map(|table| table.lines()).find_map(|row| {
        let (recorded, rest) = row.split_once("\tlosing_positions\t")?;
        let lengths = super::lengths(recorded).ok()?;
        rest.split('\t').next().filter(|_| longest_first(&lengths, &lengths) == shape)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(losing: &str, moves: &str) -> String {
        format!(r#"{{"losing_positions": "{losing}", "winning_exponents": {moves}}}"#)
    }

    #[test]
    fn each_source_passes_a_right_answer_and_fails_a_wrong_one() {
        let right = answer("80", "[[1,0,1],[1,2,0]]");
        assert_eq!(check(&[2, 5, 3], &right, Some("P=80")).unwrap(), ["atlas", "its count"]);
        assert!(check(&[2, 5, 3], &right, Some("P=81")).is_err());
        assert!(check(&[2, 5, 3], &answer("80", "[[1,0,1]]"), None).is_err());
        assert_eq!(check(&[93, 6], &answer("6417569", "[]"), None).unwrap(), ["recorded count"]);
        assert!(check(&[2, 500, 2], &answer("1", "[]"), None).is_err());
    }
}
