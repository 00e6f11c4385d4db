advice-title = O que cada alternativa muda, na execução inteira
advice-cheap = Um rebalance eager faz todos pararem, mas só pelo tempo do lote mais lento e do aquecimento. Se os seus consumidores preenchem caches ou têm lotes longos, inclua isso nas premissas antes de confiar nestes números.
advice-name = Mudando para { $name }
advice-verdict-worse = Pior neste caso.
advice-verdict-no-cure = Isto não resolve o problema.
advice-verdict-cures-refusal = Melhor neste caso: nenhum consumidor é recusado, ao contrário do que ocorre com os parâmetros atuais.
advice-verdict-cures-loss = Melhor neste caso: não perde registros, e os parâmetros atuais perdem.
advice-verdict-recovers = Melhor neste caso: o grupo se recupera, e com os parâmetros atuais, não.
advice-verdict-same = Não faz diferença neste caso.
advice-verdict-waits-alike = A maior espera é praticamente a mesma.
advice-verdict-waits-less = A espera é menor neste caso.
advice-verdict-waits-longer = A espera é maior neste caso.
advice-verdict-heartbeats = A espera é maior, porque cada repasse aguarda um heartbeat.
advice-verdict-kept = A espera é maior, porque as partições ficam guardadas para o dono enquanto ele está fora do ar.
advice-verdict-session = A espera é maior, porque um consumidor em silêncio só é removido após um timeout de sessão de { $session }, em vez de { $own }.
advice-verdict-trade = Afeta menos partições, o que ajuda se um aquecimento ou um membro lento encarece cada rebalance.
advice-verdict-calmer = Afeta menos partições.
advice-verdict-rougher = Afeta mais partições.
advice-gains = Ganha
advice-losses = Perde
advice-nothing = Nada nesta execução.
advice-instead = { $figure } em vez de { $own }

advice-syntax = Como os parâmetros são escritos
advice-syntax-properties = Properties
advice-syntax-spring-yaml = Spring YAML
advice-syntax-spring-properties = Spring properties
advice-syntax-cloud-stream = Cloud Stream
advice-syntax-other = Outro cliente
advice-own-assignor = O grupo tem um assignor próprio
advice-client-java = O cliente Java
advice-client-spring = Spring
advice-client-librdkafka = librdkafka
advice-client-kafkajs = KafkaJS
advice-client-sarama = Sarama
advice-client-other = Seu cliente
advice-caveat = Estes resultados são do cliente Java, e com { $client } eles podem ser diferentes. Duplicatas, registros pulados e erros ficam de fora, porque dependem de quando o cliente faz commit.
advice-caveat-other = Estes resultados são do cliente Java, e com o seu cliente eles podem ser diferentes. Duplicatas, registros pulados e erros ficam de fora, porque dependem de quando o cliente faz commit.
advice-caveat-spring = Estes resultados são do cliente Java, que o Spring usa. Os erros ficam de fora, porque o Spring tenta de novo um commit recusado por um rebalance.
advice-caveat-spring-revoke = Estes resultados são do cliente Java puro. Duplicatas e erros ficam de fora, porque o Spring também faz commit quando libera uma partição.
advice-caveat-simulated = Estes resultados foram obtidos com { $client }, e a recomendação é para outro cliente. Os números que dependem de quando o cliente faz commit ficam de fora.
advice-caveat-kafkajs = O KafkaJS só envia heartbeats entre os registros, então um registro lento pode fazer a sessão do consumidor expirar.
advice-spring-overrides = Um parâmetro definido em um listener ou binding específico prevalece sobre o da aplicação. Se você tiver um parâmetro assim, mude-o lá também.
advice-lacks-kafkajs = O KafkaJS não tem estratégia cooperativa, ids estáticos nem KIP-848, então nenhum deles é recomendado.
advice-lacks-sarama = O Sarama não tem o KIP-848, então ele não é recomendado.
advice-unsimulated-sarama = O Sarama tem uma estratégia cooperativa a partir da versão 1.60.1, mas ela não é simulada e, por isso, não entra na comparação.
advice-obstacle-static = { $client } não tem ids estáticos.
advice-obstacle-protocol = { $client } não tem o KIP-848.
advice-obstacle-assignor = { $client } não tem a estratégia { $strategy }.
advice-obstacle-custom = Este assignor só existe aqui. Antes, ele precisa ser escrito para o seu cliente.
advice-obstacle-mixed = A librdkafka não inicia com uma estratégia eager e uma cooperativa na mesma lista.
advice-obstacle-session = A librdkafka não inicia com um timeout de sessão acima de `max.poll.interval.ms`.
advice-obstacle-setting = { $client } não usa { $key } como o cliente Java, então esta mudança não é recomendada.
advice-obstacle-names = Ids estáticos não são recomendados em um Deployment. Cada pod novo tem um nome novo, então todo deploy deixaria partições sem leitor por um timeout de sessão inteiro. Ids estáticos podem ajudar se você mudar para um StatefulSet.
advice-obstacle-other = { $client } não permite esta mudança.

