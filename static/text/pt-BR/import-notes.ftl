import-and-more = { $items } e mais { $n }

import-note-empty = O grupo não tem membros. Para simular uma queda ou um deploy, defina um número de consumidores.
import-note-invented = Nenhuma saída do `kafka-consumer-groups` lista os membros deste grupo, então eles foram inventados. Aqui, os membros não são lidos dos logs.
import-note-as-java = Este cliente é simulado como o cliente Java. Ele pode se comportar de outro jeito em um rebalance real.
import-note-beyond-client = O cliente do grupo não pode ser simulado com este valor de `{ $name }`, então o cliente Java é usado no lugar. O grupo pode se comportar de outro jeito em um rebalance real.
import-note-others =
    { $n ->
        [1] O texto também tem os parâmetros de mais { WORDS($n) } consumidor. Eles não são usados neste grupo.
       *[other] O texto também tem os parâmetros de mais { WORDS($n) } consumidores. Eles não são usados neste grupo.
    }
import-note-unused-instance-id = Os parâmetros têm um `group.instance.id`, mas os membros que aparecem na saída não são estáticos.
import-note-too-large = A atribuição é grande demais para um cenário. Ela fica de fora, e o grupo se forma de novo.
import-note-rebalancing = O grupo estava em rebalance. A simulação começa como se o rebalance tivesse terminado com esta atribuição.
import-note-migrating =
    { $n ->
        [1] O grupo está migrando para o KIP-848. A simulação começa como ele ficará quando seu único membro clássico também tiver migrado.
       *[other] O grupo está migrando para o KIP-848. A simulação começa como ele ficará quando seus { WORDS($n) } membros clássicos também tiverem migrado.
    }
import-note-idle-unseen = O `--describe` simples omite os membros ociosos. Acrescente a saída de `--members` para ver se há algum.
import-note-unlisted =
    { $n ->
        [1] { CAPITAL(WORDS($n)) } membro é contado, mas não listado, e por isso é considerado ocioso.
       *[other] { CAPITAL(WORDS($n)) } membros são contados, mas não listados, e por isso são considerados ociosos.
    }
import-note-dealt = Nenhuma atribuição foi lida para estes membros, então a estratégia fez uma.
import-note-unowned =
    { $n ->
        [1] { CAPITAL(WORDS($n)) } partição está sem dono na saída e vai para quem tem menos.
       *[other] { CAPITAL(WORDS($n)) } partições estão sem dono na saída e vão para quem tem menos.
    }
import-note-abandoned = De fora, pois o grupo tem offsets ali, mas nenhum membro lê: { $names }.
import-note-unnamed-topics = Nenhuma saída traz os nomes dos tópicos do grupo, então eles foram inventados. Acrescente a saída do `--describe` simples.
import-note-every-topic = Supõe-se que o grupo leia todos os tópicos descritos.
import-note-unread-topics = Na descrição, mas sem leitura por este grupo: { $names }.
import-note-ack-mode = O `ack-mode` do Spring é { $mode }. Ele é simulado como um commit após cada lote.
import-note-own-subscriptions = Supõe-se que cada membro assine só os tópicos que lê agora. Nenhuma saída mostra as assinaturas, então isso não é certo.
import-note-custom-assignor = O assignor do grupo não é um dos do Kafka, então um dos do Kafka é usado no lugar.
import-note-borrowed = Os parâmetros citam outro grupo. Mesmo assim, são usados neste.
import-note-unresolved =
    { $n ->
        [1] O texto não traz um valor literal para { $names }, então esse parâmetro não é lido.
       *[other] O texto não traz um valor literal para { $names }, então esses parâmetros não são lidos.
    }
