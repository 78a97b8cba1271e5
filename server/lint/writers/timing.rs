//! When a piece of code would get to run, once the cycle has started.

use oxc::ast::AstKind;
use oxc::ast::ast::Expression;
use oxc::semantic::NodeId;
use oxc::span::Span;

use super::{READING_METHODS, When, Writers};
use crate::event_loop::Queue;
use crate::lint::Wait;
use crate::lint::machine::{Machine, Route};
use crate::lint::members::{declared_shape, event_of, firing_methods, is_assigned};
use crate::lint::names::{Names, maker_of};
use crate::lint::proof::wait_for;
use crate::syntax::markup::{Format, ScriptKind};
use crate::syntax::names::is_event_handler;

const DEEPEST: usize = 8;
const LISTENING_METHODS: &[&str] = &["on", "once", "addListener", "prependListener", "addEventListener"];

impl<'a> Writers<'_, '_, 'a> {
    /// When the code at `node` can run, or something it sets off through microtasks if `is_deferred`.
    pub(super) fn timing(&self, node: NodeId, mut is_deferred: bool, visiting: &mut Vec<NodeId>) -> Vec<When> {
        let (module, span) = (self.module, self.module.span(node));
        let function = module.owner(node);
        let is_cycle_itself = module.span(self.cycle).contains_inclusive(span)
            && (function == self.cycle || function == module.owner(self.cycle));
        if is_cycle_itself && !is_deferred || visiting.contains(&function) {
            return Vec::new();
        }
        if function == NodeId::ROOT && module.script_of(node).is_some_and(|it| it.kind == ScriptKind::Handler) {
            return vec![When::InListener(String::new())];
        }
        // Svelte runs a `$:` statement again in a microtask.
        let is_reactive = module.source.format() == Some(Format::Svelte)
            && module
                .ancestors(node)
                .any(|it| module.kind(it).as_labeled_statement().is_some_and(|it| it.label.name == "$"));
        if visiting.len() > DEEPEST || is_cycle_itself || is_reactive || self.is_in_table(function) {
            return vec![When::Soon];
        }
        let starts: Vec<Span> = self
            .starts
            .iter()
            .filter(|&&start| module.owner(start) == function)
            .map(|&start| module.span(start))
            .collect();
        // Only the waits since the cycle was started hold this code up.
        let since = starts.iter().map(|start| start.end).filter(|&end| end <= span.start).max();
        let mut waits = Vec::new();
        for inner in module.inside(function).filter(|&inner| {
            matches!(module.kind(inner), AstKind::AwaitExpression(_)) && module.owner(inner) == function
        }) {
            let AstKind::AwaitExpression(wait) = module.kind(inner) else { continue };
            let statement_end = module.span(module.parent(node)).end.max(span.end);
            let is_assigned_from_it = is_assigned(module, node) && wait.span.end <= statement_end;
            let is_earlier = (wait.span.end <= span.start || is_assigned_from_it)
                && since.is_none_or(|since| since <= wait.span.start);
            is_deferred |= is_earlier || self.shares_loop(inner, node, function);
            waits.extend(
                (is_earlier && self.always_precedes(inner, node)).then(|| wait_for(self.program, &wait.argument)),
            );
        }
        match () {
            () if self.is_awaited_before_start(function) => vec![When::Soon],
            () if waits.contains(&Wait::Task)
                && !starts.iter().any(|start| start.start >= span.end && is_deferred && since.is_none()) =>
            {
                vec![When::AfterTask]
            }
            () if waits.contains(&Wait::Unknown) => vec![When::Unknown],
            // What follows a loop in its own function must wait for the loop to end.
            () if function == module.owner(self.cycle)
                && module.function(self.cycle).is_none()
                && since.is_some()
                && !is_deferred =>
            {
                Vec::new()
            }
            () if since.is_some() && !self.is_after_awaited_start(function, span) => vec![When::Soon],
            () if !starts.is_empty() || function == NodeId::ROOT => Vec::from_iter(is_deferred.then_some(When::Soon)),
            () => {
                visiting.push(function);
                let uses = self.uses_of(function);
                let is_exported = module.variable_of(function).is_some_and(|symbol| module.is_exported(symbol));
                let outside = (uses.is_empty() || is_exported).then_some(if is_deferred {
                    When::Soon
                } else {
                    When::FromOutside
                });
                let all = uses
                    .into_iter()
                    .flat_map(|usage| self.timing_of_use(usage, is_deferred, visiting))
                    .chain(outside)
                    .collect();
                visiting.pop();
                all
            }
        }
    }

