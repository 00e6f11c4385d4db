word-nobody = nikt
word-none = brak
word-nothing = nic
word-former = { $who } (stary)
count-of = { $n } z { $all }

count-pods =
    { $case ->
        [genitive]
            { $n ->
                [one] { $n } poda
               *[other] { $n } podów
            }
        [dative]
            { $n ->
                [one] { $n } podowi
               *[other] { $n } podom
            }
        [instrumental]
            { $n ->
                [one] { $n } podem
               *[other] { $n } podami
            }
        [locative]
            { $n ->
                [one] { $n } podzie
               *[other] { $n } podach
            }
       *[nominative]
            { $n ->
                [one] { $n } pod
                [few] { $n } pody
               *[other] { $n } podów
            }
    }
# A sentence gives [few] a plural verb, which "22 konsumentów" cannot take.
count-consumers =
    { $case ->
        [genitive]
            { $n ->
                [one] { $n } konsumenta
               *[other] { $n } konsumentów
            }
        [accusative]
            { $n ->
                [one] { $n } konsumenta
               *[other] { $n } konsumentów
            }
        [dative]
            { $n ->
                [one] { $n } konsumentowi
               *[other] { $n } konsumentom
            }
        [instrumental]
            { $n ->
                [one] { $n } konsumentem
               *[other] { $n } konsumentami
            }
        [locative]
            { $n ->
                [one] { $n } konsumencie
               *[other] { $n } konsumentach
            }
       *[nominative]
            { $n ->
                [1] { $n } konsument
                [2] { $n } konsumenci
                [3] { $n } konsumenci
                [4] { $n } konsumenci
                [few] konsumenci ({ $n })
               *[other] { $n } konsumentów
            }
    }
count-partitions =
    { $case ->
        [genitive] { $n } partycji
        [accusative]
            { $n ->
                [one] { $n } partycję
                [few] { $n } partycje
               *[other] { $n } partycji
            }
        [dative]
            { $n ->
                [one] { $n } partycji
               *[other] { $n } partycjom
            }
        [instrumental]
            { $n ->
                [one] { $n } partycją
               *[other] { $n } partycjami
            }
        [locative]
            { $n ->
                [one] { $n } partycji
               *[other] { $n } partycjach
            }
       *[nominative]
            { $n ->
                [one] { $n } partycja
                [few] { $n } partycje
               *[other] { $n } partycji
            }
    }
count-members =
    { $case ->
        [genitive]
            { $n ->
                [one] { $n } członka
               *[other] { $n } członków
            }
        [accusative]
            { $n ->
                [one] { $n } członka
               *[other] { $n } członków
            }
        [dative]
            { $n ->
                [one] { $n } członkowi
               *[other] { $n } członkom
            }
        [instrumental]
            { $n ->
                [one] { $n } członkiem
               *[other] { $n } członkami
            }
        [locative]
            { $n ->
                [one] { $n } członku
               *[other] { $n } członkach
            }
       *[nominative]
            { $n ->
                [one] { $n } członek
                [2] { $n } członków
                [3] { $n } członków
                [4] { $n } członków
                [few] członkowie ({ $n })
               *[other] { $n } członków
            }
    }

time-millis = { $n } ms
time-seconds = { $n } s
time-minutes = { $n } min
time-minutes-seconds = { $n } min { $seconds } s
time-hours = { $n } h

compact-thousands = { $n }k
compact-millions = { $n }M
compact-billions = { $n }G
compact-trillions = { $n }T

page-keys = Klucze
page-sizing = Kalkulator
page-import = Twoja grupa
tool-simulate = Zasymuluj to
tool-too-large = Tego nie da się zasymulować
tool-refused = { $field }: { $why }
tool-percent = { $n }%
tool-times = { $n }×
