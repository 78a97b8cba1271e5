//! The language server. Edits apply in order; all slow work is done on a snapshot, on another thread.

mod convert;
mod documents;
mod extensions;
mod log;
mod publisher;
mod steady;
mod transport;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use serde_json::{Map, Value, json};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::*;
use tower_lsp::{LanguageServer, LspService};

use crate::syntax::Language;
use crate::syntax::markup::Format;
use crate::workspace::settings::Layer;
use crate::workspace::{NODE_VERSION_FILES, Snapshot, real_path};
use documents::Documents;
use publisher::Publisher;

const WATCHED_FILES: &str = "**/*.{js,mjs,cjs,jsx,ts,mts,cts,tsx,html,htm,vue,svelte,json,toml,yaml,lock,lockb}";
/// A folder that is renamed gives one event for each name, and none for its files.
const CREATED_OR_DELETED: u8 = 1 | 4;

/// A name that has stood for this long is not half typed.
const NAME_PAUSE: Duration = Duration::from_millis(1500);

pub fn serve() -> anyhow::Result<ExitCode> {
    log::start();
    let (service, socket) = LspService::build(|client| Server {
        publisher: Publisher::new(client),
        documents: Arc::default(),
        can_watch: OnceLock::new(),
        hover_kind: OnceLock::new(),
        first_settings: OnceLock::new(),
    })
    .custom_method("looplens/status", Server::status)
    .custom_method("looplens/order", Server::order)
    .custom_method("looplens/outputs", Server::outputs)
    .custom_method("looplens/timeline", Server::timeline)
    .finish();
    Ok(transport::serve(service, socket, std::io::stdin(), std::io::stdout())?)
}

struct Server {
    publisher: Arc<Publisher>,
    documents: Arc<Mutex<Documents>>,
    can_watch: OnceLock<()>,
    hover_kind: OnceLock<MarkupKind>,
    /// Those of `initializationOptions`, which hold wherever a later push is silent.
    first_settings: OnceLock<Map<String, Value>>,
}

