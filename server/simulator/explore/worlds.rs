//! Tries the other answers to the program's questions, each in every order of tasks: single
//! departures first, then combinations while the budget lasts.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::leads::Leads;
use super::super::limits::PATHS;
use super::super::path::{Breadth, Interruption, Outcome, Plan, Point};
use super::super::{Detail, GapKind};
use super::Explorer;
use super::harmless::{Printed, Untried};
use crate::syntax::{Calling, SiteId};

/// Paths tried with every branch taken for real, before quiet branches are summed up instead.
const EXACT_PATHS: usize = 64;

/// A site, which of its questions on a path this is, and the answer.
type Turn = (SiteId, usize, usize);

/// A path still to try: the choices of an earlier one up to `at`, then `option`.
struct Fork {
    taken: Rc<[usize]>,
    printed: Printed,
    at: usize,
    option: usize,
    point: Point,
    turn: Turn,
    is_race: bool,
    /// How many answers on it are not the likeliest, and how many races are not.
    departures: (usize, usize),
}

impl Fork {
    fn untried(&self) -> Untried {
        let mut untried = Untried::new(self.printed.clone(), self.point.logs, GapKind::Untried, self.point.site);
        untried.passed = self.point.passed;
        untried
    }
}

#[derive(Default)]
struct Search {
    /// Those that take a turn not taken before go first, then the nearest to the likeliest path, then the oldest.
    forks: BTreeMap<(bool, usize, usize), Fork>,
    turns: FxHashSet<Turn>,
    /// The choices before each race that was skipped, since it made no difference on the path where it was met.
    skipped: FxHashSet<Vec<usize>>,
    made: usize,
    untried: Vec<Untried>,
    has_quiet_branches: bool,
    is_cut_short: bool,
}

impl Search {
    /// Also says whether its turn was taken before, and whether it `aims` at a call with no number. Such forks go first.
    fn next_fork(&mut self, aims: Option<impl Fn(&Fork) -> bool>) -> Option<(Fork, bool, bool)> {
        let mut fresh =
            self.forks.iter().take(PATHS).filter(|(_, fork)| !fork.is_race && !self.turns.contains(&fork.turn));
        if let Some(key) = aims.and_then(|aims| fresh.find(|(_, fork)| aims(fork))).map(|(key, _)| *key) {
            let fork = self.forks.remove(&key)?;
            self.turns.insert(fork.turn);
            return Some((fork, false, true));
        }
        loop {
            let ((is_known, distance, age), fork) = self.forks.pop_first()?;
            if is_known || self.turns.insert(fork.turn) {
                return Some((fork, is_known, false));
            }
            self.forks.insert((true, distance, age), fork);
        }
    }
}

impl Explorer<'_, '_> {
    pub(super) fn try_worlds(&mut self) -> Result<(), Interruption> {
        let main = self.main;
        let logs = main.points.first().map(|point| point.logs).into_iter().chain(main.first_change).min();
        let untried = Untried::new(Printed::of(&main.trace), logs.unwrap_or(0), GapKind::Untried, 0);
        if self.plan.entry == 0 && self.can_leave(&untried) {
            self.untried.push(untried);
            return Ok(());
        }
        self.budget = self.allowance;
        let mut search = self.search(Breadth::Changes)?;
        // Either search covers every world, so the first one's leftovers can be dropped.
        if search.is_cut_short && search.has_quiet_branches && self.cost <= self.budget {
            search = self.search(Breadth::Branches)?;
        }
        self.untried.append(&mut search.untried);
        Ok(())
    }

