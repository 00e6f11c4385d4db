lesson-basics =
    .title = Topiki, partycje i grupy
    .about = Kafka od podstaw: kto przechowuje rekordy, a kto je czyta.
lesson-basics-producer =
    .say = Ten program zgłasza Kafce każde zamówienie w sklepie.
    .detail = Program, który zapisuje do Kafki, to [[producer|producent]].
lesson-basics-record =
    .say = Na każde zamówienie zapisuje jeden [[record|rekord]].
    .detail = Oto pierwszy rekord. Prawdziwy mówiłby też, kto i co kupił.
lesson-basics-topic =
    .say = Kafka przechowuje rekordy w [[topic|topicu]].
    .detail = Ten topic nazywa się { RUN("orders") }. Każdy nowy rekord trafia na jego koniec.
lesson-basics-partitions =
    .say = Topic z dużym ruchem dzieli się na [[partition|partycje]]. Ten ma { RUN("orders.partitions.count") }.
    .detail =
        { RUN("orders.rate") ->
            [one] Każdy rekord trafia do jednej z nich. Teraz ruch to { RUN("orders.rate") } rekord na sekundę, więc rysujemy je jako kropki.
            [few] Każdy rekord trafia do jednej z nich. Teraz ruch to { RUN("orders.rate") } rekordy na sekundę, więc rysujemy je jako kropki.
            [many] Każdy rekord trafia do jednej z nich. Teraz ruch to { RUN("orders.rate") } rekordów na sekundę, więc rysujemy je jako kropki.
           *[other] Każdy rekord trafia do jednej z nich. Teraz ruch to { RUN("orders.rate") } rekordu na sekundę, więc rysujemy je jako kropki.
        }
lesson-basics-offsets =
    .say = Miejsce rekordu w partycji to jego [[offset]].
    .detail = Pierwszy to 0. Następny rekord w { RUN("orders-0") } dostanie offset { RUN("orders-0.end") }.
lesson-basics-consumer =
    .say = [[consumer|Konsument]] to program, który czyta rekordy. Oto { RUN("C1") }.
    .detail = Każdą partycję czyta po kolei. Stos pokazuje, czego jeszcze nie przeczytał: same rekordy zostają w Kafce.
lesson-basics-behind =
    .say = W pojedynkę { RUN("C1") } nie nadąża i stosy rosną.
    .detail =
        { RUN("orders.rate") ->
            [one] Co sekundę dostaje { RUN("orders.rate") } rekord, a może obsłużyć { RUN("capacity") }.
            [few] Co sekundę dostaje { RUN("orders.rate") } rekordy, a może obsłużyć { RUN("capacity") }.
            [many] Co sekundę dostaje { RUN("orders.rate") } rekordów, a może obsłużyć { RUN("capacity") }.
           *[other] Co sekundę dostaje { RUN("orders.rate") } rekordu, a może obsłużyć { RUN("capacity") }.
        }
lesson-basics-commit =
    .say = Czytając, zapisuje, dokąd doszedł. To jest [[commit]].
    .detail = Wypełnione rekordy są przetworzone. Kto następny będzie czytał { RUN("orders-0") }, zacznie od offsetu { RUN("orders-0.committed") }. Wszystko od tego miejsca to [[lag]].
lesson-basics-group =
    .say = Dlatego konsumenci dzielą pracę jako [[consumer group|grupa konsumentów]].
    .detail =
        { CAPITAL(RUN("consumers")) } { RUN("consumers") ->
            [few] obsługują
           *[other] obsługuje
        } razem { RUN("capacity") } { RUN("capacity") ->
            [one] rekord
            [few] rekordy
            [many] rekordów
           *[other] rekordu
        } na sekundę. Wykonana praca leży na tacce konsumenta do następnego commitu.
lesson-basics-predict =
    .say = Zaraz dołączy jeszcze jeden konsument. Co będzie czytał?
    .choice1 = Równą część rekordów
    .choice2 = Połowę partycji
    .choice3 = Nic
lesson-basics-idle =
    .say = Nic. Dla { FORM(RUN("idle"), case: "genitive") } nie ma już partycji.
    .detail = Dwóch konsumentów z jednej grupy nigdy nie dzieli partycji. Dzięki temu jej rekordy zachowują kolejność.
lesson-basics-takeaway =
    .say = Grupa przydziela partycje: każda ma jednego właściciela.
    .detail = Pracuje więc najwyżej tylu konsumentów, ile jest partycji. [[share group|Grupy współdzielone]] w Kafce znoszą ten limit, ale nie są tu symulowane.

lesson-rebalance =
    .title = Czym jest rebalans
    .about = Grupa na nowo przydziela partycje. Powody mogą być cztery.
lesson-rebalance-steady =
    .say =
        { RUN("consumers") } { RUN("consumers") ->
            [few] dzielą
           *[other] dzieli
        } się { RUN("partitions.count") } { RUN("partitions.count") ->
            [one] [[partition|partycją]]
           *[other] [[partition|partycjami]]
        }. Wszystko w normie.
    .detail = Są członkami jednej [[consumer group|grupy konsumentów]]. Każda partycja ma jednego właściciela.
lesson-rebalance-join =
    .say = Dołącza { RUN("C3") }. Ale każda partycja ma już właściciela.
lesson-rebalance-pause =
    .say = Grupa przydziela je więc na nowo. To jest [[rebalance|rebalans]].
    .detail = Domyślnie każdy konsument najpierw oddaje wszystkie partycje. W tej chwili nikt nie czyta.
lesson-rebalance-shared =
    .say =
        { RUN("C3.holds.count") ->
            [one] Teraz każdy ma { RUN("C3.holds.count") } partycję i czyta dalej.
            [few] Teraz każdy ma { RUN("C3.holds.count") } partycje i czyta dalej.
           *[other] Teraz każdy ma { RUN("C3.holds.count") } partycji i czyta dalej.
        }
    .detail = Dołączenie członka to pierwszy powód rebalansu.
lesson-rebalance-moves =
    .say = Zmiana właściciela partycji to przeniesienie. Tu przeniesiono { RUN("moved") }.
    .detail = Przenosi się tylko zadanie jej czytania. Rekordy zostają tam, gdzie były.
lesson-rebalance-leave =
    .say = Drugi powód: członek odchodzi. { RUN("C2") } zakończył pracę.
    .detail =
        { RUN("gainers") ->
            [few] Jego partycje przejmują { RUN("gainers") }.
           *[other] Jego partycje przejmuje { RUN("gainers") }.
        }
lesson-rebalance-crash =
    .say = Trzeci: milczący członek zostaje usunięty. { RUN("C3") } padł.
    .detail =
        { RUN("gainers") ->
            [one] Konsument, który pada, nikogo nie powiadamia, więc { RUN("gainers") } przejął partycje dopiero po { RUN("since_event") }.
            [few] Konsument, który pada, nikogo nie powiadamia, więc { RUN("gainers") } przejęli partycje dopiero po { RUN("since_event") }.
           *[other] Konsument, który pada, nikogo nie powiadamia, więc { RUN("gainers") } przejęło partycje dopiero po { RUN("since_event") }.
        }
lesson-rebalance-predict =
    .say = Topic rośnie do { RUN("A.partitions.count") } partycji. Czy będzie rebalans?
    .choice1 = Nie, nikt nie odszedł
    .choice2 = Tak, by przydzielić nowe
    .choice3 = Tak, by przenieść rekordy
lesson-rebalance-new-partitions =
    .say = Tak: nowe partycje muszą mieć właściciela. Rekordy zostają.
    .detail = Trwało to { RUN("since_event") }, bo konsumenci odświeżają listę partycji tylko co { RUN("metadata.max.age.ms") }.
lesson-rebalance-takeaway =
    .say = Gdy zmieniają się członkowie lub topiki, grupa robi rebalans.
    .detail = Dołączenie, odejście, awaria albo nowe partycje. Za każdym razem czytanie przynajmniej częściowo ustaje.

lesson-range =
    .title = Range
    .about = Jak przydziela, czemu konsument bywa bezczynny i czemu wymagają go złączenia.
lesson-range-members =
    .say = O tym, kto co dostaje, decyduje [[strategy|strategia]]. Domyślna to [[Range]].
    .detail = Sortuje konsumentów według id członka. Tutaj każde id zaczyna się od nazwy konsumenta. Przy wspólnym `client.id` restart może zmienić kolejność.
lesson-range-partitions =
    .say = Potem ustawia partycje topicu według numerów.
    .detail =
        Potnie { RUN("A.partitions.count") } { RUN("A.partitions.count") ->
            [one] partycję
            [few] partycje
           *[other] partycji
        } na { RUN("consumers.count") } { RUN("consumers.count") ->
            [one] blok
            [few] bloki
           *[other] bloków
        }, po jednym dla każdego konsumenta.
lesson-range-first-block =
    .say = Nie dzielą się równo, więc pierwszy konsument ma o jedną więcej.
    .detail = { RUN("C1") } bierze { FORM(RUN("C1.gets"), case: "accusative") }.
lesson-range-blocks =
    .say = Pozostali dostają po { RUN("C2.gets.count") }, w ciągłych zakresach.
    .detail = { RUN("C2") } bierze { FORM(RUN("C2.gets"), case: "accusative") }; { RUN("C3") } bierze { FORM(RUN("C3.gets"), case: "accusative") }.
lesson-range-predict =
    .say = Teraz dwa małe topiki. { RUN("A") } już rozdany. Kto dostanie { RUN("B-0") }?
    .choice1 = { RUN("C1") }
    .choice2 = { RUN("C2") }
    .choice3 = { RUN("C3") }, który nic jeszcze nie ma
lesson-range-again =
    .say = { RUN("B-0.owner") }. Przy każdym topicu Range zaczyna od nowa.
    .detail = Nigdy nie patrzy, co konsument dostał z innego topicu.
lesson-range-idle =
    .say =
        { CAPITAL(RUN("idle")) } { RUN("idle") ->
            [one] jest więc bezczynny
            [few] są więc bezczynni
           *[other] jest więc bezczynnych
        }, a pozostali mają po { RUN("C1.holds.count") } { RUN("C1.holds.count") ->
            [few] partycje
           *[other] partycji
        }.
    .detail = Nadmiarowe partycje każdego topicu dostają pierwsi konsumenci. Przy wielu topicach różnica rośnie.
lesson-range-keys =
    .say = Co to daje? { RUN("A-0") } i { RUN("B-0") } zostają razem.
    .detail = Załóżmy, że oba topiki dotyczą klientów sklepu. O partycji decyduje [[key|klucz]] rekordu, tu klient: w topicach równej wielkości wypada ten sam numer.
lesson-range-joins =
    .say = { RUN("1/A-0.owner") } widzi więc rekordy swoich klientów z obu topiców.
    .detail = Może je do siebie dopasować, czyli zrobić [[join|złączenie]] (join). Inna strategia, RoundRobin, daje { RUN("A-0") } konsumentowi { RUN("2/A-0.owner") }, a { RUN("B-0") } konsumentowi { RUN("2/B-0.owner") }.
