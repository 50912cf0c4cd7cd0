//! What the checks need, made ready on another thread while the first checks compile.

use std::collections::{BTreeSet, HashMap};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use anyhow::{Context, Result, anyhow};

use crate::page;
use crate::tools::{Node, Python, Setting, browsers, python};

/// In the order in which they are made ready.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Need {
    Python,
    Node,
    PythonTools,
    Chromium,
    Firefox,
    WebKit,
    Typeface,
    OfflineFile,
}

impl Need {
    fn meet(self) -> Result<Vec<Setting>> {
        Ok(match self {
            Self::Node => Node::install().map(|_| Vec::new())?,
            Self::Chromium => vec![browsers::chromium_for_tests(&Node::install()?)?],
            Self::Firefox => browsers::firefox()?.into(),
            Self::WebKit => browsers::webkit()?.into(),
            Self::Python => Vec::from_iter(python::on_path()?),
            Self::PythonTools => Python::install().map(|_| Vec::new())?,
            Self::Typeface => page::cut_typeface().map(|()| Vec::new())?,
            Self::OfflineFile => page::build().map(|_| Vec::new())?,
        })
    }
}

type Outcome = Result<Vec<Setting>>;

pub struct Preparation {
    arriving: Receiver<(Need, Outcome)>,
    arrived: HashMap<Need, Outcome>,
}

impl Preparation {
    pub fn start<'a>(needs: impl Iterator<Item = &'a Need>) -> Self {
        let needs: BTreeSet<Need> = needs.copied().collect();
        let (sender, arriving) = mpsc::channel();
        thread::spawn(move || {
            needs.into_iter().all(|need| sender.send((need, need.meet())).is_ok())
        });
        Self { arriving, arrived: HashMap::new() }
    }

    /// Waits until `needs` are met, and says where their programs are.
    pub fn wait_for(&mut self, needs: &[Need]) -> Outcome {
        let mut found = Vec::new();
        for need in needs {
            while !self.arrived.contains_key(need) {
                self.arrived.extend([self.arriving.recv().context("the preparation stopped")?]);
            }
            let outcome = self.arrived[need].as_ref();
            found.extend_from_slice(outcome.map_err(|error| anyhow!("no {need:?}: {error:#}"))?);
        }
        Ok(found)
    }
}
