//! Tries the other orders of tasks in the main run's world. What they move becomes a range.

use std::collections::VecDeque;
use std::rc::Rc;

use super::super::limits::ORDERS;
use super::super::path::{Interruption, Outcome, Plan};
use super::super::recorder::CALLS_PER_FUNCTION;
use super::super::{Detail, Fate, GapKind, Trace};
use super::Explorer;
use super::harmless::{Printed, Untried};
use crate::event_loop::{POLICY_CHOICES, Policy, Queue, Race, Ticket};
use crate::syntax::{SiteId, SiteKind};

/// Orders sampled when there are too many to try.
const RANDOM_SAMPLES: u64 = 24;
const SINGLE_CHANGES: usize = 24;

/// An order still to try: the choices of an earlier run up to `at`, then `option`.
struct Fork {
    taken: Rc<[usize]>,
    at: usize,
    option: usize,
    race: Race,
}

impl Explorer<'_, '_> {
    /// Tries the orders with the fewest changes first. Returns whether it tried them all.
    pub(super) fn try_orders(&mut self) -> Result<bool, Interruption> {
        let (main, from) = (self.main, self.plan.replay.len());
        let Some(first) = (from..main.choices.len()).find(|&at| main.choices[at].is_race()) else { return Ok(true) };
        let untried = Untried::new(Printed::of(&main.trace), main.points[first].logs, GapKind::Untried, 0);
        // Past a gap, or where every number is in doubt already, a range is only a guide.
        self.budget = match () {
            () if main.points[first].is_past_gap => self.allowance / 8,
            () if !self.can_leave(&untried) => self.allowance,
            () if !self.tally.may_swap_runs(main.points[first].logs) => {
                self.untried.push(untried);
                return Ok(false);
            }
            () if main.trace.end.limit().is_some() => self.allowance / 32,
            () => self.allowance,
        };
        let allowance = self.budget;
        let mut forks = VecDeque::new();
        self.add_races(main, from, &mut forks);
        let mut tried = 0;
        while tried < SINGLE_CHANGES.min(forks.len()) || (!forks.is_empty() && tried + forks.len() <= ORDERS) {
            // Half the budget is kept for samples, unless what is left can all be afforded.
            if self.budget < allowance / 2 && forks.len() as u64 * self.cost > self.budget {
                break;
            }
            let Fork { taken, at, option, race } = &forks[0];
            let (plan, race, at) =
                (Plan { replay: [&taken[..*at], &[*option]].concat(), ..self.plan.clone() }, *race, *at);
            let Some(outcome) = self.replay(plan)? else { break };
            forks.pop_front();
            self.add_races(&outcome, at + 1, &mut forks);
            self.compare(&outcome, race);
            tried += 1;
        }
        if forks.is_empty() {
            return Ok(main.trace.end.limit().is_none());
        }

        let race = main.choices[first].rivals[0].1;
        let policies = [Policy::Unlikeliest, Policy::Newest, Policy::Oldest]
            .into_iter()
            .chain((1..=RANDOM_SAMPLES).map(Policy::Random));
        let mut sampled = 0;
        for policy in policies {
            let Some(outcome) = self.replay(Plan { policy, ..self.plan.clone() })? else { break };
            self.compare(&outcome, race);
            sampled += 1;
        }
        let is_blind = sampled < 3 || self.was_halted;
        if is_blind {
            self.tally.note_free_after(main.points[first].logs, race);
        }
        // Enough samples try each early choice both ways. The others are judged by who was waiting.
        let tried_both_ways = if sampled > RANDOM_SAMPLES / 2 { POLICY_CHOICES } else { 0 };
        self.tally.note_rivalries(main, tried_both_ways, |logs| logs.end);
        self.tally.widen(is_blind);
        if !self.tally.has_same_counts() || !self.leads_nowhere() || self.may_branch_on_order() {
            self.untried.push(untried);
        }
        Ok(false)
    }

    /// Whether code that runs after the first turn could do something else in another order, and not just at another time.
    fn may_branch_on_order(&self) -> bool {
        let (sites, trace) = (&self.program.sites, &self.main.trace);
        let resumed =
            self.reached.iter().filter(|&&site| sites[site].kind == SiteKind::Await).map(|&site| sites[site].function);
        let only_at_start = |function: SiteId| {
            let mut calls = trace.calls.iter().filter(|call| call.function == function);
            (1..CALLS_PER_FUNCTION as usize).contains(&calls.clone().count())
                && calls.all(|call| call.queue == Queue::Sync)
        };
        let called = self.reached.iter().copied().filter(|&site| sites[site].facts().is_some() && !only_at_start(site));
        self.main.has_imports || called.chain(resumed).any(|function| sites[function].has_branch)
    }

    /// Whether a task is I/O whose turn only assigned, so that it has nothing in common with any other.
    fn is_inert(&self, trace: &Trace, ticket: Ticket) -> bool {
        let Some(task) = trace.callbacks.get((ticket as usize).wrapping_sub(1)).filter(|task| task.delay.is_none())
        else {
            return false;
        };
        let Fate::Ran(Some(first)) = task.fate else { return false };
        let rest =
            trace.jobs[first as usize + 1..].iter().take_while(|job| !matches!(job.queue, Queue::Task | Queue::Render));
        let turn = first..=first + rest.count() as u32;
        let is_inert = |function: SiteId| self.program.sites[function].facts().is_some_and(|facts| facts.is_inert);
        let functions: Vec<SiteId> =
            turn.clone().map(|job| trace.callback_of(job).map_or(0, |callback| callback.functions[0])).collect();
        trace.recorded_until.is_none()
            && matches!(functions[..], [function] | [0, function] if is_inert(function))
            && !trace.logs.iter().any(|log| log.job.is_some_and(|job| turn.contains(&job)))
    }

    fn add_races(&mut self, outcome: &Outcome, from: usize, forks: &mut VecDeque<Fork>) {
        let is_cut = outcome.trace.end.limit().is_some();
        // Where nothing branches, what a task assigns cannot move a log. It can change what one prints.
        let is_straight = self.program.detail == Detail::Hints
            && self.plan.entry == 0
            && !self.minds_phase
            && !self.may_branch_on_order();
        let taken: Rc<[usize]> = outcome.taken().into();
        for (at, (choice, point)) in outcome.choices.iter().zip(&outcome.points).enumerate().skip(from) {
            if forks.len() > ORDERS || (is_cut && point.logs >= self.tally.horizon) {
                return;
            }
            let is_skipped = self.skips(point);
            let commutes = |option: usize| is_straight && self.is_inert(&outcome.trace, choice.rivals[option].0);
            let others = choice
                .rivals
                .iter()
                .enumerate()
                .skip(1)
                .filter(|&(option, _)| !(is_skipped || commutes(0) || commutes(option)));
            forks.extend(others.map(|(option, &(_, race))| Fork { taken: taken.clone(), at, option, race }));
        }
    }

    fn compare(&mut self, outcome: &Outcome, race: Race) {
        if outcome.is_excluded {
            return;
        }
        self.untried.extend(Untried::at_gap(outcome));
        // Only a task's first log is surely its own: the rest may belong to whichever task ends last.
        self.tally.note_rivalries(outcome, 0, |logs| logs.start + 1);
        self.tally.add_order(&self.main.trace, outcome, race);
    }
}
