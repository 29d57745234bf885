//! What Graphviz makes of `--plain`.

use super::graphviz;
use crate::FIGURES;
use crate::common::Folder;

#[test]
fn plain_dot_takes_its_looks_from_the_flags() {
    let colours = "-Ncolor=#123456 -Ecolor=#123456";
    let fonts = "-Nfontname=Courier -Efontname=Courier -Gfontname=Courier";
    for figure in FIGURES {
        let dot = Folder::new().output(&format!("{figure} --plain"));
        let svg = graphviz(&format!("dot -Tsvg {colours} {fonts}"), &dot);
        assert!(svg.contains("stroke=\"#123456\""), "{figure}");
        assert!(!svg.contains("stroke=\"black\""), "{figure}");
        assert!(!svg.contains("Times"), "{figure}");
    }
}
