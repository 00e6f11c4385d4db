picture-stage = Топики, консьюмеры и координатор
picture-reads = Кто и когда читал каждую партицию
picture-charts = Пропускная способность, лаг и ожидание записей во времени
picture-messages = Сообщения протокола и колбэки по порядку
picture-change = До: { $before }. После: { $after }.
picture-change-pending = До: { $before }. После: пока неизвестно.
picture-holds = { $who } { $partitions }
picture-holds-nothing = { $who } простаивает
picture-first-records = Продюсер и записи, которые он отправил
picture-log = Каждая партиция как ряд записей

stage-topic = Топик { $name }
stage-topics =
    { $n ->
        [one] { $n } топик
        [few] { $n } топика
       *[other] { $n } топиков
    }, { $partitions ->
        [one] { $partitions } партиция
        [few] { $partitions } партиции
       *[other] { $partitions } партиций
    }
stage-tile = { $name }: конец лога { $end }, обработано до { $processed }, коммит: { $committed }.
stage-group = Группа консьюмеров «{ $name }»
    .with-client = Группа консьюмеров «{ $name }», { $client }
    .manual = Только коммитят как «{ $name }»
client-java = Java
client-spring = Spring
client-librdkafka = librdkafka
client-kafkajs = KafkaJS
client-sarama = Sarama
pod-any = под
pod-named = под { $name }
pod-with-state = { $name }: { $state }
pod-starting = готов через { $time }
    .brief = { $time }
pod-pre-stop = стоп через { $time }
    .brief = { $time }
pod-closing = убьют через { $time }
    .brief = { $time }
pod-gone = пода уже нет
    .brief = нет
pod-new = новый под
    .brief = новый
pod-old = старый под
    .brief = стар.
stage-classic = classic
    .brief = стар.
stage-new = KIP-848
    .brief = 848
stage-producer = Продюсер
stage-rate = { $n } в секунду
stage-rate-slow = { $n } в минуту
stage-rate-none = пауза
stage-scale =
    { $n ->
        [one] = { $n } запись
        [few] = { $n } записи
       *[other] = { $n } записей
    }
    .tip = Стопка — это то, что ещё предстоит прочитать. Чтение ничего не удаляет из Kafka.
stage-waiting =
    { $n ->
        [one] { $n } ждёт
       *[other] { $n } ждут
    }
stage-growing = растёт
stage-draining = убывает
stage-twice = дубли
    .counted =
        { $n ->
            [one] { $n } дубль
            [few] { $n } дубля
           *[other] { $n } дублей
        }
    .brief =
        { $n ->
            [one] { $n } дубль
            [few] { $n } дубля
           *[other] { $n } дублей
        }
    .so-far =
        { $n ->
            [one] уже { $n } дубль
            [few] уже { $n } дубля
           *[other] уже { $n } дублей
        }
    .tip = Дубли: записи обработаны, не закоммичены и потому обработаны снова. Кольцо — цвета консьюмера, который обработал их первым.
stage-lost = потеряны
    .counted = потеряно { $n }
    .brief =
        { $n ->
            [one] { $n } потеря
            [few] { $n } потери
           *[other] { $n } потерь
        }
    .in-tray = { $n }: коммит до обработки
    .tip = Потеряны: группа пропустила эти записи, и ни один консьюмер к ним не вернётся.
stage-tray = готово, без коммита
    .brief = без коммита
    .briefest = без коммита
    .counted = { $n } готово, без коммита
    .counted-brief = { $n } без коммита
    .tip = Записи обработаны, но Kafka об этом ещё не знает. Коммит очищает этот лоток. Всё, что в нём останется, следующий владелец обработает снова.
stage-echoes = повторил другой
    .brief = переданы
stage-unread = не читается
    .brief = не читают
stage-unread-share = не читают { $n } из { $all }
stage-hot = горячий ключ: { $n }%
    .brief = доля { $n }%
stage-unsubscribed = нет подписки
stage-lag = лаг { $n }
stage-holds = держит { $n }
stage-ring = Таймер сессии. Каждый хартбит заводит его заново; когда время выйдет, координатор исключит участника.
stage-coordinator = Координатор
stage-generation = поколение { $n }
stage-events = События
stage-details = Детали
    .tip = Показать состояния координатора, список событий и оффсеты каждой партиции.
stage-racks = Стойки с репликами: { $racks }.

status-reading = читает
status-idle = в простое
status-paused = пауза
status-joining = вступает
status-busy = занят
status-warming = прогрев
status-revoking = отдаёт
status-removed = исключён
status-stalled = завис
status-retrying = коммитит
status-disconnected = без связи
status-stopping = остановка
status-killed = упал
status-failed = ошибка
status-refused = не принят
status-starting = запуск
status-stopped = выключен
status-back = пуск через { $time }
status-catching-up = догоняет
    .brief = отстал
