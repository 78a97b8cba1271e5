//! Gives calls, awaits and loops a site, and makes the running code report it.

use std::collections::{HashMap, HashSet};

use oxc::ast::AstKind;
use oxc::ast::ast::{
    Argument, ArrowFunctionBody, AssignmentTarget, CallExpression, CatchClause, Expression, FunctionBody,
    NewExpression, Statement,
};
use oxc::semantic::{NodeId, Semantic};
use oxc::span::{GetSpan, Span};

use super::super::ancestry::span_with_labels;
use super::super::makers::Makers;
use super::super::markup::Format;
use super::super::{Site, SiteId, SiteKind, Sites, Source};
use super::edits::Edits;
use super::effects::{self, Effects};
use super::guards::Guards;
use super::naming::callee_name;
use super::{
    Form, Options, Role, branches, components, console, exclusion, failures, functions, guards, loops, offers,
    patterns, probes, quirks, setup,
};

/// Adds to `sites`, where `top_level` stands for the code outside any function.
pub fn tag(
    source: &Source,
    semantic: &Semantic,
    helpers: &str,
    options: Options,
    sites: Sites,
    top_level: SiteId,
) -> (String, Sites) {
    let mut tagger = Tagger {
        source,
        semantic,
        options,
        edits: Edits::new(&source.text, helpers),
        sites,
        owners: vec![top_level; semantic.nodes().len()],
        functions: Vec::new(),
        effects: (options.guarded && options.role != Role::Package).then(|| Effects::new(semantic, helpers, options)),
        makers: (options.is_probed() && options.role.is_open()).then(|| Makers::new(semantic)),
        prologues: HashMap::new(),
        forwards: HashSet::new(),
    };
    let guards = (options.guarded || options.role.is_open()).then(|| Guards::new(semantic));
    // Parents come before their children, which is the order in which wraps must be added.
    for node in semantic.nodes().iter().skip(1) {
        tagger.owners[node.id().index()] = tagger.owners[semantic.nodes().parent_id(node.id()).index()];
        tagger.end_statement(node.id(), node.kind());
        tagger.console(node.id(), node.kind());
        if let Some(all) = node.kind().as_variable_declaration().filter(|all| all.kind.is_await())
            && let Some(value) = all.declarations[0].init.as_ref().filter(|_| options.emit.target.is_some())
        {
            tagger.edits.pass(value, "isCompiled('await using',");
        }
        if let Some(clause) = node.kind().as_catch_clause().filter(|_| options.role != Role::Package) {
            tagger.catch(clause);
        }
        if options.role == Role::Package {
            tagger.node_env(node.id(), node.kind());
        }
        if options.role.is_open() {
            tagger.control(node.id(), node.kind());
            tagger.sites.0[tagger.owners[node.id().index()] as usize].has_branch |=
                functions::is_branch(semantic, node.kind());
        }
        if options.role != Role::Package {
            tagger.function(node.id(), node.kind());
        }
        if options.role.is_open() && options.tags_returns {
            tagger.async_return(node.id(), node.kind());
        }
        if let Some(guards) = &guards {
            let before = tagger.edits.count();
            guards.guard(&mut tagger, node.id(), node.kind());
            if options.is_probed() {
                probes::add(&mut tagger, node.kind());
            }
            // Only the sites stay, so that each has one id in the main run and in the entries, which are always guarded.
            if !options.guarded {
                tagger.edits.truncate(before);
            }
        }
    }
    if options.role.is_open() {
        console::mark_wrappers(&mut tagger.sites, &tagger.forwards);
        functions::describe(&mut tagger);
        components::mark_react(&mut tagger);
    }
    if let Some(markup) = source.markup.as_ref().filter(|markup| markup.format != Format::Html) {
        components::expose(&mut tagger, markup);
    }
    if tagger.effects.is_some() {
        patterns::guard(&mut tagger);
    }
    let program = semantic.nodes().program();
    if let Some(first) = program.body.first().filter(|_| options.guarded && options.form == Form::Script) {
        let summary = effects::of_globals(semantic, helpers);
        tagger.edits.insert(first.span().start, format!(";{helpers}.shareGlobals({summary});"));
    }
    if options.role == Role::OpenWithEntries {
        offers::offer(&mut tagger);
    }
    if matches!(options.role, Role::OpenWithEntries | Role::Imported) && !options.is_probed() {
        setup::guard(&mut tagger, options.role);
    }
    quirks::shorten_scope(semantic, &mut tagger.edits, options.form == Form::Script);
    (tagger.edits.apply(), tagger.sites)
}

