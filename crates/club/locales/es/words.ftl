## The language itself

language-name = Español
thousands-mark = {"\u00A0"}
list-comma = ,{" "}
list-and = { $rest } y { $last }
list-or = { $digit ->
    [8] { $rest } u { $last }
   *[other] { $value ->
        [11] { $rest } u { $last }
       *[other] { $rest } o { $last }
    }
}
list-more = { $count } más
new-line = {"\u000A"}

## Names that every screen and sheet shares

player-numbered = Jugador { $number }
level-name = { $level ->
    [easy] fácil
    [medium] medio
    [hard] difícil
   *[perfect] perfecto
}
view-name = { $view ->
    [list] lista
    [grid] cuadrícula
   *[lattice] red
}
board-range = { $first } a { $last }
board-of-numbers = { $count ->
    [one] un tablero de { $count } número: { $name }
   *[other] un tablero de { $count } números: { $name }
}

## Playing

game-instructions = { $mirrored ->
    [yes] Por turnos, tachen un número y todos sus divisores. Pierde quien tenga que elegir el
        { $poison }.
   *[no] Por turnos, tachen un número y todos sus múltiplos. Pierde quien tenga que elegir el
        { $poison }.
}
move-refused-at = Jugada { $turn }: { $error }
move-after-poison = La partida terminó: ya se eligió el { $poison }.
move-taken-already = El { $value } ya se eligió.
move-went-with = El { $value } se tachó al elegir el { $by }.
move-not-given = El { $name } no está en la posición de inicio.
move-made = { $you ->
    [yes] { $count ->
        [0] Elegiste el { $taken }.
        [one] Elegiste el { $taken } y tachaste también el { $others }.
       *[other] Elegiste el { $taken } y tachaste también { $others }.
    }
   *[no] { $count ->
        [0] { $name } eligió el { $taken }.
        [one] { $name } eligió el { $taken } y tachó también el { $others }.
       *[other] { $name } eligió el { $taken } y tachó también { $others }.
    }
}
game-poison-loses = Quien elige el { $poison } pierde.
game-only-poison-left = Solo queda el { $poison }.
game-nothing-to-undo = No hay nada que deshacer.
game-nothing-to-redo = No hay nada que rehacer.
game-is-over = La partida terminó.
game-needs-number = Elige un número.
game-listed-already = Los números de este tablero ya están en la lista.
game-list-first = Primero va la lista.
game-computers-turn = Le toca a la computadora.
game-not-computers-turn = No le toca a la computadora.
game-none-earlier = No hay una partida anterior a la que volver.
game-no-review = No hay ningún repaso abierto.
way-back-same-board = Volver a la partida anterior
way-back = { $is_game ->
    [yes] Volver a tu partida con { $name }
   *[no] Volver a tu lista del { $name }
}
left-game = { $count ->
    [one] La partida con { $name }, { $count } jugada
   *[other] La partida con { $name }, { $count } jugadas
}
left-list = { $count ->
    [one] La lista del { $name }, { $count } número
   *[other] La lista del { $name }, { $count } números
}
in-force-swapped = { $computer ->
    [yes] Empieza la computadora
   *[no] Empieza el Jugador 2
}
in-force-level = Nivel: { level-name }
in-force-mirrored = Regla al revés
in-force-no-hints = Sin pistas
in-force-no-undo = Sin deshacer
in-force-view = Vista: { view-name }

## The computer, and its hints

computer-not-sure = Esta posición es demasiado grande para calcularla, así que la computadora no
    está segura de su jugada.
computer-looked-up = La buscó en su atlas de primeras jugadas.
computer-bad-seed = La semilla tiene que ser un número entero.
hint-from-atlas = { $answer } Esto sale del atlas de números resueltos.
hint-no-move-left = Ya no queda ninguna jugada que buscar.
hint-too-big = Esta posición es demasiado grande para calcularla.
hint-win-unknown = Puedes ganar, porque hay un número encima de todos los demás, pero no se sabe
    cuál es la jugada ganadora.