status-falling-behind = отстаёт
    .brief = отстаёт
status-too-slow = не успевает
    .brief = тормозит
status-swamped = перегружен
    .brief = перегруз
status-rates = вход { $gets }/с, выход { $does }/с
status-first-done = первым делал { $who }
status-too-late = долгий батч
    .brief = долго
status-repeating = повторяет
    .brief = повтор
status-batch = { $n } из { $all }
    .tip = Его батч. Снова вызвать poll он сможет, только обработав весь батч. Красная часть приходится на время после max.poll.interval.ms.
status-rejoining = вступил снова
status-leader = лидер
    .beside = { $status }, лидер
status-manual = assign()
status-static = статический
status-rack = стойка { $rack }

status-silent = молчит

wait-nothing = Слышит всех участников
wait-moving = Переезжает на другой брокер
wait-nobody = Участников нет
wait-sharing = Назначает партиции
wait-session = Ждёт сигнала от { FORM($who, case: "genitive") }
wait-return = Держит место для { FORM($who, case: "genitive") }
wait-ghost = Ждёт сигнала от прежнего { $who }
wait-poll = Нужен poll от { FORM($who, case: "genitive") }
wait-metadata = { $who } не видит изменения
wait-initial-delay = Ждёт новых участников
wait-barrier = Ждёт вступления: { $who }
wait-release = Ждёт партиций от { FORM($who, case: "genitive") }
wait-leader = Ждёт нового плана от { FORM($who, case: "genitive") }
wait-then-expiry = затем исключит
wait-then-eviction = иначе исключат
wait-more = ещё { $time }
wait-about = около { $time }
wait-at-most = до { $time }
wait-within = в течение { $time }

epochs-name = KIP-848

epochs-assignor = Ассайнор брокера
    .tip = group.remote.assignor. uniform выравнивает нагрузку и мало переносит; server-range делит каждый топик, как Range.
epochs-counter = эпоха { $n }
epochs-epoch = эпоха
    .tip = Эпоха участника: последняя цель, которую он догнал. Красная, пока он отстаёт.
epochs-to-give-up = отдать
epochs-to-get = получить
epochs-has = сейчас
    .tip = Его текущие партиции. Заштрихованные ему велено отдать, и пока их нельзя дать никому другому.
epochs-target = цель
    .tip = Что хочет дать ему ассайнор брокера. Пунктирных партиций у него ещё нет.
epochs-arrived = достигли цели: { $n } из { $all }
epochs-state-stable = STABLE: у { $who } есть всё, что ему назначили в последний раз.
epochs-state-unrevoked = UNREVOKED_PARTITIONS: { $who } остаётся в старой эпохе, пока не отдаст заштрихованные партиции.
epochs-state-unreleased = UNRELEASED_PARTITIONS: { $who } ждёт, пока другие отдадут пунктирные партиции.
epochs-state-away = { CAPITAL($who) } вышел с эпохой −2, как и положено статическому участнику. Партиции остаются за ним.
epochs-state-former = Этот участник — прежний процесс { $who }. Партиции остаются за ним, пока не истечёт его сессия.
epochs-wait = Ждёт хартбита от { FORM($who, case: "genitive") }
epochs-wait-join = Ждёт, пока кто-то вступит
epochs-follower = { CAPITAL($who) } знает только свои партиции. Лидера нет: всё распределение знает лишь [[coordinator|координатор]].
epochs-member-epoch = Эпоха участника
epochs-member-target = Цель, известная только брокеру

reads-gap = { $partition } не читается { $time }
reads-gap-unowned = участники не читают { $partition } { $time }
reads-warped = время не в масштабе
reads-legend = никто не читает
reads-legend-unowned = участники не читают

change-title = Этот ребаланс
change-first = Первое назначение
change-none = Ребалансов ещё не было.
change-before = До
change-after = После
change-new = новый
change-previous = Предыдущий ребаланс
change-next = Следующий ребаланс
change-replay = Повторить этот ребаланс
change-compare = Сравнить с другими стратегиями
change-compare-own = Сравнить конфигурации
change-algorithm = Как?
    .tip = Пройти алгоритм по шагам, партиция за партицией.
change-given = Назначено
change-coming = Будущий ребаланс
change-last = Последнее назначение

stat-out-of-order = не по порядку
    .tip = Записи, впервые обработанные после более поздней записи с тем же ключом, с начала прогона.
stat-overtaken = в пределах ключа
stat-moved = переехало
    .tip = Партиции, сменившие владельца, в сравнении с минимумом переносов, который даёт наилучший баланс.
stat-enough = хватило бы { $n }
stat-fewest = меньше нельзя
stat-uneven = но не поровну
stat-stopped = с паузой
    .tip = Консьюмеры, которые отдали всё, что читали, даже если потом получили это обратно.
