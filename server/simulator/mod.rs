//! Runs a file in QuickJS against the event loop models, and predicts the order of its console calls.
//!
//! The engine is given no way to reach files, the network or the environment. Imported modules
//! arrive through [`Project`], as text.

mod arena;
mod driver;
mod engine;
mod entries;
mod explore;
mod host;
mod leads;
mod library;
pub mod limits;
mod machine;
mod monitor;
mod path;
mod prediction;
mod recorder;
mod trace;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use entries::Coverage;
pub use library::{Project, Resolved};
pub use monitor::Monitor;
pub use prediction::{CallRuns, Doubt, Path, Place, Prediction, Rival, Simulation, Stranded};
pub use trace::*;

use crate::event_loop::Runtime;
use crate::syntax::environment::{Environment, Preferences};
use crate::syntax::rewrite::{Form, Options, Role, rewrite};
use crate::syntax::{self, Refusal, Source};
use library::Library;
use limits::{ENTRIES_WORK, EXPLORATION_WORK, Limit, PASSES_IF_HEAVY, PASSES_IN_ENTRY};
use machine::Machine;
use path::{Interruption, Program};

/// An engine that has needed more than this is dropped, so that the system gets its memory back.
const KEPT_BYTES: usize = 16 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub source: Arc<Source>,
    pub preferences: Preferences,
    pub loggers: Vec<String>,
    pub detail: Detail,
    /// The percentage of each budget to spend.
    pub effort: u64,
    /// Set to run the entries that this leaves, in place of the file's top level.
    pub entries: Option<Coverage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    /// The first few runs of each console call.
    Hints,
    /// Every log.
    Logs,
    /// Every log, each call and its stack, and other orders.
    Timeline,
}

pub struct Simulator {
    library: Rc<RefCell<Library>>,
    monitor: Arc<Monitor>,
    machine: Option<Machine>,
}

impl Simulator {
    pub fn new(project: Box<dyn Project>, monitor: Arc<Monitor>) -> Simulator {
        Simulator { library: Rc::new(RefCell::new(Library::new(project))), monitor, machine: None }
    }

    /// Does the work that can be done between requests.
    pub fn tidy(&mut self) {
        self.machine.iter_mut().for_each(Machine::forget_program);
        self.machine.take_if(|machine| machine.peak_memory() > KEPT_BYTES);
    }

    /// For a pause in the typing.
    pub fn rest(&mut self) {
        self.machine.iter_mut().for_each(Machine::drop_spare_memory);
    }

    pub fn simulate(&mut self, request: &Request) -> Result<Simulation, Refusal> {
        let exact = match self.simulate_with(request, false, 0) {
            Err(Interruption::NeedsGuards) => self.simulate_with(request, true, 0),
            first => first,
        }
        .map_err(Interruption::into_refusal)?;
        Ok(self.step_over_long_work(request, &exact).unwrap_or(exact))
    }

    /// Another simulation, if heavy work kept this one from its end or from its other paths, and can be stepped over.
    fn step_over_long_work(&mut self, request: &Request, exact: &Simulation) -> Option<Simulation> {
        let main = exact.predictions.first().filter(|main| main.entry == 0 && main.is_heavy && !main.was_halted)?;
        let is_spent = |end: &End| matches!(end.limit(), Some(Limit::LongTask | Limit::Steps | Limit::WallClock));
        let is_endless = matches!(main.trace.end, End::Limit { site, .. } if exact.sites[site].is_endless);
        if is_endless || (main.is_complete() && !is_spent(&main.trace.end)) {
            return None;
        }
        let mut stepped = self.simulate_with(request, true, PASSES_IF_HEAVY).ok()?;
        let trace = &mut stepped.predictions[0].trace;
        trace.has_long_task = main.trace.end.limit() == Some(Limit::LongTask);
        (trace.stepped_over.is_some() && !is_spent(&trace.end)).then_some(stepped)
    }

    fn simulate_with(&mut self, request: &Request, guarded: bool, long_work: u32) -> Result<Simulation, Interruption> {
        let Request { source, loggers, entries, .. } = request;
        let (environment, mut rewritten) = syntax::parse(source, |semantic| {
            let environment = Environment::detect(source, semantic, request.preferences);
            let form = match environment.runtime {
                _ if environment.is_module => Form::Module,
                Runtime::Node => Form::CommonJs,
                Runtime::Browser => Form::Script,
            };
            let role = if entries.is_some() { Role::OpenWithEntries } else { Role::Open };
            let options = Options { role, form, guarded: guarded || role != Role::Open, module_id: 0, loggers };
            rewrite(source, semantic, options).map(|rewritten| (environment, rewritten))
        })??;
        let sites = Arc::new(std::mem::take(&mut rewritten.sites));
        let mut simulation = Simulation { environment, sites, predictions: Vec::new() };
        self.monitor.begin(&simulation);
        self.library.borrow_mut().set_entry(source, &rewritten);
        let program = Rc::new(Program {
            source: source.clone(),
            environment: simulation.environment.clone(),
            sites: simulation.sites.clone(),
            rewritten,
            detail: request.detail,
            effort: request.effort,
        });

        let machine = self.machine.get_or_insert_with(|| Machine::new(self.library.clone(), self.monitor.clone()));
        machine.forget_program();
        let mut run = |plan| machine.run(&program, plan);
        let Some(mut coverage) = entries.clone() else {
            simulation.predictions.push(explore::predict(&program, 0, EXPLORATION_WORK, long_work, &mut run)?);
            return Ok(simulation);
        };
        let printers = program.sites.iter().filter(|(_, site)| site.facts().is_some_and(|facts| facts.may_be_entry()));
        let budget = (ENTRIES_WORK / printers.count().max(1) as u64).clamp(EXPLORATION_WORK / 40, EXPLORATION_WORK / 2);
        while let Some(entry) = coverage.next_entry(&program.sites).filter(|_| !self.monitor.is_halted()) {
            self.monitor.advance(simulation.predictions.last(), entry);
            let prediction = explore::predict(&program, entry, budget, PASSES_IN_ENTRY, &mut run)?;
            // The next request starts on it afresh.
            if self.monitor.is_halted() && !simulation.predictions.is_empty() {
                break;
            }
            coverage.add(&prediction);
            simulation
                .predictions
                .push(Prediction { is_callback: coverage.is_handed_over(&program.sites, entry), ..prediction });
        }
        Ok(simulation)
    }
}
