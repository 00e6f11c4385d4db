//! Reads a case's subscriptions and claims straight into integers. They are nearly all of a large
//! case, and a `Case` would allocate for every name in them.
//!
//! What is left of the text is read as a `Case`. So this module judges nothing: it declines a text
//! with a mistake or a rarity in its lists, and the caller reads that whole.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use rebalance_lab::assign::Group;
use rebalance_lab::assign::case::{Case, TopicIds};
use rebalance_lab::model::{Partition, TopicId};
use serde::de::IgnoredAny;

/// The members' lists. Until they are put into a group, a `TopicId` is a place in `names`.
#[derive(Default)]
pub struct Bulk<'a> {
    names: Vec<Name<'a>>,
    members: Vec<Lists>,
}

struct Name<'a> {
    text: &'a str,
    is_subscribed: bool,
    last_claimant: Option<usize>,
}

#[derive(Default)]
struct Lists {
    topics: Rc<[TopicId]>,
    owned: Vec<Partition>,
}

/// The case without its lists, and the lists.
pub fn split(json: &str) -> Option<(Case, TopicIds, Bulk<'_>)> {
    let mut reader = Reader {
        json,
        ..Reader::default()
    };
    reader.object(|reader, key| match key {
        "members" => reader.sequence(*b"[]", Reader::member),
        _ => reader.skip_value(),
    })?;
    let rest = reader.rest + &json[reader.copied..];
    let mut case: Case = serde_json::from_str(&rest).ok()?;
    // A group also has the topics that are subscribed to but do not exist.
    if let Some(first) = case.members.first_mut() {
        let subscribed = reader.bulk.names.iter().filter(|name| name.is_subscribed);
        first.topics = subscribed.map(|name| name.text.to_owned()).collect();
    }
    Some((case, serde_json::from_str(&rest).ok()?, reader.bulk))
}

impl Bulk<'_> {
    /// Makes the group what `Case::group` gives for the whole text.
    pub fn put_into(self, group: &mut Group) {
        let mut by_name = BTreeMap::new();
        for (index, topic) in group.topics.iter().enumerate() {
            by_name.insert(topic.name.as_str(), TopicId::from_index(index));
        }
        let id_of = |name: &Name| by_name.get(name.text).copied();
        let ids: Vec<_> = self.names.iter().map(id_of).collect();
        let mut ranks = vec![0; group.topics.len()];
        for (rank, id) in by_name.values().enumerate() {
            ranks[id.index()] = rank;
        }

        let (mut written, mut topics) = (Rc::default(), Vec::new());
        for (member, mut lists) in group.members.iter_mut().zip(self.members) {
            if !Rc::ptr_eq(&lists.topics, &written) {
                written = lists.topics;
                topics = written.iter().filter_map(|it| ids[it.index()]).collect();
                topics.sort_unstable();
                topics.dedup();
            }
            lists.owned.retain_mut(|claim| {
                let id = ids[claim.topic.index()];
                claim.topic = id.unwrap_or_default();
                id.is_some()
            });
            lists.owned.sort_by_key(|claim| ranks[claim.topic.index()]);
            member.topics = topics.clone();
            member.owned = lists.owned;
        }
    }
}

#[derive(Default)]
struct Reader<'a> {
    json: &'a str,
    at: usize,
    /// The text before `copied`, with its lists emptied.
    rest: String,
    copied: usize,
    bulk: Bulk<'a>,
    places: HashMap<&'a str, TopicId>,
    /// The last subscription and its text, which most members repeat.
    subscription: Option<(&'a str, Rc<[TopicId]>)>,
}

impl<'a> Reader<'a> {
    fn member(&mut self) -> Option<()> {
        let mut lists = Lists::default();
        self.object(|reader, key| {
            match key {
                "topics" => lists.topics = reader.cut_out("[]", Self::topics)?,
                "owned" => lists.owned = reader.cut_out("{}", Self::owned)?,
                _ => reader.skip_value()?,
            }
            Some(())
        })?;
        self.bulk.members.push(lists);
        Some(())
    }

    fn cut_out<T>(&mut self, empty: &str, read: fn(&mut Self) -> Option<T>) -> Option<T> {
        self.rest.extend([&self.json[self.copied..self.at], empty]);
        let list = read(self)?;
        self.copied = self.at;
        Some(list)
    }

