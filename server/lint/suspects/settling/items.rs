//! Whether code works its way through a collection, or puts back what it takes.

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression};
use oxc::semantic::NodeId;
use oxc::span::GetSpan;

use super::Settling;
use crate::lint::members::is_adding;
use crate::lint::module::{Module, loop_test};
use crate::lint::names::Names;

impl<'a> Settling<'_, '_, 'a> {
    /// Whether each pass through some code takes from a collection, and whether one may add to a collection. An iterator,
    /// or a collection that is out of sight, gives something new each time, whatever is put back.
    pub fn moves_items(self, scope: NodeId) -> (bool, bool) {
        let module = self.module;
        let calls_in = |node: NodeId| module.own_nodes(node).filter_map(|own| module.kind(own).as_call_expression());
        let reads = |name: &str| {
            module.own_nodes(scope).any(|own| module.named_member(module.kind(own)).is_some_and(|it| it.1 == name))
        };
        let takes = |call: &'a CallExpression<'a>| {
            matches!(module.as_member(&call.callee), Some((from, "shift" | "pop" | "next")) if !is_made_on_each_pass(module, from, scope))
                && !matches!(module.as_member(&call.callee), Some((Expression::ThisExpression(_), _)))
                && !may_be_held_back(module, call.node_id(), scope)
                && !self.outlasts_generator(call)
        };
        let puts = |call: &'a CallExpression<'a>| match module.as_member(&call.callee) {
            Some((object, _)) if is_adding(call) => self.is_in_sight(object) || self.is_field(object),
            _ => false,
        };
        let helpers = calls_in(scope).filter_map(|call| Names(module).function_of(&call.callee, 0));
        let taken_from =
            Vec::from_iter(calls_in(scope).filter(|it| takes(it)).filter_map(|it| receiver_of(module, it)));
        let puts_back = |call| puts(call) && receiver_of(module, call).is_some_and(|it| taken_from.contains(&it));
        let iterates = reads("done") && reads("value");
        (
            calls_in(scope).any(takes) || iterates,
            !iterates && (calls_in(scope).any(puts) || helpers.flat_map(calls_in).any(puts_back)),
        )
    }

    /// Whether a value is a member under a name that one of the file's classes gives to a field.
    fn is_field(self, value: &'a Expression<'a>) -> bool {
        let module = self.module;
        let definitions = module.as_member(value).map_or(&[][..], |(_, name)| module.members().definitions(name));
        definitions.iter().any(|&(shape, _)| module.kind(shape).as_object_expression().is_none())
    }
}

/// Whether a collection is the result of a method, such as `split`, in a variable that each pass declares anew.
fn is_made_on_each_pass(module: &Module, collection: &Expression, scope: NodeId) -> bool {
    let symbol = collection.get_identifier_reference().and_then(|name| module.symbol(name));
    symbol.is_some_and(|symbol| {
        let made = Names(module).initial_value(symbol).and_then(|it| module.kind(it.node_id()).as_call_expression());
        module.span(scope).contains_inclusive(module.span(module.declaration(symbol)))
            && matches!(made.and_then(|it| it.callee_name()), Some("split" | "slice" | "filter" | "map"))
    })
}

fn receiver_of<'a>(module: &Module<'a>, call: &'a CallExpression<'a>) -> Option<&'a str> {
    module.last_name(module.as_member(&call.callee)?.0)
}

/// Whether taking an item depends on more than the collection: on a second condition, or on a `continue` before it.
fn may_be_held_back(module: &Module, take: NodeId, scope: NodeId) -> bool {
    let collection =
        module.kind(take).as_call_expression().and_then(|call| receiver_of(module, call)).unwrap_or_default();
    let names_it = |node: NodeId| module.name_at(node) == Some(collection);
    let has_other_condition = |around: NodeId| {
        let kind = module.kind(around);
        let test = loop_test(kind).or(kind.as_if_statement().map(|it| &it.test));
        test.filter(|test| test.span().end <= module.span(take).start).is_some_and(|test| {
            matches!(test, Expression::LogicalExpression(it) if it.operator.is_and())
                || !module.inside(test.node_id()).any(names_it)
        })
    };
    let mut earlier = module.own_nodes(scope).take_while(|&own| own != take);
    module.ancestors(take).take_while(|&around| around != scope).any(has_other_condition)
        || earlier.any(|own| matches!(module.kind(own), AstKind::ContinueStatement(_)))
}
