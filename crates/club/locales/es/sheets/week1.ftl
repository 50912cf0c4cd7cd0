## Sheets: week 1

week1-question = ¿Quién gana, y cómo?
week1-own-boards = Tus números van en las hojas B a E, y los otros tableros en la C.
week1-a-title = Tarjetas de reglas
week1-a-about = Cuatro por página, con una partida con el 12 para pensar
week1-a-key = A. La tarjeta de reglas
week1-b-title = Encuentra todos los divisores
week1-b-about = En parejas, sin pistas de cuántos hay
week1-c-title = Jueguen en parejas
week1-c-about = Dos tableros de cada número, para que los dos puedan empezar
week1-d-title = ¿Qué jugada gana?
week1-d-about = Una tabla para sus conjeturas
week1-e-title = Jueguen en cuadrícula
week1-e-about = Por qué números distintos pueden ser el mismo juego
week1-f-title = Razona hacia atrás
week1-f-about = Todas las posiciones del 12, por si sobra tiempo
week1-f-key = F. { week1-f-title }
week1-g-about = Doce acertijos, de muy fáciles a muy difíciles
week1-h-about = Seis por página, con el 225
week1-key-numbers = B a E. Divisores y primeras jugadas ganadoras
week1-rule-pick = Elijan un número, N.
week1-rule-list = Escriban *todos sus divisores*, incluidos 1 y N.
week1-rule-turns = { $mirrored ->
    [yes] Por turnos, elijan un número y táchenlo junto con *todos sus divisores*.
   *[no] Por turnos, elijan un número y táchenlo junto con *todos sus múltiplos*.
}
week1-rule-crossed = Un número tachado no se puede elegir.
week1-rule-loses = *Pierde quien tenga que elegir el { $poison }.*
week1-example = Una partida con el 12
week1-example-ask = *El { $first } y el { $second } fueron malas jugadas.* ¿Por qué?{ new-line }¿Qué
    habrías elegido tú?
week1-example-win = El { $player } elige el *{ $taken }* y gana: queda el { $poison }.
week1-example-move = El { $player } elige el *{ $taken }* y tacha también el { $others }.
week1-exit-list = Escribe todos los divisores de *{ $n }*.
week1-exit-how = ¿Cómo ganarás a partir de ahí?
week1-listing-task = Busca parejas que, multiplicadas, den el número. Todos los recuadros tienen las
    mismas líneas, así que no te dicen cuándo parar. Si necesitas más espacio, sigue por detrás.
