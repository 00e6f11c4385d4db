versus-strategies =
    { $n ->
        [one] Ta sama grupa, { $n } strategia.
        [few] Ta sama grupa, { $n } strategie.
       *[other] Ta sama grupa, { $n } strategii.
    }
versus-configurations =
    { $n ->
        [one] Ta sama grupa, { $n } konfiguracja.
        [few] Ta sama grupa, { $n } konfiguracje.
       *[other] Ta sama grupa, { $n } konfiguracji.
    }
versus-invite = Spróbuj zabić konsumenta.
versus-events = Ta sama grupa, te same zdarzenia.
versus-many-events =
    { $n ->
        [one] Ta sama grupa, to samo { $n } zdarzenie. Ostatnie z nich:
        [few] Ta sama grupa, te same { $n } zdarzenia. Ostatnie z nich:
       *[other] Ta sama grupa, tych samych { $n } zdarzeń. Ostatnie z nich:
    }
versus-hurry = Ta sama grupa, te same zdarzenia: dotąd { $n }. Szczegóły zobaczysz po pauzie.
versus-brings-strategy = Nowe procesy używają { $strategy }.
versus-kill = Ta sama grupa, ta sama awaria: { $who } zostaje zabity.
    .in-list = O { $at } { $who } zostaje zabity.
versus-stop = Ta sama grupa, ta sama zmiana: { $who } zamyka się poprawnie.
    .in-list = O { $at } { $who } zamyka się poprawnie.
versus-start = Ta sama grupa, ta sama zmiana: startuje { $who }.
    .in-list = O { $at } startuje { $who }.
versus-restart = Ta sama grupa, ta sama zmiana: restart { FORM($who, case: "genitive") }.
    .in-list = O { $at } następuje restart { FORM($who, case: "genitive") }.
versus-rolling-restart = Ta sama grupa, to samo wdrożenie: restart każdego konsumenta po kolei.
    .in-list = O { $at } rusza restart każdego konsumenta po kolei.
versus-rollout = Ta sama grupa, to samo wdrożenie: Kubernetes wymienia wszystkie pody.
    .in-list = O { $at } Kubernetes zaczyna wymieniać wszystkie pody.
versus-move-coordinator = Ta sama grupa, ta sama awaria: koordynator przechodzi na inny broker.
    .in-list = O { $at } koordynator przechodzi na inny broker.
versus-scale = Ta sama grupa, ta sama zmiana: skalowanie do { $n }.
    .in-list = O { $at } grupa jest skalowana do { $n }.
versus-stall = Ta sama grupa, ta sama awaria: { $who } zawiesza się na { $time }.
    .in-list = O { $at } { $who } zawiesza się na { $time }.
versus-disconnect = Ta sama grupa, ta sama awaria: { $who } zostaje odcięty na { $time }.
    .in-list = O { $at } { $who } zostaje odcięty na { $time }.
versus-add-partitions = Ta sama grupa, ta sama zmiana: w topicu { $topic } przybywa partycji.
    .in-list = O { $at } w topicu { $topic } przybywa partycji.
versus-create-topic = Ta sama grupa, ta sama zmiana: powstaje topic { $topic }.
    .in-list = O { $at } powstaje topic { $topic }.
versus-delete-topic = Ta sama grupa, ta sama zmiana: topic { $topic } zostaje usunięty.
    .in-list = O { $at } topic { $topic } zostaje usunięty.
versus-set-rate =
    { $n ->
        [one] Ta sama grupa, ten sam ruch: topic { $topic } dostaje { $n } rekord na sekundę.
        [few] Ta sama grupa, ten sam ruch: topic { $topic } dostaje { $n } rekordy na sekundę.
        [many] Ta sama grupa, ten sam ruch: topic { $topic } dostaje { $n } rekordów na sekundę.
       *[other] Ta sama grupa, ten sam ruch: topic { $topic } dostaje { $n } rekordu na sekundę.
    }
    .in-list =
        { $n ->
            [one] Od { $at } topic { $topic } dostaje { $n } rekord na sekundę.
            [few] Od { $at } topic { $topic } dostaje { $n } rekordy na sekundę.
            [many] Od { $at } topic { $topic } dostaje { $n } rekordów na sekundę.
           *[other] Od { $at } topic { $topic } dostaje { $n } rekordu na sekundę.
        }
versus-deploy = Ta sama grupa, to samo wdrożenie: restart konsumentów po kolei.
    .in-list = O { $at } rusza restart konsumentów po kolei.
