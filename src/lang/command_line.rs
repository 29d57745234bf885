//! What only the command line says.

phrases! {
    label_error() = "error" | "erreur";
    label_hint() = "hint" | "conseil";
    notice(text) = "note: {text}" | "note : {text}";
    working() = "working…" | "calcul en cours…";
    writing(number, count) = "writing {number} of {count}…" | "écriture de {number} sur {count}…";
    watching(file) = "written; watching {file} (Ctrl-C stops)" | "écrit ; surveillance de {file} (Ctrl-C pour arrêter)";
    stale_frames(file) = "{file} and any after it are left from an earlier, longer sequence" | "{file} et les suivants restent d’une séquence précédente, plus longue";
    cannot_open(cause) = "the file is written, but no program could open it: {cause}" | "le fichier est écrit, mais aucun programme n’a pu l’ouvrir : {cause}";
    exam_written(count, folder) = "wrote {count} files in {folder}" | "{count} fichiers écrits dans {folder}";
    picked_seed(seed) = "seed {seed} (add --seed {seed} to get these trees again)" | "graine {seed} (ajoutez --seed {seed} pour retrouver ces arbres)";
}

faults! {
    no_input() = "there is nothing to search" | "il n’y a rien à explorer",
        "give a tree file, -t '[[3,12,8],[2,4,6]]' or --game tictactoe; --help has examples" | "donnez un fichier d’arbre, -t '[[3,12,8],[2,4,6]]' ou --game tictactoe ; --help donne des exemples";
    cannot_read(path, cause) = "cannot read {path}: {cause}" | "impossible de lire {path} : {cause}",
        "check the path" | "vérifiez le chemin";
    not_a_file(path, meant) = "there is no file {path}" | "le fichier {path} n’existe pas",
        "did you mean `minimax-viz {meant}`?" | "vouliez-vous dire `minimax-viz {meant}` ?";
    cannot_write(path, cause) = "cannot write {path}: {cause}" | "impossible d’écrire {path} : {cause}";
    no_such_folder(path, folder) = "cannot write {path}: there is no folder {folder}" | "impossible d’écrire {path} : le dossier {folder} n’existe pas",
        "create it first" | "créez-le d’abord";
    output_is_input(path) = "{path} is the input, and would be lost" | "{path} est l’entrée, et serait perdu",
        "give -o another name" | "donnez un autre nom à -o";
    unknown_extension(path, formats) = "the name {path} does not say which format to write" | "le nom {path} n’indique pas quel format écrire",
        "add -f with one of: {formats}" | "ajoutez -f avec l’un de : {formats}";
    misspelt_extension(path, meant) = "the name {path} does not say which format to write" | "le nom {path} n’indique pas quel format écrire",
        "did you mean .{meant}? Otherwise name the format with -f" | "vouliez-vous dire .{meant} ? Sinon, indiquez le format avec -f";
    binary_to_terminal(format) = "{format} is binary, and would garble the terminal" | "{format} est binaire, et brouillerait le terminal",
        "write it to a file: -o figure.{format}" | "écrivez-le dans un fichier : -o figure.{format}";
    exam_exists(file) = "an exam is already there: {file}" | "un examen existe déjà : {file}",
        "choose another folder with -o, or replace it with --force" | "choisissez un autre dossier avec -o, ou remplacez-le avec --force";
    exam_is_a_folder(path) = "{path} looks like a file, but an exam is a folder of them" | "{path} ressemble à un fichier, or un examen est un dossier",
        "give -o a folder’s name, and choose the format with -f" | "donnez à -o un nom de dossier, et choisissez le format avec -f";
    exercise_needs_depth() = "--depth 0 leaves nothing to search" | "--depth 0 ne laisse rien à explorer",
        "give 1 or more" | "donnez 1 ou plus";
    depth_against_branching(depth, levels) = "--depth is {depth}, but --branching lists {levels} levels" | "--depth vaut {depth}, mais --branching décrit {levels} niveaux",
        "drop --depth" | "retirez --depth";
    cuts_contradict(least, most) = "--min-cuts {least} is more than --max-cuts {most}" | "--min-cuts {least} dépasse --max-cuts {most}",
        "change one of them" | "modifiez l’un des deux";
}
