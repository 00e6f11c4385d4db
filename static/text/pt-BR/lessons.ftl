lesson-basics =
    .title = Tópicos, partições e grupos
    .about = Kafka do zero: quem armazena os registros e quem os lê.
lesson-basics-producer =
    .say = Este programa informa ao Kafka cada pedido de uma loja.
    .detail = Um programa que grava no Kafka é chamado de [[producer|produtor]].
lesson-basics-record =
    .say = Para cada pedido, ele grava um [[record|registro]].
    .detail = Este é o primeiro registro. Um de verdade também diria quem comprou o quê.
lesson-basics-topic =
    .say = O Kafka guarda os registros em um [[topic|tópico]].
    .detail = Este tópico se chama { RUN("orders") }. Cada novo registro vai para o fim dele.
lesson-basics-partitions =
    .say = Um tópico movimentado é dividido em [[partition|partições]]. Este tem { RUN("orders.partitions.count") }.
    .detail = Cada registro vai para uma delas. Agora são { RUN("orders.rate") } registros por segundo, então os desenhamos como pontos.
lesson-basics-offsets =
    .say = A posição de um registro na partição é o seu [[offset]].
    .detail = O primeiro é 0. O próximo registro de { RUN("orders-0") } vai receber o offset { RUN("orders-0.end") }.
lesson-basics-consumer =
    .say = Um [[consumer|consumidor]] é um programa que lê registros. Este é { RUN("C1") }.
    .detail = Ele lê cada partição em ordem. A pilha é o que ele ainda não leu: os registros em si continuam no Kafka.
lesson-basics-behind =
    .say = Sozinho, { RUN("C1") } não dá conta, e as pilhas crescem.
    .detail = Chegam { RUN("orders.rate") } registros por segundo, e ele consegue processar { RUN("capacity") }.
lesson-basics-commit =
    .say = Enquanto lê, ele salva onde está. Isso é um [[commit]].
    .detail = Os registros coloridos já foram processados. O próximo a ler { RUN("orders-0") } começa no offset { RUN("orders-0.committed") }. Tudo a partir daí é o [[lag]].
lesson-basics-group =
    .say = Por isso, vários dividem o trabalho: um [[consumer group|grupo de consumidores]].
    .detail = Juntos, { RUN("consumers") } processam { RUN("capacity") } registros por segundo. O trabalho feito fica na bandeja do consumidor até o próximo commit.
lesson-basics-predict =
    .say = Mais um consumidor vai entrar. O que ele vai ler?
    .choice1 = Uma parte igual dos registros
    .choice2 = Metade de uma partição
    .choice3 = Nada
lesson-basics-idle =
    .say = Nada. Não sobrou partição para { RUN("idle") }.
    .detail = Dois consumidores de um grupo nunca dividem uma partição. É isso que mantém os registros dela em ordem.
lesson-basics-takeaway =
    .say = O grupo atribui as partições: um dono para cada uma.
    .detail = Por isso, nunca há mais consumidores trabalhando do que partições. Os [[share group|share groups]] do Kafka removem esse limite, mas não são simulados aqui.

lesson-rebalance =
    .title = O que é um rebalance
    .about = O grupo atribui suas partições de novo. Quatro coisas podem disparar isso.
lesson-rebalance-steady =
    .say = { RUN("consumers") } dividem { RUN("partitions.count") } [[partition|partições]]. Tudo normal.
    .detail = Eles são os membros de um [[consumer group|grupo de consumidores]]. Cada partição tem um dono.
lesson-rebalance-join =
    .say = { RUN("C3") } entra. Mas todas as partições já têm dono.
lesson-rebalance-pause =
    .say = Então o grupo as atribui de novo. Isso é um [[rebalance]].
    .detail = Por padrão, cada consumidor primeiro libera todas as suas partições. Neste momento, ninguém está lendo.
lesson-rebalance-shared =
    .say =
        { RUN("C3.holds.count") ->
            [1] Agora cada um tem { RUN("C3.holds.count") } partição, e a leitura continua.
           *[other] Agora cada um tem { RUN("C3.holds.count") } partições, e a leitura continua.
        }
    .detail = A entrada de um membro é o primeiro gatilho.
lesson-rebalance-moves =
    .say =
        { RUN("moved") ->
            [1] Partição que muda de dono é partição movida. Aqui, foi { RUN("moved") }.
           *[other] Partição que muda de dono é partição movida. Aqui, foram { RUN("moved") }.
        }
    .detail = Só a tarefa de ler muda de mãos. Os registros ficam onde estão.
lesson-rebalance-leave =
    .say = O segundo gatilho: um membro sai. { RUN("C2") } encerrou.
    .detail =
        { RUN("gainers") ->
            [1] { RUN("gainers") } assume as partições dele.
           *[other] { RUN("gainers") } assumem as partições dele.
        }
lesson-rebalance-crash =
    .say = O terceiro: um membro em silêncio é removido. { RUN("C3") } caiu.
    .detail =
        { RUN("gainers") ->
            [1] Um consumidor que cai não avisa ninguém, então { RUN("gainers") } levou { RUN("since_event") } para assumir.
           *[other] Um consumidor que cai não avisa ninguém, então { RUN("gainers") } levaram { RUN("since_event") } para assumir.
        }
lesson-rebalance-predict =
    .say = O tópico passa a ter { RUN("A.partitions.count") } partições. Há rebalance?
    .choice1 = Não, ninguém saiu
    .choice2 = Sim, para atribuir as novas
    .choice3 = Sim, para mover registros
lesson-rebalance-new-partitions =
    .say = Sim: as novas partições precisam de dono. Nenhum registro se move.
    .detail = Levou { RUN("since_event") }, porque os consumidores só atualizam a lista de partições a cada { RUN("metadata.max.age.ms") }.
lesson-rebalance-takeaway =
    .say = Quando os membros ou os tópicos mudam, o grupo faz rebalance.
    .detail = Uma entrada, uma saída, uma queda ou novas partições. A cada vez, alguma leitura é interrompida.

lesson-range =
    .title = Range
    .about = Como ele atribui, por que um consumidor pode ficar ocioso e por que os joins precisam dele.
lesson-range-members =
    .say = A [[strategy|estratégia]] decide quem fica com o quê. O padrão é o [[Range]].
    .detail = Ele ordena os consumidores pelo id de membro. Aqui, cada id começa com o nome do consumidor. Com o mesmo `client.id` para todos, um reinício pode mudar a ordem.
lesson-range-partitions =
    .say = Depois, ordena as partições de um tópico por número.
    .detail = Ele vai cortar estas { RUN("A.partitions.count") } partições em { RUN("consumers.count") } blocos, um para cada consumidor.
lesson-range-first-block =
    .say = A divisão não é exata, então o primeiro consumidor leva uma a mais.
    .detail = { RUN("C1") } fica com { RUN("C1.gets") }.
lesson-range-blocks =
    .say = Os outros levam { RUN("C2.gets.count") } cada, em faixas contínuas.
    .detail = { RUN("C2") } fica com { RUN("C2.gets") }; { RUN("C3") } fica com { RUN("C3.gets") }.
lesson-range-predict =
    .say = Dois tópicos pequenos. { RUN("A") } já foi atribuído. Quem leva { RUN("B-0") }?
    .choice1 = { RUN("C1") }
    .choice2 = { RUN("C2") }
    .choice3 = { RUN("C3") }, que ainda não tem nada
lesson-range-again =
    .say = { RUN("B-0.owner") }. O Range recomeça a cada tópico.
    .detail = Ele nunca olha o que um consumidor recebeu de outro tópico.
lesson-range-idle =
    .say = Assim, { RUN("idle") } fica ocioso, e os outros têm { RUN("C1.holds.count") } partições cada.
    .detail = Os primeiros consumidores ficam com as partições que sobram de cada tópico. Com muitos tópicos, a diferença cresce.
lesson-range-keys =
    .say = Para que isso serve? { RUN("A-0") } e { RUN("B-0") } ficam juntas.
    .detail = Suponha que os dois tópicos tratem de clientes. A [[key|chave]] do registro, aqui o cliente, define a partição: o mesmo número em tópicos do mesmo tamanho.
