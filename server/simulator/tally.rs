//! Compares other runs with the likeliest, and keeps the least and greatest place of each log.
//!
//! A log is matched across runs as "the second time this call ran". For the list that `run` prints
//! it is also matched by its text, since one call can print two things that race.

use std::collections::{BTreeMap, HashMap};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::run::Outcome;
use super::{CallRuns, Detail, Doubt, Log, Place, Prediction, Rival, Trace};
use crate::event_loop::{POLICY_CHOICES, Queue, Race};
use crate::syntax::SiteId;

const RUNS_SHOWN: usize = 3;
const LOGS_KEPT_FOR_HINTS: usize = 1000;
const RIVAL_SEARCH: usize = 200;

#[derive(Default)]
struct Call {
    places: Vec<Place>,
    count_varies: bool,
    may_run_more: bool,
    /// Its first runs in an order other than the likeliest, if it has none there.
    elsewhere: Vec<(Log, Place)>,
}

impl Call {
    /// Notes how often it ran in another run, and returns those runs.
    fn compare_counts<'r, T>(&mut self, runs: Option<&'r Vec<T>>) -> &'r [T] {
        let runs = runs.map_or(&[][..], Vec::as_slice);
        self.count_varies |= runs.len() != self.places.len();
        self.may_run_more |= runs.len() > self.places.len().max(self.elsewhere.len());
        runs
    }
}

struct Row {
    site: SiteId,
    /// Which run of that site it is, from 0.
    run: usize,
    text: u64,
    queue: Queue,
    by_text: Place,
}

pub struct Tally {
    calls: BTreeMap<SiteId, Call>,
    rows: Vec<Row>,
    /// Stretches of places within which an untried order could move anything.
    stretches: Vec<(u32, u32, Race)>,
}

fn numbered(trace: &Trace) -> impl Iterator<Item = (u32, &Log)> {
    (1..).zip(trace.numbered())
}

fn text_hash(log: &Log) -> u64 {
    let mut hasher = DefaultHasher::new();
    (log.sites().next(), &log.text).hash(&mut hasher);
    hasher.finish()
}

fn numbers_by_site(trace: &Trace) -> HashMap<SiteId, Vec<(u32, &Log)>> {
    let mut numbers: HashMap<SiteId, Vec<_>> = HashMap::new();
    for (number, log) in numbered(trace) {
        log.sites().for_each(|site| numbers.entry(site).or_default().push((number, log)));
    }
    numbers
}

impl Place {
    fn include(&mut self, number: u32, rival: impl FnOnce() -> Rival) {
        (self.lowest, self.highest) = (self.lowest.min(number), self.highest.max(number));
        if number != self.number && self.rival.is_none_or(|known| known.site == 0) {
            self.rival = Some(rival());
        }
    }
}

impl Tally {
    pub fn new(likeliest: &Trace) -> Tally {
        let mut tally = Tally { calls: BTreeMap::new(), rows: Vec::new(), stretches: Vec::new() };
        for (number, log) in numbered(likeliest) {
            log.sites().for_each(|site| tally.calls.entry(site).or_default().places.push(Place::at(number)));
            let site = log.sites().next().unwrap_or(0);
            let run = tally.calls[&site].places.len() - 1;
            tally.rows.push(Row { site, run, text: text_hash(log), queue: log.queue, by_text: Place::at(number) });
        }
        tally
    }

    pub fn has_run(&self, site: SiteId) -> bool {
        self.calls.contains_key(&site)
    }

    fn places(&mut self) -> impl Iterator<Item = &mut Place> {
        self.calls.values_mut().flat_map(|call| &mut call.places)
    }

    pub fn doubt_after(&mut self, certain_logs: usize, doubt: Doubt) {
        self.places()
            .filter(|place| place.number as usize > certain_logs)
            .for_each(|place| _ = place.doubt.get_or_insert(doubt));
    }

    /// Widens places to cover another possible order. Returns whether it prints differently.
    pub fn add_order(&mut self, outcome: &Outcome, race: Race, horizon: usize) -> bool {
        let other = &outcome.trace;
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
        let held_back_until = outcome.logs_at_choice.get(POLICY_CHOICES - 1).copied().filter(|_| is_unbounded);
        let assumed_after = other
            .assumption
            .as_ref()
            .map(|assumption| assumption.logs_before)
            .or(held_back_until)
            .unwrap_or(usize::MAX);
        for (site, call) in &mut self.calls {
            let there = call.compare_counts(numbers.get(site));
            for (run, place) in
                call.places.iter_mut().enumerate().take_while(|(_, place)| place.number as usize <= horizon)
            {
                let number = place.number;
                if let Some(&(moved, _)) = there.get(run) {
                    place.include(moved, || rival(number, moved));
                }
                let holds = |&(moved, log): &(u32, &Log)| {
                    log.queue == rows[number as usize - 1].queue && moved as usize <= assumed_after
                };
                if !there.get(run).is_some_and(holds) {
                    place.doubt.get_or_insert(Doubt::SomeOrders);
                    place.rival.get_or_insert(Rival { site: 0, race });
                }
            }
        }
        self.add_new_calls(&numbers, Doubt::SomeOrders, Some(Rival { site: 0, race }));
        self.match_texts(other, race, horizon)
    }

