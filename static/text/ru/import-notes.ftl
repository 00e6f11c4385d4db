import-and-more = { $items } и ещё { $n }

import-note-empty = В группе нет участников. Чтобы проиграть падение или деплой, задайте число консьюмеров.
import-note-invented = Нет вывода `kafka-consumer-groups` с участниками этой группы, поэтому они придуманы. Из логов участники сюда не берутся.
import-note-as-java = Этот клиент моделируется как Java-клиент. В настоящем ребалансе он может вести себя иначе.
import-note-beyond-client = Клиент группы нельзя смоделировать с таким значением `{ $name }`, поэтому взят Java-клиент. В настоящем ребалансе группа может вести себя иначе.
import-note-others =
    { $n ->
        [one] В тексте есть настройки ещё { $n } консьюмера. Для этой группы они не используются.
       *[other] В тексте есть настройки ещё { $n } консьюмеров. Для этой группы они не используются.
    }
import-note-unused-instance-id = В настройках есть `group.instance.id`, но участники в выводе не статические.
import-note-too-large = Распределение слишком велико для сценария. Оно опущено, и группа собирается заново.
import-note-rebalancing = В группе шёл ребаланс. Прогон начинается так, будто он закончился этим распределением.
import-note-migrating =
    { $n ->
        [one] Группа переходит на KIP-848. Прогон начинается с состояния после перехода ещё { $n } классического участника.
       *[other] Группа переходит на KIP-848. Прогон начинается с состояния после перехода ещё { $n } классических участников.
    }
import-note-idle-unseen = Простой `--describe` не показывает простаивающих участников. Чтобы их увидеть, добавьте вывод `--members`.
import-note-unlisted =
    { $n ->
        [one] { $n } участник учтён, но не указан в списке и потому считается простаивающим.
        [few] { $n } участника учтены, но не указаны в списке и потому считаются простаивающими.
       *[other] { $n } участников учтены, но не указаны в списке и потому считаются простаивающими.
    }
import-note-dealt = Распределение для этих участников не прочитано, поэтому его составила стратегия.
import-note-unowned =
    { $n ->
        [one] У { $n } партиции в выводе нет владельца, и она достаётся тому, у кого партиций меньше всех.
       *[other] У { $n } партиций в выводе нет владельца, и они достаются тем, у кого партиций меньше всех.
    }
import-note-abandoned = Не учтены, потому что у группы там есть оффсеты, но никто из участников их не читает: { $names }.
import-note-unnamed-topics = В выводе нет имён топиков группы, поэтому они придуманы. Добавьте вывод простого `--describe`.
import-note-every-topic = Считается, что группа читает все описанные топики.
import-note-unread-topics = Описаны, но этой группой не читаются: { $names }.
import-note-ack-mode = `ack-mode` в Spring равен { $mode }. Он моделируется как коммит после каждого батча.
import-note-own-subscriptions = Считается, что каждый участник подписан только на те топики, которые читает сейчас. Подписок в выводе не видно, так что это не точно.
import-note-custom-assignor = Ассайнор группы не входит в Kafka, поэтому взят один из встроенных.
import-note-borrowed = В настройках указана другая группа. Они всё равно применены к этой.
import-note-unresolved =
    { $n ->
        [1] В тексте нет явного значения для { $names }, поэтому эта настройка не прочитана.
       *[other] В тексте нет явных значений для { $names }, поэтому эти настройки не прочитаны.
    }