hint-ask-later = Pregunta otra vez cuando queden menos números.
hint-lost = Aquí ninguna jugada gana si tu rival juega bien.
hint-play-small = Tacha lo menos que puedas y espera a que se equivoque.
hint-take = { $count ->
    [0] Elige el { $taken }. { $plan }
   *[other] Elige el { $taken }. { $plan } También podrías ganar con { $others }.
}
hint-can-win = { $count ->
    [one] Desde aquí puedes ganar. Busca una jugada que tache { $count } número.
   *[other] Desde aquí puedes ganar. Busca una jugada que tache { $count } números.
}

## Plans: how to go on winning

plan-only-poison = Así solo queda el { $poison }, y pierde quien tenga que elegirlo.
plan-none = Así quedan { $left }. Desde ahí, toda jugada tiene una respuesta ganadora.
plan-none-counted = Así quedan { $count } números. Desde ahí, toda jugada tiene una respuesta
    ganadora.
plan-go-on = { $you ->
    [yes] Sigue
   *[no] Quien eligió el { $taken } puede seguir
}
plan-mirror = Así quedan dos brazos iguales, { $arms }. { plan-go-on } copiando cada jugada en el
    otro brazo, como un espejo.
plan-two-rows = Así quedan dos filas, { $rows }. { plan-go-on } dejando siempre la primera fila con
    una ficha más que la segunda.
plan-balance-heaps = { plan-go-on } dejando los montones equilibrados: hay que separar cada montón
    en potencias de dos distintas (1, 2, 4…) y dejar una cantidad par de cada una.
plan-nim = Así queda un juego de Nim, con los montones { $heaps }. { plan-balance-heaps }
plan-nim-of-many = Así queda un juego de Nim, con un montón para cada uno de estos números:
    { $firsts }. { plan-balance-heaps }
plan-four-rows = { $is_notch ->
    [yes] Así quedan cuatro filas: A { $a }, B { $b }, C { $c } y D { $d }. Cuéntalas: { $counts }.
        Eso es un escalón: tres iguales, y D con una menos. { plan-go-on } dejando siempre un
        escalón o una balanza. En una balanza, A es B + C + 1, y D es igual a la más corta entre B y
        C.
   *[no] Así quedan cuatro filas: A { $a }, B { $b }, C { $c } y D { $d }. Cuéntalas: { $counts }.
        Eso es una balanza: A es B + C + 1, y D es igual a la más corta entre B y C. { plan-go-on }
        dejando siempre un escalón o una balanza. En un escalón, A, B y C son iguales, y D tiene una
        menos.
}
plan-one-pair = Así quedan { $left }. { plan-go-on } respondiendo al { $a } con el { $b }, o al
    { $b } con el { $a }.
plan-pairs = Así quedan { $left }. { plan-go-on } emparejando { $pairs }, y respondiendo a cada
    jugada con su compañero.
plan-pair = el { $a } con el { $b }

## The review

verdict-winning = Jugada ganadora
verdict-mistake = Error
verdict-no-win = Sin forma de ganar
verdict-unknown = No se sabe
review-better = Se ganaba con { $moves }.
review-no-moves = Todavía no hay jugadas.
review-no-mistake-found = No se encontró ningún error.
review-no-mistakes = Nadie dejó escapar la victoria.
review-turning-points = { $count ->
    [one] La victoria cambió de manos en la jugada { $turns }.
   *[other] La victoria cambió de manos en las jugadas { $turns }.
}
review-partly-unknown = { $story } Algunas jugadas eran demasiado difíciles de juzgar.
review-wins = El { $name } gana. { $plan }
review-gives-away = El { $name } deja escapar la victoria.
review-all-lose = Aquí todas las jugadas pierden si el rival juega bien.
review-too-big = Esta posición es demasiado grande para calcularla aquí.
review-reply-wins = { $opening } Se gana respondiendo con el { $reply }. { $plan }
review-win-unknown = A quien le toca puede ganar, pero esta posición es demasiado grande para
    calcular aquí cómo.
review-only-winner = Aquí solo gana el { $taken }.
review-winners = Aquí ganan { $moves }.

## Listing: a nudge for each mistake, and what to tell when asked again

listing-unread-nudge = { $has_more ->
    [yes] { $first } Eso y { $more } más se quedaron fuera; lo demás sí está.
   *[no] { $first } Eso se quedó fuera; lo demás sí está.
}
listing-unread-tell = Escríbelo otra vez, con cifras.
listing-wrong-pair-nudge = Al multiplicar una pareja tiene que salir { $n }. ¿Cuánto es { $a } ×
    { $b }?
