recommend-records =
    { $to ->
        [1] Pegue um registro por vez, em vez de { $from }.
       *[other] Pegue { $to } registros por vez, em vez de { $from }.
    }
recommend-poll-interval = Permita { $to } entre dois polls, em vez de { $from }.
recommend-rebalance-timeout = Defina o timeout de rebalance como { $to }, em vez de { $from }.
recommend-session = Defina o timeout de sessão como { $to }, em vez de { $from }.
recommend-poll-interval-to = Permita { $to } entre dois polls.
recommend-rebalance-timeout-to = Defina o timeout de rebalance como { $to }.
recommend-session-to = Defina o timeout de sessão como { $to }.
recommend-heartbeat = Envie um heartbeat a cada { $to }, e não a cada { $from }.
recommend-commit-interval = Faça commit a cada { $to }, e não a cada { $from }.
recommend-assignor = Use a estratégia { $name } em todos os consumidores.
recommend-uniform = Use o KIP-848, com o assignor uniform do broker.
recommend-server-range = Use o KIP-848, com o assignor range do broker.
recommend-static-ids = Dê um id estático a cada consumidor.
recommend-own-ids = Dê a cada consumidor o seu próprio id de instância.
recommend-no-static-ids = Remova os ids estáticos.
recommend-store = Armazene cada offset só depois de processar o registro.
recommend-grace = Dê ao pod { $to } para parar, em vez de { $from }.
recommend-min-ready = Espere { $to } depois que um pod novo ficar pronto, antes de o deploy continuar.
recommend-pre-stop = Deixe o pod antigo ler por mais { $to }, com um hook `preStop`.
recommend-no-pre-stop = Remova a espera de { $from } do hook `preStop`.
recommend-full-surge = Inicie de uma vez todos os pods novos de um deploy.
recommend-none-unavailable = Só pare um pod antigo quando um novo estiver pronto.
recommend-rolling-update = Troque os pods aos poucos, em vez de parar todos antes.

recommend-recovers = O grupo se recupera, o que não acontece sem a mudança.
recommend-not-refused = Nenhum consumidor falha mais com { $error }.
recommend-no-loss = Não se perde mais nenhum registro.
recommend-evictions = O número de vezes que um consumidor em execução é removido passa de { $from } para { $to }.
recommend-wait = A maior espera de um registro passa de { $from } para { $to }.
recommend-duplicates = O número de registros processados duas vezes passa de { $from } para { $to }.
recommend-skipped = O número de registros perdidos passa de { $from } para { $to }.
recommend-out-of-order = O número de registros processados fora de ordem passa de { $from } para { $to }.
recommend-gap = O maior tempo que uma partição fica sem leitor passa de { $from } para { $to }.
recommend-unread = Somando todas as partições, o tempo sem leitor passa de { $from } para { $to }.
recommend-lag = O pico de lag passa de { $from } para { $to }.
recommend-errors = O número de erros na aplicação passa de { $from } para { $to }.
recommend-rebalances = O número de rebalances passa de { $from } para { $to }.
recommend-moves = O número de partições movidas passa de { $from } para { $to }.
recommend-still-evicts =
    { $n ->
        [1] Mesmo com esta mudança, um consumidor em execução é removido do grupo uma vez.
       *[other] Mesmo com esta mudança, um consumidor em execução é removido do grupo { $n } vezes.
    }

