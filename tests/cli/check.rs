use crate::assert_refused;
use crate::common::{BINARY, Folder, Run, assert_has, words};

const TREE: &str = "(A \
    (B=4 (E max=3 e1=3 e2=5) (F max=6 f1=5 f2=9)) \
    (C=2 (G max=1 g1=1 g2=2) (H max=0 h1=0 h2=-1)) \
    (D=7 (I max=8 i1=8 i2=4) (J max=7 j1=9 j2=7)))";

fn children(name: &str) -> Vec<(String, f64)> {
    let inner: [(&str, &[(&str, f64)]); 4] = [
        ("A", &[("B", 4.0), ("C", 2.0), ("D", 7.0)]),
        ("B", &[("E", 3.0), ("F", 6.0)]),
        ("C", &[("G", 1.0), ("H", 0.0)]),
        ("D", &[("I", 8.0), ("J", 7.0)]),
    ];
    let leaves = [
        ("E", [3.0, 5.0]),
        ("F", [5.0, 9.0]),
        ("G", [1.0, 2.0]),
        ("H", [0.0, -1.0]),
        ("I", [8.0, 4.0]),
        ("J", [9.0, 7.0]),
    ];
    let inner = inner
        .into_iter()
        .filter(|(own, _)| *own == name)
        .flat_map(|(_, children)| children)
        .map(|&(child, value)| (child.to_owned(), value));
    let leaves = leaves
        .into_iter()
        .filter(|(own, _)| *own == name)
        .flat_map(|(_, values)| (1..).zip(values));
    inner
        .chain(leaves.map(|(place, value)| (format!("{}{place}", name.to_lowercase()), value)))
        .collect()
}

/// A student's alpha-beta, with the faults that students make.
#[derive(Clone, Copy, Default)]
struct Student {
    keeps_ties: bool,
    fails_hard: bool,
    reverses: bool,
    never_cuts: bool,
    root_keeps_window: bool,
    swaps_players: bool,
    depth: Option<u32>,
}

impl Student {
    fn log(self) -> String {
        let mut log = "starting up\nreturn to the main menu with q\n".to_owned();
        self.value("A", 0.0, 0, [f64::NEG_INFINITY, f64::INFINITY], &mut log);
        log
    }

    fn value(self, name: &str, own: f64, depth: u32, given: [f64; 2], log: &mut String) -> f64 {
        let [mut alpha, mut beta] = given;
        log.push_str(&format!("  call {name} {alpha} {beta}\n"));
        let is_max = depth.is_multiple_of(2) != self.swaps_players;
        let mut children = if self.depth == Some(depth) {
            Vec::new()
        } else {
            children(name)
        };
        if self.reverses {
            children.reverse();
        }
        let mut v = if children.is_empty() {
            own
        } else if is_max {
            f64::NEG_INFINITY
        } else {
            f64::INFINITY
        };
        for (child, own) in &children {
            let value = self.value(child, *own, depth + 1, [alpha, beta], log);
            v = if is_max { v.max(value) } else { v.min(value) };
            let (high, low) = if is_max { (v, beta) } else { (alpha, v) };
            if !self.never_cuts && (high > low || (high == low && !self.keeps_ties)) {
                break;
            }
            if !(self.root_keeps_window && depth == 0) {
                (alpha, beta) = if is_max {
                    (alpha.max(v), beta)
                } else {
                    (alpha, beta.min(v))
                };
            }
        }
        if self.fails_hard && !children.is_empty() {
            v = v.clamp(given[0], given[1]);
        }
        log.push_str(&format!("  return {name} {v:?}\n"));
        v
    }
}

fn check(log: &str, flags: &str) -> Run {
    let folder = Folder::new();
    folder.write("a.tree", TREE);
    folder.program(BINARY, &words(&format!("check a.tree - {flags}")), log)
}

fn without_windows(log: &str) -> String {
    let shorten = |line: &str| {
        if line.contains("call ") {
            words(line)[..2].join(" ")
        } else {
            line.to_owned()
        }
    };
    log.lines().map(shorten).collect::<Vec<_>>().join("\r\n")
}

#[test]
fn a_right_log_passes_with_or_without_windows_and_with_a_stand_in_for_infinity() {
    let log = Student::default().log();
    for log in [
        log.clone(),
        without_windows(&log),
        log.replace("inf", "1000000"),
        log.replace("inf", "Infinity"),
    ] {
        assert_has(&check(&log, "-a alphabeta").ok(), &["agrees"]);
    }
    check(
        &Student {
            keeps_ties: true,
            reverses: true,
            ..Student::default()
        }
        .log(),
        "-a alphabeta --ties keep --order reverse",
    )
    .ok();
}

#[test]
fn each_classic_fault_gets_its_own_diagnosis_and_no_other() {
    let right = Student::default();
    let cases = [
        (
            Student {
                keeps_ties: true,
                ..right
            },
            "",
            "this matches --ties keep",
        ),
        (
            Student {
                fails_hard: true,
                ..right
            },
            "",
            "this matches --fail hard",
        ),
        (
            Student {
                reverses: true,
                ..right
            },
            "",
            "this matches --order reverse",
        ),
        (
            Student {
                never_cuts: true,
                ..right
            },
            "",
            "no pruning at all",
        ),
        (
            Student {
                root_keeps_window: true,
                ..right
            },
            "",
            "the root does not pass α on",
        ),
        (
            Student {
                swaps_players: true,
                ..right
            },
            "",
            "MAX and MIN are swapped",
        ),
        (
            Student {
                depth: Some(2),
                ..right
            },
            "",
            "stops at depth 2, not 3",
        ),
        (
            Student {
                depth: Some(1),
                ..right
            },
            "--depth 2",
            "stops at depth 1, not 2",
        ),
        (right, "--depth 2", "stops at depth 3, not 2"),
    ];
    for (student, flags, diagnosis) in cases {
        for log in [student.log(), without_windows(&student.log())] {
            let verdict = check(&log, &format!("-a alphabeta {flags}"));
            assert_eq!(
                (verdict.code, verdict.stdout.lines().count()),
                (1, 5),
                "{}",
                verdict.stdout
            );
            assert_has(
                &verdict.stdout,
                &["printed:", "expected:", "Why", diagnosis],
            );
        }
    }
    assert_has(
        &check(&right.log(), "").stdout,
        &["this matches -a alphabeta"],
    );
}

#[test]
fn the_first_difference_is_shown_with_its_line_and_its_reason() {
    let missed_cut = check(
        &Student {
            keeps_ties: true,
            ..Student::default()
        }
        .log(),
        "-a alphabeta",
    )
    .stdout;
    assert_has(
        &missed_cut,
        &[
            "line 14",
            "printed:  call f2 5 5",
            "expected: return F 5",
            "Beta cut at F: 5 ≥ β = 5",
        ],
    );
    let log = Student::default().log();
    for (log, piece) in [
        (
            log.replace("return G 2.0", "return G None"),
            "expected: return G 2",
        ),
        (log.replace("  return A 8.0\n", ""), "ends before"),
        (log.clone() + "call A", "(nothing more)"),
    ] {
        let verdict = check(&log, "-a alphabeta");
        assert_eq!(verdict.code, 1);
        assert_has(&verdict.stdout, &[piece]);
    }
}

#[test]
fn a_log_with_no_such_lines_is_an_error() {
    assert_refused(
        check("The best move is D\n", ""),
        &["no `call` or `return` line"],
    );
}
