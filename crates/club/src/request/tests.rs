use divisor_nim_engine::{Budget, Solver};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use super::Request;
use crate::{Code, Result, words};

fn read(request: &Value) -> Result<Request> {
    Ok(serde_json::from_str(&request.to_string())?)
}

fn answer(request: &Value) -> Result<Value> {
    Ok(json!(read(request)?.answer(&Solver::with_cache(0), &Budget::new().threads(1))?))
}

#[test]
fn a_request_may_be_written_as_pandas_writes_it() {
    let nothing = json!({"shape": null, "rows": null, "numbers": null, "values": null, "n": "12", "moves": null});
    for (loose, strict) in [
        (nothing, json!({"n": "12"})),
        (json!({"n": 12, "moves": [4, 3.0]}), json!({"n": "12", "moves": ["4", "3"]})),
        (json!({"n": 72.0, "mirrored": 1.0, "fresh": 0}), json!({"n": "72", "mirrored": true})),
        (
            json!({"n": u64::MAX, "moves": [3, 5, 17]}),
            json!({"n": u64::MAX.to_string(), "moves": ["3", "5", "17"]}),
        ),
        (json!({"n": null, "shape": [3.0, "4"]}), json!({"shape": [3, 4]})),
        (json!({"shape": "3x4", "moves": [[1, 2.0]]}), json!({"shape": [3, 4], "moves": ["18"]})),
        (json!({"rows": "9,6,2", "values": "TRUE"}), json!({"rows": [9, 6, 2], "values": true})),
        (json!({"numbers": [2, 3.0, 4]}), json!({"numbers": "1..4"})),
    ] {
        assert_eq!(answer(&loose), Ok(answer(&strict).unwrap()), "{loose}");
    }
}

#[test]
fn a_field_that_cannot_be_read_exactly_is_named() {
    for (name, value) in [
        ("n", json!(1.125)),
        ("n", json!(9_007_199_254_740_992.0)),
        ("n", json!([12])),
        ("moves", json!("43")),
        ("moves", json!([4, null])),
        ("moves", json!([[2]])),
        ("shape", json!([3.5, 2])),
        ("rows", json!([-1])),
        ("mirrored", json!("sometimes")),
    ] {
        let mut request = json!({"n": "12"});
        request[name] = value;
        let error = answer(&request).unwrap_err();
        assert!(error.message().contains(&format!("\"{name}\" is ")), "{error}");
        assert_eq!(error.code(), Code::BadRequest);
    }
}

#[test]
fn rows_are_before_the_moves_in_a_request_and_after_them_in_an_answer() {
    let mut first = answer(&json!({"rows": [3, 3], "moves": ["[1,2]"]})).unwrap();
    assert_eq!((&first["start_rows"], &first["rows"]), (&json!([3, 3]), &json!([3, 2])));
    first["moves"].as_array_mut().unwrap().push("9".into());
    assert_eq!(answer(&first).unwrap()["rows"], json!([2, 2]));
    first["rows"] = json!([3, 1]);
    assert_eq!(answer(&first).unwrap_err().code(), Code::BadRequest);
}

#[test]
fn answers_at_the_edges_are_read_back() {
    let hard = "18446744073709551557*18446744073709551533";
    for request in [
        json!({"n": "72", "mirrored": true}),
        json!({"n": "1"}),
        json!({"shape": [1, 3, 1]}),
        json!({"numbers": ["1"]}),
        json!({"n": "12", "moves": ["1"], "values": true}),
        json!({"n": "12", "mvoes": ["4"]}),
        json!({"n": "720720", "moves": ["720720"]}),
        json!({"n": "2^70*3", "moves": ["2^69"]}),
        json!({"n": hard, "moves": [hard]}),
        json!({"numbers": ["2", hard]}),
        json!({"shape": [2, 30_000], "moves": ["[1,29999]"]}),
    ] {
        let first = answer(&request).unwrap();
        assert_eq!(answer(&first), Ok(first), "{request}");
    }
}

fn boards() -> impl Strategy<Value = Value> {
    let rows = prop::collection::vec(0..6u32, 0..4).prop_map(|mut rows| {
        rows.push(1);
        rows.sort_by(|a, b| b.cmp(a));
        json!({"rows": rows})
    });
    prop_oneof![
        (1..800u32).prop_map(|n| json!({"n": n.to_string()})),
        prop::collection::vec(1..4u32, 1..4).prop_map(|shape| json!({"shape": shape})),
        rows,
        Just(json!({"shape": [2, 2, 5], "rows": [5, 3, 2, 1]})),
        prop::collection::btree_set(1..40u32, 1..9).prop_map(|all| json!({"numbers": all})),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(18),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn every_answer_sent_back_gives_the_same_answer(
        mut request in boards(),
        choices in prop::collection::vec(any::<Index>(), 0..4),
        [mirrored, values, fresh] in any::<[bool; 3]>(),
    ) {
        request["mirrored"] = (mirrored && request.get("numbers").is_none()).into();
        (request["values"], request["fresh"]) = (values.into(), fresh.into());
        let mut game = read(&request).unwrap().game().unwrap();
        for choice in choices {
            let left = game.position().remaining();
            if !left.is_empty() {
                game.play(*choice.get(&left)).unwrap();
            }
        }
        request["moves"] = words::decimals(game.board(), game.moves()).into();
        let first = answer(&request).unwrap();
        prop_assert_eq!(answer(&first), Ok(first));
    }
}