    /// Whether a function has run to its end before the cycle starts, and so may leave it nothing to wait for.
    fn is_awaited_before_start(&self, function: NodeId) -> bool {
        let module = self.module;
        let precedes_start = |call: NodeId| {
            let is_next = |&start: &NodeId| {
                module.owner(start) == module.owner(call) && module.span(call).end <= module.span(start).start
            };
            module.kind(module.parent(call)).as_await_expression().is_some() && self.starts.iter().any(is_next)
        };
        let waits = || module.own_nodes(function).any(|it| module.kind(it).as_await_expression().is_some());
        function != NodeId::ROOT
            && waits()
            && self
                .uses_of(function)
                .into_iter()
                .filter_map(|it| self.call_of(it))
                .any(|it| precedes_start(it.node_id()))
    }

    /// Whether every start of the cycle before `span` is awaited, so that the cycle has ended by then.
    pub(super) fn is_after_awaited_start(&self, function: NodeId, span: Span) -> bool {
        let module = self.module;
        let mut earlier = self
            .starts
            .iter()
            .filter(|&&start| module.owner(start) == function && module.span(start).end <= span.start);
        earlier.all(|&start| {
            self.call_of(start)
                .is_some_and(|call| matches!(module.kind(module.parent(call.node_id())), AstKind::AwaitExpression(_)))
        })
    }

    fn shares_loop(&self, a: NodeId, b: NodeId, function: NodeId) -> bool {
        let module = self.module;
        let mut around = module.ancestors(a).take_while(|&parent| parent != function);
        around.any(|parent| {
            parent != self.cycle
                && module.kind(parent).is_iteration_statement()
                && module.span(parent).contains_inclusive(module.span(b))
        })
    }

    fn always_precedes(&self, earlier: NodeId, later: NodeId) -> bool {
        let module = self.module;
        let mut apart =
            module.ancestors(earlier).take_while(|&parent| !module.span(parent).contains_inclusive(module.span(later)));
        !apart.any(|parent| {
            let kind = module.kind(parent);
            kind.is_iteration_statement()
                || matches!(
                    kind,
                    AstKind::IfStatement(_)
                        | AstKind::ConditionalExpression(_)
                        | AstKind::LogicalExpression(_)
                        | AstKind::SwitchCase(_)
                        | AstKind::CatchClause(_)
                )
        })
    }

    /// When the function that `usage` mentions gets called through it.
    fn timing_of_use(&self, usage: NodeId, is_deferred: bool, visiting: &mut Vec<NodeId>) -> Vec<When> {
        let module = self.module;
        let parent = module.parent(usage);
        let is_in_lap = self.is_in_lap(usage);
        match module.kind(parent) {
            // The laps have walked this already.
            _ if is_in_lap && visiting.iter().all(|&function| self.extent.contains(&module.span(function))) => {
                Vec::new()
            }
            AstKind::CallExpression(_) if self.call_of(usage).is_some() => self.timing(usage, is_deferred, visiting),
            AstKind::StaticMemberExpression(member) if member.property.name == "bind" => {
                self.timing_of_use(module.parent(parent), is_deferred, visiting)
            }
            AstKind::StaticMemberExpression(_) => self.timing(usage, is_deferred, visiting),
            AstKind::NewExpression(new) if module.last_name(&new.callee) == Some("Promise") => {
                self.timing(parent, is_deferred, visiting)
            }
            AstKind::NewExpression(new) if module.is_observer_class(&new.callee) => {
                vec![When::Soon]
            }
            AstKind::CallExpression(call) => match (self.scheduled_by(usage), module.as_member(&call.callee)) {
                (Some(Queue::Task | Queue::Render), _) => vec![When::InTask],
                (Some(_), _) => self.timing(parent, true, visiting),
                (None, Some((promise, "then" | "catch" | "finally"))) => match wait_for(self.program, promise) {
                    Wait::Task => vec![When::AfterTask],
                    Wait::Unknown if !self.may_settle_soon(promise) => vec![When::Unknown],
                    _ => self.timing(parent, true, visiting),
                },
                (None, Some((emitter, method))) if LISTENING_METHODS.contains(&method) => {
                    self.timing_of_event(event_of(module, call).map(|it| it.1), emitter, visiting)
                }
                (None, Some((_, method))) if READING_METHODS.contains(&method) => {
                    self.timing(parent, is_deferred, visiting)
                }
                _ if is_in_lap || self.is_in_sight(&call.callee) => vec![When::Soon],
                _ => vec![When::Unknown],
            },
            AstKind::AssignmentExpression(assignment)
                if let Some((target, name)) = module.assigned_member(assignment)
                    && is_event_handler(name) =>
            {
                self.timing_of_event(name.strip_prefix("on"), target, visiting)
            }
            AstKind::JSXExpressionContainer(_) => {
                let is_ref =
                    module.kind(module.parent(parent)).as_jsx_attribute().is_some_and(|it| it.is_identifier("ref"));
                vec![if is_ref { When::Soon } else { When::InTask }]
            }
            AstKind::ObjectProperty(it)
                if self.is_in_table(usage)
                    || module.key_name(&it.key).is_some_and(|it| !module.accesses(it).is_empty()) =>
            {
                vec![When::Soon]
            }
            _ if is_deferred => vec![When::Soon],
            _ => vec![When::FromOutside],
        }
    }

