//! Which functions can reach themselves by way of a microtask. It only narrows the search: the proof comes later.

use std::sync::LazyLock;

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, CallExpression, Expression};
use oxc::semantic::{NodeId, SymbolId};
use oxc::span::GetSpan;
use petgraph::graphmap::DiGraphMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::members::{Definition, declared_shape, event_of, shape_of_this};
use super::module::Module;
use crate::event_loop::{Queue, api};

const ALIAS_DEPTH: usize = 4;
/// What a scheduler is likely to be called. An imported function is followed as one only if its name has such a word.
pub const SCHEDULER_WORDS: &[&str] =
    &["microtask", "nextTick", "defer", "schedule", "enqueue", "asap", "soon", "later"];

/// Whether a function or method of this name puts its callback on the microtask or tick queue.
fn is_scheduler(name: &str) -> bool {
    static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let deferring = api::APIS.iter().filter(|api| matches!(api.queue, Queue::Microtask | Queue::NextTick));
        deferring.filter_map(|api| api.name.rsplit('.').next()).collect()
    });
    NAMES.contains(&name)
}

fn may_be_function(argument: &Argument) -> bool {
    argument.as_expression().is_some_and(|value| {
        !value.is_literal()
            && !matches!(
                value,
                Expression::ObjectExpression(_)
                    | Expression::ArrayExpression(_)
                    | Expression::TemplateLiteral(_)
                    | Expression::BinaryExpression(_)
            )
    })
}

/// The named functions on either side of a deferred call that lies on a cycle.
pub fn deferred_recursion(module: &Module) -> Vec<NodeId> {
    let mut graph = Graph { module, edges: DiGraphMap::new(), deferring: FxHashSet::default() };
    let mut deferred: Vec<(NodeId, NodeId)> = Vec::new();
    let calls = || module.semantic.nodes().iter().filter_map(|node| node.kind().as_call_expression());
    for call in calls().filter(|call| !call.arguments.is_empty() && call.callee_name().is_some_and(is_scheduler)) {
        let around = module.ancestors(call.node_id()).filter(|&parent| module.kind(parent).is_function_like());
        graph.deferring.extend(around.take(2));
    }
    for node in module.semantic.nodes().iter() {
        match node.kind() {
            AstKind::AwaitExpression(_) => deferred.push((module.owner(node.id()), NodeId::ROOT)),
            AstKind::CallExpression(call)
                if call.arguments.iter().any(may_be_function) && graph.may_defer(&call.callee, 0) =>
            {
                let callbacks =
                    call.arguments.iter().filter_map(|argument| graph.function_of(argument.as_expression()?, 0));
                deferred.extend(callbacks.map(|callback| (module.owner(node.id()), callback)));
            }
            _ => {}
        }
    }
    let mut pending: Vec<NodeId> = deferred.iter().flat_map(|&(from, to)| [from, to]).collect();
    let mut seen = FxHashSet::from_iter([NodeId::ROOT]);
    while let Some(function) = pending.pop() {
        if seen.insert(function) {
            pending.extend(graph.add_edges_from(function));
        }
    }

    let mut group_of = FxHashMap::default();
    for (index, group) in petgraph::algo::kosaraju_scc(&graph.edges).into_iter().enumerate() {
        if group.len() > 1 || graph.edges.contains_edge(group[0], group[0]) {
            group_of.extend(group.into_iter().map(|function| (function, index)));
        }
    }
    // A function that awaits defers whatever it calls afterwards.
    deferred.retain(|(from, to)| {
        group_of.contains_key(from) && (*to == NodeId::ROOT || group_of.get(to) == group_of.get(from))
    });
    let is_inline = |function: NodeId| {
        module.name_of(function).is_none()
            && module
                .kind(module.parent(function))
                .as_call_expression()
                .is_none_or(|call| call.callee_name() != Some("on"))
    };
    let named = |function: NodeId| {
        std::iter::successors(Some(function), |&inner| Some(module.owner(inner)))
            .find(|&outer| outer == NodeId::ROOT || !is_inline(outer))
    };
    let mut functions: Vec<NodeId> = deferred
        .into_iter()
        .flat_map(|(from, to)| [from, to])
        .filter_map(named)
        .filter(|function| group_of.contains_key(function))
        .collect();
    functions.sort();
    functions.dedup();
    functions
}

struct Graph<'g, 'a> {
    module: &'g Module<'a>,
    edges: DiGraphMap<NodeId, ()>,
    /// Functions that call a scheduler, and so may pass their arguments on to it.
    deferring: FxHashSet<NodeId>,
}

