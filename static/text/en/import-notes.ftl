### What is said of a paste and of the group in it, for the page, the command and the JavaScript API.

import-and-more = { $items } and { $n } more

## Where the scenario departs from what was read.

# In these notes, "It" and "Its" are the group. "It opens": its simulation starts.
import-note-empty = It has no members. To play a crash or a deploy, set a number of consumers.
import-note-invented = No output of `kafka-consumer-groups` lists this group’s members, so they are made up. Here they are not read from logs.
import-note-as-java = This client is simulated as the Java client. It may behave differently in a real rebalance.
import-note-beyond-client = Its own client cannot be simulated with this value of `{ $name }`, so the Java client is used instead. The group may behave differently in a real rebalance.
import-note-others =
    { $n ->
        [one] The text also has the settings of { WORDS($n) } other consumer. They are not used for this group.
       *[other] The text also has the settings of { WORDS($n) } other consumers. They are not used for this group.
    }
import-note-unused-instance-id = The settings have a `group.instance.id`, but the members in the output are not static.
import-note-too-large = The assignment is too large for a scenario. It is left out, and the group forms again.
import-note-rebalancing = It was rebalancing. It opens as if the rebalance had ended with this assignment.
import-note-migrating =
    { $n ->
        [one] It is moving to KIP-848. It opens as it will be when its { WORDS($n) } classic member has moved too.
       *[other] It is moving to KIP-848. It opens as it will be when its { WORDS($n) } classic members have moved too.
    }
import-note-idle-unseen = Plain `--describe` leaves idle members out. Add the output of `--members` to see any.
import-note-unlisted =
    { $n ->
        [one] { CAPITAL(WORDS($n)) } member is counted but not listed, and so taken to be idle.
       *[other] { CAPITAL(WORDS($n)) } members are counted but not listed, and so taken to be idle.
    }
import-note-dealt = No assignment was read for these members, so the strategy made one.
import-note-unowned =
    { $n ->
        [one] { CAPITAL(WORDS($n)) } partition has no owner in the output, and goes to whoever has the fewest.
       *[other] { CAPITAL(WORDS($n)) } partitions have no owner in the output, and go to whoever has the fewest.
    }
import-note-abandoned = Left out, since the group has offsets there but no member reads them: { $names }.
import-note-unnamed-topics = No output names its topics, so they are made up. Add the output of plain `--describe`.
import-note-every-topic = It is taken to read every topic that was described.
import-note-unread-topics = Described, but not read by this group: { $names }.
import-note-ack-mode = Spring’s `ack-mode` is { $mode }. It is simulated as a commit after each batch.
import-note-own-subscriptions = Each member is taken to subscribe only to the topics that it reads now. No output shows subscriptions, so this is not certain.
import-note-custom-assignor = Its assignor is not one of Kafka’s, so one of Kafka’s is used instead.
import-note-borrowed = The settings name another group. They are still used for this one.
import-note-unresolved =
    { $n ->
        [1] The text gives no plain value for { $names }, so it is not read.
       *[other] The text gives no plain value for { $names }, so they are not read.
    }
import-note-two-names = The settings name more than one group, and one name replaces the other. If they belong to two consumers, put a line of `---` between them.
import-note-other-protocol = The members in the output do not use the protocol that `group.protocol` chooses. The protocol in the output is simulated; to try the other one, change the strategy.
import-note-unnamed = No name was read for this group, so its name is made up.
import-note-set-aside = Not used under KIP-848: { $names }.
import-note-only-scaler = The Deployment or StatefulSet that the ScaledObject scales is not in the text, so Kubernetes’ defaults are taken.
# $n Deployments or StatefulSets could be the one.
import-note-several-workloads = It is not clear which Deployment or StatefulSet runs this group: { $n } could. No rollout is taken from them. Give only the group’s own, or add its ScaledObject.
import-note-others-workloads = The manifests are for another group, so no rollout is taken from them.
import-note-template = A manifest is a template whose values are not filled in, such as a Helm chart’s, so no rollout is taken from it. Give the output of `helm template` or `kubectl get -o yaml` instead.
import-note-not-simulated = In the manifests, but not simulated: { $names }.
import-note-other-replicas = The manifest has `replicas: { $count }`, but the members seem to be in a different number of pods. That number is used.
import-note-other-size = Every simulated pod has the same number of consumers. That makes { $n } in all, which is not the number of members.
import-note-id-not-of-pod = The instance id is not taken from the pod’s name, and a simulated pod’s always is. So the pods are left out, unless you turn them on.
import-note-ids-of-pods = The instance ids are taken to come from the pods’ names, which a Deployment changes at each deploy.
import-note-pods-form-anew = A what-if runs the group as pods. They start with today’s lag, but the strategy makes their assignment.
import-note-pods-alike = In pods, all consumers read every topic, and all or none are static. To keep their differences in a what-if, turn the pods off.
import-note-no-static-ids = Static ids are not compared: a Deployment gives each new pod a new name, so every deploy would leave partitions unread for a whole session. To try them, set the kind to `statefulset`.

