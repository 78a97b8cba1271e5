//! Looks for a *witness* of starvation: a path on which a cycle goes round and round, with no task in between and
//! nothing in it making progress (`host/laps.rs`). It calls the functions that lead to the cycle, alone or after another.

use std::collections::BTreeMap;

use super::explore::Tally;
use super::leads::Leads;
use super::limits::{PATHS_FOR_WITNESS, WITNESS_FACTOR_ONCE_ROUND, WITNESS_WORK, WITNESS_WORK_OF_PATH};
use super::path::{Interruption, Outcome, Plan, Program, Run};
use super::{Doubt, Prediction, Search, Verdict};
use crate::syntax::{Calling, Site, SiteId, SiteKind, Sites, Span, Takes};

const SUSPECTS: usize = 40;
/// How many functions are called to reach a cycle, and how many others are tried before each.
const STARTS: usize = 5;
const EARLIER_CALLS: usize = 6;
/// Only so many of a path's first questions get other answers, and of its last, which may be what ended a cycle.
const FIRST_VARIED: usize = 12;
const LAST_VARIED: usize = 6;

/// The loop, the function or the `new MutationObserver` that a span stands for.
pub fn site_of(sites: &Sites, span: Span) -> SiteId {
    let is_cycle = |kind: &SiteKind| matches!(kind, SiteKind::Loop | SiteKind::Function(_) | SiteKind::Call);
    sites.iter().find(|(_, site)| site.span == span && is_cycle(&site.kind)).map_or(0, |(id, _)| id)
}

/// One prediction for each of the program's first suspects, in their order.
pub fn search(program: &Program, run: &mut Run) -> Result<Vec<Prediction>, Interruption> {
    let mut searcher = Searcher { program, run, spinning: Vec::new(), top_level_is_clear: false };
    program.suspects.iter().take(SUSPECTS).map(|&suspect| searcher.judge(suspect)).collect()
}

struct Searcher<'a, 'r> {
    program: &'a Program,
    run: &'a mut Run<'r>,
    /// The suspects that a witness has passed through.
    spinning: Vec<SiteId>,
    top_level_is_clear: bool,
}

/// What to try next: first the paths that branch off one that went round, then the nearest, then the oldest.
#[derive(Default)]
struct Queue(BTreeMap<(bool, usize, usize), Plan>, usize);

impl Queue {
    fn add(&mut self, has_lapped: bool, distance: usize, plan: Plan) {
        self.1 += 1;
        self.0.insert((distance > 0 && !has_lapped, distance, self.1), plan);
    }
}

impl Searcher<'_, '_> {
    fn judge(&mut self, suspect: SiteId) -> Result<Prediction, Interruption> {
        let verdict = |verdict| Prediction { search: Some(Search { suspect, verdict }), ..Prediction::default() };
        if suspect == 0 || self.spinning.contains(&suspect) {
            return Ok(verdict(Verdict::Clear));
        }
        let (sites, mut queue) = (&self.program.sites, Queue::default());
        let plan = Plan { cutoff: Some((usize::MAX, WITNESS_WORK_OF_PATH)), ..Plan::default() };
        let (starts, is_run_at_top_level) = starts(sites, suspect);
        if is_run_at_top_level || !std::mem::replace(&mut self.top_level_is_clear, true) {
            queue.add(true, 0, plan.clone());
        }
        for &entry in &starts {
            queue.add(true, 0, Plan { entry, ..plan.clone() });
        }
        let budget = self.program.share_of(WITNESS_WORK / self.program.suspects.len().min(2) as u64);
        let (mut paths, mut spent, mut factor) = (0, 0, 1);
        while paths < PATHS_FOR_WITNESS * factor && spent <= budget * factor {
            let Some(((_, distance, _), plan)) = queue.0.pop_first() else { return Ok(verdict(Verdict::Clear)) };
            let mut outcome = (self.run)(plan.clone())?;
            if outcome.spinning.contains(&suspect) {
                self.spinning.append(&mut outcome.spinning);
                return Ok(witness(self.program, suspect, &plan, outcome));
            }
            if outcome.was_halted {
                return Ok(verdict(Verdict::Unfinished));
            }
            (paths, spent) = (paths + 1, spent + outcome.work + outcome.work_of_setup);
            if outcome.lapped.get(&suspect) == Some(&true) {
                factor = WITNESS_FACTOR_ONCE_ROUND;
            }
            if plan.entry == 0 && !is_run_at_top_level {
                continue;
            }
            let has_lapped = outcome.lapped.contains_key(&suspect);
            for replay in other_answers(&outcome, plan.replay.len()).into_iter().filter(|_| has_lapped || distance < 1)
            {
                queue.add(has_lapped, distance + 1, Plan { replay, ..plan.clone() });
            }
            let is_reentered = self.program.cycles.reentered.contains(&sites[suspect].span);
            // To start again what has gone round once, such as a countdown or an observer, would be a misuse.
            let is_misuse = |earlier: &SiteId| match sites[suspect].kind {
                // The platform itself calls this one again, whenever its element moves.
                SiteKind::Call => starts.contains(earlier) && sites[*earlier].name != "connectedCallback",
                _ => *earlier == plan.entry && outcome.lapped.get(&suspect) == Some(&true),
            };
            for earlier in
                earlier_calls(sites, plan.entry).filter(|it| distance == 0 && plan.entry != 0 && !is_misuse(it))
            {
                queue.add(true, 1, Plan { earlier, is_reentered, ..plan.clone() });
            }
        }
        // Each call, each pair and each single other answer is the whole search. The rest is extra.
        let is_whole = queue.0.keys().all(|&(_, distance, _)| distance > 1);
        Ok(verdict(if is_whole { Verdict::Clear } else { Verdict::Unfinished }))
    }
}