    fn topics(&mut self) -> Option<Rc<[TopicId]>> {
        let start = self.at;
        if let Some((text, topics)) = &self.subscription
            && starts_with(self.unread(), text.as_bytes())
        {
            self.at += text.len();
            return Some(topics.clone());
        }
        let mut topics = Vec::new();
        self.sequence(*b"[]", |reader| {
            let name = reader.string()?;
            let topic = reader.place_of(name)?;
            reader.bulk.names[topic.index()].is_subscribed = true;
            topics.push(topic);
            Some(())
        })?;
        let topics = Rc::<[_]>::from(topics);
        self.subscription = Some((&self.json[start..self.at], topics.clone()));
        Some(topics)
    }

    fn owned(&mut self) -> Option<Vec<Partition>> {
        let (member, mut owned) = (self.bulk.members.len(), Vec::new());
        self.object(|reader, name| {
            let topic = reader.place_of(name)?;
            let claimant = &mut reader.bulk.names[topic.index()].last_claimant;
            if claimant.replace(member) == Some(member) {
                return None;
            }
            reader.sequence(*b"[]", |reader| {
                let number = reader.number()?;
                owned.push(Partition { topic, number });
                Some(())
            })
        })?;
        Some(owned)
    }

    fn place_of(&mut self, text: &'a str) -> Option<TopicId> {
        if let Some(&place) = self.places.get(text) {
            return Some(place);
        }
        let place = TopicId::from_index(self.bulk.names.len());
        self.places.insert(text, place);
        self.bulk.names.push(Name {
            text,
            is_subscribed: false,
            last_claimant: None,
        });
        // JSON has no bare control characters.
        text.bytes().all(|byte| byte >= b' ').then_some(place)
    }

    fn object(&mut self, mut value: impl FnMut(&mut Self, &'a str) -> Option<()>) -> Option<()> {
        self.sequence(*b"{}", |reader| {
            let key = reader.string()?;
            reader.take(b':')?;
            value(reader, key)
        })
    }

    fn sequence(
        &mut self,
        [open, close]: [u8; 2],
        mut item: impl FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        self.take(open)?;
        if self.take(close).is_some() {
            return Some(());
        }
        loop {
            item(self)?;
            if self.take(b',').is_none() {
                return self.take(close);
            }
        }
    }

    /// One without escapes.
    fn string(&mut self) -> Option<&'a str> {
        self.take(b'"')?;
        let start = self.at;
        let is_end = |byte: &u8| matches!(byte, b'"' | b'\\');
        self.at += self.unread().iter().position(is_end)?;
        let text = &self.json[start..self.at];
        self.take(b'"').map(|()| text)
    }

    fn number(&mut self) -> Option<u32> {
        self.skip_spaces();
        let unread = self.unread();
        let digits = &unread[..unread.iter().position(|byte| !byte.is_ascii_digit())?];
        if matches!(digits, [] | [b'0', _, ..]) {
            return None;
        }
        self.at += digits.len();
        digits.iter().try_fold(0_u32, |number, digit| {
            number.checked_mul(10)?.checked_add(u32::from(digit - b'0'))
        })
    }

    fn skip_value(&mut self) -> Option<()> {
        let unread = serde_json::Deserializer::from_str(&self.json[self.at..]);
        let mut values = unread.into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        self.at += values.byte_offset();
        Some(())
    }

    // The package is optimised for size, which would leave a call for every mark.
    #[inline(always)]
    fn take(&mut self, mark: u8) -> Option<()> {
        self.skip_spaces();
        (self.unread().first() == Some(&mark)).then(|| self.at += 1)
    }

    #[inline(always)]
    fn skip_spaces(&mut self) {
        while let [b' ' | b'\n' | b'\r' | b'\t', ..] = self.unread() {
            self.at += 1;
        }
    }

    #[inline(always)]
    fn unread(&self) -> &'a [u8] {
        &self.json.as_bytes()[self.at..]
    }
}

/// Eight bytes at a time; in Wasm the standard library compares one.
fn starts_with(text: &[u8], start: &[u8]) -> bool {
    let Some(text) = text.get(..start.len()) else {
        return false;
    };
    let ((words, tail), (other_words, other_tail)) = (text.as_chunks(), start.as_chunks());
    let is_same = |(a, b): (&[u8; 8], &[u8; 8])| u64::from_ne_bytes(*a) == u64::from_ne_bytes(*b);
    words.iter().zip(other_words).all(is_same) && tail == other_tail
}
