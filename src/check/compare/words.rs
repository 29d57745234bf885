//! What `check` says.

use crate::lang::phrases;

phrases! {
    log_agrees(calls)
        = "The log agrees with the reference search: {calls}."
        | "Le journal est conforme à la recherche de référence : {calls}.";
    log_windows_uncompared(calls)
        = "α and β were not compared in {calls}: the log or the algorithm has none there."
        | "α et β n’ont pas été comparés pour {calls} : le journal ou l’algorithme n’y en a pas.";
    log_differs_at(line)
        = "First difference, at line {line} of the log:"
        | "Première différence, à la ligne {line} du journal :";
    log_ends_early()
        = "The log ends before the search does:"
        | "Le journal s’arrête avant la fin de la recherche :";
    log_nothing()
        = "(nothing more)"
        | "(plus rien)";
    log_found(text)
        = "  printed:  {text}"
        | "  affiché : {text}";
    log_expected(text)
        = "  expected: {text}"
        | "  attendu : {text}";
    log_why(step, why)
        = "Why (step {step}): {why}"
        | "Pourquoi (étape {step}) : {why}";
    next_move_is(parent, child)
        = "The next move of {parent} leads to {child}."
        | "Le coup suivant du nœud {parent} mène à {child}.";
    next_move_with_window(parent, variables, child)
        = "{parent} has {variables}. Nothing is cut, so it calls {child} and hands its window on."
        | "{parent} a {variables}. Rien n’est élagué : il appelle {child} et lui transmet sa \
           fenêtre.";
    fault_convention(flags)
        = "With another convention your log is exactly right: this matches {flags}"
        | "Avec une autre convention, votre journal est exact : il correspond à {flags}";
    fault_other_order()
        = "Your search is right, but it tries the moves in another order than the one asked for. \
           In that order, every line agrees."
        | "Votre recherche est juste, mais elle essaie les coups dans un autre ordre que celui \
           demandé. Dans cet ordre, chaque ligne est conforme.";
    fault_no_pruning(algorithm)
        = "Likely fault: no pruning at all, since this matches -a {algorithm}. Is the cut test \
           there, and are α and β updated and passed down?"
        | "Erreur probable : aucun élagage, car il correspond à -a {algorithm}. Le test de \
           coupure est-il là, et α et β sont-ils mis à jour et transmis ?";
    fault_root_window()
        = "Likely fault: the root does not pass α on (β, if it is MIN). Each of its moves starts \
           again from −∞ and +∞; update the bound in the root’s loop too."
        | "Erreur probable : la racine ne transmet pas α (β, si elle est MIN). Chacun de ses \
           coups repart de −∞ et +∞ ; mettez aussi la borne à jour dans la boucle de la racine.";
    fault_swapped()
        = "Likely fault: MAX and MIN are swapped. The log is that of the other player moving \
           first (see --root)."
        | "Erreur probable : MAX et MIN sont inversés. Le journal est celui où l’autre joueur \
           commence (voir --root).";
    fault_depth(found, wanted)
        = "Likely fault: the depth is off by one. The log stops at depth {found}, not {wanted}; \
           the root is at depth 0."
        | "Erreur probable : la profondeur est décalée de un. Le journal s’arrête à la profondeur \
           {found}, et non {wanted} ; la racine est à la profondeur 0.";
    fault_root_not_logged()
        = "Everything below the root agrees. Print the root’s own call and return too."
        | "Tout est conforme sous la racine. Affichez aussi l’appel et le retour de la racine.";
    fault_leaves_not_logged()
        = "The inner nodes agree. Print each leaf’s call and return too."
        | "Les nœuds internes sont conformes. Affichez aussi l’appel et le retour de chaque \
           feuille.";
}
