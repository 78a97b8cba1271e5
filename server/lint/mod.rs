//! Finds cycles that keep the event loop from turning. It runs no code, so a verdict is the same everywhere.
//!
//! `candidates` lists the loops and recursive functions worth a look. `machine` walks every path
//! through one lap of a candidate, with symbols for what it cannot know. `proof` looks for facts
//! that keep all laps from waiting or ending, and `writers` asks who else could change those facts.

mod call_graph;
mod candidates;
mod finding;
mod fix;
mod machine;
mod members;
mod module;
mod program;
mod proof;
mod rules;
mod writers;

use std::path::Path;
use std::sync::Arc;

use oxc::ast::AstKind;

pub use finding::{Finding, Fix, Rule, Severity, is_suppressed, suppression};

use crate::event_loop::Runtime;
use crate::syntax::environment::{Environment, Preferences};
use crate::syntax::{Refusal, Source, validate};
use program::Program;

/// The files that the one being checked imports.
pub trait Imports {
    fn load(&mut self, from: &Path, specifier: &str) -> Option<Arc<Source>>;
}

/// What awaiting something waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Microtasks,
    Task,
    Unknown,
}

pub fn check(
    source: &Arc<Source>,
    imports: &mut dyn Imports,
    runtime: Option<Runtime>,
) -> Result<Vec<Finding>, Refusal> {
    // A declaration file has no code.
    if [".d.ts", ".d.mts", ".d.cts"]
        .iter()
        .any(|end| source.path.as_os_str().as_encoded_bytes().ends_with(end.as_bytes()))
    {
        return Ok(Vec::new());
    }
    if !candidates::may_have_any(source) {
        return program::with_allocator(|allocator| validate(allocator, source)).map(|()| Vec::new());
    }
    Program::with(source, imports, |program| {
        let entry = program.entry();
        let runtime =
            || Environment::detect(source, &entry.semantic, Preferences { runtime, ..Preferences::default() }).runtime;
        let proofs = candidates::find(entry).into_iter().filter_map(|cycle| proof::prove(program, cycle));
        let mut all: Vec<Finding> = proofs.filter_map(|proof| rules::judge(program, &proof, runtime())).collect();
        // Each function of a cycle finds it again.
        all.sort_by_key(|finding| finding.severity != Severity::Warning);
        let mut findings: Vec<Finding> = Vec::new();
        for finding in all {
            let is_within = |a: &Finding, b: &Finding| b.extent.iter().any(|part| part.contains(a.span));
            if !findings
                .iter()
                .any(|known| known.span == finding.span || (is_within(known, &finding) && is_within(&finding, known)))
            {
                findings.push(finding);
            }
        }
        findings.sort_by_key(|finding| finding.span);
        findings
    })
}

/// What the `await` at `offset` waits for, on every path.
pub fn await_wait(source: &Arc<Source>, imports: &mut dyn Imports, offset: u32) -> Wait {
    let wait = Program::with(source, imports, |program| {
        program.entry().semantic.nodes().iter().find_map(|node| match node.kind() {
            AstKind::AwaitExpression(expression) if expression.span.start == offset => {
                Some(proof::wait_for(program, &expression.argument))
            }
            _ => None,
        })
    });
    wait.ok().flatten().unwrap_or(Wait::Unknown)
}
