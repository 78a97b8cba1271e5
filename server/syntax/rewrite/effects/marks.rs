//! Reads off each node of the tree what it does, and how it uses a name.

use std::fmt::Write;

use oxc::ast::AstKind;
use oxc::ast::ast::{CallExpression, Expression, IdentifierReference, PropertyKey, VariableDeclarationKind};
use oxc::semantic::{NodeId, Semantic, SymbolId};
use oxc::span::{GetSpan, Span};

use super::super::console;
use super::super::naming::callee_name;
use super::{EVERYWHERE, Effect, FIRING_METHODS, Flag, Mark, Path, Usage};
use crate::syntax::names::symbol_of;

/// Globals that hold no state of the program's, and run nothing of it but what they are given.
#[rustfmt::skip]
const STATELESS: &[&str] = &[
    "undefined", "NaN", "Infinity", "console", "Math", "JSON", "Object", "Array", "String", "Number", "Boolean", "BigInt",
    "Symbol", "Date", "RegExp", "Map", "Set", "WeakMap", "WeakSet", "Promise", "Reflect", "Proxy", "Intl", "Error",
    "TypeError", "RangeError", "SyntaxError", "ArrayBuffer", "DataView", "Uint8Array", "Uint16Array", "Uint32Array",
    "Int32Array", "Float32Array", "Float64Array", "parseInt", "parseFloat", "isNaN", "isFinite", "encodeURI",
    "encodeURIComponent", "decodeURI", "decodeURIComponent", "atob", "btoa", "structuredClone", "URL", "URLSearchParams",
    "Buffer", "Blob", "File", "FormData", "Headers", "Request", "Response", "TextEncoder", "TextDecoder", "Event",
    "CustomEvent", "AbortController", "crypto", "fetch", "setTimeout", "setInterval", "setImmediate", "queueMicrotask",
    "requestAnimationFrame", "__dirname", "__filename", "performance.now", "process.nextTick", "process.cwd",
    "process.hrtime", "document.createElement", "document.createTextNode", "document.createDocumentFragment",
];
/// Calls that look through their arguments, and neither keep nor change them.
const INSPECTING: &[&str] = &["JSON.stringify", "Object.keys", "Array.isArray", "String", "Number", "Boolean"];

pub(super) struct Finder<'f, 'a> {
    pub semantic: &'f Semantic<'a>,
    pub loggers: Option<&'f [String]>,
}

/// Code that holds a function keeps that function's `this` to itself, but the function does not.
fn just_around(span: Span) -> Span {
    Span::new(span.start.saturating_sub(1), span.end + u32::from(span.start == 0))
}

impl Finder<'_, '_> {
    fn text(&self, span: Span) -> &str {
        span.source_text(self.semantic.source_text())
    }

    fn around(&self, node: NodeId, is_wanted: impl Fn(AstKind) -> bool) -> Span {
        self.semantic.nodes().ancestor_kinds(node).find(|kind| is_wanted(*kind)).map_or(EVERYWHERE, |kind| kind.span())
    }

