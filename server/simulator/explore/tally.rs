//! Compares other runs with the main run, and keeps the least and greatest place of each log.
//!
//! A log is matched across runs as "the second time this call ran". It is also matched by its text,
//! since one call can print two things that race.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::Range;

use super::super::limits::RUNS_SHOWN;
use super::super::path::Outcome;
use super::super::{CallRuns, Departure, Detail, Doubt, Gap, JobId, Log, Path, Place, Prediction, Rival, Trace};
use super::harmless::{Rule, Untried, Verdict};
use crate::event_loop::{POLICY_CHOICES, Queue, Race};
use crate::syntax::SiteId;

const LOGS_KEPT_FOR_HINTS: usize = 1000;
const RIVAL_SEARCH: usize = 200;

#[derive(Default)]
struct Call {
    places: Vec<Place>,
    queues: Vec<Queue>,
    count_varies: bool,
    may_run_more: bool,
    /// If the main run does not make it: the first path that does, whose first few logs `places` is about.
    aside: Option<(Path, Vec<Log>)>,
}

impl Call {
    /// Notes how often it ran in another run, and returns those runs.
    fn compare_counts<'r, T>(&mut self, runs: Option<&'r Vec<T>>) -> &'r [T] {
        let runs = runs.map_or(&[][..], Vec::as_slice);
        self.count_varies |= runs.len() != self.places.len();
        self.may_run_more |= runs.len() > self.places.len();
        runs
    }

    /// Doubts each run that another path puts outside its range.
    fn compare_places(&mut self, there: &[(u32, &Log)], mut doubt: impl FnMut(u32) -> Doubt) {
        for ((place, &queue), &(number, log)) in self.places.iter_mut().zip(&self.queues).zip(there) {
            place.queue_varies |= log.queue != queue;
            if !place.fits(number) {
                place.doubt.get_or_insert_with(|| doubt(number));
            }
        }
    }
}

struct Row {
    site: SiteId,
    /// Which run of that site it is, from 0.
    run: usize,
    text: Text,
    /// The console call itself, where `site` is the caller of a wrapper.
    own_site: SiteId,
    job: Option<JobId>,
    by_text: Place,
}

pub struct Tally {
    /// How many logs of the main run are compared.
    pub horizon: usize,
    ends: bool,
    paths: Vec<Vec<Departure>>,
    gaps: Vec<Gap>,
    calls: BTreeMap<SiteId, Call>,
    rows: Vec<Row>,
    /// Stretches of places within which an untried order could move anything.
    stretches: Vec<(u32, u32, Race)>,
}

fn numbered(trace: &Trace) -> impl Iterator<Item = (u32, &Log)> {
    (1..).zip(trace.numbered())
}

/// A call, and what it prints.
type Text = (SiteId, u64);

fn texts(trace: &Trace) -> impl Iterator<Item = Text> {
    let numbered = trace.logs.iter().zip(trace.text_keys()).filter(|(log, _)| log.is_numbered());
    numbered.map(|(log, key)| (log.sites().next().unwrap_or(0), key))
}

fn numbers_by_site(trace: &Trace) -> HashMap<SiteId, Vec<(u32, &Log)>> {
    let mut numbers: HashMap<SiteId, Vec<_>> = HashMap::new();
    for (number, log) in numbered(trace) {
        log.sites().for_each(|site| numbers.entry(site).or_default().push((number, log)));
    }
    numbers
}

impl Place {
    fn fits(&self, number: u32) -> bool {
        (self.lowest..=self.highest).contains(&number)
    }

    fn include(&mut self, number: u32, rival: impl FnOnce() -> Rival) {
        (self.lowest, self.highest) = (self.lowest.min(number), self.highest.max(number));
        if number != self.number && self.rival.is_none_or(|known| known.site == 0) {
            self.rival = Some(rival());
        }
    }
}

impl Tally {
    pub fn new(main: &Trace, horizon: usize) -> Tally {
        let (paths, gaps, calls, rows, stretches) = Default::default();
        let mut tally = Tally { horizon, ends: main.end.limit().is_none(), paths, gaps, calls, rows, stretches };
        for ((number, log), text) in numbered(main).zip(texts(main)) {
            for site in log.sites() {
                let call = tally.calls.entry(site).or_default();
                call.places.push(Place::at(number));
                call.queues.push(log.queue);
            }
            let site = log.sites().next().unwrap_or(0);
            let run = tally.calls[&site].places.len() - 1;
            let own_site = log.sites().last().unwrap_or(0);
            tally.rows.push(Row { site, run, text, own_site, job: log.job, by_text: Place::at(number) });
        }
        tally
    }

    pub fn has_run(&self, site: SiteId) -> bool {
        self.calls.contains_key(&site)
    }

