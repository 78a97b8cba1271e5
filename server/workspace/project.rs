//! Resolves imports, and reads only source and JSON files that belong to the project.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, LazyLock};

use oxc_resolver::{ModuleType, ResolveError, ResolveOptions, TsconfigDiscovery};
use parking_lot::Mutex;

use super::builds::Builds;
use super::file_system::Resolver;
use super::{Workspace, importers};
use crate::event_loop::Runtime;
use crate::lint;
use crate::simulator::{Project, Resolved, Way};
use crate::syntax::build::Build;
use crate::syntax::markup::Format;
use crate::syntax::{Language, Source};
use crate::worker::Cancel;

/// The open documents by real path. They win over the disk.
pub type Buffers = Mutex<HashMap<PathBuf, Arc<Source>>>;

/// The view of the project from one file. It caches, so it lives for one request.
pub struct ProjectFiles<'a> {
    entry: &'a Path,
    workspace: &'a Workspace,
    imports: &'a Mutex<BTreeSet<PathBuf>>,
    /// Set up at the first import, since most files have none to follow.
    state: Option<State>,
}

/// What has been learnt of the disk. Only one pass over files that do not change may keep it for more than a request.
pub struct Disk {
    resolver: Resolver,
    builds: Mutex<Builds>,
    /// By a file's folder: those whose files it may import.
    roots: Mutex<HashMap<PathBuf, Vec<PathBuf>>>,
}

struct State {
    disk: Arc<Disk>,
    /// They share the disk's cache. The key says whether the importer is TypeScript.
    resolvers: HashMap<(Way, bool), Resolver>,
    real_entry: PathBuf,
    roots: Vec<PathBuf>,
    /// Each with its open buffer as it was when resolved, which is the text that its version stands for.
    readable: HashMap<PathBuf, Option<Arc<Source>>>,
}

impl<'a> ProjectFiles<'a> {
    pub fn new(entry: &'a Path, workspace: &'a Workspace, imports: &'a Mutex<BTreeSet<PathBuf>>) -> Self {
        ProjectFiles { entry, workspace, imports, state: None }
    }

    fn find(&mut self, from: &Path, specifier: &str, way: Way) -> Option<Resolved> {
        let state = self.state.get_or_insert_with(|| State::new(self.entry, self.workspace));
        let from = if from == self.entry { &state.real_entry } else { from }.to_owned();
        let is_typescript = Language::of(&from).is_some_and(|language| language != Language::JavaScript);
        let create = || state.disk.resolver.clone_with_options(options(way, is_typescript));
        let resolver = state.resolvers.entry((way, is_typescript)).or_insert_with(create);
        // A tsconfig that cannot be read must not hide the files that need none.
        let by_folder = |_| resolver.resolve(from.parent().unwrap_or(&from), specifier);
        let resolution = match resolver.resolve_file(&from, specifier).or_else(by_folder) {
            Err(ResolveError::Ignored(_)) => {
                return Some(Resolved { is_code: true, is_package: true, ..Resolved::default() });
            }
            resolution => resolution.ok()?,
        };
        let path = resolution.path();
        state.roots.extend(package_root(&from, specifier).filter(|root| path.starts_with(root) && !holds_home(root)));
        let is_code = match way.is_component {
            true => Format::of(path) == Some(Format::Vue),
            false => Language::of(path).is_some() || path.extension().is_some_and(|extension| extension == "json"),
        };
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let is_allowed = state.roots.iter().any(|root| path.starts_with(root))
            || (path.parent() == state.real_entry.parent() && !is_hidden)
            || installed_package(path).is_some_and(|package| installed_package(&from) == Some(package));
        let metadata = fs::metadata(path).ok().filter(|metadata| metadata.is_file() && is_allowed)?;
        if !is_code {
            let is_addon = path.extension().is_some_and(|extension| extension == "node");
            return is_addon.then(|| Resolved {
                path: path.to_owned(),
                is_package: installed_package(path).is_some(),
                ..Resolved::default()
            });
        }

        let mut version = DefaultHasher::new();
        let buffer = self.workspace.buffers.lock().get(path).cloned();
        match &buffer {
            Some(buffer) => buffer.text.hash(&mut version),
            None => (metadata.len(), metadata.modified().ok(), metadata.created().ok()).hash(&mut version),
        }
        state.readable.insert(path.to_owned(), buffer);
        let is_package =
            installed_package(path).is_some_and(|package| installed_package(&state.real_entry) != Some(package));
        let build = match is_package {
            true => Build {
                package_is_module: (resolution.module_type() == Some(ModuleType::Module)).then_some(true),
                ..Build::default()
            },
            false => state.disk.build_of(path),
        };
        Some(Resolved {
            path: if path == state.real_entry { self.entry } else { path }.to_owned(),
            version: version.finish(),
            size: metadata.len() as usize,
            build,
            is_code,
            is_classic: way.is_classic,
            is_package,
        })
    }
}

impl State {
    fn new(entry: &Path, workspace: &Workspace) -> State {
        let (disk, resolvers, readable) = (workspace.disk(), HashMap::new(), HashMap::new());
        let folder = entry.parent().unwrap_or(entry);
        let find_roots = || roots_of(folder, &workspace.folders.lock());
        let roots = disk.roots.lock().entry(folder.to_owned()).or_insert_with(find_roots).clone();
        State { disk, resolvers, real_entry: real_path(entry), roots, readable }
    }
}

fn roots_of(folder: &Path, open_folders: &[PathBuf]) -> Vec<PathBuf> {
    let real = |path: &Path| dunce::canonicalize(path).ok();
    let own = project_of(&real(folder).unwrap_or_default());
    let roots = open_folders.iter().filter_map(|folder| real(folder)).chain([own]);
    roots.filter(|root| root.is_absolute() && !holds_home(root)).collect()
}

