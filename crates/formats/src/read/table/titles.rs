//! Comments and titles: the rows of a table that are words, and not part of its grid.

use super::labels::{Labels, Margins};
use super::{Key, Row, Separator, Table};
use crate::read::number::is_number;

impl Table {
    /// Removes comments and titles. Returns the first title, and any labels, which are still there.
    pub(in crate::read) fn drop_titles(
        &mut self,
        is_value: impl Fn(&str) -> bool,
    ) -> (Option<String>, Option<Labels>) {
        if self.separator == Separator::Array {
            return (None, None);
        }
        let is_value = self.judged(is_value);
        self.drop_comments(&is_value);
        let is_word = self.words(&is_value);
        let mut titles = self.title_rows(&is_value, &is_word);

        // The last title may really be a heading of words, beside an index.
        let below = |titles: usize| Margins::new(self, &self.rows[titles..], &is_word);
        let headed = titles.checked_sub(1).and_then(|titles| below(titles)?.both());
        titles -= usize::from(headed.is_some());
        let labels = headed.or_else(|| below(titles).and_then(|it| it.both().or_else(|| it.one())));

        let title = self.rows[..titles].iter().find(|row| !row.is_blank()).map(|row| {
            let words = Vec::from_iter(row.filled().map(|field| self.name(field)));
            format!("{:.40}", words.join(" "))
        });
        self.rows.drain(..titles);
        (title, labels)
    }

    /// Removes the lines that start with `# `, as numpy writes them. Where `#` is a value too, a
    /// row of nothing but values stays.
    pub(in crate::read) fn drop_comments(&mut self, is_value: &[bool]) {
        let is_by_blanks = self.separator == Separator::Blanks;
        let opens_comment = self.judged(|it| it.starts_with("# ") || (is_by_blanks && it == "#"));
        let has_hash = |row: &Row| row.fields.first().is_some_and(|&it| opens_comment[it as usize]);
        self.rows.retain(|row| !has_hash(row) || row.filled().all(|it| is_value[it as usize]));
    }

    /// For each key, whether it is a word: no value, and nowhere else in the table.
    fn words(&self, is_value: &[bool]) -> Vec<bool> {
        let mut uses = vec![0u8; is_value.len()];
        for field in self.rows.iter().flat_map(Row::filled) {
            uses[field as usize] = uses[field as usize].saturating_add(1);
        }
        uses.iter().zip(is_value).map(|(&uses, &is_value)| uses == 1 && !is_value).collect()
    }

    /// The number of rows down to the last title.
    ///
    /// Above numbers, any row of words is a title. Above other words, only a word that stands alone
    /// is. Where blanks separate, a title is a sentence, and may have numbers in it.
    fn title_rows(&self, is_value: &[bool], is_word: &[bool]) -> usize {
        let Some(last) = self.rows.iter().rposition(|row| !row.is_blank()) else { return 0 };
        let is_long = |field: Key| self.name(field).chars().count() > 1;
        let is_title = |row: &Row| {
            let is_alone = row.filled().count() == 1 && row.filled().all(is_long);
            let is_words = row.filled().all(|field| is_word[field as usize]);
            let is_sentence = self.separator == Separator::Blanks
                && row.filled().next().is_some_and(|first| !is_number(self.name(first)))
                && row.filled().any(|field| is_long(field) && !is_value[field as usize]);
            is_sentence || (is_words && (is_alone || self.ends_in_numbers(&self.rows[last])))
        };
        let above = self.rows[..last].iter().take_while(|row| row.is_blank() || is_title(row));
        let titles = above.enumerate().filter(|(_, row)| !row.is_blank());
        titles.last().map_or(0, |(row, _)| row + 1)
    }

    /// Whether `row` is numbers, perhaps after a label.
    pub(super) fn ends_in_numbers(&self, row: &Row) -> bool {
        let label = usize::from(row.filled().count() > 1);
        row.filled().skip(label).all(|field| is_number(self.name(field)))
    }
}
