//! Routes operators and conditions through helpers, because a Proxy cannot see truthiness or `===`.
//!
//! An operator on an unknown value gives another unknown value, at no cost. A condition on one
//! costs certainty. With known values, the guarded code does exactly what the original does.

use oxc::ast::AstKind;
use oxc::ast::ast::{
    ArrayExpressionElement, AssignmentExpression, ConditionalExpression, Expression, IfStatement, LogicalExpression,
    MemberExpression, SimpleAssignmentTarget, Statement, StaticMemberExpression, SwitchStatement, UnaryExpression,
    UnaryOperator, UpdateExpression,
};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::SiteKind;
use super::super::names::symbol_of;
use super::console::{is_console_callee, is_printing_method};
use super::tags::Tagger;

pub struct Guards {
    /// For each node, whether skipping its evaluation could hide a call or a change.
    is_active: Vec<bool>,
    /// For each node, whether it holds a console call.
    prints: Vec<bool>,
    /// TypeScript must still be able to compute the members of these.
    enums: Vec<Span>,
}

impl Guards {
    pub fn new(semantic: &Semantic) -> Guards {
        let nodes = semantic.nodes();
        let (mut is_active, mut prints) = (vec![false; nodes.len()], vec![false; nodes.len()]);
        for node in (1..nodes.len()).rev().map(NodeId::new) {
            is_active[node.index()] |= match nodes.kind(node) {
                AstKind::CallExpression(_)
                | AstKind::NewExpression(_)
                | AstKind::TaggedTemplateExpression(_)
                | AstKind::ImportExpression(_)
                | AstKind::AssignmentExpression(_)
                | AstKind::UpdateExpression(_)
                | AstKind::AwaitExpression(_)
                | AstKind::YieldExpression(_) => true,
                AstKind::UnaryExpression(unary) => unary.operator.is_delete(),
                // A function that is lost in an unknown value would never be seen to run.
                AstKind::Function(_) | AstKind::ArrowFunctionExpression(_) => true,
                AstKind::StaticMemberExpression(member) => is_printing_method(semantic, &member.object, None),
                AstKind::IdentifierReference(name) => {
                    symbol_of(semantic, name).is_some_and(|symbol| match semantic.symbol_declaration(symbol).kind() {
                        AstKind::VariableDeclarator(variable) => {
                            variable.init.as_ref().is_some_and(Expression::is_function)
                        }
                        declaration => matches!(declaration, AstKind::Function(_) | AstKind::Class(_)),
                    })
                }
                _ => false,
            };
            is_active[nodes.parent_id(node).index()] |= is_active[node.index()];
            prints[node.index()] |=
                nodes.kind(node).as_call_expression().is_some_and(|call| is_console_callee(semantic, &call.callee));
            prints[nodes.parent_id(node).index()] |= prints[node.index()];
        }
        let enums = nodes.iter().filter_map(|node| Some(node.kind().as_ts_enum_declaration()?.span)).collect();
        Guards { is_active, prints, enums }
    }

