//! `looplens run`: the prediction for one file, as a table, JSON or a page.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::{env, io};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, anyhow};
use serde_json::{Value, json};

use super::{display_path, print, to_json};
use crate::analysis::wording::{self, printable};
use crate::analysis::{View, timeline};
use crate::event_loop::{MS, Queue};
use crate::simulator::{Detail, End, Log, Origin};
use crate::syntax::Source;
use crate::worker::Failure;
use crate::workspace::settings::{Layer, RuntimeChoice, Settings};
use crate::workspace::{Snapshot, Workspace};

const STDIN_NAME: &str = "<stdin>";
/// The table of a run that was cut short stops here; JSON has every log.
const ROWS_OF_ENDLESS_RUN: usize = 100;

#[derive(clap::Args)]
pub struct Arguments {
    /// A JavaScript, TypeScript, HTML, Vue or Svelte file, or `-` for JavaScript on standard input
    file: PathBuf,
    /// The event loop to simulate [default: auto]
    #[arg(long, value_enum)]
    runtime: Option<RuntimeChoice>,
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

    let detail = if matches!(arguments.format, Format::Html) { Detail::Timeline } else { Detail::Logs };
    let simulation =
        Snapshot::new(workspace, source.clone(), settings).simulate(detail).map_err(|failure| match failure {
            Failure::Refused(refusal) => anyhow!("{name}:{}", refusal.describe(&source)),
            failure => anyhow!("{name}: {failure}"),
        })?;
    let view = View::new(&source, &simulation, &simulation.predictions[0]);
    print(&match arguments.format {
        Format::Text => table(&view, &name),
        Format::Json => to_json(&json(&view, &name)),
        Format::Html => timeline(&view),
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

fn json(view: &View, name: &str) -> Value {
    let logs = view.logs().map(|(log, place)| {
        let (file, line) = locate(view, log, name);
        let mut entry = json!({ "text": log.text, "queue": log.queue, "file": file, "line": line, "time": log.time / MS, "number": place.map(|place| place.number) });
        if let Some(place) = place.filter(|place| place.is_race()) {
            entry["range"] = json!([place.lowest, place.highest]);
            entry["race"] = json!(place.rival.map(|rival| wording::race(rival.race).0));
        }
        if let Some(doubt) = place.and_then(|place| place.doubt) {
            entry["assumed"] = json!(true);
            entry["assumption"] = json!(wording::doubt(view, doubt, quote));
        }
        entry
    });
    let (outcome, crash) = match &view.trace.end {
        End::Idle => ("idle", None),
        End::Exited { .. } => ("exited", None),
        End::Uncaught(error) => ("uncaught", Some(error)),
        End::Limit { .. } => ("limit", None),
    };
    let errors = view
        .trace
        .errors
        .iter()
        .chain(crash)
        .map(|error| json!({ "text": error.text, "line": error.line, "rejection": error.is_rejection }));
    json!({
        "runtime": view.environment.runtime,
        "module": view.environment.is_module,
        "outcome": outcome,
        "ending": wording::ending(view),
        "errors": errors.collect::<Vec<_>>(),
        "logs": logs.collect::<Vec<_>>(),
    })
}

fn quote(text: &str) -> String {
    format!("`{text}`")
}

fn colour(queue: Queue) -> Style {
    Style::new().fg_color(Some(match queue {
        Queue::Sync => AnsiColor::Blue.into(),
        Queue::Microtask => AnsiColor::Magenta.into(),
        Queue::Task => AnsiColor::Yellow.into(),
        Queue::NextTick => AnsiColor::Cyan.into(),
        Queue::Render => AnsiColor::Green.into(),
    }))
}

fn table(view: &View, name: &str) -> String {
    let shown = if view.trace.end.limit().is_some() { ROWS_OF_ENDLESS_RUN } else { usize::MAX };
    let cells = |(log, place): (&Log, Option<_>)| {
        let (file, line) = locate(view, log, name);
        let place_name = printable(&line.map_or(file.clone(), |line| format!("{file}:{line}")));
        [place.map(wording::number).unwrap_or_default(), log.queue.to_string(), wording::time(log.time), place_name]
    };
    let rows: Vec<[String; 4]> = view.logs().take(shown).map(cells).collect();
    let [numbers, queues, times, places] =
        [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let (dim, bold) = (Style::new().dimmed(), Style::new().bold());
    let mut output = String::new();
    for ([number, queue, time, place], log) in rows.iter().zip(&view.trace.logs) {
        let (colour, text) = (colour(log.queue), printable(&log.text));
        _ = writeln!(
            output,
            "{bold}{number:<numbers$}{bold:#}  {colour}{queue:<queues$}{colour:#}  {dim}{time:>times$}  {place:<places$}{dim:#}  {text}"
        );
    }
    match view.trace.logs.len() - rows.len() {
        _ if rows.is_empty() => output += "Nothing is printed.\n",
        0 => {}
        more => _ = writeln!(output, "… and {}", wording::count(more, "more log")),
    }

    let places = || view.prediction.places.iter().take(shown);
    let races = places()
        .filter(|place| place.is_race())
        .filter_map(|place| place.rival)
        .map(|rival| format!("A range is a race: {}.", wording::race(rival.race).0));
    let doubts = places()
        .filter_map(|place| place.doubt)
        .map(|doubt| format!("~ is not certain. {}", wording::doubt(view, doubt, quote)));
    let errors = view.trace.errors.iter().map(|error| {
        format!("{}{}", error.line.map_or(String::new(), |line| format!("Line {line}: ")), wording::thrown(error))
    });
    output.push('\n');
    for remark in races
        .chain(doubts)
        .collect::<BTreeSet<_>>()
        .into_iter()
        .chain(wording::unknown_packages(view, quote))
        .chain(errors)
        .chain([wording::ending(view)])
    {
        _ = writeln!(output, "{}", printable(&remark));
    }
    _ = writeln!(
        output,
        "{dim}Assuming {}: {}.{dim:#}",
        view.environment.describe(),
        printable(&view.environment.reason)
    );
    output
}
