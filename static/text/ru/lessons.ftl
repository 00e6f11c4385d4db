lesson-basics =
    .title = Топики, партиции и группы
    .about = Kafka с нуля: кто хранит записи и кто их читает.
lesson-basics-producer =
    .say = Эта программа сообщает Kafka о каждом заказе в магазине.
    .detail = Программа, которая пишет в Kafka, называется [[producer|продюсером]].
lesson-basics-record =
    .say = На каждый заказ она пишет одну [[record|запись]].
    .detail = Вот первая запись. В настоящей было бы ещё сказано, кто и что купил.
lesson-basics-topic =
    .say = Kafka хранит записи в [[topic|топике]].
    .detail = Этот топик называется { RUN("orders") }. Каждая новая запись попадает в его конец.
lesson-basics-partitions =
    .say = Нагруженный топик делят на [[partition|партиции]]. Здесь их { RUN("orders.partitions.count") }.
    .detail =
        { RUN("orders.rate") ->
            [one] Каждая запись попадает в одну из них. Теперь приходит { RUN("orders.rate") } запись в секунду, поэтому мы рисуем их точками.
            [few] Каждая запись попадает в одну из них. Теперь приходит { RUN("orders.rate") } записи в секунду, поэтому мы рисуем их точками.
           *[other] Каждая запись попадает в одну из них. Теперь приходит { RUN("orders.rate") } записей в секунду, поэтому мы рисуем их точками.
        }
lesson-basics-offsets =
    .say = Позиция записи в партиции — это её [[offset|оффсет]].
    .detail = Первый оффсет — 0. Следующая запись в { RUN("orders-0") } получит оффсет { RUN("orders-0.end") }.
lesson-basics-consumer =
    .say = [[consumer|Консьюмер]] — программа, которая читает записи. Вот { RUN("C1") }.
    .detail = Каждую партицию он читает по порядку. Стопка — то, что он ещё не прочитал: сами записи остаются в Kafka.
lesson-basics-behind =
    .say = В одиночку { RUN("C1") } не успевает, и стопки растут.
    .detail =
        { RUN("orders.rate") ->
            [one] Каждую секунду приходит { RUN("orders.rate") } запись, а обработать он может { RUN("capacity") }.
            [few] Каждую секунду приходит { RUN("orders.rate") } записи, а обработать он может { RUN("capacity") }.
           *[other] Каждую секунду приходит { RUN("orders.rate") } записей, а обработать он может { RUN("capacity") }.
        }
lesson-basics-commit =
    .say = По ходу чтения он сохраняет позицию. Это [[commit|коммит]].
    .detail = Закрашенные записи обработаны. Следующий читатель { RUN("orders-0") } начнёт с оффсета { RUN("orders-0.committed") }. Всё от этого места — [[lag|лаг]].
lesson-basics-group =
    .say = Поэтому работу делят в [[consumer group|группе консьюмеров]].
    .detail =
        { RUN("capacity") ->
            [one] Вместе { RUN("consumers") } обрабатывают { RUN("capacity") } запись в секунду. Сделанная работа лежит в лотке консьюмера до его следующего коммита.
            [few] Вместе { RUN("consumers") } обрабатывают { RUN("capacity") } записи в секунду. Сделанная работа лежит в лотке консьюмера до его следующего коммита.
           *[other] Вместе { RUN("consumers") } обрабатывают { RUN("capacity") } записей в секунду. Сделанная работа лежит в лотке консьюмера до его следующего коммита.
        }
lesson-basics-predict =
    .say = Сейчас вступит ещё один консьюмер. Что он будет читать?
    .choice1 = Равную долю записей
    .choice2 = Половину партиции
    .choice3 = Ничего
lesson-basics-idle =
    .say = Ничего. Для { FORM(RUN("idle"), case: "genitive") } не осталось партиции.
    .detail = Два консьюмера одной группы никогда не делят партицию. Именно это сохраняет порядок её записей.
lesson-basics-takeaway =
    .say = Группа распределяет партиции: у каждой один владелец.
    .detail = Поэтому занятых консьюмеров не больше, чем партиций. [[share group|Share-группы]] Kafka снимают это ограничение, но здесь не моделируются.

lesson-rebalance =
    .title = Что такое ребаланс
    .about = Группа заново распределяет партиции. Причин для этого четыре.
lesson-rebalance-steady =
    .say =
        { RUN("partitions.count") ->
            [one] { RUN("consumers") } делят { RUN("partitions.count") } [[partition|партицию]]. Всё спокойно.
            [few] { RUN("consumers") } делят { RUN("partitions.count") } [[partition|партиции]]. Всё спокойно.
           *[other] { RUN("consumers") } делят { RUN("partitions.count") } [[partition|партиций]]. Всё спокойно.
        }
    .detail = Они участники одной [[consumer group|группы консьюмеров]]. У каждой партиции один владелец.
lesson-rebalance-join =
    .say = Вступает { RUN("C3") }. Но у каждой партиции уже есть владелец.
lesson-rebalance-pause =
    .say = Группа распределяет их заново. Это и есть [[rebalance|ребаланс]].
    .detail = По умолчанию каждый консьюмер сначала отдаёт все свои партиции. В этот момент никто не читает.
lesson-rebalance-shared =
    .say =
        { RUN("C3.holds.count") ->
            [one] Теперь у каждого { RUN("C3.holds.count") } партиция, и чтение идёт дальше.
            [few] Теперь у каждого { RUN("C3.holds.count") } партиции, и чтение идёт дальше.
           *[other] Теперь у каждого { RUN("C3.holds.count") } партиций, и чтение идёт дальше.
        }
    .detail = Вступление участника — первая причина.
lesson-rebalance-moves =
    .say = Партиция сменила владельца — это перенос. Здесь таких { RUN("moved") }.
    .detail = Переезжает только обязанность её читать. Записи остаются на месте.
lesson-rebalance-leave =
    .say = Вторая причина: участник выходит. { RUN("C2") } остановился.
    .detail =
        { RUN("gainers") ->
            [one] Его партиции забирает { RUN("gainers") }.
           *[other] Его партиции забирают { RUN("gainers") }.
        }
lesson-rebalance-crash =
    .say = Третья: замолчавшего участника исключают. { RUN("C3") } упал.
    .detail =
        { RUN("gainers") ->
            [one] Упавший консьюмер никого не предупреждает, поэтому { RUN("gainers") } забрал его партиции только через { RUN("since_event") }.
           *[other] Упавший консьюмер никого не предупреждает, поэтому { RUN("gainers") } забрали его партиции только через { RUN("since_event") }.
        }
lesson-rebalance-predict =
    .say =
        { RUN("A.partitions.count") ->
            [one] Топик растёт до { RUN("A.partitions.count") } партиции. Будет ли ребаланс?
           *[other] Топик растёт до { RUN("A.partitions.count") } партиций. Будет ли ребаланс?
        }
    .choice1 = Нет, никто не вышел
    .choice2 = Да, чтобы назначить новые
    .choice3 = Да, чтобы перенести записи
lesson-rebalance-new-partitions =
    .say = Да: новым партициям нужен владелец. Записи не переезжают.
    .detail = На это ушло { RUN("since_event") }: консьюмеры обновляют список партиций лишь раз в { RUN("metadata.max.age.ms") }.
lesson-rebalance-takeaway =
    .say = Меняются участники или топики группы — идёт ребаланс.
    .detail = Вступление, выход, падение или новые партиции. Каждый раз часть чтения прерывается.

lesson-range =
    .title = Range
    .about = Как эта стратегия делит партиции, почему консьюмер может простаивать и зачем она нужна для джойнов.
lesson-range-members =
    .say = Кому что достанется, решает [[strategy|стратегия]]. По умолчанию — [[Range]].
    .detail = Она сортирует консьюмеров по id участника. Здесь каждый id начинается с имени консьюмера. При общем `client.id` перезапуск может изменить порядок.
lesson-range-partitions =
    .say = Затем она выстраивает партиции топика по номерам.
    .detail =
        Она разрежет { RUN("A.partitions.count") ->
            [one] { RUN("A.partitions.count") } партицию
            [few] { RUN("A.partitions.count") } партиции
           *[other] { RUN("A.partitions.count") } партиций
        } на { RUN("consumers.count") ->
            [one] { RUN("consumers.count") } блок
            [few] { RUN("consumers.count") } блока
           *[other] { RUN("consumers.count") } блоков
        }, по одному на консьюмера.
lesson-range-first-block =
    .say = Поровну не делится, поэтому первый получает на одну больше.
    .detail = { RUN("C1") } берёт { FORM(RUN("C1.gets"), case: "accusative") }.
lesson-range-blocks =
    .say = Остальные получают по { RUN("C2.gets.count") }, подряд.
    .detail = { RUN("C2") } берёт { FORM(RUN("C2.gets"), case: "accusative") }; { RUN("C3") } берёт { FORM(RUN("C3.gets"), case: "accusative") }.
lesson-range-predict =
    .say = Теперь два небольших топика. { RUN("A") } распределён. Кто получит { RUN("B-0") }?
    .choice1 = { RUN("C1") }
    .choice2 = { RUN("C2") }
    .choice3 = { RUN("C3") }, у которого пока ничего нет
lesson-range-again =
    .say = Снова { RUN("B-0.owner") }: с каждым топиком Range начинает сначала.
    .detail = Она не смотрит, что консьюмер получил из другого топика.
lesson-range-idle =
    .say =
        В итоге { RUN("idle") } { RUN("idle") ->
            [one] простаивает
           *[other] простаивают
        }, а у остальных по { RUN("C1.holds.count") ->
            [one] { RUN("C1.holds.count") } партиции
            [few] { RUN("C1.holds.count") } партиции
           *[other] { RUN("C1.holds.count") } партиций
        }.
    .detail = Лишние партиции каждого топика достаются первым консьюмерам. Чем больше топиков, тем больше разница.