    pub fn guard(&self, tagger: &mut Tagger, node: NodeId, kind: AstKind) {
        match kind {
            _ if self.enums.iter().any(|declaration| declaration.contains_inclusive(kind.span())) => {}
            AstKind::IfStatement(statement) => {
                let ways = [Some(statement.consequent.node_id()), statement.alternate.as_ref().map(Statement::node_id)];
                self.branch(tagger, node, branch_helper(statement), &statement.test, ways)
            }
            AstKind::WhileStatement(statement) => steer(tagger, node, "repeat", &statement.test),
            AstKind::DoWhileStatement(statement) => steer(tagger, node, "repeat", &statement.test),
            AstKind::ForStatement(statement) => {
                statement.test.iter().for_each(|test| steer(tagger, node, "repeat", test))
            }
            AstKind::ForOfStatement(statement) => {
                steer(tagger, node, if statement.r#await { "stream" } else { "each" }, &statement.right)
            }
            AstKind::SwitchStatement(statement) => guard_switch(tagger, node, statement),
            AstKind::SwitchCase(case) => case.test.iter().for_each(|test| steer(tagger, node, "select", test)),
            AstKind::LogicalExpression(logical) => self.logical(tagger, node, logical),
            AstKind::ConditionalExpression(conditional) => self.conditional(tagger, node, conditional),
            AstKind::BinaryExpression(binary) if !(binary.left.is_literal() && binary.right.is_literal()) => {
                tagger.edits.call(binary.span, format_args!("binary['{}'](", binary.operator.as_str()));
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
                _ => {}
            },
            // The engine also reads `then`, to ask whether a value is a promise. A call is not asking.
            AstKind::StaticMemberExpression(member)
                if member.property.name == "then"
                    && matches!(tagger.semantic.nodes().parent_kind(node), AstKind::CallExpression(call) if call.callee.span() == member.span) =>
            {
                replace_key(tagger, member, "thenKey()")
            }
            // An array's own length cannot be made unknown.
            AstKind::StaticMemberExpression(member) if member.property.name == "length" && is_read(tagger, node) => {
                replace_key(tagger, member, "lengthKey")
            }
            _ => {}
        }
    }

    fn is_active(&self, expression: &Expression) -> bool {
        self.is_active[expression.node_id().index()]
    }

    /// `ways` is the code that runs if `test` holds, and if it does not. The helper is told of one that prints.
    fn branch(&self, tagger: &mut Tagger, node: NodeId, helper: &str, test: &Expression, ways: [Option<NodeId>; 2]) {
        let helper = match ways.map(|way| way.is_some_and(|way| self.prints[way.index()])) {
            [_, true] => format!("{helper}.elsePrints"),
            [true, _] => format!("{helper}.thenPrints"),
            _ => helper.to_owned(),
        };
        steer(tagger, node, &helper, test);
    }

    fn logical(&self, tagger: &mut Tagger, node: NodeId, logical: &LogicalExpression) {
        if self.is_active(&logical.right) {
            let right = Some(logical.right.node_id());
            self.branch(
                tagger,
                node,
                "test",
                &logical.left,
                if logical.operator.is_and() { [right, None] } else { [None, right] },
            );
        } else if logical.operator.is_and() {
            // `||` and `??` already give back an unknown left side, since a Proxy is truthy.
            tagger.edits.wrap(
                logical.span,
                format!(" {}.same(", tagger.edits.helpers),
                format!(":{}.held())", tagger.edits.helpers),
            );
            tagger.edits.pass(&logical.left, "holds(");
            tagger.edits.replace(between(&logical.left, &logical.right), "?");
        }
    }

    fn conditional(&self, tagger: &mut Tagger, node: NodeId, conditional: &ConditionalExpression) {
        if self.is_active(&conditional.consequent) || self.is_active(&conditional.alternate) {
            let ways = [&conditional.consequent, &conditional.alternate].map(|way| Some(way.node_id()));
            return self.branch(tagger, node, "test", &conditional.test, ways);
        }
        tagger.edits.pass(&conditional.test, "holds(");
        tagger.edits.wrap(conditional.alternate.span(), format!("{}.held()||(", tagger.edits.helpers), ")");
    }
}

fn replace_key(tagger: &mut Tagger, member: &StaticMemberExpression, helper: &str) {
    let key = format!("{}[{}.{helper}]", if member.optional { "?." } else { "" }, tagger.edits.helpers);
    tagger.edits.replace(Span::new(member.object.span().end, member.span.end), key);
}

fn is_read(tagger: &Tagger, member: NodeId) -> bool {
    let nodes = tagger.semantic.nodes();
    let span = nodes.kind(member).span();
    match nodes.parent_kind(member) {
        AstKind::AssignmentExpression(assignment) => assignment.right.span() == span,
        AstKind::CallExpression(call) => call.callee.span() != span,
        AstKind::UnaryExpression(unary) => !unary.operator.is_delete(),
        parent => matches!(
            parent,
            AstKind::BinaryExpression(_)
                | AstKind::LogicalExpression(_)
                | AstKind::ConditionalExpression(_)
                | AstKind::ChainExpression(_)
                | AstKind::IfStatement(_)
                | AstKind::WhileStatement(_)
                | AstKind::DoWhileStatement(_)
                | AstKind::ForStatement(_)
                | AstKind::SwitchStatement(_)
                | AstKind::ReturnStatement(_)
                | AstKind::ArrowFunctionExpression(_)
                | AstKind::VariableDeclarator(_)
                | AstKind::ObjectProperty(_)
        ),
    }
}

fn steer(tagger: &mut Tagger, node: NodeId, helper: &str, value: &Expression) {
    if !value.is_literal() {
        let site = tagger.site(node, SiteKind::Branch, value.span(), "");
        tagger.edits.pass(value, format_args!("{helper}({site},"));
    }
}

/// An unknown condition first goes the way that shows more of the code: past an early exit.
fn branch_helper(statement: &IfStatement) -> &'static str {
    let last = match &statement.consequent {
        Statement::BlockStatement(block) => block.body.last(),
        only => Some(only),
    };
    match last {
        _ if statement.alternate.is_some() => "test",
        Some(Statement::BreakStatement(_)) => "stop",
        Some(Statement::ReturnStatement(_) | Statement::ThrowStatement(_) | Statement::ContinueStatement(_)) => "bail",
        _ => "test",
    }
}

