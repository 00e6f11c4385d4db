### The large sentence, which says what is happening and why. Several can follow one another.
###
### $who and $partitions are lists, such as "C1 and C2" or "five consumers". A selector sees how long
### they are. $time is a duration with its unit, and $error is Kafka's name for an error.

## What is done to a consumer or a topic, and the rounds of the classic protocol.

story-started =
    { $who ->
        [one] { CAPITAL($who) } starts, and asks the [[coordinator]] to join the group.
       *[other] { CAPITAL($who) } start, and ask the [[coordinator]] to join the group.
    }
story-started-again =
    { $who ->
        [one] { CAPITAL($who) } starts again. To the [[coordinator]], it is a new member.
       *[other] { CAPITAL($who) } start again. To the [[coordinator]], they are new members.
    }
story-started-static =
    { $who ->
        [one] { CAPITAL($who) } starts again, under the same [[static member|instance id]].
       *[other] { CAPITAL($who) } start again, under the same [[static member|instance id]].
    }
story-started-manual =
    { $who ->
        [one] { CAPITAL($who) } starts with `assign()`: fixed partitions, and no joining of the group.
       *[other] { CAPITAL($who) } start with `assign()`: fixed partitions, and no joining of the group.
    }
story-killed =
    { $who ->
        [one] { CAPITAL($who) } is killed, and nobody reads { $partitions }. The [[coordinator]] waits out the { $time } [[session timeout]].
       *[other] { CAPITAL($who) } are killed, and nobody reads { $partitions }. The [[coordinator]] waits out the { $time } [[session timeout]].
    }
story-killed-idle =
    { $who ->
        [one] { CAPITAL($who) } is killed. It held nothing, but the [[coordinator]] still waits out the { $time } [[session timeout]].
       *[other] { CAPITAL($who) } are killed. They held nothing, but the [[coordinator]] still waits out the { $time } [[session timeout]].
    }
story-killed-mid-rebalance =
    { $who ->
        [one] { CAPITAL($who) } is killed in the middle of a [[rebalance]]. The [[barrier]] can hold everyone until its session times out.
       *[other] { CAPITAL($who) } are killed in the middle of a [[rebalance]]. The [[barrier]] can hold everyone until their sessions time out.
    }
story-killed-unnoticed =
    { $who ->
        [one] { CAPITAL($who) } is killed. The [[coordinator]] does not know, and still counts it as a member.
       *[other] { CAPITAL($who) } are killed. The [[coordinator]] does not know, and still counts them as members.
    }
story-killed-outside =
    { $who ->
        [one] { CAPITAL($who) } is killed, and is not a member of the group.
       *[other] { CAPITAL($who) } are killed, and are not members of the group.
    }
story-killed-manual =
    { $who ->
        [one] { CAPITAL($who) } is killed, and nobody reads { $partitions }. With `assign()`, no rebalance follows.
       *[other] { CAPITAL($who) } are killed, and nobody reads { $partitions }. With `assign()`, no rebalance follows.
    }
story-stopping =
    { $who ->
        [one] { CAPITAL($who) } stops cleanly: it finishes its batch and tells the [[coordinator]] at once.
       *[other] { CAPITAL($who) } stop cleanly: they finish their batches and tell the [[coordinator]] at once.
    }
story-stopping-static =
    { $who ->
        [one] { CAPITAL($who) } stops. A [[static member]] keeps its place: its partitions wait up to { $time } for its return.
       *[other] { CAPITAL($who) } stop. A [[static member]] keeps its place: its partitions wait up to { $time } for its return.
    }
story-stopping-unheard =
    { $who ->
        [one] { CAPITAL($who) } stops, but the [[coordinator]] does not hear of it, and waits out the { $time } [[session timeout]].
       *[other] { CAPITAL($who) } stop, but the [[coordinator]] does not hear of it, and waits out the { $time } [[session timeout]].
    }
story-stopping-plainly =
    { $who ->
        [one] { CAPITAL($who) } stops.
       *[other] { CAPITAL($who) } stop.
    }
story-stopping-manual =
    { $who ->
        [one] { CAPITAL($who) } stops. With `assign()` there is no group to tell, and nobody takes over.
       *[other] { CAPITAL($who) } stop. With `assign()` there is no group to tell, and nobody takes over.
    }