lesson-range-keys =
    .say = Чем это полезно? { RUN("A-0") } и { RUN("B-0") } остаются вместе.
    .detail = Пусть оба топика — о покупателях. Партицию выбирает [[key|ключ]] записи, здесь это покупатель: в топиках одного размера номер будет один и тот же.
lesson-range-joins =
    .say = Так { RUN("1/A-0.owner") } видит записи своих покупателей из обоих топиков.
    .detail = Он может их сопоставить, то есть сделать [[join|джойн]]. Другая стратегия, RoundRobin, отдаёт { RUN("A-0") } консьюмеру { RUN("2/A-0.owner") }, а { RUN("B-0") } — { RUN("2/B-0.owner") }.
lesson-range-takeaway =
    .say = Range держит партиции с одним номером вместе, но может делить неровно.
    .detail = Вместе — значит на одном консьюмере. Чтобы читать из ближнего дата-центра, задайте `client.rack`, а на брокерах — `replica.selector.class`.

lesson-roundrobin =
    .title = RoundRobin
    .about = Делит поровну, но переносит больше партиций, чем нужно.
lesson-roundrobin-members =
    .say = [[RoundRobin]] раздаёт партиции, как карты.
    .detail = Сначала она рассаживает игроков: это консьюмеры, отсортированные по id.
lesson-roundrobin-partitions =
    .say = Партиции всех топиков идут в одну колоду.
    .detail = Они отсортированы по топику, затем по номеру.
lesson-roundrobin-first-round =
    .say = Каждый по очереди получает карту.
    .detail = С новым топиком раздача не начинается заново, поэтому { RUN("B-0") } достаётся { RUN("B-0.owner") }.
lesson-roundrobin-second-round =
    .say = Затем второй круг: { RUN("B-1") } достаётся { RUN("B-1.owner") }.
lesson-roundrobin-even =
    .say = Range оставила { RUN("1/idle") } без дела. RoundRobin даёт работу всем.
    .detail = Если все консьюмеры читают одни и те же топики, доли отличаются не больше чем на одну партицию.
lesson-roundrobin-predict =
    .say = { RUN("C2") } падает. Он владел только { FORM(RUN("C2.holds"), case: "instrumental") }. Сколько партиций переедет?
    .choice1 = Только эта
    .choice2 = Две
    .choice3 = Три
lesson-roundrobin-moved =
    .say =
        { RUN("moved") ->
            [one] Переезжает { RUN("moved") } партиция, хотя хватило бы { RUN("fewest") }.
            [few] Переезжают { RUN("moved") } партиции, хотя хватило бы { RUN("fewest") }.
           *[other] Переезжают { RUN("moved") } партиций, хотя хватило бы { RUN("fewest") }.
        }
    .detail = { RUN("C1") } и { RUN("C3") } были исправны, но всё равно обмениваются { FORM(RUN("C1.lost"), case: "instrumental") } и { FORM(RUN("C3.lost"), case: "instrumental") }.
lesson-roundrobin-why =
    .say = У RoundRobin нет памяти. Она раздаёт всю колоду заново.
    .detail = Одним игроком меньше — и дальнейшие карты уходят другим игрокам.
lesson-roundrobin-takeaway =
    .say = RoundRobin делит поровну, но переносит больше, чем нужно.
    .detail = У каждого переноса есть цена: новый владелец начинает с пустым кешем для этой партиции.

lesson-sticky =
    .title = Sticky
    .about = Четыре партиции, а затем одно падение среди пятидесяти консьюмеров.
lesson-sticky-crash =
    .say = { RUN("C2") } падает, и { RUN("C2.holds") } без владельца.
    .detail = В этой группе работает [[Sticky]] — стратегия, которая помнит, у кого что было.
lesson-sticky-keep =
    .say = Сначала каждый сохраняет своё, но не больше нормы.
    .detail = { RUN("C1") } сохраняет { FORM(RUN("C1.held"), case: "accusative") }; { RUN("C3") } сохраняет { FORM(RUN("C3.held"), case: "accusative") }.
lesson-sticky-deal =
    .say = Остальное получают те, у кого партиций мало.
    .detail = { RUN("moves") } достаётся { FORM(RUN("gainers"), case: "dative") }.
lesson-sticky-orphan =
    .say = Переезжает только эта партиция.
    .detail = { RUN("C1") } сохраняет обе свои партиции; { RUN("gainers") } забирает { FORM(RUN("moves"), case: "accusative") }.
lesson-sticky-predict-moves =
    .say = Теперь { RUN("C2") } падает, остаётся { RUN("consumers.count") }. Сколько партиций перенесёт Sticky?
    .detail =
        { RUN("partitions.count") ->
            [one] В топике { RUN("partitions.count") } партиция, и { RUN("C2") } владел { RUN("C2.holds.count") } из них.
            [few] В топике { RUN("partitions.count") } партиции, и { RUN("C2") } владел { RUN("C2.holds.count") } из них.
           *[other] В топике { RUN("partitions.count") } партиций, и { RUN("C2") } владел { RUN("C2.holds.count") } из них.
        }
    .choice1 = Только эти { RUN("C2.holds.count") }
    .choice2 = Около половины
    .choice3 = Почти все
lesson-sticky-moves =
    .say = Перенести нужно лишь { RUN("3/fewest") }, и других Sticky не трогает.
    .detail =
        { RUN("2/moved") ->
            [one] Range и RoundRobin не учитывают прежних владельцев, поэтому переносят { RUN("1/moved") } и { RUN("2/moved") } партицию.
            [few] Range и RoundRobin не учитывают прежних владельцев, поэтому переносят { RUN("1/moved") } и { RUN("2/moved") } партиции.
           *[other] Range и RoundRobin не учитывают прежних владельцев, поэтому переносят { RUN("1/moved") } и { RUN("2/moved") } партиций.
        }
lesson-sticky-predict-stops =
    .say = Пока Sticky переносит эти { RUN("moved") }, сколько консьюмеров прервут чтение?
    .choice1 = Ни одного
    .choice2 = Те { RUN("gainers.count") }, что их забирают
    .choice3 = Все { RUN("consumers.count") }
lesson-sticky-stops =
    .say = Все { RUN("stopped.count") }. Sticky всё равно останавливает всех.
    .detail = Это [[eager|eager]]-стратегия: участники отдают все свои партиции, { RUN("revoked") } в сумме, лишь затем, чтобы получить их же обратно.
lesson-sticky-cooperative =
    .say = Тот же момент с [[CooperativeSticky]]: паузы нет ни у кого.
    .detail = Не читаются только партиции { RUN("C2") }, а их { RUN("unread.count") }.
lesson-sticky-takeaway =
    .say = Sticky избегает переносов, а CooperativeSticky — ещё и паузы.
    .detail =
        Обе стратегии переносят лишь { RUN("2/moved") ->
            [one] { RUN("2/moved") } партицию
            [few] { RUN("2/moved") } партиции
           *[other] { RUN("2/moved") } партиций
        }, но Sticky ради этого останавливает { RUN("2/stopped.count") ->
            [one] { RUN("2/stopped.count") } консьюмера
            [few] { RUN("2/stopped.count") } консьюмера
           *[other] { RUN("2/stopped.count") } консьюмеров
        }.

lesson-stop-the-world =
    .title = Пауза stop-the-world
    .about = Eager, кооперативный протокол и KIP-848: кто прерывает чтение и надолго ли.
lesson-stop-the-world-join =
    .say = { RUN("C3") } просится в группу, как раз когда { RUN("C2") } застрял на долгой записи.
    .detail =
        { RUN("partitions.count") ->
            [one] В группе работает [[Sticky]], поэтому переедут только { RUN("moved") } из { RUN("partitions.count") } партиции.
           *[other] В группе работает [[Sticky]], поэтому переедут только { RUN("moved") } из { RUN("partitions.count") } партиций.
        }
lesson-stop-the-world-predict-eager =
    .say = { RUN("C1") } лишится только { FORM(RUN("C1.lost"), case: "genitive") }. Что он перестанет читать?
    .choice1 = Ничего
    .choice2 = Только { FORM(RUN("C1.lost"), case: "accusative") }
    .choice3 =
        { RUN("C1.holds.count") ->
            [one] Все свои { RUN("C1.holds.count") } партицию
            [few] Все свои { RUN("C1.holds.count") } партиции
           *[other] Все свои { RUN("C1.holds.count") } партиций
        }
lesson-stop-the-world-eager =
    .say = Все. [[eager|Eager]]-участник отдаёт их и затем вступает заново.
    .detail = Когда партицию отдают, это называется отзывом (revoke). Range, RoundRobin и Sticky — все eager.
lesson-stop-the-world-wait =
    .say = Мир замирает: никто не читает, пока не вступит и { RUN("C2") }.
    .detail = { RUN("A-0") } не читается уже { RUN("A-0.unread_time") }. Пауза зависит от самого медленного участника, а не от числа записей.
lesson-stop-the-world-back =
    .say =
        { RUN("revoked") ->
            [one] Отозвали { RUN("revoked") } партицию, чтобы перенести { RUN("moved") }.
            [few] Отозвали { RUN("revoked") } партиции, чтобы перенести { RUN("moved") }.
           *[other] Отозвали { RUN("revoked") } партиций, чтобы перенести { RUN("moved") }.
        }
    .detail = Остальные сразу вернулись к своим владельцам.
lesson-stop-the-world-predict-cooperative =
    .say = Ещё раз, с [[CooperativeSticky]]. Что делает { RUN("C1") }, пока ждёт?
    .choice1 = Стоит, как и раньше
    .choice2 = Продолжает читать
