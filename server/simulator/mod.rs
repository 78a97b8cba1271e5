//! Runs a file in QuickJS against the event loop models, and predicts the order of its console calls.
//!
//! The engine is given no way to reach files, the network or the environment. Imported modules
//! arrive through [`Project`], as text.

mod engine;
mod explore;
mod host;
mod library;
mod likeliest;
pub mod limits;
mod monitor;
mod prediction;
mod recorder;
mod run;
mod tally;
mod trace;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use library::{Project, Resolved};
pub use monitor::Monitor;
pub use prediction::{CallRuns, Doubt, Place, Prediction, Rival, Simulation, Stranded};
pub use trace::*;

use crate::event_loop::Runtime;
use crate::syntax::environment::{Environment, Preferences};
use crate::syntax::rewrite::{Form, Options, Role, rewrite};
use crate::syntax::{self, Refusal, SiteId, Source, Span};
use library::Library;
use run::{Interruption, Machine, Plan, Program};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub source: Arc<Source>,
    pub preferences: Preferences,
    pub loggers: Vec<String>,
    pub detail: Detail,
    /// Functions to run one by one, in place of the file's top level.
    pub standalone: Vec<Span>,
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
    /// Made ahead of time, since making one costs more than most runs.
    spare: Option<Machine>,
    /// The runtime of the last run, which the next is likely to share.
    runtime: Runtime,
    /// The last machine, kept so that freeing it does not delay the answer.
    spent: Option<Machine>,
}

impl Simulator {
    pub fn new(project: Box<dyn Project>, monitor: Arc<Monitor>) -> Simulator {
        Simulator {
            library: Rc::new(RefCell::new(Library::new(project))),
            monitor,
            spare: None,
            runtime: Runtime::Browser,
            spent: None,
        }
    }

    /// Does the work that can be done between requests.
    pub fn prepare(&mut self) {
        self.spent = None;
        self.spare.take_if(|spare| spare.runtime != self.runtime);
        self.spare.get_or_insert_with(|| Machine::new(self.library.clone(), self.monitor.clone(), self.runtime));
    }

    pub fn simulate(&mut self, request: &Request) -> Result<Simulation, Refusal> {
        match self.simulate_with(request, false) {
            Err(Interruption::NeedsGuards) => self.simulate_with(request, true),
            first => first,
        }
        .map_err(Interruption::into_refusal)
    }

    fn simulate_with(&mut self, request: &Request, guarded: bool) -> Result<Simulation, Interruption> {
        let Request { source, loggers, standalone, .. } = request;
        let (environment, mut rewritten) = syntax::parse(source, |semantic| {
            let environment = Environment::detect(source, semantic, request.preferences);
            let form = match environment.runtime {
                _ if environment.is_module => Form::Module,
                Runtime::Node => Form::CommonJs,
                Runtime::Browser => Form::Script,
            };
            let role = if standalone.is_empty() { Role::Entry } else { Role::EntryInParts };
            let options = Options { role, form, guarded: guarded || role != Role::Entry, module_id: 0, loggers };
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
        });

        let is_wanted = |site: &syntax::Site| site.facts().is_some() && standalone.contains(&site.span);
        let functions: Vec<SiteId> =
            program.sites.iter().filter(|(_, site)| is_wanted(site)).map(|(id, _)| id).collect();
        for function in if standalone.is_empty() { vec![0] } else { functions } {
            let is_covered = |earlier: &Prediction| {
                earlier.trace.entered(function)
                    && program.sites[earlier.function].span.contains(program.sites[function].span)
            };
            if function != 0 && (self.monitor.is_halted() || simulation.predictions.iter().any(is_covered)) {
                continue;
            }
            self.monitor.advance(simulation.predictions.last(), function);
            let prediction = explore::predict(&program, function, &mut |plan| self.run(&program, plan))?;
            simulation.predictions.push(prediction);
        }
        Ok(simulation)
    }

    fn run(&mut self, program: &Rc<Program>, plan: Plan) -> Result<run::Outcome, Interruption> {
        self.runtime = program.environment.runtime;
        self.prepare();
        let machine = self.spent.insert(self.spare.take().expect("just prepared"));
        machine.run(program, plan)
    }
}
