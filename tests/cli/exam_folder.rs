use crate::assert_refused;
use crate::common::{Folder, Run, assert_has, words};

const LIST: &str = ".minimax-viz-exam";

fn exercise(folder: &Folder, flags: &str) -> Run {
    folder.run(&words(&format!("exercise -o site {flags}")))
}

/// A folder with an exam, as this version writes it or, without its list, as version 0.1 did.
fn site(format: &str, is_listed: bool) -> Folder {
    let folder = Folder::new();
    exercise(
        &folder,
        &format!("--seed 1 --depth 2 --count 3 -f {format}"),
    )
    .ok();
    if !is_listed {
        std::fs::remove_file(folder.path("site").join(LIST)).unwrap();
    }
    folder
}

#[test]
fn force_removes_the_earlier_exam_and_nothing_else() {
    for (format, mine) in [
        ("html", "keys.pdf"),
        ("pdf", "02.html"),
        ("tikz", "sheets.pdf"),
    ] {
        for is_listed in [true, false] {
            let folder = site(format, is_listed);
            let mine = ["12.tree", "404.html", mine];
            mine.iter()
                .for_each(|name| folder.write(&format!("site/{name}"), "mine"));
            assert_refused(exercise(&folder, "TEXTBOOK -f tikz"), &["--force"]);
            exercise(&folder, "TEXTBOOK -f tikz --force").ok();
            let mut expected = [
                &[LIST, "01.tree", "keys.csv", "keys.tex", "sheets.tex"],
                &mine[..],
            ]
            .concat();
            expected.sort();
            assert_eq!(folder.list("site"), expected);
            assert!(
                mine.iter()
                    .all(|name| folder.read(&format!("site/{name}")) == "mine")
            );
        }
    }
}

#[test]
fn a_file_of_the_users_that_is_in_the_way_stops_everything() {
    for name in ["01.tree", "keys.csv", "sheets.tex"] {
        let folder = Folder::new();
        std::fs::create_dir(folder.path("site")).unwrap();
        folder.write(&format!("site/{name}"), "mine");
        assert_refused(
            exercise(&folder, "--seed 1 -f tikz --force"),
            &[name, "would be lost"],
        );
        assert_eq!(
            (folder.list("site"), folder.read(&format!("site/{name}"))),
            (vec![name.into()], "mine".into())
        );
    }
}

#[test]
fn an_edited_file_is_kept_and_pointed_out() {
    let folder = site("tikz", true);
    folder.write("site/sheets.tex", "reworded");
    assert_refused(
        exercise(&folder, "--seed 2 -f tikz --force"),
        &["sheets.tex", "changed since"],
    );
    assert_has(
        &exercise(&folder, "--seed 2 -f html --force").stderr,
        &["sheets.tex", "does not match the new keys"],
    );
    assert_eq!(
        folder.list("site"),
        [LIST, "01.html", "01.tree", "keys.csv", "sheets.tex"]
    );
}

#[test]
fn the_given_tree_survives_in_the_folder_that_it_replaces() {
    let folder = site("tikz", true);
    let tree = folder.read("site/02.tree");
    for given in ["02", "01"] {
        exercise(&folder, &format!("site/{given}.tree -f tikz --force")).ok();
        assert_eq!(
            [
                folder.read(&format!("site/{given}.tree")),
                folder.read("site/01.tree")
            ],
            [&*tree, &*tree]
        );
    }
}
