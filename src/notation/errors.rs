//! What is wrong with a written tree, and how to mend it.

use crate::error::errors;

// Inputs that pass a limit.
errors! {
    Limit:
    input_too_large(mebibytes)
        = "the input is larger than {mebibytes} MiB"
        | "l’entrée dépasse {mebibytes} Mio",
        hint
        = "write a smaller tree"
        | "écrivez un arbre plus petit";
    tree_too_deep(levels)
        = "the tree is more than {levels} levels deep"
        | "l’arbre a plus de {levels} niveaux",
        hint
        = "write a shallower tree, or look for brackets that are never closed"
        | "écrivez un arbre moins profond, ou cherchez des crochets jamais fermés";
    board_too_large(node, side)
        = "the board of `{node}` has more than {side} rows or columns"
        | "le plateau de `{node}` a plus de {side} lignes ou colonnes",
        hint
        = "write a smaller board, with one character for each cell"
        | "écrivez un plateau plus petit, avec un caractère par case";
    tree_too_large(nodes)
        = "the tree has more than {nodes} nodes"
        | "l’arbre a plus de {nodes} nœuds",
        hint
        = "write a smaller tree; a shared child counts once under each parent"
        | "écrivez un arbre plus petit ; un enfant partagé compte sous chacun de ses parents";
}

// The text as a whole, and its tokens.
errors! {
    Input:
    empty_tree()
        = "there is no tree in the input"
        | "l’entrée ne contient aucun arbre",
        hint
        = "try [[3, 12, 8], [2, 4, 6], [14, 5, 2]]"
        | "essayez [[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
    not_text()
        = "this is not text, or its encoding is damaged"
        | "ceci n’est pas du texte, ou son encodage est abîmé",
        hint
        = "save the tree as plain text, in UTF-8"
        | "enregistrez l’arbre en texte brut, en UTF-8";
    unexpected(text)
        = "`{text}` was not expected here"
        | "`{text}` est inattendu ici",
        hint
        = "a node is written `move: name player = value`; put quotes round a name that holds \
           punctuation"
        | "un nœud s’écrit `coup: nom joueur = valeur` ; mettez entre guillemets un nom qui \
           contient de la ponctuation";
    unexpected_end()
        = "the text ends too soon"
        | "le texte s’arrête trop tôt",
        hint
        = "finish the node, and close its brackets"
        | "terminez le nœud et fermez ses crochets";
    unclosed_quote()
        = "this quote is never closed"
        | "ce guillemet n’est jamais fermé",
        hint
        = "close it on the same line; inside quotes, write a backslash as \\\\"
        | "fermez-le sur la même ligne ; entre guillemets, une barre oblique inverse s’écrit \\\\";
}

