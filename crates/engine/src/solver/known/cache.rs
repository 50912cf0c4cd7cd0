//! Solved tables, kept so that the later positions of a game cost nothing.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::solution::Counts;
use crate::solver::{DownSet, Table};
use crate::{Method, Position};

/// Finding a table tries each in turn, so there must not be many.
const MAX_TABLES: usize = 64;

pub struct CachedTable {
    pub root: Arc<DownSet>,
    pub table: Box<dyn Table>,
    pub method: Method,
    pub counts: Counts,
}

/// The tables, most recently used first.
#[derive(Debug)]
pub struct TableCache {
    bytes: u64,
    tables: Mutex<VecDeque<Item>>,
}

/// A [`CachedTable`] or the table of one part of some chosen numbers, and its bytes.
type Item = (Arc<dyn Any + Send + Sync>, u64);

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
    ) -> Option<(Arc<CachedTable>, DownSet)> {
        self.find_map(|cached: &CachedTable| {
            suitable(cached).then(|| cached.root.part(position))?
        })
    }

    /// The first table of some kind that `read` makes something of, and what it makes.
    pub fn find_map<T: Any + Send + Sync, R>(
        &self,
        read: impl Fn(&T) -> Option<R>,
    ) -> Option<(Arc<T>, R)> {
        // Matching a large position takes a while, so it is done outside the lock.
        let tables = self.lock().clone();
        let (table, found) = tables
            .into_iter()
            .find_map(|(table, _)| read(table.downcast_ref()?).map(|found| (table, found)))?;
        let mut tables = self.lock();
        if let Some(place) = tables.iter().position(|other| Arc::ptr_eq(&other.0, &table)) {
            tables.make_contiguous()[..=place].rotate_right(1);
        }
        Some((table.downcast().ok()?, found))
    }

    pub fn keep(&self, table: Arc<dyn Any + Send + Sync>, bytes: u64) {
        if bytes > self.bytes {
            return;
        }
        let mut tables = self.lock();
        tables.push_front((table, bytes));
        let mut total = 0;
        let fitting = tables.iter().take(MAX_TABLES).take_while(|item| {
            total += item.1;
            total <= self.bytes
        });
        let fitting = fitting.count();
        tables.truncate(fitting);
    }

    fn lock(&self) -> MutexGuard<'_, VecDeque<Item>> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