lesson-range-takeaway =
    .say = Range trzyma razem partycje o tym samym numerze, ale może dzielić nierówno.
    .detail = Razem, czyli u jednego konsumenta. Aby czytać z pobliskiego centrum danych, ustaw `client.rack`, a na brokerach `replica.selector.class`.

lesson-roundrobin =
    .title = RoundRobin
    .about = Dzieli równo, ale przenosi więcej partycji, niż trzeba.
lesson-roundrobin-members =
    .say = [[RoundRobin]] rozdaje partycje jak karty.
    .detail = Najpierw sadza graczy: konsumentów posortowanych według id.
lesson-roundrobin-partitions =
    .say = Partycje wszystkich topiców tworzą jedną talię.
    .detail = Są posortowane według topicu, a potem numeru.
lesson-roundrobin-first-round =
    .say = Każdy konsument po kolei dostaje kartę.
    .detail = Przy nowym topicu rozdanie nie zaczyna się od początku, więc { RUN("B-0") } trafia do { RUN("B-0.owner") }.
lesson-roundrobin-second-round =
    .say = Potem kolejne okrążenie: { RUN("B-1") } do { RUN("B-1.owner") }.
lesson-roundrobin-even =
    .say = Range zostawił { FORM(RUN("1/idle"), case: "accusative") } bez pracy. RoundRobin daje ją każdemu.
    .detail = Gdy wszyscy konsumenci czytają te same topiki, przydziały różnią się najwyżej o jedną partycję.
lesson-roundrobin-predict =
    .say = { RUN("C2") } pada. Miał tylko { FORM(RUN("C2.holds"), case: "accusative") }. Ile partycji zmieni właściciela?
    .choice1 = Tylko ta jedna
    .choice2 = Dwie
    .choice3 = Trzy
lesson-roundrobin-moved =
    .say =
        { RUN("moved") ->
            [one] Przeniesiono { RUN("moved") } partycję, a trzeba było tylko { RUN("fewest") }.
            [few] Przeniesiono { RUN("moved") } partycje, a trzeba było tylko { RUN("fewest") }.
           *[other] Przeniesiono { RUN("moved") } partycji, a trzeba było tylko { RUN("fewest") }.
        }
    .detail = { RUN("C1") } i { RUN("C3") } działali bez zarzutu, a mimo to zamieniają się partycjami { RUN("C1.lost") } i { RUN("C3.lost") }.
lesson-roundrobin-why =
    .say = RoundRobin nie ma pamięci. Rozdaje całą talię od nowa.
    .detail = Gdy ubywa gracza, dalsze karty trafiają do innych graczy.
lesson-roundrobin-takeaway =
    .say = RoundRobin dzieli równo, ale przenosi więcej, niż trzeba.
    .detail = Każde przeniesienie kosztuje: nowy właściciel zaczyna z pustym cache dla tej partycji.

lesson-sticky =
    .title = Sticky
    .about = Cztery partycje, a potem jedna awaria wśród pięćdziesięciu konsumentów.
lesson-sticky-crash =
    .say =
        { RUN("C2.holds") ->
            [few] { RUN("C2") } pada, więc { RUN("C2.holds") } nie mają właściciela.
           *[other] { RUN("C2") } pada, więc { RUN("C2.holds") } nie ma właściciela.
        }
    .detail = Ta grupa używa [[Sticky]], strategii, która pamięta, kto co miał.
lesson-sticky-keep =
    .say = Najpierw każdy zachowuje to, co miał, ale nie ponad równy udział.
    .detail = { RUN("C1") } zachowuje { FORM(RUN("C1.held"), case: "accusative") }; { RUN("C3") } zachowuje { FORM(RUN("C3.held"), case: "accusative") }.
lesson-sticky-deal =
    .say = Resztę dostają konsumenci, którzy mają za mało.
    .detail =
        { RUN("moves") ->
            [few] { RUN("moves") } trafiają do { FORM(RUN("gainers"), case: "genitive") }.
           *[other] { RUN("moves") } trafia do { FORM(RUN("gainers"), case: "genitive") }.
        }
lesson-sticky-orphan =
    .say = Przenosi się tylko ta partycja.
    .detail =
        { RUN("gainers") ->
            [few] { RUN("C1") } zachowuje obie swoje partycje; { RUN("gainers") } przejmują { FORM(RUN("moves"), case: "accusative") }.
           *[other] { RUN("C1") } zachowuje obie swoje partycje; { RUN("gainers") } przejmuje { FORM(RUN("moves"), case: "accusative") }.
        }
lesson-sticky-predict-moves =
    .say = Teraz pada { RUN("C2") }, zostaje { RUN("consumers.count") } konsumentów. Ile partycji przeniesie Sticky?
    .detail =
        { RUN("partitions.count") ->
            [one] Topic ma { RUN("partitions.count") } partycję, a { RUN("C2") } miał { RUN("C2.holds.count") } z nich.
            [few] Topic ma { RUN("partitions.count") } partycje, a { RUN("C2") } miał { RUN("C2.holds.count") } z nich.
           *[other] Topic ma { RUN("partitions.count") } partycji, a { RUN("C2") } miał { RUN("C2.holds.count") } z nich.
        }
    .choice1 =
        { RUN("C2.holds.count") ->
            [one] Tylko tę { RUN("C2.holds.count") }
            [few] Tylko te { RUN("C2.holds.count") }
           *[other] Tylko tych { RUN("C2.holds.count") }
        }
    .choice2 = Około połowy
    .choice3 = Prawie wszystkie
lesson-sticky-moves =
    .say = Trzeba było przenieść tylko { RUN("3/fewest") } i Sticky nie rusza innych.
    .detail =
        { RUN("2/moved") ->
            [one] Range i RoundRobin nie patrzą na poprzednich właścicieli, więc przenoszą odpowiednio { RUN("1/moved") } i { RUN("2/moved") } partycję.
            [few] Range i RoundRobin nie patrzą na poprzednich właścicieli, więc przenoszą odpowiednio { RUN("1/moved") } i { RUN("2/moved") } partycje.
           *[other] Range i RoundRobin nie patrzą na poprzednich właścicieli, więc przenoszą odpowiednio { RUN("1/moved") } i { RUN("2/moved") } partycji.
        }
lesson-sticky-predict-stops =
    .say =
        { RUN("moved") ->
            [one] Ilu konsumentów przestaje czytać, gdy Sticky przenosi tę { RUN("moved") }?
            [few] Ilu konsumentów przestaje czytać, gdy Sticky przenosi te { RUN("moved") }?
           *[other] Ilu konsumentów przestaje czytać, gdy Sticky przenosi tych { RUN("moved") }?
        }
    .choice1 = Żaden
    .choice2 = Tych { RUN("gainers.count") }, którzy je przejmują
    .choice3 = Wszystkich { RUN("consumers.count") }
lesson-sticky-stops =
    .say = Wszystkich { RUN("stopped.count") }. Sticky i tak wstrzymuje każdego.
    .detail =
        { RUN("revoked") ->
            [one] Działa w trybie [[eager]]: członkowie oddają wszystko, czyli { RUN("revoked") } partycję, tylko po to, by dostać z powrotem te same.
            [few] Działa w trybie [[eager]]: członkowie oddają wszystko, czyli { RUN("revoked") } partycje, tylko po to, by dostać z powrotem te same.
           *[other] Działa w trybie [[eager]]: członkowie oddają wszystko, czyli { RUN("revoked") } partycji, tylko po to, by dostać z powrotem te same.
        }
lesson-sticky-cooperative =
    .say = Ten sam moment z [[CooperativeSticky]]: nikt nie staje.
    .detail = Czytanie ustaje tylko w { RUN("unread.count") } partycjach, które miał { RUN("C2") }.
lesson-sticky-takeaway =
    .say = Sticky unika przeniesień, a CooperativeSticky – także przerwy.
    .detail =
        Obie strategie przenoszą tylko { RUN("2/moved") } { RUN("2/moved") ->
            [one] partycję
            [few] partycje
           *[other] partycji
        }, ale Sticky wstrzymuje w tym celu { RUN("2/stopped.count") } { RUN("2/stopped.count") ->
            [one] konsumenta
           *[other] konsumentów
        }.

lesson-stop-the-world =
    .title = Świat staje w miejscu
    .about = Eager, tryb kooperacyjny i KIP-848: kto przestaje czytać i na jak długo.
lesson-stop-the-world-join =
    .say = { RUN("C3") } chce dołączyć, akurat gdy { RUN("C2") } utknął na powolnym rekordzie.
    .detail = Grupa używa [[Sticky]], więc przeniesie tylko { RUN("moved") } z { RUN("partitions.count") } partycji.
lesson-stop-the-world-predict-eager =
    .say = { RUN("C1") } straci tylko { FORM(RUN("C1.lost"), case: "accusative") }. Co przestanie czytać?
    .choice1 = Nic
    .choice2 = Tylko { FORM(RUN("C1.lost"), case: "accusative") }
    .choice3 =
        { RUN("C1.holds.count") ->
            [one] Wszystkie swoje { RUN("C1.holds.count") } partycja
            [few] Wszystkie swoje { RUN("C1.holds.count") } partycje
           *[other] Wszystkie swoje { RUN("C1.holds.count") } partycji
        }
lesson-stop-the-world-eager =
    .say = Wszystkie. W trybie [[eager]] oddaje je i dołącza ponownie.
    .detail = Oddanie partycji nazywa się w Kafce revoke. Range, RoundRobin i Sticky działają w trybie eager.
lesson-stop-the-world-wait =
    .say = Świat staje: nikt nie czyta, dopóki nie dołączy też { RUN("C2") }.
    .detail = Nikt nie czyta { RUN("A-0") } już od { RUN("A-0.unread_time") }. Przerwa, zwana „stop the world”, zależy od najwolniejszego członka, a nie od liczby rekordów.
lesson-stop-the-world-back =
    .say =
        { RUN("revoked") ->
            [one] Oddano { RUN("revoked") } partycję, żeby przenieść { RUN("moved") }.
            [few] Oddano { RUN("revoked") } partycje, żeby przenieść { RUN("moved") }.
           *[other] Oddano { RUN("revoked") } partycji, żeby przenieść { RUN("moved") }.
        }
    .detail = Pozostałe od razu wróciły do swoich właścicieli.
lesson-stop-the-world-predict-cooperative =
    .say = Jeszcze raz, z [[CooperativeSticky]]. Co robi { RUN("C1") }, gdy czeka?
    .choice1 = Staje, jak poprzednio
    .choice2 = Czyta dalej
lesson-stop-the-world-cooperative =
    .say = Czyta dalej. W trybie [[cooperative|kooperacyjnym]] zachowuje partycje.
    .detail = Grupa czeka na { RUN("C2") } równie długo, ale rekordy z { FORM(RUN("2/C1.holds"), case: "genitive") } wciąż płyną.
