//! A list that two tabs can edit at once, and that remembers what was taken out of it.

use std::collections::BTreeMap;

/// Of two histories of one row, the greater is the later.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct History<Value> {
    /// Rises at each change to the row. It is odd while the row is in the list.
    pub edits: u32,
    /// Its place, which it keeps while it is out.
    pub order: u32,
    /// Rows that went together share this, and later removals have a higher one.
    pub removal: Option<u32>,
    pub value: Value,
}

impl<Value> History<Value> {
    pub fn is_present(&self) -> bool {
        self.edits % 2 == 1
    }

    fn flip(&mut self, removal: Option<u32>) {
        (self.edits, self.removal) = (self.edits.wrapping_add(1), removal);
    }
}

/// Rows, each with a value that may change while the row stays.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ledger<Row, Value = ()>(BTreeMap<Row, History<Value>>);

impl<Row: Clone + Ord, Value: Clone + Default + Ord> Ledger<Row, Value> {
    /// The rows that are in the list, oldest first.
    pub fn rows(&self) -> Vec<Row> {
        self.select(History::is_present)
    }

    /// Puts a row at the end, with no value yet, unless it is there already.
    pub fn add(&mut self, row: Row) {
        if !self.0.get(&row).is_some_and(History::is_present) {
            self.put_last(row, Value::default());
        }
    }

    /// Puts a row at the end with this value, whether or not it is in the list.
    pub(super) fn put_last(&mut self, row: Row, value: Value) {
        let last = self.0.values().map(|history| history.order).max().unwrap_or(0);
        self.put(row, value, last.saturating_add(1));
    }

    pub(super) fn put(&mut self, row: Row, value: Value, order: u32) {
        let history = self.0.entry(row).or_default();
        // The next odd number.
        let edits = history.edits.wrapping_add(1) | 1;
        *history = History { edits, order, removal: None, value };
    }

    /// Takes rows out, as one step that [`Self::put_back`] undoes.
    pub fn remove(&mut self, rows: &[Row]) {
        let removal = self.last_removal().unwrap_or(0).saturating_add(1);
        for row in rows {
            if let Some(history) = self.0.get_mut(row).filter(|history| history.is_present()) {
                history.flip(Some(removal));
            }
        }
    }

    /// The rows that were taken out last.
    pub fn last_removed(&self) -> Vec<Row> {
        let last = self.last_removal();
        self.select(|history| !history.is_present() && last.is_some() && history.removal == last)
    }

    /// Returns [`Self::last_removed`] to their places, with their values.
    pub fn put_back(&mut self) {
        for row in self.last_removed() {
            self.0.entry(row).and_modify(|history| history.flip(None));
        }
    }

    pub(super) fn history(&self, row: &Row) -> Option<&History<Value>> {
        self.0.get(row)
    }

    /// Gives a row this value, unless it has a greater one.
    pub(super) fn raise(&mut self, row: &Row, value: Value) {
        if let Some(history) = self.0.get_mut(row).filter(|history| history.value < value) {
            history.value = value;
        }
    }

    /// Takes in all that `other` knows. Removed rows are remembered so that another tab cannot
    /// bring them back, but only the latest `most_removed`.
    pub(super) fn merge(&mut self, other: Self, most_removed: usize) {
        other.0.into_iter().for_each(|(row, history)| self.record(row, history));
        let mut removed = self.select(|history| !history.is_present());
        removed.sort_by_key(|row| self.0[row].removal);
        for row in removed.iter().rev().skip(most_removed) {
            self.0.remove(row);
        }
    }

    /// Adds the rows that are in `other`'s list. What was removed there stays here.
    pub(super) fn add_all(&mut self, other: &Self) {
        for (row, history) in other.histories().filter(|(_, history)| history.is_present()) {
            self.add(row.clone());
            self.raise(row, history.value.clone());
        }
    }

    pub(super) fn record(&mut self, row: Row, history: History<Value>) {
        let kept = self.0.entry(row).or_default();
        if history > *kept {
            *kept = history;
        }
    }

    /// Every row, removed or not, in order.
    pub(super) fn histories(&self) -> impl DoubleEndedIterator<Item = (&Row, &History<Value>)> {
        let mut rows: Vec<_> = self.0.iter().collect();
        rows.sort_by_key(|(_, history)| history.order);
        rows.into_iter()
    }

    fn select(&self, test: impl Fn(&History<Value>) -> bool) -> Vec<Row> {
        self.histories().filter(|(_, history)| test(history)).map(|(row, _)| row.clone()).collect()
    }

    fn last_removal(&self) -> Option<u32> {
        let removed = self.0.values().filter(|history| !history.is_present());
        removed.filter_map(|history| history.removal).max()
    }
}
