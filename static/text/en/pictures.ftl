### Labels in pictures and tables. Room is short: keep them about as long as the English.

## What a screen reader says of each picture.

picture-stage = Topics, consumers and the coordinator
picture-reads = Who read each partition, over time
picture-charts = Throughput, lag and record wait, over time
picture-messages = Protocol messages and callbacks, in order
picture-change = Before: { $before }. After: { $after }.
picture-change-pending = Before: { $before }. After: not known yet.
# One item of $before or $after.
picture-holds = { $who } { $partitions }
picture-holds-nothing = { $who } idle
picture-first-records = The producer, and the records that it has written
picture-log = Each partition as a row of records

##

stage-topic = Topic { $name }
stage-topics =
    { $n ->
        [one]
            { $partitions ->
                [one] { $n } topic, { $partitions } partition
               *[other] { $n } topic, { $partitions } partitions
            }
       *[other]
            { $partitions ->
                [one] { $n } topics, { $partitions } partition
               *[other] { $n } topics, { $partitions } partitions
            }
    }
# For a screen reader. $name is a partition, and the other values are offsets.
stage-tile = { $name }: log end { $end }, processed { $processed }, committed { $committed }.
# $client is a client library, such as Java. In .manual, "they" are consumers that use assign().
stage-group = Consumer group “{ $name }”
    .with-client = Consumer group “{ $name }”, with { $client }
    .manual = Not members, but commit as “{ $name }”
client-java = Java
client-spring = Spring
client-librdkafka = librdkafka
client-kafkajs = KafkaJS
client-sarama = Sarama
# The caption of a pod. The longest form that fits is shown.
pod-any = pod
pod-named = pod { $name }
# $state is one of the labels below.
pod-with-state = { $name }: { $state }
pod-starting = ready in { $time }
    .brief = { $time }
pod-pre-stop = stops in { $time }
    .brief = { $time }
# The pod will be killed when $time has passed.
pod-closing = killed in { $time }
    .brief = { $time }
pod-gone = pod is gone
    .brief = gone
pod-new = new pod
    .brief = new
pod-old = old pod
    .brief = old
# The protocol of a member.
stage-classic = classic
    .brief = old
stage-new = KIP-848
    .brief = 848
stage-producer = Producer
# $n records. Under the producer, as are the next two.
stage-rate = { $n } a second
stage-rate-slow = { $n } a minute
stage-rate-none = paused
# It follows a dot.
stage-scale =
    { $n ->
        [one] = { $n } record
       *[other] = { $n } records
    }
    .tip = A pile is what is still to be read. Reading removes nothing from Kafka.
# Here and in the labels below, $n counts records, and "done" is short for "processed".
stage-waiting = { $n } waiting
# This and the next are said of a pile of waiting records.
stage-growing = growing
stage-draining = shrinking
stage-twice = done twice
    .counted = { $n } done twice
    .brief = { $n } redone
    .so-far = { $n } redone so far
    .tip = Duplicates: processed, not committed, and so processed again. The ring has the colour of the consumer that processed them first.
stage-lost = never done
    .counted = { $n } never done
    .brief = { $n } lost
    .in-tray = { $n } committed, not done
    .tip = Lost: the group skipped these records, and no consumer will come back for them.
stage-tray = done, not committed
    .brief = not committed
    .briefest = uncommitted
    .counted = { $n } done, not committed
    .counted-brief = { $n } not committed
    .tip = Records that are processed, but Kafka does not know that yet. A commit empties this tray. The next owner processes again whatever is left in it.
# In the tray of the consumer that did them first.
stage-echoes = redone by another
    .brief = handed on
# Of a partition that nobody reads.
stage-unread = no reader
    .brief = unread
# Both count partitions.
stage-unread-share = { $n } of { $all } unread
# The partition's share of its topic's records.
stage-hot = hot key: gets { $n }%
    .brief = gets { $n }%
# Of a partition whose topic no consumer subscribes to.
stage-unsubscribed = not wanted
stage-lag = lag { $n }
# On a consumer's card. $n counts its partitions.
stage-holds = owns { $n }
stage-ring = The session timer. Each heartbeat refills it; when it is empty, the coordinator removes the member.
stage-coordinator = Coordinator
stage-generation = generation { $n }
stage-events = Events
stage-details = Details
    .tip = Show the coordinator's states, the list of events, and each partition's offsets.
stage-racks = Replicas in rack { $racks }.

## What a consumer is doing, on its card.

status-reading = reading
status-idle = idle
status-paused = paused
status-joining = joining
status-busy = busy
# It fills its caches after being given partitions.
status-warming = warming
# It is in its listener, giving up partitions.
status-revoking = revoking
# It is out of the group, but still runs.
status-removed = removed
status-stalled = stalled
status-retrying = commit stuck
status-disconnected = cut off
status-stopping = stopping
status-killed = crashed
status-failed = failed
# The coordinator does not let it join.
status-refused = refused
status-starting = starting
status-stopped = stopped
status-back = back in { $time }
status-catching-up = catching up
    .brief = behind
