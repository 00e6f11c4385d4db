//! The `key` command.

use clap::Args;
use rebalance_lab::log::Partitioner;
use serde_json::json;

#[derive(Args)]
pub struct Key {
    /// The topic's partition count
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=i32::MAX.into()))]
    partitions: u32,
    /// murmur2 (the Java client's), crc32 (librdkafka's default) or fnv1a (Sarama's)
    #[arg(long, default_value_t)]
    partitioner: Partitioner,
    /// Print a line of JSON for each key
    #[arg(long)]
    json: bool,
    /// Hashed as UTF-8. Put -- first if a key starts with a hyphen
    #[arg(value_name = "KEY", required = true)]
    keys: Vec<String>,
}

impl Key {
    pub fn answer(&self) -> String {
        self.keys.iter().map(|key| self.line(key) + "\n").collect()
    }

    fn line(&self, key: &str) -> String {
        let (partitioner, count) = (self.partitioner, self.partitions);
        let (hash, partition) = (partitioner.hash(key), partitioner.partition(key, count));
        if self.json {
            return json!({ "hash": hash, "partition": partition }).to_string();
        }
        let Some((dividend, partition)) = partitioner.dividend(key).zip(partition) else {
            return format!(
                "{key:?}: any partition, because {partitioner} places an empty key at random"
            );
        };
        let sign = match partitioner {
            _ if hash >= 0 => "",
            Partitioner::Fnv1a => "without its sign, ",
            _ => "without its sign bit, ",
        };
        format!(
            "{key:?}: partition {partition} ({partitioner} is {hash}; {sign}{dividend} mod {count} = {partition})"
        )
    }
}
