//! Which functions can reach themselves by way of a microtask. It only narrows the search: the proof comes later.

use oxc::ast::AstKind;
use oxc::ast::ast::Expression;
use oxc::semantic::NodeId;
use petgraph::Directed;
use petgraph::graphmap::GraphMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::index::is_scheduler;
use super::members::Definition;
use super::module::Module;
use super::names::{ALIAS_DEPTH, Names};
use super::program::Program;

/// Each call on a cycle, with a callback that it may queue as a microtask.
pub type Deferrals = FxHashSet<(NodeId, NodeId)>;

/// The named functions on either side of a deferred call that lies on a cycle.
pub fn deferred_recursion<'a>(program: &Program<'_, 'a>) -> (Vec<NodeId>, Deferrals) {
    let module = program.entry();
    let mut graph = Graph { module, edges: GraphMap::default(), deferring: FxHashSet::default() };
    let mut called = FxHashMap::default();
    let mut may_recur =
        |function: NodeId| *called.entry(function).or_insert_with(|| may_be_called_again(module, function));
    let waiting = module.index.awaits.iter().map(|wait| module.owner(wait.node_id()));
    let waiting = Vec::from_iter(waiting.filter(|&it| may_recur(it)));
    for call in module.index.schedulings.iter().filter(|call| !call.arguments.is_empty()) {
        let around = module.ancestors(call.node_id()).filter(|&parent| module.kind(parent).is_function_like());
        graph.deferring.extend(around.take(2));
    }
    // An import may be a scheduler too. It is looked at only if its call lies on a cycle.
    let mut handovers = Vec::new();
    for call in &module.index.handovers {
        let is_deferring = module.index.may_schedule && graph.may_defer(&call.callee, 0);
        let import = if is_deferring { None } else { Names(module).import_of(&call.callee, 0) };
        if !(is_deferring || import.is_some()) || !may_recur(module.owner(call.node_id())) {
            continue;
        }
        for callback in
            call.arguments.iter().filter_map(|argument| Names(module).function_of(argument.as_expression()?, 0))
        {
            handovers.push((call.node_id(), callback, import));
        }
    }
    let ends = |&(call, callback, _): &(NodeId, NodeId, _)| [module.owner(call), callback];
    // On a cycle, the callback leads to the function that hands it over.
    let mut pending = Vec::from_iter(handovers.iter().map(|handover| handover.1).chain(waiting.iter().copied()));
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
    handovers.retain(|handover| {
        let [from, to] = ends(handover).map(|function| group_of.get(&function));
        from.is_some() && from == to && handover.2.is_none_or(|import| imports_scheduler(program, import))
    });
    // A function that awaits defers whatever it calls afterwards.
    let deferring = handovers.iter().flat_map(ends).chain(waiting.into_iter().filter(|it| group_of.contains_key(it)));
    let mut functions = Vec::from_iter(deferring.map(|it| named(module, it)).filter(|it| group_of.contains_key(it)));
    functions.sort();
    functions.dedup();
    (functions, handovers.into_iter().map(|(call, callback, _)| (call, callback)).collect())
}

/// The nearest function around one, or itself, that is more than a callback in place. The root if there is none.
fn named(module: &Module, function: NodeId) -> NodeId {
    let is_inline = |function: NodeId| {
        let is_kept = match module.kind(module.parent(function)) {
            AstKind::CallExpression(call) => {
                matches!(call.callee_name(), Some("on" | "addListener" | "addEventListener" | "push" | "add"))
            }
            user => module.named_member(user).is_some_and(|(_, name)| name == "bind"),
        };
        module.name_of(function).is_none() && !is_kept
    };
    let mut around = std::iter::successors(Some(function), |&inner| Some(module.owner(inner)));
    around.find(|&outer| outer == NodeId::ROOT || !is_inline(outer)).unwrap_or(NodeId::ROOT)
}

