//! Counts how often each suspect goes round within one turn of the loop, and whether it is getting anywhere.

use std::collections::BTreeMap;

use crate::syntax::SiteId;

/// A cycle starves the loop once it has made this many laps without progress, or fewer that took this many steps.
const IDLE_LAPS: u32 = 1000;
const FEW_IDLE_LAPS: u32 = 20;
const IDLE_STEPS: u64 = 2_000_000;
/// One that still asks something new after this many laps is only long. So is one that has neared a bound on that
/// many: a lower bound may only be a cap, past which the cycle goes on.
const ASKING_LAPS: u32 = 40;
const NEARING_LAPS: u32 = 110;
/// Nor is there more to learn from one that has let a task in between this many of its laps.
const YIELDING_LAPS: u32 = 4;

#[derive(Clone, Copy)]
pub struct Moment {
    pub turn: u64,
    pub job: u64,
    pub steps: u64,
    pub questions: u64,
    /// Goes up whenever a comparison is nearer to tipping than it has ever been.
    pub approaches: u64,
}

#[derive(Clone, Copy)]
struct Count {
    laps: u32,
    nearing_laps: u32,
    idle_laps: u32,
    last_job: u64,
    last_progress: Moment,
}

#[derive(Clone, Default)]
pub struct Laps {
    turn: u64,
    counts: BTreeMap<SiteId, Count>,
    /// In how many turns each suspect was reached.
    turns: BTreeMap<SiteId, u32>,
}

pub enum Ruling {
    GoOn,
    MakesProgress,
    /// With every suspect that goes round in it.
    Starves(Vec<SiteId>),
}

impl Laps {
    /// The driver's next call is no lap of what came before.
    pub fn begin_call(&mut self) {
        self.counts.clear();
        self.turns.clear();
    }

    /// Whether the last lap was made before this turn.
    pub fn is_past(&self, turn: u64) -> bool {
        self.turn != turn
    }

    pub fn has_yielded(&self) -> bool {
        self.turns.values().any(|&turns| turns >= YIELDING_LAPS)
    }

    pub fn in_this_turn(&self, suspect: SiteId) -> u32 {
        self.counts.get(&suspect).map_or(0, |count| count.laps)
    }

    pub fn note(&mut self, suspect: SiteId, now: Moment) -> Ruling {
        if std::mem::replace(&mut self.turn, now.turn) != now.turn {
            self.counts.clear();
        }
        if !self.counts.contains_key(&suspect) {
            *self.turns.entry(suspect).or_default() += 1;
        }
        if self.turns.values().all(|&turns| turns > YIELDING_LAPS) {
            return Ruling::MakesProgress;
        }
        let first = Count { laps: 0, nearing_laps: 0, idle_laps: 0, last_job: now.job, last_progress: now };
        let count = self.counts.entry(suspect).or_insert(first);
        if std::mem::replace(&mut count.last_job, now.job) == now.job {
            return Ruling::GoOn;
        }
        (count.laps, count.idle_laps) = (count.laps + 1, count.idle_laps + 1);
        let has_asked = count.last_progress.questions != now.questions;
        if has_asked || count.last_progress.approaches != now.approaches {
            (count.idle_laps, count.last_progress) = (0, now);
            count.nearing_laps += 1;
            let is_long = (has_asked && count.laps >= ASKING_LAPS) || count.nearing_laps >= NEARING_LAPS;
            return if is_long { Ruling::MakesProgress } else { Ruling::GoOn };
        }
        let is_heavy = count.idle_laps >= FEW_IDLE_LAPS && now.steps - count.last_progress.steps >= IDLE_STEPS;
        if count.idle_laps < IDLE_LAPS && !is_heavy {
            return Ruling::GoOn;
        }
        let spinning = self.counts.iter().filter(|(_, count)| count.idle_laps >= FEW_IDLE_LAPS / 2);
        Ruling::Starves(spinning.map(|(&site, _)| site).collect())
    }
}