lesson-range-joins =
    .say = Assim, { RUN("1/A-0.owner") } vê os registros dos seus clientes nos dois tópicos.
    .detail = Ele pode cruzá-los, o que se chama [[join]]. Outra estratégia, o RoundRobin, manda { RUN("A-0") } para { RUN("2/A-0.owner") }, mas { RUN("B-0") } para { RUN("2/B-0.owner") }.
lesson-range-takeaway =
    .say = O Range mantém juntas as partições de mesmo número, mas pode ser desigual.
    .detail = Juntas quer dizer no mesmo consumidor. Para ler de um data center próximo, defina `client.rack` e, nos brokers, `replica.selector.class`.

lesson-roundrobin =
    .title = RoundRobin
    .about = Equilibrado, mas move mais partições do que precisa.
lesson-roundrobin-members =
    .say = O [[RoundRobin]] distribui partições como cartas.
    .detail = Primeiro, põe os jogadores à mesa: os consumidores, ordenados por id.
lesson-roundrobin-partitions =
    .say = As partições de todos os tópicos formam um só baralho.
    .detail = Elas são ordenadas por tópico e depois por número.
lesson-roundrobin-first-round =
    .say = Cada consumidor recebe uma carta na sua vez.
    .detail = A distribuição não recomeça em um novo tópico, então { RUN("B-0") } vai para { RUN("B-0.owner") }.
lesson-roundrobin-second-round =
    .say = Depois vem outra volta: { RUN("B-1") } para { RUN("B-1.owner") }.
lesson-roundrobin-even =
    .say = O Range deixou { RUN("1/idle") } ocioso. O RoundRobin dá trabalho a todos.
    .detail = Quando todos os consumidores leem os mesmos tópicos, as partes diferem em no máximo uma partição.
lesson-roundrobin-predict =
    .say = { RUN("C2") } cai. Ele só tinha { RUN("C2.holds") }. Quantas partições serão movidas?
    .choice1 = Só essa
    .choice2 = Duas
    .choice3 = Três
lesson-roundrobin-moved =
    .say =
        { RUN("moved") ->
            [1]
                { RUN("fewest") ->
                    [1] { CAPITAL(RUN("moved")) } partição é movida, mas bastava { RUN("fewest") }.
                   *[other] { CAPITAL(RUN("moved")) } partição é movida, mas bastavam { RUN("fewest") }.
                }
           *[other]
                { RUN("fewest") ->
                    [1] { CAPITAL(RUN("moved")) } partições são movidas, mas bastava { RUN("fewest") }.
                   *[other] { CAPITAL(RUN("moved")) } partições são movidas, mas bastavam { RUN("fewest") }.
                }
        }
    .detail = { RUN("C1") } e { RUN("C3") } estavam saudáveis, mas trocam { RUN("C1.lost") } e { RUN("C3.lost") } entre si.
lesson-roundrobin-why =
    .say = O RoundRobin não tem memória. Ele dá o baralho inteiro de novo.
    .detail = Com um jogador a menos, as cartas seguintes vão para outros jogadores.
lesson-roundrobin-takeaway =
    .say = O RoundRobin equilibra, mas move mais do que precisa.
    .detail = Toda movimentação tem um preço: o novo dono começa sem nada daquela partição em cache.

lesson-sticky =
    .title = Sticky
    .about = Quatro partições e, depois, uma queda entre cinquenta consumidores.
lesson-sticky-crash =
    .say = { RUN("C2") } cai, e { RUN("C2.holds") } fica sem dono.
    .detail = Este grupo usa o [[Sticky]], uma estratégia que lembra quem tinha o quê.
lesson-sticky-keep =
    .say = Primeiro, cada um mantém o que tinha, até a cota justa.
    .detail = { RUN("C1") } mantém { RUN("C1.held") }; { RUN("C3") } mantém { RUN("C3.held") }.
lesson-sticky-deal =
    .say = O resto é atribuído a quem está abaixo da cota.
    .detail = { RUN("moves") } vai para { RUN("gainers") }.
lesson-sticky-orphan =
    .say = Só essa partição é movida.
    .detail = { RUN("C1") } mantém as suas duas partições; { RUN("gainers") } assume { RUN("moves") }.
lesson-sticky-predict-moves =
    .say = Agora { RUN("C2") } cai, e restam { RUN("consumers.count") }. Quantas partições o Sticky vai mover?
    .detail = O tópico tem { RUN("partitions.count") } partições, e { RUN("C2") } era dono de { RUN("C2.holds.count") } delas.
    .choice1 = Só essas { RUN("C2.holds.count") }
    .choice2 = Cerca de metade
    .choice3 = Quase todas
lesson-sticky-moves =
    .say =
        { RUN("3/fewest") ->
            [1] Só { RUN("3/fewest") } tinha de mudar, e o Sticky não move nenhuma outra.
           *[other] Só { RUN("3/fewest") } tinham de mudar, e o Sticky não move nenhuma outra.
        }
    .detail = O Range e o RoundRobin ignoram os donos anteriores, por isso movem { RUN("1/moved") } e { RUN("2/moved") } partições.
lesson-sticky-predict-stops =
    .say = Enquanto o Sticky move essas { RUN("moved") }, quantos consumidores param de ler?
    .choice1 = Nenhum
    .choice2 = Os { RUN("gainers.count") } que as assumem
    .choice3 = Todos os { RUN("consumers.count") }
lesson-sticky-stops =
    .say = Todos os { RUN("stopped.count") }. O Sticky ainda faz todos pararem.
    .detail = Ele é [[eager]]: os membros liberam todas as suas { RUN("revoked") } partições, só para receber as mesmas de volta.
lesson-sticky-cooperative =
    .say = O mesmo momento com o [[CooperativeSticky]]: ninguém para.
    .detail = Só as { RUN("unread.count") } partições que eram de { RUN("C2") } estão sem leitor.
lesson-sticky-takeaway =
    .say = O Sticky evita mover. O CooperativeSticky também evita parar.
    .detail = As duas estratégias movem só { RUN("2/moved") } partições, mas o Sticky faz { RUN("2/stopped.count") } consumidores pararem para isso.

lesson-stop-the-world =
    .title = Quando o mundo para
    .about = Eager, cooperativo e KIP-848: quem para de ler, e por quanto tempo.
lesson-stop-the-world-join =
    .say = { RUN("C3") } pede para entrar bem quando { RUN("C2") } está preso em um registro lento.
    .detail = O grupo usa o [[Sticky]], então só { RUN("moved") } das { RUN("partitions.count") } partições serão movidas.
lesson-stop-the-world-predict-eager =
    .say = { RUN("C1") } só vai perder { RUN("C1.lost") }. O que ele deixa de ler?
    .choice1 = Nada
    .choice2 = Só { RUN("C1.lost") }
    .choice3 = Todas as suas { RUN("C1.holds.count") } partições
lesson-stop-the-world-eager =
    .say = Todas. Um membro [[eager]] libera tudo e depois reentra.
    .detail = Liberar uma partição é o que se chama de revogar. Range, RoundRobin e Sticky são todos eager.
lesson-stop-the-world-wait =
    .say = Agora o mundo para: ninguém lê até { RUN("C2") } também reentrar.
    .detail = { RUN("A-0") } já está sem leitor há { RUN("A-0.unread_time") }. A pausa depende do membro mais lento, não do número de registros.
lesson-stop-the-world-back =
    .say = { CAPITAL(RUN("revoked")) } partições foram revogadas para mover { RUN("moved") }.
    .detail = As outras voltaram direto para os seus donos.
lesson-stop-the-world-predict-cooperative =
    .say = De novo, com o [[CooperativeSticky]]. O que { RUN("C1") } faz enquanto espera?
    .choice1 = Para de ler, como antes
    .choice2 = Continua lendo
lesson-stop-the-world-cooperative =
    .say = Continua lendo. Um membro [[cooperative|cooperativo]] mantém suas partições.
    .detail = O grupo espera o mesmo tempo por { RUN("C2") }, mas { RUN("2/C1.holds") } continuam fluindo.
lesson-stop-the-world-first-round =
    .say = A primeira rodada só tira o que precisa mudar: { RUN("moves") }.
    .detail = Ninguém as recebe ainda, para que nenhuma partição chegue a ter dois donos.
