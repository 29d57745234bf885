//! Why a format cannot be written, and what to change.

use crate::error::errors;

errors! {
    Options:
    frames_need_files(format)
        = "frames in {format} are one file each"
        | "en {format}, chaque image est un fichier",
        hint
        = "name them with -o, as in -o frame.{format}, or use -f pdf or -f beamer"
        | "nommez-les avec -o, comme -o image.{format}, ou utilisez -f pdf ou -f beamer";
    format_has_no_frames(format)
        = "{format} has no frames"
        | "le format {format} n’a pas d’images",
        hint
        = "drop --frames, or use pdf, pptx, gif, beamer, svg, png, dot or tikz"
        | "retirez --frames, ou utilisez pdf, pptx, gif, beamer, svg, png, dot ou tikz";
    graphviz_lays_out()
        = "--fit cannot hold for DOT, since Graphviz chooses the sizes"
        | "--fit ne peut pas valoir pour DOT, car c’est Graphviz qui choisit les tailles",
        hint
        = "write the picture itself, as in -o tree.pdf or -f svg"
        | "écrivez l’image elle-même, comme -o arbre.pdf ou -f svg";
    format_not_built(format)
        = "{format} is not part of this build"
        | "le format {format} ne fait pas partie de cette compilation",
        hint
        = "turn on the crate’s `print` feature"
        | "activez la fonctionnalité `print` de la bibliothèque";
}

errors! {
    Limit:
    page_too_large(format, inches)
        = "the figure would be at least {inches} inches long, too large for {format} (200 at most)"
        | "la figure mesurerait au moins {inches} pouces, trop pour {format} (200 au plus)",
        hint
        = "draw less with --max-nodes, --show-depth or --focus, or use -f svg"
        | "dessinez moins avec --max-nodes, --show-depth ou --focus, ou utilisez -f svg";
}

#[cfg(feature = "print")]
errors! {
    Options:
    bad_scale(scale)
        = "--scale {scale} is not a size"
        | "--scale {scale} n’est pas une taille",
        hint
        = "give a number above 0, such as 2"
        | "donnez un nombre supérieur à 0, comme 2";
}

#[cfg(feature = "print")]
errors! {
    Limit:
    picture_too_large(width, height, scale)
        = "the picture would be {width} × {height} pixels, which is too large"
        | "l’image ferait {width} × {height} pixels, ce qui est trop",
        hint
        = "use --scale {scale}, or draw less with --max-nodes, --show-depth or --focus"
        | "utilisez --scale {scale}, ou dessinez moins avec --max-nodes, --show-depth ou --focus";
    picture_far_too_large(pixels)
        = "the picture would be at least {pixels} pixels long, which is too large"
        | "l’image ferait au moins {pixels} pixels de long, ce qui est trop",
        hint
        = "draw less with --max-nodes, --show-depth or --focus; no --scale would leave it readable"
        | "dessinez moins avec --max-nodes, --show-depth ou --focus ; aucun --scale ne la \
           laisserait lisible";
}

#[cfg(feature = "print")]
errors! {
    Output:
    printing_failed(cause)
        = "the picture could not be made: {cause}"
        | "l’image n’a pas pu être produite : {cause}";
}
