//! One path through a program: how to ask for it, and what came of it.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use super::{Cycles, Detail, Trace};
use crate::event_loop::{Choice, Policy, Ticket};
use crate::syntax::build::{Build, RunnerConfig};
use crate::syntax::environment::Environment;
use crate::syntax::rewrite::Rewritten;
use crate::syntax::{Refusal, SiteId, Sites, Source};

pub struct Program {
    pub source: Arc<Source>,
    pub environment: Environment,
    pub sites: Arc<Sites>,
    /// In a search for starvation: the cycles to watch, and their sites.
    pub cycles: Cycles,
    pub suspects: Vec<SiteId>,
    pub build: Build,
    /// The text of the page that loads the file.
    pub page_text: Option<String>,
    pub runner_config: RunnerConfig,
    /// Installed packages that are taken to be out of sight, as in [`Prediction::lost_packages`](super::Prediction).
    pub hidden_packages: BTreeMap<String, String>,
    pub rewritten: Rewritten,
    pub detail: Detail,
    /// The percentage of each budget that it gets.
    pub effort: u64,
}

impl Program {
    /// Before 22.18, Node read an ES module with asynchronous I/O, and ran it from that callback.
    pub fn may_start_in_poll(&self) -> bool {
        self.environment.is_module
            && self.environment.runner.is_none()
            && self.build.oldest_node.is_some_and(|oldest| oldest < (22, 18))
    }

    pub fn is_probed(&self) -> bool {
        !self.suspects.is_empty()
    }

    pub fn share_of(&self, budget: u64) -> u64 {
        (budget * self.effort / 100).max(1)
    }
}

/// How much a run gives up of its real values, to stand for more worlds at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Breadth {
    /// Code out of sight changes nothing, and a quiet loop over an unknown makes one pass.
    #[default]
    Real,
    /// What those could change is unknown.
    Changes,
    /// So is what a quiet branch could change, which then needs no question.
    Branches,
}

/// How fast the machine is, as far as the program can tell from the clock.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Usual,
    Slow,
    Fast,
}

#[derive(Clone, Default)]
pub struct Plan {
    /// The function to run, or 0 for the top level.
    pub entry: SiteId,
    /// Whether to reach that function through a request, if it serves a route.
    pub may_be_request: bool,
    /// Whether to start it again before it has finished.
    pub is_twice: bool,
    /// In a search for starvation: the function to call first, or 0.
    pub earlier: SiteId,
    /// One to call before that, or 0.
    pub earliest: SiteId,
    /// Which of the importers to run after the top level.
    pub importer: Option<usize>,
    /// Whether the earlier function is given a callback which calls the entry.
    pub is_reentered: bool,
    /// Which real values stand for unknown ones (`prelude/unknown/samples.js`), or 0 for none.
    pub samples: u8,
    /// The attributes that have some other value than their sample.
    pub words: Vec<(String, String)>,
    pub replay: Vec<usize>,
    pub policy: Policy,
    pub breadth: Breadth,
    pub pace: Pace,
    /// After how many passes or calls a quiet loop or function is stepped over. 0 for never.
    pub long_work: u32,
    /// Whether to give up soon after meeting an unknown, in case the program is waiting for it.
    pub is_impatient: bool,
    /// Whether to stop once it only repeats itself.
    pub may_be_endless: bool,
    /// For a replay: the logs and work after which it has shown enough.
    pub cutoff: Option<(usize, u64)>,
}

/// Where in a run a choice was made.
#[derive(Clone, Copy)]
pub struct Point {
    /// The numbered logs before it.
    pub logs: usize,
    pub site: SiteId,
    /// The last site of the entry's own body that was seen before it.
    pub passed: SiteId,
    /// Whether its other options are known to give the same run.
    pub is_moot: bool,
    /// Whether they do so unless the program can tell the phases of Node's loop apart.
    pub is_moot_but_for_phase: bool,
    pub is_past_gap: bool,
}

/// The other functions that an entry could run.
#[derive(Clone)]
pub struct Reach {
    pub functions: Vec<SiteId>,
    /// Whether there are surely no more.
    pub is_whole: bool,
}

/// How far a suspect got.
#[derive(Clone, Copy, Default)]
pub struct Lapped {
    /// How often it was reached, and how often it went round with no task between.
    pub times: u32,
    pub in_one_turn: u32,
    pub choices_before_last: usize,
}

