//! Turns a file into code that the engine can run and that reports what it does.
//!
//! Each pass edits text that the next parses again, and is skipped when it has nothing to do: tag,
//! lower decorators, strip TypeScript and JSX, hoist mocks, avoid the engine's quirks, lower modules.
//! Inserted code calls the helpers of `prelude/`.

mod async_iteration;
mod branches;
mod components;
mod console;
mod decorators;
mod edits;
mod effects;
mod exclusion;
mod failures;
mod free_names;
mod functions;
mod guards;
mod hoisting;
mod likeliest;
mod loops;
mod modules;
mod namespaces;
mod naming;
mod offers;
mod pages;
mod patterns;
mod probes;
mod prologues;
mod quirks;
mod setup;
mod tags;
mod typescript;

use std::collections::BTreeMap;

use oxc::ast::AstKind;
use oxc::semantic::Semantic;
use serde::{Deserialize, Serialize};

pub use console::{PRINTING_METHODS, mentions_console};
pub use effects::FIRING_METHODS;
pub use free_names::FreeName;
pub use modules::Interface;
pub use pages::{PageScript, rewrite_page};

use super::build::{Emit, Runner};
use super::parse::parse_unchecked;
use super::{Language, Refusal, SiteId, SiteKind, Sites, Source, Span};
use edits::Edits;

/// Globals whose models take long enough to load that they are made before a snapshot, and not in each replay.
#[rustfmt::skip]
const COSTLY_GLOBALS: &[&str] = &[
    "console", "setTimeout", "setInterval", "setImmediate", "requestAnimationFrame", "fetch", "process", "document", "window",
    "addEventListener", "EventTarget", "AbortController", "MessageChannel", "MutationObserver", "XMLHttpRequest", "Buffer",
    "URL", "URLSearchParams", "performance", "ReadableStream",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Form {
    /// Runs in the global scope.
    Script,
    /// Evaluates to a function of the helpers, `exports`, `require`, `module` and the file's names.
    CommonJs,
    /// Evaluates to a function of the imports, which returns the body.
    Module,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// The open file: everything in it is tagged.
    Open,
    /// The open file, with its functions offered as entries.
    OpenWithEntries,
    /// Another file of the project: its functions have summaries, and its console calls are tagged.
    Imported,
    /// A file of a package: only its console calls are tagged.
    Package,
}

impl Role {
    fn is_open(self) -> bool {
        matches!(self, Role::Open | Role::OpenWithEntries)
    }
}

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub role: Role,
    /// Module syntax overrides this.
    pub form: Form,
    /// Whether operators and conditions must notice unknown values. It slows them down.
    pub guarded: bool,
    pub module_id: u32,
    pub loggers: &'a [String],
    pub emit: Emit,
    /// Whether TypeScript turns its imports into calls of `require`, which it leaves where they stand.
    pub emits_commonjs: bool,
    /// Whether async functions report what they return, which only the timeline needs.
    pub tags_returns: bool,
    pub probe: Option<Probe<'a>>,
    pub runner: Option<Runner>,
}

/// A search for starvation.
#[derive(Clone, Copy)]
pub struct Probe<'a> {
    /// The cycles of this file to watch.
    pub suspects: &'a [Span],
    /// Summaries are much of the code to compile, and few searches ask for one.
    pub has_summaries: bool,
}

impl Probe<'static> {
    pub fn of_other_file(has_summaries: bool) -> Self {
        Probe { suspects: &[], has_summaries }
    }
}

impl Options<'_> {
    fn is_probed(&self) -> bool {
        self.probe.is_some()
    }

    fn has_summaries(&self) -> bool {
        self.probe.is_none_or(|probe| probe.has_summaries)
    }

    fn suspects(&self) -> &[Span] {
        self.probe.map_or(&[], |probe| probe.suspects)
    }

    fn is_suspect(&self, span: impl Into<Span>) -> bool {
        self.suspects().contains(&span.into())
    }
}

