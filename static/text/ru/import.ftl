import-invite = Узнайте, почему в вашей группе идут ребалансы и что с ней сделает падение или деплой.
import-reading = Читаем ваш текст…
import-headline =
    { $group }: { $consumers ->
        [one] { $consumers } консьюмер
        [few] { $consumers } консьюмера
       *[other] { $consumers } консьюмеров
    } на { $partitions ->
        [one] { $partitions } партиции
       *[other] { $partitions } партициях
    } из { $topics ->
        [one] { $topics } топика
       *[other] { $topics } топиков
    }.
import-headline-assumed =
    { $group }: допустим, { $consumers ->
        [one] { $consumers } консьюмер
        [few] { $consumers } консьюмера
       *[other] { $consumers } консьюмеров
    } на { $partitions ->
        [one] { $partitions } партиции
       *[other] { $partitions } партициях
    }, пока вы не вставите больше вывода.
import-headline-behind =
    { $group }: { $consumers ->
        [one] { $consumers } консьюмер
        [few] { $consumers } консьюмера
       *[other] { $consumers } консьюмеров
    } на { $partitions ->
        [one] { $partitions } партиции
       *[other] { $partitions } партициях
    } из { $topics ->
        [one] { $topics } топика
       *[other] { $topics } топиков
    }, лаг — { $lag ->
        [one] { $lag } запись
        [few] { $lag } записи
       *[other] { $lag } записей
    }.
import-more = и ещё { $n }

import-paste = Вставьте или перетащите
import-text = Вывод утилит и настройки
import-placeholder = Вставьте текст или перетащите файлы.
import-pasted = Вставленный текст
import-large-paste = Длинная вставка { $n }
import-problem = { $source }: { $why }
import-open = Открыть файлы
import-sample = Взять пример
import-clear = Очистить
import-remove = Убрать этот файл
import-remove-name = Убрать { $name }
import-show-line = Показать строку
import-unopened = браузер не смог прочитать этот файл
import-privacy = Ничто не покидает ваш браузер. В ссылки попадает только то, что моделируется, вместе с именами, если вы их не замените. Этот текст, пароли и адреса хостов в них не попадают никогда.

import-guide = Что вставлять
import-guide-any = Что угодно из этого списка, в любом сочетании и порядке. Приглашения оболочки, предупреждения и переносы строк не мешают.
import-guide-logs = Почему был ребаланс
    .how = Логи консьюмеров, брокеров или те и другие: целые файлы, gzip или несколько строк. Консьюмеры могут быть на Java, librdkafka, KafkaJS или Sarama.
import-guide-offsets = Участники, распределение и лаг
    .how = `kafka-consumer-groups --describe --group NAME` или `rpk group describe NAME`
import-guide-members = Простаивающие участники и статические id
    .how = `kafka-consumer-groups --describe --group NAME --members --verbose`
import-guide-state = Действующая стратегия
    .how = `kafka-consumer-groups --describe --group NAME --state`
import-guide-settings = Таймауты, батчи и коммиты
    .how = Настройки консьюмера в properties, YAML, JSON, переменных окружения или исходном коде либо часть лога, которая начинается с `ConsumerConfig values:`
import-guide-manifests = Поды, выкатки и автоскейлинг
    .how = Deployment или StatefulSet группы и её ScaledObject: файлы или вывод `kubectl get -o yaml`
import-guide-topics = Число партиций
    .how = `kafka-topics --describe`

import-read = Что прочитано
import-read-state = Состояние
import-read-protocol = Протокол
import-read-assignor = Стратегия
import-read-members = Участники
import-read-at-least = не меньше { $n }
import-read-partitions = Партиции
import-read-lag = Лаг
import-read-topics = Топики описаны
import-read-yes = Да
import-read-no = Нет
import-state-stable = Stable
import-state-rebalancing = Идёт ребаланс
import-state-empty = Empty
import-protocol-classic = Классический
import-protocol-consumer = Consumer (KIP-848)
import-left-out =
    { $n ->
        [one] { $n } настройка не учтена
        [few] { $n } настройки не учтены
       *[other] { $n } настроек не учтено
    }
    .why = Модели они не нужны, поэтому их значения не сохранены.
import-skipped =
    { $n ->
        [one] { $n } строка пропущена
        [few] { $n } строки пропущены
       *[other] { $n } строк пропущено
    }

import-group = Группа в начале прогона
import-choice =
    { $n ->
        [one] Одна из { $n } группы
       *[other] Одна из { $n } групп
    }
import-consumer = Консьюмер
import-static = статический
import-idle = в простое