lesson-stop-the-world-cooperative =
    .say = Продолжает читать. [[cooperative|Кооперативный]] участник сохраняет партиции.
    .detail = Группа ждёт { RUN("C2") } так же долго, но записи из { FORM(RUN("2/C1.holds"), case: "genitive") } идут по-прежнему.
lesson-stop-the-world-first-round =
    .say = Первый раунд забирает лишь то, что переезжает: { FORM(RUN("moves"), case: "accusative") }.
    .detail = Пока их никто не получает, чтобы у партиции никогда не было двух владельцев.
lesson-stop-the-world-second-round =
    .say = Второй раунд передаёт их { FORM(RUN("gainers"), case: "dative") }.
    .detail =
        Раундов два, а не один, зато отозвали { RUN("revoked") ->
            [one] { RUN("revoked") } партицию
            [few] { RUN("revoked") } партиции
           *[other] { RUN("revoked") } партиций
        }, а не все { RUN("partitions.count") }. В них { RUN("duplicates") ->
            [one] { RUN("duplicates") } запись не была закоммичена и обрабатывается
            [few] { RUN("duplicates") } записи не были закоммичены и обрабатываются
           *[other] { RUN("duplicates") } записей не были закоммичены и обрабатываются
        } дважды.
lesson-stop-the-world-both =
    .say = Переносы те же, а пауза разная.
    .detail = { RUN("A-0") } в обоих случаях остаётся у { RUN("1/C1") }. Со Sticky она не читается { RUN("1/A-0.unread_time") }, а с CooperativeSticky чтение не прерывается.
lesson-stop-the-world-predict-barrier =
    .say = И ещё раз, с [[KIP-848]]. Должен ли { RUN("C3") } ждать { RUN("C2") }?
    .choice1 = Да, иначе он ничего не получит
    .choice2 = Только чтобы получить партиции { RUN("C2") }
lesson-stop-the-world-no-barrier =
    .say = [[barrier|Барьера]] нет: { RUN("C3") } уже читает { FORM(RUN("C3.holds"), case: "accusative") }.
    .detail = { RUN("C1") } отдал свою часть после собственного [[heartbeat|хартбита]]. Ждёт только перенос { FORM(RUN("C2.revoking"), case: "genitive") }: сначала её должен отдать { RUN("C2") }.
lesson-stop-the-world-takeaway =
    .say = Даже Sticky останавливает всех. CooperativeSticky и KIP-848 — нет.
    .detail = В списке стратегий Kafka по умолчанию есть Range, поэтому протокол — eager. Оставьте в списке только CooperativeSticky или задайте `group.protocol=consumer`.

lesson-kip-848 =
    .title = KIP-848
    .about = Новый протокол: назначает брокер, и никто не ждёт у барьера.
lesson-kip-848-table =
    .say = В [[KIP-848]] нет лидера. Партиции назначает [[coordinator|координатор]].
    .detail = Для каждого участника он хранит эпоху, текущие партиции и [[target|цель]] — партиции, которые должны у него быть.
lesson-kip-848-predict-told =
    .say = Вступает { RUN("C3") }. Когда об этом узнает { RUN("C1") }?
    .choice1 = Сразу
    .choice2 = При своём следующем хартбите
    .choice3 = Когда все вступят заново
lesson-kip-848-target =
    .say = При следующем [[heartbeat|хартбите]]. Пока есть только новая [[target|цель]].
    .detail = [[group epoch|Эпоха группы]] выросла. { RUN("C3") } получит { FORM(RUN("C3.target"), case: "accusative") }, но пока ими владеют другие. Никого не остановили и даже не известили.
lesson-kip-848-told =
    .say = Теперь { RUN("C1") } узнаёт, что должен отдать { FORM(RUN("C1.revoking"), case: "accusative") }.
    .detail = Пока не отдаст, он остаётся в эпохе { RUN("C1.epoch") } и продолжает читать остальные свои партиции.
lesson-kip-848-let-go =
    .say = { RUN("C1") } отдаёт её, сразу сообщает об этом и входит в эпоху { RUN("C1.epoch") }.
    .detail = Перед этим он коммитит. Только теперь партиция свободна, поэтому двух владельцев у неё не бывает.
lesson-kip-848-handed =
    .say = При своём следующем [[heartbeat|хартбите]] { RUN("C3") } получает { FORM(RUN("C3.holds"), case: "accusative") }.
    .detail = Для переноса нужен хартбит старого владельца, а затем нового. Они идут раз в { RUN("group.consumer.heartbeat.interval.ms") }.
lesson-kip-848-messages =
    .say = Группе хватает одного вида сообщений.
    .detail = Через `ConsumerGroupHeartbeat` вступают, получают назначения, подтверждают их и выходят. Остальные сообщения — для оффсетов.
lesson-kip-848-predict-crash =
    .say = { RUN("C2") } падает. Заметят ли это раньше, чем в классическом протоколе?
    .choice1 = Да, за один хартбит
    .choice2 = Нет, нужен таймаут сессии
lesson-kip-848-crash =
    .say = Нет. Нужен всё тот же [[session timeout|таймаут сессии]]: { RUN("group.consumer.session.timeout.ms") }.
    .detail =
        { RUN("gainers") ->
            [one] Его задаёт брокер, для всех групп или для одной, по умолчанию в пределах от 45 до 60 с. Партиции забирает { RUN("gainers") }, и никто ничего не отдаёт.
           *[other] Его задаёт брокер, для всех групп или для одной, по умолчанию в пределах от 45 до 60 с. Партиции забирают { RUN("gainers") }, и никто ничего не отдаёт.
        }
lesson-kip-848-slow =
    .say = Деплой, пока { RUN("C3") } застрял: партиции передаёт только KIP-848.
    .detail = В сумме { RUN("A-0") } не читается { RUN("1/A-0.unread_time") } со Sticky, { RUN("2/A-0.unread_time") } с CooperativeSticky и { RUN("3/A-0.unread_time") } с KIP-848. Партиции { RUN("C3") } ждут во всех трёх случаях.
lesson-kip-848-quick =
    .say = Если медленных нет, KIP-848 не самый быстрый: переносы ждут хартбитов.
    .detail = Самый долгий перерыв в чтении партиции: { RUN("1/longest_gap") } со Sticky, { RUN("2/longest_gap") } с CooperativeSticky и { RUN("3/longest_gap") } с KIP-848.
lesson-kip-848-takeaway =
    .say = В KIP-848 медленный участник задерживает лишь свои переносы.
    .detail = Задайте `group.protocol=consumer` и уберите `partition.assignment.strategy`, `session.timeout.ms` и `heartbeat.interval.ms`.

lesson-migrating =
    .title = Переход на KIP-848
    .about = Сменить протокол работающей группы, вернуться назад и увидеть, когда это не удаётся.
lesson-migrating-classic =
    .say = Один поочерёдный перезапуск переводит живую группу на [[KIP-848]].
    .detail = Каждый консьюмер возвращается с `group.protocol=consumer`. Метки показывают, у кого какой протокол.
lesson-migrating-predict-join =
    .say = { RUN("C1") } вернулся с KIP-848 в [[classic|классическую]] группу. Что будет?
    .choice1 = Он подождёт, пока перейдут остальные
    .choice2 = Преобразуется вся группа
lesson-migrating-converted =
    .say = Первый же участник KIP-848 преобразует всю группу.
    .detail = Лидера больше нет: [[coordinator|координатор]] назначает партиции всем и служит переводчиком для тех, кто пока остаётся классическим.
lesson-migrating-eager =
    .say = Классический участник всё же вступает заново при каждой новой [[target|цели]].
    .detail = { RUN("C2") } работает как [[eager|eager]], поэтому сначала отдаёт всё. Но [[barrier|барьера]] нет, и ответ он получает сразу.
lesson-migrating-moved =
    .say = Перезапуск окончен, и группа ни разу не опустела.
    .detail = Самый долгий перерыв в чтении партиции — { RUN("longest_gap") }. Закоммиченные оффсеты остаются как были.
lesson-migrating-predict-back =
    .say = Откат — ещё один перезапуск. Когда группа снова станет классической?
    .choice1 = Когда вступит классический участник
    .choice2 = Когда выйдет последний участник KIP-848
lesson-migrating-back =
    .say = Когда выйдет последний участник KIP-848. Затем — классический ребаланс.
    .detail = Оба преобразования должен разрешать брокер. По умолчанию `group.consumer.migration.policy` равна `bidirectional`.
lesson-migrating-refused =
    .say = При политике `disabled` { RUN("C1") } получает отказ и завершается.
    .detail = Ошибка — `GROUP_ID_NOT_FOUND`. Преобразованию мешают и ассайноры, которые кладут в назначения собственные данные.
lesson-migrating-offline =
    .say = Тогда сначала остановите всех. Пустая группа всегда может сменить протокол.
    .detail = Всё это время никто не читает. [[static member|Статические участники]] остаются в группе до конца своих сессий, так что дождитесь и этого.
lesson-migrating-takeaway =
    .say = Сначала проверьте политику в обе стороны.
    .detail = При `upgrade` группа обратно не преобразуется. Если затем выйдет { RUN("C2") }, { RUN("unread") } будут ждать, пока кто-нибудь не вступит.

lesson-rollout =
    .title = Деплой в Kubernetes
    .about = Почему один деплой даёт столько ребалансов и почему статическим id нужны постоянные имена.
lesson-rollout-pods =
    .say = В Kubernetes консьюмеры живут в [[pod|подах]]. Здесь — по одному в каждом.
    .detail = Деплой — это [[rollout|выкатка]]. Kubernetes запускает новый под, ждёт его готовности и затем удаляет старый.
lesson-rollout-predict-count =
    .say = Один деплой заменит эти три пода. Сколько будет ребалансов?
    .detail = Как часто бывает, старый под после удаления читает ещё 5 с, пока выполняется его хук `preStop`.
    .choice1 = Один
    .choice2 = Три
    .choice3 = Шесть
