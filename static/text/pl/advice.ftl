advice-title = Co zmienia każdy wariant w całym przebiegu
advice-cheap = Rebalans eager wstrzymuje wszystkich, ale tylko na czas najwolniejszej paczki i rozgrzewki. Jeśli Twoi konsumenci wypełniają cache lub mają długie paczki, dodaj to do założeń, zanim zaufasz tym liczbom.
advice-name = Zmiana na { $name }
advice-verdict-worse = Tutaj gorzej.
advice-verdict-no-cure = To nie rozwiązuje problemu.
advice-verdict-cures-refusal = Tutaj lepiej: żaden konsument nie jest odrzucany, a przy obecnych ustawieniach jeden jest.
advice-verdict-cures-loss = Tutaj lepiej: rekordy nie giną, a przy obecnych ustawieniach giną.
advice-verdict-recovers = Tutaj lepiej: grupa wraca do normy, a przy obecnych ustawieniach nie.
advice-verdict-same = Tutaj to nic nie zmienia.
advice-verdict-waits-alike = Najdłuższe czekanie jest mniej więcej takie samo.
advice-verdict-waits-less = Czekanie jest tu krótsze.
advice-verdict-waits-longer = Czekanie jest tu dłuższe.
advice-verdict-heartbeats = Czekanie jest dłuższe, bo każde przekazanie partycji czeka na heartbeat.
advice-verdict-kept = Czekanie jest dłuższe, bo partycje są trzymane dla swojego konsumenta, gdy ten nie działa.
advice-verdict-session = Czekanie jest dłuższe, bo milczący konsument jest usuwany dopiero po timeoucie sesji równym { $session } zamiast { $own }.
advice-verdict-trade = Zakłóca czytanie mniejszej liczby partycji, co pomaga, jeśli rozgrzewka lub powolny członek podraża każdy rebalans.
advice-verdict-calmer = Zakłóca czytanie mniejszej liczby partycji.
advice-verdict-rougher = Zakłóca czytanie większej liczby partycji.
advice-gains = Zyski
advice-losses = Straty
advice-nothing = W tym przebiegu żadne.
advice-instead = { $figure } zamiast { $own }

advice-syntax = Sposób zapisu ustawień
advice-syntax-properties = Properties
advice-syntax-spring-yaml = Spring YAML
advice-syntax-spring-properties = Spring properties
advice-syntax-cloud-stream = Cloud Stream
advice-syntax-other = Inny klient
advice-own-assignor = Grupa ma własny assignor
advice-client-java = Klient Javy
advice-client-spring = Spring
advice-client-librdkafka = librdkafka
advice-client-kafkajs = KafkaJS
advice-client-sarama = Sarama
advice-client-other = Twój klient
advice-caveat = To wyniki klienta Javy; { $client } może dać inne. Nie pokazano duplikatów, pominiętych rekordów ani błędów, bo zależą od tego, kiedy klient robi commit.
advice-caveat-other = To wyniki klienta Javy; Twój klient może dać inne. Nie pokazano duplikatów, pominiętych rekordów ani błędów, bo zależą od tego, kiedy klient robi commit.
advice-caveat-spring = To wyniki klienta Javy, którego używa Spring. Nie pokazano błędów, bo Spring ponawia commit odrzucony z powodu rebalansu.
advice-caveat-spring-revoke = To wyniki zwykłego klienta Javy. Nie pokazano duplikatów ani błędów, bo Spring robi commit także przy oddawaniu partycji.
advice-caveat-simulated = Te wyniki daje { $client }, a porada dotyczy innego klienta. Nie pokazano liczb, które zależą od tego, kiedy klient robi commit.
advice-caveat-kafkajs = KafkaJS wysyła heartbeaty tylko między rekordami, więc przez powolny rekord może wygasnąć sesja konsumenta.
advice-spring-overrides = Ustawienie pojedynczego listenera lub bindingu ma pierwszeństwo przed ustawieniem aplikacji. Jeśli masz takie, zmień je także tam.
advice-lacks-kafkajs = KafkaJS nie ma strategii kooperacyjnej, statycznych id ani KIP-848, więc żadnego z nich nie zalecamy.
advice-lacks-sarama = Sarama nie obsługuje KIP-848, więc go nie zalecamy.
advice-unsimulated-sarama = Od wersji 1.60.1 ma strategię kooperacyjną, ale nie jest ona symulowana, więc nie ma jej w porównaniu.
advice-obstacle-static = { $client } nie obsługuje statycznych id.
advice-obstacle-protocol = { $client } nie obsługuje KIP-848.
advice-obstacle-assignor = { $client } nie ma strategii { $strategy }.
advice-obstacle-custom = Ten assignor istnieje tylko tutaj. Najpierw trzeba go napisać dla Twojego klienta.
advice-obstacle-mixed = librdkafka nie wystartuje ze strategią eager i kooperacyjną na jednej liście.
advice-obstacle-session = librdkafka nie wystartuje z timeoutem sesji dłuższym niż `max.poll.interval.ms`.
advice-obstacle-setting = { $client } używa { $key } inaczej niż klient Javy, więc nie zalecamy tej zmiany.
advice-obstacle-names = Przy obiekcie Deployment nie zalecamy statycznych id. Każdy nowy pod ma nową nazwę, więc przy każdym wdrożeniu nikt nie czytałby partycji przez cały timeout sesji. Statyczne id mogą pomóc po przejściu na StatefulSet.
advice-obstacle-other = { $client } nie pozwala na tę zmianę.