lesson-stop-the-world-first-round =
    .say = Runda pierwsza odbiera tylko to, co się przenosi: { FORM(RUN("moves"), case: "accusative") }.
    .detail = Na razie nikt ich nie dostaje, aby żadna partycja nigdy nie miała dwóch właścicieli.
lesson-stop-the-world-second-round =
    .say = Runda druga przekazuje je do { FORM(RUN("gainers"), case: "genitive") }.
    .detail =
        { RUN("revoked") ->
            [one] Dwie rundy zamiast jednej, a oddano { RUN("revoked") } partycję zamiast { RUN("partitions.count") }. Nie zatwierdzono w nich { RUN("duplicates") } rekordów, więc te są przetwarzane dwa razy.
            [few] Dwie rundy zamiast jednej, a oddano { RUN("revoked") } partycje zamiast { RUN("partitions.count") }. Nie zatwierdzono w nich { RUN("duplicates") } rekordów, więc te są przetwarzane dwa razy.
           *[other] Dwie rundy zamiast jednej, a oddano { RUN("revoked") } partycji zamiast { RUN("partitions.count") }. Nie zatwierdzono w nich { RUN("duplicates") } rekordów, więc te są przetwarzane dwa razy.
        }
lesson-stop-the-world-both =
    .say = Te same przeniesienia, ale inna przerwa.
    .detail = { RUN("1/C1") } w obu przypadkach zachowuje { RUN("A-0") }. Ze Sticky nikt jej nie czyta przez { RUN("1/A-0.unread_time") }; z CooperativeSticky czytanie nie ustaje.
lesson-stop-the-world-predict-barrier =
    .say = I jeszcze raz, z [[KIP-848]]. Czy { RUN("C3") } musi czekać na { RUN("C2") }?
    .choice1 = Tak, na wszystko
    .choice2 = Tylko na to, co ma { RUN("C2") }
lesson-stop-the-world-no-barrier =
    .say = Nie ma [[barrier|bariery]]: { RUN("C3") } już czyta { FORM(RUN("C3.holds"), case: "accusative") }.
    .detail =
        { RUN("C2.revoking") ->
            [one] { RUN("C1") } oddał swoją część po własnym [[heartbeat|heartbeacie]]. Czeka tylko przeniesienie { FORM(RUN("C2.revoking"), case: "genitive") }, bo najpierw musi ją oddać { RUN("C2") }.
           *[other] { RUN("C1") } oddał swoją część po własnym [[heartbeat|heartbeacie]]. Czeka tylko przeniesienie { FORM(RUN("C2.revoking"), case: "genitive") }, bo najpierw musi je oddać { RUN("C2") }.
        }
lesson-stop-the-world-takeaway =
    .say = Sticky wstrzymuje wszystkich. CooperativeSticky i KIP-848 – nie.
    .detail = Domyślna lista strategii w Kafce zawiera Range, więc działa w trybie eager. Zostaw na niej tylko CooperativeSticky albo ustaw `group.protocol=consumer`.

lesson-kip-848 =
    .title = KIP-848
    .about = Nowy protokół: przydziela broker i nikt nie czeka na barierze.
lesson-kip-848-table =
    .say = W [[KIP-848]] nie ma lidera. Przydziela [[coordinator|koordynator]].
    .detail = Dla każdego członka pamięta epokę, obecne partycje oraz [[target|przydział docelowy]], czyli cel.
lesson-kip-848-predict-told =
    .say = Dołącza { RUN("C3") }. Kiedy dowie się o tym { RUN("C1") }?
    .choice1 = Od razu
    .choice2 = Przy swoim następnym heartbeacie
    .choice3 = Gdy wszyscy dołączą ponownie
lesson-kip-848-target =
    .say = Przy następnym [[heartbeat|heartbeacie]]. Na razie jest tylko nowy [[target|cel]].
    .detail = [[group epoch|Epoka grupy]] wzrosła. { RUN("C3") } dostanie { FORM(RUN("C3.target"), case: "accusative") }, ale wciąż mają je inni. Nikogo nie wstrzymano ani nawet nie powiadomiono.
lesson-kip-848-told =
    .say = Teraz { RUN("C1") } słyszy, że musi oddać { FORM(RUN("C1.revoking"), case: "accusative") }.
    .detail = Dopóki tego nie zrobi, zostaje w epoce { RUN("C1.epoch") }. Pozostałe partycje czyta dalej.
lesson-kip-848-let-go =
    .say = { RUN("C1") } ją oddaje, od razu to zgłasza i przechodzi do epoki { RUN("C1.epoch") }.
    .detail = Najpierw robi commit. Dopiero teraz partycja jest wolna, więc nigdy nie ma dwóch właścicieli.
lesson-kip-848-handed =
    .say = Przy swoim następnym [[heartbeat|heartbeacie]] { RUN("C3") } dostaje { FORM(RUN("C3.holds"), case: "accusative") }.
    .detail = Przeniesienie wymaga heartbeatu starego właściciela, a potem nowego. Wysyłają je co { RUN("group.consumer.heartbeat.interval.ms") }.
lesson-kip-848-messages =
    .say = Grupie wystarcza jeden rodzaj komunikatu.
    .detail = `ConsumerGroupHeartbeat` służy do dołączania, odbierania przydziałów, potwierdzania i odchodzenia. Pozostałe komunikaty dotyczą offsetów.
lesson-kip-848-predict-crash =
    .say = { RUN("C2") } pada. Czy wyjdzie to na jaw szybciej niż w protokole klasycznym?
    .choice1 = Tak, w ciągu jednego heartbeatu
    .choice2 = Nie, dopiero po timeoucie sesji
lesson-kip-848-crash =
    .say = Nie. Nadal musi minąć [[session timeout|timeout sesji]], { RUN("group.consumer.session.timeout.ms") }.
    .detail =
        { RUN("gainers") ->
            [few] Ustawia go broker, dla wszystkich grup lub jednej, domyślnie w zakresie od 45 do 60 s. Partycje przejmują { RUN("gainers") } i nikt niczego nie oddaje.
           *[other] Ustawia go broker, dla wszystkich grup lub jednej, domyślnie w zakresie od 45 do 60 s. Partycje przejmuje { RUN("gainers") } i nikt niczego nie oddaje.
        }
lesson-kip-848-slow =
    .say = Wdrożenie, gdy { RUN("C3") } utknął: tylko KIP-848 dalej przekazuje partycje.
    .detail = Łącznie nikt nie czyta { RUN("A-0") } przez { RUN("1/A-0.unread_time") } ze Sticky, { RUN("2/A-0.unread_time") } z CooperativeSticky i { RUN("3/A-0.unread_time") } z KIP-848. To, co ma { RUN("C3") }, czeka we wszystkich trzech przypadkach.
lesson-kip-848-quick =
    .say = Gdy nikt nie zwleka, KIP-848 nie jest najszybszy: czeka na heartbeaty.
    .detail = Najdłuższa przerwa w czytaniu partycji to { RUN("1/longest_gap") } ze Sticky, { RUN("2/longest_gap") } z CooperativeSticky i { RUN("3/longest_gap") } z KIP-848.
lesson-kip-848-takeaway =
    .say = W KIP-848 powolny członek opóźnia tylko własne przeniesienia.
    .detail = Ustaw `group.protocol=consumer` i usuń `partition.assignment.strategy`, `session.timeout.ms` oraz `heartbeat.interval.ms`.

lesson-migrating =
    .title = Przejście na KIP-848
    .about = Zmień protokół działającej grupy, wróć do starego i zobacz, kiedy to się nie udaje.
lesson-migrating-classic =
    .say = Jeden restart kroczący przenosi działającą grupę na [[KIP-848]].
    .detail = Każdy konsument wraca z `group.protocol=consumer`. Etykiety pokazują, kto używa którego protokołu.
lesson-migrating-predict-join =
    .say = { RUN("C1") } wraca z KIP-848 do grupy [[classic|klasycznej]]. Co się stanie?
    .choice1 = Poczeka, aż przejdą pozostali
    .choice2 = Cała grupa zmieni protokół
lesson-migrating-converted =
    .say = Pierwszy członek KIP-848 przekształca całą grupę.
    .detail = Nie ma już lidera: [[coordinator|koordynator]] przydziela wszystkim i służy za tłumacza członkom, którzy są jeszcze klasyczni.
lesson-migrating-eager =
    .say = Członek klasyczny nadal dołącza ponownie przy każdym nowym [[target|celu]].
    .detail = { RUN("C2") } działa w trybie [[eager]], więc najpierw wszystko oddaje. Nie ma jednak [[barrier|bariery]] i odpowiedź dostaje od razu.
lesson-migrating-moved =
    .say = Restart skończony, a grupa ani na chwilę nie musiała być pusta.
    .detail = Najdłuższa przerwa w czytaniu partycji to { RUN("longest_gap") }. Zatwierdzone offsety zostają bez zmian.
lesson-migrating-predict-back =
    .say = Kolejny restart może to cofnąć. Kiedy grupa znów będzie klasyczna?
    .choice1 = Gdy dołączy członek klasyczny
    .choice2 = Gdy odejdzie ostatni członek KIP-848
lesson-migrating-back =
    .say = Gdy odejdzie ostatni członek KIP-848. Potem jest klasyczny rebalans.
    .detail = Na obie konwersje musi pozwalać broker. Domyślnie `group.consumer.migration.policy` to `bidirectional`.
lesson-migrating-refused =
    .say = Przy polityce `disabled` { RUN("C1") } dostaje odmowę i kończy pracę.
    .detail = Błąd to `GROUP_ID_NOT_FOUND`. Konwersję blokują też assignory, które dokładają do przydziałów własne dane.
lesson-migrating-offline =
    .say = Wtedy najpierw zatrzymaj wszystkich. Pustą grupę zawsze da się przełączyć.
    .detail = W tym czasie nikt nie czyta. [[static member|Członkowie statyczni]] zostają w grupie do końca swoich sesji, więc poczekaj także na to.
lesson-migrating-takeaway =
    .say = Najpierw sprawdź politykę dla obu kierunków.
    .detail =
        { RUN("unread") ->
            [few] Przy `upgrade` grupa nigdy nie wraca do starego protokołu. Jeśli wtedy odejdzie { RUN("C2") }, { RUN("unread") } czekają, aż ktoś dołączy.
           *[other] Przy `upgrade` grupa nigdy nie wraca do starego protokołu. Jeśli wtedy odejdzie { RUN("C2") }, { RUN("unread") } czeka, aż ktoś dołączy.
        }

lesson-rollout =
    .title = Wdrożenie w Kubernetesie
    .about = Czemu jedno wdrożenie to tyle rebalansów i czemu statyczne id wymagają stałych nazw.
lesson-rollout-pods =
    .say = W Kubernetesie konsumenci działają w [[pod|podach]]. Tu po jednym w każdym.
    .detail = Wdrożenie to [[rollout]]. Kubernetes uruchamia nowy pod, czeka, aż będzie gotowy, i wtedy usuwa stary.