week1-listing-ask = *¿Cómo sabes que están todos?*
week1-own-n = Tu propio N =
week1-in-order = En orden, de menor a mayor:
week1-table-task = { $has_spare ->
    [yes] Escribe una primera jugada que creas que siempre gana. Luego ponla a prueba: deja que tu rival intente todas las respuestas. Usa las filas vacías para tus propios números.
   *[no] Escribe una primera jugada que creas que siempre gana. Luego ponla a prueba: deja que tu rival intente todas las respuestas. Usa la parte de atrás para tus propios números.
}
paper-prime-factors = Factores primos
week1-table-guess = Creemos que gana
week1-table-result = ¿Qué pasó?
week1-table-rule = *Nuestra regla, por ahora:*
week1-table-break = *Un número que la rompe, y por qué:*
week1-lists-task = Jueguen dos veces con cada número, cambiando quién empieza. Pierde quien tenga
    que elegir la ficha negra.{ new-line }Una persona tacha con */* y la otra con *\*.
week1-grids-task = Las reglas son las mismas, pero los divisores están en una cuadrícula. ¿Qué figura
    forma lo que tachas en una jugada? ¿Cuáles de estos números son en realidad el mismo juego?
week1-key-mistake = *El { $taken } fue una mala jugada* porque se gana respondiendo con el
    { $reply }. La jugada ganadora era el *{ $better }*.
week1-key-pairs = Divisores, en parejas
week1-key-count = Total
week1-key-same = *{ $numbers }* son el mismo juego.
week1-key-none-same = No hay dos que sean el mismo juego.
week1-key-corner = { $mirrored ->
    [yes] Con dos primos, una jugada muerde una esquina: la ficha y todo lo que queda debajo y a su
        izquierda. { $same }
   *[no] Con dos primos, una jugada muerde una esquina: la ficha y todo lo que queda encima y a su
        derecha. { $same }
}
week1-key-exit = Los divisores de { $n } son { $divisors }. *Elige el { $answer }.* Así quedan dos
    brazos iguales en la cuadrícula: lo que tu rival quite de un brazo, quítalo tú del otro.
week1-before = *Copia* las hojas B a G para cada pareja. Recorta una tarjeta de reglas (A) por
    pareja y una tarjeta final (H) por estudiante. Reparte cada hoja en su momento: la C revela la
    B.
week1-after = *Si sobra tiempo,* o la semana siguiente: la hoja F encuentra la jugada ganadora del
    12 razonando hacia atrás.{ new-line }*Si preguntan:* este es el juego de los divisores de Schuh,
    y con dos primos es el Chomp de Gale. Nadie conoce una estrategia que sirva para todo N.
week1-play-do = Juega contra la clase con el 12. Deja que empiecen. Reparte las *tarjetas de
    reglas (A)*.
week1-play-ask = ¿Qué más se tacha si eliges ese? ¿A quién le queda el último número?
week1-play-listen = { $mirrored ->
    [yes] Una jugada se lleva todos sus divisores.
   *[no] Una jugada se lleva todos sus múltiplos.
}
week1-list-do = Con toda la clase, busca los divisores de { $numbers } en la *hoja B*.
week1-list-ask = ¿Cómo saben que están todos? ¿Cuándo pueden parar?
week1-list-listen = Probar 1, 2, 3, … en orden. Los divisores van en parejas, que se juntan en la
    raíz cuadrada.
week1-pairs-do = Las parejas terminan la hoja B y juegan con { $boards } en la *hoja C*.
week1-pairs-ask = ¿Prefieres empezar o no? ¿Qué partidas se parecieron?
week1-replay-do = Repite la partida de la tarjeta de reglas.
week1-replay-ask = ¿Por qué el { $bad_move } fue una mala jugada? ¿Cuál es la mejor respuesta?
week1-replay-listen = Al responder con el *{ $reply }* quedan { $left }: eligen { $choice }, y tú el
    otro. Se gana empezando con el *{ $first }*.
week1-test-do = Recojan conjeturas en la *hoja D*. Prueben “elige siempre { $nibble }” con
    { $numbers }.
week1-test-ask = ¿Tu regla funciona siempre? ¿Cuántos ejemplos la demuestran? ¿Cuántos la rompen?
week1-test-listen = Funciona con el { $n }. { $failure } Basta un contraejemplo.
week1-test-no-failure = Aquí ningún número la rompe, pero eso no demuestra nada: que prueben un
    primo al cuadrado.
week1-test-failure = Falla con el { $n }, donde solo se gana con *{ $answer }*.
week1-pairs-listen = { $who } Una potencia de un primo se gana en una jugada.
week1-grids-moral = Solo importa la forma de la cuadrícula.
week1-grids-do = Muestra { $numbers } como cuadrículas. Reparte la *hoja E*.
week1-grids-ask = ¿Por qué se parecen tanto? Digan otro número como estos.
week1-grid-do = Muestra el 12 como cuadrícula. Reparte la *hoja E*.
week1-grid-ask = ¿Qué figura forma lo que se tacha? Digan otro número con la cuadrícula del 12.
week1-grids-listen = Todos son { $pattern }, con un primo en cada letra. { week1-grids-moral }
week1-grid-listen = Cualquier primo al cuadrado por otro primo. { week1-grids-moral }
week1-show-rows = Ahora dejas siempre la fila de la ficha negra con una más que la otra.
week1-show-arms = Quedaron dos brazos iguales. Ahora nos copias en el otro brazo.
week1-show-do = Juega contra la clase con el { $n }, empezando tú. Las parejas rápidas pasan a la *hoja G*.
week1-show-ask = ¿Qué hago después de cada una de sus jugadas?
week1-show-listen = Elegiste el *{ $answer }*. { $then }
week1-steal-do = Muestra, con el robo de estrategia, que quien empieza puede ganar con todo N mayor
    que 1.
week1-steal-ask = Supón que elegir { $nibble } pierde ante cierta respuesta. ¿Qué podrías haber
    hecho en su lugar?
week1-steal-listen = Empezar con esa respuesta: también tacha { $nibble }. Así que alguna primera
    jugada gana, aunque esto no dice cuál.
week1-exit-do = *Tarjetas finales (H)*, con el { $n }.
week1-exit-ask = ¿A qué número de hoy se parece este?
week1-exit-listen = Tiene la forma del { $n }, así que gana el *{ $answer }*.
week1-exit-alone-ask = ¿Cómo es su cuadrícula?
week1-exit-alone-listen = Es un cuadrado, así que gana el *{ $answer }*.