## What may want fixing. Each flag has a title and a sentence.

import-flag-start = The consumer will not start.
import-flag-other-protocol = The client refuses settings of the protocol that `group.protocol` does not choose: { $names }. They are left out here.
import-flag-join = The consumer may not join.
import-flag-session = By default a broker refuses a session timeout of { $time }: it allows 6 s to 30 min. The simulated one allows yours.
import-flag-nobody = Nobody is consuming.
import-flag-waiting =
    { $n ->
        [one] The group has no members, and { $n } record is waiting.
       *[other] The group has no members, and { $n } records are waiting.
    }
import-flag-idle = Idle consumers.
import-flag-spare =
    { $who ->
        [one] { CAPITAL($who) } has no partition, because there are too few partitions.
       *[other] { CAPITAL($who) } have no partition, because there are too few partitions.
    }
import-flag-passed-over =
    { $who ->
        [one] { CAPITAL($who) } has no partition, though others have several. A sticky strategy, or KIP-848’s uniform, would divide them evenly.
       *[other] { CAPITAL($who) } have no partition, though others have several. A sticky strategy, or KIP-848’s uniform, would divide them evenly.
    }
import-flag-skew = Skew.
# $most and $least are consumers. $few is a number of partitions.
import-flag-loads =
    { $n ->
        [one] { $most } has { WORDS($n) } partition, and { $least } has { WORDS($few) }.
       *[other] { $most } has { WORDS($n) } partitions, and { $least } has { WORDS($few) }.
    }
import-flag-lag-skew = Skewed lag.
import-flag-hot =
    { $total ->
        [one] { $name } holds { $lag } of the { $total } record of lag. More consumers will not help one partition: look for a hot key or a stuck record.
       *[other] { $name } holds { $lag } of the { $total } records of lag. More consumers will not help one partition: look for a hot key or a stuck record.
    }
