//! The state of a run, which the prelude reaches through the functions in `bindings`.

mod bindings;
mod platform;

use std::cell::{Cell, RefCell, RefMut};
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::sync::Arc;

use rquickjs::{Ctx, Object, Persistent};

pub use bindings::load_prelude;

use super::engine::{self, Brake, Memory};
use super::library::{ENTRY_NAME, Library, Module};
use super::limits::{self, Limit};
use super::recorder::Recorder;
use super::run::{Interruption, Outcome, Plan, Program};
use super::{Assumption, AssumptionKind, End, Monitor, Origin};
use crate::event_loop::{Chooser, Clock, EventLoop, Queue, Ticket, Turn};
use crate::syntax::{Refusal, SiteId, find_bad_regex};

/// The engine polls for an interrupt once in this many steps.
const STEPS_PER_POLL: u64 = 10_000;
/// The cost of an engine and its prelude, in units of work.
const WORK_PER_RUN: u64 = 800;

pub struct State {
    program: Rc<Program>,
    plan: Plan,
    pub recorder: Recorder,
    pub clock: Clock,
    event_loop: Box<dyn EventLoop>,
    chooser: Chooser,
    pub ticks: VecDeque<Ticket>,
    pub has_rejections: bool,
    pub loaded: HashMap<u32, Rc<Module>>,
    loaded_bytes: usize,
    /// Set while the top level only prepares for a function to be run alone.
    pub is_setup: bool,
    needs_guards: bool,
    jobs: u64,
    tasks: u64,
    repeats: u64,
    jobs_at_turn: u64,
    steps_at_job: u64,
    work_at_handover: Option<u64>,
    outcome: Outcome,
}

impl State {
    pub fn new(program: Rc<Program>, plan: Plan, first_ticket: Ticket) -> State {
        let mut clock = Clock::default();
        clock.slow = plan.other_clock;
        State {
            recorder: Recorder::new(program.sites.clone(), program.detail, first_ticket),
            event_loop: program.environment.runtime.event_loop(),
            chooser: Chooser::default(),
            clock,
            program,
            plan,
            ticks: VecDeque::new(),
            has_rejections: false,
            loaded: HashMap::new(),
            loaded_bytes: 0,
            is_setup: false,
            needs_guards: false,
            jobs: 0,
            tasks: 0,
            repeats: 0,
            jobs_at_turn: 0,
            steps_at_job: 0,
            work_at_handover: None,
            outcome: Outcome::default(),
        }
    }

    pub fn end_turn(&mut self, ticket: Ticket, logs_before: usize) {
        if !self.chooser.choices.is_empty() && self.recorder.numbered_logs > logs_before {
            self.outcome.logs_of_turn.insert(ticket, logs_before..self.recorder.numbered_logs);
        }
    }

    fn date_choices(&mut self) {
        self.outcome.logs_at_choice.resize(self.chooser.choices.len(), self.recorder.numbered_logs);
    }

    fn is_certain_so_far(&self) -> bool {
        self.chooser.choices.is_empty()
            && self.recorder.trace.assumption.is_none()
            && self.outcome.random.or(self.outcome.clock).or(self.outcome.handover).is_none()
    }
}

pub struct Host {
    pub library: Rc<RefCell<Library>>,
    pub hooks: RefCell<Option<Persistent<Object<'static>>>>,
    monitor: Arc<Monitor>,
    memory: Rc<Memory>,
    brake: Brake,
    steps: Cell<u64>,
    is_stopped: Cell<bool>,
    /// Never borrowed while JavaScript runs.
    state: RefCell<Option<State>>,
}

impl Host {
    pub fn new(library: Rc<RefCell<Library>>, monitor: Arc<Monitor>, memory: Rc<Memory>, brake: Brake) -> Host {
        let (hooks, steps, is_stopped, state) = Default::default();
        Host { library, hooks, monitor, memory, brake, steps, is_stopped, state }
    }

    pub fn begin(&self, mut state: State) {
        if state.plan.function == 0 {
            state.chooser = Chooser::new(state.plan.replay.clone(), state.plan.policy);
        }
        if state.plan.cutoff.is_none() {
            self.monitor.forget_logs();
        }
        self.state.replace(Some(state));
    }

