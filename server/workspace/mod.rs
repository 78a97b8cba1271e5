//! One version of one file, with its settings and its project: everything the editor and the
//! terminal can ask about it, each worked out at most once.

mod builds;
pub mod entries;
mod pages;
mod project;
pub mod settings;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

pub use project::{Buffers, ProjectFiles, real_path};

use crate::analysis::{self, Hint, Hover, View};
use crate::event_loop::Runtime;
use crate::lint::{self, Finding};
use crate::simulator::limits::WALL_CLOCK;
use crate::simulator::{Detail, Prediction, Request, Scope, Simulation, Start};
use crate::syntax::build::Build;
use crate::syntax::environment::{Environment, Preferences};
use crate::syntax::markup::ScriptKind;
use crate::syntax::outline::Outline;
use crate::syntax::rewrite::mentions_console;
use crate::syntax::{self, Language, Refusal, Source, Span};
use crate::worker::{Cancel, Failure, Order, Pool};
use settings::Settings;

/// The time for one run, and the percentage of each budget to spend. `docs/settings.md` has the variables.
static TIME_LIMIT: LazyLock<Duration> =
    LazyLock::new(|| number_in("LOOPLENS_TIME_LIMIT").map_or(WALL_CLOCK, Duration::from_millis));
static EFFORT: LazyLock<u64> =
    LazyLock::new(|| number_in("LOOPLENS_EFFORT").map_or(100, |percent| percent.clamp(1, 100)));

fn number_in(variable: &str) -> Option<u64> {
    std::env::var(variable).ok()?.parse::<u32>().ok().map(u64::from)
}

/// What is left for the runs behind a request.
fn time_left(started: Instant) -> Option<Duration> {
    Some((*TIME_LIMIT + *TIME_LIMIT / 7).checked_sub(started.elapsed())?.min(*TIME_LIMIT))
}

/// A file up to this size cannot overflow a stack of that size, however it nests.
const SAFE_BYTES: usize = 8 << 10;
const PARSING_STACK: usize = 48 << 20;

/// What all files share.
pub struct Workspace {
    simulators: Pool,
    /// Apart from the simulators, which would lose their cached imports.
    parsers: Pool,
    pub buffers: Buffers,
    pub folders: Mutex<Vec<PathBuf>>,
    /// Goes up whenever an installed package may have changed.
    pub generation: AtomicU64,
    pub pages: Mutex<pages::Pages>,
    /// Set when only a sandboxed worker may run the files.
    pub is_untrusted: OnceLock<()>,
    /// Set when another process takes over if this one dies or hangs, so that no parse needs a trial.
    pub is_supervised: OnceLock<()>,
}

impl Default for Workspace {
    fn default() -> Workspace {
        let (buffers, folders, generation, pages, is_untrusted, is_supervised) = Default::default();
        Workspace {
            simulators: Pool::keeping(2),
            parsers: Pool::keeping(1),
            buffers,
            folders,
            generation,
            pages,
            is_untrusted,
            is_supervised,
        }
    }
}

impl Workspace {
    /// Nesting can be hidden from the scan for it, and some TypeScript takes exponential time. So a worker parses first.
    fn try_parsing(&self, source: &Arc<Source>, cancel: &Cancel) -> Result<(), Refusal> {
        match source.text.len() {
            _ if self.is_supervised.get().is_some() => Ok(()),
            ..=SAFE_BYTES if source.language == Language::JavaScript => Ok(()),
            ..=syntax::MAX_FILE_BYTES => self.parsers.try_parsing(source, cancel, *TIME_LIMIT * 5 / 7),
            _ => Err(Refusal::TooLarge),
        }
    }
}

pub struct Snapshot {
    pub source: Arc<Source>,
    pub settings: Settings,
    pub cancel: Cancel,
    /// The paths that a run or the lint has imported, and an empty one if any import was missing.
    pub imports: Mutex<BTreeSet<PathBuf>>,
    workspace: Arc<Workspace>,
    build: OnceLock<Build>,
    page: OnceLock<Option<(Arc<Source>, ScriptKind)>>,
    top_level: OnceLock<Result<Simulation, Failure>>,
    alternative: OnceLock<Option<Simulation>>,
    /// The entries that have been run. A request that runs out of time leaves the rest to the next.
    entries: Mutex<Vec<Simulation>>,
    has_failed_entries: AtomicBool,
    outline: OnceLock<Option<Outline>>,
    trial: OnceLock<Result<(), Refusal>>,
    lint: OnceLock<Result<Vec<Finding>, Refusal>>,
}

impl Snapshot {
    pub fn new(workspace: Arc<Workspace>, source: Arc<Source>, settings: Settings) -> Snapshot {
        let (cancel, imports, build, page, top_level, alternative, entries, has_failed_entries, outline, trial, lint) =
            Default::default();
        Snapshot {
            source,
            settings,
            cancel,
            imports,
            workspace,
            build,
            page,
            top_level,
            alternative,
            entries,
            has_failed_entries,
            outline,
            trial,
            lint,
        }
    }

    pub fn preferences(&self) -> Preferences {
        Preferences {
            runtime: self.settings.runtime(),
            build: *self.build.get_or_init(|| project::build_of(&self.source.path)),
            page: self.page().map(|page| page.1),
            needs_node: matches!(self.top_level.get(), Some(Ok(run)) if run.environment.needs_node),
        }
    }

