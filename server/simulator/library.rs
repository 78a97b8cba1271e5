//! Compiled code, kept from run to run: the prelude, the open file and what it imports.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::bytecode::{Bytecode, CompileError, Compiler};
use super::limits::{MEMORY_BYTES, STACK_BYTES};
use super::page::{PAGE_ID, Page};
use super::{Request, Scope};
use crate::event_loop::Runtime;
use crate::syntax::build::{Build, Modules};
use crate::syntax::markup::Format;
use crate::syntax::rewrite::{Form, Options, Probe, Rewritten, Role, rewrite};
use crate::syntax::{self, Language, Source};

/// The engine's name for the open file, by which its frames are told from others.
pub const ENTRY_NAME: &str = "<entry>";
const IMPORT_NAME: &str = "<import>";
const CACHE_BYTES: usize = 24 << 20;

/// The files that a program may import.
pub trait Project {
    fn resolve(&mut self, from: &Path, specifier: &str, way: Way) -> Option<Resolved>;
    fn read(&mut self, path: &Path) -> Option<Arc<Source>>;
}

/// Decides the conditions and fields by which a package is resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Way {
    pub is_import: bool,
    /// Whether a page loads it as a classic script.
    pub is_classic: bool,
    /// Whether a `.vue` file counts as code. It cannot run as a module, so to an import it does not.
    pub is_component: bool,
    pub runtime: Runtime,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resolved {
    /// Empty for a module that a package's `browser` field leaves out.
    pub path: PathBuf,
    /// Changes whenever the text does.
    pub version: u64,
    pub size: usize,
    pub build: Build,
    /// False for a native addon, which is never read.
    pub is_code: bool,
    pub is_classic: bool,
    pub is_package: bool,
}

impl Way {
    pub fn of_module(is_import: bool, runtime: Runtime) -> Way {
        Way { is_import, is_classic: false, is_component: false, runtime }
    }
}

/// The importing module, the specifier, and the way.
pub type Link = (u32, String, Way);

/// Each file of the prelude by name, as `build.rs` has compiled it.
static PRELUDE: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/prelude.rs"));

/// It evaluates to a function of `require` and `module`.
pub fn prelude(name: &str) -> Option<Bytecode> {
    PRELUDE.iter().find(|file| file.0 == name).map(|file| Bytecode(file.1.into()))
}

pub struct Module {
    pub id: u32,
    pub size: usize,
    pub is_package: bool,
    /// What the prelude needs to link it, as JSON.
    pub description: String,
    /// The name under which its code expects the helpers.
    pub helpers: String,
    pub bytecode: Bytecode,
}

struct File {
    resolved: Resolved,
    /// For other runs, for probing ones, and for those with summaries. Each is empty until it is needed, and `Some(None)`
    /// if it cannot be compiled.
    modules: [Option<Option<Rc<Module>>>; 3],
}

impl File {
    fn new(resolved: Resolved) -> File {
        File { resolved, modules: Default::default() }
    }
}

pub struct Library {
    project: Box<dyn Project>,
    compiler: Compiler,
    /// What the files are compiled for, if that is a search for starvation.
    probe: Option<Probe<'static>>,
    /// By module id. The open file is first.
    files: Vec<File>,
    /// The open file's code, description and name for the helpers, until it is compiled.
    entry_code: (String, String, String),
    page: Option<Page>,
    /// The page's scripts that have been compiled.
    scripts: HashMap<u32, Rc<Module>>,
    /// Packages are taken not to change while their entry points and the generation stay the same.
    package_links: HashMap<Link, Option<u32>>,
    generation: u64,
    /// Other links hold for one request, so that every replay sees the same files.
    project_links: HashMap<Link, Option<u32>>,
}

impl Library {
    pub fn new(project: Box<dyn Project>) -> Library {
        let (probe, files, entry_code, page, scripts, package_links, generation, project_links) = Default::default();
        let compiler = Compiler::new(STACK_BYTES, MEMORY_BYTES);
        Library { project, compiler, probe, files, entry_code, page, scripts, package_links, generation, project_links }
    }