import-note-two-names = Os parâmetros citam mais de um grupo, e um nome substitui o outro. Se forem de dois consumidores, coloque uma linha com `---` entre eles.
import-note-other-protocol = Os membros que aparecem na saída não usam o protocolo que `group.protocol` escolhe. O protocolo simulado é o da saída; para testar o outro, mude a estratégia.
import-note-unnamed = Nenhum nome foi lido para este grupo, então o nome dele foi inventado.
import-note-set-aside = Sem uso no KIP-848: { $names }.
import-note-only-scaler = O Deployment ou StatefulSet que o ScaledObject escala não está no texto, então valem os padrões do Kubernetes.
import-note-several-workloads = Não está claro qual Deployment ou StatefulSet executa este grupo: há { $n } candidatos. Nenhum rollout é tirado deles. Forneça só o do grupo, ou acrescente o ScaledObject dele.
import-note-others-workloads = Os manifestos são de outro grupo, então nenhum rollout é tirado deles.
import-note-template = Um manifesto é um template com valores não preenchidos, como o de um chart do Helm, então nenhum rollout é tirado dele. Forneça no lugar a saída de `helm template` ou de `kubectl get -o yaml`.
import-note-not-simulated = Nos manifestos, mas fora da simulação: { $names }.
import-note-other-replicas = O manifesto tem `replicas: { $count }`, mas os membros parecem estar em outro número de pods. É esse outro número que é usado.
import-note-other-size = Todos os pods simulados têm o mesmo número de consumidores. Isso dá { $n } no total, que não é o número de membros.
import-note-id-not-of-pod = O id de instância não vem do nome do pod, e em um pod simulado sempre vem. Por isso, os pods ficam de fora, a menos que você os ative.
import-note-ids-of-pods = Supõe-se que os ids de instância venham dos nomes dos pods, que um Deployment muda a cada deploy.
import-note-pods-form-anew = Uma hipótese executa o grupo em pods. Eles começam com o lag atual, mas é a estratégia que faz a atribuição.
import-note-pods-alike = Em pods, todos os consumidores leem todos os tópicos, e ou todos são estáticos ou nenhum é. Para manter as diferenças entre eles em uma hipótese, desative os pods.
import-note-no-static-ids = Ids estáticos não entram na comparação: um Deployment dá um nome novo a cada pod novo, então todo deploy deixaria partições sem leitor por uma sessão inteira. Para testá-los, defina o tipo como `statefulset`.

import-flag-start = O consumidor não vai iniciar.
import-flag-other-protocol = O cliente recusa parâmetros do protocolo que `group.protocol` não escolhe: { $names }. Aqui eles ficam de fora.
import-flag-join = O consumidor talvez não entre.
import-flag-session = Por padrão, o broker recusa um timeout de sessão de { $time }: ele permite de 6 s a 30 min. O broker simulado permite o seu.
import-flag-nobody = Ninguém está consumindo.
import-flag-waiting =
    { $n ->
        [1] O grupo não tem membros, e há { $n } registro em espera.
       *[other] O grupo não tem membros, e há { $n } registros em espera.
    }
import-flag-idle = Consumidores ociosos.
import-flag-spare =
    { $who ->
        [1] { CAPITAL($who) } está sem partição, porque há poucas partições.
       *[other] { CAPITAL($who) } estão sem partição, porque há poucas partições.
    }
import-flag-passed-over =
    { $who ->
        [1] { CAPITAL($who) } está sem partição, embora outros tenham várias. Uma estratégia sticky, ou a uniform do KIP-848, as dividiria por igual.
       *[other] { CAPITAL($who) } estão sem partição, embora outros tenham várias. Uma estratégia sticky, ou a uniform do KIP-848, as dividiria por igual.
    }
import-flag-skew = Desequilíbrio.
import-flag-loads =
    { $n ->
        [1] { $most } tem { WORDS($n) } partição, e { $least } tem { WORDS($few) }.
       *[other] { $most } tem { WORDS($n) } partições, e { $least } tem { WORDS($few) }.
    }
import-flag-lag-skew = Lag concentrado.
import-flag-hot =
    { $total ->
        [1] { $name } concentra { $lag } de { $total } registro de lag. Mais consumidores não ajudam uma única partição: procure uma chave quente ou um registro preso.
       *[other] { $name } concentra { $lag } de { $total } registros de lag. Mais consumidores não ajudam uma única partição: procure uma chave quente ou um registro preso.
    }
