### The page at #/import.

import-invite = See why your own group rebalances, and what a crash or a deploy would do to it.
import-reading = Reading your text…
import-headline =
    { $group }: { $consumers ->
        [one] { WORDS($consumers) } consumer
       *[other] { WORDS($consumers) } consumers
    } on { $partitions ->
        [one] { WORDS($partitions) } partition
       *[other] { WORDS($partitions) } partitions
    } of { $topics ->
        [one] { WORDS($topics) } topic
       *[other] { WORDS($topics) } topics
    }.
import-headline-assumed =
    { $group }: assuming { $consumers ->
        [one] { WORDS($consumers) } consumer
       *[other] { WORDS($consumers) } consumers
    } on { $partitions ->
        [one] { WORDS($partitions) } partition
       *[other] { WORDS($partitions) } partitions
    }, until more output is pasted.
# "behind": the group's lag is $lag records.
import-headline-behind =
    { $group }: { $consumers ->
        [one] { WORDS($consumers) } consumer
       *[other] { WORDS($consumers) } consumers
    } on { $partitions ->
        [one] { WORDS($partitions) } partition
       *[other] { WORDS($partitions) } partitions
    } of { $topics ->
        [one] { WORDS($topics) } topic
       *[other] { WORDS($topics) } topics
    }, { $lag ->
        [one] { $lag } record
       *[other] { $lag } records
    } behind.
import-more = and { $n } more

# A heading: paste text, or drop files.
import-paste = Paste or drop
import-text = Tool output and settings
import-placeholder = Paste here, or drop files on the page.
import-pasted = Pasted text
import-large-paste = Long paste { $n }
# $source is a file's name or import-pasted. $why is a clause such as import-unopened.
import-problem = { $source }: { $why }
import-open = Open files
import-sample = Try a sample
import-clear = Clear
import-remove = Remove this file
import-remove-name = Remove { $name }
import-show-line = Show the line
import-unopened = the browser could not read this file
import-privacy = Nothing leaves your browser. Links hold only what is simulated, with its names unless you replace them. They never hold this text, a password or a host’s address.

import-guide = What to paste
import-guide-any = Any of these, in any mix and order. Prompts, warnings and wrapped lines do no harm.
import-guide-logs = Why it rebalanced
    .how = Logs of its consumers, of its brokers, or of both: whole files, gzip or a few lines. The consumers may be Java, librdkafka, KafkaJS or Sarama.
import-guide-offsets = Members, assignment and lag
    .how = `kafka-consumer-groups --describe --group NAME` or `rpk group describe NAME`
import-guide-members = Idle members and static ids
    .how = `kafka-consumer-groups --describe --group NAME --members --verbose`
import-guide-state = The strategy in use
    .how = `kafka-consumer-groups --describe --group NAME --state`
import-guide-settings = Timeouts, batches and commits
    .how = A consumer’s properties, YAML, JSON, environment or source code, or the part of a log that starts with `ConsumerConfig values:`
import-guide-manifests = Pods, rollouts and autoscaling
    .how = Its Deployment or StatefulSet and its ScaledObject, as files or from `kubectl get -o yaml`
import-guide-topics = Partition counts
    .how = `kafka-topics --describe`

import-read = What was read
import-read-state = State
import-read-protocol = Protocol
import-read-assignor = Strategy
import-read-members = Members
import-read-at-least = at least { $n }
import-read-partitions = Partitions
import-read-lag = Lag
import-read-topics = Topics described
import-read-yes = Yes
import-read-no = No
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

# A heading: the group at the start of the simulation.
import-group = The group as it opens
# The label of a menu that chooses a group.
import-choice =
    { $n ->
        [one] One of { $n } group
       *[other] One of { $n } groups
    }
import-consumer = Consumer
import-static = static
import-idle = idle

import-flags = Worth a look
import-flag-none = No idle consumer and no skew in what was read.
# $n is a number of records. "once": as soon as.
import-flag-budget = A full batch of { $n } takes longer than the poll interval of { $interval } once a record takes { $allowed } on average.