    pub fn set_entry(&mut self, request: &Request, rewritten: &Rewritten, page: Option<Page>) {
        let source = &request.source;
        if std::mem::replace(&mut self.generation, request.generation) != request.generation {
            self.package_links.clear();
        }
        let cached: usize = self
            .files
            .iter()
            .flat_map(|file| file.modules.iter().flatten().flatten())
            .map(|module| module.bytecode.0.len())
            .sum();
        if cached > CACHE_BYTES {
            self.files.clear();
            self.package_links.clear();
        }
        self.project_links.clear();
        self.probe = matches!(request.scope, Scope::Cycles(_)).then(|| Probe::of_other_file(rewritten.has_summaries));
        let resolved = Resolved {
            path: source.path.clone(),
            is_code: true,
            build: request.preferences.build,
            ..Resolved::default()
        };
        let mut description = describe(0, &resolved, source, rewritten);
        description["page"] = page.as_ref().map(Page::describe).into();
        self.entry_code = (rewritten.code.clone(), description.to_string(), rewritten.helpers.clone());
        (self.page, self.scripts) = (page, HashMap::new());
        self.files.splice(..self.files.len().min(1), [File::new(resolved)]);
    }

    fn module(&mut self, id: u32) -> &mut Option<Option<Rc<Module>>> {
        &mut self.files[id as usize].modules[self.probe.map_or(0, |probe| 1 + usize::from(probe.has_summaries))]
    }

    pub fn entry(&mut self) -> Result<Rc<Module>, CompileError> {
        if let Some(Some(module)) = self.module(0) {
            return Ok(module.clone());
        }
        let (code, description, helpers) = std::mem::take(&mut self.entry_code);
        let bytecode = self.compiler.compile(&code, ENTRY_NAME, true)?;
        let module = Rc::new(Module { id: 0, size: code.len(), is_package: false, description, helpers, bytecode });
        *self.module(0) = Some(Some(module.clone()));
        Ok(module)
    }

    /// An inline script or handler of the page, unless it does not compile.
    pub fn script(&mut self, id: u32) -> Option<Rc<Module>> {
        if let Some(module) = self.scripts.get(&id) {
            return Some(module.clone());
        }
        let page = self.page.as_ref()?;
        let rewritten = page.script(id)?.rewritten.as_ref()?;
        let name = if page.is_open { ENTRY_NAME } else { IMPORT_NAME };
        let bytecode = self.compiler.compile(&rewritten.code, name, true).ok()?;
        let description = describe(id, &self.resolved(id)?, &page.source, rewritten).to_string();
        let module =
            Module { id, size: 0, is_package: false, description, helpers: rewritten.helpers.clone(), bytecode };
        Some(self.scripts.entry(id).or_insert(Rc::new(module)).clone())
    }

    fn resolved(&self, id: u32) -> Option<Resolved> {
        match &self.page {
            Some(page) if id >= PAGE_ID => Some(Resolved { path: page.source.path.clone(), ..Resolved::default() }),
            _ => Some(self.files.get(id as usize)?.resolved.clone()),
        }
    }

    pub fn path(&self, id: u32) -> Option<PathBuf> {
        Some(self.resolved(id)?.path)
    }

    /// Returns the module, unless it is missing, is not code, does not compile or is over `budget` bytes.
    pub fn import(&mut self, link: Link, budget: usize) -> Option<Rc<Module>> {
        let id = self.link(link)?;
        if self.module(id).is_none() {
            let Resolved { is_code, size, .. } = self.files[id as usize].resolved;
            if is_code && size > budget {
                return None;
            }
            *self.module(id) = Some(if is_code { self.compile(id).map(Rc::new) } else { None });
        }
        self.module(id).clone().flatten().filter(|module| module.size <= budget)
    }

    pub fn is_package(&mut self, link: Link) -> bool {
        self.link(link).is_some_and(|id| self.files[id as usize].resolved.is_package)
    }

