use crate::assert_refused;
use crate::common::{Folder, assert_has, repository, words};
use crate::exercise::batch;

fn column(folder: &Folder, index: usize) -> Vec<String> {
    folder
        .read("exam/keys.csv")
        .lines()
        .skip(1)
        .map(|row| row.split(',').nth(index).unwrap().to_owned())
        .collect()
}

#[test]
fn a_balanced_batch_has_each_best_move_as_often() {
    let folder = Folder::new();
    batch(&folder, "--seed 7 --count 10 --min-cuts 3 --balanced");
    let best = column(&folder, 6);
    let mut counts = ["B", "C", "D"].map(|child| best.iter().filter(|name| *name == child).count());
    counts.sort_unstable();
    assert_eq!(counts, [3, 3, 4]);
}

#[test]
fn files_and_a_game_share_one_sheet() {
    let folder = Folder::new();
    folder.write("a.tree", "[[1, 2], [0, 5]]");
    batch(
        &folder,
        "TEXTBOOK a.tree --game nim --position 1,2 --question Why? --no-trace",
    );
    assert_eq!(column(&folder, 1), ["3", "1", "1"]);
    let (sheet, key) = (folder.read("exam/sheets.tex"), folder.read("exam/keys.tex"));
    assert_eq!(
        ["Name:", "Exercise ", "Why?", "Prune the remaining"]
            .map(|text| sheet.matches(text).count()),
        [1, 3, 3, 1]
    );
    assert_has(&sheet, &["Nim. Whoever takes the last match wins."]);
    assert!(!sheet.contains("Run minimax") && !key.contains("what happened"));
}

#[test]
fn each_exercise_of_a_sheet_file_has_its_own_settings() {
    let folder = Folder::new();
    let stored = repository("tests/fixtures/stored/sheet.toml");
    folder
        .run(&["exercise", stored.to_str().unwrap(), "-f", "tikz"])
        .ok();
    assert_eq!(
        [column(&folder, 1), column(&folder, 4)].map(|column| column.join(" ")),
        ["3 3 3 1", "4 3 4 2"]
    );
    assert_has(
        &folder.read("exam/sheets.tex"),
        &[
            "TD 3",
            "Exercice 4",
            "2,5 points",
            "8,5 points",
            "Pourquoi ?",
            r"$\alpha$ $>$ $\beta$",
        ],
    );
}

#[test]
fn a_minimax_key_says_nothing_of_cuts() {
    let folder = Folder::new();
    batch(&folder, "TEXTBOOK -a minimax");
    // Every picture defines every style, the cut's too.
    let key = folder
        .read("exam/keys.tex")
        .to_lowercase()
        .replace("mm cut/.style", "");
    assert!(key.contains("best move") && !key.contains(" cut") && !key.contains("prun"));
}

#[test]
fn the_trees_come_alone_and_the_blank_one_holds_no_answer() {
    let folder = Folder::new();
    for (flags, extension) in [
        ("-f svg", "svg"),
        ("-f png", "png"),
        ("-f tikz --fragment", "tex"),
    ] {
        folder
            .run(&words(&format!("exercise TEXTBOOK --force {flags}")))
            .ok();
        let names = [
            format!("01-blank.{extension}"),
            format!("01-key.{extension}"),
        ];
        assert_eq!(folder.list("exam")[1..3], names);
        if extension == "svg" {
            assert_eq!(
                names.map(|name| folder.read(&format!("exam/{name}")).contains("≤2")),
                [false, true]
            );
        }
    }
}

#[test]
fn a_bad_sheet_names_its_place_and_writes_nothing() {
    let cases: [(&str, &[&str]); 10] = [
        ("title = ", &["line 1", "TOML"]),
        ("title = 'a'", &["no exercise"]),
        ("[[exercise]]\nmarks = 2", &["line 1", "exactly one"]),
        (
            "[[exercise]]\ntree = '[1]'\nalgoritm = 'minimax'",
            &["line 3", "use algorithm"],
        ),
        (
            "[[exercise]]\ntree = '[1]'\nties = 'maybe'",
            &["line 3", "maybe"],
        ),
        (
            "[[exercise]]\ntree = '[1]'\nmarks = -1",
            &["line 3", "marks"],
        ),
        (
            "[[exercise]]\ntree = '[1]'\nposition = '1'",
            &["line 3", "game"],
        ),
        (
            "[[exercise]]\ntree = '[1]'\n[[exercise]]\nfile = 'gone.tree'",
            &["s.toml, line 4", "gone.tree"],
        ),
        (
            "[[exercise]]\nfile = 'bad.tree'",
            &["bad.tree, line 1, column 1", "never closed"],
        ),
        (
            "[[exercise]]\ntree = '[1]'\n[[exercise]]\ngame = 'tictactoe'",
            &["line 3", "too many to work by hand"],
        ),
    ];
    for (sheet, pieces) in cases {
        let folder = Folder::new();
        folder.write("s.toml", sheet);
        folder.write("bad.tree", "[1, 2");
        assert_refused(folder.run(&words("exercise s.toml")), pieces);
        assert_eq!(folder.list(""), ["bad.tree", "s.toml"]);
    }
    for flags in [
        "--chance --depth 1",
        "--fragment",
        "--modes practise",
        "--game nim --count 2",
        "--width 99",
    ] {
        assert_refused(
            Folder::new().run(&words(&format!("exercise {flags}"))),
            &[words(flags)[0]],
        );
    }
}