story-stalled =
    { $who ->
        [one] { CAPITAL($who) } hangs for { $time }. Its [[heartbeat|heartbeats]] go on, so the [[coordinator]] sees nothing wrong.
       *[other] { CAPITAL($who) } hang for { $time }. Their [[heartbeat|heartbeats]] go on, so the [[coordinator]] sees nothing wrong.
    }
story-stalled-plainly =
    { $who ->
        [one] { CAPITAL($who) } hangs for { $time }.
       *[other] { CAPITAL($who) } hang for { $time }.
    }
story-resumed =
    { $who ->
        [one] { CAPITAL($who) } no longer hangs.
       *[other] { CAPITAL($who) } no longer hang.
    }
story-disconnected =
    { $who ->
        [one] { CAPITAL($who) } is cut off for { $time }. It still runs, but its [[heartbeat|heartbeats]] are lost.
       *[other] { CAPITAL($who) } are cut off for { $time }. They still run, but their [[heartbeat|heartbeats]] are lost.
    }
story-disconnected-plainly =
    { $who ->
        [one] { CAPITAL($who) } is cut off for { $time }. It still runs, but its messages are lost.
       *[other] { CAPITAL($who) } are cut off for { $time }. They still run, but their messages are lost.
    }
story-reconnected = { CAPITAL($who) } can reach the [[coordinator]] again.
story-poll-timeout =
    { $who ->
        [one] { CAPITAL($who) } has not polled for { $time }, so the client leaves the group. The application does not know that yet.
       *[other] { CAPITAL($who) } have not polled for { $time }, so their clients leave the group. The application does not know that yet.
    }
story-poll-timeout-static =
    { $who ->
        [one] { CAPITAL($who) } has not polled for { $time }, so its [[heartbeat|heartbeats]] stop. A [[static member]] keeps its place until its session expires.
       *[other] { CAPITAL($who) } have not polled for { $time }, so their [[heartbeat|heartbeats]] stop. A [[static member]] keeps its place until its session expires.
    }
story-noticed =
    { $who ->
        [one] { CAPITAL($who) } refreshes its [[metadata]], and sees that the topics have changed.
       *[other] { CAPITAL($who) } refresh their [[metadata]], and see that the topics have changed.
    }
story-commit-rebalancing =
    { $who ->
        [one] { CAPITAL($who) } reads on, but cannot [[commit]] until the rebalance is over.
       *[other] { CAPITAL($who) } read on, but cannot [[commit]] until the rebalance is over.
    }
story-commit-retrying = A [[commit]] by { $who } names a deleted topic. The client keeps trying it for up to { $time }.
story-commit-retrying-join = { CAPITAL($who) } cannot rejoin yet: the [[commit]] that comes first names a deleted topic. The client keeps trying it for up to { $time }.
story-commit-timed-out =
    { $who ->
        [one] { CAPITAL($who) } gives up waiting for a [[commit]].
       *[other] { CAPITAL($who) } give up waiting for a [[commit]].
    }
story-commit-manual =
    { $who ->
        [one] { CAPITAL($who) } cannot [[commit]]: with `assign()` it is an outsider to a group that has members.
       *[other] { CAPITAL($who) } cannot [[commit]]: with `assign()` they are outsiders to a group that has members.
    }
story-commit-evicted =
    { $who ->
        [one] { CAPITAL($who) } is out of the group, and cannot [[commit]]. Whatever was not committed will be processed again.
       *[other] { CAPITAL($who) } are out of the group, and cannot [[commit]]. Whatever was not committed will be processed again.
    }
story-commit-failed = A [[commit]] by { $who } fails with { $error }.
story-failed =
    { $who ->
        [one] { CAPITAL($who) } exits with { $error }.
       *[other] { CAPITAL($who) } exit with { $error }.
    }
story-not-running =
    { $who ->
        [one] Nothing happens: { $who } is not running.
       *[other] Nothing happens: { $who } are not running.
    }
story-already-running =
    { $who ->
        [one] Nothing happens: { $who } is running already.
       *[other] Nothing happens: { $who } are running already.
    }
