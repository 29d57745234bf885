//! The kinds of text that a reader may leave unread, and what the user is told of each.

use crate::lang::{Lang, translate};

/// Declares the kinds, each as `Name(text) = "English" | "French";`. The argument is the piece of
/// the input that was not understood.
macro_rules! unread {
    ($($name:ident($quoted:ident) = $($text:literal)|+;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Unread {
            $($name,)*
        }

        impl Unread {
            pub(super) fn explain(self, quoted: &str, lang: Lang) -> String {
                match self {
                    $(Self::$name => {
                        let $quoted = quoted;
                        translate!(lang, $($text)|+)
                    })*
                }
            }
        }
    };
}

unread! {
    // In any notation.
    Setting(text)
        = "`{text}` is not understood, and the tree is read without it; if it bears on the game, \
           write that in the nodes themselves"
        | "`{text}` n’est pas compris, et l’arbre est lu sans en tenir compte ; si cela concerne \
           le jeu, écrivez-le dans les nœuds eux-mêmes";
    Repeated(text)
        = "`{text}` gives again what was given before, but differently; keep one of the two, or \
           rename a node"
        | "`{text}` redonne autrement ce qui a déjà été donné ; gardez l’un des deux, ou renommez \
           un nœud";
    Unreached(text)
        = "no edge leads from the root to `{text}`, so it is passed over; link it, or check how \
           it is spelt"
        | "aucune arête ne mène de la racine à `{text}`, qui est donc ignoré ; reliez-le, ou \
           vérifiez son orthographe";
    NameOrLeaf(text)
        = "`{text}` is first in its list, so it is the list’s name and not a leaf; an unknown \
           leaf is written `{text}=?`, and a name may be put in quotes"
        | "`{text}` est en tête de sa liste : c’est le nom de la liste, et non une feuille ; une \
           feuille inconnue s’écrit `{text}=?`, et un nom peut se mettre entre guillemets";

    // In programs.
    Change(text)
        = "`{text}` may change the tree as the program runs, and the tree is read without that \
           change; write the finished tree, or have the program print it"
        | "`{text}` modifie peut-être l’arbre à l’exécution, et l’arbre est lu sans cette \
           modification ; écrivez l’arbre achevé, ou faites-le afficher par le programme";
    Once(text)
        = "`{text}` is applied once, though it may run never or many times; put it on its own, in \
           the block that defines its variable"
        | "`{text}` est appliqué une fois, mais peut s’exécuter plusieurs fois ou jamais ; \
           écrivez-le seul, dans le bloc qui définit sa variable";
    GraphChange(text)
        = "`{text}` may change the graph as the program runs, and the graph is read without that \
           change; write the finished graph, or have the program print it"
        | "`{text}` modifie peut-être le graphe à l’exécution, et le graphe est lu sans cette \
           modification ; écrivez le graphe achevé, ou faites-le afficher par le programme";
    Mistyped(text)
        = "a literal is mistyped at `{text}`, and is passed over; mend it if it bears on the tree"
        | "un littéral est mal écrit à `{text}`, et est ignoré ; corrigez-le s’il concerne l’arbre";
    OtherTree(text)
        = "`{text}` may be the tree that is meant, but it is made as the program runs, so other \
           data is read; write the finished tree, or have the program print it"
        | "`{text}` est peut-être l’arbre voulu, mais il est construit à l’exécution, et d’autres \
           données sont lues ; écrivez l’arbre achevé, ou faites-le afficher par le programme";
    Table(text)
        = "`{text}` names nodes of the tree, but is passed over; if it says who moves at a node, \
           write that as a table: players = dict(B='chance')"
        | "`{text}` nomme des nœuds de l’arbre, mais est ignoré ; s’il dit qui joue en un nœud, \
           écrivez-le dans une table : players = dict(B='chance')";
    Octal(text)
        = "`{text}` is read in base ten, but Java, C and JavaScript read it in base eight; remove \
           its first zero"
        | "`{text}` est lu en base dix, mais Java, C et JavaScript le lisent en base huit ; \
           retirez son premier zéro";
    Parameter(text)
        = "the parameter `{text}` is passed over: arguments are read as children from left to \
           right, and a number as a value; give them by name, or in that order"
        | "le paramètre `{text}` est ignoré : les arguments sont lus comme des enfants de gauche à \
           droite, et un nombre comme une valeur ; donnez-les par leur nom, ou dans cet ordre";
    Children(text)
        = "`{text}` is read after the children that the constructor was given, though it may \
           replace them or come first; give all of a node’s children in one way"
        | "`{text}` est lu après les enfants donnés au constructeur, alors qu’il peut les \
           remplacer ou les précéder ; donnez tous les enfants d’un nœud de la même façon";
    Truth(text)
        = "`{text}` is passed over; if it says who moves, name it, as in is_max={text}"
        | "`{text}` est ignoré ; s’il dit qui joue, nommez-le, comme dans is_max={text}";

    // In diagrams.
    Rest(text)
        = "the diagram ends before `{text}`, which is passed over; look for a bracket or a quote \
           too many"
        | "le diagramme se termine avant `{text}`, qui est ignoré ; cherchez un crochet, une \
           accolade ou un guillemet en trop";
    Joined(text)
        = "`{text}` is read as two statements; look for a missing arrow or line break"
        | "`{text}` est lu comme deux instructions ; cherchez une flèche ou un saut de ligne \
           manquant";
    Look(text)
        = "`{text}` may say who moves, but is passed over; write MAX, MIN or chance in the \
           node’s label"
        | "`{text}` dit peut-être qui joue, mais est ignoré ; écrivez MAX, MIN ou hasard dans \
           l’étiquette du nœud";
    Hidden(text)
        = "`{text}` is not drawn, but is searched as part of the tree; remove it if it is not"
        | "`{text}` n’est pas dessiné, mais est exploré comme une partie de l’arbre ; retirez-le \
           s’il n’en est pas une";
    Edge(text)
        = "`{text}` is searched as a move from its first end to its second, though it is not \
           drawn as one; remove it if it is no move"
        | "`{text}` est exploré comme un coup de sa première extrémité vers la seconde, sans être \
           dessiné comme tel ; retirez-le si ce n’est pas un coup";
    Order(text)
        = "`{text}` may set the order of the children, but they are searched in the order of \
           their edges; write the edges from left to right"
        | "`{text}` fixe peut-être l’ordre des enfants, mais ils sont explorés dans l’ordre de \
           leurs arêtes ; écrivez les arêtes de gauche à droite";
    Label(text)
        = "`{text}` is not plainly one number, and the value read from it may be wrong; write the \
           value alone, as in `3`, `2.5` or `B = 3`"
        | "`{text}` n’est pas clairement un seul nombre, et la valeur qui en est lue peut être \
           fausse ; écrivez la valeur seule, comme `3`, `2.5` ou `B = 3`";
    Aside(text)
        = "`{text}` stands beside a node or an edge that has a text of its own, and is passed \
           over; if it is the value or the probability, make it the label"
        | "`{text}` est à côté d’un nœud ou d’une arête qui a déjà son texte, et est ignoré ; si \
           c’est la valeur ou la probabilité, faites-en l’étiquette";
    Id(text)
        = "the leaf `{text}` has no label, so its id is taken for its value; give it a label"
        | "la feuille `{text}` n’a pas d’étiquette, et son identifiant sert donc de valeur ; \
           donnez-lui une étiquette";
}
