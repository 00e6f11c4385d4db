versus-strategies =
    { $n ->
        [1] Mesmo grupo, { WORDS($n) } estratégia.
       *[other] Mesmo grupo, { WORDS($n) } estratégias.
    }
versus-configurations =
    { $n ->
        [1] Mesmo grupo, { WORDS($n) } configuração.
       *[other] Mesmo grupo, { WORDS($n) } configurações.
    }
versus-invite = Experimente matar um consumidor.
versus-events = Mesmo grupo, mesmos eventos.
versus-many-events =
    { $n ->
        [1] Mesmo grupo, mesmo evento. O último deles:
       *[other] Mesmo grupo, mesmos { WORDS($n) } eventos. O último deles:
    }
versus-hurry = Mesmo grupo, mesmos eventos: { $n } até agora. Pause para ver os detalhes.
versus-brings-strategy = Os novos processos usam { $strategy }.
versus-kill = Mesmo grupo, mesma falha: { $who } é morto.
    .in-list = Em { $at }, { $who } é morto.
versus-stop = Mesmo grupo, mesma mudança: { $who } encerra de forma limpa.
    .in-list = Em { $at }, { $who } encerra de forma limpa.
versus-start = Mesmo grupo, mesma mudança: { $who } inicia.
    .in-list = Em { $at }, { $who } inicia.
versus-restart = Mesmo grupo, mesma mudança: { $who } é reiniciado.
    .in-list = Em { $at }, { $who } é reiniciado.
versus-rolling-restart = Mesmo grupo, mesmo deploy: cada consumidor é reiniciado, um por vez.
    .in-list = Em { $at }, cada consumidor é reiniciado, um por vez.
versus-rollout = Mesmo grupo, mesmo deploy: o Kubernetes troca todos os pods.
    .in-list = Em { $at }, o Kubernetes começa a trocar todos os pods.
versus-move-coordinator = Mesmo grupo, mesma falha: o coordenador muda para outro broker.
    .in-list = Em { $at }, o coordenador muda para outro broker.
versus-scale = Mesmo grupo, mesma mudança: ele é escalado para { $n }.
    .in-list = Em { $at }, o grupo é escalado para { $n }.
versus-stall = Mesmo grupo, mesma falha: { $who } trava por { $time }.
    .in-list = Em { $at }, { $who } trava por { $time }.
versus-disconnect = Mesmo grupo, mesma falha: { $who } fica sem rede por { $time }.
    .in-list = Em { $at }, { $who } fica sem rede por { $time }.
versus-add-partitions = Mesmo grupo, mesma mudança: o tópico { $topic } cresce.
    .in-list = Em { $at }, o tópico { $topic } cresce.
versus-create-topic = Mesmo grupo, mesma mudança: o tópico { $topic } é criado.
    .in-list = Em { $at }, o tópico { $topic } é criado.
versus-delete-topic = Mesmo grupo, mesma mudança: o tópico { $topic } é excluído.
    .in-list = Em { $at }, o tópico { $topic } é excluído.
versus-set-rate =
    { $n ->
        [1] Mesmo grupo, mesma carga: o tópico { $topic } recebe { $n } registro por segundo.
       *[other] Mesmo grupo, mesma carga: o tópico { $topic } recebe { $n } registros por segundo.
    }
    .in-list =
        { $n ->
            [1] Em { $at }, o tópico { $topic } recebe { $n } registro por segundo.
           *[other] Em { $at }, o tópico { $topic } recebe { $n } registros por segundo.
        }
versus-deploy = Mesmo grupo, mesmo deploy: os consumidores são reiniciados um por vez.
    .in-list = Em { $at }, os consumidores são reiniciados um por vez.
versus-kill-several = Mesmo grupo, mesma falha: { $who } são mortos.
    .in-list = Em { $at }, { $who } são mortos.
versus-start-several = Mesmo grupo, mesma mudança: { $who } iniciam.
    .in-list = Em { $at }, { $who } iniciam.
versus-open = Abrir
    .tip = Abre esta configuração no playground.
versus-open-name = Abrir { $name } no playground
versus-algorithm-name = Como { $name } distribui
versus-with = Com { $settings }.
versus-settings = { WORDS($n) } parâmetros
versus-deploy-revoked =
    { $n ->
        [1] Os consumidores liberaram { $n } partição no total.
       *[other] Os consumidores liberaram { $n } partições no total.
    }
versus-deploy-kept = Nenhum rebalance tirou partições de ninguém.
versus-rebalances = Rebalances
versus-which-rebalance =
    { $moved ->
        [1] Rebalance { $n } de { $all }: { $moved } movida.
       *[other] Rebalance { $n } de { $all }: { $moved } movidas.
    }

motto-range = Divide cada tópico em separado.
motto-roundrobin = Atribui as partições em rodízio.
motto-sticky = Mantém o que pode.
motto-cooperative-sticky = Mantém o que pode e segue lendo.
motto-custom = Uma estratégia da página hospedeira.
motto-unchanged = { $strategy }.
motto-unchanged-eager = { $strategy }, em modo eager.
motto-uniform = Sem barreira, e mantém o que pode.
motto-server-range = Sem barreira; divide cada tópico em separado.
motto-upgrade = Começa assim e migra para o KIP-848.
motto-downgrade = Começa assim e migra para o protocolo clássico.
motto-dynamic = Um consumidor reiniciado é um novo membro.
motto-static = Um consumidor reiniciado é o mesmo membro.
motto-commit-auto = O cliente commita a cada poucos segundos.
motto-commit-sync = Commita após cada lote, e espera.
motto-commit-async = Commita após cada lote, sem esperar.
motto-commit-first = Commita cada lote antes de processá-lo.
motto-revoke-commits = O listener commita quando uma partição é revogada.
motto-revoke-does-not = O listener não commita.

