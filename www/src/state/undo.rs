//! Earlier values of something that the user edits.

const MOST_KEPT: usize = 200;

pub struct Undo<T>(Vec<T>);

impl<T> Default for Undo<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Undo<T> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn last(&self) -> Option<&T> {
        self.0.last()
    }

    pub fn keep(&mut self, value: T) {
        self.0.push(value);
        self.0.drain(..self.0.len().saturating_sub(MOST_KEPT));
    }

    pub fn pop(&mut self) -> Option<T> {
        self.0.pop()
    }

    /// The browser has moved on from `left`. Its Back undoes too, so arriving at an earlier value
    /// forgets that value and all since. Arriving anywhere else is a change that can be undone.
    pub fn follow_history(&mut self, left: T, is_arrival: impl Fn(&T) -> bool) {
        match self.0.iter().rposition(is_arrival) {
            Some(place) => self.0.truncate(place),
            None => self.keep(left),
        }
    }
}
