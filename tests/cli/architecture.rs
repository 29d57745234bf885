//! The rules of docs/architecture.md, held against the source.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use syn::{Item, UseTree, Visibility};

use crate::common::repository;

/// rustfmt's width. It leaves long strings and comments as they are, so a test checks those.
const LONGEST_LINE: usize = 100;

/// A path from the crate's root, such as `["scene", "deck"]`.
type Module = Vec<String>;

#[derive(Default)]
struct Imports {
    /// What the file's own code uses.
    used: Vec<Module>,
    /// Where each imported name comes from, since another file may reach it through this one.
    origins: BTreeMap<String, Module>,
}

/// Every Rust file in a folder, at any depth.
fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

fn module_of(file: &Path) -> Module {
    let inside = file.strip_prefix(repository("src")).unwrap();
    inside
        .with_extension("")
        .iter()
        .map(|part| part.to_str().unwrap().to_owned())
        .filter(|part| part != "mod" && part != "lib")
        .collect()
}

/// The full paths that one `use` names, when it is written in the module `path`.
fn paths(tree: &UseTree, mut path: Module) -> Vec<Module> {
    let name = match tree {
        UseTree::Group(group) => {
            let items = group.items.iter();
            return items.flat_map(|item| paths(item, path.clone())).collect();
        }
        UseTree::Glob(_) => return vec![path],
        UseTree::Path(step) => step.ident.to_string(),
        UseTree::Name(leaf) => leaf.ident.to_string(),
        UseTree::Rename(leaf) => leaf.ident.to_string(),
    };
    match name.as_str() {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" => {}
        _ => path.push(name),
    }
    match tree {
        UseTree::Path(step) => paths(&step.tree, path),
        _ => vec![path],
    }
}

fn imports_of(file: &Path) -> Imports {
    let text = fs::read_to_string(file).unwrap();
    let items = syn::parse_file(&text).unwrap().items;
    // A mod.rs that defines nothing imports only to hand on.
    let has_code = items
        .iter()
        .any(|item| !matches!(item, Item::Use(_) | Item::Mod(_)));

    let mut imports = Imports::default();
    for item in &items {
        let Item::Use(import) = item else { continue };
        let is_private = matches!(import.vis, Visibility::Inherited);
        for path in paths(&import.tree, module_of(file)) {
            if has_code && is_private {
                imports.used.push(path.clone());
            }
            let name = path.last().unwrap().clone();
            imports.origins.insert(name, path);
        }
    }
    imports
}

/// The file that defines what a path names. Another crate's item counts as the importer's own.
fn definer<'a>(path: &[String], files: &'a BTreeMap<Module, Imports>) -> &'a Module {
    let (file, imports) = (0..=path.len())
        .rev()
        .find_map(|length| files.get_key_value(&path[..length]))
        .unwrap();
    let name = path.get(file.len());
    match name.and_then(|name| imports.origins.get(name)) {
        Some(origin) if origin != path => definer(origin, files),
        _ => file,
    }
}

/// Each import between two files, as in `("scene/deck", "picture/frame")`.
fn dependencies() -> Vec<(String, String)> {
    let files: BTreeMap<Module, Imports> = rust_files(&repository("src"))
        .iter()
        .map(|file| (module_of(file), imports_of(file)))
        .collect();
    let mut pairs = Vec::new();
    for (file, imports) in &files {
        for path in &imports.used {
            pairs.push((file.join("/"), definer(path, &files).join("/")));
        }
    }
    pairs
}

/// Fails if a file under one of `importers` imports a file under one of `forbidden`.
fn assert_never_imports(importers: &[&str], forbidden: &[&str]) {
    let is_under = |file: &str, folder: &str| Path::new(file).starts_with(folder);
    let pairs = dependencies();
    for folder in importers.iter().chain(forbidden) {
        let exists = pairs
            .iter()
            .any(|(file, used)| is_under(file, folder) || is_under(used, folder));
        assert!(
            exists,
            "src/{folder} has moved, so this rule checks nothing"
        );
    }
    let breaches: Vec<_> = pairs
        .iter()
        .filter(|(file, _)| !file.ends_with("tests"))
        .filter(|(file, _)| importers.iter().any(|folder| is_under(file, folder)))
        .filter(|(_, used)| forbidden.iter().any(|folder| is_under(used, folder)))
        .collect();
    assert!(breaches.is_empty(), "{breaches:#?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let pairs = dependencies();
    let edges = pairs
        .iter()
        .map(|(file, used)| (file.as_str(), used.as_str()));
    let graph = DiGraphMap::<&str, ()>::from_edges(edges);
    assert!(graph.edge_count() > 300);

    let mut circles = tarjan_scc(&graph);
    circles.retain(|circle| circle.len() > 1);
    assert!(circles.is_empty(), "{circles:?}");
}

#[test]
fn drawing_code_knows_no_algorithm() {
    assert_never_imports(
        &[
            "scene",
            "picture",
            "render/pictures",
            "render/page",
            "render/dot",
        ],
        &[
            "search/algorithms",
            "search/lessons/classic",
            "search/lessons/mcts",
            "trace/samples",
        ],
    );
    for file in rust_files(&repository("src/scene")) {
        let text = fs::read_to_string(&file).unwrap();
        assert!(!text.contains(".samples()"), "{}", file.display());
    }
}

#[test]
fn the_picture_writers_and_the_page_need_no_trace() {
    assert_never_imports(
        &["picture", "render/pictures", "render/page"],
        &["trace", "search", "scene"],
    );
}

#[test]
fn no_line_of_source_is_wider_than_rustfmt_would_make_it() {
    let mut long_lines = Vec::new();
    for file in rust_files(&repository("src")) {
        let text = fs::read_to_string(&file).unwrap();
        for (number, line) in (1..).zip(text.lines()) {
            if line.chars().count() > LONGEST_LINE {
                long_lines.push(format!("{}:{number}", file.display()));
            }
        }
    }
    assert!(long_lines.is_empty(), "{long_lines:#?}");
}
