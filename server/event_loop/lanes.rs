//! Waiting tasks, in first-in, first-out lanes.

use std::collections::btree_map::Entry;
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

impl<Lane> Waiting<Lane> {
    fn rank(&self) -> (Micros, Ticket) {
        (self.due.likeliest, self.ticket)
    }
}

#[derive(Clone)]
pub struct Lanes<Lane> {
    tasks: FxHashMap<Ticket, Waiting<Lane>>,
    lanes: BTreeMap<Lane, BTreeSet<Ticket>>,
    /// The first task of each lane.
    heads: BTreeMap<(Micros, Ticket), Waiting<Lane>>,
}

impl<Lane> Default for Lanes<Lane> {
    fn default() -> Self {
        Lanes { tasks: FxHashMap::default(), lanes: BTreeMap::new(), heads: BTreeMap::new() }
    }
}

impl<Lane: Copy + Ord> Lanes<Lane> {
    pub fn push(&mut self, task: Waiting<Lane>) {
        self.tasks.insert(task.ticket, task);
        let lane = self.lanes.entry(task.lane).or_default();
        let head = lane.first().copied();
        lane.insert(task.ticket);
        if head.is_none_or(|head| task.ticket < head) {
            if let Some(head) = head {
                self.heads.remove(&self.tasks[&head].rank());
            }
            self.heads.insert(task.rank(), task);
        }
    }

    pub fn remove(&mut self, ticket: Ticket) -> Option<Waiting<Lane>> {
        let task = self.tasks.remove(&ticket)?;
        let Entry::Occupied(mut lane) = self.lanes.entry(task.lane) else { unreachable!("each task is in a lane") };
        lane.get_mut().remove(&ticket);
        if self.heads.remove(&task.rank()).is_some() {
            match lane.get().first().map(|next| self.tasks[next]) {
                Some(next) => _ = self.heads.insert(next.rank(), next),
                None => _ = lane.remove(),
            }
        }
        Some(task)
    }

    pub fn head(&self, lane: Lane) -> Option<Waiting<Lane>> {
        Some(self.tasks[self.lanes.get(&lane)?.first()?])
    }

    /// The first task of each lane, soonest first.
    pub fn contenders(&self) -> impl Iterator<Item = Waiting<Lane>> {
        self.heads.values().take(CONTENDERS).copied()
    }

    pub fn contains(&self, ticket: Ticket) -> bool {
        self.tasks.contains_key(&ticket)
    }

    pub fn len(&self) -> usize {
        self.tasks.len()
    }
}