lesson-rollout-predict-count =
    .say = Jedno wdrożenie wymieni te trzy pody. Ile będzie rebalansów?
    .detail = Jak to często bywa, stary pod po usunięciu czyta jeszcze przez 5 s, w hooku `preStop`.
    .choice1 = Jeden
    .choice2 = Trzy
    .choice3 = Sześć
lesson-rollout-count =
    .say = { RUN("rebalances") }: po dwa na każdy pod.
    .detail = Kafka nie widzi wdrożenia, tylko członków, którzy dołączają i odchodzą. Dwie zmiany trafiają do jednego rebalansu tylko wtedy, gdy zachodzą niemal jednocześnie.
lesson-rollout-join =
    .say = Pierwszy, gdy dołącza nowy pod.
    .detail = Stary pod w czasie hooka `preStop` wciąż czyta, więc dostaje przydział, który zaraz odda.
lesson-rollout-leave =
    .say = Drugi, gdy odchodzi stary pod.
    .detail = Kubernetes nie czeka na żaden z tych rebalansów. Następny pod już startuje.
lesson-rollout-predict-static =
    .say = Teraz nazwa poda jest jego [[static member|statycznym id]]. Czy to pomoże?
    .choice1 = Tak: nowe pody od razu przejmą partycje
    .choice2 = Nie: partycje poczekają dużo dłużej
lesson-rollout-ghost =
    .say = Nie. Deployment daje nowym podom nowe nazwy, więc nikt nie wraca.
    .detail = Członek statyczny zamyka się, nie opuszczając grupy. Grupa czeka na { RUN("app-a3") }, aż po { RUN("session.timeout.ms") } wygaśnie jego [[session timeout|sesja]].
lesson-rollout-gaps =
    .say = Stare pody jeden po drugim opóźniają grupę.
    .detail = Ich sesje wygasają po kolei, więc czekanie się sumuje: jednej z partycji nikt nie czytał przez { RUN("longest_gap") }. Jeśli masz Deployment, nie używaj statycznych id.
lesson-rollout-stateful =
    .say = StatefulSet zachowuje nazwy i wdrożenie obywa się bez rebalansu.
    .detail = Każdy pod odzyskuje swoje partycje. Czekają na niego { RUN("longest_gap") }, więc musi wystartować przed upływem timeoutu sesji.
lesson-rollout-grace =
    .say = Usunięty pod ma [[grace period|czas na zamknięcie]], by dokończyć paczkę.
    .detail = Domyślnie to 30 s. Ale paczka u { RUN("app-a2") } zajmuje { RUN("app-a2.batch_time") }.
lesson-rollout-takeaway =
    .say = Zostaje więc zabity i poprawne zamknięcie staje się awarią.
    .detail = Jego praca nie została zatwierdzona i będzie wykonana ponownie. Paczka i `preStop` razem powinny trwać krócej niż czas na zamknięcie.

lesson-failover =
    .title = Gdy pada koordynator
    .about = Co grupa robi podczas restartu brokera i o czym zapomina.
lesson-failover-predict-read =
    .say = Pada broker, który jest [[coordinator|koordynatorem]]. Co robią konsumenci?
    .detail = Używają auto-commitu, tak jak domyślnie klient Javy.
    .choice1 = Czytają dalej
    .choice2 = Stoją, dopóki nie ma następcy
lesson-failover-read-on =
    .say = Czytają dalej. Rekordy nie przechodzą przez koordynatora.
    .detail = Nikt jednak nie może zrobić [[commit|commitu]], dołączyć ani odejść. Niezatwierdzonej pracy przybywa, a po awarii trzeba by ją całą powtórzyć.
lesson-failover-back =
    .say = Inny broker wczytuje grupę i rebalans nie jest potrzebny.
    .detail = Znajduje offsety i ostatni przydział. Niedokończony [[classic|klasyczny]] rebalans przepada i zaczyna się od nowa.
lesson-failover-sync =
    .say = Ale konsument, który czeka na każdy commit, staje.
    .detail = `commitSync` ponawia próby, aż dostanie odpowiedź, najdłużej przez 60 s. Spring i KafkaJS domyślnie czekają na każdy commit.
lesson-failover-predict-crash =
    .say = Sesja { RUN("C2") } dobiega końca, a koordynator się zmienia. Co teraz?
    .choice1 = Sesja wygaśnie o czasie
    .choice2 = Sesja zacznie się od nowa
lesson-failover-takeaway =
    .say = Każda [[session timeout|sesja]] liczy się od nowa, więc awarię widać później.
    .detail = Jednej z partycji nikt nie czytał przez { RUN("longest_gap") }, choć timeout sesji to { RUN("session.timeout.ms") }. W [[KIP-848]] sesje też liczą się od nowa.

lesson-clients =
    .title = Jedna awaria, pięć klientów
    .about = Ta sama awaria w klientach Java, librdkafka, Spring, KafkaJS i Sarama.
    .side-default = librdkafka domyślnie
    .side-by-hand = Offset po pracy
    .side-spring = Spring
    .side-kafkajs = KafkaJS
    .side-sarama = Sarama
lesson-clients-same =
    .say = Broker jest dla wszystkich ten sam. O koszcie awarii decyduje klient.
    .detail = Każdy rekord zajmuje tu { RUN("processing") }, a { RUN("C2") } zaraz padnie w trakcie jednego z nich.
lesson-clients-java =
    .say =
        { RUN("duplicates") ->
            [one] Klient Javy przetwarza { RUN("duplicates") } rekord dwa razy i żadnego nie traci.
            [few] Klient Javy przetwarza { RUN("duplicates") } rekordy dwa razy i żadnego nie traci.
           *[other] Klient Javy przetwarza { RUN("duplicates") } rekordów dwa razy i żadnego nie traci.
        }
    .detail = Commit robi wewnątrz `poll()`, a więc dopiero po przetworzeniu całej poprzedniej [[batch|paczki]].
lesson-clients-predict-crash =
    .say = Ta sama awaria z librdkafka. Co stanie się z bieżącym rekordem?
    .detail = Ten klient robi commit co 5 s, według zegara. Ostatni wypadł już po tym, jak { RUN("C2") } zaczął ten rekord.
    .choice1 = Przetworzy go inny konsument
    .choice2 = Nikt go nigdy nie przetworzy
lesson-clients-lost =
    .say = Przepada. Jego offset zatwierdzono przed końcem pracy.
    .detail = librdkafka zapamiętuje offset, gdy przekazuje rekord do Twojego kodu. Im dłużej trwa przetwarzanie rekordu, tym łatwiej go stracić przy awarii.
lesson-clients-store =
    .say = Zapamiętuj offset po pracy, a nic nie przepadnie.
    .detail = Ustaw `enable.auto.offset.store=false` i niech aplikacja sama zapamiętuje offset.
lesson-clients-others =
    .say = Spring, KafkaJS i Sarama robią commit po pracy i nic nie tracą.
    .detail = Spring i KafkaJS robią commit po paczce, więc ją powtarzają. Sarama robi go co sekundę i ma najkrótszą sesję.
lesson-clients-predict-slow =
    .say = W KafkaJS rekord zajmuje teraz { RUN("processing") }. Czy konsument zostanie?
    .detail = Jego [[session timeout|timeout sesji]] to { RUN("session.timeout.ms") }. Nic nie padło.
    .choice1 = Tak, heartbeaty idą dalej
    .choice2 = Nie, będzie usunięty
lesson-clients-silent =
    .say = Nie. KafkaJS wysyła [[heartbeat|heartbeaty]] tylko między rekordami.
    .detail = Sesja wygasa w środku pracy, więc commit zostaje odrzucony i ten sam rekord przychodzi znowu.
lesson-clients-takeaway =
    .say = Sprawdź, kiedy Twój klient robi commit i kto wysyła heartbeaty.
    .detail = Ta grupa nigdy nie wyjdzie poza pierwsze rekordy. W długim handlerze wywołuj `heartbeat()` albo wydłuż timeout sesji.

lesson-protocol =
    .title = Protokół od środka
    .about = Koordynator, JoinGroup, lider i SyncGroup.
lesson-protocol-coordinator =
    .say = Członkowie nie rozmawiają ze sobą. Spotykają się u [[coordinator|koordynatora]].
    .detail = To jeden z serwerów Kafki, czyli [[broker|brokerów]]. Prowadzi listę członków.
lesson-protocol-join =
    .say = { RUN("C3") } wysyła `JoinGroup` i rusza rebalans.
    .detail = Pierwszym żądaniem tylko pobrał id członka. Na drugie koordynator na razie nie odpowiada.
lesson-protocol-told =
    .say = Reszta dowiaduje się przy następnym [[heartbeat|heartbeacie]].
    .detail = To sygnał „żyję”, wysyłany co { RUN("heartbeat.interval.ms") }. Tym razem odpowiedź brzmi `REBALANCE_IN_PROGRESS`.
lesson-protocol-rejoin =
    .say = Robią commit, oddają partycje i dołączają ponownie.
    .detail = Koordynator nikomu nie odpowiada, dopóki nie dostanie `JoinGroup` od wszystkich. To czekanie to [[barrier|bariera]].
lesson-protocol-predict =
    .say = Wszyscy się zgłosili. Kto decyduje, kto co dostanie?
    .choice1 = Koordynator
    .choice2 = Jeden z konsumentów
    .choice3 = Każdy konsument za siebie
lesson-protocol-leader =
    .say = Jeden z konsumentów: [[leader|lider]], { RUN("leader") }.
    .detail = Koordynator wysyła listę członków tylko liderowi, a lider uruchamia strategię.
lesson-protocol-sync =
    .say = Każdy wysyła `SyncGroup`. Żądanie lidera zawiera przydział.
    .detail = Pozostałe żądania są puste i tylko pytają o partycje.
lesson-protocol-stable =
    .say = Koordynator go zapisuje i podaje każdemu jego część.
    .detail = { RUN("C3") } dowiaduje się tylko, że ma { FORM(RUN("C3.holds"), case: "accusative") }.
lesson-protocol-generation =
    .say = Grupa znów jest w stanie [[Stable]], w [[generation|generacji]] { RUN("generation") }.
    .detail = Ten numer rośnie z każdym rebalansem. Commit ze starym numerem zostaje odrzucony.
lesson-protocol-new-leader =
    .say = Lider to nikt szczególny. { RUN("C1") } odchodzi i liderem zostaje { RUN("leader") }.
lesson-protocol-takeaway =
    .say = `JoinGroup` zbiera, lider decyduje, `SyncGroup` dostarcza.
    .detail = To protokół klasyczny, domyślny. W nowszym [[KIP-848]] decyduje broker i nie ma lidera.

lesson-heartbeats =
    .title = Heartbeaty i timeout sesji
    .about = Awaria a poprawne zamknięcie.
    .side-default = Domyślny timeout
    .side-short = Krótki timeout
lesson-heartbeats-beats =
    .say = Co { RUN("heartbeat.interval.ms") } każdy członek mówi „żyję”: to [[heartbeat]].
    .detail = Trafia on do [[coordinator|koordynatora]], serwera, który prowadzi listę członków. Wysyła go wątek w tle, choćby konsument był bardzo zajęty.