    pub fn marks(&self, node: NodeId) -> [Option<Mark>; 2] {
        let kind = self.semantic.nodes().kind(node);
        let mark = |scope, effect| Some(Mark::new(kind.span().start, scope, effect));
        let flag = |flag| mark(EVERYWHERE, Effect::Flag(flag));
        let leaves_function = || mark(self.around(node, |kind| kind.is_function_like()), Effect::Jump);
        let leaves = |label: Option<&str>, is_break: bool| {
            let is_target = |kind: AstKind| match (kind, label) {
                (AstKind::LabeledStatement(statement), Some(label)) => statement.label.name == label,
                (_, None) => kind.is_iteration_statement() || (is_break && matches!(kind, AstKind::SwitchStatement(_))),
                _ => false,
            };
            let target = self.semantic.nodes().ancestor_kinds(node).find(|&kind| is_target(kind));
            // A jump to a loop's own label stays within that loop.
            let labelled = target.and_then(AstKind::as_labeled_statement).map(|it| &it.body);
            let scope = labelled.filter(|body| body.is_iteration_statement()).map(GetSpan::span);
            mark(scope.or(target.map(|kind| kind.span())).unwrap_or(EVERYWHERE), Effect::Jump)
        };
        let first = match kind {
            AstKind::IdentifierReference(name) => {
                let is_console = self.loggers.is_some() && name.name == "console";
                let prints = is_console && symbol_of(self.semantic, name).is_none();
                return [self.name(node, name), flag(Flag::Prints).filter(|_| prints)];
            }
            AstKind::BindingIdentifier(name) if self.is_assigned_var(node) => {
                mark(self.scope_of(name.symbol_id()), self.use_of(Usage::Write, &name.name, ""))
            }
            AstKind::ThisExpression(_) | AstKind::Super(_) => self.this(node),
            AstKind::CallExpression(call) => {
                let prints = self.loggers.is_some() && console::is_console_callee(self.semantic, &call.callee);
                let fires = call.callee.is_member_expression() && FIRING_METHODS.contains(&callee_name(&call.callee));
                return [flag(if prints { Flag::Prints } else { Flag::Calls }), flag(Flag::Fires).filter(|_| fires)];
            }
            AstKind::StaticMemberExpression(member) if let Some(loggers) = self.loggers => flag(Flag::Prints)
                .filter(|_| member.property.name == "console" || console::is_logger(loggers, self.text(member.span))),
            AstKind::NewExpression(_) | AstKind::TaggedTemplateExpression(_) => flag(Flag::Calls),
            AstKind::Function(_) | AstKind::ArrowFunctionExpression(_) => flag(Flag::Defers),
            AstKind::ThrowStatement(_) => flag(Flag::Throws),
            AstKind::WithStatement(_) => flag(Flag::Anything),
            AstKind::ImportExpression(_) => flag(Flag::Throws),
            AstKind::ReturnStatement(_) | AstKind::AwaitExpression(_) | AstKind::YieldExpression(_) => {
                leaves_function()
            }
            AstKind::ForOfStatement(statement) if statement.r#await => leaves_function(),
            AstKind::VariableDeclaration(declaration) if declaration.kind.is_await() => leaves_function(),
            AstKind::BreakStatement(jump) => leaves(jump.label.as_ref().map(|label| label.name.as_str()), true),
            AstKind::ContinueStatement(jump) => leaves(jump.label.as_ref().map(|label| label.name.as_str()), false),
            _ => None,
        };
        [first, None]
    }

    /// A `var` outlives the block that gives it its value.
    fn is_assigned_var(&self, name: NodeId) -> bool {
        let mut around = self.semantic.nodes().ancestor_kinds(name).take_while(|kind| !kind.is_function_like());
        let declaration = around.find(|kind| kind.is_statement() || matches!(kind, AstKind::VariableDeclaration(_)));
        let is_var = |kind: AstKind| {
            kind.as_variable_declaration().is_some_and(|all| all.kind == VariableDeclarationKind::Var && !all.declare)
        };
        declaration.is_some_and(is_var)
            && self.semantic.nodes().kind(name).as_binding_identifier().is_some_and(|name| {
                self.semantic.scoping().symbol_flags(name.symbol_id()).is_function_scoped_declaration()
            })
    }

    fn scope_of(&self, symbol: SymbolId) -> Span {
        let scoping = self.semantic.scoping();
        let scope = scoping.symbol_scope_id(symbol);
        let span = self.semantic.nodes().kind(scoping.get_node_id(scope)).span();
        match self.semantic.symbol_declaration(symbol).kind() {
            _ if scope == scoping.root_scope_id() => EVERYWHERE,
            AstKind::Function(function) if function.is_expression() => just_around(span),
            _ => span,
        }
    }

    fn name(&self, node: NodeId, name: &IdentifierReference) -> Option<Mark> {
        let mark = |scope, effect| Some(Mark::new(name.span.start, scope, effect));
        if !self.semantic.scoping().get_reference(name.reference_id()).is_value() {
            return None;
        }
        let (end, keys) = self.path(node);
        let scope = match (symbol_of(self.semantic, name), name.name.as_str()) {
            (Some(symbol), _) => self.scope_of(symbol),
            (None, "eval" | "Function") => return mark(EVERYWHERE, Effect::Flag(Flag::Anything)),
            (None, "require") => return mark(EVERYWHERE, Effect::Flag(Flag::Throws)),
            (None, "arguments") => self.around(node, |kind| matches!(kind, AstKind::Function(_))),
            (None, global) => {
                let member = self.semantic.nodes().parent_kind(node).as_static_member_expression();
                let path = member.map(|member| format!("{global}.{}", member.property.name));
                if STATELESS.contains(&global) || path.is_some_and(|path| STATELESS.contains(&path.as_str())) {
                    return None;
                }
                EVERYWHERE
            }
        };
        if self.loggers.is_some_and(|loggers| console::is_logger(loggers, &name.name)) {
            return mark(scope, Effect::Flag(Flag::Prints));
        }
        let definition =
            symbol_of(self.semantic, name).map(|symbol| self.semantic.symbol_declaration(symbol).kind().span());
        let mark = match self.semantic.nodes().parent_kind(node) {
            // A private name is used as a variable is, and can be written only inside its class.
            AstKind::PrivateFieldExpression(field) => {
                let (end, keys) = self.path(field.node_id());
                let class = self.around(node, |kind| matches!(kind, AstKind::Class(_)));
                let root = format!("{}.#{}", name.name, field.field.name);
                mark(
                    if class.contains_inclusive(scope) { scope } else { class },
                    self.use_of(self.usage(end), &root, &keys),
                )
            }
            _ => mark(scope, self.use_of(self.usage(end), &name.name, &keys)),
        }?;
        Some(Mark { definition: definition.unwrap_or_default(), gifts: self.gifts(node), ..mark })
    }