    /// Whether each call printed equally often in all runs, as far as these ended.
    pub fn has_same_counts(&self) -> bool {
        !self.ends || self.calls.values().all(|call| !call.count_varies)
    }

    /// Whether a call prints different things in different jobs after a point, the first of them in a run that its hint shows.
    pub fn may_swap_runs(&self, logs_before: usize) -> bool {
        let mut first: HashMap<SiteId, &Row> = HashMap::new();
        self.rows.iter().take(self.horizon + RUNS_SHOWN).skip(logs_before).any(|row| {
            let first = *first.entry(row.own_site).or_insert(row);
            first.run < RUNS_SHOWN && first.text != row.text && first.job != row.job
        })
    }

    fn places(&mut self) -> impl Iterator<Item = &mut Place> {
        self.calls.values_mut().filter(|call| call.aside.is_none()).flat_map(|call| &mut call.places)
    }

    /// Whether leaving these ways untried would cost a call anything that it still has.
    pub fn would_doubt(&self, untried: &Untried, rule: &Rule) -> bool {
        let (at, shown) = (rule.at(untried), if self.ends { usize::MAX } else { RUNS_SHOWN });
        self.calls.iter().any(|(&site, call)| {
            let loses = |(run, place): (usize, &Place)| match at.judge(site, run) {
                Verdict::Untouched => false,
                Verdict::At(number) if place.fits(number) => !place.queue_varies && !rule.fixes_queue(site),
                _ => true,
            };
            // Only a finished search can give a total.
            let has_total = self.ends && call.places.len() > RUNS_SHOWN && !call.count_varies;
            has_total
                || call.places.iter().enumerate().take(shown).filter(|(_, place)| place.doubt.is_none()).any(loses)
        })
    }

    pub fn doubt_untried(&mut self, untried: &Untried, rule: &Rule) {
        let (at, doubt, mut is_used) = (rule.at(untried), Doubt::Gap(self.gaps.len() as u32), false);
        for (&site, call) in &mut self.calls {
            call.may_run_more |= rule.may_repeat(site, &untried.gap);
            for (run, place) in call.places.iter_mut().enumerate().filter(|(_, place)| place.doubt.is_none()) {
                match at.judge(site, run) {
                    Verdict::Untouched => {}
                    Verdict::At(number) if place.fits(number) => place.queue_varies |= !rule.fixes_queue(site),
                    _ => (place.doubt, is_used) = (Some(doubt), true),
                }
            }
        }
        self.gaps.extend(is_used.then(|| untried.gap.clone()));
    }

    pub fn doubt_after(&mut self, certain_logs: usize, doubt: Doubt) {
        self.places()
            .filter(|place| place.number as usize > certain_logs)
            .for_each(|place| _ = place.doubt.get_or_insert(doubt));
    }

    /// Widens places to cover another possible order.
    pub fn add_order(&mut self, main: &Trace, outcome: &Outcome, race: Race) {
        let (other, horizon, path) = (&outcome.trace, self.horizon, self.path(&outcome.trace, true));
        let numbers = numbers_by_site(other);
        let number_of = |row: &Row| Some(numbers.get(&row.site)?.get(row.run)?.0);
        let rows = &self.rows;
        // The nearest log that is on one side of this one here, and on the other side there.
        let rival = |from: u32, to: u32| {
            let earlier = rows[..from as usize - 1]
                .iter()
                .rev()
                .take(RIVAL_SEARCH)
                .find(|row| number_of(row).is_none_or(|number| number > to));
            let later = rows[from as usize..]
                .iter()
                .take(RIVAL_SEARCH)
                .find(|row| number_of(row).is_some_and(|number| number < to));
            Rival { site: if to < from { earlier } else { later }.map_or(0, |row| row.site), race }
        };
        // An order that printed more for as long as a policy held something back has no last place.
        let is_unbounded = numbered(other).count() > rows.len() + POLICY_CHOICES / 4;
        let held_back_until = outcome.points.get(POLICY_CHOICES - 1).filter(|_| is_unbounded).map(|point| point.logs);
        for (site, call) in &mut self.calls {
            let there = call.compare_counts(numbers.get(site));
            if call.aside.is_some() {
                call.compare_places(there, |number| Doubt::Moved(path, number));
                continue;
            }
            let places = call.places.iter_mut().zip(&call.queues).enumerate();
            for (run, (place, &queue)) in places.take_while(|(_, (place, _))| place.number as usize <= horizon) {
                let (number, found) = (place.number, there.get(run));
                if let Some(&(moved, log)) = found {
                    place.include(moved, || rival(number, moved));
                    place.queue_varies |= log.queue != queue;
                }
                let is_open_ended =
                    |&(moved, _): &(u32, _)| held_back_until.is_some_and(|until| moved as usize > until);
                if found.map_or(other.end.limit().is_some(), is_open_ended) {
                    place.doubt.get_or_insert(Doubt::Unchecked);
                }
            }
        }
        self.add_asides(&numbers, path);
        self.match_texts(main, other, race);
    }

