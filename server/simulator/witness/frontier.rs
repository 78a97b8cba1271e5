//! The paths that are left to try for one cycle, nearest to starving first.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::Trace;
use super::super::path::{Lapped, Outcome, Plan};
use crate::syntax::SiteId;

/// Only so many of the questions from one place get other answers.
const VARIED_AT_SITE: usize = 3;
const MOST_WORDS: usize = 2;

/// A way to set a cycle off: the entry, what is called before it, the importer, and the words on the page.
pub type Start = ([SiteId; 3], Option<usize>, Vec<(String, String)>);

pub fn start_of(plan: &Plan) -> Start {
    ([plan.entry, plan.earlier, plan.earliest], plan.importer, plan.words.clone())
}

/// What is left to try for one cycle, and what the paths so far have shown.
#[derive(Default)]
pub struct Frontier {
    /// First the paths that branch off one that got furthest, then the nearest. Those that were added together take turns
    /// with others that were.
    queue: BTreeMap<(Reverse<u8>, usize, usize, usize), Plan>,
    added: usize,
    /// The questions, functions and callbacks that paths have met, by how far they got.
    met: FxHashSet<(u8, SiteId)>,
    /// The other answers that are taken or queued: each with the question's site, and how many it had asked before.
    varied: FxHashSet<(Start, Vec<usize>, u8, SiteId, usize, usize)>,
}

/// How near a path came to starving: from not reaching the cycle, to many laps in one turn.
pub fn stage_of(lapped: Lapped) -> u8 {
    [lapped.times > 0, lapped.in_one_turn > 0, lapped.in_one_turn > 1, lapped.in_one_turn > 2]
        .into_iter()
        .map(u8::from)
        .sum()
}

/// Each call, each pair and each single other answer is the whole search. The rest is extra.
pub fn is_extra(distance: usize) -> bool {
    distance > 1
}

impl Frontier {
    /// With the number of ways in which it differs from a plain call.
    pub fn take(&mut self) -> Option<(usize, Plan)> {
        self.queue.pop_first().map(|((_, distance, ..), plan)| (distance, plan))
    }

    pub fn has_only_extras(&self) -> bool {
        self.queue.keys().all(|&(_, distance, ..)| is_extra(distance))
    }

    pub fn add(&mut self, stage: u8, distance: usize, plans: impl IntoIterator<Item = Plan>) {
        self.added += 1;
        self.queue
            .extend(plans.into_iter().enumerate().map(|(at, plan)| ((Reverse(stage), distance, at, self.added), plan)));
    }

    /// Queues a path again for each word that it has suggested. Most words of one list lead the same way, so the first goes ahead.
    pub fn add_words(&mut self, plan: &Plan, distance: usize, stage: u8, outcome: &Outcome) {
        let with = |word| Plan { words: [&plan.words[..], std::slice::from_ref(word)].concat(), ..plan.clone() };
        let mut plans = outcome.words.iter().filter(|_| plan.words.len() < MOST_WORDS).map(with);
        self.add(stage + 1, distance, plans.next());
        self.add(stage, distance + 1, plans);
    }

    /// Notes what a path met, and says whether any of it is new.
    pub fn meet(&mut self, stage: u8, outcome: &Outcome) -> bool {
        let Trace { calls, callbacks, .. } = &outcome.trace;
        let sites = outcome.points.iter().map(|point| point.site).chain(calls.iter().map(|call| call.function));
        let before = self.met.len();
        self.met.extend(sites.chain(callbacks.iter().map(|callback| callback.site)).map(|site| (stage, site)));
        self.met.len() > before
    }

    /// Queues the other answers to a path's later questions: first those that set the scene, then those after its last
    /// lap, which may be what ended the cycle, and of those, first the ones that `is_near`.
    pub fn branch(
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
        // Which of two tasks comes first can open the way to a cycle, but has no part in it.
        let mut order =
            Vec::from_iter((from..taken.len()).filter(|&at| lapped.times == 0 || !outcome.choices[at].is_race()));
        let is_scene = |at: usize| outcome.scene_choices.contains(&at);
        order.sort_by_key(|&at| (!is_scene(at), at < lapped.choices_before_last, !is_near(outcome.points[at].site)));
        let (mut plans, start) = (Vec::new(), start_of(plan));
        let scene = Vec::from_iter(outcome.scene_choices.iter().filter_map(|&at| taken.get(at).copied()));
        for at in order {
            let site = outcome.points[at].site;
            let count = *counts.entry(site).and_modify(|count| *count += 1).or_insert(0);
            for option in (1..outcome.choices[at].count).filter(|_| count < VARIED_AT_SITE) {
                if self.varied.insert((start.clone(), scene.clone(), stage, site, count, option)) {
                    plans.push(Plan { replay: [&taken[..at], &[option]].concat(), ..plan.clone() });
                }
            }
        }
        self.add(stage, distance + 1, plans);
    }
}