    fn this(&self, node: NodeId) -> Option<Mark> {
        let nodes = self.semantic.nodes();
        let owns_this = |kind: AstKind| {
            matches!(kind, AstKind::Function(_) | AstKind::PropertyDefinition(_) | AstKind::StaticBlock(_))
        };
        let (root, start) = match nodes.parent_kind(node) {
            // A private name works only in its class, so it is used as a variable is.
            AstKind::PrivateFieldExpression(field) => (format!("this.#{}", field.field.name), field.node_id()),
            _ => ("this".to_owned(), node),
        };
        let (end, keys) = self.path(start);
        let is_super = matches!(nodes.kind(node), AstKind::Super(_));
        let effect =
            if is_super { self.use_of(Usage::Value, "this", "") } else { self.use_of(self.usage(end), &root, &keys) };
        let owner = self.around(node, owns_this);
        let scope = if owner == EVERYWHERE { owner } else { just_around(owner) };
        let mark = Mark::new(nodes.kind(node).span().start, scope, effect);
        Some(Mark { definition: self.definition_of_this(node), gifts: self.gifts(node), ..mark })
    }

    /// The last node of `a.b[i].c`, and its keys as JSON. 0 stands for any key.
    fn path(&self, mut node: NodeId) -> (NodeId, String) {
        let (nodes, mut keys) = (self.semantic.nodes(), String::new());
        loop {
            let span = nodes.kind(node).span();
            match nodes.parent_kind(node) {
                AstKind::StaticMemberExpression(member) => _ = write!(keys, ",\"{}\"", member.property.name),
                AstKind::ComputedMemberExpression(member) if member.object.span() == span => keys += ",0",
                parent if is_transparent(parent) => {}
                _ => return (node, keys),
            }
            node = nodes.parent_id(node);
        }
    }

    fn usage(&self, node: NodeId) -> Usage {
        let nodes = self.semantic.nodes();
        let span = nodes.kind(node).span();
        match nodes.parent_kind(node) {
            AstKind::CallExpression(call) if call.callee.span() == span => Usage::Call,
            AstKind::NewExpression(new) if new.callee.span() == span => Usage::Call,
            AstKind::TaggedTemplateExpression(_) => Usage::Call,
            AstKind::CallExpression(call) => self.usage_as_argument(call),
            AstKind::AssignmentExpression(assignment) if assignment.left.span() == span => {
                let is_data = assignment.operator.to_binary_operator().is_some() || is_primitive(&assignment.right);
                if is_data { Usage::WriteData } else { Usage::Write }
            }
            AstKind::UpdateExpression(_) => Usage::WriteData,
            AstKind::UnaryExpression(unary) if unary.operator.is_delete() => Usage::WriteData,
            AstKind::ForOfStatement(statement) if statement.left.span() == span => Usage::Write,
            AstKind::ForInStatement(statement) if statement.left.span() == span => Usage::WriteData,
            AstKind::AssignmentTargetWithDefault(target) if target.binding.span() == span => Usage::Write,
            AstKind::AssignmentTargetPropertyIdentifier(target) if target.binding.span == span => Usage::Write,
            AstKind::AssignmentTargetPropertyProperty(target) if target.binding.span() == span => Usage::Write,
            AstKind::ArrayAssignmentTarget(_) | AstKind::AssignmentTargetRest(_) => Usage::Write,
            AstKind::ForOfStatement(_) | AstKind::SpreadElement(_) => Usage::Members,
            AstKind::VariableDeclarator(declarator) if declarator.id.is_destructuring_pattern() => Usage::Members,
            AstKind::TemplateLiteral(template)
                if !matches!(nodes.parent_kind(template.node_id()), AstKind::TaggedTemplateExpression(_)) =>
            {
                Usage::Read
            }
            AstKind::ConditionalExpression(conditional) if conditional.test.span() == span => Usage::Read,
            AstKind::LogicalExpression(_) | AstKind::ConditionalExpression(_) | AstKind::ParenthesizedExpression(_) => {
                Some(self.usage(nodes.parent_id(node))).filter(|usage| *usage == Usage::Read).unwrap_or(Usage::Value)
            }
            AstKind::BinaryExpression(_)
            | AstKind::UnaryExpression(_)
            | AstKind::ComputedMemberExpression(_)
            | AstKind::ExpressionStatement(_)
            | AstKind::IfStatement(_)
            | AstKind::WhileStatement(_)
            | AstKind::DoWhileStatement(_)
            | AstKind::ForStatement(_)
            | AstKind::ForInStatement(_)
            | AstKind::SwitchStatement(_)
            | AstKind::SwitchCase(_) => Usage::Read,
            _ => Usage::Value,
        }
    }

