### Comparing configurations, and what the events cost each.

versus-strategies =
    { $n ->
        [one] Same group, { WORDS($n) } strategy.
       *[other] Same group, { WORDS($n) } strategies.
    }
versus-configurations =
    { $n ->
        [one] Same group, { WORDS($n) } configuration.
       *[other] Same group, { WORDS($n) } configurations.
    }
versus-invite = Try killing a consumer.
versus-events = Same group, same events.
versus-many-events =
    { $n ->
        [one] Same group, same { WORDS($n) } event. The last of them:
       *[other] Same group, same { WORDS($n) } events. The last of them:
    }
versus-hurry = Same group, same events: { $n } so far. Pause to see the details.
versus-brings-strategy = New processes use { $strategy }.
# $at is a time on the run's clock. An .in-list is the same event in a list of several.
versus-kill = Same group, same failure: { $who } is killed.
    .in-list = At { $at }, { $who } is killed.
versus-stop = Same group, same change: { $who } stops cleanly.
    .in-list = At { $at }, { $who } stops cleanly.
versus-start = Same group, same change: { $who } starts.
    .in-list = At { $at }, { $who } starts.
versus-restart = Same group, same change: { $who } is restarted.
    .in-list = At { $at }, { $who } is restarted.
versus-rolling-restart = Same group, same deploy: each consumer is restarted in turn.
    .in-list = At { $at }, each consumer is restarted in turn.
versus-rollout = Same group, same deploy: Kubernetes replaces every pod.
    .in-list = At { $at }, Kubernetes begins to replace every pod.
versus-move-coordinator = Same group, same failure: the coordinator moves to another broker.
    .in-list = At { $at }, the coordinator moves to another broker.
# $n is a number of consumers or pods.
versus-scale = Same group, same change: it is scaled to { $n }.
    .in-list = At { $at }, the group is scaled to { $n }.
versus-stall = Same group, same failure: { $who } hangs for { $time }.
    .in-list = At { $at }, { $who } hangs for { $time }.
versus-disconnect = Same group, same failure: { $who } is cut off for { $time }.
    .in-list = At { $at }, { $who } is cut off for { $time }.
# A topic grows by getting more partitions.
versus-add-partitions = Same group, same change: topic { $topic } grows.
    .in-list = At { $at }, topic { $topic } grows.
versus-create-topic = Same group, same change: topic { $topic } is created.
    .in-list = At { $at }, topic { $topic } is created.
versus-delete-topic = Same group, same change: topic { $topic } is deleted.
    .in-list = At { $at }, topic { $topic } is deleted.
versus-set-rate =
    { $n ->
        [one] Same group, same load: topic { $topic } gets { $n } record a second.
       *[other] Same group, same load: topic { $topic } gets { $n } records a second.
    }
    .in-list =
        { $n ->
            [one] At { $at }, topic { $topic } gets { $n } record a second.
           *[other] At { $at }, topic { $topic } gets { $n } records a second.
        }
versus-deploy = Same group, same deploy: the consumers are restarted in turn.
    .in-list = At { $at }, the consumers are restarted in turn.
versus-kill-several = Same group, same failure: { $who } are killed.
    .in-list = At { $at }, { $who } are killed.
versus-start-several = Same group, same change: { $who } start.
    .in-list = At { $at }, { $who } start.
# A verb.
versus-open = Open
    .tip = Open this configuration in the playground.
versus-open-name = Open { $name } in the playground
# To deal is to assign partitions, one at a time.
versus-algorithm-name = How { $name } deals
# $settings is a list of settings, or the next message if there are many.
versus-with = With { $settings }.
versus-settings = { WORDS($n) } settings
versus-deploy-revoked =
    { $n ->
        [one] Consumers have given up { $n } partition in all.
       *[other] Consumers have given up { $n } partitions in all.
    }
versus-deploy-kept = No rebalance has taken a partition away.
versus-rebalances = Rebalances
# $moved counts partitions.
versus-which-rebalance = Rebalance { $n } of { $all }: { $moved } moved.

## One line that sums up a side.

motto-range = Splits each topic on its own.
motto-roundrobin = Assigns every partition in turn.
motto-sticky = Keeps what it can.
motto-cooperative-sticky = Keeps what it can, and keeps reading.
# The host page is the one that embeds Rebalance Lab.
motto-custom = A strategy from the host page.
motto-unchanged = { $strategy }.
motto-unchanged-eager = { $strategy }, with eager rebalances.
motto-uniform = No barrier, and keeps what it can.
motto-server-range = No barrier; splits each topic on its own.
motto-upgrade = Starts like this, then moves to KIP-848.
motto-downgrade = Starts like this, then moves to the classic protocol.
motto-dynamic = A restarted consumer is a new member.
motto-static = A restarted consumer is the same member.
motto-commit-auto = The client commits every few seconds.
motto-commit-sync = It commits after each batch, and waits.
motto-commit-async = It commits after each batch, without waiting.
motto-commit-first = It commits each batch before processing it.
motto-revoke-commits = Its listener commits when a partition is revoked.
motto-revoke-does-not = Its listener does not commit.

