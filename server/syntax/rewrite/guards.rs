//! Routes operators through helpers, because a Proxy cannot see `===` or `typeof`.
//!
//! An operator on an unknown value gives another unknown value, and asks nothing. With known values,
//! the guarded code does exactly what the original does.

use oxc::ast::AstKind;
use oxc::ast::ast::{
    ArrayExpressionElement, AssignmentExpression, Expression, MemberExpression, SimpleAssignmentTarget,
    StaticMemberExpression, UnaryExpression, UnaryOperator, UpdateExpression,
};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::SiteKind;
use super::super::names::symbol_of;
use super::tags::Tagger;
use super::{branches, failures, probes};

pub struct Guards {
    /// TypeScript must still be able to compute the members of these.
    enums: Vec<Span>,
}

impl Guards {
    pub fn new(semantic: &Semantic) -> Guards {
        let enums = semantic.nodes().iter().filter_map(|node| Some(node.kind().as_ts_enum_declaration()?.span));
        Guards { enums: enums.collect() }
    }

    pub fn guard(&self, tagger: &mut Tagger, node: NodeId, kind: AstKind) {
        if self.enums.iter().any(|declaration| declaration.contains_inclusive(kind.span())) {
            return;
        }
        branches::guard(tagger, node, kind);
        // A witness has nothing fail just once, so it need not know what came between two chances to.
        if !tagger.options.is_probed() {
            failures::guard(tagger, node, kind);
        }
        match kind {
            AstKind::ComputedMemberExpression(member) if !member.expression.is_literal() => {
                match member.object.get_identifier_reference().filter(|_| tagger.options.is_probed()) {
                    Some(table) => tagger.edits.pass(&member.expression, format_args!("keyIn({},", table.name)),
                    None => tagger.edits.pass(&member.expression, "key("),
                }
            }
            AstKind::BinaryExpression(binary) if !(binary.left.is_literal() && binary.right.is_literal()) => {
                let (operator, place) = (binary.operator.as_str(), tagger.place_id(binary.right.span().start));
                let is_gauged = binary.operator.is_compare()
                    || binary.operator.is_equality()
                    || (matches!(operator, "%" | "&") && !probes::is_only_shown(tagger.semantic, node));
                if is_gauged && tagger.options.is_probed() {
                    tagger.edits.call(binary.span, format_args!("compare({place},'{operator}',"));
                } else {
                    tagger.edits.call(binary.span, format_args!("binary['{operator}']("));
                }
                tagger.edits.replace(between(&binary.left, &binary.right), ",");
            }
            AstKind::UnaryExpression(unary) if !unary.argument.is_literal() => guard_unary(tagger, unary),
            AstKind::AssignmentExpression(assignment) => guard_assignment(tagger, node, assignment),
            AstKind::UpdateExpression(update) => guard_update(tagger, node, update),
            AstKind::TemplateLiteral(template)
                if !template.expressions.is_empty()
                    && !matches!(tagger.semantic.nodes().parent_kind(node), AstKind::TaggedTemplateExpression(_)) =>
            {
                tagger.edits.call(template.span, "text(");
                template.expressions.iter().for_each(|part| tagger.edits.pass(part, "textPart("));
            }
            AstKind::ArrayExpression(array) if array.elements.iter().any(ArrayExpressionElement::is_spread) => {
                tagger.edits.call(array.span, "list(");
            }
            AstKind::ObjectExpression(object) if object.properties.iter().any(|property| property.is_spread()) => {
                tagger.edits.call(object.span, "record(");
            }
            AstKind::SpreadElement(spread) => match tagger.semantic.nodes().parent_kind(node) {
                AstKind::ArrayExpression(_) => tagger.edits.pass(&spread.argument, "listPart("),
                AstKind::ObjectExpression(_) => tagger.edits.pass(&spread.argument, "recordPart("),
                _ => tagger.edits.pass(&spread.argument, "argumentsPart("),
            },
            // The engine also reads `then`, to ask whether a value is a promise. A call is not asking.
            AstKind::StaticMemberExpression(member)
                if member.property.name == "then"
                    && matches!(tagger.semantic.nodes().parent_kind(node), AstKind::CallExpression(call) if call.callee.span() == member.span) =>
            {
                let mut around = tagger.semantic.nodes().ancestor_kinds(node);
                if member.object.is_super() || around.any(|kind| matches!(kind, AstKind::ChainExpression(_))) {
                    replace_key(tagger, member, "thenKey()")
                } else {
                    tagger.edits.call(member.object.span(), "thenOwner(")
                }
            }
            // An array's own length cannot be made unknown.
            AstKind::StaticMemberExpression(member) if member.property.name == "length" && is_read(tagger, node) => {
                replace_key(tagger, member, "lengthKey[0]")
            }
            // Code out of sight may have given strings more members, as `colors` does.
            AstKind::StaticMemberExpression(member)
                if matches!(member.object, Expression::StringLiteral(_) | Expression::TemplateLiteral(_)) =>
            {
                tagger.edits.call(member.object.span(), format_args!("withMember('{}',", member.property.name))
            }
            _ => {}
        }
    }
}

