//! The file being checked, and the files that it imports, parsed when they are first needed.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use oxc::allocator::Allocator;
use oxc::ast::ast::Program as Tree;
use rustc_hash::FxHashMap;
use typed_arena::Arena;

use super::exports::Export;
use super::module::{Module, ModuleId};
use super::{Imports, candidates, suppression};
use crate::syntax::{Refusal, Source, parse_if};

const KEPT_ARENA_BYTES: usize = 4 << 20;
const MOST_MODULES: usize = 200;
/// Syntax nodes that the walks of one file, and of one cycle, may visit.
const FUEL_PER_FILE: u64 = 400_000;
const FUEL_PER_CYCLE: u64 = 30_000;

/// Lends this thread's arena. Mapping fresh memory for each file would cost as much as parsing it.
fn with_allocator<T>(work: impl FnOnce(&Allocator) -> T) -> T {
    thread_local!(static SPARE: Cell<Option<Allocator>> = const { Cell::new(None) });
    let mut allocator = SPARE.take().unwrap_or_default();
    let result = work(&allocator);
    allocator.reset();
    SPARE.set(Some(allocator).filter(|allocator| allocator.capacity() <= KEPT_ARENA_BYTES));
    result
}

/// What each module's imports have given so far.
type BySpecifier<T> = RefCell<FxHashMap<(ModuleId, String), Option<T>>>;

pub struct Program<'p, 'a> {
    allocator: &'a Allocator,
    sources: &'a Arena<Arc<Source>>,
    arena: &'p Arena<Module<'a>>,
    imports: RefCell<&'p mut dyn Imports>,
    modules: RefCell<Vec<&'p Module<'a>>>,
    links: BySpecifier<ModuleId>,
    texts: BySpecifier<Arc<Source>>,
    reserve: Cell<u64>,
    fuel: Cell<u64>,
    opens_files: Cell<bool>,
    /// Set when a walk leaves out a call for its depth.
    pub was_too_deep: Cell<bool>,
}

impl<'p, 'a> Program<'p, 'a> {
    /// Gives nothing if the file parses, and plainly has nothing for the lint.
    pub fn with<T>(
        source: &Arc<Source>,
        imports: &mut dyn Imports,
        read: impl FnOnce(&Program) -> T,
    ) -> Result<Option<T>, Refusal> {
        with_allocator(|allocator| {
            let (sources, arena) = (Arena::with_capacity(1), Arena::with_capacity(1));
            let (modules, links, texts) = Default::default();
            let (reserve, fuel) = (Cell::new(FUEL_PER_FILE + source.text.len() as u64 / 4), Cell::new(FUEL_PER_CYCLE));
            let program = Program {
                allocator,
                sources: &sources,
                arena: &arena,
                imports: RefCell::new(imports),
                modules,
                links,
                texts,
                reserve,
                fuel,
                opens_files: Cell::new(true),
                was_too_deep: Cell::new(false),
            };
            let is_wanted = |tree: &Tree| candidates::may_have_any(tree) || suppression::may_be_in(source);
            Ok(program.add(source.clone(), is_wanted)?.map(|_| read(&program)))
        })
    }

    fn add(&self, source: Arc<Source>, is_wanted: impl FnOnce(&Tree) -> bool) -> Result<Option<ModuleId>, Refusal> {
        let source: &'a Source = self.sources.alloc(source);
        let Some(semantic) = parse_if(self.allocator, source, is_wanted)? else { return Ok(None) };
        let id = self.modules.borrow().len();
        self.modules.borrow_mut().push(self.arena.alloc(Module::new(id, source, semantic)));
        Ok(Some(id))
    }

    /// Tops up the fuel for the next cycle, so that one hard cycle does not hide the others.
    pub fn refuel(&self) {
        let added = (FUEL_PER_CYCLE - self.fuel.get()).min(self.reserve.get());
        self.reserve.set(self.reserve.get() - added);
        self.fuel.set(self.fuel.get() + added);
    }

