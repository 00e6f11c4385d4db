//! A tool's inputs, twice: as they stand on the screen, and as they may go into the address.

use view::Inputs;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields {
    pub typed: Inputs,
    /// The same, but where text is refused, what stood there before. The figures rest on these.
    pub accepted: Inputs,
}

impl Fields {
    /// Takes the address's inputs, and says whether they are news. If not, refused text stays.
    pub fn follow(&mut self, given: Inputs) -> bool {
        let is_news = given != self.accepted;
        if is_news {
            self.typed = given.clone();
            self.accepted = given;
        }
        is_news
    }

    pub fn edit(&mut self, is_valid: fn(&Inputs) -> bool, edit: impl Fn(&mut Inputs)) {
        edit(&mut self.typed);
        // A good edit is accepted even while another field is refused.
        let mut alone = self.accepted.clone();
        edit(&mut alone);
        if is_valid(&self.typed) {
            self.accepted = self.typed.clone();
        } else if is_valid(&alone) {
            self.accepted = alone;
        }
    }
}