fn replace_key(tagger: &mut Tagger, member: &StaticMemberExpression, helper: &str) {
    let key = format!("{}[{}.{helper}]", if member.optional { "?." } else { "" }, tagger.edits.helpers);
    tagger.edits.replace(Span::new(member.object.span().end, member.span.end), key);
}

pub fn is_read(tagger: &Tagger, member: NodeId) -> bool {
    let nodes = tagger.semantic.nodes();
    let span = nodes.kind(member).span();
    match nodes.parent_kind(member) {
        AstKind::AssignmentExpression(assignment) => assignment.right.span() == span,
        AstKind::CallExpression(call) => call.callee.span() != span,
        AstKind::UnaryExpression(unary) => !unary.operator.is_delete(),
        AstKind::ParenthesizedExpression(around) => is_read(tagger, around.node_id()),
        AstKind::TSAsExpression(around) => is_read(tagger, around.node_id()),
        AstKind::TSNonNullExpression(around) => is_read(tagger, around.node_id()),
        parent => !matches!(
            parent,
            AstKind::UpdateExpression(_)
                | AstKind::ArrayAssignmentTarget(_)
                | AstKind::AssignmentTargetPropertyProperty(_)
                | AstKind::AssignmentTargetWithDefault(_)
                | AstKind::AssignmentTargetRest(_)
                | AstKind::ForInStatement(_)
                | AstKind::ForOfStatement(_)
        ),
    }
}

pub fn between(left: &impl GetSpan, right: &impl GetSpan) -> Span {
    Span::new(left.span().end, right.span().start)
}

fn guard_unary(tagger: &mut Tagger, unary: &UnaryExpression) {
    let mut operand_prefix = String::new();
    match (unary.operator, unary.argument.without_parentheses()) {
        (UnaryOperator::Delete, Expression::ComputedMemberExpression(member))
            if !member.optional && !member.object.is_super() && !member.expression.is_literal() =>
        {
            tagger.edits.wrap(member.span, format!(" {}.erased(", tagger.edits.helpers), "");
            tagger.edits.replace(between(&member.object, &member.expression), ",");
            let rest = format!(")[{}.kept[0]]", tagger.edits.helpers);
            return tagger.edits.replace(Span::new(member.expression.span().end, member.span.end), rest);
        }
        (UnaryOperator::Void | UnaryOperator::Delete, _) => return,
        // Reading an undeclared name would throw.
        (UnaryOperator::Typeof, Expression::Identifier(name)) if symbol_of(tagger.semantic, name).is_none() => {
            operand_prefix = format!("typeof {}=='undefined'?void 0:", name.name);
        }
        _ => {}
    }
    tagger.edits.call(unary.span, format_args!("unary['{}']({operand_prefix}", unary.operator.as_str()));
    tagger.edits.replace(Span::new(unary.span.start, unary.argument.span().start), "");
}

/// The text of a target that can be written twice without evaluating anything twice.
fn repeatable<'s>(tagger: &Tagger<'_, 's>, target: &SimpleAssignmentTarget) -> Option<&'s str> {
    let is_plain = |part: &Expression| matches!(part, Expression::Identifier(_) | Expression::ThisExpression(_));
    let repeatable = match target {
        SimpleAssignmentTarget::AssignmentTargetIdentifier(_) => true,
        SimpleAssignmentTarget::StaticMemberExpression(member) => is_plain(&member.object),
        SimpleAssignmentTarget::PrivateFieldExpression(member) => is_plain(&member.object),
        _ => false,
    };
    Some(tagger.edits.text(target.span())).filter(|text| repeatable && !text.contains('\n'))
}

