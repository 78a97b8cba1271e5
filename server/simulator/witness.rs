//! Looks for a *witness* of starvation: a path on which a cycle goes round and round, with no task in between and
//! nothing in it making progress (`host/laps.rs`). It calls the functions that lead to the cycle, alone or after another.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::explore::Tally;
use super::leads::Leads;
use super::limits::{EXTRA_PATHS_FOR_WITNESS, Limit, PATHS_FOR_WITNESS, WITNESS_WORK, WITNESS_WORK_OF_LAP};
use super::path::{Interruption, Lapped, Outcome, Plan, Program, Run};
use super::{Doubt, Prediction, Search, Trace, Verdict};
use crate::syntax::{Calling, Site, SiteId, SiteKind, Sites, Span, Takes};

const SUSPECTS: usize = 40;
/// How many functions are called to reach a cycle, and how many others are tried before each.
const STARTS: usize = 5;
const EARLIER_CALLS: usize = 6;
/// Only so many of the questions from one place get other answers.
const VARIED_AT_SITE: usize = 3;

/// The loop, the function or the `new MutationObserver` that a span stands for.
pub fn site_of(sites: &Sites, span: Span) -> SiteId {
    let is_cycle = |kind: &SiteKind| matches!(kind, SiteKind::Loop | SiteKind::Function(_) | SiteKind::Call);
    sites.iter().find(|(_, site)| site.span == span && is_cycle(&site.kind)).map_or(0, |(id, _)| id)
}

/// One prediction for each of the program's first suspects, in their order.
pub fn search(program: &Program, run: &mut Run) -> Result<Vec<Prediction>, Interruption> {
    let mut searcher = Searcher { program, run, spinning: Vec::new(), tried: FxHashMap::default() };
    let suspects = program.suspects.iter().zip(&program.cycles.writes).take(SUSPECTS);
    suspects.map(|(&suspect, writes)| searcher.judge(suspect, writes)).collect()
}

struct Searcher<'a, 'r> {
    program: &'a Program,
    run: &'a mut Run<'r>,
    /// The suspects that a witness has passed through.
    spinning: Vec<SiteId>,
    /// The paths so far, since the cycles of one file often share them.
    tried: FxHashMap<(Start, bool, Vec<usize>), Rc<Outcome>>,
}

/// A way to set a cycle off: the entry, and what is called before it.
type Start = (SiteId, SiteId, bool);

/// What is left to try for one cycle, and what the paths so far have shown.
#[derive(Default)]
struct Frontier {
    is_observer: bool,
    /// First the paths that branch off one that got furthest, then the nearest. Those that were added together take turns
    /// with others that were.
    queue: BTreeMap<(Reverse<u8>, usize, usize, usize), Plan>,
    added: usize,
    /// The questions, functions and callbacks that paths have met, by how far they got.
    met: FxHashSet<(u8, SiteId)>,
    /// The other answers that are taken or queued: each with the question's site, and how many it had asked before.
    varied: FxHashSet<(Start, u8, SiteId, usize, usize)>,
}

/// How near a path came to starving: from not reaching the cycle, to many laps in one turn.
fn stage_of(lapped: Lapped) -> u8 {
    [lapped.times > 0, lapped.in_one_turn > 0, lapped.in_one_turn > 1, lapped.in_one_turn > 2]
        .into_iter()
        .map(u8::from)
        .sum()
}

/// Each call, each pair and each single other answer is the whole search. The rest is extra.
fn is_extra(distance: usize) -> bool {
    distance > 1
}

impl Frontier {
    fn add(&mut self, stage: u8, distance: usize, plans: impl IntoIterator<Item = Plan>) {
        self.added += 1;
        self.queue
            .extend(plans.into_iter().enumerate().map(|(at, plan)| ((Reverse(stage), distance, at, self.added), plan)));
    }

    /// Notes what a path met, and says whether any of it is new.
    fn meet(&mut self, stage: u8, outcome: &Outcome) -> bool {
        let Trace { calls, callbacks, .. } = &outcome.trace;
        let sites = outcome.points.iter().map(|point| point.site).chain(calls.iter().map(|call| call.function));
        let before = self.met.len();
        self.met.extend(sites.chain(callbacks.iter().map(|callback| callback.site)).map(|site| (stage, site)));
        self.met.len() > before
    }

