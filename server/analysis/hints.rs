//! The label before each console call, and where a run ends early.

use std::collections::BTreeMap;

use super::{View, view_of_call, wording};
use crate::event_loop::Queue;
use crate::lint::{Finding, Rule};
use crate::simulator::limits::Limit;
use crate::simulator::{CallRuns, Callback, End, Fate, Log, Place, Stranded, Thrown};
use crate::syntax::{SiteId, SiteKind, Span};

#[derive(Clone)]
pub struct Hint {
    pub offset: u32,
    pub label: String,
    pub queue: Option<Queue>,
    /// Plain text. Only a hint with no number has one.
    pub tooltip: Option<String>,
}

impl Hint {
    pub fn has_number(&self) -> bool {
        self.tooltip.is_none()
    }
}

/// The first view is the top level's, and the rest are entries.
pub fn hints(views: &[View], findings: &[Finding]) -> Vec<Hint> {
    let mut by_call: BTreeMap<Span, Hint> = BTreeMap::new();
    for &site in views.iter().flat_map(|view| view.prediction.calls.keys()) {
        let Some(view) = view_of_call(views, site) else { continue };
        let (span, runs) = (view.sites[site].span, &view.prediction.calls[&site]);
        let queue = runs.first.first().and_then(|(log, place)| queue_of(view, log, place));
        by_call.entry(span).or_insert_with(|| Hint {
            offset: span.start,
            label: label(view, runs),
            queue,
            tooltip: None,
        });
    }
    for (site, callback) in never_run(&views[0], findings) {
        let (span, tooltip) = (views[0].sites[site].span, Some(why_never(&views[0], callback)));
        by_call.entry(span).or_insert(Hint { offset: span.start, label: "never".to_owned(), queue: None, tooltip });
    }
    by_call.into_values().chain(endings(&views[0])).collect()
}

/// The queue that a log is shown on, unless that depends on the path or on whoever calls the entry.
pub fn queue_of(view: &View, log: &Log, place: &Place) -> Option<Queue> {
    let is_callers = view.prediction.is_callback && log.queue == Queue::Sync;
    Some(log.queue).filter(|_| !is_callers && (!place.queue_varies || place.doubt.is_some()))
}

pub fn label(view: &View, runs: &CallRuns) -> String {
    let mut label = wording::entry(view).map_or(String::new(), |name| format!("{name} "));
    label += if runs.aside.is_some() { "or " } else { "" };
    let queues: Vec<_> = runs.first.iter().map(|(log, place)| queue_of(view, log, place)).collect();
    for (index, (_, place)) in runs.first.iter().enumerate() {
        let queue = queues[index].map_or(String::new(), |queue| format!(" {queue}"));
        label += &wording::number(place);
        label += &match queues.get(index + 1) {
            Some(next) if *next == queues[index] => ", ".to_owned(),
            Some(_) => format!("{queue}, "),
            None if runs.count == runs.first.len() && !runs.may_run_more => queue,
            None => {
                let is_final = view.trace.end.limit().is_none() && !runs.count_varies && view.prediction.has_all_worlds;
                let rest = if is_final { format!("… ×{}", runs.count) } else { "…".to_owned() };
                if runs.changes_queue { format!("{queue} {rest}") } else { format!(" {rest}{queue}") }
            }
        };
    }
    label
}

/// The console calls that were waiting on a callback which provably never runs.
pub fn never_run<'a>(view: &View<'a>, findings: &[Finding]) -> Vec<(SiteId, &'a Callback)> {
    // A run that was cut short proves nothing, unless the lint has shown that its loop is endless.
    let is_starved = |site: SiteId| {
        let span = view.sites[site].span;
        let is_in_cycle = |finding: &Finding| finding.extent.iter().any(|part| part.contains(span));
        findings.iter().any(|finding| finding.rule == Rule::MicrotaskStarvation && is_in_cycle(finding))
    };
    let callback = |stranded: &Stranded| &view.trace.callbacks[stranded.callback as usize];
    let is_final = |stranded: &&Stranded| match view.trace.end {
        End::Limit { limit: Limit::LongTask, site } => view.sites[site].is_endless,
        End::Limit { site, .. } => {
            view.trace.ends_in_storm()
                && is_starved(site)
                && matches!(callback(stranded).queue, Queue::Task | Queue::Render)
        }
        _ => true,
    };
    let stranded: BTreeMap<SiteId, &Callback> =
        view.prediction.stranded.iter().filter(is_final).map(|stranded| (stranded.site, callback(stranded))).collect();
    let mut stuck_at: BTreeMap<SiteId, (u32, &Callback)> = BTreeMap::new();
    for (&site, &callback) in stranded.iter().filter(|(site, _)| view.sites[**site].kind == SiteKind::Await) {
        let site = &view.sites[site];
        stuck_at
            .entry(site.function)
            .or_insert((if site.name == "await" { site.span.end } else { site.span.start }, callback));
    }

    let waits_on = |call: SiteId| {
        let mut inner = call;
        loop {
            let site = &view.sites[inner];
            let after_await =
                stuck_at.get(&site.function).filter(|(end, _)| *end <= site.span.end).map(|stuck| stuck.1);
            if let Some(callback) = stranded.get(&inner).copied().or(after_await) {
                return Some((call, callback));
            }
            inner = Some(site.function)
                .filter(|function| *function != 0 && view.prediction.reached.binary_search(function).is_err())?;
        }
    };
    let silent = view
        .sites
        .iter()
        .filter(|(id, site)| !stranded.is_empty() && site.prints() && !view.prediction.calls.contains_key(id));
    silent.filter_map(|(id, _)| waits_on(id)).collect()
}

