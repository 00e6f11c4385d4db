//! The library that a group's consumers are written with.

use crate::problem::Flaw;
use crate::scenario::values;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Client {
    #[default]
    Java,
    /// The Java client in Spring's listener containers.
    Spring,
    /// Also Confluent's clients for Python, Go, .NET and JavaScript, which are built on it.
    Librdkafka,
    KafkaJs,
    Sarama,
    Other,
}

impl Client {
    pub const ALL: &[Self] = &[
        Self::Java,
        Self::Spring,
        Self::Librdkafka,
        Self::KafkaJs,
        Self::Sarama,
        Self::Other,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Java => "java",
            Self::Spring => "spring",
            Self::Librdkafka => "librdkafka",
            Self::KafkaJs => "kafkajs",
            Self::Sarama => "sarama",
            Self::Other => "other",
        }
    }
}

impl std::str::FromStr for Client {
    type Err = Flaw;

    fn from_str(text: &str) -> Result<Self, Flaw> {
        let names: Vec<_> = Self::ALL.iter().map(|it| it.name()).collect();
        Ok(Self::ALL[values::choice(Flaw::UnknownClient, text, &names)?])
    }
}