lesson-stop-the-world-second-round =
    .say = A segunda rodada as entrega a { RUN("gainers") }.
    .detail = Duas rodadas em vez de uma, e { RUN("revoked") } partições revogadas em vez das { RUN("partitions.count") }. Nelas, { RUN("duplicates") } registros estavam sem commit e são processados duas vezes.
lesson-stop-the-world-both =
    .say = As mesmas movimentações, mas pausas diferentes.
    .detail = { RUN("1/C1") } mantém { RUN("A-0") } nos dois casos. Com o Sticky, ela fica sem leitor por { RUN("1/A-0.unread_time") }; com o CooperativeSticky, nunca para.
lesson-stop-the-world-predict-barrier =
    .say = Mais uma vez, com o [[KIP-848]]. { RUN("C3") } precisa esperar { RUN("C2") }?
    .choice1 = Sim, para tudo
    .choice2 = Só para o que é de { RUN("C2") }
lesson-stop-the-world-no-barrier =
    .say = Não há [[barrier|barreira]]: { RUN("C3") } já lê { RUN("C3.holds") }.
    .detail = { RUN("C1") } liberou a sua parte após o próprio [[heartbeat]]. Só a movimentação de { RUN("C2.revoking") } espera, porque { RUN("C2") } precisa liberá-la antes.
lesson-stop-the-world-takeaway =
    .say = O Sticky ainda faz todos pararem. O CooperativeSticky e o KIP-848, não.
    .detail = A lista padrão de estratégias do Kafka inclui o Range, então é eager. Liste só o CooperativeSticky, ou defina `group.protocol=consumer`.

lesson-kip-848 =
    .title = KIP-848
    .about = O novo protocolo: o broker atribui, e ninguém espera em uma barreira.
lesson-kip-848-table =
    .say = No [[KIP-848]] não há líder. Quem atribui é o [[coordinator|coordenador]].
    .detail = Para cada membro, ele guarda uma época, as partições que o membro tem e o [[target|alvo]] que deveria ter.
lesson-kip-848-predict-told =
    .say = { RUN("C3") } entra. Quando { RUN("C1") } fica sabendo?
    .choice1 = Na hora
    .choice2 = No próximo heartbeat dele
    .choice3 = Quando todos tiverem reentrado
lesson-kip-848-target =
    .say = No próximo [[heartbeat]] dele. Por enquanto, só há um novo [[target|alvo]].
    .detail = A [[group epoch|época do grupo]] subiu. { RUN("C3") } vai receber { RUN("C3.target") }, mas elas ainda são de outros. Ninguém foi parado, nem sequer avisado.
lesson-kip-848-told =
    .say = Agora { RUN("C1") } descobre que deve liberar { RUN("C1.revoking") }.
    .detail = Ele fica na época { RUN("C1.epoch") } até fazer isso, e continua lendo as outras partições.
lesson-kip-848-let-go =
    .say = { RUN("C1") } a libera, avisa na hora e passa à época { RUN("C1.epoch") }.
    .detail = Antes, ele faz commit. Só agora a partição fica livre, então ela nunca tem dois donos.
lesson-kip-848-handed =
    .say = No seu próximo [[heartbeat]], { RUN("C3") } recebe { RUN("C3.holds") }.
    .detail = Uma movimentação depende do heartbeat do dono antigo e, depois, do heartbeat do novo. Eles vêm a cada { RUN("group.consumer.heartbeat.interval.ms") }.
lesson-kip-848-messages =
    .say = O grupo só precisa de um tipo de mensagem.
    .detail = `ConsumerGroupHeartbeat` serve para entrar, receber atribuições, confirmar e sair. As outras mensagens são de offsets.
lesson-kip-848-predict-crash =
    .say = { RUN("C2") } cai. Isso é percebido mais cedo que no protocolo clássico?
    .choice1 = Sim, em até um heartbeat
    .choice2 = Não, só após o timeout de sessão
lesson-kip-848-crash =
    .say = Não. Ainda se espera o [[session timeout|timeout de sessão]], de { RUN("group.consumer.session.timeout.ms") }.
    .detail =
        { RUN("gainers") ->
            [1] É o broker que o define, para todos os grupos ou para um só, por padrão entre 45 e 60 s. { CAPITAL(RUN("gainers")) } assume, e ninguém libera nada.
           *[other] É o broker que o define, para todos os grupos ou para um só, por padrão entre 45 e 60 s. { CAPITAL(RUN("gainers")) } assumem, e ninguém libera nada.
        }
lesson-kip-848-slow =
    .say = Um deploy com { RUN("C3") } travado: só o KIP-848 ainda repassa partições.
    .detail = No total, { RUN("A-0") } fica sem leitor por { RUN("1/A-0.unread_time") } no Sticky, { RUN("2/A-0.unread_time") } no CooperativeSticky e { RUN("3/A-0.unread_time") } no KIP-848. O que é de { RUN("C3") } espera nos três.
lesson-kip-848-quick =
    .say = Sem ninguém lento, o KIP-848 não é o mais rápido: mover depende de heartbeats.
    .detail = O maior tempo que uma partição fica sem leitor é de { RUN("1/longest_gap") } no Sticky, { RUN("2/longest_gap") } no CooperativeSticky e { RUN("3/longest_gap") } no KIP-848.
lesson-kip-848-takeaway =
    .say = No KIP-848, um membro lento só atrasa as próprias movimentações.
    .detail = Defina `group.protocol=consumer` e remova `partition.assignment.strategy`, `session.timeout.ms` e `heartbeat.interval.ms`.

lesson-migrating =
    .title = Migração para o KIP-848
    .about = Troque o protocolo de um grupo em execução, volte atrás e veja quando isso falha.
lesson-migrating-classic =
    .say = Um rolling restart migra um grupo em execução para o [[KIP-848]].
    .detail = Cada consumidor volta com `group.protocol=consumer`. As etiquetas mostram quem usa qual protocolo.
lesson-migrating-predict-join =
    .say = { RUN("C1") } volta com o KIP-848, em um grupo [[classic|clássico]]. O que acontece?
    .choice1 = Ele espera os outros migrarem
    .choice2 = O grupo inteiro é convertido
lesson-migrating-converted =
    .say = O primeiro membro KIP-848 converte o grupo inteiro.
    .detail = Agora não há líder: o [[coordinator|coordenador]] atribui para todos e traduz para os membros que ainda são clássicos.
lesson-migrating-eager =
    .say = Um membro clássico ainda precisa reentrar a cada novo [[target|alvo]].
    .detail = { RUN("C2") } é [[eager]], então primeiro libera tudo. Mas não há [[barrier|barreira]], e a resposta vem na hora.
lesson-migrating-moved =
    .say = O restart terminou, e o grupo nunca precisou ficar vazio.
    .detail = O maior tempo que uma partição ficou sem leitor foi de { RUN("longest_gap") }. Os offsets commitados ficam como estão.
lesson-migrating-predict-back =
    .say = Outro restart desfaz isso. Quando o grupo volta a ser clássico?
    .choice1 = Quando entra um membro clássico
    .choice2 = Quando sai o último membro KIP-848
lesson-migrating-back =
    .say = Quando sai o último membro KIP-848. Segue-se um rebalance clássico.
    .detail = O broker precisa permitir as duas conversões. Por padrão, `group.consumer.migration.policy` é `bidirectional`.
lesson-migrating-refused =
    .say = Com a política `disabled`, { RUN("C1") } é recusado e termina.
    .detail = O erro é `GROUP_ID_NOT_FOUND`. Assignors que colocam dados próprios nas atribuições também impedem a conversão.
lesson-migrating-offline =
    .say = Nesse caso, pare todos antes. Um grupo vazio sempre pode mudar.
    .detail = Enquanto isso, ninguém lê. [[static member|Membros estáticos]] ficam no grupo até as sessões expirarem, então espere por isso também.
lesson-migrating-takeaway =
    .say = Antes, confira a política nos dois sentidos.
    .detail = Com `upgrade`, o grupo nunca é convertido de volta. Se { RUN("C2") } sair depois, { RUN("unread") } esperam até alguém entrar.

lesson-rollout =
    .title = Um deploy no Kubernetes
    .about = Por que um deploy causa tantos rebalances, e por que ids estáticos precisam de nomes estáveis.