status-falling-behind = falls behind
    .brief = behind
status-too-slow = too slow
    .brief = slow
# More records arrive than it can process.
status-swamped = gets too much
    .brief = too much
# Both are records a second.
status-rates = { $gets }/s in, { $does }/s done
# Of records that are being processed again.
status-first-done = first done by { $who }
# Its batch takes more time than is allowed between polls.
status-too-late = batch too long
    .brief = too long
status-repeating = redoing work
    .brief = redoing
# Records of its batch.
status-batch = { $n } of { $all }
    .tip = Its batch. It can poll again only when the whole batch is processed. The red part comes after max.poll.interval.ms has run out.
status-rejoining = has rejoined
# $status is one of the labels above.
status-leader = leader
    .beside = { $status }, leader
status-manual = assign()
status-static = static id
status-rack = rack { $rack }

# The coordinator gets no heartbeats from it.
status-silent = silent

## What the coordinator is doing. Most are followed by a time, and some by what happens then.

wait-nothing = Hears from every member
wait-moving = Moves to another broker
wait-nobody = Has no members
wait-sharing = Assigns the partitions
wait-session = Waits to hear from { $who }
wait-return = Keeps a place for { $who }
wait-ghost = Waits to hear from the old { $who }
wait-poll = { $who } must poll again
wait-metadata = Waits for { $who } to notice
wait-initial-delay = Waits for more members
wait-barrier = Waits for { $who } to rejoin
# $who must give up partitions.
wait-release = Waits for partitions from { $who }
# The plan is the assignment, and $who is the leader.
wait-leader = Waits for a new plan from { $who }
# After wait-session and a time. The coordinator then removes the member.
wait-then-expiry = then removes it
# After wait-poll and a time. The subject is the member.
wait-then-eviction = or is removed
# The time that is left to wait.
wait-more = { $time } more
wait-about = about { $time }
wait-at-most = up to { $time }
wait-within = within { $time }

## The table of members under KIP-848.

epochs-name = KIP-848

epochs-assignor = The broker's assignor
    .tip = group.remote.assignor. uniform balances the load and moves little; server-range splits each topic as Range does.
epochs-counter = group epoch { $n }
epochs-epoch = epoch
    .tip = The member epoch: the latest target that it has caught up with. Red while it is behind.
# This and the next are a legend: partitions that a member has yet to give up, or to get.
epochs-to-give-up = to give up
epochs-to-get = to get
epochs-has = current
    .tip = Its current partitions. It has been told to give up the hatched ones, and nobody else may have them yet.
epochs-target = target
    .tip = What the broker's assignor wants it to have. It does not have the dashed ones yet.
# Both count members.
epochs-arrived = { $n } of { $all } at their target
epochs-state-stable = STABLE: { $who } has all that it was last told to have.
epochs-state-unrevoked = UNREVOKED_PARTITIONS: { $who } keeps its old epoch until it has given up the hatched partitions.
epochs-state-unreleased = UNRELEASED_PARTITIONS: { $who } waits for others to give up the dashed partitions.
epochs-state-away = { CAPITAL($who) } has left with epoch −2, as a static member does. Its partitions are kept for it.
epochs-state-former = This member is the old process of { $who }. It keeps its partitions until its session expires.
epochs-wait = Waits for a heartbeat from { $who }
epochs-wait-join = Waits for someone to join
epochs-follower = { CAPITAL($who) } knows only its own partitions. There is no leader: the [[coordinator]] alone knows the whole assignment.
epochs-member-epoch = Member epoch
epochs-member-target = Target, which only the broker knows

##

reads-gap = nobody reads { $partition } for { $time }
reads-gap-unowned = no member reads { $partition } for { $time }
reads-warped = time not to scale
reads-legend = nobody is reading
reads-legend-unowned = no member is reading

## Before and after a rebalance.

change-title = This rebalance
change-first = First assignment
change-none = There has been no rebalance.
change-before = Before
change-after = After
# Of a consumer that was not a member before.
change-new = new
change-previous = Previous rebalance
change-next = Next rebalance
change-replay = Replay this rebalance
change-compare = Compare with other strategies
change-compare-own = Compare the configurations
change-algorithm = How?
    .tip = Step through the algorithm, one partition at a time.
# A column head over a group's first assignment: what each consumer was given.
change-given = Given
change-coming = The next rebalance
change-last = The last assignment

## Each stands under a large figure.

stat-out-of-order = out of order
    .tip = Records that were first processed after a later record with the same key, over the run so far.