// Brackets and their separators.
errors! {
    Input:
    unclosed(opening, closing)
        = "this `{opening}` is never closed"
        | "ce `{opening}` n’est jamais fermé",
        hint
        = "add the missing `{closing}`"
        | "ajoutez le `{closing}` manquant";
    unopened(closing)
        = "this `{closing}` closes nothing"
        | "ce `{closing}` ne ferme rien",
        hint
        = "remove it, or add the bracket that it should close"
        | "retirez-le, ou ajoutez le crochet qu’il doit fermer";
    wrong_bracket(found, opening, closing)
        = "`{found}` does not close `{opening}`"
        | "`{found}` ne ferme pas `{opening}`",
        hint
        = "write `{closing}`"
        | "écrivez `{closing}`";
    empty_list()
        = "this list is empty, so it is a leaf without a value"
        | "cette liste est vide : c’est une feuille sans valeur",
        hint
        = "give it children, or write a number in its place"
        | "donnez-lui des enfants, ou écrivez un nombre à sa place";
    missing_item(separator)
        = "nothing comes before this `{separator}`"
        | "rien ne précède ce `{separator}`",
        hint
        = "add the missing value, or remove the `{separator}`"
        | "ajoutez la valeur manquante, ou retirez le `{separator}`";
    second_list()
        = "a second root starts here"
        | "une deuxième racine commence ici",
        hint
        = "a tree has one root: put one more pair of brackets round the whole"
        | "un arbre n’a qu’une racine : entourez le tout d’une paire de crochets";
    ambiguous_comma(list, decimal, separate)
        = "in `{list}`, a comma could be a decimal comma or a separator"
        | "dans `{list}`, une virgule peut être décimale ou séparatrice",
        hint
        = "write `{decimal}` for decimals, or `{separate}` for separate values"
        | "écrivez `{decimal}` pour des décimaux, ou `{separate}` pour des valeurs distinctes";
    thousands_or_decimal(text, decimal, whole)
        = "the comma in `{text}` could be decimal or could group thousands"
        | "la virgule de `{text}` peut être décimale ou séparer les milliers",
        hint
        = "write `{decimal}` or `{whole}`"
        | "écrivez `{decimal}` ou `{whole}`";
    head_or_leaf(name)
        = "`{name}` could be this list’s name with its estimate, or its first leaf"
        | "`{name}` peut être le nom de cette liste avec son estimation, ou sa première feuille",
        hint
        = "write `({name} max = 5 …)` or `({name} min = 5 …)` for the list, or `(({name} 5) …)` \
           for a leaf"
        | "écrivez `({name} max = 5 …)` ou `({name} min = 5 …)` pour la liste, ou `(({name} 5) \
           …)` pour une feuille";
    children_in_own_list(name)
        = "this list could hold the children of `{name}`, or be its only child"
        | "cette liste peut contenir les enfants de `{name}`, ou être son seul enfant",
        hint
        = "write `['{name}', x, y]` for children x and y, or `['{name}', [x, y]]` for one child \
           above them"
        | "écrivez `['{name}', x, y]` pour les enfants x et y, ou `['{name}', [x, y]]` pour un \
           seul enfant au-dessus d’eux";
}

// Values.
errors! {
    Input:
    not_a_number(text)
        = "`{text}` is not a number"
        | "`{text}` n’est pas un nombre",
        hint
        = "write one value, such as 3, -2.5, 1/3 or inf; if it is a name, put quotes round it"
        | "écrivez une seule valeur, comme 3, -2.5, 1/3 ou inf ; si c’est un nom, mettez-le entre \
           guillemets";
    number_out_of_range(text)
        = "`{text}` is too large or too precise to be held"
        | "`{text}` est trop grand ou trop précis pour être représenté",
        hint
        = "write a number that a double can hold, a simpler fraction, or inf"
        | "écrivez un nombre qu’un flottant double peut contenir, une fraction plus simple, ou inf";
    zero_denominator(text)
        = "`{text}` divides by zero"
        | "`{text}` divise par zéro",
        hint
        = "write inf or -inf for an infinite value"
        | "écrivez inf ou -inf pour une valeur infinie";
    missing_value()
        = "no value follows this `=`"
        | "aucune valeur ne suit ce `=`",
        hint
        = "write a number after it, as in `B = 3`"
        | "écrivez un nombre après, comme dans `B = 3`";
    leaf_without_value(node)
        = "the leaf `{node}` has no value"
        | "la feuille `{node}` n’a pas de valeur",
        hint
        = "write `name = 3`, or give it children: on indented lines, or inside its brackets as in \
           `(A (B 3 12) (C 2 4))`"
        | "écrivez `nom = 3`, ou donnez-lui des enfants : sur des lignes indentées, ou entre ses \
           parenthèses comme dans `(A (B 3 12) (C 2 4))`";
    not_one_number(text)
        = "the leaf `{text}` is not one value"
        | "la feuille `{text}` n’est pas une valeur unique",
        hint
        = "put one leaf on a line, or several in brackets, with no space after a minus: `[3, \
           -5]`; for a row of leaves alone, add --branching"
        | "mettez une feuille par ligne, ou plusieurs entre crochets, sans espace après un moins \
           : `[3, -5]` ; pour une simple rangée de feuilles, ajoutez --branching";
}

