//! Runs a file in QuickJS against the event loop models, and predicts the order of its console calls.
//!
//! The engine is given no way to reach files, the network or the environment. Imported modules
//! arrive through [`Project`], as text.

mod arena;
mod bytecode;
mod driver;
mod engine;
mod entries;
mod explore;
mod host;
mod leads;
mod library;
pub mod limits;
mod lineage;
mod machine;
mod monitor;
mod page;
mod path;
mod prediction;
mod recorder;
mod trace;
mod witness;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use entries::Coverage;
pub use leads::Leads;
pub use library::{Project, Resolved, Way};
pub use monitor::Monitor;
pub use prediction::{CallRuns, Doubt, Path, Place, Prediction, Rival, Search, Simulation, Stranded, Verdict};
pub use trace::*;

use crate::event_loop::Runtime;
use crate::syntax::build::RunnerConfig;
use crate::syntax::environment::{Environment, Preferences};
use crate::syntax::makers::Wiring;
use crate::syntax::markup::Format;
use crate::syntax::rewrite::{Form, Options, Probe, Role, rewrite};
use crate::syntax::{self, Refusal, SiteId, Source, Span};
use library::Library;
use limits::{ENTRIES_WORK, EXPLORATION_WORK, Limit, PASSES_IF_HEAVY, PASSES_IN_ENTRY};
use machine::Machine;
use page::Page;
use path::{Interruption, Need, Plan, Program};

/// An engine that has needed more than this is dropped, so that the system gets its memory back.
const KEPT_BYTES: usize = 16 << 20;
/// One package's gap can hide the next one's.
const HIDING_ROUNDS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Request {
    pub source: Arc<Source>,
    pub preferences: Preferences,
    /// Changes whenever an installed package may have.
    pub generation: u64,
    /// The one page that loads the file.
    pub page: Option<Arc<Source>>,
    pub runner_config: RunnerConfig,
    pub loggers: Vec<String>,
    pub detail: Detail,
    /// The percentage of each budget to spend.
    pub effort: u64,
    pub scope: Scope,
}

/// What to run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Scope {
    TopLevel,
    /// The entries that this leaves.
    Entries(Coverage),
    One(Start),
    Cycles(Cycles),
}