    /// Queues the other answers to a path's later questions: first those that set the scene, then those after its last
    /// lap, which may be what ended the cycle, and of those, first the ones that `is_near`.
    fn branch(
        &mut self,
        plan: &Plan,
        distance: usize,
        lapped: Lapped,
        outcome: &Outcome,
        is_near: impl Fn(SiteId) -> bool,
    ) {
        // The setup's other answers only serve to find the entry.
        let from = plan.replay.len().max(if outcome.is_excluded { 0 } else { outcome.setup_choices });
        let (taken, stage, mut counts) = (outcome.taken(), stage_of(lapped), FxHashMap::default());
        let mut order = Vec::from_iter((from..taken.len()).filter(|&at| !outcome.choices[at].is_race()));
        let is_scene = |at: usize| outcome.scene_choices.contains(&at);
        // Samples show whether laps get anywhere, so only an observer needs them before it has made one.
        order.retain(|&at| !is_scene(at) || self.is_observer || lapped.in_one_turn > 0);
        order.sort_by_key(|&at| (!is_scene(at), at < lapped.choices_before_last, !is_near(outcome.points[at].site)));
        let mut plans = Vec::new();
        for at in order {
            let site = outcome.points[at].site;
            let count = *counts.entry(site).and_modify(|count| *count += 1).or_insert(0);
            for option in (1..outcome.choices[at].count).filter(|_| count < VARIED_AT_SITE) {
                if self.varied.insert(((plan.entry, plan.earlier, plan.is_lifecycle), stage, site, count, option)) {
                    plans.push(Plan { replay: [&taken[..at], &[option]].concat(), ..plan.clone() });
                }
            }
        }
        self.add(stage, distance + 1, plans);
    }
}

impl Searcher<'_, '_> {
    fn outcome_of(&mut self, plan: &Plan) -> Result<Rc<Outcome>, Interruption> {
        let path = ((plan.entry, plan.earlier, plan.is_lifecycle), plan.is_reentered, plan.replay.clone());
        Ok(match self.tried.entry(path) {
            Entry::Occupied(known) => known.get().clone(),
            Entry::Vacant(new) => new.insert(Rc::new((self.run)(plan.clone())?)).clone(),
        })
    }

    fn judge(&mut self, suspect: SiteId, writes: &BTreeSet<u32>) -> Result<Prediction, Interruption> {
        let verdict = |verdict| Prediction { search: Some(Search { suspect, verdict }), ..Prediction::default() };
        if suspect == 0 || self.spinning.contains(&suspect) {
            return Ok(verdict(Verdict::Clear));
        }
        let sites = &self.program.sites;
        let is_observer = sites[suspect].kind == SiteKind::Call;
        let mut frontier = Frontier { is_observer, ..Frontier::default() };
        let plan = Plan { cutoff: Some((usize::MAX, WITNESS_WORK_OF_LAP)), ..Plan::default() };
        let leads = leads_to(sites, suspect);
        let (starts, leading) = (starts(sites, suspect, &leads), FxHashSet::from_iter(leads.functions()));
        let writers = FxHashSet::from_iter(Leads::of_places(sites, writes.iter().copied()).functions());
        // What an observer's maker hands back, or a method beside the constructor that makes it, may set the state in which it feeds itself.
        let is_handed_back = |&it: &SiteId| {
            is_observer
                && is_public(sites, it)
                && !sites[it].name.is_empty()
                && (starts.contains(&sites[it].function)
                    || constructor_of(sites, it).is_some_and(|maker| starts.contains(&maker)))
                && !leading.contains(&it)
        };
        let setters = BTreeSet::from_iter(writers.iter().copied().filter(is_handed_back));
        frontier.add(u8::MAX, 1, setters.into_iter().take(STARTS).map(|entry| Plan { entry, ..plan.clone() }));
        let top_level = (starts.is_empty() || is_run_at_top_level(self.program, suspect, &leads)).then_some(0);
        frontier.add(u8::MAX, 0, top_level.iter().chain(&starts).map(|&entry| Plan { entry, ..plan.clone() }));
        let (mut paths, mut extras, mut spent, mut furthest, mut was_cut_short) = (0, 0, 0, 0, false);
        while paths < PATHS_FOR_WITNESS && spent <= self.program.share_of(WITNESS_WORK) {
            let Some(((_, distance, ..), plan)) = frontier.queue.pop_first() else { break };
            extras += u64::from(is_extra(distance));
            if is_extra(distance) && extras > EXTRA_PATHS_FOR_WITNESS {
                continue;
            }
            let outcome = self.outcome_of(&plan)?;
            if outcome.spinning.contains(&suspect) {
                self.spinning.extend(&outcome.spinning);
                return Ok(witness(self.program, suspect, &plan, &outcome));
            }
            if outcome.was_halted {
                return Ok(verdict(Verdict::Unfinished));
            }
            (paths, spent) = (paths + 1, spent + outcome.work + outcome.work_of_setup);
            let is_cut_short =
                outcome.trace.end.limit().is_some_and(|limit| limit != Limit::Repetition && limit != Limit::Starved);
            was_cut_short |= is_cut_short;
            let lapped = outcome.lapped.get(&suspect).copied().unwrap_or_default();
            // A search that gets further starts on a new budget.
            if stage_of(lapped) > furthest && !is_cut_short {
                (paths, extras, spent, furthest) = (0, 0, 0, stage_of(lapped));
            }
            if distance == 0 && plan.entry != 0 {
                self.add_pairs(&mut frontier, suspect, &starts, &writers, &plan, lapped);
            }
            let is_new_start =
                plan.replay.len().checked_sub(1).is_none_or(|last| outcome.scene_choices.contains(&last));
            if frontier.meet(stage_of(lapped), &outcome) || is_new_start {
                frontier.branch(&plan, distance, lapped, &outcome, |site| {
                    site != 0 && leading.contains(&sites[site].function)
                });
            }
        }
        let is_whole = !was_cut_short && frontier.queue.keys().all(|&(_, distance, ..)| is_extra(distance));
        Ok(verdict(if is_whole { Verdict::Clear } else { Verdict::Unfinished }))
    }