import-note-two-names = В настройках указано несколько групп, и одно имя заменяет другое. Если это настройки двух консьюмеров, разделите их строкой `---`.
import-note-other-protocol = Участники в выводе используют не тот протокол, который выбран в `group.protocol`. Моделируется протокол из вывода; чтобы попробовать другой, смените стратегию.
import-note-unnamed = Имя этой группы не прочитано, поэтому оно придумано.
import-note-set-aside = В KIP-848 не используется: { $names }.
import-note-only-scaler = В тексте нет Deployment или StatefulSet, который масштабирует этот ScaledObject, поэтому взяты значения Kubernetes по умолчанию.
import-note-several-workloads = Неясно, в каком Deployment или StatefulSet работает эта группа: подходящих { $n }. Выкатка из них не берётся. Оставьте только нужный или добавьте его ScaledObject.
import-note-others-workloads = Манифесты относятся к другой группе, поэтому выкатка из них не берётся.
import-note-template = Один из манифестов — шаблон с незаполненными значениями, например из Helm-чарта, поэтому выкатка из него не берётся. Дайте вместо него вывод `helm template` или `kubectl get -o yaml`.
import-note-not-simulated = Есть в манифестах, но не моделируется: { $names }.
import-note-other-replicas = В манифесте указано `replicas: { $count }`, но участники, похоже, работают в другом числе подов. Взято это число.
import-note-other-size = В модели во всех подах поровну консьюмеров. Всего выходит { $n }, и это не совпадает с числом участников.
import-note-id-not-of-pod = Instance id берётся не из имени пода, а в модели — всегда из него. Поэтому поды не используются, пока вы их не включите.
import-note-ids-of-pods = Считается, что instance id берутся из имён подов, а Deployment меняет их при каждом деплое.
import-note-pods-form-anew = В «Что, если» группа работает в подах. Они начинают с нынешним лагом, но распределение для них составляет стратегия.
import-note-pods-alike = В подах все консьюмеры читают все топики, и статические либо все, либо никто. Чтобы сохранить их различия в «Что, если», выключите поды.
import-note-no-static-ids = Статические id в сравнение не входят: Deployment даёт каждому новому поду новое имя, поэтому при каждом деплое партиции не читались бы целый таймаут сессии. Чтобы их попробовать, выберите тип `statefulset`.

import-flag-start = Консьюмер не стартует.
import-flag-other-protocol = Клиент отвергает настройки протокола, который не выбран в `group.protocol`: { $names }. Здесь они опущены.
import-flag-join = Консьюмер может не вступить в группу.
import-flag-session = По умолчанию брокер отклоняет таймаут сессии { $time }: он допускает от 6 с до 30 мин. Брокер в модели ваш таймаут допускает.
import-flag-nobody = Никто не читает.
import-flag-waiting =
    { $n ->
        [one] В группе нет участников, и { $n } запись ждёт обработки.
        [few] В группе нет участников, и { $n } записи ждут обработки.
       *[other] В группе нет участников, и { $n } записей ждут обработки.
    }
import-flag-idle = Консьюмеры простаивают.
import-flag-spare = У { FORM($who, case: "genitive") } нет партиций, потому что их слишком мало.
import-flag-passed-over = У { FORM($who, case: "genitive") } нет партиций, хотя у других их по нескольку. Sticky-стратегия или uniform из KIP-848 поделила бы их поровну.
import-flag-skew = Перекос.
import-flag-loads =
    { $n ->
        [one] У { $most } { $n } партиция, а у { $least } — { $few }.
        [few] У { $most } { $n } партиции, а у { $least } — { $few }.
       *[other] У { $most } { $n } партиций, а у { $least } — { $few }.
    }
import-flag-lag-skew = Перекос лага.
import-flag-hot =
    { $total ->
        [one] На { $name } приходится { $lag } из { $total } записи лага. Одной партиции новые консьюмеры не помогут: ищите горячий ключ или застрявшую запись.
       *[other] На { $name } приходится { $lag } из { $total } записей лага. Одной партиции новые консьюмеры не помогут: ищите горячий ключ или застрявшую запись.
    }
