### The controls of lessons and classes. What the lessons say is in lessons.ftl.

lesson-next = Next
lesson-next-lesson = Next lesson
lesson-finish = Finish
lesson-step = Step { $n }
lesson-predict = Predict the answer
lesson-right = Right.
lesson-wrong = Not quite.
lesson-unchecked = The author's answer is “{ $answer }”. It was not checked against the run.
lesson-contradicted = This run bears out none of the choices.
lesson-group = Group { $name }
# $state is a status-… of pictures.ftl. Where it cannot follow a verb, put a colon before it.
lesson-doing = { $who } is { $state }
lesson-return = Back to the lesson
lesson-take-over = Take over from here
    .tip = Open this very moment in the playground.
lesson-hold = Hold the clock
    .tip = Stop the clock after a kill, to choose between restarting the consumer and letting its session expire.
lesson-expire = Let it expire

class-invite = Take a lesson, or tick several to make a class.
class-title = Your class
class-empty = Tick lessons, in the order you want to teach them. The class travels as one link.
class-tick = Include { $title }
    .tip = Include it in your class.
class-total =
    { $n ->
        [one] { $n } lesson, about { $time }
       *[other] { $n } lessons, about { $time }
    }
class-earlier = Earlier
    .named = Earlier: { $title }
class-later = Later
    .named = Later: { $title }
class-remove = Remove
    .named = Remove: { $title }
class-present = Present
class-start = Start
class-share = Share the class
class-save = Save file
class-shipped = The 45-minute class
class-open = Open a lesson file
class-full =
    { $n ->
        [one] a class has at most { $n } lesson
       *[other] a class has at most { $n } lessons
    }
class-long-title =
    { $n ->
        [one] a title has at most { $n } character
       *[other] a title has at most { $n } characters
    }
class-removed = “{ $title }” is no longer in your class.
class-revised =
    { $n ->
        [one] The file replaces { $n } lesson that was in your class.
       *[other] The file replaces { $n } lessons that were in your class.
    }
class-occupied =
    { $n ->
        [one] Your class has { $n } lesson already.
       *[other] Your class has { $n } lessons already.
    }
class-join = Add to my class
class-replace = Replace my class

maker-about = Each beat of the run becomes a step, anchored to its event. Reword the captions, and untick what you do not need.
maker-untitled = My lesson
maker-step = Step { $n }, at { $time }
maker-caption = Caption of step { $n }
maker-picture = Picture
maker-add = Add to my class
maker-save = Save file
maker-empty = Keep at least one step with a caption.
maker-too-long =
    { $n ->
        [one] A lesson has at most { $most } steps, so the last moment of this run is left out.
       *[other] A lesson has at most { $most } steps, so the last { $n } moments of this run are left out.
    }
maker-left-over = Captions that you typed for another run

## The names of the pictures.

view-stage = Stage
view-offsets = Stage with offsets
view-change = Before and after
view-reads = Who reads
view-charts = Charts
view-messages = Protocol messages
view-costs = Costs
view-algorithm = The algorithm
view-code = Code
view-group = Topics and consumers
view-log = Records
view-readers = Partitions and readers
view-protocol = Stage with the coordinator's states
view-producer = The producer
view-topic = The producer and its topic
