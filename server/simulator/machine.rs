//! One engine, used for run after run. Each starts from the latest snapshot that lies on its path.

use std::cell::{LazyCell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use rquickjs::promise::PromiseHookType;
use rquickjs::{Context, Persistent, Runtime as Engine};
use serde::Serialize;

use super::Monitor;
use super::arena::{Arena, ArenaAllocator, Image};
use super::driver::Driver;
use super::engine::Brake;
use super::host::{self, Boot, Host, State};
use super::library::Library;
use super::limits;
use super::path::{Interruption, Outcome, Pace, Plan, Program};
use crate::syntax::SiteId;

/// The places in a run where no JavaScript is on the stack and many paths still agree.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Booted,
    /// The leading imports have run, and the globals that the file names are made.
    Loaded,
    /// The top level has run, in a replay of the main run.
    Started,
    /// The top level has run, and an entry comes next.
    SetUp,
    /// An object has been made of the class that the entry is in.
    HasInstance,
    /// The outermost function around the entry has been called, in the search for a witness.
    HasClosures,
    /// The entry is about to be called.
    Prepared,
}

/// How much the snapshots of loaded imports may hold together, and how many of each kind are kept.
const LOADED_BYTES: usize = 24 << 20;
const LOADED: usize = 6;
/// A file has one for its main run, and one for its entries.
const LOADED_AT_REST: usize = 2;
const INSTANCES: usize = 2;
/// The search for a witness takes turns between its entries. Any other explores one at a time.
const PROBED_ENTRIES: usize = 6;

struct Snapshot {
    stage: Stage,
    /// Tells it from others of its stage: the imports and settings, the class, or the entry.
    key: Vec<u8>,
    /// Whether it is known to suit the current program. One of loaded imports may be an earlier version's.
    is_checked: bool,
    image: Image,
    state: State,
}

