//! Waiting tasks, in first-in, first-out lanes.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::Ticket;
use super::clock::{Due, Micros};

/// How many lanes compete for a turn. The rest wait, and the run counts as not fully explored.
pub const CONTENDERS: usize = 24;

#[derive(Clone, Copy, Debug)]
pub struct Waiting<Lane> {
    pub ticket: Ticket,
    pub lane: Lane,
    pub due: Due,
}

pub struct Lanes<Lane> {
    tasks: FxHashMap<Ticket, Waiting<Lane>>,
    lanes: BTreeMap<Lane, BTreeSet<Ticket>>,
    heads: BTreeSet<(Micros, Ticket)>,
}

impl<Lane> Default for Lanes<Lane> {
    fn default() -> Self {
        Lanes { tasks: FxHashMap::default(), lanes: BTreeMap::new(), heads: BTreeSet::new() }
    }
}

impl<Lane: Copy + Ord> Lanes<Lane> {
    pub fn push(&mut self, task: Waiting<Lane>) {
        self.edit(task.lane, |this| {
            this.tasks.insert(task.ticket, task);
            this.lanes.entry(task.lane).or_default().insert(task.ticket);
        });
    }

    pub fn remove(&mut self, ticket: Ticket) -> Option<Waiting<Lane>> {
        let task = *self.tasks.get(&ticket)?;
        self.edit(task.lane, |this| {
            this.tasks.remove(&ticket);
            let lane = this.lanes.entry(task.lane).or_default();
            lane.remove(&ticket);
            if lane.is_empty() {
                this.lanes.remove(&task.lane);
            }
        });
        Some(task)
    }

    fn edit(&mut self, lane: Lane, change: impl FnOnce(&mut Self)) {
        if let Some(head) = self.head(lane) {
            self.heads.remove(&(head.due.likeliest, head.ticket));
        }
        change(self);
        if let Some(head) = self.head(lane) {
            self.heads.insert((head.due.likeliest, head.ticket));
        }
    }

    pub fn head(&self, lane: Lane) -> Option<Waiting<Lane>> {
        Some(self.tasks[self.lanes.get(&lane)?.first()?])
    }

    /// The first task of each lane, soonest first.
    pub fn contenders(&self) -> impl Iterator<Item = Waiting<Lane>> {
        self.heads.iter().take(CONTENDERS).map(|(_, ticket)| self.tasks[ticket])
    }

    pub fn contains(&self, ticket: Ticket) -> bool {
        self.tasks.contains_key(&ticket)
    }

    pub fn len(&self) -> usize {
        self.tasks.len()
    }
}
