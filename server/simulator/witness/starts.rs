//! The calls that may set a cycle off.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::super::Trace;
use super::super::leads::Leads;
use super::super::limits::WITNESS_WORK_OF_LAP;
use super::super::path::{Lapped, Outcome, Plan, Program};
use super::frontier::{Frontier, stage_of};
use crate::syntax::{Calling, Site, SiteId, SiteKind, Sites, Takes};

/// How many functions are called to reach a cycle, and how many others are tried before each.
const STARTS: usize = 5;
const EARLIER_CALLS: usize = 6;

pub struct Cycle<'a> {
    program: &'a Program,
    pub suspect: SiteId,
    pub is_observer: bool,
    is_at_top_level: bool,
    starts: Vec<SiteId>,
    /// The functions that lead to it, and those that may change what it depends on.
    leading: FxHashSet<SiteId>,
    writers: FxHashSet<SiteId>,
}

impl<'a> Cycle<'a> {
    pub fn new(program: &'a Program, suspect: SiteId, writes: &BTreeSet<u32>) -> Cycle<'a> {
        let sites = &program.sites;
        let leads = leads_to(sites, suspect);
        Cycle {
            program,
            suspect,
            is_observer: sites[suspect].kind == SiteKind::Call,
            is_at_top_level: is_run_at_top_level(program, suspect, &leads),
            starts: starts(sites, suspect, &leads),
            leading: leads.functions().collect(),
            writers: Leads::of_places(sites, writes.iter().copied()).functions().collect(),
        }
    }

    /// Whether a question is asked in a function that leads to it.
    pub fn is_near(&self, site: SiteId) -> bool {
        site != 0 && self.leading.contains(&self.program.sites[site].function)
    }

    pub fn leads_in(&self, function: SiteId) -> bool {
        function == self.suspect || self.leading.contains(&function)
    }

    /// Whether a run contradicts the claim that the cycle starves the loop once it repeats: it repeated and then ended, or
    /// nothing outside can start it, and the file's one run has finished.
    pub fn is_cleared_by(&self, outcome: &Outcome, lapped: Lapped) -> bool {
        let Trace { end, gap, errors, .. } = &outcome.trace;
        let is_only_run = self.starts.is_empty()
            && outcome.choices.len() == outcome.scene_choices.len()
            && outcome.handed_over.is_empty()
            && outcome.first_change.is_none()
            && outcome.clock.is_none()
            && errors.is_empty();
        // The page decides whether an observer or a listener runs at all.
        let has_had_its_chance = lapped.times > 0 || !(self.is_observer || outcome.trace.is_open);
        let has_ended = lapped.in_one_turn > 1 && end.limit().is_none();
        gap.is_none() && (has_ended || (is_only_run && outcome.is_drained && has_had_its_chance))
    }

    pub fn add_calls(&self, frontier: &mut Frontier) {
        let (sites, starts) = (&self.program.sites, &self.starts);
        let call = |entry| Plan { entry, cutoff: Some((usize::MAX, WITNESS_WORK_OF_LAP)), ..Plan::default() };
        let is_listener = sites
            .functions_around(self.suspect)
            .chain(starts.iter().copied())
            .any(|it| sites[it].name == "constructor");
        // What starts a cycle may hand back a function that sets the state in which it starves. So may one that stands
        // beside an observer, or beside the constructor that makes it or a listener.
        let is_beside = |it: SiteId| {
            (self.is_observer && sites[it].function == 0 && sites[self.suspect].function == 0)
                || ((self.is_observer || is_listener)
                    && constructor_of(sites, it).is_some_and(|it| starts.contains(&it)))
        };
        let is_handed_back = |&it: &SiteId| {
            is_public(sites, it)
                && !sites[it].name.is_empty()
                && (starts.contains(&sites[it].function) || is_beside(it))
                && !self.leading.contains(&it)
        };
        let setters = BTreeSet::from_iter(self.writers.iter().copied().filter(is_handed_back));
        frontier.add(u8::MAX, 1, setters.into_iter().take(STARTS).map(call));
        let top_level = (starts.is_empty() || self.is_at_top_level).then_some(0);
        let importers = (0..self.program.cycles.importers.len()).map(|at| Plan { importer: Some(at), ..call(0) });
        frontier.add(u8::MAX, 0, top_level.iter().chain(starts).copied().map(call).chain(importers));
    }

    /// Queues the entry after each function beside it that may change what the cycle depends on. `lapped` is how far it got alone,
    /// and `is_reached` whether any call has got to the cycle.
    pub fn add_pairs(&self, frontier: &mut Frontier, plan: &Plan, lapped: Lapped, is_reached: bool) {
        let (sites, suspect, starts, writers) = (&self.program.sites, self.suspect, &self.starts, &self.writers);
        let is_reentered = self.program.cycles.reentered.contains(&sites[suspect].span);
        let takes_work = plan.entry != suspect
            && !sites[plan.entry].span.contains(sites[suspect].span)
            && sites[plan.entry].facts().is_some_and(|facts| !facts.parameters.is_empty());
        // To start again what has gone round once, such as a countdown or an observer, would be a misuse.
        let is_misuse = |earlier: &SiteId| match sites[suspect].kind {
            // The platform itself calls this one again, whenever its element moves.
            SiteKind::Call if sites[*earlier].name == "connectedCallback" => false,
            SiteKind::Call if *earlier != plan.entry && self.makes_other_observer(*earlier, plan.entry) => false,
            SiteKind::Call => starts.contains(earlier) && !are_apart(sites, suspect, *earlier, plan.entry),
            // One that takes something is there to be called again.
            _ => *earlier == plan.entry && lapped.times > 1 && !takes_work,
        };
        let is_of_other_class =
            |it: SiteId| class_of(sites, it).is_some() && class_of(sites, it) != class_of(sites, plan.entry);
        // Any other may still open the way to the cycle.
        let may_matter = |it: &SiteId| writers.contains(it) || is_of_other_class(*it) || is_reentered || !is_reached;
        let mut earlier =
            Vec::from_iter(earlier_calls(sites, plan.entry).filter(|it| may_matter(it) && !is_misuse(it)));
        earlier.sort_by_key(|it| !writers.contains(it));
        let pairs = earlier.into_iter().take(EARLIER_CALLS);
        let pairs = Vec::from_iter(pairs.map(|earlier| Plan { earlier, is_reentered, ..plan.clone() }));
        if lapped.in_one_turn == 0 && !self.is_observer {
            let others = pairs.iter().filter(|pair| pair.earlier != plan.entry);
            frontier.add(stage_of(lapped), 2, others.map(|pair| Plan { earliest: plan.entry, ..pair.clone() }));
        }
        frontier.add(stage_of(lapped), 1, pairs);
    }

    /// Whether one of two functions makes this observer, and the other another one.
    fn makes_other_observer(&self, one: SiteId, other: SiteId) -> bool {
        let sites = &self.program.sites;
        let makes = |function: SiteId, observer: SiteId| sites[function].span.contains(sites[observer].span);
        let mut others =
            self.program.suspects.iter().filter(|&&it| it != self.suspect && sites[it].kind == SiteKind::Call);
        others.any(|&it| {
            [(one, other), (other, one)]
                .into_iter()
                .any(|(a, b)| makes(a, self.suspect) && makes(b, it) && !makes(b, self.suspect))
        })
    }

    /// Queues a pair that has opened the way to a cycle after each other function that may change what it depends on.
    pub fn add_triples(&self, frontier: &mut Frontier, pair: &Plan, lapped: Lapped) {
        let sites = &self.program.sites;
        let is_other = |it: &SiteId| self.writers.contains(it) && ![pair.entry, pair.earlier].contains(it);
        let others = earlier_calls(sites, pair.entry).filter(is_other).take(EARLIER_CALLS / 2);
        if !self.is_observer {
            frontier.add(stage_of(lapped), 2, others.map(|earliest| Plan { earliest, ..pair.clone() }));
        }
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
fn is_reachable(sites: &Sites, function: SiteId) -> bool {
    sites[function].facts().is_some_and(|facts| {
        !facts.is_step() && !facts.is_private && (facts.calling == Calling::Never || facts.is_shared)
    })
}

/// A generator does nothing until it is resumed, so it is called only for a cycle of its own.
fn is_public(sites: &Sites, function: SiteId) -> bool {
    is_reachable(sites, function) && sites[function].facts().is_some_and(|facts| !facts.is_generator)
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
    let is_start = |&it: &SiteId| is_public(sites, it) || (it == sites[suspect].function && is_reachable(sites, it));
    let mut starts: Vec<SiteId> = leads.functions().filter(is_start).collect();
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
