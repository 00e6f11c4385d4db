//! Member ids. They are numbered together, because members take them into the other protocol.

use std::rc::Rc;

use crate::assign::TopicUuid;
use crate::model::{ConsumerId, Draws, KnownIds, MemberId, SortedMap};

#[derive(Clone, Debug)]
pub(crate) struct Ids {
    seed: u64,
    group: Rc<str>,
    issued: u32,
    /// For each client, so that one's id never depends on what the others did.
    counts: SortedMap<Rc<str>, u32>,
    /// What each classic consumer was last told. A KIP-848 group accepts an id that it has forgotten.
    pub(super) told: SortedMap<ConsumerId, Rc<str>>,
}

impl Ids {
    pub(super) fn new(seed: u64, group: &str) -> Self {
        Self {
            seed,
            group: group.into(),
            issued: 0,
            counts: SortedMap::new(),
            told: SortedMap::new(),
        }
    }

    /// A classic group's: the client's own name for itself, and a UUID.
    pub(super) fn prefixed(&mut self, client: &Rc<str>, known: &KnownIds) -> (MemberId, Rc<str>) {
        let (member, nth) = self.next(client);
        let uuid = Draws::new(self.seed, &[&self.group, client], nth).uuid();
        let id = known.member(client, nth);
        (
            member,
            id.unwrap_or_else(|| format!("{client}-{uuid}")).into(),
        )
    }

    /// A KIP-848 group's, which has the form of a topic id. A client that makes up its own draws it
    /// by the number of its process.
    pub fn plain(
        &mut self,
        name: &Rc<str>,
        process: Option<u32>,
        known: &KnownIds,
    ) -> (MemberId, Rc<str>) {
        let (member, nth) = self.next(name);
        let mut draws = match process {
            Some(process) => Draws::new(self.seed, &[&self.group, name], process),
            None => Draws::new(self.seed, &[&self.group, name, "broker"], nth),
        };
        let id = known.member(name, nth);
        (
            member,
            id.unwrap_or_else(|| TopicUuid(draws.wide()).to_string())
                .into(),
        )
    }

    fn next(&mut self, subject: &Rc<str>) -> (MemberId, u32) {
        let count = self.counts.get_or_default(subject.clone());
        *count += 1;
        self.issued += 1;
        (MemberId(self.issued), *count)
    }
}
