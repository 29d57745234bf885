//! The page's own words. Elements name them in `data-word`, and the script by key.

use std::collections::BTreeMap;

use super::{Lang, Wording};

pub(crate) type Words = BTreeMap<&'static str, &'static str>;

pub(crate) fn words(lang: Lang) -> Words {
    WORDS.iter().map(|(key, texts)| (*key, lang.pick(*texts))).collect()
}

const WORDS: &[(&str, Wording)] = &[
    ("title", ["Game-tree search", "Recherche dans un arbre de jeu"]),
    ("mode", ["Mode", "Mode"]),
    ("watch", ["Watch", "Observer"]),
    ("practise", ["Practise", "S’exercer"]),
    ("edit", ["Edit", "Modifier"]),
    ("language", ["Language", "Langue"]),
    ("theme", ["Light or dark", "Clair ou sombre"]),
    ("share", ["Share", "Partager"]),
    (
        "copied",
        [
            "The link is copied. It opens wherever this page is.",
            "Le lien est copié. Il s’ouvre partout où se trouve cette page.",
        ],
    ),
    (
        "copy-address",
        [
            "Copy the address of this page: it holds the tree, the options and the step.",
            "Copiez l’adresse de cette page : elle contient l’arbre, les options et l’étape.",
        ],
    ),
    ("download", ["Download", "Télécharger"]),
    ("download-tree", ["The tree as text", "L’arbre en texte"]),
    ("dismiss", ["Dismiss", "Fermer"]),
    (
        "canvas",
        [
            "The tree. Drag or use Shift with the arrows to pan; +, − and 0 zoom and fit.",
            "L’arbre. Faites glisser, ou Maj et les flèches, pour le déplacer ; +, − et 0 règlent le zoom.",
        ],
    ),
    ("zoom-in", ["Zoom in", "Zoom avant"]),
    ("zoom-out", ["Zoom out", "Zoom arrière"]),
    ("fit", ["Fit", "Ajuster"]),
    ("refold", ["Fold again", "Replier"]),
    ("details", ["Details", "Détails"]),
    ("pseudocode", ["Pseudocode", "Pseudo-code"]),
    ("stack", ["Call stack", "Pile d’appels"]),
    ("no-call", ["No call is running.", "Aucun appel en cours."]),
    ("so-far", ["So far", "Jusqu’ici"]),
    ("compare", ["Leaves read", "Feuilles lues"]),
    ("compare-plain", ["No pruning", "Sans élagage"]),
    ("compare-given", ["Pruning, given order", "Élagage, ordre donné"]),
    ("compare-best", ["Pruning, best order", "Élagage, meilleur ordre"]),
    ("compare-worst", ["Pruning, worst order", "Élagage, pire ordre"]),
    ("unavailable", ["out of reach", "hors de portée"]),
    ("first", ["First step", "Première étape"]),
    ("last", ["Last step", "Dernière étape"]),
    ("back", ["Back", "Reculer"]),
    ("next", ["Next", "Avancer"]),
    ("over", ["Step over", "Sauter l’appel"]),
    ("next-cut", ["Next cut", "Coupure suivante"]),
    ("play", ["Play", "Lecture"]),
    ("pause", ["Pause", "Pause"]),
    ("speed", ["Speed", "Vitesse"]),
    ("step", ["Step", "Étape"]),
    ("searching", ["Searching…", "Recherche…"]),
    ("calls", ["calls", "appels"]),
    (
        "damaged-link",
        [
            "This link is damaged, so the page shows its own search.",
            "Ce lien est abîmé : la page montre sa propre recherche.",
        ],
    ),
    (
        "no-such-step",
        [
            "The link names a step that this search does not have.",
            "Le lien désigne une étape que cette recherche n’a pas.",
        ],
    ),
    (
        "needs-engine",
        [
            "This page cannot run a new search here, so it shows the one that was exported.",
            "Cette page ne peut pas lancer de nouvelle recherche ici : elle montre celle qui a été exportée.",
        ],
    ),
    (
        "engine-failed",
        [
            "This search needs more memory than the browser gives. Try a lower depth.",
            "Cette recherche demande plus de mémoire que le navigateur n’en donne. Essayez une profondeur moindre.",
        ],
    ),
    ("source", ["Tree", "Arbre"]),
    (
        "source-help",
        [
            "An outline, brackets, adjacency lines or JSON. Or click a node to change it.",
            "Un plan indenté, des crochets, des lignes d’adjacence ou du JSON. Ou cliquez sur un nœud pour le modifier.",
        ],
    ),
    ("show-place", ["Go there", "Y aller"]),
    ("subject", ["Search", "Explorer"]),
    ("written", ["A written tree", "Un arbre écrit"]),
    ("position", ["Position", "Position"]),
    (
        "board-help",
        [
            "Click the board to play a move and search from there.",
            "Cliquez sur le plateau pour jouer un coup et chercher à partir de là.",
        ],
    ),
    ("play-move", ["Play", "Jouer"]),
    ("quick-wins", ["Prefer quick wins", "Préférer les victoires rapides"]),
    ("node", ["Node", "Nœud"]),
    ("value", ["Value", "Valeur"]),
    ("estimate", ["Estimate", "Estimation"]),
    ("add-child", ["Add a child", "Ajouter un enfant"]),
    ("remove", ["Remove", "Supprimer"]),
    ("move-left", ["Move left", "Déplacer à gauche"]),
    ("move-right", ["Move right", "Déplacer à droite"]),
    ("undo", ["Undo", "Annuler"]),
    ("conventions", ["Conventions", "Conventions"]),
    ("algorithm", ["Algorithm", "Algorithme"]),
    ("depth", ["Depth", "Profondeur"]),
    ("root", ["Root", "Racine"]),
    ("as-written", ["As written", "Comme écrit"]),
    ("ties", ["On equality", "À égalité"]),
    ("ties-cut", ["Cut", "Couper"]),
    ("ties-keep", ["Keep going", "Continuer"]),
    ("fail", ["Returns", "Retour"]),
    ("order", ["Order", "Ordre"]),
    ("given", ["Left to right", "De gauche à droite"]),
    ("reverse", ["Right to left", "De droite à gauche"]),
    ("best", ["Best first", "Meilleur d’abord"]),
    ("worst", ["Worst first", "Pire d’abord"]),
    ("exercise-form", ["Kind of exercise", "Type d’exercice"]),
    ("fill-in", ["Fill in", "Compléter"]),
    ("guided", ["Guided", "Pas à pas"]),
    (
        "fill-help",
        [
            "α and β are optional. Type <= for ≤, and inf for ∞. Click an edge’s ring to cut it.",
            "α et β sont facultatifs. Tapez <= pour ≤, et inf pour ∞. Cliquez sur l’anneau d’une branche pour l’élaguer.",
        ],
    ),
    ("value-of", ["Value of", "Valeur de"]),
    ("of", ["of", "de"]),
    ("cut-edge", ["Cut the edge to", "Élaguer la branche vers"]),
    ("best-move", ["Best move", "Meilleur coup"]),
    ("check", ["Check", "Vérifier"]),
    ("hint", ["Hint", "Indice"]),
    ("clear", ["Start again", "Recommencer"]),
    ("another", ["Another like this", "Un autre arbre"]),
    ("small-tree", ["Practise on a small tree", "S’exercer sur un petit arbre"]),
    ("first-mistake", ["First mistake:", "Première erreur :"]),
    ("show-step", ["Show that step", "Voir cette étape"]),
    ("answer", ["Answer", "Répondre"]),
    ("show-me", ["Show me", "Montrer"]),
    ("right", ["Right.", "Exact."]),
    ("wrong", ["Not that. Try again, or ask for a hint.", "Non. Réessayez, ou demandez un indice."]),
    ("finished", ["The search is over. Wrong tries:", "La recherche est finie. Essais manqués :"]),
];

#[cfg(test)]
mod tests {
    use super::{Lang, words};

    #[test]
    fn every_word_that_the_page_asks_for_exists() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/page")).unwrap();
        let read = |entry: std::io::Result<std::fs::DirEntry>| std::fs::read_to_string(entry.unwrap().path()).unwrap();
        let sources = folder.map(read).collect::<String>();
        let mut keys = Vec::new();
        for (opening, argument) in
            [(".word(\"", 0), ("{{ button(\"", 0), ("{{ icon(\"", 0), ("{{ word(\"", 2), ("{{ option(\"", 2)]
        {
            // A key that is not a literal is one of the form's, which brings its own words.
            let arguments = sources.split(opening).skip(1).filter_map(|call| call.split(')').next());
            keys.extend(arguments.filter_map(|arguments| arguments.split('"').nth(argument)));
        }
        assert!(keys.len() > 80);
        keys.retain(|key| !words(Lang::En).contains_key(key));
        assert_eq!(keys, [""; 0]);
    }
}
