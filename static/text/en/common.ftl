### Words, counts and times that many sentences use.

word-nobody = nobody
word-none = none
word-nothing = nothing
word-former = old { $who }
count-of = { $n } of { $all }

## What stands for a list of more than four names.
## FORM($who, case: "dative") in a sentence arrives here as $case.

count-pods =
    { $n ->
        [one] { WORDS($n) } pod
       *[other] { WORDS($n) } pods
    }
count-consumers =
    { $n ->
        [one] { WORDS($n) } consumer
       *[other] { WORDS($n) } consumers
    }
count-partitions =
    { $n ->
        [one] { WORDS($n) } partition
       *[other] { WORDS($n) } partitions
    }
count-members =
    { $n ->
        [one] { WORDS($n) } member
       *[other] { WORDS($n) } members
    }

## The spaces in these do not break.

time-millis = { $n } ms
time-seconds = { $n } s
time-minutes = { $n } min
time-minutes-seconds = { $n } min { $seconds } s
time-hours = { $n } h

## Large numbers in tight places.

compact-thousands = { $n }k
compact-millions = { $n }M
compact-billions = { $n }G
compact-trillions = { $n }T

## The tools' titles, and the controls that they share.

page-keys = Keys
page-sizing = Sizing
page-import = Your group
tool-simulate = Simulate this
tool-too-large = This cannot be simulated
tool-refused = { $field }: { $why }
tool-percent = { $n }%
tool-times = { $n }×
