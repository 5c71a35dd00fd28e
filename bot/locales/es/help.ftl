cancelled = No se cambió nada.
cancel-button = Cancelar
board-key = ⏳ por actuar{ $gap }✅ ya actuó{ $gap }❗ debe defenderse{ $gap }❓ tiene un 13 por responder
help-page =
    { $topic ->
        [settings]
            </table settings> los muestra, y con sus opciones el DJ los cambia:
            `hide_foes` oculta las estadísticas de los enemigos nuevos.
            `cards:full` explica cada tirada.
            `pictures:False` dibuja los medidores como texto.
            `language` es el idioma que ve la mesa. Lo que solo ves tú sale en tu idioma de Discord.
            `words_only` omite emojis e imágenes, para lectores de pantalla.
            `pings` y `remind_hours` avisan a quien deba actuar.
            `autopilot` maneja a los enemigos y elige Desgracias al azar.
            `real_dice:False` prohíbe escribir los dados.
            `doubles` señala los dobles, y `doubles_bonus` aplica ese daño dos veces.

            </table gm> cede la campaña o añade un co-DJ. Los DJ y los ajustes valen en un canal y en todos sus hilos. </table link> añade otro canal o separa un hilo.
        [start]
            { "" }**Para jugar,** pulsa **Unirse** y elige un arquetipo. A partir de ahí, todo son botones: **Atacar**, **Defender**, y **Ficha** para lo demás.

            { "" }**Para dirigir una campaña,** basta con esto:
            </session start> empieza una sesión y te hace DJ.
            </narrate> cuenta la historia, y </say> da voz a cualquiera.
            </ask> pide una prueba al grupo.
            </encounter start> con `foe:Escorpión` empieza un combate.
            </foe add> añade más enemigos.
            </item add> reparte monedas o experiencia si indicas `el grupo`.
            </undo> deshace un error.
            </session end> publica el resumen.
            </table settings> tiene el idioma y `words_only`.

            { "" }**DJ…** ofrece casi todo esto como botones. Sin partida en curso, </check> tira una habilidad al momento.
            -# Unlucky 13 es del blog Vagabond GM. Este bot es una ayuda no oficial.
        [rules]
            { "" }**Pruebas.** Habilidad mayor que la dificultad: los dos mayores de 3d12. Igual: 2d12. Menor: los dos menores de 3d12.
            14 o más es un éxito, y 24, un crítico. El **13** falla, salvo que aceptes una Desgracia, que el DJ describe después.
            { "" }**Combate.** Solo tiran los jugadores: Lucha contra Agilidad para atacar, Agilidad contra Lucha para defenderse.
            { "" }**Daño.** Arma mayor que la armadura: el menor de 2d12. Si no, el menor de 3d12. Armas de fuego y similares: 1d12.
            { "" }**El medidor.** La tirada señala una de las doce casillas. Una herida en una calavera te deja fuera de combate.
        [meter]
            🛡️🛡️⬜⬜❌❌⬜⬜⬜⬜⬜💀
            Una tirada de daño señala una casilla. La armadura protege las casillas hasta su valor.
            Si la casilla está ocupada, la herida sube a la siguiente libre y conserva su valor real: 6 (5) es un 5 en la casilla 6.

            { "" }**En un medidor**
            { $meter }

            { "" }**En el tablero**
            { $board }
        [playing]
            { "" }**Atacar** usa tu último objetivo y tu última arma. **Apuntar…** los cambia.
            { "" }**Defender** responde a todos los ataques contra ti.
            { "" }**Otra acción…** te permite ayudar, usar un objeto, esperar o huir.
            { "" }**Ficha** tiene tus pruebas, objetos, poderes y curación.
            { "" }**¿Por qué?** explica cualquier tirada.

            Si prefieres escribir: </attack>, </defend>, </check>, </act>, </encounter join>, </encounter flee>.
            Indica los dados reales así: `dice:5 7 11`. `favoring` da a un ataque una zona preferida, y `against` hace que una prueba sea enfrentada.
            </meter> muestra tus heridas.
            </odds attack>, </odds defense> y </odds check> dan tus probabilidades, y </odds luck> evalúa tus dados.
            </encounter leave> te saca de la mesa.
        [sheets]
            </character create> crea tu propio personaje, con listas como `weapons:Daga 1` y `armor:Cuero 2, Escudo 1`.
            </character show> es la ficha. Cámbiala con </character edit> o </character skill>.
            Si tienes varios, usa </character list> y </character use>.
            </character give> cede uno a otro jugador, y </character delete> lo borra.

            Armas y armadura: </gear drop>, </gear take>, </gear give>.
            Antorchas, flechas y monedas: </item add>, </item use>, </item give>. Admiten una lista, `el grupo` o `Alijo`, `note` y `secret`.
            { "" }**Botín**, bajo un resumen, reparte lo que llevaban los caídos.
            </character lend> presta tu personaje durante una sesión. </character retire> lo marca como muerto o retirado.
        [powers]
            { "" }**Poderes…** aparece junto a **Atacar** para quien tenga alguno, con la probabilidad de cada uno. Entre combates está en tu ficha.
            </power save> abre un formulario, o parte de un poder sugerido con `like:Bola de fuego`. </power delete> quita uno, y </power use> lo usa sin botones.
            Un poder causa daño, cura o aplica un estado. Puede costar un objeto o tener usos limitados (`uses`) entre descansos. En una ficha caben 10.

            El DJ da poderes a los enemigos con `character`, o con `powers:Aturdir` en </foe add>. **Ataque enemigo** los usa.
        [recovery]
            { "" }**Tratar heridas**, o </firstaid>, tira Primeros auxilios una vez por cada herida sin tratar, a 10 minutos por herida.
            Un éxito le resta el menor de los dos dados que cuentan, y un fallo le resta 1. Ninguna herida se trata dos veces.
            `limit` trata solo las más graves. Durante un combate, lo decide el DJ.

            </rest> tira Salud por cada herida, cada día. Un éxito le resta 1. Indica `days` o `until_healed`. El DJ hace descansar a todo el grupo.

            El DJ tiene </heal> para pociones y hechizos, y `healer_level` para el médico del pueblo.
        [gm]
            </encounter start> publica el tablero. En él, **DJ…** tiene tus controles.
            { "" }**Ataque enemigo** mantiene los objetivos de la ronda anterior, y **Objetivos…** los cambia.
            La ronda termina sola, o con </encounter next>. </encounter extra> concede a alguien otro ataque.
            </odds encounter> dice si el combate está equilibrado.
            </encounter show> vuelve a publicar el tablero y las preguntas pendientes, y </encounter end> termina el encuentro.

            </undo> y </redo> recorren tantos pasos como quieras, y </log> lo tiene todo.
            Para corregir un medidor: </wound add>, </wound remove>, </wound clear>.
        [foes]
            </foe add> con `name:Esbirro count:8` toma las estadísticas del bestiario, o de sus opciones.
            `hidden` las mantiene en secreto, y `attacks:Mordisco, Mordisco, Cola` le da varios ataques por ronda.
            </foe attack> declara un ataque, y </foe status> hace que el enemigo se retire o se rinda. También están </foe edit> y </foe remove>. Solo tú ves las `notes` de un enemigo.

            </bestiary save> guarda tus propios enemigos, en privado. Mira </bestiary list>, </bestiary show> y </bestiary delete>.
        [post]
            Los botones nunca caducan, así que un combate puede durar una semana.
            </catchup> te cuenta lo que te perdiste, con el botón para lo que tienes pendiente.
            </log> tiene toda la historia, o la de un personaje con `character`.
            </table away> deja que el combate siga sin ti.

            { "" }**Para el DJ,** en </table settings>:
            `pings:everyone` menciona a quien le toca.
            `remind_hours:24` se lo recuerda cada día, tres veces como máximo.
            `autopilot:True` hace que los enemigos ataquen sin ti.
            { "" }**Avisar**, en **DJ…**, menciona a quien deba actuar ahora.
        [dice]
            </roll> admite `2d6+3` · `d%` · `4dF`
            Conservar y descartar: `4d6kh3` · `2d20kl` · `4d6dl` · `1d20+5 adv` · `1d20+5 dis`
            Explotar: `3d6!` · Repetir: `2d6r1` · Contar éxitos: `6d10>=7`
            Contra un objetivo: `1d20+5>=15`
            Varios resultados: `6x 4d6dl` · `1d20+5; 2d6+3`
            Comentarios y etiquetas: `8d6 bola de fuego` · `1d8 [corte] + 2d6 [fuego]`
            Las palabras del juego: `bonus` (bonificación) · `penalty` (penalización) · `major` (masivo) · `greater` (superior) · `standard` (estándar)
            Escribe una palabra de una tirada reciente para encontrarla. `secret` muestra la tirada solo a ti y al DJ, hasta que pulses Revelar.
        [data]
            </export> guarda esta mesa, la campaña, tus personajes o tu bestiario, e </import> los carga en cualquier servidor.
            También lee un bestiario de una hoja de cálculo, con columnas llamadas como las opciones de </foe add>.

            </privacy show>, </privacy export> y </privacy delete> abarcan todo lo que se guarda sobre ti.
            El bot no guarda mensajes del chat.
        [plans]
            </plan save> `name:Sótano foes:3 ratas gigantes, Trol` guarda un encuentro. Solo lo ves tú.
            </plan show> da su pronóstico contra el grupo de esta mesa, antes de que empiece el combate.
            </plan tune> propone pequeños cambios que lo hacen fácil, equilibrado, difícil o mortal.
            </encounter start> `plan:Sótano` lo pone en la mesa y te muestra sus notas.
            Un plan refleja los cambios de tu bestiario, y conserva su propia copia de un enemigo que borres.
            </plan share> deja que los demás DJ de esta mesa usen tu bestiario y tus planes.
            </plan list> muestra tus planes, y </plan delete> borra uno.
       *[story]
            </narrate> cuenta una parte de la historia, que queda en el registro. Admite una imagen (`image`). </say> da voz a tu personaje o, si eres DJ, a cualquiera. </log> busca en la historia con `search`.
            </session start> publica "Anteriormente…", y </session end>, un resumen que tú ves primero.

            </ask> pide una prueba al grupo, con un solo botón **Tirar** para todos. `against` la hace enfrentada, `secret` oculta los resultados y `damage` daña a quien falle.

            </damage> sirve para caídas y trampas.
            </condition add> cambia la ventaja o la armadura, quita turnos o causa daño cada ronda, hasta que se agote o uses </condition remove>.
    }