// Outlines.
errors! {
    Input:
    second_root(line)
        = "`{line}` would be a second root"
        | "`{line}` serait une deuxième racine",
        hint
        = "a tree has one root: indent this line under it, or write children as `A: [B, C]`"
        | "un arbre n’a qu’une racine : indentez cette ligne sous elle, ou écrivez les enfants \
           ainsi : `A: [B, C]`";
    number_with_children(line)
        = "`{line}` is a leaf, but lines are indented under it"
        | "`{line}` est une feuille, mais des lignes sont indentées dessous",
        hint
        = "write `\"3\"` for a node named 3, or `= 3` for an estimate"
        | "écrivez `\"3\"` pour un nœud nommé 3, ou `= 3` pour une estimation";
    uneven_indentation(line)
        = "`{line}` lines up with none of the lines above it"
        | "`{line}` n’est aligné sur aucune des lignes précédentes",
        hint
        = "indent the children of a node by the same amount"
        | "indentez de la même façon tous les enfants d’un nœud";
    mixed_indentation()
        = "tabs and spaces are mixed, and the tree depends on how wide a tab is"
        | "tabulations et espaces sont mêlées, et l’arbre dépend de la largeur d’une tabulation",
        hint
        = "indent with tabs only, or with spaces only"
        | "indentez seulement avec des tabulations, ou seulement avec des espaces";
    bullet_or_minus(line)
        = "the dash in `{line}` could be a bullet or a minus sign"
        | "le tiret de `{line}` peut être une puce ou un signe moins",
        hint
        = "write `-3` for a negative value, or `3` without the bullet"
        | "écrivez `-3` pour une valeur négative, ou `3` sans la puce";
}

// Adjacency lines, and other graphs.
errors! {
    Input:
    defined_twice(node)
        = "`{node}` is defined twice"
        | "`{node}` est défini deux fois",
        hint
        = "in adjacency lines a name means one node: remove a line, or rename one"
        | "dans des lignes d’adjacence, un nom désigne un seul nœud : retirez une ligne, ou \
           renommez";
    cycle(path)
        = "there is a cycle: {path}"
        | "il y a un cycle : {path}",
        hint
        = "solve it as a graph with --graph, or remove one of these links"
        | "résolvez-le comme un graphe avec --graph, ou retirez un de ces liens";
    two_roots(first, second)
        = "there are two roots: `{first}` and `{second}` are nobody’s child"
        | "il y a deux racines : `{first}` et `{second}` ne sont enfants de personne",
        hint
        = "list one of them as a child, or check how it is spelt"
        | "citez l’un des deux comme enfant, ou vérifiez son orthographe";
}

// Nodes that are written with keys, as in JSON.
errors! {
    Input:
    key_expected()
        = "a key such as \"value\": was expected here"
        | "une clé comme \"value\": était attendue ici",
        hint
        = "between braces, give every item a key, or none"
        | "entre accolades, donnez une clé à chaque élément, ou à aucun";
    misspelt_key(key, node, meant)
        = "unknown key \"{key}\" in node `{node}`"
        | "clé inconnue \"{key}\" dans le nœud `{node}`",
        hint
        = "did you mean \"{meant}\"?"
        | "vouliez-vous dire \"{meant}\" ?";
    unknown_key(key, node, keys)
        = "unknown key \"{key}\" in node `{node}`"
        | "clé inconnue \"{key}\" dans le nœud `{node}`",
        hint
        = "the keys are {keys}; for a table of children, write {{'A': ['B', 'C'], 'B': 3, 'C': 5}}"
        | "les clés sont {keys} ; pour une table d’enfants, écrivez {{'A': ['B', 'C'], 'B': 3, \
           'C': 5}}";
    repeated_key(key)
        = "the key \"{key}\" comes twice in this node"
        | "la clé \"{key}\" figure deux fois dans ce nœud",
        hint
        = "keep one"
        | "gardez-en une";
    missing_comma()
        = "a comma is missing before this"
        | "il manque une virgule avant ceci",
        hint
        = "put a comma between each two items"
        | "mettez une virgule entre deux éléments";
    children_not_a_list(key)
        = "\"{key}\" must be a list"
        | "\"{key}\" doit être une liste",
        hint
        = "write \"children\": [ … ]"
        | "écrivez \"children\": [ … ]";
    board_not_rows()
        = "\"board\" must be a list of rows"
        | "\"board\" doit être une liste de lignes",
        hint
        = "write \"board\": [\"X.O\", \".X.\"]"
        | "écrivez \"board\": [\"X.O\", \".X.\"]";
    member_not_a_scalar(key)
        = "\"{key}\" must be a string or a number"
        | "\"{key}\" doit être une chaîne ou un nombre",
        hint
        = "only \"children\" holds other nodes"
        | "seul \"children\" contient d’autres nœuds";
}

