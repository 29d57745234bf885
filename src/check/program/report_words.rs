//! What the report says, besides the findings.

use crate::lang::{counted, phrases};

phrases! {
    report_found(faults)
        = "The audit finds {faults}."
        | "L’audit trouve {faults}.";
    report_found_both(faults, doubts)
        = "The audit finds {faults}, and has {doubts}."
        | "L’audit trouve {faults}, et a {doubts}.";
    report_doubted(doubts)
        = "The audit has {doubts}, which the run alone cannot settle."
        | "L’audit a {doubts}, que l’exécution seule ne peut trancher.";
    report_clean()
        = "The audit finds no fault."
        | "L’audit ne trouve aucune erreur.";
    report_unchecked()
        = "Nothing was checked: no call chose among the scores of others."
        | "Rien n’a été vérifié : aucun appel n’a choisi parmi les scores d’autres appels.";
    report_at_line(line, step, text)
        = "Line {line}, step {step}. {text}"
        | "Ligne {line}, étape {step}. {text}";
    report_at_step(step, text)
        = "Step {step}. {text}"
        | "Étape {step}. {text}";
    report_repeated(text, calls)
        = "{text} ({calls} in all.)"
        | "{text} ({calls} en tout.)";
    report_noted(clauses)
        = "Noted: {clauses}."
        | "Remarqué : {clauses}.";
    report_assumed(clauses)
        = "Assumed: {clauses}."
        | "Supposé : {clauses}.";
    report_not_checked(clauses)
        = "Not checked: {clauses}."
        | "Non vérifié : {clauses}.";
    report_separator()
        = "; "
        | " ; ";

    habit_goes_on_at_ties()
        = "the program goes on when v equals α or β, which is right but cuts less"
        | "le programme continue quand v égale α ou β, ce qui est juste mais élague moins";
    habit_discounts()
        = "values shrink on their way up, so α and β are not judged"
        | "les valeurs diminuent en remontant : α et β ne sont donc pas jugés";
    habit_scores_in_loop()
        = "some moves get their value without a call, and are not drawn"
        | "certains coups reçoivent leur valeur sans appel, et ne sont pas dessinés";
    habit_postpones_win()
        = "the move that is kept wins later than another, which a score that counts the depth \
           would prefer"
        | "le coup retenu gagne plus tard qu’un autre, que préférerait un score qui compte la \
           profondeur";
    habit_short_sighted()
        = "a deeper search would find a better move"
        | "une recherche plus profonde trouverait un meilleur coup";

    assumed_game(title)
        = "the game is {title} (--rules)"
        | "le jeu est « {title} » (--rules)";
    assumed_counting()
        = "what the rules call a cell or a column counts from 1"
        | "ce que les règles appellent case ou colonne se compte à partir de 1";
    assumed_root(player)
        = "going by the run, {player} moves at the root (root=)"
        | "d’après l’exécution, {player} joue à la racine (root=)";
    assumed_searches(number, count)
        = "this is search {number} of {count} (--search, run.searches)"
        | "voici la recherche n° {number} sur {count} (--search, run.searches)";

    unchecked_rules()
        = "which moves are legal and what a leaf is worth, since the rules are not known \
           (successors=, utility=)"
        | "quels coups sont légaux et ce que vaut une feuille, les règles n’étant pas connues \
           (successors=, utility=)";
    unchecked_estimates(depth)
        = "the estimates at depth {depth}, where the search stops"
        | "les estimations à la profondeur {depth}, où la recherche s’arrête";
    unchecked_odds()
        = "the odds at chance nodes"
        | "les probabilités aux nœuds de hasard";
    unchecked_move()
        = "the move that the program keeps, which was not seen"
        | "le coup que le programme retient, qui n’a pas été vu";
}

counted! {
    report_faults
        = "fault"
        | "erreur",
        plural
        = "faults"
        | "erreurs";
    report_doubts
        = "doubt"
        | "doute",
        plural
        = "doubts"
        | "doutes";
}
