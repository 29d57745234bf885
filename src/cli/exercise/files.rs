//! The files of an exam, in each format.

use clap::Args;
use strum::{IntoStaticStr, VariantArray};

use super::task::Task;
use crate::choice::Choice;
use crate::cli::args::{ModeArgs, among};
use crate::cli::exam_folder::ExamFolder;
use crate::cli::progress::Spinner;
use crate::engine::{self, Request, Source};
use crate::error::{Error, Result};
use crate::exercise::sheet::alone::{Picture, Pictures};
use crate::exercise::sheet::{Exam, Layout, Paper, Part, Problem};
use crate::exercise::sheet::{key_table, latex, moodle, worksheet};
use crate::lang::Notices;
use crate::render::page::html::{Mode, PageOptions};
use crate::render::pictures::latex::Escaper;
use crate::render::pictures::pdf::Pdf;
use crate::render::pictures::print::Printer;
use crate::render::pictures::{svg, tikz};
use crate::render::{Content, Extras, Format, table};
use crate::scene::{Direction, Theme, View};

/// The width of a tree that comes alone, in millimetres.
const DEFAULT_WIDTH: u16 = 160;

/// What `exercise --format` can ask for.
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

    /// Refuses the flags that this format would pass over.
    pub fn check(&self) -> Result<()> {
        if self.fragment && self.format != Kind::Tikz {
            return Err(Error::option_needs("--fragment", "-f tikz"));
        }
        if self.width.is_some() && !self.has_trees_alone() {
            return Err(Error::option_needs(
                "--width",
                "-f svg, -f png, -f tikz --fragment",
            ));
        }
        self.modes.check(self.format == Kind::Html)
    }

    pub fn default_theme(&self) -> Theme {
        match self.format {
            Kind::Html | Kind::Moodle => Theme::Color,
            Kind::Pdf | Kind::Tikz | Kind::Svg | Kind::Png => Theme::Print,
        }
    }

    pub fn write(
        &self,
        exam: &Exam,
        tasks: &[Task],
        view: &View,
        folder: &mut ExamFolder,
        spinner: &Spinner,
    ) -> Result<Notices> {
        let mut writer = Writer {
            args: self,
            exam,
            folder,
            printer: Printer::new(),
            latex: Escaper::default(),
        };

        writer.key_table()?;
        for (problem, task) in exam.problems.iter().zip(tasks) {
            if let Some(request) = &task.request
                && let Source::Tree(tree) = &request.source
            {
                writer.tree_text(problem, &tree.text)?;
            }
        }
        if self.has_trees_alone() {
            writer.trees_alone()?;
        } else if self.format == Kind::Moodle {
            writer.question_bank()?;
        } else if self.format == Kind::Html {
            writer.pages(tasks)?;
        } else {
            writer.papers(view.theme, spinner)?;
        }

        let mut notices = writer.printer.notices(exam.lang);
        notices.extend(writer.latex.notices(exam.lang));
        Ok(notices)
    }
}

/// Adds each kind of file to an exam's folder.
struct Writer<'a, 'f> {
    args: &'a FileArgs,
    exam: &'a Exam,
    folder: &'a mut ExamFolder<'f>,
    printer: Printer,
    latex: Escaper,
}

impl Writer<'_, '_> {
    fn key_table(&mut self) -> Result<()> {
        self.folder.add("keys.csv", &mut |out| {
            table::write_csv_row(&key_table::headings(self.exam), out)?;
            for problem in &self.exam.problems {
                table::write_csv_row(&key_table::row(self.exam, problem)?, out)?;
            }
            Ok(())
        })
    }

    fn tree_text(&mut self, problem: &Problem, text: &str) -> Result<()> {
        let name = format!("{}.tree", self.exam.file_stem(problem));
        self.folder
            .add(&name, &mut |out| Ok(out.write_all(text.as_bytes())?))
    }

    /// A page for each problem.
    fn pages(&mut self, tasks: &[Task]) -> Result<()> {
        let exam = self.exam;
        let pictures = Pictures::for_screen(exam)?;
        let modes = &self.args.modes.modes;
        let has_key = modes.is_empty() || modes.contains(&Mode::Watch);
        for (problem, task) in exam.problems.iter().zip(tasks) {
            if let Some(request) = &task.request
                && (request.source.is_graph() || problem.statement(Direction::Down)?.asks_each_node)
            {
                self.practice_page(problem, request)?;
            } else {
                let name = format!("{}.html", exam.file_stem(problem));
                self.folder.add(&name, &mut |out| {
                    worksheet::write(exam, problem, &pictures, has_key, out)
                })?;
            }
        }
        Ok(())
    }

