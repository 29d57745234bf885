//! Why a view cannot be drawn, and what to change.

use crate::error::errors;

errors! {
    Options:
    no_such_step(step, last)
        = "there is no step {step}"
        | "l’étape {step} n’existe pas",
        hint
        = "this search has steps 0 to {last}"
        | "cette recherche a les étapes 0 à {last}";
    code_needs_steps()
        = "--code follows the steps of the search, and --frames levels has none"
        | "--code suit les étapes de la recherche, or --frames levels n’en a pas",
        hint
        = "use --frames key"
        | "utilisez --frames key";
    no_iterations_to_show()
        = "--frames iterations needs a search that has some"
        | "--frames iterations exige une recherche qui procède par itérations",
        hint
        = "add --deepen or -a mcts, or use --frames key"
        | "ajoutez --deepen ou -a mcts, ou utilisez --frames key";
    no_phases()
        = "only a Monte Carlo search has phases to show"
        | "seule une recherche de Monte-Carlo a des phases à montrer",
        hint
        = "add -a mcts, or use --frames key"
        | "ajoutez -a mcts, ou utilisez --frames key";
    phases_need_a_picture(format)
        = "--phases draws one picture, which {format} cannot hold"
        | "--phases dessine une seule image, que le format {format} ne peut pas contenir",
        hint
        = "name a picture with -o, as in -o phases.pdf"
        | "nommez une image avec -o, comme -o phases.pdf";
    levels_need_one_descent()
        = "--frames levels shows one descent, and this search makes several"
        | "--frames levels montre une seule descente, or cette recherche en fait plusieurs",
        hint
        = "use --frames iterations"
        | "utilisez --frames iterations";
    samples_prove_nothing(flag)
        = "{flag} means nothing with -a mcts, which proves no value"
        | "{flag} n’a pas de sens avec -a mcts, qui ne prouve aucune valeur",
        hint
        = "leave it out"
        | "retirez cette option";
    no_such_move(wanted, node, moves)
        = "--focus: `{node}` has no move `{wanted}`"
        | "--focus : `{node}` n’a pas de coup `{wanted}`",
        hint
        = "its moves are {moves}"
        | "ses coups sont {moves}";
    focus_past_the_end(wanted, node)
        = "--focus: nothing was searched below `{node}`, so there is no move `{wanted}`"
        | "--focus : rien n’a été exploré sous `{node}`, donc pas de coup `{wanted}`",
        hint
        = "give fewer moves"
        | "donnez moins de coups";
}

errors! {
    Limit:
    nothing_fits()
        = "not even one node fits the page at a readable size"
        | "pas même un nœud ne tient dans la page à une taille lisible",
        hint
        = "choose a larger page with --fit, or leave out --code, --legend or --title"
        | "choisissez une page plus grande avec --fit, ou retirez --code, --legend ou --title";
    too_many_frames(count, most)
        = "that would be {count} frames, and the most is {most}"
        | "cela ferait {count} images, pour un maximum de {most}",
        hint
        = "use --frames key or --frames levels, or draw less with --show-depth or --focus"
        | "utilisez --frames key ou --frames levels, ou dessinez moins avec --show-depth ou \
           --focus";
}
