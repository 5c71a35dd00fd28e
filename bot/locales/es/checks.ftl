roll-for-whom = ¿Por quién tiras?
ask-is-over = Esa prueba terminó o se deshizo. /log muestra el resultado.
not-asked =
    { $has_rolled ->
        [yes] Ya has tirado. Esta prueba espera a { $names }.
       *[no] No se te pidió a ti. Esta prueba espera a { $names }.
    }
ask-waits-for-a-13 = Todos han tirado. Esta prueba termina cuando se responda a su 13 Fatídico.
nothing-to-answer = No hay nada que espere tu respuesta.
gear-is-gone = { $victim } ya no tiene eso. /encounter show trae un menú actualizado.
bad-thing-form = Describe la Desgracia
the-edge-step = El paso de ventaja
the-rounds = El número de rondas
skill-without-opponent = La opción against_skill necesita también against, que indica quién es el rival.
difficulty-and-opponent = En una prueba enfrentada, la dificultad es el nivel del rival. Indica against o difficulty, no ambas.
answered-unseen = Respuesta recibida. Solo el DJ ve el resultado.
not-your-thirteen =
    { $secret ->
        [yes] Ese 13 es de otra persona. Solo pueden responder su jugador o el DJ.
       *[no] Ese 13 es de { $who }. Solo pueden responder su jugador o el DJ.
    }
blank =
    { $field ->
        [what] ¿Qué haces?
        [skill] Habilidad, si requiere una prueba
        [difficulty] Dificultad (vacío: 0)
        [trouble] ¿Qué sale mal?
        [condition] Estado
        [step] Ventaja en todas las pruebas: -1, 0 o 1
        [rounds] Rondas (vacío: hasta que se quite)
        [trouble-example] Se apaga la antorcha
       *[condition-example] Arena en los ojos
    }
healers-thirteen = Ese 13 es del sanador, y solo puede responder el DJ.
hidden-opponent-needs-a-seat = { $foe } es un enemigo oculto, así que solo un personaje de esta mesa puede tirar en su contra. Únete con /encounter join.
hidden-opponent-needs-own-level = { $foe } es un enemigo oculto, así que tiras en su contra con el nivel de tu ficha. Omite level.
roll-the-rest-button = DJ: tirar el resto
close-button = DJ: cerrar
results-button = DJ: resultados
ask-taken-back = El DJ ha retirado esta petición de prueba.
damage-on-failing = Quien falle sufre daño { $damage }.
results-are-secret = Solo el DJ ve los resultados.
asked =
    { $manner ->
        [nobody] El DJ pide una prueba de { BOLD($skill) }.
        [plain] El DJ pide a { BOLD($names) } una prueba de { BOLD($skill) }.
        [difficulty] El DJ pide a { BOLD($names) } una prueba de { BOLD($skill) }, con dificultad { $difficulty }.
        [opposed] El DJ pide a { BOLD($names) } una prueba de { BOLD($skill) }, contra { $their_skill } de { BOLD($other) }.
       *[opposed-in-secret] El DJ pide a { BOLD($names) } una prueba de { BOLD($skill) }, contra { BOLD($other) }.
    }
ask-ended =
    { $passed_by ->
        [some] { BOLD($skill) }: éxito de { BOLD($passed) }.
        [none] { BOLD($skill) }: nadie tuvo éxito.
        [secret] { BOLD($skill) }: solo el DJ sabe quién tuvo éxito.
        [open] { BOLD($skill) }: todos han tirado y queda un 13 por responder.
       *[closed] { BOLD($skill) }: prueba cerrada sin tiradas.
    }
asked-of-one =
    { $state ->
        [awaited] ⏳ { BOLD($who) }
        [away] ⏳ { BOLD($who) } está ausente: el DJ tira o cierra
        [unseen] 🤫 { BOLD($who) } ha tirado
       *[excused] ➖ { BOLD($who) } no tiró
    }
rolled-as-asked =
    { $passed ->
        [yes] ✅ { BOLD($who) } { $faces } = **{ $total }** · éxito
        [no] ❌ { BOLD($who) } { $faces } = **{ $total }** · fallo
       *[none] ❓ { BOLD($who) } { $faces } = **{ $total }** · 13 Fatídico
    }
beast-is-hidden-here = { $name } es un enemigo oculto en esta mesa, así que solo el DJ puede ver sus estadísticas hasta que se vaya.
untold-bad-things =
    { $count ->
        [one] 🤫 Hay una Desgracia aceptada por { BOLD($names) } en un 13 secreto. Espera en **Desgracias…**, en /catchup.
       *[other] 🤫 Hay Desgracias aceptadas por { BOLD($names) } en varios 13 secretos. Esperan en **Desgracias…**, en /catchup.
    }
which-skill = ¿Quisiste decir { OR($skills) }? “{ $typed }” no está en la ficha y se tiraría con nivel 0.
skill-as-typed-button = “{ $name }”, nivel 0
similar-skill = { $names }: en la ficha figura { $similar }, pero no { $skill }. ¿Cuál cuenta?
asked-or-separate = El DJ ha pedido una prueba. ¿Esta tirada responde a ella, con las condiciones del DJ?
separate-check-button = Es otra prueba
asked-check-button =
    { $terms ->
        [plain] { $who }: { $skill }, la pedida
        [difficulty] { $who }: { $skill }, dificultad { $difficulty }, la pedida
       *[opposed] { $who }: { $skill } contra { $other }, la pedida
    }