impl<'a> Graph<'_, 'a> {
    /// Adds an edge to each function that `function` calls or hands on, and returns those.
    fn add_edges_from(&mut self, function: NodeId) -> Vec<NodeId> {
        let module = self.module;
        let (mut targets, mut skip_until) = (Vec::new(), 0);
        for node in module.inside(function) {
            let (callee, arguments) = match module.kind(node) {
                _ if module.span(node).start < skip_until => continue,
                AstKind::CallExpression(call) => {
                    targets.extend(self.listeners(call));
                    (&call.callee, &call.arguments)
                }
                AstKind::NewExpression(new) => (&new.callee, &new.arguments),
                kind => {
                    skip_until = if kind.is_function_like() { kind.span().end } else { skip_until };
                    continue;
                }
            };
            let values = [callee].into_iter().chain(arguments.iter().filter_map(|argument| argument.as_expression()));
            targets.extend(values.filter_map(|value| self.function_of(value, 0)));
        }
        targets.iter().for_each(|&target| _ = self.edges.add_edge(function, target, ()));
        targets
    }

    fn listeners(&self, call: &'a CallExpression<'a>) -> Vec<NodeId> {
        let Some(event) = event_of(self.module, call).filter(|_| call.callee_name() == Some("emit")) else {
            return Vec::new();
        };
        let listeners =
            self.module.members().listeners.iter().filter(|listener| (listener.emitter, listener.event) == event);
        listeners.filter_map(|listener| self.function_of(listener.callback, 0)).collect()
    }

    fn initial_value(&self, symbol: SymbolId) -> Option<&'a Expression<'a>> {
        self.module.kind(self.module.declaration(symbol)).as_variable_declarator()?.init.as_ref()
    }

    /// The function that `expression` is, names or binds.
    fn function_of(&self, expression: &'a Expression<'a>, depth: usize) -> Option<NodeId> {
        let module = self.module;
        match expression.get_inner_expression() {
            _ if depth > ALIAS_DEPTH => None,
            function if function.is_function() => Some(function.node_id()),
            Expression::Identifier(name) => {
                let symbol = module.symbol(name)?;
                let declared =
                    Some(module.declaration(symbol)).filter(|&declaration| module.kind(declaration).is_function_like());
                declared.or_else(|| self.function_of(self.initial_value(symbol)?, depth + 1))
            }
            Expression::CallExpression(call) => {
                self.function_of(module.as_member(&call.callee).filter(|(_, name)| *name == "bind")?.0, depth + 1)
            }
            other => match module.as_member(other)? {
                (function, "call" | "apply") => self.function_of(function, depth + 1),
                (object, name) => match self.definition(object, name, depth)? {
                    Definition::Value(value) => self.function_of(value, depth + 1),
                    Definition::Method(function) | Definition::Getter(function) => Some(function),
                },
            },
        }
    }

    fn definition(&self, object: &'a Expression<'a>, name: &str, depth: usize) -> Option<Definition<'a>> {
        let shape = self.shape_of(object, depth + 1)?;
        self.module.members().find(self.module, shape, name)
    }

    fn shape_of(&self, expression: &'a Expression<'a>, depth: usize) -> Option<NodeId> {
        let module = self.module;
        match expression.get_inner_expression() {
            _ if depth > ALIAS_DEPTH => None,
            Expression::ThisExpression(this) => shape_of_this(module, this.node_id()),
            Expression::ObjectExpression(object) => Some(object.node_id()),
            Expression::NewExpression(new) => declared_shape(module, &new.callee),
            Expression::Identifier(name) => {
                let symbol = module.symbol(name)?;
                let class = module.kind(module.declaration(symbol)).as_class().map(|class| class.node_id());
                class.or_else(|| self.shape_of(self.initial_value(symbol)?, depth + 1))
            }
            other => match module.as_member(other).and_then(|(object, name)| self.definition(object, name, depth))? {
                Definition::Value(value) => self.shape_of(value, depth + 1),
                _ => None,
            },
        }
    }

    /// Whether `callee` may be a scheduler, a wrapper or alias of one, or comes from a file nearby.
    fn may_defer(&self, callee: &'a Expression<'a>, depth: usize) -> bool {
        let module = self.module;
        if depth > ALIAS_DEPTH || module.last_name(callee).is_some_and(is_scheduler) {
            return depth <= ALIAS_DEPTH;
        }
        if let Some(function) = (!self.deferring.is_empty()).then(|| self.function_of(callee, 0)).flatten() {
            return self.deferring.contains(&function);
        }
        let sounds_deferring = || {
            let name = module.last_name(callee).unwrap_or_default().to_lowercase();
            SCHEDULER_WORDS.iter().any(|word| name.contains(&word.to_lowercase()))
        };
        match callee.get_inner_expression() {
            Expression::Identifier(name) => module.symbol(name).is_some_and(|symbol| match module.kind(module.parent(module.declaration(symbol))) {
                AstKind::ImportDeclaration(import) => (import.source.value.starts_with('.') && sounds_deferring()) || import.source.value.ends_with("process"),
                AstKind::FormalParameters(_) => module.name_of(module.owner(module.declaration(symbol))).is_some() && !self.deferring.is_empty(),
                _ if module.kind(module.declaration(symbol)).as_variable_declarator().is_some_and(|declarator| module.text(declarator.id.span()).contains("nextTick")) => true,
                _ => self.initial_value(symbol).is_some_and(|value| if value.is_require_call() { sounds_deferring() } else { self.may_defer(value, depth + 1) }),
            }),
            Expression::CallExpression(call) => module.as_member(&call.callee).is_some_and(|(function, name)| name == "bind" && self.may_defer(function, depth + 1)),
            Expression::ConditionalExpression(choice) => self.may_defer(&choice.consequent, depth + 1),
            Expression::LogicalExpression(choice) => self.may_defer(&choice.left, depth + 1),
            other => module.as_member(other).is_some_and(|(object, name)| {
                matches!(object, Expression::ThisExpression(_)) && matches!(self.definition(object, name, depth), Some(Definition::Value(value)) if self.may_defer(value, depth + 1))
            }),
        }
    }
}