impl Default for Disk {
    fn default() -> Disk {
        let options = ResolveOptions { tsconfig: Some(TsconfigDiscovery::Auto), ..ResolveOptions::default() };
        Disk { resolver: Resolver::new(options), builds: Mutex::default(), roots: Mutex::default() }
    }
}

impl Disk {
    pub fn build_of(&self, real_path: &Path) -> Build {
        self.builds.lock().of(real_path, &self.resolver)
    }
}

/// The repository, or else the package, that holds a folder.
pub fn project_of(folder: &Path) -> PathBuf {
    repository_of(folder).or_else(|| marked_above(folder, "package.json")).unwrap_or(folder).to_owned()
}

pub fn repository_of(folder: &Path) -> Option<&Path> {
    marked_above(folder, ".git")
}

fn marked_above<'p>(folder: &'p Path, marker: &str) -> Option<&'p Path> {
    folder.ancestors().take_while(|folder| !holds_home(folder)).find(|folder| folder.join(marker).exists())
}

/// The home folder is full of secrets, so neither it nor a folder above it is ever a project.
pub fn holds_home(folder: &Path) -> bool {
    static HOME: LazyLock<Option<PathBuf>> = LazyLock::new(|| dunce::canonicalize(std::env::home_dir()?).ok());
    HOME.as_ref().is_some_and(|home| home.starts_with(folder))
}

/// Node's rules, or those that bundlers share. TypeScript looks for a source before the output that lies beside it.
fn options(way: Way, is_typescript: bool) -> ResolveOptions {
    let strings = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect::<Vec<_>>();
    let ordered = |output: &[&str], sources: &[&str]| {
        strings(&if is_typescript { [sources, output] } else { [output, sources] }.concat())
    };
    let alias = |output: &str, sources: &[&str]| (output.to_owned(), ordered(&[output], sources));
    let kind = if way.is_import { "import" } else { "require" };
    let (conditions, main_fields, alias_fields): (&[&str], &[&str], _) = match way.runtime {
        Runtime::Node => (&["node", "module-sync", kind], &["main"], Vec::new()),
        Runtime::Browser => {
            (&["browser", "module", "development", kind], &["browser", "module", "main"], vec![strings(&["browser"])])
        }
    };
    ResolveOptions {
        tsconfig: Some(TsconfigDiscovery::Auto),
        condition_names: strings(conditions),
        main_fields: strings(main_fields),
        alias_fields,
        extensions: [ordered(&[".js"], &[".ts", ".tsx"]), strings(&[".jsx", ".mjs", ".cjs", ".json"])].concat(),
        extension_alias: vec![
            alias(".js", &[".ts", ".tsx"]),
            alias(".jsx", &[".tsx"]),
            alias(".mjs", &[".mts"]),
            alias(".cjs", &[".cts"]),
        ],
        module_type: true,
        node_path: false,
        ..ResolveOptions::default()
    }
}

impl Project for ProjectFiles<'_> {
    fn resolve(&mut self, from: &Path, specifier: &str, way: Way) -> Option<Resolved> {
        let resolved = self.entry.is_absolute().then(|| self.find(from, specifier, way)).flatten();
        self.imports.lock().insert(resolved.as_ref().map_or_else(PathBuf::new, |resolved| resolved.path.clone()));
        resolved
    }

    /// The worker may be running a stranger's code, so it gets only what was resolved for it.
    fn read(&mut self, path: &Path) -> Option<Arc<Source>> {
        self.state.as_ref()?.readable.get(path)?.clone().or_else(|| Source::read(path).ok())
    }
}

impl lint::Imports for ProjectFiles<'_> {
    fn load(&mut self, from: &Path, specifier: &str) -> Option<Arc<Source>> {
        let resolved = self
            .resolve(from, specifier, Way::of_module(true, Runtime::Node))
            .filter(|resolved| !resolved.is_package && Language::of(&resolved.path).is_some())?;
        self.read(&resolved.path).filter(|source| self.workspace.try_parsing(source, &Cancel::default()).is_ok())
    }

    fn importers(&mut self) -> Vec<String> {
        let state = self.state.get_or_insert_with(|| State::new(self.entry, self.workspace));
        let is_allowed = |folder: &Path| state.roots.iter().any(|root| folder.starts_with(root));
        importers::near(&state.real_entry, is_allowed, &self.workspace.buffers)
    }
}

/// Where the package that a bare `specifier` names really is. It may be hoisted above the project, or linked.
fn package_root(from: &Path, specifier: &str) -> Option<PathBuf> {
    let name: PathBuf =
        Path::new(specifier).components().take(if specifier.starts_with('@') { 2 } else { 1 }).collect();
    if specifier.is_empty() || !name.components().all(|part| matches!(part, Component::Normal(_))) {
        return None;
    }
    let installed =
        from.ancestors().map(|folder| folder.join("node_modules").join(&name)).find(|root| root.is_dir())?;
    dunce::canonicalize(installed)
        .ok()
        .filter(|root| root.join("package.json").is_file() || installed_package(root).is_some())
}

/// The folder of the package in `node_modules` that holds `path`.
fn installed_package(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| {
        let mut above = folder.ancestors().skip(1).filter_map(|folder| folder.file_name()?.to_str());
        above.next().is_some_and(|name| {
            name == "node_modules" || (name.starts_with('@') && above.next() == Some("node_modules"))
        })
    })
}

/// A path with its links resolved, even if the file is not on disk.
pub fn real_path(path: &Path) -> PathBuf {
    let by_folder = || Some(dunce::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    dunce::canonicalize(path).ok().or_else(by_folder).unwrap_or_else(|| path.to_owned())
}
