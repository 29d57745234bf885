//! Why a search or a drawing cannot be made, and what to change.

phrases! {
    at_line_and_column(line, column, cause) = "line {line}, column {column}: {cause}" | "ligne {line}, colonne {column} : {cause}";
    hint(hint) = "hint: {hint}" | "conseil : {hint}";
}

faults! {
    too_many_calls(budget) = "the search is too large for its budget of {budget} calls" | "la recherche dépasse son budget de {budget} appels",
        "limit it with --depth, prune with -a alphabeta (in the given order), start from a later position, or raise --max-calls" | "limitez-la avec --depth, élaguez avec -a alphabeta (dans l’ordre donné), partez d’une position plus avancée, ou augmentez --max-calls";
    search_too_deep(levels) = "the search goes more than {levels} levels deep" | "la recherche descend à plus de {levels} niveaux",
        "limit it with --depth, or start from a smaller position" | "limitez-la avec --depth, ou partez d’une position plus petite";
    no_estimate(node, depth) = "--depth {depth} stops at `{node}`, which has no estimate" | "--depth {depth} s’arrête en `{node}`, qui n’a pas d’estimation",
        "give that node a value, as in `B = 4`, or search deeper" | "donnez une valeur à ce nœud, comme `B = 4`, ou cherchez plus profond";
    no_moves(node) = "`{node}` is not terminal, but has no move" | "`{node}` n’est pas terminal, mais n’a aucun coup",
        "make such a state terminal, or give it a move that passes" | "rendez cet état terminal, ou donnez-lui un coup qui passe le tour";
    negamax_repeat(node) = "negamax needs players that alternate, but the same player moves again at `{node}`" | "negamax exige des joueurs qui alternent, or le même joueur rejoue en `{node}`",
        "use -a minimax or -a alphabeta" | "utilisez -a minimax ou -a alphabeta";
    negamax_chance(node) = "negamax needs players that alternate, but `{node}` is a chance node" | "negamax exige des joueurs qui alternent, or `{node}` est un nœud de hasard",
        "use -a minimax or -a alphabeta" | "utilisez -a minimax ou -a alphabeta";
    game_probabilities(node) = "the probabilities at `{node}` do not sum to 1, or one is negative" | "les probabilités en `{node}` n’ont pas pour somme 1, ou l’une est négative",
        "give each outcome an exact fraction" | "donnez à chaque issue une fraction exacte";
    average_overflows(node) = "the weighted sum at `{node}` is too large or too precise for exact arithmetic" | "la somme pondérée en `{node}` est trop grande ou trop précise pour le calcul exact",
        "use smaller values, simpler probabilities or fewer levels of chance" | "utilisez des valeurs plus petites, des probabilités plus simples ou moins de niveaux de hasard";
    infinities_cancel(node) = "`{node}` averages +∞ and −∞, which has no value" | "`{node}` fait la moyenne de +∞ et de −∞, qui n’est pas définie",
        "write large finite values instead" | "écrivez plutôt de grandes valeurs finies";

    no_such_step(step, last) = "there is no step {step}" | "l’étape {step} n’existe pas",
        "this search has steps 0 to {last}" | "cette recherche a les étapes 0 à {last}";
    no_such_move(wanted, node, moves) = "--focus: `{node}` has no move `{wanted}`" | "--focus : `{node}` n’a pas de coup `{wanted}`",
        "its moves are {moves}" | "ses coups sont {moves}";
    focus_past_the_end(wanted, node) = "--focus: nothing was searched below `{node}`, so there is no move `{wanted}`" | "--focus : rien n’a été exploré sous `{node}`, donc pas de coup `{wanted}`",
        "give fewer moves" | "donnez moins de coups";
    too_many_frames(count, most) = "that would be {count} frames, and the most is {most}" | "cela ferait {count} images, pour un maximum de {most}",
        "use --frames key or --frames levels, or draw less with --show-depth or --focus" | "utilisez --frames key ou --frames levels, ou dessinez moins avec --show-depth ou --focus";
    frames_need_files(format) = "frames in {format} are one file each" | "en {format}, chaque image est un fichier",
        "name them with -o, as in -o frame.{format}, or use -f pdf or -f beamer" | "nommez-les avec -o, comme -o image.{format}, ou utilisez -f pdf ou -f beamer";
    format_has_no_frames(format) = "{format} has no frames" | "le format {format} n’a pas d’images",
        "drop --frames, or use pdf, beamer, svg, png, dot or tikz" | "retirez --frames, ou utilisez pdf, beamer, svg, png, dot ou tikz";
    format_not_built(format) = "{format} is not part of this build" | "le format {format} ne fait pas partie de cette compilation",
        "turn on the crate’s `print` feature" | "activez la fonctionnalité `print` de la bibliothèque";
    page_too_large(format, inches) = "the figure would be {inches} inches long, too large for {format} (200 at most)" | "la figure mesurerait {inches} pouces, trop pour {format} (200 au plus)",
        "draw less with --max-nodes, --show-depth or --focus, or use -f svg" | "dessinez moins avec --max-nodes, --show-depth ou --focus, ou utilisez -f svg";
    output_failed(cause) = "cannot write the output: {cause}" | "impossible d’écrire le résultat : {cause}";

    bad_setting(key, value) = "`{value}` is not a value of `{key}`" | "`{value}` n’est pas une valeur de `{key}`";
    option_needs(option, needed) = "{option} applies only to {needed}" | "{option} ne s’applique qu’à {needed}",
        "drop it" | "retirez cette option";
    root_of_a_game() = "--root applies only to a written tree" | "--root ne s’applique qu’à un arbre écrit",
        "in a game, the position says who moves" | "dans un jeu, la position indique qui joue";
}

#[cfg(feature = "print")]
faults! {
    bad_scale(scale) = "--scale {scale} is not a size" | "--scale {scale} n’est pas une taille",
        "give a number above 0, such as 2" | "donnez un nombre supérieur à 0, comme 2";
    picture_too_large(width, height, scale) = "the picture would be {width} × {height} pixels, which is too large" | "l’image ferait {width} × {height} pixels, ce qui est trop",
        "use --scale {scale}, or draw less with --max-nodes, --show-depth or --focus" | "utilisez --scale {scale}, ou dessinez moins avec --max-nodes, --show-depth ou --focus";
    picture_far_too_large(width, height) = "the picture would be {width} × {height} pixels, which is too large" | "l’image ferait {width} × {height} pixels, ce qui est trop",
        "draw less with --max-nodes, --show-depth or --focus; no --scale would leave it readable" | "dessinez moins avec --max-nodes, --show-depth ou --focus ; aucun --scale ne la laisserait lisible";
    printing_failed(cause) = "the picture could not be made: {cause}" | "l’image n’a pas pu être produite : {cause}";
}