advice-drawback-stop = Ta zmiana wymaga jednorazowego zatrzymania całej grupy.
advice-drawback-commits = Konsument czyta dalej podczas rebalansu, a ręczny commit może się wtedy nie udać. W takim razie wywołaj poll i zrób commit ponownie.
advice-drawback-auto-commit = Przy auto-commicie librdkafka może zatwierdzić rekord przed jego przetworzeniem, a wtedy po awarii rekord przepada. Aby temu zapobiec, wyłącz `enable.auto.offset.store` i samodzielnie zapamiętuj każdy offset po przetworzeniu.
advice-drawback-store = Po wyłączeniu `enable.auto.offset.store` aplikacja musi sama zapamiętywać każdy offset po przetworzeniu. Inaczej nic nie zostanie zatwierdzone.
advice-drawback-two-rounds = Przeniesienie partycji między działającymi konsumentami wymaga dwóch rebalansów.
advice-drawback-broker-decides = Timeout sesji i odstęp między heartbeatami ustala broker, a własny assignor klienta przestaje działać. Pojedynczej grupie można nadać własny `consumer.session.timeout.ms`, domyślnie od 45 s do 60 s.
advice-drawback-group-session = Timeout sesji ustala broker. Pojedynczej grupie można nadać własny `consumer.session.timeout.ms`, domyślnie od 45 s do 60 s.
advice-drawback-joins = Partycje o tym samym numerze z różnych topiców nie zostają już u jednego konsumenta. Może od tego zależeć złączenie dwóch topiców.
advice-drawback-server-range = Aby zachować układ z Range, ustaw zamiast tego `group.remote.assignor` na `range`.
advice-drawback-other-session = Twój timeout sesji zmienia się z { $own } na { $session }. Tylko od niego zależy, jak szybko awaria zostanie zauważona.
advice-drawback-incumbent = W KIP-848 drugi konsument z tym samym id instancji dostaje odmowę i kończy pracę, a pierwszy zachowuje miejsce. Po awarii następca nie wystartuje więc, dopóki nie wygaśnie stara sesja.
advice-drawback-range = Range daje nadmiarowe partycje każdego topicu tym samym konsumentom.
advice-drawback-static = Nikt nie czyta partycji zatrzymanego konsumenta, dopóki ten nie wróci, nawet przez { $session }. Timeout sesji powinien być dłuższy niż czas restartu.
advice-drawback-session = Przy dłuższym timeoucie sesji awaria pozostaje niezauważona nawet przez { $session }.
advice-drawback-short-session = Konsument, który z powodu pauzy lub sieci milczy przez { $time }, zostaje usunięty z grupy.
advice-drawback-hang = Rebalans może czekać na zawieszonego konsumenta nawet { $time }.
advice-drawback-batches = Praca wykonywana raz na paczkę, na przykład commit, będzie wykonywana częściej.
advice-drawback-heartbeats = Broker dostaje więcej heartbeatów.
advice-drawback-more-commits = Broker dostaje więcej commitów.