fn other_answers(outcome: &Outcome, replayed: usize) -> Vec<Vec<usize>> {
    // The setup's other answers only serve to find the entry.
    let from = if outcome.is_excluded { replayed } else { replayed.max(outcome.setup_choices) };
    let (taken, questions) = (outcome.taken(), outcome.choices.iter().enumerate().skip(from));
    let mut questions = Vec::from_iter(questions.filter(|(_, choice)| !choice.is_race()));
    if questions.len() > FIRST_VARIED + LAST_VARIED {
        questions.drain(FIRST_VARIED..questions.len() - LAST_VARIED);
    }
    let others = questions.into_iter().flat_map(|(at, choice)| (1..choice.count).map(move |option| (at, option)));
    others.map(|(at, option)| [&taken[..at], &[option]].concat()).collect()
}

/// Whether code in another file, or out of sight, can call a function.
fn is_public(sites: &Sites, function: SiteId) -> bool {
    sites[function].facts().is_some_and(|facts| {
        !facts.is_step()
            && !facts.is_private
            && !facts.is_generator
            && (facts.calling == Calling::Never || facts.is_shared)
    })
}

/// The functions that lead to a cycle, those that nothing calls first, and whether the top level does.
fn starts(sites: &Sites, suspect: SiteId) -> (Vec<SiteId>, bool) {
    let leads = match sites[suspect].facts() {
        Some(_) => Leads::of_function(sites, suspect),
        None => {
            // An observer may be made in one place and started in another.
            let starts_it = |site: &Site| {
                sites[suspect].kind == SiteKind::Call && site.kind == SiteKind::Call && site.name == "observe"
            };
            Leads::new(
                sites,
                sites.iter().filter(|(_, site)| starts_it(site)).map(|(id, _)| id).chain([suspect]),
                |_| true,
            )
        }
    };
    let mut starts: Vec<SiteId> = leads.functions().filter(|&function| is_public(sites, function)).collect();
    let distance = |function: SiteId| sites[function].span.start.abs_diff(sites[suspect].span.start);
    let is_called = |function: SiteId| sites[function].facts().is_some_and(|facts| facts.calling != Calling::Never);
    let holds_it = |function: SiteId| sites[function].span.contains(sites[suspect].span);
    starts.sort_by_key(|&function| (!holds_it(function), is_called(function), distance(function), function));
    starts.dedup();
    starts.truncate(STARTS);
    // Each function's own declaration leads to the top level too, so only the others count.
    let is_declaration = |offset: u32| {
        sites.iter().any(|(_, site)| site.span.start == offset && site.facts().is_some_and(|facts| !facts.is_step()))
    };
    (starts, leads.places().iter().any(|&(offset, function)| function == 0 && !is_declaration(offset)))
}

/// The function itself, then those beside it, nearest first.
fn earlier_calls(sites: &Sites, entry: SiteId) -> impl Iterator<Item = SiteId> {
    let class_of = |function: SiteId| sites[function].facts().and_then(|facts| facts.class);
    let takes_instance =
        sites[entry].facts().is_some_and(|it| it.takes.iter().any(|it| matches!(it, Takes::Instance(_))));
    let is_beside = |id: SiteId| {
        sites[id].function == sites[entry].function
            && (class_of(id) == class_of(entry) || (takes_instance && class_of(id).is_some()))
    };
    let mut others: Vec<SiteId> =
        sites.iter().map(|(id, _)| id).filter(|&id| is_public(sites, id) && is_beside(id)).collect();
    others.sort_by_key(|&id| sites[id].span.start.abs_diff(sites[entry].span.start));
    others.into_iter().take(EARLIER_CALLS)
}

fn witness(program: &Program, suspect: SiteId, plan: &Plan, outcome: Outcome) -> Prediction {
    let verdict = Verdict::Starves {
        earlier: plan.earlier,
        is_reentered: plan.is_reentered,
        needs_mutation: outcome.has_mutated,
    };
    // One path says nothing of the order of logs on others.
    let mut tally = Tally::new(&outcome.trace, 0);
    tally.doubt_after(0, Doubt::Unchecked);
    Prediction {
        entry: plan.entry,
        search: Some(Search { suspect, verdict }),
        ..tally.into_prediction(outcome.trace, program.detail)
    }
}