lesson-rollout-pods =
    .say = No Kubernetes, os consumidores ficam em [[pod|pods]]. Aqui, um por pod.
    .detail = Um deploy é um [[rollout]]. O Kubernetes inicia um pod novo, espera que fique pronto e então exclui um antigo.
lesson-rollout-predict-count =
    .say = Um deploy vai trocar estes três pods. Quantos rebalances?
    .detail = Como é comum, o pod antigo continua lendo por 5 s depois de excluído, no seu hook `preStop`.
    .choice1 = Um
    .choice2 = Três
    .choice3 = Seis
lesson-rollout-count =
    .say = São { RUN("rebalances") }: dois por pod.
    .detail = O Kafka não vê um deploy, só membros que entram e saem. Duas mudanças só entram no mesmo rebalance se acontecerem quase ao mesmo tempo.
lesson-rollout-join =
    .say = O primeiro vem do pod novo, que entra.
    .detail = O pod antigo ainda lê durante o hook `preStop`, então recebe uma parte que está prestes a liberar.
lesson-rollout-leave =
    .say = O segundo vem do pod antigo, que sai.
    .detail = O Kubernetes não espera nenhum dos dois rebalances. O próximo pod já está iniciando.
lesson-rollout-predict-static =
    .say = Agora o nome de cada pod é seu [[static member|id estático]]. Isso ajuda?
    .choice1 = Sim: os pods novos assumem na hora
    .choice2 = Não: as partições esperam bem mais
lesson-rollout-ghost =
    .say = Não. Em um Deployment, pods novos têm nomes novos, então ninguém volta.
    .detail = Um membro estático encerra sem sair do grupo. O grupo espera { RUN("app-a3") } até a [[session timeout|sessão]] dele expirar, depois de { RUN("session.timeout.ms") }.
lesson-rollout-gaps =
    .say = Um após o outro, os pods antigos atrasam o grupo.
    .detail = As sessões expiram uma a uma, e as esperas se somam: uma partição ficou sem leitor por { RUN("longest_gap") }. Em um Deployment, não use ids estáticos.
lesson-rollout-stateful =
    .say = Um StatefulSet mantém os nomes, e o deploy dispensa o rebalance.
    .detail = Cada pod recebe as próprias partições de volta. Elas esperam { RUN("longest_gap") } pelo pod, que precisa iniciar dentro do timeout de sessão.
lesson-rollout-grace =
    .say = Um pod excluído tem um [[grace period|prazo de tolerância]] para terminar o lote.
    .detail = Por padrão, são 30 s. Mas um lote de { RUN("app-a2") } leva { RUN("app-a2.batch_time") }.
lesson-rollout-takeaway =
    .say = Então ele é morto, e o encerramento limpo vira uma queda.
    .detail = O trabalho dele não foi commitado e será refeito. Somados, o lote e o `preStop` devem durar menos que o prazo de tolerância.

lesson-failover =
    .title = Quando o coordenador falha
    .about = O que um grupo faz enquanto um broker reinicia, e o que ele esquece.
lesson-failover-predict-read =
    .say = O broker que é o [[coordinator|coordenador]] falha. O que os consumidores fazem?
    .detail = Eles usam auto-commit, como o cliente Java faz por padrão.
    .choice1 = Continuam lendo
    .choice2 = Param até ele ser substituído
lesson-failover-read-on =
    .say = Continuam lendo. Os registros não passam pelo coordenador.
    .detail = Mas ninguém pode [[commit|commitar]], entrar ou sair. O trabalho sem commit se acumula, e uma queda faria repetir tudo.
lesson-failover-back =
    .say = Outro broker carrega o grupo, sem precisar de rebalance.
    .detail = Ele encontra os offsets e a última atribuição. Um rebalance [[classic|clássico]] que não tinha terminado se perde e recomeça.
lesson-failover-sync =
    .say = Já um consumidor que espera cada commit fica parado.
    .detail = `commitSync` tenta de novo até ter resposta, por até 60 s. O Spring e o KafkaJS esperam cada commit por padrão.
lesson-failover-predict-crash =
    .say = A sessão de { RUN("C2") } está quase no fim, e o coordenador muda. E agora?
    .choice1 = A sessão expira no prazo
    .choice2 = A sessão recomeça
lesson-failover-takeaway =
    .say = Toda [[session timeout|sessão]] recomeça, então a queda é percebida mais tarde.
    .detail = Uma partição ficou sem leitor por { RUN("longest_gap") }, com um timeout de sessão de { RUN("session.timeout.ms") }. No [[KIP-848]], as sessões também recomeçam.

lesson-clients =
    .title = Uma queda, cinco clientes
    .about = A mesma queda com Java, librdkafka, Spring, KafkaJS e Sarama.
    .side-default = Padrões da librdkafka
    .side-by-hand = Armazena após o trabalho
    .side-spring = Spring
    .side-kafkajs = KafkaJS
    .side-sarama = Sarama
lesson-clients-same =
    .say = O broker é o mesmo para todos. O cliente decide quanto custa uma queda.
    .detail = Aqui cada registro leva { RUN("processing") }, e { RUN("C2") } está prestes a cair no meio de um.
lesson-clients-java =
    .say =
        { RUN("duplicates") ->
            [1] O cliente Java processa { RUN("duplicates") } registro duas vezes e não perde nenhum.
           *[other] O cliente Java processa { RUN("duplicates") } registros duas vezes e não perde nenhum.
        }
    .detail = Ele faz commit dentro do `poll()`, ou seja, só quando todo o [[batch|lote]] anterior terminou.
lesson-clients-predict-crash =
    .say = A mesma queda com a librdkafka. O que acontece com o registro atual?
    .detail = Ela faz commit a cada 5 s, por um timer. O timer já disparou desde que { RUN("C2") } começou este registro.
    .choice1 = Outro consumidor o processa
    .choice2 = Ninguém chega a processá-lo
lesson-clients-lost =
    .say = Ele se perde. O offset foi commitado antes de o trabalho terminar.
    .detail = A librdkafka armazena o offset quando entrega o registro ao seu código. Então, quanto mais um registro demora, maior a chance de se perder em uma queda.
lesson-clients-store =
    .say = Armazene cada offset após o trabalho, e nada se perde.
    .detail = Defina `enable.auto.offset.store=false` e faça a própria aplicação armazenar o offset.
lesson-clients-others =
    .say = Spring, KafkaJS e Sarama commitam após o trabalho e não perdem nada.
    .detail = O Spring e o KafkaJS commitam por lote, então o repetem inteiro. O Sarama faz commit a cada segundo, e a sessão dele é a mais curta.
lesson-clients-predict-slow =
    .say = No KafkaJS, um registro agora leva { RUN("processing") }. O consumidor fica no grupo?
    .detail = O [[session timeout|timeout de sessão]] dele é de { RUN("session.timeout.ms") }. Nada caiu.
    .choice1 = Sim, os heartbeats continuam
    .choice2 = Não, ele é removido
lesson-clients-silent =
    .say = Não. O KafkaJS só envia [[heartbeat|heartbeats]] entre os registros.
    .detail = A sessão expira no meio do trabalho, então o commit é recusado, e o mesmo registro vem de novo.
lesson-clients-takeaway =
    .say = Saiba quando seu cliente faz commit e quem envia os heartbeats.
    .detail = Este grupo nunca vai passar dos primeiros registros. Chame `heartbeat()` em um handler demorado, ou aumente o timeout de sessão.

lesson-protocol =
    .title = Por dentro do protocolo
    .about = O coordenador, o JoinGroup, o líder e o SyncGroup.
lesson-protocol-coordinator =
    .say = Os membros nunca falam entre si. Eles se encontram no [[coordinator|coordenador]].
    .detail = Ele é um dos servidores do Kafka, os [[broker|brokers]], e guarda a lista de membros.
lesson-protocol-join =
    .say = { RUN("C3") } envia `JoinGroup`, e começa um rebalance.
    .detail = A primeira requisição dele só buscou um id de membro. O coordenador ainda não responde à segunda.
lesson-protocol-told =
    .say = Os outros ficam sabendo no próximo [[heartbeat]].
    .detail = É um “estou vivo” enviado a cada { RUN("heartbeat.interval.ms") }. Desta vez, a resposta é `REBALANCE_IN_PROGRESS`.
