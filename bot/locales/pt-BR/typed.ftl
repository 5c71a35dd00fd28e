### The words that people may type. The English file explains each list.

typed-and =
    { $key ->
       *[and] e
    }
typed-joiner =
    { $key ->
        [with] com
       *[or] ou
    }
typed-number =
    { $key ->
        [one] um, uma
        [two] dois, duas
        [three] três
        [four] quatro
        [five] cinco
        [six] seis
        [seven] sete
        [eight] oito
        [nine] nove
       *[ten] dez
    }
typed-level =
    { $key ->
        [inept] inepto, inepta, inapto, inapta
        [average] mediano, mediana, médio, média
        [apprentice] aprendiz
        [journeyman] veterano, veterana, profissional
       *[master] mestre, mestra
    }
typed-flag =
    { $key ->
        [major] massivo, massiva, maciço, maciça
       *[area] área
    }
typed-mark =
    { $key ->
        [wv] { "" }
        [av] { "" }
        [value] valor
        [level] nível
        [minus] menos
       *[plus] mais
    }
typed-group =
    { $key ->
        [the-party] o grupo, grupo, o grupo todo, todo o grupo, a equipe
        [all-foes] todos os inimigos, todos inimigos, os inimigos, inimigos
        [everyone] todo mundo, todo o mundo
        [all] todos os, todas as, todos, todas
        [me] eu, mim
       *[stash] baú, o baú, baú do grupo, o baú do grupo
    }
typed-nothing =
    { $key ->
       *[none] nenhum, nenhuma, nada, sem armadura, sem arma, sem armas, sem perícias
    }
typed-own =
    { $key ->
        [the] o, a, os, as
       *[large-number] onze, doze, treze, catorze, quatorze, quinze, dezesseis, dezessete, dezoito, dezenove, vinte, trinta, quarenta, cinquenta, sessenta, setenta, oitenta, noventa, cem, cento, duzent?s, trezent?s, *ocent?s, *ecent?s, quinhent?s, mil, dúzia, dúzias
    }
typed-header =
    { $key ->
        [name] nome, inimigo, monstro, criatura
        [count] quantidade, qtd, qtde, quantos
        [fighting] luta, combate
        [agility] agilidade
        [weapons] armas, arma
        [armor] armadura, armaduras
        [skills] perícias, perícia, outras perícias, habilidades
        [safe-boxes] caixas seguras, caixas
        [doubled] caixas duplas, duplas, caixas dobradas, dobradas
        [regenerates] regenera, regeneração
        [hidden] oculto, oculta, escondido
        [ally] aliado, aliada
        [attacks] ataques, sequência
        [notes] notas, nota, anotações, observações
        [portrait] retrato, imagem
        [powers] poderes
        [hp] PV, pontos de vida
        [ac] CA, classe de armadura
        [cr] ND, nível de desafio
        [power-skill] poder perícia, perícia do poder
        [power-targets] poder alvos, alvos do poder
        [power-value] poder valor, valor do poder
        [power-heal] poder cura, cura do poder
        [power-cost] poder custo, custo do poder
        [power-uses] poder usos, usos do poder
       *[power] poder
    }
# “s” is for a noun with its adjective, as in “ratos gigantes”.
# “es=o” is for “pães” and “cães”: an ending needs two letters before it.
typed-plural =
    { $key ->
       *[endings] s, ões=ão, es=o, ns=m, ais=al, éis=el, óis=ol, uis=ul, is=il
    }
typed-ready-made-plural =
    { $key ->
        [arrow] Flechas
       *[healing-potion] Poções de cura
    }
