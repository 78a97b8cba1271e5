//! The prediction for a terminal: the main run's table, then the other outputs.

use std::collections::BTreeSet;
use std::fmt::Write;

use anstyle::{AnsiColor, Style};

use super::{Report, locate};
use crate::analysis::wording::{self, printable, quote};
use crate::analysis::{Output, View, completeness, outputs};
use crate::event_loop::Queue;
use crate::simulator::{End, Log, Trace};

/// The table of a run that was cut short stops here; JSON has every log.
const ROWS_OF_ENDLESS_RUN: usize = 100;
const OUTPUTS_SHOWN: usize = 5;
/// Of another output, this many logs are shown, from a little before the first that differs.
const LOGS_OF_OUTPUT: usize = 12;
const LOGS_BEFORE_DIFFERENCE: usize = 3;
const DIM: Style = Style::new().dimmed();
const BOLD: Style = Style::new().bold();

fn colour(queue: Queue) -> Style {
    Style::new().fg_color(Some(match queue {
        Queue::Sync => AnsiColor::Blue.into(),
        Queue::Microtask => AnsiColor::Magenta.into(),
        Queue::Task => AnsiColor::Yellow.into(),
        Queue::NextTick => AnsiColor::Cyan.into(),
        Queue::Render => AnsiColor::Green.into(),
    }))
}

pub fn table(report: &Report) -> String {
    let view = &report.view;
    let shown = if view.trace.end.limit().is_some() { ROWS_OF_ENDLESS_RUN } else { usize::MAX };
    let mut text = main_run(report, shown) + "\n";
    text.extend(remarks(view, shown).iter().map(|remark| printable(remark) + "\n"));
    let others = &outputs(view, quote)[1..];
    text.extend(others.iter().take(OUTPUTS_SHOWN).map(|output| other_output(view, output)));
    text += if others.is_empty() { "" } else { "\n" };
    _ = writeln!(text, "{}", completeness(view, others.len().saturating_sub(OUTPUTS_SHOWN)));
    if !report.entries.is_empty() {
        let more = if report.has_more_entries { ", and more that the time did not allow for" } else { "" };
        _ = writeln!(text, "Entries, for --entry: {}{more}.", printable(&report.entries.join(", ")));
    }
    let state = if view.prediction.is_twice { " The first start finds the file as its top level left it." } else { "" };
    let (environment, reason) = (view.environment.describe(), printable(&view.environment.reason));
    _ = writeln!(text, "{DIM}Assuming {environment}: {reason}.{state}{DIM:#}");
    text
}

/// A log's lines, with all but the first indented. If the entry is started twice, it says which start printed it.
fn log_text(trace: &Trace, log: &Log, indent: usize) -> String {
    let start = if trace.is_of_second_start(log.job) { "2nd" } else { "1st" };
    let (start, width) =
        if trace.second_start.is_some() { (format!("{DIM}{start}{DIM:#}  "), 5) } else { (String::new(), 0) };
    start + &Vec::from_iter(log.text.split('\n').map(printable)).join(&format!("\n{}", " ".repeat(indent + width)))
}

fn main_run(Report { view, name, .. }: &Report, shown: usize) -> String {
    let cells = |(log, place): (&Log, Option<_>)| {
        let (file, line) = locate(view, log, name);
        let place_name = printable(&line.map_or(file.clone(), |line| format!("{file}:{line}")));
        [place.map(wording::number).unwrap_or_default(), log.queue.to_string(), wording::time(log.time), place_name]
    };
    let rows: Vec<[String; 4]> = view.logs().take(shown).map(cells).collect();
    let widths = [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0));
    let ([numbers, queues, times, places], indent) = (widths, widths.iter().map(|width| width + 2).sum());
    let mut table = String::new();
    for ([number, queue, time, place], log) in rows.iter().zip(&view.trace.logs) {
        let (colour, text) = (colour(log.queue), log_text(view.trace, log, indent));
        _ = writeln!(
            table,
            "{BOLD}{number:<numbers$}{BOLD:#}  {colour}{queue:<queues$}{colour:#}  {DIM}{time:>times$}  {place:<places$}{DIM:#}  {text}"
        );
    }
    match view.trace.logs.len() - rows.len() {
        _ if rows.is_empty() => table += "Nothing is printed.\n",
        0 => {}
        more => _ = writeln!(table, "… and {}", wording::count(more, "more log")),
    }
    table
}

fn remarks(view: &View, shown: usize) -> Vec<String> {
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
    let reasons = BTreeSet::from_iter(races.chain(doubts)).into_iter();
    reasons.chain(wording::unknown_packages(view, quote)).chain(errors).chain([wording::ending(view)]).collect()
}

fn other_output(view: &View, Output { when, trace }: &Output) -> String {
    let same = trace.logs.iter().zip(&view.trace.logs).take_while(|(log, main)| log.text == main.text).count();
    let skipped = same.saturating_sub(LOGS_BEFORE_DIFFERENCE).min(trace.logs.len().saturating_sub(LOGS_OF_OUTPUT));
    let left = trace.logs.len().saturating_sub(skipped + LOGS_OF_OUTPUT);
    let aside = |text: String| format!("{DIM}{}{DIM:#}", printable(&text));
    let mut lines =
        Vec::from_iter((skipped > 0).then(|| aside(format!("… the same {}", wording::count(skipped, "log")))));
    lines.extend(trace.logs.iter().skip(skipped).take(LOGS_OF_OUTPUT).map(|log| log_text(trace, log, 2)));
    lines.extend((left > 0).then(|| aside(format!("… and {}", wording::count(left, "more log")))));
    lines.extend(trace.logs.is_empty().then(|| aside("Nothing is printed.".to_owned())));
    let ends_otherwise = trace.end != view.trace.end && matches!(trace.end, End::Uncaught(_) | End::Exited { .. });
    lines.extend(ends_otherwise.then(|| aside(wording::ending(&View { trace, ..*view }))));
    format!("\n{BOLD}If {}:{BOLD:#}\n  {}\n", printable(when), lines.join("\n  "))
}
