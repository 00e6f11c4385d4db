### The other drawers: help, a consumer, and the YAML editor. A .tip is shown on hovering.

# A heading over the actions for one consumer. "It" is that consumer, in the next two also.
member-do = Do to it
member-knows = What it knows
member-settings = Change how it starts: subscription and settings
member-state = State
member-client = Client
member-pod = Pod
member-protocol = Protocol
member-generation = Generation
member-subscription = Subscription
member-every-topic = every topic
# Labels the partitions that it owns.
member-owns = Holds
# The next offset that it will read in each partition.
member-positions = Positions
# Records that it has polled and not yet processed.
member-in-hand = Records in hand
# This and the next are followed by a time.
member-session = Session expires in
member-poll = Must poll in
member-leader = { CAPITAL($who) } is the [[leader]]. It computed the whole assignment, so it is the only member that has seen it:
member-leader-without = { CAPITAL($who) } is the [[leader]], but has not computed the current assignment.
member-follower = { CAPITAL($who) } knows only its own partitions. It is not told who else is in the group, or what they own.
member-manual = { CAPITAL($who) } uses `assign()`, and knows nothing of the group.
member-down = { CAPITAL($who) } is not running.
member-one = Do something to one consumer

drawer-close = Close
drawer-yaml = Edit as YAML
drawer-examples = Examples
drawer-help = Help
language-note = The translations were written by an AI model, and no native speaker has checked them yet. The manual says how to correct one, under “Languages”.
drawer-configurations = What to compare
drawer-configurations-count = What to compare ({ $n })
# To deal is to assign partitions, one at a time.
drawer-algorithm = How { $strategy } deals

yaml-label = Scenario
yaml-apply = Apply
yaml-open = Open file
yaml-save = Save file
yaml-revert = Discard changes
yaml-unapplied = Not applied yet.
yaml-kept = A text that you typed for “{ $title }” was never applied.
yaml-restore = Restore
yaml-discard = Discard

about-reading = Reading the pictures
# "It" is the simulation.
about-truth = How true is it?
about-model = The assignors give the same answers as Kafka 4.4's own classes, and both protocols are checked against recordings of a real broker.
about-model-link = What is modelled, and what is not.
# Keys of the keyboard.
about-keys = Keys
about-glossary = Glossary

guide-records = Dots are records. A pile is what is still to be read, and a tray holds what is processed but not committed. A dot with a ring is processed twice, and a cross is lost.
guide-colours = A colour always means one consumer. Hatching means that nobody is reading.
guide-moves = In the After column a partition keeps its last owner's colour, and has an outline if it moved.
guide-time = Time is not to scale: long waits are played faster, and steps of a few milliseconds are slowed down. The times shown are the true ones.
guide-branching = To try something else, go back on the timeline and act there.

shortcut-play = Play or pause
    .keys = Space
shortcut-step = Step back, step forward
    .keys = Left, Right
shortcut-skip = Skip ahead
    .keys = S
shortcut-undo = Undo
    .keys = Ctrl+Z
shortcut-close = Close the panel
    .keys = Escape
shortcut-slide = In a lesson or in Present: previous step, next step
    .keys = Page Up, Page Down
shortcut-present = Present
    .keys = P
