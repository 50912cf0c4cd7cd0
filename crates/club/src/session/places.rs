//! Where each screen other than the game last stood, so that a link can lead back there.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Session, characters};
use crate::link::{self, Key, Reading};

/// The characters kept for all the places. The oldest are forgotten first.
const LENGTH: usize = 12_000;

/// The latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Places(Vec<Place>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Place {
    page: String,
    keys: Vec<(String, String)>,
}

impl Places {
    fn keep(&mut self, place: Place) {
        self.0.retain(|other| other.page != place.page);
        if characters(&place) < LENGTH / 2 {
            self.0.insert(0, place);
        }
        while characters(self) > LENGTH {
            self.0.pop();
        }
    }
}

impl Place {
    /// Its link, with `changes` in place of the keys of the same names. Of a repeated key, the
    /// last value is written where the first stood.
    fn link(&self, changes: impl IntoIterator<Item = Key>) -> String {
        let own = self.keys.iter().map(|(key, value)| (key.as_str(), Some(value.clone())));
        let (mut keys, mut order) = (BTreeMap::new(), Vec::new());
        for (key, value) in own.chain(changes.into_iter().map(|(key, value)| (key as &str, value)))
        {
            if keys.insert(key, value).is_none() {
                order.push(key);
            }
        }
        link::write(order.into_iter().map(|key| (key, keys.remove(key).flatten())))
    }
}

impl Session {
    /// A link to each page that has been open, as it last stood but with the tab's settings.
    pub fn places(&self) -> BTreeMap<String, String> {
        self.places.0.iter().map(|place| (place.page.clone(), self.link_to(place))).collect()
    }

    /// The page that opened this visit, and the link back to it.
    pub fn back(&self) -> Option<(&str, String)> {
        let page = self.round.origin()?;
        let bare = Place { page: page.into(), keys: vec![("page".into(), page.into())] };
        let place = self.places.0.iter().find(|place| place.page == page).unwrap_or(&bare);
        // That page may be a visit too, with its own settings and its own way back.
        let link = if place.keys.iter().any(|(key, _)| key == "from") {
            place.link([link::language_key(self.lang)])
        } else {
            self.link_to(place)
        };
        Some((page, link))
    }

    fn link_to(&self, place: &Place) -> String {
        // Print's `rule` is the rule of the sheets.
        let is_the_tabs = |(key, _): &Key| (place.page.as_str(), *key) != ("print", "rule");
        place.link(self.standing().into_iter().filter(is_the_tabs).chain([("from", None)]))
    }

    /// Follows a change that a screen made to its own link.
    pub(super) fn place(&mut self, text: &str) -> Option<String> {
        let mut reading = link::read(text);
        if reading.value("page").is_some_and(|page| page != "share") && !self.round.has_board() {
            self.round.set_view(reading.link.settings.view);
        }
        reading.keys.extend(self.round.origin().map(|page| ("from".into(), page.into())));
        self.remember(&reading)
    }

    /// Keeps the place that `reading` names and gives its link, unless it is a game or a review.
    pub(super) fn remember(&mut self, reading: &Reading) -> Option<String> {
        let page = reading.value("page").filter(|&page| page != "review")?;
        let place = Place { page: page.into(), keys: reading.keys.clone() };
        // Share's address is the link that it is making, whose language may not be the tab's.
        let link = place.link((page != "share").then(|| link::language_key(self.lang)));
        self.places.keep(place);
        Some(link)
    }
}