    /// The one page that loads this file.
    fn page(&self) -> Option<&(Arc<Source>, ScriptKind)> {
        let find = || {
            let script = Some(&self.source.path).filter(|path| path.is_absolute() && self.source.markup.is_none())?;
            let script = real_path(script);
            let folders = self.workspace.folders.lock().clone();
            let workspace = folders.iter().map(|folder| real_path(folder)).find(|folder| script.starts_with(folder));
            let root = workspace.unwrap_or(project::project_of(script.parent()?));
            let (path, kind) = self.workspace.pages.lock().only_page_of(&script, &root)?;
            self.imports.lock().insert(path.clone());
            let buffer = self.workspace.buffers.lock().get(&path).cloned();
            Some((buffer.or_else(|| Source::read(&path).ok())?, kind))
        };
        self.page.get_or_init(find).as_ref()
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
        let loggers = self.settings.loggers().to_vec();
        Request {
            source: self.source.clone(),
            preferences: self.preferences(),
            generation: self.workspace.generation.load(Relaxed),
            runner_config: self
                .preferences()
                .build
                .runner
                .map(|runner| builds::runner_config(&real_path(&self.source.path), runner))
                .unwrap_or_default(),
            page: self.page().map(|page| page.0.clone()),
            loggers,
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
        self.top_level.get_or_init(|| self.simulate(Detail::Hints, None)).as_ref()
    }

    pub fn prints(&self) -> bool {
        mentions_console(&self.source.text, self.settings.loggers())
    }

    pub fn hints(&self, range: Span) -> Vec<Hint> {
        let started = Instant::now();
        let Some(Ok(top_level)) = self.prints().then(|| self.top_level()) else { return Vec::new() };
        let findings = self.findings_behind(top_level);
        let mut hints = self.with_views(top_level, started, |views| analysis::hints(views, findings));
        hints.retain(|hint| range.contains(Span::new(hint.offset, hint.offset)));
        hints
    }

    /// The lint can show that a run which was cut short would never have ended.
    fn findings_behind(&self, top_level: &Simulation) -> &[Finding] {
        if top_level.predictions[0].trace.ends_in_storm() { self.lint().unwrap_or_default() } else { &[] }
    }

    pub fn hover(&self, offset: u32) -> Option<Hover> {
        let started = Instant::now();
        let outline = || self.parse_here(|| Outline::parse(self.source.clone())).ok()?;
        let target = self.outline.get_or_init(outline).as_ref()?.target_at(offset)?;
        if !analysis::may_explain(&target, self.prints()) {
            return None;
        }
        let find_wait = || self.with_project(|project| lint::await_wait(&self.source, project, target.span.start));
        let wait = || self.parse_here(find_wait).unwrap_or(lint::Wait::Unknown);
        let Ok(top_level) = self.top_level() else {
            return analysis::hover(
                &target,
                &[],
                &analysis::Context::without_run(Environment::guess(&self.source, self.preferences()), &wait),
            );
        };
        self.with_views(top_level, started, |views| {
            let alternative = || {
                let alternative = self.alternative.get_or_init(|| self.simulate_alternative(top_level, started));
                alternative.as_ref().map(|simulation| View::new(&self.source, simulation, &simulation.predictions[0]))
            };
            analysis::hover(
                &target,
                views,
                &analysis::Context::with_run(
                    &top_level.environment,
                    self.findings_behind(top_level),
                    &alternative,
                    &wait,
                ),
            )
        })
    }

    /// The same file in the other runtime, or as the other kind of module, if it could be either.
    fn simulate_alternative(&self, top_level: &Simulation, started: Instant) -> Option<Simulation> {
        let mut request = self.request(Detail::Hints);
        match &top_level.environment {
            _ if top_level.predictions[0].calls.is_empty() || top_level.predictions[0].trace.end.limit().is_some() => {
                return None;
            }
            environment if environment.suits_both_runtimes => request.preferences.runtime = Some(Runtime::Node),
            environment if environment.suits_both_module_kinds => {
                request.preferences.build.package_is_module = Some(true)
            }
            _ => return None,
        }
        self.send(request, time_left(started)?).ok()
    }

    /// Whether asking again would give more.
    pub fn has_more_hints(&self) -> bool {
        matches!(self.top_level.get(), Some(Ok(top_level)) if self.has_more_entries(top_level))
    }

    fn lint(&self) -> Result<&[Finding], &Refusal> {
        let check = || self.with_project(|project| lint::check(&self.source, project, self.settings.runtime()));
        self.lint.get_or_init(|| self.parse_here(check)?).as_deref()
    }

    /// What the text alone shows.
    pub fn findings(&self) -> Result<Vec<Finding>, Refusal> {
        Ok(self.settings.apply_rules(&self.source, self.lint().map_err(Refusal::clone)?.to_vec()))
    }

    pub fn is_excluded(&self) -> bool {
        self.settings.excludes(&self.source.path, false)
    }

    /// A file that prints nothing is run for its notes only if it could freeze a page.
    pub fn run_for_notes(&self) {
        let text = &self.source.text;
        if self.prints() || (text.contains("document") && (text.contains("for") || text.contains("while"))) {
            _ = self.top_level();
        }
    }

    /// What only a run shows, if there has been one.
    pub fn notes_so_far(&self) -> Vec<Finding> {
        let Some(Ok(simulation)) = self.top_level.get() else { return Vec::new() };
        let view = View::new(&self.source, simulation, &simulation.predictions[0]);
        self.settings.apply_rules(&self.source, analysis::notes(&view, self.lint().unwrap_or_default()))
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
