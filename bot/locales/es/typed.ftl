### The words that people may type. See the English file for the rules.

typed-and =
    { $key ->
       *[and] y, e
    }
typed-joiner =
    { $key ->
        [with] con
       *[or] o
    }
typed-number =
    { $key ->
        [one] un, una, uno
        [two] dos
        [three] tres
        [four] cuatro
        [five] cinco
        [six] seis
        [seven] siete
        [eight] ocho
        [nine] nueve
       *[ten] diez
    }
typed-level =
    { $key ->
        [inept] inepto, inepta
        [average] medio, promedio
        [apprentice] aprendiz, aprendiza
        [journeyman] experto, experta, oficial
       *[master] maestro, maestra
    }
typed-flag =
    { $key ->
        [major] masivo, masiva
       *[area] área
    }
typed-mark =
    { $key ->
        [wv] { "" }
        [av] { "" }
        [value] valor
        [level] nivel
        [minus] menos
       *[plus] más
    }
typed-group =
    { $key ->
        [the-party] el grupo, grupo, todo el grupo, al grupo, los personajes, los jugadores
        [all-foes] todos los enemigos, los enemigos, enemigos, cada enemigo
        [everyone] todo el mundo
        [all] todos, todas, todos los, todas las, cada
        [me] yo, mí, a mí
       *[stash] alijo, el alijo, al alijo, alijo del grupo, el alijo del grupo, fondo común
    }
typed-nothing =
    { $key ->
       *[none] ninguno, ninguna, nada, sin armas, sin arma, sin armadura, sin habilidades
    }
typed-own =
    { $key ->
        [the] el, la, los, las
       *[large-number] once, doce, trece, catorce, quince, dieci*, veinte, veinti*, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa, cien, ciento, *cientos, *cientas, quinientos, quinientas, mil, docena, docenas
    }
typed-header =
    { $key ->
        [name] nombre, enemigo, monstruo, criatura
        [count] cantidad, cuántos
        [fighting] lucha, combate, pelea
        [agility] agilidad
        [weapons] armas, arma
        [armor] armadura, armaduras
        [skills] habilidades, habilidad, otras habilidades
        [safe-boxes] casillas seguras, casillas
        [doubled] casillas dobles, dobles, duplicadas
        [regenerates] se regenera, regenera, regeneración
        [hidden] oculto, oculta
        [ally] aliado, aliada
        [attacks] ataques, rutina
        [notes] notas, nota
        [portrait] retrato, imagen
        [powers] poderes
        [hp] PG, PV, puntos de golpe, puntos de vida
        [ac] CA, clase de armadura
        [cr] VD, desafío
        [power-skill] poder habilidad, habilidad del poder
        [power-targets] poder objetivos, objetivos del poder
        [power-value] poder valor, valor del poder
        [power-heal] poder curación, curación del poder
        [power-cost] poder coste, coste del poder
        [power-uses] poder usos, usos del poder
       *[power] poder
    }
# -s and -es are listed so that they come off every word at once, as in “ratas gigantes”.
typed-plural =
    { $key ->
       *[endings] s, es, ces=z
    }
typed-ready-made-plural =
    { $key ->
        [arrow] Flechas
       *[healing-potion] Pociones de curación
    }
