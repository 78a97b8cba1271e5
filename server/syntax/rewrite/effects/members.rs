//! The properties that code names. They tell what it can do to nodes that it finds by itself, which no name leads to.

use std::collections::BTreeSet;

use oxc::ast::AstKind;
use oxc::ast::ast::{Argument, Expression};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::naming::callee_name;

/// Stands for any property, and for any type of event.
const ANY: &str = "*";
const SETS_ANY: &[&str] = &["assign", "defineProperty", "defineProperties"];

/// Each name with its offset, in the order of the text.
pub(super) struct Members(Vec<(u32, String)>);

impl Members {
    pub fn new(semantic: &Semantic) -> Members {
        let named = |node: NodeId| Some((semantic.nodes().kind(node).span().start, name_at(semantic, node)?));
        let mut names: Vec<_> = semantic.nodes().iter().filter_map(|node| named(node.id())).collect();
        names.sort_by_key(|name| name.0);
        Members(names)
    }

    /// With spaces between them. `+click` says that it adds a listener for that event, and `-click` that it removes one.
    pub fn within(&self, span: Span) -> String {
        let [start, end] = [span.start, span.end].map(|at| self.0.partition_point(|name| name.0 < at));
        let names: BTreeSet<&str> = self.0[start..end].iter().map(|name| name.1.as_str()).collect();
        Vec::from_iter(names).join(" ")
    }
}

fn name_at(semantic: &Semantic, node: NodeId) -> Option<String> {
    let (kind, parent) = (semantic.nodes().kind(node), semantic.nodes().parent_kind(node));
    let word = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric()).then(|| name.to_owned());
    match kind {
        AstKind::StaticMemberExpression(member) => {
            let name = member.property.name.as_str();
            let sign = match name {
                "addEventListener" => '+',
                "removeEventListener" => '-',
                "remove"
                    if member.object.as_member_expression().and_then(|list| list.static_property_name())
                        == Some("classList") =>
                {
                    return None;
                }
                "set" if member.object.is_specific_id("Reflect") => return Some(ANY.to_owned()),
                _ if SETS_ANY.contains(&name) => return Some(ANY.to_owned()),
                _ => return word(name),
            };
            let call = parent.as_call_expression().filter(|call| call.callee.span() == member.span);
            match call.and_then(|call| call.arguments.first()) {
                Some(Argument::StringLiteral(event)) => Some(format!("{sign}{}", word(&event.value)?)),
                _ => Some(format!("{sign}{ANY}")),
            }
        }
        AstKind::ComputedMemberExpression(member) => match (&member.expression, parent) {
            (Expression::StringLiteral(name), _) if !name.value.ends_with("EventListener") => word(&name.value),
            (Expression::NumericLiteral(_), _) => None,
            (_, AstKind::AssignmentExpression(assignment)) if assignment.left.span() != member.span => None,
            (_, AstKind::CallExpression(call)) if call.callee.span() != member.span => None,
            (_, AstKind::AssignmentExpression(_) | AstKind::CallExpression(_) | AstKind::UpdateExpression(_)) => {
                Some(ANY.to_owned())
            }
            (_, AstKind::ArrayAssignmentTarget(_) | AstKind::AssignmentTargetPropertyProperty(_)) => {
                Some(ANY.to_owned())
            }
            _ => None,
        },
        AstKind::BindingProperty(property) => word(&property.key.static_name()?),
        AstKind::CallExpression(call) if !call.callee.is_member_expression() => match callee_name(&call.callee) {
            "eval" => Some(ANY.to_owned()),
            "addEventListener" => Some(format!("+{ANY}")),
            "removeEventListener" => Some(format!("-{ANY}")),
            _ => None,
        },
        _ => None,
    }
}
