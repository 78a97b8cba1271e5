//! What the server tells the client unasked: diagnostics, refreshes and complaints.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::sync::{Semaphore, SemaphorePermit};
use tokio::task::spawn_blocking;
use tower_lsp::Client;
use tower_lsp::lsp_types::{Diagnostic, MessageType, Url};

use super::convert;
use super::documents::Update;
use crate::worker::give_memory_back;
use crate::workspace::Snapshot;
use crate::workspace::settings::Layer;

const PAUSE: Duration = Duration::from_millis(700);
/// The lint waits this long after an edit, which is enough for most hints, and leaves them the cores.
const HEAD_START: Duration = Duration::from_millis(3);

pub struct Publisher {
    pub client: Client,
    pub can_refresh: OnceLock<()>,
    /// Keep a burst of opened files from taking a thread each, or every worker.
    lints: Semaphore,
    runs: Semaphore,
    others: Semaphore,
    last_change: Mutex<Instant>,
    last_complaint: Mutex<String>,
    marked_settings: Mutex<HashMap<PathBuf, Vec<Diagnostic>>>,
}

impl Publisher {
    pub fn new(client: Client) -> Arc<Publisher> {
        Arc::new(Publisher {
            client,
            can_refresh: OnceLock::new(),
            lints: Semaphore::new(2),
            runs: Semaphore::new(2),
            others: Semaphore::new(1),
            last_change: Mutex::new(Instant::now()),
            last_complaint: Mutex::default(),
            marked_settings: Mutex::default(),
        })
    }

    /// The client asks for the hints of the document it `edited` by itself; others need a refresh.
    pub fn publish(self: &Arc<Self>, updates: Vec<Update>, edited: Option<&Url>) {
        if updates.iter().any(|update| Some(&update.uri) != edited) {
            self.refresh();
        }
        *self.last_change.lock() = Instant::now();
        self.check_settings(updates.iter().filter_map(|update| update.bad_settings.clone()));
        for update in updates {
            let (publisher, is_edited) = (self.clone(), Some(&update.uri) == edited);
            tokio::spawn(async move {
                tokio::time::sleep(HEAD_START).await;
                let _turn = if is_edited { None } else { publisher.wait_for_pause().await };
                publisher.diagnose(update).await?;
                tokio::spawn(publisher.clone().rest());
                Some(())
            });
        }
    }

    /// Marks what is wrong in each `looplens.toml`, and clears the mark once it is mended or gone.
    fn check_settings(&self, bad: impl Iterator<Item = PathBuf>) {
        let mut marked = self.marked_settings.lock();
        bad.for_each(|path| _ = marked.entry(path).or_default());
        marked.retain(|path, last| {
            let problem = Layer::read(path).err().filter(|_| path.exists());
            let diagnostics = Vec::from_iter(problem.as_ref().map(convert::settings_problem));
            if let Some(uri) = Url::from_file_path(path).ok().filter(|_| *last != diagnostics) {
                let (client, diagnostics) = (self.client.clone(), diagnostics.clone());
                tokio::spawn(async move { client.publish_diagnostics(uri, diagnostics, None).await });
            }
            *last = diagnostics;
            problem.is_some()
        });
    }

    /// Goes by way of the runtime's thread, and so after any diagnostics that it is sending.
    pub fn clear(&self, uri: Url) {
        let client = self.client.clone();
        tokio::spawn(async move { client.publish_diagnostics(uri, Vec::new(), None).await });
    }

    pub fn refresh(&self) {
        if self.can_refresh.get().is_some() {
            let client = self.client.clone();
            tokio::spawn(async move { client.inlay_hint_refresh().await });
        }
    }

    /// Files other than the edited one go one at a time, and only while nobody types.
    async fn wait_for_pause(&self) -> Option<SemaphorePermit<'_>> {
        let turn = self.others.acquire().await.ok();
        loop {
            let Some(left) = PAUSE.checked_sub(self.last_change.lock().elapsed()) else { return turn };
            tokio::time::sleep(left).await;
        }
    }

    /// Frees memory, if nothing changes for a while.
    async fn rest(self: Arc<Self>) {
        let last_change = *self.last_change.lock();
        tokio::time::sleep(PAUSE).await;
        if *self.last_change.lock() == last_change {
            give_memory_back();
        }
    }

    /// Says it once, however often the editor sends the same settings.
    pub fn complain(&self, message: String) {
        if std::mem::replace(&mut *self.last_complaint.lock(), message.clone()) != message {
            let client = self.client.clone();
            tokio::spawn(async move { client.show_message(MessageType::ERROR, format!("looplens: {message}")).await });
        }
    }

    /// Publishes what the lint finds, and again if the main run adds to it.
    async fn diagnose(&self, update: Update) -> Option<()> {
        let mut from_lint = self.compute(&self.lints, &update, |_| {}).await?;
        // A search may refute a warning, which should then never have shown.
        if !update.snapshot.is_excluded() && !update.snapshot.suspects().is_empty() {
            from_lint = self.compute(&self.runs, &update, |snapshot| _ = snapshot.witnessed()).await?;
        }
        self.client.publish_diagnostics(update.uri.clone(), from_lint.clone(), Some(update.version)).await;
        let with_run = self.compute(&self.runs, &update, Snapshot::run_for_notes).await?;
        if with_run != from_lint {
            self.client.publish_diagnostics(update.uri, with_run, Some(update.version)).await;
        }
        Some(())
    }

    async fn compute(&self, permits: &Semaphore, update: &Update, first: fn(&Snapshot)) -> Option<Vec<Diagnostic>> {
        let _permit = permits.acquire().await.ok().filter(|_| !update.snapshot.cancel.is_cancelled())?;
        let (snapshot, uri) = (update.snapshot.clone(), update.uri.clone());
        let diagnostics = spawn_blocking(move || {
            if snapshot.is_excluded() {
                return Vec::new();
            }
            first(&snapshot);
            let findings = snapshot.findings().unwrap_or_default().into_iter();
            let diagnostics = findings.map(|finding| convert::diagnostic(&snapshot.source, &uri, &finding));
            let errors = snapshot
                .bad_suppressions()
                .iter()
                .map(|(span, message)| convert::error(&snapshot.source, *span, message));
            diagnostics.chain(errors).chain(snapshot.trouble().map(|cause| convert::refusal(&cause))).collect()
        });
        diagnostics.await.ok().filter(|_| !update.snapshot.cancel.is_cancelled())
    }
}