listing-wrong-pair-tell = { $a } × { $b } es { $product }, no { $n }.
listing-multiple-nudge = ¿El { $multiple } cabe en el { $n }, o el { $n } cabe en el { $multiple }?
listing-multiple-tell = El { $multiple } es un múltiplo de { $n }. Un divisor cabe en el { $n }, así
    que nunca es mayor que { $n }.
listing-not-a-divisor-nudge = Mira otra vez el { $name }. ¿Cabe en el { $n } sin que sobre nada?
listing-prime-factors-nudge = Esos son los factores primos de { $n }. Un divisor no tiene por qué
    ser primo. ¿Qué otros números dividen a { $n }?
listing-prime-factors-tell = Multiplica algunos de los factores primos entre sí, de todas las formas
    que puedas. Cada resultado es un divisor de { $n }.
listing-biggest-nudge = ¿Cuál es el divisor más grande de todos?
listing-biggest-tell = Todo número es divisor de sí mismo, así que el { $name } va en la lista.
listing-ends-nudge = ¿Cuál es el divisor más pequeño de todos? ¿Y el más grande?
listing-ends-tell = 1 × { $name } = { $name }, así que el 1 y el { $name } van en la lista.
listing-smallest-nudge = ¿Cuál es el divisor más pequeño de todos?
listing-smallest-tell = El 1 divide a todos los números, así que va en la lista.
listing-no-partner-nudge = Los divisores van en parejas. ¿{ $lonely } por cuánto da { $n }?
listing-no-partner-tell = { $lonely } × { $partner } = { $n }, así que el { $partner } también es un
    divisor.
listing-root-missed-nudge = Falta algo. ¿Hay un número que, multiplicado por sí mismo, dé { $n }?
listing-pair-missed-nudge = Falta una pareja entera. Prueba los números uno por uno, desde el más
    pequeño. ¿Te saltaste alguno?
listing-pair-missed-tell = Prueba con el { $small }: { $small } × { $large } = { $n }.
listing-past-middle-nudge = ¿No habías visto ya la pareja { $large } × { $small }? ¿Cuándo podías
    haber parado?
listing-past-middle-tell = { $large } × { $small } es { $small } × { $large } al revés. Cuando las
    parejas se encuentran en el medio, ya las tienes todas.
listing-root-twice-nudge = { $value } × { $value } = { $n }. ¿Cuántos números distintos hay en esa
    pareja?
listing-root-twice-tell = El { $value } es su propio compañero, así que va en la lista una sola vez.
listing-repeat-nudge = Ya tienes el { $value }.
listing-repeat-tell = Cada divisor va en la lista una sola vez, así que basta con un { $value }.
listing-not-there = El { $value } no está en la lista.
listing-no-further = La página no puede mostrar más. El comando divisors del programa de terminal
    muestra más.

## Finding every divisor, step by step

pairs-ask-stop = ¿Hace falta probar el { $tried }?
pairs-ask-range = ¿Se pueden hacer de { $tried } a { $last } filas iguales con { $n } cuadritos?
pairs-ask-one = { $is_one ->
    [yes] ¿Se puede hacer 1 fila con 1 cuadrito?
   *[no] ¿Se puede hacer 1 fila con { $n } cuadritos?
}
pairs-ask = ¿Se pueden hacer { $tried } filas iguales con { $n } cuadritos?
pairs-answer = { $divides ->
    [yes] Sí. { $working }
   *[no] No. { $working }
}
pairs-root = { $a } × { $a } = { $n }: ¡un cuadrado! El { $a } es su propio compañero, así que lo
    escribimos una sola vez.
pairs-found = { $a } × { $b } = { $n }, así que { $a } y { $b } son divisores.
pairs-miss = { $one_over ->
    [yes] Con { $rows } × { $columns } sobra { $spare }, así que el { $rows } no es un divisor.
   *[no] Con { $rows } × { $columns } sobran { $spare }, así que el { $rows } no es un divisor.
}
pairs-misses = Con cada número del { $first } al { $last } sobra algo, así que ninguno es un
    divisor.