    pub fn fuel_burnt(&self) -> u64 {
        FUEL_PER_CYCLE - self.fuel.get()
    }

    /// Returns whether any is left.
    pub fn burn(&self, fuel: u64) -> bool {
        self.fuel.set(self.fuel.get().saturating_sub(fuel));
        self.fuel.get() > 0
    }

    /// Whether any further import is left unread.
    pub fn is_full(&self) -> bool {
        self.modules.borrow().len() >= MOST_MODULES
    }

    pub fn paths(&self) -> BTreeSet<PathBuf> {
        self.modules.borrow().iter().map(|module| module.source.path.clone()).collect()
    }

    pub fn modules(&self) -> Vec<&'p Module<'a>> {
        self.modules.borrow().clone()
    }

    pub fn entry(&self) -> &'p Module<'a> {
        self.module(0)
    }

    pub fn module(&self, id: ModuleId) -> &'p Module<'a> {
        self.modules.borrow()[id]
    }

    /// The module that has an export itself, going through each `export *`.
    pub fn exporter(&self, from: ModuleId, name: &'a str) -> Option<ModuleId> {
        let (mut seen, mut next) = (vec![from], 0);
        while let Some(module) = seen.get(next).map(|&id| self.module(id)) {
            if module.export(name).is_some() {
                return Some(module.id);
            }
            next += 1;
            for id in module.star_exports().filter_map(|specifier| self.import(module, specifier)) {
                seen.extend((!seen.contains(&id)).then_some(id));
            }
        }
        None
    }

    /// The module that defines an import, and its name there, through every `export … from`.
    /// An import without a name is the default export.
    pub fn source_of(&self, from: &Module, import: (&str, Option<&'a str>)) -> Option<(&'p Module<'a>, &'a str)> {
        let (specifier, mut name) = (import.0, import.1.unwrap_or("default"));
        let mut id = self.import(from, specifier)?;
        for _ in 0..MOST_MODULES {
            let module = self.module(self.exporter(id, name).unwrap_or(id));
            let Some(Export::From(specifier, local)) = module.export(name) else { return Some((module, name)) };
            (id, name) = (self.import(module, specifier)?, local);
        }
        None
    }

    /// Follows the project's own files only: a package is out of sight.
    pub fn import(&self, from: &Module, specifier: &str) -> Option<ModuleId> {
        let key = (from.id, specifier.to_owned());
        if let Some(&known) = self.links.borrow().get(&key) {
            return known;
        }
        if from.id == 0 && !self.opens_files.get() {
            return None;
        }
        let load = || {
            if self.is_full() {
                return None;
            }
            let source = self.read(from, specifier)?;
            let known = self.modules.borrow().iter().position(|module| module.source.path == source.path);
            known.or_else(|| self.add(source, |_| true).ok()?)
        };
        let id = load();
        self.links.borrow_mut().insert(key, id);
        id
    }

    /// Meanwhile, an import of the checked file that has not been followed yet is out of sight.
    pub fn with_open_files_only<T>(&self, work: impl FnOnce() -> T) -> T {
        self.opens_files.set(false);
        let result = work();
        self.opens_files.set(true);
        result
    }

    pub fn importers(&self) -> Vec<&'p Module<'a>> {
        let paths = self.imports.borrow_mut().importers();
        paths.iter().filter_map(|path| self.import(self.entry(), path)).map(|id| self.module(id)).collect()
    }

    /// Whether the lint has had reason to look into one of the file's imports.
    pub fn has_followed(&self, specifier: &str) -> bool {
        self.links.borrow().get(&(0, specifier.to_owned())).is_some_and(Option::is_some)
    }

    pub fn read(&self, from: &Module, specifier: &str) -> Option<Arc<Source>> {
        let load = || self.imports.borrow_mut().load(&from.source.path, specifier);
        self.texts.borrow_mut().entry((from.id, specifier.to_owned())).or_insert_with(load).clone()
    }
}
