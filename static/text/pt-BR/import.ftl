import-invite = Veja por que o seu grupo faz rebalance, e o que uma queda ou um deploy faria com ele.
import-reading = Lendo o seu texto…
import-headline =
    { $group }: { $consumers ->
        [1] { WORDS($consumers) } consumidor
       *[other] { WORDS($consumers) } consumidores
    } em { $partitions ->
        [1] { WORDS($partitions) } partição
       *[other] { WORDS($partitions) } partições
    } de { $topics ->
        [1] { WORDS($topics) } tópico
       *[other] { WORDS($topics) } tópicos
    }.
import-headline-assumed =
    { $group }: supondo { $consumers ->
        [1] { WORDS($consumers) } consumidor
       *[other] { WORDS($consumers) } consumidores
    } em { $partitions ->
        [1] { WORDS($partitions) } partição
       *[other] { WORDS($partitions) } partições
    }, até você colar mais saídas.
import-headline-behind =
    { $group }: { $consumers ->
        [1] { WORDS($consumers) } consumidor
       *[other] { WORDS($consumers) } consumidores
    } em { $partitions ->
        [1] { WORDS($partitions) } partição
       *[other] { WORDS($partitions) } partições
    } de { $topics ->
        [1] { WORDS($topics) } tópico
       *[other] { WORDS($topics) } tópicos
    }, com lag de { $lag ->
        [1] { $lag } registro
       *[other] { $lag } registros
    }.
import-more = e mais { $n }

import-paste = Cole ou arraste
import-text = Saídas de ferramentas e parâmetros
import-placeholder = Cole aqui, ou arraste arquivos para a página.
import-pasted = Texto colado
import-large-paste = Texto longo { $n }
import-problem = { $source }: { $why }
import-open = Abrir arquivos
import-sample = Testar um exemplo
import-clear = Limpar
import-remove = Remover este arquivo
import-remove-name = Remover { $name }
import-show-line = Mostrar a linha
import-unopened = o navegador não conseguiu ler este arquivo
import-privacy = Nada sai do seu navegador. Os links só contêm o que é simulado, com os nomes, a menos que você os troque. Eles nunca contêm este texto, senhas nem endereços de hosts.

import-guide = O que colar
import-guide-any = Qualquer um destes, em qualquer combinação e ordem. Prompts, avisos e linhas quebradas não atrapalham.
import-guide-logs = Por que houve rebalance
    .how = Logs dos consumidores, dos brokers ou de ambos: arquivos inteiros, gzip ou algumas linhas. Os consumidores podem ser Java, librdkafka, KafkaJS ou Sarama.
import-guide-offsets = Membros, atribuição e lag
    .how = `kafka-consumer-groups --describe --group NAME` ou `rpk group describe NAME`
import-guide-members = Membros ociosos e ids estáticos
    .how = `kafka-consumer-groups --describe --group NAME --members --verbose`
import-guide-state = A estratégia em uso
    .how = `kafka-consumer-groups --describe --group NAME --state`
import-guide-settings = Timeouts, lotes e commits
    .how = Properties, YAML, JSON, variáveis de ambiente ou código-fonte de um consumidor, ou o trecho de log que começa com `ConsumerConfig values:`
import-guide-manifests = Pods, rollouts e autoscaling
    .how = O Deployment ou StatefulSet e o ScaledObject do grupo, como arquivos ou vindos de `kubectl get -o yaml`
import-guide-topics = Número de partições
    .how = `kafka-topics --describe`

import-read = O que foi lido
import-read-state = Estado
import-read-protocol = Protocolo
import-read-assignor = Estratégia
import-read-members = Membros
import-read-at-least = pelo menos { $n }
import-read-partitions = Partições
import-read-lag = Lag
import-read-topics = Tópicos descritos
import-read-yes = Sim
import-read-no = Não
import-state-stable = Stable
import-state-rebalancing = Em rebalance
import-state-empty = Empty
import-protocol-classic = Clássico
import-protocol-consumer = Consumer (KIP-848)
import-left-out =
    { $n ->
        [1] { $n } parâmetro ficou de fora
       *[other] { $n } parâmetros ficaram de fora
    }
    .why = A simulação não os usa, então os valores deles não foram guardados.
import-skipped =
    { $n ->
        [1] { $n } linha ignorada
       *[other] { $n } linhas ignoradas
    }

import-group = O grupo no início da simulação
import-choice =
    { $n ->
        [1] Um de { $n } grupo
       *[other] Um de { $n } grupos
    }
