//! The page's own words. Elements name them in `data-word`, and the script by key.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::Lang;

pub(crate) type Words = BTreeMap<&'static str, &'static str>;

pub(crate) fn words(lang: Lang) -> Words {
    WORDS
        .iter()
        .map(|(key, texts)| (*key, texts[lang as usize]))
        .collect()
}

/// Declares `WORDS`: `"key" = "English" | "French";`.
macro_rules! words {
    ($($key:literal = $($text:literal)|+;)*) => {
        const WORDS: &[(&str, &[&str])] = &[$(($key, &[$($text),+])),*];

        // Each word is checked on its own, so that the compiler names all that lack a language.
        $(const _: () = assert!(
            [$($text),+].len() == Lang::VARIANTS.len(),
            concat!("this word needs one text for each language: ", $key),
        );)*
    };
}

words! {
    "page-title"
        = "Game-tree search"
        | "Recherche dans un arbre de jeu";
    "graph-title"
        = "A game as a graph"
        | "Un jeu vu comme un graphe";
    "graph"
        = "As a graph, solved by attractors"
        | "En graphe, résolu par attracteurs";
    "impartial"
        = "Impartial game"
        | "Jeu impartial";
    "max-owns"
        = "MAX’s vertices"
        | "Sommets de MAX";
    "max-wins"
        = "MAX’s targets"
        | "Cibles de MAX";
    "min-wins"
        = "MIN’s targets"
        | "Cibles de MIN";
    "graph-help"
        = "Write lines such as a -> b, c, or paste Python, JSON, DOT or Mermaid."
        | "Écrivez des lignes comme a -> b, c, ou collez du Python, du JSON, du DOT ou du Mermaid.";
    "match"
        = "Play against the strategy"
        | "Jouer contre la stratégie";
    "match-from"
        = "From"
        | "Depuis";
    "play-max"
        = "Play as MAX"
        | "Jouer MAX";
    "play-min"
        = "Play as MIN"
        | "Jouer MIN";
    "play-first"
        = "Play first"
        | "Jouer en premier";
    "play-second"
        = "Play second"
        | "Jouer en second";
    "stop-playing"
        = "Stop"
        | "Arrêter";
    "mode"
        = "Mode"
        | "Mode";
    "watch"
        = "Watch"
        | "Observer";
    "practise"
        = "Practise"
        | "S’exercer";
    "edit"
        = "Edit"
        | "Modifier";
    "language"
        = "Language"
        | "Langue";
    "theme"
        = "Light or dark"
        | "Clair ou sombre";
    "share"
        = "Share"
        | "Partager";
    "share-link"
        = "This link opens the same tree, options and step, for anyone who can reach this page."
        | "Ce lien ouvre le même arbre, les mêmes options et la même étape, pour quiconque a \
           accès à cette page.";
    "share-file"
        = "This page has no address that others can open. Send them a copy: it holds the tree, \
           the options and the step."
        | "Cette page n’a pas d’adresse que d’autres puissent ouvrir. Envoyez-leur une copie : \
           elle contient l’arbre, les options et l’étape.";
    "link"
        = "Link"
        | "Lien";
    "link-ending"
        = "Or, for someone who has this same file, add this to its address:"
        | "Ou, pour qui a déjà ce même fichier, ajoutez ceci à son adresse :";
    "copy"
        = "Copy"
        | "Copier";
    "copied"
        = "The link is copied."
        | "Le lien est copié.";
    "copied-ending"
        = "Copied. It works only after the address of this same file."
        | "Copié. Cela ne fonctionne qu’à la suite de l’adresse de ce même fichier.";
    "copy-yourself"
        = "The browser does not let the page copy. The text is selected below: copy it yourself."
        | "Le navigateur ne laisse pas la page copier. Le texte est sélectionné ci-dessous : \
           copiez-le vous-même.";
    "download-page"
        = "Download this page"
        | "Télécharger cette page";
    "this-page"
        = "This page"
        | "Cette page";
    "framed-download"
        = "If no file appears, this frame forbids downloads: open the page in a tab of its own."
        | "Si aucun fichier n’apparaît, ce cadre interdit les téléchargements : ouvrez la page \
           dans son propre onglet.";
    "png-too-large"
        = "This drawing is too large for a PNG. Download it as SVG."
        | "Ce dessin est trop grand pour un PNG. Téléchargez-le en SVG.";
    "warning"
        = "Warning:"
        | "Avertissement :";
    "stand-in"
        = "This is not the search asked for in Edit, which cannot be made:"
        | "Ce n’est pas la recherche demandée dans Modifier, qui est impossible :";
    "stand-in-download"
        = "The file shows the drawing on screen, since the search asked for in Edit cannot be made."
        | "Le fichier montre le dessin à l’écran, car la recherche demandée dans Modifier est \
           impossible.";
    "present"
        = "Present"
        | "Présenter";
    "leave"
        = "Stop presenting"
        | "Quitter la présentation";
    "lesson"
        = "Show or hide the code or the table (c)"
        | "Afficher ou masquer le code ou le tableau (c)";
    "licences"
        = "Licences"
        | "Licences";
    "quoted"
        = "“…”"
        | "«\u{a0}…\u{a0}»";
    "download"
        = "Download"
        | "Télécharger";
    "download-tree"
        = "The tree as text"
        | "L’arbre en texte";
    "dismiss"
        = "Dismiss"
        | "Fermer";
    "canvas"
        = "The tree. Drag or use Shift with the arrows to pan; +, − and 0 zoom and fit."
        | "L’arbre. Faites glisser, ou Maj et les flèches, pour le déplacer ; +, − et 0 règlent \
           le zoom.";
    "zoom-in"
        = "Zoom in"
        | "Zoom avant";
    "zoom-out"
        = "Zoom out"
        | "Zoom arrière";
    "fit"
        = "Fit, at a size that can be read"
        | "Ajuster, à une taille lisible";
    "whole"
        = "The whole tree, however small"
        | "Tout l’arbre, même en petit";
    "refold"
        = "Fold again"
        | "Replier";
    "go-to"
        = "Go to"
        | "Aller à";
    "details"
        = "Details"
        | "Détails";
    "report"
        = "Report"
        | "Rapport";
    "program"
        = "Your program"
        | "Votre programme";
    "pseudocode"
        = "Pseudocode"
        | "Pseudo-code";
    "stack"
        = "Call stack"
        | "Pile d’appels";
    "no-call"
        = "No call is running."
        | "Aucun appel en cours.";
    "so-far"
        = "So far"
        | "Jusqu’ici";
    "compare"
        = "Leaves read"
        | "Feuilles lues";
    "compare-plain"
        = "No pruning"
        | "Sans élagage";
    "compare-given"
        = "Pruning, given order"
        | "Élagage, ordre donné";
    "compare-previous"
        = "Pruning, last best line first"
        | "Élagage, meilleure ligne d’abord";
    "calls-compared"
        = "Calls"
        | "Appels";
    "without-table"
        = "Without the table"
        | "Sans la table";
    "with-table"
        = "With the table"
        | "Avec la table";
    "shares"
        = "Share of the visits, by iteration"
        | "Part des visites, par itération";
    "share-of-visits"
        = "visits"
        | "visites";
    "true-value"
        = "minimax"
        | "minimax";
    "memo"
        = "Transposition table"
        | "Table de transposition";
    "deepen"
        = "Iterative deepening"
        | "Approfondissement itératif";
    "vary"
        = "Leaf that varies"
        | "Feuille qui varie";
    "bounds"
        = "Bounds on the utilities"
        | "Bornes des utilités";
    "order-previous"
        = "Last best line first"
        | "Meilleure ligne précédente d’abord";
    "iterations"
        = "Iterations"
        | "Itérations";
    "exploration"
        = "Exploration C"
        | "Exploration C";
    "playout"
        = "Playouts"
        | "Simulations";
    "playout-random"
        = "Random moves"
        | "Coups au hasard";
    "playout-first"
        = "First move"
        | "Premier coup";
    "seed"
        = "Seed"
        | "Graine";
    "compare-best"
        = "Pruning, best order"
        | "Élagage, meilleur ordre";
    "compare-worst"
        = "Pruning, worst order"
        | "Élagage, pire ordre";
    "unavailable"
        = "out of reach"
        | "hors de portée";
    "first"
        = "First step"
        | "Première étape";
    "last"
        = "Last step"
        | "Dernière étape";
    "back"
        = "Back"
        | "Reculer";
    "next"
        = "Next"
        | "Avancer";
    "over"
        = "Step over"
        | "Sauter l’appel";
    "next-cut"
        = "Next cut"
        | "Coupure suivante";
    "play"
        = "Play"
        | "Lecture";
    "pause"
        = "Pause"
        | "Pause";
    "speed"
        = "Speed"
        | "Vitesse";
    "step"
        = "Step"
        | "Étape";
    "first-doubt"
        = "First doubt"
        | "Premier doute";
    "next-doubt"
        = "Next doubt"
        | "Doute suivant";
    "first-fault"
        = "First fault"
        | "Première erreur";
    "next-fault"
        = "Next fault"
        | "Erreur suivante";
    "to-sheet"
        = "Back to my sheet"
        | "Revenir à ma feuille";
    "way-back"
        = "Back to step"
        | "Revenir à l’étape";
    "stop"
        = "Stop"
        | "Arrêter";
    "stopped"
        = "The search was stopped."
        | "La recherche a été arrêtée.";
    "retry"
        = "Search again"
        | "Relancer la recherche";
    "refused-link"
        = "This link asks for a search that cannot be made, so it was not followed."
        | "Ce lien demande une recherche impossible : il n’a pas été suivi.";
    "no-such-mode"
        = "The link asks for a mode that this page does not offer."
        | "Le lien demande un mode que cette page ne propose pas.";
    "searching"
        = "Searching…"
        | "Recherche…";
    "calls"
        = "calls"
        | "appels";
    "damaged-link"
        = "This link is damaged, so it was not followed."
        | "Ce lien est abîmé : il n’a pas été suivi.";
    "no-such-step"
        = "The link names a step that this search does not have."
        | "Le lien désigne une étape que cette recherche n’a pas.";
    "needs-engine"
        = "This page cannot run a new search here, so it shows the one that was exported."
        | "Cette page ne peut pas lancer de nouvelle recherche ici : elle montre celle qui a été \
           exportée.";
    "engine-failed"
        = "This search needs more memory than the browser gives. Try a lower depth."
        | "Cette recherche demande plus de mémoire que le navigateur n’en donne. Essayez une \
           profondeur moindre.";
    "source"
        = "Tree"
        | "Arbre";
    "source-help"
        = "An outline, brackets, JSON, code or a diagram. Or click a node, a name or a move to \
           change it."
        | "Un plan indenté, des crochets, du JSON, du code ou un diagramme. Ou cliquez sur un \
           nœud, un nom ou un coup pour le modifier.";
    "show-place"
        = "Go there"
        | "Y aller";
    "subject"
        = "Search"
        | "Explorer";
    "written"
        = "A written tree"
        | "Un arbre écrit";
    "position"
        = "Position"
        | "Position";
    "board-help"
        = "Click the board to play a move and search from there."
        | "Cliquez sur le plateau pour jouer un coup et chercher à partir de là.";
    "play-move"
        = "Play"
        | "Jouer";
    "pass"
        = "Pass: no square can be played"
        | "Passer : aucune case n’est jouable";
    "new-game"
        = "New game"
        | "Nouvelle partie";
    "quick-wins"
        = "Prefer quick wins"
        | "Préférer les victoires rapides";
    "node"
        = "Node"
        | "Nœud";
    "value"
        = "Value"
        | "Valeur";
    "estimate"
        = "Estimate"
        | "Estimation";
    "add-child"
        = "Add a child"
        | "Ajouter un enfant";
    "add-sibling"
        = "Add another"
        | "Ajouter un autre";
    "remove"
        = "Remove"
        | "Supprimer";
    "move-left"
        = "Move left"
        | "Déplacer à gauche";
    "move-right"
        = "Move right"
        | "Déplacer à droite";
    "undo"
        = "Undo"
        | "Annuler";
    "redo"
        = "Redo"
        | "Rétablir";
    "name"
        = "Name"
        | "Nom";
    "move"
        = "Move"
        | "Coup";
    "probability"
        = "Probability"
        | "Probabilité";
    "new-tree"
        = "New tree"
        | "Nouvel arbre";
    "title"
        = "Title"
        | "Titre";
    "not-changed"
        = "The node was not changed:"
        | "Le nœud n’a pas été modifié :";
    "rewritten"
        = "This change wrote the text anew, without its own layout or the comments inside it. \
           Undo brings them back."
        | "Cette modification a réécrit le texte, sans sa mise en forme ni ses commentaires \
           intérieurs. Annuler les rétablit.";
    "shared-node"
        = "This node has several parents, so the change shows under each of them."
        | "Ce nœud a plusieurs parents : la modification apparaît sous chacun d’eux.";
    "unshared"
        = "The new text cannot share a node between parents, so each now has a copy of its own."
        | "Le nouveau texte ne peut pas partager un nœud entre plusieurs parents : chacun en a \
           désormais sa copie.";
    "rescaled"
        = "The other outcomes were scaled, so that the probabilities still add up to 1."
        | "Les autres issues ont été ajustées, pour que la somme des probabilités reste 1.";
    "equal-chances"
        = "The outcomes of this chance node are now equally likely."
        | "Les issues de ce nœud de hasard sont désormais équiprobables.";
    "child-not-drawn"
        = "The new child is in the text and is selected, but it lies below “Depth” or “Levels \
           drawn”, so it is not drawn."
        | "Le nouvel enfant est dans le texte, et sélectionné, mais il n’est pas dessiné : il se \
           trouve au-delà de « Profondeur » ou de « Niveaux dessinés ».";
    "max-calls"
        = "Most calls"
        | "Appels au plus";
    "update"
        = "α and β are updated"
        | "α et β mis à jour";
    "update-after"
        = "After the test"
        | "Après le test";
    "update-before"
        = "Before the test"
        | "Avant le test";
    "branching"
        = "Branching"
        | "Branchement";
    "pick"
        = "Which tree of the text"
        | "Quel arbre du texte";
    "direction"
        = "Direction"
        | "Sens";
    "direction-any"
        = "To suit the window"
        | "Selon la fenêtre";
    "direction-down"
        = "Downwards"
        | "Vers le bas";
    "direction-right"
        = "To the right"
        | "Vers la droite";
    "intervals"
        = "Intervals"
        | "Intervalles";
    "looks"
        = "Drawing"
        | "Dessin";
    "shapes"
        = "Shapes"
        | "Formes";
    "shapes-triangles"
        = "Triangles"
        | "Triangles";
    "shapes-squares"
        = "Squares and circles"
        | "Carrés et cercles";
    "pseudocode-page"
        = "As the page"
        | "Comme la page";
    "max-nodes"
        = "Most nodes drawn"
        | "Nœuds dessinés au plus";
    "show-depth"
        = "Levels drawn"
        | "Niveaux dessinés";
    "focus"
        = "Only after the moves"
        | "Seulement après les coups";
    "history"
        = "Keep old α and β"
        | "Garder les anciens α et β";
    "true-values"
        = "True values beside bounds"
        | "Vraies valeurs à côté des bornes";
    "visit-order"
        = "Number the calls"
        | "Numéroter les appels";
    "hide-alpha-beta"
        = "Hide α and β"
        | "Masquer α et β";
    "hide-names"
        = "Hide names"
        | "Masquer les noms";
    "counts"
        = "Counts under the tree"
        | "Décomptes sous l’arbre";
    "legend"
        = "Legend"
        | "Légende";
    "conventions"
        = "Conventions"
        | "Conventions";
    "algorithm"
        = "Algorithm"
        | "Algorithme";
    "depth"
        = "Depth"
        | "Profondeur";
    "root"
        = "Root"
        | "Racine";
    "as-written"
        = "As written"
        | "Comme écrit";
    "ties"
        = "On equality"
        | "À égalité";
    "ties-cut"
        = "Cut"
        | "Couper";
    "ties-keep"
        = "Keep going"
        | "Continuer";
    "fail"
        = "Returns"
        | "Retour";
    "order"
        = "Order"
        | "Ordre";
    "order-given"
        = "Left to right"
        | "De gauche à droite";
    "order-reverse"
        = "Right to left"
        | "De droite à gauche";
    "order-best"
        = "Best first"
        | "Meilleur d’abord";
    "order-worst"
        = "Worst first"
        | "Pire d’abord";
    "exercise-form"
        = "Kind of exercise"
        | "Type d’exercice";
    "fill-in"
        = "Fill in"
        | "Compléter";
    "guided"
        = "Guided"
        | "Pas à pas";
    "fill-help"
        = "α and β are optional. Type <= for ≤, and inf for ∞. Click an edge’s ring to cut it."
        | "α et β sont facultatifs. Tapez <= pour ≤, et inf pour ∞. Cliquez sur l’anneau d’une \
           branche pour l’élaguer.";
    "value-of"
        = "Value of"
        | "Valeur de";
    "of"
        = "of"
        | "de";
    "cut-edge"
        = "Cut the edge to"
        | "Élaguer la branche vers";
    "best-move"
        = "Best move"
        | "Meilleur coup";
    "check"
        = "Check"
        | "Vérifier";
    "hint"
        = "Hint"
        | "Indice";
    "clear"
        = "Start again"
        | "Recommencer";
    "another"
        = "Another like this"
        | "Un autre arbre";
    "small-tree"
        = "Practise on a small tree"
        | "S’exercer sur un petit arbre";
    "first-mistake"
        = "First mistake:"
        | "Première erreur :";
    "show-step"
        = "Show that step"
        | "Voir cette étape";
    "answer"
        = "Answer"
        | "Répondre";
    "show-me"
        = "Show me"
        | "Montrer";
    "right"
        = "Right."
        | "Exact.";
    "wrong"
        = "Not that. Try again, or ask for a hint."
        | "Non. Réessayez, ou demandez un indice.";
    "finished"
        = "The search is over."
        | "La recherche est finie.";
    "wrong-tries"
        = "Wrong tries:"
        | "Essais manqués :";
    "answers-shown"
        = "Answers shown:"
        | "Réponses montrées :";
    "cleared"
        = "Your answers are cleared. Undo brings them back."
        | "Vos réponses sont effacées. Annuler les rétablit.";
    "sheet-kept"
        = "Here is another tree. Undo goes back to the last one, with your answers."
        | "Voici un autre arbre. Annuler ramène au précédent, avec vos réponses.";
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::{Lang, words};

    /// How the page's sources start a call whose first argument is the key of a word.
    const CALLS_WITH_KEY_FIRST: [&str; 6] = [
        ".word(\"",
        ".notify(\"",
        "{{ field(\"",
        "{{ switch(\"",
        "{{ button(\"",
        "{{ icon(\"",
    ];
    const CALLS_WITH_KEY_SECOND: [&str; 3] = ["{{ tool(\"", "{{ word(\"", "{{ option(\""];

    /// The text of a file, or of all the files in a folder.
    fn text_under(path: &Path) -> String {
        if !path.is_dir() {
            return fs::read_to_string(path).unwrap();
        }
        let entries = fs::read_dir(path).unwrap();
        entries
            .map(|entry| text_under(&entry.unwrap().path()))
            .collect()
    }

    /// The string with this index in each call that starts with `opening`. A key that is not a
    /// literal is passed over: it is one of the form's, which brings its own words.
    fn string_arguments<'a>(sources: &'a str, opening: &str, index: usize) -> Vec<&'a str> {
        let mut strings = Vec::new();
        for call in sources.split(opening).skip(1) {
            let arguments = call.split(')').next().unwrap();
            // The opening ends with a quote, so every other part is inside a string.
            strings.extend(arguments.split('"').step_by(2).nth(index));
        }
        strings
    }

    #[test]
    fn every_word_that_the_page_asks_for_exists() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("templates/page");
        let sources = text_under(&folder);

        let mut keys = Vec::new();
        for opening in CALLS_WITH_KEY_FIRST {
            keys.extend(string_arguments(&sources, opening, 0));
        }
        for opening in CALLS_WITH_KEY_SECOND {
            keys.extend(string_arguments(&sources, opening, 1));
        }
        assert!(keys.len() > 80);

        let known = words(Lang::En);
        keys.retain(|key| !known.contains_key(key));
        assert!(keys.is_empty(), "these words are missing: {keys:?}");
    }
}
