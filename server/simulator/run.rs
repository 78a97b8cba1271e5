//! One run of one program: a fresh engine, driven turn by turn until the loop is empty.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use rquickjs::function::IntoArgs;
use rquickjs::promise::PromiseHookType;
use rquickjs::{Context, Ctx, Function, Object, Persistent, Runtime as Engine, Value};

use super::engine::{self, Brake, CappedAllocator, Memory};
use super::host::{self, Host, State};
use super::library::Library;
use super::limits::{self, Limit};
use super::{Detail, End, Monitor, Trace};
use crate::event_loop::{Choice, Policy, Queue, Runtime, Ticket, Turn};
use crate::syntax::environment::Environment;
use crate::syntax::rewrite::Rewritten;
use crate::syntax::{Refusal, SiteId, Sites, Source};

/// Turns given to the file's top level before one of its functions is run alone.
const SETUP_TURNS: usize = 200;

pub struct Program {
    pub source: Arc<Source>,
    pub environment: Environment,
    pub sites: Arc<Sites>,
    pub rewritten: Rewritten,
    pub detail: Detail,
}

#[derive(Clone, Default)]
pub struct Plan {
    pub function: SiteId,
    pub replay: Vec<usize>,
    pub policy: Policy,
    /// Selects what `Math.random` gives; see `prelude/clock.js`.
    pub luck: u32,
    pub other_clock: bool,
    /// Whether unknown code changes what it is given; see `prelude/unknown/meddling.js`.
    pub meddles: bool,
    /// Whether unknown conditions go the way that holds a console call.
    pub seeks_logs: bool,
    /// Whether to give up soon after a handover, in case the program is waiting for unknown code.
    pub is_impatient: bool,
    /// For a replay: the logs and work after which it has shown enough.
    pub cutoff: Option<(usize, u64)>,
}

/// The first time that a run depended on something: where, and after how many numbered logs.
pub type FirstUse = Option<(SiteId, usize)>;

#[derive(Default)]
pub struct Outcome {
    pub trace: Trace,
    pub choices: Vec<Choice>,
    /// For each choice, the numbered logs before it.
    pub logs_at_choice: Vec<usize>,
    /// For each task that printed after the first choice, the numbered logs of its turn.
    pub logs_of_turn: HashMap<Ticket, std::ops::Range<usize>>,
    pub random: FirstUse,
    pub clock: FirstUse,
    pub handover: FirstUse,
    pub was_halted: bool,
    pub lost_patience: bool,
    pub work: u64,
    pub work_at_last_log: u64,
}

pub type Run<'a> = dyn FnMut(Plan) -> Result<Outcome, Interruption> + 'a;

pub enum Interruption {
    /// An unknown value appeared in code that was rewritten without guards.
    NeedsGuards,
    Refused(Refusal),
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
            Interruption::NeedsGuards => unreachable!("guarded code never asks for guards"),
        }
    }
}

/// An engine with the prelude loaded, good for one run.
pub struct Machine {
    pub runtime: Runtime,
    host: Rc<Host>,
    context: Context,
}

impl Drop for Machine {
    fn drop(&mut self) {
        self.host.hooks.take();
    }
}

impl Machine {
    pub fn new(library: Rc<RefCell<Library>>, monitor: Arc<Monitor>, runtime: Runtime) -> Machine {
        let memory = Rc::new(Memory::default());
        let engine =
            Engine::new_with_alloc(CappedAllocator { memory: memory.clone(), used: 0 }).expect("memory for an engine");
        let context = Context::full(&engine).expect("memory for a context");
        engine.set_max_stack_size(limits::STACK_BYTES);
        engine.set_gc_threshold(limits::FIRST_COLLECTION_BYTES);
        let host = Rc::new(Host::new(library, monitor, memory, context.with(|ctx| Brake::of(&ctx))));
        context.with(|ctx| {
            let hooks = host::load_prelude(&ctx, &host, runtime)
                .unwrap_or_else(|_| panic!("the prelude failed: {:?}", ctx.catch()));
            host.hooks.replace(Some(Persistent::save(&ctx, hooks)));
        });

        let observer = host.clone();
        engine.set_interrupt_handler(Some(Box::new(move || observer.poll())));
        let observer = host.clone();
        engine.set_promise_hook(Some(Box::new(move |_, event, _, _| {
            if event == PromiseHookType::Before {
                observer.state().recorder.identify_adoption();
            }
        })));
        let observer = host.clone();
        engine.set_host_promise_rejection_tracker(Some(Box::new(move |ctx, promise, reason, is_handled| {
            observer.state().has_rejections = true;
            Driver::new(&ctx, &observer).call("rejected", (promise, reason, is_handled));
        })));
        Machine { runtime, host, context }
    }