#[derive(Clone, Default)]
pub struct Outcome {
    pub trace: Trace,
    pub choices: Vec<Choice>,
    /// How many of the choices came before the entry was called.
    pub setup_choices: usize,
    /// One for each choice.
    pub points: Vec<Point>,
    /// For each task that printed after the first choice, the numbered logs of its turn.
    pub logs_of_turn: HashMap<Ticket, Range<usize>>,
    /// Where the clock was first read, and after how many numbered logs.
    pub clock: Option<(SiteId, usize)>,
    /// The numbered logs before the first thing that a broader run would have made unknown.
    pub first_change: Option<usize>,
    pub has_made_unknown: bool,
    /// Whether a question was asked that [`Breadth::Branches`] might do without.
    pub has_quiet_branches: bool,
    /// Set if no world that the promise covers takes this path: a failure met no handler, or the entry was never made.
    pub is_excluded: bool,
    pub reach: Option<Reach>,
    /// The entry's name, if it is more than a call.
    pub name: Option<String>,
    /// The functions that a test runner passes over.
    pub skipped: Vec<SiteId>,
    /// Listeners that the event reaches only at another element, or if unknown ones nest. Each has an event of its own.
    pub guests: Vec<SiteId>,
    /// Each installed package that came out unknown, and why.
    pub unknown_packages: Vec<(String, String)>,
    /// The package in which it met its first gap, and the subject of that gap.
    pub lost_package: Option<(String, String)>,
    /// The first package that asked a question.
    pub asking_package: Option<String>,
    /// The functions that code out of sight was given.
    pub handed_over: Vec<SiteId>,
    /// See [`Point::passed`].
    pub passed_at_gap: SiteId,
    /// Whether it scheduled a task that is neither a timer nor I/O.
    pub minds_phase: bool,
    /// Whether it ran millions of steps in one turn.
    pub is_heavy: bool,
    pub has_imports: bool,
    pub imports_itself: bool,
    /// The suspects that were reached, and those that went round without end.
    pub lapped: BTreeMap<SiteId, Lapped>,
    pub spinning: Vec<SiteId>,
    /// Whether it ran until nothing was left to do.
    pub is_drained: bool,
    /// Whether the page was changed for an observer to see.
    pub has_mutated: bool,
    /// How often the entry was called after its second time in a row.
    pub further_calls: u32,
    /// The choices of how a cycle is set off.
    pub scene_choices: Vec<usize>,
    /// Whether samples would have made a difference.
    pub wants_samples: bool,
    /// The values of attributes that the program has looked for, and not found.
    pub words: Vec<(String, String)>,
    pub was_halted: bool,
    pub lost_patience: bool,
    pub work: u64,
    /// What it took besides, because no snapshot lay on its path.
    pub work_of_setup: u64,
    pub work_at_last_log: u64,
    /// The work up to the last log that a hint shows.
    pub work_at_news: u64,
}

impl Outcome {
    /// Whether another world could make this run go another way.
    pub fn meets_unknowns(&self) -> bool {
        self.first_change.is_some() || self.choices.iter().any(|choice| !choice.is_race())
    }

    pub fn taken(&self) -> Vec<usize> {
        self.choices.iter().map(|choice| choice.taken).collect()
    }
}

pub type Run<'a> = dyn FnMut(Plan) -> Result<Outcome, Interruption> + 'a;

pub enum Interruption {
    Needs(Need),
    Refused(Refusal),
}

/// What a simulation has to start again with.
#[derive(Clone, Copy)]
pub enum Need {
    /// An unknown value appeared in code that was rewritten without guards.
    Guards,
    /// A search for starvation asked what a function can reach.
    Summaries,
    /// The browser was only assumed, and an import needs one of Node's modules.
    Node,
}

impl From<Refusal> for Interruption {
    fn from(refusal: Refusal) -> Self {
        Interruption::Refused(refusal)
    }
}

impl Interruption {
    pub fn into_refusal(self) -> Refusal {
        match self {
            Interruption::Refused(refusal) => refusal,
            Interruption::Needs(_) => {
                unreachable!("the run has been given what it needed")
            }
        }
    }
}