pub struct Rewritten {
    pub code: String,
    pub form: Form,
    /// The name under which the code expects the helpers.
    pub helpers: String,
    pub sites: Sites,
    pub interface: Interface,
    pub free_names: Vec<FreeName>,
    /// Those of [`COSTLY_GLOBALS`] that it names.
    pub globals: Vec<&'static str>,
    pub defined_globals: Vec<String>,
    pub optional_imports: Vec<String>,
    /// The modules that the file requires before it does anything else.
    pub leading_requires: Vec<String>,
    pub handling: failures::Handling,
    /// Whether code that is not followed could get hold of a function that prints.
    pub has_loose_printers: bool,
    pub is_guarded: bool,
    pub has_summaries: bool,
    pub has_jsx: bool,
    /// Whether the driver of lowered code must be in place before this runs.
    pub is_lowered: bool,
    /// Maps lines of `code` to lines of the source, where they differ.
    lines: BTreeMap<u32, u32>,
}

impl Rewritten {
    /// All of it that can affect what is loaded before its own code.
    pub fn imports(&self) -> impl Serialize {
        let Rewritten { form, interface, optional_imports, leading_requires, handling, is_guarded, .. } = self;
        let names = (&self.globals, self.has_jsx, &self.helpers);
        let requests = (&interface.requests, interface.is_in_place, optional_imports, leading_requires);
        (names, form, requests, handling, is_guarded, self.has_summaries)
    }

    pub fn source_line(&self, line: u32) -> u32 {
        self.lines.range(..=line).next_back().map_or(line, |(_, &source_line)| source_line)
    }
}

pub fn rewrite(source: &Source, semantic: &Semantic, options: Options) -> Result<Rewritten, Refusal> {
    rewrite_onto(source, semantic, options, Sites::of_file(source), 0)
}

fn rewrite_onto(
    source: &Source,
    semantic: &Semantic,
    mut options: Options,
    sites: Sites,
    top_level: SiteId,
) -> Result<Rewritten, Refusal> {
    let mut helpers = "$ll".to_owned();
    while source.text.contains(&helpers) {
        helpers.push('_');
    }
    let needs = Needs::of(semantic);
    options.guarded |= needs.unknowns;
    // A template may be the only user of an import, and a witness needs the classes that types name.
    options.emit.keeps_imports |= source.markup.is_some() || (options.is_probed() && options.role.is_open());
    let form = if super::environment::has_module_syntax(semantic) { Form::Module } else { options.form };

    let (mut code, sites) = tags::tag(source, semantic, &helpers, Options { form, ..options }, sites, top_level);
    let mut lines = BTreeMap::new();
    if needs.namespaces {
        code = edit_again(&Source::new(source.path.clone(), source.language, code), &helpers, namespaces::merge)?;
    }
    let name = if form == Form::Module { "module.mjs" } else { "script.js" };
    let plain = |code| Source::new(name.into(), Language::JavaScript, code);
    let has_legacy_decorators = options.emit.has_legacy_decorators.unwrap_or(needs.parameter_decorators);
    if needs.decorators && !has_legacy_decorators {
        let is_assumed = options.emit.has_legacy_decorators.is_none();
        let tagged = Source::new(source.path.clone(), source.language, code);
        code = edit_again(&tagged, &helpers, |semantic, edits| decorators::lower(semantic, edits, is_assumed))?;
    }
    if source.language != Language::JavaScript
        || needs.jsx
        || needs.decorators
        || (needs.fields && options.emit.assigns_fields)
    {
        (code, lines) = typescript::strip(
            source,
            &code,
            options.emit,
            needs.parameter_properties,
            typescript::jsx_factory(semantic, &helpers),
        )?;
    }
    let hoisting_runner = options.runner.filter(|_| hoisting::applies_to(semantic));
    if let Some(runner) = hoisting_runner {
        code = edit_again(&plain(code), &helpers, |semantic, edits| hoisting::hoist(semantic, edits, runner))?;
    }
    let is_in_place = hoisting_runner.is_some() || (options.emits_commonjs && modules::acts_before_import(semantic));
    if needs.quirks {
        code = edit_again(&plain(code), &helpers, quirks::avoid)?;
    }
    let (mut interface, mut around) = Default::default();
    if form == Form::Module || needs.lowering {
        code = edit_again(&plain(code), &helpers, |semantic, edits| {
            around = async_iteration::lower(semantic, edits, options.role.is_open());
            interface = modules::lower(semantic, edits, options, is_in_place);
        })?;
    }
    let free_names = free_names::find(semantic);
    let is_named = |name: &&str| free_names.iter().any(|free| free.name == *name);
    let globals = COSTLY_GLOBALS.iter().copied().filter(is_named).collect();
    if options.emit.is_strict && form != Form::Module {
        code.insert_str(0, "'use strict';");
    }
    // At an opening parenthesis the engine reads ahead to the closing one, so none goes around a whole module.
    code = match form {
        Form::Script if quirks::has_too_many_globals(source, semantic) => format!("(()=>{{{code}\n}})()"),
        Form::Script => code,
        Form::CommonJs => {
            format!("0,function({helpers}){{return function(exports,require,module,__filename,__dirname){{{code}\n}}}}")
        }
        Form::Module => modules::wrap(&code, &interface, &helpers, around),
    };
    let has_loose_printers = sites.iter().any(|(_, site)| match site.facts() {
        Some(facts) => facts.may_print && (facts.is_loose || form == Form::Script),
        None => site.kind == SiteKind::ConsoleReference,
    });
    Ok(Rewritten {
        code,
        form,
        helpers,
        has_loose_printers,
        sites,
        interface,
        free_names,
        globals,
        defined_globals: free_names::defined_globals(semantic, form == Form::Script),
        optional_imports: free_names::optional_imports(semantic),
        leading_requires: if is_in_place { Vec::new() } else { free_names::leading_requires(semantic) },
        handling: failures::handling(semantic),
        is_guarded: options.guarded,
        has_summaries: options.has_summaries(),
        has_jsx: needs.jsx,
        is_lowered: needs.lowering,
        lines,
    })
}

