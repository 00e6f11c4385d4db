//! The names of Kafka's assignment strategies.

use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Strategy {
    Range,
    RoundRobin,
    Sticky,
    CooperativeSticky,
}

impl Strategy {
    pub const ALL: &[Self] = &[
        Self::Range,
        Self::RoundRobin,
        Self::Sticky,
        Self::CooperativeSticky,
    ];

    /// The name in scenarios, which is also the protocol name that Kafka's members vote on.
    pub fn name(self) -> &'static str {
        match self {
            Self::Range => "range",
            Self::RoundRobin => "roundrobin",
            Self::Sticky => "sticky",
            Self::CooperativeSticky => "cooperative-sticky",
        }
    }

    /// The Java class's name, without `Assignor`.
    pub fn title(self) -> &'static str {
        match self {
            Self::Range => "Range",
            Self::RoundRobin => "RoundRobin",
            Self::Sticky => "Sticky",
            Self::CooperativeSticky => "CooperativeSticky",
        }
    }

    pub fn is_cooperative(self) -> bool {
        self == Self::CooperativeSticky
    }
}

impl FromStr for Strategy {
    type Err = String;

    /// Reads a short name or a Java class name, whatever its case and hyphens.
    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.trim().to_ascii_lowercase();
        let class = lower.trim_start_matches("org.apache.kafka.clients.consumer.");
        let word = class.replace(['-', '_', ' '], "");
        let word = word.trim_end_matches("assignor");
        let known = Self::ALL
            .iter()
            .find(|strategy| strategy.title().eq_ignore_ascii_case(word));
        known.copied().ok_or_else(|| match word {
            "uniform" | "serverrange" => {
                format!("\"{text}\" belongs to the KIP-848 protocol, which is not modelled")
            }
            _ => format!(
                "unknown strategy \"{text}\"; use range, roundrobin, sticky or cooperative-sticky"
            ),
        })
    }
}
