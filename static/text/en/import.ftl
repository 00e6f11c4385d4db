### The page at #/import.

import-invite = See what a crash, a deploy or a scale-out would do to your own group.
import-headline =
    { $group }: { $consumers } { $consumers ->
        [one] consumer
       *[other] consumers
    } on { $partitions } { $partitions ->
        [one] partition
       *[other] partitions
    } of { $topics } { $topics ->
        [one] topic
       *[other] topics
    }.
import-headline-assumed =
    { $consumers ->
        [one]
            { $partitions ->
                [one] { $group }: assuming { $consumers } consumer on { $partitions } partition, until more output is pasted.
               *[other] { $group }: assuming { $consumers } consumer on { $partitions } partitions, until more output is pasted.
            }
       *[other]
            { $partitions ->
                [one] { $group }: assuming { $consumers } consumers on { $partitions } partition, until more output is pasted.
               *[other] { $group }: assuming { $consumers } consumers on { $partitions } partitions, until more output is pasted.
            }
    }
import-headline-behind =
    { $group }: { $consumers } { $consumers ->
        [one] consumer
       *[other] consumers
    } on { $partitions } { $partitions ->
        [one] partition
       *[other] partitions
    } of { $topics } { $topics ->
        [one] topic
       *[other] topics
    }, { $lag } { $lag ->
        [one] record
       *[other] records
    } behind.
import-more = and { $n } more

import-paste = Paste or drop
import-text = Tool output and settings
import-placeholder = Paste here, or drop files on the page.
import-pasted = Pasted text
import-open = Open files
import-sample = Try a sample
import-clear = Clear
import-remove = Remove this file
import-remove-name = Remove { $name }
import-show-line = Show the line
import-too-large = the limit is { $n } MiB over all files
import-unopened = the browser could not read this file
import-privacy = Nothing leaves your browser. Links hold only what is simulated, with its names unless you replace them: never this text, a password or a host’s address.

import-guide = What to paste
import-guide-any = Any of these, in any mix and order. Prompts, warnings and wrapped lines do no harm.
import-guide-offsets = Members, assignment and lag
    .how = `kafka-consumer-groups --describe --group NAME` or `rpk group describe NAME`
import-guide-members = Idle members and static ids
    .how = `kafka-consumer-groups --describe --group NAME --members --verbose`
import-guide-state = The assignor in use
    .how = `kafka-consumer-groups --describe --group NAME --state`
import-guide-settings = Timeouts, batches and commits
    .how = A consumer’s properties, YAML, JSON, environment or source code, or the part of a log that starts with `ConsumerConfig values:`
import-guide-topics = Partition counts
    .how = `kafka-topics --describe`

import-read = What was read
import-read-state = State
import-read-protocol = Protocol
import-read-assignor = Assignor
import-read-members = Members
import-read-at-least = at least { $n }
import-read-partitions = Partitions
import-read-lag = Lag
import-read-topics = Topics described
import-state-stable = Stable
import-state-rebalancing = Rebalancing
import-state-empty = Empty
import-protocol-classic = Classic
import-protocol-consumer = Consumer (KIP-848)
import-left-out =
    { $n ->
        [one] { $n } setting left out
       *[other] { $n } settings left out
    }
    .why = The simulation has no use for these, so their values were not kept.
import-skipped =
    { $n ->
        [one] { $n } line skipped
       *[other] { $n } lines skipped
    }
import-skipped-lines = { $source }, line { $lines }: { $why }
import-skipped-command = a command.
import-skipped-message = a log, or a tool’s remark.
import-skipped-profile = for profiles that are not active.
import-skipped-other-client = settings of a producer, a broker or another consumer.
import-skipped-other = no output or setting of Kafka’s.

import-group = The group as it opens
import-choice =
    { $n ->
        [one] One of { $n } group
       *[other] One of { $n } groups
    }
import-consumer = Consumer
import-static = static
import-idle = idle
import-note-empty = It has no members. To play a crash or a deploy, set a number of consumers.
import-note-invented = No output shows this group’s members, so they are made up.
import-note-as-java = This client is simulated as the Java client. It may behave differently in a real rebalance.
import-note-others =
    { $n ->
        [one] The text also has the settings of { $n } other consumer. They are not used for this group.
       *[other] The text also has the settings of { $n } other consumers. They are not used for this group.
    }
import-note-unused-instance-id = The settings have a `group.instance.id`, but the members in the output are not static.
import-note-too-large = The assignment is too large for a scenario. It is left out, and the group forms anew.
import-note-rebalancing = It was rebalancing. It opens as if it had settled there.
import-note-migrating =
    { $n ->
        [one] It is moving to KIP-848. A mix of protocols is not simulated, so { $n } classic member is taken to have moved already.
       *[other] It is moving to KIP-848. A mix of protocols is not simulated, so { $n } classic members are taken to have moved already.
    }
