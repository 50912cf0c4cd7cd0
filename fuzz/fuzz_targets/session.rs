//! Whatever a person does, the game stays legal, survives a reload, and opens from its link.
#![no_main]

use club::session::{Action, Session, apply};
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|steps: Vec<(u8, u8, &str)>| {
    let mut session = Session::new(0);
    for (kind, small, text) in steps {
        let action = serde_json::from_value(action(kind, small, text, &session)).unwrap();
        let Ok((next, _)) = apply(&session, action) else { continue };
        session = serde_json::from_value(json!(next)).unwrap();
        assert_eq!(session, next);
        if session.round().has_board() {
            session.game().unwrap();
            let open = Action::Open { link: session.link(), round: None };
            assert_eq!(apply(&Session::new(1), open).unwrap().0.moves(), session.moves());
        }
    }
});

/// Without text, an action uses a small number, which is far more often legal.
fn action(kind: u8, small: u8, text: &str, session: &Session) -> Value {
    let text = if text.is_empty() { (small % 37).to_string() } else { text.into() };
    let (low, high) = (small % 2 == 1, small > 127);
    let round = session.earlier().nth(usize::from(small % 3)).map(|round| round.id());
    let actions = [
        json!({ "kind": "open", "link": format!("#n={text}"), "round": round }),
        json!({ "kind": "start", "n": text, "skip_listing": high }),
        json!({ "kind": "set", "opponent": low.then_some("easy") }),
        json!({ "kind": "set", "swapped": low, "mirrored": high }),
        json!({ "kind": "list", "text": text, "done": low, "tidy": high }),
        json!({ "kind": "unlist", "text": text }),
        json!({ "kind": "take", "text": text }),
        json!({ "kind": "reply", "taken": text }),
        json!({ "kind": "resume", "round": round.unwrap_or(0) }),
        json!({ "kind": "step", "at": small % 8, "seeking": high }),
        json!({ "kind": "analyse", "on": low }),
    ];
    let plain = ["play", "undo", "redo", "restart", "rematch", "review", "play_on"];
    let all = [actions.as_slice(), &plain.map(|kind| json!({ "kind": kind }))].concat();
    all[usize::from(kind) % all.len()].clone()
}
