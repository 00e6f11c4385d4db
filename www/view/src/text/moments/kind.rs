//! The kinds of small step, and where each is told.

use super::Moment;
use crate::runs::Side;
use crate::words::{Key, Phrase, catalogue};
use rebalance_lab::model::{CompactSort, ConsumerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    IdRequired,
    Hears,
    Refused,
    BeatJoin,
    BeatLeave,
    BeatAcknowledge,
    BeatAnswer,
    Join,
    Joined,
    Sync,
    Synced,
    /// The same from a classic member of a KIP-848 group.
    JoinAlone,
    JoinedAlone,
    SyncAlone,
    Commit,
    Committed,
    Fetch,
    Fetched,
    Leave,
    Started,
    Killed,
    Stopping,
    Exited,
    Stalled,
    Resumed,
    Disconnected,
    Reconnected,
    PollTimeout,
    Noticed,
    Assigns,
    Revoked,
    Assigned,
    Lost,
    Resets,
    Reads,
    CommitRefused,
    CommitRetrying,
    Failed,
    JoinRefused,
    Added,
    Replaced,
    Expired,
    Removed,
    Preparing,
    Completing,
    Stable,
    Raised,
    Target,
    Advanced,
    MustRevoke,
    Away,
    Reached,
    Empty,
    Upgraded,
    Downgraded,
    CoordinatorLost,
    CoordinatorBack,
    TopicCreated,
    PartitionsAdded,
    Rate,
    TopicDeleted,
    FormerExpired,
    FormerRemoved,
    Autoscaled,
    Rollout,
    Scaled,
    PodCreated,
    PodDeleted,
    GraceOver,
}

/// A kind is left out of each place for which it has no key.
#[derive(Default)]
pub(super) struct Keys {
    /// A whole sentence, for someone who steps.
    pub sentence: Option<Key>,
    /// A few words, for the event list.
    pub line: Option<Key>,
    /// Two or three words, for the timeline.
    pub flag: Option<Key>,
    /// One word or two, for the sequence diagram.
    pub label: Option<Key>,
}

impl Keys {
    fn sentence(mut self, key: Key) -> Self {
        self.sentence = Some(key);
        self
    }

    fn line(mut self, key: Key) -> Self {
        self.line = Some(key);
        self
    }

    fn flag(mut self, key: Key) -> Self {
        self.flag = Some(key);
        self
    }

    fn label(mut self, key: Key) -> Self {
        self.label = Some(key);
        self
    }
}