pub struct Tagger<'a, 's> {
    source: &'s Source,
    pub semantic: &'s Semantic<'a>,
    pub options: Options<'s>,
    pub edits: Edits<'s>,
    pub sites: Sites,
    /// For each node, the innermost function that is it or contains it.
    pub owners: Vec<SiteId>,
    pub functions: Vec<(SiteId, NodeId)>,
    /// Present where the code is guarded and is the project's own.
    pub effects: Option<Effects>,
    /// Present in the search for starvation.
    pub makers: Option<Makers<'a>>,
    /// For each function, the edit that begins its body.
    pub prologues: HashMap<NodeId, usize>,
    forwards: HashSet<SiteId>,
}

impl Tagger<'_, '_> {
    /// In a dependency there are no sites: the result only tells places apart.
    pub fn site(&mut self, node: NodeId, kind: SiteKind, span: Span, name: &str) -> i64 {
        if !self.options.role.is_open() {
            return self.place_id(span.start);
        }
        let anchor = match self.semantic.nodes().kind(node) {
            AstKind::CallExpression(call) if call.span == span => {
                call.callee.get_member_expr().and_then(|member| member.static_property_info()).map(|name| name.0.start)
            }
            _ => None,
        };
        let follows_await = kind == SiteKind::ConsoleCall && functions::follows_await(self.semantic, node);
        let (is_guarded, prints) = (self.effects.is_some(), kind == SiteKind::ConsoleCall);
        let [statement, handler] = if is_guarded {
            branches::steered_by(self.semantic, node, kind == SiteKind::Branch)
        } else {
            Default::default()
        };
        let excludes = if is_guarded && prints { exclusion::excluded_by(self.semantic, node) } else { Vec::new() };
        self.sites.0.push(Site {
            kind,
            span: span.into(),
            anchor: anchor.unwrap_or(span.start),
            name: name.to_owned(),
            function: self.owners[node.index()],
            follows_await,
            statement,
            handler,
            is_in_field: prints && exclusion::is_in_field(self.semantic, node),
            is_endless: false,
            has_branch: false,
            excludes: excludes.into_iter().map(Into::into).collect(),
        });
        self.sites.0.len() as i64 - 1
    }

    pub fn is_script(&self) -> bool {
        self.options.form == Form::Script
    }

    pub fn is_strict(&self, node: NodeId) -> bool {
        let scope = self.semantic.nodes().get_node(node).scope_id();
        self.options.form == Form::Module
            || self.options.emit.is_strict
            || self.semantic.scoping().scope_flags(scope).is_strict_mode()
    }

    /// A number that no site has, and no other place in any file.
    pub fn place_id(&self, offset: u32) -> i64 {
        -(i64::from(self.options.module_id) << 24 | i64::from(offset))
    }

    /// A wrap's closing bracket could join the next line to a statement that relied on a line break.
    fn end_statement(&mut self, node: NodeId, kind: AstKind) {
        let ends_in_expression = match kind {
            AstKind::VariableDeclaration(_) => match self.semantic.nodes().parent_kind(node) {
                AstKind::ForStatement(parent) => parent.body.span() == kind.span(),
                AstKind::ForInStatement(_) | AstKind::ForOfStatement(_) => false,
                _ => true,
            },
            AstKind::ExpressionStatement(_) | AstKind::ReturnStatement(_) | AstKind::ThrowStatement(_) => true,
            AstKind::PropertyDefinition(_) | AstKind::ExportDefaultDeclaration(_) => true,
            _ => false,
        };
        if ends_in_expression && !self.edits.text(kind.span()).ends_with(';') {
            self.edits.wrap(kind.span(), "", ";");
        }
    }

