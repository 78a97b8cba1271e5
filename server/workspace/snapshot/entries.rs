//! Runs a file's entries, and finds one by its name or from the cursor.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::{Snapshot, time_left};
use crate::analysis::{View, wording};
use crate::event_loop::Queue;
use crate::lint::Suspect;
use crate::simulator::{Coverage, Detail, Request, Scope, Simulation, Start};
use crate::syntax::{SiteId, Source, Span};
use crate::worker::Failure;

const CYCLE: &str = "cycle@";

pub struct Entry {
    /// As labels show it, without `()`. Where two share a name, each has `:LINE` after it.
    pub name: String,
    pub start: Start,
    /// Whether a label names it. The others are functions that the main run or another entry calls.
    pub is_shown: bool,
    /// The code that it runs.
    spans: Vec<Span>,
}

impl Snapshot {
    /// Gives `read` the main run, then each entry.
    pub(super) fn with_views<T>(&self, top_level: &Simulation, started: Instant, read: impl FnOnce(&[View]) -> T) -> T {
        let main = View::new(&self.source, top_level, &top_level.predictions[0]);
        let mut simulations = self.entries.lock();
        if let Some((coverage, time_left)) = entries_to_run(&main, &simulations).zip(time_left(started)) {
            let request = Request { scope: Scope::Entries(coverage), ..self.request(Detail::Hints) };
            let simulation = self.send(request, time_left).ok().filter(|done| !done.predictions.is_empty());
            self.has_failed_entries.store(simulation.is_none(), Relaxed);
            simulations.extend(simulation);
        }
        let entries = simulations.iter().flat_map(|simulation| {
            let predictions = simulation.predictions.iter().filter(|prediction| prediction.entry != 0);
            predictions.map(|prediction| View::new(&self.source, simulation, prediction))
        });
        read(&[main].into_iter().chain(entries).collect::<Vec<_>>())
    }

    /// Whether time ran out before every entry had been run, so that asking again would give more.
    pub fn has_more_entries(&self, top_level: &Simulation) -> bool {
        let main = View::new(&self.source, top_level, &top_level.predictions[0]);
        !self.has_failed_entries.load(Relaxed) && entries_to_run(&main, &self.entries.lock()).is_some()
    }

    /// Those found in the time that is left since `started`.
    pub fn entries(&self, top_level: &Simulation, started: Instant) -> Vec<Entry> {
        self.with_views(top_level, started, list)
    }

    /// The witness of starvation that a name stands for, if it is one of [`of_cycle`].
    pub fn run_cycle(&self, name: &str, detail: Detail) -> Option<Result<Simulation, Failure>> {
        name.strip_prefix(CYCLE)?;
        let is_named = |suspect: &Suspect| of_cycle(&self.source, suspect.head) == name;
        let search = if self.suspects().iter().any(is_named) { self.search(detail) } else { Err(Failure::NoWitness) };
        Some(search.and_then(|simulation| {
            let mut runs = self.suspects().iter().zip(simulation.predictions);
            let (_, run) = runs.find(|(suspect, run)| is_named(suspect) && run.starves()).ok_or(Failure::NoWitness)?;
            Ok(Simulation { predictions: vec![run], ..simulation })
        }))
    }

    /// Takes as long as it needs.
    pub fn all_entries(&self, top_level: &Simulation) -> Vec<Entry> {
        loop {
            let entries = self.entries(top_level, Instant::now());
            if !self.has_more_entries(top_level) || self.cancel.is_cancelled() {
                return entries;
            }
        }
    }
}

/// The name under which the witness of a cycle is run, as an entry is.
pub fn of_cycle(source: &Source, head: Span) -> String {
    format!("{CYCLE}{}", source.line(head.start))
}

