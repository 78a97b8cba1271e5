//! `looplens check`: the lint, over files and folders.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::mem::ManuallyDrop;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{iter, thread};

use anyhow::{Context, bail};
use ignore::{DirEntry, Walk, WalkBuilder};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::report::{self, Format, Report, Summary};
use super::supervisor::{self, Watchdog};
use super::{FAILED, complain, print};
use crate::analysis::wording::printable;
use crate::syntax::{AMPLE_STACK, Language, Source, is_declaration, markup};
use crate::worker::keep_freed_memory;
use crate::workspace::settings::{FILE_NAME, Layer, Settings};
use crate::workspace::{Snapshot, Workspace};

const MOST_THREADS: usize = 12;
const KEPT_BYTES: i32 = 128 << 20;
/// Most files are smaller. To ask for each one's size would take as long as reading it.
const USUAL_FILE_BYTES: usize = 128 << 10;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files and folders; `node_modules` is skipped unless it is named
    #[arg(default_value = ".")]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

/// A path is slow to hash or compare, since that takes it apart.
type ByPath<T> = FxHashMap<OsString, T>;

/// The settings of each folder seen so far, and the first that could not be read.
#[derive(Default)]
struct FolderSettings {
    known: Mutex<ByPath<Arc<Settings>>>,
    error: Mutex<Option<anyhow::Error>>,
}

impl FolderSettings {
    fn of(&self, folder: &Path) -> Arc<Settings> {
        if let Some(settings) = self.known.lock().get(folder.as_os_str()) {
            return settings.clone();
        }
        let settings = match folder.parent() {
            Some(parent) if !folder.join(FILE_NAME).is_file() => self.of(parent),
            _ => Arc::new(Settings::find(folder, folder, &Layer::default()).unwrap_or_else(|error| {
                self.error.lock().get_or_insert(error.into());
                Settings::default()
            })),
        };
        self.known.lock().insert(folder.into(), settings.clone());
        settings
    }

    fn around(&self, path: &Path) -> Arc<Settings> {
        self.of(path.parent().unwrap_or(path))
    }
}

/// The files with cycles to run. One takes as long as a hundred others, so they wait until the walk ends, and those with
/// the most cycles go first: otherwise one thread is left with a slow file while the others idle.
#[derive(Default)]
struct Searches {
    waiting: Mutex<BTreeMap<(usize, OsString), Snapshot>>,
    has_begun: AtomicBool,
}

impl Searches {
    fn add(&self, snapshot: Snapshot) {
        // Every run needs the project's pages, which are best read while the other threads still have work.
        if !self.has_begun.swap(true, Relaxed) {
            snapshot.preferences();
        }
        let key = (snapshot.cycles_to_run(), snapshot.source.path.clone().into());
        self.waiting.lock().insert(key, snapshot);
    }

    fn take(&self) -> Option<Snapshot> {
        Some(self.waiting.lock().pop_last()?.1)
    }
}

/// For each file, its findings or why it has none.
type Results = ByPath<Result<Option<Report>, String>>;

pub fn main(arguments: Arguments) -> anyhow::Result<ExitCode> {
    if let Some(status) = supervisor::delegate() {
        return Ok(status);
    }
    let absolute = |path: &PathBuf| {
        dunce::canonicalize(path).with_context(|| format!("cannot read {}", printable(&path.to_string_lossy())))
    };
    let roots = arguments.paths.iter().map(absolute).collect::<anyhow::Result<Vec<_>>>()?;
    keep_freed_memory(KEPT_BYTES);
    let results = check_all(&roots, arguments.format)?;
    if results.is_empty() && !roots.iter().all(|root| is_declaration(root)) {
        let names: Vec<_> = arguments.paths.iter().map(|path| path.display().to_string()).collect();
        bail!("found no code to check in {}", printable(&names.join(", ")));
    }
    let (mut summary, mut reports) = (Summary::default(), Vec::new());
    summary.checked = results.values().filter(|result| result.is_ok()).count();
    let notable = results.into_iter().filter_map(|(path, result)| Some((PathBuf::from(path), result.transpose()?)));
    for (path, result) in BTreeMap::from_iter(notable) {
        match result {
            Ok(report) => reports.push(report),
            Err(cause) => summary.failures.push(format!("{}:{cause}", arguments.format.name_of(&path))),
        }
    }
    summary.count(&reports);
    summary.failures.iter().chain(&summary.errors).for_each(|failure| complain(&printable(failure)));
    summary.unfinished.iter().for_each(|remark| anstream::eprintln!("remark: {}", printable(remark)));
    print(&report::render(arguments.format, &reports, &summary))?;
    let has_failed = !summary.failures.is_empty() || !summary.errors.is_empty();
    if !matches!(arguments.format, Format::Text) && has_failed {
        anstream::eprintln!("{summary}");
    }
    Ok(ExitCode::from(if has_failed { FAILED } else { u8::from(summary.warnings > 0) }))
}

