## Sheets: week 1

week1-question = ¿Quién gana, y cómo?
week1-own-boards = Tus números van en las hojas B a E, y los otros tableros en la C.
week1-a-title = Tarjetas de reglas
week1-a-about = Cuatro por página, con una partida con el 12 para pensar
week1-a-key = A. La tarjeta de reglas
week1-b-title = Encuentra todos los divisores
week1-b-about = En parejas, sin pistas de cuántos hay
week1-c-title = Juega con un compañero
week1-c-about = Dos tableros de cada número, para que los dos puedan empezar
week1-d-title = ¿Qué jugada gana?
week1-d-about = Una tabla para sus conjeturas
week1-e-title = Juega en cuadrícula
week1-e-about = Por qué números distintos pueden ser el mismo juego
week1-f-title = Razona hacia atrás
week1-f-about = Todas las posiciones del 12, por si sobra tiempo
week1-f-key = F. { week1-f-title }
week1-g-about = Doce acertijos, de más fácil a más difícil
week1-h-about = Seis por página, con un último número
week1-key-numbers = B y C, y los extras D y E. Divisores y primeras jugadas ganadoras
week1-rule-pick = Elige un número, N.
week1-rule-list = Escribe *todos sus divisores*, incluidos 1 y N.
week1-rule-turns = { $mirrored ->
    [yes] Por turnos, elige un número y táchalo junto con *todos sus divisores*.
   *[no] Por turnos, elige un número y táchalo junto con *todos sus múltiplos*.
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
week1-in-order = En orden:
week1-table-task = { $has_spare ->
    [yes] Escribe una primera jugada que creas que siempre gana. Luego ponla a prueba: deja que tu rival intente todas las respuestas. Usa las filas vacías para tus propios números.
   *[no] Escribe una primera jugada que creas que siempre gana. Luego ponla a prueba: deja que tu rival intente todas las respuestas. Usa la parte de atrás para tus propios números.
}
paper-prime-factors = Factores primos
week1-table-guess = Creemos que gana
week1-table-result = ¿Qué pasó?
week1-table-rule = *Nuestra regla, por ahora:*
week1-table-break = *Un número que la rompe, y por qué:*
week1-lists-task = Juega dos veces con cada número, cambiando quién empieza. Pierde quien tenga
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
    [yes] En una cuadrícula de dos primos (hoja E), una jugada muerde una esquina: la ficha y todo
        lo que queda debajo y a su izquierda. { $same }
   *[no] En una cuadrícula de dos primos (hoja E), una jugada muerde una esquina: la ficha y todo
        lo que queda encima y a su derecha. { $same }
}
week1-key-exit = { $square ->
    [yes] Los divisores de { $n } son { $divisors }. *Elige el { $answer }.* Así quedan dos brazos iguales en la cuadrícula: lo que tu rival quite de un brazo, quítalo tú del otro.
   *[no] Los divisores de { $n } son { $divisors }. *Elige el { $answer }.* Así quedan dos filas en la cuadrícula. Tras cada jugada de tu rival, deja otra vez la fila de la ficha negra con una más que la otra.
}
week1-play-do = Reparte las tarjetas de reglas, la *hoja A*, y léelas en voz alta. La clase empieza:
    es el Jugador 1. Tú eres el Jugador 2.
week1-play-ask = ¿Qué número eliges? ¿Qué más se tacha?
week1-play-listen = { $mirrored ->
    [yes] Una jugada se lleva todos sus divisores. Al elegir el 6 se tachan también 1, 2 y 3.
   *[no] Una jugada se lleva todos sus múltiplos. Al elegir el 3 se tachan también 6 y 12.
}
week1-list-do = Busca con la clase los divisores de { $n }. Luego las parejas hacen los otros
    números de la *hoja B*.
week1-list-ask = ¿Cuáles son los divisores de { $n }? ¿Cómo sabes que están todos?
week1-list-listen = *{ $divisors }*. Prueba 1, 2, 3, … en orden. Cada divisor trae su pareja, así
    que para cuando los dos se junten.
week1-list-stuck = Pregunta “¿1 por cuánto? ¿2 por cuánto?”. O deja que pongan esa cantidad de
    fichas en filas iguales.
week1-list-quick = Pregunta qué números tienen una cantidad impar de divisores. (Un número por sí
    mismo, como el 9.)
week1-pairs-do = Las parejas juegan dos veces cada tablero de la *hoja C*. Anota a la vista de todos
    las primeras jugadas que crean ganadoras.
week1-pairs-ask = ¿Prefieres empezar o no? ¿Qué primera jugada gana?
week1-replay-do = Deja que prueben respuestas a la primera jugada de la tarjeta. Luego las parejas
    dicen con qué primeras jugadas ganaron.
week1-replay-ask = ¿Por qué el { $bad_move } fue una mala jugada? ¿Se te ocurre una regla para
    empezar bien?
