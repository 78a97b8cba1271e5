//! The page that a run is in, with its inline scripts.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::syntax::rewrite::{Form, Options, PageScript, Probe, Role, rewrite_page};
use crate::syntax::{Sites, Source};

/// The module id of the page itself, which no file reaches. Its scripts follow.
pub const PAGE_ID: u32 = 1 << 20;

pub struct Page {
    pub source: Arc<Source>,
    pub scripts: Vec<PageScript>,
    pub is_open: bool,
}

impl Page {
    pub fn rewrite(
        source: &Arc<Source>,
        role: Role,
        loggers: &[String],
        tags_returns: bool,
        probe: Option<Probe>,
    ) -> Option<(Page, Sites)> {
        let (emit, emits_commonjs, runner) = Default::default();
        let (form, module_id) = (Form::Script, PAGE_ID + 1);
        let options = Options {
            role,
            form,
            guarded: true,
            module_id,
            loggers,
            emit,
            emits_commonjs,
            tags_returns,
            probe,
            runner,
        };
        let (scripts, sites) = rewrite_page(source, source.markup.as_ref()?, options);
        Some((Page { source: source.clone(), scripts, is_open: role != Role::Imported }, sites))
    }

    pub fn script(&self, id: u32) -> Option<&PageScript> {
        self.scripts.get(id.checked_sub(PAGE_ID + 1)? as usize)
    }

    /// What the prelude needs to load it.
    pub fn describe(&self) -> Value {
        let scripts = (PAGE_ID + 1..).zip(&self.scripts).map(|(id, PageScript { script, site, .. })| {
            json!({ "id": id, "text": self.source.slice(script.span), "kind": script.kind, "site": site })
        });
        let (html, scripts) = (self.source.written(), Vec::from_iter(scripts));
        json!({ "id": PAGE_ID, "html": html, "isOpen": self.is_open, "scripts": scripts })
    }
}