pub fn why_never(view: &View, callback: &Callback) -> String {
    let is_faked = |timer: &&Callback| timer.api == "fake timer";
    let faked = Some(callback)
        .filter(is_faked)
        .or_else(|| view.trace.callbacks.iter().find(is_faked).filter(|_| callback.queue == Queue::Microtask));
    match (callback.fate, &view.trace.end) {
        (Fate::Waiting, End::Idle | End::Exited { .. }) if let Some(timer) = faked => {
            let place = if timer.site == 0 { String::new() } else { format!(" on line {}", view.line(timer.site)) };
            let waits = if is_faked(&callback) { "" } else { "The promise that it waits for never settles. " };
            format!("{waits}The timer{place} is faked, and nothing advances the clock that far.")
        }
        (Fate::Cancelled { site: 0, .. }, _) => "It is cancelled before it runs.".to_owned(),
        (Fate::Cancelled { site, .. }, _) => format!("It is cancelled on line {} before it runs.", view.line(site)),
        (_, End::Limit { site, .. }) if view.sites[*site].is_endless => {
            format!(
                "The loop on line {} never ends: nothing in it changes its condition, and no callback can run until it does.",
                view.line(*site)
            )
        }
        (_, End::Limit { site, .. }) => {
            format!("The cycle on line {} keeps the loop from ever reaching it.", view.line(*site))
        }
        (_, End::Exited { site: 0, .. }) if view.environment.runner.is_some() => "The test file ends first.".to_owned(),
        (_, End::Exited { site, .. }) => format!("The process exits first{}.", wording::on_line(view, *site)),
        (_, End::Uncaught(Thrown { line: Some(line), .. })) => {
            format!("An uncaught error on line {line} ends the process first.")
        }
        (_, End::Uncaught(_)) => "An uncaught error ends the process first.".to_owned(),
        _ if callback.queue == Queue::Microtask => "The promise that it waits for never settles.".to_owned(),
        _ => "Nothing keeps the process alive until it is due.".to_owned(),
    }
}

fn endings(view: &View) -> Vec<Hint> {
    let hint = |line: Option<u32>, label: String, tooltip: String| {
        let last_call = || view.prediction.calls.keys().next_back().map_or(1, |&site| view.line(site));
        Hint {
            offset: view.source.line_span(line.unwrap_or_else(last_call)).end,
            label,
            queue: None,
            tooltip: Some(wording::printable(&tooltip)),
        }
    };
    let crash = |error: &Thrown| {
        let name = error
            .text
            .split(':')
            .next()
            .filter(|name| name.ends_with("Error") && name.chars().all(char::is_alphanumeric));
        let label = if error.is_rejection {
            "unhandled rejection".to_owned()
        } else if view.environment.runner.is_some() && view.trace.errors.contains(error) {
            format!("test fails: {}", name.unwrap_or("error"))
        } else {
            format!("uncaught {}", name.unwrap_or("error"))
        };
        hint(error.line, label, wording::thrown(error))
    };
    let line = |site: SiteId| (site != 0).then(|| view.line(site));
    let mut hints: Vec<Hint> = view
        .prediction
        .sure_errors
        .iter()
        .filter(|error| error.line.is_some() || view.trace.end == End::Uncaught((*error).clone()))
        .map(crash)
        .collect();
    hints.extend(match &view.trace.end {
        End::Exited { site, .. }
            if *site != 0 && view.prediction.always_exits && !view.prediction.stranded.is_empty() =>
        {
            Some(hint(line(*site), "exits here".to_owned(), wording::ending(view)))
        }
        // What repeats prints nothing, so no hint is cut short.
        End::Limit { limit: Limit::Repetition, .. } if view.prediction.calls.values().all(|runs| runs.count == 1) => {
            None
        }
        End::Limit { limit, site } => {
            Some(hint(line(*site), format!("stopped: {}", limit.describe()), wording::ending(view)))
        }
        End::Idle | End::Exited { .. } | End::Uncaught(_) => None,
    });
    hints.sort_by_key(|hint| hint.offset);
    hints.dedup_by_key(|hint| hint.offset);
    hints
}
