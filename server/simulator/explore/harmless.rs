//! What the ways that were not tried can do to a call's number. Unless a rule here shows them
//! harmless, they cost it its certainty. `docs/simulation.md` states the rules.

use std::cell::OnceCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::super::path::{Outcome, Program};
use super::super::{Gap, GapKind, Trace};
use crate::syntax::rewrite::Form;
use crate::syntax::{Calling, SiteId, SiteKind, Sites, Span};

/// The calls that one path printed at, each with the number of its log.
#[derive(Clone)]
pub struct Printed(Rc<[(usize, SiteId)]>);

impl Printed {
    pub fn of(trace: &Trace) -> Printed {
        Printed(
            (1..).zip(trace.numbered()).flat_map(|(number, log)| log.sites().map(move |site| (number, site))).collect(),
        )
    }

    pub fn len(&self) -> usize {
        self.0.last().map_or(0, |last| last.0)
    }
}

/// A point of a path from which not every way on was tried.
pub struct Untried {
    pub gap: Gap,
    printed: Printed,
    /// A site that the body has passed by then.
    pub passed: SiteId,
}

impl Untried {
    pub fn new(printed: Printed, logs_before: usize, kind: GapKind, site: SiteId) -> Untried {
        Untried { gap: Gap { kind, subject: String::new(), site, logs_before }, printed, passed: 0 }
    }

    pub fn at_gap(outcome: &Outcome) -> Option<Untried> {
        Some(Untried {
            gap: outcome.trace.gap.clone()?,
            printed: Printed::of(&outcome.trace),
            passed: outcome.passed_at_gap,
        })
    }
}

/// Where a run of a call can stand on the ways that were not tried.
#[derive(PartialEq, Eq)]
pub enum Verdict {
    /// It has printed already, or cannot print again.
    Untouched,
    /// No other call can come between, so this is its number if it prints at all.
    At(u32),
    Anywhere,
}

pub struct Rule<'a> {
    sites: &'a Sites,
    /// The function that was run, or 0 for the top level.
    entry: SiteId,
    /// Whether that function's body runs only once.
    runs_once: bool,
    /// Whether other code of the entry runs before that function, and so decides its queue.
    is_reached_indirectly: bool,
    /// The console calls that the run could reach.
    calls: Vec<SiteId>,
    /// The loops and awaits of the file, with the function that each is in.
    loops: Vec<(SiteId, Span)>,
    awaits: Vec<(SiteId, Span)>,
}

