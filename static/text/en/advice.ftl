### Under a what-if: what each alternative gains and gives up, and how to roll it out.

advice-title = What each alternative changes, over the whole run
advice-cheap = An eager rebalance stops everyone, but only for the slowest batch and the warm-up. If your consumers fill caches or hold long batches, add that to the assumptions before you trust these figures.
advice-name = Changing to { $name }
advice-verdict-worse = Worse here.
advice-verdict-no-cure = This does not solve the problem.
advice-verdict-cures-refusal = Better here: no consumer is refused, and with today's settings one is.
advice-verdict-cures-loss = Better here: it loses no records, and today's settings do.
advice-verdict-recovers = Better here: the group recovers, and with today's settings it does not.
advice-verdict-same = It makes no difference here.
advice-verdict-waits-alike = The longest wait is about the same.
advice-verdict-waits-less = The wait is shorter here.
advice-verdict-waits-longer = The wait is longer here.
advice-verdict-heartbeats = The wait is longer, because each handover waits for a heartbeat.
advice-verdict-kept = The wait is longer, because partitions are kept for their own consumer while it is down.
advice-verdict-session = The wait is longer, because a silent consumer is removed only after a session timeout of { $session }, instead of { $own }.
advice-verdict-trade = It disturbs fewer partitions, which helps if a warm-up or a slow member makes each rebalance costly.
advice-verdict-calmer = It disturbs fewer partitions.
advice-verdict-rougher = It disturbs more partitions.
# Two headings, over what an alternative does better and what it does worse.
advice-gains = Gains
advice-losses = Gives up
advice-nothing = Nothing in this run.
advice-instead = { $figure } instead of { $own }

advice-syntax = How settings are written
advice-syntax-properties = Properties
advice-syntax-spring-yaml = Spring YAML
advice-syntax-spring-properties = Spring properties
advice-syntax-cloud-stream = Cloud Stream
advice-syntax-other = Another client
advice-own-assignor = The group has its own assignor
advice-client-java = The Java client
advice-client-spring = Spring
advice-client-librdkafka = librdkafka
advice-client-kafkajs = KafkaJS
advice-client-sarama = Sarama
advice-client-other = Your client
advice-caveat = These results are the Java client’s, and those of { $client } may differ. Duplicates, skipped records and errors are left out, because they depend on when a client commits.
advice-caveat-other = These results are the Java client’s, and those of your client may differ. Duplicates, skipped records and errors are left out, because they depend on when a client commits.
advice-caveat-spring = These results are the Java client’s, which Spring uses. Errors are left out, because Spring retries a commit that a rebalance refused.
advice-caveat-spring-revoke = These results are the plain Java client’s. Duplicates and errors are left out, because Spring also commits when it gives up a partition.
advice-caveat-simulated = These results are those of { $client }, and the advice is for another client. Figures that depend on when a client commits are left out.
# "its session" is the consumer's.
advice-caveat-kafkajs = KafkaJS sends heartbeats only between records, so a slow record can end its session.
advice-spring-overrides = A setting on a single listener or binding overrides the application’s. If you have such a setting, change it there too.
advice-lacks-kafkajs = KafkaJS has no cooperative strategy, no static ids and no KIP-848, so none of them is advised.
advice-lacks-sarama = Sarama does not have KIP-848, so it is not advised.
# Follows advice-lacks-sarama. "It" is Sarama.
advice-unsimulated-sarama = It has a cooperative strategy from 1.60.1, but that is not simulated, so it is not compared.
advice-obstacle-static = { $client } does not have static ids.
advice-obstacle-protocol = { $client } does not have KIP-848.
advice-obstacle-assignor = { $client } does not have the { $strategy } strategy.
advice-obstacle-custom = This assignor exists only here. It must first be written for your client.
advice-obstacle-mixed = librdkafka does not start with an eager and a cooperative strategy in one list.
advice-obstacle-session = librdkafka does not start with a session timeout above `max.poll.interval.ms`.
advice-obstacle-setting = { $client } does not use { $key } in the way that the Java client does, so this change is not advised.
advice-obstacle-names = Static ids are not advised under a Deployment. Each new pod has a new name, so every deploy would leave partitions unread for a whole session timeout. Static ids can help if you change to a StatefulSet.
advice-obstacle-other = { $client } cannot make this change.

