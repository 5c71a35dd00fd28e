table-exported = Esta mesa, como você pode vê-la. Para carregá-la, use /import.
table-exported-with-veiled-foes = Esta mesa, como você pode vê-la. O arquivo omite os atributos dos inimigos ocultos, então serve só para leitura. Para transferir a mesa, peça ao Mestre que a exporte.
characters-exported = Seus personagens neste servidor, em um arquivo. Para carregá-lo, use /import.
bestiary-exported = Seu bestiário e seus planos neste servidor, em um arquivo. Para carregá-lo, use /import.
exported-too-large = Este arquivo contém tudo, mas é grande demais para o /import de uma só vez. Para importá-lo, divida as listas dele em vários arquivos.
no-characters-to-export = Você não tem personagens neste servidor. Crie um com /character create.
no-bestiary-to-export = Seu bestiário neste servidor está vazio. Adicione inimigos com /bestiary save.
file-no-longer-attached = O arquivo não está mais anexado. Use /import de novo.
changed-since-the-import-asked = O que o arquivo substituiria mudou desde a pergunta. Use /import de novo.
import-would-replace = Este arquivo substituiria { AND($things, most: 8) }. Continuar?
replace-on-import = Substituir
this-table-and-its-encounter = esta mesa e seu encontro
the-plan = o plano { $name }
this-tables-party = o grupo desta mesa
this-tables-settings = as configurações desta mesa
import-brought-settings = A mesa agora tem as configurações do arquivo: veja-as em /table settings.
import-brought-an-encounter = O encontro continua na rodada { $round }. Rolagens de 13 em aberto: { $thirteens }.
import-made-a-copy = Quem joga com { $name } já tem alguém com esse nome, então o personagem do arquivo se chama { $copy }.
too-many-characters-by-import = O limite é de { $most } personagens para um jogador que recebe um por importação. Quem joga com { $name } precisa excluir alguns.
nothing-stored-about-you = Não há nada armazenado sobre você.
stored-about-you =
    Armazenado sob seu ID do Discord, em todos os servidores e nas DMs:
    Personagens: { $characters }
    Entradas de bestiário: { $beasts }
    Outras coisas que você salvou, como planos: { $others }
    Mesas que conhecem você, como jogador ou Mestre: { $tables }
    Entradas de registro suas ou sobre você, com seu nome de exibição e o horário: { $entries }
    Essas mesas também guardam cópias para desfazer ações, que podem conter seus personagens. Nenhuma mensagem de chat é armazenada.
    /privacy export dá uma cópia a você, e /privacy delete remove tudo.
all-of-your-data = Tudo o que está armazenado sobre você.
part-of-your-data = O que está armazenado sobre você não cabe em um só arquivo. Esta é uma das partes.
last-part-of-your-data = Esta é a última parte do que está armazenado sobre você.
next-part = Próxima parte
confirm-deleting-your-data = Excluir seus personagens, bestiários e planos em todos os servidores, e tirar você de todas as mesas e registros? Isso não pode ser desfeito. Se quiser, salve antes uma cópia com /privacy export.
delete-everything = Excluir tudo
deletion-unfinished = O banco de dados falhou antes de todos os seus dados serem excluídos. Use /privacy delete de novo para terminar.
your-data-is-deleted = Seus dados foram excluídos. As mensagens já publicadas no Discord permanecem. Os backups guardam uma cópia até expirarem, mas restaurar um deles não traz seus dados de volta.
imported = Importado.
names-and-more = { $names } e mais { $more }
import-added = Adicionados: { $names }.
import-replaced = Substituídos: { $names }.
import-left-unchanged = Já aqui, sem mudanças: { $names }.
import-brought-foes = Inimigos e aliados: { $names }.
campaign-exported =
    { $whole ->
        [yes] A campanha: esta mesa, o elenco, o baú e a história. Contém os segredos do Mestre. /import a carrega em qualquer servidor.
       *[no] A campanha: esta mesa, o elenco, o baú e a história. Contém os segredos do Mestre. Para caber em um arquivo, ficaram de fora as imagens ({ $pictures }) e os trechos ({ $passages }) mais antigos. Eles continuam aqui, e /log baixa o texto inteiro.
    }
import-brought-a-story = Trechos da história, agora em /log: { $passages }.