    pub fn run(&mut self, program: &Rc<Program>, plan: Plan) -> Result<Outcome, Interruption> {
        let host = &self.host;
        host.begin(State::new(program.clone(), plan.clone(), 1));
        self.context.with(|ctx| {
            // Describing the error runs the prelude, which needs the library too.
            let compiled = host.library.borrow_mut().entry(&ctx);
            let entry = compiled.map_err(|_| host::compile_error(&ctx, program))?;
            host.state().loaded.insert(0, entry.clone());
            let driver = Driver::new(&ctx, host);
            host.state().is_setup = plan.function != 0;
            driver.start(program, &plan, &entry.description);
            if plan.function == 0 {
                driver.turns(usize::MAX);
                driver.wind_down();
            } else {
                driver.run_alone(program, plan);
            }
            driver.locate_limit();
            Ok::<(), Refusal>(())
        })?;
        host.finish()
    }
}

/// Decides what the engine does next. It calls the hooks that `prelude/start.js` exports.
pub struct Driver<'a, 'js> {
    ctx: &'a Ctx<'js>,
    host: &'a Host,
    hooks: Object<'js>,
    cursor: Object<'js>,
}

impl<'a, 'js> Driver<'a, 'js> {
    pub fn new(ctx: &'a Ctx<'js>, host: &'a Host) -> Self {
        let hooks =
            host.hooks.borrow().clone().and_then(|hooks| hooks.restore(ctx).ok()).expect("the prelude is loaded");
        Driver { ctx, host, cursor: hooks.get("cursor").expect("the prelude exports a cursor"), hooks }
    }

    /// Returns whether the hook gave `true`. Hooks report the program's errors, so one that escapes is a stop.
    fn call(&self, hook: &str, arguments: impl IntoArgs<'js>) -> bool {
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

    fn start(&self, program: &Program, plan: &Plan, entry: &str) {
        let Environment { runtime, is_module, .. } = program.environment;
        let settings = serde_json::json!({
            "runtime": runtime,
            "explicitRuntime": program.environment.is_explicit,
            "guarded": program.rewritten.is_guarded,
            "siteCount": program.sites.iter().count(),
            "isModule": is_module,
            "timeline": program.detail == Detail::Timeline,
            "standalone": plan.function != 0,
            "luck": plan.luck,
            "otherClock": plan.other_clock,
            "meddles": plan.meddles,
            "seeksLogs": plan.seeks_logs,
        });
        self.host.state().recorder.start_job(Queue::Sync, 0, None);
        self.call("start", (settings.to_string(), entry));
        self.host.mark(self.ctx);
        // A module's body is already inside a drain of microtasks (N4).
        if runtime == Runtime::Node && is_module {
            self.microtasks();
        }
        self.checkpoint();
    }

    fn microtasks(&self) {
        while engine::has_jobs(self.ctx) && !self.host.is_stopped() {
            self.forget_site();
            self.host.with(|state| state.recorder.start_microtask(state.clock.now()));
            let was_marker = engine::run_job(self.ctx);
            let is_programs = self.host.state().recorder.end_microtask(was_marker);
            if is_programs {
                self.host.mark(self.ctx);
                self.host.count_job();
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
        self.forget_site();
        self.host.with(|state| {
            state.recorder.start_job(queue, state.clock.now(), turn.phase);
            state.recorder.identify(turn.ticket, false);
        });
        let threw = self.call("run", (turn.ticket,));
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

    fn forget_site(&self) {
        self.cursor.set(0, 0).unwrap_or_else(|_| _ = self.ctx.catch());
    }

    /// Runs tasks until none is left, or `most` have run. Returns how many did.
    fn turns(&self, most: usize) -> usize {
        for count in 0..most {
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

    /// Calls the functions around the planned one until it exists, then starts afresh and calls it.
    fn run_alone(&self, program: &Rc<Program>, plan: Plan) {
        let call = |hook, function: SiteId| {
            let parameters = program.sites[function].facts().map(|facts| facts.parameters.clone());
            self.call(hook, (function, parameters));
            self.host.mark(self.ctx);
            self.checkpoint();
        };
        let mut chain: Vec<SiteId> = program.sites.functions_around(plan.function).collect();
        self.turns(SETUP_TURNS);
        while let Some(outer) = chain.pop() {
            let is_offered = |&function: &SiteId| self.call("isOffered", (function,));
            if !chain.iter().chain([&plan.function]).any(is_offered) {
                call("prepareAlone", outer);
                call("callAlone", outer);
                self.turns(SETUP_TURNS);
            }
        }
        call("prepareAlone", plan.function);
        if self.host.restart(program, plan.clone()) {
            call("callAlone", plan.function);
            self.turns(usize::MAX);
        }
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
                    Limit::Jobs | Limit::MicrotaskStorm | Limit::Tasks | Limit::Repeats | Limit::WallClock => {
                        [last_callback.unwrap_or(0), call]
                    }
                    _ => [call, last_loop],
                };
                *site = guesses.into_iter().find(|&site| site != 0).unwrap_or(0);
            }
        });
    }
}
