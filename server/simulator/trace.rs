//! What happened in one run.

use serde::{Deserialize, Serialize};

use super::limits::Limit;
use crate::event_loop::{Micros, Phase, Queue, Race};
use crate::syntax::SiteId;

/// An index into [`Trace::callbacks`].
pub type CallbackId = u32;
/// An index into [`Trace::jobs`].
pub type JobId = u32;
/// Orders everything in a trace: later things have greater stamps.
pub type Stamp = u32;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Trace {
    pub logs: Vec<Log>,
    /// These three stop at a limit; `recorded_until` says where.
    pub callbacks: Vec<Callback>,
    pub jobs: Vec<Job>,
    pub steps: Vec<Step>,
    pub recorded_until: Option<Stamp>,
    /// Set if `steps` stopped even sooner.
    pub steps_until: Option<Stamp>,
    /// Only for the timeline.
    pub remarks: Vec<Remark>,
    /// The first few calls of each function.
    pub calls: Vec<Call>,
    /// Errors that the run survived, as a page does.
    pub errors: Vec<Thrown>,
    pub gap: Option<Gap>,
    /// The answers on this path that are not the likeliest.
    pub departures: Vec<Departure>,
    /// The races on this path that did not go the likeliest way. Hints need none.
    pub upsets: Vec<Upset>,
    /// The job in which the entry was started again.
    pub second_start: Option<JobId>,
    /// Whether code out of sight, or a user, could still set something off.
    pub is_open: bool,
    pub end: End,
    /// The last loop or function that was stepped over, and whether a run without that hit the limit of steps.
    pub stepped_over: Option<SiteId>,
    pub has_long_task: bool,
    /// From here on, times are only the likeliest ones.
    pub first_io: Option<Stamp>,
    pub total_jobs: u64,
    /// Microtasks and ticks since the last task began.
    pub jobs_in_last_turn: u64,
    pub end_time: Micros,
}

impl Trace {
    pub fn numbered(&self) -> impl Iterator<Item = &Log> {
        self.logs.iter().filter(|log| log.is_numbered())
    }

    /// The errors that nothing caught.
    pub fn thrown(&self) -> impl Iterator<Item = &Thrown> {
        self.errors.iter().chain(if let End::Uncaught(error) = &self.end { Some(error) } else { None })
    }

    /// Whether the run was cut short in the midst of a long burst of microtasks or ticks.
    pub fn ends_in_storm(&self) -> bool {
        self.end.limit().is_some() && self.jobs_in_last_turn > 1000
    }

