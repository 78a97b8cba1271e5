//! Ends a run that only repeats itself, once no hint can gain from more of it. Like any limit, this costs no truth.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::leads::Leads;
use super::super::limits::RUNS_SHOWN;
use super::super::{Callback, Fate, Trace};
use crate::event_loop::Queue;
use crate::syntax::{SiteId, SiteKind, Sites};

/// The work that a main run goes on for with nothing new: in case it ends after all, and if a call is still to come.
const IDLE_WORK: u64 = 1500;
const IDLE_WORK_IF_CLOSED: u64 = 8000;
const IDLE_WORK_IN_REPLAY: u64 = 300;
const WAITING_WORK: u64 = 20_000;
const COSTLY_TURN_WORK: u64 = 5000;
const LEAST_REPEATS: usize = 2;

#[derive(Clone, Default)]
pub struct Repetition {
    runs: FxHashMap<SiteId, usize>,
    /// The work done when a call last printed one of its first few runs, and the tasks that were waiting.
    work_at_news: u64,
    waiting_at_news: usize,
    turns_since_news: usize,
    /// Set once a look has shown that a call may still come: the idle work at which to look again.
    next_look: u64,
}

pub struct Moment<'a> {
    pub sites: &'a Sites,
    pub trace: &'a Trace,
    pub work: u64,
    pub waiting: usize,
    pub is_closed: bool,
    pub is_replay: bool,
    /// Whether a test runner may have more functions to call.
    pub has_runner: bool,
}

impl Repetition {
    pub fn note_log(&mut self, calls: impl Iterator<Item = SiteId>, work: u64) {
        for call in calls {
            if *self.runs.entry(call).and_modify(|runs| *runs += 1).or_insert(1) <= RUNS_SHOWN + 1 {
                self.note_news(work);
            }
        }
    }

    pub fn note_news(&mut self, work: u64) {
        (self.work_at_news, self.turns_since_news, self.next_look) = (work, 0, 0);
    }

    pub fn work_at_news(&self) -> u64 {
        self.work_at_news
    }

    /// Called between two turns.
    pub fn has_shown_enough(&mut self, now: Moment) -> bool {
        self.turns_since_news += 1;
        // A batch of tasks that is only being worked off will end.
        if self.turns_since_news == 1 || now.waiting < self.waiting_at_news {
            self.waiting_at_news = now.waiting;
            self.turns_since_news = 1;
            return false;
        }
        let idle = now.work.saturating_sub(self.work_at_news);
        let least = match () {
            () if now.is_replay => IDLE_WORK_IN_REPLAY,
            () if now.is_closed => IDLE_WORK_IF_CLOSED,
            () => IDLE_WORK,
        };
        let is_costly = idle >= COSTLY_TURN_WORK && self.turns_since_news == LEAST_REPEATS && !now.is_closed;
        if (self.turns_since_news <= LEAST_REPEATS && !is_costly) || idle < least.max(self.next_look) {
            return false;
        }
        self.next_look = if now.is_closed { 2 * idle } else { (2 * idle).min(WAITING_WORK + 1) };
        match self.awaits_a_call(&now, is_costly) {
            Some(awaits) => !awaits || (!now.is_closed && idle > WAITING_WORK),
            None => false,
        }
    }

    /// Whether what repeats, or what waits beside it, can lead to a call with too few runs. `None` if nothing repeats.
    fn awaits_a_call(&self, &Moment { sites, trace, has_runner, .. }: &Moment, is_costly: bool) -> Option<bool> {
        let mut counts: FxHashMap<SiteId, usize> = FxHashMap::default();
        let ran = trace.callbacks.iter().filter(|callback| matches!(callback.fate, Fate::Ran(_)));
        let entered = trace.calls.iter().map(|call| call.function);
        ran.map(|callback| callback.site).chain(entered).for_each(|site| *counts.entry(site).or_default() += 1);
        // A costly turn is not run again just to see it repeat.
        let waiting = trace.callbacks.iter().filter(|callback| is_costly && callback.fate == Fate::Waiting);
        for site in waiting.flat_map(|callback| [callback.site, callback.functions[0]]) {
            counts.entry(site).and_modify(|count| *count += 1);
        }
        counts.retain(|_, count| *count >= LEAST_REPEATS);
        let resumed =
            counts.keys().filter(|&&site| sites[site].kind == SiteKind::Await).map(|&site| sites[site].function);
        let repeating: FxHashSet<SiteId> = counts.keys().copied().filter(|&site| site != 0).chain(resumed).collect();
        let is_other_waiting = has_runner
            || trace.recorded_until.is_some()
            || trace
                .callbacks
                .iter()
                .any(|callback| callback.fate == Fate::Waiting && !counts.contains_key(&callback.site));
        let wants_more = |call: SiteId| match self.runs.get(&call) {
            Some(&runs) => runs <= RUNS_SHOWN && sites[call].function != 0,
            None => true,
        };
        let calls = sites.iter().filter(|(id, site)| site.prints() && wants_more(*id)).map(|(id, _)| id);
        let leads = Leads::new(sites, calls, |_| true);
        let awaits = leads.functions().any(|function| is_other_waiting || repeating.contains(&function));
        // The steps of one stream's I/O share a site, and come to an end.
        let is_cycle = |callback: &Callback| {
            callback.api == "await"
                || callback.delay.is_some()
                || callback.queue == Queue::Render
                || callback.api == "setImmediate"
        };
        let repeats = counts.keys().any(|&site| sites[site].facts().is_some())
            || trace.callbacks.iter().any(|callback| is_cycle(callback) && counts.contains_key(&callback.site));
        repeats.then_some(awaits)
    }
}
