recommend-records =
    { $to ->
        [one] Bierz naraz jeden rekord zamiast { $from }.
        [few] Bierz naraz { $to } rekordy zamiast { $from }.
       *[other] Bierz naraz { $to } rekordów zamiast { $from }.
    }
recommend-poll-interval = Dopuść { $to } między wywołaniami poll zamiast { $from }.
recommend-rebalance-timeout = Ustaw timeout rebalansu na { $to } zamiast { $from }.
recommend-session = Ustaw timeout sesji na { $to } zamiast { $from }.
recommend-poll-interval-to = Dopuść { $to } między wywołaniami poll.
recommend-rebalance-timeout-to = Ustaw timeout rebalansu na { $to }.
recommend-session-to = Ustaw timeout sesji na { $to }.
recommend-heartbeat = Wysyłaj heartbeat co { $to } zamiast co { $from }.
recommend-commit-interval = Rób commit co { $to } zamiast co { $from }.
recommend-assignor = Użyj strategii { $name } w każdym konsumencie.
recommend-uniform = Użyj KIP-848 z assignorem uniform po stronie brokera.
recommend-server-range = Użyj KIP-848 z assignorem range po stronie brokera.
recommend-static-ids = Nadaj każdemu konsumentowi statyczne id.
recommend-own-ids = Nadaj każdemu konsumentowi własne id instancji.
recommend-no-static-ids = Usuń statyczne id.
recommend-store = Zapamiętuj offset dopiero po przetworzeniu jego rekordu.
recommend-grace = Daj podowi { $to } na zamknięcie zamiast { $from }.
recommend-min-ready = Gdy nowy pod jest gotowy, odczekaj { $to }, zanim wdrożenie ruszy dalej.
recommend-pre-stop = Pozwól staremu podowi czytać jeszcze przez { $to }, używając hooka `preStop`.
recommend-no-pre-stop = Usuń czekanie ({ $from }) z hooka `preStop`.
recommend-full-surge = Uruchamiaj wszystkie nowe pody wdrożenia naraz.
recommend-none-unavailable = Zatrzymuj stary pod dopiero wtedy, gdy nowy jest gotowy.
recommend-rolling-update = Wymieniaj pody po kilka naraz, zamiast najpierw zatrzymywać wszystkie.

recommend-recovers = Grupa wraca do normy, a bez tej zmiany nie wraca.
recommend-not-refused = Żaden konsument nie kończy już z błędem { $error }.
recommend-no-loss = Żaden rekord już nie ginie.
recommend-evictions = Liczba usunięć działającego konsumenta wynosi { $to } zamiast { $from }.
recommend-wait = Najdłuższe czekanie rekordu wynosi { $to } zamiast { $from }.
recommend-duplicates = Liczba rekordów przetworzonych dwa razy wynosi { $to } zamiast { $from }.
recommend-skipped = Liczba utraconych rekordów wynosi { $to } zamiast { $from }.
recommend-out-of-order = Liczba rekordów przetworzonych nie po kolei wynosi { $to } zamiast { $from }.
recommend-gap = Najdłuższa przerwa w czytaniu partycji wynosi { $to } zamiast { $from }.
recommend-unread = Czas bez odczytu, zsumowany po wszystkich partycjach, wynosi { $to } zamiast { $from }.
recommend-lag = Największy lag wynosi { $to } zamiast { $from }.
recommend-errors = Liczba błędów w aplikacji wynosi { $to } zamiast { $from }.
recommend-rebalances = Liczba rebalansów wynosi { $to } zamiast { $from }.
recommend-moves = Liczba przenoszonych partycji wynosi { $to } zamiast { $from }.
recommend-still-evicts =
    { $n ->
        [one] Nawet po tej zmianie działający konsument jest usuwany z grupy jeden raz.
       *[other] Nawet po tej zmianie działający konsument jest usuwany z grupy { $n } razy.
    }