lesson-rollout-count =
    .say = { RUN("rebalances") }: по два на каждый под.
    .detail = Kafka не видит деплоя — только участников, которые приходят и уходят. Два изменения попадают в один ребаланс, лишь когда они почти одновременны.
lesson-rollout-join =
    .say = Первый — когда вступает новый под.
    .detail = Старый под во время хука `preStop` ещё читает, поэтому получает долю, которую вот-вот отдаст.
lesson-rollout-leave =
    .say = Второй — когда выходит старый под.
    .detail = Kubernetes не ждёт ни одного из ребалансов. Следующий под уже запускается.
lesson-rollout-predict-static =
    .say = Теперь имя пода — его [[static member|статический id]]. Поможет ли это?
    .choice1 = Да: новые поды сразу заберут партиции
    .choice2 = Нет: партиции прождут гораздо дольше
lesson-rollout-ghost =
    .say = Нет. У новых подов Deployment новые имена, и никто не возвращается.
    .detail = Статический участник останавливается, не выходя из группы. Она ждёт { RUN("app-a3") } до конца его [[session timeout|сессии]], то есть { RUN("session.timeout.ms") }.
lesson-rollout-gaps =
    .say = Старые поды один за другим задерживают группу.
    .detail = Их сессии истекают по очереди, и ожидания складываются: партиция не читалась { RUN("longest_gap") }. С Deployment статические id использовать не надо.
lesson-rollout-stateful =
    .say = StatefulSet сохраняет имена, и деплой идёт без ребалансов.
    .detail = Каждый под получает обратно свои партиции. Они ждут его { RUN("longest_gap") }, поэтому он должен стартовать до таймаута сессии.
lesson-rollout-grace =
    .say = У удалённого пода есть [[grace period|grace-период]], чтобы доделать батч.
    .detail = По умолчанию это 30 с. Но батч у { RUN("app-a2") } занимает { RUN("app-a2.batch_time") }.
lesson-rollout-takeaway =
    .say = Его убивают, и штатная остановка становится падением.
    .detail = Его работа не закоммичена и будет сделана снова. Батч и `preStop` вместе должны быть короче grace-периода.

lesson-failover =
    .title = Когда отказывает координатор
    .about = Что делает группа, пока перезапускается брокер, и что она забывает.
lesson-failover-predict-read =
    .say = Отказывает брокер, который был [[coordinator|координатором]]. Что делают консьюмеры?
    .detail = У них автокоммит, как у Java-клиента по умолчанию.
    .choice1 = Продолжают читать
    .choice2 = Стоят, пока его не заменят
lesson-failover-read-on =
    .say = Продолжают читать. Записи идут не через координатора.
    .detail = Но нельзя ни [[commit|коммитить]], ни вступить, ни выйти. Незакоммиченная работа копится, и после падения её пришлось бы повторить целиком.
lesson-failover-back =
    .say = Группу загружает другой брокер, и ребаланс не нужен.
    .detail = Он находит оффсеты и последнее распределение. Незаконченный [[classic|классический]] ребаланс теряется и начинается заново.
lesson-failover-sync =
    .say = А вот консьюмер, который ждёт каждого коммита, встаёт.
    .detail = `commitSync` повторяет попытки, пока не получит ответ, до 60 с. Spring и KafkaJS по умолчанию ждут каждого коммита.
lesson-failover-predict-crash =
    .say = Сессия { RUN("C2") } почти истекла, и тут меняется координатор. Что дальше?
    .choice1 = Сессия истечёт в срок
    .choice2 = Сессия начнётся заново
lesson-failover-takeaway =
    .say = Все [[session timeout|сессии]] идут заново, и падение замечают позже.
    .detail = Партиция не читалась { RUN("longest_gap") } при таймауте сессии { RUN("session.timeout.ms") }. В [[KIP-848]] сессии тоже начинаются заново.

lesson-clients =
    .title = Одно падение, пять клиентов
    .about = Одно и то же падение в Java, librdkafka, Spring, KafkaJS и Sarama.
    .side-default = librdkafka по умолчанию
    .side-by-hand = Оффсет после обработки
    .side-spring = Spring
    .side-kafkajs = KafkaJS
    .side-sarama = Sarama
lesson-clients-same =
    .say = Брокер у всех один. Во что обойдётся падение, решает клиент.
    .detail = На каждую запись здесь уходит { RUN("processing") }, и { RUN("C2") } сейчас упадёт посреди обработки.
lesson-clients-java =
    .say =
        { RUN("duplicates") ->
            [one] Java-клиент обрабатывает { RUN("duplicates") } запись дважды и ничего не теряет.
            [few] Java-клиент обрабатывает { RUN("duplicates") } записи дважды и ничего не теряет.
           *[other] Java-клиент обрабатывает { RUN("duplicates") } записей дважды и ничего не теряет.
        }
    .detail = Он коммитит внутри `poll()`, то есть только когда весь предыдущий [[batch|батч]] обработан.
lesson-clients-predict-crash =
    .say = То же падение с librdkafka. Что будет с текущей записью?
    .detail = Этот клиент коммитит по таймеру раз в 5 с. Таймер уже сработал после того, как { RUN("C2") } взялся за эту запись.
    .choice1 = Её обработает другой консьюмер
    .choice2 = Её уже никто не обработает
lesson-clients-lost =
    .say = Запись потеряна: её оффсет закоммитили до конца обработки.
    .detail = librdkafka сохраняет оффсет, когда выдаёт запись вашему коду. Чем дольше обработка записи, тем вероятнее потерять её при падении.
lesson-clients-store =
    .say = Сохраняйте оффсет после обработки, и потерь не будет.
    .detail = Задайте `enable.auto.offset.store=false`, и пусть приложение сохраняет оффсет само.
lesson-clients-others =
    .say = Spring, KafkaJS и Sarama коммитят после обработки и ничего не теряют.
    .detail = Spring и KafkaJS коммитят после батча и повторяют его. Sarama коммитит каждую секунду, и сессия у неё самая короткая.
lesson-clients-predict-slow =
    .say = Теперь в KafkaJS обработка идёт { RUN("processing") }. Останется ли консьюмер в группе?
    .detail = Его [[session timeout|таймаут сессии]] — { RUN("session.timeout.ms") }. Ничего не падало.
    .choice1 = Да, его хартбиты идут
    .choice2 = Нет, его исключат
lesson-clients-silent =
    .say = Нет. KafkaJS шлёт [[heartbeat|хартбиты]] только между записями.
    .detail = Сессия истекает посреди обработки, коммит отклоняется, и та же запись приходит снова.
lesson-clients-takeaway =
    .say = Узнайте, когда ваш клиент коммитит и кто шлёт его хартбиты.
    .detail = Эта группа никогда не пройдёт дальше первых записей. Вызывайте `heartbeat()` в долгом обработчике или увеличьте таймаут сессии.

lesson-protocol =
    .title = Протокол изнутри
    .about = Координатор, JoinGroup, лидер и SyncGroup.
lesson-protocol-coordinator =
    .say = Участники не общаются напрямую. Они встречаются у [[coordinator|координатора]].
    .detail = Это один из серверов Kafka, [[broker|брокеров]], и он хранит список участников.
lesson-protocol-join =
    .say = { RUN("C3") } шлёт `JoinGroup`, и начинается ребаланс.
    .detail = Первым запросом он лишь получил id участника. На второй координатор пока не отвечает.
lesson-protocol-told =
    .say = Остальные узнают при следующем [[heartbeat|хартбите]].
    .detail = Это сигнал «я жив», который уходит раз в { RUN("heartbeat.interval.ms") }. На этот раз в ответ приходит `REBALANCE_IN_PROGRESS`.
lesson-protocol-rejoin =
    .say = Они коммитят, отдают партиции и вступают заново.
    .detail = Координатор никому не отвечает, пока не получит `JoinGroup` от всех. Это ожидание и есть [[barrier|барьер]].
lesson-protocol-predict =
    .say = Запросы пришли от всех. Кто решает, кому что?
    .choice1 = Координатор
    .choice2 = Один из консьюмеров
    .choice3 = Каждый консьюмер за себя
lesson-protocol-leader =
    .say = Один из консьюмеров — [[leader|лидер]], { RUN("leader") }.
    .detail = Список участников координатор отправляет только лидеру, и тот выполняет стратегию.
lesson-protocol-sync =
    .say = Все шлют `SyncGroup`. В запросе лидера — распределение.
    .detail = Остальные запросы пусты и лишь просят партиции.
lesson-protocol-stable =
    .say = Координатор сохраняет его и сообщает каждому его часть.
    .detail = { RUN("C3") } узнаёт только, что у него { RUN("C3.holds") }.
lesson-protocol-generation =
    .say = Группа снова [[Stable]], в [[generation|поколении]] { RUN("generation") }.
    .detail = Номер растёт с каждым ребалансом. Коммит со старым номером отклоняется.
lesson-protocol-new-leader =
    .say = В лидере нет ничего особого. { RUN("C1") } выходит, и лидер — { RUN("leader") }.
lesson-protocol-takeaway =
    .say = `JoinGroup` собирает, лидер решает, `SyncGroup` доставляет.
    .detail = Это классический протокол, он действует по умолчанию. В более новом [[KIP-848]] решает брокер, а лидера нет.

lesson-heartbeats =
    .title = Хартбиты и таймаут сессии
    .about = Падение в сравнении со штатной остановкой.
    .side-default = Таймаут по умолчанию
    .side-short = Короткий таймаут
lesson-heartbeats-beats =
    .say = Раз в { RUN("heartbeat.interval.ms") } каждый участник говорит «я жив». Это [[heartbeat|хартбит]].
    .detail = Он уходит [[coordinator|координатору]] — серверу, который хранит список участников. Его шлёт фоновый поток, как бы ни был занят консьюмер.
