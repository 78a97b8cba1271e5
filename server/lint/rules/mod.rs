//! Turns a proof into a finding of one rule or the other, or into silence.

mod fake_yield;
mod microtask_starvation;
mod possible_starvation;

use oxc::ast::AstKind;
use oxc::semantic::NodeId;
use oxc::span::{GetSpan, Span};

pub use fake_yield::find as fake_yields;

use super::candidates::Cycle;
use super::machine::{Input, Link, LinkKind};
use super::members::{firing_methods, is_assigned};
use super::module::{Module, loop_body, loop_test};
use super::names::Names;
use super::program::Program;
use super::proof::Proof;
use super::writers::{When, Writer, Writers};
use super::{Finding, fix};
use crate::event_loop::Runtime;
use crate::syntax::markup::Format;

/// A stream runs its listeners from these.
const FEEDING_METHODS: &[&str] = &["write", "push", "end"];
const MOST_STEPS: usize = 8;

/// The words for a cycle.
#[derive(Clone, Debug)]
pub struct Description {
    /// "This loop", or a function's name.
    pub subject: String,
    /// What it does instead of waiting.
    pub action: &'static str,
    pub starved: &'static str,
    pub repair: String,
}

fn starved_and_yielder(runtime: Runtime) -> (&'static str, &'static str) {
    match runtime {
        Runtime::Node => ("timers and I/O", "setImmediate"),
        Runtime::Browser => ("timers, input and painting", "setTimeout"),
    }
}

pub fn describe(module: &Module, cycle: Cycle, runtime: Runtime) -> Description {
    let (starved, yielder) = starved_and_yielder(runtime);
    let (subject, action, repair) = match cycle {
        Cycle::Loop(_) => (
            "This loop".to_owned(),
            "goes round without ever waiting for a task",
            format!("Yield to a task on each pass, with `await new Promise((resolve) => {yielder}(resolve))`."),
        ),
        Cycle::Observer { .. } => (
            "This MutationObserver".to_owned(),
            "changes what it observes, so it is queued again each time it runs",
            "Make the change only when it is needed, or disconnect the observer around it.".to_owned(),
        ),
        Cycle::Function(function) => (
            function_name(module, function),
            "runs again and again with no task in between",
            format!("Start the next round from a task, with `{yielder}`."),
        ),
    };
    Description { subject, action, starved, repair }
}

/// A cycle that no microtask in sight can end.
pub struct Case<'c> {
    description: Description,
    proof: &'c Proof,
    /// For each condition that keeps it going: its inputs, and who else writes them.
    conditions: Vec<(&'c [Input], Vec<Writer>)>,
    source: &'c crate::syntax::Source,
    uses_ticks: bool,
}

impl Case<'_> {
    fn writers(&self) -> impl Iterator<Item = &Writer> {
        self.conditions.iter().flat_map(|(_, writers)| writers)
    }

    fn relies_on(&self, input: &Input) -> bool {
        self.conditions.iter().any(|(inputs, _)| inputs.contains(input))
    }

    fn foreign_calls(&self) -> impl Iterator<Item = &(std::rc::Rc<str>, std::rc::Rc<str>)> {
        self.proof.laps.iter().flat_map(|lap| &lap.foreign_calls)
    }

    fn can_end_soon(&self, has_fake_timers: bool) -> bool {
        let fires = |emitter: &str| {
            self.foreign_calls().any(|(name, receiver)| {
                **receiver == *emitter || firing_methods().any(|it| *it == **name) || FEEDING_METHODS.contains(&&**name)
            })
        };
        self.writers().any(|writer| match &writer.when {
            When::Soon => true,
            When::InListener(emitter) => fires(emitter),
            // Code out of sight that the cycle calls may be what holds that callback, or may have faked the timers.
            When::Unknown | When::InTask | When::AfterTask => has_fake_timers || self.foreign_calls().next().is_some(),
            When::FromOutside => false,
        })
    }
}

/// As Jest, Vitest, Sinon and node:test turn them on or move them.
pub fn has_fake_timers(module: &Module) -> bool {
    let is_node_mock = |member: NodeId| match module.named_member(module.kind(member)) {
        Some((mock, "timers")) if let Some((_, name)) = module.as_member(mock) => name == "mock",
        Some((mock, "timers")) => matches!(Names(module).import_of(mock, 0), Some(("node:test", _))),
        _ => false,
    };
    ["useFakeTimers", "advanceTimersByTime"].iter().any(|name| !module.accesses(name).is_empty())
        || module.accesses("timers").iter().copied().any(is_node_mock)
}

/// Whether a loop in a component tests more than a collection, after some change. Its framework then works out derived
/// values and renders in a microtask, which neither a proof nor a witness sees.
pub fn may_wait_for_framework(module: &Module, cycle: NodeId) -> bool {
    let Some(test) = loop_test(module.kind(cycle)).filter(|test| !test.is_literal()) else { return false };
    let is_of_collection =
        |node| matches!(module.named_member(module.kind(node)), Some((_, "length" | "size" | "has")));
    let is_change = |node: NodeId| {
        let is_statement = || module.kind(module.parent(node)).as_expression_statement().is_some();
        is_assigned(module, node) || (module.kind(node).as_call_expression().is_some() && is_statement())
    };
    let is_in_component = || {
        let is_tag = |node: NodeId| matches!(module.kind(node), AstKind::JSXElement(_) | AstKind::JSXFragment(_));
        module.source.format().is_some_and(|format| format != Format::Html)
            || module
                .ancestors(cycle)
                .filter(|&it| it != NodeId::ROOT)
                .last()
                .is_some_and(|it| module.inside(it).any(is_tag))
    };
    let end = module.span(cycle).end;
    !module.inside(test.node_id()).chain([test.node_id()]).any(is_of_collection)
        && module.own_nodes(module.owner(cycle)).take_while(|&it| module.span(it).start < end).any(is_change)
        && is_in_component()
}