import-flag-batch = Батч может не уложиться в интервал poll.
import-flag-outlasts = Полный батч занимает { $batch }, а консьюмера исключают из группы через { $interval }. Уменьшите `max.poll.records` или обрабатывайте запись быстрее, чем за { $allowed }.
import-flag-load = Слишком медленно.
import-flag-overloaded =
    { $who ->
        [one] { $who } не успевает при такой скорости и таком времени обработки.
       *[other] { $who } не успевают при такой скорости и таком времени обработки.
    }
import-flag-eager = Всё ещё eager.
import-flag-still-eager = CooperativeSticky указана рядом с eager-стратегией, поэтому каждый ребаланс по-прежнему останавливает всех консьюмеров. Уберите вторую стратегию.
import-flag-assignor = Похоже, стратегия другая.
import-flag-not-its = { $strategy } не даёт такого распределения. Возможно, у работающих консьюмеров другие настройки; действующую стратегию покажет `--state`.
import-flag-nobodys = Такого распределения не даёт ни одна стратегия Kafka, разве что не хватает части строк. Действующую стратегию покажет `--state`.
import-flag-ignored = Настройка не действует.
import-flag-misspelt = Kafka не знает настройки `{ $name }` ({ $place }) и игнорирует её. Напишите `{ $right }`.
import-flag-misplaced = Spring не передаёт консьюмеру `{ $name }` ({ $place }). Напишите `{ $right }`.
import-flag-list = Spring превращает список ({ $place }) в имена с `.0` и `.1` на конце, а Kafka их игнорирует. Запишите `{ $right }` одной строкой, через запятую.
import-flag-no-batches = librdkafka не использует `max.poll.records` в группе консьюмеров, а её старые версии с этой настройкой не стартуют.
import-flag-maybe-ignored = Настройка может не действовать.
import-flag-new-boot = `max-poll-interval` есть в Spring Boot только с версии 3.5. Здесь эта настройка учтена. В любой версии работает `spring.kafka.consumer.properties.max.poll.interval.ms`.
import-flag-has-unit = У времени указана единица.
import-flag-unit = Запишите `{ $name }` числом миллисекунд. С единицей измерения Java-клиент не стартует, а librdkafka читает только число.
import-flag-unknown-setting = librdkafka не знает настройки `{ $name }` ({ $place }). Напишите `{ $right }`.
import-flag-fencing = Консьюмеры могут отсекать друг друга.
import-flag-shared-id = `group.instance.id` задан фиксированным именем. Если с ним стартуют два процесса, второй отсекает первый, а в KIP-848 отказ получает второй. Здесь у каждого консьюмера свой id.
import-flag-new-id = Instance id меняется при каждом старте.
import-flag-changing-id = `group.instance.id` ({ $place }) берётся из случайного значения, времени или непостоянного имени пода. Перезапущенный консьюмер вступает как новый участник, а старый держит партиции до конца своей сессии. Так деплой здесь и моделируется. Возьмите имя, которое переживает перезапуск, например имя пода из StatefulSet, или уберите эту настройку.
import-flag-not-plain = В значении есть комментарий или кавычки.
import-flag-comment-or-quotes = В файле properties комментарий или кавычки ({ $place }) становятся частью значения `{ $name }`. С таким числом или вариантом консьюмер не стартует, а имя с ними — уже другое имя. Здесь комментарий или кавычки отброшены.
import-refusal-poll-interval = librdkafka отвергает `max.poll.interval.ms` в { $interval }: это меньше таймаута сессии в { $session }.
import-refusal-mixed = librdkafka отвергает `cooperative-sticky` в одном списке с eager-стратегией.
import-refusal-assignor = librdkafka принимает только стратегии `range`, `roundrobin` и `cooperative-sticky`.
import-refusal-reset = librdkafka отвергает такой `auto.offset.reset`. Она принимает `earliest`, `latest` и `error`.
import-refusal-javas = librdkafka отвергает настройки, которые есть только в Java-клиенте: { $names }.
import-refusal-range = librdkafka допускает для `{ $name }` не больше { $most }.
import-refusal-manual-ack = Spring отвергает ручной `ack-mode` при включённом автокоммите. Выключите автокоммит.
import-refusal-class = Java-клиенту нужно полное имя класса каждого ассайнора, например `org.apache.kafka.clients.consumer.RangeAssignor`.
import-refusal-java-reset = Java-клиент отвергает такой `auto.offset.reset`. Он принимает `earliest`, `latest` и `none`.

