//! `looplens.toml`, and the editor's settings and the flags that override it.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::event_loop::Runtime;
use crate::lint::{self, Finding, Rule, Severity};
use crate::syntax::{Source, Span};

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

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
struct Pattern(String);

impl TryFrom<String> for Pattern {
    type Error = ignore::Error;

    fn try_from(pattern: String) -> Result<Pattern, ignore::Error> {
        GitignoreBuilder::new("").add_line(None, &pattern)?;
        Ok(Pattern(pattern))
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
struct Logger(String);

impl TryFrom<String> for Logger {
    type Error = String;

    fn try_from(logger: String) -> Result<Logger, String> {
        let is_name = |part: &str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || "_$#".contains(c));
        if logger.split('.').all(is_name) {
            Ok(Logger(logger))
        } else {
            Err(format!("`{logger}` in `loggers` is not a name such as `logger.info`"))
        }
    }
}

/// What is wrong with a `looplens.toml`.
#[derive(Debug)]
pub struct Problem {
    pub path: PathBuf,
    pub source: Option<(Arc<Source>, Span)>,
    pub message: String,
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.source.as_ref().map_or(String::new(), |(source, span)| format!(":{}", source.line(span.start)));
        write!(f, "cannot use {}{line}: {}", self.path.display(), self.message)
    }
}

impl std::error::Error for Problem {}

/// Settings as they are written, in one place.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    pub runtime: Option<RuntimeChoice>,
    exclude: Option<Vec<Pattern>>,
    loggers: Option<Vec<Logger>>,
    #[serde(default)]
    rules: BTreeMap<Rule, Level>,
}

impl Layer {
    /// An editor keeps settings of its own beside these.
    pub const KEYS: [&str; 4] = ["runtime", "exclude", "loggers", "rules"];

    /// Leaves out each setting that is wrong, and says why.
    pub fn from_editor(settings: &Map<String, Value>) -> (Layer, Vec<String>) {
        let is_unset = |value: &Value| value.is_null() || value.as_array().is_some_and(Vec::is_empty);
        let (mut good, mut complaints) = (Map::new(), Vec::new());
        for (key, value) in settings.iter().filter(|(_, value)| !is_unset(value)) {
            match Layer::deserialize(json!({ key: value })) {
                Ok(_) => _ = good.insert(key.clone(), value.clone()),
                Err(error) => complaints.push(format!("the editor's setting `looplens.{key}` is left out: {error}")),
            }
        }
        (Layer::deserialize(good).unwrap_or_default(), complaints)
    }

    pub fn read(path: &Path) -> Result<Layer, Problem> {
        let problem = |source, message: String| Problem { path: path.to_owned(), source, message };
        let source = Source::read(path).map_err(|error| problem(None, error.to_string()))?;
        toml::from_str(&source.text).map_err(|error| {
            let span = error.span().map(|range| Span::new(range.start as u32, range.end as u32));
            problem(span.map(|span| (source.clone(), span)), error.message().trim().to_owned())
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    layer: Layer,
    loggers: Vec<String>,
    exclusions: Option<Gitignore>,
}

impl Settings {
    /// Reads the nearest `looplens.toml` at or above `folder`, and lays `overrides` on top.
    /// Patterns are relative to that file, or without one, to `default_root`.
    pub fn find(folder: &Path, default_root: &Path, overrides: &Layer) -> Result<Settings, Problem> {
        match folder.ancestors().filter(|_| folder.is_absolute()).find(|folder| folder.join(FILE_NAME).is_file()) {
            Some(root) => Ok(Settings::new(root, Layer::read(&root.join(FILE_NAME))?, overrides)),
            None => Ok(Settings::new(default_root, Layer::default(), overrides)),
        }
    }

    pub fn new(root: &Path, mut layer: Layer, overrides: &Layer) -> Settings {
        let Layer { runtime, exclude, loggers, rules } = overrides.clone();
        layer.rules.extend(rules);
        layer.runtime = runtime.or(layer.runtime);
        let exclusions = exclude.or(layer.exclude.take()).and_then(|patterns| {
            let mut builder = GitignoreBuilder::new(root);
            patterns.iter().try_for_each(|pattern| builder.add_line(None, &pattern.0).map(drop)).ok()?;
            builder.build().ok()
        });
        let loggers = loggers.or(layer.loggers.take()).into_iter().flatten().map(|logger| logger.0).collect();
        Settings { layer, loggers, exclusions }
    }

    pub fn runtime(&self) -> Option<Runtime> {
        match self.layer.runtime? {
            RuntimeChoice::Auto => None,
            RuntimeChoice::Browser => Some(Runtime::Browser),
            RuntimeChoice::Node => Some(Runtime::Node),
        }
    }

    pub fn loggers(&self) -> &[String] {
        &self.loggers
    }

    pub fn excludes(&self, path: &Path, is_folder: bool) -> bool {
        let applies = |exclusions: &&Gitignore| path.starts_with(exclusions.path());
        self.exclusions
            .iter()
            .filter(applies)
            .any(|exclusions| exclusions.matched_path_or_any_parents(path, is_folder).is_ignore())
    }

    pub fn wants(&self, rule: Rule) -> bool {
        self.layer.rules.get(&rule) != Some(&Level::Off)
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