// Players and probabilities.
errors! {
    Input:
    unknown_player(word)
        = "`{word}` is not a player"
        | "`{word}` n’est pas un joueur",
        hint
        = "write max, min or chance"
        | "écrivez max, min ou hasard";
    root_conflict(written, asked)
        = "the root says {written}, but --root says {asked}"
        | "la racine indique {written}, mais --root indique {asked}",
        hint
        = "drop one of the two"
        | "retirez l’un des deux";
    probability_without_chance(node)
        = "`{node}` has a probability, but is not the child of a chance node"
        | "`{node}` a une probabilité, mais n’est pas l’enfant d’un nœud de hasard",
        hint
        = "give its parent \"player\": \"chance\", or remove \"p\""
        | "donnez à son parent \"player\": \"chance\", ou retirez \"p\"";
    probability_missing(child, node)
        = "`{child}` has no probability, but other outcomes of `{node}` have"
        | "`{child}` n’a pas de probabilité, alors que d’autres issues de `{node}` en ont",
        hint
        = "give each outcome one, as in `1/4: 10`, or none for equal chances"
        | "donnez-en une à chaque issue, comme `1/4: 10`, ou aucune pour des chances égales";
    probability_out_of_range(probability)
        = "the probability {probability} is not between 0 and 1"
        | "la probabilité {probability} n’est pas entre 0 et 1",
        hint
        = "under a chance node a move is a probability: 1/4, 0.25 or 25%"
        | "sous un nœud de hasard, un coup est une probabilité : 1/4, 0.25 ou 25%";
    probabilities_sum(node, sum)
        = "the probabilities under `{node}` sum to {sum}, not 1"
        | "les probabilités sous `{node}` ont pour somme {sum}, et non 1",
        hint
        = "correct them, or leave them all out for equal chances"
        | "corrigez-les, ou omettez-les toutes pour des chances égales";
    probabilities_rounded(node, sum, fractions)
        = "the probabilities under `{node}` sum to {sum}, not 1"
        | "les probabilités sous `{node}` ont pour somme {sum}, et non 1",
        hint
        = "write them exactly: {fractions}"
        | "écrivez-les exactement : {fractions}";
}

// Uniform trees.
errors! {
    Input:
    bad_branching(text)
        = "`{text}` is not a branching"
        | "`{text}` n’est pas un facteur de branchement",
        hint
        = "give the number of children, as in 3, or each level’s own, as in 3,2,2"
        | "donnez le nombre d’enfants, comme 3, ou celui de chaque niveau, comme 3,2,2";
    leaves_not_a_power(count, branching, below, above)
        = "{count} leaves do not fit a root with branching {branching} at every level"
        | "{count} feuilles ne remplissent pas un arbre de branchement {branching} à chaque niveau",
        hint
        = "give {below} or {above} leaves, or each level’s own branching, as in --branching 3,2"
        | "donnez {below} ou {above} feuilles, ou le branchement de chaque niveau, comme \
           --branching 3,2";
    leaves_do_not_fit(count, branching, needed)
        = "{count} leaves do not fit a root with branching {branching}, which needs {needed}"
        | "{count} feuilles ne conviennent pas au branchement {branching}, qui en demande {needed}",
        hint
        = "change the leaves or --branching"
        | "modifiez les feuilles ou --branching";
    branching_needs_flat_list()
        = "--branching needs a flat list of leaves, and this tree has a shape of its own"
        | "--branching demande une simple liste de feuilles, or cet arbre a déjà sa forme",
        hint
        = "drop --branching, or give the leaves alone: [3, 5, 2, 9] or --leaves 3,5,2,9"
        | "retirez --branching, ou donnez les feuilles seules : [3, 5, 2, 9] ou --leaves 3,5,2,9";
}