week1-replay-listen = Al responder con el *{ $reply }* quedan { $left }: eligen { $choice }, y tú el
    otro. Se gana empezando con el *{ $first }*, así que muchos dirán “elige siempre { $nibble }”. { $failure }
week1-test-do = Las parejas anotan sus conjeturas en la *hoja D*. Prueba “elige siempre { $nibble }”
    jugando con { $numbers }.
week1-test-ask = ¿Cuántos ejemplos demuestran una regla? ¿Cuántos la rompen?
week1-test-listen = Funciona con el { $n }. { $failure } Los ejemplos nunca demuestran una regla
    para todo N, pero un contraejemplo la rompe.
week1-test-no-failure = Aquí ningún número la rompe, pero eso no demuestra nada: que prueben un
    primo al cuadrado.
week1-test-failure = Falla con el { $n }, donde solo se gana con *{ $answer }*.
week1-pairs-stuck = Empieza por el tablero más pequeño. Prueba cada primera jugada, y pregunta qué
    haría después su rival.
week1-pairs-quick = Pregunta qué tableros parecían el mismo juego, y pide otro número como esos.
week1-grids-moral = Solo importa la forma de la cuadrícula.
week1-grids-do = Muestra una partida en la cuadrícula. Luego las parejas juegan en la *hoja E*.
week1-grids-ask = ¿Por qué se parecen tanto { $numbers }? ¿Sabes otro número como estos?
week1-grid-ask = ¿Qué figura forma lo que se tacha? ¿Qué otro número tiene la cuadrícula del 12?
week1-grids-listen = Todos son { $pattern }, con un primo en cada letra. { week1-grids-moral }
week1-grid-listen = Cualquier primo al cuadrado por otro primo. { week1-grids-moral }
week1-show-rows = Después, deja siempre la fila de la ficha que pierde con una más que la otra.
week1-show-arms = Quedan dos brazos iguales. Después, copia cada jugada en el otro brazo.
week1-show-do = La computadora empieza con el { $n }, y la clase responde. Sin pantalla, haz tú su
    papel.
week1-show-ask = ¿Qué hace quien empezó después de cada jugada tuya?
week1-show-listen = La primera jugada es el *{ $answer }*. { $then }
week1-steal-do = Deja que la clase intente ganar sin empezar. Luego haz la pregunta.
week1-steal-ask = Empiezas con { $nibble } y pierdes por una buena respuesta. ¿Cómo podrías haber
    empezado?
week1-steal-listen = Roba esa respuesta y juégala primero: también tacha { $nibble }. Así que con
    todo N mayor que 1 alguna primera jugada gana, aunque esto no dice cuál.
week1-exit-ask = ¿Cuáles son los divisores de { $n }? ¿Cuál elegirías primero?
week1-exit-listen = Tiene la forma del { $n }, así que gana el *{ $answer }*.
week1-background = Este es el juego de los divisores de Schuh. Con dos primos también se llama
    Chomp. Nadie conoce una forma de ganar que sirva para todo N.
week1-play = Juega contra la clase con el 12
week1-play-stuck = Señala los números uno por uno, y pregunta si también se tacha.
week1-play-quick = Juega otra vez, y deja que elijan quién empieza.
week1-replay = Busca el error, y adivina una regla
week1-replay-fails = Pero así se pierde con { $numbers }.
week1-replay-stuck = Solo hay tres respuestas que no pierden de inmediato. Juega cada una hasta el
    final.
week1-replay-quick = Pide un número que rompa su regla, y pregunta cómo la arreglarían.
week1-test = Pon a prueba una conjetura
week1-show = Descubre el truco
week1-steal = Roba una estrategia
week1-backwards-do = Marca la *hoja F* con la clase, desde el final del juego. La semana 2 empieza
    con esto.
week1-backwards-ask = Si te toca en esta posición, ¿puedes ganar?
week1-claim-square = La cuadrícula de N es un cuadrado, como con 36 o 216. Busca una primera jugada,
    y demuestra que gana.
week1-claim-odd = Demuestra que N tiene una cantidad impar de divisores justo cuando N es un
    cuadrado.
week1-claim-first = Demuestra que quien empieza puede ganar con todo N mayor que 1. No hace falta
    hallar la jugada.
week1-proof-square = Elige la ficha vecina en diagonal de la que pierde. Quedan dos brazos iguales.
    Una jugada acorta un solo brazo, así que cópiala en el otro. Siempre tienes respuesta, y a tu
    rival le toca la ficha que pierde.
week1-proof-odd = Empareja cada divisor d con N ÷ d. Solo sobra uno si es su propia pareja, es
    decir, si N = d · d.
week1-proof-first = Hay una ficha que todas las jugadas tachan. Si elegir solo esa ficha gana, ya
    está. Si no, alguna respuesta la vence. Empieza con esa respuesta: deja la misma posición, y le
    toca a tu rival.
