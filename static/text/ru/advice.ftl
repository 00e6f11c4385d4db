advice-title = Что меняет каждый вариант за весь прогон
advice-cheap = Eager-ребаланс останавливает всех, но лишь на время самого долгого батча и прогрева. Если ваши консьюмеры заполняют кеши или долго обрабатывают батчи, внесите это в допущения, прежде чем верить этим числам.
advice-name = Переход на { $name }
advice-verdict-worse = Здесь хуже.
advice-verdict-no-cure = Это не решает проблему.
advice-verdict-cures-refusal = Здесь лучше: ни один консьюмер не получает отказа, а с нынешними настройками получает.
advice-verdict-cures-loss = Здесь лучше: записи не теряются, а с нынешними настройками теряются.
advice-verdict-recovers = Здесь лучше: группа восстанавливается, а с нынешними настройками — нет.
advice-verdict-same = Здесь разницы нет.
advice-verdict-waits-alike = Самое долгое ожидание примерно то же.
advice-verdict-waits-less = Здесь ожидание короче.
advice-verdict-waits-longer = Здесь ожидание дольше.
advice-verdict-heartbeats = Ожидание дольше, потому что каждая передача ждёт хартбита.
advice-verdict-kept = Ожидание дольше, потому что партиции остаются за своим консьюмером, пока он не работает.
advice-verdict-session = Ожидание дольше, потому что замолчавшего консьюмера исключают лишь по таймауту сессии в { $session } вместо { $own }.
advice-verdict-trade = Затронуто меньше партиций, и это помогает, если из-за прогрева или медленного участника каждый ребаланс дорог.
advice-verdict-calmer = Затронуто меньше партиций.
advice-verdict-rougher = Затронуто больше партиций.
advice-gains = Плюсы
advice-losses = Минусы
advice-nothing = В этом прогоне нет.
advice-instead = { $figure } вместо { $own }

advice-syntax = Формат настроек
advice-syntax-properties = Properties
advice-syntax-spring-yaml = Spring YAML
advice-syntax-spring-properties = Spring properties
advice-syntax-cloud-stream = Cloud Stream
advice-syntax-other = Другой клиент
advice-own-assignor = У группы свой ассайнор
advice-client-java = Java-клиент
advice-client-spring = Spring
advice-client-librdkafka = librdkafka
advice-client-kafkajs = KafkaJS
advice-client-sarama = Sarama
advice-client-other = Ваш клиент
advice-caveat = Это результаты Java-клиента, а { $client } может дать другие. Дубли, пропущенные записи и ошибки не показаны: они зависят от того, когда клиент коммитит.
advice-caveat-other = Это результаты Java-клиента, а ваш клиент может дать другие. Дубли, пропущенные записи и ошибки не показаны: они зависят от того, когда клиент коммитит.
advice-caveat-spring = Это результаты Java-клиента, на котором работает Spring. Ошибки не показаны: Spring повторяет коммит, отклонённый из-за ребаланса.
advice-caveat-spring-revoke = Это результаты обычного Java-клиента. Дубли и ошибки не показаны: Spring коммитит ещё и тогда, когда отдаёт партицию.
advice-caveat-simulated = Эти результаты даёт { $client }, а советы — для другого клиента. Числа, которые зависят от того, когда клиент коммитит, не показаны.
advice-caveat-kafkajs = KafkaJS шлёт хартбиты только между записями, поэтому из-за долгой записи может истечь сессия.
advice-spring-overrides = Настройка отдельного слушателя или биндинга перекрывает настройку приложения. Если у вас есть такая, измените и её.
advice-lacks-kafkajs = В KafkaJS нет ни кооперативной стратегии, ни статических id, ни KIP-848, поэтому они не предлагаются.
advice-lacks-sarama = В Sarama нет KIP-848, поэтому он не предлагается.
advice-unsimulated-sarama = Кооперативная стратегия в ней есть с версии 1.60.1, но она не моделируется и в сравнение не входит.
advice-obstacle-static = { $client } не поддерживает статические id.
advice-obstacle-protocol = { $client } не поддерживает KIP-848.
advice-obstacle-assignor = { $client } не поддерживает стратегию { $strategy }.
advice-obstacle-custom = Этот ассайнор существует только здесь. Сначала его нужно написать для вашего клиента.
advice-obstacle-mixed = librdkafka не стартует, если в одном списке есть и eager-стратегия, и кооперативная.
advice-obstacle-session = librdkafka не стартует, если таймаут сессии больше `max.poll.interval.ms`.
advice-obstacle-setting = { $client } использует { $key } не так, как Java-клиент, поэтому это изменение не предлагается.
advice-obstacle-names = С Deployment статические id не рекомендуются. У каждого нового пода новое имя, поэтому при каждом деплое партиции не читались бы целый таймаут сессии. Статические id могут помочь, если перейти на StatefulSet.
advice-obstacle-other = { $client } не позволяет сделать это изменение.