pairs-stop = { $next } × { $next } es más que { $n }, así que ya pasamos la raíz cuadrada. Una
    pareja nueva necesitaría un número menor que { $next }, y ya los probamos todos.
primes-row-start = Inicio
primes-row-so-far = Hasta ahora
primes-first = { $count ->
    [one] Multiplica por { $prime }. Podemos hacerlo una vez.
   *[other] Multiplica por { $prime }. Podemos hacerlo hasta { $times } veces.
}
primes-next = Ahora usa el { $prime }. Multiplica por { $prime } todo lo que tenemos.
primes-again = El { $n } tiene otro { $prime } dentro. Multiplica otra vez la última fila por
    { $prime }.
primes-used-up = Ya usamos todos los primos. { $counting } Así que no falta ninguno.
primes-of-one = El 1 no tiene factores primos, así que su único divisor es él mismo.
primes-of-a-prime = El { $n } es primo. Empieza la lista con el 1.
primes-build = Cada divisor se construye con algunos de estos primos. Si no usamos ninguno, sale el
    1.
primes-as-typed = El número es { $n }. { primes-build }
primes-factored = { $n } = { $factors }. { primes-build }
primes-choices = { $choices } opciones para cuántas veces usar el { $prime }
primes-count = Hay { $choices }. En total son { $working }{ $count } divisores.

## Typing: what cannot be read

typed-not-on-board = { $name } no está en este tablero.
typed-divisor-zero = El 0 no es divisor de { $whole }: no se puede dividir entre 0.
typed-divisor-too-big = El { $name } no es divisor de { $whole }: es demasiado grande.
typed-divisor-sum = El { $name } no es divisor de { $whole }: { $whole } = { $times } × { $name } +
    { $over }.
typed-divisor-leaves = El { $name } no es divisor de { $whole }: al dividir, el resto es { $over }.
typed-zero = Todos los números dividen al 0, así que su lista no acabaría nunca. Elige 1 o más.
typed-empty = Falta el número. Escribe uno, por ejemplo 12.
typed-unequal-sides = Los dos lados del = no son iguales. Escribe solo uno de ellos.
typed-negative = { $either_sign ->
    [yes] { $text } incluye un número que no es positivo. El juego usa los números enteros del 1 en
        adelante.
   *[no] { $text } no es positivo. El juego usa los números enteros del 1 en adelante.
}
typed-not-whole = { $text } no es un número entero.
typed-several = { $text } parece más de un número. Escribe solo uno, o pon * entre ellos para
    multiplicarlos.
typed-point-unclear = { $text } no está claro: podría ser { $small } o { $large }. Escríbelo sin el
    punto.
typed-bad-thousands = { $text } no es un número entero. Los miles se separan de tres en tres cifras,
    como en 5 040.
typed-too-deep = Hay demasiados paréntesis o potencias unos dentro de otros.
typed-double-factorial = !! no está claro. Para el factorial de un factorial, escribe (3!)!
typed-negative-power = Una potencia negativa no es un número entero.
typed-unfinished = { $text } está sin terminar: falta un número o cerrar un paréntesis.
typed-bad-sign = { $text } tiene un signo que aquí no sirve. Haz primero la cuenta, o usa solo *, ^
    y !
typed-lone-sign = { $text } tiene un signo o un paréntesis sin ningún número al lado.
typed-unreadable = { $text } no se entiende como número. Usa cifras, como 12 o 2^2*3.
typed-item-unreadable = { $item } no se entiende como número. Usa cifras, como 1, 2, 3x4.
typed-one-or-many = ¿{ $typed } es un solo número, o varios? Escribe { $one } si es uno, o { $many }
    con un espacio después de cada coma.
typed-loose-sign = En la lista hay un { $tie } que necesita un número a cada lado.
typed-bad-signs = La lista tiene signos que no se entienden. Escribe números sueltos, o parejas como
    3x4.
typed-shape-family = { $text } es una familia de formas, y eso solo sirve para una tabla.
typed-not-a-shape = { $text } no es una forma. Escribe el largo de cada cadena, entre 1 y un millón
    más o menos, como en 10x42.
typed-shapes-backwards = El intervalo { $first }..{ $last } va al revés. Escribe
    { $last }..{ $first }.
