mistyped-modifier = Esto parece un modificador mal escrito, como kh3, dl1 o r1. Si es un comentario, pon # delante.
roll-in-a-comment = Estas palabras parecen parte de la tirada. Escríbela entera primero, como en 4d6kh3, 1d20+5 adv o 1d8 [corte] + 2d6 [fuego]. Si son un comentario, pon # delante.
nothing-to-roll = No hay nada que tirar. Indica unos dados, como en 2d6 + 3.
roll-ends-too-soon = La tirada está incompleta. Añade dados o un número, como en 2d6 + 3.
dice-or-number-missing = Aquí deberían ir dados o un número, como en 2d6 + 3, 4d6kh3 o bonus. Las palabras van después de la tirada: 2d6 # fuego.
not-dice-notation = Esta parte no es notación de dados. Si es un comentario, pon # delante.
sign-missing = Falta un signo antes de esto. Pon ahí +, -, * o /. Si es un comentario, pon # delante.
whole-roll-by-itself = “{ $word }” ya es una tirada completa. Úsala sola o súmala con +. Si es un comentario, pon # delante.
modifier-out-of-place = “{ $word }” va justo después de los dados que modifica, como en 4d6{ $word } + 2. Si es un comentario, pon # delante.
computed-number-of-dice = La cantidad de dados debe ser un número simple, como en 3d6. Une los grupos de dados con +.
parenthesis-never-opened = Esto cierra un paréntesis que no se abrió. Quítalo, o añade un ( antes.
sorting-not-supported = No se admiten la ordenación ni los rangos de crítico. Omite eso.
powers-not-supported = No se admiten potencias. Multiplica con *.
rolls-need-semicolons = Separa las tiradas con ; como en 1d20+5; 2d6+3. Los decimales llevan punto: 1.5.
label-out-of-place = Una etiqueta va entre corchetes tras sus dados o su número, como en 2d6 [fuego] + 3.
target-out-of-place = Una tirada admite un solo objetivo para su total, al final, como en 1d20+5>=15.
not-equal-not-supported = Cada bot entiende != a su manera. Indica las caras de ambos lados, como en 4d6r<=4r6.
too-many-modifiers = Un grupo de dados admite { $most } modificadores como máximo. Usa menos.
sign-missing-before-dice = Falta un signo antes de estos dados. Une los grupos de dados con +: 2d6 + d%.
keeps-no-dice = Conserva o descarta al menos un dado, como en 4d6kh3.
keeps-too-many-dice = Eso conserva { $count } dados de { $left }. Conserva menos o tira más.
drops-every-die = Eso descarta todos los dados. Descarta menos, o suma otros dados con +: 2d6 + d8.
rerolls-every-face = Eso repite la tirada con cualquier cara, así que no acabaría nunca. Usa ro para repetir una sola vez.
explodes-twice = Estos dados ya explotan. Para indicar más caras, escribe 3d6!5!6.
explodes-on-every-face = Eso explota con todas las caras, así que no acabaría nunca. Indica menos caras.
bound-needs-a-number = { $word } debe ir seguido de un número de hasta { $most }, como en 4d6{ $word }3.
two-targets = Estos dados ya tienen un objetivo. Indica solo uno, como en 6d10>=7f1.
failures-without-target = Los fallos se restan de los éxitos, así que indica también un objetivo: 6d10>=7f1.
target-out-of-reach = Este objetivo es para cada dado, no para el total, y ninguno de estos dados puede cumplirlo. Para el total, escríbelo así: (2d6)>=7.
face-never-shown = En estos dados nunca sale eso. Indica una cara que tengan.
modifier-needs-a-number = Aquí falta un número, como en 4d6{ $word }{ $typed }3.
target-needs-a-number = Un objetivo es un número entero de hasta { $most }, como en 1d20+5>=15.
edge-alone = Indica también los dados, como en 1d20 { $word }. Para las ventajas propias de este juego, tira bonus o penalty.
edge-needs-a-d20 = Tirar con ventaja o desventaja requiere un solo d20 simple, como en 1d20+5 adv. Con otros dados, tira más y conserva algunos: 3d12kh2.
sign-before-a-die = Un signo justo antes de un dado puede ser una operación, o ventaja (2d20kh1) y desventaja (2d20kl1).
too-many-results = Una tirada da de 1 a { $most } resultados, contando listas y repeticiones. Para multiplicar, usa *.
divides-by-zero = Eso divide por cero. Usa otro divisor.
total-too-large = El total podría pasar de { $most }. Usa números más pequeños.
function-needs-parentheses = { $word } necesita paréntesis, como en { $word }(3d6 / 2).
parentheses-too-deep = Los paréntesis se pueden anidar hasta { $most } niveles. Usa menos.
parenthesis-never-closed = Este paréntesis no se cierra. Añade un ) para cerrarlo.
too-many-decimals = Un número admite { $most } decimales como máximo. Escribe los miles así: 1000.
number-too-large = Un número puede ser { $most } como máximo. Usa uno más pequeño.
no-dice-at-all = Eso son cero dados. Tira al menos uno, como en 1d6.
sides-missing = Indica el número de caras después de la d, como en d12, d% o dF.
sides-out-of-range = Un dado tiene de 1 a { $most } caras. Elige un número de ese rango.
too-many-dice = Una tirada admite { $most } dados como máximo, contando listas y repeticiones. Tira menos.
divisor-rolled-zero = Los dados provocaron una división por cero. Usa un divisor que no pueda ser 0.
too-many-extra-dice = Las explosiones y repeticiones añadieron más de { $most } dados. Tira menos o indica menos caras.
roll-too-long = Una tirada puede tener { $most } caracteres como máximo. Divídela.
whole-number-needed = Esto debe ser un número entero. Quita el punto decimal.
braces-out-of-place = Las llaves encierran dos o más tiradas entre las que elegir, como en { "{" }1d6, 1d8{ "}" }kh1. Conserva o descarta algunas, y pon todo entre paréntesis antes de un objetivo.
keeps-both-ends = Los modificadores se aplican uno tras otro, así que los dados de este ya se descartaron. Para quedarte con el mayor y el menor, tira sin descartar y míralos en el resultado.
roll-in-an-opening-label = Estas palabras parecen parte de la tirada. Escríbela en notación, como en 4d6kh3 o 1d20+5 adv. Si son un comentario, ponlas después de la tirada y de un #.
unclear-roll = { JOIN($causes, separator: " ") } Elige qué tirar.
instruction-or-comment = “{ $words }” puede cambiar la tirada, o ser un comentario tras un #.
drop-or-add = d{ $count } tras un espacio puede descartar los { $count } dados más bajos (dl{ $count }), o sumar un dado (+ d{ $count }).
count-or-bonus = El { $count } puede ser la cantidad de dados ({ $count }{ $die }), o un número que se suma ({ $count } + { $die }).
summed-or-separate = { $typed } puede ser una suma (2d20), o resultados separados (2x d20).
digits-or-sides = d{ $sides } puede ser un d6 por cada cifra, o un dado de { $sides } caras, que se escribe d({ $sides }).
sides-or-dice-kept = En { $typed }, la k puede significar dado (5d3), o conservar los mayores de varios d10 (5d10kh3).
total-or-each-die = Este objetivo puede ser para el total, como en (2d6+1d8)>=7, o contar los dados que lo cumplen, como en 1d8t7.
number-included-or-not = Unos bots incluyen el propio { $number } en { $sign }{ $number }, y otros no. Con { $sign }= se incluye, y tras un paréntesis el objetivo es para el total.
reroll-one-face-or-several = r{ $number } puede repetir cada { $number } (r={ $number }), o repetir una vez con { $number } o menos (ro<={ $number }).
explode-on-one-face-or-several = e{ $number } puede explotar solo con { $number } (e={ $number }), o con { $number } o más (e>={ $number }).
