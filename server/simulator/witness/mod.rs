//! Looks for a *witness* of starvation: a path on which a cycle goes round and round, with no task in between and
//! nothing in it making progress (`host/laps.rs`). It calls the functions that lead to the cycle, alone or after another.

mod frontier;
mod starts;

use std::collections::BTreeSet;
use std::collections::hash_map::Entry;
use std::ops::ControlFlow;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::explore::Tally;
use super::limits::{
    EXTRA_PATHS_FOR_WITNESS, Limit, PATHS_FOR_FIRST_LAP, PATHS_FOR_WITNESS, WITNESS_WORK, WITNESS_WORK_OF_LAP,
};
use super::path::{Interruption, Outcome, Plan, Program, Run};
use super::{Doubt, Prediction, Search, Trace, Verdict};
use crate::syntax::{SiteId, SiteKind, Sites, Span};
use frontier::{Frontier, Start, is_extra, stage_of, start_of};
use starts::Cycle;

/// The sets of samples in `prelude/unknown/samples.js`.
const SCENES: u8 = 4;
/// Later sets put other values on the same pages, so their paths get no other answers.
const SHAPES: u8 = 2;
/// The stage of a path on which a cycle has come round without a task.
const LAPPED: u8 = 2;

/// The loop, the function or the `new MutationObserver` that a span stands for.
pub fn site_of(sites: &Sites, span: Span) -> SiteId {
    let is_cycle = |kind: &SiteKind| matches!(kind, SiteKind::Loop | SiteKind::Function(_) | SiteKind::Call);
    sites.iter().find(|(_, site)| site.span == span && is_cycle(&site.kind)).map_or(0, |(id, _)| id)
}

/// One prediction for each of the program's suspects, in their order.
pub fn search(program: &Program, run: &mut Run) -> Result<Vec<Prediction>, Interruption> {
    let mut searcher = Searcher { program, run, spinning: Vec::new(), tried: FxHashMap::default() };
    let suspects = program.suspects.iter().zip(&program.cycles.writes);
    suspects.map(|(&suspect, writes)| searcher.judge(suspect, writes)).collect()
}

struct Searcher<'a, 'r> {
    program: &'a Program,
    run: &'a mut Run<'r>,
    /// The suspects that a witness has passed through.
    spinning: Vec<SiteId>,
    /// The paths so far, since the cycles of one file often share them.
    tried: FxHashMap<(Start, bool, u8, Vec<usize>), Rc<Outcome>>,
}

/// What a search that found no witness has shown.
#[derive(Default)]
struct Ending {
    is_whole: bool,
    wants_samples: bool,
    has_counterexample: bool,
    /// Whether a path got into the cycle, and whether one that did may not have been followed to its true end.
    was_entered: bool,
    may_go_on: bool,
    /// Each way to set the cycle off, with how far it is from a plain call and the furthest stage that it got to.
    starts: Vec<(Plan, usize, u8)>,
}

impl Ending {
    fn furthest(&self, is_wanted: impl Fn(usize) -> bool) -> u8 {
        self.starts.iter().filter(|start| is_wanted(start.1)).map(|start| start.2).max().unwrap_or(0)
    }

    fn note(&mut self, plan: &Plan, distance: usize, stage: u8) {
        match self.starts.iter_mut().find(|start| start_of(&start.0) == start_of(plan)) {
            Some(start) => start.2 = start.2.max(stage),
            None => self.starts.push((plan.clone(), distance, stage)),
        }
    }

    /// The plain calls that reached the cycle, and the others that did more or made a lap.
    fn best_starts(&self) -> impl Iterator<Item = &Plan> {
        let plain = self.furthest(|distance| distance == 0);
        let least = move |distance| if distance == 0 { 1 } else { (plain + 1).min(LAPPED).max(plain) };
        self.starts.iter().filter(move |start| start.2 >= least(start.1)).map(|start| &start.0)
    }
}

