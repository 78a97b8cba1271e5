//! Which of a file's classes or factories makes what a parameter is used as.

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, Expression, FormalParameter, PropertyKey, StaticMemberExpression};
use oxc::semantic::{NodeId, Semantic};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::Span;
use super::names::symbol_of;

/// Promises, iterators, queues and streams have these, so they tell of no class.
const COMMON: &[&str] = &["then", "next", "pop", "shift", "push", "read"];

const ASYNC_ITERATOR: &str = "[Symbol.asyncIterator]";

/// An object that another file makes, and passes to one of this file's functions or constructors.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Wiring {
    pub function: Span,
    pub index: usize,
    /// Set if the argument is an object literal that holds it.
    pub key: Option<String>,
    /// The absolute path of the file that exports its class or factory, and the name of that export.
    pub file: String,
    pub export: String,
    /// False if that export is the object itself.
    pub is_made: bool,
    /// As the user knows them: the class or factory, and the file that passes the object.
    pub maker: String,
    pub caller: String,
}

/// By the name of each class, and of each function that returns an object literal: the members of what it makes.
pub struct Makers<'a>(FxHashMap<&'a str, FxHashSet<&'a str>>);

impl<'a> Makers<'a> {
    pub fn new(semantic: &Semantic<'a>) -> Makers<'a> {
        let (nodes, mut makers) = (semantic.nodes(), FxHashMap::<_, FxHashSet<_>>::default());
        let class_around =
            |node: NodeId| Some(nodes.ancestor_kinds(node).find_map(AstKind::as_class)?.name()?.as_str());
        for node in nodes.iter() {
            let (maker, member) = match node.kind() {
                AstKind::MethodDefinition(it) if is_async_iterator(&it.key) => {
                    (class_around(node.id()), Some(ASYNC_ITERATOR.into()))
                }
                AstKind::MethodDefinition(it) if !it.r#static => (class_around(node.id()), it.key.static_name()),
                AstKind::PropertyDefinition(it) if !it.r#static => (class_around(node.id()), it.key.static_name()),
                AstKind::StaticMemberExpression(it) if matches!(it.object, Expression::ThisExpression(_)) => {
                    (class_around(node.id()), Some(it.property.name.as_str().into()))
                }
                AstKind::ObjectProperty(it) => (factory_of(semantic, nodes.parent_id(node.id())), it.key.static_name()),
                _ => continue,
            };
            if let (Some(maker), Some(std::borrow::Cow::Borrowed(member))) = (maker, member) {
                makers.entry(maker).or_default().insert(member);
            }
        }
        Makers(makers)
    }

    /// The only one whose objects have each member that is used on a parameter, also by a helper that is given it.
    /// One of those must be called, or have a method called, unless it is iterated.
    pub fn of(&self, semantic: &Semantic<'a>, parameter: &FormalParameter) -> Option<&'a str> {
        let nodes = semantic.nodes();
        let uses = uses_of(semantic, parameter).flat_map(|usage| {
            let further = parameter_given(semantic, usage).into_iter().flat_map(|it| uses_of(semantic, it));
            further.chain([usage])
        });
        let users = Vec::from_iter(uses.map(|it| nodes.parent_kind(it)));
        let members = Vec::from_iter(users.iter().filter_map(|it| it.as_static_member_expression()));
        let is_iterated = users.iter().any(|it| it.as_for_of_statement().is_some_and(|it| it.r#await));
        let is_called = |member: NodeId| {
            nodes.parent_kind(member).as_call_expression().is_some_and(|it| it.callee.node_id() == member)
        };
        let tells = |member: &&StaticMemberExpression| {
            let inner = nodes.parent_kind(member.node_id()).as_static_member_expression();
            !COMMON.contains(&member.property.name.as_str())
                && (is_called(member.node_id()) || inner.is_some_and(|it| is_called(it.node_id())))
        };
        let has_all = |own: &FxHashSet<&str>| {
            members.iter().all(|it| own.contains(it.property.name.as_str()))
                && (!is_iterated || own.contains(ASYNC_ITERATOR))
        };
        let is_telling = is_iterated || members.iter().any(tells);
        let mut fitting = self.0.iter().take_while(|_| is_telling).filter(|(_, own)| has_all(own));
        fitting.next().filter(|_| fitting.next().is_none()).map(|(name, _)| *name)
    }
}

fn uses_of(semantic: &Semantic, parameter: &FormalParameter) -> impl Iterator<Item = NodeId> {
    let uses = parameter
        .pattern
        .get_binding_identifier()
        .into_iter()
        .flat_map(|it| semantic.symbol_references(it.symbol_id()));
    uses.map(|it| it.node_id())
}

/// The parameter of one of the file's declared functions that an argument goes to.
fn parameter_given<'a>(semantic: &Semantic<'a>, argument: NodeId) -> Option<&'a FormalParameter<'a>> {
    let call = semantic.nodes().parent_kind(argument).as_call_expression()?;
    let index = call.arguments.iter().map_while(Argument::as_expression).position(|it| it.node_id() == argument)?;
    let callee = symbol_of(semantic, call.callee.get_identifier_reference()?)?;
    semantic.symbol_declaration(callee).kind().as_function()?.params.items.get(index)
}

fn is_async_iterator(key: &PropertyKey) -> bool {
    key.as_expression().is_some_and(|it| it.is_specific_member_access("Symbol", "asyncIterator"))
}

/// The function at the top level that returns an object literal.
fn factory_of<'a>(semantic: &Semantic<'a>, object: NodeId) -> Option<&'a str> {
    let nodes = semantic.nodes();
    nodes.parent_kind(object).as_return_statement()?;
    let mut functions = nodes.ancestor_kinds(object).filter(|kind| kind.is_function_like());
    let function = functions.next().filter(|_| functions.next().is_none())?.as_function()?;
    Some(function.name().filter(|_| !function.r#async && !function.generator)?.as_str())
}