lesson-heartbeats-session =
    .say = Każdy heartbeat odnawia licznik: [[session timeout|timeout sesji]].
    .detail = To pierścień przy każdym konsumencie. Pełny oznacza { RUN("session.timeout.ms") }, zgodnie z `session.timeout.ms`.
lesson-heartbeats-predict =
    .say = { RUN("C2") } pada. Kiedy ktoś przejmie { FORM(RUN("C2.holds"), case: "accusative") }?
    .choice1 = Od razu: połączenie się zamknęło
    .choice2 = W ciągu { RUN("heartbeat.interval.ms") }, gdy zabraknie heartbeatu
    .choice3 = Za około { RUN("session.timeout.ms") }
lesson-heartbeats-expired =
    .say = Dopiero po { RUN("session.timeout.ms") } ciszy { RUN("C2") } zostaje usunięty.
    .detail = Ani zamknięte połączenie, ani jeden brakujący heartbeat nie usuwa członka. Problem może być chwilowy.
lesson-heartbeats-taken-over =
    .say = Nikt nie czytał { RUN("A-1") } przez { RUN("A-1.unread_time") }.
    .detail = Prawie cały ten czas poszedł na wykrycie, że { RUN("C2") } padł.
lesson-heartbeats-stop =
    .say = Jeszcze raz, ale { RUN("C2") } zamyka się poprawnie. Żegna się.
    .detail = `close()` robi commit i wysyła `LeaveGroup`, więc nie trzeba czekać na żaden licznik.
lesson-heartbeats-quick =
    .say = Tym razem { RUN("A-1") } czeka tylko { RUN("A-1.unread_time") }.
    .detail = Pozostali dowiadują się o rebalansie przy następnym heartbeacie.
lesson-heartbeats-predict-outage =
    .say = Weźmy timeout { RUN("session.timeout.ms") }. { RUN("C2") } traci sieć na nieco dłużej.
    .detail = Jest sprawny, a sieć wróci. Co się stanie?
    .choice1 = Potem po prostu będzie czytał dalej
    .choice2 = Zostanie usunięty i dołączy od nowa
lesson-heartbeats-outage =
    .say =
        { RUN("2/rebalances") ->
            [one] Zostaje usunięty i dołącza od nowa: { RUN("2/rebalances") } rebalans.
            [few] Zostaje usunięty i dołącza od nowa: { RUN("2/rebalances") } rebalanse.
           *[other] Zostaje usunięty i dołącza od nowa: { RUN("2/rebalances") } rebalansów.
        }
    .detail =
        { RUN("1/rebalances") ->
            [one] Przy { RUN("1/session.timeout.ms") } mamy { RUN("1/rebalances") } rebalans. Krótszy timeout szybciej wykrywa awarie, ale też częściej usuwa sprawnych konsumentów.
            [few] Przy { RUN("1/session.timeout.ms") } mamy { RUN("1/rebalances") } rebalanse. Krótszy timeout szybciej wykrywa awarie, ale też częściej usuwa sprawnych konsumentów.
           *[other] Przy { RUN("1/session.timeout.ms") } mamy { RUN("1/rebalances") } rebalansów. Krótszy timeout szybciej wykrywa awarie, ale też częściej usuwa sprawnych konsumentów.
        }
lesson-heartbeats-takeaway =
    .say = Awaria kosztuje timeout sesji. Poprawne zamknięcie – nie.
    .detail = Dwie grupy tracą członka. { RUN("C2") } pada i jego partycja czeka { RUN("A-1.unread_time") }. { RUN("2/C5") } wywołuje `close()` i jego partycja czeka { RUN("2/A-1.unread_time") }.

lesson-slow-consumer =
    .title = Powolny konsument
    .about = Żyje, ale jest za wolny: max.poll.interval.ms.
    .side-default = Domyślne paczki
    .side-small = Małe paczki
lesson-slow-consumer-poll =
    .say = Konsument wywołuje `poll()`, przetwarza [[batch|paczkę]] i tak w kółko.
    .detail =
        { RUN("max.poll.records") ->
            [one] Rekordów się tu nazbierało, więc każde wywołanie zwraca maksimum: { RUN("max.poll.records") } rekord. Po każdej paczce jest [[commit]].
            [few] Rekordów się tu nazbierało, więc każde wywołanie zwraca maksimum: { RUN("max.poll.records") } rekordy. Po każdej paczce jest [[commit]].
           *[other] Rekordów się tu nazbierało, więc każde wywołanie zwraca maksimum: { RUN("max.poll.records") } rekordów. Po każdej paczce jest [[commit]].
        }
lesson-slow-consumer-slow =
    .say = { RUN("C2") } jest powolny. Przy { RUN("C2.processing") } na rekord paczka zajmuje mu { RUN("C2.batch_time") }.
    .detail = Może jego baza danych jest przeciążona. { RUN("C1") } na taką samą paczkę potrzebuje { RUN("C1.batch_time") }.
lesson-slow-consumer-predict =
    .say = Jego [[heartbeat|heartbeaty]] przychodzą na czas. Czy { RUN("C2") } zostanie w grupie?
    .choice1 = Tak: przecież żyje
    .choice2 = Nie: odejdzie przed końcem paczki
lesson-slow-consumer-leaves =
    .say = Nie. Po { RUN("max.poll.interval.ms") } bez `poll()` zostaje usunięty.
    .detail = To `max.poll.interval.ms`. Pilnuje tego sam klient: jego wątek heartbeatów zgłasza brokerowi, że opuszcza grupę.
lesson-slow-consumer-taken-over =
    .say =
        { RUN("gainers") ->
            [few] { RUN("gainers") } przejmują { FORM(RUN("moves"), case: "accusative") } i zaczynają od ostatniego commitu.
           *[other] { RUN("gainers") } przejmuje { FORM(RUN("moves"), case: "accusative") } i zaczyna od ostatniego commitu.
        }
    .detail = { RUN("C2") } doszedł do offsetu { RUN("A-1.processed") }, ale bez commitu, więc rekordy przychodzą ponownie. { RUN("C2") } o tym nie wie i pracuje dalej.
lesson-slow-consumer-refused =
    .say = { RUN("C2") } wreszcie kończy, a jego commit zostaje odrzucony.
    .detail =
        { RUN("duplicates") ->
            [one] Dostaje `CommitFailedException`, a { RUN("duplicates") } rekord przetworzono dwa razy.
            [few] Dostaje `CommitFailedException`, a { RUN("duplicates") } rekordy przetworzono dwa razy.
           *[other] Dostaje `CommitFailedException`, a { RUN("duplicates") } rekordów przetworzono dwa razy.
        }
lesson-slow-consumer-loop =
    .say = Jeśli wszyscy są tak powolni, grupa kręci się w kółko.
    .detail = Dołącz, weź paczkę, odejdź, dołącz znowu. Po { RUN("since_event") } commit w { RUN("A-0") } wciąż stoi na offsecie { RUN("A-0.committed") }.
lesson-slow-consumer-smaller =
    .say =
        { RUN("2/max.poll.records") ->
            [one] Rozwiązanie: bierz naraz { RUN("2/max.poll.records") } rekord, a nie { RUN("1/max.poll.records") }.
            [few] Rozwiązanie: bierz naraz { RUN("2/max.poll.records") } rekordy, a nie { RUN("1/max.poll.records") }.
           *[other] Rozwiązanie: bierz naraz { RUN("2/max.poll.records") } rekordów, a nie { RUN("1/max.poll.records") }.
        }
    .detail = Przy mniejszym `max.poll.records` paczka zajmuje { RUN("2/C2.batch_time") }. Konsumenci nie są szybsi, ale zostają w grupie.
lesson-slow-consumer-takeaway =
    .say = Cała paczka musi się zmieścić między wywołaniami poll.
    .detail = Niech `max.poll.records` × czas najwolniejszego rekordu będzie wyraźnie poniżej `max.poll.interval.ms`. Czekanie na rekordy nie szkodzi.

lesson-static =
    .title = Członkostwo statyczne
    .about = Osiem partycji, trzech konsumentów: powrót na czas i powrót za późno.
    .side-dynamic = Bez statycznych id
    .side-static = Ze statycznymi id
lesson-static-dynamic =
    .say =
        { RUN("rebalances") ->
            [one] Restart { RUN("C2") } kosztuje zwykle { RUN("rebalances") } rebalans.
            [few] Restart { RUN("C2") } kosztuje zwykle { RUN("rebalances") } rebalanse.
           *[other] Restart { RUN("C2") } kosztuje zwykle { RUN("rebalances") } rebalansów.
        }
    .detail = Jeden, gdy odchodzi, i jeden, gdy wraca jako nowy członek. Dawne partycje dostaje tylko dlatego, że każdy konsument ma własny `client.id`.
lesson-static-instance-id =
    .say = [[static member|Członek statyczny]] ma nazwę, która przetrwa restart.
    .detail =
        { RUN("partitions.count") ->
            [one] Każdy z tych { RUN("consumers.count") } konsumentów ma własny `group.instance.id`. Dzielą między siebie { RUN("partitions.count") } partycję.
            [few] Każdy z tych { RUN("consumers.count") } konsumentów ma własny `group.instance.id`. Dzielą między siebie { RUN("partitions.count") } partycje.
           *[other] Każdy z tych { RUN("consumers.count") } konsumentów ma własny `group.instance.id`. Dzielą między siebie { RUN("partitions.count") } partycji.
        }
lesson-static-away =
    .say = { RUN("C2") } zamyka się, ale nie odchodzi. Jego miejsce czeka.
    .detail =
        { RUN("unread") ->
            [few] Pozostali czytają dalej. { RUN("unread") } czekają, najdłużej przez jeden [[session timeout|timeout sesji]]: { RUN("session.timeout.ms") }.
           *[other] Pozostali czytają dalej. { RUN("unread") } czeka, najdłużej przez jeden [[session timeout|timeout sesji]]: { RUN("session.timeout.ms") }.
        }
lesson-static-predict-in-time =
    .say = Wraca po { RUN("since_event") }. Ile będzie łącznie rebalansów?
    .choice1 = Zero
    .choice2 = Jeden
    .choice3 = Dwa
lesson-static-in-time =
    .say = Zero. { RUN("C2") } podaje swoją nazwę i odzyskuje { FORM(RUN("C2.holds"), case: "accusative") }.
    .detail = { RUN("C1") } i { RUN("C3") } niczego nie zauważyli.
lesson-static-predict-late =
    .say = Następnym razem znika na zbyt długo. Co z jego partycjami?
    .choice1 = Zostaną przy { RUN("C2") } i poczekają
    .choice2 = Trafią do pozostałych
lesson-static-expired =
    .say = Po { RUN("since_event") } jego sesja wygasa i przejmują je pozostali.
    .detail = Statyczne id nie wiąże partycji z konsumentem. Jedynie przez pewien czas trzyma dla niego miejsce.
