//! What is wrong with a file: what the text proves, what a witness shows, and what the main run adds.

use std::collections::BTreeSet;
use std::time::Duration;

use super::Snapshot;
use crate::analysis::{self, View};
use crate::lint::{self, Checked, Finding, Suspect};
use crate::simulator::{Cycles, Detail, Prediction, Request, Scope, Simulation, Verdict};
use crate::syntax::{Refusal, Span};
use crate::worker::Failure;

/// Counted budgets end the search long before this, on any machine that is not stuck.
const SEARCH_TIME: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Witnessed {
    pub notes: Vec<Finding>,
    /// The places of the findings whose proofs a run contradicts.
    refuted: BTreeSet<Span>,
    /// The cycles whose search ran out of budget, or could not be made.
    pub unfinished: BTreeSet<Span>,
}

impl Snapshot {
    pub(super) fn lint(&self) -> Result<&Checked, &Refusal> {
        let check = || self.with_project(|project| lint::check(&self.source, project, self.settings.runtime()));
        self.lint.get_or_init(|| self.parse_here(check)?).as_ref()
    }

    pub(super) fn proven(&self) -> &[Finding] {
        self.lint().map_or(&[], |checked| &checked.findings)
    }

    /// What the text shows, and what the runs so far add.
    pub fn findings(&self) -> Result<Vec<Finding>, Refusal> {
        let mut all = self.lint().map_err(Refusal::clone)?.findings.clone();
        if let Some(witnessed) = self.witnessed.get() {
            all.retain(|finding| !witnessed.refuted.contains(&finding.span));
            all.extend(witnessed.notes.iter().cloned());
        }
        if let Some(Ok(simulation)) = self.top_level.get() {
            all.extend(analysis::notes(&View::new(&self.source, simulation, &simulation.predictions[0]), &all));
        }
        all.sort_by_key(|finding| finding.span);
        Ok(self.settings.apply_rules(&self.source, all))
    }

    /// Comments that silence a rule which does not exist.
    pub fn bad_suppressions(&self) -> &[(Span, String)] {
        self.lint().map_or(&[], |checked| &checked.bad_suppressions)
    }

    pub fn suppression(&self, finding: &Finding) -> Option<lint::Fix> {
        lint::suppression(&self.source, &self.lint().ok()?.texts, finding)
    }

    pub fn suspects(&self) -> &[Suspect] {
        self.lint().map_or(&[], |checked| &checked.suspects)
    }

    /// It runs only the imports that the cycles use, which is far quicker. But another may be what ends a cycle, so a
    /// witness counts only if there is one with all of them too.
    pub(super) fn search(&self, detail: Detail) -> Result<Simulation, Failure> {
        let cycles = self.cycles();
        let mut simulation = self.search_with(cycles.clone(), detail)?;
        let is_note = |(suspect, run): (&Suspect, &Prediction)| !suspect.is_proven && run.starves();
        if self.suspects().iter().zip(&simulation.predictions).any(is_note)
            && let Ok(whole) = self.search_with(Cycles { imports: None, ..cycles }, Detail::Hints)
        {
            let is_clear = |run: &Prediction| run.search.is_some_and(|it| it.verdict == Verdict::Clear);
            let pairs = simulation.predictions.iter_mut().zip(whole.predictions);
            pairs
                .filter(|(run, other)| run.starves() && is_clear(other))
                .for_each(|(run, other)| run.search = other.search);
        }
        Ok(simulation)
    }

    fn cycles(&self) -> Cycles {
        let all = self.suspects().iter().filter(|it| it.surroundings.is_some());
        let surroundings = all.clone().filter_map(|it| it.surroundings.as_ref());
        Cycles {
            suspects: all.clone().map(|it| it.span).collect(),
            reentered: all.clone().filter(|it| it.expects_reentry).map(|it| it.span).collect(),
            writes: surroundings.clone().map(|it| it.writes.clone()).collect(),
            wirings: surroundings.clone().flat_map(|it| it.wirings.clone()).collect(),
            switches: self.lint().map(|checked| checked.switches.clone()).unwrap_or_default(),
            importers: Vec::from_iter(BTreeSet::from_iter(surroundings.clone().flat_map(|it| it.importers.clone()))),
            imports: Some(surroundings.flat_map(|it| it.imports.union(&it.importers).cloned()).collect()),
            followed: self.lint().map(|checked| checked.opened.clone()).unwrap_or_default(),
        }
    }

    fn search_with(&self, cycles: Cycles, detail: Detail) -> Result<Simulation, Failure> {
        let mut request = Request { scope: Scope::Cycles(cycles), ..self.request(detail) };
        request.preferences.needs_node |= self.lint().is_ok_and(|checked| checked.needs_node);
        self.send(request, SEARCH_TIME)
    }

    fn wanted_suspects(&self) -> &[Suspect] {
        if self.settings.wants(lint::Rule::PossibleStarvation) { self.suspects() } else { &[] }
    }

    /// How many cycles [`Self::witnessed`] sets off.
    pub fn cycles_to_run(&self) -> usize {
        self.wanted_suspects().iter().filter(|it| it.surroundings.is_some()).count()
    }

    /// Sets off each suspect.
    pub fn witnessed(&self) -> &Witnessed {
        self.witnessed.get_or_init(|| {
            let search = || self.search(Detail::Hints).ok();
            let simulation = (self.cycles_to_run() > 0).then(search).flatten();
            let mut witnessed = Witnessed::default();
            witnessed.unfinished.extend(self.lint().iter().flat_map(|checked| &checked.unfinished));
            for (index, suspect) in self.wanted_suspects().iter().enumerate() {
                let run = simulation.as_ref().and_then(|all| Some((all, all.predictions.get(index)?)));
                let search = run.and_then(|(_, run)| run.search);
                match run.filter(|_| search.is_some_and(|it| it.verdict != Verdict::Unfinished)) {
                    _ if suspect.is_proven => {
                        witnessed.refuted.extend(search.filter(|it| it.has_counterexample).map(|_| suspect.head))
                    }
                    Some((all, run)) => {
                        witnessed.notes.extend(analysis::witness(&View::new(&self.source, all, run), suspect))
                    }
                    None => _ = witnessed.unfinished.insert(suspect.head),
                }
            }
            witnessed
        })
    }

    /// The head of a cycle there that a limit kept from being judged, once the search is over.
    pub(super) fn unfinished_at(&self, offset: u32) -> Option<Span> {
        let heads = self.witnessed.get()?.unfinished.iter().copied();
        heads.filter(|head| head.range().contains(&(offset as usize))).find(|head| {
            // A function that has no head of its own is given whole.
            self.source.line(head.start) == self.source.line(offset)
        })
    }

    /// A file that prints nothing has its top level run only if that could freeze a page.
    pub fn run_for_notes(&self) {
        let text = &self.source.text;
        if self.prints() || (text.contains("document") && (text.contains("for") || text.contains("while"))) {
            _ = self.top_level();
        }
        self.witnessed();
    }

    pub fn is_excluded(&self) -> bool {
        self.settings.excludes(&self.source.path, false)
    }
}
