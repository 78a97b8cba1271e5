//! Reads how a file is built from the `package.json` and the `tsconfig.json` or `jsconfig.json` above it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use nodejs_semver::Range;
use oxc_resolver::TsConfig;
use serde_json::Value;

use super::file_system::Resolver;
use crate::syntax::build::{Build, Emit, Modules, Runner, RunnerConfig};
use crate::syntax::{Language, Source};

#[rustfmt::skip]
const PAGE_TOOLS: &[&str] = &[
    "vite", "webpack", "esbuild", "rollup", "rolldown", "parcel", "browserify", "@rspack/core", "@rsbuild/core", "next", "nuxt",
    "astro", "react", "preact", "vue", "svelte", "solid-js", "lit", "@angular/core", "ember-source", "jquery",
];
/// The packages and commands that bring a runner's globals.
const RUNNERS: &[(&str, Runner)] =
    &[("vitest", Runner::Vitest), ("jest", Runner::Jest), ("react-scripts", Runner::Jest), ("mocha", Runner::Mocha)];

pub const NODE_VERSION_FILES: [&str; 2] = [".nvmrc", ".node-version"];

struct Manifest {
    folder: PathBuf,
    json: Value,
}

#[derive(Default)]
pub struct Builds {
    /// By folder: the manifests at or above it, nearest first.
    manifests: HashMap<PathBuf, Vec<Arc<Manifest>>>,
    /// By folder: all but how a file is compiled, for which a `tsconfig.json` may pick out single files.
    by_manifests: HashMap<PathBuf, Build>,
}

impl Builds {
    /// `path` is a real path.
    pub fn of(&mut self, path: &Path, resolver: &Resolver) -> Build {
        let Some(folder) = path.parent().filter(|_| path.is_absolute()) else { return Build::default() };
        let manifests = self.manifests_above(folder);
        let version = |name: &str| manifests.iter().find_map(|manifest| manifest.major_version_of(name));
        let nearest = manifests.first();
        let is_typescript = Language::of(path).is_some_and(|language| language != Language::JavaScript);
        let config = resolver.find_tsconfig(path).ok().flatten();
        let by_manifests = *self.by_manifests.entry(folder.to_owned()).or_insert_with(|| Build {
            package_is_module: nearest.and_then(|manifest| Some(manifest.json.get("type")? == "module")),
            is_for_pages: nearest.map(|manifest| manifest.is_for_pages()),
            always_unwraps: version("vite").is_some_and(|major| major < 8),
            has_react: nearest.is_some_and(|manifest| manifest.range_of("react").is_some()),
            oldest_node: manifests.iter().find_map(|manifest| manifest.oldest_node()),
            runner: manifests.iter().find_map(|manifest| manifest.runner()),
            emit: Emit::default(),
        });
        let emit = config.map_or_else(Emit::default, |config| emit(&config, is_typescript, || version("typescript")));
        Build { emit, ..by_manifests }
    }

    fn manifests_above(&mut self, folder: &Path) -> Vec<Arc<Manifest>> {
        if let Some(known) = self.manifests.get(folder) {
            return known.clone();
        }
        let own = read_json(&folder.join("package.json")).map(|json| Manifest { folder: folder.to_owned(), json });
        let above = folder.parent().map(|parent| self.manifests_above(parent)).unwrap_or_default();
        let all: Vec<_> = own.map(Arc::new).into_iter().chain(above).collect();
        self.manifests.insert(folder.to_owned(), all.clone());
        all
    }
}

/// The runner's nearest configuration file, and what the nearest `package.json` that names the runner says of it.
pub fn runner_config(path: &Path, runner: Runner) -> RunnerConfig {
    let (package, names): (&str, &[&str]) = match runner {
        Runner::Node => ("node", &[]),
        Runner::Vitest => ("vitest", &["vitest.config", "vite.config"]),
        Runner::Jest => ("jest", &["jest.config"]),
        Runner::Mocha => ("mocha", &[".mocharc"]),
    };
    let manifests = Builds::default().manifests_above(path.parent().unwrap_or(path));
    let Some(manifest) = manifests.iter().find(|manifest| manifest.runner() == Some(runner)) else {
        return RunnerConfig::default();
    };
    let extensions = ["ts", "js", "mts", "mjs", "cts", "cjs", "json", "jsonc", "yml", "yaml"];
    let files =
        names.iter().flat_map(|name| extensions.map(|extension| manifest.folder.join(format!("{name}.{extension}"))));
    let file = files.into_iter().find_map(|file| Source::read(&file).ok());
    let (json, version) = (&manifest.json, manifest.major_version_of(package).unwrap_or_default());
    let text = file.as_ref().map_or("", |file| &file.text);
    let text = format!("\"{package}\": \"{version}\"\n{}\n{}\n{text}", json["scripts"]["test"], json[package]);
    RunnerConfig { text, folder: manifest.folder.to_string_lossy().into_owned() }
}