/// A search for a witness of starvation.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Cycles {
    pub suspects: Vec<Span>,
    /// Those of them that are also tried with a callback that calls back in.
    pub reentered: Vec<Span>,
    /// For each, the places that may change what it depends on.
    pub writes: Vec<BTreeSet<u32>>,
    /// The specifiers of the imports to run, or `None` for all of the project's. The others are out of sight.
    pub imports: Option<BTreeSet<String>>,
    /// The files that the lint opened to follow the cycles. Of what those imports import, only these and small files are run.
    pub followed: BTreeSet<PathBuf>,
    pub wirings: BTreeSet<Wiring>,
    /// The absolute paths of the files that pass their own code to this one.
    pub importers: Vec<String>,
    /// The names of the fields that callers may turn on or off.
    pub switches: BTreeSet<String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Start {
    pub function: SiteId,
    /// Whether to reach it through a request, an event or a mount, if one leads to it.
    pub may_be_request: bool,
    pub is_callback: bool,
    pub is_twice: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Detail {
    /// The first few runs of each console call.
    Hints,
    /// Every log, and each other output.
    Logs,
    /// Those, with each call and its stack.
    Timeline,
}

/// One way to simulate a file.
#[derive(Default)]
struct Attempt {
    guarded: bool,
    /// Only a search for starvation can do without.
    has_summaries: bool,
    long_work: u32,
    hidden_packages: BTreeMap<String, String>,
}

impl Attempt {
    fn guarded() -> Attempt {
        Attempt { guarded: true, ..Attempt::default() }
    }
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
        self.machine.iter_mut().for_each(Machine::prime);
    }

    /// For a pause in the typing.
    pub fn rest(&mut self) {
        self.machine.iter_mut().for_each(Machine::drop_spare_memory);
    }

    pub fn simulate(&mut self, request: &Request) -> Result<Simulation, Refusal> {
        let first = match self.simulate_with(request, Attempt::default()) {
            Err(Interruption::Needs(Need::Guards)) => self.simulate_with(request, Attempt::guarded()),
            Err(Interruption::Needs(Need::Summaries)) => {
                self.simulate_with(request, Attempt { has_summaries: true, ..Attempt::default() })
            }
            first => first,
        };
        let exact = match first {
            Err(Interruption::Needs(Need::Node)) => {
                let preferences = Preferences { needs_node: true, ..request.preferences };
                return self.simulate(&Request { preferences, ..request.clone() });
            }
            exact => exact.map_err(Interruption::into_refusal)?,
        };
        let better = self.step_over_long_work(request, &exact).or_else(|| self.hide_lost_packages(request, &exact));
        Ok(better.unwrap_or(exact))
    }

    /// Another simulation, if packages left gaps and it tells more with them out of sight. Both are true.
    fn hide_lost_packages(&mut self, request: &Request, exact: &Simulation) -> Option<Simulation> {
        let (mut best, mut hidden_packages) = (None, BTreeMap::new());
        let mut lost = exact.lost_packages();
        for _ in 0..HIDING_ROUNDS {
            if lost.is_empty() || self.monitor.is_halted() {
                break;
            }
            hidden_packages.append(&mut lost);
            let attempt = Attempt { hidden_packages: hidden_packages.clone(), ..Attempt::guarded() };
            let Ok(other) = self.simulate_with(request, attempt) else { break };
            lost = other.lost_packages();
            if !self.monitor.is_halted() && other.worth() > best.as_ref().unwrap_or(exact).worth() {
                best = Some(other);
            }
        }
        best
    }

    /// Another simulation, if heavy work kept this one from its end or from its other paths, and can be stepped over.
    fn step_over_long_work(&mut self, request: &Request, exact: &Simulation) -> Option<Simulation> {
        let is_heavy = |main: &Prediction| main.is_heavy || main.trace.end.limit() == Some(Limit::Memory);
        let main = exact.predictions.first().filter(|main| main.entry == 0 && is_heavy(main) && !main.was_halted)?;
        let is_spent =
            |end: &End| matches!(end.limit(), Some(Limit::LongTask | Limit::Steps | Limit::Memory | Limit::WallClock));
        let is_endless = matches!(main.trace.end, End::Limit { site, .. } if exact.sites[site].is_endless);
        if is_endless || (main.is_complete() && !is_spent(&main.trace.end)) {
            return None;
        }
        let mut stepped =
            self.simulate_with(request, Attempt { long_work: PASSES_IF_HEAVY, ..Attempt::guarded() }).ok()?;
        let trace = &mut stepped.predictions[0].trace;
        trace.has_long_task = matches!(main.trace.end.limit(), Some(Limit::LongTask | Limit::Memory));
        (trace.stepped_over.is_some() && !is_spent(&trace.end)).then_some(stepped)
    }

    fn simulate_with(&mut self, request: &Request, attempt: Attempt) -> Result<Simulation, Interruption> {
        let Attempt { guarded, has_summaries, long_work, hidden_packages } = attempt;
        let Request { source, loggers, scope, .. } = request;
        let role = if matches!(scope, Scope::TopLevel) { Role::Open } else { Role::OpenWithEntries };
        let suspects = if let Scope::Cycles(cycles) = scope { Some(&cycles.suspects[..]) } else { None };
        let probe = suspects.map(|suspects| Probe { suspects, has_summaries });
        let tags_returns = request.detail == Detail::Timeline;
        let is_page = source.format() == Some(Format::Html);
        // A page has no code but that of its scripts.
        let own = if is_page {
            &Source::of_file(source.path.clone(), source.language, Some(Format::Html), String::new())
        } else {
            source
        };
        let (environment, mut rewritten) = syntax::parse(own, |semantic| {
            let environment = Environment::detect(own, semantic, request.preferences);
            let form = match environment.runtime {
                _ if environment.is_module => Form::Module,
                Runtime::Node => Form::CommonJs,
                Runtime::Browser => Form::Script,
            };
            let Environment { runner, .. } = environment;
            let build = request.preferences.build;
            let emits_commonjs = form == Form::CommonJs && runner.is_none() && build.emits_commonjs(source.extension());
            let is_open = runner.is_some() || source.markup.is_some() || request.page.is_some();
            let guarded = guarded || is_open || role != Role::Open;
            let options = Options {
                role,
                form,
                guarded,
                module_id: 0,
                loggers,
                emit: build.emit,
                emits_commonjs,
                tags_returns,
                probe,
                runner,
            };
            rewrite(own, semantic, options).map(|rewritten| (environment, rewritten))
        })??;
        let page = if is_page {
            Some(source)
        } else {
            request.page.as_ref().filter(|_| environment.runtime == Runtime::Browser)
        };
        let (page_role, page_probe) =
            if is_page { (role, probe) } else { (Role::Imported, probe.map(|_| Probe::of_other_file(has_summaries))) };
        let page = page.and_then(|page| Page::rewrite(page, page_role, loggers, tags_returns, page_probe));
        let page = page.map(|(page, sites)| {
            if is_page {
                (rewritten.sites, rewritten.has_loose_printers) = (sites, true);
            }
            page
        });
        let sites = Arc::new(std::mem::take(&mut rewritten.sites));
        let mut simulation = Simulation { environment, sites, predictions: Vec::new() };
        self.monitor.begin(&simulation);
        let page_text = page.as_ref().filter(|_| !is_page).map(|page| page.source.written().to_owned());
        self.library.borrow_mut().set_entry(request, &rewritten, page);
        let program = Rc::new(Program {
            source: source.clone(),
            environment: simulation.environment.clone(),
            sites: simulation.sites.clone(),
            cycles: if let Scope::Cycles(cycles) = scope { cycles.clone() } else { Cycles::default() },
            suspects: suspects.into_iter().flatten().map(|&span| witness::site_of(&simulation.sites, span)).collect(),
            rewritten,
            detail: request.detail,
            effort: request.effort,
            page_text,
            hidden_packages,
            runner_config: request.runner_config.clone(),
            build: request.preferences.build,
        });

        let machine = self.machine.get_or_insert_with(|| Machine::new(self.library.clone(), self.monitor.clone()));
        machine.forget_program();
        let mut run = |plan| machine.run(&program, plan);
        let mut coverage = match *scope {
            Scope::TopLevel => {
                let plan = Plan { long_work, ..Plan::default() };
                simulation.predictions.push(explore::predict(&program, plan, EXPLORATION_WORK, &mut run)?);
                return Ok(simulation);
            }
            Scope::One(Start { function: entry, may_be_request, is_callback, is_twice }) => {
                self.monitor.advance(None, entry);
                let plan = Plan { entry, may_be_request, is_twice, long_work: PASSES_IN_ENTRY, ..Plan::default() };
                let prediction = explore::predict(&program, plan, EXPLORATION_WORK, &mut run)?;
                simulation.predictions.push(Prediction { is_callback, is_twice, ..prediction });
                return Ok(simulation);
            }
            Scope::Cycles(_) => {
                simulation.predictions = witness::search(&program, &mut run)?;
                return Ok(simulation);
            }
            Scope::Entries(ref coverage) => coverage.clone(),
        };
        let printers = program.sites.iter().filter(|(_, site)| site.facts().is_some_and(|facts| facts.may_be_entry()));
        let budget = (ENTRIES_WORK / printers.count().max(1) as u64).clamp(EXPLORATION_WORK / 40, EXPLORATION_WORK / 2);
        while let Some(entry) = coverage.next_entry(&program.sites).filter(|_| !self.monitor.is_halted()) {
            self.monitor.advance(simulation.predictions.last(), entry);
            let may_be_request = coverage.may_be_request(entry);
            let plan = Plan { entry, may_be_request, long_work: PASSES_IN_ENTRY, ..Plan::default() };
            let prediction = explore::predict(&program, plan, budget, &mut run)?;
            // The next request starts on it afresh.
            if self.monitor.is_halted() && !simulation.predictions.is_empty() {
                break;
            }
            coverage.add(&prediction);
            let is_callback = prediction.name.is_none() && coverage.is_handed_over(&program.sites, entry);
            simulation.predictions.push(Prediction { is_callback, ..prediction });
        }
        Ok(simulation)
    }
}