import-place = { $source }, строка { $line }
import-origin-read = Прочитано из вывода.
import-origin-read-at = Прочитано: { $place }.
import-origin-guessed = Догадка. { $why }
import-origin-guessed-at = Догадка ({ $place }). { $why }
import-origin-default = Значение по умолчанию ({ $client }).
import-origin-kubernetes = По умолчанию в Kubernetes.
import-origin-keda = По умолчанию в KEDA.
import-origin-assumed = Допущение.
import-origin-edited = Задано вами.
import-guess-scanned = Значение найдено в коде или во фрагменте.
import-guess-own-name = Имя этой настройки придумано в вашем приложении.
import-guess-placeholder-default = Это значение плейсхолдера по умолчанию.
import-guess-rebalance-timeout = Вместо него взят таймаут ребаланса клиента.
import-guess-assignment = Это сходится с распределением.
import-guess-balanced = Распределение похоже на работу sticky-стратегии.
import-guess-hosts = Несколько консьюмеров работают на одном хосте.
import-guess-split-topics = Участники читают разные топики.
import-guess-member-ids = Похоже, id участников начинаются с instance id.
import-guess-instance-id-setting = В настройках есть instance id.
import-guess-auto-commit-off = Автокоммит выключен.
import-guess-concurrency = Столько консьюмеров в одном процессе.
import-guess-replicas = В этой строке указано число подов или контейнеров.
import-guess-client-ids = У участников обычный для этого клиента client id.
import-guess-library = Эта строка относится к этому клиенту.
import-guess-setting = Эта настройка записана для этого клиента.
import-guess-map = Этот клиент обычно настраивают именно так.
import-guess-probe = Это следует из интервалов его проб. Настоящему поду может понадобиться больше или меньше.
import-guess-least-replicas = Меньше подов автоскейлер не оставляет.
import-guess-running-pods = Похоже, участники работают в таком числе подов.
import-guess-members-over-pods = Участники поделены между подами.
import-guess-watched = Автоскейлер следит за лагом этой группы.
import-guess-evictions = Значение по умолчанию не сходится с логами. Это наибольшее из тех, что сходятся.
import-guess-rebalances = С ним ребалансов столько же, сколько в логах.
import-guess-slow-batch = Это длительность медленного цикла poll, делённая на число записей в полном батче.
import-guess-offsets = С такой скоростью растут закоммиченные оффсеты в логах.
import-client-java = Java
import-client-spring = Spring
import-client-librdkafka = librdkafka
import-client-kafkajs = KafkaJS
import-client-sarama = Sarama
import-client-other = Другой клиент

import-unmodelled = не моделируется и опущено: `{ $names }`
import-skipped-command =
    { $n ->
        [1] { $source }: пропущено как команда: строка { $lines }
       *[other] { $source }: пропущено как команда: строки { $lines }
    }
import-skipped-message =
    { $n ->
        [1] { $source }: пропущено как лог или примечание: строка { $lines }
       *[other] { $source }: пропущено как лог или примечание: строки { $lines }
    }
import-skipped-profile =
    { $n ->
        [1] { $source }: пропущено как настройки неактивных профилей: строка { $lines }
       *[other] { $source }: пропущено как настройки неактивных профилей: строки { $lines }
    }
import-skipped-other-client =
    { $n ->
        [1] { $source }: пропущено как настройки другого клиента: строка { $lines }
       *[other] { $source }: пропущено как настройки другого клиента: строки { $lines }
    }
