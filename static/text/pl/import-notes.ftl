import-and-more = { $items } i jeszcze { $n }

import-note-empty = Grupa nie ma członków. Aby zasymulować awarię lub wdrożenie, ustaw liczbę konsumentów.
import-note-invented = Żaden wynik `kafka-consumer-groups` nie wymienia członków tej grupy, więc zostali wymyśleni. Tutaj członkowie nie są odczytywani z logów.
import-note-as-java = Ten klient jest symulowany jako klient Javy. W prawdziwym rebalansie może zachować się inaczej.
import-note-beyond-client = Klienta tej grupy nie da się symulować z taką wartością `{ $name }`, więc użyto klienta Javy. W prawdziwym rebalansie grupa może zachować się inaczej.
import-note-others =
    { $n ->
        [one] Tekst zawiera też ustawienia { $n } innego konsumenta. Nie są używane dla tej grupy.
       *[other] Tekst zawiera też ustawienia { $n } innych konsumentów. Nie są używane dla tej grupy.
    }
import-note-unused-instance-id = W ustawieniach jest `group.instance.id`, ale członkowie widoczni w wyniku nie są statyczni.
import-note-too-large = Przydział jest za duży na scenariusz. Został pominięty, a grupa tworzy się od nowa.
import-note-rebalancing = Grupa była w trakcie rebalansu. Symulacja zaczyna się tak, jakby rebalans zakończył się tym przydziałem.
import-note-migrating =
    { $n ->
        [one] Grupa przechodzi na KIP-848. Symulacja zaczyna się od stanu, w którym przejdzie też jej { $n } klasyczny członek.
       *[other] Grupa przechodzi na KIP-848. Symulacja zaczyna się od stanu, w którym przejdzie też jej { $n } klasycznych członków.
    }
import-note-idle-unseen = Samo `--describe` pomija bezczynnych członków. Aby ich zobaczyć, dodaj wynik `--members`.
import-note-unlisted =
    { $n ->
        [one] { $n } członka policzono, ale nie wymieniono, więc uznano go za bezczynnego.
       *[other] { $n } członków policzono, ale nie wymieniono, więc uznano ich za bezczynnych.
    }
import-note-dealt = Dla tych członków nie odczytano przydziału, więc wyznaczyła go strategia.
import-note-unowned =
    { $n ->
        [one] { $n } partycja nie ma w wyniku właściciela, więc trafia do tego, kto ma najmniej.
        [few] { $n } partycje nie mają w wyniku właściciela, więc trafiają do tego, kto ma najmniej.
       *[other] { $n } partycji nie ma w wyniku właściciela, więc trafia do tego, kto ma najmniej.
    }
import-note-abandoned = Pominięto, bo grupa ma tam offsety, ale żaden członek ich nie czyta: { $names }.
import-note-unnamed-topics = Żaden wynik nie podaje topiców grupy, więc zostały wymyślone. Dodaj wynik samego `--describe`.
import-note-every-topic = Przyjęto, że grupa czyta każdy opisany topic.
import-note-unread-topics = Opisane, ale nieczytane przez tę grupę: { $names }.
import-note-ack-mode = `ack-mode` w Springu to { $mode }. Jest symulowany jako commit po każdej paczce.
import-note-own-subscriptions = Przyjęto, że każdy członek subskrybuje tylko te topiki, które teraz czyta. Żaden wynik nie pokazuje subskrypcji, więc nie jest to pewne.
import-note-custom-assignor = Assignor tej grupy nie pochodzi z Kafki, więc użyto jednego z assignorów Kafki.
import-note-borrowed = Ustawienia wskazują inną grupę. Mimo to użyto ich dla tej.
import-note-unresolved =
    { $n ->
        [1] Tekst nie podaje wprost wartości dla { $names }, więc jej nie odczytano.
       *[other] Tekst nie podaje wprost wartości dla { $names }, więc ich nie odczytano.
    }