story-already-stopping =
    { $who ->
        [one] Nothing happens: { $who } is stopping already.
       *[other] Nothing happens: { $who } are stopping already.
    }
story-returned =
    { $who ->
        [one] { CAPITAL($who) } is back under the same [[static member|instance id]], in the same place. That alone starts no rebalance.
       *[other] { CAPITAL($who) } are back under the same [[static member|instance id]], in the same place. That alone starts no rebalance.
    }
story-fenced =
    { $who ->
        [one] { CAPITAL($who) } joins with the [[static member|instance id]] of { $old }, and takes its place. The newcomer wins; { $old } is fenced.
       *[other] { CAPITAL($who) } join with the [[static member|instance id]] of { $old }, and take its place. The newcomer wins; { $old } is fenced.
    }
story-replaced =
    { $who ->
        [one] { CAPITAL($who) } joins with the [[static member|instance id]] of { $old }, and takes its place.
       *[other] { CAPITAL($who) } join with the [[static member|instance id]] of { $old }, and take its place.
    }
story-autoscaled =
    { $to ->
        [one] The autoscaler sees a [[lag]] of { $lag }, and goes from { $from } to { $to } consumer.
       *[other] The autoscaler sees a [[lag]] of { $lag }, and goes from { $from } to { $to } consumers.
    }

story-rate =
    { $rate ->
        [one] Topic { $topic } now gets { $rate } record a second.
       *[other] Topic { $topic } now gets { $rate } records a second.
    }
story-partitions-added =
    { $n ->
        [one] Topic { $topic } gains { WORDS($n) } partition.
       *[other] Topic { $topic } gains { WORDS($n) } partitions.
    }
story-topic-created = Topic { $topic } is created.
story-topic-deleted = Topic { $topic } is deleted.
story-leader-waits = The group goes on unaware until { $who } refreshes its [[metadata]], which it does every { $time }.
story-pattern-waits = The pattern will match it once { $who } refreshes its [[metadata]], which it does every { $time }.
story-notices-soon = { CAPITAL($who) } will see that in its [[metadata]] within a second.
story-unsubscribed = This group does not subscribe to it.
story-other-groups = This group does not subscribe to it; choose another group above.

story-given = The group starts with the assignment that the scenario gives it.
story-initial-delay = The group was empty, so the [[coordinator]] waits a little for more members.
story-gathering-eager = Everyone stops reading, hands back all partitions and rejoins.
story-gathering-cooperative = The members rejoin, and keep their partitions meanwhile.
story-gathering-mixed = The [[eager]] members hand back their partitions; the [[cooperative]] ones keep theirs.
story-second-round = { CAPITAL($who) } has let go, and rejoins. A second round will hand over what it released.
story-barrier = The [[barrier]] waits for { $who } to rejoin.
story-barrier-busy = The [[barrier]] waits for { $who }: a member can only rejoin from its next poll.
story-barrier-retrying =
    { $who ->
        [one] The [[barrier]] waits for { $who }, which is still trying a [[commit]] that names a deleted topic.
       *[other] The [[barrier]] waits for { $who }, which are still trying a [[commit]] that names a deleted topic.
    }
story-barrier-cut-off = The [[barrier]] waits for { $who }, which cannot reach the [[coordinator]].
story-barrier-down =
    { $who ->
        [one] The [[barrier]] waits for { $who }, which is down. The [[coordinator]] learns that only from a timeout.
       *[other] The [[barrier]] waits for { $who }, which are down. The [[coordinator]] learns that only from a timeout.
    }
story-barrier-former =
    { $who ->
        [one] The [[barrier]] waits for the member that { $who } was before. Only a timeout ends that.
       *[other] The [[barrier]] waits for the members that { $who } were before. Only a timeout ends that.
    }