contrast-dynamic-members = Membros dinâmicos
contrast-static-members = Membros estáticos
contrast-auto-commit = Auto-commit
contrast-commit-after = Commit depois de processar
contrast-commit-before = Commit antes de processar
contrast-no-commit-on-revoke = Sem commit na revogação
contrast-long-session = Sessão de 45 s
contrast-short-session = Sessão de 10 s
contrast-strategies = Estratégias
contrast-ready = Ou um parâmetro contra outro
contrast-protocol = Eager, cooperativo e KIP-848
contrast-static = Dinâmico e estático
contrast-commit = Modos de commit
contrast-revoke = Commit na revogação
contrast-timeout = Timeouts de sessão
contrast-own = Cada configuração
contrast-add = Nova configuração
contrast-remove = Remover configuração

cost-title = Quanto custou até agora
cost-so-far = Até aqui
cost-by-group = Quanto custou a cada grupo até agora
cost-wait = Maior espera
    .tip = O maior tempo que um registro esperou para ser processado, a partir do primeiro evento. Inclui os registros que ainda estão em espera.
    .note = de um registro
cost-duplicates = Duplicatas
    .tip = Registros processados de novo, porque o novo dono começa do último offset commitado.
    .note = trabalho repetido
    .counted =
        { $n ->
            [1] Duplicata
           *[other] Duplicatas
        }
cost-skipped = Pulados
    .tip = Registros que foram pulados e nunca serão processados.
    .note =
        { $n ->
            [1] registro perdido
           *[other] registros perdidos
        }
cost-out-of-order = Fora de ordem
    .tip = Registros processados pela primeira vez depois de um registro posterior com a mesma chave.
    .note = na mesma chave
cost-gap = Maior lacuna
    .tip = O maior tempo que uma partição ficou sem leitor.
    .note = em uma partição
cost-unread = Sem leitor (soma)
    .tip = Tempo sem leitor, somado entre as partições. Dez partições que esperam um segundo cada somam dez segundos.
cost-lag = Pico de lag
    .tip = O maior valor de fim do log menos offset commitado, somado entre as partições.
    .note = registros
cost-errors = Erros
    .tip = Commits que falharam e erros que terminaram um processo.
    .counted =
        { $n ->
            [1] Erro
           *[other] Erros
        }
cost-rebalances = Rebalances
    .tip = Gerações que chegaram a Stable, ou alvos no KIP-848. Um repasse cooperativo conta como dois.
    .counted =
        { $n ->
            [1] Rebalance
           *[other] Rebalances
        }
cost-moves = Movidas
    .tip = Partições que mudaram de dono, em todos os rebalances.
    .counted =
        { $n ->
            [1] Movida
           *[other] Movidas
        }
cost-revoked = Revogadas
    .tip = Partições que os donos pararam de ler por causa de um rebalance, mesmo que as tenham recebido de volta.
cost-caches = Recargas de cache
    .tip = Partições passadas ao callback onPartitionsAssigned de um consumidor. Cada uma é um cache ou state store a preencher.
    .counted =
        { $n ->
            [1] Recarga de cache
           *[other] Recargas de cache
        }
cost-requests = Requisições
    .tip = Requisições JoinGroup, SyncGroup e LeaveGroup; no KIP-848, heartbeats de entrada, de confirmação ou de saída.
    .counted =
        { $n ->
            [1] Requisição
           *[other] Requisições
        }
cost-in-all = no total
cost-anyway = { $n } sem os eventos
cost-anyway-short = { $n } de base
cost-wait-anyway = desde o evento; { $n } de base
cost-before = { $n } antes dos eventos
cost-before-short = { $n } antes
cost-since-event = Contado a partir do primeiro evento, em { $time }.
cost-since-formed = Contado desde a formação do grupo.
cost-since-backlog = Contado desde a formação do grupo. A espera e o lag do backlog contam desde o início.
cost-nothing-yet = Nada foi feito com o grupo ainda.
cost-key-sum = O tempo sem leitor é somado entre as partições.
cost-key-anyway = “De base” é a mesma execução sem os eventos.
cost-key-wait = A espera conta a partir do primeiro evento.
cost-key-before = “Antes” é o lag que se acumulava entre commits antes dos eventos.
cost-key-marks = O menor valor é destacado, assim como os que chegam perto dele.
cost-key-troubles = Um lado com problemas nunca é destacado.

trouble-refused = Pelo menos um consumidor termina com { $error }.
    .label = recusado
trouble-loses =
    { $n ->
        [1] { $n } registro é perdido.
       *[other] { $n } registros são perdidos.
    }
    .label = perde registros
trouble-not-recovered = O grupo chega ao fim sem se recuperar.
    .label = não se recupera
trouble-in-brief = Não se recupera.
trouble-falls-behind = O grupo não dá conta, e o lag não para de crescer.
    .label = fica para trás
