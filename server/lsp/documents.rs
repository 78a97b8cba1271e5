//! The open documents. Each change makes a new snapshot, and abandons the work on the old one.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tower_lsp::lsp_types::{TextDocumentContentChangeEvent, TextDocumentItem, Url};

use super::convert;
use super::steady::{Shown, types_name};
use crate::analysis::Hint;
use crate::syntax::markup::Format;
use crate::syntax::{Language, Source};
use crate::workspace::settings::{Layer, Settings};
use crate::workspace::{Snapshot, Workspace, real_path};

struct Document {
    /// As the editor has it; the snapshot's text has its shebang and lone CRs masked.
    text: String,
    version: i32,
    /// The name under which importers find it.
    real_path: Option<PathBuf>,
    snapshot: Arc<Snapshot>,
    shown: Option<Shown>,
    /// Whether the last edit was a keystroke in a name, and was made just now.
    is_typing_name: bool,
}

/// A snapshot that needs its diagnostics published.
pub struct Update {
    pub uri: Url,
    pub version: i32,
    pub snapshot: Arc<Snapshot>,
    /// The `looplens.toml` that could not be used.
    pub bad_settings: Option<PathBuf>,
}

#[derive(Default)]
pub struct Documents {
    pub workspace: Arc<Workspace>,
    pub editor_settings: Layer,
    open: HashMap<Url, Document>,
}

impl Documents {
    pub fn snapshot(&self, uri: &Url) -> Option<Arc<Snapshot>> {
        Some(self.open.get(uri)?.snapshot.clone())
    }

    fn still_at(&mut self, uri: &Url, source: &Arc<Source>) -> Option<&mut Document> {
        self.open.get_mut(uri).filter(|document| Arc::ptr_eq(&document.snapshot.source, source))
    }

    /// The hints to show, given those of `source` if it parses, and whether to ask again after a pause. `None` if the
    /// document has changed since.
    pub fn steady(&mut self, uri: &Url, source: Arc<Source>, fresh: Option<Vec<Hint>>) -> Option<(Vec<Hint>, bool)> {
        let document = self.still_at(uri, &source)?;
        Some(match (&document.shown, fresh) {
            (shown, None) => (shown.iter().flat_map(|shown| shown.moved_to(&source)).collect(), false),
            (Some(shown), Some(fresh)) if document.is_typing_name && shown.is_upset_in(&source, &fresh) => {
                (shown.moved_to(&source), true)
            }
            (_, Some(hints)) => {
                document.shown = Some(Shown { source, hints: hints.clone() });
                (hints, false)
            }
        })
    }

    /// Returns whether the document is still at `source`, whose last name is then taken as finished.
    pub fn finish_name(&mut self, uri: &Url, source: &Arc<Source>) -> bool {
        self.still_at(uri, source).is_some_and(|document| std::mem::take(&mut document.is_typing_name))
    }

    /// This and the next three return the documents whose results may have changed, the edited one first.
    pub fn open(&mut self, item: TextDocumentItem) -> Vec<Update> {
        let file = item.uri.to_file_path().ok().filter(|_| item.uri.scheme() == "file");
        let real_path = file.as_deref().map(real_path);
        // A buffer with no file keeps its name for the extension, and gets no folder.
        let path = file.unwrap_or_else(|| Path::new(item.uri.path()).file_name().unwrap_or_default().into());
        let language = Language::of(&path).filter(|language| *language != Language::JavaScript).unwrap_or(
            match item.language_id.as_str() {
                "typescript" => Language::TypeScript,
                "typescriptreact" | "tsx" => Language::Tsx,
                _ => Language::JavaScript,
            },
        );
        let format = Format::of(&path).or(Format::named(&item.language_id));
        let snapshot = Arc::new(Snapshot::new(
            self.workspace.clone(),
            Source::of_file(path, language, format, item.text.clone()),
            Settings::default(),
        ));
        let source = snapshot.source.clone();
        if let Some(replaced) = self.open.insert(
            item.uri.clone(),
            Document {
                text: item.text,
                version: item.version,
                real_path,
                snapshot,
                shown: None,
                is_typing_name: false,
            },
        ) {
            replaced.snapshot.cancel.cancel();
        }
        self.changed(&item.uri, source)
    }

    pub fn edit(&mut self, uri: &Url, version: i32, changes: Vec<TextDocumentContentChangeEvent>) -> Vec<Update> {
        let Some(document) = self.open.get_mut(uri) else { return Vec::new() };
        let mut source = document.snapshot.source.clone();
        for change in changes {
            match change.range {
                Some(range) => document.text.replace_range(convert::span(&source, range).range(), &change.text),
                None => document.text = change.text,
            }
            source = Source::of_file(source.path.clone(), source.language, source.format(), document.text.clone());
        }
        document.version = version;
        document.is_typing_name = types_name(document.snapshot.source.written(), source.written());
        self.changed(uri, source)
    }

    pub fn close(&mut self, uri: &Url) -> Vec<Update> {
        let Some(document) = self.open.remove(uri) else { return Vec::new() };
        document.snapshot.cancel.cancel();
        let Some(path) = document.real_path else { return Vec::new() };
        self.workspace.buffers.lock().remove(&path);
        self.renew_if(|snapshot| snapshot.imports.lock().contains(&path))
    }

    /// Makes a new snapshot, of the same text, for each document that `is_stale`.
    pub fn renew_if(&mut self, is_stale: impl Fn(&Snapshot) -> bool) -> Vec<Update> {
        let stale = self.open.iter().filter(|(_, document)| is_stale(&document.snapshot));
        let stale: Vec<_> = stale.map(|(uri, document)| (uri.clone(), document.snapshot.source.clone())).collect();
        stale.into_iter().filter_map(|(uri, source)| self.renew(&uri, source)).collect()
    }

    fn changed(&mut self, uri: &Url, source: Arc<Source>) -> Vec<Update> {
        let mut updates = Vec::from_iter(self.renew(uri, source.clone()));
        if let Some(path) = self.open[uri].real_path.clone() {
            self.workspace.buffers.lock().insert(path.clone(), source);
            updates.extend(self.renew_if(|snapshot| snapshot.imports.lock().contains(&path)));
        }
        updates
    }

    fn renew(&mut self, uri: &Url, source: Arc<Source>) -> Option<Update> {
        let document = self.open.get_mut(uri)?;
        let first_folder = self.workspace.folders.lock().first().cloned().unwrap_or_default();
        let folder = source.path.parent().filter(|folder| folder.is_absolute()).unwrap_or(&first_folder);
        let workspace_folder = self.workspace.folders.lock().iter().find(|root| folder.starts_with(root)).cloned();
        let root = workspace_folder.as_deref().unwrap_or(folder);
        let found = Settings::find(folder, root, &self.editor_settings);
        let bad_settings = found.as_ref().err().map(|problem| problem.path.clone());
        let settings = found.unwrap_or_else(|_| Settings::new(root, Layer::default(), &self.editor_settings));
        let mut snapshot = Snapshot::new(self.workspace.clone(), source, settings);
        snapshot.likely_project = document.snapshot.last_known_project();
        let snapshot = Arc::new(snapshot);
        std::mem::replace(&mut document.snapshot, snapshot.clone()).cancel.cancel();
        Some(Update { uri: uri.clone(), version: document.version, snapshot, bad_settings })
    }
}