story-awaits-leader = The group waits for { $leader }, its [[leader]], to hand in the assignment.
story-assigning-range = { CAPITAL($leader) } is the [[leader]], and runs [[Range]]: it splits each topic afresh, for { $who }.
story-assigning-roundrobin = { CAPITAL($leader) } is the [[leader]], and runs [[RoundRobin]]: it deals every partition afresh, to { $who }.
story-assigning-sticky = { CAPITAL($leader) } is the [[leader]], and runs [[Sticky]] for { $who }: it moves as little as balance allows.
story-assigning-cooperative-sticky = { CAPITAL($leader) } is the [[leader]], and runs [[CooperativeSticky]]: it hands out whatever has no owner.
story-assigning-withheld =
    { $partitions ->
        [one] { CAPITAL($leader) } is the [[leader]], and runs [[CooperativeSticky]]: { $partitions } must be released before it can move.
       *[other] { CAPITAL($leader) } is the [[leader]], and runs [[CooperativeSticky]]: { $partitions } must be released before they can move.
    }
story-assigning-custom = { CAPITAL($leader) } is the [[leader]], and runs { $strategy } for { $who }.

## Each follows a sentence that names the error.

error-fenced = Another process has taken the same instance id.
error-no-strategy = A member must offer a strategy that all the others support.
error-session-timeout = The session timeout is outside the broker's range.
error-group-full = The group is full.
error-no-offset = There is no committed offset, and no reset policy.
error-id-in-use = Under KIP-848 a member keeps its instance id until it leaves or its session expires.
error-no-assignor = The broker has no such assignor.
error-deleted-topic = It names a deleted topic. The offsets of other topics are still saved.

## What starts a rebalance.

cause-joined = { CAPITAL($who) } has joined, which starts a [[rebalance]].
cause-back-after-poll = { CAPITAL($who) } is back from its eviction for polling too late, which starts a [[rebalance]].
cause-back-after-expiry = { CAPITAL($who) } is back after its session expired, which starts a [[rebalance]].
cause-expired = { CAPITAL($who) } was silent for { $time }, so a [[rebalance]] starts.
cause-former-expired = The session of the old { $who } has expired, so a [[rebalance]] starts.
cause-left = { CAPITAL($who) } has left, which starts a [[rebalance]].
cause-former-left = The old { $who } has left, which starts a [[rebalance]].
cause-poll-timeout = { CAPITAL($who) } polled too late and left, so a [[rebalance]] starts.
cause-removed = { CAPITAL($who) } missed the last round and is removed, so a [[rebalance]] starts.
cause-former-removed = The old { $who } missed the last round and is removed, so a [[rebalance]] starts.
cause-topics = { CAPITAL($who) } has seen the topics change, and starts a [[rebalance]].
cause-subscription = { CAPITAL($who) } now asks for other topics, which starts a [[rebalance]].
cause-rejoined = { CAPITAL($who) } rejoins, which starts a [[rebalance]].

## The same under KIP-848.

epochs-joined =
    { $who ->
        [one] { CAPITAL($who) } has joined, which raises the [[group epoch]] to { $epoch }.
       *[other] { CAPITAL($who) } have joined, which raises the [[group epoch]] to { $epoch }.
    }
epochs-back-after-poll =
    { $who ->
        [one] { CAPITAL($who) } is back from its eviction for polling too late, which raises the [[group epoch]] to { $epoch }.
       *[other] { CAPITAL($who) } are back from their eviction for polling too late, which raises the [[group epoch]] to { $epoch }.
    }
epochs-back-after-expiry =
    { $who ->
        [one] { CAPITAL($who) } is back after its session expired, which raises the [[group epoch]] to { $epoch }.
       *[other] { CAPITAL($who) } are back after their sessions expired, which raises the [[group epoch]] to { $epoch }.
    }
epochs-expired =
    { $who ->
        [one] { CAPITAL($who) } was silent for { $time }, which raises the [[group epoch]] to { $epoch }.
       *[other] { CAPITAL($who) } were silent for { $time }, which raises the [[group epoch]] to { $epoch }.
    }
epochs-former-expired = The session of the old { $who } has expired, which raises the [[group epoch]] to { $epoch }.
epochs-left =
    { $who ->
        [one] { CAPITAL($who) } has left, which raises the [[group epoch]] to { $epoch }.
       *[other] { CAPITAL($who) } have left, which raises the [[group epoch]] to { $epoch }.
    }
epochs-former-left =
    { $who ->
        [one] The old { $who } has left, which raises the [[group epoch]] to { $epoch }.
       *[other] The old { $who } have left, which raises the [[group epoch]] to { $epoch }.
    }
