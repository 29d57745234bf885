//! PowerPoint: a zip of XML parts, with a slide for each frame.

mod shapes;

use std::io::{Cursor, Write};

use askama::Template;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::error::{Error, Result};
use crate::picture::figure::Sequence;
use crate::picture::room::Room;
use crate::picture::style::Ink;
use crate::render::palette::hex;

/// The inks of Office's theme colours, so that what a teacher adds matches the figure.
const SCHEME: [(&str, Ink); 12] = [
    ("dk1", Ink::Text),
    ("lt1", Ink::Paper),
    ("dk2", Ink::Muted),
    ("lt2", Ink::MaxFill),
    ("accent1", Ink::Max),
    ("accent2", Ink::Min),
    ("accent3", Ink::Best),
    ("accent4", Ink::Cut),
    ("accent5", Ink::Chance),
    ("accent6", Ink::Highlight),
    ("hlink", Ink::Max),
    ("folHlink", Ink::Chance),
];

/// How one part refers to another: the other's kind, and its path from the first one's folder.
type Link = (&'static str, String);

#[derive(Template)]
#[template(path = "pptx/content-types.xml")]
struct ContentTypes {
    slides: usize,
}

#[derive(Template)]
#[template(path = "pptx/relationships.xml")]
struct Relationships {
    targets: Vec<Link>,
}

#[derive(Template)]
#[template(path = "pptx/presentation.xml")]
struct Presentation {
    slides: usize,
    width: i64,
    height: i64,
}

/// ISO/IEC 29500 requires this part, even though we set nothing in it.
#[derive(Template)]
#[template(path = "pptx/properties.xml")]
struct Properties;

#[derive(Template)]
#[template(path = "pptx/master.xml")]
struct Master {
    width: i64,
}

#[derive(Template)]
#[template(path = "pptx/layout.xml")]
struct Layout;

#[derive(Template)]
#[template(path = "pptx/theme.xml")]
struct OfficeTheme {
    colours: [(&'static str, String); 12],
}

#[derive(Template)]
#[template(path = "pptx/slide.xml")]
struct Slide {
    shapes: String,
}

pub(crate) fn write(sequence: &dyn Sequence, out: &mut dyn Write) -> Result<()> {
    let mut package = Package {
        zip: ZipWriter::new(Cursor::default()),
    };
    add_shared_parts(sequence, &mut package)?;
    sequence.each_frame(&mut |figure, index, frame| {
        let name = format!("slide{}", index + 1);
        let slide = Slide {
            shapes: shapes::of(figure, frame),
        };
        package.add_linked("slides/", &name, slide, vec![link_to_layout()])
    })?;

    let bytes = package.zip.finish().map_err(Error::printing_failed)?;
    Ok(out.write_all(bytes.get_ref())?)
}

/// Adds all but the slides. Each slide has the one layout, which has the one master and its theme.
fn add_shared_parts(sequence: &dyn Sequence, package: &mut Package) -> Result<()> {
    let output = sequence.output();
    let slides = sequence.frame_count();
    let size = Room::page(output.slide_fit()).size;
    let width = shapes::emu(size.x);
    let height = shapes::emu(size.y);

    package.add("[Content_Types].xml", ContentTypes { slides })?;
    let targets = vec![("officeDocument", "ppt/presentation.xml".to_owned())];
    package.add("_rels/.rels", Relationships { targets })?;
    let colours = SCHEME.map(|(name, ink)| (name, hex(output.theme, ink)));
    package.add("ppt/theme/theme1.xml", OfficeTheme { colours })?;

    let presentation = Presentation {
        slides,
        width,
        height,
    };
    let mut links = vec![link_to_master(""), link_to_theme("")];
    for number in 1..=slides {
        links.push(("slide", format!("slides/slide{number}.xml")));
    }
    links.push(("presProps", "presProps.xml".to_owned()));
    package.add_linked("", "presentation", presentation, links)?;
    package.add("ppt/presProps.xml", Properties)?;

    let links = vec![link_to_layout(), link_to_theme("../")];
    package.add_linked("slideMasters/", "slideMaster1", Master { width }, links)?;
    let links = vec![link_to_master("../")];
    package.add_linked("slideLayouts/", "slideLayout1", Layout, links)
}

/// `to_ppt` is the path from the linking part's folder to `ppt/`.
fn link_to_master(to_ppt: &str) -> Link {
    (
        "slideMaster",
        format!("{to_ppt}slideMasters/slideMaster1.xml"),
    )
}

fn link_to_theme(to_ppt: &str) -> Link {
    ("theme", format!("{to_ppt}theme/theme1.xml"))
}

fn link_to_layout() -> Link {
    ("slideLayout", "../slideLayouts/slideLayout1.xml".to_owned())
}

/// The file being made. It is held in memory, since a zip's writer has to seek.
struct Package {
    zip: ZipWriter<Cursor<Vec<u8>>>,
}

impl Package {
    fn add(&mut self, path: &str, part: impl Template) -> Result<()> {
        // An archive names the system that made it, and every system must write the same bytes.
        let options = SimpleFileOptions::default().system(zip::System::Unix);
        self.zip
            .start_file(path, options)
            .map_err(Error::printing_failed)?;
        Ok(self.zip.write_all(part.to_string().as_bytes())?)
    }

    /// Adds a part under `ppt/`, and the list of the parts that it refers to.
    fn add_linked(
        &mut self,
        folder: &str,
        name: &str,
        part: impl Template,
        targets: Vec<Link>,
    ) -> Result<()> {
        self.add(&format!("ppt/{folder}{name}.xml"), part)?;
        let links_path = format!("ppt/{folder}_rels/{name}.xml.rels");
        self.add(&links_path, Relationships { targets })
    }
}
