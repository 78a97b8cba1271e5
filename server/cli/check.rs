//! `looplens check`: the lint, over files and folders.

use std::collections::{BTreeMap, HashMap};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::thread;

use anyhow::{Context, bail};
use ignore::{DirEntry, WalkBuilder, WalkState};
use parking_lot::Mutex;

use super::report::{self, Format, Report, Summary};
use super::supervisor::{self, Watchdog};
use super::{FAILED, complain, display_path, print};
use crate::analysis::wording::printable;
use crate::syntax::{AMPLE_STACK, Language, Source, is_declaration, markup};
use crate::workspace::settings::{FILE_NAME, Layer, Settings};
use crate::workspace::{Snapshot, Workspace};

const MOST_THREADS: usize = 12;

#[derive(clap::Args)]
pub struct Arguments {
    /// Files and folders; `node_modules` is skipped unless it is named
    #[arg(default_value = ".")]
    paths: Vec<PathBuf>,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

/// The settings of each folder seen so far, and the first that could not be read.
#[derive(Default)]
struct FolderSettings {
    known: Mutex<HashMap<PathBuf, Arc<Settings>>>,
    error: Mutex<Option<anyhow::Error>>,
}

impl FolderSettings {
    fn of(&self, folder: &Path) -> Arc<Settings> {
        if let Some(settings) = self.known.lock().get(folder) {
            return settings.clone();
        }
        let settings = match folder.parent() {
            Some(parent) if !folder.join(FILE_NAME).is_file() => self.of(parent),
            _ => Arc::new(Settings::find(folder, folder, &Layer::default()).unwrap_or_else(|error| {
                self.error.lock().get_or_insert(error.into());
                Settings::default()
            })),
        };
        self.known.lock().insert(folder.to_owned(), settings.clone());
        settings
    }

    fn around(&self, path: &Path) -> Arc<Settings> {
        self.of(path.parent().unwrap_or(path))
    }
}

/// For each file, its findings or why it has none.
type Results = BTreeMap<PathBuf, Result<Option<Report>, String>>;

pub fn main(arguments: Arguments) -> anyhow::Result<ExitCode> {
    if let Some(status) = supervisor::delegate() {
        return Ok(status);
    }
    let absolute = |path: &PathBuf| {
        dunce::canonicalize(path).with_context(|| format!("cannot read {}", printable(&path.to_string_lossy())))
    };
    let roots = arguments.paths.iter().map(absolute).collect::<anyhow::Result<Vec<_>>>()?;
    keep_freed_memory();
    let results = check_all(&roots)?;
    if results.is_empty() && !roots.iter().all(|root| is_declaration(root)) {
        let names: Vec<_> = arguments.paths.iter().map(|path| path.display().to_string()).collect();
        bail!("found no code to check in {}", printable(&names.join(", ")));
    }
    let (mut summary, mut reports) = (Summary::default(), Vec::new());
    for (path, result) in results {
        match result {
            Ok(report) => {
                summary.checked += 1;
                reports.extend(report);
            }
            Err(cause) => summary.failures.push(format!("{}:{cause}", display_path(&path))),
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

/// Each file needs much the same memory as the last, so handing it back in between only costs page faults.
fn keep_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for setting in [libc::M_MMAP_THRESHOLD, libc::M_TRIM_THRESHOLD] {
        // SAFETY: no other thread has started yet.
        unsafe { libc::mallopt(setting, 16 << 20) };
    }
}

fn check_all(roots: &[PathBuf]) -> anyhow::Result<Results> {
    let (settings, results) = (Arc::new(FolderSettings::default()), Mutex::new(Results::new()));
    let files = Mutex::new(find_files(roots, &settings, &results));
    let workspace = Arc::new(Workspace::default());
    workspace.folders.lock().extend(roots.iter().filter(|root| root.is_dir()).cloned());
    let watchdog = supervisor::watchdog();
    if watchdog.is_some() {
        _ = workspace.is_supervised.set(());
    }
    let next = || files.lock().pop();
    let work = || {
        while let Some(path) = next() {
            let result = check_file(&workspace, &path, &settings.around(&path), watchdog.as_ref());
            results.lock().insert(path, result);
        }
    };
    thread::scope(|scope| {
        let threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
        (0..threads)
            .try_for_each(|_| thread::Builder::new().stack_size(AMPLE_STACK).spawn_scoped(scope, work).map(drop))
    })?;
    settings.error.lock().take().map_or(Ok(results.into_inner()), Err)
}

/// What cannot be walked goes into `results`.
fn find_files(roots: &[PathBuf], settings: &Arc<FolderSettings>, results: &Mutex<Results>) -> Vec<PathBuf> {
    let files = Mutex::new(Vec::new());
    for root in roots {
        // Whoever names a folder in `node_modules` wants all of it, whatever the project ignores.
        let in_packages = root.components().any(|part| part.as_os_str() == "node_modules");
        let filter_settings = settings.clone();
        let is_wanted = move |entry: &DirEntry| {
            let is_folder = entry.file_type().is_some_and(|kind| kind.is_dir());
            let is_skipped = entry.file_name() == ".git" || (entry.file_name() == "node_modules" && !in_packages);
            !is_skipped
                && (is_folder || has_code(entry.path()))
                && !filter_settings.around(entry.path()).excludes(entry.path(), is_folder)
        };
        let mut walk = WalkBuilder::new(root);
        walk.standard_filters(!in_packages)
            .ignore(false)
            .hidden(false)
            .git_global(false)
            .require_git(false)
            .filter_entry(is_wanted);
        walk.build_parallel().run(|| {
            Box::new(|entry| {
                match entry {
                    Ok(entry) if entry.file_type().is_some_and(|kind| kind.is_dir()) => _ = settings.of(entry.path()),
                    Ok(entry) if is_declaration(entry.path()) => {}
                    Ok(entry) => files.lock().push(entry.into_path()),
                    Err(ignore::Error::WithPath { path, err }) => {
                        _ = results.lock().insert(path, Err(format!(" {err}")))
                    }
                    Err(error) => _ = results.lock().insert(root.join("…"), Err(format!(" {error}"))),
                }
                WalkState::Continue
            })
        });
    }
    files.into_inner()
}

fn has_code(path: &Path) -> bool {
    Language::of(path).is_some() || markup::Format::of(path).is_some()
}

fn check_file(
    workspace: &Arc<Workspace>,
    path: &Path,
    settings: &Settings,
    watchdog: Option<&Watchdog>,
) -> Result<Option<Report>, String> {
    let source = Source::read(path).map_err(|error| format!(" {error}"))?;
    let snapshot = Snapshot::new(workspace.clone(), source.clone(), settings.clone());
    let watch = watchdog.map(Watchdog::watch);
    let proven = panic::catch_unwind(AssertUnwindSafe(|| snapshot.findings()));
    drop(watch);
    proven.map_err(|_| " looplens failed on this file".to_owned())?.map_err(|refusal| refusal.describe(&source))?;
    let unfinished = snapshot.witnessed().unfinished.clone();
    let (findings, errors) = (snapshot.findings().unwrap_or_default(), snapshot.bad_suppressions().to_vec());
    let is_clean = findings.is_empty() && errors.is_empty() && unfinished.is_empty();
    Ok((!is_clean).then(|| Report { name: display_path(path), source, findings, errors, unfinished }))
}
