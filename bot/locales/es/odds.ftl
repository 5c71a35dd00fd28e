deed =
    { $deed ->
        [attack] { $who } ataca a { $other }
        [defense] { $who } se defiende de { $other }
        [first-aid] { $who } trata a { $other }
        [own-wounds] { $who } trata sus propias heridas
        [healer] Un sanador trata a { $other }
        [rest] { $who } descansa
        [skill] { $who } tira { $skill }
        [skill-opposed] { $who } tira { $skill } contra { $other }
        [plain] { $who } hace una prueba
       *[plain-opposed] { $who } hace una prueba contra { $other }
    }
odds-need-a-character-and-a-foe = Solo tira el grupo. Indica un personaje y un enemigo al que se enfrente.
odds-would-reveal = { $name } es un enemigo oculto, y las probabilidades delatarían sus estadísticas. /odds check sí funciona.
odds-against-someone-out = { $name } está fuera de combate y no se le puede atacar.
odds-need-the-foe-named = ¿Contra quién: { OR($foes) }? Nombra también al enemigo.
odds-need-a-server = Los combates se juegan en el canal de un servidor, así que pregunta allí. /odds check funciona en cualquier parte.
odds-against-whom = ¿Contra quién?
check-odds-title = Probabilidades de una prueba
chance-to =
    { $purpose ->
        [attack] **{ $outright }** de acertar, o { $at_best } si aceptas una Desgracia con un 13.
        [defense] **{ $outright }** de esquivar, o { $at_best } si aceptas una Desgracia con un 13.
       *[other] **{ $outright }** de éxito, o { $at_best } si aceptas una Desgracia con un 13.
    }
chance-of =
    { $outcome ->
        [failure] Fallo (2–12): **{ $chance }**
        [thirteen] 13 Fatídico: **{ $chance }**
        [success] Éxito (14–23): **{ $chance }**
       *[critical] Crítico (24): **{ $chance }**
    }
chance-of-20 = 20 o más: **{ $chance }**
chance-of-harm = **{ $chance }** de probabilidad de que { $attacker } hiera a { $target }.
harm-odds = Sin daño **{ $unharmed }** · una herida **{ $wounded }** · fuera de combate **{ $out }**
how-harm-counts = Para el daño, un 13 cuenta como rechazado
called-shot-odds = Con un golpe apuntado
meter-now = *Ahora: { $state }*
forecast-title = Probabilidades del encuentro
party-wins = Probabilidad de que gane el grupo: { $win }.
wins-and-losses = Victoria del grupo: **{ $win }** ({ $margin }). Derrota: { $loss }.
exact = exacto
margin =
    { $fights ->
        [one] ±{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos, según { $fights } combate simulado
       *[other] ±{ NUMBER($points, minimumFractionDigits: 1, maximumFractionDigits: 1) } puntos, según { $fights } combates simulados
    }
nearly = casi { NUMBER($share, style: "percent") }
fights-length =
    { $rounds ->
        [one] Dura alrededor de **{ $rounds } ronda**; 8 de cada 10 combates duran de { $low } a { $high }.
       *[other] Dura unas **{ $rounds } rondas**; 8 de cada 10 combates duran de { $low } a { $high }.
    }
round-or-more = { $round } o más
may-never-end = **Puede que este combate no termine nunca:** { $going } de los combates siguen sin resolverse tras { $rounds } rondas.
someone-drops = Combates en los que alguien cae: **{ $chance }**.
most-at-risk = Quien más peligra: { BOLD($who) }.
chance-of-dropping = **Probabilidad de caer**
away-and-left-out = *Ausentes, que no se cuentan: { AND($names, most: 12) }.*
how-it-is-forecast = *A partir de aquí, todos pulsan los botones básicos y rechazan cada 13.*
how-powers-are-forecast = *Los poderes se usan mientras se puedan pagar: la curación, en los heridos graves; otras ayudas, cuando nadie las tiene; y los ataques, cuando hacen más daño que un arma.*
length-chart = Un gráfico de la ronda en que termina el combate: casi siempre de { $low } a { $high }
luck-title =
    { $one_player ->
        [yes] La suerte de { $who }
       *[no] La suerte de esta mesa
    }
luck-with-dice =
    { $dice ->
        [one] { $dice } d12, con un promedio de **{ NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }**; los dados equilibrados tienden a 6,5.
       *[other] { $dice } d12, con un promedio de **{ NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) }**; los dados equilibrados tienden a 6,5.
    }
luck-with-13s =
    { $checks ->
        [one] Veces que salió el 13 Fatídico: **{ $thirteens }** en { $checks } prueba, frente a { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } esperadas.
       *[other] Veces que salió el 13 Fatídico: **{ $thirteens }** en { $checks } pruebas, frente a { NUMBER($expected, minimumFractionDigits: 1, maximumFractionDigits: 1) } esperadas.
    }
faces-fell = *Las caras del 1 al 12 salieron { JOIN($counts) } veces.*
how-luck-counts =
    { $entries ->
        [one] *Según { $entries } entrada, la última de esta mesa. No cuentan los dados escritos a mano ni los de un descanso de varios días.*
       *[other] *Según las últimas { $entries } entradas de esta mesa. No cuentan los dados escritos a mano ni los de un descanso de varios días.*
    }
too-few-dice = Muy pocos dados para saberlo: { $dice } hasta ahora, y hacen falta al menos { $enough }.
usual-dice = Nada raro: los dados equilibrados se alejan así del promedio a menudo.
unusual-dice = Raro, pero no demuestra nada: los dados equilibrados se alejan así cerca de 1 de cada { NUMBER($times, minimumFractionDigits: 0, maximumFractionDigits: 0) } veces.
very-unusual-dice = Muy raro: los dados equilibrados se alejan así menos de 1 de cada 1000 veces.
luck-chart = Un gráfico de cuántas veces salió cada cara

## These are drawn in a chart, whose font has no accents: choose words that need none.

length-chart-title =
    { $span ->
        [one] Rondas hasta el final
       *[other] Rondas hasta el final, { $span } por barra
    }
likely-rounds = 80% central
no-end = Sin final en { $rounds } rondas
unfinished = { $share } sin terminar
luck-chart-title = Caras obtenidas
fair-dice = esperado con dados equilibrados
no-dice-yet = Sin dados por ahora

##

too-many-attacks-for-odds = Hay demasiados ataques para calcularlos juntos. Nombra un solo enemigo o una sola arma.
chance-of-any-harm = **{ $chance }** de probabilidad de que los { $attacks } ataques hieran a { $who }.
defenses-title = { $who } se defiende de { $attacks } ataques
one-of-the-attacks =
    { $times ->
        [one] { $foe } ({ $weapon }): **{ $dodge }** de esquivar
       *[other] { $foe } ({ $weapon }), { $times } veces: **{ $dodge }** de esquivar cada una
    }
away-and-defending = *Ausentes, que solo se defienden: { AND($names, most: 12) }.*
here-already = { $count } ya en la mesa
armed-with = { $who } con { JOIN($weapons) }
weapons-forecast = Eso vale para { AND($arms, most: 6) }.
with-worse-weapons = Contra { AND($arms, most: 6) }, la probabilidad de victoria baja a **{ $win }** ({ $margin }).
weapon-mark =
    { $bare_hands ->
        [no] con { $weapon }
       *[yes] sin armas
    }
