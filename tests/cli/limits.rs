use crate::common::{Folder, words};
use crate::{assert_refused, piped, run};

/// A chain of this many edges, in each notation.
fn chains(levels: usize) -> [String; 4] {
    let outline: String = (0..levels)
        .map(|level| format!("{:level$}n\n", ""))
        .collect();
    let adjacency: String = (0..levels)
        .map(|level| format!("n{level} -> n{}\n", level + 1))
        .collect();
    [
        format!("{}7{}", "[".repeat(levels), "]".repeat(levels)),
        format!(
            "{}{{\"value\": 7}}{}",
            "{\"children\": [".repeat(levels),
            "]}".repeat(levels)
        ),
        format!("{outline}{:levels$}7", ""),
        format!("{adjacency}n{levels} = 7"),
    ]
}

#[test]
fn five_hundred_levels_work_in_every_notation_and_one_more_is_refused() {
    for (deepest, too_deep) in chains(500).into_iter().zip(chains(501)) {
        assert!(
            piped(deepest, &["-f", "summary"])
                .ok()
                .contains("\"calls\": 501")
        );
        assert_refused(piped(too_deep, &[]), &["500 levels"]);
    }
}

#[test]
fn the_deepest_tree_can_be_written_in_every_text_format() {
    for format in ["dot", "svg", "html", "text", "table", "json"] {
        assert!(
            piped(
                &chains(500)[0],
                &[
                    "-a",
                    "negamax-alphabeta",
                    "--max-nodes",
                    "all",
                    "-f",
                    format
                ]
            )
            .ok()
            .len()
                > 10_000
        );
    }
}

#[test]
fn oversized_input_is_refused_with_a_short_message() {
    let doubling: String = (0..60)
        .map(|level| format!("n{level}: [n{0}, n{0}]\n", level + 1))
        .collect();
    let cases = [
        ("[".repeat(1_000_000), "500 levels"),
        ("[;".repeat(1_000_000), "nothing comes before"),
        ("{\"children\":[".repeat(100_000), "500 levels"),
        (doubling + "n60 = 1", "5000000 nodes"),
        (format!("[{}]", "1 ".repeat(5_000_000)), "5000000 nodes"),
        ("[1e999999999]".to_owned(), "too large"),
        ("[1e-999999999999]".to_owned(), "too precise"),
        ("[9223372036854775808]".to_owned(), "too large"),
        ("9".repeat(1_000_000), "too large"),
        (
            "(chance 1/999999937: 1/999999929, 999999936/999999937: 1/999999893)".to_owned(),
            "too precise",
        ),
    ];
    for (text, piece) in cases {
        let refusal = piped(text, &[]);
        assert!(refusal.stderr.len() < 1000);
        assert_refused(refusal, &[piece, "hint"]);
    }
    let folder = Folder::new();
    folder.write("large.tree", vec![b' '; (64 << 20) + 1]);
    assert_refused(folder.run(&["large.tree"]), &["64 MiB"]);
}

#[test]
fn a_search_past_its_budget_says_what_to_change() {
    assert_refused(
        run(&words("--game connect4")),
        &["5000000 calls", "--depth", "--max-calls"],
    );
    assert_refused(
        run(&words("--game nim --position 4000000000")),
        &["heap 1", "999"],
    );
    assert_refused(
        run(&words("--game nim --position 999")),
        &["500 levels", "--depth"],
    );
    assert_refused(
        run(&words(
            "--game nim --position 999,999,999,999 --depth 5 -a alphabeta",
        )),
        &["budget"],
    );
    assert_refused(run(&words("TEXTBOOK --max-calls 12")), &["12 calls"]);
    run(&words("TEXTBOOK --max-calls 13")).ok();
}

#[test]
fn a_picture_too_large_is_refused_with_the_flag_that_shrinks_it_and_nothing_is_written() {
    let folder = Folder::new();
    assert_refused(
        folder.run(&words("TEXTBOOK --scale 500 -o a.png")),
        &["--scale"],
    );
    assert_refused(
        folder.run(&words("TEXTBOOK --scale NaN -o a.png")),
        &["--scale"],
    );
    for file in ["a.pdf", "a.tex", "a.png"] {
        assert_refused(
            folder.run(&words(&format!(
                "--game connect4 -d 3 --max-nodes all -o {file}"
            ))),
            &["--max-nodes"],
        );
    }
    assert_refused(
        folder.run(&words("--game tictactoe --frames all -o a.svg")),
        &["1394671 frames"],
    );
    assert_eq!(folder.list(""), [""; 0]);
}

#[test]
fn a_script_that_doubles_a_list_meets_the_limit_on_nodes() {
    let by_new_names: String = (0..24)
        .map(|level| format!("a{} = [a{level}, a{level}]\n", level + 1))
        .collect();
    for doublings in [by_new_names, "a0 = [a0, a0]\n".repeat(24)] {
        let script = format!("a0 = [1, 2]\n{doublings}");
        assert_refused(piped(script, &[]), &["5000000 nodes"]);
    }
}

#[test]
fn a_list_that_many_trees_share_is_unfolded_only_for_the_chosen_one() {
    let mut script = format!("big = [{}]\n", "7, ".repeat(20_000));
    for number in 0..2000 {
        script += &format!("t{number} = [big, {number}]\n");
    }
    for (flags, value) in [("", "7"), ("--pick t1999", "1999"), ("--pick 501", "500")] {
        let run = piped(&script, &words(&format!("-f summary {flags}")));
        assert!(run.ok().contains(&format!("\"value\": {value},")));
    }
}

#[test]
fn each_of_thousands_of_tables_keeps_its_own_values_and_root() {
    let mut script = String::new();
    for number in 0..5000 {
        script += &format!(
            "t{number} = {{'A': ['B', 'C']}}\nv{number} = {{'B': 0, 'C': {number}}}\nstart = 'A'\n"
        );
    }
    let run = piped(script, &words("-f summary --pick t4321"));
    assert!(run.ok().contains("\"value\": 4321,"));
}