advice-drawback-stop = É preciso parar o grupo inteiro uma vez para fazer esta mudança.
advice-drawback-commits = O consumidor continua lendo durante o rebalance, e um commit manual pode falhar nessa hora. Se falhar, faça poll e commit de novo.
advice-drawback-auto-commit = Com auto-commit, a librdkafka pode commitar um registro antes de ele ser processado, e então uma queda o perde. Para evitar isso, desligue `enable.auto.offset.store` e armazene você mesmo cada offset após o processamento.
advice-drawback-store = Com `enable.auto.offset.store` desligado, a própria aplicação precisa armazenar cada offset após o processamento. Caso contrário, nada é commitado.
advice-drawback-two-rounds = Mover uma partição entre consumidores em execução leva dois rebalances.
advice-drawback-broker-decides = O broker define o timeout de sessão e o intervalo de heartbeat, e o assignor do próprio cliente deixa de ser executado. Um grupo pode ter seu próprio `consumer.session.timeout.ms`, por padrão de 45 s a 60 s.
advice-drawback-group-session = O broker define o timeout de sessão. Um grupo pode ter seu próprio `consumer.session.timeout.ms`, por padrão de 45 s a 60 s.
advice-drawback-joins = Partições de mesmo número em tópicos diferentes deixam de ficar no mesmo consumidor. Um join de dois tópicos pode depender disso.
advice-drawback-server-range = Para manter a distribuição do Range, defina `group.remote.assignor` como `range`.
advice-drawback-other-session = Seu timeout de sessão passa de { $own } para { $session }. Só ele decide em quanto tempo uma queda é percebida.
advice-drawback-incumbent = No KIP-848, um segundo consumidor com o mesmo id de instância é recusado e encerra, enquanto o primeiro mantém o lugar. Por isso, após uma queda, o substituto falha até a sessão antiga expirar.
advice-drawback-range = O Range dá as partições que sobram de cada tópico aos mesmos consumidores.
advice-drawback-static = Ninguém lê as partições de um consumidor parado até ele voltar, por até { $session }. Mantenha o timeout de sessão acima do tempo que um reinício leva.
advice-drawback-session = Com o timeout de sessão maior, uma queda passa despercebida por até { $session }.
advice-drawback-short-session = Um consumidor que fica { $time } em silêncio, por uma pausa ou pela rede, é removido do grupo.
advice-drawback-hang = Um rebalance pode esperar até { $time } por um consumidor travado.
advice-drawback-batches = O que você faz uma vez por lote, como um commit, passa a ser feito com mais frequência.
advice-drawback-heartbeats = O broker recebe mais heartbeats.
advice-drawback-more-commits = O broker recebe mais commits.