meter-help-in-words =
    Un medidor tiene doce casillas, y una tirada de daño señala una de ellas. La armadura protege las casillas hasta su valor.
    Si la casilla está ocupada, la herida sube a la siguiente libre y conserva su valor real: 6 (5) es un 5 en la casilla 6.
    “Cae con 12” significa que una herida en la casilla 12 o superior te deja fuera de combate.
welcome =
    🎲 **Unlucky 13** está listo para tirar los dados.
    Para dirigir una partida en cualquier canal: </encounter start>. Luego, los jugadores pulsan **Unirse**.
    ¿Es tu primera vez? </help> te guía hasta tu primera tirada.
more-topics = Más temas
help-button = Primeros pasos
privacy-policy = Política de privacidad:
help-title =
    { $topic ->
        [start] Primeros pasos
        [rules] Resumen de las reglas
        [meter] Leer los medidores y el tablero
        [playing] Jugar con un personaje
        [sheets] Fichas, equipo y objetos
        [powers] Poderes
        [recovery] Primeros auxilios y descanso
        [gm] Dirigir una mesa
        [foes] Enemigos y bestiario
        [story] Historia, pruebas y peligros
        [settings] Ajustes y DJ
        [post] Jugar a lo largo de varios días
        [dice] Notación de dados
        [data] Tus datos
       *[plans] Preparar combates
    }
