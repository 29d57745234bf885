//! The source's own rule: no two files import each other in a circle.

use std::collections::BTreeMap;
use std::path::Path;

use petgraph::graphmap::DiGraphMap;
use syn::{Item, UseTree, Visibility};

use crate::common::repository;

type Module = Vec<String>;

#[derive(Default)]
struct Imports {
    used: Vec<Module>,
    /// What a file only hands on, by name.
    exported: BTreeMap<String, Module>,
}

fn paths(tree: &UseTree, mut path: Module) -> Vec<Module> {
    let name = match tree {
        UseTree::Group(group) => {
            return group
                .items
                .iter()
                .flat_map(|item| paths(item, path.clone()))
                .collect();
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
    if let UseTree::Path(step) = tree {
        paths(&step.tree, path)
    } else {
        vec![path]
    }
}

fn read(path: &Path, module: Module, files: &mut BTreeMap<Module, Imports>) {
    for entry in std::fs::read_dir(path)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let stem = entry.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_index = ["mod", "lib"].contains(&stem.as_str());
        let own: Module = module
            .iter()
            .cloned()
            .chain((!is_index).then_some(stem))
            .collect();
        if entry.is_dir() {
            read(&entry, own, files);
        } else if entry.extension().is_some_and(|extension| extension == "rs") {
            let mut imports = Imports::default();
            let items = syn::parse_file(&std::fs::read_to_string(&entry).unwrap())
                .unwrap()
                .items;
            for item in &items {
                let Item::Use(import) = item else { continue };
                for path in paths(&import.tree, own.clone()) {
                    imports
                        .exported
                        .insert(path.last().unwrap().clone(), path.clone());
                    imports
                        .used
                        .extend(matches!(import.vis, Visibility::Inherited).then_some(path));
                }
            }
            // A mod.rs that defines nothing imports only to hand on.
            if items
                .iter()
                .all(|item| matches!(item, Item::Use(_) | Item::Mod(_)))
            {
                imports.used.clear();
            }
            files.insert(own, imports);
        }
    }
}

/// The file that defines what a path names. Another crate's item counts as the importer's own.
fn definer<'a>(path: &[String], files: &'a BTreeMap<Module, Imports>) -> &'a Module {
    let (file, imports) = (0..=path.len())
        .rev()
        .find_map(|length| files.get_key_value(&path[..length]))
        .unwrap();
    match path
        .get(file.len())
        .and_then(|name| imports.exported.get(name))
    {
        Some(source) if source != path => definer(source, files),
        _ => file,
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut files = BTreeMap::new();
    read(&repository("src"), Vec::new(), &mut files);
    let mut graph = DiGraphMap::<&Module, ()>::new();
    for (file, imports) in &files {
        for used in imports.used.iter().map(|path| definer(path, &files)) {
            graph.add_edge(file, used, ());
        }
    }
    assert!(graph.edge_count() > 300);
    let circles = petgraph::algo::tarjan_scc(&graph)
        .into_iter()
        .filter(|circle| circle.len() > 1);
    let circles: Vec<Vec<String>> = circles
        .map(|circle| circle.iter().map(|file| file.join("/")).collect())
        .collect();
    assert!(circles.is_empty(), "{circles:?}");
}
