//! The nodes that the lint keeps looking for, gathered once.

use oxc::ast::ast::{
    Argument, AwaitExpression, CallExpression, Expression, FormalParameter, MemberExpression, NewExpression,
};
use oxc::ast::{AstKind, AstType as Type};
use oxc::semantic::{AstNode, NodeId, Semantic};

use super::names::ALIAS_DEPTH;
use crate::syntax::names::symbol_of;

#[rustfmt::skip]
const INDEXED: &[Type] = &[
    Type::CallExpression, Type::NewExpression, Type::Class, Type::FormalParameter, Type::AwaitExpression,
    Type::ForOfStatement, Type::Function,
];

/// Each list is in source order.
#[derive(Default)]
pub struct Index<'a> {
    pub calls: Vec<&'a CallExpression<'a>>,
    /// The calls that may be given a function.
    pub handovers: Vec<&'a CallExpression<'a>>,
    /// The calls whose callee has the name of a scheduler.
    pub schedulings: Vec<&'a CallExpression<'a>>,
    /// Each `this.push(…)`, `from(…)`, `pipe(…)`, `pipeline(…)` and `pipeTo(…)`, which may feed or start a stream.
    pub streamings: Vec<&'a CallExpression<'a>>,
    pub creations: Vec<&'a NewExpression<'a>>,
    pub parameters: Vec<&'a FormalParameter<'a>>,
    pub awaits: Vec<&'a AwaitExpression<'a>>,
    pub awaiting_loops: Vec<NodeId>,
    pub generators: Vec<NodeId>,
    pub has_classes: bool,
    /// Whether it awaits, or a variable or a member has the name of a scheduler.
    pub may_schedule: bool,
}

/// Whether a function, a method or a class of this name puts its callback on the microtask or tick queue.
#[inline(always)]
pub fn is_scheduler(name: &str) -> bool {
    matches!(name, "then" | "catch" | "finally" | "queueMicrotask" | "nextTick" | "MutationObserver")
}

/// A quick test that lets through all that `Names::function_of` can follow. `is_owner` says that a member is taken of it.
fn may_be_function(semantic: &Semantic, value: &Expression, is_owner: bool, depth: usize) -> bool {
    let further = |value, is_owner| depth < ALIAS_DEPTH && may_be_function(semantic, value, is_owner, depth + 1);
    match value.get_inner_expression() {
        Expression::Identifier(name) => symbol_of(semantic, name).is_some_and(|symbol| {
            let is_it = match semantic.symbol_declaration(symbol).kind() {
                AstKind::VariableDeclarator(it) => it.init.as_ref().is_some_and(|it| further(it, is_owner)),
                AstKind::Class(_) => is_owner,
                other => other.is_function_like(),
            };
            is_it || !semantic.scoping().symbol_redeclarations(symbol).is_empty()
        }),
        Expression::CallExpression(call) => call.callee_name() == Some("bind"),
        Expression::ThisExpression(_) | Expression::ObjectExpression(_) | Expression::NewExpression(_) => is_owner,
        Expression::StaticMemberExpression(member) => further(&member.object, true),
        Expression::PrivateFieldExpression(member) => further(&member.object, true),
        other => other.is_function(),
    }
}

/// The nodes of some types. They are picked out with no branch, since the processor cannot guess a node's type.
pub fn nodes_of<'s, 'a>(
    semantic: &'s Semantic<'a>,
    types: &[Type],
) -> impl Iterator<Item = &'s AstNode<'a>> + use<'s, 'a> {
    let mut is_wanted = [0u8; 256];
    types.iter().for_each(|&it| is_wanted[it as usize] = 1);
    let (mut found, mut count) = (vec![0u32; semantic.nodes().len() + 1], 0);
    for (at, node) in semantic.nodes().iter().enumerate() {
        found[count] = at as u32;
        count += usize::from(is_wanted[node.kind().ty() as usize]);
    }
    found.into_iter().take(count).map(|at| semantic.nodes().get_node(NodeId::new(at as usize)))
}

impl<'a> Index<'a> {
    pub fn of(semantic: &Semantic<'a>) -> Index<'a> {
        let mut index = Index::default();
        for node in nodes_of(semantic, INDEXED) {
            match node.kind() {
                AstKind::CallExpression(call) => index.add_call(semantic, call),
                AstKind::NewExpression(new) => index.creations.push(new),
                AstKind::Class(_) => index.has_classes = true,
                AstKind::FormalParameter(it) => index.parameters.push(it),
                AstKind::AwaitExpression(wait) => index.awaits.push(wait),
                AstKind::ForOfStatement(it) if it.r#await => index.awaiting_loops.push(node.id()),
                AstKind::Function(it) if it.generator => index.generators.push(node.id()),
                _ => {}
            }
        }
        index.may_schedule =
            !(index.schedulings.is_empty() && index.awaits.is_empty() && index.awaiting_loops.is_empty())
                || semantic.scoping().root_unresolved_references().keys().any(|name| is_scheduler(name))
                || nodes_of(semantic, &[Type::IdentifierName])
                    .any(|it| it.kind().as_identifier_name().is_some_and(|it| is_scheduler(&it.name)));
        index
    }

    fn add_call(&mut self, semantic: &Semantic, call: &'a CallExpression<'a>) {
        self.calls.push(call);
        let mut arguments = call.arguments.iter().filter_map(Argument::as_expression);
        self.handovers.extend(arguments.any(|it| may_be_function(semantic, it, false, 0)).then_some(call));
        let receiver = || call.callee.as_member_expression().map(MemberExpression::object);
        match call.callee_name().unwrap_or_default() {
            "push" if matches!(receiver(), Some(Expression::ThisExpression(_))) => self.streamings.push(call),
            "from" | "pipe" | "pipeline" | "pipeTo" => self.streamings.push(call),
            name if is_scheduler(name) => self.schedulings.push(call),
            _ => {}
        }
    }

    /// The calls of this name among those that may feed or start a stream.
    pub fn streaming(&self, name: &str) -> impl Iterator<Item = &'a CallExpression<'a>> {
        self.streamings.iter().copied().filter(move |call| call.callee_name() == Some(name))
    }
}

#[cfg(test)]
mod tests {
    use crate::event_loop::{Queue, api};

    #[test]
    fn the_schedulers_are_those_in_the_table_of_apis() {
        for api in api::APIS.iter().filter(|api| api.name != "await") {
            let name = api.name.rsplit('.').next().unwrap_or_default();
            assert_eq!(super::is_scheduler(name), matches!(api.queue, Queue::Microtask | Queue::NextTick), "{name}");
        }
    }
}
