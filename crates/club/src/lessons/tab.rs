//! For tests: runs a lesson as the page does, with an address and saved data.

use super::lesson::{Asked, Drawn, Lesson};
use super::saved::Saved;
use crate::{Result, link};

#[derive(Clone, Default)]
pub struct Tab {
    pub link: String,
    pub saved: Saved,
}

impl Tab {
    pub fn open<L: Lesson>(&mut self, link: &str) -> Drawn<L::View> {
        self.link = link.into();
        self.step::<L>(None).unwrap_or_else(|error| panic!("{link}: {error}"))
    }

    pub fn act<L: Lesson>(&mut self, action: L::Action) -> Result<Drawn<L::View>> {
        self.step::<L>(Some(action))
    }

    /// The value of a key in the address.
    pub fn value(&self, key: &str) -> Option<String> {
        link::read(&self.link).value(key).map(String::from)
    }

    pub fn step<L: Lesson>(&mut self, action: Option<L::Action>) -> Result<Drawn<L::View>> {
        let drawn = L::step(Asked { link: self.link.clone(), saved: self.saved.write(), action })?;
        for change in &drawn.save {
            self.saved.apply(change.clone())?;
        }
        let mut keys = link::read(&self.link).keys;
        keys.retain(|(key, _)| drawn.keys.iter().all(|(own, _)| own != key));
        keys.extend(
            drawn.keys.iter().filter_map(|(key, value)| Some(((*key).into(), value.clone()?))),
        );
        let pairs: Vec<String> = keys.iter().map(|(key, value)| format!("{key}={value}")).collect();
        self.link = format!("#{}", pairs.join("&"));
        Ok(drawn)
    }
}
