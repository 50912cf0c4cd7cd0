//! An example of each request that the API takes, and the same requests about heavy boards.

use divisor_nim_engine::{Budget, Solver};
use serde_json::Value;

/// Each route with a request that it answers.
pub fn examples() -> Vec<(String, Value)> {
    serde_json::from_str(include_str!("../data/requests.json")).unwrap()
}

/// A board that is costly in some way, and a game on it.
pub struct Heavy {
    pub name: &'static str,
    n: String,
    moves: Vec<String>,
}

pub fn heavy_games() -> Vec<Heavy> {
    const PRIME: &str = "18446744073709551557";
    let heavy = |name, n: &str, moves: Vec<String>| Heavy { name, n: n.into(), moves };
    let down = |from: u32, count, name: &dyn Fn(u32) -> String| {
        (1..=from).rev().take(count).map(name).collect::<Vec<_>>()
    };
    let semiprimes = (0..400u64).map(|i| (4_294_967_291 * (4_294_000_001 + 2 * i)).to_string());
    vec![
        heavy("near ties", &format!("{PRIME}^400*2^4000"), vec!["2".into()]),
        heavy("most divisors", "6^1413", down(200, 200, &|e| format!("2^{e}"))),
        heavy("most primes", "2*3*5*7*11*13*17*19*23*29*31*37*41*43*47*53*59*61*67*71", Vec::new()),
        heavy("longest tiles", &format!("{PRIME}^499*2"), vec![format!("{PRIME}^400")]),
        heavy(
            "long tiles, long game",
            &format!("{PRIME}^499*2"),
            down(499, 499, &|e| format!("{PRIME}^{e}")),
        ),
        heavy("longest game", "2^999", down(999, 999, &|e| format!("2^{e}"))),
        heavy("widest grid", "2^6*3^2*5^2*7*11*13", Vec::new()),
        heavy(
            "typed in full",
            &divisor_nim_engine::BigUint::from(2u8).pow(33_000).to_string(),
            Vec::new(),
        ),
        heavy(
            "hard to factor",
            "100433627766186892221372630609062766858404681029709092356097",
            Vec::new(),
        ),
        heavy("most numbers", "1..1000", down(1000, 500, &|n| n.to_string())),
        heavy("slow numbers", &semiprimes.collect::<Vec<_>>().join(", "), Vec::new()),
    ]
}

impl Heavy {
    /// `example`, made to be about this game.
    pub fn request(&self, example: &Value) -> Value {
        let mut request = example.clone();
        for (key, field) in request.as_object_mut().into_iter().flatten() {
            *field = match key.as_str() {
                "n" | "text" | "puzzle" | "numbers" if field.is_string() => self.n.clone().into(),
                "moves" => self.moves.clone().into(),
                "skip" => 150_000.into(),
                "link" => self.link().into(),
                "memory" => session_on(&self.link()).into(),
                _ => self.request(field),
            };
        }
        request
    }

    fn link(&self) -> String {
        let key = if self.n.contains([',', '.']) { "numbers" } else { "n" };
        format!("#{key}={}&moves={}", self.n.replace(' ', ""), self.moves.join(","))
    }
}

/// The memory of a session that has opened `link`, or none if it was refused.
fn session_on(link: &str) -> String {
    let action = serde_json::json!({"kind": "open", "link": link, "round": null});
    let body = serde_json::json!({"memory": "", "dice": 1, "action": action}).to_string();
    let reply = club::api::call("/api/page/session", &body, &Solver::new(), &Budget::new());
    let answer: Value = serde_json::from_slice(&reply.body).unwrap();
    answer["memory"].as_str().unwrap_or_default().into()
}

/// Whether a route must answer at once. The computer's move does when it has nothing to solve.
pub fn is_instant(route: &str, request: &Value) -> bool {
    club::api::is_long(route) == Some(false) || request["level"] == "easy"
}
