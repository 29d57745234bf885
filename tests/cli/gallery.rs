use crate::common::{Folder, located, repository};

/// Set `UPDATE_GALLERY` to rewrite the pictures.
#[test]
fn each_gallery_picture_is_what_its_command_makes() {
    let page = std::fs::read_to_string(repository("docs/gallery.md")).unwrap();
    let mut names = Vec::new();
    for command in page
        .lines()
        .filter_map(|line| line.strip_prefix("minimax-viz "))
    {
        // Quoted parts are the odd pieces.
        let pieces = command.split('\'').enumerate().flat_map(|(index, piece)| {
            if index % 2 == 1 {
                vec![piece]
            } else {
                piece.split_whitespace().collect()
            }
        });
        let args: Vec<String> = pieces.map(located).collect();
        let folder = Folder::new();
        folder
            .run(&args.iter().map(String::as_str).collect::<Vec<_>>())
            .ok();
        let shown: Vec<String> = folder
            .list("")
            .into_iter()
            .filter(|name| page.contains(&format!("(gallery/{name})")))
            .collect();
        assert!(!shown.is_empty(), "no picture shows `{command}`");
        for name in shown {
            let path = repository(&format!("docs/gallery/{name}"));
            let made = std::fs::read(folder.path(&name)).unwrap();
            if std::env::var_os("UPDATE_GALLERY").is_some() {
                std::fs::write(&path, &made).unwrap();
            }
            assert!(
                std::fs::read(path).unwrap() == made,
                "{name} is out of date: UPDATE_GALLERY=1 cargo test gallery"
            );
            names.push(name);
        }
    }
    names.sort();
    assert_eq!(
        names,
        Folder::new().list(repository("docs/gallery").to_str().unwrap())
    );
}