    fn match_texts(&mut self, main: &Trace, other: &Trace, race: Race) {
        let mut numbers: HashMap<Text, VecDeque<u32>> = HashMap::new();
        (1..).zip(texts(other)).for_each(|(number, text)| numbers.entry(text).or_default().push_back(number));
        let lineages = LazyCell::new(|| (main.lineages(), other.lineages()));
        // The order may change what a run prints, as a count or a group's indent does. Then what led to it tells which it is.
        let by_lineage = |row: &Row| {
            let (ours, theirs) = &*lineages;
            let lineage = ours.get(row.job? as usize)?;
            let logs = (1..).zip(other.logs.iter().filter(|log| log.is_numbered()));
            let mut alike = logs.filter(|(_, log)| {
                log.sites().next() == Some(row.own_site)
                    && log.job.and_then(|job| theirs.get(job as usize)) == Some(lineage)
            });
            alike.next().filter(|_| alike.next().is_none()).map(|(number, _)| number)
        };
        for row in self.rows.iter_mut().take(self.horizon) {
            let by_text = numbers.get_mut(&row.text).and_then(VecDeque::pop_front);
            if let Some(number) = by_text.or_else(|| (row.run < RUNS_SHOWN).then(|| by_lineage(row)).flatten()) {
                row.by_text.include(number, || Rival { site: row.own_site, race });
            }
        }
    }

    fn path(&mut self, trace: &Trace, has_other_order: bool) -> Path {
        if self.paths.last() != Some(&trace.departures) {
            self.paths.push(trace.departures.clone());
        }
        Path { departures: self.paths.len() as u32 - 1, has_other_order }
    }

    fn add_asides(&mut self, numbers: &HashMap<SiteId, Vec<(u32, &Log)>>, path: Path) {
        for (&site, runs) in numbers {
            let shown = || runs.iter().take(RUNS_SHOWN);
            self.calls.entry(site).or_insert_with(|| Call {
                places: shown().map(|&(number, _)| Place::at(number)).collect(),
                queues: shown().map(|(_, log)| log.queue).collect(),
                count_varies: true,
                may_run_more: runs.len() > RUNS_SHOWN,
                aside: Some((path, shown().map(|&(_, log)| Log { job: None, ..log.clone() }).collect())),
            });
        }
    }

    /// Compares a path on which something unknown may have had another answer.
    pub fn add_world(&mut self, other: &Trace, has_other_order: bool) {
        let path = self.path(other, has_other_order);
        self.add_variant(other, path, |number| Doubt::Moved(path, number));
    }

    pub fn add_slow_clock(&mut self, other: &Trace, site: SiteId) {
        let path = self.path(other, false);
        self.add_variant(other, path, |_| Doubt::Clock(site));
    }

    fn add_variant(&mut self, other: &Trace, path: Path, doubt: impl Fn(u32) -> Doubt) {
        let numbers = numbers_by_site(other);
        for (site, call) in &mut self.calls {
            let there = call.compare_counts(numbers.get(site));
            call.compare_places(there, &doubt);
        }
        self.add_asides(&numbers, path);
        // The same call may print the same things in another order.
        let mut printed: HashMap<Text, Vec<u32>> = HashMap::new();
        (1..).zip(texts(other)).for_each(|(number, text)| printed.entry(text).or_default().push(number));
        for row in self.rows.iter_mut().take(self.horizon) {
            let is_repeated =
                self.calls[&row.site].places.len() > 1 || numbers.get(&row.site).is_some_and(|runs| runs.len() > 1);
            if let Some(numbers) = printed.get(&row.text).filter(|_| is_repeated)
                && !numbers.iter().any(|&number| row.by_text.fits(number))
            {
                row.by_text.doubt.get_or_insert(doubt(numbers[0]));
            }
        }
    }

    /// Notes that each task which lost a choice could have printed before the winner, after the first `skipped` choices.
    pub fn note_rivalries(&mut self, outcome: &Outcome, skipped: usize, last_moved: fn(&Range<usize>) -> usize) {
        for (choice, point) in outcome.choices.iter().zip(&outcome.points).skip(skipped) {
            let logs_before = point.logs;
            let printing =
                choice.rivals.iter().filter_map(|(ticket, race)| Some((outcome.logs_of_turn.get(ticket)?, *race)));
            if let Some((logs, race)) =
                printing.filter(|(logs, _)| logs.start > logs_before).max_by_key(|(logs, _)| logs.end)
            {
                let stretch = (logs_before as u32 + 1, last_moved(logs).min(self.rows.len()) as u32, race);
                self.stretches.extend(Some(stretch).filter(|(lowest, highest, _)| lowest < highest));
            }
        }
    }

