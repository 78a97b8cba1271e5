//! Lowers `async function*`, `for await` and `await using`, whose ticks differ between QuickJS and V8.
//!
//! An async generator keeps its native shell, for its parameters, name and prototype. Its body
//! becomes a plain generator that `prelude/async-iteration.js` drives.

use oxc::ast::AstKind;
use oxc::ast::ast::{ForOfStatement, Function, Statement, VariableDeclaration};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::ancestry::span_with_labels;
use super::edits::Edits;

/// Returns the code to put before and after a module's whole body.
pub fn lower(semantic: &Semantic, edits: &mut Edits, is_tagged: bool) -> (String, String) {
    let nodes = semantic.nodes();
    let library = format!("{}.async()", edits.helpers);
    let mut in_generator = vec![false; nodes.len()];
    for node in nodes.iter().skip(1) {
        let (id, parent) = (node.id(), nodes.parent_id(node.id()));
        let inside = match nodes.kind(parent) {
            AstKind::Function(function) => function.r#async && function.generator,
            AstKind::ArrowFunctionExpression(_) => false,
            _ => in_generator[parent.index()],
        };
        in_generator[id.index()] = inside;
        let wait = if inside { format!("yield {library}.wait") } else { "await ".to_owned() };
        match node.kind() {
            AstKind::Function(function) if function.r#async && function.generator => {
                generator(semantic, edits, function, &library)
            }
            AstKind::ForOfStatement(statement) if statement.r#await => {
                for_await(semantic, edits, id, statement, &format!("{library}.loop({is_tagged})"), &wait);
            }
            AstKind::BlockStatement(block) => disposal(edits, &block.body, &library, &wait),
            AstKind::FunctionBody(body) => disposal(edits, &body.statements, &library, &wait),
            _ if !inside => {}
            AstKind::AwaitExpression(expression) => {
                edits.wrap(expression.span, format!(" {}.same({wait}(", edits.helpers), "))");
                edits.replace(Span::sized(expression.span.start, 5), "");
            }
            AstKind::YieldExpression(expression) if expression.delegate => {
                let Some(argument) = &expression.argument else { continue };
                edits.wrap(expression.span, "", ")");
                edits.replace(
                    Span::new(expression.span.start, argument.span().start),
                    format!("yield {library}.delegate("),
                );
            }
            AstKind::ReturnStatement(statement) => {
                statement.argument.iter().for_each(|value| edits.wrap(value.span(), format!(" {wait}(("), "))"));
            }
            _ => {}
        }
    }
    let body = &nodes.program().body;
    resource_scope(edits.helpers, body, &library, "await ")
        .inspect(|_| track_resources(edits, body))
        .unwrap_or_default()
}

fn generator(semantic: &Semantic, edits: &mut Edits, function: &Function, library: &str) {
    let Some(body) = &function.body else { return };
    let helpers = edits.helpers;
    // `var a` in the body keeps the value of a parameter `a`, but would not in an inner function.
    let is_redeclared = |symbol| {
        semantic.scoping().symbol_redeclarations(symbol).iter().skip(1).any(|again| !again.flags.is_function())
    };
    let parameters = function.params.iter_bindings().flat_map(|pattern| pattern.get_binding_identifiers());
    let redeclared: Vec<&str> =
        parameters.filter(|name| is_redeclared(name.symbol_id())).map(|name| name.name.as_str()).collect();
    let mut saved = String::new();
    if !redeclared.is_empty() {
        saved = format!("const {helpers}saved={{{}}};", redeclared.join(","));
        edits.prepend(body, format_args!("({{{}}}={helpers}saved)", redeclared.join(",")));
    }
    let uses_super = edits.text(body.span).contains("super")
        && semantic
            .nodes()
            .iter()
            .any(|node| matches!(node.kind(), AstKind::Super(keyword) if body.span.contains_inclusive(keyword.span)))
        && matches!(
            semantic.nodes().parent_kind(function.node_id()),
            AstKind::MethodDefinition(_) | AstKind::ObjectProperty(_)
        );
    let home =
        if uses_super { format!("__proto__:{library}.parent(k=>super[k],(k,v)=>super[k]=v),") } else { String::new() };
    edits.wrap(body.span, format!("{{{saved}{library}.adopt({{{home}*body()"), "},this,arguments)}");
}

/// A native `for…of` is fed one value on each pass, which keeps bindings, labels and early exits.
fn for_await(
    semantic: &Semantic,
    edits: &mut Edits,
    node: NodeId,
    statement: &ForOfStatement,
    create: &str,
    wait: &str,
) {
    let whole = span_with_labels(semantic, node);
    let state = format!("{}loop{}", edits.helpers, statement.span.start);
    edits.wrap(
        whole,
        format!("{{const {state}={create};try{{do{{"),
        format!(
            "}}while({state}.again)}}catch(e){{{state}.threw=true;throw e}}finally{{if({state}.leftEarly)\
             try{{if({state}.canClose()){state}.closed({wait}({state}.close()))}}catch(e){{if(!{state}.threw)throw e}}}}}}"
        ),
    );
    edits.replace(Span::new(statement.span.start, statement.left.span().start), "for(");
    // `for (async of` would begin an arrow function.
    if edits.text(statement.left.span()) == "async" {
        edits.wrap(statement.left.span(), "(", ")");
    }
    edits.wrap(
        statement.right.span(),
        format!(" {state}.feed({wait}({state}.started?{state}.pull():{state}.start("),
        ")))",
    );
}

/// The engine's own `await using` takes other ticks, and is not allowed in a plain generator.
fn disposal(edits: &mut Edits, statements: &[Statement], library: &str, wait: &str) {
    if let Some((open, close)) = resource_scope(edits.helpers, statements, library, wait) {
        edits.wrap(statements[0].span().merge(statements[statements.len() - 1].span()), open, close);
        track_resources(edits, statements);
    }
}

fn using_declarations<'s, 'a>(statements: &'s [Statement<'a>]) -> impl Iterator<Item = &'s VariableDeclaration<'a>> {
    statements.iter().filter_map(|statement| match statement {
        Statement::VariableDeclaration(declaration) if declaration.kind.is_using() => Some(&**declaration),
        _ => None,
    })
}

/// The code to put around `statements`, if they have an `await using`.
fn resource_scope(helpers: &str, statements: &[Statement], library: &str, wait: &str) -> Option<(String, String)> {
    using_declarations(statements).find(|declaration| declaration.kind.is_await())?;
    let stack = format!("{helpers}resources");
    Some((
        format!("const {stack}={library}.resources();try{{"),
        format!(
            "}}catch(e){{{stack}.fail(e)}}finally{{while({stack}.remain())\
             try{{if({stack}.dispose()){wait}({stack}.result)}}catch(e){{{stack}.fail(e)}}{stack}.finish()}}"
        ),
    ))
}

fn track_resources(edits: &mut Edits, statements: &[Statement]) {
    for declaration in using_declarations(statements) {
        edits.replace(Span::new(declaration.span.start, declaration.declarations[0].span.start), "const ");
        for init in declaration.declarations.iter().filter_map(|declarator| declarator.init.as_ref()) {
            edits.wrap(init.span(), format!("{}resources.add({},", edits.helpers, declaration.kind.is_await()), ")");
        }
    }
}
