//! Every action, in one table that the reader, the writer, the schema, the TypeScript types and
//! the page's forms all use.
//!
//! A new action is a variant of [`Action`] and a row of the table. The compiler then asks for its
//! behaviour and its wording, and `cargo test --test schema` says how to renew the generated files.

use super::fields::{Field, FieldValue};
use super::read::Fields;
use super::{Settings, TopicSpec};
use crate::model::{Millis, Rate};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Kill {
        consumer: String,
    },
    Stop {
        consumer: String,
    },
    Start {
        consumer: String,
        set: Settings,
    },
    Restart {
        consumer: String,
        down: Millis,
        set: Settings,
    },
    RollingRestart {
        down: Millis,
        every: Millis,
        set: Settings,
    },
    Rollout {
        set: Settings,
    },
    Scale {
        to: u32,
    },
    Stall {
        consumer: String,
        lasting: Millis,
    },
    Disconnect {
        consumer: String,
        lasting: Millis,
    },
    MoveCoordinator {
        down: Millis,
    },
    AddPartitions {
        topic: String,
        count: u32,
    },
    CreateTopic(TopicSpec),
    DeleteTopic {
        topic: String,
    },
    SetRate {
        topic: String,
        rate: Rate,
    },
}

/// A row is the value of `do`, a variant of [`Action`], and the [`Field`] for each of its members.
macro_rules! actions {
    ($($name:literal => $variant:ident { $($member:tt: $field:ident),* },)*) => {
        /// An action without its values.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb {
            $($variant),*
        }

        impl Verb {
            pub const ALL: &[Self] = &[$(Self::$variant),*];
            pub(super) const NAMES: &[&str] = &[$($name),*];

            /// One for each member of the variant.
            pub(super) fn members(self) -> &'static [Field] {
                match self {
                    $(Self::$variant => &[$(Field::$field),*]),*
                }
            }

            pub(super) fn read(self, fields: &mut Fields) -> Action {
                match self {
                    $(Self::$variant => Action::$variant {
                        $($member: FieldValue::read(Field::$field, fields)),*
                    }),*
                }
            }
        }

        impl Action {
            pub fn verb(&self) -> Verb {
                match self {
                    $(Self::$variant { .. } => Verb::$variant),*
                }
            }

            pub(super) fn value(&self, field: Field) -> Option<&dyn FieldValue> {
                match (self, field) {
                    $($((Self::$variant { $member: value, .. }, Field::$field) => Some(value),)*)*
                    _ => None,
                }
            }

            fn value_mut(&mut self, field: Field) -> Option<&mut dyn FieldValue> {
                match (self, field) {
                    $($((Self::$variant { $member: value, .. }, Field::$field) => Some(value),)*)*
                    _ => None,
                }
            }
        }
    };
}

actions! {
    "kill" => Kill { consumer: Consumer },
    "stop" => Stop { consumer: Consumer },
    "start" => Start { consumer: NewConsumer, set: Set },
    "restart" => Restart { consumer: Consumer, down: Down, set: Set },
    "rolling_restart" => RollingRestart { down: Down, every: Every, set: Set },
    "rollout" => Rollout { set: Set },
    "scale" => Scale { to: To },
    "stall" => Stall { consumer: Consumer, lasting: For },
    "disconnect" => Disconnect { consumer: Consumer, lasting: For },
    "move_coordinator" => MoveCoordinator { down: Down },
    "add_partitions" => AddPartitions { topic: Topic, count: Count },
    "create_topic" => CreateTopic { 0: NewTopic },
    "delete_topic" => DeleteTopic { topic: Topic },
    "set_rate" => SetRate { topic: Topic, rate: Rate },
}

impl Verb {
    /// The value of `do` in a scenario file.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// What a file may give beside `at`, `do` and `group`.
    pub fn fields(self) -> Vec<Field> {
        let mut fields = self.members().to_vec();
        if self.has(Field::NewTopic) {
            fields.extend(Field::OF_TOPIC);
        }
        fields
    }

    pub fn has(self, field: Field) -> bool {
        self.members().contains(&field)
    }
}

impl Action {
    /// The value of `do` in a scenario file.
    pub fn name(&self) -> &'static str {
        self.verb().name()
    }

    pub fn consumer(&self) -> Option<&str> {
        let consumer = self.value(Field::Consumer);
        consumer.or(self.value(Field::NewConsumer))?.name()
    }

    pub fn topic(&self) -> Option<&str> {
        let topic = self.value(Field::Topic);
        topic.or(self.value(Field::NewTopic))?.name()
    }

    /// The settings for the processes that this action starts.
    pub fn set(&self) -> Option<&Settings> {
        self.value(Field::Set)?.settings()
    }

    /// The consumer or topic in whichever of these fields it has.
    pub(super) fn name_mut(&mut self, fields: [Field; 2]) -> Option<&mut String> {
        let field = fields.into_iter().find(|field| self.verb().has(*field))?;
        self.value_mut(field)?.name_mut()
    }

    pub fn set_mut(&mut self) -> Option<&mut Settings> {
        self.value_mut(Field::Set)?.settings_mut()
    }
}
