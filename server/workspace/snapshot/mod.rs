//! One version of one file, with its settings and its project. Each answer about it is worked out at most once.

pub mod entries;
mod explanations;
mod findings;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::project::{self, ProjectFiles, real_path};
use super::settings::Settings;
use super::{EFFORT, PARSING_STACK, TIME_LIMIT, Workspace, builds};
use crate::lint;
use crate::simulator::{Detail, Prediction, Request, Scope, Simulation, Start};
use crate::syntax::build::{Build, RunnerConfig};
use crate::syntax::environment::{Environment, Preferences};
use crate::syntax::markup::ScriptKind;
use crate::syntax::outline::Outline;
use crate::syntax::rewrite::mentions_console;
use crate::syntax::{self, Refusal, Source};
use crate::worker::{Cancel, Failure, Order};

/// What is left for the runs behind a request.
fn time_left(started: Instant) -> Option<Duration> {
    Some((*TIME_LIMIT + *TIME_LIMIT / 7).checked_sub(started.elapsed())?.min(*TIME_LIMIT))
}

/// What the files around it say of a file.
pub struct InProject {
    build: Build,
    runner_config: RunnerConfig,
    /// The one page that loads it.
    page: Option<(Arc<Source>, ScriptKind)>,
}

impl PartialEq for InProject {
    fn eq(&self, other: &InProject) -> bool {
        fn page(it: &InProject) -> Option<(&Path, &str, ScriptKind)> {
            it.page.as_ref().map(|(page, kind)| (page.path.as_path(), page.written(), *kind))
        }
        (self.build, &self.runner_config, page(self)) == (other.build, &other.runner_config, page(other))
    }
}

pub struct Snapshot {
    pub source: Arc<Source>,
    pub settings: Settings,
    pub cancel: Cancel,
    /// The paths that a run or the lint has imported, and an empty one if any import was missing.
    pub imports: Mutex<BTreeSet<PathBuf>>,
    workspace: Arc<Workspace>,
    project: OnceLock<Arc<InProject>>,
    /// That of the version before. The main run starts on it while the disk is read, since it seldom changes.
    pub likely_project: Option<Arc<InProject>>,
    top_level: OnceLock<Result<Simulation, Failure>>,
    alternative: OnceLock<Option<Simulation>>,
    /// The entries that have been run. A request that runs out of time leaves the rest to the next.
    entries: Mutex<Vec<Simulation>>,
    has_failed_entries: AtomicBool,
    outline: OnceLock<Option<Outline>>,
    trial: OnceLock<Result<(), Refusal>>,
    lint: OnceLock<Result<lint::Checked, Refusal>>,
    witnessed: OnceLock<findings::Witnessed>,
}

impl Snapshot {
    pub fn new(workspace: Arc<Workspace>, source: Arc<Source>, settings: Settings) -> Snapshot {
        let (cancel, imports, project, likely_project, top_level, alternative, entries, has_failed_entries) =
            Default::default();
        let (outline, trial, lint, witnessed) = Default::default();
        Snapshot {
            source,
            settings,
            cancel,
            imports,
            workspace,
            project,
            likely_project,
            top_level,
            alternative,
            entries,
            has_failed_entries,
            outline,
            trial,
            lint,
            witnessed,
        }
    }

    /// For the next version of the file.
    pub fn last_known_project(&self) -> Option<Arc<InProject>> {
        self.project.get().or(self.likely_project.as_ref()).cloned()
    }

    fn project(&self) -> &InProject {
        self.project.get_or_init(|| {
            let path = Some(&self.source.path).filter(|path| path.is_absolute());
            let build = path.map(|path| self.workspace.disk().build_of(&real_path(path))).unwrap_or_default();
            let config = build.runner.map(|runner| builds::runner_config(&real_path(&self.source.path), runner));
            Arc::new(InProject { build, runner_config: config.unwrap_or_default(), page: self.find_page() })
        })
    }

    pub fn preferences(&self) -> Preferences {
        self.preferences_in(self.project())
    }

    fn preferences_in(&self, project: &InProject) -> Preferences {
        Preferences {
            runtime: self.settings.runtime(),
            build: project.build,
            page: project.page.as_ref().map(|page| page.1),
            needs_node: matches!(self.top_level.get(), Some(Ok(run)) if run.environment.needs_node),
        }
    }