import-note-two-names = Ustawienia wskazują więcej niż jedną grupę i jedna nazwa zastępuje drugą. Jeśli należą do dwóch konsumentów, rozdziel je linią `---`.
import-note-other-protocol = Członkowie widoczni w wyniku nie używają protokołu wybranego w `group.protocol`. Symulowany jest protokół z wyniku; aby wypróbować drugi, zmień strategię.
import-note-unnamed = Nie odczytano nazwy tej grupy, więc została wymyślona.
import-note-set-aside = Nieużywane w KIP-848: { $names }.
import-note-only-scaler = W tekście nie ma obiektu Deployment ani StatefulSet, który skaluje ten ScaledObject, więc przyjęto wartości domyślne Kubernetesa.
import-note-several-workloads =
    { $n ->
        [few] Nie wiadomo, który Deployment lub StatefulSet uruchamia tę grupę: pasują { $n }. Nie wzięto z nich ustawień rolloutu. Podaj tylko ten właściwy albo dodaj ScaledObject grupy.
       *[other] Nie wiadomo, który Deployment lub StatefulSet uruchamia tę grupę: pasuje { $n }. Nie wzięto z nich ustawień rolloutu. Podaj tylko ten właściwy albo dodaj ScaledObject grupy.
    }
import-note-others-workloads = Manifesty dotyczą innej grupy, więc nie wzięto z nich ustawień rolloutu.
import-note-template = Jeden z manifestów to szablon z niewypełnionymi wartościami, na przykład z chartu Helm, więc nie wzięto z niego ustawień rolloutu. Podaj zamiast niego wynik `helm template` lub `kubectl get -o yaml`.
import-note-not-simulated = Obecne w manifestach, ale niesymulowane: { $names }.
import-note-other-replicas = W manifeście jest `replicas: { $count }`, ale członkowie wydają się działać w innej liczbie podów. Użyto tej drugiej liczby.
import-note-other-size = Każdy symulowany pod ma tyle samo konsumentów. Łącznie daje to { $n }, a liczba członków jest inna.
import-note-id-not-of-pod = Id instancji nie pochodzi z nazwy poda, a w symulowanym podzie zawsze z niej pochodzi. Pody są więc pomijane, chyba że je włączysz.
import-note-ids-of-pods = Przyjęto, że id instancji pochodzą z nazw podów, które Deployment zmienia przy każdym wdrożeniu.
import-note-pods-form-anew = Symulacja „Co, jeśli” uruchamia grupę w podach. Startują z obecnym lagiem, ale przydział wyznacza strategia.
import-note-pods-alike = W podach wszyscy konsumenci czytają każdy topic, a statyczni są albo wszyscy, albo żaden. Aby w symulacji „Co, jeśli” zachować różnice między nimi, wyłącz pody.
import-note-no-static-ids = Statycznych id nie porównano: Deployment nadaje każdemu nowemu podowi nową nazwę, więc przy każdym wdrożeniu nikt nie czytałby partycji przez całą sesję. Aby je wypróbować, ustaw rodzaj na `statefulset`.

import-flag-start = Konsument nie wystartuje.
import-flag-other-protocol = Klient odrzuca ustawienia protokołu innego niż wybrany w `group.protocol`: { $names }. Tutaj je pominięto.
import-flag-join = Konsument może nie dołączyć.
import-flag-session = Broker domyślnie odrzuca timeout sesji równy { $time }: dopuszcza od 6 s do 30 min. Symulowany broker przyjmuje Twoją wartość.
import-flag-nobody = Nikt nie czyta.
import-flag-waiting =
    { $n ->
        [one] Grupa nie ma członków, a czeka { $n } rekord.
        [few] Grupa nie ma członków, a czekają { $n } rekordy.
       *[other] Grupa nie ma członków, a czeka { $n } rekordów.
    }
import-flag-idle = Bezczynni konsumenci.
import-flag-spare =
    { $who ->
        [few] { CAPITAL($who) } nie mają żadnej partycji, bo partycji jest za mało.
       *[other] { CAPITAL($who) } nie ma żadnej partycji, bo partycji jest za mało.
    }
import-flag-passed-over =
    { $who ->
        [few] { CAPITAL($who) } nie mają żadnej partycji, choć inni mają po kilka. Strategia typu sticky albo uniform z KIP-848 podzieliłaby je równo.
       *[other] { CAPITAL($who) } nie ma żadnej partycji, choć inni mają po kilka. Strategia typu sticky albo uniform z KIP-848 podzieliłaby je równo.
    }
import-flag-skew = Nierówny podział.
import-flag-loads =
    { $n ->
        [one] { $most } ma { $n } partycję, a { $least } ma { $few }.
        [few] { $most } ma { $n } partycje, a { $least } ma { $few }.
       *[other] { $most } ma { $n } partycji, a { $least } ma { $few }.
    }
