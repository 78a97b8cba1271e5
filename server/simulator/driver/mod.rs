//! Decides what the engine does next, turn by turn. It calls the hooks that `prelude/entries/start.js` exports.

mod probe;
mod twice;

use rquickjs::function::IntoArgs;
use rquickjs::{Ctx, Function, Object, Value};

use super::engine;
use super::host::Host;
use super::limits::Limit;
use super::path::{Breadth, Plan, Program};
use super::{Answer, Detail, End};
use crate::event_loop::{Queue, Runtime, Turn};
use crate::syntax::SiteId;
use crate::syntax::build::Runner;
use crate::syntax::environment::Environment;

/// Turns given to the code that only prepares for an entry.
const SETUP_TURNS: usize = 50;

pub struct Driver<'a, 'js> {
    ctx: &'a Ctx<'js>,
    host: &'a Host,
    hooks: Object<'js>,
    cursor: Object<'js>,
}

impl<'a, 'js> Driver<'a, 'js> {
    pub fn new(ctx: &'a Ctx<'js>, host: &'a Host) -> Self {
        let hooks = host.hooks.borrow().clone().and_then(|hooks| hooks.restore(ctx).ok()).expect("the hooks exist");
        Driver { ctx, host, cursor: hooks.get("cursor").expect("the prelude exports a cursor"), hooks }
    }

    /// Returns whether the hook gave `true`. Hooks report the program's errors, so one that escapes is a stop.
    pub fn call(&self, hook: &str, arguments: impl IntoArgs<'js>) -> bool {
        if self.host.is_stopped() {
            return false;
        }
        let result = self.hooks.get::<_, Function>(hook).and_then(|hook| hook.call::<_, Value>(arguments));
        let failure = result.as_ref().err().map(|_| self.ctx.catch());
        if let Some(error) = failure.filter(|_| !self.host.is_stopped() && hook != "rejected") {
            self.host.lose_track(&format!("{error:?}"));
        }
        result.is_ok_and(|value| value.as_bool() == Some(true))
    }

    /// Runs the file's leading imports.
    pub fn load(&self, settings: &str, description: &str) {
        self.host.state().recorder.start_job(Queue::Sync, 0, None);
        self.call("load", (settings, description));
    }

    /// What the prelude is told before it loads anything.
    pub fn settings(program: &Program, plan: &Plan) -> String {
        let Environment { is_module, is_explicit, runner, .. } = program.environment;
        let settings = serde_json::json!({
            "explicitRuntime": is_explicit,
            "isModule": is_module,
            "runner": runner,
            "hasReact": program.build.has_react,
            "runnerConfig": runner.map_or("", |_| &program.runner_config.text),
            "runnerFolder": program.runner_config.folder,
            "oldestNode": program.build.oldest_node.map(|(major, _)| major),
            "alwaysUnwraps": program.build.always_unwraps,
            "timeline": program.detail == Detail::Timeline,
            "hasEntry": plan.entry != 0,
            "keepsState": plan.is_twice || program.is_probed(),
            "isProbing": program.is_probed(),
            // An entry's setup prints nothing that counts, so it needs few real values.
            "breadth": if plan.entry == 0 || program.is_probed() { plan.breadth } else { Breadth::Branches },
        });
        settings.to_string()
    }

    pub fn top_level(&self, program: &Program, plan: &Plan) {
        self.host.state().note_start();
        let description = self.host.state().loaded[&0].description.clone();
        self.call("start", (description, program.sites.iter().count(), plan.long_work));
        self.host.mark(self.ctx);
        // A module's body is already inside a drain of microtasks (N4), as is a file that a runner loads.
        let Environment { runtime, is_module, runner, .. } = program.environment;
        if runtime == Runtime::Node && (is_module || runner.is_some_and(|runner| runner != Runner::Node)) {
            self.microtasks();
        }
        self.checkpoint();
    }

    pub fn run_loop(&self, program: &Program, plan: &Plan) {
        if program.is_probed() {
            plan.importer.inspect(|&at| self.probe_importer(&program.cycles.importers[at]));
            return self.probe_loop();
        }
        self.turns(usize::MAX);
        self.wind_down();
        self.locate_limit();
    }

