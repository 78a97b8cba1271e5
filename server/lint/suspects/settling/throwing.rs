//! Whether code may throw each time that it runs, so that a retry never waits.

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression, StaticMemberExpression};
use oxc::semantic::NodeId;

use super::{Settling, Test};
use crate::lint::names::Names;

const TEXT_METHODS: &[&str] =
    &["toUpperCase", "toLowerCase", "trim", "split", "replace", "replaceAll", "padStart", "startsWith"];

impl<'a> Settling<'_, '_, 'a> {
    pub(super) fn may_throw_each_time(self, node: NodeId) -> bool {
        match self.module.kind(node) {
            AstKind::CallExpression(call) => self.may_refuse(call),
            // With no base to fall back on, it refuses much.
            AstKind::NewExpression(new) => new.callee.is_specific_id("URL") && new.arguments.len() == 1,
            AstKind::StaticMemberExpression(member) => self.may_be_unset(member),
            _ => false,
        }
    }

    /// Whether the object of a member is a variable or a field that starts as `null`, or that is set to it.
    fn may_be_unset(self, member: &'a StaticMemberExpression<'a>) -> bool {
        let (module, object) = (self.module, &member.object);
        let is_cleared = |write: NodeId| {
            module
                .kind(module.parent(write))
                .as_assignment_expression()
                .is_some_and(|it| it.right.is_null_or_undefined())
        };
        let is_ever_cleared = || match module.as_member(object) {
            Some((Expression::ThisExpression(_), field)) => {
                module.members().assignments(field).iter().copied().any(is_cleared)
            }
            _ => object
                .get_identifier_reference()
                .and_then(|it| module.symbol(it))
                .is_some_and(|it| module.writes(it).any(is_cleared)),
        };
        !member.optional
            && (Names(module).defined_value(object).is_some_and(Expression::is_null_or_undefined) || is_ever_cleared())
    }

    /// Whether a call may throw each time: a check of the project's, one of the platform's that has once refused a value,
    /// a method of a text that an argument lacks, or an entry that a table lacks.
    fn may_refuse(self, call: &'a CallExpression<'a>) -> bool {
        let module = self.module;
        let is_platforms =
            |(object, name): (&Expression, &str)| name == "throwIfAborted" || object.is_specific_id("JSON");
        let throws: Test = |_, home, function| {
            home.function(function).is_some_and(|it| !it.is_async)
                && home.own_nodes(function).any(|own| matches!(home.kind(own), AstKind::ThrowStatement(_)))
        };
        let table = call.callee.get_member_expr().filter(|it| it.is_computed()).map(|it| it.object());
        let table = table.and_then(|it| Names(module).defined_value(it)).map(Expression::get_inner_expression);
        let is_of_given_text = |(text, name): (&'a Expression<'a>, &str)| {
            TEXT_METHODS.contains(&name) && module.as_member(text).is_some_and(|it| self.is_passed_in(it.0))
        };
        matches!(table, Some(Expression::ObjectExpression(_)))
            || module.as_member(&call.callee).is_some_and(is_of_given_text)
            || module.as_member(&call.callee).is_some_and(is_platforms)
            || self.any_callee(call, throws)
    }
}