typed-not-rows = { $text } no es una lista de filas. Escribe el largo de cada una, como en 9,6,2.
typed-exponents-outside = { typed-not-on-board } Sus exponentes van de { $least } a { $top }.
typed-list-empty = La lista está vacía. Escribe algunos números, como 1, 2, 3, 4, 6, 9, o un
    intervalo, como 1 a 20.
typed-list-mirrored = La regla al revés necesita todos los divisores de un número. Desactívala para
    jugar con una lista de números.
typed-range-open = Un intervalo necesita un número en cada extremo, como en 1 a 20.
typed-dots-unclear = { $before }, { $first }, … podría seguir de varias maneras. Escribe todos los
    números, o un intervalo, como { $first } a { $last }.
typed-range-backwards = El intervalo { $first } a { $last } va al revés. Pon primero el número
    menor: { $last } a { $first }.
typed-twice = El { $name } está dos veces en la lista. Escribe cada número una sola vez.
typed-zero-on-board = { $text } no puede estar en un tablero, porque todos los números dividen al 0.
    Empieza en el 1.
typed-words-from = desde el, desde, del, de
typed-words-to = hasta el, hasta, al, a
typed-words-are = son

## Limits

limit-passed = Eso pasa del límite:
limit-common-multiple = { limit-passed } el mínimo común múltiplo de los números de un tablero puede
    tener como máximo { $most } cifras.
limit-range = { limit-passed } un intervalo tiene que terminar antes de 2^64.
limit-chosen-numbers = { limit-passed } un tablero puede tener como máximo { $most } números
    elegidos, contando el 1.
limit-numbers-characters = { limit-passed } una lista de números puede tener como máximo { $most }
    caracteres.
limit-list-hard-numbers = { limit-passed } una lista puede tener como máximo { $most } números
    largos difíciles de factorizar.
limit-list-characters = { limit-passed } una lista puede tener como máximo { $most } caracteres.
limit-list-digits = { limit-passed } una lista puede tener como máximo { $most } cifras.
limit-number-digits = { limit-passed } un número puede tener como máximo { $most } cifras.
limit-number-characters = { limit-passed } un número puede tener como máximo { $most } caracteres.
limit-product = { limit-passed } un producto puede tener como máximo { $most } números mayores que
    2^64.
limit-game-characters = { limit-passed } una partida en la página puede tener como máximo { $most }
    caracteres.
limit-link-digits = { limit-passed } una partida en un enlace puede tener como máximo { $most }
    cifras.
limit-divisors-digits = { limit-passed } una lista de divisores puede tener como máximo { $most }
    cifras.
limit-game-moves = { limit-passed } una partida con este número puede tener como máximo { $most }
    jugadas.
limit-drawing = { limit-passed } un dibujo puede tener como máximo { $most } divisores.
limit-lattice = { limit-passed } una red puede tener como máximo { $most } divisores.
limit-pack = { limit-passed } un cuadernillo puede tener como máximo { $most } tableros.
limit-playable = Este número tiene { $count } divisores. Una partida puede tener hasta { $most }
    divisores.
number-zero = Todos los números dividen al 0, así que su lista de divisores no acaba nunca.
number-too-long = El número pasa del límite de { $most } cifras.
number-too-hard = El número es demasiado difícil de factorizar. Escríbelo como un producto, sin
    primos mayores que 2^64.
number-too-many-divisors = El número pasa del límite de { $millions } millones de divisores.

## Damaged links

link-bad-setting = No se entendió { $setting } en el enlace, así que se dejó fuera.
link-bad-moves = Se dejaron fuera las jugadas del enlace desde la jugada { $first }. { $error }
link-not-a-number = { $text } no es un número.
link-no-number = Al enlace le falta el número, así que su partida se dejó fuera.
link-bad-number = { $several ->
    [yes] Se dejaron fuera los números del enlace. { $error }
   *[no] Se dejó fuera el número del enlace. { $error }
}
link-not-mirrored = La regla al revés necesita todos los divisores de un número, así que se dejó
    fuera.