advice-drawback-stop = The whole group must be stopped once to make this change.
advice-drawback-commits = A consumer keeps reading during a rebalance, and a manual commit can fail then. If it does, poll and commit again.
advice-drawback-auto-commit = With auto-commit, librdkafka can commit a record before it is processed, and a crash then loses it. To prevent that, turn `enable.auto.offset.store` off and store each offset yourself after processing.
advice-drawback-store = With `enable.auto.offset.store` off, the application must store each offset itself after processing. Otherwise nothing is committed.
advice-drawback-two-rounds = A partition that moves between running consumers takes two rebalances.
advice-drawback-broker-decides = The broker sets the session timeout and the heartbeat interval, and a client’s own assignor no longer runs. One group can be given its own `consumer.session.timeout.ms`, from 45 s to 60 s by default.
advice-drawback-group-session = The broker sets the session timeout. One group can be given its own `consumer.session.timeout.ms`, from 45 s to 60 s by default.
advice-drawback-joins = Partitions with the same number in different topics no longer stay on one consumer. A join of two topics may rely on that.
advice-drawback-server-range = To keep Range’s layout, set `group.remote.assignor` to `range` instead.
advice-drawback-other-session = Your session timeout of { $own } becomes { $session }. That alone decides how soon a crash is noticed.
advice-drawback-incumbent = Under KIP-848, a second consumer with the same instance id is refused and stops, while the first keeps its place. So after a crash, the replacement fails until the old session ends.
advice-drawback-range = Range gives each topic’s extra partitions to the same consumers.
advice-drawback-static = Nobody reads a stopped consumer’s partitions until it is back, for up to { $session }. Keep the session timeout above the time that a restart takes.
advice-drawback-session = With the longer session timeout, a crash goes unnoticed for up to { $session }.
advice-drawback-short-session = A consumer that is silent for { $time }, because of a pause or the network, is removed from the group.
advice-drawback-hang = A rebalance can wait up to { $time } for a consumer that hangs.
advice-drawback-batches = Work that you do once for each batch, such as a commit, is done more often.
advice-drawback-heartbeats = The broker gets more heartbeats.
advice-drawback-more-commits = The broker gets more commits.

# A heading over the steps that deploy the change. Below, "roll out" is to deploy by restarting the consumers one by one.
advice-rollout = To roll it out
advice-copied = The lines are on the clipboard.
advice-step-check-client = Look these settings up in your client’s manual, which may spell them in its own way. Stop here if it does not have them: kafka-go, for example, has no cooperative strategy, no static ids and no KIP-848.
advice-step-check-sarama = Check that `config.Version` is 2.4 or later. The cooperative strategy also needs Sarama 1.60.1 or later.
advice-step-check-versions = Check that the brokers run Kafka 4.0 or later, with the feature `group.version` at 1 or more.
advice-step-java-version = The Java client needs 4.0 too.
advice-step-spring-version = The Java client needs 4.0 too, as in Spring Boot 4.
advice-step-librdkafka-version = librdkafka needs 2.12. If you subscribe by a pattern, it must now match whole topic names.
advice-step-check-upgrade = Check that the brokers’ `group.consumer.migration.policy` is `bidirectional` (the default) or `upgrade`. If it is not, do not use a rolling restart: stop every consumer, wait until the group is empty, and then start them with the lines below.
advice-step-check-downgrade = Check that the brokers’ `group.consumer.migration.policy` is `bidirectional` (the default) or `downgrade`. If it is not, do not use a rolling restart: stop every consumer, wait until the group is empty, and then start them with the lines below.
advice-step-check-session-limits = First change the brokers’ `group.min.session.timeout.ms` or `group.max.session.timeout.ms`. By default they refuse a session timeout outside 6 s to 30 min.
advice-step-check-own-assignor = Your own assignor will no longer run. Stop here if the application relies on it, as Kafka Streams does.
advice-step-check-listener = If you have a rebalance listener, check it: it will be given only the partitions that change owner.
advice-step-incremental-assign = A listener that calls `assign()` must call `incremental_assign()` and `incremental_unassign()` instead.
advice-step-check-handler = Check your handler: `Setup` and `Cleanup` will no longer run at each rebalance.
advice-step-add-commits = First make the application commit its offsets itself. Without auto-commit, nothing else commits them.
advice-step-offer-both = Roll out both strategies first, since members need a strategy in common.
advice-step-offer-both-if-old = Roll out both strategies first. Skip this if your clients use the default list of Kafka 3.0 or later, which is the same.
advice-step-keep-yours = If the group uses another strategy today, put that one first instead.
advice-step-name-own = Replace `YOUR_ASSIGNOR` with the one that you have today.
advice-step-drop-old = When every consumer has both strategies, roll out the new one alone.
advice-step-stop-all = Stop every consumer.
advice-step-stop-mixed = librdkafka cannot offer the old and the new strategy together, so a rolling restart would fail.
advice-step-stop-sticky-data = The broker does not convert a running group that uses librdkafka’s `cooperative-sticky`, so a rolling restart would fail.
advice-step-stop-own-data = The broker does not convert a running group whose assignor adds data to its assignments, and your assignor may do that.
advice-step-stop-unknown = A rolling restart is safe only if your client’s manual describes one.
advice-step-remove-members = Static members stay in the group when they stop, and nothing is read until their sessions end, after { $session }. To avoid that wait, remove them with `removeMembersFromConsumerGroup` of Java’s admin client.
# In these steps, "this" is the lines of settings shown below.
advice-step-start-all = When the group is empty, start all consumers with this.
advice-step-switch-protocol = Roll this out. The group changes protocol while it runs.
advice-step-not-converted = If the first new consumer fails with GROUP_ID_NOT_FOUND, the broker cannot convert this group while it runs. Then stop every consumer, and start them when the group is empty.
advice-step-choose-ids = Give each process a name that is unique and stays the same after a restart, such as a StatefulSet’s pod name. Stop here if it runs as a Kubernetes Deployment: each new pod has a new name, so every deploy would leave partitions unread for a whole session timeout.
advice-step-add-ids = Roll this out, with that name in place of `NAME-OF-THIS-CONSUMER`. If a process has several consumers, add a number for each. Stop each old process before its replacement starts.
advice-step-librdkafka-ids = Keep `max.poll.interval.ms` at least as long as the session timeout, and close without calling `unsubscribe()`.
advice-step-add-ids-listener = Put that name in the environment variable `INSTANCE_NAME`. Add this to each `@KafkaListener` of the group, with a different word for `LISTENER` in each: two listeners cannot share an id. Spring numbers the threads itself. Roll it out, and stop each old process before its replacement starts.
advice-step-add-ids-binding = Put that name in the environment variable `INSTANCE_NAME`. Add this for each binding of the group, with the binding’s name in place of `BINDING`: two bindings cannot share an id. Spring numbers the threads itself. Roll it out, and stop each old process before its replacement starts.
advice-step-plan-scale-in = When you scale in, remove the member with the admin client, or wait until its session ends.
advice-step-drop-ids = Roll this change out. A static member stays in the group when it stops, so its partitions are not read until its session ends, after { $session }, or until you remove it with the admin client.
advice-step-change-batch =
    { $n ->
        [one] Change your code so that it asks for one record at a time, and roll that out.
       *[other] Change your code so that it asks for at most { $n } records at a time, and roll that out.
    }
