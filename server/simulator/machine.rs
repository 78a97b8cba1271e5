//! One engine, used for run after run. Each starts from the latest snapshot that lies on its path.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use rquickjs::promise::PromiseHookType;
use rquickjs::{Context, Persistent, Runtime as Engine};

use super::Monitor;
use super::arena::{Arena, ArenaAllocator, Image};
use super::driver::Driver;
use super::engine::Brake;
use super::host::{self, Host, State};
use super::library::Library;
use super::limits;
use super::path::{Breadth, Interruption, Outcome, Plan, Program};
use crate::event_loop::Runtime;
use crate::syntax::{Refusal, SiteId};

/// The places in a run where no JavaScript is on the stack and many paths still agree.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Booted,
    /// The leading imports have run.
    Loaded,
    /// The top level has run, and an entry comes next.
    SetUp,
    /// The entry is about to be called.
    Prepared,
}

struct Snapshot {
    stage: Stage,
    entry: SiteId,
    breadth: Breadth,
    image: Image,
    state: State,
}

pub struct Machine {
    host: Rc<Host>,
    context: Context,
    arena: Rc<Arena>,
    /// The engine with its bindings, and no prelude.
    blank: Image,
    /// With the prelude for a runtime, guarded or not.
    booted: HashMap<(Runtime, bool), Image>,
    /// Those of the current program.
    snapshots: Vec<Snapshot>,
}

impl Drop for Machine {
    fn drop(&mut self) {
        self.restore(&self.blank);
        self.host.hooks.take();
    }
}

impl Machine {
    pub fn new(library: Rc<RefCell<Library>>, monitor: Arc<Monitor>) -> Machine {
        let arena = Arena::new();
        let engine = Engine::new_with_alloc(ArenaAllocator(arena.clone())).expect("memory for an engine");
        let context = Context::full(&engine).expect("memory for a context");
        engine.set_max_stack_size(limits::STACK_BYTES);
        engine.set_gc_threshold(limits::FIRST_COLLECTION_BYTES);
        let host = Rc::new(Host::new(library, monitor, arena.clone(), context.with(|ctx| Brake::of(&ctx))));
        context.with(|ctx| {
            let hooks = host::bind(&ctx, &host).expect("memory for the bindings");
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
        Machine { host, context, blank: arena.save(), arena, booted: HashMap::new(), snapshots: Vec::new() }
    }

    pub fn peak_memory(&self) -> usize {
        self.arena.peak.get()
    }

    pub fn forget_program(&mut self) {
        self.snapshots.clear();
    }

    fn restore(&self, image: &Image) {
        // SAFETY: images are taken and restored only outside `Context::with`. Rust holds just the context and the
        // hooks, and the hooks hold every binding, so all of these are older than the first image and outlive it.
        unsafe { self.arena.restore(image) }
    }

    fn boot(&mut self, runtime: Runtime, is_guarded: bool) {
        if let Some(image) = self.booted.get(&(runtime, is_guarded)) {
            return self.restore(image);
        }
        self.restore(&self.blank);
        self.host.end();
        self.context.with(|ctx| {
            host::boot(&ctx, &self.host, runtime, is_guarded)
                .unwrap_or_else(|_| panic!("the prelude failed: {:?}", ctx.catch()));
        });
        self.booted.insert((runtime, is_guarded), self.arena.save());
    }

    pub fn run(&mut self, program: &Rc<Program>, plan: Plan) -> Result<Outcome, Interruption> {
        let stage = self.resume(program, &plan);
        let entry = self.context.with(|ctx| {
            // Describing the error runs the prelude, which needs the library too.
            let compiled = self.host.library.borrow_mut().entry(&ctx);
            let entry = compiled.map_err(|_| host::compile_error(&ctx, program))?;
            Ok::<_, Refusal>(entry)
        })?;
        self.host.state().loaded.insert(0, entry.clone());
        if stage < Stage::Loaded {
            self.drive(|driver| driver.load(program, &plan, &entry.description));
            if self.host.state().loaded.len() > 1 && plan.entry == 0 {
                self.save(Stage::Loaded, &plan);
            }
        }
        if plan.entry == 0 {
            self.drive(|driver| driver.run_main(program));
        } else {
            if stage < Stage::SetUp {
                self.drive(|driver| driver.set_up(program));
                self.save(Stage::SetUp, &plan);
            }
            if stage < Stage::Prepared {
                self.drive(|driver| driver.prepare_entry(program, &plan));
                self.save(Stage::Prepared, &plan);
            }
            self.drive(|driver| driver.run_entry(program, &plan));
        }
        self.host.finish()
    }

    fn drive(&self, step: impl FnOnce(&Driver)) {
        self.context.with(|ctx| step(&Driver::new(&ctx, &self.host)));
    }

    fn resume(&mut self, program: &Rc<Program>, plan: &Plan) -> Stage {
        let suits = |snapshot: &&Snapshot| match snapshot.stage {
            Stage::Prepared => plan.entry == snapshot.entry,
            Stage::SetUp => plan.entry != 0,
            _ => plan.entry == 0 && snapshot.breadth == plan.breadth && !plan.has_slow_clock,
        };
        for snapshot in self.snapshots.iter().rev().filter(suits) {
            if self.host.begin(snapshot.state.clone(), plan) {
                self.restore(&snapshot.image);
                return snapshot.stage;
            }
        }
        self.boot(program.environment.runtime, program.rewritten.is_guarded);
        self.host.begin(State::new(program.clone(), plan.entry != 0), plan);
        Stage::Booted
    }

    fn save(&mut self, stage: Stage, plan: &Plan) {
        // Only one entry is explored at a time, and its main run comes first.
        self.snapshots.retain(|snapshot| snapshot.stage != Stage::Prepared || snapshot.entry == plan.entry);
        let is_shared = stage == Stage::Prepared || (!plan.has_slow_clock && self.host.state().is_on_likeliest_path());
        let is_known = |snapshot: &Snapshot| snapshot.stage == stage && (plan.entry != 0 || snapshot.breadth == plan.breadth);
        if is_shared && !self.host.is_stopped() && !self.snapshots.iter().any(is_known) {
            let (state, image) = (self.host.state().clone(), self.arena.save());
            self.snapshots.push(Snapshot { stage, entry: plan.entry, breadth: plan.breadth, image, state });
        }
    }
}