impl Kind {
    #[rustfmt::skip]
    pub(super) fn keys(self) -> Keys {
        let keys = Keys::default();
        match self {
            Self::IdRequired => keys.sentence("step-id-required").line("line-id-required"),
            Self::Hears => keys.sentence("step-hears").line("line-hears"),
            Self::Refused => keys.sentence("step-refused").line("line-refused"),
            Self::BeatJoin => keys.sentence("step-beat-join").line("line-beat-join").label("label-beat-join"),
            Self::BeatLeave => keys.sentence("step-beat-leave").line("line-beat-leave").label("label-beat-leave"),
            Self::BeatAcknowledge => keys.sentence("step-beat-acknowledge").line("line-beat-acknowledge").label("label-beat-acknowledge"),
            Self::BeatAnswer => keys.sentence("step-beat-answer").label("label-beat-answer"),
            Self::Join => keys.sentence("step-join").line("line-join"),
            Self::Joined => keys.sentence("step-joined"),
            Self::Sync => keys.sentence("step-sync").line("line-sync"),
            Self::Synced => keys.sentence("step-synced"),
            Self::JoinAlone => keys.sentence("step-join-alone").line("line-join"),
            Self::JoinedAlone => keys.sentence("step-joined-alone"),
            Self::SyncAlone => keys.sentence("step-sync-alone").line("line-sync"),
            Self::Commit => keys.sentence("step-commit").line("line-commit"),
            Self::Committed => keys.sentence("step-committed"),
            Self::Fetch => keys.sentence("step-fetch"),
            Self::Fetched => keys.sentence("step-fetched"),
            Self::Leave => keys.sentence("step-leave").line("line-leave"),
            Self::Started => keys.line("line-started").flag("flag-started").label("label-started"),
            Self::Killed => keys.line("line-killed").flag("flag-killed").label("label-killed"),
            Self::Stopping => keys.line("line-stopping").flag("flag-stopping").label("label-stopping"),
            Self::Exited => keys.sentence("step-exited").line("line-exited"),
            Self::Stalled => keys.line("line-stalled").flag("flag-stalled").label("label-stalled"),
            Self::Resumed => keys.line("line-resumed").flag("flag-resumed").label("label-resumed"),
            Self::Disconnected => keys.line("line-disconnected").flag("flag-disconnected").label("label-disconnected"),
            Self::Reconnected => keys.line("line-reconnected").flag("flag-reconnected").label("label-reconnected"),
            Self::PollTimeout => keys.line("line-poll-timeout").flag("flag-poll-timeout").label("label-poll-timeout"),
            Self::Noticed => keys.line("line-noticed").flag("flag-noticed").label("label-noticed"),
            Self::Assigns => keys.sentence("step-assigns").line("line-assigns").label("label-assigns"),
            Self::Revoked => keys.sentence("step-revoked").line("line-revoked").label("label-revoked"),
            Self::Assigned => keys.sentence("step-assigned").line("line-assigned").label("label-assigned"),
            Self::Lost => keys.sentence("step-lost").line("line-lost").label("label-lost"),
            Self::Resets => keys.sentence("step-resets"),
            Self::Reads => keys.sentence("step-reads"),
            Self::CommitRefused => keys.sentence("step-commit-refused").line("line-commit-refused").label("label-commit-refused"),
            Self::CommitRetrying => keys.sentence("step-commit-retrying").line("line-commit-retrying").label("label-commit-retrying"),
            Self::Failed => keys.line("line-failed").flag("flag-failed").label("label-failed"),
            Self::JoinRefused => keys.flag("flag-join-refused"),
            Self::Added => keys.sentence("step-added"),
            Self::Replaced => keys.line("line-replaced"),
            Self::Expired => keys.sentence("step-expired").line("line-expired").flag("flag-expired").label("label-expired"),
            Self::Removed => keys.sentence("step-removed").line("line-removed"),
            Self::Preparing => keys.line("line-preparing"),
            Self::Completing => keys.sentence("step-completing").line("line-completing"),
            Self::Stable => keys.sentence("step-stable").line("line-stable"),
            Self::Raised => keys.sentence("step-raised").line("line-raised").label("label-raised"),
            Self::Target => keys.sentence("step-target").line("line-target").label("label-target"),
            Self::Advanced => keys.sentence("step-advanced").line("line-advanced"),
            Self::MustRevoke => keys.sentence("step-must-revoke").line("line-must-revoke"),
            Self::Away => keys.line("line-away"),
            Self::Reached => keys.sentence("step-reached").line("line-reached"),
            Self::Empty => keys.line("line-empty"),
            Self::Upgraded => keys.line("line-upgraded").flag("flag-upgraded").label("flag-upgraded"),
            Self::Downgraded => keys.line("line-downgraded").flag("flag-downgraded").label("flag-downgraded"),
            Self::CoordinatorLost => keys.line("line-coordinator-lost").flag("flag-coordinator-lost").label("label-coordinator-lost"),
            Self::CoordinatorBack => keys.line("line-coordinator-back").flag("flag-coordinator-back").label("label-coordinator-back"),
            Self::TopicCreated => keys.line("line-topic-created").flag("flag-topic-created"),
            Self::PartitionsAdded => keys.line("line-partitions-added").flag("flag-partitions-added"),
            Self::Rate => keys.line("line-rate").flag("flag-rate"),
            Self::TopicDeleted => keys.line("line-topic-deleted").flag("flag-topic-deleted"),
            Self::FormerExpired => keys.sentence("step-former-expired").line("line-former-expired").flag("flag-former-expired").label("label-former-expired"),
            Self::FormerRemoved => keys.sentence("step-former-removed").line("line-former-removed"),
            Self::Autoscaled => keys.line("line-autoscaled").flag("flag-autoscaled"),
            Self::Rollout => keys.line("line-rollout").flag("flag-rollout"),
            Self::Scaled => keys.line("line-scaled").flag("flag-autoscaled"),
            Self::PodCreated => keys.line("line-pod-created"),
            Self::PodDeleted => keys.line("line-pod-deleted"),
            Self::GraceOver => keys.line("line-grace-over").flag("flag-grace-over"),
        }
    }
}

impl Moment {
    /// Every key above may use these values.
    /// Where it is about partitions, only those who have some.
    pub(super) fn concerned(&self) -> Vec<ConsumerId> {
        let has_any = self
            .actors
            .iter()
            .any(|(_, partitions)| !partitions.is_empty());
        let concerned = self
            .actors
            .iter()
            .filter(|(_, partitions)| !has_any || !partitions.is_empty());
        let mut who: Vec<_> = concerned.map(|(id, _)| *id).collect();
        who.compact_sort();
        who.dedup();
        who
    }

    pub(super) fn say(&self, key: Key, side: &Side) -> Phrase {
        let mut partitions: Vec<_> = self
            .actors
            .iter()
            .flat_map(|(_, partitions)| partitions.clone())
            .collect();
        partitions.compact_sort();
        partitions.dedup();
        let what = if partitions.is_empty() {
            catalogue().counted("word-nothing", 0)
        } else {
            side.partitions(&partitions)
        };
        say!(
            key,
            who = side.names(&self.concerned()),
            partitions = what,
            detail = &*self.detail
        )
    }
}