import-skipped-other =
    { $n ->
        [1] { $source }: пропущено, так как это не вывод и не настройка Kafka: строка { $lines }
       *[other] { $source }: пропущено, так как это не вывод и не настройки Kafka: строки { $lines }
    }

unreadable-fewer-bytes = предел — { DIGITS($most) } МиБ на все файлы
unreadable-fewer-lines =
    { $most ->
        [one] предел — { DIGITS($most) } строка на все файлы
        [few] предел — { DIGITS($most) } строки на все файлы
       *[other] предел — { DIGITS($most) } строк на все файлы
    }
unreadable-fewer-groups =
    { $most ->
        [one] предел — { DIGITS($most) } группа на все файлы
        [few] предел — { DIGITS($most) } группы на все файлы
       *[other] предел — { DIGITS($most) } групп на все файлы
    }
unreadable-fewer-workloads = рабочих нагрузок и автоскейлеров во всех файлах может быть не больше { DIGITS($most) }
unreadable-anything = нужен вывод kafka-consumer-groups --describe, kafka-topics --describe или rpk group describe либо настройки консьюмера
unreadable-tool-failed = здесь утилита завершилась с ошибкой; { unreadable-anything }
unreadable-empty-manifest = в этом манифесте нет настроек Kafka; { unreadable-anything }
unreadable-template = этот манифест — шаблон с незаполненными значениями, например из Helm-чарта; нужен вывод helm template или kubectl get -o yaml
unreadable-yaml = нужен корректный YAML; проверьте отступы, табуляцию и кавычки
unreadable-json = в манифесте, который начинается здесь, нужен корректный JSON; проверьте запятые, скобки и кавычки
unreadable-header = над этой строкой нужен заголовок таблицы, например GROUP TOPIC PARTITION
unreadable-heading = в этом заголовке нужен столбец { $column }
unreadable-fewer-cells =
    { $count ->
        [one] в заголовке { DIGITS($count) } ячейка, а здесь их больше
        [few] в заголовке { DIGITS($count) } ячейки, а здесь их больше
       *[other] в заголовке { DIGITS($count) } ячеек, а здесь их больше
    }
unreadable-partition-under = в столбце { $column } нужно число меньше { DIGITS($limit) }
unreadable-figure-under = в столбце { $column } нужно число или -
unreadable-count-under = в столбце { $column } нужно количество
unreadable-topic-under = в столбце { $column } нужно имя топика
unreadable-assignment-under = в столбце { $column } нужно столько партиций, сколько указано в #PARTITIONS, например orders(0,1) или orders:0,1
unreadable-flag-under = в столбце { $column } нужно true или false
unreadable-broker-under = в столбце { $column } нужен брокер и его id в скобках
unreadable-state-under = в столбце { $column } нужно состояние, например Stable или Empty
unreadable-value-under = в столбце { $column } нужно значение или -
unreadable-topic-name = после Topic: нужно имя топика
unreadable-partitions-after = после { $label }: нужно число партиций от 1 до { DIGITS($most) }
unreadable-state-after = после { $label } нужно состояние, например Stable
unreadable-count-after = после { $label } нужно количество
unreadable-number-after = после { $label } нужно число
unreadable-name-for = для { $key } нужно имя
unreadable-time-for = для { $key } нужны миллисекунды, например 45000, или время вида 45s
unreadable-count-for = для { $key } нужно целое число
unreadable-count-between = для { $key } нужно целое число от { DIGITS($least) } до { DIGITS($most) }
unreadable-portion-for = для { $key } нужно число подов или процент, например 25%
unreadable-either-for = для { $key } нужно { $one } или { $other }
unreadable-flag-for = для { $key } нужно true или false
unreadable-reset-for = для { $key } нужно earliest, latest, none или by_duration:PT1H
unreadable-protocol-for = для { $key } нужно classic или consumer
unreadable-assignors-for = для { $key } нужны стратегии через запятую
