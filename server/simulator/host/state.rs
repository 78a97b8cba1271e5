//! Everything about a run that lives outside the engine. A snapshot copies it beside the engine's memory.

use std::collections::{HashMap, VecDeque};
use std::rc::Rc;

use rustc_hash::FxHashSet;

use super::super::library::{Link, Module};
use super::super::limits::{PATIENCE, QUESTIONS};
use super::super::path::{Need, Outcome, Pace, Plan, Point, Program};
use super::super::recorder::Recorder;
use super::super::{Answer, Departure, Detail, Gap, GapKind};
use super::laps::Laps;
use super::packages::Packages;
use super::repetition::{Moment, Repetition};
use crate::event_loop::{Chooser, Clock, EventLoop, MS, Queue, Race, Runtime, Source, Ticket, Turn};
use crate::syntax::SiteId;

/// The cost of restoring a snapshot and starting, in units of work.
const WORK_PER_RUN: u64 = 250;
const WORK_PER_QUESTION: u64 = 20;

/// An entry that is to start again before it has finished.
#[derive(Clone, Default)]
pub struct SecondStart {
    pub has_begun: bool,
    /// The task that starts it, unless something has before.
    pub ticket: Option<Ticket>,
    /// Whether the first start has had a turn since that task was made.
    pub has_waited: bool,
}

#[derive(Clone)]
pub struct State {
    pub program: Rc<Program>,
    pub plan: Plan,
    pub recorder: Recorder,
    pub clock: Clock,
    pub(super) event_loop: Box<dyn EventLoop>,
    pub(super) chooser: Chooser,
    pub ticks: VecDeque<Ticket>,
    pub outcome: Outcome,
    pub second_start: Option<SecondStart>,
    pub has_rejections: bool,
    pub has_unknowns: bool,
    pub loaded: HashMap<u32, Rc<Module>>,
    pub(super) loaded_bytes: usize,
    pub(super) packages: Packages,
    /// Set while the run only prepares for an entry.
    pub(super) is_setup: bool,
    /// While this is set, each question gets its likeliest answer and is not recorded.
    pub skips_questions: bool,
    pub(super) need: Option<Need>,
    pub(super) steps: u64,
    pub(super) jobs: u64,
    pub(super) tasks: u64,
    pub(super) repeats: u64,
    pub(super) jobs_at_turn: u64,
    pub(super) steps_at_job: u64,
    /// The steps made when the loop last turned, the clock was last read, or heavy work was last noted.
    pub(super) steps_at_pause: u64,
    /// Set until the leading imports have run.
    pub(super) is_loading: bool,
    /// Each import that was looked for by then, and what was found.
    pub links: Vec<(Link, Option<Rc<Module>>)>,
    questions: usize,
    passed: SiteId,
    /// Whether the code whose logs are counted has begun.
    pub(super) has_started: bool,
    /// The work done before the file's own code or the entry began, and how much of that this run had to do.
    work_at_start: u64,
    pub(super) work_of_setup: u64,
    work_at_first_unknown: Option<u64>,
    pub(super) repetition: Repetition,
    pub laps: Laps,
    pub(super) waiting: FxHashSet<Ticket>,
    waiting_io: FxHashSet<Ticket>,
    is_in_io_turn: bool,
    /// The choice that left an unknown promise pending, the job count once its own job has ended, and whether
    /// it was made in the phase that the promise settles in.
    pending_promise: Option<(usize, u64, bool)>,
}

