//! What only the command line says.

use super::phrases;

phrases! {
    label_error()
        = "error"
        | "erreur";
    label_hint()
        = "hint"
        | "conseil";
    note(text)
        = "note: {text}"
        | "note : {text}";
    warning(text)
        = "warning: {text}"
        | "avertissement : {text}";
    working()
        = "working…"
        | "calcul en cours…";
    writing(number, count)
        = "writing {number} of {count}…"
        | "écriture de {number} sur {count}…";
    watching(file)
        = "written; watching {file} (Ctrl-C stops)"
        | "écrit ; surveillance de {file} (Ctrl-C pour arrêter)";
    stale_frames(file)
        = "{file} and any after it are left from an earlier, longer sequence"
        | "{file} et les suivants restent d’une séquence précédente, plus longue";
    cannot_open(cause)
        = "the file is written, but no program could open it: {cause}"
        | "le fichier est écrit, mais aucun programme n’a pu l’ouvrir : {cause}";
    exam_written(count, folder)
        = "wrote {count} files in {folder}"
        | "{count} fichiers écrits dans {folder}";
    picked_seed(seed)
        = "seed {seed} (add --seed {seed} to get these trees again)"
        | "graine {seed} (ajoutez --seed {seed} pour retrouver ces arbres)";
}
