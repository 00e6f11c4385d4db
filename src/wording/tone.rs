/// A consumer's colour, from its place in its group.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tone(u8);

impl Tone {
    const CLASSES: [&str; 20] = [
        "c0", "c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8", "c9", "c10", "c11", "c12", "c13",
        "c14", "c15", "c16", "c17", "c18", "c19",
    ];

    pub fn nth(place: usize) -> Self {
        Self((place % Self::CLASSES.len()) as u8)
    }

    pub fn class(self) -> &'static str {
        Self::CLASSES[usize::from(self.0)]
    }
}
