page-title = Rebalance Lab
page-play = Playground
page-compare = Comparar
page-strategy = Estratégia
page-theme = Alternar entre claro e escuro
page-manual = Manual (em inglês)
page-lessons = Lições
page-challenges = Desafios
page-assignor = Escrever um assignor
page-present = Apresentar
    .tip = Uma única imagem grande, para a sala. Avance com as setas ou com um passador de slides; Escape fecha.
page-leave-present = Sair deste modo

welcome = O Kafka entrega registros ao grupo de consumidores “{ $group }”. Mate { $who } e veja o que acontece.
welcome-title = Quem lê o quê
welcome-rebalance = Quando um consumidor entra ou sai, o grupo atribui suas partições de novo. Isso é um rebalance.
welcome-lesson = Começando no Kafka? Faça a primeira lição

play-play = Rodar
play-pause = Pausar
play-replay = Rever
play-back = Voltar
play-back-name = Voltar um passo
play-step-name = Avançar um passo
play-skip = Pular
    .tip = Vai para o resultado deste rebalance, ou para o próximo acontecimento.
play-time = Tempo
play-speed = Ritmo
    .tip = Narrado acelera as esperas e dá tempo para você ler. Narrado rápido não deixa tempo para a leitura. 1× é o tempo real.
play-story-pace = Narrado
play-quick-story = Narrado rápido
play-times = { DIGITS($n) }×
play-hurrying = acelerado ×{ $n }
play-slowed = câmera lenta
play-undo = Desfazer
play-reset = Zerar
    .tip = Desfaz tudo o que foi feito com o grupo.

work-simulating = Simulando
work-cancel = Cancelar

tab-group = Visão
tab-reads = Quem lê
tab-charts = Gráficos
tab-offsets = Offsets
tab-messages = Mensagens do protocolo

action-kill = Matar
    .tip = Uma queda: ele não faz commit nem avisa ninguém. O grupo só descobre quando a sessão expira.
    .named = Matar { $who }
action-stop = Parar
    .tip = Um encerramento limpo: ele termina o lote, faz commit e sai, e o grupo reage na hora.
    .named = Parar { $who }
action-restart = Reiniciar
    .tip = Inicia um novo processo com o mesmo nome.
    .named = Reiniciar { $who }
action-stop-and-start = Parar e iniciar de novo
    .tip = Encerra de forma limpa, espera e inicia um novo processo, com outros parâmetros se você quiser.
action-stall = Travar
    .tip = O loop de poll trava, mas os heartbeats continuam. Depois de max.poll.interval.ms, o cliente sai do grupo.
action-disconnect = Desconectar
    .tip = As mensagens dele se perdem nos dois sentidos. Depois do timeout de sessão, o coordenador o remove, e ele não fica sabendo.
action-inspect = Inspecionar { $who }
    .tip = Veja o que ele sabe; trave, desconecte ou reinicie o consumidor.
action-add-consumer = Novo consumidor
action-add-pod = Novo pod
action-kill-pod = O pod cai, com todos os seus consumidores. O Kubernetes o reinicia.
action-stop-pod = O pod é excluído. Seus consumidores encerram dentro do prazo de tolerância, e o Kubernetes o substitui.
action-scale-pods = Define o número de pods.
action-add-partition = Nova partição
action-add-partition-to = Nova partição em { $topic }
action-choose = { $action }…
action-add-partitions = Novas partições
    .tip = O líder percebe na próxima atualização de metadados; no KIP-848, o coordenador percebe no próximo heartbeat.
action-rolling-restart = Rolling restart
    .tip = Um deploy: os consumidores são parados e iniciados de novo, um por vez. Eles mantêm a ordem, a menos que você dê a todos o mesmo client.id.
action-rollout = Rollout
    .tip = Um deploy: o Kubernetes troca todos os pods, tão rápido quanto os parâmetros do rollout permitem.
action-move-coordinator = Mover o coordenador
    .tip = O broker que coordena o grupo falha ou reinicia, e outro assume. As partições ainda podem ser lidas.
action-scale = Escalar
    .tip = Inicia ou encerra consumidores até o grupo ter o número que você escolher.
action-start = Iniciar consumidor
    .tip = Um novo consumidor, com nome e parâmetros próprios.
action-create-topic = Criar tópico
    .tip = Os consumidores o leem se a assinatura ou a regex deles o incluir.
action-delete-topic = Excluir tópico
    .tip = Os registros dele que ninguém leu são perdidos.
action-set-rate = Mudar a taxa
    .tip = Os produtores passam a gravar esta quantidade de registros por segundo.
action-burst = Rajada
    .tip = Uma taxa mais alta por um tempo, e depois a taxa atual de novo.

member-id = Id do membro

form-group = Grupo
drawer-actions = Mais ações
    .tip = Deploy, escala, perda do coordenador, rajadas e tópicos novos ou excluídos. Cada ação acontece no ponto atual da linha do tempo.
drawer-settings = Parâmetros
    .tip = Como o grupo começa. Os eventos dele são reexecutados após cada mudança.
drawer-share = Compartilhar
drawer-menu = Mais
drawer-language = Idioma
    .button = Idioma: { language-name }
drawer-export = Exportar

notice-dismiss = Fechar
notice-bad-link = Não foi possível abrir esse link, então nada mudou.
notice-refused = Não foi possível fazer isso, então nada mudou.
notice-no-page = não existe uma página chamada "{ $page }"
notice-bad-value = "{ $value }" não é um valor permitido
notice-file-too-large = um arquivo tem no máximo { $n } MiB
notice-later-events =
    { $n ->
        [1] A execução segue outro caminho a partir daqui, sem { $n } evento posterior.
       *[other] A execução segue outro caminho a partir daqui, sem { $n } eventos posteriores.
    }
notice-stale-events =
    { $n ->
        [1] { $n } evento não se aplica mais e fica de fora.
       *[other] { $n } eventos não se aplicam mais e ficam de fora.
    }
notice-undo = Desfazer a mudança
notice-compared-from = Agora todas as configurações partem do cenário como você o alterou, com os parâmetros de { $name }.
notice-bad-file = Não foi possível abrir esse arquivo, então nada mudou.
notice-no-lesson = não existe a lição "{ $id }"; as lições são { $known }
notice-no-step =
    { $n ->
        [1] não existe o passo { $step }; a lição tem { $n } passo
       *[other] não existe o passo { $step }; a lição tem { $n } passos
    }
notice-bad-goto = goto precisa de uma lição aberta e de um passo que seja um número inteiro a partir de 1
notice-bad-command = não existe o comando "{ $kind }"
notice-unloaded = não foi possível carregar uma parte da página; verifique sua conexão e tente de novo
notice-bad-assignor = uma estratégia personalizada é registrada com um nome e uma função
notice-set-aside = Estes parâmetros pertencem ao protocolo com que o grupo começou e não são usados até você voltar a ele: { $keys }.

notice-javadoc-sticky-1 = Aqui o Kafka diverge do próprio Javadoc. No Javadoc, o Sticky dá t2-0 a C0 e t0-1 a C2. O Kafka 4.4 faz o contrário, como se vê. O equilíbrio e o número de movimentações são os mesmos.
contrast-at-least-one = Mantenha pelo menos uma configuração.
