//! PowerPoint decks, opened by LibreOffice Impress.

use crate::common::Folder;
use crate::pdf::{assert_prints, page_size, pages, smallest_text};
use crate::{AWKWARD, awkward_tree};

/// The text of each slide of `talk.pptx`, as Impress draws it into `talk.pdf`.
fn presented(folder: &Folder) -> Vec<String> {
    // With a profile of its own, it does not hand the work to another test's LibreOffice.
    let profile = folder.path("profile");
    let profile = format!("-env:UserInstallation=file://{}", profile.display());
    let args = [&profile, "--headless", "--convert-to", "pdf", "talk.pptx"];
    folder.program("soffice", &args, "").ok();
    pages(folder, "talk.pdf")
}

#[test]
fn powerpoint_has_a_slide_of_real_text_for_each_frame() {
    let folder = Folder::new();
    folder.output("TEXTBOOK -a alphabeta --frames all --code -o talk.pptx");
    let slides = presented(&folder);
    assert_eq!(slides.len(), 28);
    assert_eq!(page_size(&folder, "talk.pdf"), [960.0, 540.0]);
    let pieces = ["Alpha cut at C: 2 ≤ α = 3.", "≥3", "VALEUR-MIN"];
    assert_prints(&slides[14], &pieces);
    assert!(smallest_text(&folder, "talk.pdf") >= 12.0);

    let images = folder.program("pdfimages", &["-list", "talk.pdf"], "").ok();
    assert_eq!(images.lines().count(), 2, "the list has only its heading");
}

#[test]
fn awkward_names_are_shown_as_typed() {
    let folder = Folder::new();
    awkward_tree(&folder);
    folder.output("awkward.json --frames all --title <a>&amp; -o talk.pptx");
    let text = presented(&folder).concat();
    assert_prints(&text, &AWKWARD);
    assert_prints(&text, &["<a>&amp;"]);
}