versus-kill-several =
    { $who ->
        [one] Ta sama grupa, ta sama awaria: { $who } zostaje zabity.
        [few] Ta sama grupa, ta sama awaria: { $who } zostają zabici.
       *[other] Ta sama grupa, ta sama awaria: { $who } zostaje zabitych.
    }
    .in-list =
        { $who ->
            [one] O { $at } zostaje zabity { $who }.
            [few] O { $at } zostają zabici { $who }.
           *[other] O { $at } zostaje zabitych { $who }.
        }
versus-start-several =
    { $who ->
        [few] Ta sama grupa, ta sama zmiana: startują { $who }.
       *[other] Ta sama grupa, ta sama zmiana: startuje { $who }.
    }
    .in-list =
        { $who ->
            [few] O { $at } startują { $who }.
           *[other] O { $at } startuje { $who }.
        }
versus-open = Otwórz
    .tip = Otwórz tę konfigurację w piaskownicy.
versus-open-name = Otwórz { $name } w piaskownicy
versus-algorithm-name = Jak rozdaje { $name }
versus-with = Ustawienia: { $settings }.
versus-settings =
    { $n ->
        [one] { $n } zmiana
        [few] { $n } zmiany
       *[other] { $n } zmian
    }
versus-deploy-revoked =
    { $n ->
        [one] Konsumenci oddali łącznie { $n } partycję.
        [few] Konsumenci oddali łącznie { $n } partycje.
       *[other] Konsumenci oddali łącznie { $n } partycji.
    }
versus-deploy-kept = Żaden rebalans nie odebrał partycji.
versus-rebalances = Rebalanse
versus-which-rebalance = Rebalans { $n } z { $all }: przeniesiono { $moved }.

motto-range = Dzieli każdy topic z osobna.
motto-roundrobin = Przydziela partycje po kolei.
motto-sticky = Zachowuje, co się da.
motto-cooperative-sticky = Zachowuje, co się da, i czyta dalej.
motto-custom = Strategia ze strony osadzającej.
motto-unchanged = { $strategy }.
motto-unchanged-eager = { $strategy }, w trybie eager.
motto-uniform = Bez bariery; zachowuje, co się da.
motto-server-range = Bez bariery; dzieli każdy topic z osobna.
motto-upgrade = Tak zaczyna, potem przechodzi na KIP-848.
motto-downgrade = Tak zaczyna, potem przechodzi na protokół klasyczny.
motto-dynamic = Konsument po restarcie to nowy członek.
motto-static = Konsument po restarcie to ten sam członek.
motto-commit-auto = Klient robi commit co kilka sekund.
motto-commit-sync = Robi commit po każdej paczce i czeka.
motto-commit-async = Robi commit po każdej paczce, nie czekając.
motto-commit-first = Zatwierdza paczkę przed jej przetworzeniem.
motto-revoke-commits = Listener robi commit przy oddawaniu partycji.
motto-revoke-does-not = Listener nie robi commitu.

contrast-dynamic-members = Członkowie dynamiczni
contrast-static-members = Członkowie statyczni
contrast-auto-commit = Auto-commit
contrast-commit-after = Commit po przetworzeniu
contrast-commit-before = Commit przed przetworzeniem
contrast-no-commit-on-revoke = Bez commitu przy oddaniu
contrast-long-session = Sesja 45 s
contrast-short-session = Sesja 10 s
contrast-strategies = Strategie
contrast-ready = Albo jedno ustawienie kontra drugie
contrast-protocol = Eager, kooperacyjny i KIP-848
contrast-static = Dynamiczni i statyczni
contrast-commit = Tryby commitu
contrast-revoke = Commit przy oddaniu
contrast-timeout = Timeouty sesji
contrast-own = Każda konfiguracja
contrast-add = Dodaj konfigurację
contrast-remove = Usuń konfigurację

cost-title = Dotychczasowy koszt
cost-so-far = Dotąd
cost-by-group = Dotychczasowy koszt w każdej grupie
cost-wait = Maks. czekanie
    .tip = Najdłuższy czas, przez jaki rekord czekał na przetworzenie, od pierwszego zdarzenia. Obejmuje też rekordy, które nadal czekają.
    .note = jednego rekordu