import-assumptions = Assumptions
    .why = Check the marked values, which are guessed or assumed. No tool prints your rate or your processing time. If you empty a field, it goes back to its original value.
import-assumptions-load = Load
import-assumptions-settings = Settings
import-assumptions-what-if = Deploy and scale-out
import-assumptions-pods = Kubernetes
import-assumptions-autoscaler = Autoscaler
import-reset = Reset assumptions
import-set-aside = The assumptions that you changed earlier are not used here.
import-restore = Use them again
import-place-pasted = line { $line }
# Two choices for import-key-subscriptions, "Each subscribes to". "Each" is each consumer.
import-subscriptions-all = Every topic
import-subscriptions-own = Its own topics
import-key-rate = Records a second
    .tip = The total for all the group’s topics, spread evenly over their partitions.
import-key-processing = Time for one record
    .tip = The mean, such as 500us or 20ms.
import-key-warm-up = Warm-up
    .tip = Time to rebuild caches when a consumer is given partitions.
import-key-consumers = Consumers
import-key-partitions = Partitions
import-key-strategy = Strategy
    .tip = Sticky and CooperativeSticky give the same assignment. The output of --state tells them apart.
import-key-client = Client
    .tip = It decides the defaults, how the group is simulated, and the advice. Confluent’s clients for Python, Go, .NET and JavaScript are librdkafka.
import-key-static = Static members
    .tip = Each has its own group.instance.id. The output of --members shows them.
import-key-subscriptions = Each subscribes to
import-key-batch = Records at a time
    .tip = How many records the application asks librdkafka for in one call.
import-key-commit = Commits
# Fields, each followed by a time. "One" in the next is a restart.
import-key-down = A restart takes
import-key-every = One begins every
import-key-wave = Processes restarted at once
import-key-add = Consumers added
import-key-together = One process on each host
    .tip = Consumers on one host crash and restart together, as the threads of one process do.
# A checkbox: simulate the crash, deploy or scale-out with Kubernetes pods.
import-key-pods = Play what-ifs in pods
    .tip = Without this, a deploy restarts the consumers in waves, from today’s assignment.
# The Kubernetes kind: Deployment or StatefulSet.
import-key-kind = Kind
import-key-replicas = Pods
import-key-threads = Consumers in each pod
import-key-start-up = A pod starts in
    .tip = From its creation until its consumers start and it is ready. No manifest states this.
# A field for a time. "it" is the new pod.
import-key-ready-after = Until a probe sees it
    .tip = From the start of its consumers until the readiness probe passes. The guess is half the period of the probe. Without this gap, a new pod and an old one share one rebalance.
import-key-min-ready = Available after being ready for
    .tip = minReadySeconds. A rollout waits this long for each new pod.
import-key-recreate = Stop all old pods first
    .tip = The strategy Recreate.
import-key-parallel = Start and stop pods in parallel
    .tip = The podManagementPolicy Parallel.
import-key-grace = Grace period
    .tip = terminationGracePeriodSeconds. A consumer that is still running after this time is killed.
import-key-pre-stop = The preStop hook takes
import-key-autoscale = Scale by lag
    .tip = KEDA adds and removes pods during a crash or a deploy. What it does depends on the rate of records.
import-key-scale-down-window = Scale-down window

import-what-if = What if
import-what-if-searching = Looking for settings that do better
# .how and .pods are the small line on the button, without and with Kubernetes.
import-what-if-crash = A consumer crashes
    .how = The busiest one, without warning
    .pods = Its whole pod, which Kubernetes restarts
import-what-if-deploy = A rolling deploy
    .how = Each is restarted in turn
    .pods = The rollout in your manifest
import-what-if-scale-out = A scale-out
    .how = New consumers join
    .pods = New pods start
import-play = Open in the playground
import-replace-names = Replace names with numbers
import-refused = The group cannot be simulated as it is: { $why }.
import-refused-field = First correct or empty the field “{ $field }”, under Assumptions.