epochs-poll-timeout = { CAPITAL($who) } polled too late and left, which raises the [[group epoch]] to { $epoch }.
epochs-removed =
    { $who ->
        [one] { CAPITAL($who) } did not let go in time and is removed, which raises the [[group epoch]] to { $epoch }.
       *[other] { CAPITAL($who) } did not let go in time and are removed, which raises the [[group epoch]] to { $epoch }.
    }
epochs-former-removed =
    { $who ->
        [one] The old { $who } did not let go in time and is removed, which raises the [[group epoch]] to { $epoch }.
       *[other] The old { $who } did not let go in time and are removed, which raises the [[group epoch]] to { $epoch }.
    }
epochs-topics = The group's topics have changed, which raises the [[group epoch]] to { $epoch }.
epochs-subscription =
    { $who ->
        [one] The topics that { $who } subscribes to have changed, which raises the [[group epoch]] to { $epoch }.
       *[other] The topics that { $who } subscribe to have changed, which raises the [[group epoch]] to { $epoch }.
    }
epochs-returned =
    { $who ->
        [one] { CAPITAL($who) } is back and asks for another assignor, which raises the [[group epoch]] to { $epoch }.
       *[other] { CAPITAL($who) } are back and ask for another assignor, which raises the [[group epoch]] to { $epoch }.
    }
epochs-tied = The assignor vote is tied: each [[heartbeat]] of { $who } raises the [[group epoch]], now to { $epoch }.
epochs-target-waits = Everyone else reads on.
epochs-awaits-target = The [[group epoch]] is { $epoch }, and the [[coordinator]] has yet to compute a [[target]] for it.
epochs-reconciling = The group waits for { $who } to reach the new [[target]].
epochs-assigns = On a [[heartbeat]], the [[coordinator]] runs { $strategy }: the [[target]] for epoch { $epoch }. That stops nobody.
epochs-assigns-at-once = The [[coordinator]] runs { $strategy } for a new [[target]].
epochs-revokes = Its own [[heartbeat]] tells { $who } to give up { $partitions }. It reads on from the rest.
epochs-revokes-all = Its own [[heartbeat]] tells { $who } to give up { $partitions }.
epochs-takes =
    { $partitions ->
        [one] { CAPITAL($partitions) } was free, so { $who } gets it with its own [[heartbeat]], and has its whole [[target]].
       *[other] { CAPITAL($partitions) } were free, so { $who } gets them with its own [[heartbeat]], and has its whole [[target]].
    }
epochs-takes-some = { CAPITAL($who) } gets { $partitions } with its own [[heartbeat]]. The rest of its [[target]] is still held by others.
epochs-takes-plainly = { CAPITAL($who) } gets { $partitions } with its own [[heartbeat]].
epochs-away = { CAPITAL($who) } leaves as a [[static member]]. The epoch stays, and its partitions wait up to { $time } for it.
epochs-topic-waits = The [[coordinator]] will see that at the next [[heartbeat]] from anyone.
epochs-pattern-waits = The broker matches its patterns again within seconds.
epochs-started =
    { $who ->
        [one] { CAPITAL($who) } starts, and asks to join with a first [[heartbeat]].
       *[other] { CAPITAL($who) } start, and ask to join with a first [[heartbeat]].
    }

## What a finished rebalance came to.

verdict-first =
    { $who ->
        [one]
            { $n ->
                [one] { CAPITAL($who) } reads { WORDS($n) } partition.
               *[other] { CAPITAL($who) } reads { WORDS($n) } partitions.
            }
       *[other]
            { $n ->
                [one] { CAPITAL($who) } read { WORDS($n) } partition.
               *[other] { CAPITAL($who) } read { WORDS($n) } partitions.
            }
    }
verdict-first-even =
    { $n ->
        [one] { CAPITAL($who) } read { WORDS($n) } partition, { WORDS($each) } each.
       *[other] { CAPITAL($who) } read { WORDS($n) } partitions, { WORDS($each) } each.
    }