impl<'a> Rule<'a> {
    pub fn new(program: &'a Program, entry: SiteId, main: &Outcome) -> Rule<'a> {
        let (sites, reach) = (&*program.sites, main.reach.as_ref());
        // A function that the file only exports is called by importers, after the main run.
        let is_private = program.rewritten.form != Form::Script && !main.imports_itself;
        let is_only_exported = |call: SiteId| {
            let outermost = sites.functions_around(call).last().and_then(|function| sites[function].facts());
            entry == 0
                && is_private
                && outermost.is_some_and(|facts| facts.calling == Calling::Never && !facts.is_loose)
        };
        // What has no name in the file's functions, and is given to nobody, can only be called from outside.
        let is_aloof = main.name.is_none()
            && sites[entry]
                .facts()
                .is_some_and(|facts| !facts.is_passed_on && facts.mentions.iter().all(|mention| mention.1 == 0));
        let runs_once =
            entry == 0 || reach.is_some_and(|reach| !reach.functions.contains(&entry) && (reach.is_whole || is_aloof));
        let reach = reach.filter(|reach| reach.is_whole).map(|reach| &reach.functions);
        let is_in_reach = |span: Span| {
            reach.is_none_or(|reach| reach.iter().chain([&entry]).any(|&function| sites[function].span.contains(span)))
        };
        let of_kind = |kind: SiteKind| {
            sites.iter().filter(|(_, site)| site.kind == kind).map(|(_, site)| (site.function, site.span)).collect()
        };
        Rule {
            sites,
            entry,
            runs_once,
            is_reached_indirectly: main.name.is_some(),
            calls: sites
                .iter()
                .filter(|(id, site)| site.prints() && is_in_reach(site.span) && !is_only_exported(*id))
                .map(|(id, _)| id)
                .collect(),
            loops: of_kind(SiteKind::Loop),
            awaits: of_kind(SiteKind::Await),
        }
    }

    pub fn calls(&self) -> impl Iterator<Item = SiteId> {
        self.calls.iter().copied()
    }

    pub fn at<'r>(&'r self, untried: &Untried) -> RuleAt<'r> {
        let (logs, mut counts) = (untried.gap.logs_before, FxHashMap::default());
        for &(_, site) in untried.printed.0.iter().take_while(|(number, _)| *number <= logs) {
            *counts.entry(site).or_default() += 1;
        }
        let mut positions = FxHashMap::<SiteId, u32>::default();
        for site in counts.keys().chain([&untried.passed]).map(|&site| &self.sites[site]) {
            positions
                .entry(site.function)
                .and_modify(|at| *at = site.statement.start.max(*at))
                .or_insert(site.statement.start);
        }
        let excluding = counts.keys().copied().filter(|&call| !self.sites[call].excludes.is_empty()).collect();
        RuleAt {
            rule: self,
            logs,
            counts,
            positions,
            excluding,
            may_hang: untried.gap.kind == GapKind::LongWork,
            live: OnceCell::new(),
        }
    }

    /// The call, or the outermost loop around it in its own function.
    fn extent(&self, call: SiteId) -> Span {
        let site = &self.sites[call];
        let outermost =
            self.loops.iter().find(|(function, span)| *function == site.function && span.contains(site.span));
        outermost.map_or(site.span, |found| found.1)
    }

    /// Whether the ways on from a gap include more passes of a loop around the call.
    pub fn may_repeat(&self, call: SiteId, gap: &Gap) -> bool {
        let (site, statement) = (&self.sites[call], self.sites[gap.site].statement);
        let is_in_loop = self.extent(call) != site.span && self.extent(call).contains(statement);
        (gap.kind == GapKind::Loop || is_in_loop) && statement.contains(site.span)
    }

    /// Whether a call lies directly in a function whose body runs at most once in the whole run.
    fn is_in_single_run(&self, call: SiteId) -> bool {
        let is_made_once = |function: SiteId| {
            self.sites[function].facts().is_some_and(|facts| facts.is_one_shot)
                && self.extent(function) == self.sites[function].span
        };
        let mut around = self.sites.functions_around(call).chain([0]);
        let site = &self.sites[call];
        self.runs_once
            && site.kind == SiteKind::ConsoleCall
            && !site.is_in_field
            && around.find(|&function| function == self.entry || !is_made_once(function)) == Some(self.entry)
    }

    /// Whether `later` cannot print once `call` has.
    fn excludes(&self, call: SiteId, later: SiteId) -> bool {
        self.sites[call].excludes.iter().any(|span| span.contains(self.sites[later].span))
            && self.sites[call].function == self.sites[later].function
            && self.is_in_single_run(call)
            && self.is_in_single_run(later)
    }

    fn prints_only_once(&self, call: SiteId) -> bool {
        self.is_in_single_run(call) && self.extent(call) == self.sites[call].span
    }

    /// Whether `other` is code that the function of `call` reaches only when it is done with `call`.
    fn surely_follows(&self, other: SiteId, call: SiteId) -> bool {
        let body = self.sites[call].function;
        let mut inner = self.sites.functions_around(other).take_while(|&function| function != body);
        self.is_in_single_run(call)
            && self.extent(call).end <= self.sites[other].span.start
            && self.sites[body].span.contains(self.sites[other].span)
            && inner.all(|function| self.sites[function].facts().is_some_and(|facts| !facts.is_hoisted))
    }

    /// Whether the text alone fixes the queue on which a call prints.
    pub fn fixes_queue(&self, call: SiteId) -> bool {
        let (site, end) = (&self.sites[call], self.extent(call).end);
        let is_scheduled = self.sites[site.function].facts().is_some_and(|facts| facts.has_one_queue);
        let may_have_paused = self.awaits.iter().any(|(function, span)| *function == site.function && span.start < end);
        site.kind != SiteKind::ConsoleReference
            && !site.is_in_field
            && (site.follows_await
                || (!may_have_paused
                    && (is_scheduled
                        || (self.runs_once && !self.is_reached_indirectly && site.function == self.entry))))
    }
}

pub struct RuleAt<'r> {
    rule: &'r Rule<'r>,
    logs: usize,
    /// How often each call has printed by then.
    counts: FxHashMap<SiteId, usize>,
    /// An offset that each function has reached, and the calls made so far that shut others out.
    positions: FxHashMap<SiteId, u32>,
    excluding: Vec<SiteId>,
    /// Whether the program may never get past this point.
    may_hang: bool,
    /// The calls that can still print.
    live: OnceCell<Vec<SiteId>>,
}

impl RuleAt<'_> {
    fn is_past(&self, call: SiteId) -> bool {
        let position = self.positions.get(&self.rule.sites[call].function);
        (self.counts.contains_key(&call) && self.rule.prints_only_once(call))
            || (position.is_some_and(|&at| self.rule.extent(call).end <= at) && self.rule.is_in_single_run(call))
            || self.excluding.iter().any(|&made| self.rule.excludes(made, call))
    }

    /// `run` counts the runs of `call` from 0.
    pub fn judge(&self, call: SiteId, run: usize) -> Verdict {
        let count = self.counts.get(&call).copied().unwrap_or(0);
        if run < count || self.is_past(call) {
            return Verdict::Untouched;
        }
        let live = self.live.get_or_init(|| self.rule.calls().filter(|&other| !self.is_past(other)).collect());
        if !self.may_hang
            && live
                .iter()
                .all(|&other| other == call || self.rule.surely_follows(other, call) || self.rule.excludes(other, call))
        {
            Verdict::At((self.logs + run - count + 1) as u32)
        } else {
            Verdict::Anywhere
        }
    }
}