lesson-protocol-rejoin =
    .say = Eles fazem commit, liberam as partições e reentram.
    .detail = O coordenador não responde a ninguém até ter o `JoinGroup` de todos. Essa espera é a [[barrier|barreira]].
lesson-protocol-predict =
    .say = Todos já pediram. Quem decide quem fica com o quê?
    .choice1 = O coordenador
    .choice2 = Um dos consumidores
    .choice3 = Cada consumidor, por si
lesson-protocol-leader =
    .say = Um dos consumidores: o [[leader|líder]], { RUN("leader") }.
    .detail = O coordenador envia a lista de membros só ao líder, e o líder executa a estratégia.
lesson-protocol-sync =
    .say = Todos enviam `SyncGroup`. O do líder leva a atribuição.
    .detail = As outras requisições vão vazias e só pedem partições.
lesson-protocol-stable =
    .say = O coordenador a grava e diz a cada membro a sua parte.
    .detail = { RUN("C3") } só fica sabendo que tem { RUN("C3.holds") }.
lesson-protocol-generation =
    .say = O grupo está [[Stable]] de novo, na [[generation|geração]] { RUN("generation") }.
    .detail = O número sobe a cada rebalance. Um commit com um número antigo é recusado.
lesson-protocol-new-leader =
    .say = O líder não tem nada de especial. { RUN("C1") } sai, e { RUN("leader") } lidera.
lesson-protocol-takeaway =
    .say = O `JoinGroup` reúne, o líder decide, o `SyncGroup` entrega.
    .detail = Este é o protocolo clássico, o padrão. No [[KIP-848]], mais novo, o broker decide, e não há líder.

lesson-heartbeats =
    .title = Heartbeats e o timeout de sessão
    .about = Uma queda comparada a um encerramento limpo.
    .side-default = Timeout padrão
    .side-short = Timeout curto
lesson-heartbeats-beats =
    .say = A cada { RUN("heartbeat.interval.ms") }, cada membro diz “estou vivo”: um [[heartbeat]].
    .detail = Ele vai para o [[coordinator|coordenador]], o servidor que guarda a lista de membros. Uma thread em segundo plano o envia, por mais ocupado que o consumidor esteja.
lesson-heartbeats-session =
    .say = Cada heartbeat recarrega um timer: o [[session timeout|timeout de sessão]].
    .detail = É o anel em cada consumidor. Um anel cheio vale { RUN("session.timeout.ms") }, conforme `session.timeout.ms`.
lesson-heartbeats-predict =
    .say = { RUN("C2") } cai. Quando alguém assume { RUN("C2.holds") }?
    .choice1 = Na hora: a conexão dele fechou
    .choice2 = Em até { RUN("heartbeat.interval.ms") }, no primeiro heartbeat que faltar
    .choice3 = Em cerca de { RUN("session.timeout.ms") }
lesson-heartbeats-expired =
    .say = { RUN("C2") } só é removido após { RUN("session.timeout.ms") } de silêncio.
    .detail = Nem uma conexão fechada nem um heartbeat que falta removem um membro. O problema pode ser passageiro.
lesson-heartbeats-taken-over =
    .say = { RUN("A-1") } ficou sem leitor por { RUN("A-1.unread_time") }.
    .detail = Quase todo esse tempo foi gasto para descobrir que { RUN("C2") } tinha caído.
lesson-heartbeats-stop =
    .say = De novo, mas agora { RUN("C2") } encerra de forma limpa e se despede.
    .detail = `close()` commita a posição e envia `LeaveGroup`, então não há timer para esperar.
lesson-heartbeats-quick =
    .say = Desta vez, { RUN("A-1") } espera só { RUN("A-1.unread_time") }.
    .detail = Os outros ficam sabendo do rebalance no próximo heartbeat.
lesson-heartbeats-predict-outage =
    .say = Teste um timeout de { RUN("session.timeout.ms") }. { RUN("C2") } fica sem rede por um pouco mais.
    .detail = Ele está saudável, e a rede vai voltar. O que acontece?
    .choice1 = Ele simplesmente continua depois
    .choice2 = Ele é removido e precisa reentrar
lesson-heartbeats-outage =
    .say = Ele é removido e reentra: { RUN("2/rebalances") } rebalances.
    .detail =
        { RUN("1/rebalances") ->
            [0] Com { RUN("1/session.timeout.ms") }, não há nenhum rebalance. Um timeout menor detecta quedas mais cedo, mas também remove mais consumidores saudáveis.
            [1] Com { RUN("1/session.timeout.ms") }, há { RUN("1/rebalances") } rebalance. Um timeout menor detecta quedas mais cedo, mas também remove mais consumidores saudáveis.
           *[other] Com { RUN("1/session.timeout.ms") }, há { RUN("1/rebalances") } rebalances. Um timeout menor detecta quedas mais cedo, mas também remove mais consumidores saudáveis.
        }
lesson-heartbeats-takeaway =
    .say = Uma queda custa um timeout de sessão. Um encerramento limpo, não.
    .detail = Dois grupos perdem um membro. { RUN("C2") } cai, e sua partição espera { RUN("A-1.unread_time") }. { RUN("2/C5") } chama `close()`, e sua partição espera { RUN("2/A-1.unread_time") }.

lesson-slow-consumer =
    .title = O consumidor lento
    .about = Vivo, mas lento demais: max.poll.interval.ms.
    .side-default = Lotes padrão
    .side-small = Lotes pequenos
lesson-slow-consumer-poll =
    .say = O consumidor chama `poll()`, processa um [[batch|lote]] e repete.
    .detail = Aqui os registros se acumularam, então cada chamada retorna o máximo: { RUN("max.poll.records") } registros. Depois de cada lote vem um [[commit]].
lesson-slow-consumer-slow =
    .say = { RUN("C2") } é lento. A { RUN("C2.processing") } por registro, seu lote leva { RUN("C2.batch_time") }.
    .detail = Talvez o banco de dados dele esteja sobrecarregado. { RUN("C1") } leva { RUN("C1.batch_time") } em um lote do mesmo tamanho.
lesson-slow-consumer-predict =
    .say = Os [[heartbeat|heartbeats]] estão todos em dia. { RUN("C2") } fica no grupo?
    .choice1 = Sim: ele claramente está vivo
    .choice2 = Não: ele sai antes de terminar o lote
lesson-slow-consumer-leaves =
    .say = Não. Após { RUN("max.poll.interval.ms") } sem `poll()`, ele é removido.
    .detail = É o `max.poll.interval.ms`. O próprio cliente impõe esse limite: a thread de heartbeat avisa o broker da saída do grupo.
lesson-slow-consumer-taken-over =
    .say = { RUN("gainers") } assume { RUN("moves") } e começa do último commit.
    .detail = { RUN("C2") } processou { RUN("A-1.processed") } registros sem commit, então eles vêm de novo. { RUN("C2") } não sabe e segue trabalhando.
lesson-slow-consumer-refused =
    .say = { RUN("C2") } enfim termina, e o commit dele é recusado.
    .detail = Ele recebe uma `CommitFailedException`, e { RUN("duplicates") } registros foram processados duas vezes.
lesson-slow-consumer-loop =
    .say = Se todos forem lentos assim, o grupo fica preso em um loop.
    .detail = Entra, pega um lote, sai, entra de novo. Depois de { RUN("since_event") }, o commit de { RUN("A-0") } ainda está no offset { RUN("A-0.committed") }.
lesson-slow-consumer-smaller =
    .say = A solução: pedir { RUN("2/max.poll.records") } registros por vez, não { RUN("1/max.poll.records") }.
    .detail = Com um `max.poll.records` menor, o lote leva { RUN("2/C2.batch_time") }. Os consumidores não ficam mais rápidos, mas continuam no grupo.
lesson-slow-consumer-takeaway =
    .say = O lote inteiro precisa caber entre dois polls.
    .detail = Mantenha `max.poll.records` × o tempo do seu registro mais lento bem abaixo de `max.poll.interval.ms`. Esperar por registros não faz mal.

lesson-static =
    .title = Membros estáticos
    .about = Oito partições, três consumidores: voltar a tempo e voltar tarde demais.
    .side-dynamic = Sem ids estáticos
    .side-static = Com ids estáticos
lesson-static-dynamic =
    .say = Reiniciar { RUN("C2") } costuma custar { RUN("rebalances") } rebalances.
    .detail = Um quando ele sai e outro quando volta como novo membro. Ele só recebe as mesmas partições porque cada consumidor tem seu próprio `client.id`.
