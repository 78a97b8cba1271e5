//! Every choice in a run, as a value that can be recorded and replayed: the races that a runtime may
//! settle either way, and the questions that the program puts to what is unknown.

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
    TestRunner,
    /// The project allows a Node that orders this differently.
    NodeVersions,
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
    /// The options of a race, each with the reason it may win. Ticket 0 stands for no task. A question has none.
    pub rivals: Vec<(Ticket, Race)>,
    /// How many options there are. The first is the likeliest.
    pub count: usize,
    pub taken: usize,
}

impl Choice {
    pub fn is_race(&self) -> bool {
        !self.rivals.is_empty()
    }
}

/// How to settle races once the replayed choices have run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Policy {
    #[default]
    Likeliest,
    Unlikeliest,
    Newest,
    Oldest,
    Random(u64),
}

#[derive(Clone, Default)]
pub struct Chooser {
    replay: Vec<usize>,
    policy: Policy,
    pub choices: Vec<Choice>,
    /// While this is set, each race goes the likeliest way and is not recorded.
    pub skips_races: bool,
}

impl Chooser {
    /// Goes on along `replay`, unless the choices so far have already left it.
    pub fn follow(&mut self, replay: &[usize], policy: Policy) -> bool {
        let fits = |(at, choice): (usize, &Choice)| match replay.get(at) {
            Some(&option) => option == choice.taken,
            None => choice.taken == 0 && (policy == Policy::Likeliest || !choice.is_race()),
        };
        (self.replay, self.policy) = (replay.to_vec(), policy);
        self.choices.iter().enumerate().all(fits)
    }

    /// Returns one of `count` answers.
    pub fn ask(&mut self, count: usize) -> usize {
        let taken = self.replay.get(self.choices.len()).map_or(0, |&option| option.min(count - 1));
        self.choices.push(Choice { rivals: Vec::new(), count, taken });
        taken
    }

    /// Settles a race. Returns an index into `options`.
    pub fn choose(&mut self, options: Vec<(Ticket, Race)>) -> usize {
        if options.len() < 2 || self.skips_races {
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
        self.choices.push(Choice { count: options.len(), rivals: options, taken });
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