fn check_all(roots: &[PathBuf], format: Format) -> anyhow::Result<Results> {
    let (settings, results) = (Arc::new(FolderSettings::default()), Mutex::new(Results::default()));
    // The workers end with their pipes, so nothing need wait for them.
    let workspace = ManuallyDrop::new(Arc::new(Workspace::for_one_pass()));
    workspace.folders.lock().extend(roots.iter().filter(|root| root.is_dir()).cloned());
    let watchdog = supervisor::watchdog();
    if watchdog.is_some() {
        _ = workspace.is_supervised.set(());
    }
    let entries =
        Mutex::new(roots.iter().flat_map(|root| walk(root, settings.clone()).map(move |entry| (root, entry))));
    let next = || entries.lock().next();
    let searches = Searches::default();
    let finish = |snapshot: Snapshot| {
        let report = report_on(&snapshot, format);
        results.lock().insert(snapshot.source.path.clone().into(), Ok(report));
    };
    let fail = |path: PathBuf, cause| _ = results.lock().insert(path.into(), Err(cause));
    let work = || {
        while let Some((root, entry)) = next() {
            match entry {
                Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_dir()) => _ = settings.of(entry.path()),
                Ok(entry) if is_declaration(entry.path()) => {}
                Ok(entry) => match prove(&workspace, &entry, &settings.around(entry.path()), watchdog.as_ref()) {
                    Ok(snapshot) if snapshot.cycles_to_run() > 0 => searches.add(snapshot),
                    Ok(snapshot) => finish(snapshot),
                    Err(cause) => fail(entry.into_path(), cause),
                },
                Err(ignore::Error::WithPath { path, err }) => fail(path, format!(" {err}")),
                Err(error) => fail(root.join("…"), format!(" {error}")),
            }
        }
        iter::from_fn(|| searches.take()).for_each(finish);
    };
    thread::scope(|scope| {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        (0..threads)
            .try_for_each(|_| thread::Builder::new().stack_size(AMPLE_STACK).spawn_scoped(scope, work).map(drop))
    })?;
    settings.error.lock().take().map_or(Ok(results.into_inner()), Err)
}

fn walk(root: &Path, settings: Arc<FolderSettings>) -> Walk {
    // Whoever names a folder in `node_modules` wants all of it, whatever the project ignores.
    let in_packages = root.components().any(|part| part.as_os_str() == "node_modules");
    let is_wanted = move |entry: &DirEntry| {
        let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
        let is_skipped = entry.file_name() == ".git" || (entry.file_name() == "node_modules" && !in_packages);
        !is_skipped
            && (is_folder || has_code(entry.path()))
            && !settings.around(entry.path()).excludes(entry.path(), is_folder)
    };
    WalkBuilder::new(root)
        .standard_filters(!in_packages)
        .ignore(false)
        .hidden(false)
        .git_global(false)
        .require_git(false)
        .filter_entry(is_wanted)
        .build()
}

fn has_code(path: &Path) -> bool {
    Language::of(path).is_some() || markup::Format::of(path).is_some()
}

/// Does the part of the lint that runs no code.
fn prove(
    workspace: &Arc<Workspace>,
    entry: &DirEntry,
    settings: &Settings,
    watchdog: Option<&Watchdog>,
) -> Result<Snapshot, String> {
    let path = entry.path();
    let source = match entry.file_type().is_some_and(|kind| kind.is_file()) {
        true => File::open(path).and_then(|file| Source::read_from(path, file, USUAL_FILE_BYTES)),
        false => Source::read(path),
    };
    let source = source.map_err(|error| format!(" {error}"))?;
    let snapshot = Snapshot::new(workspace.clone(), source.clone(), settings.clone());
    let watch = watchdog.map(Watchdog::watch);
    let proven = panic::catch_unwind(AssertUnwindSafe(|| snapshot.findings()));
    drop(watch);
    proven.map_err(|_| " looplens failed on this file".to_owned())?.map_err(|refusal| refusal.describe(&source))?;
    Ok(snapshot)
}

fn report_on(snapshot: &Snapshot, format: Format) -> Option<Report> {
    let unfinished = Vec::from_iter(snapshot.witnessed().unfinished.iter().copied());
    let (findings, errors) = (snapshot.findings().unwrap_or_default(), snapshot.bad_suppressions().to_vec());
    let is_clean = findings.is_empty() && errors.is_empty() && unfinished.is_empty();
    let source = snapshot.source.clone();
    (!is_clean).then(|| Report { name: format.name_of(&source.path), source, findings, errors, unfinished })
}