recommend-price-fewer-records = Konsument częściej wywołuje poll. Częściej wykonuje też to, co robisz raz na paczkę, na przykład commit.
recommend-price-smaller-batch = Trzeba zmienić liczbę rekordów, o którą prosi Twój kod. To, co robisz raz na paczkę, będzie wtedy wykonywane częściej.
recommend-price-more-records = Paczka trwa dłużej, a po awarii powtarza się więcej rekordów.
recommend-price-poll-interval = Zawieszony konsument trzyma partycje nawet przez { $time } i tyle samo może na niego czekać rebalans.
recommend-price-rebalance-timeout = Rebalans może czekać na zawieszonego konsumenta nawet { $time }.
recommend-price-longer-session = Po awarii nikt nie czyta partycji tego konsumenta nawet przez { $time }.
recommend-price-shorter-session = Konsument, który z powodu pauzy lub sieci milczy przez { $time }, zostaje usunięty z grupy.
recommend-price-heartbeat = Broker dostaje więcej heartbeatów.
recommend-price-commits = Broker dostaje więcej commitów.
recommend-price-cooperative = Przeniesienie partycji między działającymi konsumentami wymaga dwóch rebalansów. Listener rebalansu dostaje tylko przenoszone partycje.
recommend-price-kip-848 = Brokery muszą mieć co najmniej Kafkę 4.0, a klient też musi być nowy. Timeout sesji i przydział ustala wtedy broker.
recommend-price-range = Range daje nadmiarowe partycje każdego topicu tym samym konsumentom.
recommend-price-joins = Partycje o tym samym numerze z różnych topiców nie zostają już u jednego konsumenta.
recommend-price-static-ids = Każdy konsument potrzebuje nazwy, która nie zmienia się po restarcie. Gdy któryś zatrzyma się na stałe, nikt nie czyta jego partycji do końca jego sesji.
recommend-price-no-static-ids = Każdy restart wywołuje wtedy rebalanse.
recommend-price-store = Twój kod musi sam zapamiętywać każdy offset, inaczej nic nie zostanie zatwierdzone. Po awarii rekordy się wtedy powtarzają, zamiast ginąć.
recommend-price-grace = Pod, który zawiesi się przy zamykaniu, zostanie zabity dopiero po { $time }.
recommend-price-slower-deploy = Wdrożenie może trwać dłużej.
recommend-price-no-pre-stop = Tego czekania mogą wymagać inne zadania poda, na przykład obsługa żądań.
recommend-price-surge = Podczas wdrożenia klaster musi pomieścić dwa razy więcej podów.
recommend-price-two-versions = Podczas wdrożenia stara i nowa wersja działają jednocześnie.
recommend-price-stop = Ta zmiana wymaga jednorazowego zatrzymania całej grupy.
recommend-price-two-deploys = Potrzeba dwóch wdrożeń. Pierwsze musi oferować i starą, i nową strategię.

recommend-holds-processing =
    { $extent ->
        [point] To działa tylko przy około { $most } na rekord.
        [open] To działa przy czasie na rekord od { $least } do { $most }, a może i dłuższym.
       *[closed] To działa przy czasie na rekord od { $least } do { $most }.
    }
recommend-holds-rate =
    { $extent ->
        [point] To działa tylko przy tempie około { $most } na sekundę.
        [open] To działa przy tempie od { $least } do { $most } rekordów na sekundę, a może i wyższym.
       *[closed] To działa przy tempie od { $least } do { $most } rekordów na sekundę.
    }
recommend-holds-stall =
    { $extent ->
        [point] To działa tylko wtedy, gdy konsument wisi około { $most }.
        [open] To działa, gdy konsument wisi od { $least } do { $most }, a może i dłużej.
       *[closed] To działa, gdy konsument wisi od { $least } do { $most }.
    }
recommend-holds-disconnection =
    { $extent ->
        [point] To działa tylko wtedy, gdy konsument milczy około { $most }.
        [open] To działa, gdy konsument milczy od { $least } do { $most }, a może i dłużej.
       *[closed] To działa, gdy konsument milczy od { $least } do { $most }.
    }
recommend-holds-restart =
    { $extent ->
        [point] To działa tylko wtedy, gdy restart trwa około { $most }.
        [open] To działa, gdy restart trwa od { $least } do { $most }, a może i dłużej.
       *[closed] To działa, gdy restart trwa od { $least } do { $most }.
    }

recommend-none = Nie pomoże tu żadne z ustawień, na które pozwala ten klient.
recommend-none-healthy = Żadne ustawienie, na które pozwala ten klient, nie robi tu istotnej różnicy. Żaden działający konsument nie jest usuwany i żaden rekord nie ginie.
recommend-none-too-slow = Żadne ustawienie nie pomoże, bo rekordy przychodzą szybciej, niż konsumenci je przetwarzają. Przyspiesz przetwarzanie albo dodaj konsumentów i partycje dla nich.
recommend-none-but-relief = { recommend-none-too-slow } Do tego czasu ta zmiana utrzyma konsumentów w grupie, choć ich lag nadal będzie rósł: { $change }
recommend-none-brokers-session = Żadne ustawienie klienta nie pomoże. W KIP-848 timeout sesji ustala broker, więc poproś o dłuższy `consumer.session.timeout.ms` dla tej grupy.
recommend-none-tried = Żadna z wypróbowanych zmian nie pomaga. Ten scenariusz jest za duży, by wypróbować wszystkie.
recommend-cut-short = Ten scenariusz jest duży, więc części zmian, ziaren losowania lub zakresów nie wypróbowano.