import-flags = Стоит взглянуть
import-flag-none = В прочитанном нет ни простаивающих консьюмеров, ни перекоса.
import-flag-budget =
    { $n ->
        [one] Полный батч из { $n } записи не уложится в интервал poll ({ $interval }), как только обработка записи станет занимать в среднем { $allowed }.
       *[other] Полный батч из { $n } записей не уложится в интервал poll ({ $interval }), как только обработка записи станет занимать в среднем { $allowed }.
    }

import-assumptions = Допущения
    .why = Проверьте отмеченные значения: это догадки или допущения. Вашу скорость и время обработки не выводит ни одна утилита. Если очистить поле, вернётся исходное значение.
import-assumptions-load = Нагрузка
import-assumptions-settings = Настройки
import-assumptions-what-if = Деплой и расширение
import-assumptions-pods = Kubernetes
import-assumptions-autoscaler = Автоскейлер
import-reset = Сбросить допущения
import-set-aside = Допущения, которые вы меняли раньше, здесь не используются.
import-restore = Вернуть их
import-place-pasted = строка { $line }
import-subscriptions-all = Все топики
import-subscriptions-own = Свои топики
import-key-rate = Записей в секунду
    .tip = В сумме по всем топикам группы, поровну на их партиции.
import-key-processing = Время обработки
    .tip = Среднее, например 500us или 20ms.
import-key-warm-up = Прогрев
    .tip = Время на заполнение кешей, когда консьюмер получает партиции.
import-key-consumers = Консьюмеры
import-key-partitions = Партиции
import-key-strategy = Стратегия
    .tip = Sticky и CooperativeSticky дают одинаковое распределение. Различить их позволяет вывод --state.
import-key-client = Клиент
    .tip = От него зависят значения по умолчанию, модель группы и советы. Клиенты Confluent для Python, Go, .NET и JavaScript — это librdkafka.
import-key-static = Статические участники
    .tip = У каждого свой group.instance.id. Их видно в выводе --members.
import-key-subscriptions = Каждый подписан на
import-key-batch = Записей за раз
    .tip = Сколько записей приложение запрашивает у librdkafka за один вызов.
import-key-commit = Коммиты
import-key-down = Перезапуск занимает
import-key-every = Интервал перезапусков
import-key-wave = Процессов в одном перезапуске
import-key-add = Добавить консьюмеров
import-key-together = Один процесс на хост
    .tip = Консьюмеры одного хоста падают и перезапускаются вместе, как потоки одного процесса.
import-key-pods = «Что, если» в подах
    .tip = Без этого деплой перезапускает консьюмеров волнами, начиная с нынешнего распределения.
import-key-kind = Тип
import-key-replicas = Поды
import-key-threads = Консьюмеров в поде
import-key-start-up = Под стартует за
    .tip = От его создания до старта консьюмеров и готовности. В манифестах этого нет.
import-key-ready-after = Проба увидит его через
    .tip = От старта его консьюмеров до успешной readiness-пробы. Предполагается половина периода пробы. Без этого промежутка новый и старый поды попадают в один ребаланс.
import-key-min-ready = От готовности до доступности
    .tip = minReadySeconds. Столько выкатка ждёт каждый новый под.
import-key-recreate = Сначала остановить старые поды
    .tip = Стратегия Recreate.
import-key-parallel = Запуск и остановка подов параллельно
    .tip = podManagementPolicy со значением Parallel.
import-key-grace = Grace-период
    .tip = terminationGracePeriodSeconds. Консьюмера, который к этому времени ещё работает, убивают.
import-key-pre-stop = Хук preStop занимает
import-key-autoscale = Масштабировать по лагу
    .tip = KEDA добавляет и убирает поды во время падения или деплоя. Её действия зависят от скорости поступления записей.
import-key-scale-down-window = Окно сокращения

import-what-if = Что, если
import-what-if-searching = Ищем настройки получше
import-what-if-crash = Упадёт консьюмер
    .how = Самый загруженный, внезапно
    .pods = Весь его под; Kubernetes его перезапустит
import-what-if-deploy = Пройдёт деплой
    .how = Перезапуск по очереди
    .pods = Выкатка из вашего манифеста
import-what-if-scale-out = Группа вырастет
    .how = Вступят новые консьюмеры
    .pods = Стартуют новые поды
import-play = Открыть в песочнице
import-replace-names = Заменить имена номерами
import-refused = В таком виде группу нельзя смоделировать: { $why }.
import-refused-field = Сначала исправьте или очистите поле «{ $field }» в разделе «Допущения».
