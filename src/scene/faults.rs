//! Why a view cannot be drawn, and what to change.

use crate::error::faults;

faults! {
    Options:
    no_such_step(step, last) = "there is no step {step}" | "l’étape {step} n’existe pas",
        "this search has steps 0 to {last}" | "cette recherche a les étapes 0 à {last}";
    no_such_move(wanted, node, moves) = "--focus: `{node}` has no move `{wanted}`" | "--focus : `{node}` n’a pas de coup `{wanted}`",
        "its moves are {moves}" | "ses coups sont {moves}";
    focus_past_the_end(wanted, node) = "--focus: nothing was searched below `{node}`, so there is no move `{wanted}`" | "--focus : rien n’a été exploré sous `{node}`, donc pas de coup `{wanted}`",
        "give fewer moves" | "donnez moins de coups";
}

faults! {
    Limit:
    too_many_frames(count, most) = "that would be {count} frames, and the most is {most}" | "cela ferait {count} images, pour un maximum de {most}",
        "use --frames key or --frames levels, or draw less with --show-depth or --focus" | "utilisez --frames key ou --frames levels, ou dessinez moins avec --show-depth ou --focus";
}