lesson-heartbeats-session =
    .say = Каждый хартбит заново заводит таймер — [[session timeout|таймаут сессии]].
    .detail = Это кольцо на каждом консьюмере. Полное кольцо — { RUN("session.timeout.ms") }, его задаёт `session.timeout.ms`.
lesson-heartbeats-predict =
    .say = { RUN("C2") } падает. Когда кто-нибудь заберёт { FORM(RUN("C2.holds"), case: "accusative") }?
    .choice1 = Сразу: его соединение закрылось
    .choice2 = За { RUN("heartbeat.interval.ms") }, при первом пропущенном хартбите
    .choice3 = Примерно через { RUN("session.timeout.ms") }
lesson-heartbeats-expired =
    .say = { RUN("C2") } исключают лишь после { RUN("session.timeout.ms") } молчания.
    .detail = Участника не исключают ни за закрытое соединение, ни за пропущенный хартбит. Сбой может оказаться коротким.
lesson-heartbeats-taken-over =
    .say = { RUN("A-1") } не читалась { RUN("A-1.unread_time") }.
    .detail = Почти всё это время ушло на то, чтобы узнать о падении { RUN("C2") }.
lesson-heartbeats-stop =
    .say = Ещё раз, но теперь { RUN("C2") } завершается штатно и прощается.
    .detail = `close()` коммитит его позицию и шлёт `LeaveGroup`, так что ждать таймера не нужно.
lesson-heartbeats-quick =
    .say = На этот раз { RUN("A-1") } ждёт всего { RUN("A-1.unread_time") }.
    .detail = Остальные узнают о ребалансе при следующем хартбите.
lesson-heartbeats-predict-outage =
    .say = Возьмём таймаут { RUN("session.timeout.ms") }. { RUN("C2") } остаётся без связи чуть дольше.
    .detail = Он исправен, и сеть к нему вернётся. Что будет?
    .choice1 = Потом он просто продолжит
    .choice2 = Его исключат, и он вступит заново
lesson-heartbeats-outage =
    .say =
        { RUN("2/rebalances") ->
            [one] Его исключают, он вступает заново: { RUN("2/rebalances") } ребаланс.
            [few] Его исключают, он вступает заново: { RUN("2/rebalances") } ребаланса.
           *[other] Его исключают, он вступает заново: { RUN("2/rebalances") } ребалансов.
        }
    .detail =
        { RUN("1/rebalances") ->
            [0] При таймауте { RUN("1/session.timeout.ms") } ребалансов нет. Короткий таймаут быстрее находит падения, но и чаще исключает исправных консьюмеров.
           *[other] При таймауте { RUN("1/session.timeout.ms") } ребалансов { RUN("1/rebalances") }. Короткий таймаут быстрее находит падения, но и чаще исключает исправных консьюмеров.
        }
lesson-heartbeats-takeaway =
    .say = При падении ждут таймаута сессии. При штатной остановке — нет.
    .detail = Две группы теряют по участнику. { RUN("C2") } падает, и его партиция ждёт { RUN("A-1.unread_time") }. { RUN("2/C5") } вызывает `close()`, и его партиция ждёт { RUN("2/A-1.unread_time") }.

lesson-slow-consumer =
    .title = Медленный консьюмер
    .about = Жив, но не успевает: max.poll.interval.ms.
    .side-default = Батчи по умолчанию
    .side-small = Небольшие батчи
lesson-slow-consumer-poll =
    .say = Консьюмер вызывает `poll()`, обрабатывает [[batch|батч]] — и так по кругу.
    .detail =
        { RUN("max.poll.records") ->
            [one] Записи здесь накопились, поэтому каждый вызов возвращает максимум: { RUN("max.poll.records") } запись. После каждого батча идёт [[commit|коммит]].
            [few] Записи здесь накопились, поэтому каждый вызов возвращает максимум: { RUN("max.poll.records") } записи. После каждого батча идёт [[commit|коммит]].
           *[other] Записи здесь накопились, поэтому каждый вызов возвращает максимум: { RUN("max.poll.records") } записей. После каждого батча идёт [[commit|коммит]].
        }
lesson-slow-consumer-slow =
    .say = { RUN("C2") } медленный: { RUN("C2.processing") } на запись, { RUN("C2.batch_time") } на батч.
    .detail = Возможно, перегружена его база данных. { RUN("C1") } на такой же батч тратит { RUN("C1.batch_time") }.
lesson-slow-consumer-predict =
    .say = Его [[heartbeat|хартбиты]] идут вовремя. Останется ли { RUN("C2") } в группе?
    .choice1 = Да: он явно жив
    .choice2 = Нет: он выйдет, не закончив батч
lesson-slow-consumer-leaves =
    .say = Нет. После { RUN("max.poll.interval.ms") } без `poll()` его исключают.
    .detail = Это `max.poll.interval.ms`. За ним следит сам клиент: его поток хартбитов сообщает брокеру, что он выходит из группы.
lesson-slow-consumer-taken-over =
    .say = { RUN("gainers") } забирает { FORM(RUN("moves"), case: "accusative") } и начинает с последнего коммита.
    .detail = { RUN("C2") } дошёл до оффсета { RUN("A-1.processed") }, но ничего не закоммитил, поэтому эти записи приходят снова. { RUN("C2") } об этом не знает и работает дальше.
lesson-slow-consumer-refused =
    .say = { RUN("C2") } наконец закончил, но его коммит отклонён.
    .detail =
        { RUN("duplicates") ->
            [one] Он получает `CommitFailedException`, а { RUN("duplicates") } запись обработана дважды.
            [few] Он получает `CommitFailedException`, а { RUN("duplicates") } записи обработаны дважды.
           *[other] Он получает `CommitFailedException`, а { RUN("duplicates") } записей обработаны дважды.
        }
lesson-slow-consumer-loop =
    .say = Если так медленны все участники, группа зацикливается.
    .detail = Вступить, взять батч, выйти, снова вступить. Спустя { RUN("since_event") } коммит в { RUN("A-0") } всё ещё на оффсете { RUN("A-0.committed") }.
lesson-slow-consumer-smaller =
    .say =
        { RUN("2/max.poll.records") ->
            [one] Решение: брать за раз { RUN("2/max.poll.records") } запись, а не { RUN("1/max.poll.records") }.
            [few] Решение: брать за раз { RUN("2/max.poll.records") } записи, а не { RUN("1/max.poll.records") }.
           *[other] Решение: брать за раз { RUN("2/max.poll.records") } записей, а не { RUN("1/max.poll.records") }.
        }
    .detail = С меньшим `max.poll.records` батч занимает { RUN("2/C2.batch_time") }. Консьюмеры не стали быстрее, но остаются в группе.
lesson-slow-consumer-takeaway =
    .say = Весь батч должен уместиться между двумя poll.
    .detail = Держите `max.poll.records` × время обработки самой долгой записи заметно ниже `max.poll.interval.ms`. Ожидание новых записей не вредит.

lesson-static =
    .title = Статическое членство
    .about = Восемь партиций, три консьюмера: вернуться вовремя и вернуться слишком поздно.
    .side-dynamic = Без статических id
    .side-static = Со статическими id
lesson-static-dynamic =
    .say =
        { RUN("rebalances") ->
            [one] Перезапуск { RUN("C2") } — это обычно { RUN("rebalances") } ребаланс.
            [few] Перезапуск { RUN("C2") } — это обычно { RUN("rebalances") } ребаланса.
           *[other] Перезапуск { RUN("C2") } — это обычно { RUN("rebalances") } ребалансов.
        }
    .detail = Один — когда он выходит, другой — когда возвращается как новый участник. Прежние партиции он получает лишь потому, что у каждого консьюмера свой `client.id`.
lesson-static-instance-id =
    .say = Имя [[static member|статического участника]] переживает перезапуск.
    .detail =
        У каждого из этих { RUN("consumers.count") ->
            [one] { RUN("consumers.count") } консьюмера
           *[other] { RUN("consumers.count") } консьюмеров
        } свой `group.instance.id`. Они делят { RUN("partitions.count") ->
            [one] { RUN("partitions.count") } партицию
            [few] { RUN("partitions.count") } партиции
           *[other] { RUN("partitions.count") } партиций
        }.
lesson-static-away =
    .say = { RUN("C2") } завершается, не выходя из группы. Место сохраняется.
    .detail = Остальные продолжают читать. { RUN("unread") } ждут, самое большее один [[session timeout|таймаут сессии]]: { RUN("session.timeout.ms") }.
lesson-static-predict-in-time =
    .say = Он возвращается через { RUN("since_event") }. Сколько всего ребалансов?
    .choice1 = Ни одного
    .choice2 = Один
    .choice3 = Два
lesson-static-in-time =
    .say = Ни одного. { RUN("C2") } называет имя и получает назад { FORM(RUN("C2.holds"), case: "accusative") }.
    .detail = { RUN("C1") } и { RUN("C3") } ничего не заметили.
lesson-static-predict-late =
    .say = В другой раз его нет слишком долго. Что будет с его партициями?
    .choice1 = Останутся за { RUN("C2") } и будут ждать
    .choice2 = Уйдут к остальным
lesson-static-expired =
    .say = Через { RUN("since_event") } его сессия истекает, и их забирают другие.
    .detail = Статический id не привязывает партиции к консьюмеру. Он лишь на время сохраняет за ним место.
lesson-static-late =
    .say = { RUN("C2") } опоздал и стал новым участником: ещё один ребаланс.
lesson-static-price =
    .say = Цена: пока участника ждут, его партиции никто не читает.
    .detail = За оба перезапуска { RUN("A-3") } не читалась { RUN("2/A-3.unread_time") }. Без статических id — { RUN("1/A-3.unread_time") }.