verdict-first-idle =
    { $who ->
        [one]
            { $n ->
                [one] { CAPITAL($who) } reads { WORDS($n) } partition; { $strategy } leaves { $idle } idle.
               *[other] { CAPITAL($who) } reads { WORDS($n) } partitions; { $strategy } leaves { $idle } idle.
            }
       *[other]
            { $n ->
                [one] { CAPITAL($who) } read { WORDS($n) } partition; { $strategy } leaves { $idle } idle.
               *[other] { CAPITAL($who) } read { WORDS($n) } partitions; { $strategy } leaves { $idle } idle.
            }
    }
verdict-first-idle-given =
    { $who ->
        [one]
            { $n ->
                [one] { CAPITAL($who) } reads { WORDS($n) } partition; its assignment leaves { $idle } idle.
               *[other] { CAPITAL($who) } reads { WORDS($n) } partitions; its assignment leaves { $idle } idle.
            }
       *[other]
            { $n ->
                [one] { CAPITAL($who) } read { WORDS($n) } partition; its assignment leaves { $idle } idle.
               *[other] { CAPITAL($who) } read { WORDS($n) } partitions; its assignment leaves { $idle } idle.
            }
    }
verdict-first-spare =
    { $who ->
        [one]
            { $idle ->
                [one] { CAPITAL($who) } reads one partition. A [[partition]] has one reader, so { $idle } is idle.
               *[other] { CAPITAL($who) } reads one partition. A [[partition]] has one reader, so { $idle } are idle.
            }
       *[other]
            { $idle ->
                [one] { CAPITAL($who) } read one partition each. A [[partition]] has one reader, so { $idle } is idle.
               *[other] { CAPITAL($who) } read one partition each. A [[partition]] has one reader, so { $idle } are idle.
            }
    }
verdict-invite = Try killing { $who }.

verdict-first-given =
    { $who ->
        [one]
            { $n ->
                [one] { CAPITAL($who) } is given { WORDS($n) } partition.
               *[other] { CAPITAL($who) } is given { WORDS($n) } partitions.
            }
       *[other]
            { $n ->
                [one] { CAPITAL($who) } are given { WORDS($n) } partition.
               *[other] { CAPITAL($who) } are given { WORDS($n) } partitions.
            }
    }
verdict-first-nothing = The group has formed, but has been given no partitions.
verdict-no-topics = There are no topics left to read. Create one under More actions.
verdict-gone =
    { $who ->
        [one] { CAPITAL($who) } is gone.
       *[other] { CAPITAL($who) } are gone.
    }
verdict-joined =
    { $who ->
        [one] { CAPITAL($who) } has joined.
       *[other] { CAPITAL($who) } have joined.
    }
verdict-back-as-new =
    { $who ->
        [one] { CAPITAL($who) } came back as a new member.
       *[other] { CAPITAL($who) } came back as new members.
    }
# These two get their numbers already written, both in words or both in digits.
verdict-moved-more =
    { $n ->
        [one]
            { $fewest ->
                [one] { $strategy } moved { $n } partition where { $fewest } was enough.
               *[other] { $strategy } moved { $n } partition where { $fewest } were enough.
            }
       *[other]
            { $fewest ->
                [one] { $strategy } moved { $n } partitions where { $fewest } was enough.
               *[other] { $strategy } moved { $n } partitions where { $fewest } were enough.
            }
    }
verdict-moved-needlessly =
    { $n ->
        [one] { $strategy } moved { $n } partition, although nothing had to move.
       *[other] { $strategy } moved { $n } partitions, although nothing had to move.
    }
verdict-moved =
    { $n ->
        [one] { CAPITAL(WORDS($n)) } partition changed hands.
       *[other] { CAPITAL(WORDS($n)) } partitions changed hands.
    }
verdict-balanced =
    { $n ->
        [one] { CAPITAL(WORDS($n)) } partition moves, to even out the load.
       *[other] { CAPITAL(WORDS($n)) } partitions move, to even out the load.
    }
verdict-bystanders = { CAPITAL($partitions) } changed hands between consumers that stayed.
verdict-only-orphans =
    { $who ->
        [one]
            { $heirs ->
                [one] { CAPITAL($who) } is gone, and { $heirs } takes over { $partitions }; nothing else moved.
               *[other] { CAPITAL($who) } is gone, and { $heirs } take over { $partitions }; nothing else moved.
            }
       *[other]
            { $heirs ->
                [one] { CAPITAL($who) } are gone, and { $heirs } takes over { $partitions }; nothing else moved.
               *[other] { CAPITAL($who) } are gone, and { $heirs } take over { $partitions }; nothing else moved.
            }
    }