    /// What the chain that begins at `node` is given, as in `a.b(f).on(g)` or `a.b = f`.
    fn gifts(&self, node: NodeId) -> Span {
        let nodes = self.semantic.nodes();
        let start = nodes.kind(node).span().start;
        let is_link = |kind: &AstKind| {
            let is_new = matches!(kind, AstKind::NewExpression(new) if new.callee.span().start == start);
            is_new || (kind.span().start == start && !kind.is_statement() && !kind.is_function_like())
        };
        let given = nodes.ancestor_kinds(node).take(40).take_while(is_link).filter_map(|kind| match kind {
            AstKind::CallExpression(call) => Some(Span::new(call.callee.span().end, call.span.end)),
            AstKind::NewExpression(new) => Some(Span::new(new.callee.span().end, new.span.end)),
            AstKind::AssignmentExpression(assignment) => Some(assignment.right.span()),
            _ => None,
        });
        given.reduce(Span::merge).unwrap_or_default()
    }

    /// The member that `this.name` stands for, or for a bare `this`, all of them.
    fn definition_of_this(&self, node: NodeId) -> Span {
        let nodes = self.semantic.nodes();
        let name = match nodes.parent_kind(node) {
            AstKind::StaticMemberExpression(member) => Some(member.property.name.as_str()),
            AstKind::PrivateFieldExpression(field) => Some(field.field.name.as_str()),
            _ => None,
        };
        let is_it = |key: &PropertyKey| key.name().as_deref() == name;
        let definition = nodes.ancestor_kinds(node).find_map(|kind| match kind {
            AstKind::ClassBody(body) if name.is_some() => {
                Some(body.body.iter().find(|member| member.property_key().is_some_and(is_it)).map(GetSpan::span))
            }
            AstKind::ClassBody(body) => Some(Some(body.span)),
            _ => None,
        });
        definition.flatten().unwrap_or_default()
    }

    fn use_of(&self, usage: Usage, root: &str, keys: &str) -> Effect {
        Effect::Use(usage, Path::new(usage, root, keys))
    }

    fn usage_as_argument(&self, call: &CallExpression) -> Usage {
        let root = call.callee.get_member_expr().map_or(&call.callee, |member| member.object());
        let is_global = root.get_identifier_reference().is_some_and(|name| symbol_of(self.semantic, name).is_none());
        match () {
            () if console::is_console_callee(self.semantic, &call.callee) => Usage::Read,
            () if is_global && call.arguments.len() == 1 && INSPECTING.contains(&self.text(call.callee.span())) => {
                Usage::Inspect
            }
            () => Usage::Value,
        }
    }
}

fn is_transparent(kind: AstKind) -> bool {
    matches!(
        kind,
        AstKind::ParenthesizedExpression(_)
            | AstKind::ChainExpression(_)
            | AstKind::TSAsExpression(_)
            | AstKind::TSSatisfiesExpression(_)
            | AstKind::TSNonNullExpression(_)
            | AstKind::TSTypeAssertion(_)
    )
}

fn is_primitive(expression: &Expression) -> bool {
    let inner = expression.get_inner_expression();
    is_primitive_literal(inner)
        || matches!(
            inner,
            Expression::TemplateLiteral(_) | Expression::BinaryExpression(_) | Expression::UnaryExpression(_)
        )
}

pub fn is_primitive_literal(expression: &Expression) -> bool {
    expression.is_undefined() || (expression.is_literal() && !matches!(expression, Expression::RegExpLiteral(_)))
}