import-flag-lag-skew = Nierówny lag.
import-flag-hot =
    { $total ->
        [one] Na { $name } przypada { $lag } z { $total } rekordu laga. Więcej konsumentów nie pomoże jednej partycji: poszukaj gorącego klucza albo rekordu, który utknął.
       *[other] Na { $name } przypada { $lag } z { $total } rekordów laga. Więcej konsumentów nie pomoże jednej partycji: poszukaj gorącego klucza albo rekordu, który utknął.
    }
import-flag-batch = Paczka może przekroczyć odstęp między wywołaniami poll.
import-flag-outlasts = Pełna zajmuje { $batch }, a konsument jest usuwany z grupy po { $interval }. Zmniejsz `max.poll.records` albo zejdź z czasem na rekord poniżej { $allowed }.
import-flag-load = Za wolno.
import-flag-overloaded =
    { $who ->
        [few] { $who } nie nadążają przy tym tempie i czasie przetwarzania.
       *[other] { $who } nie nadąża przy tym tempie i czasie przetwarzania.
    }
import-flag-eager = Nadal eager.
import-flag-still-eager = CooperativeSticky jest na liście obok strategii eager, więc każdy rebalans nadal wstrzymuje wszystkich konsumentów. Usuń tę drugą.
import-flag-assignor = Strategia nie pasuje.
import-flag-not-its = { $strategy } nie dałby takiego przydziału. Działający konsumenci mogą mieć inne ustawienia; używaną strategię pokazuje `--state`.
import-flag-nobodys = Żadna ze strategii Kafki nie dałaby takiego przydziału, chyba że brakuje części wierszy. Używaną strategię pokazuje `--state`.
import-flag-ignored = Ustawienie nie działa.
import-flag-misspelt = Kafka nie zna `{ $name }` ({ $place }) i ignoruje to ustawienie. Napisz `{ $right }`.
import-flag-misplaced = Spring nie przekazuje `{ $name }` ({ $place }) do konsumenta. Napisz `{ $right }`.
import-flag-list = Spring zamienia listę ({ $place }) na nazwy zakończone `.0` i `.1`, które Kafka ignoruje. Zapisz `{ $right }` jako jeden tekst, z elementami rozdzielonymi przecinkami.
import-flag-no-batches = librdkafka nie używa `max.poll.records` w grupie konsumentów, a jej starsze wersje odmawiają startu z tym ustawieniem.
import-flag-maybe-ignored = Ustawienie może nie działać.
import-flag-new-boot = Spring Boot ma `max-poll-interval` dopiero od wersji 3.5. Tutaj użyto tego ustawienia. W każdej wersji działa `spring.kafka.consumer.properties.max.poll.interval.ms`.
import-flag-has-unit = Czas podano z jednostką.
import-flag-unit = Zapisz `{ $name }` jako liczbę milisekund. Z jednostką klient Javy odmawia startu, a librdkafka odczytuje samą liczbę.
import-flag-unknown-setting = librdkafka nie zna `{ $name }` ({ $place }). Napisz `{ $right }`.
import-flag-fencing = Konsumenci mogą się nawzajem odgradzać (fencing).
import-flag-shared-id = `group.instance.id` to stała nazwa. Jeśli wystartują z nią dwa procesy, drugi odgrodzi pierwszy; w KIP-848 drugi dostanie odmowę. Tutaj każdy konsument ma własne id.
import-flag-new-id = Id instancji zmienia się przy każdym starcie.
import-flag-changing-id = `group.instance.id` ({ $place }) pochodzi z wartości losowej, z czasu albo z nietrwałej nazwy poda. Konsument po restarcie dołącza jako nowy członek, a stary członek trzyma partycje do końca swojej sesji. Tak też symulowane jest tu wdrożenie. Użyj nazwy, która przetrwa restart, na przykład nazwy poda z obiektu StatefulSet, albo usuń to ustawienie.
import-flag-not-plain = Wartość zawiera komentarz lub cudzysłów.
import-flag-comment-or-quotes = W pliku properties komentarz lub cudzysłów ({ $place }) jest częścią wartości `{ $name }`. Z tak zapisaną liczbą lub opcją konsument nie wystartuje, a tak zapisana nazwa to już inna nazwa. Tutaj komentarz lub cudzysłów pominięto.
import-refusal-poll-interval = librdkafka odrzuca `max.poll.interval.ms` równy { $interval }, bo jest krótszy niż timeout sesji, { $session }.
import-refusal-mixed = librdkafka odrzuca `cooperative-sticky` na jednej liście ze strategią eager.
import-refusal-assignor = librdkafka przyjmuje jako strategie tylko `range`, `roundrobin` i `cooperative-sticky`.
import-refusal-reset = librdkafka odrzuca tę wartość `auto.offset.reset`. Przyjmuje `earliest`, `latest` i `error`.
import-refusal-javas = librdkafka odrzuca ustawienia, które ma tylko klient Javy: { $names }.
import-refusal-range = librdkafka dopuszcza dla `{ $name }` najwyżej { $most }.
import-refusal-manual-ack = Spring odrzuca ręczny `ack-mode` przy włączonym auto-commicie. Wyłącz auto-commit.
import-refusal-class = Klient Javy wymaga pełnej nazwy klasy każdego assignora, na przykład `org.apache.kafka.clients.consumer.RangeAssignor`.
import-refusal-java-reset = Klient Javy odrzuca tę wartość `auto.offset.reset`. Przyjmuje `earliest`, `latest` i `none`.

