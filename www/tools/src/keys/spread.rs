//! Typed keys, and where they fall.

use rebalance_lab::log::{Keys, Partitioner};
use rebalance_lab::model::Rate;
use rebalance_lab::problem::{Flaw, Problems};
use rebalance_lab::scenario::{Action, Event, Plan};

pub const MOST_LINES: usize = 10_000;
/// They must fit an address.
pub const MOST_BYTES: usize = 400_000;

/// A key for each line that is not blank. Quotes around a key keep its outer spaces.
pub fn read_keys(text: &str) -> Option<Vec<String>> {
    let text = Some(text).filter(|it| it.len() <= MOST_BYTES)?;
    let lines = text
        .trim_start_matches('\u{feff}')
        .split(['\n', '\r'])
        .map(str::trim);
    let keys = lines.filter(|line| !line.is_empty()).map(|line| {
        let quoted = line.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        quoted.unwrap_or(line).to_owned()
    });
    Some(keys.take(MOST_LINES + 1).collect::<Vec<_>>()).filter(|keys| keys.len() <= MOST_LINES)
}

pub fn is_too_much(text: &str) -> bool {
    read_keys(text).is_none()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// One for each record.
    pub lines: Vec<String>,
    pub partitioner: Partitioner,
    /// The partition count before the change, and after it.
    pub from: u32,
    pub to: u32,
}

#[derive(Debug, PartialEq)]
pub struct Key {
    pub name: String,
    pub records: u32,
    /// Its partition before and after. `None` if the producer picks one at random.
    pub places: Option<(u32, u32)>,
}

impl Key {
    pub fn has_moved(&self) -> bool {
        self.places.is_some_and(|(from, to)| from != to)
    }
}

/// What one partition gets after the change, in records.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Load {
    pub records: u32,
    pub arrived: u32,
}

#[derive(Debug, PartialEq)]
pub struct Spread {
    pub question: Question,
    /// Each once, in the order typed.
    pub keys: Vec<Key>,
    pub loads: Vec<Load>,
}

impl Spread {
    pub fn new(question: Question) -> Self {
        let Question {
            lines,
            partitioner,
            from,
            to,
        } = &question;
        // Names in order, each with its place among the keys.
        let (mut keys, mut known) = (Vec::<Key>::new(), Vec::<(&str, usize)>::new());
        for name in lines {
            match known.binary_search_by_key(&name.as_str(), |it| it.0) {
                Ok(found) => keys[known[found].1].records += 1,
                Err(gap) => {
                    known.insert(gap, (name, keys.len()));
                    let place = |count| partitioner.partition(name, count);
                    let places = place(*from).zip(place(*to));
                    keys.push(Key {
                        name: name.clone(),
                        records: 1,
                        places,
                    });
                }
            }
        }
        let mut loads = vec![Load::default(); *to as usize];
        for key in &keys {
            if let Some((_, to)) = key.places {
                loads[to as usize].records += key.records;
                loads[to as usize].arrived += if key.has_moved() { key.records } else { 0 };
            }
        }
        Self {
            question,
            keys,
            loads,
        }
    }

    pub fn moved(&self) -> usize {
        self.keys.iter().filter(|it| it.has_moved()).count()
    }

    /// Those that have a fixed partition.
    pub fn records(&self) -> u32 {
        self.loads.iter().map(|it| it.records).sum()
    }

    /// The first of the fullest partitions, and its records.
    pub fn fullest(&self) -> (usize, u32) {
        let loads = self.loads.iter().map(|it| it.records).enumerate();
        loads.rev().max_by_key(|it| it.1).unwrap_or_default()
    }

    /// The fullest partition's records against an even share, in tenths.
    pub fn skew(&self) -> u64 {
        let scaled = u64::from(self.fullest().1) * u64::from(self.question.to) * 10;
        let records = u64::from(self.records().max(1));
        (scaled + records / 2) / records
    }

    /// The keys that the [compared](Question::compared) partitioners send to different partitions.
    pub fn disputed(&self) -> usize {
        let differs = |key: &&Key| {
            let place =
                |partitioner: Partitioner| partitioner.partition(&key.name, self.question.to);
            let [java, other] = self.question.compared().map(place);
            java != other
        };
        self.keys.iter().filter(differs).count()
    }
}