advice-drawback-stop = Для этого изменения придётся один раз остановить всю группу.
advice-drawback-commits = Во время ребаланса консьюмер продолжает читать, и ручной коммит в этот момент может не пройти. Тогда вызовите poll и закоммитьте снова.
advice-drawback-auto-commit = С автокоммитом librdkafka может закоммитить запись до её обработки, и при падении она потеряется. Чтобы этого избежать, выключите `enable.auto.offset.store` и сохраняйте каждый оффсет сами после обработки.
advice-drawback-store = С выключенным `enable.auto.offset.store` приложение должно само сохранять каждый оффсет после обработки. Иначе ничего не закоммитится.
advice-drawback-two-rounds = Перенос партиции между работающими консьюмерами занимает два ребаланса.
advice-drawback-broker-decides = Таймаут сессии и интервал хартбитов задаёт брокер, а собственный ассайнор клиента больше не выполняется. Отдельной группе можно задать свой `consumer.session.timeout.ms`, по умолчанию от 45 с до 60 с.
advice-drawback-group-session = Таймаут сессии задаёт брокер. Отдельной группе можно задать свой `consumer.session.timeout.ms`, по умолчанию от 45 с до 60 с.
advice-drawback-joins = Партиции разных топиков с одним номером больше не остаются на одном консьюмере. На это может полагаться джойн двух топиков.
advice-drawback-server-range = Чтобы сохранить раскладку Range, задайте для `group.remote.assignor` значение `range`.
advice-drawback-other-session = Ваш таймаут сессии меняется с { $own } на { $session }. Только от него зависит, как скоро заметят падение.
advice-drawback-incumbent = В KIP-848 второй консьюмер с тем же instance id получает отказ и останавливается, а первый сохраняет место. Поэтому после падения замена не сможет вступить, пока не истечёт старая сессия.
advice-drawback-range = Range отдаёт лишние партиции каждого топика одним и тем же консьюмерам.
advice-drawback-static = Партиции остановленного консьюмера никто не читает до его возвращения, самое большее { $session }. Таймаут сессии должен быть больше времени перезапуска.
advice-drawback-session = С более долгим таймаутом сессии падение остаётся незамеченным до { $session }.
advice-drawback-short-session = Консьюмера, который молчит { $time } из-за паузы или сети, исключают из группы.
advice-drawback-hang = Ребаланс может ждать зависшего консьюмера до { $time }.
advice-drawback-batches = То, что вы делаете раз за батч, например коммит, выполняется чаще.
advice-drawback-heartbeats = Брокер получает больше хартбитов.
advice-drawback-more-commits = Брокер получает больше коммитов.

