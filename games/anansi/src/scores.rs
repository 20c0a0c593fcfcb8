use playfield::prelude::*;

/// The best scores, from the highest down.
#[state]
#[derive(Debug, PartialEq, Eq)]
pub struct HighScores(pub Vec<Entry>);

/// A line of the table.
#[state]
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// Whose it is.
    pub initials: String,
    /// The score.
    pub score: u32,
    /// How many bosses were beaten.
    pub bosses: u8,
}

impl Save for HighScores {
    const NAME: &'static str = "anansi scores";
}

impl Default for HighScores {
    /// Some scores to beat.
    fn default() -> Self {
        let rivals = [
            ("NYA", 180_000, 3),
            ("ASO", 140_000, 2),
            ("NTI", 100_000, 2),
            ("KOF", 70_000, 1),
            ("AMA", 45_000, 1),
            ("YAW", 25_000, 0),
            ("ESI", 12_000, 0),
            ("AFI", 5_000, 0),
        ];
        Self(
            rivals
                .map(|(name, score, bosses)| Entry { initials: name.into(), score, bosses })
                .into(),
        )
    }
}

impl HighScores {
    /// How many it keeps.
    pub const ROWS: usize = 8;

    /// The highest.
    pub fn best(&self) -> u32 {
        self.0.first().map_or(0, |entry| entry.score)
    }

    /// The row that a score would get, if any. Of two that are equal the older stays ahead.
    pub fn row_for(&self, score: u32) -> Option<u8> {
        let row = self.0.iter().take_while(|entry| entry.score >= score).count();
        (row < Self::ROWS && score > 0).then_some(row as u8)
    }

    /// Adds an entry if it is good enough, and returns its row.
    pub fn add(&mut self, entry: Entry) -> Option<u8> {
        let row = self.row_for(entry.score)?;
        self.0.insert(row.into(), entry);
        self.0.truncate(Self::ROWS);
        Some(row)
    }
}
