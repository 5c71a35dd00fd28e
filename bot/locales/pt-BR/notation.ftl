mistyped-modifier = Isto parece um modificador digitado errado, como kh3, dl1 ou r1. Se for um comentário, ponha # antes.
roll-in-a-comment = Estas palavras parecem continuar a rolagem. Escreva-a inteira primeiro, como em 4d6kh3, 1d20+5 adv ou 1d8 [corte] + 2d6 [fogo]. Se forem um comentário, ponha # antes.
nothing-to-roll = Não há nada para rolar. Informe os dados, como em 2d6 + 3.
roll-ends-too-soon = A rolagem está incompleta. Acrescente dados ou um número, como em 2d6 + 3.
dice-or-number-missing = Aqui deveria haver dados ou um número, como em 2d6 + 3, 4d6kh3 ou bonus. Palavras vão depois da rolagem: 2d6 # fogo.
not-dice-notation = Esta parte não é notação de dados. Se for um comentário, ponha # antes.
sign-missing = Falta um sinal antes disto. Ponha +, -, * ou / aí. Se for um comentário, ponha # antes.
whole-roll-by-itself = “{ $word }” já é uma rolagem inteira. Use-a sozinha ou junte-a com +. Se for um comentário, ponha # antes.
modifier-out-of-place = “{ $word }” vai logo depois dos dados que altera, como em 4d6{ $word } + 2. Se for um comentário, ponha # antes.
computed-number-of-dice = A quantidade de dados precisa ser um número simples, como em 3d6. Junte grupos de dados com +.
parenthesis-never-opened = Isto fecha um parêntese que não foi aberto. Remova-o ou ponha um ( antes.
sorting-not-supported = Não há suporte para ordenação nem margens de crítico. Omita essa parte.
powers-not-supported = Não há suporte para potências. Multiplique com *.
rolls-need-semicolons = Separe as rolagens com ;, como em 1d20+5; 2d6+3. Decimais levam ponto: 1.5.
label-out-of-place = Um rótulo vai entre colchetes, depois dos dados ou do número, como em 2d6 [fogo] + 3.
target-out-of-place = Uma rolagem aceita um só número-alvo para o total, no fim, como em 1d20+5>=15.
not-equal-not-supported = Cada bot entende != de um jeito. Indique as faces abaixo e acima desse número, como em 4d6r<=4r6.
too-many-modifiers = Um grupo de dados aceita no máximo { $most } modificadores. Use menos.
sign-missing-before-dice = Falta um sinal antes destes dados. Junte grupos de dados com +: 2d6 + d%.
keeps-no-dice = Mantenha ou descarte pelo menos um dado, como em 4d6kh3.
keeps-too-many-dice = Isso mantém { $count } dados de um total de { $left }. Mantenha menos ou role mais.
drops-every-die = Isso descarta todos os dados. Descarte menos ou some outros dados com +: 2d6 + d8.
rerolls-every-face = Isso rerrola todas as faces, então nunca pararia. Use ro para rerrolar uma só vez.
explodes-twice = Estes dados já explodem. Para indicar mais faces, escreva 3d6!5!6.
explodes-on-every-face = Isso explode em todas as faces, então nunca pararia. Indique menos faces.
bound-needs-a-number = { $word } precisa de um número até { $most } em seguida, como em 4d6{ $word }3.
two-targets = Estes dados já têm um número-alvo. Informe só um, como em 6d10>=7f1.
failures-without-target = As falhas são descontadas dos sucessos, então informe também um número-alvo: 6d10>=7f1.
target-out-of-reach = Este número-alvo vale para cada dado, não para o total, e nenhum dado aqui pode alcançá-lo. Para o total, escreva assim: (2d6)>=7.
face-never-shown = Estes dados nunca dão isso. Indique uma face que eles tenham.
modifier-needs-a-number = Falta um número aqui, como em 4d6{ $word }{ $typed }3.
target-needs-a-number = Um número-alvo é um inteiro até { $most }, como em 1d20+5>=15.
edge-alone = Informe também os dados, como em 1d20 { $word }. Para o bônus e a penalidade deste jogo, role bonus ou penalty.
edge-needs-a-d20 = Vantagem e desvantagem precisam de um único d20 simples, como em 1d20+5 adv. Para outros dados, role mais e mantenha alguns: 3d12kh2.
sign-before-a-die = Um sinal colado antes de um dado pode ser aritmética, ou vantagem (2d20kh1) e desvantagem (2d20kl1).
too-many-results = Uma rolagem dá de 1 a { $most } resultados, contando listas e repetições. Para multiplicar, use *.
divides-by-zero = Isso divide por zero. Divida por outra coisa.
total-too-large = O total pode passar de { $most }. Use números menores.
function-needs-parentheses = { $word } precisa de parênteses, como em { $word }(3d6 / 2).
parentheses-too-deep = Os parênteses podem ter no máximo { $most } níveis. Use menos.
parenthesis-never-closed = Este parêntese não foi fechado. Acrescente um ) para ele.
too-many-decimals = Um número aceita no máximo { $most } casas decimais. Escreva milhares sem ponto: 1000.
number-too-large = Um número pode ser no máximo { $most }. Use um menor.
no-dice-at-all = Isso não rola dado nenhum. Role pelo menos um, como em 1d6.
sides-missing = Informe o número de lados depois do d, como em d12, d% ou dF.
sides-out-of-range = Um dado tem de 1 a { $most } lados. Escolha um número nessa faixa.
too-many-dice = Uma rolagem aceita no máximo { $most } dados, contando listas e repetições. Role menos.
divisor-rolled-zero = Os dados causaram uma divisão por zero. Use um divisor que não possa dar 0.
too-many-extra-dice = Explosões e rerrolagens acrescentaram mais de { $most } dados. Role menos ou indique menos faces.
roll-too-long = Uma rolagem pode ter no máximo { $most } caracteres. Divida-a.
whole-number-needed = Isto precisa ser um número inteiro. Tire o ponto decimal.
braces-out-of-place = As chaves contêm duas ou mais rolagens para escolher, como em { "{" }1d6, 1d8{ "}" }kh1. Mantenha ou descarte algumas delas, e ponha tudo entre parênteses antes de um número-alvo.
keeps-both-ends = Os modificadores se aplicam um após o outro, então os dados deste já foram descartados. Para ficar com o maior e o menor, role sem descartar nenhum e leia-os no resultado.
roll-in-an-opening-label = Estas palavras parecem fazer parte da rolagem. Escreva-a em notação, como em 4d6kh3 ou 1d20+5 adv. Se forem um comentário, ponha-as depois da rolagem e de um #.
unclear-roll = { JOIN($causes, separator: " ") } Escolha o que rolar.
instruction-or-comment = “{ $words }” pode alterar a rolagem ou ser um comentário, depois de um #.
drop-or-add = d{ $count } depois de um espaço pode descartar os { $count } menores dados (dl{ $count }) ou somar um dado (+ d{ $count }).
count-or-bonus = O { $count } pode ser a quantidade de dados ({ $count }{ $die }) ou um número a somar ({ $count } + { $die }).
summed-or-separate = { $typed } pode ser uma soma (2d20) ou resultados separados (2x d20).
digits-or-sides = d{ $sides } pode ser um d6 para cada dígito ou um dado de { $sides } lados, que se escreve d({ $sides }).
sides-or-dice-kept = Em { $typed }, o k pode significar um dado (5d3) ou manter os maiores de alguns d10 (5d10kh3).
total-or-each-die = Este número-alvo pode valer para o total, como em (2d6+1d8)>=7, ou contar os dados que o alcançam, como em 1d8t7.
number-included-or-not = Alguns bots contam o próprio { $number } em { $sign }{ $number }, e outros não. Com { $sign }= ele conta, e depois de parênteses o número-alvo vale para o total.
reroll-one-face-or-several = r{ $number } pode rerrolar todo { $number } (r={ $number }) ou rerrolar { $number } ou menos uma só vez (ro<={ $number }).
explode-on-one-face-or-several = e{ $number } pode explodir só com { $number } (e={ $number }) ou com { $number } ou mais (e>={ $number }).