advice-rollout = Jak to wdrożyć
advice-copied = Linie są w schowku.
advice-step-check-client = Znajdź te ustawienia w dokumentacji swojego klienta, bo mogą się tam nazywać inaczej. Jeśli ich nie ma, nie idź dalej: na przykład kafka-go nie ma strategii kooperacyjnej, statycznych id ani KIP-848.
advice-step-check-sarama = Sprawdź, czy `config.Version` to co najmniej 2.4. Strategia kooperacyjna wymaga też biblioteki Sarama w wersji 1.60.1 lub nowszej.
advice-step-check-versions = Sprawdź, czy brokery działają na Kafce 4.0 lub nowszej, z funkcją `group.version` na poziomie co najmniej 1.
advice-step-java-version = Klient Javy też musi być w wersji co najmniej 4.0.
advice-step-spring-version = Klient Javy też musi być w wersji co najmniej 4.0, jak w Spring Boot 4.
advice-step-librdkafka-version = librdkafka musi być w wersji co najmniej 2.12. Jeśli subskrybujesz według wzorca, musi on teraz pasować do całych nazw topiców.
advice-step-check-upgrade = Sprawdź, czy `group.consumer.migration.policy` na brokerach to `bidirectional` (domyślnie) lub `upgrade`. Jeśli nie, nie rób restartu kroczącego: zatrzymaj wszystkich konsumentów, poczekaj, aż grupa będzie pusta, i uruchom ich z poniższymi liniami.
advice-step-check-downgrade = Sprawdź, czy `group.consumer.migration.policy` na brokerach to `bidirectional` (domyślnie) lub `downgrade`. Jeśli nie, nie rób restartu kroczącego: zatrzymaj wszystkich konsumentów, poczekaj, aż grupa będzie pusta, i uruchom ich z poniższymi liniami.
advice-step-check-session-limits = Najpierw zmień na brokerach `group.min.session.timeout.ms` lub `group.max.session.timeout.ms`. Domyślnie odrzucają one timeout sesji spoza zakresu od 6 s do 30 min.
advice-step-check-own-assignor = Twój własny assignor przestanie działać. Nie idź dalej, jeśli aplikacja na nim polega, tak jak Kafka Streams.
advice-step-check-listener = Jeśli masz listener rebalansu, sprawdź go: będzie dostawał tylko partycje, które zmieniają właściciela.
advice-step-incremental-assign = Listener, który wywołuje `assign()`, musi zamiast tego wywoływać `incremental_assign()` i `incremental_unassign()`.
advice-step-check-handler = Sprawdź swój handler: `Setup` i `Cleanup` nie będą już wywoływane przy każdym rebalansie.
advice-step-add-commits = Najpierw spraw, by aplikacja sama zatwierdzała offsety. Bez auto-commitu nic innego tego nie zrobi.
advice-step-offer-both = Najpierw wdróż obie strategie, bo członkowie muszą mieć wspólną strategię.
advice-step-offer-both-if-old = Najpierw wdróż obie strategie. Pomiń ten krok, jeśli Twoje klienty używają domyślnej listy z Kafki 3.0 lub nowszej, bo jest taka sama.
advice-step-keep-yours = Jeśli grupa używa dziś innej strategii, to ją wpisz na pierwszym miejscu.
advice-step-name-own = Zastąp `YOUR_ASSIGNOR` strategią, której używasz dziś.
advice-step-drop-old = Gdy każdy konsument ma już obie strategie, wdróż samą nową.
advice-step-stop-all = Zatrzymaj wszystkich konsumentów.
advice-step-stop-mixed = librdkafka nie może oferować jednocześnie starej i nowej strategii, więc restart kroczący by się nie udał.
advice-step-stop-sticky-data = Broker nie przekształci działającej grupy, która używa `cooperative-sticky` z librdkafka, więc restart kroczący by się nie udał.
advice-step-stop-own-data = Broker nie przekształci działającej grupy, której assignor dokłada dane do przydziałów, a Twój assignor może to robić.
advice-step-stop-unknown = Restart kroczący jest bezpieczny tylko wtedy, gdy opisuje go dokumentacja Twojego klienta.
advice-step-remove-members = Członkowie statyczni po zatrzymaniu zostają w grupie i nic nie jest czytane, dopóki po { $session } nie wygasną ich sesje. Aby nie czekać, usuń ich metodą `removeMembersFromConsumerGroup` klienta administracyjnego Javy.
advice-step-start-all = Gdy grupa będzie pusta, uruchom wszystkich konsumentów z tymi ustawieniami.
advice-step-switch-protocol = Wdróż te ustawienia. Grupa zmieni protokół w trakcie pracy.
advice-step-not-converted = Jeśli pierwszy nowy konsument kończy z błędem GROUP_ID_NOT_FOUND, broker nie może przekształcić tej grupy w trakcie pracy. Zatrzymaj wtedy wszystkich konsumentów i uruchom ich, gdy grupa będzie pusta.
advice-step-choose-ids = Nadaj każdemu procesowi unikalną nazwę, która nie zmienia się po restarcie, na przykład nazwę poda z obiektu StatefulSet. Nie idź dalej, jeśli aplikacja działa w Kubernetesie jako Deployment: każdy nowy pod ma nową nazwę, więc przy każdym wdrożeniu nikt nie czytałby partycji przez cały timeout sesji.
advice-step-add-ids = Wdróż te ustawienia, wstawiając tę nazwę w miejsce `NAME-OF-THIS-CONSUMER`. Jeśli proces ma kilku konsumentów, dodaj każdemu numer. Każdy stary proces zatrzymaj, zanim wystartuje jego następca.
advice-step-librdkafka-ids = Niech `max.poll.interval.ms` będzie nie krótszy niż timeout sesji, a przy zamykaniu nie wywołuj `unsubscribe()`.
advice-step-add-ids-listener = Umieść tę nazwę w zmiennej środowiskowej `INSTANCE_NAME`. Dodaj te ustawienia do każdego `@KafkaListener` grupy, za każdym razem z innym słowem w miejscu `LISTENER`: dwa listenery nie mogą mieć wspólnego id. Wątki Spring numeruje sam. Wdróż zmianę, zatrzymując każdy stary proces, zanim wystartuje jego następca.
advice-step-add-ids-binding = Umieść tę nazwę w zmiennej środowiskowej `INSTANCE_NAME`. Dodaj te ustawienia dla każdego bindingu grupy, z jego nazwą w miejscu `BINDING`: dwa bindingi nie mogą mieć wspólnego id. Wątki Spring numeruje sam. Wdróż zmianę, zatrzymując każdy stary proces, zanim wystartuje jego następca.
advice-step-plan-scale-in = Przy skalowaniu w dół usuń członka klientem administracyjnym albo poczekaj, aż wygaśnie jego sesja.
advice-step-drop-ids = Wdróż tę zmianę. Członek statyczny po zatrzymaniu zostaje w grupie, więc nikt nie czyta jego partycji, dopóki po { $session } nie wygaśnie jego sesja albo nie usuniesz go klientem administracyjnym.
advice-step-change-batch =
    { $n ->
        [one] Zmień kod tak, by prosił naraz o jeden rekord, i wdróż tę zmianę.
        [few] Zmień kod tak, by prosił naraz o najwyżej { $n } rekordy, i wdróż tę zmianę.
       *[other] Zmień kod tak, by prosił naraz o najwyżej { $n } rekordów, i wdróż tę zmianę.
    }