    /// Queues the entry after each function beside it that may change what the cycle depends on. `lapped` is how far it got alone.
    fn add_pairs(
        &self,
        frontier: &mut Frontier,
        suspect: SiteId,
        starts: &[SiteId],
        writers: &FxHashSet<SiteId>,
        plan: &Plan,
        lapped: Lapped,
    ) {
        let sites = &self.program.sites;
        let is_reentered = self.program.cycles.reentered.contains(&sites[suspect].span);
        let takes_work = plan.entry != suspect
            && !sites[plan.entry].span.contains(sites[suspect].span)
            && sites[plan.entry].facts().is_some_and(|facts| !facts.parameters.is_empty());
        // To start again what has gone round once, such as a countdown or an observer, would be a misuse.
        let is_misuse = |earlier: &SiteId| match sites[suspect].kind {
            // The platform itself calls this one again, whenever its element moves.
            SiteKind::Call if sites[*earlier].name == "connectedCallback" => false,
            SiteKind::Call => starts.contains(earlier) && !are_apart(sites, suspect, *earlier, plan.entry),
            // One that takes something is there to be called again.
            _ => *earlier == plan.entry && lapped.times > 1 && !takes_work,
        };
        let is_of_other_class =
            |it: SiteId| class_of(sites, it).is_some() && class_of(sites, it) != class_of(sites, plan.entry);
        // Any other may still open the way to the cycle.
        let may_matter =
            |it: &SiteId| writers.contains(it) || is_of_other_class(*it) || is_reentered || lapped.times == 0;
        let mut earlier =
            Vec::from_iter(earlier_calls(sites, plan.entry).filter(|it| may_matter(it) && !is_misuse(it)));
        earlier.sort_by_key(|it| !writers.contains(it));
        let pairs = earlier.into_iter().take(EARLIER_CALLS);
        let pairs = Vec::from_iter(pairs.map(|earlier| Plan { earlier, is_reentered, ..plan.clone() }));
        if lapped.in_one_turn == 0 && sites[suspect].kind == SiteKind::Loop {
            let others = pairs.iter().filter(|pair| pair.earlier != plan.entry);
            frontier.add(stage_of(lapped), 2, others.map(|pair| Plan { is_lifecycle: true, ..pair.clone() }));
        }
        frontier.add(stage_of(lapped), 1, pairs);
    }
}

/// Where the class starts that a function is a method of.
fn class_of(sites: &Sites, function: SiteId) -> Option<u32> {
    sites[function].facts()?.class
}

fn constructor_of(sites: &Sites, method: SiteId) -> Option<SiteId> {
    let start = class_of(sites, method)?;
    let is_it = |site: &Site| site.name == "constructor" && site.facts().is_some() && site.span.start > start;
    sites.iter().find(|(_, site)| is_it(site)).map(|(id, _)| id)
}