    fn search(&mut self, breadth: Breadth) -> Result<Search, Interruption> {
        // Every path makes the entry in the same way.
        let setup = self.plan.replay.iter().take(self.main.setup_choices).copied().collect();
        let plan = Plan { breadth, replay: setup, ..self.plan.clone() };
        let mut search = Search::default();
        let (main, first_budget) = (self.main, self.budget);
        let is_as_broad = self.plan.breadth == breadth || (breadth == Breadth::Changes && main.first_change.is_none());
        if is_as_broad && self.plan.replay == plan.replay {
            self.add_path(main, 0, (0, 0), &mut search);
        } else if let Some(root) = self.replay(plan.clone())? {
            self.add_path(&root, 0, (0, 0), &mut search);
        } else {
            // Nothing before the first choice or change can differ.
            let logs = main.points.first().map(|point| point.logs).into_iter().chain(main.first_change).min();
            search.untried.push(Untried::new(Printed::of(&main.trace), logs.unwrap_or(0), GapKind::Untried, 0));
        }

        let most_paths = self.program.share_of(PATHS as u64) as usize;
        let (mut tried, mut leads) = (0, self.leads());
        while let Some((fork, is_known, aims)) = search.next_fork(
            (self.cost <= self.budget && tried < most_paths).then_some(|fork: &Fork| self.aims(fork, &leads)),
        ) {
            let is_single = fork.departures.0 + fork.departures.1 == 1;
            let gives_way = search.has_quiet_branches
                && breadth == Breadth::Changes
                && !aims
                && (self.budget < first_budget / 2 || (tried >= EXACT_PATHS && is_known));
            let untried = fork.untried();
            let matters = !fork.point.is_past_gap && self.tally.would_doubt(&untried, &self.rule);
            let is_near = leads.functions().any(|function| self.has_run(function));
            let lists_outputs = self.program.detail != Detail::Hints;
            let is_wanted = matters || is_near || lists_outputs || (is_single && self.needs_every_path);
            let replay = [&fork.taken[..fork.at], &[fork.option]].concat();
            let is_allowed = is_wanted && !gives_way && tried < most_paths && self.cost <= self.budget;
            match if is_allowed { self.replay(Plan { replay, ..plan.clone() })? } else { None } {
                Some(outcome) => {
                    self.add_path(&outcome, fork.at + 1, fork.departures, &mut search);
                    leads = self.leads();
                }
                None => {
                    search.is_cut_short |= is_wanted;
                    search.untried.extend((!fork.point.is_past_gap).then_some(untried));
                }
            }
            tried += usize::from(is_allowed);
        }
        Ok(search)
    }

    fn add_path(&mut self, outcome: &Outcome, from: usize, (answers, races): (usize, usize), search: &mut Search) {
        search.has_quiet_branches |= outcome.has_quiet_branches;
        let printed = Printed::of(&outcome.trace);
        if !outcome.is_excluded {
            self.tally.add_world(&outcome.trace, races > 0);
            if let (Some(_), false) = (outcome.trace.end.limit(), std::ptr::eq(outcome, self.main)) {
                search.untried.push(Untried::new(printed.clone(), printed.len(), GapKind::Untried, 0));
            }
        }
        search.untried.extend(Untried::at_gap(outcome));
        let taken: Rc<[usize]> = outcome.taken().into();
        let mut asked: FxHashMap<SiteId, usize> = FxHashMap::default();
        for (at, (choice, &point)) in outcome.choices.iter().zip(&outcome.points).enumerate() {
            let is_skipped = self.skips(&point);
            // A later answer can make it matter.
            if at < from && (is_skipped || !choice.is_race() || !search.skipped.remove(&taken[..at])) {
                continue;
            }
            if is_skipped && point.is_moot_but_for_phase {
                search.skipped.insert(taken[..at].to_vec());
            }
            let count = *asked.entry(point.site).and_modify(|count| *count += 1).or_default();
            let departures = if choice.is_race() { (answers, races + 1) } else { (answers + 1, races) };
            for option in (1..choice.count).filter(|_| !is_skipped) {
                let fork = Fork {
                    taken: taken.clone(),
                    printed: printed.clone(),
                    at,
                    option,
                    point,
                    turn: (point.site, count, option),
                    is_race: choice.is_race(),
                    departures,
                };
                // The first choice left out stands for all those after it.
                if at.saturating_sub(from.max(outcome.setup_choices.min(at))) > PATHS {
                    search.is_cut_short = true;
                    return search.untried.push(fork.untried());
                }
                search.made += 1;
                search.forks.insert((choice.is_race(), departures.0 + departures.1, search.made), fork);
            }
        }
    }

    /// What may lead to the calls that have no number yet.
    fn leads(&self) -> Leads {
        let unnumbered = self.rule.calls().filter(|&call| !self.tally.has_run(call));
        let is_passed = |function: SiteId| {
            let facts = self.program.sites[function].facts();
            !self.has_run(function) && facts.is_some_and(|facts| facts.calling != Calling::Never || !facts.is_shared)
        };
        Leads::new(&self.program.sites, unnumbered, is_passed)
    }

    /// Whether nothing that could follow a point can change a hint.
    pub(super) fn can_leave(&self, untried: &Untried) -> bool {
        !self.needs_every_path && self.leads_nowhere() && !self.tally.would_doubt(untried, &self.rule)
    }

    /// Whether no code that has run is near a call with no number.
    pub(super) fn leads_nowhere(&self) -> bool {
        !self.leads().functions().any(|function| self.has_run(function))
    }

    fn has_run(&self, function: SiteId) -> bool {
        if function == 0 { self.plan.entry == 0 } else { self.reached.contains(&function) }
    }

    fn aims(&self, fork: &Fork, leads: &Leads) -> bool {
        let site = &self.program.sites[fork.point.site];
        leads.is_in(site.statement) || leads.is_in(site.handler)
    }
}
