cancelled = Nada foi alterado.
cancel-button = Cancelar
board-key = ⏳ falta agir{ $gap }✅ já agiu{ $gap }❗ precisa se defender{ $gap }❓ tem um 13 para responder
help-page =
    { $topic ->
        [settings]
            </table settings> mostra as configurações, e o Mestre as altera pelas opções:
            `hide_foes` oculta os atributos de novos inimigos.
            `cards:full` explica cada rolagem.
            `pictures:False` desenha as trilhas em texto.
            `language` é o idioma que a mesa vê. O que só você vê fica no idioma do seu Discord.
            `words_only` tira emojis e imagens, para leitores de tela.
            `pings` e `remind_hours` chamam quem a mesa está esperando.
            `autopilot` controla os inimigos e sorteia os Reveses.
            `real_dice:False` proíbe dados digitados.
            `doubles` destaca dados iguais, e `doubles_bonus` aplica esse dano duas vezes.

            </table gm> passa a campanha adiante ou adiciona um Mestre auxiliar. Mestres e configurações valem em um canal e em todos os seus tópicos. </table link> inclui outro canal ou deixa um tópico seguir por conta própria.
        [start]
            { "" }**Para jogar,** aperte **Entrar** e escolha um kit. Daí em diante é tudo por botões: **Atacar**, **Defender** e, para o resto, **Ficha**.

            { "" }**Para mestrar uma campanha,** isto basta:
            </session start> começa uma sessão e faz de você o Mestre.
            </narrate> conta a história, e </say> fala como qualquer um.
            </ask> pede um teste ao grupo.
            </encounter start> com `foe:Escorpião` começa um combate.
            </foe add> traz mais inimigos.
            </item add> dá moedas ou experiência para `o grupo`.
            </undo> desfaz um erro.
            </session end> publica o resumo.
            </table settings> tem o idioma e `words_only`.

            { "" }**Mestre…** tem quase tudo isso em botões. Sem jogo em andamento, </check> rola uma perícia agora mesmo.
            -# Unlucky 13 é do blog Vagabond GM. Este bot é uma ferramenta não oficial.
        [rules]
            { "" }**Testes.** Perícia acima da dificuldade: os dois maiores de 3d12. Igual: 2d12. Abaixo: os dois menores de 3d12.
            14 ou mais é sucesso, e 24 é crítico. **13** é falha, a menos que você aceite um Revés, que o Mestre define em seguida.
            { "" }**Combate.** Só os jogadores rolam: Luta contra Agilidade para atacar, Agilidade contra Luta para se defender.
            { "" }**Dano.** Arma acima da armadura: o menor de 2d12. Caso contrário, o menor de 3d12. Armas de fogo e afins: 1d12.
            { "" }**A trilha.** A rolagem indica uma das doze caixas. Um ferimento em uma caveira tira você de ação.
        [meter]
            🛡️🛡️⬜⬜❌❌⬜⬜⬜⬜⬜💀
            Uma rolagem de dano indica uma caixa. A armadura protege as caixas até o valor dela.
            Se a caixa estiver ocupada, o ferimento sobe para a próxima livre e mantém seu valor real: 6 (5) é um 5 na caixa 6.

            { "" }**Na trilha**
            { $meter }

            { "" }**No painel**
            { $board }
        [playing]
            { "" }**Atacar** usa seu último alvo e sua última arma. **Mirar…** troca os dois.
            { "" }**Defender** responde a todos os ataques contra você.
            { "" }**Outra ação…** permite ajudar, usar um item, esperar ou fugir.
            { "" }**Ficha** tem seus testes, itens, poderes e cura.
            { "" }**Por quê?** explica qualquer rolagem.

            Se preferir digitar: </attack>, </defend>, </check>, </act>, </encounter join>, </encounter flee>.
            Informe dados físicos como `dice:5 7 11`. Um ataque pode ter um ponto preferido, com `favoring`, e um teste pode ser contra alguém, com `against`.
            </meter> mostra seus ferimentos.
            </odds attack>, </odds defense> e </odds check> dão suas chances, e </odds luck> avalia seus dados.
            </encounter leave> libera seu lugar na mesa.
        [sheets]
            </character create> cria seu personagem, com listas como `weapons:Adaga 1` e `armor:Couro 2, Escudo 1`.
            </character show> é a ficha. Altere-a com </character edit> ou </character skill>.
            Se tiver vários, veja </character list> e </character use>.
            </character give> passa um deles a outro jogador, e </character delete> exclui um.

            Armas e armadura: </gear drop>, </gear take>, </gear give>.
            Tochas, flechas e moedas: </item add>, </item use>, </item give>. Eles aceitam uma lista, `o grupo` ou `Baú`, uma nota em `note`, e `secret`.
            { "" }**Espólio**, abaixo de um resumo, reparte o que os derrotados carregavam.
            </character lend> deixa um amigo jogar com seu personagem por uma sessão. </character retire> marca um como morto ou aposentado.
        [powers]
            { "" }**Poderes…** fica ao lado de **Atacar** para quem tem algum, com a chance de cada um. Entre combates, fica na sua ficha.
            </power save> abre um formulário, ou parte de um poder sugerido com `like:Bola de fogo`. </power delete> remove um, e </power use> usa um por comando.
            Um poder causa dano, cura ou traz uma condição. Pode custar um item ou ter um limite de usos (`uses`) entre descansos. Cabem 10 em uma ficha.

            O Mestre dá poderes a inimigos com `character`, ou com `powers:Atordoar` em </foe add>. **Inimigos atacam** usa esses poderes.
        [recovery]
            { "" }**Tratar ferimentos**, ou </firstaid>, rola Primeiros Socorros uma vez para cada ferimento não tratado, a 10 minutos por ferimento.
            Um sucesso subtrai dele o menor dos dois dados que contam, e uma falha o reduz em 1. Nenhum ferimento é tratado duas vezes.
            `limit` trata só os mais graves. Durante um combate, quem decide é o Mestre.

            </rest> rola Saúde para cada ferimento, a cada dia. Um sucesso o reduz em 1. Informe `days` ou `until_healed`. O Mestre faz o grupo todo descansar.

            O Mestre tem </heal> para poções e magias, e `healer_level` para o médico de uma cidade.
        [gm]
            </encounter start> publica o painel. Nele, **Mestre…** tem os seus controles.
            { "" }**Inimigos atacam** mantém os alvos da rodada anterior, e **Alvos…** os troca.
            A rodada termina sozinha ou com </encounter next>. </encounter extra> dá a alguém mais um ataque.
            </odds encounter> diz se o combate é equilibrado.
            </encounter show> publica de novo o painel e todas as perguntas em aberto, e </encounter end> encerra o encontro.

            </undo> e </redo> desfazem e refazem quantos passos você quiser, e </log> tem tudo.
            Para corrigir uma trilha: </wound add>, </wound remove>, </wound clear>.
        [foes]
            </foe add> com `name:Lacaio count:8` pega os atributos do bestiário, ou das opções do comando.
            `hidden` os mantém em segredo, e `attacks:Mordida, Mordida, Cauda` dá vários ataques por rodada.
            </foe attack> declara um ataque, e </foe status> faz o inimigo recuar ou se render. Há também </foe edit> e </foe remove>. Só você vê as notas (`notes`) de um inimigo.

            </bestiary save> guarda seus próprios inimigos, que só você vê. Veja </bestiary list>, </bestiary show> e </bestiary delete>.
        [post]
            Os botões nunca expiram, então um combate pode durar uma semana.
            </catchup> conta o que você perdeu, com o botão para o que falta fazer.
            </log> tem a história toda ou, com `character`, a de um personagem.
            </table away> deixa o combate seguir sem você.

            { "" }**Para o Mestre,** em </table settings>:
            `pings:everyone` menciona quem joga em seguida.
            `remind_hours:24` lembra essa pessoa todo dia, no máximo três vezes.
            `autopilot:True` faz os inimigos atacarem sem você.
            { "" }**Cutucar**, em **Mestre…**, menciona quem a mesa está esperando agora.
        [dice]
            </roll> aceita `2d6+3` · `d%` · `4dF`
            Manter e descartar: `4d6kh3` · `2d20kl` · `4d6dl` · `1d20+5 adv` · `1d20+5 dis`
            Explodir: `3d6!` · Rerrolar: `2d6r1` · Contar sucessos: `6d10>=7`
            Contra um número-alvo: `1d20+5>=15`
            Vários resultados: `6x 4d6dl` · `1d20+5; 2d6+3`
            Comentários e rótulos: `8d6 bola de fogo` · `1d8 [corte] + 2d6 [fogo]`
            As palavras do jogo: `bonus` · `penalty` · `major` (massivo) · `greater` (elevado) · `standard` (padrão)
            Digite uma palavra de uma rolagem recente para encontrá-la de novo. `secret` mostra a rolagem só para você e o Mestre, até você apertar Revelar.
        [data]
            </export> salva esta mesa, a campanha, seus personagens ou seu bestiário, e </import> os carrega em qualquer servidor.
            Ele também lê um bestiário de uma planilha, com colunas nomeadas como as opções de </foe add>.

            </privacy show>, </privacy export> e </privacy delete> abrangem tudo o que está armazenado sobre você.
            O bot não armazena mensagens de chat.
        [plans]
            </plan save> `name:Porão foes:3 ratos gigantes, Troll` guarda um encontro. Só você o vê.
            </plan show> faz a previsão dele contra o grupo desta mesa, antes de qualquer combate.
            </plan tune> sugere pequenos ajustes que o deixam fácil, justo, difícil ou mortal.
            </encounter start> `plan:Porão` o põe na mesa e mostra as notas dele para você.
            Um plano acompanha as mudanças no seu bestiário e guarda sua própria cópia de um inimigo que você excluir.
            </plan share> deixa os outros Mestres desta mesa usarem seu bestiário e seus planos.
            </plan list> mostra seus planos, e </plan delete> exclui um.
       *[story]
            </narrate> conta um trecho da história, que fica no registro. Aceita uma imagem em `image`. </say> fala como seu personagem ou, para o Mestre, como qualquer um. </log> faz buscas na história com `search`.
            </session start> publica "Anteriormente…", e </session end>, um resumo que você vê primeiro.

            </ask> pede um teste ao grupo, com um só botão **Rolar** para todos. `against` o torna resistido, `secret` esconde os resultados, e `damage` fere quem falhar.

            </damage> serve para quedas e armadilhas.
            </condition add> muda a vantagem, altera a armadura, custa turnos ou causa dano a cada rodada, até acabar ou até você usar </condition remove>.
    }