impl State {
    pub fn new(program: Rc<Program>, is_setup: bool) -> State {
        let mut chooser = Chooser::default();
        chooser.skips_races = is_setup;
        State {
            recorder: Recorder::new(program.sites.clone(), program.detail, 1),
            event_loop: program.environment.runtime.event_loop(program.may_start_in_poll()),
            chooser,
            clock: Clock::default(),
            program,
            plan: Plan::default(),
            ticks: VecDeque::new(),
            outcome: Outcome::default(),
            second_start: None,
            has_rejections: false,
            has_unknowns: false,
            loaded: HashMap::new(),
            loaded_bytes: 0,
            packages: Packages::default(),
            is_setup,
            skips_questions: false,
            need: None,
            steps: 0,
            jobs: 0,
            tasks: 0,
            repeats: 0,
            jobs_at_turn: 0,
            steps_at_job: 0,
            steps_at_pause: 0,
            is_loading: true,
            links: Vec::new(),
            questions: 0,
            passed: 0,
            has_started: false,
            work_at_start: 0,
            work_of_setup: 0,
            work_at_first_unknown: None,
            repetition: Repetition::default(),
            laps: Laps::default(),
            waiting: FxHashSet::default(),
            waiting_io: FxHashSet::default(),
            is_in_io_turn: false,
            pending_promise: None,
        }
    }

    pub(super) fn follow(&mut self, plan: &Plan) -> bool {
        (self.plan, self.clock.slow) = (plan.clone(), plan.pace == Pace::Slow);
        self.work_of_setup = 0;
        if !self.has_started {
            self.work_at_start = self.total_work();
        }
        self.chooser.follow(&plan.replay, plan.policy)
    }

    /// Starts an entry with an empty loop and trace. The setup's choices stay part of its path.
    pub(super) fn restart(&mut self) {
        let setup = std::mem::replace(self, State::new(self.program.clone(), false));
        self.recorder = Recorder::new(self.program.sites.clone(), self.program.detail, setup.recorder.next_ticket);
        self.clock.wait(setup.clock.now());
        self.clock.slow = setup.clock.slow;
        self.recorder.start_job(Queue::Sync, self.clock.now(), None);
        self.work_of_setup = setup.work_of_setup + setup.work();
        self.outcome.handed_over = setup.outcome.handed_over;
        self.outcome.unknown_packages = setup.outcome.unknown_packages;
        self.recorder.trace.departures = setup.recorder.trace.departures;
        self.recorder
            .trace
            .departures
            .retain(|departure| matches!(departure.answer, Answer::OtherInstance | Answer::Passed));
        for remark in setup.recorder.trace.remarks.into_iter().filter(|remark| remark.kind == "missing") {
            self.recorder.remark(remark, 0);
        }
        self.outcome.setup_choices = setup.chooser.choices.len();
        let in_setup = |point: Point| Point { logs: 0, is_past_gap: false, passed: 0, site: 0, ..point };
        self.outcome.points = setup.outcome.points.into_iter().map(in_setup).collect();
        (self.plan, self.chooser, self.has_unknowns) = (setup.plan, setup.chooser, true);
        (self.loaded, self.loaded_bytes, self.packages) = (setup.loaded, setup.loaded_bytes, setup.packages);
        self.work_at_start = self.total_work();
        (self.chooser.skips_races, self.has_started, self.is_loading) = (false, true, false);
    }

    fn total_work(&self) -> u64 {
        let events = 2 * (self.jobs + self.recorder.trace.logs.len() as u64) + 5 * self.tasks;
        // Guarded code does more in a step.
        let steps_per_unit = if self.has_unknowns { 10 } else { 30 };
        events + self.questions as u64 * WORK_PER_QUESTION + self.steps / steps_per_unit + self.loaded_bytes as u64 / 30
    }

    /// What this run has cost since the file's own code, or the entry, began.
    pub(super) fn work(&self) -> u64 {
        WORK_PER_RUN + self.total_work().saturating_sub(self.work_at_start)
    }

    pub(super) fn has_shown_enough(&mut self) -> bool {
        let work = self.work();
        if self.plan.is_impatient && self.has_started && self.has_unknowns {
            self.outcome.lost_patience =
                work.saturating_sub(*self.work_at_first_unknown.get_or_insert(work)) > PATIENCE;
        }
        // An entry's setup is shared by all its paths, but a witness has few.
        let is_counted = self.has_started || (self.program.is_probed() && !self.is_loading);
        let is_past = |(logs, most): (usize, u64)| is_counted && (work > most || self.recorder.numbered_logs >= logs);
        self.outcome.lost_patience || self.plan.cutoff.is_some_and(is_past)
    }