advice-step-roll = Roll this out.
advice-step-spring-auto-commit = Spring does not start with auto-commit and a manual `ack-mode`.
advice-step-remove =
    { $keys ->
        [one] Remove this wherever you set it: { $keys }.
       *[other] Remove these wherever you set them: { $keys }.
    }
advice-step-remove-or-fail =
    { $keys ->
        [one] Remove this wherever you set it, or the consumer will refuse to start: { $keys }.
       *[other] Remove these wherever you set them, or the consumer will refuse to start: { $keys }.
    }

## Above a what-if: a label, and then each thing that its figures rest on.

advice-premises = Assumptions
advice-premise-title = Assuming
advice-premise-rate =
    { $n ->
        [one] { $n } record a second
       *[other] { $n } records a second
    }
# The time to process one record.
advice-premise-processing = { $time } a record
advice-premise-warm-up = { $time } of warm-up
advice-premise-no-warm-up = no warm-up
advice-premise-no-stall = no slow member
# $down is how long a restart takes, and $every is the time between the starts of two restarts.
advice-premise-deploy = restarts of { $down }, every { $every }
advice-premise-down = a restart of { $down }
advice-premise-pods =
    { $n ->
        [one] { $n } pod
       *[other] { $n } pods
    } of { $threads ->
        [one] { $threads } consumer
       *[other] { $threads } consumers
    }
advice-premise-start-up = { $time } to start a pod
advice-premise-rollout =
    { $n ->
        [one] a rollout with up to { $n } extra pod and { $unavailable } unavailable
       *[other] a rollout with up to { $n } extra pods and { $unavailable } unavailable
    }
advice-premise-recreate = all old pods stop before a new one starts
advice-premise-stateful-set =
    { $n ->
        [one] a StatefulSet that replaces { $n } pod at a time
       *[other] a StatefulSet that replaces { $n } pods at a time
    }
advice-premise-grace = { $time } for a pod to stop
advice-premise-autoscale =
    { $n ->
        [one] autoscaling from { $least } to { $n } pod
       *[other] autoscaling from { $least } to { $n } pods
    }
advice-premise-assignment = today’s assignment
# A button (verb).
advice-premise-edit = Edit
advice-premise-advice = What to change