    pub fn set_up(&self, program: &Program, plan: &Plan) {
        self.top_level(program, plan);
        self.settle();
        self.forget_state();
    }

    /// What later turns change is unknown to an entry anyway, so their questions need no other answers.
    fn settle(&self) {
        for _ in 0..SETUP_TURNS {
            let is_awaiting = self.call("isTopLevelPending", ());
            self.host.state().skips_questions = !is_awaiting;
            // A suspect that goes on yielding would end the run before the entry is called.
            if self.turns(1) == 0 || (!is_awaiting && self.host.state().laps.has_yielded()) {
                break;
            }
        }
        self.host.state().laps.begin_call();
        self.host.state().skips_questions = false;
    }

    fn forget_state(&self) {
        self.host.state().skips_questions = true;
        self.call("forgetState", ());
        self.checkpoint();
        self.host.state().skips_questions = false;
    }

    fn call_function(&self, program: &Program, function: SiteId) {
        let Some(facts) = program.sites[function].facts() else { return };
        self.begin_job(Queue::Sync);
        self.call("callEntry", (function, facts.parameters.clone(), facts.is_async));
        self.host.mark(self.ctx);
    }

    /// Makes an object of the class that `method` belongs to.
    pub fn make_instance(&self, method: SiteId) {
        self.call("makeInstance", (method,));
        self.checkpoint();
        // An entry that keeps the real state needs the promises that the constructor began.
        if self.host.with(|state| state.plan.is_twice || state.program.is_probed()) {
            self.settle();
        }
        self.forget_state();
    }

    /// Whether a function around the entry has to be called, since neither that nor any `between` exists yet, and can be.
    pub fn prepare_outer(&self, outer: SiteId, between: &[SiteId], entry: SiteId) -> bool {
        let is_offered = |&function: &SiteId| self.call("isOffered", (function,));
        !between.iter().chain([&entry]).any(is_offered) && self.call("prepareEntry", (outer, false))
    }

    pub fn call_outer(&self, program: &Program, outer: SiteId) {
        self.call_function(program, outer);
        self.checkpoint();
        self.settle();
    }

    /// Starts afresh, once the functions around the entry have made it.
    pub fn prepare_entry(&self, plan: &Plan) {
        let exists = self.call("prepareEntry", (plan.entry, plan.may_be_request));
        // A framework may have scheduled the rest of a mount.
        if self.call("hasMounted", ()) {
            self.checkpoint();
            self.settle();
        }
        self.forget_state();
        if !exists || !self.host.restart() {
            self.host.state().outcome.is_excluded = true;
            return self.host.exclude();
        }
        self.call("beginEntry", ());
    }

    pub fn run_entry(&self, program: &Program, plan: &Plan) {
        self.call("setBreadth", (serde_json::json!(plan.breadth).as_str(),));
        if program.is_probed() {
            return self.probe_entry(program, plan);
        }
        self.call_function(program, plan.entry);
        if engine::has_jobs(self.ctx) || self.host.state().has_waiting_tasks() {
            self.call("giveResult", ());
        }
        if plan.is_twice {
            self.expect_second_start();
        }
        // Whoever calls it may be in a microtask, and then ticks wait for the promise jobs (N4).
        let has_both = !self.host.state().ticks.is_empty() && self.host.state().recorder.has_waiting_microtask();
        if has_both && self.host.state().ask(2, plan.entry) == 1 {
            self.host.state().depart(Answer::FromMicrotask, String::new());
            self.microtasks();
        }
        self.checkpoint();
        self.turns(usize::MAX);
        self.locate_limit();
    }

    fn microtasks(&self) {
        while engine::has_jobs(self.ctx) && !self.host.is_stopped() {
            self.begin_job(Queue::Microtask);
            self.host.with(|state| state.recorder.start_microtask(state.clock.now()));
            let was_marker = engine::run_job(self.ctx);
            let is_programs = self.host.state().recorder.end_microtask(was_marker);
            if is_programs {
                self.host.mark(self.ctx);
                self.host.count_job();
                self.offer_second_start();
            }
        }
    }