import-place = { $source }, linia { $line }
import-origin-read = Odczytane z wyniku.
import-origin-read-at = Odczytane: { $place }.
import-origin-guessed = Przypuszczenie. { $why }
import-origin-guessed-at = Przypuszczenie ({ $place }). { $why }
import-origin-default = Wartość domyślna klienta ({ $client }).
import-origin-kubernetes = Wartość domyślna Kubernetesa.
import-origin-keda = Wartość domyślna KEDA.
import-origin-assumed = Założone.
import-origin-edited = Ustawione przez Ciebie.
import-guess-scanned = Wartość znaleziono w kodzie lub we fragmencie.
import-guess-own-name = Nazwę tego ustawienia nadała Twoja aplikacja.
import-guess-placeholder-default = To wartość domyślna placeholdera.
import-guess-rebalance-timeout = W to miejsce użyto timeoutu rebalansu klienta.
import-guess-assignment = To pasuje do przydziału.
import-guess-balanced = Przydział pasuje do strategii typu sticky.
import-guess-hosts = Kilku konsumentów ma wspólny host.
import-guess-split-topics = Członkowie czytają różne topiki.
import-guess-member-ids = Id członków wydają się zaczynać od id instancji.
import-guess-instance-id-setting = W ustawieniach jest id instancji.
import-guess-auto-commit-off = Auto-commit jest wyłączony.
import-guess-concurrency = Tylu ma jeden proces.
import-guess-replicas = Ta linia podaje liczbę podów lub kontenerów.
import-guess-client-ids = Członkowie mają id klienta typowe dla tego klienta.
import-guess-library = Ta linia pochodzi z tego klienta.
import-guess-setting = To ustawienie jest zapisane w sposób właściwy dla tego klienta.
import-guess-map = Tak zwykle konfiguruje się tego klienta.
import-guess-probe = Wynika to z czasów jego sond. Prawdziwy pod może potrzebować więcej lub mniej.
import-guess-least-replicas = Autoskaler utrzymuje co najmniej tyle.
import-guess-running-pods = Członkowie wydają się działać w tylu podach.
import-guess-members-over-pods = Członków rozdzielono między pody.
import-guess-watched = Autoskaler obserwuje lag tej grupy.
import-guess-evictions = Wartość domyślna nie pasuje do logów. To najdłuższa, która pasuje.
import-guess-rebalances = Daje tyle rebalansów, ile widać w logach.
import-guess-slow-batch = To czas spóźnionego poll podzielony przez liczbę rekordów w pełnej paczce.
import-guess-offsets = W tym tempie rosną zatwierdzone offsety w logach.
import-client-java = Java
import-client-spring = Spring
import-client-librdkafka = librdkafka
import-client-kafkajs = KafkaJS
import-client-sarama = Sarama
import-client-other = Inny klient

import-unmodelled = niemodelowane i pominięte: `{ $names }`
import-skipped-command =
    { $n ->
        [1] { $source }: pominięto jako polecenie: linia { $lines }
       *[other] { $source }: pominięto jako polecenie: linie { $lines }
    }
import-skipped-message =
    { $n ->
        [1] { $source }: pominięto jako log lub uwagę: linia { $lines }
       *[other] { $source }: pominięto jako log lub uwagę: linie { $lines }
    }
import-skipped-profile =
    { $n ->
        [1] { $source }: pominięto jako ustawienia nieaktywnych profili: linia { $lines }
       *[other] { $source }: pominięto jako ustawienia nieaktywnych profili: linie { $lines }
    }