import-note-idle-unseen = Plain `--describe` leaves idle members out. Add the output of `--members` to see any.
import-note-unlisted =
    { $n ->
        [one] { CAPITAL($n) } member is counted but not listed, and so taken to be idle.
       *[other] { CAPITAL($n) } members are counted but not listed, and so taken to be idle.
    }
import-note-dealt = No assignment was read for these members, so the assignor made one.
import-note-unowned =
    { $n ->
        [one] { CAPITAL($n) } partition has no owner in the output, and goes to whoever has the fewest.
       *[other] { CAPITAL($n) } partitions have no owner in the output, and go to whoever has the fewest.
    }
import-note-abandoned = Left out, since the group has offsets there but no member reads them: { $names }.
import-note-unnamed-topics = No output names its topics, so they are made up. Add the output of plain `--describe`.
import-note-every-topic = It is taken to read every topic that was described.
import-note-unread-topics = Described, but not read by this group: { $names }.
import-note-ack-mode = Spring’s `ack-mode` is { $mode }. It is simulated as a commit after each batch.
import-note-own-subscriptions = Each member is taken to subscribe only to the topics that it reads now. No output shows subscriptions, so this is not certain.
import-note-custom-assignor = Its assignor is not one of Kafka’s, so one of those stands in.
import-note-borrowed = The settings name another group. They are used for this one all the same.
import-note-unresolved =
    { $names ->
        [one] The text gives no plain value for { $names }, so it is not read.
       *[other] The text gives no plain value for { $names }, so they are not read.
    }
import-note-set-aside = Not used under KIP-848: { $names }.

import-flags = Worth a look
import-flag-none = No idle consumer and no skew in what was read.
import-flag-budget = A full batch of { $n } outlasts the poll interval of { $interval } once a record takes { $allowed } on average.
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
        [one] { CAPITAL($who) } has no partition, because there are too few to go round.
       *[other] { CAPITAL($who) } have no partition, because there are too few to go round.
    }
import-flag-passed-over =
    { $who ->
        [one] { CAPITAL($who) } has no partition, though others have several. A sticky assignor, or KIP-848’s uniform, would share them out.
       *[other] { CAPITAL($who) } have no partition, though others have several. A sticky assignor, or KIP-848’s uniform, would share them out.
    }
import-flag-skew = Skew.
import-flag-loads =
    { $n ->
        [one] { $most } has { $n } partition, and { $least } has { $few }.
       *[other] { $most } has { $n } partitions, and { $least } has { $few }.
    }
import-flag-lag-skew = Skewed lag.
import-flag-hot =
    { $total ->
        [one] { $name } holds { $lag } of the { $total } record of lag. More consumers will not help one partition: look for a hot key or a stuck record.
       *[other] { $name } holds { $lag } of the { $total } records of lag. More consumers will not help one partition: look for a hot key or a stuck record.
    }
import-flag-batch = A batch can outlast the poll interval.
import-flag-outlasts = A full one takes { $batch }, and a consumer is put out of the group after { $interval }. Lower `max.poll.records`, or keep a record under { $allowed }.
import-flag-load = Too slow.
import-flag-overloaded = { $who } cannot keep up at this rate and processing time.
import-flag-eager = Still eager.
import-flag-still-eager = CooperativeSticky is listed beside an eager assignor, so every rebalance still stops every consumer. Remove the other one.
import-flag-assignor = The assignor does not fit.
import-flag-not-its = { $strategy } would not have made this assignment. The running consumers may have other settings; `--state` shows the assignor in use.
import-flag-nobodys = None of Kafka’s assignors would have made this assignment, unless some rows are missing. `--state` shows the assignor in use.
import-flag-ignored = A setting has no effect.
import-flag-misspelt = Kafka does not know { $name }, on { $place }, and ignores it. Write { $right } instead.
import-flag-misplaced = Spring does not pass { $name }, on { $place }, to the consumer. Write { $right } instead.
import-flag-list = Spring turns the list on { $place } into names that end in `.0` and `.1`, which Kafka ignores. Write { $right } as one text, with commas between its items.
import-flag-no-batches = librdkafka does not use `max.poll.records` in a consumer group, and its older versions refuse to start with it.
import-flag-maybe-ignored = A setting may have no effect.
import-flag-new-boot = Spring Boot has `max-poll-interval` only from version 3.5. It is used here. In any version, `spring.kafka.consumer.properties.max.poll.interval.ms` works.
import-flag-has-unit = A time has a unit.
import-flag-unit = Write { $name } as a number of milliseconds. With a unit, the Java client refuses to start, and librdkafka reads only the number.
import-flag-unknown-setting = librdkafka does not know { $name }, on { $place }. Write { $right } instead.
import-flag-fencing = Consumers may fence each other.
import-flag-shared-id = `group.instance.id` is a fixed name. If two processes start with it, the second fences the first; under KIP-848 the second is refused. Here each consumer has its own id.
import-refusal-poll-interval = librdkafka refuses a `max.poll.interval.ms` of { $interval }, which is shorter than the session timeout of { $session }.
import-refusal-mixed = librdkafka refuses `cooperative-sticky` in one list with an eager assignor.
import-refusal-assignor = librdkafka accepts only `range`, `roundrobin` and `cooperative-sticky` as assignors.
import-refusal-reset = librdkafka refuses this `auto.offset.reset`. It accepts `earliest`, `latest` and `error`.
import-refusal-javas = librdkafka refuses settings that only the Java client has: { $names }.
import-refusal-range = librdkafka allows at most { $most } for { $name }.
import-refusal-class = The Java client needs each assignor’s full class name, such as `org.apache.kafka.clients.consumer.RangeAssignor`.
import-refusal-java-reset = The Java client refuses this `auto.offset.reset`. It accepts `earliest`, `latest` and `none`.

