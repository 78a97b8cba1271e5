//! Finds cycles that keep the event loop from turning. It runs no code.
//!
//! `candidates` lists the loops and recursive functions worth a look. `machine` walks every path
//! through one lap of a candidate, with symbols for what it cannot know. `proof` looks for facts
//! that keep all laps from waiting or ending, and `writers` asks who else could change those facts.
//! The simulator gets `suspects`: what has no proof, to find a witness, and what has one, to try to refute it.

mod call_graph;
mod candidates;
mod exports;
mod finding;
mod fix;
mod index;
mod machine;
mod members;
mod module;
mod names;
mod program;
mod proof;
mod rules;
mod suppression;
mod suspects;
mod writers;

use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use finding::{Finding, Fix, Rule, Severity};
pub use suppression::{is_suppressed, suppression};
pub use suspects::Suspect;

use crate::event_loop::Runtime;
use crate::syntax::environment::{Environment, Preferences, unrefs_timer};
use crate::syntax::{Refusal, Source, Span, is_declaration};
use candidates::Cycle;
use program::Program;
use suspects::Suspicions;

/// The files that the one being checked imports.
pub trait Imports {
    fn load(&mut self, from: &Path, specifier: &str) -> Option<Arc<Source>>;
    /// The absolute paths of the files near the one being checked that may import it.
    fn importers(&mut self) -> Vec<String>;
}

/// What awaiting something waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Microtasks,
    Task,
    Unknown,
}

#[derive(Default)]
pub struct Checked {
    pub findings: Vec<Finding>,
    pub suspects: Vec<Suspect>,
    /// The cycles and pauses that a limit kept from being judged, or even suspected.
    pub unfinished: Vec<Span>,
    /// The files that were opened to follow the cycles.
    pub opened: BTreeSet<PathBuf>,
    /// The names of the fields that callers may turn on or off, if there is a suspect.
    pub switches: BTreeSet<String>,
    /// Whether the file suits both runtimes, and one of those that were opened works only in Node.
    pub needs_node: bool,
    pub bad_suppressions: Vec<(Span, String)>,
    /// For [`suppression`].
    pub texts: Vec<(Span, bool)>,
}

pub fn check(source: &Arc<Source>, imports: &mut dyn Imports, runtime: Option<Runtime>) -> Result<Checked, Refusal> {
    if is_declaration(&source.path) {
        return Ok(Checked::default());
    }
    let checked = Program::with(source, imports, |program| {
        let entry = program.entry();
        let preferences = Preferences { runtime, ..Preferences::default() };
        let environment = LazyCell::new(|| Environment::detect(source, &entry.semantic, preferences));
        let needs_node =
            || environment.suits_both_runtimes && program.modules().iter().any(|it| it.calls().any(unrefs_timer));
        let runtime = LazyCell::new(|| if needs_node() { Runtime::Node } else { environment.runtime });
        let (candidates, deferrals) = candidates::find(program);
        let mut suspicions = Suspicions::find(program, &candidates, &deferrals);
        let mut judged = Vec::new();
        for &cycle in &candidates {
            let Some(proof) = proof::prove(program, cycle, suspicions.includes(cycle)) else { continue };
            match rules::judge(program, &proof, *runtime) {
                Some(finding) => judged.push((cycle, finding)),
                None if proof.has_slow_path => suspicions.add(program, cycle),
                None => {}
            }
        }
        let (cycles, mut findings) = distinct(judged);
        let proven: BTreeSet<Span> = findings.iter().flat_map(|finding| finding.extent.iter().copied()).collect();
        let places = cycles.into_iter().zip(findings.iter().map(|finding| finding.span));
        let suspects = suspicions.into_suspects(program, &proven, places, || *runtime);
        let starving: BTreeSet<Span> = findings.iter().flat_map(|finding| &finding.steps).map(|step| step.0).collect();
        let is_judged = |cycle: &Cycle| {
            let span = entry.span(cycle.node()).into();
            proven.contains(&span) || suspects.iter().any(|it| it.span == span)
        };
        let unjudged = candidates.iter().take_while(|_| program.is_full()).filter(|it| !is_judged(it));
        let mut unfinished = Vec::from_iter(unjudged.map(|it| entry.span(it.node()).into()));
        findings.extend(
            rules::fake_yields(program, || *runtime, &mut unfinished)
                .into_iter()
                .filter(|it| !starving.contains(&it.span)),
        );
        let texts =
            if findings.is_empty() && suspects.is_empty() { Vec::new() } else { suppression::text_spans(entry) };
        Checked {
            findings,
            switches: if suspects.is_empty() { BTreeSet::new() } else { suspects::switches(program) },
            needs_node: !suspects.is_empty() && needs_node(),
            suspects,
            unfinished,
            opened: program.paths(),
            bad_suppressions: suppression::unknown_rules(entry),
            texts,
        }
    });
    checked.map(Option::unwrap_or_default)
}

/// Each function of a cycle finds it again.
fn distinct(mut all: Vec<(Cycle, Finding)>) -> (Vec<Cycle>, Vec<Finding>) {
    all.sort_by_key(|(_, finding)| finding.severity != Severity::Warning);
    let (mut cycles, mut findings, mut spans) = (Vec::new(), Vec::<Finding>::new(), BTreeSet::new());
    let mut by_part: BTreeMap<Span, Vec<usize>> = BTreeMap::new();
    for (cycle, finding) in all {
        let is_within = |a: &Finding, b: &Finding| b.extent.iter().any(|part| part.contains(a.span));
        let own = finding.extent.iter().filter(|part| part.contains(finding.span));
        let mut sharing = own.filter_map(|part| by_part.get(part)).flatten();
        if !sharing.any(|&known| is_within(&findings[known], &finding)) && spans.insert(finding.span) {
            finding.extent.iter().for_each(|&part| by_part.entry(part).or_default().push(findings.len()));
            cycles.push(cycle);
            findings.push(finding);
        }
    }
    (cycles, findings)
}

/// What the `await` at `offset` waits for, on every path.
pub fn await_wait(source: &Arc<Source>, imports: &mut dyn Imports, offset: u32) -> Wait {
    let wait = Program::with(source, imports, |program| {
        let wait = program.entry().index.awaits.iter().find(|wait| wait.span.start == offset)?;
        Some(proof::wait_for(program, &wait.argument))
    });
    wait.ok().flatten().flatten().unwrap_or(Wait::Unknown)
}