advice-rollout = Como implantar
advice-copied = As linhas estão na área de transferência.
advice-step-check-client = Procure estes parâmetros no manual do seu cliente, que pode escrevê-los de outro jeito. Pare aqui se ele não os tiver: o kafka-go, por exemplo, não tem estratégia cooperativa, ids estáticos nem KIP-848.
advice-step-check-sarama = Confira se `config.Version` é 2.4 ou posterior. A estratégia cooperativa também exige o Sarama 1.60.1 ou posterior.
advice-step-check-versions = Confira se os brokers rodam o Kafka 4.0 ou posterior, com a feature `group.version` em 1 ou mais.
advice-step-java-version = O cliente Java também precisa ser 4.0 ou posterior.
advice-step-spring-version = O cliente Java também precisa ser 4.0 ou posterior, como no Spring Boot 4.
advice-step-librdkafka-version = A librdkafka precisa ser 2.12 ou posterior. Se você assina por regex, ela agora precisa casar com o nome inteiro do tópico.
advice-step-check-upgrade = Confira se `group.consumer.migration.policy` nos brokers é `bidirectional` (o padrão) ou `upgrade`. Se não for, não use rolling restart: pare todos os consumidores, espere o grupo ficar vazio e então inicie-os com as linhas abaixo.
advice-step-check-downgrade = Confira se `group.consumer.migration.policy` nos brokers é `bidirectional` (o padrão) ou `downgrade`. Se não for, não use rolling restart: pare todos os consumidores, espere o grupo ficar vazio e então inicie-os com as linhas abaixo.
advice-step-check-session-limits = Primeiro mude `group.min.session.timeout.ms` ou `group.max.session.timeout.ms` nos brokers. Por padrão, eles recusam um timeout de sessão fora da faixa de 6 s a 30 min.
advice-step-check-own-assignor = O seu assignor próprio deixará de ser executado. Pare aqui se a aplicação depende dele, como o Kafka Streams.
advice-step-check-listener = Se você tem um listener de rebalance, revise-o: ele só vai receber as partições que mudam de dono.
advice-step-incremental-assign = Um listener que chama `assign()` precisa passar a chamar `incremental_assign()` e `incremental_unassign()`.
advice-step-check-handler = Revise o seu handler: `Setup` e `Cleanup` deixarão de rodar a cada rebalance.
advice-step-add-commits = Primeiro faça a própria aplicação commitar os offsets. Sem auto-commit, nada mais os commita.
advice-step-offer-both = Primeiro implante as duas estratégias, pois os membros precisam de uma estratégia em comum.
advice-step-offer-both-if-old = Primeiro implante as duas estratégias. Pule este passo se os seus clientes usam a lista padrão do Kafka 3.0 ou posterior, que é igual a esta.
advice-step-keep-yours = Se hoje o grupo usa outra estratégia, coloque-a no lugar da primeira.
advice-step-name-own = Troque `YOUR_ASSIGNOR` pelo que você usa hoje.
advice-step-drop-old = Quando todos os consumidores tiverem as duas estratégias, implante só a nova.
advice-step-stop-all = Pare todos os consumidores.
advice-step-stop-mixed = A librdkafka não consegue oferecer a estratégia antiga e a nova juntas, então um rolling restart falharia.
advice-step-stop-sticky-data = O broker não converte um grupo em execução que usa o `cooperative-sticky` da librdkafka, então um rolling restart falharia.
advice-step-stop-own-data = O broker não converte um grupo em execução cujo assignor acrescenta dados às atribuições, e o seu assignor talvez faça isso.
advice-step-stop-unknown = Um rolling restart só é seguro se o manual do seu cliente descrever um.
advice-step-remove-members = Membros estáticos continuam no grupo quando param, e nada é lido até as sessões deles expirarem, após { $session }. Para evitar essa espera, remova-os com `removeMembersFromConsumerGroup`, do admin client de Java.
advice-step-start-all = Quando o grupo estiver vazio, inicie todos os consumidores com isto.
advice-step-switch-protocol = Implante isto. O grupo troca de protocolo em plena execução.
advice-step-not-converted = Se o primeiro consumidor novo falhar com GROUP_ID_NOT_FOUND, o broker não consegue converter este grupo em execução. Nesse caso, pare todos os consumidores e inicie-os quando o grupo estiver vazio.
advice-step-choose-ids = Dê a cada processo um nome único, que continue o mesmo após um reinício, como o nome do pod em um StatefulSet. Pare aqui se ele roda como Deployment do Kubernetes: cada pod novo tem um nome novo, então todo deploy deixaria partições sem leitor por um timeout de sessão inteiro.
advice-step-add-ids = Implante isto, com esse nome no lugar de `NAME-OF-THIS-CONSUMER`. Se um processo tem vários consumidores, acrescente um número para cada um. Pare cada processo antigo antes de iniciar o substituto.
advice-step-librdkafka-ids = Mantenha `max.poll.interval.ms` igual ou maior que o timeout de sessão, e encerre sem chamar `unsubscribe()`.
advice-step-add-ids-listener = Coloque esse nome na variável de ambiente `INSTANCE_NAME`. Acrescente isto a cada `@KafkaListener` do grupo, com uma palavra diferente no lugar de `LISTENER` em cada um: dois listeners não podem ter o mesmo id. O próprio Spring numera as threads. Implante, e pare cada processo antigo antes de iniciar o substituto.
advice-step-add-ids-binding = Coloque esse nome na variável de ambiente `INSTANCE_NAME`. Acrescente isto para cada binding do grupo, com o nome do binding no lugar de `BINDING`: dois bindings não podem ter o mesmo id. O próprio Spring numera as threads. Implante, e pare cada processo antigo antes de iniciar o substituto.
advice-step-plan-scale-in = Ao reduzir o grupo, remova o membro com o admin client, ou espere a sessão dele expirar.
advice-step-drop-ids = Implante esta mudança. Um membro estático continua no grupo quando encerra, então as partições dele não são lidas até a sessão expirar, após { $session }, ou até você removê-lo com o admin client.
advice-step-change-batch =
    { $n ->
        [1] Mude o seu código para pedir um registro por vez, e implante essa mudança.
       *[other] Mude o seu código para pedir no máximo { $n } registros por vez, e implante essa mudança.
    }
