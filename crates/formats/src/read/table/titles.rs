//! Comments and titles: the rows of a table that are words, and not part of its grid.

use super::{Key, Row, Separator, Table};
use crate::read::number::is_number;

impl Table {
    /// Removes the lines that start with `# `, as numpy writes them. Where `#` is a value too, a
    /// row of nothing but values stays.
    pub(in crate::read) fn drop_comments(&mut self, is_value: &[bool]) {
        let is_by_blanks = self.separator == Separator::Blanks;
        let opens_comment = self.judged(|it| it.starts_with("# ") || (is_by_blanks && it == "#"));
        let has_hash = |row: &Row| row.fields.first().is_some_and(|&it| opens_comment[it as usize]);
        self.rows.retain(|row| !has_hash(row) || row.filled().all(|it| is_value[it as usize]));
    }

    /// For each key, whether it is a word: no value, and nowhere else in the table.
    pub(super) fn words(&self, is_value: &[bool]) -> Vec<bool> {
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
    pub(super) fn title_rows(&self, is_value: &[bool], is_word: &[bool]) -> usize {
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
