//! `looplens run`: the prediction for one file, as a table, JSON or a page.

mod json;
mod table;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;
use std::{env, io};

use anyhow::{Context, anyhow};

use super::{display_path, print, to_json};
use crate::analysis::{View, timeline};
use crate::simulator::{Detail, Log, Origin, Start};
use crate::syntax::Source;
use crate::worker::Failure;
use crate::workspace::settings::{Layer, RuntimeChoice, Settings};
use crate::workspace::{Snapshot, Workspace, entries};

const STDIN_NAME: &str = "<stdin>";

#[derive(clap::Args)]
pub struct Arguments {
    /// A JavaScript, TypeScript, HTML, Vue or Svelte file, or `-` for JavaScript on standard input
    file: PathBuf,
    /// The event loop to simulate [default: auto]
    #[arg(long, value_enum)]
    runtime: Option<RuntimeChoice>,
    /// Run one entry, named as its hints show it: save, click, "GET /users"
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
    /// Start that entry a second time, at any moment before the first has finished
    #[arg(long, requires = "entry")]
    twice: bool,
    /// `html` is a page that steps through the run
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

struct Report<'a> {
    view: View<'a>,
    /// The file, as the user named it.
    name: &'a str,
    entries: Vec<String>,
    has_more_entries: bool,
}

pub fn main(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let here = env::current_dir()?;
    let (name, source) = match arguments.file.to_str() {
        Some("-") => (STDIN_NAME.to_owned(), Source::read_from(&here.join(STDIN_NAME), io::stdin().lock(), 0)),
        _ => (arguments.file.to_string_lossy().into_owned(), Source::read(&std::path::absolute(&arguments.file)?)),
    };
    let source = source.with_context(|| format!("cannot read {name}"))?;
    let mut overrides = Layer::default();
    overrides.runtime = arguments.runtime;
    let settings = Settings::find(source.path.parent().unwrap_or(&here), &here, &overrides)?;
    let workspace = Arc::new(Workspace::default());
    workspace.folders.lock().extend(Some(here).filter(|here| source.path.starts_with(here) && here.parent().is_some()));

    let (snapshot, started) = (Snapshot::new(workspace, source.clone(), settings), Instant::now());
    let explain = |failure: Failure| match failure {
        Failure::Refused(refusal) => anyhow!("{name}:{}", refusal.describe(&source)),
        failure => anyhow!("{name}: {failure}"),
    };
    let find_start = |wanted: &String| -> anyhow::Result<Start> {
        let all = snapshot.all_entries(snapshot.top_level().map_err(|failure| explain(failure.clone()))?);
        let entry = entries::named(&all, wanted).map_err(|message| anyhow!("{name}: {message}"))?;
        Ok(Start { is_twice: arguments.twice, ..entry.start })
    };
    let is_page = matches!(arguments.format, Format::Html);
    let detail = if is_page { Detail::Timeline } else { Detail::Logs };
    let simulation = match arguments.entry.as_ref().and_then(|name| snapshot.run_cycle(name, detail)) {
        Some(witness) => witness,
        None => snapshot.simulate(detail, arguments.entry.as_ref().map(find_start).transpose()?),
    };
    let simulation = simulation.map_err(explain)?;
    let view = View::new(&source, &simulation, &simulation.predictions[0]);

    let mut report = Report { view, name: &name, entries: Vec::new(), has_more_entries: false };
    if arguments.entry.is_none() && !is_page {
        let shown = snapshot.entries(&simulation, started).into_iter().filter(|entry| entry.is_shown);
        report.entries = shown.map(|entry| entry.name).collect();
        report.has_more_entries = snapshot.has_more_entries(&simulation);
    }
    print(&match arguments.format {
        Format::Text => table::table(&report),
        Format::Json => to_json(&json::json(&report)),
        Format::Html => timeline(&view, 0),
    })?;
    Ok(ExitCode::SUCCESS)
}

/// The file and line of a log. One made through a wrapper is placed at the wrapper's caller.
fn locate(view: &View, log: &Log, name: &str) -> (String, Option<u32>) {
    match &log.origin {
        Origin::Import { path, line } => (display_path(Path::new(path)), Some(*line)),
        _ => (name.to_owned(), log.sites().next().map(|site| view.source.line(view.sites[site].span.start))),
    }
}