    /// Heavy work has taken a time that may be of any length.
    pub(super) fn work_hard(&mut self) {
        let before = self.clock.now();
        self.clock.work_hard(match self.plan.pace {
            Pace::Fast => 0,
            Pace::Usual if self.recorder.trace.stepped_over.is_some() => 1000 * MS,
            Pace::Usual => 5 * MS,
            Pace::Slow => 3_600_000 * MS,
        });
        self.recorder.note_wait("work", 0, before, self.clock.now());
        (self.steps_at_pause, self.outcome.is_heavy) = (self.steps, true);
    }

    /// Takes the state after an earlier version's imports for this version's.
    pub fn adopt(&mut self, program: Rc<Program>) {
        self.recorder.adopt(program.sites.clone());
        self.program = program;
    }

    /// What a snapshot will spare the next run is not charged to this one, so no result depends on which came first.
    pub fn waive_work(&mut self) {
        (self.work_at_start, self.work_of_setup) = (self.total_work(), 0);
    }

    pub(super) fn only_repeats(&mut self) -> bool {
        let now = Moment {
            sites: &self.program.sites,
            trace: &self.recorder.trace,
            work: self.work(),
            waiting: self.waiting.len(),
            is_closed: !self.has_unknowns,
            is_replay: self.plan.cutoff.is_some(),
            has_runner: self.program.environment.runner.is_some(),
        };
        self.has_started
            && self.plan.may_be_endless
            && self.program.detail == Detail::Hints
            && self.repetition.has_shown_enough(now)
    }

    pub fn ask(&mut self, count: usize, site: SiteId) -> usize {
        if self.skips_questions {
            return 0;
        }
        if self.questions >= self.program.share_of(QUESTIONS as u64) as usize {
            self.note_gap(GapKind::Untried, String::new(), site);
            return 0;
        }
        self.questions += 1;
        let taken = self.chooser.ask(count);
        self.place_choices(site);
        taken
    }

    /// Which of the functions that one piece of code has made is the entry.
    pub fn pick_instance(&mut self, count: usize, site: SiteId) -> usize {
        let taken = self.chooser.ask(count);
        self.place_choices(site);
        self.outcome.points.last_mut().into_iter().for_each(|point| point.is_moot = false);
        if taken > 0 {
            self.depart(Answer::OtherInstance, String::new());
        }
        taken
    }

    /// Says what the last answer meant.
    pub fn depart(&mut self, answer: Answer, subject: String) {
        let site = self.outcome.points.last().map_or(0, |point| point.site);
        self.recorder.trace.departures.push(Departure { answer, subject, site });
    }

    /// A gap is about to be noted, which may be a package's doing.
    pub(super) fn note_package(&mut self, ctx: &rquickjs::Ctx, subject: &str) {
        if self.recorder.trace.gap.is_none() && self.outcome.lost_package.is_none() && self.has_started {
            self.outcome.lost_package = self.package_to_blame(ctx).map(|name| (name, subject.to_owned()));
        }
    }

    /// The package that is running. A component's framework is on the stack whatever the component does.
    pub(super) fn package_to_blame(&self, ctx: &rquickjs::Ctx) -> Option<String> {
        let is_component = self.program.rewritten.has_jsx || self.program.source.markup.is_some();
        let is_framework = |name: &str| matches!(name, "react" | "react-dom" | "vue") || name.starts_with("@vue/");
        self.packages.running(ctx).filter(|name| !(is_component && is_framework(name))).map(str::to_owned)
    }

    pub(super) fn note_gap(&mut self, kind: GapKind, subject: String, site: SiteId) {
        self.pass(site);
        let gap = Gap { kind, subject, site, logs_before: 0 };
        // Neither a listener nor a cancelled timer shows before then.
        let waits_for_task = matches!(kind, GapKind::Listener | GapKind::Shared);
        if waits_for_task { self.recorder.note_gap_at_next_task(gap) } else { self.recorder.note_gap(gap) }
    }

