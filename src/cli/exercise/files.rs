//! The files of an exam, in each format.

use clap::Args;
use strum::{IntoStaticStr, VariantArray};

use super::task::Task;
use crate::choice::Choice;
use crate::cli::args::{LookArgs, ModeArgs, among};
use crate::cli::exam_folder::ExamFolder;
use crate::cli::progress::Spinner;
use crate::engine::{self, Request, Source};
use crate::error::{Error, Result};
use crate::exercise::sheet::alone::{Picture, Pictures};
use crate::exercise::sheet::answers::{KEY_COLUMNS, key_row};
use crate::exercise::sheet::{Exam, Layout, Paper, Part, Problem, latex, moodle};
use crate::lang::Notices;
use crate::render::page::html::PageOptions;
use crate::render::pictures::latex::Escaper;
use crate::render::pictures::pdf::Pdf;
use crate::render::pictures::print::Printer;
use crate::render::pictures::{svg, tikz};
use crate::render::{Extras, Format, table};
use crate::scene::{Theme, View};

const DEFAULT_WIDTH: u16 = 160;

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Kind {
    Pdf,
    Tikz,
    Svg,
    Png,
    Html,
    Moodle,
}

#[derive(Args)]
pub(super) struct FileArgs {
    /// Papers, their LaTeX, the trees alone as pictures, practice pages, or a Moodle question bank
    #[arg(short, long, default_value = "pdf", value_parser = among(Kind::VARIANTS))]
    format: Kind,
    /// The paper's size
    #[arg(long, default_value = "a4", value_parser = among(Paper::VARIANTS), ignore_case = true)]
    paper: Paper,
    /// With -f tikz: each blank tree and its key alone, to \input
    #[arg(long)]
    fragment: bool,
    /// The width of a tree that comes alone, in millimetres; 160 by default
    #[arg(long, value_name = "MM", value_parser = clap::value_parser!(u16).range(40..=1000))]
    width: Option<u16>,
    #[command(flatten)]
    modes: ModeArgs,
}

impl FileArgs {
    fn has_trees_alone(&self) -> bool {
        self.fragment || matches!(self.format, Kind::Svg | Kind::Png)
    }

    /// Also refuses the flags that this format would pass over.
    pub fn view(&self, look: &LookArgs) -> Result<View> {
        if self.fragment && self.format != Kind::Tikz {
            return Err(Error::option_needs("--fragment", "-f tikz"));
        } else if self.width.is_some() && !self.has_trees_alone() {
            return Err(Error::option_needs(
                "--width",
                "-f svg, -f png, -f tikz --fragment",
            ));
        }
        self.modes.check(self.format == Kind::Html)?;
        Ok(
            look.view(if matches!(self.format, Kind::Html | Kind::Moodle) {
                Theme::Color
            } else {
                Theme::Print
            }),
        )
    }

    pub fn write(
        &self,
        exam: &Exam,
        tasks: &[Task],
        view: &View,
        folder: &mut ExamFolder,
        spinner: &Spinner,
    ) -> Result<Notices> {
        folder.add("keys.csv", &mut |out| {
            table::write_csv_row(&KEY_COLUMNS.map(String::from), out)?;
            exam.problems
                .iter()
                .try_for_each(|problem| Ok(table::write_csv_row(&key_row(exam, problem)?, out)?))
        })?;
        let mut writer = Writer {
            args: self,
            exam,
            folder,
            printer: Printer::new(),
            latex: Escaper::default(),
        };
        for (problem, task) in exam.problems.iter().zip(tasks) {
            if let Source::Tree(tree) = &task.request.source {
                writer
                    .folder
                    .add(&format!("{}.tree", exam.file_number(problem)), &mut |out| {
                        Ok(out.write_all(tree.text.as_bytes())?)
                    })?;
            }
            if self.format == Kind::Html {
                writer.page(problem, &task.request)?;
            }
        }
        match self.format {
            Kind::Html => {}
            Kind::Moodle => writer.question_bank()?,
            _ if self.has_trees_alone() => writer.trees_alone()?,
            _ => writer.papers(view.theme, spinner)?,
        }
        Ok([
            writer.printer.notices(exam.lang),
            writer.latex.notices(exam.lang),
        ]
        .concat())
    }
}

