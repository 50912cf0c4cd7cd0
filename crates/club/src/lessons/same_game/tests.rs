use super::*;
use crate::lessons::tab::Tab;

fn twins(keys: &str) -> Twins {
    Tab::default().open::<SameGame>(&format!("#page=same&{keys}")).view.lesson
}

#[test]
fn twins_divide_each_other_alike() {
    assert_eq!(twins("n=12&moves=4").message, "4 on 12, 9 on 18 and 4 on 20 are the same move.");
    assert!(twins("n=2^15").chocolate.is_some() && twins("n=2^16").chocolate.is_none());
    for n in [7, 18, 36, 150, 720, 2310] {
        let boards = twins(&format!("n={n}")).boards;
        assert_eq!(boards.len(), 3);
        let divides = |twin: &Twin| -> Vec<bool> {
            let d: Vec<u64> = twin.divisors.iter().map(|text| text.parse().unwrap()).collect();
            d.iter().flat_map(|a| d.iter().map(move |b| b % a == 0)).collect()
        };
        for twin in &boards[1..] {
            assert_ne!(twin.n, boards[0].n);
            assert_eq!(divides(twin), divides(&boards[0]));
        }
    }
}

#[test]
fn starting_again_leaves_a_way_back_even_with_undo_off() {
    let mut tab = Tab::default();
    tab.open::<SameGame>("#page=same&n=12&moves=4,3&undo=off");
    assert!(tab.act::<SameGame>(GameAction::Undo).is_err());
    let way_back = tab.act::<SameGame>(GameAction::Restart).unwrap().view.way_back.unwrap();
    assert!(way_back.contains(&("moves", Some("4,3".into()))));
    assert!(tab.saved.mark("same/12").is_none());
    let won = tab.act::<SameGame>(GameAction::Take { text: "1".into() }).unwrap().view;
    assert!(won.way_back.is_none() && tab.saved.is_finished("same/12"));
}