    /// Whether a function is a property of a literal whose members get called without their names: options, or a table.
    fn is_in_table(&self, function: NodeId) -> bool {
        let module = self.module;
        let literal = module.parent(module.parent(function));
        let is_used_whole = |value: NodeId| {
            let user = module.kind(module.parent(value));
            matches!(
                user,
                AstKind::CallExpression(_) | AstKind::NewExpression(_) | AstKind::ComputedMemberExpression(_)
            )
        };
        let mut uses = module.variable_of(literal).into_iter().flat_map(|it| module.uses(it));
        module.kind(module.parent(function)).as_object_property().is_some()
            && (is_used_whole(literal) || uses.any(is_used_whole))
    }

    /// The project's own emitter may fire from anywhere.
    fn is_projects_object(&self, object: &'a Expression<'a>) -> bool {
        let names = Names(self.module);
        let Some(value) = names.defined_value(object) else { return false };
        let is_own = |maker| match names.import_of(maker, 0) {
            Some((specifier, _)) => self.program.read(self.module, specifier).is_some(),
            None => self.is_in_sight(maker) || declared_shape(self.module, maker).is_some(),
        };
        matches!(value.get_inner_expression(), Expression::ObjectExpression(_)) || maker_of(value).is_some_and(is_own)
    }

    fn is_in_sight(&self, callee: &Expression) -> bool {
        let symbol = callee.get_identifier_reference().and_then(|name| self.module.symbol(name));
        symbol.is_some_and(|symbol| {
            matches!(
                self.module.kind(self.module.declaration(symbol)),
                AstKind::Function(_) | AstKind::VariableDeclarator(_)
            )
        })
    }

    /// A promise in a variable may be one that microtasks in sight settle.
    fn may_settle_soon(&self, promise: &'a Expression<'a>) -> bool {
        !matches!(promise.get_inner_expression(), Expression::CallExpression(call) if !self.is_in_sight(&call.callee))
    }

    fn timing_of_event(
        &self,
        event: Option<&str>,
        emitter: &'a Expression<'a>,
        visiting: &mut Vec<NodeId>,
    ) -> Vec<When> {
        let module = self.module;
        let fires_it = |&access: &NodeId| {
            self.call_of(access).is_some_and(|call| {
                event_of(module, call).is_none_or(|(_, emitted)| event.is_none_or(|event| event == emitted))
            })
        };
        let emits = firing_methods().flat_map(|name| module.accesses(name)).copied().filter(fires_it);
        let mut all: Vec<When> =
            emits.collect::<Vec<_>>().into_iter().flat_map(|emit| self.timing(emit, false, visiting)).collect();
        let is_host = Machine::new(self.program, &mut Route::default()).holds_host_object(emitter);
        all.push(if is_host {
            When::InTask
        } else if self.is_projects_object(emitter) {
            When::Soon
        } else {
            When::InListener(module.last_name(emitter).unwrap_or_default().to_owned())
        });
        all
    }
}