stat-overtaken = within a key, so far
# It and the other labels under a figure may select on that figure, $n.
stat-moved = moved
    .tip = Partitions that changed owner, compared with the fewest moves that reach the best possible balance.
# $n is the fewest moves that were needed.
stat-enough =
    { $n ->
        [one] { $n } was enough
       *[other] { $n } were enough
    }
# This and the next stand under "moved". The next means that the load is still not balanced.
stat-fewest = fewest possible
stat-uneven = but left uneven
# Of consumers that stopped reading.
stat-stopped = stopped
    .tip = Consumers that gave up everything they were reading, whether or not they got it back.
stat-eager = eager protocol
stat-cooperative = cooperative
# No consumer was reading.
stat-none-reading = none was reading
stat-idle = idle
    .tip = Members with no partition.
stat-of-consumers =
    { $n ->
        [one] of { $n } consumer
       *[other] of { $n } consumers
    }
stat-assigned = assigned
    .tip = Partitions that got their first owner.
stat-first-owners =
    { $n ->
        [one] partition
       *[other] partitions
    }
# Under a number of partitions, such as 2–3: so many for each consumer.
stat-busiest = each
    .tip = The most partitions that any consumer has, and the fewest.
stat-duplicates = done twice
    .tip = Duplicates: records processed again, because the new owner starts from the last committed offset.
stat-since-commit = since last commit
# Under "done twice". "It" is the new owner.
stat-once-caught-up = once it has caught up
stat-all-committed = all was committed
stat-skipped = skipped
    .tip = Records that were skipped and will never be processed.
stat-never-processed = never processed
stat-per-consumer = per consumer
# No move was needed.
stat-none-needed = none was needed
stat-no-barrier = no barrier

## Records that were repeated or skipped.

mark-wide-repeated = { $n } done twice
mark-wide-skipped = { $n } never done
mark-wide-both = { $repeated } done twice, { $skipped } never done
mark-short-repeated = { $n } twice
mark-short-skipped = { $n } lost
mark-short-both = { $repeated } twice, { $skipped } lost
mark-repeated =
    { $n ->
        [one] { $n } record of { $partition } processed again
       *[other] { $n } records of { $partition } processed again
    }
mark-skipped =
    { $n ->
        [one] { $n } record of { $partition } skipped
       *[other] { $n } records of { $partition } skipped
    }
mark-repeated-in-several =
    { $n ->
        [one]
            { $count ->
                [one] { $n } record of { $count } partition processed again
               *[other] { $n } record of { $count } partitions processed again
            }
       *[other]
            { $count ->
                [one] { $n } records of { $count } partition processed again
               *[other] { $n } records of { $count } partitions processed again
            }
    }
mark-skipped-in-several =
    { $n ->
        [one]
            { $count ->
                [one] { $n } record of { $count } partition skipped
               *[other] { $n } record of { $count } partitions skipped
            }
       *[other]
            { $count ->
                [one] { $n } records of { $count } partition skipped
               *[other] { $n } records of { $count } partitions skipped
            }
    }
mark-both =
    { $repeated ->
        [one] { $repeated } record processed again, and { $skipped } skipped
       *[other] { $repeated } records processed again, and { $skipped } skipped
    }
# $what is one of the five labels above.
mark-largest = { $what }, in { $count } ranges. This is the longest:
mark-offsets = { $what } (offsets { $from } to { $to }).
# In these reasons, "them" is the records, $first is the consumer that had them first, and $by is the next one.
mark-why-killed = { CAPITAL($first) } had processed them but not committed when it was killed, so { $by } resumed from the older committed offset.
mark-why-evicted = A consumer that was removed from the group cannot commit, so both it and the next owner processed them.
mark-why-revoked = { CAPITAL($first) } processed them after its last accepted commit, and then gave the partition up. Committing on revoke prevents this.
mark-why-closed = { CAPITAL($first) } closed and could not commit them, so { $by } resumed from the older committed offset.
mark-why-overlap = { CAPITAL($first) } and { $by } both read this partition: `assign()` gives no exclusive right to it.
mark-why-reset = There was no committed offset, so `auto.offset.reset` made { $by } start after them. With `earliest` it would have read them.
mark-why-committed-first = Their offsets were committed before { $first } had processed them, and then its process ended.
mark-why-queue = Auto-commit counts what poll() has returned. These were still queued for the threads of { $first } when its process ended.
mark-why-deleted = The topic was deleted before anyone read them.

##

record-written = written at { $time }

log-legend-filled = Filled: processed. Unfilled: waiting.
# The ring marks the records with the key $key.
log-legend-key = Ring: { $key }.
log-legend-twice = Ringed: processed twice.
log-legend-never = Crossed out: lost.
log-committed = committed