/// Whether two functions each come to a cycle through a helper, and neither through the other.
fn are_apart(sites: &Sites, suspect: SiteId, one: SiteId, other: SiteId) -> bool {
    [(one, other), (other, one)].into_iter().all(|(from, to)| {
        !sites[from].span.contains(sites[suspect].span)
            && !Leads::of_function(sites, to).functions().any(|it| it == from)
    }) && one != other
}

/// Whether code in another file, or out of sight, can call a function.
fn is_public(sites: &Sites, function: SiteId) -> bool {
    sites[function].facts().is_some_and(|facts| {
        !facts.is_step()
            && !facts.is_private
            && (facts.is_async || !facts.is_generator)
            && (facts.calling == Calling::Never || facts.is_shared)
    })
}

fn leads_to(sites: &Sites, suspect: SiteId) -> Leads {
    match sites[suspect].facts() {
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
    }
}

/// The functions that lead to a cycle, those that nothing calls first.
fn starts(sites: &Sites, suspect: SiteId, leads: &Leads) -> Vec<SiteId> {
    let mut starts: Vec<SiteId> = leads.functions().filter(|&function| is_public(sites, function)).collect();
    // A callback is best reached through the function that passes it on.
    let named = Vec::from_iter(starts.iter().copied().filter(|&start| !sites[start].name.is_empty()));
    let is_callback = |start: SiteId| sites[start].name.is_empty() && !sites[start].span.contains(sites[suspect].span);
    starts.retain(|&start| !is_callback(start) || !sites.functions_around(start).any(|it| named.contains(&it)));
    let distance = |function: SiteId| sites[function].span.start.abs_diff(sites[suspect].span.start);
    let is_called = |function: SiteId| sites[function].facts().is_some_and(|facts| facts.calling != Calling::Never);
    let holds_it = |function: SiteId| sites[function].span.contains(sites[suspect].span);
    starts.sort_by_key(|&function| (!holds_it(function), is_called(function), distance(function), function));
    starts.dedup();
    starts.truncate(STARTS);
    starts
}

/// To declare, store or export a function is not to run it.
fn is_run_at_top_level(program: &Program, suspect: SiteId, leads: &Leads) -> bool {
    let sites = &program.sites;
    let runs_it = |site: &Site| {
        site.function == 0
            && site.kind == SiteKind::Call
            && program.source.slice(site.span).ends_with(')')
            && leads
                .places()
                .iter()
                .any(|&(offset, function)| function == 0 && site.span.range().contains(&(offset as usize)))
    };
    (sites[suspect].function == 0 && sites[suspect].facts().is_none()) || sites.iter().any(|(_, site)| runs_it(site))
}

/// The function itself, then those beside it, nearest first.
fn earlier_calls(sites: &Sites, entry: SiteId) -> impl Iterator<Item = SiteId> {
    let constructor = constructor_of(sites, entry);
    let mut takes = [entry].into_iter().chain(constructor).filter_map(|it| sites[it].facts()).flat_map(|it| &it.takes);
    let takes_instance = takes.any(|it| matches!(it, Takes::Instance(_) | Takes::Made(_)));
    // What a constructor hands out, such as a listener, may be called at any time.
    let is_listener = |id: SiteId| constructor.is_some_and(|it| sites.functions_around(id).any(|around| around == it));
    let is_beside = |id: SiteId| {
        is_listener(id)
            || sites[id].function == sites[entry].function
                && (class_of(sites, id) == class_of(sites, entry) || (takes_instance && class_of(sites, id).is_some()))
    };
    let mut others: Vec<SiteId> =
        sites.iter().map(|(id, _)| id).filter(|&id| is_public(sites, id) && is_beside(id)).collect();
    others.sort_by_key(|&id| sites[id].span.start.abs_diff(sites[entry].span.start));
    others.into_iter()
}

fn witness(program: &Program, suspect: SiteId, plan: &Plan, outcome: &Outcome) -> Prediction {
    let verdict = Verdict::Starves {
        earlier: plan.earlier,
        is_lifecycle: plan.is_lifecycle,
        is_reentered: plan.is_reentered,
        needs_mutation: outcome.has_mutated,
        further_calls: outcome.further_calls,
    };
    // One path says nothing of the order of logs on others.
    let mut tally = Tally::new(&outcome.trace, 0);
    tally.doubt_after(0, Doubt::Unchecked);
    Prediction {
        entry: plan.entry,
        search: Some(Search { suspect, verdict }),
        ..tally.into_prediction(outcome.trace.clone(), program.detail)
    }
}
