//! The rows of the printed table.

/// What our time must be, beside another program's.
#[derive(Clone, Copy)]
pub enum Target {
    /// At most this many times as long.
    Within(f64),
    /// At least this many times as fast.
    Faster(f64),
}

pub struct Row<'a> {
    pub work: &'a str,
    pub beside: &'a str,
}

pub fn print_heading() {
    println!("| Work | Beside | Measured | Target |\n|---|---|---|---|");
}

impl Row<'_> {
    pub fn print(&self, measured: &str, target: &str, is_met: bool) {
        let Self { work, beside } = self;
        let verdict = if is_met { "" } else { " (**missed**)" };
        println!("| {work} | {beside} | {measured} | {target}{verdict} |");
    }

    /// Prints two times in milliseconds, with their ratio.
    pub fn print_times(&self, ours: f64, theirs: f64, target: Target) {
        let times = format!("{ours:.1} ms against {theirs:.1} ms");
        match target {
            Target::Within(most) => {
                let ratio = ours / theirs;
                let measured = format!("{times}: {ratio:.2}×");
                self.print(&measured, &format!("≤ {most}×"), ratio <= most);
            }
            Target::Faster(least) => {
                let ratio = theirs / ours;
                let measured = format!("{times}: {ratio:.1}× faster");
                self.print(&measured, &format!("≥ {least}× faster"), ratio >= least);
            }
        }
    }
}