import-skipped-other-client =
    { $n ->
        [1] { $source }: pominięto jako ustawienia innego klienta: linia { $lines }
       *[other] { $source }: pominięto jako ustawienia innego klienta: linie { $lines }
    }
import-skipped-other =
    { $n ->
        [1] { $source }: pominięto, bo to nie wynik narzędzia ani ustawienie Kafki: linia { $lines }
       *[other] { $source }: pominięto, bo to nie wynik narzędzia ani ustawienie Kafki: linie { $lines }
    }

unreadable-fewer-bytes = limit to { DIGITS($most) } MiB we wszystkich plikach łącznie
unreadable-fewer-lines = limit liczby linii we wszystkich plikach łącznie to { DIGITS($most) }
unreadable-fewer-groups = limit liczby grup we wszystkich plikach łącznie to { DIGITS($most) }
unreadable-fewer-workloads = limit liczby workloadów i autoskalerów we wszystkich plikach łącznie to { DIGITS($most) }
unreadable-anything = oczekiwano wyniku kafka-consumer-groups --describe, kafka-topics --describe lub rpk group describe albo ustawień konsumenta
unreadable-tool-failed = narzędzie zgłosiło tu błąd; { unreadable-anything }
unreadable-empty-manifest = ten manifest nie zawiera żadnego ustawienia Kafki; { unreadable-anything }
unreadable-template = ten manifest to szablon z niewypełnionymi wartościami, na przykład z chartu Helm; oczekiwano wyniku helm template lub kubectl get -o yaml
unreadable-yaml = oczekiwano poprawnego YAML; sprawdź wcięcia, tabulatory i cudzysłowy
unreadable-json = oczekiwano poprawnego JSON w manifeście, który się tu zaczyna; sprawdź przecinki, nawiasy i cudzysłowy
unreadable-header = nad tym wierszem oczekiwano nagłówka tabeli, na przykład GROUP TOPIC PARTITION
unreadable-heading = w tym nagłówku oczekiwano { $column }
unreadable-fewer-cells =
    { $count ->
        [one] oczekiwano { DIGITS($count) } komórki, jak w nagłówku, ale jest ich więcej
       *[other] oczekiwano { DIGITS($count) } komórek, jak w nagłówku, ale jest ich więcej
    }
unreadable-partition-under = w kolumnie { $column } oczekiwano liczby mniejszej niż { DIGITS($limit) }
unreadable-figure-under = w kolumnie { $column } oczekiwano liczby lub znaku -
unreadable-count-under = w kolumnie { $column } oczekiwano liczby całkowitej
unreadable-topic-under = w kolumnie { $column } oczekiwano nazwy topicu
unreadable-assignment-under = w kolumnie { $column } oczekiwano tylu partycji, ile podaje #PARTITIONS, na przykład orders(0,1) lub orders:0,1
unreadable-flag-under = w kolumnie { $column } oczekiwano true lub false
unreadable-broker-under = w kolumnie { $column } oczekiwano brokera i jego id w nawiasie
unreadable-state-under = w kolumnie { $column } oczekiwano stanu, na przykład Stable lub Empty
unreadable-value-under = w kolumnie { $column } oczekiwano wartości lub znaku -
unreadable-topic-name = oczekiwano nazwy topicu po Topic:
unreadable-partitions-after = po { $label }: oczekiwano liczby partycji, od 1 do { DIGITS($most) }
unreadable-state-after = po { $label } oczekiwano stanu, na przykład Stable
unreadable-count-after = po { $label } oczekiwano liczby całkowitej
unreadable-number-after = po { $label } oczekiwano liczby
unreadable-name-for = dla { $key } oczekiwano nazwy
unreadable-time-for = dla { $key } oczekiwano milisekund, na przykład 45000, albo czasu, na przykład 45s
unreadable-count-for = dla { $key } oczekiwano liczby całkowitej
unreadable-count-between = dla { $key } oczekiwano liczby całkowitej od { DIGITS($least) } do { DIGITS($most) }
unreadable-portion-for = dla { $key } oczekiwano liczby podów albo procentu, na przykład 25%
unreadable-either-for = dla { $key } oczekiwano { $one } lub { $other }
unreadable-flag-for = dla { $key } oczekiwano true lub false
unreadable-reset-for = dla { $key } oczekiwano earliest, latest, none lub by_duration:PT1H
unreadable-protocol-for = dla { $key } oczekiwano classic lub consumer
unreadable-assignors-for = dla { $key } oczekiwano strategii rozdzielonych przecinkami