lesson-static-takeaway =
    .say = Со статическим id ребаланса нет, если вернуться вовремя.
    .detail = Здесь показан только быстрый перезапуск. Задайте таймаут сессии чуть больше времени перезапуска. Столько же уйдёт и на то, чтобы заметить настоящий сбой.

lesson-commits =
    .title = Коммиты
    .about = Дубли, потери, холодные кеши и цикл poll, который с ними справляется.
    .side-auto = Автокоммит
    .side-before = Коммит до обработки
    .side-background = Автокоммит, другой поток
lesson-commits-bookmark =
    .say = [[commit|Коммит]] — это закладка, и она идёт вслед за работой.
    .detail = По умолчанию она сохраняется примерно раз в { RUN("auto.commit.interval.ms") }. { RUN("C2") } дошёл в { RUN("A-1") } до оффсета { RUN("A-1.processed") }, а закладка стоит на { RUN("A-1.committed") }.
lesson-commits-predict =
    .say = { RUN("C2") } падает. Что будет с записями в его лотке?
    .detail = Он их обработал, но закладка до них ещё не дошла.
    .choice1 = Они потеряются
    .choice2 = Их обработают снова
    .choice3 = Ничего: они уже обработаны
lesson-commits-duplicates =
    .say = { RUN("gainers") } начинает с закладки, и они обрабатываются дважды.
    .detail = В обычном цикле на Java автокоммит повторяет записи, но не теряет их. В librdkafka он может ещё и потерять запись, которая сейчас в обработке.
lesson-commits-loss =
    .say = Записи теряются, когда закладка обгоняет работу.
    .detail =
        { RUN("2/skipped") ->
            [one] С коммитом до обработки при этом падении теряется { RUN("2/skipped") } запись. С автокоммитом и очередью работы для другого потока — { RUN("3/skipped") }.
            [few] С коммитом до обработки при этом падении теряются { RUN("2/skipped") } записи. С автокоммитом и очередью работы для другого потока — { RUN("3/skipped") }.
           *[other] С коммитом до обработки при этом падении теряются { RUN("2/skipped") } записей. С автокоммитом и очередью работы для другого потока — { RUN("3/skipped") }.
        }
lesson-commits-caches =
    .say = К тому же новый владелец начинает с холодным, пустым кешем.
    .detail = Получив партиции, эти консьюмеры каждый раз прогреваются { RUN("warm_up") }. Поэтому вся работа стоит в начале и ещё раз после вступления { RUN("C3") }.
lesson-commits-assigned =
    .say = В Java обо всех изменениях узнаёт [[rebalance listener|слушатель ребаланса]].
    .detail = { RUN("C1") } только что получил { FORM(RUN("C1.holds"), case: "accusative") } и загружает кеш.
lesson-commits-poll =
    .say = Дальше цикл. `poll()` получает [[batch|батч]] записей.
    .detail = Здесь же идут и ребалансы: слушателя вызывает именно `poll()`.
lesson-commits-process =
    .say = Сначала { RUN("C1") } обрабатывает батч, чтобы ничего не потерять.
    .detail = Он дошёл в { RUN("A-0") } до оффсета { RUN("A-0.processed") }. Автокоммит выключен, и закладка пока на { RUN("A-0.committed") }.
lesson-commits-async =
    .say = Затем он коммитит, не дожидаясь ответа.
    .detail = `commitAsync()` не тормозит цикл. Если один коммит не пройдёт, его перекроет следующий.
lesson-commits-revoked =
    .say = Вступает { RUN("C2") }. Перед передачей { RUN("C1") } коммитит и ждёт.
    .detail = Следующего коммита не будет, поэтому здесь `commitSync()`. При временных ошибках он повторяет попытки, но не бесконечно.
lesson-commits-takeaway =
    .say = Коммитьте после обработки и делайте её повтор безопасным.
    .detail =
        { RUN("duplicates") ->
            [0] Эта передача обошлась без дублей. Но при падении слушатель не вызывается, поэтому часть записей придёт дважды.
           *[other] Дублей при этой передаче: { RUN("duplicates") }. Но при падении слушатель не вызывается, поэтому часть записей придёт дважды.
        }

lesson-delivery =
    .title = At most once и at least once
    .about = Два способа пережить падение и как идемпотентность делает один из них безопасным.
    .side-first = Коммит, затем работа
    .side-after = Работа, затем коммит
lesson-delivery-two-acts =
    .say = Сделать работу и сохранить позицию — два разных шага.
    .detail = Здесь сначала работа, потом коммит. Падение может прийтись между ними, и его цена зависит от их порядка.
lesson-delivery-predict =
    .say = Теперь { RUN("C2") } коммитит каждый батч до обработки.
    .detail = Сейчас он упадёт посреди батча. Что будет с остатком этого батча?
    .choice1 = Его уже никто не обработает
    .choice2 = Его позже обработает { RUN("C1") }
lesson-delivery-at-most-once =
    .say =
        { RUN("skipped") ->
            [one] Сначала коммит — и { RUN("skipped") } запись потеряна: это [[at most once|at most once]].
            [few] Сначала коммит — и { RUN("skipped") } записи потеряны: это [[at most once|at most once]].
           *[other] Сначала коммит — и { RUN("skipped") } записей потеряно: это [[at most once|at most once]].
        }
    .detail = Каждая запись обрабатывается не более одного раза. Это годится для данных, которые не жалко потерять, например для показаний датчика.
lesson-delivery-commit-after =
    .say = Вернём прежний порядок: сначала работа. Падение то же.
    .detail = Записи в лотке { RUN("C2") } обработаны, но Kafka об этом не знает.
lesson-delivery-at-least-once =
    .say =
        { RUN("duplicates") ->
            [one] Потерь нет, но { RUN("duplicates") } обработана дважды: это [[at least once|at least once]].
           *[other] Потерь нет, но { RUN("duplicates") } обработаны дважды: это [[at least once|at least once]].
        }
    .detail = Каждая запись обрабатывается хотя бы один раз. Обычно выбирают это, но повтор должен быть безвреден.
lesson-delivery-idempotent =
    .say = [[idempotent|Идемпотентная]] обработка даёт эффект лишь раз.
    .detail =
        { RUN("duplicates") ->
            [one] Kafka всё равно повторно доставляет эту { RUN("duplicates") } запись. Но база данных знает их id, и ни с кого не спишут деньги дважды.
            [few] Kafka всё равно повторно доставляет эти { RUN("duplicates") } записи. Но база данных знает их id, и ни с кого не спишут деньги дважды.
           *[other] Kafka всё равно повторно доставляет эти { RUN("duplicates") } записей. Но база данных знает их id, и ни с кого не спишут деньги дважды.
        }
lesson-delivery-takeaway =
    .say = Выбирайте at least once и идемпотентную обработку.
    .detail = Транзакции Kafka дают exactly once из топика в топик, но не в вашу базу данных. Здесь они не моделируются.

lesson-groups =
    .title = Группы, шаблоны и assign()
    .about = Две группы на одном топике, топики по шаблону и чтение без помощи группы.
lesson-groups-first =
    .say = Группа { RUN("group") } подписана на топик { RUN("eu-sales") }.
    .detail = В `subscribe()` вы называете топик, а его партиции распределяет группа.
lesson-groups-predict-share =
    .say = Вторая группа, { RUN("group") }, тоже. Какие записи получит она?
    .choice1 = Те, что не забрала первая
    .choice2 = Половину
    .choice3 = Все
lesson-groups-everything =
    .say = Все. Каждая группа читает каждую запись.
    .detail =
        { RUN("processed") ->
            [one] Каждая уже обработала { RUN("processed") } запись. Чтение ничего не удаляет, а [[commit|коммиты]] у каждой группы свои.
            [few] Каждая уже обработала { RUN("processed") } записи. Чтение ничего не удаляет, а [[commit|коммиты]] у каждой группы свои.
           *[other] Каждая уже обработала { RUN("processed") } записей. Чтение ничего не удаляет, а [[commit|коммиты]] у каждой группы свои.
        }
lesson-groups-one-rebalances =
    .say = В { RUN("group") } останавливается { RUN("C2") }, и там идёт ребаланс.
lesson-groups-other-reads-on =
    .say = В { RUN("2/group") } этого даже не замечают.
    .detail = Ребаланс никогда не выходит за пределы своей группы.
lesson-groups-pattern =
    .say = Группа { RUN("group") } подписана по шаблону: { RUN("pattern") }
    .detail = Только что создан новый топик { RUN("us-sales") }. Его имя подходит.
lesson-groups-matched =
    .say = Через { RUN("since_event") } группа находит его, и идёт ребаланс.
    .detail = Консьюмеры проверяют топики раз в { RUN("metadata.max.age.ms") }. Задайте для `auto.offset.reset` значение `earliest`, иначе они пропустят записанное за это время.
lesson-groups-assign =
    .say = С `assign()` консьюмер сам выбирает партиции.
    .detail = { RUN("C1") } запрашивает { FORM(RUN("C1.holds"), case: "accusative") }, а { RUN("C2") } — { FORM(RUN("C2.holds"), case: "accusative") }. Ни один не вступает в группу и не шлёт хартбитов.
lesson-groups-predict-assign =
    .say = { RUN("C2") } падает. Когда его заменит { RUN("C1") }?
    .choice1 = Сразу
    .choice2 = После таймаута сессии
    .choice3 = Никогда
lesson-groups-nobody =
    .say = Никогда. Спустя { RUN("since_event") } { RUN("unread") } так и не читаются.
    .detail = Нет членства — нет ребалансов, а значит, и замены.
lesson-groups-takeaway =
    .say = `subscribe()` делит работу и восстанавливает её. С `assign()` это на вас.
    .detail = Чтобы разделить работу, добавьте консьюмеров в группу. Чтобы прочитать всё ещё раз, добавьте группу.

