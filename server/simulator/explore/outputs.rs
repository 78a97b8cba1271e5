//! Keeps one path for each distinct output: the one nearest to the main run.

use std::collections::BTreeMap;

use super::super::path::Outcome;
use super::super::{Detail, Trace};

/// The logs, jobs and steps that the kept paths may hold together.
const MOST_EVENTS: usize = 200_000;

pub struct Outputs {
    detail: Detail,
    main: Vec<u64>,
    /// How many logs are compared. Of a run that never ends, only the first are.
    horizon: usize,
    /// By what it prints: how many were found before it, and the path, if there was room for it.
    others: BTreeMap<Vec<u64>, (usize, Option<Trace>)>,
    events: usize,
}

fn distance(trace: &Trace) -> usize {
    trace.departures.len() + trace.upsets.len()
}

impl Outputs {
    pub fn new(main: &Trace, numbered_horizon: usize, detail: Detail) -> Outputs {
        let last_compared = (1..).zip(&main.logs).filter(|(_, log)| log.is_numbered()).take(numbered_horizon).last();
        let horizon = if main.end.limit().is_none() { usize::MAX } else { last_compared.map_or(0, |last| last.0) };
        let main = if detail == Detail::Hints { Vec::new() } else { main.text_keys().take(horizon).collect() };
        Outputs { detail, main, horizon, others: BTreeMap::new(), events: 0 }
    }

    pub fn add(&mut self, Outcome { trace, .. }: &Outcome) {
        if self.detail == Detail::Hints {
            return;
        }
        let printed: Vec<u64> = trace.text_keys().take(self.horizon).collect();
        // A replay that was cut short has shown nothing new until it differs.
        let begins = |known: &Vec<u64>| trace.end.limit().is_some() && known.starts_with(&printed);
        if printed == self.main
            || begins(&self.main)
            || self.others.keys().any(|known| *known != printed && begins(known))
        {
            return;
        }
        let found = self.others.len();
        let (_, kept) = self.others.entry(printed).or_insert((found, None));
        if kept.as_ref().is_some_and(|kept| distance(kept) <= distance(trace)) || self.events > MOST_EVENTS {
            return;
        }
        let mut trace = trace.clone();
        trace.logs.truncate(self.horizon);
        if self.detail == Detail::Logs && trace.second_start.is_none() {
            (trace.jobs, trace.callbacks, trace.calls) = Default::default();
        }
        self.events += trace.logs.len() + trace.jobs.len() + trace.steps.len();
        *kept = Some(trace);
    }

    /// The paths, nearest first, and how many more outputs were found.
    pub fn into_paths(self) -> (Vec<Trace>, usize) {
        let found = self.others.len();
        let mut kept: Vec<_> = self.others.into_values().filter_map(|(age, trace)| Some((age, trace?))).collect();
        kept.sort_by_key(|(age, trace)| (distance(trace), *age));
        let left_out = found - kept.len();
        (kept.into_iter().map(|(_, trace)| trace).collect(), left_out)
    }
}
