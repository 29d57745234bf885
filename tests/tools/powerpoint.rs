//! PowerPoint decks, opened by LibreOffice Impress.

use crate::common::{Folder, assert_has};
use crate::pdf::{assert_prints, page_size, pages, smallest_text};
use crate::{AWKWARD, awkward_tree};

const PRINT_PART: &str = "
import sys, zipfile
sys.stdout.buffer.write(zipfile.ZipFile('talk.pptx').read(sys.argv[1]))";

/// One of the files that `talk.pptx` is made of.
fn part(folder: &Folder, path: &str) -> String {
    folder
        .program("python3", &["-c", PRINT_PART, path], "")
        .ok()
}

/// The text of each text box of a slide's XML.
fn text_boxes(slide: &str) -> Vec<String> {
    let mut boxes = Vec::new();
    for body in slide.split("<p:txBody>").skip(1) {
        let mut text = String::new();
        for run in body.split("<a:t>").skip(1) {
            let (words, _) = run.split_once("</a:t>").unwrap();
            text.push_str(words);
        }
        boxes.push(text);
    }
    boxes
}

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

#[test]
fn a_line_of_pseudocode_is_one_box_in_the_themes_font() {
    let folder = Folder::new();
    folder.output("-t [1,2] --frames all --code --lang en --title T -o talk.pptx");
    let line = "if TERMINAL-TEST(state) then";
    let slide = part(&folder, "ppt/slides/slide2.xml");
    assert!(text_boxes(&slide).contains(&line.to_owned()), "{slide}");
    assert_has(&presented(&folder)[1], &[line]);

    let runs = slide.matches("<a:r>").count();
    assert_eq!(slide.matches(r#"<a:latin typeface="+mj-lt"/>"#).count(), 1);
    let in_body_font = slide.matches(r#"<a:latin typeface="+mn-lt"/>"#).count();
    assert_eq!(in_body_font, runs - 1);
}

#[test]
fn a_deck_has_its_required_properties_and_no_empty_group() {
    let folder = Folder::new();
    // The tree of a Monte Carlo search grows, so its first slide lacks most of the nodes.
    folder.output("TEXTBOOK -a mcts --iterations 3 -o talk.pptx");
    let slide = part(&folder, "ppt/slides/slide1.xml");
    assert!(slide.contains("<p:grpSp>"));
    assert!(!slide.contains("</p:grpSpPr></p:grpSp>"));

    assert_has(&part(&folder, "ppt/presProps.xml"), &["<p:presentationPr "]);
    let types = part(&folder, "[Content_Types].xml");
    assert_has(&types, &["/ppt/presProps.xml", "presProps+xml"]);
    let links = part(&folder, "ppt/_rels/presentation.xml.rels");
    assert_has(
        &links,
        &[r#"relationships/presProps" Target="presProps.xml""#],
    );
}
