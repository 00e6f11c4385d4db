### What is said of a paste and of the group in it, for the page, the command and the JavaScript API.

## What cannot be read. No sentence quotes the text, which may hold passwords and hosts.

unreadable-fewer-bytes = the limit is { DIGITS($most) } MiB over all files
unreadable-fewer-lines = the limit is { DIGITS($most) } lines over all files
unreadable-fewer-groups = the limit is { DIGITS($most) } groups over all files
unreadable-anything = expected the output of kafka-consumer-groups --describe, kafka-topics --describe or rpk group describe, or a consumer's settings
unreadable-tool-failed = the tool failed here; { unreadable-anything }
unreadable-empty-manifest = this manifest has no setting of Kafka's; { unreadable-anything }
unreadable-yaml = expected valid YAML; check its indentation, tabs and quotes
unreadable-header = expected the table's header above this row, such as GROUP TOPIC PARTITION
unreadable-heading = expected { $column } in this header
unreadable-fewer-cells = { $count ->
        [one] expected { DIGITS($count) } cell, as in the header, but there are more
       *[other] expected { DIGITS($count) } cells, as in the header, but there are more
    }
unreadable-partition-under = expected a number below { DIGITS($limit) } under { $column }
unreadable-figure-under = expected a number or - under { $column }
unreadable-count-under = expected a count under { $column }
unreadable-topic-under = expected a topic's name under { $column }
unreadable-assignment-under = expected as many partitions as #PARTITIONS says, such as orders(0,1) or orders:0,1, under { $column }
unreadable-flag-under = expected true or false under { $column }
unreadable-broker-under = expected a broker and its id in brackets under { $column }
unreadable-state-under = expected a state, such as Stable or Empty, under { $column }
unreadable-value-under = expected a value or - under { $column }
unreadable-topic-name = expected a topic's name after Topic:
unreadable-partitions-after = expected a number after { $label }:, for 1 to { DIGITS($most) } partitions
unreadable-state-after = expected a state, such as Stable, after { $label }
unreadable-count-after = expected a count after { $label }
unreadable-number-after = expected a number after { $label }
unreadable-name-for = for { $key }, expected a name
unreadable-time-for = for { $key }, expected milliseconds, such as 45000, or a time such as 45s
unreadable-count-for = for { $key }, expected a whole number
unreadable-flag-for = for { $key }, expected true or false
unreadable-reset-for = for { $key }, expected earliest, latest, none or by_duration:PT1H
unreadable-protocol-for = for { $key }, expected classic or consumer
unreadable-assignors-for = for { $key }, expected assignors, with commas between them