impl Searcher<'_, '_> {
    fn outcome_of(&mut self, plan: &Plan) -> Result<Rc<Outcome>, Interruption> {
        Ok(match self.tried.entry((start_of(plan), plan.is_reentered, plan.samples, plan.replay.clone())) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(Rc::new((self.run)(plan.clone())?)).clone(),
        })
    }

    /// Searches with unknown values, then again with each set of samples.
    fn judge(&mut self, suspect: SiteId, writes: &BTreeSet<u32>) -> Result<Prediction, Interruption> {
        if suspect == 0 || self.spinning.contains(&suspect) {
            return Ok(no_witness(suspect, Verdict::Clear));
        }
        let (cycle, mut frontier) = (Cycle::new(self.program, suspect, writes), Frontier::default());
        cycle.add_calls(&mut frontier);
        let first = match self.follow(&cycle, frontier, false)? {
            ControlFlow::Break(prediction) => return Ok(prediction),
            ControlFlow::Continue(ending) => ending,
        };
        let (mut has_lapped, mut is_whole) = (first.furthest(|_| true) >= LAPPED, first.is_whole);
        let mut has_counterexample = first.has_counterexample;
        for samples in (1..=SCENES).filter(|_| first.wants_samples) {
            // Samples show whether laps get anywhere. Only an observer may need each shape of page to make a lap at all.
            if !(if cycle.is_observer { has_lapped || samples <= SHAPES } else { has_lapped && samples == 1 }) {
                break;
            }
            let mut frontier = Frontier::default();
            frontier.add(u8::MAX, 0, first.best_starts().map(|plan| Plan { samples, ..plan.clone() }));
            match self.follow(&cycle, frontier, true)? {
                ControlFlow::Break(prediction) => return Ok(prediction),
                ControlFlow::Continue(ending) => {
                    has_lapped |= ending.furthest(|_| true) >= LAPPED;
                    is_whole &= ending.is_whole;
                    has_counterexample |= ending.has_counterexample;
                }
            }
        }
        // A proof may rest on a state that the program never reaches.
        has_counterexample |= is_whole && first.was_entered && !first.may_go_on;
        let verdict = if is_whole { Verdict::Clear } else { Verdict::Unfinished };
        Ok(Prediction { search: Some(Search { suspect, verdict, has_counterexample }), ..Prediction::default() })
    }

    /// Breaks off with a witness, or when the run is halted. A search with samples gets half the budget, and no new starts.
    fn follow(
        &mut self,
        cycle: &Cycle,
        mut frontier: Frontier,
        has_samples: bool,
    ) -> Result<ControlFlow<Prediction, Ending>, Interruption> {
        let (suspect, share, mut ending) = (cycle.suspect, 1 + u64::from(has_samples), Ending::default());
        let (mut paths, mut extras, mut spent, mut furthest, mut was_cut_short) = (0, 0, 0, 0, false);
        let most_paths =
            |furthest| if furthest < LAPPED { PATHS_FOR_FIRST_LAP / share } else { PATHS_FOR_WITNESS / share };
        // A path most likely takes as much work as the last.
        let mut last_work = 0;
        let mut laps_alone = FxHashMap::default();
        while paths < most_paths(furthest) && spent + last_work <= self.program.share_of(WITNESS_WORK) / share {
            let Some((distance, plan)) = frontier.take() else { break };
            extras += u64::from(is_extra(distance));
            if is_extra(distance) && extras > EXTRA_PATHS_FOR_WITNESS {
                continue;
            }
            let outcome = self.outcome_of(&plan)?;
            // What is made of this path gets twice its work to come to a lap, and some to spare.
            let most = 2 * (outcome.work + outcome.work_of_setup) + WITNESS_WORK / 2;
            let plan = Plan { cutoff: Some((usize::MAX, most.min(WITNESS_WORK_OF_LAP))), ..plan };
            if outcome.spinning.contains(&suspect) {
                self.spinning.extend(&outcome.spinning);
                return Ok(ControlFlow::Break(witness(self.program, suspect, &plan, &outcome)));
            }
            if outcome.was_halted {
                return Ok(ControlFlow::Break(no_witness(suspect, Verdict::Unfinished)));
            }
            last_work = outcome.work + outcome.work_of_setup;
            (paths, spent) = (paths + 1, spent + last_work);
            let is_cut_short =
                outcome.trace.end.limit().is_some_and(|limit| limit != Limit::Repetition && limit != Limit::Starved);
            was_cut_short |= is_cut_short;
            let lapped = outcome.lapped.get(&suspect).copied().unwrap_or_default();
            ending.has_counterexample |= cycle.is_cleared_by(&outcome, lapped);
            let Trace { end, gap, errors, .. } = &outcome.trace;
            ending.was_entered |= lapped.times > 0;
            ending.may_go_on |= lapped.times > 0 && (end.limit().is_some() || gap.is_some() || !errors.is_empty());
            ending.wants_samples |= outcome.wants_samples;
            ending.note(&plan, distance, stage_of(lapped));
            // A search that gets further starts on a new budget.
            if stage_of(lapped) > furthest && !is_cut_short {
                (paths, extras, spent, last_work, furthest) = (0, 0, 0, 0, stage_of(lapped));
            }
            if distance == 0 && plan.entry != 0 && !has_samples {
                cycle.add_pairs(&mut frontier, &plan, lapped, furthest > 0);
            }
            if distance == 0 {
                laps_alone.insert(plan.entry, lapped.times);
            }
            let is_pair = distance == 1 && plan.earlier != 0 && plan.replay.is_empty() && !has_samples;
            // A cycle that tests its condition inside counts one lap even where it has nothing to do.
            let laps_more =
                laps_alone.get(&plan.entry).is_some_and(|&alone| lapped.times > alone) && !cycle.leads_in(plan.earlier);
            if is_pair && (stage_of(lapped) > ending.furthest(|distance| distance == 0) || laps_more) {
                cycle.add_triples(&mut frontier, &plan, lapped);
            }
            frontier.add_words(&plan, distance, stage_of(lapped), &outcome);
            let is_new_start =
                plan.replay.len().checked_sub(1).is_none_or(|last| outcome.scene_choices.contains(&last));
            if plan.samples <= SHAPES && (frontier.meet(stage_of(lapped), &outcome) || is_new_start) {
                frontier.branch(&plan, distance, lapped, &outcome, |site| cycle.is_near(site));
            }
        }
        Ok(ControlFlow::Continue(Ending { is_whole: !was_cut_short && frontier.has_only_extras(), ..ending }))
    }
}

fn no_witness(suspect: SiteId, verdict: Verdict) -> Prediction {
    Prediction { search: Some(Search { suspect, verdict, has_counterexample: false }), ..Prediction::default() }
}

fn witness(program: &Program, suspect: SiteId, plan: &Plan, outcome: &Outcome) -> Prediction {
    let verdict = Verdict::Starves {
        earlier: plan.earlier,
        earliest: plan.earliest,
        is_reentered: plan.is_reentered,
        needs_mutation: outcome.has_mutated,
        further_calls: outcome.further_calls,
    };
    // One path says nothing of the order of logs on others.
    let mut tally = Tally::new(&outcome.trace, 0);
    tally.doubt_after(0, Doubt::Unchecked);
    Prediction {
        entry: plan.entry,
        search: Some(Search { suspect, verdict, has_counterexample: false }),
        ..tally.into_prediction(outcome.trace.clone(), program.detail)
    }
}
