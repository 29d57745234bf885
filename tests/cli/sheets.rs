use crate::assert_refused;
use crate::common::{Folder, assert_has, located, repository, words};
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
    let sheet = folder.read("exam/sheets.tex");
    let key = folder.read("exam/keys.tex");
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
    let cases: &[(&str, &[&str])] = &[
        (
            "[[exercise]]\nquestion = 'Why?'\nties = 'keep'",
            &["line 1", "only text"],
        ),
        (
            "[[exercise]]\nanswer = 'Because.'",
            &["line 1", "only text"],
        ),
        (
            "[[exercise]]\nquestion = 'Why?'\nanswer = true",
            &["line 3", "text in quotes"],
        ),
        (
            "[[exercise]]\nquestion = 'Why?'\nlines = -1",
            &["line 3", "lines"],
        ),
        (
            "[[exercise]]\ntree = '[1]'\ngenerate = true",
            &["line 1", "exactly one"],
        ),
        (
            "[[exercise]]\ntree = '[1]'\nmin-cuts = 1",
            &["line 3", "generate"],
        ),
        (
            "[[exercise]]\ngenerate = true\nvalues = '9..1'",
            &["line 3", "values"],
        ),
        (
            "seed = 1\n[[exercise]]\ngenerate = true\nmin-cuts = 3\nmax-cuts = 1",
            &["line 2", "--min-cuts 3"],
        ),
        (
            "count = 0\n[[exercise]]\ngenerate = true",
            &["line 1", "count"],
        ),
        (
            "count = 2\n[[exercise]]\ntree = '[1]'",
            &["--count", "generate = true"],
        ),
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

/// Sets a sheet file in LaTeX, and gives what the command said.
fn set(folder: &Folder, sheet: &str, flags: &str) -> String {
    folder.write("s.toml", sheet);
    let run = folder.run(&words(&format!("exercise s.toml -f tikz --force {flags}")));
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.stderr
}

#[test]
fn a_student_works_out_the_estimates_that_the_sheet_defines() {
    let folder = Folder::new();
    let game = "--game tictactoe --position XO..X...O --depth 1 -a minimax";
    // The key works each one out, as in "3 − 1 = 2".
    let sums = |file: &str| folder.read(file).matches("1 = 2").count();

    batch(&folder, game);
    assert_eq!([sums("exam/sheets.tex"), sums("exam/keys.tex")], [0, 4]);
    let sheet = folder.read("exam/sheets.tex");
    assert_has(&sheet, &["less the number open to O", "Work out each"]);
    assert!(!sheet.contains("{2}"));

    batch(&folder, &format!("{game} --show-estimates"));
    assert_eq!(sums("exam/sheets.tex"), 4);
    assert!(!folder.read("exam/sheets.tex").contains("Work out each"));
}

#[test]
fn every_game_defines_its_estimate_in_both_languages() {
    let games = ["connect4", "nim", "chomp", "domineering", "othello"];
    let sheet = games.map(|game| format!("[[exercise]]\ngame = '{game}'\ndepth = 1\n"));
    for (lang, opening) in [("en", "The estimate ("), ("fr", "estimation (")] {
        let folder = Folder::new();
        set(
            &folder,
            &sheet.concat(),
            &format!("--lang {lang} --no-trace"),
        );
        let printed = folder.read("exam/sheets.tex");
        assert_eq!(printed.matches(opening).count(), games.len());
    }
}

#[test]
fn a_teachers_answer_is_in_the_key_alone_in_every_format() {
    let sheet = "[[exercise]]\nquestion = 'Why?'\nanswer = 'Because.'\nlines = 5\n\
                 [[exercise]]\ntree = '[[1, 2], [0, 5]]'\nquestion = 'How?'\nanswer = 'Thus.'";
    let folder = Folder::new();
    assert_eq!(set(&folder, sheet, ""), "");
    let printed = folder.read("exam/sheets.tex");
    assert!(!printed.contains("Because") && !printed.contains("Thus"));
    assert_eq!(printed.matches("\\blank{").count(), 1 + 5 + 1);
    assert_has(
        &folder.read("exam/keys.tex"),
        &["Why?", "Answer: Because.", "How?", "Answer: Thus."],
    );
    assert_eq!(column(&folder, 1), ["", "1"]);

    for (flags, file, has_answer) in [
        ("-f html", "01.html", true),
        ("-f html --modes practise", "01.html", false),
        ("-f moodle", "moodle.xml", true),
    ] {
        let command = format!("exercise s.toml --force {flags}");
        folder.run(&words(&command)).ok();
        let text = folder.read(&format!("exam/{file}"));
        assert!(text.contains("Why?"));
        assert_eq!(text.contains("Because."), has_answer, "{flags}");
    }
}

#[test]
fn a_question_that_the_key_does_not_answer_is_pointed_out() {
    let sheet = "[[exercise]]\nquestion = 'Why?'\n[[exercise]]\ntree = '[1, 2]'\nquestion = 'How?'";
    assert_has(
        &set(&Folder::new(), sheet, ""),
        &["warning: Exercise 1: the key does not", "note: Exercise 2"],
    );
}

#[test]
fn each_convention_is_stated_once_with_the_exercises_that_follow_it() {
    let tree = "[[exercise]]\ntree = '[[3, 4], [3, 5]]'\n";
    let sheet = format!("{tree}{tree}ties = 'keep'\n{tree}{tree}algorithm = 'minimax'");
    let folder = Folder::new();
    set(&folder, &sheet, "");
    let printed = folder.read("exam/sheets.tex");
    let only_line_with = |words: &str| {
        assert_eq!(printed.matches(words).count(), 1, "{words}");
        printed.lines().find(|line| line.contains(words)).unwrap()
    };
    assert!(only_line_with("from left to right").starts_with("Conventions."));
    assert!(only_line_with("returns v as it is").starts_with("In exercises 1, 2 and 3:"));
    assert!(only_line_with(r"v $\geq$ $\beta$").starts_with("In exercises 1 and 3:"));

    let second = printed.split("Exercise ").nth(2).unwrap();
    assert!(second.contains(only_line_with(r"v $>$ $\beta$")));
}

#[test]
fn six_exercises_fill_three_pages() {
    let trees = [
        "textbook",
        "textbook",
        "deep-cut",
        "chance",
        "ragged",
        "adjacency",
    ];
    let files = trees.map(|name| located(&format!("examples/{name}.tree")));
    let folder = Folder::new();
    let mut args = words("exercise -f tikz");
    args.extend(files.iter().map(String::as_str));
    folder.run(&args).ok();
    let pages = |file: &str| 1 + folder.read(file).matches("\\newpage").count();
    assert_eq!(pages("exam/sheets.tex"), 3);
    assert!(pages("exam/keys.tex") <= 4);
}

#[test]
fn a_sheets_seed_keeps_its_trees() {
    let generated = "[[exercise]]\ngenerate = true\nbranching = 2\ndepth = 2\n";
    let sheet = format!("seed = 7\ncount = 2\n{generated}[[exercise]]\ntree = '[1]'\n{generated}");
    let folder = Folder::new();
    let trees = |flags: &str| {
        set(&folder, &sheet, flags);
        ["01-1", "01-2", "01-3", "02-1", "02-2", "02-3"]
            .map(|stem| folder.read(&format!("exam/{stem}.tree")).trim().to_owned())
    };
    let first = trees("");
    assert_eq!(
        first.join(" "),
        "[[11, 17], [9, 8]] [1] [[4, 17], [4, 17]] [[15, 6], [4, 9]] [1] [[19, 20], [7, 19]]"
    );
    assert_eq!(column(&folder, 0), ["01", "01", "01", "02", "02", "02"]);
    assert_eq!(column(&folder, 7), ["1", "2", "3", "1", "2", "3"]);
    assert_eq!(trees("--count 3"), first);
    assert_ne!(trees("--seed 8"), first);

    // The first generated exercise has the trees that the same flags give without a sheet.
    let alone = batch(&Folder::new(), "--seed 7 --count 2 --branching 2 --depth 2");
    assert_eq!([alone[0].trim(), alone[1].trim()], [&first[0], &first[3]]);
}
