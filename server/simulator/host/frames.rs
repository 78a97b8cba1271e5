//! What the engine's call stack tells of the code that is running.

use std::cell::OnceCell;

use rquickjs::Ctx;

use super::super::library::{ENTRY_NAME, package_in_frame};
use super::super::path::Program;
use super::Host;
use crate::syntax::{SiteId, SiteKind};

/// Calls nested deeper in the file are not told apart.
pub const DEPTH_TRACED: u32 = 6;

/// How many frames of the open file are on the stack, counting no further than `most`.
pub fn depth(ctx: &Ctx, most: u32) -> u32 {
    let (mut depth, mut nameless) = (0, 0);
    for level in 0..512 {
        // Native frames have no name, and neither has the end of the stack.
        match ctx.script_or_module_name(level).and_then(|name| name.to_string().ok()) {
            Some(name) => (depth, nameless) = (depth + u32::from(name == ENTRY_NAME), 0),
            None => nameless += 1,
        }
        if depth >= most || nameless > 6 {
            break;
        }
    }
    depth
}

/// The source line of the innermost frame of the open file in an error's stack.
pub fn line_in_stack(stack: &str, program: &Program) -> Option<u32> {
    let line = stack.split_once(ENTRY_NAME)?.1.strip_prefix(':')?.split(|c: char| !c.is_ascii_digit()).next()?;
    Some(program.rewritten.source_line(line.parse().ok()?))
}

pub fn is_program_calling(ctx: Ctx) -> bool {
    // The wrappers of built-ins stand between.
    let mut names = callers(&ctx).filter(|name| !name.starts_with("unknown/builtins/") && name != "common/dates.js");
    names.next().is_some_and(|name| name.starts_with('<'))
}

pub fn is_package_calling(ctx: Ctx) -> bool {
    callers(&ctx).find(|name| name.starts_with('<')).is_some_and(|name| package_in_frame(&name).is_some())
}

/// The files of the nearest frames, but for the engine's own. Only the prelude's are not in angle brackets.
fn callers(ctx: &Ctx) -> impl Iterator<Item = String> {
    (0..12).filter_map(|level| ctx.script_or_module_name(level)?.to_string().ok())
}

impl Host {
    /// The file's call that is under way. That is the last one begun, unless an import has called back and gone on.
    pub(super) fn site_on_stack(&self, ctx: &Ctx, api: &str, last_begun: f64) -> SiteId {
        let state = self.state();
        let (sites, recorder) = (&state.program.sites, &state.recorder);
        let mut site = recorder.site(last_begun);
        let is_direct = sites[site].kind != SiteKind::Call || api.ends_with(&sites[site].name);
        if is_direct || state.loaded.len() < 2 || state.is_setup {
            return site;
        }
        let frames = OnceCell::new();
        while let Some(call) = recorder.last_call_of(sites[site].function).filter(|call| call.is_nested()) {
            if call.depth <= *frames.get_or_init(|| depth(ctx, DEPTH_TRACED)) || call.caller == site {
                break;
            }
            site = call.caller;
            if recorder.last_call_of(sites[site].function).is_some_and(|outer| outer.depth >= call.depth) {
                break;
            }
        }
        site
    }
}