advice-rollout = Как это выкатить
advice-copied = Строки скопированы в буфер обмена.
advice-step-check-client = Найдите эти настройки в документации своего клиента: там они могут называться иначе. Если их нет, дальше не идите: например, в kafka-go нет ни кооперативной стратегии, ни статических id, ни KIP-848.
advice-step-check-sarama = Проверьте, что `config.Version` не ниже 2.4. Для кооперативной стратегии нужна ещё Sarama 1.60.1 или новее.
advice-step-check-versions = Проверьте, что на брокерах Kafka 4.0 или новее, а feature-флаг `group.version` не ниже 1.
advice-step-java-version = Java-клиенту тоже нужна версия 4.0.
advice-step-spring-version = Java-клиенту тоже нужна версия 4.0, как в Spring Boot 4.
advice-step-librdkafka-version = Нужна librdkafka 2.12. Если вы подписываетесь по шаблону, теперь он должен совпадать с именем топика целиком.
advice-step-check-upgrade = Проверьте, что `group.consumer.migration.policy` на брокерах равна `bidirectional` (по умолчанию) или `upgrade`. Если нет, не перезапускайте консьюмеров по очереди: остановите всех, дождитесь, пока группа опустеет, и запустите их со строками ниже.
advice-step-check-downgrade = Проверьте, что `group.consumer.migration.policy` на брокерах равна `bidirectional` (по умолчанию) или `downgrade`. Если нет, не перезапускайте консьюмеров по очереди: остановите всех, дождитесь, пока группа опустеет, и запустите их со строками ниже.
advice-step-check-session-limits = Сначала измените на брокерах `group.min.session.timeout.ms` или `group.max.session.timeout.ms`. По умолчанию они отклоняют таймаут сессии вне пределов от 6 с до 30 мин.
advice-step-check-own-assignor = Ваш собственный ассайнор больше не будет выполняться. Если приложение на него полагается, как Kafka Streams, дальше не идите.
advice-step-check-listener = Если у вас есть слушатель ребаланса, проверьте его: он будет получать только партиции, которые меняют владельца.
advice-step-incremental-assign = Слушатель, который вызывает `assign()`, должен вместо этого вызывать `incremental_assign()` и `incremental_unassign()`.
advice-step-check-handler = Проверьте свой обработчик: `Setup` и `Cleanup` больше не будут выполняться при каждом ребалансе.
advice-step-add-commits = Сначала сделайте так, чтобы приложение само коммитило оффсеты. Без автокоммита больше некому.
advice-step-offer-both = Сначала выкатите обе стратегии: у участников должна быть общая.
advice-step-offer-both-if-old = Сначала выкатите обе стратегии. Пропустите этот шаг, если у ваших клиентов список по умолчанию из Kafka 3.0 или новее: он такой же.
advice-step-keep-yours = Если сейчас в группе другая стратегия, поставьте первой её.
advice-step-name-own = Замените `YOUR_ASSIGNOR` той стратегией, которая у вас сейчас.
advice-step-drop-old = Когда обе стратегии будут у всех консьюмеров, выкатите только новую.
advice-step-stop-all = Остановите всех консьюмеров.
advice-step-stop-mixed = librdkafka не может предлагать старую и новую стратегии вместе, поэтому поочерёдный перезапуск не сработает.
advice-step-stop-sticky-data = Брокер не преобразует работающую группу с `cooperative-sticky` из librdkafka, поэтому поочерёдный перезапуск не сработает.
advice-step-stop-own-data = Брокер не преобразует работающую группу, ассайнор которой добавляет в назначения свои данные, а ваш может это делать.
advice-step-stop-unknown = Поочерёдный перезапуск безопасен, только если он описан в документации вашего клиента.
advice-step-remove-members = Статические участники после остановки остаются в группе, и ничего не читается до конца их сессий, то есть { $session }. Чтобы не ждать, исключите их через `removeMembersFromConsumerGroup` в админ-клиенте Java.
advice-step-start-all = Когда группа опустеет, запустите всех консьюмеров с этими настройками.
advice-step-switch-protocol = Выкатите эти настройки. Группа сменит протокол на ходу.
advice-step-not-converted = Если первый новый консьюмер завершится с GROUP_ID_NOT_FOUND, брокер не может преобразовать эту группу на ходу. Тогда остановите всех консьюмеров и запустите их, когда группа опустеет.
advice-step-choose-ids = Дайте каждому процессу уникальное имя, которое не меняется при перезапуске, например имя пода из StatefulSet. Если это Deployment в Kubernetes, дальше не идите: у каждого нового пода новое имя, поэтому при каждом деплое партиции не читались бы целый таймаут сессии.
advice-step-add-ids = Выкатите эти настройки, подставив это имя вместо `NAME-OF-THIS-CONSUMER`. Если в процессе несколько консьюмеров, добавьте каждому номер. Останавливайте каждый старый процесс до запуска его замены.
advice-step-librdkafka-ids = Держите `max.poll.interval.ms` не меньше таймаута сессии и закрывайте консьюмера без вызова `unsubscribe()`.
advice-step-add-ids-listener = Поместите это имя в переменную окружения `INSTANCE_NAME`. Добавьте эти настройки в каждый `@KafkaListener` группы, каждый раз со своим словом вместо `LISTENER`: у двух слушателей не может быть одного id. Потоки Spring нумерует сам. Выкатите изменение, останавливая каждый старый процесс до запуска его замены.
advice-step-add-ids-binding = Поместите это имя в переменную окружения `INSTANCE_NAME`. Добавьте эти настройки для каждого биндинга группы, подставив его имя вместо `BINDING`: у двух биндингов не может быть одного id. Потоки Spring нумерует сам. Выкатите изменение, останавливая каждый старый процесс до запуска его замены.
advice-step-plan-scale-in = Сокращая группу, исключайте участника через админ-клиент или ждите, пока истечёт его сессия.
advice-step-drop-ids = Выкатите это изменение. Статический участник после остановки остаётся в группе, поэтому его партиции не читаются, пока не истечёт его сессия ({ $session }) или пока вы не исключите его через админ-клиент.
advice-step-change-batch =
    { $n ->
        [one] Измените код так, чтобы он запрашивал за раз не больше { $n } записи, и выкатите это.
       *[other] Измените код так, чтобы он запрашивал за раз не больше { $n } записей, и выкатите это.
    }