    /// Why an import that gave no module did not, if it names a file of a package.
    pub fn explain_package(&mut self, link: Link, budget: usize) -> Option<&'static str> {
        let file = self.link(link).map(|id| &self.files[id as usize]).filter(|file| file.resolved.is_package)?;
        Some(match &file.resolved {
            resolved if !resolved.is_code => "it is not JavaScript",
            resolved if resolved.size > budget => "it is past the limit on imported code",
            _ => "it does not compile here",
        })
    }

    /// Whether an import would still give `module`.
    pub fn still_gives(&mut self, link: &Link, module: Option<&Rc<Module>>) -> bool {
        match (self.link(link.clone()).map(|id| &*self.module(id)), module) {
            (Some(Some(Some(now))), Some(then)) => Rc::ptr_eq(now, then),
            (now, then) => matches!(now, None | Some(Some(None))) && then.is_none(),
        }
    }

    pub fn link(&mut self, link: Link) -> Option<u32> {
        let from = self.resolved(link.0)?;
        if let Some(&known) = if from.is_package { &self.package_links } else { &self.project_links }.get(&link) {
            return known;
        }
        let id = self.project.resolve(&from.path, &link.1, link.2).map(|resolved| self.register(resolved));
        if from.is_package { &mut self.package_links } else { &mut self.project_links }.insert(link, id);
        id
    }

    fn register(&mut self, resolved: Resolved) -> u32 {
        let Some(id) = self.files.iter().position(|file| file.resolved.path.as_os_str() == resolved.path.as_os_str())
        else {
            self.files.push(File::new(resolved));
            return self.files.len() as u32 - 1;
        };
        let known = &self.files[id].resolved;
        if id != 0 && *known != resolved {
            if resolved.is_package {
                self.package_links.clear();
            }
            self.files[id] = File::new(resolved);
        }
        id as u32
    }

    fn compile(&mut self, id: u32) -> Option<Module> {
        let resolved = &self.files[id as usize].resolved;
        let is_left_out = resolved.path.as_os_str().is_empty();
        let empty = || Source::new(PathBuf::new(), Language::JavaScript, String::new());
        let mut source = if is_left_out { empty() } else { self.project.read(&resolved.path)? };
        if source.extension() == "json" {
            let text = format!("module.exports=JSON.parse({})", serde_json::Value::from(source.text.as_str()));
            source = Source::new(source.path.clone(), Language::JavaScript, text);
        }
        let (build, extension) = (resolved.build, source.extension());
        let is_module = extension != "json" && build.declares_module(extension) == Some(true);
        let form = match () {
            () if resolved.is_classic => Form::Script,
            () if is_module => Form::Module,
            () => Form::CommonJs,
        };
        let role = if resolved.is_package { Role::Package } else { Role::Imported };
        let options = Options {
            role,
            form,
            guarded: true,
            module_id: id,
            loggers: &[],
            emit: build.emit,
            emits_commonjs: build.emits_commonjs(extension),
            tags_returns: false,
            probe: self.probe,
            runner: None,
        };
        let rewritten = syntax::parse(&source, |semantic| rewrite(&source, semantic, options)).ok()?.ok()?;
        // Each function keeps a copy of its text, which would double the size of every snapshot.
        let keeps_source = !resolved.is_package && self.probe.is_none();
        let name = if resolved.is_package { &format!("<package {id}>") } else { IMPORT_NAME };
        let bytecode = self.compiler.compile(&rewritten.code, name, keeps_source).ok()?;
        Some(Module {
            id,
            size: resolved.size,
            is_package: resolved.is_package,
            description: describe(id, resolved, &source, &rewritten).to_string(),
            helpers: rewritten.helpers,
            bytecode,
        })
    }
}

pub fn is_project_frame(name: &str) -> bool {
    name == ENTRY_NAME || name == IMPORT_NAME
}

/// The module that a frame is in, if that is a package's.
pub fn package_in_frame(name: &str) -> Option<u32> {
    name.strip_prefix("<package ")?.strip_suffix('>')?.parse().ok()
}

fn describe(id: u32, resolved: &Resolved, source: &Source, rewritten: &Rewritten) -> serde_json::Value {
    let (build, extension) = (resolved.build, source.extension());
    let component = source.markup.as_ref().filter(|markup| markup.format != Format::Html).map(|markup| {
        serde_json::json!({
            "kind": markup.format,
            "template": markup.text[markup.template.range()],
            "hasSetup": markup.has_setup,
            "script": source.text,
            "isInOnePiece": markup.scripts.len() <= 1 && markup.sources.is_empty(),
        })
    });
    serde_json::json!({
        "id": id,
        "isDeclaredModule": build.declares_module(extension),
        "importsByRequire": build.emits_commonjs(extension) && build.emit.modules == Modules::CommonJs,
        "path": resolved.path.to_string_lossy(),
        "size": resolved.size,
        "form": rewritten.form,
        "isPackage": resolved.is_package,
        "isTypeScript": source.language != Language::JavaScript,
        "isLowered": rewritten.is_lowered,
        "optional": rewritten.optional_imports,
        "leading": rewritten.leading_requires,
        "handling": rewritten.handling,
        "links": rewritten.interface,
        "freeNames": rewritten.free_names,
        "globals": rewritten.globals,
        "defines": rewritten.defined_globals,
        "hasLoosePrinters": rewritten.has_loose_printers,
        "hasJsx": rewritten.has_jsx,
        "component": component,
    })
}