lesson-describe =
    .title = Читаем kafka-consumer-groups
    .about = О чём говорит каждый столбец --describe и что он скрывает.
lesson-describe-healthy =
    .say = На настоящем кластере такой картинки нет.
    .detail = Есть вывод `kafka-consumer-groups --describe`. На следующем шаге он показан для этого же момента.
lesson-describe-rows =
    .say = На каждую партицию — одна строка с её владельцем.
    .detail = Столбец GROUP здесь опущен, как и CONSUMER-ID с HOST, по которым видно, что это за процесс.
lesson-describe-columns =
    .say = CURRENT-OFFSET — это последний [[commit|коммит]], а не граница обработанного.
    .detail = LAG — это LOG-END-OFFSET минус CURRENT-OFFSET. Эти консьюмеры успевают, но [[lag|лаг]] у них есть: они коммитят лишь раз в { RUN("auto.commit.interval.ms") }.
lesson-describe-predict =
    .say = Партиция 1 встала. Каким будет её LAG через 20 с?
    .detail =
        { RUN("A.rate") ->
            [one] В топик идёт { RUN("A.rate") } запись в секунду, поровну по партициям.
            [few] В топик идёт { RUN("A.rate") } записи в секунду, поровну по партициям.
           *[other] В топик идёт { RUN("A.rate") } записей в секунду, поровну по партициям.
        }
lesson-describe-stuck =
    .say = Он равен { RUN("A-1.lag") }. CURRENT-OFFSET стоит, а лог растёт.
    .detail = Выполните команду дважды и сравните. С одного взгляда застрявшую партицию не отличить от загруженной.
lesson-describe-ghost =
    .say = В таблице всё ещё был { RUN("C2") }, упавший { RUN("since_event") } назад.
    .detail = Утилита спрашивает [[coordinator|координатора]], а тот считает консьюмера участником, пока не истечёт [[session timeout|таймаут сессии]].
lesson-describe-taken-over =
    .say = После ребаланса в этой строке { RUN("A-1.owner") }, и отставания уже нет.
    .detail = Если застать группу в ребалансе, утилита выведет над таблицей предупреждение.
lesson-describe-empty =
    .say = Прочерк — нет владельца. Здесь все консьюмеры остановлены.
    .detail = Коммиты сохраняются, поэтому группа сможет продолжить с того же места.
lesson-describe-takeaway =
    .say = Следите, как меняется LAG и в каких строках.
    .detail = Растёт одна строка — её консьюмер застрял или пропал либо есть горячий ключ. Растут все — группа не успевает. Простаивающих консьюмеров покажет `--members`.

lesson-avoiding =
    .title = Как избегать ребалансов
    .about = Пять привычек, с которыми ребалансы редки и дёшевы.
    .side-default = Батчи по умолчанию
    .side-small = Небольшие батчи
    .side-dynamic = Без статических id
    .side-static = Со статическими id
lesson-avoiding-normal =
    .say =
        { RUN("A.rate") ->
            [one] Приходит { RUN("A.rate") } запись в секунду. Группа может обработать { RUN("capacity") }.
            [few] Приходит { RUN("A.rate") } записи в секунду. Группа может обработать { RUN("capacity") }.
           *[other] Приходит { RUN("A.rate") } записей в секунду. Группа может обработать { RUN("capacity") }.
        }
    .detail =
        { RUN("consumers.count") ->
            [one] { RUN("consumers.count") } консьюмер
            [few] { RUN("consumers.count") } консьюмера
           *[other] { RUN("consumers.count") } консьюмеров
        }, { RUN("partitions.count") ->
            [one] { RUN("partitions.count") } партиция
            [few] { RUN("partitions.count") } партиции
           *[other] { RUN("partitions.count") } партиций
        }, { RUN("processing") } на запись. Вроде бы хватает.
lesson-avoiding-predict =
    .say = Трафик на пять минут вырос втрое. Как долго догонять?
    .detail =
        { RUN("lag") ->
            [one] Сейчас он снова { RUN("A.rate") } в секунду, а [[lag|лаг]] — { RUN("lag") } запись.
            [few] Сейчас он снова { RUN("A.rate") } в секунду, а [[lag|лаг]] — { RUN("lag") } записи.
           *[other] Сейчас он снова { RUN("A.rate") } в секунду, а [[lag|лаг]] — { RUN("lag") } записей.
        }
    .choice1 = Около пяти минут
    .choice2 = Около десяти минут
    .choice3 = Больше получаса
lesson-avoiding-headroom =
    .say = Уйдёт { RUN("since_event") }. Очередь тает лишь за счёт запаса мощности.
    .detail =
        { RUN("capacity") ->
            [one] За секунду группа обрабатывает { RUN("capacity") } запись, но приходит ещё { RUN("A.rate") }.
            [few] За секунду группа обрабатывает { RUN("capacity") } записи, но приходит ещё { RUN("A.rate") }.
           *[other] За секунду группа обрабатывает { RUN("capacity") } записей, но приходит ещё { RUN("A.rate") }.
        }
lesson-avoiding-partitions =
    .say = Привычка первая: заводите партиции под пик.
    .detail = Здесь их слишком мало, поэтому добавление { FORM(RUN("idle"), case: "genitive") } лишь вызывает ребаланс. Добавить партиции позже — тоже ребаланс, и к тому же [[key|ключи]] уйдут в другие партиции.
lesson-avoiding-late =
    .say = Масштабирование в пик — это пауза в худший момент.
    .detail =
        { RUN("consumers.count") ->
            [one] Эта группа ждёт, пока накопится лаг, и лишь тогда растёт до { RUN("consumers.count") } консьюмера. Лаг доходит до { RUN("peak_lag") }, а запись ждёт до { RUN("longest_wait") }.
           *[other] Эта группа ждёт, пока накопится лаг, и лишь тогда растёт до { RUN("consumers.count") } консьюмеров. Лаг доходит до { RUN("peak_lag") }, а запись ждёт до { RUN("longest_wait") }.
        }
lesson-avoiding-early =
    .say = Привычка вторая: масштабируйтесь перед пиком.
    .detail =
        { RUN("consumers.count") ->
            [one] Тот же трафик и те же { RUN("consumers.count") } консьюмер, но добавлены заранее. Шкалы те же: лаг доходит лишь до { RUN("peak_lag") }, а масштабирование задерживает запись на { RUN("longest_wait") }.
            [few] Тот же трафик и те же { RUN("consumers.count") } консьюмера, но добавлены заранее. Шкалы те же: лаг доходит лишь до { RUN("peak_lag") }, а масштабирование задерживает запись на { RUN("longest_wait") }.
           *[other] Тот же трафик и те же { RUN("consumers.count") } консьюмеров, но добавлены заранее. Шкалы те же: лаг доходит лишь до { RUN("peak_lag") }, а масштабирование задерживает запись на { RUN("longest_wait") }.
        }
lesson-avoiding-batches =
    .say = Привычка третья: короткие батчи.
    .detail =
        { RUN("1/max.poll.records") ->
            [one] Ребаланс ждёт самый долгий батч. Когда вступает { RUN("C3") }, { RUN("A-0") } не читается { RUN("1/A-0.unread_time") } при { RUN("1/max.poll.records") } записи на poll и { RUN("2/A-0.unread_time") } при { RUN("2/max.poll.records") }.
           *[other] Ребаланс ждёт самый долгий батч. Когда вступает { RUN("C3") }, { RUN("A-0") } не читается { RUN("1/A-0.unread_time") } при { RUN("1/max.poll.records") } записях на poll и { RUN("2/A-0.unread_time") } при { RUN("2/max.poll.records") }.
        }
lesson-avoiding-strategy =
    .say = Привычка четвёртая: выбирайте стратегию. Обычно [[CooperativeSticky]].
    .detail =
        { RUN("1/rebalances") ->
            [one] Деплой перезапускает консьюмеров по очереди. Range останавливает всех { RUN("1/rebalances") } раз; CooperativeSticky ставит на паузу только переезжающие партиции, хотя и на больший срок.
            [few] Деплой перезапускает консьюмеров по очереди. Range останавливает всех { RUN("1/rebalances") } раза; CooperativeSticky ставит на паузу только переезжающие партиции, хотя и на больший срок.
           *[other] Деплой перезапускает консьюмеров по очереди. Range останавливает всех { RUN("1/rebalances") } раз; CooperativeSticky ставит на паузу только переезжающие партиции, хотя и на больший срок.
        }
lesson-avoiding-static =
    .say = Привычка пятая: дайте каждому [[static member|статический id]].
    .detail =
        { RUN("2/rebalances") ->
            [one] У того же деплоя теперь { RUN("2/rebalances") } ребаланс вместо { RUN("1/rebalances") }. Но партиции каждого консьюмера ждут его возвращения, поэтому запись ждёт до { RUN("2/longest_wait") }.
            [few] У того же деплоя теперь { RUN("2/rebalances") } ребаланса вместо { RUN("1/rebalances") }. Но партиции каждого консьюмера ждут его возвращения, поэтому запись ждёт до { RUN("2/longest_wait") }.
           *[other] У того же деплоя теперь { RUN("2/rebalances") } ребалансов вместо { RUN("1/rebalances") }. Но партиции каждого консьюмера ждут его возвращения, поэтому запись ждёт до { RUN("2/longest_wait") }.
        }
lesson-avoiding-takeaway =
    .say = Пусть ребалансы будут редкими, а оставшиеся — дешёвыми.
    .detail = Партиции под пик. Масштабирование перед пиком. Короткие батчи. Подходящая стратегия. Статические id.

lesson-keys =
    .title = Ключи и порядок
    .about = Каким должен быть ключ и как добавление партиций может нарушить его порядок.
    .record-created = создан
    .record-paid = оплачен
    .record-shipped = отправлен
    .record-cancelled = отменён
