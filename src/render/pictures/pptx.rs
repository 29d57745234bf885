//! PowerPoint: a zip of XML parts, with a slide for each frame.

mod shapes;

use std::io::{Cursor, Write};

use askama::Template;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::error::{Error, Result};
use crate::picture::room::Room;
use crate::picture::style::Ink;
use crate::render::palette::hex;
use crate::scene::{Deck, Fit};

/// The theme's colours, so that what a teacher adds matches the figure.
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

#[derive(Template)]
#[template(path = "pptx/content-types.xml")]
struct ContentTypes {
    slides: usize,
}

#[derive(Template)]
#[template(path = "pptx/relationships.xml")]
struct Relationships {
    targets: Vec<(&'static str, String)>,
}

#[derive(Template)]
#[template(path = "pptx/presentation.xml")]
struct Presentation {
    slides: usize,
    width: i64,
    height: i64,
}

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
struct Theme {
    colours: [(&'static str, String); 12],
}

#[derive(Template)]
#[template(path = "pptx/slide.xml")]
struct Slide {
    shapes: String,
}

struct Package(ZipWriter<Cursor<Vec<u8>>>);

impl Package {
    fn add(&mut self, path: &str, part: impl Template) -> Result<()> {
        self.0
            .start_file(path, SimpleFileOptions::default())
            .map_err(Error::printing_failed)?;
        Ok(self.0.write_all(part.to_string().as_bytes())?)
    }

    /// A part of `ppt/`, and the parts that it refers to.
    fn add_linked(
        &mut self,
        folder: &str,
        name: &str,
        part: impl Template,
        targets: Vec<(&'static str, String)>,
    ) -> Result<()> {
        self.add(&format!("ppt/{folder}{name}.xml"), part)?;
        self.add(
            &format!("ppt/{folder}_rels/{name}.xml.rels"),
            Relationships { targets },
        )
    }
}

pub(crate) fn write(deck: &Deck, out: &mut dyn Write) -> Result<()> {
    let (view, slides) = (deck.stage().view, deck.frames.len());
    let size = Room::page(view.fit.unwrap_or(Fit::WideSlide)).size;
    let [width, height] = [size.x, size.y].map(shapes::emu);
    let master = |way_up: &str| {
        (
            "slideMaster",
            format!("{way_up}slideMasters/slideMaster1.xml"),
        )
    };
    let theme = |way_up: &str| ("theme", format!("{way_up}theme/theme1.xml"));
    let layout = || ("slideLayout", "../slideLayouts/slideLayout1.xml".to_owned());
    let mut package = Package(ZipWriter::new(Cursor::default()));
    package.add("[Content_Types].xml", ContentTypes { slides })?;
    package.add(
        "_rels/.rels",
        Relationships {
            targets: vec![("officeDocument", "ppt/presentation.xml".to_owned())],
        },
    )?;
    package.add(
        "ppt/theme/theme1.xml",
        Theme {
            colours: SCHEME.map(|(name, ink)| (name, hex(view.theme, ink))),
        },
    )?;
    let parts = (1..=slides).map(|number| ("slide", format!("slides/slide{number}.xml")));
    let parts = [master(""), theme("")].into_iter().chain(parts);
    package.add_linked(
        "",
        "presentation",
        Presentation {
            slides,
            width,
            height,
        },
        parts.collect(),
    )?;
    package.add_linked(
        "slideMasters/",
        "slideMaster1",
        Master { width },
        vec![layout(), theme("../")],
    )?;
    package.add_linked("slideLayouts/", "slideLayout1", Layout, vec![master("../")])?;
    deck.each_frame(&mut |scene, number, frame| {
        let slide = Slide {
            shapes: shapes::of(scene, frame),
        };
        package.add_linked(
            "slides/",
            &format!("slide{}", number + 1),
            slide,
            vec![layout()],
        )
    })?;
    Ok(out.write_all(
        &package
            .0
            .finish()
            .map_err(Error::printing_failed)?
            .into_inner(),
    )?)
}
