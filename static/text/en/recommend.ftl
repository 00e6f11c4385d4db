### What a search for a better configuration has found. The times are those of common.ftl.

## The change. $from is the value today, and $to is the new one.

recommend-records =
    { $to ->
        [one] Take one record at a time instead of { $from }.
       *[other] Take { $to } records at a time instead of { $from }.
    }
recommend-poll-interval = Allow { $to } between two polls instead of { $from }.
recommend-rebalance-timeout = Set the rebalance timeout to { $to } instead of { $from }.
recommend-session = Set the session timeout to { $to } instead of { $from }.
recommend-poll-interval-to = Allow { $to } between two polls.
recommend-rebalance-timeout-to = Set the rebalance timeout to { $to }.
recommend-session-to = Set the session timeout to { $to }.
recommend-heartbeat = Send a heartbeat every { $to } instead of every { $from }.
recommend-commit-interval = Commit every { $to } instead of every { $from }.
recommend-assignor = Use the { $name } strategy in every consumer.
recommend-uniform = Use KIP-848, with the broker’s uniform assignor.
recommend-server-range = Use KIP-848, with the broker’s range assignor.
recommend-static-ids = Give each consumer a static id.
recommend-own-ids = Give each consumer an instance id of its own.
recommend-no-static-ids = Remove the static ids.
recommend-store = Store each offset only after its record is processed.
recommend-grace = Give a pod { $to } to stop instead of { $from }.
recommend-min-ready = Wait { $to } after a new pod is ready, before the deploy goes on.
recommend-pre-stop = Let an old pod read for { $to } more, with a `preStop` hook.
recommend-no-pre-stop = Remove the wait of { $from } in the `preStop` hook.
recommend-full-surge = Start all the new pods of a deploy at once.
recommend-none-unavailable = Stop an old pod only when a new one is ready.
recommend-rolling-update = Replace the pods a few at a time, instead of stopping them all first.

## One figure with the change, $to, and without it, $from.

recommend-recovers = The group recovers, and without the change it does not.
recommend-not-refused = No consumer fails with { $error } any more.
recommend-no-loss = No record is lost any more.
recommend-evictions = The number of times that a running consumer is removed is { $to } instead of { $from }.
recommend-wait = The longest wait of a record is { $to } instead of { $from }.
recommend-duplicates = The number of records that are processed twice is { $to } instead of { $from }.
recommend-skipped = The number of lost records is { $to } instead of { $from }.
recommend-out-of-order = The number of records that are processed out of order is { $to } instead of { $from }.
recommend-gap = The longest time that a partition is not read is { $to } instead of { $from }.
recommend-unread = Summed over all partitions, the time without a reader is { $to } instead of { $from }.
recommend-lag = The highest lag is { $to } instead of { $from }.
recommend-errors = The number of errors in the application is { $to } instead of { $from }.
recommend-rebalances = The number of rebalances is { $to } instead of { $from }.
recommend-moves = The number of partitions that move is { $to } instead of { $from }.
recommend-still-evicts =
    { $n ->
        [one] Even with this change, a running consumer is removed from the group once.
       *[other] Even with this change, a running consumer is removed from the group { $n } times.
    }

## The price that a scenario may not show.

recommend-price-fewer-records = The consumer polls more often. Work that you do once for each batch, such as a commit, is done more often too.
recommend-price-smaller-batch = You must change the number of records that your code asks for. Work that you do once for each batch is then done more often.
recommend-price-more-records = A batch takes longer, and a crash repeats more records.
recommend-price-poll-interval = A consumer that hangs keeps its partitions for up to { $time }, and a rebalance can wait that long for it.
recommend-price-rebalance-timeout = A rebalance can wait up to { $time } for a consumer that hangs.
recommend-price-longer-session = After a crash, nobody reads that consumer’s partitions for up to { $time }.
recommend-price-shorter-session = A consumer that is silent for { $time }, because of a pause or the network, is removed from the group.
recommend-price-heartbeat = The broker gets more heartbeats.
recommend-price-commits = The broker gets more commits.
recommend-price-cooperative = A partition that moves between running consumers takes two rebalances. A rebalance listener gets only the partitions that move.
recommend-price-kip-848 = The brokers need Kafka 4.0, and the client must be recent too. The broker then sets the session timeout and chooses the assignment.
recommend-price-range = Range gives the extra partitions of each topic to the same consumers.
recommend-price-joins = Partitions with the same number in different topics no longer stay on one consumer.
recommend-price-static-ids = Each consumer needs a name that stays the same after a restart. When one stops permanently, nobody reads its partitions until its session ends.
recommend-price-no-static-ids = Each restart then causes rebalances.
recommend-price-store = Your code must store each offset itself, or nothing is committed. A crash then repeats records instead of losing them.
recommend-price-grace = A pod that hangs while it stops is killed only after { $time }.
recommend-price-slower-deploy = A deploy can take longer.
recommend-price-no-pre-stop = Other work of the pod, such as answering requests, may need that wait.
recommend-price-surge = During a deploy, the cluster needs room for twice as many pods.
recommend-price-two-versions = During a deploy, the old and the new version run at the same time.
recommend-price-stop = You must stop the whole group once to make this change.
recommend-price-two-deploys = It takes two deploys. The first must offer both the old and the new strategy.

## The values for which a change does its job. $extent is "open" if no higher value was tried, and
## "point" if it works only for the scenario's own value.

# "It" is the advised change. $least and $most are times to process one record.
recommend-holds-processing =
    { $extent ->
        [point] It works only if a record takes about { $most }.
        [open] It works if a record takes from { $least } to { $most }, and perhaps longer.
       *[closed] It works if a record takes from { $least } to { $most }.
    }
recommend-holds-rate =
    { $extent ->
        [point] It works only at about { $most } records a second.
        [open] It works at { $least } to { $most } records a second, and perhaps more.
       *[closed] It works at { $least } to { $most } records a second.
    }
recommend-holds-stall =
    { $extent ->
        [point] It works only if a consumer hangs for about { $most }.
        [open] It works if a consumer hangs for { $least } to { $most }, and perhaps longer.
       *[closed] It works if a consumer hangs for { $least } to { $most }.
    }
recommend-holds-disconnection =
    { $extent ->
        [point] It works only if a consumer is silent for about { $most }.
        [open] It works if a consumer is silent for { $least } to { $most }, and perhaps longer.
       *[closed] It works if a consumer is silent for { $least } to { $most }.
    }
recommend-holds-restart =
    { $extent ->
        [point] It works only if a restart takes about { $most }.
        [open] It works if a restart takes from { $least } to { $most }, and perhaps longer.
       *[closed] It works if a restart takes from { $least } to { $most }.
    }

## No change.

recommend-none = None of the settings that this client allows cures this.
recommend-none-healthy = No setting that this client allows makes a real difference here. No running consumer is removed, and no record is lost.
recommend-none-too-slow = No setting helps, because records arrive faster than the consumers process them. Make the processing faster, or add consumers, and partitions for them.
# $change is one or more of the sentences at the top of this file.
recommend-none-but-relief = { recommend-none-too-slow } Until then, this change keeps the consumers in the group, although their lag still grows: { $change }
recommend-none-brokers-session = No setting of the client helps. Under KIP-848 the broker sets the session timeout, so ask for a longer `consumer.session.timeout.ms` for this group.
recommend-none-tried = None of the changes that were tried helps. This scenario is too large to try them all.
recommend-cut-short = This scenario is large, so some changes, seeds or ranges were not tried.