    pub fn note_free_after(&mut self, certain_logs: usize, race: Race) {
        self.stretches.push((certain_logs as u32 + 1, self.rows.len() as u32, race));
    }

    /// With orders left untried, each log may stand anywhere in the stretch that it races in. `is_blind` says that
    /// too few were sampled to see whether the runs of one call can swap.
    pub fn widen(&mut self, is_blind: bool) {
        let mut stretches = std::mem::take(&mut self.stretches);
        stretches.extend(
            self.places()
                .filter(|place| place.is_race())
                .filter_map(|place| Some((place.lowest, place.highest, place.rival?.race))),
        );
        let swapped = self.rows.iter().map(|row| &row.by_text).filter(|place| place.is_race());
        stretches.extend(swapped.filter_map(|place| Some((place.lowest, place.highest, place.rival?.race))));
        stretches.sort_by_key(|stretch| stretch.0);
        stretches.dedup_by(|next, merged| {
            let overlaps = next.0 <= merged.1;
            merged.1 = if overlaps { merged.1.max(next.1) } else { merged.1 };
            overlaps
        });
        let cover = |place: &mut Place, &(lowest, highest, race): &(u32, u32, Race)| {
            [lowest, highest].into_iter().for_each(|end| place.include(end, || Rival { site: 0, race }));
        };
        let around = |number: u32| {
            stretches.get(stretches.partition_point(|stretch| stretch.1 < number)).filter(|stretch| stretch.0 <= number)
        };
        for call in self.calls.values_mut().filter(|call| call.aside.is_none()) {
            let numbers: Vec<u32> = call.places.iter().map(|place| place.number).collect();
            for place in &mut call.places {
                let Some(stretch @ &(lowest, highest, _)) = around(place.number) else { continue };
                // A call that races only with itself keeps its numbers, unless its texts swap.
                let own = numbers.partition_point(|&number| number <= highest)
                    - numbers.partition_point(|&number| number < lowest);
                if own as u32 <= highest - lowest {
                    cover(place, stretch);
                }
            }
        }
        for stretch @ &(lowest, highest, _) in &stretches {
            let last = self.rows.len().min(highest as usize);
            let rows = &mut self.rows[last.min(lowest as usize - 1)..last];
            if rows.iter().any(|row| row.by_text.is_race() || (is_blind && row.text != rows[0].text)) {
                rows.iter_mut().for_each(|row| cover(&mut row.by_text, stretch));
            }
        }
    }

    pub fn into_prediction(self, mut trace: Trace, detail: Detail) -> Prediction {
        let logs: Vec<&Log> = numbered(&trace).map(|(_, log)| log).collect();
        let with_swaps = |by_site: Place| {
            let by_text = self.rows[by_site.number as usize - 1].by_text;
            let (lowest, highest) = (by_site.lowest.min(by_text.lowest), by_site.highest.max(by_text.highest));
            Place { lowest, highest, rival: by_site.rival.or(by_text.rival), ..by_site }
        };
        let place_of = |row: &Row| {
            let place = with_swaps(self.calls[&row.site].places[row.run]);
            Place { doubt: place.doubt.or(row.by_text.doubt), ..place }
        };
        let kept = if detail == Detail::Hints { LOGS_KEPT_FOR_HINTS } else { usize::MAX };
        let places = self.rows.iter().take(kept).map(place_of).collect();
        let runs = |call: Call| {
            let log_of = |run: usize| match &call.aside {
                Some((_, aside)) => aside[run].clone(),
                None => logs[call.places[run].number as usize - 1].clone(),
            };
            let first: Vec<_> = (0..)
                .zip(&call.places)
                .take(RUNS_SHOWN)
                .map(|(run, &place)| (log_of(run), if call.aside.is_some() { place } else { with_swaps(place) }))
                .collect();
            let queues = call.queues.iter().skip(RUNS_SHOWN - 1);
            let changes_queue = queues.clone().zip(queues.skip(1)).any(|(queue, next)| queue != next);
            CallRuns {
                changes_queue,
                aside: call.aside.as_ref().map(|aside| aside.0),
                count: call.places.len(),
                first,
                count_varies: call.count_varies,
                may_run_more: call.may_run_more,
            }
        };
        let calls = self.calls.into_iter().map(|(site, call)| (site, runs(call))).collect();
        trace.logs.truncate(kept);
        Prediction { trace, places, calls, paths: self.paths, gaps: self.gaps, ..Prediction::default() }
    }
}