pub struct Machine {
    host: Rc<Host>,
    context: Context,
    arena: Rc<Arena>,
    /// The engine with its bindings, and no prelude.
    blank: Image,
    booted: HashMap<Boot, Image>,
    /// Oldest first.
    snapshots: Vec<Snapshot>,
    /// Whether the engine is as the newest snapshot has it.
    is_primed: bool,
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
        Machine {
            host,
            context,
            blank: arena.save(),
            is_primed: false,
            arena,
            booted: HashMap::new(),
            snapshots: Vec::new(),
        }
    }

    pub fn peak_memory(&self) -> usize {
        self.arena.peak.get()
    }

    pub fn forget_program(&mut self) {
        self.keep_only(|snapshot| snapshot.stage == Stage::Loaded && !snapshot.state.outcome.imports_itself);
        self.snapshots.iter_mut().for_each(|snapshot| snapshot.is_checked = false);
    }

    /// Restores, ahead of time, the snapshot that the next keystroke most likely starts from.
    pub fn prime(&mut self) {
        self.is_primed = self.snapshots.last().inspect(|newest| self.restore(&newest.image)).is_some();
    }

    fn restore(&self, image: &Image) {
        // SAFETY: images are taken and restored only outside `Context::with`. Rust holds just the context and the
        // hooks, and the hooks hold every binding, so all of these are older than the first image and outlive it.
        unsafe { self.arena.restore(image) }
    }

    fn boot(&mut self, boot: Boot) {
        if let Some(image) = self.booted.get(&boot) {
            return self.restore(image);
        }
        self.restore(&self.blank);
        self.host.end();
        self.context.with(|ctx| {
            host::boot(&ctx, &self.host, boot).unwrap_or_else(|_| panic!("the prelude failed: {:?}", ctx.catch()));
        });
        self.booted.insert(boot, self.arena.save());
    }

    pub fn run(&mut self, program: &Rc<Program>, plan: Plan) -> Result<Outcome, Interruption> {
        let stage = self.resume(program, &plan);
        let entry = self.host.library.borrow_mut().entry().map_err(|error| host::compile_error(error, program))?;
        self.host.state().loaded.insert(0, entry.clone());
        if stage < Stage::Loaded {
            self.drive(|driver| driver.load(&Driver::settings(program, &plan), &entry.description));
            self.save(Stage::Loaded, program, &plan);
        }
        if plan.entry == 0 {
            if stage < Stage::Started {
                self.drive(|driver| driver.top_level(program, &plan));
                self.save(Stage::Started, program, &plan);
            }
            self.drive(|driver| driver.run_loop(program, &plan));
        } else {
            if stage < Stage::SetUp {
                self.drive(|driver| driver.set_up(program, &plan));
                self.save(Stage::SetUp, program, &plan);
            }
            if let Some(method) = method_around(program, plan.entry).filter(|_| stage < Stage::HasInstance) {
                self.drive(|driver| driver.make_instance(method));
                self.save(Stage::HasInstance, program, &plan);
            }
            if stage < Stage::Prepared {
                let mut around = Vec::from_iter(program.sites.functions_around(plan.entry));
                while let Some(outer) = around.pop() {
                    if self.drive(|driver| driver.prepare_outer(outer, &around, plan.entry)) {
                        self.call_outer(program, &plan, outer);
                    }
                }
                self.drive(|driver| driver.prepare_entry(&plan));
                self.save(Stage::Prepared, program, &plan);
            }
            self.drive(|driver| driver.run_entry(program, &plan));
        }
        self.host.finish()
    }

    /// A witness tries several of the functions that one call makes.
    fn call_outer(&mut self, program: &Rc<Program>, plan: &Plan, outer: SiteId) {
        let is_shared = program.is_probed() && program.sites[outer].function == 0;
        if !(is_shared && self.resume_at(Stage::HasClosures, program, plan)) {
            self.drive(|driver| driver.call_outer(program, outer));
            if is_shared {
                self.save(Stage::HasClosures, program, plan);
            }
        }
    }

    fn drive<T>(&self, step: impl FnOnce(&Driver) -> T) -> T {
        self.context.with(|ctx| step(&Driver::new(&ctx, &self.host)))
    }

    fn resume(&mut self, program: &Rc<Program>, plan: &Plan) -> Stage {
        let stages = [Stage::Prepared, Stage::HasInstance, Stage::SetUp, Stage::Started, Stage::Loaded];
        if let Some(stage) = stages.into_iter().find(|&stage| self.resume_at(stage, program, plan)) {
            return stage;
        }
        self.is_primed = false;
        let (runtime, is_guarded) = (program.environment.runtime, program.rewritten.is_guarded);
        self.boot(Boot { runtime, is_guarded, is_probing: program.is_probed() });
        self.host.begin(State::new(program.clone(), plan.entry != 0), plan);
        Stage::Booted
    }

    /// Returns whether there was a snapshot of that stage on the plan's path.
    fn resume_at(&mut self, stage: Stage, program: &Rc<Program>, plan: &Plan) -> bool {
        let key = LazyCell::new(|| key_of(stage, program, plan));
        let is_it = |snapshot: &Snapshot| snapshot.stage == stage && Some(&snapshot.key) == key.as_ref();
        let Some(at) = self.snapshots.iter().position(is_it) else { return false };
        let mut snapshot = self.snapshots.remove(at);
        let is_in_place = std::mem::take(&mut self.is_primed) && at == self.snapshots.len();
        if !snapshot.is_checked {
            let mut library = self.host.library.borrow_mut();
            if !snapshot.state.links.iter().all(|(link, module)| library.still_gives(link, module.as_ref())) {
                return false;
            }
            snapshot.state.adopt(program.clone());
            snapshot.is_checked = true;
        }
        let is_on_path = self.host.begin(snapshot.state.clone(), plan);
        if is_on_path && !is_in_place {
            self.restore(&snapshot.image);
        }
        self.snapshots.push(snapshot);
        is_on_path
    }

    fn save(&mut self, stage: Stage, program: &Program, plan: &Plan) {
        let is_shared =
            stage == Stage::Prepared || (plan.pace == Pace::Usual && self.host.state().is_on_likeliest_path());
        let Some(key) = key_of(stage, program, plan).filter(|_| is_shared && !self.host.is_stopped()) else { return };
        if self.snapshots.iter().any(|snapshot| snapshot.stage == stage && snapshot.key == key) {
            return;
        }
        let (mut count, mut bytes) = (0, self.arena.used());
        self.keep_only(|snapshot| {
            let is_alike = snapshot.stage == stage;
            (count, bytes) = (count + usize::from(is_alike), bytes + if is_alike { snapshot.image.size() } else { 0 });
            // Only the file that is being edited is searched for a witness again.
            let is_earlier_search = program.is_probed() && snapshot.state.program.is_probed();
            !is_alike
                || (stage == Stage::Loaded && bytes <= LOADED_BYTES && count < LOADED && !is_earlier_search)
                || (stage == Stage::HasInstance && count < INSTANCES)
                || (stage == Stage::Prepared && program.is_probed() && count < PROBED_ENTRIES)
        });
        if stage != Stage::Started {
            self.host.state().waive_work();
        }
        let (state, image) = (self.host.state().clone(), self.arena.save());
        self.snapshots.push(Snapshot { stage, key, is_checked: true, image, state });
    }

    /// Asks about the newest first.
    fn keep_only(&mut self, is_kept: impl FnMut(&Snapshot) -> bool) {
        self.snapshots.reverse();
        self.snapshots.retain(is_kept);
        self.snapshots.reverse();
    }

    /// Frees what only makes the next keystroke quicker, or one in another file.
    pub fn drop_spare_memory(&mut self) {
        let mut count = 0;
        self.keep_only(|snapshot| {
            count += usize::from(snapshot.stage == Stage::Loaded);
            snapshot.stage != Stage::Loaded || count <= LOADED_AT_REST
        });
    }
}