cost-duplicates = Duplikaty
    .tip = Rekordy przetworzone ponownie, bo nowy właściciel zaczyna od ostatniego zatwierdzonego offsetu.
    .note = powtórzone
    .counted =
        { $n ->
            [one] Duplikat
            [few] Duplikaty
           *[other] Duplikatów
        }
cost-skipped = Pominięte
    .tip = Rekordy, które pominięto i które nigdy nie zostaną przetworzone.
    .note =
        { $n ->
            [one] rekord utracony
            [few] rekordy utracone
           *[other] rekordów utraconych
        }
cost-out-of-order = Nie po kolei
    .tip = Rekordy, które po raz pierwszy przetworzono po późniejszym rekordzie z tym samym kluczem.
    .note = w obrębie klucza
cost-gap = Maks. przerwa
    .tip = Najdłuższy czas, przez jaki nikt nie czytał którejś partycji.
    .note = w jednej partycji
cost-unread = Bez odczytu (suma)
    .tip = Czas, w którym nikt nie czytał, zsumowany po partycjach. Dziesięć partycji czekających po sekundzie daje dziesięć sekund.
cost-lag = Maks. lag
    .tip = Największa dotąd różnica między końcem logu a zatwierdzonym offsetem, zsumowana po partycjach.
    .note = w rekordach
cost-errors = Błędy
    .tip = Nieudane commity oraz błędy, które zakończyły proces.
    .counted =
        { $n ->
            [one] Błąd
            [few] Błędy
           *[other] Błędów
        }
cost-rebalances = Rebalanse
    .tip = Generacje, które osiągnęły stan Stable, a w KIP-848 przydziały docelowe. Kooperacyjne przekazanie liczy się za dwa.
    .counted =
        { $n ->
            [one] Rebalans
            [few] Rebalanse
           *[other] Rebalansów
        }
cost-moves = Przeniesienia
    .tip = Partycje, które zmieniły właściciela, we wszystkich rebalansach.
    .counted =
        { $n ->
            [one] Przeniesienie
            [few] Przeniesienia
           *[other] Przeniesień
        }
cost-revoked = Oddane
    .tip = Partycje, które właściciele przestali czytać z powodu rebalansu, nawet jeśli dostali je z powrotem.
cost-caches = Odbudowy cache
    .tip = Partycje przekazane do callbacku onPartitionsAssigned konsumenta. Każda to cache lub magazyn stanu do wypełnienia.
    .counted =
        { $n ->
            [one] Odbudowa cache
            [few] Odbudowy cache
           *[other] Odbudów cache
        }
cost-requests = Żądania protokołu
    .tip = Żądania JoinGroup, SyncGroup i LeaveGroup; w KIP-848 heartbeaty, którymi członek dołącza, potwierdza lub odchodzi.
    .counted =
        { $n ->
            [one] Żądanie protokołu
            [few] Żądania protokołu
           *[other] Żądań protokołu
        }
cost-in-all = łącznie
cost-anyway = { $n } bez zdarzeń
cost-anyway-short = i tak { $n }
cost-wait-anyway = od zdarzenia; i tak { $n }
cost-before = { $n } przed zdarzeniami
cost-before-short = przedtem { $n }
cost-since-event = Liczone od pierwszego zdarzenia, o { $time }.
cost-since-formed = Liczone od powstania grupy.
cost-since-backlog = Liczone od powstania grupy. Czekanie i lag zaległych rekordów liczą się od początku.
cost-nothing-yet = Z grupą nic jeszcze nie zrobiono.
cost-key-sum = Czas bez odczytu to suma po partycjach.
cost-key-anyway = „I tak” to ten sam przebieg bez zdarzeń.
cost-key-wait = Czekanie liczy się od pierwszego zdarzenia.
cost-key-before = „Przedtem” to lag, który narastał między commitami przed zdarzeniami.
cost-key-marks = Wyróżniono najniższą wartość i te niemal równie niskie.
cost-key-troubles = Konfiguracji z problemem się nie wyróżnia.

trouble-refused = Co najmniej jeden konsument kończy z błędem { $error }.
    .label = odrzucony
trouble-loses =
    { $n ->
        [one] Utracono { $n } rekord.
        [few] Utracono { $n } rekordy.
       *[other] Utracono { $n } rekordów.
    }
    .label = traci rekordy
trouble-not-recovered = Grupa do końca nie wróciła do normy.
    .label = nie wraca do normy
trouble-in-brief = Nie wraca do normy.
trouble-falls-behind = Grupa nie nadąża, więc jej lag stale rośnie.
    .label = nie nadąża