impl Server {
    /// Works on the document as it is now. The answer is withheld if it has changed by the end.
    async fn with_snapshot<T: Send + 'static>(
        &self,
        uri: &Url,
        work: impl FnOnce(&Snapshot) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let Some(snapshot) = self.documents.lock().snapshot(uri) else { return Ok(None) };
        let shared = snapshot.clone();
        let answer = tokio::task::spawn_blocking(move || work(&shared)).await.map_err(|_| Error::internal_error())?;
        if snapshot.cancel.is_cancelled() { Err(Error::content_modified()) } else { Ok(Some(answer)) }
    }

    fn configure(&self, settings: &Value) {
        let ours = settings.get("looplens").unwrap_or(settings);
        let given =
            Map::from_iter(Layer::KEYS.iter().filter_map(|&key| Some((key.to_owned(), ours.get(key)?.clone()))));
        let mut all = self.first_settings.get_or_init(|| given.clone()).clone();
        all.extend(given);
        let (layer, complaints) = Layer::from_editor(&all);
        if !complaints.is_empty() {
            self.publisher.complain(complaints.join("; "));
        }
        let mut documents = self.documents.lock();
        if std::mem::replace(&mut documents.editor_settings, layer) != documents.editor_settings {
            self.publisher.publish(documents.renew_if(|_| true), None);
        }
    }

    fn files_changed(&self, uris: impl Iterator<Item = Url>) {
        let paths: Vec<PathBuf> = uris.filter_map(|uri| uri.to_file_path().ok()).map(|path| real_path(&path)).collect();
        let paths: Vec<PathBuf> = paths.into_iter().filter(|path| !path.iter().any(|part| part == ".git")).collect();
        // A tsconfig can extend any JSON file.
        let is_configuration = |path: &PathBuf| {
            let extension = path.extension().and_then(|extension| extension.to_str());
            matches!(extension, Some("json" | "toml" | "yaml" | "lock" | "lockb"))
                || NODE_VERSION_FILES.iter().any(|name| path.ends_with(name))
                || path.iter().any(|part| part == "node_modules")
        };
        let has_page = paths.iter().any(|path| Format::of(path) == Some(Format::Html));
        let affects_all = has_page || paths.iter().any(is_configuration);
        if has_page || paths.iter().any(|path| path.is_dir()) {
            self.documents.lock().workspace.pages.lock().forget();
        }
        self.documents.lock().workspace.generation.fetch_add(u64::from(affects_all), Relaxed);
        let may_be_imported = |path: &PathBuf| Language::of(path).is_some() || path.is_dir();
        let is_stale = |snapshot: &Snapshot| {
            let imports = snapshot.imports.lock();
            // A new file can also take the place of one that was found before.
            let is_beside = |path: &PathBuf, import: &PathBuf| import.with_extension("") == path.with_extension("");
            affects_all
                || (imports.contains(&PathBuf::new()) && paths.iter().any(may_be_imported))
                || paths
                    .iter()
                    .any(|path| imports.iter().any(|import| import.starts_with(path) || is_beside(path, import)))
        };
        self.publisher.publish(self.documents.lock().renew_if(is_stale), None);
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Server {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        let workspace = self.documents.lock().workspace.clone();
        let folders = params.workspace_folders.into_iter().flatten().map(|folder| folder.uri).chain(params.root_uri);
        workspace.folders.lock().extend(folders.filter_map(|uri| uri.to_file_path().ok()));
        let options = params.initialization_options.unwrap_or_default();
        if options["untrusted"] == true {
            _ = workspace.is_untrusted.set(());
        }
        self.configure(&options);
        let formats = params.capabilities.text_document.and_then(|document| document.hover?.content_format);
        let is_plain = formats.is_some_and(|formats| !formats.is_empty() && !formats.contains(&MarkupKind::Markdown));
        _ = self.hover_kind.set(if is_plain { MarkupKind::PlainText } else { MarkupKind::Markdown });
        let abilities = params.capabilities.workspace.unwrap_or_default();
        if abilities.inlay_hint.and_then(|hints| hints.refresh_support) == Some(true) {
            _ = self.publisher.can_refresh.set(());
        }
        if abilities.did_change_watched_files.and_then(|files| files.dynamic_registration) == Some(true) {
            _ = self.can_watch.set(());
        }

        let sync = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::INCREMENTAL),
            save: Some(true.into()),
            ..Default::default()
        };
        let folders =
            WorkspaceFoldersServerCapabilities { supported: Some(true), change_notifications: Some(OneOf::Left(true)) };
        let capabilities = ServerCapabilities {
            position_encoding: Some(PositionEncodingKind::UTF16),
            text_document_sync: Some(sync.into()),
            inlay_hint_provider: Some(OneOf::Left(true)),
            hover_provider: Some(true.into()),
            code_action_provider: Some(
                CodeActionOptions { code_action_kinds: Some(vec![CodeActionKind::QUICKFIX]), ..Default::default() }
                    .into(),
            ),
            workspace: Some(WorkspaceServerCapabilities { workspace_folders: Some(folders), file_operations: None }),
            ..Default::default()
        };
        Ok(InitializeResult {
            capabilities,
            server_info: Some(ServerInfo {
                name: "looplens".to_owned(),
                version: Some(env!("CARGO_PKG_VERSION").to_owned()),
            }),
        })
    }

    async fn initialized(&self, _: InitializedParams) {
        if self.can_watch.get().is_some() {
            let register_options = Some(
                json!({ "watchers": [{ "globPattern": WATCHED_FILES }, { "globPattern": "**/*", "kind": CREATED_OR_DELETED }] }),
            );
            let registration = Registration {
                id: "files".to_owned(),
                method: "workspace/didChangeWatchedFiles".to_owned(),
                register_options,
            };
            // Awaiting the client here would keep its answer from being read.
            let client = self.publisher.client.clone();
            tokio::spawn(async move { client.register_capability(vec![registration]).await });
        }
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let uri = params.text_document.uri.clone();
        self.publisher.publish(self.documents.lock().open(params.text_document), Some(&uri));
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        let VersionedTextDocumentIdentifier { uri, version } = params.text_document;
        self.publisher.publish(self.documents.lock().edit(&uri, version, params.content_changes), Some(&uri));
    }

    async fn did_save(&self, params: DidSaveTextDocumentParams) {
        self.files_changed([params.text_document.uri].into_iter());
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.publisher.publish(self.documents.lock().close(&params.text_document.uri), None);
        self.publisher.clear(params.text_document.uri);
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        let ours = params.settings.get("looplens").unwrap_or(&params.settings);
        if ours.as_object().is_some_and(|settings| !settings.is_empty()) {
            self.configure(&params.settings);
        }
    }

    async fn did_change_watched_files(&self, params: DidChangeWatchedFilesParams) {
        self.files_changed(params.changes.into_iter().map(|change| change.uri));
    }

    async fn did_change_workspace_folders(&self, params: DidChangeWorkspaceFoldersParams) {
        let paths = |folders: Vec<WorkspaceFolder>| {
            folders.into_iter().filter_map(|folder| folder.uri.to_file_path().ok()).collect::<Vec<_>>()
        };
        let (added, removed) = (paths(params.event.added), paths(params.event.removed));
        let mut documents = self.documents.lock();
        documents.workspace.folders.lock().retain(|folder| !removed.contains(folder));
        documents.workspace.folders.lock().extend(added);
        self.publisher.publish(documents.renew_if(|_| true), None);
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        let uri = params.text_document.uri;
        let work = |snapshot: &Snapshot| (snapshot.source.clone(), snapshot.hints(), snapshot.has_more_hints());
        let Some((source, fresh, has_more)) = self.with_snapshot(&uri, work).await? else { return Ok(None) };
        let steady = self.documents.lock().steady(&uri, source.clone(), fresh);
        let (mut hints, awaits_pause) = steady.ok_or_else(Error::content_modified)?;
        if has_more {
            self.publisher.refresh();
        }
        if awaits_pause {
            let (documents, publisher, source) = (self.documents.clone(), self.publisher.clone(), source.clone());
            tokio::spawn(async move {
                tokio::time::sleep(NAME_PAUSE).await;
                if documents.lock().finish_name(&uri, &source) {
                    publisher.refresh();
                }
            });
        }
        let wanted = convert::span(&source, params.range);
        hints.retain(|hint| (wanted.start..=wanted.end).contains(&hint.offset));
        Ok(Some(hints.into_iter().map(|hint| convert::inlay_hint(&source, hint)).collect()))
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        let TextDocumentPositionParams { text_document, position } = params.text_document_position_params;
        let kind = self.hover_kind.get().cloned().unwrap_or(MarkupKind::Markdown);
        let hover = move |snapshot: &Snapshot| {
            snapshot
                .hover(convert::offset(&snapshot.source, position))
                .map(|hover| convert::hover(&snapshot.source, hover, kind))
        };
        Ok(self.with_snapshot(&text_document.uri, hover).await?.flatten())
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        let has_fixes = |kinds: &Vec<CodeActionKind>| kinds.iter().any(|kind| matches!(kind.as_str(), "" | "quickfix"));
        if !params.context.only.as_ref().is_none_or(has_fixes) {
            return Ok(Some(Vec::new()));
        }
        let uri = params.text_document.uri.clone();
        self.with_snapshot(&params.text_document.uri, move |snapshot| {
            let source = &snapshot.source;
            let lines = params.range.start.line.saturating_add(1)..=params.range.end.line.saturating_add(1);
            if snapshot.suspects().iter().any(|suspect| lines.contains(&source.line(suspect.head.start))) {
                snapshot.witnessed();
            }
            let findings = snapshot.findings().unwrap_or_default().into_iter();
            let here = findings.filter(|finding| {
                !snapshot.is_excluded()
                    && (source.line(finding.span.start)..=source.line(finding.span.end))
                        .any(|line| lines.contains(&line))
            });
            here.flat_map(|finding| convert::code_actions(source, &uri, &finding, snapshot.suppression(&finding)))
                .collect()
        })
        .await
    }
}