import-flag-batch = Um lote pode estourar o intervalo de poll.
import-flag-outlasts = Um lote cheio leva { $batch }, e o consumidor é removido do grupo após { $interval }. Reduza `max.poll.records`, ou mantenha cada registro abaixo de { $allowed }.
import-flag-load = Lento demais.
import-flag-overloaded =
    { $who ->
        [1] { $who } não dá conta com esta taxa e este tempo de processamento.
       *[other] { $who } não dão conta com esta taxa e este tempo de processamento.
    }
import-flag-eager = Ainda é eager.
import-flag-still-eager = O CooperativeSticky está listado junto com uma estratégia eager, então todo rebalance ainda faz todos os consumidores pararem. Remova a outra.
import-flag-assignor = A estratégia não confere.
import-flag-not-its = { $strategy } não teria feito esta atribuição. Os consumidores em execução podem ter outros parâmetros; `--state` mostra a estratégia em uso.
import-flag-nobodys = Nenhuma das estratégias do Kafka teria feito esta atribuição, a menos que faltem linhas. `--state` mostra a estratégia em uso.
import-flag-ignored = Um parâmetro não tem efeito.
import-flag-misspelt = O Kafka não conhece `{ $name }`, na { $place }, e o ignora. Escreva `{ $right }` no lugar.
import-flag-misplaced = O Spring não repassa `{ $name }`, na { $place }, ao consumidor. Escreva `{ $right }` no lugar.
import-flag-list = O Spring transforma a lista da { $place } em nomes terminados em `.0` e `.1`, que o Kafka ignora. Escreva `{ $right }` como um único texto, com vírgulas entre os itens.
import-flag-no-batches = A librdkafka não usa `max.poll.records` em um grupo de consumidores, e as versões mais antigas se recusam a iniciar com ele.
import-flag-maybe-ignored = Um parâmetro talvez não tenha efeito.
import-flag-new-boot = O Spring Boot só tem `max-poll-interval` a partir da versão 3.5. Aqui ele é usado. `spring.kafka.consumer.properties.max.poll.interval.ms` funciona em qualquer versão.
import-flag-has-unit = Um tempo está com unidade.
import-flag-unit = Escreva `{ $name }` como um número de milissegundos. Com unidade, o cliente Java se recusa a iniciar, e a librdkafka lê só o número.
import-flag-unknown-setting = A librdkafka não conhece `{ $name }`, na { $place }. Escreva `{ $right }` no lugar.
import-flag-fencing = Os consumidores podem barrar uns aos outros.
import-flag-shared-id = `group.instance.id` é um nome fixo. Se dois processos iniciarem com ele, o segundo barra o primeiro (fencing); no KIP-848, o segundo é recusado. Aqui, cada consumidor tem seu próprio id.
import-flag-new-id = O id de instância muda a cada início.
import-flag-changing-id = `group.instance.id`, na { $place }, vem de um valor aleatório, do horário ou de um nome de pod que não dura. Um consumidor reiniciado entra como novo membro, e o membro antigo mantém as partições até a sessão expirar. É assim que o deploy é simulado aqui. Use um nome que sobreviva ao reinício, como o nome do pod em um StatefulSet, ou remova o parâmetro.
import-flag-not-plain = Um valor tem comentário ou aspas.
import-flag-comment-or-quotes = Em um arquivo properties, o comentário ou as aspas da { $place } fazem parte do valor de `{ $name }`. O consumidor não inicia com um número ou uma opção assim, e um nome com eles é outro nome. Aqui, o comentário ou as aspas ficam de fora.
import-refusal-poll-interval = A librdkafka recusa um `max.poll.interval.ms` de { $interval }, que é menor que o timeout de sessão de { $session }.
import-refusal-mixed = A librdkafka recusa `cooperative-sticky` na mesma lista que uma estratégia eager.
import-refusal-assignor = A librdkafka só aceita `range`, `roundrobin` e `cooperative-sticky` como estratégias.
import-refusal-reset = A librdkafka recusa este `auto.offset.reset`. Ela aceita `earliest`, `latest` e `error`.
import-refusal-javas = A librdkafka recusa parâmetros que só o cliente Java tem: { $names }.
import-refusal-range = A librdkafka permite no máximo { $most } em `{ $name }`.
import-refusal-manual-ack = O Spring recusa um `ack-mode` manual com o auto-commit ligado. Desligue o auto-commit.
import-refusal-class = O cliente Java exige o nome completo da classe de cada assignor, como `org.apache.kafka.clients.consumer.RangeAssignor`.
import-refusal-java-reset = O cliente Java recusa este `auto.offset.reset`. Ele aceita `earliest`, `latest` e `none`.