import-flag-batch = A batch can outlast the poll interval.
# "A full one" is a batch. $batch, $interval and $allowed are times.
import-flag-outlasts = A full one takes { $batch }, and a consumer is removed from the group after { $interval }. Lower `max.poll.records`, or keep a record under { $allowed }.
import-flag-load = Too slow.
import-flag-overloaded = { $who } cannot keep up at this rate and processing time.
import-flag-eager = Still eager.
import-flag-still-eager = CooperativeSticky is listed beside an eager strategy, so every rebalance still stops every consumer. Remove the other one.
import-flag-assignor = The strategy does not fit.
import-flag-not-its = { $strategy } would not have made this assignment. The running consumers may have other settings; `--state` shows the strategy in use.
import-flag-nobodys = None of Kafka’s strategies would have made this assignment, unless some rows are missing. `--state` shows the strategy in use.
import-flag-ignored = A setting has no effect.
# Here and below, $place is import-place or import-place-pasted: "line 3".
import-flag-misspelt = Kafka does not know `{ $name }`, on { $place }, and ignores it. Write `{ $right }` instead.
import-flag-misplaced = Spring does not pass `{ $name }`, on { $place }, to the consumer. Write `{ $right }` instead.
import-flag-list = Spring turns the list on { $place } into names that end in `.0` and `.1`, which Kafka ignores. Write `{ $right }` as one text, with commas between its items.
import-flag-no-batches = librdkafka does not use `max.poll.records` in a consumer group, and its older versions refuse to start with it.
import-flag-maybe-ignored = A setting may have no effect.
import-flag-new-boot = Spring Boot has `max-poll-interval` only from version 3.5. It is used here. In any version, `spring.kafka.consumer.properties.max.poll.interval.ms` works.
import-flag-has-unit = A time has a unit.
import-flag-unit = Write `{ $name }` as a number of milliseconds. With a unit, the Java client refuses to start, and librdkafka reads only the number.
import-flag-unknown-setting = librdkafka does not know `{ $name }`, on { $place }. Write `{ $right }` instead.
import-flag-fencing = Consumers may fence each other.
import-flag-shared-id = `group.instance.id` is a fixed name. If two processes start with it, the second fences the first; under KIP-848 the second is refused. Here each consumer has its own id.
import-flag-new-id = The instance id changes at each start.
import-flag-changing-id = `group.instance.id`, on { $place }, comes from a random value, the time or a pod’s name that does not last. A restarted consumer joins as a new member, and the old member keeps its partitions until its session ends. A deploy is played that way here. Use a name that survives a restart, such as a StatefulSet’s pod name, or remove the setting.
import-flag-not-plain = A value has a comment or quotes.
import-flag-comment-or-quotes = In a properties file, the comment or the quotes on { $place } are part of the value of `{ $name }`. The consumer will not start with such a number or choice, and a name with them is a different name. The comment or quotes are left out here.
import-refusal-poll-interval = librdkafka refuses a `max.poll.interval.ms` of { $interval }, which is shorter than the session timeout of { $session }.
import-refusal-mixed = librdkafka refuses `cooperative-sticky` in one list with an eager strategy.
import-refusal-assignor = librdkafka accepts only `range`, `roundrobin` and `cooperative-sticky` as strategies.
import-refusal-reset = librdkafka refuses this `auto.offset.reset`. It accepts `earliest`, `latest` and `error`.
import-refusal-javas = librdkafka refuses settings that only the Java client has: { $names }.
import-refusal-range = librdkafka allows at most { $most } for `{ $name }`.
import-refusal-manual-ack = Spring refuses a manual `ack-mode` while auto-commit is on. Turn auto-commit off.
import-refusal-class = The Java client needs each assignor’s full class name, such as `org.apache.kafka.clients.consumer.RangeAssignor`.
import-refusal-java-reset = The Java client refuses this `auto.offset.reset`. It accepts `earliest`, `latest` and `none`.

## Where a value came from.

import-place = line { $line } of { $source }
import-origin-read = Read from the output.
import-origin-read-at = Read on { $place }.
import-origin-guessed = Guessed. { $why }
import-origin-guessed-at = Guessed from { $place }. { $why }
import-origin-default = The default for { $client }.
import-origin-kubernetes = Kubernetes’ default.
import-origin-keda = KEDA’s default.
import-origin-assumed = Assumed.
import-origin-edited = Set by you.
# Each is the $why of import-origin-guessed. "It" and "this" are the guessed value.
import-guess-scanned = It was found in code or in a fragment.
import-guess-own-name = The setting’s name is your application’s own.
import-guess-placeholder-default = It is a placeholder’s default.
import-guess-rebalance-timeout = The client’s rebalance timeout is used in its place.
import-guess-assignment = It fits the assignment.
import-guess-balanced = The assignment fits a sticky strategy.
import-guess-hosts = Several consumers share a host.
import-guess-split-topics = The members read separate topics.
import-guess-member-ids = The member ids seem to start with instance ids.
import-guess-instance-id-setting = The settings have an instance id.
import-guess-auto-commit-off = Auto-commit is off.
# "this many" consumers.
import-guess-concurrency = One process has this many.
import-guess-replicas = That line counts the pods or containers.
import-guess-client-ids = The members have this client’s usual client id.
import-guess-library = That line belongs to this client.
import-guess-setting = That setting is written for this client.
import-guess-map = This client is usually set up in that way.
import-guess-probe = This follows from the times of its probes. A real pod may take more or less.
# "this many" pods.
import-guess-least-replicas = The autoscaler keeps at least this many.
import-guess-running-pods = The members seem to be in this many pods.
import-guess-members-over-pods = The members are divided among the pods.
import-guess-watched = The autoscaler watches this group’s lag.
import-guess-evictions = The default does not fit the logs. This is the longest value that does.
import-guess-rebalances = It makes as many rebalances as the logs show.
import-guess-slow-batch = It is the length of a slow poll, divided by the records of a full batch.
import-guess-offsets = The committed offsets in the logs grow at this pace.
import-client-java = Java
import-client-spring = Spring
import-client-librdkafka = librdkafka
import-client-kafkajs = KafkaJS
import-client-sarama = Sarama
import-client-other = Another client