impl Question {
    /// Java's partitioner, and the one that is set beside it: the chosen one, or else librdkafka's.
    pub fn compared(&self) -> [Partitioner; 2] {
        match self.partitioner {
            Partitioner::Murmur2 => [Partitioner::Murmur2, Partitioner::Crc32],
            chosen => [Partitioner::Murmur2, chosen],
        }
    }

    /// These keys in turn, at a rate that would keep consumers 80% busy if it were spread evenly.
    /// Kafka cannot take partitions away, so only growth is played.
    pub fn plan(&self) -> Result<Plan, Flaw> {
        const MOST_CONSUMERS: u32 = 12;
        const BASIS: &str = "duration: 2m\ntopics: { A: 1 }\ngroups: { orders: { processing: 100ms, config: \
            { max.poll.records: 10, metadata.max.age.ms: 10s, auto.offset.reset: earliest } } }";
        let first_flaw = |problems: Problems| problems.into_first().flaw;
        let mut scenario = Plan::read(BASIS).map_err(first_flaw)?.scenario().clone();
        let (first, topic) = (self.from.min(self.to), &mut scenario.topics[0]);
        (topic.partitions, topic.partitioner) = (first, self.partitioner);
        topic.rate = Rate::per_second(8 * first.min(MOST_CONSUMERS));
        topic.keys = Some(Keys::List(self.lines.clone()));
        let growth = Action::AddPartitions {
            topic: topic.name.clone(),
            count: self.to - first,
        };
        if self.to > first {
            scenario.events.push(Event {
                at: 45_000,
                group: None,
                action: growth,
            });
        }
        scenario.groups[0].resize(self.to.min(MOST_CONSUMERS));
        Plan::new(scenario).map_err(first_flaw)
    }
}

#[cfg(test)]
mod tests {
    use rebalance_lab::model::GroupId;
    use rebalance_lab::playback::Run;

    use super::*;

    fn question(text: &str, from: u32, to: u32) -> Question {
        let (lines, partitioner) = (read_keys(text).unwrap(), Partitioner::Murmur2);
        Question {
            lines,
            partitioner,
            from,
            to,
        }
    }

    #[test]
    fn pasted_lines_read_like_clean_ones() {
        let keys = read_keys("\u{feff}a \r\n\r\n\tb c\r\" d\"\n\"\"\n\"\n").unwrap();
        assert_eq!(keys, ["a", "b c", " d", "", "\""]);
        assert_eq!(read_keys(&"a\n".repeat(MOST_LINES + 1)), None);
    }

    #[test]
    fn repeats_add_to_the_load_and_not_to_the_keys() {
        // Of six partitions Kafka puts these in 4, 3 and 0; so of three, in 1, 0 and 0.
        let spread = Spread::new(question("a\nabc\na\nfoobar\na", 3, 6));
        assert_eq!((spread.keys.len(), spread.moved()), (3, 2));
        assert_eq!((spread.fullest(), spread.skew()), ((4, 3), 36));
        assert_eq!(spread.disputed(), 3);
    }

    #[test]
    fn sarama_is_compared_with_java_once_it_is_chosen() {
        // Of 1,000 partitions, Java puts order-1 in 326 and Sarama in 949.
        let spread = Spread::new(Question {
            partitioner: Partitioner::Fnv1a,
            ..question("order-1", 1000, 1000)
        });
        assert_eq!(
            spread.question.compared(),
            [Partitioner::Murmur2, Partitioner::Fnv1a]
        );
        assert_eq!((spread.fullest().0, spread.disputed()), (949, 1));
    }

    #[test]
    fn the_simulation_puts_the_keys_where_the_page_does() {
        let question = question("a\nabc\nfoobar", 3, 6);
        let frame = Run::new(question.plan().unwrap())
            .unwrap()
            .frame(GroupId(0), 120_000);
        let ends: Vec<u64> = frame.partitions.iter().map(|it| it.end).collect();
        // Each key gets 8 records a second: for 45 s in its old place, and 75 s in its new one.
        assert_eq!(ends, [360 + 960, 360, 0, 600, 600, 0]);
    }
}