    pub fn callback_of(&self, job: JobId) -> Option<&Callback> {
        self.callbacks.get(self.jobs.get(job as usize)?.callback? as usize)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Log {
    pub origin: Origin,
    /// The calls of wrappers that led here, outermost first.
    pub callers: Vec<SiteId>,
    pub text: String,
    pub shows_unknown: bool,
    pub queue: Queue,
    pub time: Micros,
    pub job: Option<JobId>,
    pub stamp: Stamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Site(SiteId),
    Import {
        path: std::path::PathBuf,
        line: u32,
    },
    /// Code made by `eval`, or an alias that no site explains.
    Untraced,
}

impl Log {
    /// The sites in the open file that this log is shown at, outermost first. Only such logs are numbered.
    pub fn sites(&self) -> impl Iterator<Item = SiteId> {
        let own = if let Origin::Site(site) = self.origin { Some(site) } else { None };
        self.callers.iter().copied().chain(own)
    }

    pub fn is_numbered(&self) -> bool {
        matches!(self.origin, Origin::Site(_))
    }
}

/// Something registered to run later.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Callback {
    /// A name from the API table, or one of the engine's own steps, such as `adopt`.
    pub api: String,
    pub queue: Queue,
    /// The call or `await` that registered it.
    pub site: SiteId,
    /// The function it will call, and for `then` also the one for a rejection.
    pub functions: [SiteId; 2],
    pub registered_by: Option<JobId>,
    pub stamp: Stamp,
    pub delay: Option<Micros>,
    pub due: Option<Micros>,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Fate {
    Waiting,
    Ran(Option<JobId>),
    Cancelled { site: SiteId, stamp: Stamp },
}

/// One stretch of code that the loop starts on an empty stack.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Job {
    pub queue: Queue,
    pub callback: Option<CallbackId>,
    /// For a microtask: the job that queued it, and the first stamp after that happened.
    pub queued_by: Option<(JobId, Stamp)>,
    /// A promise job with no handler for this outcome, which only passes it on.
    pub passes_through: bool,
    pub time: Micros,
    pub phase: Option<Phase>,
    pub stamp: Stamp,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Call {
    pub function: SiteId,
    /// The number of the file's frames on the stack, its own included.
    pub depth: u32,
    /// The last call begun before it.
    pub caller: SiteId,
    pub queue: Queue,
    pub time: Micros,
    pub job: Option<JobId>,
}

impl Call {
    /// Whether other code of the file was on the stack.
    pub fn is_nested(&self) -> bool {
        self.depth > 1
    }
}

/// A call, an `await` or an entry into a function, with the number of the file's frames on the stack.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub site: SiteId,
    pub depth: u32,
    pub stamp: Stamp,
}

/// Something that the timeline tells, and that no order depends on.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Remark {
    /// See `Remark` in `analysis/timeline/page/types.d.ts`.
    pub kind: String,
    pub text: String,
    pub site: SiteId,
    pub line: Option<u32>,
    pub callback: Option<CallbackId>,
    /// The number of the file's frames on the stack.
    pub depth: u32,
    pub time: Micros,
    pub stamp: Stamp,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Thrown {
    pub text: String,
    pub line: Option<u32>,
    pub is_rejection: bool,
    /// Whether it came before anything that could go another way.
    pub precedes_choices: bool,
    pub stamp: Stamp,
}

/// The first point of a path from which the ways on cannot all be tried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Gap {
    pub kind: GapKind,
    pub subject: String,
    pub site: SiteId,
    /// How many numbered logs came before it.
    pub logs_before: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum GapKind {
    /// The contents of an unknown value are needed, and not just the answer to a question.
    Value,
    /// A loop may go on for any number of passes.
    Loop,
    /// Code out of sight holds a callback that can print.
    Callback,
    /// Using an unknown value may set off the file's own code, which can print.
    Lead,
    /// A listener waits for an event that could come at any time.
    Listener,
    /// An entry has left a timer where the file's other functions can cancel it.
    Shared,
    /// Chance or the date has gone into too many values to follow.
    Chance,
    /// A feature that is modelled only roughly.
    Model,
    /// A loop that was stepped over may not end.
    LongWork,
    /// The time limit came before the other ways were tried.
    Time,
    /// A budget ran out before the other ways were tried.
    Untried,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Upset {
    pub race: Race,
    /// The task that went first, and the one that is likelier to. Some races are not between tasks.
    pub winner: Option<Contender>,
    pub loser: Option<Contender>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Contender {
    pub api: String,
    pub site: SiteId,
    pub is_timer: bool,
    /// Which of the tasks from that site it is, from 1, if there are several.
    pub ordinal: Option<usize>,
    /// Set if the entry is started twice.
    pub is_of_second_start: Option<bool>,
}

/// An answer other than the likeliest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Departure {
    pub answer: Answer,
    pub subject: String,
    pub site: SiteId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    Truthy,
    Falsy,
    True,
    False,
    Missing,
    Present,
    Throws,
    Fails,
    Calls,
    NeverCalls,
    /// The caller of an entry starts what it returns, such as an observable.
    Subscribes,
    /// A method of an object that an entry is given.
    CalledFirst,
    /// A method of what an importer's function returns.
    CalledNext,
    /// The class or factory of such an object, which an importer passes.
    Passed,
    /// An importer that is run in place of an entry, and the one of its functions that is called.
    Imports,
    Called,
    OtherDelay,
    Cancelled,
    KeepsAlive,
    OtherInstance,
    FromMicrotask,
    SlowClock,
    StartsAgain,
    Finishes,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum End {
    #[default]
    Idle,
    Exited {
        code: i32,
        site: SiteId,
    },
    Uncaught(Thrown),
    Limit {
        limit: Limit,
        site: SiteId,
    },
}

impl End {
    pub fn limit(&self) -> Option<Limit> {
        if let End::Limit { limit, .. } = self { Some(*limit) } else { None }
    }
}