lesson-keys-hash =
    .say = Партицию определяет [[key|ключ]] записи.
    .detail = Продюсер хеширует ключ и делит хеш на число партиций, { RUN("A.partitions.count") }. Остаток и есть партиция: для { RUN("order-5") } это { RUN("order-5.first") }.
lesson-keys-together =
    .say = Один ключ всегда даёт одну и ту же партицию.
    .detail =
        { RUN("order-5.records") ->
            [one] Если ключ — id заказа, то все { RUN("order-5.records") } запись { RUN("order-5") } встают в очередь в { RUN("order-5.first") }.
            [few] Если ключ — id заказа, то все { RUN("order-5.records") } записи { RUN("order-5") } встают в очередь в { RUN("order-5.first") }.
           *[other] Если ключ — id заказа, то все { RUN("order-5.records") } записей { RUN("order-5") } встают в очередь в { RUN("order-5.first") }.
        }
lesson-keys-ordered =
    .say = Так записи заказа обрабатывает один консьюмер, по порядку.
    .detail = Kafka хранит порядок только внутри партиции. Разные заказы друг от друга не зависят, поэтому могут попадать в разные партиции.
lesson-keys-skew =
    .say = Ещё ключу нужно много значений. Стран для этого мало.
    .detail =
        { RUN("produced") ->
            [one] У { RUN("US.records") } из { RUN("produced") } записи ключ { RUN("US") }, и они перегружают { RUN("US.first") }. Свой партиционер мог бы разделить такой горячий ключ, но его порядок был бы потерян.
           *[other] У { RUN("US.records") } из { RUN("produced") } записей ключ { RUN("US") }, и они перегружают { RUN("US.first") }. Свой партиционер мог бы разделить такой горячий ключ, но его порядок был бы потерян.
        }
lesson-keys-created =
    .say = В магазине наплыв, и создаётся { RUN("order-5") }.
    .detail = Его запись ждёт в хвосте { RUN("order-5.first") }, где { RUN("A-0.owner") } отстаёт.
lesson-keys-predict =
    .say = Добавляем партицию. Куда попадёт отмена { RUN("order-5") }?
    .choice1 = Всегда вслед за его созданием, в { RUN("order-5.first") }
    .choice2 = Возможно, в другую партицию
    .choice3 = Kafka перенесёт обе записи вместе
lesson-keys-moved =
    .say =
        { RUN("A.partitions.count") ->
            [one] При { RUN("A.partitions.count") } партиции тот же хеш даёт { RUN("order-5.last") }.
           *[other] При { RUN("A.partitions.count") } партициях тот же хеш даёт { RUN("order-5.last") }.
        }
    .detail = Сохранённые записи не переезжают, поэтому создание по-прежнему ждёт в { RUN("order-5.first") }.
lesson-keys-overtaken =
    .say = { RUN("A-2.owner") } отменяет заказ, который ещё не создан.
    .detail = Каждая партиция читается по порядку. Но ничто не мешает { RUN("order-5.last") } обогнать { RUN("order-5.first") }.
lesson-keys-harm =
    .say = Затем { RUN("A-0.owner") } создаёт его, и заказ остаётся активным.
    .detail =
        { RUN("out_of_order") ->
            [one] { RUN("out_of_order") } запись обработана не по порядку, и никто не сообщил об ошибке.
            [few] { RUN("out_of_order") } записи обработаны не по порядку, и никто не сообщил об ошибке.
           *[other] { RUN("out_of_order") } записей обработаны не по порядку, и никто не сообщил об ошибке.
        }
lesson-keys-drain =
    .say = Способ первый: сначала дочитать.
    .detail = Приостановите продюсеров и дождитесь, пока [[lag|лаг]] упадёт до { RUN("lag") }. Только потом добавьте партицию и продолжайте.
lesson-keys-drained =
    .say = Ключ всё равно переезжает, но обгонять уже нечего.
    .detail = Отмена попадает в { RUN("order-5.last") }, а записей не по порядку — { RUN("out_of_order") }. Цена — пауза.
lesson-keys-rewrite =
    .say = Способ второй: переписать в новый топик побольше.
    .detail = Отдельный процесс копирует { RUN("A") } в новый топик, здесь это { RUN("B") }, и заново хеширует каждый ключ. Когда он догонит, все переключаются.
lesson-keys-rewritten =
    .say = Обе записи { RUN("order-5") } лежат в { RUN("order-5.last") }, по порядку.
    .detail = Цена — вторая копия. К тому же оффсеты не переносятся, и консьюмеры могут увидеть записи повторно.
lesson-keys-takeaway =
    .say = Где важен порядок, там один ключ. Партиции добавляйте заранее.
    .detail = Порядок сохраняется, пока число партиций не меняется. Если его нужно изменить, сначала дочитайте топик или перепишите его в новый.

lesson-peak =
    .title = Подготовка к пику
    .about = Добавить партиции и консьюмеров до распродажи или уже под нагрузкой.
lesson-peak-normal =
    .say =
        { RUN("A.rate") ->
            [one] В обычный день приходит { RUN("A.rate") } заказ в секунду.
            [few] В обычный день приходит { RUN("A.rate") } заказа в секунду.
           *[other] В обычный день приходит { RUN("A.rate") } заказов в секунду.
        }
    .detail =
        При { RUN("processing") } на заказ нужно иметь { RUN("needed") ->
            [one] { RUN("needed") } партицию
            [few] { RUN("needed") } партиции
           *[other] { RUN("needed") } партиций
        } и по консьюмеру на каждую. Вместе они обработают { RUN("capacity") ->
            [one] { RUN("capacity") } заказ
            [few] { RUN("capacity") } заказа
           *[other] { RUN("capacity") } заказов
        } в секунду.
lesson-peak-predict =
    .say = В распродажу приходит { RUN("A.rate") } в секунду. Сколько нужно партиций?
    .detail = На каждый заказ по-прежнему уходит { RUN("processing") }.
    .choice1 = Те же две, но больше консьюмеров
    .choice2 = Не меньше пяти
    .choice3 = Не меньше девяти
lesson-peak-need =
    .say = { RUN("A.rate") } в секунду × { RUN("processing") }, округляем вверх: { RUN("needed") }.
    .detail = Если их только { RUN("partitions.count") }, [[lag|лаг]] растёт всю распродажу.
lesson-peak-idle =
    .say =
        { RUN("idle.count") ->
            [one] Масштабируемся под нагрузкой — и { RUN("idle.count") } консьюмер без дела.
            [few] Масштабируемся под нагрузкой — и { RUN("idle.count") } консьюмера без дела.
           *[other] Масштабируемся под нагрузкой — и { RUN("idle.count") } консьюмеров без дела.
        }
    .detail =
        { RUN("capacity") ->
            [one] У партиции один читатель, поэтому группа по-прежнему обрабатывает лишь { RUN("capacity") } запись в секунду. У [[share group|share-группы]] такого предела нет, но она не моделируется.
            [few] У партиции один читатель, поэтому группа по-прежнему обрабатывает лишь { RUN("capacity") } записи в секунду. У [[share group|share-группы]] такого предела нет, но она не моделируется.
           *[other] У партиции один читатель, поэтому группа по-прежнему обрабатывает лишь { RUN("capacity") } записей в секунду. У [[share group|share-группы]] такого предела нет, но она не моделируется.
        }
lesson-peak-stuck =
    .say = Добавляем партиции под нагрузкой — очередь остаётся.
    .detail = В новые партиции идут только новые записи. Стопка в { RUN("A-0") } никуда не делась, и разбирать её может только { RUN("A-0.owner") }.
lesson-peak-disorder =
    .say =
        { RUN("out_of_order") ->
            [one] Хуже того, { RUN("out_of_order") } запись обработана не по порядку.
            [few] Хуже того, { RUN("out_of_order") } записи обработаны не по порядку.
           *[other] Хуже того, { RUN("out_of_order") } записей обработаны не по порядку.
        }
    .detail = Большинство [[key|ключей]] переехало, и их новые записи обогнали старые, которые ждали до { RUN("longest_wait") }.
lesson-peak-late =
    .say = Если партиции уже есть, поздний рост группы сохранит порядок.
    .detail = Но пауза приходится на момент самого большого отставания. Лаг доходит до { RUN("peak_lag") }, а ожидание — до { RUN("longest_wait") }.
lesson-peak-grow =
    .say = Теперь подготовимся. Сначала, пока тихо, добавим партиции.
    .detail = Берём { RUN("partitions.count") }, с запасом. Очереди нет, и переехавшему ключу почти нечего обгонять.
lesson-peak-scale =
    .say =
        { RUN("consumers.count") ->
            [one] Затем вырастем до { RUN("consumers.count") } консьюмера, тоже до распродажи.
           *[other] Затем вырастем до { RUN("consumers.count") } консьюмеров, тоже до распродажи.
        }
    .detail =
        { RUN("capacity") ->
            [one] Ребалансы и прогрев кешей пройдут, пока они ничему не мешают. Теперь группа может обработать { RUN("capacity") } запись в секунду.
            [few] Ребалансы и прогрев кешей пройдут, пока они ничему не мешают. Теперь группа может обработать { RUN("capacity") } записи в секунду.
           *[other] Ребалансы и прогрев кешей пройдут, пока они ничему не мешают. Теперь группа может обработать { RUN("capacity") } записей в секунду.
        }
lesson-peak-ready =
    .say = Та же распродажа проходит без очереди.
    .detail = Шкала прежняя, а лаг доходит лишь до { RUN("peak_lag") }. Записей не по порядку — { RUN("out_of_order") }.
lesson-peak-takeaway =
    .say = Заводите партиции под пик и масштабируйтесь заранее.
    .detail = Число партиций = пиковая скорость × время обработки записи, с округлением вверх и с запасом. Для вашей нагрузки его посчитает страница «Расчёт».
