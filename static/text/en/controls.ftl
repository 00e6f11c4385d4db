### Buttons, drawers, notices and help. A .tip is shown on hovering.

page-title = Rebalance Lab
page-play = Playground
page-compare = Compare
page-strategy = Strategy
page-theme = Switch between light and dark
# The link to the manual, which is in English only. A translation should say so.
page-manual = Manual
page-lessons = Lessons
page-challenges = Challenges
page-assignor = Write an assignor
# A verb: to show to a room. Also the name of that mode.
page-present = Present
    .tip = One large picture for a room. Arrows or a clicker step through it; Escape closes it.
page-leave-present = Leave Present

welcome = Kafka feeds records to the consumer group “{ $group }”. Kill { $who }, and see what happens.
welcome-title = Who reads what
welcome-rebalance = When a consumer comes or goes, the group assigns its partitions again. That is a rebalance.
welcome-lesson = New to Kafka? Take the first lesson

play-play = Play
play-pause = Pause
play-replay = Replay
play-back = Back
play-back-name = Step back
play-step-name = Step forward
play-skip = Skip ahead
    .tip = Go to the result of this rebalance, or to the next thing that happens.
play-time = Time
play-speed = Speed
    .tip = Story pace hurries through waits, and gives you time to read. Quick story leaves no time for reading. 1× is real time.
play-story-pace = Story pace
play-quick-story = Quick story
# A speed of playback, such as 2×.
play-times = { DIGITS($n) }×
play-hurrying = fast-forward ×{ $n }
play-slowed = slow motion
play-undo = Undo
play-reset = Reset
    .tip = Undo everything that was done to the group.

work-simulating = Simulating
work-cancel = Cancel

# A noun: the name of the choice of picture.
tab-group = View
tab-reads = Who reads
tab-charts = Charts
tab-offsets = Offsets
tab-messages = Protocol messages

# The actions are verbs, on buttons.
action-kill = Kill
    .tip = A crash: it does not commit, and tells nobody. The group finds out only when the session times out.
    .named = Kill { $who }
action-stop = Stop
    .tip = A clean shutdown: it finishes its batch, commits and leaves, so the group reacts at once.
    .named = Stop { $who }
action-restart = Restart
    .tip = Start a new process under the same name.
    .named = Restart { $who }
action-stop-and-start = Stop and start again
    .tip = Stop cleanly, wait, and start a new process, with other settings if you like.
action-stall = Stall
    .tip = The poll loop hangs while heartbeats go on. After max.poll.interval.ms, the client leaves the group.
action-disconnect = Disconnect
    .tip = Its messages are lost in both directions. After the session timeout, the coordinator removes it, and it is not told.
action-inspect = Inspect { $who }
    .tip = See what it knows; stall, disconnect or restart it.
action-add-consumer = Add consumer
action-add-pod = Add pod
action-kill-pod = The pod crashes, with all its consumers. Kubernetes restarts it.
action-stop-pod = The pod is deleted. Its consumers close within the grace period, and Kubernetes replaces it.
action-scale-pods = Set the number of pods.
action-add-partition = Add partition
action-add-partition-to = Add partition to { $topic }
# An action, where a list follows of those that it can be done to.
action-choose = { $action }…
action-add-partitions = Add partitions
    .tip = The leader notices at its next metadata refresh; under KIP-848, the coordinator notices at the next heartbeat.
action-rolling-restart = Rolling restart
    .tip = A deploy: each consumer in turn is stopped and started again. They keep their order, unless you give them one client.id.
action-rollout = Roll out
    .tip = A deploy: Kubernetes replaces every pod, as fast as its rollout settings allow.
action-move-coordinator = Move the coordinator
    .tip = The broker that coordinates the group fails or restarts, and another takes over. The partitions can still be read.
action-scale = Scale
    .tip = Start or stop consumers until the group has the number that you choose.
action-start = Start a consumer
    .tip = A new consumer, with its own name and settings.
action-create-topic = Create topic
    .tip = Consumers read it if their subscription or pattern covers it.
action-delete-topic = Delete topic
    .tip = Records in it that nobody has read are lost.
action-set-rate = Change the rate
    .tip = Producers write this many records a second from now on.
# A short period in which producers write faster.
action-burst = Burst
    .tip = A higher rate for a while, and then the current rate again.

member-id = Member id

form-group = Group
drawer-actions = More actions
    .tip = A deploy, scaling, a lost coordinator, bursts, and new or deleted topics. Each happens at the current point on the timeline.
drawer-settings = Settings
    .tip = How the group starts. Its events are replayed after each change.
# A verb: to send to other people.
drawer-share = Share
drawer-menu = More
drawer-language = Language
    .button = Language: { language-name }
drawer-export = Export

notice-dismiss = Dismiss
notice-bad-link = That link could not be opened, so nothing has changed.
notice-refused = That could not be done, so nothing has changed.
# This and the other notices in lower case are reasons, listed under a notice such as notice-bad-link.
notice-no-page = there is no page called "{ $page }"
notice-bad-value = "{ $value }" is not an allowed value
notice-file-too-large = a file is at most { $n } MiB
notice-later-events =
    { $n ->
        [one] The run continues differently from here, without its { $n } later event.
       *[other] The run continues differently from here, without its { $n } later events.
    }
notice-stale-events =
    { $n ->
        [one] { $n } event no longer applies, and is left out.
       *[other] { $n } events no longer apply, and are left out.
    }
notice-undo = Undo the change
# $name is the name of a configuration.
notice-compared-from = Every configuration now starts from the scenario as you changed it, with the settings of { $name }.
notice-bad-file = That file could not be opened, so nothing has changed.
notice-no-lesson = there is no lesson "{ $id }"; the lessons are { $known }
# $step is the step that was asked for, and $n is how many steps the lesson has.
notice-no-step =
    { $n ->
        [one] there is no step { $step }; the lesson has { $n } step
       *[other] there is no step { $step }; the lesson has { $n } steps
    }
# goto is the name of a command: do not translate it.
notice-bad-goto = goto needs an open lesson, and a step that is a whole number from 1
notice-bad-command = there is no command "{ $kind }"
notice-unloaded = a part of the page could not be loaded; check your connection, and try again
notice-bad-assignor = a custom strategy is registered as a name and a function
# $keys is a list of Kafka's names for settings.
notice-set-aside = These settings belong to the protocol that the group started with, and are not used until you switch back: { $keys }.

notice-javadoc-sticky-1 = Kafka differs from its own Javadoc here. In the Javadoc, Sticky gives t2-0 to C0 and t0-1 to C2. Kafka 4.4 does it the other way round, as shown. The balance and the number of moves are the same.
contrast-at-least-one = Keep at least one configuration.
