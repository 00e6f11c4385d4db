import-invite = Zobacz, czemu Twoja grupa robi rebalanse i co zrobiłaby z nią awaria lub wdrożenie.
import-reading = Wczytywanie tekstu…
import-headline =
    { $group }: { $consumers } { $consumers ->
        [one] konsument
       *[other] konsumentów
    } na { $partitions } { $partitions ->
        [one] partycji
       *[other] partycjach
    } z { $topics } { $topics ->
        [one] topicu
       *[other] topiców
    }.
import-headline-assumed =
    { $group }: zakładamy { $consumers } { $consumers ->
        [one] konsumenta
       *[other] konsumentów
    } na { $partitions } { $partitions ->
        [one] partycji
       *[other] partycjach
    }, dopóki nie wkleisz więcej danych.
import-headline-behind =
    { $group }: { $consumers } { $consumers ->
        [one] konsument
       *[other] konsumentów
    } na { $partitions } { $partitions ->
        [one] partycji
       *[other] partycjach
    } z { $topics } { $topics ->
        [one] topicu
       *[other] topiców
    }, lag: { $lag } { $lag ->
        [one] rekord
        [few] rekordy
       *[other] rekordów
    }.
import-more = i jeszcze { $n }

import-paste = Wklej lub upuść
import-text = Wyniki narzędzi i ustawienia
import-placeholder = Wklej tutaj albo upuść pliki na stronę.
import-pasted = Wklejony tekst
import-large-paste = Długi tekst { $n }
import-problem = { $source }: { $why }
import-open = Otwórz pliki
import-sample = Użyj przykładu
import-clear = Wyczyść
import-remove = Usuń ten plik
import-remove-name = Usuń { $name }
import-show-line = Pokaż linię
import-unopened = przeglądarka nie mogła odczytać tego pliku
import-privacy = Nic nie opuszcza Twojej przeglądarki. Linki zawierają tylko to, co jest symulowane, razem z nazwami, chyba że je zastąpisz. Nigdy nie zawierają tego tekstu, hasła ani adresu hosta.

import-guide = Co wkleić
import-guide-any = Cokolwiek z poniższych, w dowolnym zestawie i kolejności. Znaki zachęty, ostrzeżenia i zawinięte linie nie przeszkadzają.
import-guide-logs = Skąd te rebalanse
    .how = Logi konsumentów grupy, jej brokerów albo jedne i drugie: całe pliki, gzip lub kilka linii. Obsługiwane klienty to Java, librdkafka, KafkaJS i Sarama.
import-guide-offsets = Członkowie, przydział i lag
    .how = `kafka-consumer-groups --describe --group NAME` lub `rpk group describe NAME`
import-guide-members = Bezczynni członkowie i statyczne id
    .how = `kafka-consumer-groups --describe --group NAME --members --verbose`
import-guide-state = Używana strategia
    .how = `kafka-consumer-groups --describe --group NAME --state`
import-guide-settings = Timeouty, paczki i commity
    .how = Plik properties, YAML, JSON, zmienne środowiskowe lub kod źródłowy konsumenta albo fragment logu zaczynający się od `ConsumerConfig values:`
import-guide-manifests = Pody, rollouty i autoskalowanie
    .how = Deployment lub StatefulSet grupy oraz jej ScaledObject, jako pliki albo z `kubectl get -o yaml`
import-guide-topics = Liczby partycji
    .how = `kafka-topics --describe`

import-read = Co odczytano
import-read-state = Stan
import-read-protocol = Protokół
import-read-assignor = Strategia
import-read-members = Członkowie
import-read-at-least = co najmniej { $n }
import-read-partitions = Partycje
import-read-lag = Lag
import-read-topics = Opisane topiki
import-read-yes = Tak
import-read-no = Nie
import-state-stable = Stable
import-state-rebalancing = Trwa rebalans
import-state-empty = Empty
import-protocol-classic = Klasyczny
import-protocol-consumer = Consumer (KIP-848)
import-left-out =
    { $n ->
        [one] Pominięto { $n } ustawienie
        [few] Pominięto { $n } ustawienia
       *[other] Pominięto { $n } ustawień
    }
    .why = Symulacja z nich nie korzysta, więc ich wartości nie zachowano.
import-skipped =
    { $n ->
        [one] Pominięto { $n } linię
        [few] Pominięto { $n } linie
       *[other] Pominięto { $n } linii
    }

import-group = Grupa na starcie
import-choice =
    { $n ->
        [one] Jedna z { $n } grupy
       *[other] Jedna z { $n } grup
    }
import-consumer = Konsument
import-static = statyczny
import-idle = bezczynny

