//! One packed file, cut into its sections and their lines.

/// Ends each section, so a file that was cut short is noticed.
const END_OF_SECTION: char = '\u{c}';
/// The file's name, and then one for each field of [`PackedFile`].
const SECTIONS: usize = 7;

/// Every file has the same sections. But for the first, they have a line for each of
/// the market's items, which is empty where the file holds nothing of that item. So an item has the
/// same number in every file.
#[derive(Default)]
pub struct PackedFile<Line = &'static str> {
    /// The edition, the number of a product that has the newest price, and Party's decks.
    pub(super) facts: Vec<Line>,
    pub(super) sources: Vec<Line>,
    pub(super) notes: Vec<Line>,
    /// In order of id.
    pub(super) products: Vec<Line>,
    pub(super) figures: Vec<Line>,
    pub(super) seasons: Vec<Line>,
}

impl PackedFile<String> {
    pub(super) fn write(&self, name: &str) -> String {
        let mut text = format!("{name}{END_OF_SECTION}");
        for lines in [
            &self.facts,
            &self.sources,
            &self.notes,
            &self.products,
            &self.figures,
            &self.seasons,
        ] {
            text += lines.join("\n").trim_end_matches('\n');
            text.push(END_OF_SECTION);
        }
        text
    }
}

impl PackedFile {
    /// `None` for anything but the whole of the file with that name.
    pub fn read(name: &str, text: String) -> Option<Self> {
        if !text.strip_prefix(name)?.starts_with(END_OF_SECTION) {
            return None;
        }
        let text: &'static str = text.leak();
        // The last end leaves one more, which is empty.
        let sections: Vec<&str> = text.split(END_OF_SECTION).collect();
        if sections.len() != SECTIONS + 1 {
            return None;
        }
        let mut sections = sections.into_iter().skip(1);
        let mut next_section = || Some(sections.next()?.split_terminator('\n').collect());
        Some(Self {
            facts: next_section()?,
            sources: next_section()?,
            notes: next_section()?,
            products: next_section()?,
            figures: next_section()?,
            seasons: next_section()?,
        })
    }
}
