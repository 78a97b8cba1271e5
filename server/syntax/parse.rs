//! Parses text with oxc, and resolves its bindings.

use std::fmt;

use oxc::allocator::Allocator;
use oxc::ast::ast::Program;
use oxc::diagnostics::OxcDiagnostic;
use oxc::parser::{ParseOptions, Parser};
use oxc::semantic::{Semantic, SemanticBuilder, SemanticBuilderReturn, Stats};
use oxc::span::SourceType;
use serde::{Deserialize, Serialize};

use super::limits::{MAX_BRACKETS, MAX_CHAIN, MAX_FILE_BYTES, plainly_fits, stack_needed};
use super::{Language, Source};

/// Why a file cannot be analysed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    TooLarge,
    TooDeep,
    TooSlow,
    Syntax { message: String, offset: u32 },
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::TooLarge => write!(f, "the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20),
            Refusal::TooDeep => write!(
                f,
                "the code is nested deeper than the limit of {MAX_BRACKETS} brackets or {MAX_CHAIN} chained tokens"
            ),
            Refusal::TooSlow => f.write_str("the file takes too long to parse or compile"),
            Refusal::Syntax { message, .. } => write!(f, "syntax error: {message}"),
        }
    }
}

impl std::error::Error for Refusal {}

impl Refusal {
    pub(super) fn from_diagnostic(error: &OxcDiagnostic) -> Refusal {
        let offset = error.labels.iter().map(|label| label.offset()).max().unwrap_or(0);
        Refusal::Syntax { message: error.message.to_string(), offset }
    }

    /// The cause, after the line and column if it has them.
    pub fn describe(&self, source: &Source) -> String {
        let Refusal::Syntax { offset, .. } = self else { return format!(" {self}") };
        let (line, column) = source.position(source.text.floor_char_boundary(*offset as usize) as u32);
        format!("{}:{}: {self}", line + 1, column + 1)
    }
}

/// Calls `read` with the parsed file, on a stack deep enough to walk it.
pub fn parse<T>(source: &Source, read: impl for<'a> FnOnce(&'a Semantic<'a>) -> T) -> Result<T, Refusal> {
    parse_by(source, true, read)
}

/// The same for text that we wrote, or that is only looked at: it leaves out the checks that need bindings.
pub fn parse_unchecked<T>(source: &Source, read: impl for<'a> FnOnce(&'a Semantic<'a>) -> T) -> Result<T, Refusal> {
    parse_by(source, false, read)
}

fn parse_by<T>(source: &Source, checks: bool, read: impl for<'a> FnOnce(&'a Semantic<'a>) -> T) -> Result<T, Refusal> {
    with_stack(&source.text, || {
        let builder = SemanticBuilder::new().with_check_syntax_error(checks);
        Ok(read(&checked(bind(tree_of(&Allocator::default(), source)?, builder))?))
    })
}

/// For a reader that keeps several files at once, and limits its own recursion. To resolve the bindings takes half as
/// long again, so that is done only for a tree that is wanted.
pub fn parse_if<'a>(
    allocator: &'a Allocator,
    source: &'a Source,
    is_wanted: impl FnOnce(&Program) -> bool,
) -> Result<Option<Semantic<'a>>, Refusal> {
    with_stack(&source.text, || {
        let program = tree_of(allocator, source)?;
        let bound = is_wanted(program).then(|| bind(program, SemanticBuilder::new()));
        // Two scripts of one page or component may each declare a name.
        let has_scripts = source.markup.as_ref().is_some_and(|markup| markup.scripts.len() > 1);
        bound.map(|bound| if has_scripts { Ok(bound.semantic) } else { checked(bound) }).transpose()
    })
}

/// The first regular expression that is not valid. Other parses leave them unread, to save time.
pub fn find_bad_regex(source: &Source) -> Option<Refusal> {
    let options = ParseOptions { parse_regular_expression: true, ..ParseOptions::default() };
    with_stack(&source.text, || parse_with(options, &Allocator::default(), &source.text, source_type(source)).map(drop))
        .err()
}

fn tree_of<'a>(allocator: &'a Allocator, source: &'a Source) -> Result<&'a Program<'a>, Refusal> {
    Ok(allocator.alloc(parse_program(allocator, &source.text, source_type(source))?))
}

fn bind<'a>(program: &'a Program<'a>, builder: SemanticBuilder<'a>) -> SemanticBuilderReturn<'a> {
    // With a guess at the sizes of its tables, oxc does not walk the tree once more to count.
    let share = |bytes_each: usize| (program.source_text.len() / bytes_each) as u32;
    let sizes = Stats::new(share(4), share(120), share(80), share(20));
    builder.with_build_nodes(true).with_stats(sizes).build(program)
}

fn checked(built: SemanticBuilderReturn) -> Result<Semantic, Refusal> {
    match built.diagnostics.errors().next() {
        Some(error) => Err(Refusal::from_diagnostic(error)),
        None => Ok(built.semantic),
    }
}

pub(super) fn with_stack<T>(text: &str, work: impl FnOnce() -> Result<T, Refusal>) -> Result<T, Refusal> {
    if plainly_fits(text) {
        return work();
    }
    let needed = stack_needed(text)?;
    stacker::maybe_grow(needed, needed, work)
}

pub(super) fn parse_program<'a>(
    allocator: &'a Allocator,
    text: &'a str,
    source_type: SourceType,
) -> Result<Program<'a>, Refusal> {
    parse_with(ParseOptions::default(), allocator, text, source_type)
}

fn parse_with<'a>(
    options: ParseOptions,
    allocator: &'a Allocator,
    text: &'a str,
    source_type: SourceType,
) -> Result<Program<'a>, Refusal> {
    let options = ParseOptions { allow_return_outside_function: true, ..options };
    let parsed = Parser::new(allocator, text, source_type).with_options(options).parse();
    match parsed.diagnostics.errors().next() {
        Some(error) => Err(Refusal::from_diagnostic(error)),
        None => Ok(parsed.program),
    }
}

pub(super) fn source_type(source: &Source) -> SourceType {
    let base = match source.language {
        Language::JavaScript => SourceType::jsx(),
        Language::TypeScript => SourceType::from_path(&source.path)
            .ok()
            .filter(|ts| ts.is_typescript_definition())
            .unwrap_or(SourceType::ts()),
        Language::Tsx => SourceType::tsx(),
    };
    if base.is_typescript_definition() {
        return base;
    }
    if matches!(source.extension(), "mjs" | "mts") { base.with_module(true) } else { base.with_unambiguous(true) }
}
