//! Checks the assignment that a group is given to start with.

use super::check::Check;
use crate::model::{ConsumerConfig, Partition, PartitionMap, SortedMap, TopicId};
use crate::problem::{Flaw, Path};
use crate::scenario::GroupSpec;

impl Check<'_> {
    /// Every subscribed partition has one owner, who subscribes to it.
    pub fn owned(
        &mut self,
        path: &Path,
        group: &GroupSpec,
        configs: &SortedMap<String, ConsumerConfig>,
    ) {
        let topics = &self.scenario.topics;
        let reads = |config: &ConsumerConfig, topic| {
            !config.is_manual() && config.subscription.covers(topic)
        };
        let owns = |consumer| path.field("consumers").item(consumer).field("owns");
        let mut owners = PartitionMap::<Option<&str>>::default();
        for (consumer, share) in &group.owned {
            let Some(place) = group.consumers.iter().position(|it| it.name == *consumer) else {
                return self.refuse(path, Flaw::UnlistedOwner(consumer.clone()));
            };
            for (name, numbers) in share {
                let path = owns(place);
                let Some(index) = topics.iter().position(|it| it.name == *name) else {
                    return self.refuse(&path, Flaw::NoTopicAtStart(name.clone()));
                };
                if !reads(&configs[consumer], name) {
                    return self.refuse(
                        &path,
                        Flaw::NotSubscribed {
                            consumer: consumer.clone(),
                            topic: name.clone(),
                        },
                    );
                }
                for &number in numbers {
                    if number >= topics[index].partitions {
                        return self.refuse(
                            &path,
                            Flaw::NoSuchPartition {
                                topic: name.clone(),
                                number,
                            },
                        );
                    }
                    let topic = TopicId::from_index(index);
                    if let Some(other) = owners.entry(Partition { topic, number }).replace(consumer)
                    {
                        let flaw = Flaw::OwnedAlready {
                            consumer: other.into(),
                            partition: format!("{name}-{number}"),
                        };
                        return self.refuse(&path, flaw);
                    }
                }
            }
        }
        for (topic, spec) in (0..).map(TopicId).zip(topics) {
            let is_free = |&number: &u32| {
                owners
                    .get(Partition { topic, number })
                    .is_none_or(Option::is_none)
            };
            if let Some(number) = (0..spec.partitions).find(is_free)
                && configs.values().any(|config| reads(config, &spec.name))
            {
                let partition = format!("{}-{number}", spec.name);
                return self.refuse(&owns(0), Flaw::Unowned(partition));
            }
        }
    }
}
