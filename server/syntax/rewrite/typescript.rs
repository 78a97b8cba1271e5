//! Strips TypeScript and compiles JSX, with oxc's transformer.

use std::collections::BTreeMap;

use oxc::allocator::Allocator;
use oxc::codegen::{Codegen, CodegenOptions};
use oxc::semantic::SemanticBuilder;
use oxc::transformer::{HelperLoaderMode, JsxRuntime, TransformOptions, Transformer};

use super::super::parse::{parse_program, source_type, with_stack};
use super::super::{Refusal, Source};

/// Returns plain JavaScript, and for each of its lines the line of `tagged` that it came from.
pub fn strip(source: &Source, tagged: &str, helpers: &str) -> Result<(String, BTreeMap<u32, u32>), Refusal> {
    let mut options = TransformOptions::default();
    options.decorator.legacy = true;
    options.helper_loader.mode = HelperLoaderMode::External;
    options.jsx.runtime = JsxRuntime::Classic;
    options.jsx.pragma = Some(format!("{helpers}.element"));
    options.jsx.pragma_frag = Some(format!("{helpers}.none"));

    // Offsets in `tagged` mean nothing to the user, but its lines are the source's.
    let on_source_line = |refusal| match refusal {
        Refusal::Syntax { message, offset } => {
            let line = tagged.bytes().take(offset as usize).filter(|&byte| byte == b'\n').count() as u32 + 1;
            Refusal::Syntax { message, offset: source.line_span(line).start }
        }
        other => other,
    };
    let stripped = with_stack(tagged, || {
        let allocator = Allocator::default();
        let mut program = parse_program(&allocator, tagged, source_type(source))?;
        let scoping = SemanticBuilder::new().with_enum_eval(true).build(&program).semantic.into_scoping();
        let result = Transformer::new(&allocator, &source.path, &options).build_with_scoping(scoping, &mut program);
        if let Some(error) = result.diagnostics.errors().next() {
            return Err(Refusal::from_diagnostic(error));
        }
        let codegen = CodegenOptions { source_map_path: Some(source.path.clone()), ..CodegenOptions::default() };
        let output = Codegen::new().with_options(codegen).build(&program);
        let mut lines = BTreeMap::new();
        for token in output.map.iter().flat_map(|map| map.get_tokens()) {
            lines.entry(token.get_dst_line() + 1).or_insert(token.get_src_line() + 1);
        }
        Ok((output.code, lines))
    });
    stripped.map_err(on_source_line)
}
