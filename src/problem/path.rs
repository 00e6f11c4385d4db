//! Where in a file a value is.

use std::fmt;
use std::sync::Arc;

/// Displayed as `events[2].consumer`. It is empty for the input as a whole.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Path(Vec<Segment>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Segment {
    /// A key of a map. Kafka's settings and topics have dots of their own in it.
    Name(Arc<str>),
    /// An item of a list, counted from 0.
    Index(usize),
}

impl Path {
    #[doc(hidden)]
    pub fn field(&self, name: &str) -> Self {
        self.followed_by(&[Segment::Name(name.into())])
    }

    #[doc(hidden)]
    pub fn item(&self, index: usize) -> Self {
        self.followed_by(&[Segment::Index(index)])
    }

    #[doc(hidden)]
    pub fn join(&self, inner: &Self) -> Self {
        self.followed_by(&inner.0)
    }

    fn followed_by(&self, segments: &[Segment]) -> Self {
        Self([&self.0, segments].concat())
    }

    #[doc(hidden)]
    pub fn segments(&self) -> &[Segment] {
        &self.0
    }

    /// The item of a top-level list that this path is in.
    pub(crate) fn index_in(&self, list: &str) -> Option<usize> {
        match self.segments() {
            [Segment::Name(name), Segment::Index(index), ..] if **name == *list => Some(*index),
            _ => None,
        }
    }

    /// This path, and then those of the values around it.
    pub(crate) fn outwards(&self) -> impl Iterator<Item = Self> {
        let lengths = (1..=self.0.len()).rev();
        lengths.map(|length| Self(self.0[..length].to_vec()))
    }
}

/// One top-level field, or the whole input if the name is empty.
impl From<&str> for Path {
    fn from(name: &str) -> Self {
        match name {
            "" => Self::default(),
            name => Self::default().field(name),
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (depth, segment) in self.0.iter().enumerate() {
            match segment {
                Segment::Name(name) if depth == 0 => f.write_str(name)?,
                Segment::Name(name) => write!(f, ".{name}")?,
                Segment::Index(index) => write!(f, "[{index}]")?,
            }
        }
        Ok(())
    }
}