## What was not used. $lines is a list such as "3, 7-9", and $n counts every line in it.

import-unmodelled = not modelled, and left out: `{ $names }`
import-skipped-command =
    { $n ->
        [1] { $source }: skipped as a command: line { $lines }
       *[other] { $source }: skipped as a command: lines { $lines }
    }
import-skipped-message =
    { $n ->
        [1] { $source }: skipped as a log or a remark: line { $lines }
       *[other] { $source }: skipped as a log or a remark: lines { $lines }
    }
import-skipped-profile =
    { $n ->
        [1] { $source }: skipped as settings of profiles that are not active: line { $lines }
       *[other] { $source }: skipped as settings of profiles that are not active: lines { $lines }
    }
import-skipped-other-client =
    { $n ->
        [1] { $source }: skipped as another client’s settings: line { $lines }
       *[other] { $source }: skipped as another client’s settings: lines { $lines }
    }
import-skipped-other =
    { $n ->
        [1] { $source }: skipped as no output or setting of Kafka’s: line { $lines }
       *[other] { $source }: skipped as no output or setting of Kafka’s: lines { $lines }
    }

## What cannot be read. No sentence quotes the text, which may hold passwords and hosts.

unreadable-fewer-bytes = the limit is { DIGITS($most) } MiB over all files
unreadable-fewer-lines = the limit is { DIGITS($most) } lines over all files
unreadable-fewer-groups = the limit is { DIGITS($most) } groups over all files
unreadable-fewer-workloads = the limit is { DIGITS($most) } workloads and autoscalers over all files
unreadable-anything = expected the output of kafka-consumer-groups --describe, kafka-topics --describe or rpk group describe, or a consumer's settings
unreadable-tool-failed = the tool failed here; { unreadable-anything }
unreadable-empty-manifest = this manifest has no setting of Kafka's; { unreadable-anything }
unreadable-template = this manifest is a template whose values are not filled in, such as a Helm chart's; expected the output of helm template or kubectl get -o yaml
unreadable-yaml = expected valid YAML; check its indentation, tabs and quotes
unreadable-json = expected valid JSON in the manifest that starts here; check its commas, brackets and quotes
unreadable-header = expected the table's header above this row, such as GROUP TOPIC PARTITION
unreadable-heading = expected { $column } in this header
unreadable-fewer-cells = { $count ->
        [one] expected { DIGITS($count) } cell, as in the header, but there are more
       *[other] expected { DIGITS($count) } cells, as in the header, but there are more
    }
# In these, "under" means in the table's column with that heading.
unreadable-partition-under = expected a number below { DIGITS($limit) } under { $column }
unreadable-figure-under = expected a number or - under { $column }
unreadable-count-under = expected a count under { $column }
unreadable-topic-under = expected a topic's name under { $column }
unreadable-assignment-under = expected as many partitions as #PARTITIONS says, such as orders(0,1) or orders:0,1, under { $column }
unreadable-flag-under = expected true or false under { $column }
unreadable-broker-under = expected a broker and its id in brackets under { $column }
unreadable-state-under = expected a state, such as Stable or Empty, under { $column }
unreadable-value-under = expected a value or - under { $column }
unreadable-topic-name = expected a topic's name after Topic:
unreadable-partitions-after = expected a number after { $label }:, for 1 to { DIGITS($most) } partitions
unreadable-state-after = expected a state, such as Stable, after { $label }
unreadable-count-after = expected a count after { $label }
unreadable-number-after = expected a number after { $label }
unreadable-name-for = for { $key }, expected a name
unreadable-time-for = for { $key }, expected milliseconds, such as 45000, or a time such as 45s
unreadable-count-for = for { $key }, expected a whole number
unreadable-count-between = for { $key }, expected a whole number from { DIGITS($least) } to { DIGITS($most) }
unreadable-portion-for = for { $key }, expected a number of pods, or a percentage such as 25%
unreadable-either-for = for { $key }, expected { $one } or { $other }
unreadable-flag-for = for { $key }, expected true or false
unreadable-reset-for = for { $key }, expected earliest, latest, none or by_duration:PT1H
unreadable-protocol-for = for { $key }, expected classic or consumer
unreadable-assignors-for = for { $key }, expected strategies, with commas between them