lesson-static-late =
    .say = Spóźniony { RUN("C2") } to nowy członek: jeszcze jeden rebalans.
lesson-static-price =
    .say = Cena: póki miejsce czeka, partycje stoją.
    .detail = W obu restartach łącznie nikt nie czytał { RUN("A-3") } przez { RUN("2/A-3.unread_time") }. Bez statycznych id – przez { RUN("1/A-3.unread_time") }.
lesson-static-takeaway =
    .say = Ze statycznym id unikniesz rebalansu, jeśli wrócisz na czas.
    .detail = Tu widać tylko szybki restart. Ustaw timeout sesji nieco dłuższy niż czas restartu. Tyle samo potrwa też wykrycie prawdziwej awarii.

lesson-commits =
    .title = Commity
    .about = Duplikaty, utrata rekordów i zimny cache oraz pętla poll, która sobie z nimi radzi.
    .side-auto = Auto-commit
    .side-before = Commit przed przetworzeniem
    .side-background = Auto-commit, inny wątek
lesson-commits-bookmark =
    .say = [[commit|Commit]] to zakładka, która podąża za pracą.
    .detail = Domyślnie jest zapisywana mniej więcej co { RUN("auto.commit.interval.ms") }. { RUN("C2") } doszedł w { RUN("A-1") } do offsetu { RUN("A-1.processed") }; zakładka wskazuje { RUN("A-1.committed") }.
lesson-commits-predict =
    .say = { RUN("C2") } pada. Co stanie się z rekordami na jego tacce?
    .detail = Przetworzył je, ale leżą za zakładką.
    .choice1 = Przepadną
    .choice2 = Będą przetworzone ponownie
    .choice3 = Nic: są już przetworzone
lesson-commits-duplicates =
    .say =
        { RUN("gainers") ->
            [few] { RUN("gainers") } zaczynają od zakładki, więc zostaną przetworzone dwa razy.
           *[other] { RUN("gainers") } zaczyna od zakładki, więc zostaną przetworzone dwa razy.
        }
    .detail = W zwykłej pętli w Javie auto-commit powtarza rekordy i żadnego nie traci. W librdkafka może też stracić właśnie przetwarzany rekord.
lesson-commits-loss =
    .say = Rekordy przepadają, gdy zakładka wyprzedza pracę.
    .detail =
        { RUN("2/skipped") ->
            [one] Przy commicie przed przetworzeniem ta awaria kosztuje { RUN("2/skipped") } rekord. Przy auto-commicie i pracy kolejkowanej do innego wątku – { RUN("3/skipped") }.
            [few] Przy commicie przed przetworzeniem ta awaria kosztuje { RUN("2/skipped") } rekordy. Przy auto-commicie i pracy kolejkowanej do innego wątku – { RUN("3/skipped") }.
           *[other] Przy commicie przed przetworzeniem ta awaria kosztuje { RUN("2/skipped") } rekordów. Przy auto-commicie i pracy kolejkowanej do innego wątku – { RUN("3/skipped") }.
        }
lesson-commits-caches =
    .say = Nowy właściciel startuje też na zimno, z pustym cache.
    .detail = Ci konsumenci ładują dane przez { RUN("warm_up") }, ilekroć dostają partycje. Cała praca staje więc na starcie i ponownie, gdy dołącza { RUN("C3") }.
lesson-commits-assigned =
    .say = W Javie o każdej zmianie dowiaduje się [[rebalance listener|listener rebalansu]].
    .detail = { RUN("C1") } właśnie dostał { FORM(RUN("C1.holds"), case: "accusative") }, więc ładuje cache.
lesson-commits-poll =
    .say = Potem pętla. `poll()` pobiera [[batch|paczkę]] rekordów.
    .detail = Tu też odbywają się rebalanse: to `poll()` wywołuje listener.
lesson-commits-process =
    .say = { RUN("C1") } najpierw przetwarza paczkę, żeby nic nie przepadło.
    .detail = Jest w { RUN("A-0") } na offsecie { RUN("A-0.processed") }. Auto-commit jest wyłączony, a zakładka wciąż wskazuje { RUN("A-0.committed") }.
lesson-commits-async =
    .say = Potem robi commit, nie czekając na odpowiedź.
    .detail = `commitAsync()` nie spowalnia pętli. Jeśli jeden commit się nie uda, nadrobi to następny.
lesson-commits-revoked =
    .say = Dołącza { RUN("C2") }. Przed przekazaniem { RUN("C1") } robi commit i czeka.
    .detail = Następnego commitu nie będzie, więc ten to `commitSync()`. Przy błędach przejściowych ponawia próby przez jakiś czas, ale nie bez końca.
lesson-commits-takeaway =
    .say = Rób commit po pracy i zadbaj, by powtórka nie szkodziła.
    .detail =
        { RUN("duplicates") ->
            [one] To przekazanie dało { RUN("duplicates") } duplikat. Awaria nie wywołuje jednak listenera, więc część rekordów przyjdzie dwa razy.
            [few] To przekazanie dało { RUN("duplicates") } duplikaty. Awaria nie wywołuje jednak listenera, więc część rekordów przyjdzie dwa razy.
           *[other] To przekazanie dało { RUN("duplicates") } duplikatów. Awaria nie wywołuje jednak listenera, więc część rekordów przyjdzie dwa razy.
        }

lesson-delivery =
    .title = Co najwyżej raz, co najmniej raz
    .about = Dwa sposoby na awarię i to, jak idempotencja czyni jeden z nich bezpiecznym.
    .side-first = Commit, potem praca
    .side-after = Praca, potem commit
lesson-delivery-two-acts =
    .say = Wykonanie pracy i zapisanie pozycji to dwa osobne kroki.
    .detail = Tu najpierw jest praca, a potem commit. Awaria może wypaść między nimi, a o jej koszcie decyduje ich kolejność.
lesson-delivery-predict =
    .say = Tym razem { RUN("C2") } zatwierdza każdą paczkę przed wykonaniem pracy.
    .detail = Zaraz padnie, w środku paczki. Co stanie się z jej resztą?
    .choice1 = Nikt jej nigdy nie przetworzy
    .choice2 = { RUN("C1") } przetworzy ją później
lesson-delivery-at-most-once =
    .say =
        { RUN("skipped") ->
            [one] Najpierw commit – i tracimy { RUN("skipped") } rekord: [[at most once|co najwyżej raz]].
            [few] Najpierw commit – i tracimy { RUN("skipped") } rekordy: [[at most once|co najwyżej raz]].
           *[other] Najpierw commit – i tracimy { RUN("skipped") } rekordów: [[at most once|co najwyżej raz]].
        }
    .detail = To semantyka at-most-once: żaden rekord nie jest przetwarzany dwa razy. Pasuje do danych, które można stracić, jak odczyty czujnika.
lesson-delivery-commit-after =
    .say = Wracamy do kolejności: najpierw praca. Ta sama awaria.
    .detail = Rekordy na tacce { RUN("C2") } są przetworzone, ale Kafka o tym nie wie.
lesson-delivery-at-least-once =
    .say = Nic nie ginie, ale { RUN("duplicates") } przetwarzamy dwa razy: [[at least once|co najmniej raz]].
    .detail = To at-least-once, najczęstszy wybór. Jest bezpieczny tylko wtedy, gdy dwukrotne przetworzenie rekordu nie szkodzi.
lesson-delivery-idempotent =
    .say = Praca [[idempotent|idempotentna]] daje skutek tylko raz.
    .detail =
        { RUN("duplicates") ->
            [one] Kafka i tak dostarcza ponownie { RUN("duplicates") } rekord. Baza danych zna ich id, więc nikt nie płaci dwa razy.
            [few] Kafka i tak dostarcza ponownie { RUN("duplicates") } rekordy. Baza danych zna ich id, więc nikt nie płaci dwa razy.
           *[other] Kafka i tak dostarcza ponownie { RUN("duplicates") } rekordów. Baza danych zna ich id, więc nikt nie płaci dwa razy.
        }
lesson-delivery-takeaway =
    .say = Wybierz „co najmniej raz” i zadbaj o idempotencję.
    .detail = Transakcje Kafki dają „dokładnie raz” z topicu do topicu, ale nie do Twojej bazy danych. Nie są tu symulowane.

lesson-groups =
    .title = Grupy, wzorce i assign()
    .about = Dwie grupy na jednym topicu, topiki według wzorca i czytanie bez pomocy grupy.
lesson-groups-first =
    .say = Grupa { RUN("group") } subskrybuje topic { RUN("eu-sales") }.
    .detail = W `subscribe()` podajesz topic, a grupa przydziela jego partycje.
lesson-groups-predict-share =
    .say = Druga grupa, { RUN("group") }, też. Które rekordy dostanie?
    .choice1 = Te, których nie wzięła pierwsza
    .choice2 = Połowę
    .choice3 = Wszystkie
lesson-groups-everything =
    .say = Wszystkie. Każda grupa czyta każdy rekord.
    .detail =
        { RUN("processed") ->
            [one] Każda przetworzyła dotąd { RUN("processed") } rekord. Czytanie niczego nie usuwa, a każda grupa ma własne [[commit|commity]].
            [few] Każda przetworzyła dotąd { RUN("processed") } rekordy. Czytanie niczego nie usuwa, a każda grupa ma własne [[commit|commity]].
           *[other] Każda przetworzyła dotąd { RUN("processed") } rekordów. Czytanie niczego nie usuwa, a każda grupa ma własne [[commit|commity]].
        }
lesson-groups-one-rebalances =
    .say = { RUN("C2") } kończy pracę i w grupie { RUN("group") } rusza rebalans.
lesson-groups-other-reads-on =
    .say = W grupie { RUN("2/group") } nikt tego nawet nie zauważa.
    .detail = Rebalans nigdy nie wychodzi poza własną grupę.
lesson-groups-pattern =
    .say = Grupa { RUN("group") } subskrybuje według wzorca: { RUN("pattern") }
    .detail = Właśnie powstał nowy topic, { RUN("us-sales") }. Jego nazwa pasuje.
lesson-groups-matched =
    .say = Po { RUN("since_event") } grupa go znajduje i robi rebalans.
    .detail = Konsumenci sprawdzają to co { RUN("metadata.max.age.ms") }. Ustaw `auto.offset.reset` na `earliest`, bo inaczej pominą to, co zapisano w tym czasie.
lesson-groups-assign =
    .say = Z `assign()` konsument sam wybiera partycje.
    .detail = { RUN("C1") } prosi o { FORM(RUN("C1.holds"), case: "accusative") }, a { RUN("C2") } o { FORM(RUN("C2.holds"), case: "accusative") }. Żaden nie dołącza do grupy ani nie wysyła heartbeatów.
lesson-groups-predict-assign =
    .say = { RUN("C2") } pada. Kiedy zastąpi go { RUN("C1") }?
    .choice1 = Od razu
    .choice2 = Po timeoucie sesji
    .choice3 = Nigdy