lesson-static-instance-id =
    .say = Um [[static member|membro estático]] tem um nome que sobrevive ao reinício.
    .detail = Cada um destes { RUN("consumers.count") } consumidores tem seu próprio `group.instance.id`. Eles dividem { RUN("partitions.count") } partições.
lesson-static-away =
    .say = { RUN("C2") } encerra sem sair do grupo. Seu lugar fica guardado.
    .detail = Os outros continuam lendo. { RUN("unread") } esperam, por até um [[session timeout|timeout de sessão]]: { RUN("session.timeout.ms") }.
lesson-static-predict-in-time =
    .say = Ele volta depois de { RUN("since_event") }. Quantos rebalances no total?
    .choice1 = Nenhum
    .choice2 = Um
    .choice3 = Dois
lesson-static-in-time =
    .say = Nenhum. { RUN("C2") } diz seu nome e recebe { RUN("C2.holds") } de volta.
    .detail = { RUN("C1") } e { RUN("C3") } nem perceberam.
lesson-static-predict-late =
    .say = Na vez seguinte, ele demora demais. Para onde vão suas partições?
    .choice1 = Ficam com { RUN("C2") } e esperam
    .choice2 = Vão para os outros
lesson-static-expired =
    .say = Após { RUN("since_event") }, a sessão expira, e os outros as assumem.
    .detail = Um id estático não prende as partições a um consumidor. Ele só guarda o lugar do consumidor por um tempo.
lesson-static-late =
    .say = Voltando tarde demais, { RUN("C2") } é um novo membro: mais um rebalance.
lesson-static-price =
    .say = O preço: enquanto o lugar está guardado, ninguém lê essas partições.
    .detail = Somando os dois reinícios, { RUN("A-3") } ficou sem leitor por { RUN("2/A-3.unread_time") }. Sem ids estáticos, por { RUN("1/A-3.unread_time") }.
lesson-static-takeaway =
    .say = Ids estáticos evitam o rebalance, se você voltar a tempo.
    .detail = Aqui aparece só o reinício rápido. Defina o timeout de sessão um pouco acima do seu tempo de reinício. Uma falha real também leva esse tempo para ser percebida.

lesson-commits =
    .title = Commits
    .about = Duplicatas, perdas e caches frios, e um loop de poll que lida com tudo isso.
    .side-auto = Auto-commit
    .side-before = Commit antes de processar
    .side-background = Auto-commit, outra thread
lesson-commits-bookmark =
    .say = O [[commit]] é um marcador de página, e vem atrás do trabalho.
    .detail = Por padrão, ele é salvo mais ou menos a cada { RUN("auto.commit.interval.ms") }. { RUN("C2") } chegou ao offset { RUN("A-1.processed") } de { RUN("A-1") }; o marcador diz { RUN("A-1.committed") }.
lesson-commits-predict =
    .say = { RUN("C2") } cai. O que acontece com os registros da bandeja dele?
    .detail = Ele já os processou, mas eles estão depois do marcador.
    .choice1 = São perdidos
    .choice2 = São processados de novo
    .choice3 = Nada: já estavam feitos
lesson-commits-duplicates =
    .say = { RUN("gainers") } começa do marcador, então eles são processados duas vezes.
    .detail = Em um loop Java simples, o auto-commit repete registros e não perde nenhum. Na librdkafka, ele também pode perder o registro em processamento.
lesson-commits-loss =
    .say = Registros se perdem quando o marcador passa à frente do trabalho.
    .detail = Com commit antes de processar, esta queda perde { RUN("2/skipped") } registros. Com auto-commit e o trabalho na fila de outra thread, perde { RUN("3/skipped") }.
lesson-commits-caches =
    .say = O novo dono também começa frio, sem nada no cache.
    .detail = Estes consumidores passam { RUN("warm_up") } carregando sempre que recebem partições. Por isso, todo o trabalho é interrompido no início, e de novo depois que { RUN("C3") } entra.
lesson-commits-assigned =
    .say = Em Java, um [[rebalance listener|listener de rebalance]] é avisado de cada mudança.
    .detail = { RUN("C1") } acabou de receber { RUN("C1.holds") }, então carrega o cache.
lesson-commits-poll =
    .say = Depois, o loop. `poll()` busca um [[batch|lote]] de registros.
    .detail = Os rebalances também acontecem aqui dentro: é o `poll()` que chama o listener.
lesson-commits-process =
    .say = { RUN("C1") } processa o lote primeiro, para não perder nada.
    .detail = Ele está no offset { RUN("A-0.processed") } de { RUN("A-0") }. O auto-commit está desligado, e o marcador ainda está em { RUN("A-0.committed") }.
lesson-commits-async =
    .say = Depois faz commit, sem esperar a resposta.
    .detail = `commitAsync()` mantém o loop rápido. Se um commit falhar, o próximo compensa.
lesson-commits-revoked =
    .say = { RUN("C2") } entra. Antes do repasse, { RUN("C1") } faz commit e espera.
    .detail = Não haverá um próximo commit, então este é `commitSync()`. Em erros temporários, ele tenta de novo por um tempo, não para sempre.
lesson-commits-takeaway =
    .say = Faça commit após processar, e torne o reprocessamento seguro.
    .detail =
        { RUN("duplicates") ->
            [0] Este repasse não teve duplicatas. Mas uma queda não chama o listener, então alguns registros virão duas vezes.
            [1] Este repasse teve { RUN("duplicates") } duplicata. Mas uma queda não chama o listener, então alguns registros virão duas vezes.
           *[other] Este repasse teve { RUN("duplicates") } duplicatas. Mas uma queda não chama o listener, então alguns registros virão duas vezes.
        }

lesson-delivery =
    .title = No máximo uma vez, pelo menos uma vez
    .about = As duas formas de lidar com uma queda, e como o trabalho idempotente torna uma delas segura.
    .side-first = Commit, depois trabalho
    .side-after = Trabalho, depois commit
lesson-delivery-two-acts =
    .say = Fazer o trabalho e salvar a posição são dois passos separados.
    .detail = Aqui o trabalho vem primeiro, e o commit depois. Uma queda pode acontecer entre os dois, e a ordem deles decide quanto ela custa.
lesson-delivery-predict =
    .say = Desta vez, { RUN("C2") } commita cada lote antes de fazer o trabalho.
    .detail = Ele está prestes a cair, no meio de um lote. O que acontece com o resto desse lote?
    .choice1 = Ninguém chega a processá-lo
    .choice2 = { RUN("C1") } o processa depois
lesson-delivery-at-most-once =
    .say = Commit antes, e { RUN("skipped") } registros se perdem: [[at most once|no máximo uma vez]].
    .detail = Nenhum registro é processado duas vezes. Serve para dados cuja perda é aceitável, como leituras de sensor.
lesson-delivery-commit-after =
    .say = De volta à outra ordem: trabalho primeiro. A mesma queda.
    .detail = Os registros da bandeja de { RUN("C2") } foram processados, mas o Kafka não foi avisado.
lesson-delivery-at-least-once =
    .say = Nenhum se perde, mas { RUN("duplicates") } se repetem: [[at least once|pelo menos uma vez]].
    .detail = Esta é a escolha usual. Ela só é segura se processar um registro duas vezes não causar dano.
lesson-delivery-idempotent =
    .say = Trabalho [[idempotent|idempotente]] só tem efeito uma vez.
    .detail = Mesmo assim, o Kafka entrega esses { RUN("duplicates") } registros de novo. O banco de dados conhece os ids deles, e ninguém é cobrado duas vezes.
lesson-delivery-takeaway =
    .say = Escolha “pelo menos uma vez” e torne o trabalho idempotente.
    .detail = As transações do Kafka garantem “exatamente uma vez” de um tópico para outro, mas não no seu banco de dados. Elas não são simuladas aqui.

lesson-groups =
    .title = Grupos, regex e assign()
    .about = Dois grupos em um tópico, tópicos por regex e leitura sem a ajuda de um grupo.
lesson-groups-first =
    .say = O grupo { RUN("group") } assina o tópico { RUN("eu-sales") }.
    .detail = Com `subscribe()`, você indica o tópico, e o grupo atribui as partições dele.
