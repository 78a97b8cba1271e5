//! What is known about a file once its paths have been tried.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Answer, CallbackId, Departure, End, Gap, Log, Thrown, Trace};
use crate::event_loop::Race;
use crate::syntax::environment::Environment;
use crate::syntax::{SiteId, Sites};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Simulation {
    pub environment: Environment,
    pub sites: Arc<Sites>,
    /// One for the top level, or one for each entry.
    pub predictions: Vec<Prediction>,
}

impl Simulation {
    /// Those that may have cost it something.
    pub fn lost_packages(&self) -> BTreeMap<String, String> {
        let is_short = |prediction: &&Prediction| {
            let has_doubt =
                |runs: &CallRuns| runs.aside.is_some() || runs.first.iter().any(|run| run.1.doubt.is_some());
            prediction.calls.values().any(has_doubt) || prediction.trace.end != End::Idle || prediction.calls.is_empty()
        };
        self.predictions.iter().filter(is_short).flat_map(|prediction| prediction.lost_packages.clone()).collect()
    }

    /// How much it tells: whether it follows a request, how many calls have a number, and how exact those are.
    pub fn worth(&self) -> (bool, usize, usize) {
        let exactness = |runs: &CallRuns| {
            let of_run = |place: &Place| if place.doubt.is_some() { 0 } else { 4 - 2 * usize::from(place.is_race()) };
            runs.first.first().map_or(0, |run| of_run(&run.1)) + usize::from(runs.aside.is_none())
        };
        let calls = self.predictions.iter().rev().flat_map(|prediction| &prediction.calls);
        let shown: BTreeMap<SiteId, usize> = calls.map(|(&call, runs)| (call, exactness(runs))).collect();
        (self.predictions.iter().any(|prediction| prediction.name.is_some()), shown.len(), shown.values().sum())
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Prediction {
    /// The function that was run, or 0 for the top level.
    pub entry: SiteId,
    /// Whether code out of sight calls that function, from a queue that is not known.
    pub is_callback: bool,
    pub is_twice: bool,
    /// Set if this is the result of a search for starvation.
    pub search: Option<Search>,
    /// The entry's name, if it is more than a call: `GET /users`.
    pub name: Option<String>,
    /// The functions that a test runner passes over.
    pub skipped: Vec<SiteId>,
    /// Each installed package that came out unknown, and why.
    pub unknown_packages: Vec<(String, String)>,
    /// Each package in which a path met its first gap, and the subject of that gap.
    pub lost_packages: BTreeMap<String, String>,
    /// The main run.
    pub trace: Trace,
    /// The place of each numbered log of `trace`.
    pub places: Vec<Place>,
    pub calls: BTreeMap<SiteId, CallRuns>,
    pub stranded: Vec<Stranded>,
    /// Except for hints: a path for each other output, nearest first, and how many more were found.
    pub outputs: Vec<Trace>,
    pub outputs_left_out: usize,
    pub has_all_outputs: bool,
    /// Functions that some path calls, and that some path gives to code out of sight.
    pub reached: Vec<SiteId>,
    pub handed_over: Vec<SiteId>,
    /// The paths and gaps that doubts and asides refer to. A path is told by its departures.
    pub paths: Vec<Vec<Departure>>,
    pub gaps: Vec<Gap>,
    /// The main run's errors that every path has.
    pub sure_errors: Vec<Thrown>,
    pub always_exits: bool,
    /// Whether the main run made millions of steps in one turn.
    pub is_heavy: bool,
    /// Whether the time limit cut it short.
    pub was_halted: bool,
    /// Whether every order of the main run was tried, and whether every other world was.
    pub has_all_orders: bool,
    pub has_all_worlds: bool,
}

impl Prediction {
    /// An event at another element is as much the entry as one at the first, so what it prints is no aside.
    pub(super) fn admit_other_targets(&mut self) {
        let is_other_target = |path: &mut Path| {
            let departures = &self.paths[path.departures as usize];
            !path.has_other_order
                && !departures.is_empty()
                && departures.iter().all(|step| step.answer == Answer::OtherInstance)
        };
        for runs in self.calls.values_mut().filter(|_| self.name.is_some()) {
            runs.aside.take_if(is_other_target);
        }
    }

    /// Whether it is a witness of starvation.
    pub fn starves(&self) -> bool {
        self.search.is_some_and(|search| matches!(search.verdict, Verdict::Starves { .. }))
    }

    pub fn is_complete(&self) -> bool {
        self.has_all_orders && self.has_all_worlds
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Search {
    pub suspect: SiteId,
    pub verdict: Verdict,
    /// Whether there is no witness, and a run contradicts any proof that the cycle starves the loop.
    pub has_counterexample: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The trace is a witness. `earliest` and `earlier` are the functions that were called before the entry, or 0.
    Starves {
        earlier: SiteId,
        earliest: SiteId,
        is_reentered: bool,
        needs_mutation: bool,
        further_calls: u32,
    },
    Clear,
    Unfinished,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct CallRuns {
    pub first: Vec<(Log, Place)>,
    /// Set if the main run does not make the call: the path that does.
    pub aside: Option<Path>,
    pub count: usize,
    pub count_varies: bool,
    pub may_run_more: bool,
    /// Whether a later run is on another queue than the last of the first few.
    pub changes_queue: bool,
}

/// A path other than the main run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Path {
    /// An index into [`Prediction::paths`].
    pub departures: u32,
    pub has_other_order: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// In the main run, from 1.
    pub number: u32,
    pub lowest: u32,
    pub highest: u32,
    pub doubt: Option<Doubt>,
    pub rival: Option<Rival>,
    /// Whether another path may print it from another queue.
    pub queue_varies: bool,
}

impl Place {
    pub fn at(number: u32) -> Place {
        Place { number, lowest: number, highest: number, doubt: None, rival: None, queue_varies: false }
    }

    pub fn is_race(&self) -> bool {
        self.lowest != self.highest
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// On this path it has this number.
    Moved(Path, u32),
    /// An index into [`Prediction::gaps`].
    Gap(u32),
    /// The time that has passed, first read at this site, moves it.
    Clock(SiteId),
    /// The run was cut short before other orders could be compared this far.
    Unchecked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    /// A console call that it may swap with, or 0.
    pub site: SiteId,
    pub race: Race,
}

/// Code that was registered to run, and ran in no order.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stranded {
    /// A function, a console method passed on, or an `await` that never resumes.
    pub site: SiteId,
    pub callback: CallbackId,
}