lesson-groups-nobody =
    .say = Nigdy. Po { RUN("since_event") } nadal nikt nie czyta { FORM(RUN("unread"), case: "genitive") }.
    .detail = Bez członkostwa nie ma rebalansów, więc nikt nie przejmuje partycji.
lesson-groups-takeaway =
    .say = `subscribe()` dzieli pracę i reaguje na awarie. Z `assign()` robisz to Ty.
    .detail = Aby podzielić pracę, dodaj konsumentów do grupy. Aby przeczytać wszystko drugi raz, dodaj grupę.

lesson-describe =
    .title = Jak czytać kafka-consumer-groups
    .about = Co mówi każda kolumna --describe, a co ukrywa.
lesson-describe-healthy =
    .say = Na prawdziwym klastrze nie ma takiego obrazka.
    .detail = Jest wynik polecenia `kafka-consumer-groups --describe`. Następny krok pokazuje go dla tej samej chwili.
lesson-describe-rows =
    .say = Każda partycja ma jeden wiersz, a w nim właściciela.
    .detail = Pominięto tu GROUP, a także CONSUMER-ID i HOST, które mówią, którym procesem jest ten właściciel.
lesson-describe-columns =
    .say = CURRENT-OFFSET to ostatni [[commit]], a nie ostatnia wykonana praca.
    .detail = LAG to LOG-END-OFFSET minus CURRENT-OFFSET. Ci konsumenci nadążają, a mimo to mają [[lag]]: robią commit tylko co { RUN("auto.commit.interval.ms") }.
lesson-describe-predict =
    .say = Partycja 1 stanęła. Ile wyniesie jej LAG za 20 s?
    .detail =
        { RUN("A.rate") ->
            [one] Topic dostaje { RUN("A.rate") } rekord na sekundę, po równo na partycje.
            [few] Topic dostaje { RUN("A.rate") } rekordy na sekundę, po równo na partycje.
            [many] Topic dostaje { RUN("A.rate") } rekordów na sekundę, po równo na partycje.
           *[other] Topic dostaje { RUN("A.rate") } rekordu na sekundę, po równo na partycje.
        }
lesson-describe-stuck =
    .say = Wynosi { RUN("A-1.lag") }. CURRENT-OFFSET stoi, a log rośnie.
    .detail = Uruchom polecenie dwa razy i porównaj. Po jednym wyniku nie odróżnisz partycji, która utknęła, od takiej, która ma duży ruch.
lesson-describe-ghost =
    .say = W tabeli wciąż był { RUN("C2") }, który padł { RUN("since_event") } temu.
    .detail = Narzędzie pyta [[coordinator|koordynatora]], a ten uważa konsumenta za członka, dopóki nie minie [[session timeout|timeout sesji]].
lesson-describe-taken-over =
    .say = Po rebalansie w tym wierszu jest { RUN("A-1.owner") }, już bez zaległości.
    .detail = Jeśli trafisz na grupę w trakcie rebalansu, narzędzie wypisze nad tabelą ostrzeżenie.
lesson-describe-empty =
    .say = Kreska to brak właściciela. Tu zatrzymano wszystkich konsumentów.
    .detail = Commity zostają, więc grupa może wznowić tam, gdzie przerwała.
lesson-describe-takeaway =
    .say = Patrz, jak zmienia się LAG i w których wierszach.
    .detail = Rośnie w jednym: konsument utknął lub zniknął albo klucz jest gorący. Rośnie we wszystkich: grupa jest za wolna. Dodaj `--members`, aby zobaczyć bezczynnych konsumentów.

lesson-avoiding =
    .title = Jak unikać rebalansów
    .about = Pięć nawyków, dzięki którym rebalanse są rzadkie i tanie.
    .side-default = Domyślne paczki
    .side-small = Małe paczki
    .side-dynamic = Bez statycznych id
    .side-static = Ze statycznymi id
lesson-avoiding-normal =
    .say =
        { RUN("A.rate") ->
            [one] Co sekundę przychodzi { RUN("A.rate") } rekord. Ta grupa może obsłużyć { RUN("capacity") }.
            [few] Co sekundę przychodzą { RUN("A.rate") } rekordy. Ta grupa może obsłużyć { RUN("capacity") }.
            [many] Co sekundę przychodzi { RUN("A.rate") } rekordów. Ta grupa może obsłużyć { RUN("capacity") }.
           *[other] Co sekundę przychodzi { RUN("A.rate") } rekordu. Ta grupa może obsłużyć { RUN("capacity") }.
        }
    .detail =
        { RUN("consumers.count") } { RUN("consumers.count") ->
            [one] konsument
           *[other] konsumentów
        }, { RUN("partitions.count") } { RUN("partitions.count") ->
            [one] partycja
            [few] partycje
           *[other] partycji
        }, { RUN("processing") } na rekord. Wygląda na to, że wystarczy.
lesson-avoiding-predict =
    .say = Ruch potroił się na pięć minut. Ile potrwa nadrabianie?
    .detail =
        { RUN("lag") ->
            [one] Teraz wrócił do { RUN("A.rate") } na sekundę, a [[lag]] wynosi { RUN("lag") } rekord.
            [few] Teraz wrócił do { RUN("A.rate") } na sekundę, a [[lag]] wynosi { RUN("lag") } rekordy.
           *[other] Teraz wrócił do { RUN("A.rate") } na sekundę, a [[lag]] wynosi { RUN("lag") } rekordów.
        }
    .choice1 = Około pięciu minut
    .choice2 = Około dziesięciu minut
    .choice3 = Ponad pół godziny
lesson-avoiding-headroom =
    .say = Trwa { RUN("since_event") }. Nadrabiać można tylko zapasem wydajności.
    .detail =
        Co sekundę grupa przetwarza { RUN("capacity") } { RUN("capacity") ->
            [one] rekord
            [few] rekordy
            [many] rekordów
           *[other] rekordu
        }, ale dostaje też { RUN("A.rate") } { RUN("A.rate") ->
            [one] nowy
            [few] nowe
           *[other] nowych
        }.
lesson-avoiding-partitions =
    .say = Nawyk pierwszy: planuj partycje pod szczyt.
    .detail = Tu jest ich za mało, więc dodanie { FORM(RUN("idle"), case: "genitive") } daje tylko rebalans. Późniejsze dodanie partycji też go wywołuje, a do tego kieruje [[key|klucze]] do innych partycji.
lesson-avoiding-late =
    .say = Skalowanie w szczycie to przerwa w najgorszej chwili.
    .detail =
        { RUN("consumers.count") ->
            [one] Ta grupa czeka, aż lag narośnie, i dopiero wtedy rośnie do { RUN("consumers.count") } konsumenta. Lag sięga { RUN("peak_lag") }, a rekord czeka nawet { RUN("longest_wait") }.
           *[other] Ta grupa czeka, aż lag narośnie, i dopiero wtedy rośnie do { RUN("consumers.count") } konsumentów. Lag sięga { RUN("peak_lag") }, a rekord czeka nawet { RUN("longest_wait") }.
        }
lesson-avoiding-early =
    .say = Nawyk drugi: skaluj wcześnie, przed szczytem.
    .detail =
        { RUN("consumers.count") ->
            [one] Ten sam ruch i też { RUN("consumers.count") } konsument, ale dodanych wcześnie. W tej samej skali lag sięga tylko { RUN("peak_lag") }, a skalowanie opóźnia rekord o { RUN("longest_wait") }.
           *[other] Ten sam ruch i też { RUN("consumers.count") } konsumentów, ale dodanych wcześnie. W tej samej skali lag sięga tylko { RUN("peak_lag") }, a skalowanie opóźnia rekord o { RUN("longest_wait") }.
        }
lesson-avoiding-batches =
    .say = Nawyk trzeci: krótkie paczki.
    .detail =
        Rebalans czeka na najwolniejszą paczkę. Gdy dołącza { RUN("C3") }, nikt nie czyta { RUN("A-0") } przez { RUN("1/A-0.unread_time") } przy { RUN("1/max.poll.records") } { RUN("1/max.poll.records") ->
            [one] rekordzie
           *[other] rekordach
        } na poll, a przez { RUN("2/A-0.unread_time") } przy { RUN("2/max.poll.records") }.
lesson-avoiding-strategy =
    .say = Nawyk czwarty: wybierz strategię. Zwykle [[CooperativeSticky]].
    .detail =
        { RUN("1/rebalances") ->
            [one] Wdrożenie restartuje konsumentów po kolei. Range wstrzymuje wszystkich { RUN("1/rebalances") } raz; CooperativeSticky wstrzymuje tylko przenoszone partycje, choć na dłużej.
           *[other] Wdrożenie restartuje konsumentów po kolei. Range wstrzymuje wszystkich { RUN("1/rebalances") } razy; CooperativeSticky wstrzymuje tylko przenoszone partycje, choć na dłużej.
        }
lesson-avoiding-static =
    .say = Nawyk piąty: daj każdemu konsumentowi [[static member|statyczne id]].
    .detail =
        { RUN("2/rebalances") ->
            [one] To samo wdrożenie daje { RUN("2/rebalances") } rebalans zamiast { RUN("1/rebalances") }. Ale partycje każdego konsumenta czekają na jego powrót, więc rekord czeka nawet { RUN("2/longest_wait") }.
            [few] To samo wdrożenie daje { RUN("2/rebalances") } rebalanse zamiast { RUN("1/rebalances") }. Ale partycje każdego konsumenta czekają na jego powrót, więc rekord czeka nawet { RUN("2/longest_wait") }.
           *[other] To samo wdrożenie daje { RUN("2/rebalances") } rebalansów zamiast { RUN("1/rebalances") }. Ale partycje każdego konsumenta czekają na jego powrót, więc rekord czeka nawet { RUN("2/longest_wait") }.
        }
lesson-avoiding-takeaway =
    .say = Niech rebalanse będą rzadkie, a te, które zostaną, tanie.
    .detail = Partycje pod szczyt. Skalowanie przed szczytem. Krótkie paczki. Właściwa strategia. Statyczne id.

lesson-keys =
    .title = Klucze i kolejność
    .about = Jaki klucz jest dobry i jak dodanie partycji może zaburzyć kolejność.
    .record-created = utworzone
    .record-paid = opłacone
    .record-shipped = wysłane
    .record-cancelled = anulowane
lesson-keys-hash =
    .say = O partycji rekordu decyduje jego [[key|klucz]].
    .detail = Producent liczy hash klucza i dzieli go przez liczbę partycji, { RUN("A.partitions.count") }. Reszta wskazuje partycję: dla { RUN("order-5") } jest to { RUN("order-5.first") }.
lesson-keys-together =
    .say = Ten sam klucz zawsze daje tę samą partycję.
    .detail = Gdy kluczem jest id zamówienia, wszystkie rekordy { RUN("order-5") }, łącznie { RUN("order-5.records") }, ustawiają się w kolejce w { RUN("order-5.first") }.
