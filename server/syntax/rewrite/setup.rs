//! The code that prepares an entry is run once, with the likeliest answers. After a statement that asked a
//! question, all that it declares or could write becomes unknown, and so that one run stands for every world.

use oxc::ast::AstKind;
use oxc::ast::ast::{Declaration, Statement, VariableDeclaration, VariableDeclarationKind};
use oxc::span::{GetSpan, Span};

use super::Role;
use super::tags::Tagger;

pub fn guard(tagger: &mut Tagger, role: Role) {
    let nodes = tagger.semantic.nodes();
    guard_statements(tagger, &nodes.program().body);
    // A function of another file is covered by the statement that calls it. One of this file may make the entry.
    for node in nodes.iter().filter(|_| role == Role::OpenWithEntries) {
        let statements = match node.kind() {
            AstKind::FunctionBody(body) => &body.statements,
            AstKind::BlockStatement(block) => &block.body,
            _ => continue,
        };
        let is_constructor = matches!(nodes.parent_kind(nodes.parent_id(node.id())), AstKind::MethodDefinition(method) if method.kind.is_constructor());
        if is_constructor || makes_entries(tagger, node.kind().span()) {
            guard_statements(tagger, statements);
        }
    }
}

fn makes_entries(tagger: &Tagger, span: Span) -> bool {
    let from = tagger.functions.partition_point(|&(site, _)| tagger.sites[site].span.start < span.start);
    let inside = tagger.functions[from..].iter().map(|&(site, _)| &tagger.sites[site]);
    inside.take_while(|site| site.span.start < span.end).any(|site| site.facts().is_some_and(|facts| facts.may_print))
}

fn guard_statements(tagger: &mut Tagger, statements: &[Statement]) {
    for statement in statements {
        let variables = match statement {
            Statement::VariableDeclaration(variables) => Some(&**variables),
            Statement::ExportDeclaration(export)
                if let Declaration::VariableDeclaration(variables) = &export.declaration =>
            {
                Some(&**variables)
            }
            Statement::ReturnStatement(_) | Statement::ThrowStatement(_) | Statement::EmptyStatement(_) => continue,
            _ if statement.is_declaration() || statement.is_module_declaration() => continue,
            _ => None,
        };
        if variables.is_none_or(may_ask) && !only_makes_a_function(statement) {
            guard_statement(tagger, statement.span(), variables);
        }
    }
}

fn may_ask(variables: &VariableDeclaration) -> bool {
    let is_computed =
        |value: &oxc::ast::ast::Expression| !(value.is_literal() || value.is_function() || value.is_require_call());
    !variables.declare
        && !variables.kind.is_using()
        && variables.declarations.iter().any(|one| one.init.as_ref().is_some_and(is_computed))
}

fn only_makes_a_function(statement: &Statement) -> bool {
    matches!(statement, Statement::ExpressionStatement(statement)
        if matches!(&statement.expression, oxc::ast::ast::Expression::AssignmentExpression(assignment) if assignment.right.is_function()))
}

fn guard_statement(tagger: &mut Tagger, span: Span, variables: Option<&VariableDeclaration>) {
    let (Some(effects), helpers) = (&tagger.effects, tagger.edits.helpers) else { return };
    let declarators = variables.iter().flat_map(|variables| &variables.declarations);
    let names = declarators.flat_map(|one| one.id.get_binding_identifiers()).map(|name| name.name.as_str());
    let setters: String = names.map(|name| format!(",['{name}',()=>{name},{helpers}v=>{name}={helpers}v]")).collect();
    let summary = effects.of_code(span);
    let is_written = |variables: &&VariableDeclaration| {
        let names = variables.declarations.iter().flat_map(|one| one.id.get_binding_identifiers());
        names.into_iter().any(|name| tagger.semantic.symbol_references(name.symbol_id()).any(|usage| usage.is_write()))
    };
    // A constant that the program assigns must still throw.
    if let Some(constants) = variables.filter(|all| all.kind == VariableDeclarationKind::Const && !is_written(all)) {
        tagger.edits.replace(Span::sized(constants.span.start, "const".len() as u32), "let");
    }
    let id = tagger.place_id(span.start);
    tagger.edits.wrap_outside(
        span,
        format!(";{helpers}.beginStatement({id});"),
        format!(";{helpers}.hasAsked({id})&&{helpers}.forgetStatement({summary}{setters});"),
    );
}
