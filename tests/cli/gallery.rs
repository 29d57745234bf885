//! The pictures of docs/gallery.md. Set `UPDATE_GALLERY` to rewrite them.

use crate::common::{Folder, located, repository};

/// The arguments of a command line, in which a text with spaces is quoted.
fn arguments(command: &str) -> Vec<String> {
    let mut arguments = Vec::new();
    for (index, piece) in command.split(['\'', '"']).enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            arguments.push(piece.to_owned());
        } else {
            arguments.extend(piece.split_whitespace().map(located));
        }
    }
    arguments
}

fn assert_is_in_the_gallery(folder: &Folder, name: &str) {
    let path = repository("docs/gallery").join(name);
    let made = std::fs::read(folder.path(name)).unwrap();
    if std::env::var_os("UPDATE_GALLERY").is_some() {
        std::fs::write(&path, &made).unwrap();
    }
    assert!(
        std::fs::read(path).unwrap() == made,
        "{name} is out of date: UPDATE_GALLERY=1 cargo test gallery"
    );
}

#[test]
fn each_gallery_picture_is_what_its_command_makes() {
    let page = std::fs::read_to_string(repository("docs/gallery.md")).unwrap();
    let mut all_shown = Vec::new();
    for line in page.lines() {
        let Some(command) = line.strip_prefix("minimax-viz ") else {
            continue;
        };
        let folder = Folder::new();
        folder.run_owned(&arguments(command)).ok();

        let mut shown = folder.list("");
        shown.retain(|name| page.contains(&format!("(gallery/{name})")));
        assert!(!shown.is_empty(), "no picture shows `{command}`");
        for name in &shown {
            assert_is_in_the_gallery(&folder, name);
        }
        all_shown.extend(shown);
    }

    all_shown.sort();
    let stored = Folder::new().list(repository("docs/gallery").to_str().unwrap());
    assert_eq!(all_shown, stored);
}