import-consumer = Consumidor
import-static = estático
import-idle = ocioso

import-flags = Vale conferir
import-flag-none = Nenhum consumidor ocioso e nenhum desequilíbrio no que foi lido.
import-flag-budget = Um lote cheio, de { $n }, estoura o intervalo de poll de { $interval } assim que um registro passa a levar { $allowed } em média.

import-assumptions = Premissas
    .why = Confira os valores marcados, que foram estimados ou supostos. Nenhuma ferramenta mostra a sua taxa nem o seu tempo de processamento. Se você esvaziar um campo, ele volta ao valor original.
import-assumptions-load = Carga
import-assumptions-settings = Parâmetros
import-assumptions-what-if = Deploy e scale-out
import-assumptions-pods = Kubernetes
import-assumptions-autoscaler = Autoscaler
import-reset = Redefinir premissas
import-set-aside = As premissas que você alterou antes não são usadas aqui.
import-restore = Usá-las de novo
import-place-pasted = linha { $line }
import-subscriptions-all = Todos os tópicos
import-subscriptions-own = Os próprios tópicos
import-key-rate = Registros por segundo
    .tip = O total de todos os tópicos do grupo, distribuído por igual entre as partições.
import-key-processing = Tempo por registro
    .tip = A média, como 500us ou 20ms.
import-key-warm-up = Aquecimento
    .tip = Tempo para recarregar os caches quando um consumidor recebe partições.
import-key-consumers = Consumidores
import-key-partitions = Partições
import-key-strategy = Estratégia
    .tip = O Sticky e o CooperativeSticky dão a mesma atribuição. A saída de --state os distingue.
import-key-client = Cliente
    .tip = Define os padrões, como o grupo é simulado e as recomendações. Os clientes da Confluent para Python, Go, .NET e JavaScript são librdkafka.
import-key-static = Membros estáticos
    .tip = Cada um tem seu próprio group.instance.id. A saída de --members os mostra.
import-key-subscriptions = Cada um assina
import-key-batch = Registros por vez
    .tip = Quantos registros a aplicação pede à librdkafka em uma chamada.
import-key-commit = Commits
import-key-down = Um reinício leva
import-key-every = Começa um a cada
import-key-wave = Processos reiniciados juntos
import-key-add = Consumidores adicionados
import-key-together = Um processo por host
    .tip = Os consumidores de um mesmo host caem e reiniciam juntos, como as threads de um processo.
import-key-pods = Simular hipóteses em pods
    .tip = Sem isto, o deploy reinicia os consumidores em ondas, a partir da atribuição atual.
import-key-kind = Tipo
import-key-replicas = Pods
import-key-threads = Consumidores por pod
import-key-start-up = Um pod inicia em
    .tip = Da criação do pod até os consumidores iniciarem e ele ficar pronto. Nenhum manifesto informa isso.
import-key-ready-after = Até uma probe o detectar
    .tip = Do início dos consumidores até a readiness probe passar. A estimativa é metade do período da probe. Sem esse intervalo, um pod novo e um antigo entram no mesmo rebalance.
import-key-min-ready = Disponível após estar pronto por
    .tip = minReadySeconds. O rollout espera este tempo por cada pod novo.
import-key-recreate = Parar antes todos os pods antigos
    .tip = A estratégia Recreate.
import-key-parallel = Iniciar e parar pods em paralelo
    .tip = A podManagementPolicy Parallel.
import-key-grace = Prazo de tolerância
    .tip = terminationGracePeriodSeconds. Um consumidor que ainda estiver rodando após este tempo é morto.
import-key-pre-stop = O hook preStop leva
import-key-autoscale = Escalar pelo lag
    .tip = O KEDA adiciona e remove pods durante uma queda ou um deploy. O que ele faz depende da taxa de registros.
import-key-scale-down-window = Janela de scale-down

import-what-if = Hipóteses
import-what-if-searching = Procurando parâmetros melhores
import-what-if-crash = Um consumidor cai
    .how = O mais carregado, sem aviso
    .pods = O pod inteiro, que o Kubernetes reinicia
import-what-if-deploy = Um rolling deploy
    .how = Reinicia um por vez
    .pods = O rollout do seu manifesto
import-what-if-scale-out = Um scale-out
    .how = Entram novos consumidores
    .pods = Novos pods iniciam
import-play = Abrir no playground
import-replace-names = Trocar nomes por números
import-refused = O grupo não pode ser simulado como está: { $why }.
import-refused-field = Primeiro corrija ou esvazie o campo “{ $field }”, em Premissas.