advice-step-roll = Wdróż te ustawienia.
advice-step-spring-auto-commit = Spring nie wystartuje z auto-commitem i ręcznym `ack-mode`.
advice-step-remove =
    { $keys ->
        [one] Usuń to ustawienie wszędzie, gdzie je masz: { $keys }.
       *[other] Usuń te ustawienia wszędzie, gdzie je masz: { $keys }.
    }
advice-step-remove-or-fail =
    { $keys ->
        [one] Usuń to ustawienie wszędzie, gdzie je masz, bo inaczej konsument odmówi startu: { $keys }.
       *[other] Usuń te ustawienia wszędzie, gdzie je masz, bo inaczej konsument odmówi startu: { $keys }.
    }

advice-premises = Założenia
advice-premise-title = Zakładamy
advice-premise-rate =
    { $n ->
        [one] { $n } rekord na sekundę
        [few] { $n } rekordy na sekundę
        [many] { $n } rekordów na sekundę
       *[other] { $n } rekordu na sekundę
    }
advice-premise-processing = { $time } na rekord
advice-premise-warm-up = { $time } rozgrzewki
advice-premise-no-warm-up = bez rozgrzewki
advice-premise-no-stall = bez powolnego członka
advice-premise-deploy = restarty trwające { $down }, co { $every }
advice-premise-down = restart trwający { $down }
advice-premise-pods =
    { $n } { $n ->
        [one] pod
        [few] pody
       *[other] podów
    } po { $threads } { $threads ->
        [one] konsumencie
       *[other] konsumentów
    }
advice-premise-start-up = { $time } na start poda
advice-premise-rollout =
    rollout z najwyżej { $n } { $n ->
        [one] dodatkowym podem
       *[other] dodatkowymi podami
    } i { $unavailable } { $unavailable ->
        [one] niedostępnym
       *[other] niedostępnymi
    }
advice-premise-recreate = wszystkie stare pody kończą pracę przed startem nowego
advice-premise-stateful-set =
    { $n ->
        [one] StatefulSet wymieniający naraz { $n } pod
        [few] StatefulSet wymieniający naraz { $n } pody
       *[other] StatefulSet wymieniający naraz { $n } podów
    }
advice-premise-grace = { $time } na zamknięcie poda
advice-premise-autoscale =
    { $n ->
        [one] autoskalowanie od { $least } do { $n } poda
       *[other] autoskalowanie od { $least } do { $n } podów
    }
advice-premise-assignment = obecny przydział
advice-premise-edit = Edytuj
advice-premise-advice = Co zmienić