import-assumptions = Assumptions
    .why = Check the marked values, which are guessed or assumed. No tool prints your rate or your processing time. An emptied field goes back to its first value.
import-assumptions-load = Load
import-assumptions-settings = Settings
import-assumptions-what-if = Deploy and scale-out
import-reset = Reset assumptions
import-place = line { $line } of { $source }
import-place-pasted = line { $line }
import-origin-read = Read from the output.
import-origin-read-at = Read on { $place }.
import-origin-guessed = Guessed. { $why }
import-origin-guessed-at = Guessed from { $place }. { $why }
import-origin-default = The default for { $client }.
import-origin-assumed = Assumed.
import-origin-edited = Set by you.
import-guess-scanned = It was found in code or in a fragment.
import-guess-own-name = Its name is your application’s own.
import-guess-placeholder-default = It is a placeholder’s default.
import-guess-rebalance-timeout = The client’s rebalance timeout stands in for it.
import-guess-assignment = It fits the assignment.
import-guess-balanced = The assignment fits a sticky assignor.
import-guess-hosts = Several consumers share a host.
import-guess-split-topics = The members read separate topics.
import-guess-member-ids = The member ids seem to start with instance ids.
import-guess-instance-id-setting = The settings have an instance id.
import-guess-auto-commit-off = Auto-commit is off.
import-guess-concurrency = One process has this many.
import-guess-replicas = The manifest counts the pods.
import-guess-client-ids = The members have its usual client id.
import-guess-library = That line belongs to this client.
import-guess-setting = That setting is written for this client.
import-guess-map = This client is usually set up in that way.
import-client-java = Java
import-client-spring = Spring
import-client-librdkafka = librdkafka
import-client-kafkajs = KafkaJS
import-client-sarama = Sarama
import-client-other = Another client
import-subscriptions-all = Every topic
import-subscriptions-own = Its own topics
import-key-rate = Records a second
    .tip = Over all the group’s topics, spread evenly over their partitions.
import-key-processing = Time for one record
    .tip = The mean, such as 500us or 20ms.
import-key-warm_up = Warm-up
    .tip = Time to rebuild caches when a consumer is given partitions.
import-key-consumers = Consumers
import-key-partitions = Partitions
import-key-strategy = Assignor
    .tip = Sticky and CooperativeSticky leave the same assignment. The output of --state tells them apart.
import-key-client = Client
    .tip = It decides the defaults and the advice. Confluent’s clients for Python, Go, .NET and JavaScript are librdkafka.
import-key-static = Static members
    .tip = Each has its own group.instance.id. The output of --members shows them.
import-key-subscriptions = Each subscribes to
import-key-commit = Commits
import-key-down = A restart takes
import-key-every = One begins every
import-key-wave = Processes restarted at once
import-key-add = Consumers added
import-key-together = One process on each host
    .tip = Consumers on one host crash and restart together, as the threads of one process do.

import-what-if = What if
import-what-if-crash = A consumer crashes
    .how = The busiest one, without a word
import-what-if-deploy = A rolling deploy
    .how = Each is restarted in turn
import-what-if-scale-out = A scale-out
    .how = New consumers join
import-play = Open in the playground
import-replace-names = Replace names with numbers
import-refused = The group cannot be played as it is: { $why }.

import-premise-title = Assuming
import-premise-rate =
    { $n ->
        [one] { $n } record a second
       *[other] { $n } records a second
    }
import-premise-processing = { $time } a record
import-premise-warm-up = { $time } of warm-up
import-premise-no-warm-up = no warm-up
import-premise-no-stall = no slow member
import-premise-deploy = restarts of { $down }, every { $every }
import-premise-down = a restart of { $down }
import-premise-assignment = today’s assignment
import-premise-edit = Edit
import-premise-advice = What to change
import-deploy-headline = Same group, same deploy: the consumers are restarted in turn.
import-deploy-stall = { $who } hangs for { $time }.
import-crash-headline = Same group, same failure: { $who } are killed.
import-scale-headline = Same group, same change: { $who } start.
import-as-it-is = { $strategy }.
import-as-it-is-eager = { $strategy }, and eager.