meter-help-in-words =
    Uma trilha tem doze caixas, e uma rolagem de dano indica uma delas. A armadura protege as caixas até o valor dela.
    Se a caixa estiver ocupada, o ferimento sobe para a próxima livre e mantém seu valor real: 6 (5) é um 5 na caixa 6.
    “Cai com 12” significa que um ferimento na caixa 12 ou acima tira você de ação.
welcome =
    🎲 **Unlucky 13** está pronto para rolar.
    Para mestrar em qualquer canal: </encounter start>. Depois, os jogadores apertam **Entrar**.
    Primeira vez? </help> leva você até a primeira rolagem.
more-topics = Mais assuntos
help-button = Primeiros passos
privacy-policy = Política de privacidade:
help-title =
    { $topic ->
        [start] Primeiros passos
        [rules] As regras em poucas palavras
        [meter] Como ler as trilhas e o painel
        [playing] Como jogar com um personagem
        [sheets] Fichas, equipamento e itens
        [powers] Poderes
        [recovery] Primeiros socorros e descanso
        [gm] Como mestrar uma mesa
        [foes] Inimigos e o bestiário
        [story] História, testes e perigos
        [settings] Configurações e Mestres
        [post] Como jogar ao longo de dias
        [dice] Notação de dados
        [data] Seus dados pessoais
       *[plans] Como preparar combates
    }
