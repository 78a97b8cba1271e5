//! `looplens.toml`, and the editor's settings and the flags that override it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Context;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use serde::Deserialize;

use crate::event_loop::Runtime;
use crate::lint::{self, Finding, Rule, Severity};
use crate::syntax::Source;

pub const FILE_NAME: &str = "looplens.toml";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum RuntimeChoice {
    Auto,
    Browser,
    Node,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Level {
    Off,
    Note,
    Warning,
}

/// Settings as they are written, in one place.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub runtime: Option<RuntimeChoice>,
    exclude: Option<Vec<String>>,
    loggers: Option<Vec<String>>,
    #[serde(default)]
    rules: BTreeMap<Rule, Level>,
}

impl Layer {
    /// An editor keeps settings of its own beside ours, so other keys are no error here.
    pub fn from_editor(value: &serde_json::Value) -> serde_json::Result<Layer> {
        let is_unset = |value: &serde_json::Value| value.is_null() || value.as_array().is_some_and(Vec::is_empty);
        let ours = ["runtime", "exclude", "loggers", "rules"]
            .into_iter()
            .filter_map(|key| Some((key, value.get(key).filter(|value| !is_unset(value))?.clone())));
        serde_json::from_value(ours.collect())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    layer: Layer,
    exclusions: Option<Gitignore>,
}

impl Settings {
    /// Reads the nearest `looplens.toml` at or above `folder`, and lays `overrides` on top.
    /// Patterns are relative to that file, or without one, to `default_root`.
    pub fn find(folder: &Path, default_root: &Path, overrides: &Layer) -> anyhow::Result<Settings> {
        let Some(root) =
            folder.ancestors().filter(|_| folder.is_absolute()).find(|folder| folder.join(FILE_NAME).is_file())
        else {
            return Settings::new(default_root, Layer::default(), overrides);
        };
        let path = root.join(FILE_NAME);
        let read = || Settings::new(root, toml::from_str(&fs::read_to_string(&path)?)?, overrides);
        read().with_context(|| format!("cannot use {}", path.display()))
    }

    pub fn new(root: &Path, mut layer: Layer, overrides: &Layer) -> anyhow::Result<Settings> {
        let Layer { runtime, exclude, loggers, rules } = overrides.clone();
        layer.rules.extend(rules);
        layer = Layer {
            runtime: runtime.or(layer.runtime),
            exclude: exclude.or(layer.exclude),
            loggers: loggers.or(layer.loggers),
            ..layer
        };
        let is_name = |part: &str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "_$#".contains(c));
        if let Some(logger) = layer.loggers.iter().flatten().find(|logger| !logger.split('.').all(is_name)) {
            anyhow::bail!("`{logger}` in `loggers` is not a name such as `logger.info`");
        }
        let mut patterns = GitignoreBuilder::new(root);
        for pattern in layer.exclude.iter().flatten() {
            patterns.add_line(None, pattern)?;
        }
        Ok(Settings { exclusions: layer.exclude.as_ref().map(|_| patterns.build()).transpose()?, layer })
    }

    pub fn runtime(&self) -> Option<Runtime> {
        match self.layer.runtime? {
            RuntimeChoice::Auto => None,
            RuntimeChoice::Browser => Some(Runtime::Browser),
            RuntimeChoice::Node => Some(Runtime::Node),
        }
    }

    pub fn loggers(&self) -> &[String] {
        self.layer.loggers.as_deref().unwrap_or_default()
    }

    pub fn excludes(&self, path: &Path, is_folder: bool) -> bool {
        let applies = |exclusions: &&Gitignore| path.starts_with(exclusions.path());
        self.exclusions
            .iter()
            .filter(applies)
            .any(|exclusions| exclusions.matched_path_or_any_parents(path, is_folder).is_ignore())
    }

    /// Drops what is switched off or suppressed, and gives the rest the severity asked for.
    pub fn apply_rules(&self, source: &Source, mut findings: Vec<Finding>) -> Vec<Finding> {
        findings.retain_mut(|finding| {
            match self.layer.rules.get(&finding.rule) {
                Some(Level::Off) => return false,
                Some(Level::Note) => finding.severity = Severity::Note,
                Some(Level::Warning) => finding.severity = Severity::Warning,
                None => {}
            }
            !lint::is_suppressed(source, finding)
        });
        findings
    }
}