lesson-keys-ordered =
    .say = Rekordy zamówienia obsługuje więc jeden konsument, po kolei.
    .detail = Kafka zachowuje kolejność tylko w obrębie partycji. Różne zamówienia nie zależą od siebie, więc mogą trafiać do różnych partycji.
lesson-keys-skew =
    .say = Dobry klucz ma też wiele wartości. Kraj ma ich za mało.
    .detail =
        Na { RUN("produced") } { RUN("produced") ->
            [one] rekord
            [few] rekordy
           *[other] rekordów
        } aż { RUN("US.records") } { RUN("US.records") ->
            [few] mają
           *[other] ma
        } klucz { RUN("US") }, co przeciąża { RUN("US.first") }. Własny partitioner mógłby rozdzielić taki gorący klucz, ale kosztem kolejności.
lesson-keys-created =
    .say = W sklepie jest duży ruch i powstaje zamówienie { RUN("order-5") }.
    .detail = Rekord czeka na końcu { RUN("order-5.first") }, gdzie { RUN("A-0.owner") } ma zaległości.
lesson-keys-predict =
    .say = Dodajemy partycję. Dokąd trafi anulowanie { RUN("order-5") }?
    .choice1 = Zawsze do { RUN("order-5.first") }, za utworzeniem
    .choice2 = Być może do innej partycji
    .choice3 = Kafka przeniesie oba rekordy razem
lesson-keys-moved =
    .say =
        { RUN("A.partitions.count") ->
            [one] Przy { RUN("A.partitions.count") } partycji ten sam hash daje { RUN("order-5.last") }.
           *[other] Przy { RUN("A.partitions.count") } partycjach ten sam hash daje { RUN("order-5.last") }.
        }
    .detail = Zapisane rekordy nigdy się nie przenoszą, więc utworzenie zamówienia wciąż czeka w { RUN("order-5.first") }.
lesson-keys-overtaken =
    .say = { RUN("A-2.owner") } anuluje zamówienie, którego jeszcze nie utworzono.
    .detail = Każda partycja jest czytana po kolei. Ale { RUN("order-5.last") } może bez przeszkód wyprzedzić { RUN("order-5.first") }.
lesson-keys-harm =
    .say = Potem { RUN("A-0.owner") } je tworzy i zamówienie pozostaje aktywne.
    .detail =
        { RUN("out_of_order") ->
            [one] Przetworzono { RUN("out_of_order") } rekord nie po kolei i nic nie zgłosiło błędu.
            [few] Przetworzono { RUN("out_of_order") } rekordy nie po kolei i nic nie zgłosiło błędu.
           *[other] Przetworzono { RUN("out_of_order") } rekordów nie po kolei i nic nie zgłosiło błędu.
        }
lesson-keys-drain =
    .say = Sposób pierwszy: najpierw nadrób zaległości.
    .detail = Wstrzymaj producentów i poczekaj, aż [[lag]] spadnie do { RUN("lag") }. Dopiero wtedy dodaj partycję i wznów zapis.
lesson-keys-drained =
    .say = Klucz i tak się przenosi, ale nie ma już czego wyprzedzić.
    .detail =
        { RUN("out_of_order") ->
            [one] Anulowanie trafia do { RUN("order-5.last") }, a nie po kolei przetworzono { RUN("out_of_order") } rekord. Ceną jest przerwa.
            [few] Anulowanie trafia do { RUN("order-5.last") }, a nie po kolei przetworzono { RUN("out_of_order") } rekordy. Ceną jest przerwa.
           *[other] Anulowanie trafia do { RUN("order-5.last") }, a nie po kolei przetworzono { RUN("out_of_order") } rekordów. Ceną jest przerwa.
        }
lesson-keys-rewrite =
    .say = Sposób drugi: przepisz do nowego, większego topicu.
    .detail = Osobny proces kopiuje { RUN("A") } do nowego topicu, tutaj { RUN("B") }, na nowo licząc hash każdego klucza. Gdy skopiuje wszystko, wszyscy się przełączają.
lesson-keys-rewritten =
    .say = Oba rekordy { RUN("order-5") } są w { RUN("order-5.last") }, po kolei.
    .detail = Ceną jest druga kopia. Offsety się też nie przenoszą, więc konsumenci mogą zobaczyć rekordy ponownie.
lesson-keys-takeaway =
    .say = Co ma iść po kolei, niech ma jeden klucz. Partycje dodawaj wcześnie.
    .detail = Kolejność jest zachowana, dopóki nie zmienia się liczba partycji. Jeśli musi się zmienić, najpierw nadrób zaległości albo przepisz dane do nowego topicu.

lesson-peak =
    .title = Przygotowanie do szczytu
    .about = Dodawanie partycji i konsumentów przed wyprzedażą a to samo pod obciążeniem.
lesson-peak-normal =
    .say =
        { RUN("A.rate") ->
            [one] W zwykły dzień co sekundę wpływa { RUN("A.rate") } zamówienie.
            [few] W zwykły dzień co sekundę wpływają { RUN("A.rate") } zamówienia.
           *[other] W zwykły dzień co sekundę wpływa { RUN("A.rate") } zamówień.
        }
    .detail =
        { RUN("capacity") ->
            [one] Przy { RUN("processing") } na każde potrzeba { RUN("needed") } partycji, każdej z własnym konsumentem. Razem obsłużą { RUN("capacity") } zamówienie na sekundę.
            [few] Przy { RUN("processing") } na każde potrzeba { RUN("needed") } partycji, każdej z własnym konsumentem. Razem obsłużą { RUN("capacity") } zamówienia na sekundę.
           *[other] Przy { RUN("processing") } na każde potrzeba { RUN("needed") } partycji, każdej z własnym konsumentem. Razem obsłużą { RUN("capacity") } zamówień na sekundę.
        }
lesson-peak-predict =
    .say = Wyprzedaż daje { RUN("A.rate") } na sekundę. Ile trzeba partycji?
    .detail = Każde zamówienie nadal zajmuje { RUN("processing") }.
    .choice1 = Nadal dwóch, ale więcej konsumentów
    .choice2 = Co najmniej pięciu
    .choice3 = Co najmniej dziewięciu
lesson-peak-need =
    .say = { RUN("A.rate") } na sekundę × { RUN("processing") }, zaokrąglone w górę, to { RUN("needed") }.
    .detail = Przy zaledwie { RUN("partitions.count") } partycjach [[lag]] rośnie, dopóki trwa wyprzedaż.
lesson-peak-idle =
    .say =
        { RUN("idle.count") ->
            [one] Skalujesz pod obciążeniem: { RUN("idle.count") } konsument nic nie dostaje.
           *[other] Skalujesz pod obciążeniem: { RUN("idle.count") } konsumentów nic nie dostaje.
        }
    .detail =
        { RUN("capacity") ->
            [one] Partycję czyta tylko jeden, więc grupa nadal obsługuje tylko { RUN("capacity") } rekord na sekundę. [[share group|Grupa współdzielona]] nie ma tego limitu, ale nie jest symulowana.
            [few] Partycję czyta tylko jeden, więc grupa nadal obsługuje tylko { RUN("capacity") } rekordy na sekundę. [[share group|Grupa współdzielona]] nie ma tego limitu, ale nie jest symulowana.
            [many] Partycję czyta tylko jeden, więc grupa nadal obsługuje tylko { RUN("capacity") } rekordów na sekundę. [[share group|Grupa współdzielona]] nie ma tego limitu, ale nie jest symulowana.
           *[other] Partycję czyta tylko jeden, więc grupa nadal obsługuje tylko { RUN("capacity") } rekordu na sekundę. [[share group|Grupa współdzielona]] nie ma tego limitu, ale nie jest symulowana.
        }
lesson-peak-stuck =
    .say = Dodajesz partycje pod obciążeniem: zaległości zostają.
    .detail = Nowe partycje przyjmują tylko nowe rekordy. Stos w { RUN("A-0") } nadal leży i może go przerabiać tylko { RUN("A-0.owner") }.
lesson-peak-disorder =
    .say =
        { RUN("out_of_order") ->
            [one] Co gorsza, { RUN("out_of_order") } rekord przetworzono nie po kolei.
            [few] Co gorsza, { RUN("out_of_order") } rekordy przetworzono nie po kolei.
           *[other] Co gorsza, { RUN("out_of_order") } rekordów przetworzono nie po kolei.
        }
    .detail = Większość [[key|kluczy]] się przeniosła, a ich nowe rekordy wyprzedziły stare, które czekały nawet { RUN("longest_wait") }.
lesson-peak-late =
    .say = Gdy partycje już są, późne skalowanie zachowuje kolejność.
    .detail = Ale grupa staje wtedy, gdy jest najbardziej w tyle. Lag sięga { RUN("peak_lag") }, a najdłuższe czekanie to { RUN("longest_wait") }.
lesson-peak-grow =
    .say = Teraz się przygotuj. Najpierw dodaj partycje, póki jest spokój.
    .detail = Wybieramy { RUN("partitions.count") }, dla zapasu. Bez zaległości przeniesiony klucz prawie nie ma czego wyprzedzić.
lesson-peak-scale =
    .say =
        { RUN("consumers.count") ->
            [one] Potem skaluj do { RUN("consumers.count") } konsumenta, jeszcze przed wyprzedażą.
           *[other] Potem skaluj do { RUN("consumers.count") } konsumentów, jeszcze przed wyprzedażą.
        }
    .detail =
        { RUN("capacity") ->
            [one] Rebalanse i zimny cache mamy za sobą, zanim zaczną mieć znaczenie. Grupa może teraz obsłużyć { RUN("capacity") } rekord na sekundę.
            [few] Rebalanse i zimny cache mamy za sobą, zanim zaczną mieć znaczenie. Grupa może teraz obsłużyć { RUN("capacity") } rekordy na sekundę.
            [many] Rebalanse i zimny cache mamy za sobą, zanim zaczną mieć znaczenie. Grupa może teraz obsłużyć { RUN("capacity") } rekordów na sekundę.
           *[other] Rebalanse i zimny cache mamy za sobą, zanim zaczną mieć znaczenie. Grupa może teraz obsłużyć { RUN("capacity") } rekordu na sekundę.
        }
lesson-peak-ready =
    .say = Ta sama wyprzedaż mija bez zaległości.
    .detail =
        { RUN("out_of_order") ->
            [one] W tej samej skali co poprzednio lag sięga tylko { RUN("peak_lag") }. Nie po kolei przetworzono { RUN("out_of_order") } rekord.
            [few] W tej samej skali co poprzednio lag sięga tylko { RUN("peak_lag") }. Nie po kolei przetworzono { RUN("out_of_order") } rekordy.
           *[other] W tej samej skali co poprzednio lag sięga tylko { RUN("peak_lag") }. Nie po kolei przetworzono { RUN("out_of_order") } rekordów.
        }
lesson-peak-takeaway =
    .say = Planuj partycje pod szczyt i skaluj przed nim.
    .detail = Potrzebne partycje = szczytowe tempo × czas na rekord, zaokrąglone w górę, z zapasem. Dla Twojego obciążenia policzy to strona „Kalkulator”.
