page-title = Rebalance Lab
page-play = Piaskownica
page-compare = Porównanie
page-strategy = Strategia
page-theme = Przełącz motyw jasny i ciemny
page-lessons = Lekcje
page-challenges = Wyzwania
page-assignor = Napisz assignor
page-manual = Podręcznik (EN)
page-present = Prezentuj
    .tip = Jeden duży obraz dla całej sali. Kroki zmieniasz strzałkami lub pilotem; Escape zamyka.
page-leave-present = Zakończ pokaz

welcome = Kafka dostarcza rekordy grupie konsumentów „{ $group }”. Zabij { $who } i zobacz, co się stanie.
welcome-title = Kto co czyta
welcome-rebalance = Gdy konsument dołącza lub odchodzi, grupa na nowo przydziela partycje. To jest rebalans.
welcome-lesson = Nie znasz Kafki? Zacznij od pierwszej lekcji

play-play = Start
play-pause = Pauza
play-replay = Powtórz
play-back = Wstecz
play-back-name = Krok wstecz
play-step-name = Krok naprzód
play-skip = Przeskocz
    .tip = Przejdź do wyniku tego rebalansu albo do następnego zdarzenia.
play-time = Czas
play-speed = Tempo
    .tip = „Opowieść” przewija czekanie i daje czas na czytanie. „Szybka opowieść” nie daje czasu na czytanie. 1× to czas rzeczywisty.
play-story-pace = Opowieść
play-quick-story = Szybka opowieść
play-times = { DIGITS($n) }×
play-hurrying = przewijanie ×{ $n }
play-slowed = w zwolnieniu
play-undo = Cofnij
play-reset = Reset
    .tip = Cofnij wszystko, co zrobiono z grupą.

work-simulating = Symulacja
work-cancel = Anuluj

tab-group = Widok
tab-reads = Kto czyta
tab-charts = Wykresy
tab-offsets = Offsety
tab-messages = Komunikaty protokołu

action-kill = Zabij
    .tip = Awaria: konsument nie robi commitu i nikogo nie powiadamia. Grupa dowiaduje się dopiero po timeoucie sesji.
    .named = Zabij { $who }
action-stop = Stop
    .tip = Poprawne zamknięcie: konsument kończy paczkę, robi commit i opuszcza grupę, więc ta reaguje od razu.
    .named = Zatrzymaj { $who }
action-restart = Restart
    .tip = Uruchom nowy proces pod tą samą nazwą.
    .named = Zrestartuj { $who }
action-stop-and-start = Zatrzymaj i uruchom
    .tip = Zamknij poprawnie, odczekaj i uruchom nowy proces, jeśli chcesz – z innymi ustawieniami.
action-stall = Zawieś
    .tip = Pętla poll staje, a heartbeaty idą dalej. Po upływie max.poll.interval.ms klient opuszcza grupę.
action-disconnect = Odłącz
    .tip = Komunikaty konsumenta giną w obie strony. Po timeoucie sesji koordynator go usuwa, a on o tym nie wie.
action-inspect = Zbadaj { $who }
    .tip = Zobacz, co wie; zawieś go, odłącz lub zrestartuj.
action-add-consumer = Dodaj konsumenta
action-add-pod = Dodaj pod
action-kill-pod = Pod pada razem ze wszystkimi konsumentami. Kubernetes go restartuje.
action-stop-pod = Pod zostaje usunięty. Jego konsumenci kończą pracę w czasie na zamknięcie, a Kubernetes zastępuje go nowym.
action-scale-pods = Ustaw liczbę podów.
action-add-partition = Dodaj partycję
action-add-partition-to = Dodaj partycję do { $topic }
action-choose = { $action }…
action-add-partitions = Dodaj partycje
    .tip = Lider zauważy je przy następnym odświeżeniu metadanych; w KIP-848 zauważy je koordynator przy następnym heartbeacie.
action-rolling-restart = Restart kroczący
    .tip = Wdrożenie (rolling restart): konsumenci są po kolei zatrzymywani i uruchamiani ponownie. Zachowują kolejność, chyba że nadasz im wspólny client.id.
action-rollout = Rollout
    .tip = Wdrożenie: Kubernetes wymienia wszystkie pody tak szybko, jak pozwalają ustawienia rolloutu.
