//! How a producer turns a key into a partition.

use std::fmt;
use std::str::FromStr;

use crate::problem::Flaw;

/// The default partitioners of Kafka's clients.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Partitioner {
    /// The Java client's `BuiltInPartitioner`, and librdkafka's `murmur2_random`.
    #[default]
    Murmur2,
    /// librdkafka's `consistent_random`.
    Crc32,
    /// Sarama's `NewHashPartitioner`, and librdkafka's `fnv1a_random`.
    Fnv1a,
}

impl Partitioner {
    pub const ALL: [Self; 3] = [Self::Murmur2, Self::Crc32, Self::Fnv1a];
    pub(crate) const NAMES: [&str; 3] = ["murmur2", "crc32", "fnv1a"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The hash of the key's UTF-8 bytes as its client shows it: signed, except for CRC32.
    pub fn hash(self, key: &str) -> i64 {
        const CRC32: crc::Crc<u32, crc::NoTable> =
            crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC);
        match self {
            Self::Murmur2 => murmur2(key.as_bytes()).cast_signed().into(),
            Self::Crc32 => CRC32.checksum(key.as_bytes()).into(),
            Self::Fnv1a => fnv1a(key.as_bytes()).cast_signed().into(),
        }
    }

    /// The number that is divided by the partition count. Java clears the sign bit, and Sarama
    /// takes the absolute value. `None` where the producer picks a partition at random instead.
    pub fn dividend(self, key: &str) -> Option<u32> {
        match self {
            Self::Murmur2 => Some(self.hash(key) as u32 & i32::MAX as u32),
            Self::Crc32 => (!key.is_empty()).then(|| self.hash(key) as u32),
            Self::Fnv1a => Some(self.hash(key).unsigned_abs() as u32),
        }
    }

    /// `None` for an empty key under CRC32, which goes anywhere, and for no partitions.
    pub fn partition(self, key: &str, partitions: u32) -> Option<u32> {
        self.dividend(key)?.checked_rem(partitions)
    }
}

/// Austin Appleby's 32-bit MurmurHash2, with the seed of Kafka's `Utils.murmur2`.
fn murmur2(bytes: &[u8]) -> u32 {
    const SEED: u32 = 0x9747_b28c;
    let multiply = |value: u32| value.wrapping_mul(0x5bd1_e995);
    let fold = |value: u32, bits: u32| value ^ (value >> bits);
    let little_endian =
        |bytes: &[u8]| (bytes.iter().rev()).fold(0, |word, byte| word << 8 | u32::from(*byte));
    let mixed = bytes
        .chunks(4)
        .fold(SEED ^ bytes.len() as u32, |hash, chunk| {
            let word = little_endian(chunk);
            match chunk.len() {
                4 => multiply(hash) ^ multiply(fold(multiply(word), 24)),
                _ => multiply(hash ^ word),
            }
        });
    fold(multiply(fold(mixed, 13)), 15)
}

/// The 32-bit Fowler-Noll-Vo hash, variant 1a.
fn fnv1a(bytes: &[u8]) -> u32 {
    const OFFSET_BASIS: u32 = 0x811c_9dc5;
    const PRIME: u32 = 0x0100_0193;
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(PRIME);
    bytes.iter().fold(OFFSET_BASIS, mix)
}

impl FromStr for Partitioner {
    type Err = Flaw;

    /// Also reads librdkafka's names for them.
    fn from_str(text: &str) -> Result<Self, Flaw> {
        match text.trim().to_ascii_lowercase().replace('-', "_").as_str() {
            "murmur2" | "murmur2_random" => Ok(Self::Murmur2),
            "crc32" | "consistent_random" => Ok(Self::Crc32),
            "fnv1a" | "fnv_1a" | "fnv1a_random" => Ok(Self::Fnv1a),
            _ => Err(Flaw::UnknownPartitioner(text.into())),
        }
    }
}

impl fmt::Display for Partitioner {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