/// The outermost function around an entry, or the entry itself, if that is a method of instances.
fn method_around(program: &Program, entry: SiteId) -> Option<SiteId> {
    let outermost = program.sites.functions_around(entry).last().unwrap_or(entry);
    program.sites[outermost].facts()?.class.map(|_| outermost)
}

/// `None` if the plan has no such stage.
fn key_of(stage: Stage, program: &Program, plan: &Plan) -> Option<Vec<u8>> {
    fn bytes(key: impl Serialize) -> Option<Vec<u8>> {
        postcard::to_stdvec(&key).ok()
    }
    match stage {
        Stage::Loaded => {
            let Program { source, environment, cycles, .. } = program;
            let markup = source.markup.as_ref().filter(|_| environment.is_module);
            bytes((
                (source.path.as_os_str(), source.language, program.build),
                (&program.page_text, markup.map(|markup| &markup.text[markup.template.range()])),
                (Vec::from_iter(program.hidden_packages.keys()), &cycles.imports, &cycles.followed),
                (environment.runtime, environment.suits_both_runtimes),
                Driver::settings(program, plan),
                program.rewritten.imports(),
            ))
        }
        Stage::Started if plan.entry == 0 && plan.cutoff.is_some() && plan.pace == Pace::Usual => {
            bytes((plan.breadth, plan.samples, &plan.words))
        }
        Stage::Booted | Stage::Started => None,
        _ if plan.entry == 0 => None,
        Stage::SetUp => bytes(()),
        Stage::HasInstance => bytes(program.sites[method_around(program, plan.entry)?].facts()?.class?),
        Stage::HasClosures => bytes(program.sites.functions_around(plan.entry).last()?),
        Stage::Prepared => bytes((plan.entry, plan.may_be_request)),
    }
}
