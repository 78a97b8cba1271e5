//! Every free choice of a runtime, as a value that can be recorded and replayed.

use serde::{Deserialize, Serialize};

use super::{Source, Ticket};

/// After this many choices a policy gives way to the likeliest option, so that nothing waits forever.
pub const POLICY_CHOICES: usize = 200;

/// Why an order is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Race {
    Timers,
    TimerAndImmediate,
    Io,
    Frame,
    Idle,
    PageLoad,
    TaskSources,
    ProcessEnd,
    AfterThrow,
    UnknownPromise,
    /// Chromium and the standard disagree.
    Browsers,
}

impl Race {
    pub(super) fn between(a: Source, b: Source) -> Race {
        let either = |source| a == source || b == source;
        match () {
            () if either(Source::Io) => Race::Io,
            () if either(Source::Idle) => Race::Idle,
            () if either(Source::Page) => Race::PageLoad,
            () if either(Source::Frame) => Race::Frame,
            () if a.is_timer() && b.is_timer() => Race::Timers,
            () if either(Source::Immediate) && (a.is_timer() || b.is_timer()) => Race::TimerAndImmediate,
            () => Race::TaskSources,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Choice {
    /// The likeliest option first, each with the reason it may win. Ticket 0 stands for no task.
    pub options: Vec<(Ticket, Race)>,
    pub taken: usize,
}

/// How to choose once the replayed choices have run out.
#[derive(Clone, Copy, Debug, Default)]
pub enum Policy {
    #[default]
    Likeliest,
    Unlikeliest,
    Newest,
    Oldest,
    Random(u64),
}

#[derive(Default)]
pub struct Chooser {
    replay: Vec<usize>,
    policy: Policy,
    pub choices: Vec<Choice>,
}

impl Chooser {
    pub fn new(replay: Vec<usize>, policy: Policy) -> Self {
        Chooser { replay, policy, choices: Vec::new() }
    }

    /// Returns an index into `options`.
    pub fn choose(&mut self, options: Vec<(Ticket, Race)>) -> usize {
        if options.len() < 2 {
            return 0;
        }
        let (made, last) = (self.choices.len(), options.len() - 1);
        let ticket = |&index: &usize| options[index].0;
        let taken = match self.policy {
            _ if made < self.replay.len() => self.replay[made].min(last),
            _ if made >= POLICY_CHOICES => 0,
            Policy::Likeliest => 0,
            Policy::Unlikeliest => last,
            Policy::Newest => (0..=last).rev().max_by_key(ticket).unwrap_or(0),
            Policy::Oldest => (0..=last).min_by_key(ticket).unwrap_or(0),
            Policy::Random(seed) => fastrand::Rng::with_seed(seed << 32 | made as u64).usize(..=last),
        };
        self.choices.push(Choice { options, taken });
        taken
    }

    /// Chooses among tasks, given the likeliest first.
    pub(super) fn choose_task(&mut self, tasks: impl Iterator<Item = (Ticket, Source)>) -> usize {
        let tasks: Vec<_> = tasks.collect();
        let [first, second, ..] = tasks[..] else { return 0 };
        let race = |(ticket, source)| match if ticket == first.0 { second } else { first } {
            (rival, _) if rival == 0 || ticket == 0 => (ticket, Race::ProcessEnd),
            (_, rival) => (ticket, Race::between(source, rival)),
        };
        self.choose(tasks.iter().copied().map(race).collect())
    }
}