advice-step-roll = Выкатите эти настройки.
advice-step-spring-auto-commit = Spring не стартует с автокоммитом и ручным `ack-mode`.
advice-step-remove =
    { $keys ->
        [1] Уберите эту настройку везде, где её задаёте: { $keys }.
       *[other] Уберите эти настройки везде, где их задаёте: { $keys }.
    }
advice-step-remove-or-fail =
    { $keys ->
        [1] Уберите эту настройку везде, где её задаёте, иначе консьюмер не стартует: { $keys }.
       *[other] Уберите эти настройки везде, где их задаёте, иначе консьюмер не стартует: { $keys }.
    }

advice-premises = Допущения
advice-premise-title = Допущения
advice-premise-rate =
    { $n ->
        [one] { $n } запись в секунду
        [few] { $n } записи в секунду
        [many] { $n } записей в секунду
       *[other] { $n } записи в секунду
    }
advice-premise-processing = обработка записи { $time }
advice-premise-warm-up = прогрев { $time }
advice-premise-no-warm-up = без прогрева
advice-premise-no-stall = без медленных участников
advice-premise-deploy = перезапуски по { $down } с интервалом { $every }
advice-premise-down = перезапуск за { $down }
advice-premise-pods =
    { $n ->
        [one] { $n } под
        [few] { $n } пода
       *[other] { $n } подов
    } по { $threads ->
        [one] { $threads } консьюмеру
        [few] { $threads } консьюмера
       *[other] { $threads } консьюмеров
    }
advice-premise-start-up = { $time } на старт пода
advice-premise-rollout =
    { $n ->
        [one] выкатка: до { $n } дополнительного пода, недоступных — до { $unavailable }
       *[other] выкатка: до { $n } дополнительных подов, недоступных — до { $unavailable }
    }
advice-premise-recreate = все старые поды останавливаются до старта нового
advice-premise-stateful-set =
    { $n ->
        [one] StatefulSet заменяет { $n } под за раз
        [few] StatefulSet заменяет { $n } пода за раз
       *[other] StatefulSet заменяет { $n } подов за раз
    }
advice-premise-grace = { $time } на остановку пода
advice-premise-autoscale =
    { $n ->
        [one] автоскейлинг от { $least } до { $n } пода
       *[other] автоскейлинг от { $least } до { $n } подов
    }
advice-premise-assignment = нынешнее распределение
advice-premise-edit = Изменить
advice-premise-advice = Что изменить