##

contrast-dynamic-members = Dynamic members
contrast-static-members = Static members
contrast-auto-commit = Auto-commit
contrast-commit-after = Commit after processing
contrast-commit-before = Commit before processing
contrast-no-commit-on-revoke = No commit on revoke
contrast-long-session = Session of 45 s
contrast-short-session = Session of 10 s
contrast-strategies = Strategies
# A heading that follows "Strategies", over ready-made comparisons.
contrast-ready = Or one setting against another
contrast-protocol = Eager, cooperative and KIP-848
contrast-static = Dynamic and static
contrast-commit = Commit modes
contrast-revoke = Commit on revoke
contrast-timeout = Session timeouts
contrast-own = Each configuration
contrast-add = Add configuration
contrast-remove = Remove configuration

## A .counted stands under a large figure, and a .note under that.

cost-title = What it has cost so far
cost-so-far = So far
cost-by-group = What it has cost each group so far
cost-wait = Longest wait
    .tip = The longest that any record has waited to be processed, from the first event on. It includes records that are still waiting.
    .note = of one record
cost-duplicates = Duplicates
    .tip = Records processed again, because the new owner starts from the last committed offset.
    .note = done twice
    .counted =
        { $n ->
            [one] Duplicate
           *[other] Duplicates
        }
cost-skipped = Skipped
    .tip = Records that were skipped and will never be processed.
    .note =
        { $n ->
            [one] record lost
           *[other] records lost
        }
cost-out-of-order = Out of order
    .tip = Records that were first processed after a later record with the same key.
    .note = within a key
cost-gap = Longest gap
    .tip = The longest that any one partition has gone without a reader.
    .note = in one partition
cost-unread = Unread time (sum)
    .tip = Time without a reader, added up over partitions. Ten partitions that wait one second each make ten seconds.
cost-lag = Peak lag
    .tip = The highest that log end minus committed offset has been, added up over partitions.
    .note = records
cost-errors = Errors
    .tip = Failed commits, and errors that ended a process.
    .counted =
        { $n ->
            [one] Error
           *[other] Errors
        }
cost-rebalances = Rebalances
    .tip = Generations that reached Stable, or targets under KIP-848. A cooperative handover counts as two.
    .counted =
        { $n ->
            [one] Rebalance
           *[other] Rebalances
        }
cost-moves = Moves
    .tip = Partitions that changed owner, over all rebalances.
    .counted =
        { $n ->
            [one] Move
           *[other] Moves
        }
cost-revoked = Revoked
    .tip = Partitions that their owners stopped reading for a rebalance, even if they got them back.
cost-caches = Cache rebuilds
    .tip = Partitions passed to a consumer's onPartitionsAssigned callback. Each is a cache or state store to fill.
    .counted =
        { $n ->
            [one] Cache rebuild
           *[other] Cache rebuilds
        }
cost-requests = Protocol requests
    .tip = JoinGroup, SyncGroup and LeaveGroup requests; under KIP-848, heartbeats that join, acknowledge or leave.
    .counted =
        { $n ->
            [one] Protocol request
           *[other] Protocol requests
        }
cost-in-all = in all
# In this and the next four, $n is a count or a time. "Anyway" means in the same run without the events.
cost-anyway = { $n } without the events
cost-anyway-short = { $n } anyway
cost-wait-anyway = since the event; { $n } anyway
cost-before = { $n } before the events
cost-before-short = { $n } before
cost-since-event = Counted from the first event, at { $time }.
cost-since-formed = Counted since the group formed.
cost-since-backlog = Counted since the group formed. The backlog's wait and lag count from the start.
cost-nothing-yet = Nothing has been done to the group yet.
cost-key-sum = Unread time is added up over partitions.
cost-key-anyway = “Anyway” is the same run without the events.
cost-key-wait = A wait counts from the first event.
cost-key-before = “Before” is the lag that built up between commits before the events.
cost-key-marks = The lowest figure is marked, and so is any that is almost as low.
# A side is one of the configurations that are compared. Its troubles are listed below.
cost-key-troubles = A side in trouble is never marked.

## What keeps a side from winning. A .label stands beside the side's name.

# The process ends with the error $error.
trouble-refused = At least one consumer ends with { $error }.
    .label = refused
trouble-loses =
    { $n ->
        [one] { $n } record is lost.
       *[other] { $n } records are lost.
    }
    .label = loses records
trouble-not-recovered = The group has not recovered by the end.
    .label = not recovered
trouble-in-brief = Not recovered.
trouble-falls-behind = The group cannot keep up, so its lag keeps growing.
    .label = falls behind