advice-step-roll = Implante isto.
advice-step-spring-auto-commit = O Spring não inicia com auto-commit e um `ack-mode` manual.
advice-step-remove =
    { $keys ->
        [1] Remova este parâmetro de onde estiver definido: { $keys }.
       *[other] Remova estes parâmetros de onde estiverem definidos: { $keys }.
    }
advice-step-remove-or-fail =
    { $keys ->
        [1] Remova este parâmetro de onde estiver definido, ou o consumidor se recusará a iniciar: { $keys }.
       *[other] Remova estes parâmetros de onde estiverem definidos, ou o consumidor se recusará a iniciar: { $keys }.
    }

advice-premises = Premissas
advice-premise-title = Supondo
advice-premise-rate =
    { $n ->
        [1] { $n } registro por segundo
       *[other] { $n } registros por segundo
    }
advice-premise-processing = { $time } por registro
advice-premise-warm-up = { $time } de aquecimento
advice-premise-no-warm-up = nenhum aquecimento
advice-premise-no-stall = nenhum membro lento
advice-premise-deploy = reinícios de { $down }, a cada { $every }
advice-premise-down = um reinício de { $down }
advice-premise-pods =
    { $n ->
        [1]
            { $threads ->
                [1] { $n } pod de { $threads } consumidor
               *[other] { $n } pod de { $threads } consumidores
            }
       *[other]
            { $threads ->
                [1] { $n } pods de { $threads } consumidor
               *[other] { $n } pods de { $threads } consumidores
            }
    }
advice-premise-start-up = { $time } para iniciar um pod
advice-premise-rollout =
    { $n ->
        [1]
            { $unavailable ->
                [1] um rollout com até { $n } pod a mais e { $unavailable } indisponível
               *[other] um rollout com até { $n } pod a mais e { $unavailable } indisponíveis
            }
       *[other]
            { $unavailable ->
                [1] um rollout com até { $n } pods a mais e { $unavailable } indisponível
               *[other] um rollout com até { $n } pods a mais e { $unavailable } indisponíveis
            }
    }
advice-premise-recreate = todos os pods antigos param antes de um novo iniciar
advice-premise-stateful-set =
    { $n ->
        [1] um StatefulSet que troca { $n } pod por vez
       *[other] um StatefulSet que troca { $n } pods por vez
    }
advice-premise-grace = { $time } para um pod parar
advice-premise-autoscale =
    { $n ->
        [1] autoscaling de { $least } a { $n } pod
       *[other] autoscaling de { $least } a { $n } pods
    }
advice-premise-assignment = a atribuição atual
advice-premise-edit = Editar
advice-premise-advice = O que mudar
