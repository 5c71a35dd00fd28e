example-of-weapons = Escribe la lista así: Espada 4, Pistola 3 masivo.
example-of-armor = Escribe la lista así: Cuero 2, Escudo 1.
example-of-skills = Escribe la lista así: Primeros auxilios 1, Sigilo -1.
usual-weapon-values = Los valores usuales son daga 1, garrote 2, arco 3, espada 4 y mandoble 5, y un arma de fuego lleva “masivo”.
usual-armor-values = Los valores usuales son escudo 1, cuero 2, malla 3 y placas 4.
usual-skill-levels = Los niveles de -1 a 3 son inepto, medio, aprendiz, experto y maestro.
stat-list-too-long = Esa lista tiene más de { $most } caracteres. { $example }
too-many-entries = Esa lista tiene demasiadas cosas. { $example }
entry-without-value = “{ $name }” necesita un número. { $usual } { $example }
value-without-name = El { $value } necesita un nombre. { $example }
not-a-value = “{ $typed }” no es un solo número entero pequeño. Si es parte de un nombre, pon el nombre entre comillas dobles. { $usual } { $example }
count-for-value = “{ $typed }” dice cuántos hay: indica el valor de uno, después de su nombre. Lo que se cuenta, como las flechas, va en /item add. { $usual } { $example }
two-numbers-in-a-row = “{ $typed }” tiene dos números seguidos. Si uno es parte del nombre, pon el nombre entre comillas dobles. { $example }
one-entry-or-several = “{ $typed }” puede ser una cosa o varias. Separa las cosas con comas, o pon el nombre entre comillas. { $example }
major-in-the-middle = “{ $typed }” tiene “masivo” en medio. Separa las cosas con comas, o pon el nombre entre comillas. { $example }
flag-denied = “{ $typed }”: un arma no es de daño masivo ni de área si no se indica, así que omite eso. { $example }
wrong-list = “{ $typed }” está en la lista equivocada: WV es el valor de arma, y AV, el de armadura. { $example }
armor-class = “{ $typed }” indica una clase de armadura, que es de otro juego. { $usual } { $example }
armor-total-disagrees = Las piezas que lleva suman { $worn }, no { $total }. Corrígelas u omite el total. { $example }
total-among-pieces = Omite el total: las piezas se suman solas. { $example }
attack-made-no-times = “{ $attack }” no es ningún ataque. Omítelo, o escribe la rutina así: 2 garras, mordisco.
unclear-list = { $cause }
list-cannot-be-settled = { $cause } { $example }
leave-it-out-button = Omitirlo
one-thing-or-two = “{ $name }” puede ser un nombre o dos cosas. Pon el nombre entre comillas dobles, o separa las cosas con una coma.
remark-may-count = ¿“{ $remark }” es parte de { $name }? Ponlo antes del valor para que quede en el nombre, u omítelo.
dash-or-minus = ¿{ $name } vale -{ $value } o { $value }? Escribe el signo menos pegado al número, o quita el guion.
count-or-value = ¿{ $value } es la cantidad de { $name }, o un valor de arma? Lo que se cuenta va en /item add. Para un valor, escribe { $mark } { $value }.
how-many-or-value = ¿{ $value } es la cantidad de “{ $name }”, o su valor? Escribe el valor después del nombre.
name-or-value = ¿{ $value } es parte del nombre “{ $value } { $name }”, o su valor? Pon el nombre entre comillas dobles, o el valor después.
high-value = { $value } es muy alto para “{ $name }”. { $usual } Si de verdad quieres { $value }, escribe { $mark } { $value }.
bonus-or-value =
    { $list ->
        [weapons] ¿+{ $value } es un modificador de “{ $name }”, o todo su valor de arma? Pon el valor total al final, como en +1 Espada 5, o quita el signo más.
       *[armor] ¿+{ $value } es un modificador de “{ $name }”, o todo su valor de armadura? Pon el valor total al final, como en +1 Malla 4, o quita el signo más.
    }
several-faults =
    { $cut_short ->
        [no]
            Hay { $count } cosas que corregir.
            { JOIN($faults, separator: "\u000A") }
       *[yes]
            Hay { $count } cosas que corregir.
            { JOIN($faults, separator: "\u000A") }
            Después de estas, { $more } más.
    }