fn guard_assignment(tagger: &mut Tagger, node: NodeId, assignment: &AssignmentExpression) {
    let (left, helpers) = (&assignment.left, tagger.edits.helpers);
    if assignment.operator.is_assign() || assignment.span.start != left.span().start {
        return;
    }
    let target = left.as_simple_assignment_target().and_then(|target| repeatable(tagger, target));
    let (gap, member) = (between(left, &assignment.right), left.as_member_expression());
    match (assignment.operator.to_binary_operator(), assignment.operator.to_logical_operator(), target) {
        (Some(operator), _, Some(target)) => {
            tagger.edits.wrap(assignment.span, "", ")");
            tagger.edits.replace(gap, format!("={helpers}.binary['{}']({target},", operator.as_str()));
        }
        (Some(operator), ..) if member.is_some_and(|member| as_place(tagger, member, assignment.span, "update(")) => {
            tagger.edits.wrap(assignment.span, "", ")");
            tagger.edits.replace(gap, format!(",'{}',", operator.as_str()));
        }
        (_, Some(operator), _) => {
            let site = tagger.site(node, SiteKind::Branch, left.span(), "");
            let test = format!("{}({site},0,", branches::helper_for(operator));
            if let Some(target) = target {
                tagger.edits.wrap(assignment.span, format!(" {helpers}.{test}"), format!(":{helpers}.kept[0]"));
                tagger.edits.replace(gap, format!(")?{target}="));
            } else if member
                .is_some_and(|member| as_place(tagger, member, assignment.span, &format!("{test}{helpers}.read(")))
            {
                tagger.edits.wrap(assignment.span, "", format!("):{helpers}.kept[0]"));
                tagger.edits.replace(gap, format!("))?{helpers}.write({helpers}.kept[1],"));
            }
        }
        _ => {}
    }
}

/// Turns `a.b().c`, which must be evaluated only once, into the first argument of `call`, which is left open.
fn as_place(tagger: &mut Tagger, member: &MemberExpression, whole: Span, call: &str) -> bool {
    let (object, end, helpers) = (member.object(), member.span().end, tagger.edits.helpers);
    match member {
        _ if object.is_super() || member.span().start != whole.start => return false,
        MemberExpression::PrivateFieldExpression(_) => return false,
        MemberExpression::StaticMemberExpression(named) => {
            tagger.edits.replace(Span::new(object.span().end, end), format!(",'{}')", named.property.name))
        }
        MemberExpression::ComputedMemberExpression(computed) => {
            tagger.edits.replace(between(object, &computed.expression), ",(");
            tagger.edits.replace(Span::new(computed.expression.span().end, end), "))");
        }
    }
    let is_strict = tagger.is_strict(object.node_id());
    tagger.edits.wrap(whole, format!(" {helpers}.{call}{helpers}.place({is_strict},"), "");
    true
}

fn guard_update(tagger: &mut Tagger, node: NodeId, update: &UpdateExpression) {
    let is_discarded = match tagger.semantic.nodes().parent_kind(node) {
        AstKind::ForStatement(statement) => statement.update.as_ref().is_some_and(|last| last.span() == update.span),
        parent => matches!(parent, AstKind::ExpressionStatement(_)),
    };
    let (helpers, operator, operand) = (tagger.edits.helpers, update.operator.as_str(), update.argument.span());
    if let Some(target) = repeatable(tagger, &update.argument) {
        let step = format!("{target}={helpers}.unary['{operator}']({target})");
        let code = match () {
            () if is_discarded => format!(" {step}"),
            () if update.prefix => format!(" {helpers}.same({step})"),
            () => format!(
                " {helpers}.before({helpers}.kept[3]={target},{target}={helpers}.unary['{operator}']({helpers}.kept[3]))"
            ),
        };
        tagger.edits.replace(update.span, code);
    } else if let Some(member) = update.argument.as_member_expression().filter(|_| !update.prefix)
        && as_place(tagger, member, update.span, "step(")
    {
        tagger.edits.replace(Span::new(operand.end, update.span.end), format!(",'{operator}')"));
    }
}
