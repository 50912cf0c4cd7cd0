//! Solved tables, kept so that the later positions of a game cost nothing.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::outline::Outline;
use super::parts::Cubes;
use super::table::Table;
use crate::solution::Counts;
use crate::{Method, Position};

/// Finding a table tries each in turn, so there must not be many.
const MAX_TABLES: usize = 64;

pub struct CachedTable {
    pub root: Arc<Outline>,
    pub table: Box<dyn Table>,
    pub method: Method,
    pub counts: Counts,
}

/// The tables, most recently used first.
pub struct TableCache {
    bytes: u64,
    tables: Mutex<VecDeque<Item>>,
}

#[derive(Clone)]
enum Item {
    Pile(Arc<CachedTable>),
    /// One part of some chosen numbers.
    Part(Arc<Cubes>),
}

impl Item {
    fn bytes(&self) -> u64 {
        match self {
            Self::Pile(cached) => cached.table.bytes(),
            Self::Part(cubes) => cubes.bytes(),
        }
    }

    fn address(&self) -> usize {
        match self {
            Self::Pile(cached) => Arc::as_ptr(cached).addr(),
            Self::Part(cubes) => Arc::as_ptr(cubes).addr(),
        }
    }
}

impl TableCache {
    pub fn new(bytes: u64) -> Self {
        let tables = Mutex::default();
        Self { bytes, tables }
    }

    pub fn capacity(&self) -> u64 {
        self.bytes
    }

    /// A `suitable` table that covers the position, and the position in that table's box.
    pub fn find(
        &self,
        position: &Position,
        suitable: impl Fn(&CachedTable) -> bool,
    ) -> Option<(Arc<CachedTable>, Outline)> {
        self.find_map(|item| match item {
            Item::Pile(cached) if suitable(cached) => {
                Some((Arc::clone(cached), cached.root.part(position)?))
            }
            _ => None,
        })
    }

    pub fn find_cubes(&self, suitable: impl Fn(&Cubes) -> bool) -> Option<Arc<Cubes>> {
        self.find_map(|item| match item {
            Item::Part(cubes) if suitable(cubes) => Some(Arc::clone(cubes)),
            _ => None,
        })
    }

    fn find_map<T>(&self, read: impl Fn(&Item) -> Option<T>) -> Option<T> {
        // Matching a large position takes a while, so it is done outside the lock.
        let tables = self.lock().clone();
        let (item, found) = tables.iter().find_map(|item| Some((item, read(item)?)))?;
        let mut tables = self.lock();
        if let Some(place) = tables.iter().position(|other| other.address() == item.address()) {
            tables.make_contiguous()[..=place].rotate_right(1);
        }
        Some(found)
    }

    pub fn keep(&self, cached: &Arc<CachedTable>) {
        self.add(Item::Pile(Arc::clone(cached)));
    }

    pub fn keep_cubes(&self, cubes: &Arc<Cubes>) {
        self.add(Item::Part(Arc::clone(cubes)));
    }

    fn add(&self, item: Item) {
        if item.bytes() > self.bytes {
            return;
        }
        let mut tables = self.lock();
        tables.push_front(item);
        let mut total = 0;
        let fitting = tables.iter().take(MAX_TABLES).take_while(|item| {
            total += item.bytes();
            total <= self.bytes
        });
        let fitting = fitting.count();
        tables.truncate(fitting);
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Item>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