/// False if only the top level leads to a function. Most files are spared their call graph by this.
fn may_be_called_again(module: &Module, function: NodeId) -> bool {
    let is_passed_on = |usage: NodeId| {
        let user = module.kind(module.parent(usage));
        module.owner(usage) != NodeId::ROOT || !(module.is_callee(usage) || matches!(user, AstKind::ExportSpecifier(_)))
    };
    match named(module, function) {
        NodeId::ROOT => false,
        function if module.kind(module.parent(function)).as_call_expression().is_some() => true,
        function if module.property_of(function).is_some() => true,
        function => module.variable_of(function).is_none_or(|it| module.uses(it).any(is_passed_on)),
    }
}

/// Whether the function that a file of the project exports under this name, or as its whole, could defer a callback.
fn imports_scheduler<'a>(program: &Program<'_, 'a>, import: (&'a str, Option<&'a str>)) -> bool {
    program.source_of(program.entry(), import).is_some_and(|it| it.0.index.may_schedule)
}

struct Graph<'g, 'a> {
    module: &'g Module<'a>,
    edges: GraphMap<NodeId, (), Directed, FxBuildHasher>,
    /// Functions that call a scheduler, and so may pass their arguments on to it.
    deferring: FxHashSet<NodeId>,
}

impl<'a> Graph<'_, 'a> {
    /// Adds an edge to each function that `function` calls or hands on, and returns those.
    fn add_edges_from(&mut self, function: NodeId) -> Vec<NodeId> {
        let module = self.module;
        let mut targets = Vec::new();
        for node in module.own_nodes(function) {
            let (callee, arguments) = match module.kind(node) {
                AstKind::CallExpression(call) => {
                    targets.extend(Names(module).listeners(call));
                    (&call.callee, &call.arguments)
                }
                AstKind::NewExpression(new) => (&new.callee, &new.arguments),
                AstKind::AssignmentExpression(write) => {
                    targets.extend(Names(module).setters(write));
                    continue;
                }
                _ => continue,
            };
            let values = [callee].into_iter().chain(arguments.iter().filter_map(|argument| argument.as_expression()));
            targets.extend(values.filter_map(|value| Names(module).function_of(value, 0)));
        }
        targets.iter().for_each(|&target| _ = self.edges.add_edge(function, target, ()));
        targets
    }

    /// Whether `callee` may be a scheduler, or one of the file's wrappers or aliases of one.
    fn may_defer(&self, callee: &'a Expression<'a>, depth: usize) -> bool {
        let module = self.module;
        if depth > ALIAS_DEPTH || module.last_name(callee).is_some_and(is_scheduler) {
            return depth <= ALIAS_DEPTH;
        }
        if let Some(function) = (!self.deferring.is_empty()).then(|| Names(module).function_of(callee, 0)).flatten() {
            return self.deferring.contains(&function);
        }
        let defers = |value: &'a Expression<'a>| self.may_defer(value, depth + 1);
        match callee.get_inner_expression() {
            Expression::Identifier(name) if let Some(symbol) = module.symbol(name) => {
                let declaration = module.declaration(symbol);
                match module.kind(declaration) {
                    AstKind::ImportSpecifier(import) => is_scheduler(&import.imported.name()),
                    AstKind::FormalParameter(_) => {
                        module.name_of(module.owner(declaration)).is_some() && !self.deferring.is_empty()
                    }
                    _ => {
                        Names(module).key_of(symbol).is_some_and(is_scheduler)
                            || Names(module).initial_value(symbol).is_some_and(defers)
                    }
                }
            }
            Expression::CallExpression(call) => {
                module.as_member(&call.callee).is_some_and(|(function, name)| name == "bind" && defers(function))
            }
            Expression::ConditionalExpression(choice) => defers(&choice.consequent),
            Expression::LogicalExpression(choice) => defers(&choice.left),
            other => match module.as_member(other) {
                Some((object @ Expression::ThisExpression(_), name)) => {
                    matches!(Names(module).definition(object, name, depth), Some(Definition::Value(value)) if defers(value))
                }
                _ => false,
            },
        }
    }
}