    fn find_page(&self) -> Option<(Arc<Source>, ScriptKind)> {
        let script = Some(&self.source.path).filter(|path| path.is_absolute() && self.source.markup.is_none())?;
        let script = real_path(script);
        let folders = self.workspace.folders.lock().clone();
        let workspace = folders
            .iter()
            .map(|folder| real_path(folder))
            .find(|folder| script.starts_with(folder) && !project::holds_home(folder));
        let root = workspace.unwrap_or(project::project_of(script.parent()?));
        let (path, kind) = self.workspace.pages.lock().only_page_of(&script, &root)?;
        self.imports.lock().insert(path.clone());
        let buffer = self.workspace.buffers.lock().get(&path).cloned();
        Some((buffer.or_else(|| Source::read(&path).ok())?, kind))
    }

    pub fn environment(&self) -> Result<Environment, Refusal> {
        let detect =
            || syntax::parse(&self.source, |semantic| Environment::detect(&self.source, semantic, self.preferences()));
        self.parse_here(detect)?
    }

    fn trial(&self) -> Result<(), Refusal> {
        self.trial.get_or_init(|| self.workspace.try_parsing(&self.source, &self.cancel)).clone()
    }

    /// Does work that parses the file in this process, if that is safe.
    fn parse_here<T>(&self, work: impl FnOnce() -> T) -> Result<T, Refusal> {
        self.trial()?;
        Ok(if self.workspace.is_supervised.get().is_some() { work() } else { stacker::grow(PARSING_STACK, work) })
    }

    fn with_project<T>(&self, work: impl FnOnce(&mut ProjectFiles) -> T) -> T {
        work(&mut ProjectFiles::new(&self.source.path, &self.workspace, &self.imports))
    }

    fn request(&self, detail: Detail) -> Request {
        self.request_in(self.project(), detail)
    }

    fn request_in(&self, project: &InProject, detail: Detail) -> Request {
        Request {
            source: self.source.clone(),
            preferences: self.preferences_in(project),
            generation: self.workspace.generation.load(Relaxed),
            runner_config: project.runner_config.clone(),
            page: project.page.as_ref().map(|page| page.0.clone()),
            loggers: self.settings.loggers().to_vec(),
            detail,
            effort: *EFFORT,
            scope: Scope::TopLevel,
        }
    }

    fn send(&self, request: Request, time_limit: Duration) -> Result<Simulation, Failure> {
        if self.source.text.len() > syntax::MAX_FILE_BYTES {
            return Err(Failure::Refused(Refusal::TooLarge));
        }
        let needs_sandbox = self.workspace.is_untrusted.get().is_some();
        let result = self.with_project(|project| {
            self.workspace.simulators.simulate(Order {
                request,
                project,
                cancel: &self.cancel,
                time_limit,
                needs_sandbox,
                meanwhile: &|| _ = self.project(),
            })
        });
        result.map_err(|failure| match failure {
            Failure::Crashed(_) | Failure::TimedOut => self.trial().err().map_or(failure, Failure::Refused),
            _ => failure,
        })
    }

    /// A run of its own, for output that needs more detail than hints do.
    pub fn simulate(&self, detail: Detail, entry: Option<Start>) -> Result<Simulation, Failure> {
        let request = Request { scope: entry.map_or(Scope::TopLevel, Scope::One), ..self.request(detail) };
        let simulation = self.send(request, *TIME_LIMIT)?;
        let is_made = |run: &Prediction| !run.trace.jobs.is_empty() || run.trace.end.limit().is_some();
        if entry.is_none() || simulation.predictions.iter().any(is_made) {
            Ok(simulation)
        } else {
            Err(Failure::NoEntry)
        }
    }

    pub fn top_level(&self) -> Result<&Simulation, &Failure> {
        let run = || {
            let early = |likely: &InProject| {
                let result = self.send(self.request_in(likely, Detail::Hints), *TIME_LIMIT);
                (likely == self.project()).then_some(result)
            };
            self.likely_project.as_deref().and_then(early).unwrap_or_else(|| self.simulate(Detail::Hints, None))
        };
        self.top_level.get_or_init(run).as_ref()
    }

    pub fn prints(&self) -> bool {
        mentions_console(&self.source.text, self.settings.loggers())
    }

    /// Why this file gets no run, whatever it says.
    pub fn simulation_off(&self) -> Option<Failure> {
        (self.workspace.is_untrusted.get().is_some() && !self.workspace.simulators.has_sandbox())
            .then_some(Failure::NoSandbox)
    }

    /// A failure that the user should hear about: not a syntax error, which their other tools report.
    pub fn trouble(&self) -> Option<String> {
        let refusal = self.lint().err().cloned().map(Failure::Refused);
        match refusal.as_ref().or(self.top_level.get().and_then(|run| run.as_ref().err()))? {
            Failure::Refused(Refusal::Syntax { .. }) => None,
            failure @ (Failure::Crashed(_) | Failure::Refused(_) | Failure::TimedOut) => Some(failure.to_string()),
            _ => None,
        }
    }
}