fn edit_again(source: &Source, helpers: &str, edit: impl FnOnce(&Semantic, &mut Edits)) -> Result<String, Refusal> {
    parse_unchecked(source, |semantic| {
        let mut edits = Edits::new(&source.text, helpers);
        edit(semantic, &mut edits);
        edits.apply()
    })
}

#[derive(Default)]
struct Needs {
    quirks: bool,
    jsx: bool,
    fields: bool,
    parameter_properties: bool,
    decorators: bool,
    /// Only the legacy kind has these.
    parameter_decorators: bool,
    namespaces: bool,
    lowering: bool,
    /// Whether unknown values are so likely that a run without guards would be wasted.
    unknowns: bool,
}

impl Needs {
    fn of(semantic: &Semantic) -> Needs {
        let mut needs = Needs::default();
        let is_outside = |specifier: &str| !super::environment::is_node_builtin(specifier);
        for node in semantic.nodes().iter() {
            needs.quirks |= quirks::applies_to(semantic, node.id());
            match node.kind() {
                AstKind::JSXElement(_) | AstKind::JSXFragment(_) => needs.jsx = true,
                AstKind::PropertyDefinition(_) => needs.fields = true,
                AstKind::Decorator(_) | AstKind::AccessorProperty(_) => needs.decorators = true,
                AstKind::FormalParameter(parameter) => {
                    needs.parameter_decorators |= !parameter.decorators.is_empty();
                    needs.parameter_properties |= parameter.has_modifier();
                }
                AstKind::TSNamespaceDeclaration(_) => needs.namespaces = true,
                AstKind::Function(function) => needs.lowering |= function.r#async && function.generator,
                AstKind::ForOfStatement(statement) => needs.lowering |= statement.r#await,
                AstKind::VariableDeclaration(declaration) => needs.lowering |= declaration.kind.is_await(),
                AstKind::ImportExpression(_) => needs.lowering = true,
                AstKind::StaticMemberExpression(member)
                    if let Some(object) = member.object.get_identifier_reference() =>
                {
                    let path = (object.name.as_str(), member.property.name.as_str());
                    needs.unknowns |= matches!(
                        path,
                        ("process", "env" | "argv")
                            | ("Math", "random")
                            | ("Date", "now")
                            | ("document", "querySelector" | "getElementById")
                    );
                }
                AstKind::TSExternalModuleReference(_) => needs.unknowns = true,
                AstKind::ImportDeclaration(import) => needs.unknowns |= is_outside(&import.source.value),
                AstKind::CallExpression(call) => {
                    needs.unknowns |= call.callee.is_specific_id("fetch")
                        || call.common_js_require().is_some_and(|specifier| is_outside(&specifier.value));
                }
                _ => {}
            }
        }
        needs
    }
}