    /// Forgets the setup and all it left waiting. Returns false if the setup itself was stopped.
    pub fn restart(&self, program: &Rc<Program>, plan: Plan) -> bool {
        let mut state = self.state();
        let mut fresh = State::new(program.clone(), plan.clone(), state.recorder.next_ticket);
        fresh.chooser = Chooser::new(plan.replay, plan.policy);
        (fresh.loaded, fresh.loaded_bytes) = (std::mem::take(&mut state.loaded), state.loaded_bytes);
        fresh.clock.wait(state.clock.now());
        fresh.recorder.start_job(Queue::Sync, fresh.clock.now(), None);
        fresh.recorder.trace.end = std::mem::take(&mut state.recorder.trace.end);
        fresh.outcome.was_halted = state.outcome.was_halted;
        fresh.outcome.handover = state.outcome.handover.map(|(site, _)| (site, 0));
        *state = fresh;
        !self.is_stopped.get()
    }

    pub fn finish(&self) -> Result<Outcome, Interruption> {
        self.is_stopped();
        self.monitor.note_memory(self.memory.peak.get());
        let mut state = self.state();
        if state.needs_guards {
            return Err(Interruption::NeedsGuards);
        }
        let (work, mut trace) = (self.work(&state), std::mem::take(&mut state.recorder.trace));
        (trace.total_jobs, trace.end_time) = (state.jobs + state.tasks, state.clock.now());
        trace.jobs_in_last_turn = state.jobs - state.jobs_at_turn;
        Ok(Outcome {
            trace,
            work,
            choices: std::mem::take(&mut state.chooser.choices),
            ..std::mem::take(&mut state.outcome)
        })
    }

