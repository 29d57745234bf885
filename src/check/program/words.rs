//! What is said of another program's search.

use crate::lang::phrases;

phrases! {
    audit_title()
        = "AUDIT"
        | "AUDIT";
    audit_rule_window()
        = "a call gets its caller’s α and β, updated"
        | "un appel reçoit les α et β de l’appelant, à jour";
    audit_rule_cut()
        = "no move is searched once a cut is due"
        | "aucun coup n’est exploré après une coupure due";
    audit_rule_value()
        = "MAX returns the greatest, MIN the least"
        | "MAX retourne le maximum, MIN le minimum";
    audit_rule_negated()
        = "a call returns the greatest negated value"
        | "un appel retourne le plus grand des opposés";

    audit_start()
        = "These are the calls that the program made."
        | "Voici les appels que le programme a faits.";
    audit_window(alpha, beta)
        = "α = {alpha} and β = {beta}"
        | "α = {alpha} et β = {beta}";
    audit_called(call)
        = "{call} is called."
        | "{call} est appelé.";
    audit_given(window)
        = "It is given {window}."
        | "Il reçoit {window}.";
    audit_loop_starts(node)
        = "The program tries the moves of {node}."
        | "Le programme essaie les coups {node}.";
    audit_loop_unseen()
        = "That loop is outside the recorded function, so this root is added."
        | "Cette boucle est hors de la fonction enregistrée : cette racine est donc ajoutée.";
    audit_loop_ends(node, value)
        = "The best value among the moves of {node} is {value}."
        | "La meilleure valeur parmi les coups {node} est {value}.";
    audit_loop_choice_unseen()
        = "Which move the program kept was not seen."
        | "Le coup que le programme a retenu n’a pas été vu.";
    audit_keeps(played)
        = "The program keeps {played}."
        | "Le programme retient {played}.";
    audit_returns(call, value)
        = "{call} returns {value}."
        | "{call} retourne {value}.";
    audit_ends_without_value(call)
        = "{call} ends with no value to read."
        | "{call} se termine sans valeur lisible.";
    audit_unfinished(call)
        = "{call} is unfinished."
        | "{call} est inachevé.";
    audit_log_ends()
        = "It is still running where the run stops."
        | "Il est encore en cours là où l’exécution s’arrête.";
    audit_is_leaf()
        = "It searches no move."
        | "Il n’explore aucun coup.";
    audit_rises(value, child, parent)
        = "{value} rises from {child} to {parent}."
        | "{value} remonte {child} vers {parent}.";
    audit_nothing_rises(child, parent)
        = "No value reaches {parent} from {child}."
        | "Aucune valeur ne remonte {child} vers {parent}.";
    audit_greatest()
        = "the greatest value that it received"
        | "la plus grande valeur reçue";
    audit_least()
        = "the least value that it received"
        | "la plus petite valeur reçue";
    audit_greatest_negated()
        = "the greatest of its children’s values, once negated,"
        | "le plus grand des opposés des valeurs reçues";
    audit_nearest()
        = "the nearest value that it received"
        | "la valeur reçue la plus proche";
    audit_so_far(parent, best, value)
        = "Now, {parent}, {best} is {value}."
        | "Désormais, {parent}, {best} vaut {value}.";
    audit_cut_is_due(test)
        = "Since {test}, any remaining move is to be cut."
        | "Comme {test}, tout coup restant est à élaguer.";
    audit_is_right(best, value)
        = "That is right: {best} is {value}."
        | "C’est cohérent : {best} vaut {value}.";
    audit_is_clamped(best, value)
        = "That is its window’s bound (fail-hard); {best} is {value}."
        | "C’est la borne de sa fenêtre (fail-hard) ; {best} vaut {value}.";
    audit_is_mean()
        = "That lies between the values that it received, as a mean does."
        | "Cette valeur est comprise entre les valeurs reçues, comme une moyenne.";
    audit_is_own(best, value)
        = "That value is its own; {best} is {value}."
        | "Cette valeur lui est propre ; {best} vaut {value}.";
    audit_is_cached()
        = "A cache answers, without running the function."
        | "Un cache répond, sans exécuter la fonction.";
    audit_cannot_judge()
        = "That cannot be checked, since a child gave no value."
        | "Impossible de le vérifier : un enfant n’a pas donné de valeur.";
    audit_at_most(value)
        = "Moves may have been cut, so the true value is at most {value}."
        | "Des coups ont pu être élagués : la vraie valeur vaut donc au plus {value}.";
    audit_at_least(value)
        = "Moves may have been cut, so the true value is at least {value}."
        | "Des coups ont pu être élagués : la vraie valeur vaut donc au moins {value}.";
    audit_rests_on_fault()
        = "But it rests on a fault further down, so it is not proved."
        | "Mais cette valeur repose sur une erreur plus bas : elle n’est donc pas prouvée.";
    audit_result(value)
        = "The program’s search gives {value}."
        | "La recherche du programme donne {value}.";
    audit_result_by(value, played)
        = "The program’s search gives {value}, by {played}."
        | "La recherche du programme donne {value}, par {played}.";
    audit_no_result()
        = "The program’s search gives no value."
        | "La recherche du programme ne donne aucune valeur.";
    audit_level(depth)
        = "What the program’s calls returned at depth {depth}."
        | "Ce qu’ont retourné les appels du programme à la profondeur {depth}.";

    audit_see_line(line)
        = "See line {line} of the program."
        | "Voir la ligne {line} du programme.";

    audit_note_unfinished()
        = "unfinished"
        | "inachevé";
    audit_note_unproved()
        = "not proved"
        | "non prouvé";
    audit_note_cached()
        = "cache"
        | "cache";
    audit_note_added()
        = "added root"
        | "racine ajoutée";

    audit_blind_spots()
        = "It cannot see a move that was never generated, a cut made too early, or a wrong score \
           at a leaf."
        | "Il ne peut voir ni un coup jamais généré, ni une coupure trop précoce, ni un score \
           faux sur une feuille.";
    audit_several_searches(count, chosen)
        = "the log holds {count} searches; this is number {chosen}, and none before it has a fault"
        | "le journal contient {count} recherches ; voici la n° {chosen}, et aucune des \
           précédentes n’a d’erreur";
    audit_root_added(count)
        = "the log has {count} outermost calls, which are taken as the moves of one root; --root \
           says who moves there"
        | "le journal a {count} appels extérieurs, pris pour les coups d’une même racine ; --root \
           indique qui y joue";
    audit_root_wastes_window()
        = "the root’s loop starts its moves from the same α and β; that is right, but updating \
           them there would cut more"
        | "la boucle de la racine repart des mêmes α et β à chaque coup ; c’est juste, mais les y \
           mettre à jour élaguerait davantage";
    audit_flags_unused()
        = "--depth and --order play no part: a log is drawn as the program searched"
        | "--depth et --order sont sans effet : un journal est dessiné tel que le programme a \
           exploré";
    audit_cut_short()
        = "the log stops before the search ends, and is drawn as far as it goes"
        | "le journal s’arrête avant la fin de la recherche ; il est dessiné jusque-là";
    audit_too_deep(levels, line)
        = "the calls are over {levels} deep at line {line}, where the drawing stops; does the \
           recursion ever end?"
        | "les appels dépassent {levels} niveaux à la ligne {line}, où le dessin s’arrête ; la \
           récursion se termine-t-elle ?";
    audit_other_convention(flags)
        = "if the program means to follow {flags}, it has no fault"
        | "si le programme est censé suivre {flags}, il n’a aucune erreur";
}