    /// A bundler replaces this text, so it works in a page that has no `process`.
    fn node_env(&mut self, node: NodeId, kind: AstKind) {
        if let AstKind::StaticMemberExpression(member) = kind
            && member.property.name == "NODE_ENV"
            && member.object.is_specific_member_access("process", "env")
            && guards::is_read(self, node)
        {
            self.edits.replace(member.span, format!(" {}.nodeEnv()", self.edits.helpers));
        }
    }

    fn console(&mut self, node: NodeId, kind: AstKind) {
        let (object, method) = match kind {
            AstKind::CallExpression(call) => return self.call(node, call),
            AstKind::StaticMemberExpression(member) if !member.optional => {
                (&member.object, Some(member.property.name.as_str()))
            }
            AstKind::ComputedMemberExpression(member) if !member.optional => (&member.object, None),
            _ => return,
        };
        let span = kind.span();
        let is_logger = console::is_logger(self.options.loggers, self.edits.text(span));
        if !(is_logger || console::is_printing_method(self.semantic, object, method))
            || !console::is_passed_on(self.semantic, node, span)
        {
            return;
        }
        if console::is_looked_up(self.semantic, node) {
            self.edits.call(span, "lastReference(");
        } else if !self.options.role.is_open() {
            self.edits
                .call(span, format_args!("referenceIn({},{},", self.options.module_id, self.source.line(span.start)));
        } else {
            let site = self.site(node, SiteKind::ConsoleReference, span, &self.given_name(node));
            self.edits.call(span, format_args!("reference({site},"));
        }
        if is_logger {
            self.edits.replace(span, format!("{}.logger", self.edits.helpers));
        }
    }

    fn call(&mut self, node: NodeId, call: &CallExpression) {
        let is_logger = console::is_logger(self.options.loggers, self.edits.text(call.callee.span()));
        if is_logger {
            self.edits.replace(call.callee.span(), format!(" {}.logger", self.edits.helpers));
        }
        let prints = is_logger || console::is_console_callee(self.semantic, &call.callee);
        if !self.options.role.is_open() {
            if prints {
                let tag = format!("atLine({},{}", self.options.module_id, self.source.line(call.span.start));
                self.tag_arguments(call.span, &call.arguments, &tag);
            } else if self.effects.is_some() && !call.is_require_call() {
                self.tag_arguments(call.span, &call.arguments, "called(0");
            }
            return;
        }
        let kind = if prints { SiteKind::ConsoleCall } else { SiteKind::Call };
        let site = self.site(node, kind, call.span, callee_name(&call.callee));
        self.tag_arguments(call.span, &call.arguments, &format!("at({site}"));
        if self.forwards_parameter(node, call) {
            self.forwards.insert(site as SiteId);
        }
    }

    /// The tag goes on the last argument, which is evaluated just before the call.
    /// Wrapping the call itself would break optional chains and `this`.
    fn tag_arguments(&mut self, call: Span, arguments: &[Argument], tag: &str) {
        let helpers = self.edits.helpers;
        match arguments.last() {
            Some(Argument::SpreadElement(spread)) => self.edits.call(spread.argument.span(), format_args!("{tag},")),
            Some(argument) => self.edits.call(argument.span(), format_args!("{tag},")),
            None => self.edits.insert(call.end - 1, format!("...{helpers}.{tag},{helpers}.none)")),
        }
    }