recommend-price-fewer-records = O consumidor faz poll com mais frequência. O que você faz uma vez por lote, como um commit, também fica mais frequente.
recommend-price-smaller-batch = Você precisa mudar o número de registros que o seu código pede. Com isso, o que você faz uma vez por lote fica mais frequente.
recommend-price-more-records = O lote demora mais, e uma queda repete mais registros.
recommend-price-poll-interval = Um consumidor travado segura suas partições por até { $time }, e um rebalance pode esperar todo esse tempo por ele.
recommend-price-rebalance-timeout = Um rebalance pode esperar até { $time } por um consumidor travado.
recommend-price-longer-session = Após uma queda, ninguém lê as partições desse consumidor por até { $time }.
recommend-price-shorter-session = Um consumidor que fica { $time } em silêncio, por uma pausa ou pela rede, é removido do grupo.
recommend-price-heartbeat = O broker recebe mais heartbeats.
recommend-price-commits = O broker recebe mais commits.
recommend-price-cooperative = Mover uma partição entre consumidores em execução leva dois rebalances. O listener de rebalance só recebe as partições movidas.
recommend-price-kip-848 = Os brokers precisam do Kafka 4.0, e o cliente também precisa ser recente. O broker passa a definir o timeout de sessão e a escolher a atribuição.
recommend-price-range = O Range dá as partições que sobram de cada tópico aos mesmos consumidores.
recommend-price-joins = Partições de mesmo número em tópicos diferentes deixam de ficar no mesmo consumidor.
recommend-price-static-ids = Cada consumidor precisa de um nome que continue o mesmo após um reinício. Quando um deles encerra de vez, ninguém lê as partições dele até a sessão expirar.
recommend-price-no-static-ids = Cada reinício passa a causar rebalances.
recommend-price-store = O seu próprio código precisa armazenar cada offset, ou nada é commitado. Uma queda passa a repetir registros em vez de perdê-los.
recommend-price-grace = Um pod que trava enquanto encerra só é morto após { $time }.
recommend-price-slower-deploy = O deploy pode demorar mais.
recommend-price-no-pre-stop = Outras tarefas do pod, como responder a requisições, podem precisar dessa espera.
recommend-price-surge = Durante o deploy, o cluster precisa de espaço para o dobro de pods.
recommend-price-two-versions = Durante o deploy, a versão antiga e a nova rodam ao mesmo tempo.
recommend-price-stop = Você precisa parar o grupo inteiro uma vez para fazer esta mudança.
recommend-price-two-deploys = São necessários dois deploys. O primeiro precisa oferecer a estratégia antiga e a nova.

recommend-holds-processing =
    { $extent ->
        [point] Só funciona com cerca de { $most } por registro.
        [open] Funciona com { $least } a { $most } por registro, e talvez mais.
       *[closed] Funciona com { $least } a { $most } por registro.
    }
recommend-holds-rate =
    { $extent ->
        [point] Só funciona com uma taxa de cerca de { $most } por segundo.
        [open] Funciona com { $least } a { $most } registros por segundo, e talvez mais.
       *[closed] Funciona com { $least } a { $most } registros por segundo.
    }
recommend-holds-stall =
    { $extent ->
        [point] Só funciona se um consumidor travar por cerca de { $most }.
        [open] Funciona se um consumidor ficar travado de { $least } a { $most }, e talvez mais.
       *[closed] Funciona se um consumidor ficar travado de { $least } a { $most }.
    }
recommend-holds-disconnection =
    { $extent ->
        [point] Só funciona se um consumidor ficar em silêncio por cerca de { $most }.
        [open] Funciona se um consumidor ficar em silêncio de { $least } a { $most }, e talvez mais.
       *[closed] Funciona se um consumidor ficar em silêncio de { $least } a { $most }.
    }
recommend-holds-restart =
    { $extent ->
        [point] Só funciona se um reinício levar cerca de { $most }.
        [open] Funciona se um reinício levar de { $least } a { $most }, e talvez mais.
       *[closed] Funciona se um reinício levar de { $least } a { $most }.
    }

recommend-none = Nenhum dos parâmetros que este cliente permite resolve isto.
recommend-none-healthy = Nenhum parâmetro que este cliente permite faz diferença real aqui. Nenhum consumidor em execução é removido, e nenhum registro se perde.
recommend-none-too-slow = Nenhum parâmetro ajuda, porque os registros chegam mais rápido do que os consumidores os processam. Acelere o processamento, ou adicione consumidores e partições para eles.
recommend-none-but-relief = { recommend-none-too-slow } Até lá, esta mudança mantém os consumidores no grupo, embora o lag continue crescendo: { $change }
recommend-none-brokers-session = Nenhum parâmetro do cliente ajuda. No KIP-848, o broker define o timeout de sessão, então peça um `consumer.session.timeout.ms` maior para este grupo.
recommend-none-tried = Nenhuma das mudanças testadas ajuda. Este cenário é grande demais para testar todas.
recommend-cut-short = Este cenário é grande, então algumas mudanças, sementes ou faixas não foram testadas.