import-place = linha { $line } de { $source }
import-origin-read = Lido da saída.
import-origin-read-at = Lido na { $place }.
import-origin-guessed = Estimado. { $why }
import-origin-guessed-at = Estimado a partir da { $place }. { $why }
import-origin-default = O padrão para { $client }.
import-origin-kubernetes = O padrão do Kubernetes.
import-origin-keda = O padrão do KEDA.
import-origin-assumed = Suposto.
import-origin-edited = Definido por você.
import-guess-scanned = Foi encontrado em código ou em um fragmento.
import-guess-own-name = O nome do parâmetro é próprio da sua aplicação.
import-guess-placeholder-default = É o valor padrão de um placeholder.
import-guess-rebalance-timeout = O timeout de rebalance do cliente é usado no lugar.
import-guess-assignment = Combina com a atribuição.
import-guess-balanced = A atribuição combina com uma estratégia sticky.
import-guess-hosts = Vários consumidores estão no mesmo host.
import-guess-split-topics = Os membros leem tópicos diferentes.
import-guess-member-ids = Os ids de membro parecem começar com ids de instância.
import-guess-instance-id-setting = Os parâmetros têm um id de instância.
import-guess-auto-commit-off = O auto-commit está desligado.
import-guess-concurrency = Um processo tem esta quantidade.
import-guess-replicas = Essa linha conta os pods ou contêineres.
import-guess-client-ids = Os membros têm o client id usual deste cliente.
import-guess-library = Essa linha é deste cliente.
import-guess-setting = Esse parâmetro está escrito para este cliente.
import-guess-map = Este cliente costuma ser configurado desse jeito.
import-guess-probe = Isto decorre dos tempos das probes. Um pod real pode levar mais ou menos tempo.
import-guess-least-replicas = O autoscaler mantém pelo menos esta quantidade.
import-guess-running-pods = Os membros parecem estar nesta quantidade de pods.
import-guess-members-over-pods = Os membros são divididos entre os pods.
import-guess-watched = O autoscaler acompanha o lag deste grupo.
import-guess-evictions = O padrão não combina com os logs. Este é o maior valor que combina.
import-guess-rebalances = Dá o mesmo número de rebalances que os logs mostram.
import-guess-slow-batch = É a duração de um poll lento, dividida pelos registros de um lote cheio.
import-guess-offsets = Nos logs, os offsets commitados crescem neste ritmo.
import-client-java = Java
import-client-spring = Spring
import-client-librdkafka = librdkafka
import-client-kafkajs = KafkaJS
import-client-sarama = Sarama
import-client-other = Outro cliente

import-unmodelled = fora do modelo, e por isso ignorado: `{ $names }`
import-skipped-command =
    { $n ->
        [1] { $source }: ignorado por ser um comando: linha { $lines }
       *[other] { $source }: ignorado por ser um comando: linhas { $lines }
    }
import-skipped-message =
    { $n ->
        [1] { $source }: ignorado por ser log ou observação: linha { $lines }
       *[other] { $source }: ignorado por ser log ou observação: linhas { $lines }
    }
import-skipped-profile =
    { $n ->
        [1] { $source }: ignorado por trazer parâmetros de profiles inativos: linha { $lines }
       *[other] { $source }: ignorado por trazer parâmetros de profiles inativos: linhas { $lines }
    }
import-skipped-other-client =
    { $n ->
        [1] { $source }: ignorado por trazer parâmetros de outro cliente: linha { $lines }
       *[other] { $source }: ignorado por trazer parâmetros de outro cliente: linhas { $lines }
    }
