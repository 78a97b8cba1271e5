//! Gives each function a site, and the code that it begins with.

use oxc::ast::AstKind;
use oxc::ast::ast::{
    ArrowFunctionBody, BindingPattern, Expression, FormalParameter, FormalParameters, IdentifierReference,
};
use oxc::semantic::NodeId;
use oxc::span::GetSpan;

use super::super::names::{class_of_parameter, symbol_of};
use super::super::{FunctionFacts, SiteId, SiteKind, Takes};
use super::functions;
use super::tags::Tagger;

impl Tagger<'_, '_> {
    /// Begins each function with its summary, for when it is only being looked at, and with a report of the call.
    pub fn function(&mut self, node: NodeId, kind: AstKind) {
        let helpers = self.edits.helpers;
        let (name, parameters, is_async, body) = match kind {
            AstKind::Function(function) if let Some(body) = &function.body => {
                (function.name(), &function.params, function.r#async, Ok(&**body))
            }
            AstKind::ArrowFunctionExpression(arrow) => match &arrow.body {
                ArrowFunctionBody::FunctionBody(body) => (None, &arrow.params, arrow.r#async, Ok(&**body)),
                expression => (None, &arrow.params, arrow.r#async, Err(expression.span())),
            },
            // TypeScript lets nobody write to its members.
            AstKind::TSEnumDeclaration(all) if self.effects.is_some() && !all.declare && !all.r#const => {
                return self.edits.insert(all.span.end, format!(";{helpers}.constant({});", all.id.name));
            }
            AstKind::Class(class) if let Some(effects) = self.effects.as_ref().filter(|_| !class.declare) => {
                let summary = self.options.has_summaries().then(|| effects.of_function(class.span, 0));
                let summary = summary.as_deref().unwrap_or("0");
                let block = format!(";static{{{helpers}.describeClass(this,()=>{summary})}}");
                return self.edits.insert(class.body.span.end - 1, block);
            }
            _ => return,
        };
        let mut prologue = String::new();
        let mut site = 0;
        if self.options.role.is_open() {
            let name = name.map_or_else(|| self.given_name(node), |name| name.to_string());
            site = self.function_site(node, &name, parameters);
            // The prelude finds a function's site by this text.
            prologue = format!("{helpers}.$enter({site})");
            if self.options.is_suspect(kind.span()) {
                prologue += &format!(";{helpers}.lap({site})");
            }
        }
        if !self.options.has_summaries() {
            prologue.insert(0, ';');
        } else if let Some(effects) = &self.effects {
            let (summary, tries) = (
                effects.of_function(kind.span(), site),
                if is_async && !self.options.is_probed() { format!(";{helpers}.try()") } else { String::new() },
            );
            let place = if site == 0 { self.place_id(kind.span().start) } else { site.into() };
            let describe = match functions::plain_parameters(self.semantic, node).filter(|_| !self.options.is_probed())
            {
                Some(names) => format!(
                    "if(({helpers}.cursor[2]||{helpers}.cursor[3]&&{helpers}.isLong({place}))&&{helpers}.$describe({summary},{place},[{names}]))return {helpers}.kept[0]"
                ),
                None => format!("if({helpers}.cursor[2])return void {helpers}.$describe({summary})"),
            };
            prologue = format!("{describe};{prologue}{tries}");
        }
        if is_async
            && kind.as_function().is_some_and(|function| function.generator)
            && self.options.emit.is_older_than(2018)
        {
            prologue += &format!(";{helpers}.isCompiled('an async generator')");
        }
        match body {
            Ok(body) => self.edits.prepend(body, prologue),
            Err(expression) => self.edits.wrap(expression, format!("{{{prologue};return "), "}"),
        }
        self.prologues.insert(node, self.edits.last());
    }

    /// Adds statements to the end of a function's prologue.
    pub fn add_to_prologue(&mut self, function: NodeId, statements: &str) {
        let Some(text) = self.prologues.get(&function).map(|&edit| self.edits.text_mut(edit)) else { return };
        text.insert_str(text.rfind(';').map_or(0, |end| end + 1), statements);
    }

    fn is_type_only(&self, name: &IdentifierReference) -> bool {
        let declaration = symbol_of(self.semantic, name).map(|symbol| self.semantic.symbol_declaration(symbol).kind());
        matches!(declaration, None | Some(AstKind::TSInterfaceDeclaration(_) | AstKind::TSTypeAliasDeclaration(_)))
    }

    fn function_site(&mut self, node: NodeId, name: &str, parameters: &FormalParameters) -> SiteId {
        let span = self.semantic.nodes().kind(node).span();
        let names = parameters.items.iter().map(|parameter| parameter.pattern.get_identifier_name());
        let names = names.chain(parameters.rest.iter().map(|rest| rest.rest.argument.get_identifier_name()));
        let takes = |parameter: &FormalParameter| {
            let class = class_of_parameter(parameter).filter(|class| !self.is_type_only(class));
            match class {
                Some(class) => Takes::Instance(class.name.to_string()),
                None if let Some(maker) = self.makers.as_ref().and_then(|all| all.of(self.semantic, parameter)) => {
                    Takes::Made(maker.to_owned())
                }
                None if has_numeric_default(parameter) => Takes::Nothing,
                None if parameter.pattern.is_object_pattern() => Takes::Options,
                None => Takes::Anything,
            }
        };
        let facts = FunctionFacts {
            parameters: names.map(|name| name.map_or("argument".to_owned(), |name| name.to_string())).collect(),
            takes: parameters.items.iter().filter(|_| self.options.is_probed()).map(takes).collect(),
            label: self.label(node, name),
            ..FunctionFacts::default()
        };
        let site = self.site(node, SiteKind::Function(facts), span, name);
        self.owners[node.index()] = site as SiteId;
        self.functions.push((site as SiteId, node));
        site as SiteId
    }
}

/// `retries = 3`, or `{ retries = 3 } = {}`.
fn has_numeric_default(parameter: &FormalParameter) -> bool {
    match (&parameter.pattern, parameter.initializer.as_deref()) {
        (BindingPattern::ObjectPattern(options), Some(Expression::ObjectExpression(_))) => options
            .properties
            .iter()
            .any(|it| matches!(&it.value, BindingPattern::AssignmentPattern(it) if it.right.is_number_literal())),
        (_, default) => default.is_some_and(Expression::is_number_literal),
    }
}