action-move-coordinator = Przenieś koordynatora
    .tip = Broker koordynujący grupę pada lub się restartuje, a jego rolę przejmuje inny. Partycje nadal można czytać.
action-scale = Skaluj
    .tip = Uruchamiaj lub zatrzymuj konsumentów, aż będzie ich w grupie tylu, ilu wybierzesz.
action-start = Uruchom konsumenta
    .tip = Nowy konsument z własną nazwą i ustawieniami.
action-create-topic = Utwórz topic
    .tip = Konsumenci czytają go, jeśli obejmuje go ich subskrypcja lub wzorzec.
action-delete-topic = Usuń topic
    .tip = Rekordy, których nikt nie przeczytał, przepadają.
action-set-rate = Zmień tempo zapisu
    .tip = Od tej chwili producenci zapisują tyle rekordów na sekundę.
action-burst = Skok ruchu
    .tip = Przez pewien czas wyższe tempo zapisu, potem znów obecne.

member-id = Id członka

form-group = Grupa
drawer-actions = Więcej akcji
    .tip = Wdrożenie, skalowanie, utrata koordynatora, skoki ruchu, nowe i usuwane topiki. Każda akcja następuje w bieżącym punkcie osi czasu.
drawer-settings = Ustawienia
    .tip = Stan początkowy grupy. Po każdej zmianie jej zdarzenia są odtwarzane od nowa.
drawer-share = Udostępnij
drawer-menu = Więcej
drawer-language = Język
    .button = Język: { language-name }
drawer-export = Eksport

notice-dismiss = Zamknij
notice-bad-link = Nie udało się otworzyć tego linku, więc nic się nie zmieniło.
notice-refused = Nie udało się tego zrobić, więc nic się nie zmieniło.
notice-no-page = nie ma strony o nazwie „{ $page }”
notice-bad-value = „{ $value }” nie jest dozwoloną wartością
notice-file-too-large = plik może mieć najwyżej { $n } MiB
notice-later-events =
    { $n ->
        [one] Od tego miejsca przebieg toczy się inaczej, bez { $n } późniejszego zdarzenia.
       *[other] Od tego miejsca przebieg toczy się inaczej, bez { $n } późniejszych zdarzeń.
    }
notice-stale-events =
    { $n ->
        [one] Pominięto { $n } zdarzenie, które nie ma już zastosowania.
        [few] Pominięto { $n } zdarzenia, które nie mają już zastosowania.
       *[other] Pominięto { $n } zdarzeń, które nie mają już zastosowania.
    }
notice-undo = Cofnij zmianę
notice-compared-from = Każda konfiguracja wychodzi teraz od zmienionego przez Ciebie scenariusza, z ustawieniami konfiguracji { $name }.
notice-bad-file = Nie udało się otworzyć tego pliku, więc nic się nie zmieniło.
notice-no-lesson = nie ma lekcji „{ $id }”; dostępne lekcje: { $known }
notice-no-step =
    { $n ->
        [one] nie ma kroku { $step }; lekcja ma { $n } krok
        [few] nie ma kroku { $step }; lekcja ma { $n } kroki
       *[other] nie ma kroku { $step }; lekcja ma { $n } kroków
    }
notice-bad-goto = goto wymaga otwartej lekcji i numeru kroku, który jest liczbą całkowitą od 1 wzwyż
notice-bad-command = nie ma polecenia „{ $kind }”
notice-unloaded = nie udało się wczytać części strony; sprawdź połączenie i spróbuj ponownie
notice-bad-assignor = własną strategię rejestruje się, podając nazwę i funkcję
notice-set-aside = Te ustawienia należą do protokołu, z którym grupa startowała, i nie będą używane, dopóki do niego nie wrócisz: { $keys }.

notice-javadoc-sticky-1 = Kafka działa tu inaczej, niż podaje jej własny Javadoc. Według Javadoca Sticky daje t2-0 konsumentowi C0, a t0-1 konsumentowi C2. Kafka 4.4 robi odwrotnie, tak jak widać. Równowaga i liczba przeniesień są takie same.
contrast-at-least-one = Zostaw co najmniej jedną konfigurację.