lesson-groups-predict-share =
    .say = Um segundo grupo, { RUN("group") }, também assina. Quais registros ele recebe?
    .choice1 = Os que o primeiro não pegou
    .choice2 = A metade
    .choice3 = Todos
lesson-groups-everything =
    .say = Todos. Cada grupo lê todos os registros.
    .detail = Cada um já processou { RUN("processed") } registros. Ler não remove nada, e cada grupo tem seus próprios [[commit|commits]].
lesson-groups-one-rebalances =
    .say = Em { RUN("group") }, { RUN("C2") } encerra, e esse grupo faz rebalance.
lesson-groups-other-reads-on =
    .say = Em { RUN("2/group") }, ninguém nem percebe.
    .detail = Um rebalance nunca vai além do próprio grupo.
lesson-groups-pattern =
    .say = O grupo { RUN("group") } assina por regex: { RUN("pattern") }
    .detail = Um novo tópico, { RUN("us-sales") }, acaba de ser criado. O nome dele casa com a regex.
lesson-groups-matched =
    .say = Após { RUN("since_event") }, o grupo o encontra e faz rebalance.
    .detail = Os consumidores procuram a cada { RUN("metadata.max.age.ms") }. Defina `auto.offset.reset` como `earliest`, ou eles pulam o que foi gravado nesse meio-tempo.
lesson-groups-assign =
    .say = Com `assign()`, o consumidor escolhe as próprias partições.
    .detail = { RUN("C1") } pede { RUN("C1.holds") }, e { RUN("C2") } pede { RUN("C2.holds") }. Nenhum dos dois entra em um grupo nem envia heartbeats.
lesson-groups-predict-assign =
    .say = { RUN("C2") } cai. Quando { RUN("C1") } assume?
    .choice1 = Na hora
    .choice2 = Depois do timeout de sessão
    .choice3 = Nunca
lesson-groups-nobody =
    .say = Nunca. Após { RUN("since_event") }, { RUN("unread") } continuam sem leitor.
    .detail = Sem membros não há rebalance, então ninguém assume.
lesson-groups-takeaway =
    .say = `subscribe()` divide e recupera. `assign()` deixa isso com você.
    .detail = Para dividir o trabalho, adicione consumidores a um grupo. Para ler tudo uma segunda vez, adicione um grupo.

lesson-describe =
    .title = Como ler o kafka-consumer-groups
    .about = O que cada coluna do --describe diz, e o que ela esconde.
lesson-describe-healthy =
    .say = Em um cluster real, você não tem esta imagem.
    .detail = Você tem a saída de `kafka-consumer-groups --describe`. O próximo passo a mostra para este mesmo momento.
lesson-describe-rows =
    .say = Há uma linha para cada partição, com o seu dono.
    .detail = GROUP foi omitida aqui, assim como CONSUMER-ID e HOST, que dizem qual processo é esse dono.
lesson-describe-columns =
    .say = CURRENT-OFFSET é o último [[commit]], não o último trabalho feito.
    .detail = LAG é LOG-END-OFFSET menos CURRENT-OFFSET. Estes consumidores dão conta e, mesmo assim, mostram [[lag]]: eles só fazem commit a cada { RUN("auto.commit.interval.ms") }.
lesson-describe-predict =
    .say = A partição 1 parou de avançar. Qual será o LAG dela em 20 s?
    .detail = O tópico recebe { RUN("A.rate") } registros por segundo, distribuídos por igual.
lesson-describe-stuck =
    .say = É { RUN("A-1.lag") }. CURRENT-OFFSET fica parado enquanto o log cresce.
    .detail = Rode o comando duas vezes e compare. Uma só consulta não distingue uma partição travada de uma movimentada.
lesson-describe-ghost =
    .say = A tabela ainda mostrava { RUN("C2") }, que caiu há { RUN("since_event") }.
    .detail = A ferramenta pergunta ao [[coordinator|coordenador]], que conta o consumidor como membro até o fim do [[session timeout|timeout de sessão]].
lesson-describe-taken-over =
    .say = Após o rebalance, { RUN("A-1.owner") } tem essa linha e já está em dia.
    .detail = Se você pegar um grupo no meio de um rebalance, a ferramenta mostra um aviso acima da tabela.
lesson-describe-empty =
    .say = Um traço significa sem dono. Aqui, todos os consumidores pararam.
    .detail = Os commits ficam, então o grupo pode continuar de onde parou.
lesson-describe-takeaway =
    .say = Observe como o LAG muda, e em quais linhas.
    .detail = Uma linha cresce: o consumidor dela travou ou se foi, ou há uma chave quente. Todas crescem: o grupo é lento demais. Use `--members` para ver os consumidores ociosos.

lesson-avoiding =
    .title = Como evitar rebalances
    .about = Cinco hábitos que tornam os rebalances raros e baratos.
    .side-default = Lotes padrão
    .side-small = Lotes pequenos
    .side-dynamic = Sem ids estáticos
    .side-static = Com ids estáticos
lesson-avoiding-normal =
    .say = Chegam { RUN("A.rate") } registros por segundo. Este grupo aguenta { RUN("capacity") }.
    .detail = São { RUN("consumers.count") } consumidores, { RUN("partitions.count") } partições, { RUN("processing") } por registro. Parece suficiente.
lesson-avoiding-predict =
    .say = O tráfego triplicou por cinco minutos. Quando o grupo fica em dia?
    .detail = O tráfego já voltou a { RUN("A.rate") } por segundo, e o [[lag]] é de { RUN("lag") } registros.
    .choice1 = Em uns cinco minutos
    .choice2 = Em uns dez minutos
    .choice3 = Em mais de meia hora
lesson-avoiding-headroom =
    .say = Leva { RUN("since_event") }. Só a capacidade que sobra zera um backlog.
    .detail = A cada segundo, o grupo processa { RUN("capacity") } registros, mas chegam mais { RUN("A.rate") }.
lesson-avoiding-partitions =
    .say = Primeiro hábito: provisione partições para o pico.
    .detail = Aqui elas são poucas, então adicionar { RUN("idle") } só causa um rebalance. Adicionar partições depois também causa, e manda [[key|chaves]] para outras partições.
lesson-avoiding-late =
    .say = Quem escala durante o pico pausa na pior hora.
    .detail = Este grupo espera o lag se acumular antes de crescer para { RUN("consumers.count") } consumidores. O lag chega a { RUN("peak_lag") }, e um registro espera até { RUN("longest_wait") }.
lesson-avoiding-early =
    .say = Segundo hábito: escale cedo, antes do pico.
    .detail = O mesmo tráfego e os mesmos { RUN("consumers.count") } consumidores, adicionados cedo. Nos mesmos eixos, o lag só chega a { RUN("peak_lag") }, e escalar atrasa um registro em { RUN("longest_wait") }.
lesson-avoiding-batches =
    .say = Terceiro hábito: use lotes curtos.
    .detail = O rebalance espera o lote mais lento. Quando { RUN("C3") } entra, { RUN("A-0") } fica sem leitor por { RUN("1/A-0.unread_time") } com { RUN("1/max.poll.records") } registros por poll, e por { RUN("2/A-0.unread_time") } com { RUN("2/max.poll.records") }.
lesson-avoiding-strategy =
    .say = Quarto hábito: escolha a estratégia. Em geral, [[CooperativeSticky]].
    .detail = Um deploy reinicia os consumidores um por vez. O Range faz todos pararem { RUN("1/rebalances") } vezes; o CooperativeSticky só pausa as partições movidas, embora por mais tempo.
lesson-avoiding-static =
    .say = Quinto hábito: dê a cada consumidor um [[static member|id estático]].
    .detail =
        { RUN("2/rebalances") ->
            [0] O mesmo deploy passa de { RUN("1/rebalances") } rebalances para nenhum. Mas as partições de cada consumidor esperam a volta dele, então um registro espera até { RUN("2/longest_wait") }.
            [1] O mesmo deploy causa { RUN("2/rebalances") } rebalance em vez de { RUN("1/rebalances") }. Mas as partições de cada consumidor esperam a volta dele, então um registro espera até { RUN("2/longest_wait") }.
           *[other] O mesmo deploy causa { RUN("2/rebalances") } rebalances em vez de { RUN("1/rebalances") }. Mas as partições de cada consumidor esperam a volta dele, então um registro espera até { RUN("2/longest_wait") }.
        }