// Programs, diagrams and other foreign files.
errors! {
    Input:
    no_such_tree(pick, trees)
        = "--pick {pick} matches no tree here"
        | "--pick {pick} ne désigne aucun arbre ici",
        hint
        = "choose by name or by number among: {trees}"
        | "choisissez par le nom ou par le numéro parmi : {trees}";
    unknown_notation()
        = "no tree was found here, in any notation that can be read"
        | "aucun arbre n’a été trouvé ici, dans aucune des notations reconnues",
        hint
        = "these are read: an indented outline, brackets, adjacency lines such as `A: [B, C]`, \
           JSON, a literal in a Python, JavaScript, Java or C file, Graphviz DOT, Mermaid, \
           LaTeX’s forest and qtree, and CS188’s .test files"
        | "sont reconnus : un plan indenté, des crochets, des lignes d’adjacence comme `A: [B, \
           C]`, JSON, un littéral dans un fichier Python, JavaScript, Java ou C, Graphviz DOT, \
           Mermaid, forest et qtree de LaTeX, et les fichiers .test de CS188";
    computed(text)
        = "`{text}` is known only when the program runs, and nothing is run"
        | "`{text}` n’est connu qu’à l’exécution, et rien n’est exécuté",
        hint
        = "write its value in its place, or have the program print the tree"
        | "écrivez sa valeur à sa place, ou faites afficher l’arbre par le programme";
    built_when_run(statement)
        = "`{statement}` builds the tree as the program runs, and nothing is run"
        | "`{statement}` construit l’arbre à l’exécution, et rien n’est exécuté",
        hint
        = "write the children and the values as literals, or have the program print the tree"
        | "écrivez les enfants et les valeurs comme des littéraux, ou faites afficher l’arbre par \
           le programme";
    numbers_in_call(function)
        = "`{function}` is given several numbers, which could be leaves or its own"
        | "`{function}` reçoit plusieurs nombres, qui peuvent être des feuilles ou ses propres \
           données",
        hint
        = "name them, as in `{function}(value=3)`, or put the children in a list"
        | "nommez-les, comme dans `{function}(value=3)`, ou mettez les enfants dans une liste";
    two_players(key)
        = "\"{key}\" gives this node a second player"
        | "\"{key}\" donne un second joueur à ce nœud",
        hint
        = "keep one"
        | "gardez-en un";
    nested_in_table()
        = "this child has children of its own, in a table whose rows name their children"
        | "cet enfant a lui-même des enfants, dans une table dont les lignes nomment leurs enfants",
        hint
        = "give it a name and a row of its own"
        | "donnez-lui un nom et sa propre ligne";
    unexpected_in(text, language)
        = "`{text}` was not expected here in {language}"
        | "`{text}` est inattendu ici en {language}",
        hint
        = "mend the diagram there, or remove that part"
        | "corrigez le diagramme à cet endroit, ou retirez cette partie";
    label_not_a_number(text)
        = "this leaf’s label, `{text}`, is not one number"
        | "l’étiquette de cette feuille, `{text}`, n’est pas un nombre unique",
        hint
        = "write its value as in `3`, `-2.5`, `3/2` or `B = 3`"
        | "écrivez sa valeur comme `3`, `-2.5`, `3/2` ou `B = 3`";
    test_row(form)
        = "this line should read `{form}`"
        | "cette ligne devrait avoir la forme `{form}`",
        hint
        = "separate its words with spaces"
        | "séparez ses mots par des espaces";
    test_field(key)
        = "this test file has no usable `{key}`"
        | "ce fichier de test n’a pas de `{key}` utilisable",
        hint
        = "add it, with its value between double quotes"
        | "ajoutez-le, avec sa valeur entre guillemets droits";
}

// Edits that are made on the drawing.
errors! {
    Input:
    edit_impossible()
        = "this node cannot be changed in that way"
        | "ce nœud ne peut pas être modifié ainsi";
    comma_reads_two_ways(text)
        = "the comma in `{text}` can be read two ways"
        | "la virgule de `{text}` se lit de deux façons",
        hint
        = "write thousands without one, and decimals with a point"
        | "écrivez les milliers sans virgule, et les décimales avec un point";
}