struct Writer<'a, 'f> {
    args: &'a FileArgs,
    exam: &'a Exam,
    folder: &'a mut ExamFolder<'f>,
    printer: Printer,
    latex: Escaper,
}

impl Writer<'_, '_> {
    fn page(&mut self, problem: &Problem, request: &Request) -> Result<()> {
        let title: Vec<String> = self
            .exam
            .title
            .iter()
            .cloned()
            .chain(self.exam.name(problem))
            .collect();
        let title = (!title.is_empty()).then(|| title.join(" · "));
        let request = Request {
            view: View {
                title,
                ..request.view.for_exercise()
            },
            ..request.clone()
        };
        let (live, question) = (Some(engine::live(&request)), problem.question.clone());
        let page = PageOptions {
            live,
            practise: true,
            question,
            modes: self.args.modes.modes.clone(),
            notice: None,
        };
        let name = format!("{}.html", self.exam.file_number(problem));
        let extras = Extras {
            page,
            ..Extras::default()
        };
        request
            .write(Format::Html, &extras, &|_| {}, &mut |_, _, content| {
                self.folder.add(&name, content)
            })
            .map(drop)
    }

    fn papers(&mut self, theme: Theme, spinner: &Spinner) -> Result<()> {
        let exam = self.exam;
        for (layout, stem) in Layout::choose(exam, self.args.paper)?
            .iter()
            .zip(["sheets", "keys"])
        {
            if self.args.format == Kind::Tikz {
                self.folder.add(&format!("{stem}.tex"), &mut |out| {
                    latex::write(layout, &mut self.latex, out)
                })?;
                continue;
            }
            self.folder.add(&format!("{stem}.pdf"), &mut |out| {
                let mut pdf = Pdf::new(&mut self.printer, theme)?;
                for (number, handout) in (1..).zip(layout.handouts()) {
                    spinner.show(exam.lang.writing(number, exam.handouts().count()));
                    handout?
                        .drawn_pages()
                        .try_for_each(|groups| pdf.add_page(layout.size(), &groups))?;
                }
                pdf.finish(exam.title.as_deref(), out)
            })?;
        }
        Ok(())
    }

    fn trees_alone(&mut self) -> Result<()> {
        let (exam, format) = (self.exam, self.args.format);
        let pictures = Pictures::for_paper(exam, self.args.width.unwrap_or(DEFAULT_WIDTH))?;
        let extension = if format == Kind::Tikz {
            "tex"
        } else {
            format.name()
        };
        for problem in &exam.problems {
            for (part, stem) in [(Part::Sheet, "blank"), (Part::Key, "key")] {
                pictures.each(
                    problem,
                    part,
                    &mut |Picture {
                              scene,
                              frame,
                              piece,
                          }| {
                        let piece = piece
                            .map(|(number, _)| format!("-{number}"))
                            .unwrap_or_default();
                        let name =
                            format!("{}-{stem}{piece}.{extension}", exam.file_number(problem));
                        self.folder.add(&name, &mut |out| match format {
                            Kind::Svg => Ok(svg::write(scene, frame, out)?),
                            Kind::Png => self.printer.png(scene, frame, out),
                            _ => {
                                writeln!(out, "{}", tikz::NEEDS)?;
                                Ok(tikz::zoomed(scene, frame, &mut self.latex, out)?)
                            }
                        })
                    },
                )?;
            }
        }
        Ok(())
    }

    fn question_bank(&mut self) -> Result<()> {
        let mut paint = |picture: &Picture| {
            let mut png = Vec::new();
            self.printer
                .png(picture.scene, &picture.frame, &mut png)
                .map(|()| png)
        };
        self.folder.add("moodle.xml", &mut |out| {
            moodle::write(self.exam, &mut paint, out)
        })
    }
}
