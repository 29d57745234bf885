//! Options that mean nothing, alone or together.

use crate::error::errors;

errors! {
    Options:
    bad_setting(key, value)
        = "`{value}` is not a value of `{key}`"
        | "`{value}` n’est pas une valeur de `{key}`";
    option_needs(option, needed)
        = "{option} applies only to {needed}"
        | "{option} ne s’applique qu’à {needed}",
        hint
        = "drop it"
        | "retirez cette option";
    root_of_a_game()
        = "--root applies only to a written tree"
        | "--root ne s’applique qu’à un arbre écrit",
        hint
        = "in a game, the position says who moves"
        | "dans un jeu, la position indique qui joue";
}