/// An unknown subject takes the default, or the first case where the default would do nothing but fail.
fn guard_switch(tagger: &mut Tagger, node: NodeId, statement: &SwitchStatement) {
    let default = statement.cases.iter().find(|case| case.is_default_case());
    let fails = default.is_none_or(|case| matches!(case.consequent.last(), Some(Statement::ThrowStatement(_))));
    match statement.cases.iter().find_map(|case| case.test.as_ref()) {
        Some(first) if fails && !statement.discriminant.is_literal() && is_inert(first) => {
            steer(tagger, node, "seek", &statement.discriminant);
            tagger.edits.call_outside(first.span(), "firstCase(");
        }
        _ => steer(tagger, node, "select", &statement.discriminant),
    }
}

fn is_inert(test: &Expression) -> bool {
    test.is_literal() || matches!(test, Expression::Identifier(_) | Expression::StaticMemberExpression(_))
}

fn between(left: &impl GetSpan, right: &impl GetSpan) -> Span {
    Span::new(left.span().end, right.span().start)
}

fn guard_unary(tagger: &mut Tagger, unary: &UnaryExpression) {
    let mut operand_prefix = String::new();
    match (unary.operator, unary.argument.without_parentheses()) {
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
    let target = assignment.left.as_simple_assignment_target().and_then(|target| repeatable(tagger, target));
    let Some(target) = target.filter(|_| assignment.span.start == assignment.left.span().start) else {
        return guard_compound(tagger, assignment);
    };
    let gap = between(&assignment.left, &assignment.right);
    if let Some(operator) = assignment.operator.to_binary_operator() {
        tagger.edits.wrap(assignment.span, "", ")");
        tagger.edits.replace(gap, format!("={}.binary['{}']({target},", tagger.edits.helpers, operator.as_str()));
    } else if let Some(operator) = assignment.operator.to_logical_operator().filter(|_| !assignment.right.is_literal())
    {
        let site = tagger.site(node, SiteKind::Branch, assignment.left.span(), "");
        tagger.edits.wrap(assignment.span, "", ")");
        tagger.edits.call(assignment.left.span(), format_args!("test({site},"));
        tagger.edits.replace(gap, format!("{}({target}=", operator.as_str()));
    }
}

/// `a.b().c += x`, whose target must be evaluated only once.
fn guard_compound(tagger: &mut Tagger, assignment: &AssignmentExpression) {
    let member = assignment
        .left
        .as_member_expression()
        .filter(|member| !member.object().is_super() && member.span().start == assignment.span.start);
    let Some((member, operator)) = member.zip(assignment.operator.to_binary_operator()) else { return };
    let rest = format!("),'{}',", operator.as_str());
    match member {
        MemberExpression::StaticMemberExpression(named) => {
            tagger.edits.replace(between(&named.object, &assignment.right), format!(",'{}'{rest}", named.property.name))
        }
        MemberExpression::ComputedMemberExpression(computed) => {
            tagger.edits.replace(between(&computed.object, &computed.expression), ",(");
            tagger.edits.replace(between(&computed.expression, &assignment.right), format!("){rest}"));
        }
        MemberExpression::PrivateFieldExpression(_) => return,
    }
    tagger.edits.call(assignment.span, format!("update({}.place(", tagger.edits.helpers));
}

fn guard_update(tagger: &mut Tagger, node: NodeId, update: &UpdateExpression) {
    let is_discarded = match tagger.semantic.nodes().parent_kind(node) {
        AstKind::ForStatement(statement) => statement.update.as_ref().is_some_and(|last| last.span() == update.span),
        parent => matches!(parent, AstKind::ExpressionStatement(_)),
    };
    if let Some(target) = repeatable(tagger, &update.argument).filter(|_| is_discarded) {
        let helpers = tagger.edits.helpers;
        tagger
            .edits
            .replace(update.span, format!(" {target}={helpers}.unary['{}']({target})", update.operator.as_str()));
    }
}
