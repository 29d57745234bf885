//! Why an exercise cannot be made or checked.

use crate::error::{Error, ErrorKind, errors};
use crate::lang::{Lang, Translated};

errors! {
    Limit:
    too_large_to_practise(most)
        = "this tree has more than {most} nodes, too many to work by hand"
        | "cet arbre a plus de {most} nœuds, trop pour un exercice",
        hint
        = "use a smaller tree, a later position or a lower depth"
        | "prenez un arbre plus petit, une position plus avancée ou une profondeur moindre";
    exercise_too_large(most)
        = "these trees would have more than {most} nodes, too many for one page"
        | "ces arbres auraient plus de {most} nœuds, trop pour une page",
        hint
        = "lower --depth or --branching"
        | "réduisez --depth ou --branching";
    drawing_does_not_fit()
        = "this drawing cannot be printed at a readable size in the room that there is"
        | "ce dessin ne tient pas à une taille lisible dans la place disponible",
        hint
        = "use a smaller game, or shorter names"
        | "prenez un jeu plus petit, ou des noms plus courts";
    node_does_not_fit(node)
        = "even with a single move, {node} cannot be drawn at a readable size in the room that \
           there is"
        | "même avec un seul coup, {node} ne tient pas à une taille lisible dans la place \
           disponible",
        hint
        = "shorten the longest names, drop --code, or raise --width"
        | "raccourcissez les noms les plus longs, retirez --code, ou augmentez --width";
}

impl Error {
    pub(crate) fn constraints_not_met(names: &dyn Fn(Lang) -> String) -> Self {
        Self::new(
            ErrorKind::Options,
            Translated::new(&|lang| lang.constraints_cause(names(lang))),
            Some(Translated::new(&Lang::constraints_hint)),
        )
    }
}