import-flags = Warto sprawdzić
import-flag-none = W odczytanych danych nie ma bezczynnych konsumentów ani nierównego podziału.
import-flag-budget =
    { $n ->
        [one] Pełna paczka ({ $n } rekord) przekroczy dozwolony odstęp między wywołaniami poll, { $interval }, gdy rekord będzie zajmował średnio { $allowed }.
        [few] Pełna paczka ({ $n } rekordy) przekroczy dozwolony odstęp między wywołaniami poll, { $interval }, gdy rekord będzie zajmował średnio { $allowed }.
       *[other] Pełna paczka ({ $n } rekordów) przekroczy dozwolony odstęp między wywołaniami poll, { $interval }, gdy rekord będzie zajmował średnio { $allowed }.
    }

import-assumptions = Założenia
    .why = Sprawdź oznaczone wartości: to przypuszczenia lub założenia. Żadne narzędzie nie wypisuje Twojego tempa ani czasu przetwarzania. Wyczyszczone pole wraca do pierwotnej wartości.
import-assumptions-load = Obciążenie
import-assumptions-settings = Ustawienia
import-assumptions-what-if = Wdrożenie i skalowanie
import-assumptions-pods = Kubernetes
import-assumptions-autoscaler = Autoskaler
import-reset = Przywróć założenia
import-set-aside = Zmienione wcześniej założenia nie są tu używane.
import-restore = Użyj ich ponownie
import-place-pasted = linia { $line }
import-subscriptions-all = Każdy topic
import-subscriptions-own = Własne topiki
import-key-rate = Rekordy na sekundę
    .tip = Suma dla wszystkich topiców grupy, rozłożona równo na ich partycje.
import-key-processing = Czas na rekord
    .tip = Średnia, na przykład 500us lub 20ms.
import-key-warm-up = Rozgrzewka
    .tip = Czas odbudowy cache, gdy konsument dostaje partycje.
import-key-consumers = Konsumenci
import-key-partitions = Partycje
import-key-strategy = Strategia
    .tip = Sticky i CooperativeSticky dają ten sam przydział. Rozróżnia je wynik --state.
import-key-client = Klient
    .tip = Od niego zależą wartości domyślne, sposób symulowania grupy i porady. Klienty Confluenta dla Pythona, Go, .NET i języka JavaScript to librdkafka.
import-key-static = Członkowie statyczni
    .tip = Każdy ma własny group.instance.id. Widać ich w wyniku --members.
import-key-subscriptions = Każdy subskrybuje
import-key-batch = Rekordów naraz
    .tip = O ile rekordów aplikacja prosi bibliotekę librdkafka w jednym wywołaniu.
import-key-commit = Commity
import-key-down = Restart trwa
import-key-every = Kolejny rusza co
import-key-wave = Procesy restartowane naraz
import-key-add = Dodawani konsumenci
import-key-together = Jeden proces na host
    .tip = Konsumenci z jednego hosta razem padają i razem się restartują, jak wątki jednego procesu.
import-key-pods = Symuluj zdarzenia w podach
    .tip = Bez tego wdrożenie restartuje konsumentów falami, wychodząc od obecnego przydziału.
import-key-kind = Rodzaj
import-key-replicas = Pody
import-key-threads = Konsumenci w podzie
import-key-start-up = Start poda trwa
    .tip = Od utworzenia do chwili, gdy jego konsumenci wystartują i jest gotowy. Nie podaje tego żaden manifest.
import-key-ready-after = Sonda widzi go po
    .tip = Od startu konsumentów do pomyślnego wyniku readiness probe. Przypuszczamy, że to połowa okresu sondy. Bez tego odstępu nowy i stary pod trafiają do jednego rebalansu.
import-key-min-ready = Od gotowości do dostępności
    .tip = minReadySeconds. Tyle rollout czeka przy każdym nowym podzie.
import-key-recreate = Najpierw zatrzymaj stare pody
    .tip = Strategia Recreate.
import-key-parallel = Uruchamiaj i zatrzymuj pody równolegle
    .tip = podManagementPolicy ustawione na Parallel.
import-key-grace = Czas na zamknięcie
    .tip = terminationGracePeriodSeconds. Konsument, który po tym czasie wciąż działa, zostaje zabity.
import-key-pre-stop = Hook preStop trwa
import-key-autoscale = Skaluj według laga
    .tip = KEDA dodaje i usuwa pody podczas awarii lub wdrożenia. Co zrobi, zależy od tempa napływu rekordów.
import-key-scale-down-window = Okno skalowania w dół

import-what-if = Co, jeśli
import-what-if-searching = Szukanie lepszych ustawień
import-what-if-crash = Konsument pada
    .how = Najbardziej obciążony, bez ostrzeżenia
    .pods = Cały jego pod, który Kubernetes restartuje
import-what-if-deploy = Wdrożenie kroczące
    .how = Restart każdego po kolei
    .pods = Rollout z Twojego manifestu
import-what-if-scale-out = Skalowanie w górę
    .how = Dołączają nowi konsumenci
    .pods = Startują nowe pody
import-play = Otwórz w piaskownicy
import-replace-names = Zastąp nazwy numerami
import-refused = Grupy w tej postaci nie da się zasymulować: { $why }.
import-refused-field = Najpierw popraw lub wyczyść pole „{ $field }” w sekcji „Założenia”.