    /// Whether the call passes on a parameter of a function that does little else.
    fn forwards_parameter(&self, node: NodeId, call: &CallExpression) -> bool {
        let owner = self.owners[node.index()];
        let Ok(index) = self.functions.binary_search_by_key(&owner, |function| function.0) else { return false };
        let only_prepares = |body: &FunctionBody| match &body.statements[..] {
            [_] => true,
            [first, last] => {
                matches!(first, Statement::VariableDeclaration(_) | Statement::IfStatement(_))
                    && last.span().contains_inclusive(call.span)
            }
            _ => false,
        };
        let parameters = match self.semantic.nodes().kind(self.functions[index].1) {
            AstKind::Function(function) if !function.r#async && function.body.as_deref().is_some_and(only_prepares) => {
                &function.params
            }
            AstKind::ArrowFunctionExpression(arrow) if !arrow.r#async => match &arrow.body {
                ArrowFunctionBody::FunctionBody(body) if !only_prepares(body) => return false,
                _ => &arrow.params,
            },
            _ => return false,
        };
        let rest = parameters.rest.iter().map(|rest| &rest.rest.argument);
        let names = parameters.items.iter().map(|parameter| &parameter.pattern).chain(rest);
        let mut uses = names
            .filter_map(|name| name.get_binding_identifier())
            .flat_map(|name| self.semantic.symbol_references(name.symbol_id()));
        let arguments = Span::new(call.callee.span().end, call.span.end);
        uses.any(|reference| arguments.contains_inclusive(self.semantic.reference_span(reference)))
    }

    fn catch(&mut self, clause: &CatchClause) {
        let helpers = self.edits.helpers;
        let name = match &clause.param {
            Some(parameter) => parameter.pattern.get_identifier_name().map_or(String::new(), |name| name.to_string()),
            None => {
                self.edits.insert(clause.span.start + "catch".len() as u32, format!("({helpers}e)"));
                format!("{helpers}e")
            }
        };
        self.edits.insert(clause.body.span.start + 1, format!("{helpers}.caught({name});"));
    }

    fn control(&mut self, node: NodeId, kind: AstKind) {
        match kind {
            AstKind::NewExpression(new) => self.construct(node, new),
            AstKind::AwaitExpression(expression) => {
                let site = self.site(node, SiteKind::Await, expression.span, "await");
                self.edits.pass(&expression.argument, format_args!("await({site},"));
            }
            AstKind::ThrowStatement(statement) => {
                self.tag_value(node, SiteKind::Call, statement.span, "throw", &statement.argument)
            }
            AstKind::AssignmentExpression(assignment) => {
                if let AssignmentTarget::StaticMemberExpression(member) = &assignment.left
                    && !matches!(member.object, Expression::ThisExpression(_))
                {
                    self.tag_value(node, SiteKind::Call, assignment.span, "=", &assignment.right);
                }
            }
            AstKind::WhileStatement(_)
            | AstKind::DoWhileStatement(_)
            | AstKind::ForStatement(_)
            | AstKind::ForInStatement(_) => self.tag_loop(node, kind.span()),
            AstKind::ForOfStatement(statement) => {
                self.tag_loop(node, statement.span);
                if statement.r#await {
                    self.tag_value(node, SiteKind::Await, statement.span, "for await", &statement.right);
                }
            }
            _ => {}
        }
    }

    /// It makes no site, so that the timeline's sites are those of the hints.
    fn async_return(&mut self, node: NodeId, kind: AstKind) {
        let value = match kind {
            AstKind::ReturnStatement(statement) if failures::is_in_async_function(self.semantic, node) => {
                statement.argument.as_ref()
            }
            AstKind::ArrowFunctionExpression(arrow) if arrow.r#async => arrow.body.as_expression(),
            _ => None,
        };
        if let Some(value) = value {
            let (function, line) = (self.owners[node.index()], self.source.line(value.span().start));
            self.edits.pass(value, format_args!("returns({function},{line},"));
        }
    }

    fn construct(&mut self, node: NodeId, new: &NewExpression) {
        if new.span.end > new.callee.span().end && self.edits.text(new.span).ends_with(')') {
            let site = self.site(node, SiteKind::Call, new.span, callee_name(&new.callee));
            self.tag_arguments(new.span, &new.arguments, &format!("at({site}"));
        }
    }

    fn tag_value(&mut self, node: NodeId, kind: SiteKind, span: Span, name: &str, value: &Expression) {
        let site = self.site(node, kind, span, name);
        self.edits.pass(value, format_args!("at({site},"));
    }

    fn tag_loop(&mut self, node: NodeId, span: Span) {
        let site = self.site(node, SiteKind::Loop, span, "");
        let is_endless = loops::is_endless(self.semantic, node);
        self.sites.0[site as usize].is_endless = is_endless;
        self.edits.wrap(
            span_with_labels(self.semantic, node),
            format!("{{{}.cursor[1]={site};", self.edits.helpers),
            if is_endless { format!(";{}.cursor[1]=0}}", self.edits.helpers) } else { "}".to_owned() },
        );
    }
}
