### The words that people may type. See the English file for the rules.

typed-and =
    { $key ->
       *[and] y, e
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
       *[power] poder
    }
# -s and -es are listed so that they come off every word at once, as in “ratas gigantes”.
typed-plural =
    { $key ->
       *[endings] s, es, ces=z
    }