/// What the runs so far have covered, if that leaves an entry.
fn entries_to_run(main: &View, done: &[Simulation]) -> Option<Coverage> {
    let mut coverage = Coverage::default();
    let predictions = done.iter().flat_map(|simulation| &simulation.predictions);
    predictions.chain([main.prediction]).for_each(|prediction| coverage.add(prediction));
    // Each entry begins with the top level, so that must come to rest.
    let can_set_up = main.trace.end.limit().is_none()
        || main.trace.jobs.iter().any(|job| matches!(job.queue, Queue::Task | Queue::Render));
    (can_set_up && coverage.next_entry(main.sites).is_some()).then_some(coverage)
}

fn list(views: &[View]) -> Vec<Entry> {
    let (main, sites) = (&views[0], views[0].sites);
    let entry = |start: Start, name: Option<&String>, is_shown: bool, reached: &[SiteId]| Entry {
        name: name.or(sites[start.function].facts().map(|facts| &facts.label)).cloned().unwrap_or_default(),
        spans: reached.iter().chain([&start.function]).map(|&function| sites[function].span).collect(),
        start,
        is_shown,
    };
    let has_own_label = |view: &&View| view.prediction.calls.keys().any(|&call| !main.runs_in_main(call));
    let shown = views[1..].iter().filter(has_own_label).map(|View { prediction, .. }| {
        let (function, is_callback) = (prediction.entry, prediction.is_callback);
        let start = Start { function, may_be_request: prediction.name.is_some(), is_callback, is_twice: false };
        entry(start, prediction.name.as_ref(), true, &prediction.reached)
    });
    let mut entries: Vec<Entry> = shown.collect();
    let is_listed =
        |function: SiteId| entries.iter().any(|it| it.start.function == function && !it.start.may_be_request);
    let called = sites.iter().filter(|(id, site)| site.facts().is_some_and(|it| it.may_be_entry()) && !is_listed(*id));
    let called: Vec<_> =
        called.map(|(function, _)| entry(Start { function, ..Start::default() }, None, false, &[])).collect();
    entries.extend(called);

    let names: Vec<(String, bool)> = entries.iter().map(|entry| (entry.name.clone(), entry.is_shown)).collect();
    for entry in &mut entries {
        if names.iter().filter(|(name, is_shown)| *name == entry.name && *is_shown >= entry.is_shown).count() > 1 {
            entry.name += &format!(":{}", main.line(entry.start.function));
        }
    }
    entries
}

/// A name and its line, if it has one.
fn split(name: &str) -> (&str, u32) {
    name.rsplit_once(':').and_then(|(shared, line)| Some((shared, line.parse().ok()?))).unwrap_or((name, 0))
}

/// Of those that share a name, the one nearest to the line, or without one, the first.
pub fn named<'e>(entries: &'e [Entry], name: &str) -> Result<&'e Entry, String> {
    let name = name.strip_suffix("()").unwrap_or(name);
    let (shared, line) = split(name);
    let is_alike = |entry: &&Entry| {
        split(&entry.name).0 == shared || name.strip_suffix('…').is_some_and(|start| entry.name.starts_with(start))
    };
    let nearest = entries
        .iter()
        .filter(is_alike)
        .min_by_key(|it| (it.name != name, !it.is_shown, split(&it.name).1.abs_diff(line)));
    nearest.ok_or_else(|| {
        let names: Vec<_> = entries.iter().filter(|entry| entry.is_shown).map(|entry| entry.name.as_str()).collect();
        let known = if names.is_empty() { "it has none".to_owned() } else { format!("it has {}", names.join(", ")) };
        wording::printable(&format!("the file has no entry called {name}; {known}"))
    })
}

/// The entry that runs the innermost function around an offset, of those that `is_wanted`.
pub fn around(entries: &[Entry], offset: u32, is_wanted: impl Fn(&Entry) -> bool) -> Option<&Entry> {
    let size = |entry: &Entry| {
        let holding = entry.spans.iter().filter(|span| span.contains(Span::new(offset, offset)));
        holding.map(|span| span.end - span.start).min()
    };
    let candidates = entries.iter().filter(|entry| is_wanted(entry));
    candidates.filter_map(|entry| Some((size(entry)?, entry))).min_by_key(|found| found.0).map(|found| found.1)
}