    pub fn state(&self) -> RefMut<'_, State> {
        RefMut::map(self.state.borrow_mut(), |state| state.as_mut().expect("a run has begun"))
    }

    pub fn with<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        change(&mut self.state())
    }

    fn work(&self, state: &State) -> u64 {
        let events = 2 * (state.jobs + state.recorder.trace.logs.len() as u64) + 5 * state.tasks;
        WORK_PER_RUN
            + events
            + self.steps.get() / 30
            + (state.loaded_bytes + state.program.source.text.len()) as u64 / 30
    }

    pub fn is_stopped(&self) -> bool {
        if self.memory.is_exhausted.get() {
            self.stop_at(Limit::Memory);
        } else if self.monitor.is_halted() && !self.is_stopped.get() {
            // A slow machine runs out of time first, but the cause is plain all the same.
            let (steps, jobs) =
                self.with(|state| (self.steps.get() - state.steps_at_job, state.jobs - state.jobs_at_turn));
            self.state().outcome.was_halted = true;
            self.stop_at(match () {
                () if steps > limits::STEPS / 10 => Limit::LongTask,
                () if jobs > limits::JOBS / 5 => Limit::MicrotaskStorm,
                () => Limit::WallClock,
            });
        }
        self.is_stopped.get()
    }

    fn stop(&self, end: End) {
        if !self.is_stopped.replace(true) {
            self.state().recorder.trace.end = end;
            self.brake.apply();
        }
    }

    fn stop_at(&self, limit: Limit) {
        self.stop(End::Limit { limit, site: 0 });
    }

    /// One of the prelude's models failed, so what follows may not be what a runtime would do.
    pub fn lose_track(&self, error: &str) {
        let value = format!("an API that looplens failed to model ({})", error.chars().take(200).collect::<String>());
        self.state().recorder.assume(Assumption { kind: AssumptionKind::Model, value, site: 0, logs_before: 0 });
    }

    /// Called by the engine as it runs. Returns whether to interrupt it.
    pub fn poll(&self) -> bool {
        let steps = self.steps.get() + STEPS_PER_POLL;
        self.steps.set(steps);
        // Compiling an import can run into a poll while the state is in use.
        if self.state.try_borrow_mut().is_err() {
            return false;
        }
        if steps >= limits::STEPS {
            let in_one_job = steps - self.state().steps_at_job > limits::STEPS / 2;
            self.stop_at(if in_one_job { Limit::LongTask } else { Limit::Steps });
        }
        self.check_cutoff();
        self.is_stopped()
    }

    fn check_cutoff(&self) {
        let has_shown_enough = self.with(|state| {
            state
                .plan
                .cutoff
                .is_some_and(|(logs, work)| state.recorder.numbered_logs >= logs || self.work(state) > work)
        });
        if has_shown_enough || self.with(|state| self.loses_patience(state)) {
            self.stop_at(Limit::Steps);
        }
    }

    fn loses_patience(&self, state: &mut State) -> bool {
        if state.plan.is_impatient && state.outcome.handover.is_some() && !state.is_setup && !self.is_stopped.get() {
            let work = self.work(state);
            state.outcome.lost_patience = work - *state.work_at_handover.get_or_insert(work) > limits::PATIENCE;
        }
        state.outcome.lost_patience
    }

    pub fn count_job(&self) {
        let (jobs, in_this_turn) = self.with(|state| {
            (state.jobs, state.steps_at_job) = (state.jobs + 1, self.steps.get());
            (state.jobs, state.jobs - state.jobs_at_turn)
        });
        if jobs >= limits::JOBS {
            self.stop_at(if in_this_turn > limits::JOBS / 2 { Limit::MicrotaskStorm } else { Limit::Jobs });
        }
        self.check_cutoff();
    }

    pub fn next_turn(&self) -> Option<Turn> {
        self.take_turn(|state| state.event_loop.next(&mut state.clock, &mut state.chooser))
    }

    pub fn next_turn_after_throw(&self, from_tick: bool) -> Option<Turn> {
        self.take_turn(|state| state.event_loop.next_after_throw(&mut state.clock, &mut state.chooser, from_tick))
    }

    fn take_turn(&self, pick: impl FnOnce(&mut State) -> Option<Turn>) -> Option<Turn> {
        self.check_cutoff();
        if self.is_stopped() {
            return None;
        }
        let mut state = self.state();
        let turn = pick(&mut state);
        state.date_choices();
        (state.tasks, state.jobs_at_turn, state.steps_at_job) = (state.tasks + 1, state.jobs, self.steps.get());
        let limit = if state.repeats > limits::REPEATS {
            Some(Limit::Repeats)
        } else {
            (state.tasks > limits::TASKS).then_some(Limit::Tasks)
        };
        state.tasks -= u64::from(turn.is_none());
        drop(state);
        match (turn, limit) {
            (Some(_), Some(limit)) => self.stop_at(limit),
            _ => return turn,
        }
        None
    }

    /// Queues a marker, so that the microtasks queued so far can be traced to this point.
    pub fn mark(&self, ctx: &Ctx) {
        if self.state().recorder.wants_marker() && engine::has_jobs(ctx) && engine::queue_marker(ctx) {
            self.state().recorder.note_marker();
        }
    }

    fn log(&self, place: (Origin, Vec<SiteId>), text: String) {
        let is_flood = self.with(|state| {
            let is_certain = state.is_certain_so_far();
            state.clock.note_progress();
            state.outcome.work_at_last_log = self.work(state);
            let log = state.recorder.log(place, text, state.clock.now());
            if state.plan.cutoff.is_none() && !state.is_setup {
                self.monitor.note_log(log, is_certain);
            }
            state.recorder.trace.logs.len() >= limits::LOGS || state.recorder.output_bytes > limits::OUTPUT_BYTES
        });
        if is_flood {
            self.stop_at(Limit::Output);
        }
    }
}

/// The source line of the innermost frame of the open file in an error's stack.
fn line_in_stack(stack: &str, program: &Program) -> Option<u32> {
    let line = stack.split_once(ENTRY_NAME)?.1.strip_prefix(':')?.split(|c: char| !c.is_ascii_digit()).next()?;
    Some(program.rewritten.source_line(line.parse().ok()?))
}

/// The engine refused code that the parser accepted, such as a `return` outside CommonJS.
pub fn compile_error(ctx: &Ctx, program: &Program) -> Refusal {
    let error = ctx.catch().into_exception();
    let line = error.as_ref().and_then(|error| line_in_stack(&error.stack()?, program));
    let message = error.and_then(|error| error.message()).unwrap_or_else(|| "out of memory".to_owned());
    // The engine does not say where a regular expression is.
    find_bad_regex(&program.source)
        .unwrap_or(Refusal::Syntax { message, offset: program.source.line_span(line.unwrap_or(1)).start })
}