import-skipped-other =
    { $n ->
        [1] { $source }: ignorado por não ser saída nem parâmetro do Kafka: linha { $lines }
       *[other] { $source }: ignorado por não ser saída nem parâmetro do Kafka: linhas { $lines }
    }

unreadable-fewer-bytes = o limite é de { DIGITS($most) } MiB, somando todos os arquivos
unreadable-fewer-lines = o limite é de { DIGITS($most) } linhas, somando todos os arquivos
unreadable-fewer-groups = o limite é de { DIGITS($most) } grupos, somando todos os arquivos
unreadable-fewer-workloads = o limite é de { DIGITS($most) } workloads e autoscalers, somando todos os arquivos
unreadable-anything = esperava-se a saída de kafka-consumer-groups --describe, kafka-topics --describe ou rpk group describe, ou os parâmetros de um consumidor
unreadable-tool-failed = a ferramenta falhou aqui; { unreadable-anything }
unreadable-empty-manifest = este manifesto não tem nenhum parâmetro do Kafka; { unreadable-anything }
unreadable-template = este manifesto é um template com valores não preenchidos, como o de um chart do Helm; esperava-se a saída de helm template ou kubectl get -o yaml
unreadable-yaml = esperava-se um YAML válido; confira a indentação, as tabulações e as aspas
unreadable-json = esperava-se um JSON válido no manifesto que começa aqui; confira as vírgulas, as chaves, os colchetes e as aspas
unreadable-header = esperava-se o cabeçalho da tabela acima desta linha, como GROUP TOPIC PARTITION
unreadable-heading = esperava-se { $column } neste cabeçalho
unreadable-fewer-cells =
    { $count ->
        [1] esperava-se { DIGITS($count) } célula, como no cabeçalho, mas há mais
       *[other] esperavam-se { DIGITS($count) } células, como no cabeçalho, mas há mais
    }
unreadable-partition-under = esperava-se um número menor que { DIGITS($limit) } na coluna { $column }
unreadable-figure-under = esperava-se um número ou - na coluna { $column }
unreadable-count-under = esperava-se uma contagem na coluna { $column }
unreadable-topic-under = esperava-se o nome de um tópico na coluna { $column }
unreadable-assignment-under = esperavam-se tantas partições quantas #PARTITIONS indica, como orders(0,1) ou orders:0,1, na coluna { $column }
unreadable-flag-under = esperava-se true ou false na coluna { $column }
unreadable-broker-under = esperava-se um broker, com o id entre parênteses, na coluna { $column }
unreadable-state-under = esperava-se um estado, como Stable ou Empty, na coluna { $column }
unreadable-value-under = esperava-se um valor ou - na coluna { $column }
unreadable-topic-name = esperava-se o nome de um tópico depois de Topic:
unreadable-partitions-after = esperava-se um número depois de { $label }:, de 1 a { DIGITS($most) } partições
unreadable-state-after = esperava-se um estado, como Stable, depois de { $label }
unreadable-count-after = esperava-se uma contagem depois de { $label }
unreadable-number-after = esperava-se um número depois de { $label }
unreadable-name-for = em { $key }, esperava-se um nome
unreadable-time-for = em { $key }, esperava-se um valor em milissegundos, como 45000, ou um tempo, como 45s
unreadable-count-for = em { $key }, esperava-se um número inteiro
unreadable-count-between = em { $key }, esperava-se um número inteiro de { DIGITS($least) } a { DIGITS($most) }
unreadable-portion-for = em { $key }, esperava-se um número de pods ou uma porcentagem, como 25%
unreadable-either-for = em { $key }, esperava-se { $one } ou { $other }
unreadable-flag-for = em { $key }, esperava-se true ou false
unreadable-reset-for = em { $key }, esperava-se earliest, latest, none ou by_duration:PT1H
unreadable-protocol-for = em { $key }, esperava-se classic ou consumer
unreadable-assignors-for = em { $key }, esperavam-se estratégias, separadas por vírgula