    pub(super) fn takes_other_way(&mut self, race: Race) -> bool {
        let at = self.chooser.choices.len();
        let is_taken = self.chooser.choose(vec![(0, race); 2]) == 1;
        self.place_choices(0);
        // Node's phase decides between timers and immediates, so there only I/O can stand in for I/O.
        let keeps_phase = self.is_in_io_turn || self.program.environment.runtime == Runtime::Browser;
        let is_pending = race == Race::UnknownPromise && !is_taken && !self.chooser.skips_races;
        let own_job = u64::from(matches!(self.recorder.queue, Queue::Microtask | Queue::NextTick));
        self.pending_promise = is_pending.then_some((at, self.jobs + own_job, keeps_phase));
        is_taken
    }

    pub(super) fn note_task(&mut self, ticket: Ticket, source: Source) {
        self.waiting.insert(ticket);
        self.outcome.minds_phase |= !source.is_timer() && source != Source::Io;
        if source == Source::Io {
            self.waiting_io.insert(ticket);
        }
    }

    pub(super) fn begin_turn(&mut self, turn: Option<Turn>) {
        self.place_choices(0);
        self.steps_at_pause = self.steps;
        turn.iter().for_each(|turn| _ = self.waiting.remove(&turn.ticket));
        self.is_in_io_turn = turn.is_some_and(|turn| self.waiting_io.remove(&turn.ticket));
        // With no job in between, to have settled at once is the same as to win the next turn.
        let pending = self.pending_promise.take().filter(|&(_, jobs, _)| jobs == self.jobs && self.is_in_io_turn);
        if let Some((choice, _, keeps_phase)) = pending {
            let point = &mut self.outcome.points[choice];
            (point.is_moot, point.is_moot_but_for_phase) = (point.is_moot || keeps_phase, true);
        }
    }

    pub fn end_turn(&mut self, ticket: Ticket, logs_before: usize) {
        if !self.chooser.choices.is_empty() && self.recorder.numbered_logs > logs_before {
            self.outcome.logs_of_turn.insert(ticket, logs_before..self.recorder.numbered_logs);
        }
    }

    /// The run has got to this site.
    pub(super) fn pass(&mut self, site: SiteId) {
        let sites = &self.program.sites;
        if self.has_started
            && sites[site].function == self.plan.entry
            && sites[site].span.start > sites[self.passed].span.start
        {
            self.passed = site;
        }
        if self.recorder.trace.gap.is_none() && !self.recorder.has_deferred_gap() {
            self.outcome.passed_at_gap = self.passed;
        }
    }

    fn place_choices(&mut self, site: SiteId) {
        let is_past_gap = self.recorder.trace.gap.is_some();
        // What a question of the setup decides becomes unknown. Its other answers only serve to find the entry.
        self.pass(site);
        let point = Point {
            logs: self.recorder.numbered_logs,
            site,
            passed: self.passed,
            is_moot: self.is_setup,
            is_moot_but_for_phase: false,
            is_past_gap,
        };
        self.outcome.points.resize(self.chooser.choices.len(), point);
    }

    /// The open file's own code begins, and is loaded anew.
    pub fn note_start(&mut self) {
        (self.is_loading, self.links) = (false, Vec::new());
        (self.has_started, self.steps_at_pause, self.steps_at_job) = (!self.is_setup, self.steps, self.steps);
        self.work_of_setup += self.total_work().saturating_sub(self.work_at_start);
        self.work_at_start = self.total_work();
        self.loaded_bytes += self.program.source.text.len();
    }

    pub fn has_waiting_tasks(&self) -> bool {
        !self.waiting.is_empty() || !self.ticks.is_empty()
    }

    pub fn is_on_likeliest_path(&self) -> bool {
        self.chooser.choices.iter().all(|choice| choice.taken == 0)
    }

    pub(super) fn is_certain_so_far(&self) -> bool {
        self.chooser.choices.is_empty()
            && self.recorder.trace.gap.is_none()
            && self.outcome.clock.is_none()
            && self.outcome.first_change.is_none()
    }
}