pub fn judge(program: &Program, proof: &Proof, runtime: Runtime) -> Option<Finding> {
    let module = program.entry();
    let node = proof.cycle.node();
    let entered = proof.laps.iter().flat_map(|lap| &lap.entered).filter(|place| place.module == 0);
    let mut extent: Vec<Span> = entered.map(|place| place.node).chain([node]).map(|node| module.span(node)).collect();
    extent.sort();
    extent.dedup();

    let mut relied_on = Vec::new();
    for condition in proof.laps.iter().flat_map(|lap| &lap.relied_on) {
        if !relied_on.contains(&condition) {
            relied_on.push(condition);
        }
    }
    program.refuel();
    let writers = Writers::new(program, node, &extent);
    let conditions = relied_on
        .into_iter()
        .map(|(_, inputs)| {
            Some((&inputs[..], inputs.iter().map(|input| writers.of(input)).collect::<Option<Vec<_>>>()?.concat()))
        })
        .collect::<Option<_>>()?;
    let trail: Vec<Link> = proof.laps[0].trail.iter().copied().filter(|link| link.place.module == 0).collect();
    let span = match proof.cycle {
        Cycle::Loop(_) => loop_head(module, node),
        Cycle::Observer { .. } => link_span(module, trail.last()?),
        Cycle::Function(_) => {
            let own = || trail.iter().filter(|link| module.span(node).contains_inclusive(module.span(link.place.node)));
            link_span(module, own().find(|link| link.is_hop()).or(own().next())?)
        }
    };
    let uses_ticks = proof.laps.iter().any(|lap| lap.has_ticks);
    let description = describe(module, proof.cycle, runtime);
    let case = Case { description, proof, conditions, source: module.source, uses_ticks };
    if case.can_end_soon(has_fake_timers(module))
        || (matches!(proof.cycle, Cycle::Observer { .. }) && writers.may_disconnect_soon())
    {
        return None;
    }
    let mut finding = microtask_starvation::check(&case, span.into())
        .or_else(|| possible_starvation::check(program, &case, span.into()))?;
    let stuck = proof.laps[0].stuck_tests.iter().filter(|(test, _)| test.module == 0).take(2);
    let stuck =
        stuck.map(|(test, holds)| (module.span(test.node).into(), format!("once this is {holds}, it stays so")));
    finding.steps.splice(..0, stuck.chain(steps(module, proof.cycle, &trail)));
    finding.extent = extent.into_iter().map(Into::into).collect();
    finding.fix = fix::yield_in(module, proof.cycle, &proof.laps, runtime);
    Some(finding)
}

fn function_name(module: &Module, function: NodeId) -> String {
    module
        .name_of(function)
        .filter(|name| name.chars().all(|c| c.is_alphanumeric() || "_$#".contains(c)))
        .map_or("This callback".to_owned(), |name| format!("`{name}`"))
}

pub fn loop_head(module: &Module, node: NodeId) -> Span {
    let (span, body) = (module.span(node), loop_body(module.kind(node)).map_or(module.span(node), GetSpan::span));
    let head = module.text(Span::new(span.start, body.start)).trim_end();
    Span::sized(span.start, head.len() as u32)
}

/// A link's first line; for a call at the end of a chain, from its name on.
fn link_span(module: &Module, link: &Link) -> Span {
    let whole = module.span(link.place.node);
    let name = module
        .kind(link.place.node)
        .as_call_expression()
        .filter(|_| link.kind == LinkKind::Reaction)
        .and_then(|call| call.callee.get_member_expr()?.static_property_info());
    let start = name.map_or(whole.start, |(name, _)| name.start);
    Span::new(start, whole.end.min(module.source.line_span(module.source.line(start)).end))
}

fn steps(module: &Module, cycle: Cycle, trail: &[Link]) -> Vec<(crate::syntax::Span, String)> {
    let mut steps: Vec<(crate::syntax::Span, String)> = Vec::new();
    for link in trail {
        let text = match link.kind {
            LinkKind::Call(callee) if matches!(cycle, Cycle::Function(function) if callee == module.place(function)) => {
                format!("{} starts again", function_name(module, callee.node).replace("This", "the"))
            }
            LinkKind::Call(callee) if callee.module == 0 && module.name_of(callee.node).is_some() => {
                format!("this runs {}", function_name(module, callee.node).replace("This", "the"))
            }
            LinkKind::Call(_) => continue,
            LinkKind::Await if matches!(module.kind(link.place.node), AstKind::ForOfStatement(_)) => {
                "the generator has the next item ready without a task".to_owned()
            }
            LinkKind::Await => "this settles without a task, so the function resumes in a microtask".to_owned(),
            LinkKind::Reaction => "the promise settles without a task, so this callback is a microtask".to_owned(),
            LinkKind::Microtask => "this queues a microtask".to_owned(),
            LinkKind::Tick => "this queues a tick".to_owned(),
            LinkKind::Mutation => "this change queues the observer again, as a microtask".to_owned(),
        };
        let span = link_span(module, link).into();
        match steps.last_mut().filter(|last| last.0 == span) {
            Some(last) => last.1 = format!("{}, and {}", last.1, text.replace("this runs", "runs")),
            None => steps.push((span, text)),
        }
    }
    steps.truncate(MOST_STEPS);
    if let Cycle::Loop(node) = cycle {
        steps.push((loop_head(module, node).into(), "the loop goes round again".to_owned()));
    } else if let Some(link) = trail.last().filter(|_| steps.is_empty()) {
        steps.push((link_span(module, link).into(), "this queues the next round, by way of another file".to_owned()));
    }
    steps
}