    /// The browser's microtask checkpoint (B2), or Node's drain (N2).
    pub fn checkpoint(&self) {
        while !self.host.is_stopped() {
            while let Some(ticket) = self.host.with(|state| state.ticks.pop_front()).filter(|_| !self.host.is_stopped())
            {
                if self.run_callback(Queue::NextTick, Turn { ticket, phase: None }) {
                    self.recover(true);
                }
                self.host.count_job();
            }
            self.microtasks();
            let has_ticks = || !self.host.state().ticks.is_empty();
            if has_ticks() {
                continue;
            }
            if !self.host.with(|state| std::mem::take(&mut state.has_rejections)) {
                return;
            }
            self.call("reportRejections", ());
            self.host.mark(self.ctx);
        }
    }

    /// Returns whether it threw.
    fn run_callback(&self, queue: Queue, turn: Turn) -> bool {
        self.host.with(|state| {
            state.recorder.start_job(queue, state.clock.now(), turn.phase);
            state.recorder.identify(turn.ticket, false);
        });
        self.begin_job(queue);
        let threw = self.call("run", (turn.ticket,));
        self.note_turn_of_second_start(turn.ticket);
        self.host.mark(self.ctx);
        threw
    }

    /// Runs the tasks that Node lets in ahead of the drain, once `uncaughtException` has taken an error.
    fn recover(&self, from_tick: bool) {
        let mut next = self.host.next_turn_after_throw(from_tick);
        while next.is_some_and(|turn| self.run_callback(Queue::Task, turn)) {
            next = self.host.next_turn_after_throw(false);
        }
    }

    /// Between two jobs, code out of sight may run.
    fn begin_job(&self, queue: Queue) {
        self.cursor.set(0, 0).unwrap_or_else(|_| _ = self.ctx.catch());
        if self.host.state().has_unknowns {
            self.call("beginJob", (queue == Queue::Microtask, queue == Queue::NextTick));
        }
    }

    /// What was last given to code out of sight may settle a promise before the next task is chosen.
    fn let_outside_act(&self) {
        if self.host.state().has_unknowns {
            self.call("beginJob", (false, false));
            self.checkpoint();
        }
    }

    /// Runs tasks until none is left, or `most` have run. Returns how many did.
    fn turns(&self, most: usize) -> usize {
        for count in 0..most {
            self.let_outside_act();
            let Some(turn) = self.host.next_turn() else { return count };
            let logs_before = self.host.state().recorder.numbered_logs;
            if self.run_callback(Queue::Task, turn) {
                self.recover(false);
            }
            self.checkpoint();
            self.host.state().end_turn(turn.ticket, logs_before);
        }
        most
    }

    /// Node's `beforeExit` may revive the loop any number of times (N16).
    fn wind_down(&self) {
        while self.call("idle", ()) {
            self.host.mark(self.ctx);
            self.checkpoint();
            if self.turns(usize::MAX) == 0 {
                break;
            }
        }
        self.call("finish", ());
        self.host.mark(self.ctx);
        self.microtasks();
    }

    fn locate_limit(&self) {
        let [call, last_loop] = [0, 1].map(|slot| self.cursor.get::<_, f64>(slot).unwrap_or(0.0));
        self.host.with(|state| {
            let (call, last_loop) = (state.recorder.site(call), state.recorder.site(last_loop));
            let last_callback =
                state.recorder.trace.callbacks.iter().rev().map(|callback| callback.site).find(|&site| site != 0);
            if let End::Limit { limit, site } = &mut state.recorder.trace.end {
                let guesses = match limit {
                    Limit::LongTask | Limit::Steps | Limit::WallClock if last_loop != 0 => [last_loop, call],
                    Limit::Jobs
                    | Limit::MicrotaskStorm
                    | Limit::Tasks
                    | Limit::Repeats
                    | Limit::Repetition
                    | Limit::WallClock => [last_callback.unwrap_or(0), call],
                    _ => [call, last_loop],
                };
                *site = guesses.into_iter().find(|&site| site != 0).unwrap_or(0);
            }
        });
    }
}