    fn match_texts(&mut self, other: &Trace, race: Race, horizon: usize) -> bool {
        let mut numbers: HashMap<u64, Vec<u32>> = HashMap::new();
        let printed: Vec<u64> = numbered(other).map(|(_, log)| text_hash(log)).collect();
        (1..=printed.len() as u32)
            .rev()
            .for_each(|number| numbers.entry(printed[number as usize - 1]).or_default().push(number));
        for row in self.rows.iter_mut().take(horizon) {
            if let Some(number) = numbers.get_mut(&row.text).and_then(Vec::pop) {
                row.by_text.include(number, || Rival { site: 0, race });
            }
        }
        !self.rows.iter().map(|row| row.text).take(horizon + 1).eq(printed.into_iter().take(horizon + 1))
    }

    fn add_new_calls(&mut self, numbers: &HashMap<SiteId, Vec<(u32, &Log)>>, doubt: Doubt, rival: Option<Rival>) {
        for (&site, runs) in numbers {
            self.calls.entry(site).or_insert_with(|| {
                let place = |number| Place { doubt: Some(doubt), rival, ..Place::at(number) };
                let elsewhere = runs
                    .iter()
                    .take(RUNS_SHOWN)
                    .map(|&(number, log)| (Log { job: None, ..log.clone() }, place(number)));
                Call {
                    places: Vec::new(),
                    count_varies: true,
                    may_run_more: runs.len() > RUNS_SHOWN,
                    elsewhere: elsewhere.collect(),
                }
            });
        }
    }

    /// Doubts each log that a run with other luck, or another clock, puts outside its range.
    pub fn add_variant(&mut self, other: &Trace, doubt: Doubt, horizon: usize) {
        let numbers = numbers_by_site(other);
        for (site, call) in &mut self.calls {
            let there = call.compare_counts(numbers.get(site));
            for (run, place) in
                call.places.iter_mut().enumerate().take_while(|(_, place)| place.number as usize <= horizon)
            {
                let queue = self.rows[place.number as usize - 1].queue;
                if !there
                    .get(run)
                    .is_some_and(|(number, log)| (place.lowest..=place.highest).contains(number) && log.queue == queue)
                {
                    place.doubt.get_or_insert(doubt);
                }
            }
        }
        self.add_new_calls(&numbers, doubt, None);
        // The same call may print the same things in another order.
        let printed: Vec<u64> = numbered(other).map(|(_, log)| text_hash(log)).collect();
        let all: std::collections::HashSet<u64> = printed.iter().copied().collect();
        for row in self.rows.iter_mut().take(horizon).filter(|row| all.contains(&row.text)) {
            let Place { lowest, highest, .. } = row.by_text;
            if !printed.iter().take(highest as usize).skip(lowest as usize - 1).any(|&text| text == row.text) {
                row.by_text.doubt.get_or_insert(doubt);
            }
        }
    }

    /// Notes that each task which lost a choice could have printed before the winner, after the first `skipped` choices.
    pub fn note_rivalries(&mut self, outcome: &Outcome, skipped: usize, last_moved: fn(&Range<usize>) -> usize) {
        for (choice, &logs_before) in outcome.choices.iter().zip(&outcome.logs_at_choice).skip(skipped) {
            let printing =
                choice.options.iter().filter_map(|(ticket, race)| Some((outcome.logs_of_turn.get(ticket)?, *race)));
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

    /// With orders left untried, each log may stand anywhere in the stretch that it races in.
    pub fn widen(&mut self) {
        let mut stretches = std::mem::take(&mut self.stretches);
        stretches.extend(
            self.places()
                .filter(|place| place.is_race())
                .filter_map(|place| Some((place.lowest, place.highest, place.rival?.race))),
        );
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
        for call in self.calls.values_mut() {
            let numbers: Vec<u32> = call.places.iter().map(|place| place.number).collect();
            for place in &mut call.places {
                let Some(stretch @ &(lowest, highest, _)) = around(place.number) else { continue };
                // A call that races only with itself keeps its numbers.
                let own = numbers.partition_point(|&number| number <= highest)
                    - numbers.partition_point(|&number| number < lowest);
                if own as u32 <= highest - lowest {
                    cover(place, stretch);
                }
            }
        }
        for row in &mut self.rows {
            around(row.by_text.number).into_iter().for_each(|stretch| cover(&mut row.by_text, stretch));
        }
    }

    pub fn into_prediction(self, mut trace: Trace, detail: Detail) -> Prediction {
        let logs: Vec<&Log> = numbered(&trace).map(|(_, log)| log).collect();
        let place_of = |row: &Row| {
            let by_site = self.calls[&row.site].places[row.run];
            let (text, doubt) = (row.by_text, by_site.doubt.or(row.by_text.doubt));
            Place {
                lowest: by_site.lowest.min(text.lowest),
                highest: by_site.highest.max(text.highest),
                doubt,
                rival: by_site.rival.or(text.rival),
                ..text
            }
        };
        let kept = if detail == Detail::Hints { LOGS_KEPT_FOR_HINTS } else { usize::MAX };
        let places = self.rows.iter().take(kept).map(place_of).collect();
        let runs = |call: Call| {
            let own =
                call.places.iter().take(RUNS_SHOWN).map(|&place| (logs[place.number as usize - 1].clone(), place));
            let first: Vec<_> = own.chain(call.elsewhere).collect();
            let queues = call.places.iter().skip(RUNS_SHOWN - 1).map(|place| logs[place.number as usize - 1].queue);
            let changes_queue = queues.clone().zip(queues.skip(1)).any(|(queue, next)| queue != next);
            CallRuns {
                changes_queue,
                count: call.places.len().max(first.len()),
                first,
                count_varies: call.count_varies,
                may_run_more: call.may_run_more,
            }
        };
        let calls = self.calls.into_iter().map(|(site, call)| (site, runs(call))).collect();
        trace.logs.truncate(kept);
        Prediction { trace, places, calls, ..Prediction::default() }
    }
}
