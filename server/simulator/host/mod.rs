//! What the prelude reaches through the functions in `bindings`: the state of a run, and its limits.

mod bindings;
mod boot;
mod frames;
mod laps;
mod modules;
mod packages;
mod platform;
mod repetition;
mod state;

use std::cell::{Cell, RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;

use rquickjs::{Ctx, Object, Persistent};

pub use boot::{Boot, bind, boot};
use frames::line_in_stack;
use laps::{Moment, Ruling};
pub use state::{SecondStart, State};

use super::arena::Arena;
use super::bytecode::CompileError;
use super::engine::{self, Brake};
use super::library::Library;
use super::limits::{self, Limit};
use super::path::{Interruption, Need, Outcome, Plan, Program};
use super::recorder::Text;
use super::{Detail, End, GapKind, Monitor, Origin};
use crate::event_loop::{Queue, Turn};
use crate::syntax::{Refusal, SiteId, find_bad_regex};

/// The engine polls for an interrupt once in this many steps.
const STEPS_PER_POLL: u64 = 10_000;

pub struct Host {
    pub library: Rc<RefCell<Library>>,
    pub hooks: RefCell<Option<Persistent<Object<'static>>>>,
    monitor: Arc<Monitor>,
    arena: Rc<Arena>,
    brake: Brake,
    is_stopped: Cell<bool>,
    /// The stack that is left when the engine has all but used up its share.
    stack_at_brink: Option<usize>,
    /// Never borrowed while JavaScript runs.
    state: RefCell<Option<State>>,
}

impl Host {
    pub fn new(library: Rc<RefCell<Library>>, monitor: Arc<Monitor>, arena: Rc<Arena>, brake: Brake) -> Host {
        let (hooks, is_stopped, state) = Default::default();
        let stack_at_brink = stacker::remaining_stack().map(|left| left.saturating_sub(limits::STACK_BYTES / 64 * 63));
        Host { library, hooks, monitor, arena, brake, is_stopped, stack_at_brink, state }
    }

    /// Goes on from `state` along `plan`. Returns false if the state is not on that path.
    pub fn begin(&self, mut state: State, plan: &Plan) -> bool {
        if !state.follow(plan) {
            return false;
        }
        if plan.cutoff.is_none() {
            self.monitor.forget_logs();
        }
        self.state.replace(Some(state));
        self.is_stopped.set(false);
        true
    }

    pub fn end(&self) {
        self.state.take();
    }

    /// Forgets the setup and all it left waiting. Returns false if the setup itself was stopped.
    pub fn restart(&self) -> bool {
        let is_running = !self.is_stopped();
        if is_running {
            self.state().restart();
        }
        is_running
    }

    pub fn finish(&self) -> Result<Outcome, Interruption> {
        self.is_stopped();
        self.monitor.note_memory(self.arena.peak.get());
        let mut state = self.state();
        if let Some(need) = state.need {
            return Err(Interruption::Needs(need));
        }
        if state.program.detail != Detail::Hints {
            let State { recorder, chooser, second_start, .. } = &mut *state;
            recorder.note_upsets(&chooser.choices, second_start.as_ref().and_then(|start| start.ticket));
        }
        let (work, mut trace) = (state.work(), std::mem::take(&mut state.recorder.trace));
        (trace.total_jobs, trace.end_time) = (state.jobs + state.tasks, state.clock.now());
        trace.jobs_in_last_turn = state.jobs - state.jobs_at_turn;
        Ok(Outcome {
            trace,
            work,
            work_of_setup: state.work_of_setup,
            has_imports: state.loaded.len() > 1,
            choices: std::mem::take(&mut state.chooser.choices),
            ..std::mem::take(&mut state.outcome)
        })
    }

    /// Ends the run, so that it can start again with what it lacks.
    fn need(&self, need: Need) {
        self.state().need.get_or_insert(need);
        self.stop(End::Idle);
    }

    pub fn state(&self) -> RefMut<'_, State> {
        RefMut::map(self.state.borrow_mut(), |state| state.as_mut().expect("a run has begun"))
    }

    pub fn with<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        change(&mut self.state())
    }

    pub fn is_stopped(&self) -> bool {
        if self.arena.is_exhausted.get() {
            self.stop_at(Limit::Memory);
        } else if self.monitor.is_halted() && !self.is_stopped.get() {
            self.state().outcome.was_halted = true;
            self.stop_at(Limit::WallClock);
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
        let subject = format!("an API that looplens failed to model ({})", error.chars().take(200).collect::<String>());
        self.state().note_gap(GapKind::Model, subject, 0);
    }

    /// Called by the engine as it runs. Returns whether to interrupt it.
    pub fn poll(&self) -> bool {
        // The state may be in use, and booting has none.
        let Ok(mut state) = RefMut::filter_map(
            match self.state.try_borrow_mut() {
                Ok(state) => state,
                Err(_) => return false,
            },
            Option::as_mut,
        ) else {
            return false;
        };
        state.steps += STEPS_PER_POLL;
        if state.steps - state.steps_at_pause >= limits::HEAVY_STEPS && state.has_started {
            state.work_hard();
        }
        let (most, in_job) = (state.program.share_of(limits::STEPS), state.steps - state.steps_at_job);
        // Work that could not be stepped over has been tried before.
        let has_been_tried = state.plan.long_work != 0 && state.plan.entry == 0;
        // Steps that fill the memory with data are slow ones, and would leave no time to step over them.
        let is_filling = self.arena.used() > limits::SLOW_MEMORY_BYTES && state.waiting.len() < limits::MANY_TASKS;
        let most_in_job = if has_been_tried || is_filling { most / 8 } else { most / 2 };
        let is_spent = state.steps >= most || in_job >= most_in_job;
        drop(state);
        // Work that keeps catching its own overflow must not be stepped over as if it would return.
        if is_spent && stacker::remaining_stack() < self.stack_at_brink {
            self.stop_at(Limit::Stack);
        } else if is_spent {
            self.stop_at(if in_job >= most_in_job { Limit::LongTask } else { Limit::Steps });
        }
        self.check_cutoff();
        self.is_stopped()
    }

    fn check_cutoff(&self) {
        if !self.is_stopped.get() && self.with(State::has_shown_enough) {
            self.stop_at(Limit::Steps);
        }
    }

    pub fn count_job(&self) {
        let (jobs, in_this_turn) = self.with(|state| {
            (state.jobs, state.steps_at_job) = (state.jobs + 1, state.steps);
            (state.jobs, state.jobs - state.jobs_at_turn)
        });
        if jobs >= limits::JOBS {
            self.stop_at(if in_this_turn > limits::JOBS / 2 { Limit::MicrotaskStorm } else { Limit::Jobs });
        }
        self.check_cutoff();
    }

    fn note_lap(&self, suspect: SiteId, questions: u64, approaches: u64) {
        let ruling = self.with(|state| {
            // A job is counted once it has ended.
            let job = state.jobs + u64::from(matches!(state.recorder.queue, Queue::Microtask | Queue::NextTick));
            let moment = Moment { turn: state.tasks, job, steps: state.steps, questions, approaches };
            let ruling = state.laps.note(suspect, moment);
            let in_this_turn = state.laps.in_this_turn(suspect);
            let lapped = state.outcome.lapped.entry(suspect).or_default();
            lapped.times += 1;
            lapped.in_one_turn = lapped.in_one_turn.max(in_this_turn);
            lapped.choices_before_last = state.chooser.choices.len();
            if in_this_turn > 0 {
                let work = limits::WITNESS_WORK_OF_PATH.min(state.work() + limits::WITNESS_WORK_OF_LAP);
                state.plan.cutoff = Some((usize::MAX, work));
            }
            ruling
        });
        match ruling {
            Ruling::GoOn => {}
            Ruling::MakesProgress => self.stop_at(Limit::Repetition),
            Ruling::Starves(spinning) => {
                self.state().outcome.spinning = spinning;
                self.stop(End::Limit { limit: Limit::Starved, site: suspect });
            }
        }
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
        let only_repeats = state.only_repeats();
        let turn = pick(&mut state);
        state.begin_turn(turn);
        (state.tasks, state.jobs_at_turn, state.steps_at_job) = (state.tasks + 1, state.jobs, state.steps);
        let limit = if only_repeats {
            Some(Limit::Repetition)
        } else if state.repeats > limits::REPEATS {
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

    fn log(&self, place: (Origin, Vec<SiteId>), text: Text) {
        let is_flood = self.with(|state| {
            let is_certain = state.is_certain_so_far();
            state.clock.note_progress();
            let work = state.work();
            let log = state.recorder.log(place, text, state.clock.now());
            state.repetition.note_log(log.sites(), work);
            state.outcome.work_at_last_log = work;
            state.outcome.work_at_news = state.repetition.work_at_news();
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

/// The engine refused code that the parser accepted, such as a `return` outside CommonJS.
pub fn compile_error(CompileError { message, stack }: CompileError, program: &Program) -> Refusal {
    let line = line_in_stack(&stack, program);
    // The engine does not say where a regular expression is.
    find_bad_regex(&program.source)
        .unwrap_or(Refusal::Syntax { message, offset: program.source.line_span(line.unwrap_or(1)).start })
}
