//! Rewrites each script of a page on its own, as the browser compiles them, with one table of sites for all.

use super::super::markup::{Markup, Script, ScriptKind};
use super::super::{Calling, FunctionFacts, Language, Site, SiteId, SiteKind, Sites, Source, parse};
use super::{Form, Options, Rewritten, rewrite_onto};

const HANDLER_HEAD: &str = "return function(event){";

pub struct PageScript {
    pub script: Script,
    /// What stands for its top level, which has its own place in the order. 0 for a handler, or outside the open file.
    pub site: SiteId,
    /// `None` if it does not parse.
    pub rewritten: Option<Rewritten>,
}

/// The module ids of the scripts count up from that in `options`.
pub fn rewrite_page(source: &Source, markup: &Markup, options: Options) -> (Vec<PageScript>, Sites) {
    let mut sites = Sites::of_file(source);
    let mut in_order: Vec<(u32, Script)> = (options.module_id..).zip(markup.scripts.iter().copied()).collect();
    // Handlers go last, so that the functions which they call are known.
    in_order.sort_by_key(|(_, script)| script.kind == ScriptKind::Handler);
    let mut scripts = Vec::new();
    for (module_id, script) in in_order {
        let (form, text) = code_of(markup, script);
        let own = Source::new(source.path.clone(), Language::JavaScript, text);
        let mut extended = sites.clone();
        let has_site = script.kind != ScriptKind::Handler && options.role.is_open();
        let site = if has_site { add_top_level(&mut extended, script) } else { 0 };
        let options = Options { form, module_id, ..options };
        let mut rewritten =
            parse(&own, |semantic| rewrite_onto(&own, semantic, options, extended, site)).ok().and_then(Result::ok);
        if let Some(rewritten) = &mut rewritten {
            sites = std::mem::take(&mut rewritten.sites);
        }
        scripts.push((module_id, PageScript { script, site, rewritten }));
    }
    scripts.sort_by_key(|script| script.0);
    (scripts.into_iter().map(|script| script.1).collect(), sites)
}

fn code_of(markup: &Markup, script: Script) -> (Form, String) {
    let mut code = markup.only(&[script]);
    code.truncate(script.span.end as usize);
    match (script.kind, (script.span.start as usize).checked_sub(HANDLER_HEAD.len())) {
        (ScriptKind::Classic, _) => (Form::Script, code),
        (ScriptKind::Module, _) => (Form::Module, code),
        (ScriptKind::Handler, Some(start)) => {
            code.replace_range(start..script.span.start as usize, HANDLER_HEAD);
            (Form::CommonJs, code + "}")
        }
        // With no room before it, it is left out of sight, as code that does not parse is.
        (ScriptKind::Handler, None) => (Form::CommonJs, code + "}"),
    }
}

fn add_top_level(sites: &mut Sites, Script { span, .. }: Script) -> SiteId {
    let facts =
        FunctionFacts { calling: Calling::InPlace, is_one_shot: true, has_one_queue: true, ..FunctionFacts::default() };
    sites.0.push(Site { kind: SiteKind::Function(facts), span, anchor: span.start, ..Site::default() });
    sites.0.len() as SiteId - 1
}