/// The least version in a range, or under one of nvm's names for a line of long-term support.
fn oldest_of(range: &str) -> Option<(u64, u64)> {
    if let Some(name) = range.to_ascii_lowercase().strip_prefix("lts/") {
        // The lines are named in the order of the alphabet, from Argon, which is 4.
        let letter = name.bytes().next().filter(u8::is_ascii_lowercase).unwrap_or(b'k');
        return Some((4 + 2 * u64::from(letter - b'a'), u64::MAX));
    }
    let least = Range::parse(range).ok()?.min_version()?;
    Some((least.major(), least.minor()))
}

fn read_json(path: &Path) -> Option<Value> {
    serde_json::from_str(&Source::read(path).ok()?.text).ok()
}

impl Manifest {
    fn range_of(&self, name: &str) -> Option<&str> {
        ["dependencies", "devDependencies", "peerDependencies"].iter().find_map(|list| self.json[list][name].as_str())
    }

    /// That of the installed package, or else the one asked for.
    fn major_version_of(&self, name: &str) -> Option<u32> {
        let range = self.range_of(name)?;
        let installed = read_json(&self.folder.join("node_modules").join(name).join("package.json"));
        let version = installed.as_ref().and_then(|json| json["version"].as_str()).unwrap_or(range);
        version.split(|c: char| !c.is_ascii_digit()).find_map(|number| number.parse().ok())
    }

    fn oldest_node(&self) -> Option<(u64, u64)> {
        let files = NODE_VERSION_FILES.iter().filter_map(|name| Source::read(&self.folder.join(name)).ok());
        let pinned = files.filter_map(|file| oldest_of(file.text.split('#').flat_map(str::lines).next()?.trim()));
        pinned.chain(self.json["engines"]["node"].as_str().and_then(oldest_of)).min()
    }

    fn is_for_pages(&self) -> bool {
        ["browser", "browserslist"].iter().any(|field| self.json.get(field).is_some())
            || PAGE_TOOLS.iter().any(|name| self.range_of(name).is_some())
    }

    fn runner(&self) -> Option<Runner> {
        let script = self.json["scripts"]["test"].as_str().unwrap_or_default();
        let mut words = script.split(|c: char| c.is_whitespace() || "/.;&".contains(c));
        let scripted =
            words.find_map(|word| RUNNERS.iter().chain([&("--test", Runner::Node)]).find(|(name, _)| *name == word));
        scripted.or_else(|| RUNNERS.iter().find(|(name, _)| self.range_of(name).is_some())).map(|found| found.1)
    }
}

/// The defaults are those of <https://www.typescriptlang.org/tsconfig>, which TypeScript 6 made newer.
fn emit(config: &TsConfig, is_typescript: bool, major_version: impl Fn() -> Option<u32>) -> Emit {
    let options = &config.compiler_options;
    // A base that cannot be read may say anything.
    let is_whole = config.diagnostics().is_empty();
    let is_compiled = is_typescript || (options.allow_js == Some(true) && options.out_dir.is_some());
    let has_legacy_decorators = options.experimental_decorators.or((is_whole && is_compiled).then_some(false));
    if !is_compiled {
        return Emit { has_legacy_decorators, ..Emit::default() };
    }
    let module = options.module.as_deref().map(str::to_ascii_lowercase);
    let target = match options.target.as_deref().map(str::to_ascii_lowercase).as_deref() {
        Some("es3" | "es5") => Some(2009),
        Some("es6") => Some(2015),
        Some(name) => name.trim_start_matches("es").parse().ok(),
        None => match module.as_deref() {
            Some("nodenext") => None,
            Some("node16" | "node18") => Some(2022),
            Some("node20") => Some(2023),
            _ if is_whole && major_version().is_some_and(|major| major < 6) => Some(2009),
            _ => Some(2025),
        },
    };
    let keeps_imports = options.verbatim_module_syntax == Some(true)
        || options.preserve_value_imports == Some(true)
        || options.imports_not_used_as_values.as_deref().is_some_and(|value| value != "remove");
    let modules = match module.as_deref() {
        // With that setting, TypeScript refuses to compile `import` to `require`.
        _ if options.verbatim_module_syntax == Some(true) => Modules::AsWritten,
        Some("commonjs" | "umd") => Modules::CommonJs,
        Some(name) if name.starts_with("node") => Modules::Node,
        None if target == Some(2009) => Modules::CommonJs,
        _ => Modules::AsWritten,
    };
    let assigns_fields = !options.use_define_for_class_fields.unwrap_or(target.is_none_or(|year| year >= 2022));
    let is_strict = options.strict.unwrap_or_else(|| is_whole && major_version().is_some_and(|major| major >= 6));
    let has_metadata = options.emit_decorator_metadata == Some(true);
    Emit { modules, target, assigns_fields, keeps_imports, is_strict, has_metadata, has_legacy_decorators }
}
