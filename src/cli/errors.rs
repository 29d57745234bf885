//! What is wrong with a command, or with its files.

use crate::error::errors;

errors! {
    Input:
    no_input()
        = "there is nothing to search"
        | "il n’y a rien à explorer",
        hint
        = "give a tree file, -t '[[3,12,8],[2,4,6]]' or --game tictactoe; --help has examples"
        | "donnez un fichier d’arbre, -t '[[3,12,8],[2,4,6]]' ou --game tictactoe ; --help donne \
           des exemples";
    cannot_read(path, cause)
        = "cannot read {path}: {cause}"
        | "impossible de lire {path} : {cause}",
        hint
        = "check the path"
        | "vérifiez le chemin";
    not_a_file(path, meant)
        = "there is no file {path}"
        | "le fichier {path} n’existe pas",
        hint
        = "did you mean `minimax-viz {meant}`?"
        | "vouliez-vous dire `minimax-viz {meant}` ?";
}

errors! {
    Output:
    cannot_write(path, cause)
        = "cannot write {path}: {cause}"
        | "impossible d’écrire {path} : {cause}";
    no_such_folder(path, folder)
        = "cannot write {path}: there is no folder {folder}"
        | "impossible d’écrire {path} : le dossier {folder} n’existe pas",
        hint
        = "create it first"
        | "créez-le d’abord";
    output_is_input(path)
        = "{path} is the input, and would be lost"
        | "{path} est l’entrée, et serait perdu",
        hint
        = "give -o another name"
        | "donnez un autre nom à -o";
    binary_to_terminal(format)
        = "{format} is binary, and would garble the terminal"
        | "{format} est binaire, et brouillerait le terminal",
        hint
        = "write it to a file: -o figure.{format}"
        | "écrivez-le dans un fichier : -o figure.{format}";
    read_only(path)
        = "{path} is read-only"
        | "{path} est en lecture seule",
        hint
        = "choose another name with -o, or make it writable"
        | "choisissez un autre nom avec -o, ou autorisez-y l’écriture";
    not_an_exam_file(file)
        = "{file} would be lost: no exam wrote it, or it was changed since"
        | "{file} serait perdu : aucun examen ne l’a écrit, ou il a été modifié depuis",
        hint
        = "move it away, or choose another folder with -o"
        | "déplacez-le, ou choisissez un autre dossier avec -o";
    exam_exists(file)
        = "an exam is already there: {file}"
        | "un examen existe déjà : {file}",
        hint
        = "choose another folder with -o, or replace it with --force"
        | "choisissez un autre dossier avec -o, ou remplacez-le avec --force";
}

errors! {
    Options:
    unknown_extension(path, formats)
        = "the name {path} does not say which format to write"
        | "le nom {path} n’indique pas quel format écrire",
        hint
        = "add -f with one of: {formats}"
        | "ajoutez -f avec l’un de : {formats}";
    misspelt_extension(path, meant)
        = "the name {path} does not say which format to write"
        | "le nom {path} n’indique pas quel format écrire",
        hint
        = "did you mean .{meant}? Otherwise name the format with -f"
        | "vouliez-vous dire .{meant} ? Sinon, indiquez le format avec -f";
    exam_is_a_folder(path)
        = "{path} looks like a file, but an exam is a folder of them"
        | "{path} ressemble à un fichier, or un examen est un dossier",
        hint
        = "give -o a folder’s name, and choose the format with -f"
        | "donnez à -o un nom de dossier, et choisissez le format avec -f";
    exercise_needs_depth()
        = "--depth 0 leaves nothing to search"
        | "--depth 0 ne laisse rien à explorer",
        hint
        = "give 1 or more"
        | "donnez 1 ou plus";
    depth_against_branching(depth, levels)
        = "--depth is {depth}, but --branching lists {levels} levels"
        | "--depth vaut {depth}, mais --branching décrit {levels} niveaux",
        hint
        = "drop --depth"
        | "retirez --depth";
    cuts_contradict(least, most)
        = "--min-cuts {least} is more than --max-cuts {most}"
        | "--min-cuts {least} dépasse --max-cuts {most}",
        hint
        = "change one of them"
        | "modifiez l’un des deux";
}