lesson-avoiding-takeaway =
    .say = Tenha poucos rebalances, e faça-os custar pouco.
    .detail = Partições para o pico. Escalar antes do pico. Lotes curtos. A estratégia certa. Ids estáticos.

lesson-keys =
    .title = Chaves e ordem
    .about = O que faz uma boa chave, e como adicionar partições pode quebrar a ordem dela.
    .record-created = criado
    .record-paid = pago
    .record-shipped = enviado
    .record-cancelled = cancelado
lesson-keys-hash =
    .say = A [[key|chave]] do registro escolhe a partição.
    .detail = O produtor calcula o hash da chave e o divide pelo número de partições, { RUN("A.partitions.count") }. O resto é a partição: para { RUN("order-5") }, dá { RUN("order-5.first") }.
lesson-keys-together =
    .say = A mesma chave sempre dá a mesma partição.
    .detail = Com o id do pedido como chave, todos os { RUN("order-5.records") } registros de { RUN("order-5") } fazem fila em { RUN("order-5.first") }.
lesson-keys-ordered =
    .say = Assim, um só consumidor trata os registros do pedido, em ordem.
    .detail = O Kafka só mantém a ordem dentro de uma partição. Pedidos diferentes não dependem um do outro, então podem ir para partições diferentes.
lesson-keys-skew =
    .say = Uma boa chave também tem muitos valores. “País” tem poucos.
    .detail = De { RUN("produced") } registros, { RUN("US.records") } têm a chave { RUN("US") } e sobrecarregam { RUN("US.first") }. Um particionador próprio poderia dividir essa chave quente, mas a ordem dela se perderia.
lesson-keys-created =
    .say = Agora a loja está movimentada, e { RUN("order-5") } é criado.
    .detail = O registro dele espera no fim de { RUN("order-5.first") }, onde { RUN("A-0.owner") } está atrasado.
lesson-keys-predict =
    .say = Adicionamos uma partição. Para onde vai o cancelamento de { RUN("order-5") }?
    .choice1 = Sempre para depois da criação, em { RUN("order-5.first") }
    .choice2 = Talvez para outra partição
    .choice3 = O Kafka move os dois juntos
lesson-keys-moved =
    .say = Com { RUN("A.partitions.count") } partições, o mesmo hash dá { RUN("order-5.last") }.
    .detail = Registros armazenados nunca se movem, então a criação ainda espera em { RUN("order-5.first") }.
lesson-keys-overtaken =
    .say = { RUN("A-2.owner") } cancela um pedido que ainda não foi criado.
    .detail = Cada partição é lida em ordem. Nada impede { RUN("order-5.last") } de passar à frente de { RUN("order-5.first") }.
lesson-keys-harm =
    .say = Depois { RUN("A-0.owner") } o cria, e o pedido fica ativo.
    .detail =
        { RUN("out_of_order") ->
            [1] { CAPITAL(RUN("out_of_order")) } registro foi processado fora de ordem, e nada acusou erro.
           *[other] { CAPITAL(RUN("out_of_order")) } registros foram processados fora de ordem, e nada acusou erro.
        }
lesson-keys-drain =
    .say = Primeira solução: drenar antes de adicionar.
    .detail = Pause os produtores e espere o [[lag]] chegar a { RUN("lag") }. Só então adicione a partição e retome.
lesson-keys-drained =
    .say = A chave ainda muda de partição, mas não há o que ultrapassar.
    .detail =
        { RUN("out_of_order") ->
            [0] O cancelamento vai para { RUN("order-5.last") }, e nenhum registro fica fora de ordem. O preço é a pausa.
            [1] O cancelamento vai para { RUN("order-5.last") }, e { RUN("out_of_order") } registro fica fora de ordem. O preço é a pausa.
           *[other] O cancelamento vai para { RUN("order-5.last") }, e { RUN("out_of_order") } registros ficam fora de ordem. O preço é a pausa.
        }
lesson-keys-rewrite =
    .say = Segunda solução: regravar em um tópico novo e maior.
    .detail = Um job copia { RUN("A") } para um novo tópico, aqui { RUN("B") }, recalculando o hash de cada chave. Quando a cópia fica em dia, todos mudam para ele.
lesson-keys-rewritten =
    .say = Os dois registros de { RUN("order-5") } estão em { RUN("order-5.last") }, em ordem.
    .detail = O preço é uma segunda cópia. E os offsets não são aproveitados, então os consumidores podem ver registros de novo.
lesson-keys-takeaway =
    .say = Use a mesma chave para o que exige ordem. Adicione partições cedo.
    .detail = A ordem se mantém enquanto o número de partições não muda. Se ele precisar mudar, drene antes, ou regrave em um novo tópico.

lesson-peak =
    .title = Preparação para um pico
    .about = Adicionar partições e consumidores antes de uma promoção, ou fazer isso sob carga.
lesson-peak-normal =
    .say = Em um dia normal, chegam { RUN("A.rate") } pedidos por segundo.
    .detail = A { RUN("processing") } cada, eles precisam de { RUN("needed") } partições, com um consumidor para cada uma. Juntos, os consumidores aguentam { RUN("capacity") } pedidos por segundo.
lesson-peak-predict =
    .say = Uma promoção traz { RUN("A.rate") } por segundo. Quantas partições ela exige?
    .detail = Cada pedido ainda leva { RUN("processing") }.
    .choice1 = Ainda duas, com mais consumidores
    .choice2 = Pelo menos cinco
    .choice3 = Pelo menos nove
lesson-peak-need =
    .say = { RUN("A.rate") } por segundo × { RUN("processing") }, arredondando para cima, dá { RUN("needed") }.
    .detail = Com só { RUN("partitions.count") }, o [[lag]] cresce enquanto a promoção durar.
lesson-peak-idle =
    .say = Escale sob carga, e { RUN("idle.count") } consumidores ficam sem nada.
    .detail = Uma partição tem um só leitor, então o grupo ainda processa só { RUN("capacity") } registros por segundo. Um [[share group]] não tem esse limite, mas não é simulado.
lesson-peak-stuck =
    .say = Adicione partições sob carga, e o backlog continua.
    .detail = Partições novas só recebem registros novos. A pilha de { RUN("A-0") } continua lá, e só { RUN("A-0.owner") } pode trabalhar nela.
lesson-peak-disorder =
    .say = Pior: { RUN("out_of_order") } registros são processados fora de ordem.
    .detail = A maioria das [[key|chaves]] mudou de partição, e seus registros novos ultrapassaram os antigos, que esperaram até { RUN("longest_wait") }.
lesson-peak-late =
    .say = Com as partições provisionadas, escalar tarde mantém a ordem.
    .detail = Mas o grupo pausa justo quando está mais atrasado. O lag chega a { RUN("peak_lag") }, e a maior espera é de { RUN("longest_wait") }.
lesson-peak-grow =
    .say = Agora prepare-se. Primeiro adicione as partições, na calmaria.
    .detail = Escolhemos { RUN("partitions.count") }, para ter folga. Sem backlog, uma chave que muda de partição quase não tem o que ultrapassar.
lesson-peak-scale =
    .say = Depois escale para { RUN("consumers.count") } consumidores, ainda antes da promoção.
    .detail = Os rebalances e os caches frios passam antes de fazer diferença. Agora o grupo aguenta { RUN("capacity") } registros por segundo.
lesson-peak-ready =
    .say = A mesma promoção passa sem backlog.
    .detail =
        { RUN("out_of_order") ->
            [0] Na mesma escala de antes, o pico de lag é de só { RUN("peak_lag") }. Nenhum registro fica fora de ordem.
            [1] Na mesma escala de antes, o pico de lag é de só { RUN("peak_lag") }. { CAPITAL(RUN("out_of_order")) } registro fica fora de ordem.
           *[other] Na mesma escala de antes, o pico de lag é de só { RUN("peak_lag") }. { CAPITAL(RUN("out_of_order")) } registros ficam fora de ordem.
        }
lesson-peak-takeaway =
    .say = Provisione partições para o pico e escale antes dele.
    .detail = Partições necessárias = taxa de pico × tempo por registro, arredondando para cima, com folga. A página Capacidade faz essa conta para a sua carga.