verdict-only-welcomes =
    { $who ->
        [one] { CAPITAL($who) } takes { $partitions }; nothing else moved.
       *[other] { CAPITAL($who) } take { $partitions }; nothing else moved.
    }
verdict-only-new =
    { $partitions ->
        [one] { CAPITAL($partitions) } has its first owner, and nothing moved.
       *[other] { CAPITAL($partitions) } have their first owners, and nothing moved.
    }
verdict-only-dropped = The group lets go of { $partitions }, which it no longer reads. Nothing moved.
verdict-withheld =
    { $partitions ->
        [one] { CAPITAL($partitions) } must be released before it can move.
       *[other] { CAPITAL($partitions) } must be released before they can move.
    }
verdict-held-nothing = Nothing moved, because { $who } held nothing.
verdict-newcomer-idle = Nothing moved: the strategy has no partition to spare for { $who }.
verdict-idle =
    { $who ->
        [one] { CAPITAL($who) } is idle.
       *[other] { CAPITAL($who) } are idle.
    }
verdict-same =
    { $who ->
        [one] { CAPITAL($who) } has the same partitions again, so nothing moved.
       *[other] { CAPITAL($who) } have the same partitions again, so nothing moved.
    }
verdict-nothing-moved = The [[rebalance]] is over, and nothing moved.
verdict-all-paused = Everyone paused.
verdict-one-paused = { CAPITAL($who) } paused meanwhile.
verdict-still-eager = { CAPITAL($who) } still paused: an [[eager]] strategy in the list makes a client eager.
verdict-nobody-paused = Nobody else paused.
verdict-rest-read-on = The rest was read throughout.

## How the group stands, when nothing is happening.

situation-deserted = The group is empty, so nobody reads. Add a consumer.
situation-until-back = The group is empty, so nobody reads until a consumer is back.
situation-working =
    { $who ->
        [one] The group is empty. { CAPITAL($who) } is out of it, but still processes its records, and cannot [[commit]] them.
       *[other] The group is empty. { CAPITAL($who) } are out of it, but still process their records, and cannot [[commit]] them.
    }
situation-running =
    { $who ->
        [one] The group is empty. { CAPITAL($who) } is running, but is not a member.
       *[other] The group is empty. { CAPITAL($who) } are running, but are not members.
    }
situation-manual =
    { $who ->
        [one] The group has no members: { $who } uses `assign()`.
       *[other] The group has no members: { $who } use `assign()`.
    }
situation-failed =
    { $who ->
        [one] { CAPITAL($who) } is down with { $error }.
       *[other] { CAPITAL($who) } are down with { $error }.
    }
situation-rebalancing = A [[rebalance]] is under way.
situation-stable = The group is [[Stable]].

## Why nobody reads some partitions.

unread-former = Nobody reads { $partitions } until the session of the old { $who } expires.
unread-down =
    { $who ->
        [one] Nobody reads { $partitions }: { $who } is down, but still counts as a member.
       *[other] Nobody reads { $partitions }: { $who } are down, but still count as members.
    }
unread-evicted =
    { $who ->
        [one] The [[coordinator]] keeps { $partitions } for { $who }, which has fallen silent.
       *[other] The [[coordinator]] keeps { $partitions } for { $who }, which have fallen silent.
    }
unread-cut-off =
    { $who ->
        [one] Nobody reads { $partitions } while { $who } is cut off.
       *[other] Nobody reads { $partitions } while { $who } are cut off.
    }
unread-stalled =
    { $who ->
        [one] Nobody reads { $partitions } while { $who } hangs.
       *[other] Nobody reads { $partitions } while { $who } hang.
    }
unread-retrying =
    { $who ->
        [one] Nobody reads { $partitions } while { $who } waits for a [[commit]] that cannot succeed.
       *[other] Nobody reads { $partitions } while { $who } wait for a [[commit]] that cannot succeed.
    }