link-bad-items = { $count ->
    [one] La lista del enlace perdió { $count } elemento. { $first }
   *[other] La lista del enlace perdió { $count } elementos. { $first }
}
link-slip = Se dejó fuera { $part } del enlace. ¿Querías decir { $meant }?
link-cut-off = Parece que al enlace le falta el final.
link-too-long = Un enlace puede tener como máximo { $limit } caracteres. El resto se dejó fuera.
link-too-long-for-qr = Este enlace es demasiado largo para un código QR.

## Playing in the terminal: the words to type. The first of each is the one that help shows

play-word-done = listo, lista, listos, listas, ya, terminé, termine, terminamos
play-word-skip = saltar, salta
play-word-hint = pista
play-word-undo = deshacer
play-word-redo = rehacer
play-word-review = repaso, repasar
play-word-rematch = revancha, otra, otra vez
play-word-back = volver, atrás, atras
play-word-help = ayuda
play-word-quit = salir
play-word-remove = quitar, quita, borrar, borra
play-word-take = elegir, elijo, tachar, tacho, tomar, tomo, quitar
play-word-the = el

## Playing in the terminal

play-try-help = { $error } Escribe ayuda para ver las palabras que puedes usar.
play-board = { $chosen ->
    [yes] Tienes { $echo }.
   *[no] Tu número es { $echo }.
}
play-too-large = { $error } Los comandos divisors y solve aceptan números más grandes.
play-pick = Elige un número. Algunos buenos, de fácil a difícil: { $numbers }.
play-pick-help = { $invitation } Escribe salir para terminar.
play-nothing-yet = Todavía no ha pasado nada. Elige un número.
play-list-task = Escriban juntos los divisores de { $n }: los números que lo dividen sin que sobre
    nada.{ new-line }Escriban listo cuando crean que están todos, o ayuda.
play-list-prompt = Lista
play-list-complete = Están todos. ¡Muy bien!
play-list-incomplete = Todavía no. { $hint }
play-list-left-off = { $several } de esos números se quedaron fuera.
play-list-no-hint = ¿Crees que ya están todos? Escribe listo para comprobarlo.
play-list-empty = La lista está vacía.
play-list-so-far = Hasta ahora: { $numbers }
play-help-listing = Escribe divisores, de uno en uno o varios a la vez: 3, o 1, 2, o la pareja 3x4.
play-help-done = comprobar la lista
play-help-nudge = pedir una pista; pídela otra vez para ver la respuesta
play-help-remove-example = quitar 3
play-help-remove = sacar un número de la lista
play-help-undo-change = anular el último cambio, o volver a hacerlo
play-help-skip = ir directo a la partida
play-help-quit = dejar de jugar
play-help-turns = Escribe un número para elegirlo.
play-help-preview = ver qué tacharía el 4
play-help-hint = pedir una jugada ganadora, si la hay
play-help-undo-move = anular tu última jugada, o volver a hacerla
play-help-review = ver qué jugadas fueron buenas
play-help-rematch = jugar otra vez, y que empiece el otro jugador
play-help-back = regresar a la partida anterior a la revancha
play-level = La computadora juega en el nivel { level-name }, con la semilla { $seed }.
play-strokes = Las rayas muestran quién tachó cada número. { $first }  { $second }  Escribe ayuda
    para saber más.
play-computer = La computadora
play-you = Tú
play-wins = { $you ->
    [yes] ¡Ganaste!
   *[no] ¡{ $name } gana!
}
play-score = Partidas ganadas. { $first }: { $one }. { $second }: { $two }.
play-what-next = Escribe repaso, revancha, deshacer o salir.
play-next-prompt = ¿Y ahora?
play-list-is-over = La lista ya está completa. Escribe un número para elegirlo.
play-game-is-over = { game-is-over } { play-what-next }
play-undone = Jugada anulada.
play-try-back = { $error } Escribe volver para ir a la partida anterior.
play-rematch = { $you ->
    [yes] Partida nueva. Empiezas tú.
   *[no] Partida nueva. { $first } empieza.
}
play-none-before = No hay ninguna partida antes de esta.
play-went-back = De vuelta en la partida anterior.
play-preview = El { $taken } tacharía { $removed }.
play-reviewed-move = { $you ->
    [yes] Elegiste el { $taken }
   *[no] { $name } eligió el { $taken }
}