stat-eager = протокол eager
stat-cooperative = кооперативный
stat-none-reading = никто не читал
stat-idle = в простое
    .tip = Участники без партиций.
stat-of-consumers =
    { $n ->
        [one] из { $n } консьюмера
       *[other] из { $n } консьюмеров
    }
stat-assigned = назначено
    .tip = Партиции, получившие первого владельца.
stat-first-owners =
    { $n ->
        [one] партиция
        [few] партиции
       *[other] партиций
    }
stat-busiest = у каждого
    .tip = Наибольшее и наименьшее число партиций у одного консьюмера.
stat-duplicates = повторно
    .tip = Дубли: записи, обработанные повторно, потому что новый владелец начинает с последнего закоммиченного оффсета.
stat-since-commit = с последнего коммита
stat-once-caught-up = когда догонит
stat-all-committed = всё закоммичено
stat-skipped = пропущено
    .tip = Записи, которые пропущены и уже не будут обработаны.
stat-never-processed = не обработаны
stat-per-consumer = консьюмера
stat-none-needed = и не требовалось
stat-no-barrier = без барьера

mark-wide-repeated =
    { $n ->
        [one] { $n } дубль
        [few] { $n } дубля
       *[other] { $n } дублей
    }
mark-wide-skipped = потеряно { $n }
mark-wide-both = дублей { $repeated }, потеряно { $skipped }
mark-short-repeated = { $n } дважды
mark-short-skipped =
    { $n ->
        [one] { $n } потеря
        [few] { $n } потери
       *[other] { $n } потерь
    }
mark-short-both = дублей { $repeated }, потерь { $skipped }
mark-repeated =
    { $n ->
        [one] { $n } запись из { $partition } обработана повторно
        [few] { $n } записи из { $partition } обработаны повторно
       *[other] { $n } записей из { $partition } обработаны повторно
    }
mark-skipped =
    { $n ->
        [one] { $n } запись из { $partition } пропущена
        [few] { $n } записи из { $partition } пропущены
       *[other] { $n } записей из { $partition } пропущены
    }
mark-repeated-in-several =
    { $n ->
        [one] { $n } запись обработана
        [few] { $n } записи обработаны
       *[other] { $n } записей обработаны
    } повторно в { $count ->
        [one] { $count } партиции
       *[other] { $count } партициях
    }
mark-skipped-in-several =
    { $n ->
        [one] { $n } запись пропущена
        [few] { $n } записи пропущены
       *[other] { $n } записей пропущены
    } в { $count ->
        [one] { $count } партиции
       *[other] { $count } партициях
    }
mark-both =
    { $repeated ->
        [one] { $repeated } запись обработана повторно, пропущено: { $skipped }
        [few] { $repeated } записи обработаны повторно, пропущено: { $skipped }
       *[other] { $repeated } записей обработаны повторно, пропущено: { $skipped }
    }
mark-largest =
    { $count ->
        [one] { $what }, в { $count } диапазоне. Вот самый длинный:
       *[other] { $what }, в { $count } диапазонах. Вот самый длинный:
    }
mark-offsets = { $what } (оффсеты с { $from } по { $to }).
mark-why-killed = { CAPITAL($first) } обработал их, но был убит до коммита, поэтому { $by } продолжил с более старого закоммиченного оффсета.
mark-why-evicted = Исключённый из группы консьюмер не может коммитить, поэтому их обработал и он, и следующий владелец.
mark-why-revoked = { CAPITAL($first) } обработал их после своего последнего принятого коммита, а затем отдал партицию. От этого спасает коммит при отзыве.
mark-why-closed = { CAPITAL($first) } закрылся и не смог их закоммитить, поэтому { $by } продолжил с более старого закоммиченного оффсета.
mark-why-overlap = Эту партицию читали и { $first }, и { $by }: `assign()` не даёт на неё исключительного права.
mark-why-reset = Закоммиченного оффсета не было, и из-за `auto.offset.reset` { $by } начал после них. С `earliest` он бы их прочитал.
mark-why-committed-first = Их оффсеты были закоммичены раньше, чем { $first } их обработал, а затем его процесс завершился.
mark-why-queue = Автокоммит учитывает всё, что вернул poll(). Эти записи ещё стояли в очереди к потокам { $first }, когда его процесс завершился.
mark-why-deleted = Топик удалили раньше, чем их кто-то прочитал.

record-written = отправлена в { $time }

log-legend-filled = Закрашенные обработаны, пустые ждут.
log-legend-key = В рамке: { $key }.
log-legend-twice = В кольце: обработаны дважды.
log-legend-never = Зачёркнуты: потеряны.
log-committed = коммит