    /// The page on which a student fills in a tree.
    fn practice_page(&mut self, problem: &Problem, request: &Request) -> Result<()> {
        let mut request = request.clone();
        request.view = request.view.for_exercise();
        request.view.title = self.exam.full_name(problem);

        let page = PageOptions {
            live: Some(engine::live(&request)),
            start_in: Some(Mode::Practise),
            question: problem.prompt.question.clone(),
            modes: self.args.modes.modes.clone(),
            notice: None,
        };
        let extras = Extras {
            page,
            ..Extras::default()
        };

        let name = format!("{}.html", self.exam.file_stem(problem));
        let mut add = |_, _, content: Content| self.folder.add(&name, content);
        request.write(Format::Html, &extras, &|_| {}, &mut add)?;
        Ok(())
    }

    /// The students' sheets in one document, and the keys in another.
    fn papers(&mut self, theme: Theme, spinner: &Spinner) -> Result<()> {
        let layouts = Layout::choose(self.exam, self.args.paper)?;
        for (layout, stem) in layouts.iter().zip(["sheets", "keys"]) {
            if self.args.format == Kind::Tikz {
                self.latex_paper(&format!("{stem}.tex"), layout)?;
            } else {
                self.pdf_paper(&format!("{stem}.pdf"), layout, theme, spinner)?;
            }
        }
        Ok(())
    }

    fn latex_paper(&mut self, name: &str, layout: &Layout) -> Result<()> {
        self.folder
            .add(name, &mut |out| latex::write(layout, &mut self.latex, out))
    }

    fn pdf_paper(
        &mut self,
        name: &str,
        layout: &Layout,
        theme: Theme,
        spinner: &Spinner,
    ) -> Result<()> {
        let exam = self.exam;
        self.folder.add(name, &mut |out| {
            let mut pdf = Pdf::new(&mut self.printer, theme)?;
            for (number, handout) in (1..).zip(layout.handouts()) {
                spinner.show(exam.lang.writing(number, layout.handouts().len()));
                for groups in handout?.drawn_pages() {
                    pdf.add_page(layout.size(), &groups)?;
                }
            }
            pdf.finish(exam.title.as_deref(), out)
        })
    }

    /// Each problem's blank tree and its key, as pictures without any paper around them.
    fn trees_alone(&mut self) -> Result<()> {
        let exam = self.exam;
        let pictures = Pictures::for_paper(exam, self.args.width.unwrap_or(DEFAULT_WIDTH))?;
        for problem in &exam.problems {
            for (part, part_name) in [(Part::Sheet, "blank"), (Part::Key, "key")] {
                let stem = format!("{}-{part_name}", exam.file_stem(problem));
                pictures.each(problem, part, &mut |picture| self.picture(&stem, picture))?;
            }
        }
        Ok(())
    }

    fn picture(&mut self, stem: &str, picture: &Picture) -> Result<()> {
        let format = self.args.format;
        let extension = if format == Kind::Tikz {
            "tex"
        } else {
            format.name()
        };
        let name = match picture.piece {
            Some((number, _)) => format!("{stem}-{number}.{extension}"),
            None => format!("{stem}.{extension}"),
        };

        let Picture { figure, frame, .. } = picture;
        self.folder.add(&name, &mut |out| match format {
            Kind::Svg => Ok(svg::write(*figure, frame, out)?),
            Kind::Png => self.printer.png(*figure, frame, out),
            _ => {
                writeln!(out, "{}", tikz::NEEDS)?;
                Ok(tikz::zoomed(*figure, frame, &mut self.latex, out)?)
            }
        })
    }

    fn question_bank(&mut self) -> Result<()> {
        let mut paint = |picture: &Picture| {
            let mut png = Vec::new();
            self.printer.png(picture.figure, &picture.frame, &mut png)?;
            Ok(png)
        };
        self.folder.add("moodle.xml", &mut |out| {
            moodle::write(self.exam, &mut paint, out)
        })
    }
}