unread-unseen =
    { $partitions ->
        [one] Nobody reads { $partitions } yet: { $who } will only see it when it refreshes its [[metadata]].
       *[other] Nobody reads { $partitions } yet: { $who } will only see them when it refreshes its [[metadata]].
    }
unread-unowned = Nobody reads { $partitions }.

## Who cannot keep up. $arriving and $capacity are records a second.

load-too-much =
    { $who ->
        [one]
            { $arriving ->
                [one] { CAPITAL($who) } cannot keep up: it gets { $arriving } record a second, and can process { $capacity }.
               *[other] { CAPITAL($who) } cannot keep up: it gets { $arriving } records a second, and can process { $capacity }.
            }
       *[other]
            { $arriving ->
                [one] { CAPITAL($who) } cannot keep up: together they get { $arriving } record a second, and can process { $capacity }.
               *[other] { CAPITAL($who) } cannot keep up: together they get { $arriving } records a second, and can process { $capacity }.
            }
    }
load-none-to-spare =
    { $arriving ->
        [one]
            { $who ->
                [one] { CAPITAL($who) } cannot catch up: the { $arriving } record a second that it gets takes all its time.
               *[other] { CAPITAL($who) } cannot catch up: the { $arriving } record a second that they get takes all their time.
            }
       *[other]
            { $who ->
                [one] { CAPITAL($who) } cannot catch up: the { $arriving } records a second that it gets take all its time.
               *[other] { CAPITAL($who) } cannot catch up: the { $arriving } records a second that they get take all their time.
            }
    }
load-needs-partitions =
    { $who ->
        [one] It has one partition, so more consumers would not help.
       *[other] Each has one partition, so more consumers would not help.
    }
load-too-much-for-all =
    { $arriving ->
        [one] The group gets { $arriving } record a second, and can process { $capacity } at most.
       *[other] The group gets { $arriving } records a second, and can process { $capacity } at most.
    }

## What the run cost.

toll-overtaken =
    { $n ->
        [one] Keys moved when partitions were added, and { $n } record was processed out of order.
       *[other] Keys moved when partitions were added, and { $n } records were processed out of order.
    }
toll-in-order = Partitions were added, but no key's new records overtook its old ones. A backlog would put that at risk.
toll-peak = The lag peaked at { $lag }, and the longest wait was { $wait }.
toll-cleared = The backlog took { $time } to clear after the rate changed.
toll-waiting =
    { $n ->
        [one] { $n } record is still waiting.
       *[other] { $n } records are still waiting.
    }

## Why the clock stops.

stop-duration = The run ends here, at its set duration of { $time }.
stop-longest = The run ends here: none is longer than { $time }.
stop-settled = The run ends here, because everything has settled.
stop-recovered = The run ends here, because the group has recovered.
stop-not-recovering = The run stops here, because it is not recovering.
stop-all-at-rest = Every side is now at rest.
stop-not-all-recovered = The run stops here, because not every side recovers.
stop-falling-behind = The run stops here, because the backlog does not shrink.
stop-unsettled = The run stops here, because it has not settled in { $time }.
stop-evictions =
    { $who ->
        [one]
            { $n ->
                [one] { CAPITAL($who) } was evicted { WORDS($n) } time for polling too late.
               *[other] { CAPITAL($who) } was evicted { WORDS($n) } times for polling too late.
            }
       *[other]
            { $n ->
                [one] { CAPITAL($who) } were evicted { WORDS($n) } time in all for polling too late.
               *[other] { CAPITAL($who) } were evicted { WORDS($n) } times in all for polling too late.
            }
    }
stop-long-batch =
    { $n ->
        [one] A batch of { $n } record takes { $time }, but only { $interval } is allowed between polls.
       *[other] A batch of { $n } records takes { $time }, but only { $interval } is allowed between polls.
    }
stop-rescaled =
    { $n ->
        [one] The autoscaler has changed the number of consumers { WORDS($n) } time.
       *[other] The autoscaler has changed the number of consumers { WORDS($n) } times.
    }
stop-waiting =
    { $n ->
        [one] { $n } record is still waiting.
       *[other] { $n } records are still waiting.
    }
stop-another-group = The cause is in another group.
