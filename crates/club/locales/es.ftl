### Spanish, model-translated from en.ftl. One student is tú, and a pair or a class is ustedes.
### It keeps to words that are understood both in Spain and in Latin America.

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

### THE GAME, on the page and in the terminal alike

## Playing

game-instructions = { $mirrored ->
    [yes] En cada turno se tacha un número y todos sus divisores. Pierde quien tenga que elegir el
        { $poison }.
   *[no] En cada turno se tacha un número y todos sus múltiplos. Pierde quien tenga que elegir el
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
plan-balance-heaps = { plan-go-on } dejando los montones en equilibrio: hay que separar cada montón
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
limit-table-rows = { limit-passed } una tabla puede tener como máximo { $most } filas.
limit-line-bytes = { limit-passed } una línea puede tener como máximo { $most } bytes.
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

### THE PAGE

## Every screen

brand = Nim de divisores
page-title = { $screen } · { brand }
page-description = Elijan un número, escriban sus divisores y táchenlos por turnos.
masthead-label = Menú principal
masthead-explore = Explorar
masthead-print = Imprimir
masthead-language = Idioma
masthead-projector = Proyector
projector-on = Modo proyector. Escribe un número y presiona Enter para elegirlo.
page-unknown = Este enlace lleva a una página que no está aquí.
button-copy = Copiar
button-new-game = Nueva partida
button-options = Opciones
button-review = Repasar
button-back-to-game = Volver a la partida

## Notices

notices-label = Avisos
connected-again = Ya volvió la conexión.
notice-ok = Entendido
notice-stop = Parar
notice-away = No hay conexión con el servidor. Tu partida está a salvo. Lo intentamos de nuevo…
notice-crashed = Este dispositivo no pudo calcularlo. Tu partida está a salvo.
notice-refused = El servidor no lo aceptó (código { $status }).

## The board

board-label = Tablero
board-type-label = Escribe una jugada y presiona Enter
board-type-placeholder = Tu jugada
preview-poison = Cuidado: quien elija el { $number } pierde.
preview-move = { $count ->
    [0] El { $number } no tacharía ningún otro número.
    [one] El { $number } también tacharía el { $others }.
   *[other] El { $number } también tacharía { $others }.
}
preview-tap-again = { $preview } Toca otra vez el { $number } para elegirlo.
tile-avoid = EVÍTALO
tile-poison = el que hay que evitar
tile-gone = { $taken ->
    [yes] elegido
   *[no] tachado
}
tile-gone-by = { $taken ->
    [yes] elegido por { $by }
   *[no] tachado por { $by }
}
tile-wins = gana
views-label = Vista
views-list = Lista
views-grid = Cuadrícula
views-lattice = Red
views-explained = { $view ->
    [grid] En la cuadrícula, cada paso a la derecha o hacia arriba multiplica por un primo.
    [lattice] En la red, cada línea sube de un número a uno de sus múltiplos.
   *[list] Los números van de menor a mayor.
}

## Picking a number

home-title = Elige un número
home-box-label = Tu número, una lista de números o el código de una partida
home-box-placeholder = El que quieras
home-is-code = Es el código de una partida.
home-start = Empezar
home-ladder = ¿Es tu primera vez? Empieza con el 6 y ve avanzando.
home-how-to-play = Cómo se juega
home-rule-list = Escriban todos los divisores del número.
home-rule-turns = { $mirrored ->
    [yes] Por turnos, tachen un número y todos sus divisores.
   *[no] Por turnos, tachen un número y todos sus múltiplos.
}
home-rule-end = { $mirrored ->
    [yes] Pierde quien tenga que elegir el número más grande.
   *[no] Pierde quien tenga que elegir el 1.
}
home-example = { $mirrored ->
    [yes] Un ejemplo con el 28. Al elegir el 2 también se tachó el 1. Al elegir el 14 también se tachó el 7.
   *[no] Un ejemplo con el 28. Al elegir el 14 también se tachó el 28. Al elegir el 2 también se tachó el 4.
}
home-class-link = Enlace para la clase
home-about = Sobre el juego
home-download = Descargar para jugar sin internet

## Listing the divisors

listing-title = Escriban los divisores de { $n }
listing-complete = { $count ->
    [one] ¡Sí, ya están todos! El { $n } tiene { $count } divisor.
   *[other] ¡Sí, ya están todos! El { $n } tiene { $count } divisores.
}
listing-task = Un divisor cabe en { $n } sin que sobre nada. ¿Cómo sabrán que ya los tienen todos?
listing-remove = { $number }, quitar
listing-removed = Se quitó el { $number }.
listing-added = Agregaron { $numbers }.
listing-label = Su lista
listing-box-label = Divisores para agregar
listing-box-placeholder = Un divisor
listing-add = Agregar
listing-empty = Primero escriban un divisor.
listing-more = Dime más
listing-done = Ya están todos
listing-play = ¡A jugar!
listing-skip = Saltar la lista

## Playing. $who is you, computer or person, and $name is what a person is called

player-you = Tú
player-computer = La computadora
player-waiting = { $who ->
    [you] Tú
    [computer] Computadora
   *[person] { $name }
}
player-after-by = { $who ->
    [you] ti
    [computer] la computadora
   *[person] { $name }
}
player-turn = { $who ->
    [you] Te toca
    [computer] Juega la computadora
   *[person] Le toca a { $name }
}
player-to-move = { $who ->
    [you] Juegas tú
    [computer] Juega la computadora
   *[person] Le toca a { $name }
}
player-wins = { $who ->
    [you] Ganaste
    [computer] Gana la computadora
   *[person] Gana { $name }
}
player-score = Partidas ganadas: { $count }
match-won = { $who ->
    [you] ¡Ganaste!
    [computer] ¡Gana la computadora!
   *[person] ¡Gana { $name }!
}
match-ask-again = { $nudge } Pide otra pista para ver cómo.
match-resume = Que juegue la computadora
match-wait = Le toca a la computadora.
match-halted = La computadora dejó de pensar.
match-thinking = Pensando
match-hinting = Buscando una pista
play-title = Partida con { $n }
play-hint = Pista
play-share = Compartir
play-undo = Deshacer
play-redo = Rehacer
finale-rematch = Revancha
finale-more = Más
finale-next = Ahora el { $n }

## Options

options-opponent = Rival
options-two-players = Dos jugadores
options-computer = Con la computadora
options-level = Nivel
options-easy = Fácil
options-medium = Medio
options-hard = Difícil
options-perfect = Perfecto
options-swapped = { $computer ->
    [yes] Empieza la computadora
   *[no] Empieza Jugador 2
}
options-mirrored = Regla al revés
options-mirrored-meaning = Cada jugada tacha divisores, y pierde quien elija el número más grande.
options-name = Nombre
options-note = { $playing ->
    [yes] Los nombres se quedan en este dispositivo. Si cambias la regla o quién empieza, la partida vuelve a comenzar.
   *[no] Los nombres se quedan en este dispositivo.
}
options-earlier = Partidas anteriores
options-done = Listo

## Setting up a position

set-up-title = Armar una posición
set-up-label = Números de la posición
set-up-start = Empezar desde aquí
set-up-all-on = Poner todos
set-up-cancel = Cancelar
set-up-one-stays = El 1 siempre está en el tablero.
set-up-task = { $count ->
    [one] Toca un número para quitarlo o volver a ponerlo. La posición tiene { $count } número.
   *[other] Toca un número para quitarlo o volver a ponerlo. La posición tiene { $count } números.
}
set-up-usual-rule = Se jugará con la regla de siempre.

## The review

review-title = Repaso: { $n }
review-reply = Responder con el { $number }
review-previous = Anterior
review-next = Siguiente
review-find-better = Buscar una mejor
review-take-back = Deshacer
review-play-on = Seguir desde aquí
review-retry = Intentar de nuevo
review-backwards = Razonar hacia atrás
review-same = ¿El mismo juego?
review-analysis = Análisis
review-judging = Revisando las jugadas
review-analysing = Analizando
review-stopped = Se detuvo.
review-moves = Jugadas
review-move = { $who ->
    [you] Jugada { $turn }: elegiste el { $number }
    [computer] Jugada { $turn }: la computadora eligió el { $number }
   *[person] Jugada { $turn }: { $name } eligió el { $number }
}
review-changed-hands = { $verdict }: la victoria cambió de manos
review-verdict = { $who ->
    [you] Jugada { $turn }, tuya. { $reason }
    [computer] Jugada { $turn }, de la computadora. { $reason }
   *[person] Jugada { $turn }, de { $name }. { $reason }
}
review-trying = { $who ->
    [you] Probamos una jugada tuya. { $reason }
    [computer] Probamos una jugada de la computadora. { $reason }
   *[person] Probamos una jugada de { $name }. { $reason }
}
review-badges = { $summary } Las etiquetas dicen cuántas jugadas faltan para el final.
review-seek = Aquí había una jugada mejor que el { $number }. ¿La encuentras?
review-no-move = { $ending } No hay nada que jugar.
review-start = Así empezó la partida. Elige cualquier número para probarlo. Tu partida se queda como estaba.
tile-loses = pierde
tile-wins-in = { $count ->
    [one] gana en { $count } jugada
   *[other] gana en { $count } jugadas
}
tile-loses-in = { $count ->
    [one] pierde en { $count } jugada
   *[other] pierde en { $count } jugadas
}
tile-badge = en { $count }

## A number too large to play on

too-big-title = { $n } es demasiado grande para jugar aquí
too-big-some = Estos son los primeros { $shown } de { $count }.
too-big-all = Aquí están los { $count }.
too-big-more = Mostrar más
too-big-another = Elegir otro número
too-big-list = Ver sus divisores
too-big-solve = Preguntar quién gana
too-big-solving = Resolviendo

## Sharing

share-title = Compartir una partida
share-result = El enlace
share-code = Código de la partida
share-copy-code = Copiar el código de la partida
share-how = En otro dispositivo, abre el juego y escribe este código donde va el número.
share-link = Enlace
share-copy-link = Copiar el enlace
share-qr = Código QR del enlace
share-only-here =
    Este enlace solo funciona en este dispositivo. Para tener un código QR, escribe una dirección pública.
share-set-address = Escribir una dirección pública
share-address = Dirección pública
share-address-placeholder = Donde los demás abren el juego
share-address-fault = Eso no es una dirección web, así que no se usa.
share-form = Qué abre el enlace
share-what = Qué compartir
share-so-far = Esta partida
share-fresh = Una nueva
share-number = Número
share-number-placeholder = Déjalo vacío y ellos eligen
share-number-fault = Aquí va un número, no un enlace.
share-no-number = Primero elige un número
share-bad-number = Primero corrige el número
share-settings = Ajustes
share-change = Cambiar los ajustes
share-level = Con la computadora: nivel { level-name }
share-listing = Escribir primero los divisores
share-hints = Pistas
share-no-hints = Sin pistas
share-no-undo = Sin deshacer
share-back = Volver
share-open = Abrirlo
share-copied = Copiado.
share-copy-by-hand = Ya está seleccionado. Cópialo del recuadro.

## A picture of the board

picture-label = Imagen
picture-drawing = Dibujando
picture-task = Para una diapositiva, copia la imagen o guárdala.
picture-alt = El tablero, tal como se copiará o se guardará
picture-copied = Copiada. Pégala en una diapositiva.
picture-copy-by-hand = Este navegador no deja copiarla. Haz clic derecho en la imagen o mantenla presionada.
picture-failed = Este navegador no pudo hacer la imagen.
picture-close = Cerrar
picture-save = Guardar { $format }
picture-saved = Busca { $file } en tus descargas.

## The Print screen

print-title = Imprimir para una hora de club
print-weeks = Semana
print-week = Semana { $week }
print-numbers = Números para jugar, como 12, 30, 36
print-numbers-placeholder = Vacío para usar los sugeridos
print-boards = Otros tableros, como 1 a 20
print-boards-placeholder = Sepáralos con punto y coma
print-paper = Papel
print-letter = Carta
print-seed = Semilla
print-seed-meaning = Con otra semilla salen otros acertijos, y hay que descargar sus soluciones.
print-mirrored = Regla al revés: se tachan los divisores
print-pack = Descargar el cuadernillo
print-key = Descargar las soluciones
print-parts = { $whole ->
    [yes] El cuadernillo es para los estudiantes. Las soluciones traen un plan de una página y todas las respuestas.
   *[no] El cuadernillo es para los estudiantes. Las soluciones traen las respuestas de estas hojas.
}
print-making = { $part ->
    [key] Preparando las soluciones
   *[pack] Preparando el cuadernillo
}
print-file-week = semana-{ $week }
print-file-part = { $part ->
    [key] soluciones
   *[pack] cuadernillo
}
print-saved = Abre { $file } desde tus descargas para imprimirlo.
print-sheets = Hojas para imprimir
print-untick = Desmarcar todas
print-tick = Marcar todas

## About the game

about-title = Sobre el juego
about-rules = Las reglas
about-rules-usual =
    Elijan un número y escriban juntos todos sus divisores: los números que caben en él sin que sobre nada.
    Después jueguen por turnos. En tu turno, elige uno de los números que quedan y táchalo junto con todos sus
    múltiplos. Pierde quien tenga que elegir el 1.
about-rules-mirrored =
    Con la regla al revés, cada jugada tacha los divisores de un número, y pierde quien tenga que elegir el
    más grande.
about-names = ¿Cómo se llama en realidad?
about-names-text =
    Es el juego de los divisores, de Schuh. Cuando el número tiene dos factores primos, es el Chomp de Gale,
    que se juega con una tableta de chocolate. El “Divisor Nim” de Project Euler es otro juego.
about-keys = Teclas
about-key-arrows = Tab, flechas
about-use-arrows = Recorre los números y mira qué tacharía cada uno.
about-key-enter = Enter, espacio
about-use-enter = Elige el número que está señalado.
about-key-digits = Cifras y luego Enter
about-use-digits = Escribe una jugada. Retroceso la corrige y Esc la borra.
about-key-pages = Izquierda, derecha, Re Pág, Av Pág
about-use-pages = Avanza o retrocede en un repaso o en una lección.
about-key-undo = Ctrl+Z, Ctrl+Y
about-use-undo = Deshace y rehace.
about-key-letters = Letras
about-use-letters = En modo proyector, cada botón muestra la letra que lo presiona.
about-key-escape = Esc
about-use-escape = En modo proyector, sale de un recuadro de texto para que funcionen las letras.
about-data = Tus datos
about-data-text =
    No hay cuentas y no se envía nada a nadie más. Cada partida vive en su enlace. Los nombres y tus avances
    se quedan en este dispositivo.

### THE LESSONS

## What the lessons share

lesson-go = Ir
lesson-show-more = Ver más
lesson-more-on-paper = La lista sigue. Pulsa “Ver más” antes de imprimir para tener el resto.
saved-left-alone = { $causes } Se queda como está.
saved-earlier-lost = No se pudo guardar algo que agregaste antes. { $cause }
saved-refused = Este navegador no está guardando tu trabajo. Puedes seguir hasta que cierres la pestaña.
saved-earlier-damaged = Está dañado.
lesson-described-board = El tablero del que habla el texto
lesson-back = Atrás
lesson-next = Siguiente
lesson-count = { $count } de { $all }
lesson-one-number = Esta lección trata de todos los divisores de un número. Escribe uno, por ejemplo el 12.
saved-newer = Parte del trabajo guardado no se puede leer porque lo guardó una versión más nueva del juego.
saved-too-large = Parte del trabajo guardado no se puede leer porque ocupa demasiado.
saved-damaged = Parte del trabajo guardado no se puede leer porque tiene algún daño.

## Explore

explore-win = Aprende a ganar
explore-see = Descubre qué es el tablero
explore-hunt = Busca una regla
explore-title = Explorar
explore-lead = Juega antes unas partidas. Aquí se cuentan algunos secretos.
explore-puzzles = { $count } de { $all } resueltos
explore-steps = { $count } de { $all } pasos
explore-listed = { $count ->
    [one] { $count } lista terminada
   *[other] { $count } listas terminadas
}
explore-same = { $count ->
    [one] Jugaste con { $count } número
   *[other] Jugaste con { $count } números
}
explore-built = Tu tablero te espera
explore-nim = { $count } de { $all } ganados
explore-rules = { $count ->
    [one] { $count } regla guardada
   *[other] { $count } reglas guardadas
}
explore-conjectures = { $count ->
    [one] { $count } conjetura
   *[other] { $count } conjeturas
}
explore-labelled = { $count } de { $all } marcadas

## Puzzles

puzzle-computer = La computadora
puzzles-title = Acertijos
puzzles-blurb = Encuentra una jugada ganadora y sigue hasta ganar.
lesson-any-board = Otro tablero
puzzles-lead = Todos se pueden ganar. ¿Descubres cómo?
puzzles-start = Resuélvelo
puzzles-all-solved = ¡Todos resueltos! Repite uno
puzzles-up-next = Ahora toca
puzzles-link = { $solved ->
    [yes] { $name } { $label }, resuelto
   *[no] { $name } { $label }
}
puzzle-all = Acertijos
puzzle-board = Acertijo
puzzle-hint = Pista
puzzle-why-not = ¿Por qué no?
puzzle-next = Siguiente acertijo
puzzle-wait = Le toca a la computadora.
puzzle-mirrored = { $about } La regla va al revés.
puzzles-grade = { $grade ->
    [warm-up] Para empezar
    [easy] Fácil
    [tricky] Con truco
    [hard] Difícil
   *[fiendish] Endiablado
}
puzzle-opening = { $whole ->
    [yes] Te toca. Busca una jugada ganadora.
   *[no] Algunos números ya están tachados. Te toca. Busca una jugada ganadora.
}
puzzle-wrong = Si eliges el { $value }, la computadora gana. Prueba otra jugada.
puzzle-refuted = Después del { $value }, la computadora elige el { $reply }. Entonces pierdes con cualquier jugada.
puzzle-solved = ¡Resuelto! Elegiste el { $value }, y a la computadora solo le queda el { $poison }.
puzzle-right = ¡Sí, el { $value } gana! { $reply } Sigue.
puzzle-nudge = Fíjate en { $moves }.
puzzle-answer = Elige { $moves }.
puzzles-whole = Tableros enteros
puzzles-own = Los tuyos
puzzle-graded = { $grade } { $seed }
puzzle-unknown = No hay ningún acertijo que se llame { $name }.
puzzle-title = Acertijo { $board }
puzzle-odds = Si juegas al azar, ganas 1 de cada { $odds } veces.
puzzle-on-one = Con el 1 no hay ninguna jugada que buscar. Elige 2 o más.
puzzle-too-big = Ese tablero es demasiado grande para un acertijo. Sirve cualquier número hasta el 1000.
puzzle-long-odds = Al azar se gana menos de 1 vez de cada mil millones.

## Strategies

strategies-title = Estrategias
strategies-blurb = Intenta ganarle a la computadora perfecta. Después mira la idea que lo logra.
strategies-mirrored = La regla al revés está activada. Estos pasos se juegan con la regla normal.
strategies-lead = La computadora nunca se equivoca. Pero si empiezas tú, con la idea correcta le ganas.
strategies-read = Hecho: { $idea }
strategies-all-won = Hecho: ganaste con { $won }
strategies-try = Prueba con { $next }
strategies-some-won = Ganaste con { $won }. Prueba con { $next }
strategy-bad-moves = Algunas jugadas de este enlace no se pueden hacer.
strategy-number = Número
strategy-again = Otra vez
strategy-show-idea = Ver la idea
strategy-all = Los pasos
strategy-now-try = Ahora con el { $n }
strategy-mirrored = { $task } Aquí no se usa la regla al revés.
strategy-board-won = { $n }, ganado
strategy-next = Siguiente paso
strategy-hunt = Busca patrones
lesson-try-it = Pruébalo

## Strategies: the steps

step-one-prime-title = Un solo primo
step-one-prime-task = Cada uno de estos números se forma con un solo primo. ¿Puedes ganarle a la computadora perfecta?
step-one-prime-idea = Elige el primo
step-one-prime-1 = 16 = 2·2·2·2. Aquí todos los números, menos el 1, son múltiplos de 2.
step-one-prime-2 = Así que elige el 2. Solo queda el 1: ganaste en una jugada.
step-one-prime-3 = Funciona con cualquier potencia de un primo. Con el 27, elige el 3.
step-two-rows-title = Un segundo primo
step-two-rows-task = Estos números tienen un segundo primo, una sola vez. Busca un plan que gane en los tres.
step-two-rows-idea = Deja uno más en la fila de abajo
step-two-rows-1 = Los divisores de 24 forman dos filas. La de arriba es la de abajo multiplicada por 3.
step-two-rows-2 = Elige el 24. Ahora la fila de abajo tiene justo uno más, como un escalón.
step-two-rows-3 = Cualquier jugada rompe el escalón. Aquí tu rival eligió el 8 y las filas quedaron iguales.
step-two-rows-4 = Siempre puedes arreglarlo. Elige el 12 y la fila de abajo vuelve a tener uno más.
step-two-rows-5 = Si tu rival corta la fila de arriba, la de abajo queda demasiado larga.
step-two-rows-6 = Entonces corta tú la de abajo, y vuelve el escalón.
step-two-rows-7 = Sigue así. El escalón más pequeño es el 1 solo, y le toca a tu rival.
step-mirror-title = Tableros cuadrados
step-mirror-task = Cada número tiene dos primos, repetidos el mismo número de veces. ¿Hay un plan que sirva para los tres?
step-mirror-idea = Haz dos brazos y juega en espejo
step-mirror-1 = 100 = 2·2·5·5, así que sus divisores forman un cuadrado.
step-mirror-2 = Elige 2 × 5 = 10. Quedan dos brazos igual de largos.
step-mirror-3 = Una jugada solo puede acortar un brazo. Aquí tu rival eligió el 4.
step-mirror-4 = Haz lo mismo en el otro brazo: elige el 25. Los brazos vuelven a ser iguales.
step-mirror-5 = Siempre que tu rival pueda jugar, tú también podrás. Así que el 1 será para tu rival.
step-take-n-title = ¿Siempre elegir N?
step-take-n-task = Una amiga dice: “Empieza con el número más grande. Siempre gana”. Compruébalo con estos.
step-take-n-idea = Muchas veces no es siempre
step-take-n-1 = Con el 24, elegir N gana. Gana con 86 de los 99 números del 2 al 100.
step-take-n-2 = Pero pruébalo con el 36.
step-take-n-3 = Tu rival elige el 6 y desde ahí te copia en espejo. Con el 36, solo gana el 6.
step-take-n-4 = También falla con el 72, donde solo gana el 12. Basta un ejemplo para tumbar una regla.
step-stealing-title = Empieza tu rival
step-stealing-task = Esta vez empieza la computadora. ¿Puedes ganarle con alguno de estos números?
step-stealing-idea = Quien empieza puede robar cualquier plan
step-stealing-1 = ¡No se puede! Quien empieza puede ganar con cualquier número mayor que 1. Veamos por qué.
step-stealing-2 = Imagina que eliges solo N. Si esa jugada es ganadora, gana quien empieza.
step-stealing-3 = Si no lo es, el rival tiene que tener una respuesta ganadora. Aquí es el 6.
step-stealing-4 = ¡Pues róbasela y juégala tú primero! También tacha N, así que el tablero queda igual.
step-stealing-5 = En los dos casos, quien empieza tiene una jugada ganadora. ¡Pero esta demostración no dice cuál!
step-three-primes-title = Tres primos
step-three-primes-task = Estos números usan el 3 una vez, el 5 una vez y el 2 una o más. Un solo plan gana en los tres.
step-three-primes-idea = Cuenta cuatro filas
step-three-primes-1 = El 60 tiene cuatro filas. Empiezan con 1, 3, 5 y 15, y a cada paso el número se duplica.
step-three-primes-2 = Elige N. La fila del 15 tiene uno menos que las otras tres, que son iguales. A eso lo llamamos escalón.
step-three-primes-3 = Si tu rival corta la fila del 15, el escalón queda muy alto. Aquí eligió el 30.
step-three-primes-4 = Corta la fila del 1 hasta que tenga uno más que la del 15. Elige el 4 y vuelves a tener un escalón.
step-three-primes-5 = ¿Y si hubiera elegido el 6? Entonces necesitas una segunda figura.
step-three-primes-6 = Elige el 10. La fila del 1 tiene uno más que las del 3 y el 5 juntas: 3 = 1 + 1 + 1.
step-three-primes-7 = Y la fila del 15 mide lo mismo que la más corta de esas dos. Si pasan las dos cosas, es una balanza.
step-three-primes-8 = Si dejas un escalón o una balanza, tu rival no puede dejarte ni escalón ni balanza. Aquí eligió el 3.
step-three-primes-9 = Pero después tú siempre puedes hacer uno de los dos. Elige el 4 y tienes una balanza: 2 = 0 + 1 + 1.
step-three-primes-10 = La balanza más pequeña es el 1 solo, y le toca a tu rival. El mismo plan gana con el 30 y el 120.
step-open-title = Todos los números
step-open-task = Ya sabes que hay una jugada ganadora. ¿Puedes encontrarla?
step-open-idea = Nadie lo sabe
step-open-1 = Con el 360, solo gana el 6. La computadora lo sabe porque razona hacia atrás por todas las posiciones.
step-open-2 = Con el 720 ganan el 15 y el 20. Con números muy grandes, ninguna computadora puede revisarlas todas.
step-open-3 = Nadie ha encontrado una regla que sirva para todos los números. Es un problema abierto. ¡Quizá lo resuelvas tú!

## Work backwards

backwards-title = Razonar hacia atrás
backwards-blurb = Empieza por el final del juego y descubre qué posiciones ganan.
lesson-show = Mostrar
backwards-all = Todas
backwards-losing-ones = Las perdidas
lesson-board = Tablero
backwards-gallery = Posiciones perdidas
backwards-winning = Ganada
backwards-losing = Perdida
backwards-show-one = Ver una
backwards-watch = Ver todas
backwards-pause = Pausa
lesson-start-again = Reiniciar
lesson-put-back = Recuperar
backwards-question = Te toca. ¿Ganada o perdida?
backwards-verdict = { $label ->
    [winning] Esta posición está ganada.
   *[losing] Esta posición está perdida.
}
backwards-spoken-move = { $label ->
    [winning] Elegir el { $take }: ganada.
    [losing] Elegir el { $take }: perdida.
   *[none] Elegir el { $take }: sin marcar.
}
backwards-spoken = Quedan: { $left }. { $moves }
backwards-winning-letter = G
backwards-losing-letter = P
backwards-graph = Posiciones
backwards-position = { $label ->
    [winning] { $left }: ganada
    [losing] { $left }: perdida
   *[none] { $left }: sin marcar
}
backwards-take = elige { $take }
backwards-opening = Cada tablerito es una posición. Elige uno para ver sus jugadas. Empieza por donde termina el juego.
backwards-finished = ¡Ya marcaste todas! Para ganar, déjale siempre a tu rival una posición perdida.
backwards-so-far = Cada tablerito es una posición. Ya marcaste { $labelled } de { $positions }.
backwards-wins = Si eliges { $moves }, a tu rival le queda una posición perdida.
backwards-too-soon = Todavía no se sabe. Elegir el { $take } lleva a una posición sin marcar. Marca esa primero.
backwards-end = Solo queda el { $poison }, así que tienes que elegirlo.
backwards-loses = Puedes elegir { $moves }, pero a tu rival le queda una posición ganada.
backwards-shown = { $wins ->
    [yes] { $reason } Por eso es una posición ganada.
   *[no] { $reason } Por eso es una posición perdida.
}
backwards-right = { $wins ->
    [yes] Sí, está ganada. { $reason }
   *[no] Sí, está perdida. { $reason }
}
backwards-wrong = Mira otra vez. { $reason }
backwards-too-many = De aquí salen más de { $most } posiciones, demasiadas para dibujarlas con flechas. Estas son solo las perdidas.
backwards-no-position = Esa posición no existe.
backwards-too-big = Este tablero es demasiado grande para dibujarlo en pequeño. Aquí caben tableros de hasta { $most } números.
backwards-only-position = Hay una sola posición, y está perdida.
backwards-lost-count = { $shown ->
    [one] De { $all } posiciones, { $shown } está perdida.
   *[other] De { $all } posiciones, { $shown } están perdidas.
}
backwards-smallest = Hay demasiadas posiciones para mostrarlas. Estas son las { $shown } perdidas más pequeñas.
backwards-leave-one = { $count } Déjale una de ellas a tu rival y siempre podrás ganar.
backwards-rule = Sigue las flechas. Está ganada si alguna jugada lleva a una posición perdida. Si ninguna lo hace, está perdida.
backwards-too-many-divisors = Un tablero dibujado puede tener como máximo { $most } divisores.

## Find every divisor

class-list-title = Halla los divisores
class-list-blurb = Tres maneras de hallarlos todos y de saber que no falta ninguno.
class-list-pairs = Parejas
class-list-primes = Primos
class-list-taps = Tocar
class-list-play = Jugar el { $n }
class-list-which-primes = ¿Qué primos forman { $n }?
class-list-method = Método
class-list-show-me = A ver
class-list-so-far = Divisores hasta ahora
class-list-rectangles = Cada rectángulo que podemos formar nos da una pareja de divisores.
class-list-built = Todos los divisores se construyen con primos.
class-list-what-next = ¿Qué viene ahora?
lesson-undo = Deshacer
taps-done = Ya están todos
lesson-play = Jugar
taps-opening = ¿Qué números dividen a { $n } sin que sobre nada? Toca uno para probarlo.
taps-taken-back = Quitamos el { $number }. Toca un número para probarlo.
taps-pad = Números para probar
taps-tried = { $divides ->
    [yes] { $number }, es divisor
   *[no] { $number }, no es divisor
}
class-list-too-many = Una lista para la clase puede tener como máximo { $most } divisores.
class-list-too-big = Ese rectángulo es demasiado grande para dibujarlo. Elige un número hasta { $most }.
taps-too-big = Habría que tocar demasiados números. Elige uno hasta { $most }.
taps-complete = { $count ->
    [one] ¡Sí, ya están todos! El { $n } tiene { $count } divisor.
   *[other] ¡Sí, ya están todos! El { $n } tiene { $count } divisores.
}
class-list-end = { $count ->
    [one] { $answer } Salen los mismos rectángulos, girados. El { $n } tiene { $count } divisor.
   *[other] { $answer } Salen los mismos rectángulos, girados. El { $n } tiene { $count } divisores.
}
taps-incomplete = Todavía no. Prueba los números en orden, desde el 1, sin saltarte ninguno.

## Same game?

same-title = ¿El mismo juego?
same-blurb = Juega con tres números a la vez y descubre por qué se parecen.
same-chocolate = Chocolate
same-chomp = Chomp
same-too-big = No caben tres tableros de ese tamaño. Elige un número con { $most } divisores o menos.
same-won = El Jugador { $player } gana en todos los tableros a la vez.
same-move-on = el { $taken } en el { $n }
same-moves = Son la misma jugada: { $moves }.
same-reason = { $numbers } son todos { $pattern }. Solo cambian los nombres de los primos, así que son el mismo juego.
same-bar = { $mirrored ->
    [yes] Sin números, es el Chomp: muerde un cuadrito y todo lo que hay debajo y a su izquierda. ¡No te comas la esquina envenenada!
   *[no] Sin números, es el Chomp: muerde un cuadrito y todo lo que hay encima y a su derecha. ¡No te comas la esquina envenenada!
}
same-on-one = Ningún otro número se juega como el 1. Elige 2 o más.
same-opening = Elige un número en cualquier tablero y mira qué pasa en los otros.

## Build a board

build-title = Crea un tablero
build-blurb = Dibuja tu propio tablero, ficha a ficha. Juega en él o reta a alguien.
build-poset = Conjuntos ordenados
build-my-board = Mi tablero
build-one = Crea uno
build-your-board = Tu tablero
build-start-from = Empieza con
build-add = Agregar ficha
build-remove = Quitar
build-challenge = Retar
build-chosen = elegida
build-undone = Volviste al tablero anterior.
build-busy = Calculando
build-empty = Vacío
build-empty-about = Todos los tableros empiezan con el 1. Agrega una ficha encima.
build-diamond = Rombo
build-diamond-about = Un rombo. Elige las fichas sobre las que irá la nueva. Después añádela.
build-tree = Árbol
build-tree-about = Un árbol: sus ramas nunca se vuelven a juntar. Elige una ficha para que le salga una rama.
build-subsets = Grupos
build-subsets-about = Los grupos que se forman con tres cosas, llamadas 2, 3 y 5. El 10 es el grupo del 2 y el 5, y el 1 es el grupo vacío.
build-range = 1 a 12
build-range-about = Los números del 1 al 12. ¿Qué fichas no tienen nada encima?
poset-1 = Mira las líneas. Cada una sube de un número a un múltiplo suyo. Una jugada se lleva una ficha y todas a las que puedes subir desde ella.
poset-2 = Estos son otros números con las mismas líneas. Cada jugada funciona igual que antes. Así que el tablero es el dibujo, y los números solo son nombres.
poset-3 = El 2 está debajo del 4: esos dos están en orden. Pero entre el 4 y el 6, ninguno está debajo del otro. Solo algunas parejas están en orden. Es un conjunto parcialmente ordenado.
poset-4 = Hay conjuntos ordenados por todas partes. Llena una bolsa con una manzana (2), una pera (3) y una ciruela (5). Una bolsa está debajo de otra si llegas a ella agregando fruta. ¡Son los divisores de 30!
poset-5 = Todo dibujo con una sola ficha abajo puede llevar números. Dale un primo distinto a cada una de las demás y multiplícalo por los primos de las que tiene debajo. Aquí 30 es 5 × 2 × 3, y 42 es 7 × 2 × 3.
poset-6 = Un conjunto ordenado solo tiene dos leyes. Si a está debajo de b, y b debajo de c, entonces a está debajo de c. Y nada está debajo de sí mismo. Por eso nunca puedes subir en círculo.
poset-7 = Ahora un reto. ¿Puedes crear un tablero en el que gane quien no empieza? ¿Y uno que además tenga una sola ficha arriba, encima de todas? Si no puedes, ¿por qué?
build-too-many-tiles = Un tablero creado aquí puede tener como máximo { $most } fichas.
build-too-many-digits = El mínimo común múltiplo de un tablero creado aquí puede tener como máximo { $most } cifras.
build-full = El tablero está lleno: tiene { $most } fichas. Juega en él o quita alguna.
build-choose = Elige las fichas sobre las que irá la nueva. Después añádela.
build-will-sit = La ficha nueva irá encima de { $on }.
build-added = La ficha nueva es el { $name }: el número más pequeño que va justo encima de { $on }.
build-renumbered = { $others ->
    [yes] Todo múltiplo de { $on } también es múltiplo de { $old }. Por eso el { $old } pasó a ser { $now }, otras fichas cambiaron con él, y la nueva es el { $name }.
   *[no] Todo múltiplo de { $on } también es múltiplo de { $old }. Por eso el { $old } pasó a ser { $now }, y la ficha nueva es el { $name }.
}
build-choose-to-remove = Elige las fichas que quieres quitar. El 1 tiene que quedarse.
build-removed = Quitaste { $gone }.

## Why "nim"?

nim-title = ¿Por qué “nim”?
nim-blurb = Dentro de este juego se esconde otro más antiguo. Encuéntralo y halla su truco.
nim-you-start = Empiezo yo
nim-it-starts = Empieza mi rival
nim-who-starts = Quién empieza
nim-heaps = Montones
nim-the-rule = La regla
nim-task = Elige quién empieza y gánale a la computadora perfecta. ¿Encuentras una regla?
nim-next-board = Siguiente tablero
nim-see-rule = Ver la regla
nim-any-title = Las partes de un tablero
nim-parts = Partes
nim-play = Jugar Nim
nim-any-task = Escribe un número, una lista o un intervalo. Haz unas jugadas y mira cómo el tablero se separa en partes.
nim-rule-title = La regla del Nim
nim-use-it = Úsala en otro tablero
nim-hide = Ocultar
nim-balance = Equilibrio
nim-what-to-show = Qué mostrar
nim-busy = Calculando las partes
nim-not-known = no se sabe
nim-spoken = { $heaped ->
    [yes] Montones: { $sizes }. { $remark }
   *[no] Valores nim: { $sizes }. { $remark }
}
heaps-too-many = Demasiadas para dibujarlas
heaps-one = uno
heaps-none = ninguno
heaps-yes = sí
heaps-no = no
heaps-in-pairs = ¿En parejas?
heaps-table = Las partes como montones
heaps-counters = Piedritas
heaps-tiles = Fichas
heaps-bundles-of = De { $size }
heaps-heap = Montón
heaps-nim-value = Valor nim
nim-rule-1 = Las potencias de cada primo forman un montón. En tu turno quitas lo que quieras de un solo montón, y gana quien se lleva la última piedrita. Eso es el Nim, el juego antiguo que da nombre al nuestro.
nim-rule-2 = Con dos montones iguales, deja que empiece tu rival. Lo que quite de un montón, quítalo tú del otro. Siempre podrás jugar, así que ganas.
nim-rule-3 = Con tres montones es más difícil. Quien juega pierde con 1, 2, 3; con 1, 4, 5; con 2, 4, 6, y con 3, 5, 6. ¿Ves por qué? Piénsalo antes de pasar la página.
nim-rule-4 = Reparte cada montón en paquetes de 1, 2, 4, 8…, siempre lo más grandes que puedas. Aquí los paquetes de cada tamaño van en parejas. Decimos que los montones están en equilibrio.
nim-rule-5 = Una jugada cambia un solo montón, así que siempre rompe el equilibrio. Aquí tu rival eligió el 4, y un paquete de 2 se quedó sin pareja.
nim-rule-6 = Siempre puedes arreglarlo. Busca un montón con el mayor paquete suelto y recórtalo hasta que todos tengan pareja. Aquí, elige el 3. El final está en equilibrio, así que la última jugada será tuya.
nim-rule-7 = Otras partes también funcionan como montones. Con 2, 3 y 6 puedes dejar una piedrita, o dos montones iguales, que valen 0. El menor tamaño que no puedes dejar es 2. Ese es el valor nim de la parte.
nim-rule-8 = Para ganar en cualquier tablero, equilibra los valores nim de sus partes. Sprague y Grundy lo demostraron en la década de 1930. Los paquetes son cifras binarias, y lo que sobra es su “o exclusivo”.
nim-rule-9 = Entonces, ¿por qué es difícil nuestro juego? Los divisores de un número empiezan siendo una sola parte, y nadie sabe hallar rápido su valor nim. Pero elige aquí el 6 y se separa en montones.
heaps-unbalanced = { $count ->
    [one] No hay equilibrio: sobra un paquete de { $sizes }. Quien juega ahora puede ganar.
   *[other] No hay equilibrio: sobran paquetes de { $sizes }. Quien juega ahora puede ganar.
}
heaps-then = { $earlier }, luego de { $later }
heaps-recalled = Quien ganó fue dejando montones de { $left }. ¿Qué tienen de especial?
heaps-none-left = No queda ningún montón.
heaps-about = Una jugada quita de un solo montón y no toca los demás.
heaps-one-part = Todo esto es una sola parte. Funciona como un montón del tamaño de su valor nim.
heaps-parts = Ninguna jugada cambia dos partes. Cada una funciona como un montón del tamaño de su valor nim.
heaps-too-big = Una parte es demasiado grande para calcularla aquí. Haz unas jugadas y vuelve a mirar.
heaps-balanced = Hay equilibrio: todos los paquetes tienen pareja. Quien juega ahora pierde si su rival no falla.

## Our conjectures

conjectures-title = Nuestras conjeturas
conjectures-blurb = Anota las primeras jugadas que crees que ganan. Después crea una regla y pruébala.
conjectures-mirrored = La regla al revés está activada. Esta tabla se comprueba con la regla normal.
conjectures-added = Anotado: elegir el { $take } con el { $n }.
conjectures-removed = { $count ->
    [one] Quitaste la fila de elegir el { $take } con el { $n }.
   *[other] Quitaste { $count } filas.
}
conjectures-put-back = { $count ->
    [one] Recuperaste la fila de elegir el { $take } con el { $n }.
   *[other] Recuperaste { $count } filas.
}
conjectures-busy = Comprobando { $n }
conjectures-checked = { $finding ->
    [wins] Con el { $n }, elegir el { $take } gana.
    [loses] Con el { $n }, elegir el { $take } no gana.
   *[too_big] { $n } es demasiado grande para comprobar si { $take } gana.
}
conjectures-offer-back = { $count ->
    [one] Recuperar el { $take } con el { $n }
   *[other] Recuperar { $count } filas
}
conjectures-table = Nuestra tabla
rules-title = Prueba una regla
conjectures-opening = Una conjetura es una idea bien pensada que falta comprobar. ¿Qué primera jugada crees que gana?
conjectures-check-all = Comprobar todas
conjectures-group = Agrupar por forma
conjectures-clear = Borrar
conjectures-repeated = Esa ya está en la tabla.
conjectures-move = Jugada ganadora
conjectures-add = Anotar
conjectures-step-play = Juega varias veces con un número.
conjectures-step-write = Anota la primera jugada que crees que gana.
conjectures-step-check = Compruébala. Después busca un patrón en tu tabla.
conjectures-we-think = Creemos
conjectures-is-it-true = ¿Es verdad?
conjectures-ledger = Conjeturas
conjectures-shape = Forma { $sides }: { $pattern }
conjectures-finding = { $finding ->
    [wins] Gana
    [loses] No gana
   *[too_big] Demasiado grande
}
conjectures-check = Comprobar
conjectures-check-row = Comprobar el { $take } con el { $n }
conjectures-remove-row = Quitar el { $take } con el { $n }
conjectures-waiting = Esperando al servidor
conjectures-unfit = En la tabla caben números desde el 2, de hasta 19 cifras.
conjectures-too-many-at-once = Se pueden quitar como máximo { $most } filas a la vez.
conjectures-full = La tabla puede tener como máximo { $most } filas. Quita alguna primero.

## Test a rule

rules-invitation = Crea una regla para la primera jugada. Se usa la primera línea que sirve para N.
rules-mirrored = La regla al revés está activada. Aquí se prueba con la regla normal.
rules-raised = La línea { $old } ahora es la línea { $now }.
rules-line-removed = Quitaste la línea { $line }. Con “Regla anterior” la recuperas.
rules-best = { $headline } Es la mejor que tienes, así que queda guardada.
rules-not-kept = La regla no se guardó. { $cause }
rules-to-beat = Récord por superar: { $score }
rules-play = Jugar con el { $n }
rules-try = Probar con el { $take }
rules-open-rule = Abrir la regla “{ $text }”
rules-remove-rule = Quitar la regla “{ $text }”
rules-busy = Probando
rules-test = Probar la regla
rules-add = Agregar línea
rules-before = Regla anterior
rules-last-test = La última prueba
rules-keep = Guardar esta regla
rules-put-back = Recuperar la regla
rules-back = Recuperaste la regla.
rules-ledger = Nuestras reglas
rules-score = Puntos
rules-rule = Regla
rules-added = La línea nueva es la línea 1, así que se prueba primero.
rules-kept = La regla quedó guardada.
rules-removed = Quitaste la regla.
rules-scoring = ¿Hasta qué número aguanta tu regla sin fallar?
rules-unbroken = Tu mejor regla no falla con ningún número probado
rules-changed = La regla cambió después de esta prueba.
rules-open = Abrir
rules-no-score = No falla
rules-your-rule = Tu regla
rules-one-shape = Una forma
rules-one-place = Un lugar del tablero
rules-when = Cuando N
rules-take = elige
rules-when-menu = Cuando N, línea { $line }
rules-take-menu = Elige, línea { $line }
rules-raise = Subir la línea { $line }
rules-remove-line = Quitar la línea { $line }
rules-too-long = Una regla guardada puede tener como máximo { $most } caracteres.
rules-full = La lista puede tener como máximo { $most } reglas. Quita alguna primero.
when-primes = { $count ->
    [2] tiene dos primos distintos
    [3] tiene tres primos distintos
    [4] tiene cuatro primos distintos
    [5] tiene cinco primos distintos
   *[other] tiene { $count } primos distintos
}
when-shape = tiene la forma del { $least }
take-smallest = su primo menor
take-largest = su primo mayor
take-root = su raíz cuadrada
take-product = el producto de sus primos
take-over-smallest = N ÷ su primo menor
take-over-largest = N ÷ su primo mayor
take-over-product = N ÷ el producto de sus primos
take-like = lo que es el { $taken } en el { $least }
when-prime = es primo
when-prime-power = es potencia de un primo
when-square = es un cuadrado
when-no-repeats = no repite ningún primo
when-equal-powers = usa cada primo las mismas veces
when-any = es cualquier número
when-else = es cualquier otro número
rules-always = Elige siempre { $take }.
rules-line = Cuando N { $when }, elige { $take }.
rules-no-line = Ninguna línea dice qué elegir con el { $n }.
rules-no-root = La línea { $line } pide la raíz cuadrada de { $n }, que no es un número entero.
rules-takes-one = Con el { $n }, la línea { $line } elige el 1, y quien elige el 1 pierde.
rules-takes = { $wins ->
    [yes] Con el { $n }, la línea { $line } elige el { $taken }, que gana.
   *[no] Con el { $n }, la línea { $line } elige el { $taken }, y así regala la partida.
}
rules-too-many-lines = Una regla puede tener como máximo { $most } líneas.
rules-bad-line = { $text } no es una línea de una regla.
rules-left-out = La regla del enlace se dejó fuera. { $cause }
rules-no-proof = Eso todavía no es una demostración.
rules-never-fails = La regla funciona con todos los números del 2 al { $end }.
rules-first-failure = { $worked ->
    [0] La regla ya falla con el { $n }.
    [1] La regla funciona con el { $last } y falla por primera vez con el { $n }.
   *[other] La regla funciona del 2 al { $last } y falla por primera vez con el { $n }.
}
rules-overall = Gana con { $won } de los { $tried } números del 2 al { $end }.
rules-later = { $count } Después falla con { $later }.
rules-unused = Nunca se usa: las líneas de arriba ya cubren sus números.
rules-line-wins = { $count ->
    [one] Se usa con { $count } número y gana.
   *[other] Se usa con { $count } números y siempre gana.
}
rules-line-fails = { $count ->
    [one] Se usa con { $count } número. Falla con el { $n }.
   *[other] Se usa con { $count } números. Falla por primera vez con el { $n }.
}

## The atlas

atlas-title = Atlas de jugadas ganadoras
atlas-blurb = ¡Ojo, aquí están las respuestas! Busca patrones en las jugadas ganadoras de miles de números.
atlas-least = Menor N
atlas-shape = Forma
atlas-moves = Jugadas ganadoras
atlas-missing-numbers = Números que faltan
atlas-unsolved = Sin resolver aquí
atlas-place = la columna { $column } de la fila { $row }
atlas-bite = Elige { $places }.
atlas-numbers = Números
atlas-shapes = Formas
atlas-pictures = Dos primos
atlas-missing = Lo que falta
atlas-all = Todos
atlas-not-n = N no gana
atlas-several = Ganan varias
atlas-filter = Filtro
atlas-rows = Filas
atlas-browse = O explora
atlas-mirrored = La regla al revés está activada. Estas jugadas son para la regla normal. Para la tuya, divide N entre la jugada.
atlas-answer = Respuesta
atlas-looking = Buscando…
atlas-busy = Resolviendo
atlas-stopped = Se detuvo antes de tener la respuesta.
atlas-any = Cualquier número
atlas-look-up = Buscar
atlas-caption = { $part ->
    [numbers] Pulsa un número para jugarlo. Las letras representan sus primos.
    [shapes] Los números de una misma forma son el mismo juego, así que cada fila vale para todos.
    [pictures] Cada punto es una primera jugada ganadora. Los cuadros sombreados se van con ella. El de abajo a la izquierda es el 1.
    [missing] Cada cuadrito es una forma, de menor a mayor. Los huecos no están en el atlas: sus juegos son enormes.
   *[none] Busca un número o elige una tabla. Hasta entonces no se ve ninguna respuesta.
}
atlas-extent = { $missing ->
    [0] El atlas tiene todos los números hasta el { $end }.
    [one] El atlas tiene todos los números hasta el { $end }. De ahí a { $horizon } solo falta uno.
   *[other] El atlas tiene todos los números hasta el { $end }. De ahí a { $horizon } faltan { $missing } números: los de { $lacking } de las { $shapes } formas.
}
atlas-unknown = El { $n } no está en el atlas, y es demasiado grande para que esta página lo resuelva. Quien empieza puede ganar, pero aquí no sabemos cómo.
atlas-on-one = Con el 1, quien empieza ya perdió.
atlas-take = Con el { $n }, elige { $moves }.
atlas-counts = Posiciones: { $all }. Perdidas: { $lost }.
atlas-source = { $stored ->
    [yes] Esto viene del atlas.
   *[no] No está en el atlas: se acaba de calcular.
}

### THE TERMINAL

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

### PICTURES AND PAPER

## Pictures

picture-left = { $count ->
    [0] No queda nada en juego.
   *[other] En juego: { $left }.
}
picture-title = Nim de divisores con { $name }
picture-winner = Gana el { $winner }.
picture-to-move = Le toca al { $player }.
picture-moves = Jugadas: { $moves }. { $state }
picture-right = Derecha: { $times }.
picture-up = Arriba: { $times }.
picture-layers = Capas: { $times }.
picture-up-a-line = Al subir una línea: { $times }.
picture-nothing-left = No queda nada desde donde razonar hacia atrás. Quita la última jugada.
picture-too-many = Desde aquí pueden salir más de { $most } posiciones, y son demasiadas para
    dibujarlas. Elige un tablero más pequeño, o haz algunas jugadas.
picture-labels = { $solved ->
    [yes] G: quien juega puede ganar. P: quien juega pierde. Una flecha gruesa es una jugada
        ganadora, y termina en una P.
   *[no] G: quien juega puede ganar. P: quien juega pierde.
}

## Sheets: what cannot be printed

paper-bad-seed = La semilla tiene que ser un número entero, como 1 o 7.
paper-range-as-numbers = { $by_flag ->
    [yes] Para jugar con { $name } como un solo tablero, ponlo después de --numbers. Si no, escribe
        cada N.
   *[no] Para jugar con { $name } como un solo tablero, ponlo en Otros tableros. Si no, escribe cada
        N.
}
paper-bad-week = Elige una semana de la 1 a la { $last }.
paper-not-mirrored = La semana { $week } trata de la regla normal, y no se puede jugar al revés.
paper-sheets-are = { $cause } Esta semana tiene { $sheets }.
paper-no-such-sheet = No hay ninguna hoja { $word }.
paper-no-sheets = Elige al menos una hoja.
paper-too-many-tiles = { $chosen ->
    [yes] { $name } es demasiado grande para una página: tiene { $count } números, y solo caben
        { $most }.
   *[no] { $name } es demasiado grande para una página: tiene { $count } divisores, y solo caben
        { $most }.
}
paper-too-many-digits = { $name } es demasiado grande para una página: en una ficha solo caben
    { $most } cifras.
paper-illegible = { $name } es demasiado grande para una página: sus fichas serían tan pequeñas que
    no se leerían.
paper-unsolved = { $name } es demasiado grande para resolverlo, así que faltaría en las soluciones.
paper-stopped = Se detuvo antes de que las soluciones estuvieran listas.

## Sheets: what every week shares
## *Stars* mark bold words, and a no-break space keeps a sheet with its letter.

paper-none = ninguna
paper-board-numbered = Tablero { $number }
paper-puzzle-numbered = Acertijo { $number }
paper-pack-title = Nim de divisores: el cuadernillo
paper-key-title = Nim de divisores: las soluciones
paper-footer-game = { $mirrored ->
    [yes] { brand }, regla al revés
   *[no] { brand }
}
paper-footer-week = semana { $week }
paper-footer-seed = semilla { $seed }
paper-footer-boards = con { $list }
paper-footer-code = { $count ->
    [one] { $count } tablero, código { $code }
   *[other] { $count } tableros, código { $code }
}
paper-footer-key = { $footer } · soluciones
paper-plan-title = Semana { $week }: { $question }
paper-page = página { $page }
paper-page-of-cards = { $letter }: { $title } · recorta por las líneas · { paper-page }
paper-name = Nombre
paper-exit-slip = Tarjeta final
paper-first-move = 1.ª jugada
paper-winner = Ganó
key-more = otros
key-first-wins-all = Quien empieza puede ganar en todos.
key-second-wins-all = Aquí es mejor no empezar.
key-minutes = Minutos
key-do = Qué hacer
key-ask = Qué preguntar
key-listen = Qué escuchar
key-answers = Soluciones
key-answers-note = Aparecen todas las jugadas ganadoras, y cualquiera de ellas es una respuesta
    correcta.
key-board = Tablero
key-its-numbers = Sus números
key-who-wins = Quién gana
key-first-moves = Primeras jugadas
key-second = El segundo
key-first = El primero
key-first-wins-but = Conviene empezar, salvo con { $boards }.
paper-arrows-task = Estas son todas las posiciones del juego con el 12. Cada flecha es una jugada, y
    lleva el número que se elige. Empieza por abajo: quien se queda solo con el { $poison } pierde,
    así que escribe *P* (perdida). Luego sube.{ new-line }Escribe *G* (ganada)
    si alguna flecha lleva a una P. Escribe *P*
    si todas llevan a una G.
paper-conclusion = Así que, con el { $n }, quien empieza gana eligiendo el
key-arrows = *G*: quien juega puede ganar. *P*: quien juega pierde. Una flecha gruesa es una jugada
    ganadora, y termina en una P. Quien empieza gana eligiendo el *{ $answer }*.
paper-cards-task = Estas son todas las posiciones del juego con el { $n }, desde la más pequeña.
    Márcalas en orden.{ new-line }Si alguna jugada deja una tarjeta con P, rodea esa jugada y
    escribe *G*. Si no, escribe *P*.
key-cards = Quien empieza gana eligiendo el *{ $answer }*. { $remark }
key-card-take = elige { $moves }
paper-untouched = Primera jugada
paper-puzzles-task = Te toca, y puedes ganar. Los números punteados ya están tachados. Rodea una
    jugada ganadora y demuéstralo ganándole a tu rival.
key-puzzle = Acertijo
key-winning-moves = Jugadas ganadoras
key-heading-exit = { $letter }. La tarjeta final
key-heading-puzzles = { $letter }. Acertijos
paper-exit-slips = Tarjetas finales
paper-puzzles = Busca una jugada ganadora
paper-example = Ejemplo
paper-what-do-you-take = Empiezas tú. ¿Qué eliges?
paper-how-do-you-know = ¿Cómo sabes que gana?
key-exit-slips = *Tarjetas finales (F)*.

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

## Sheets: week 2

week2-question = ¿Cómo se encuentra una jugada ganadora?
week2-own-boards = Tus tableros se juegan en el torneo, en la hoja E.
week2-a-title = Hacia atrás con el 12
week2-a-about = Todas las posiciones, con una flecha por cada jugada
week2-a-key = A. { week2-a-title }
week2-b-title = Hacia atrás con el 30
week2-b-about = Tres primos, y sin flechas que ayuden
week2-b-key = B. { week2-b-title }
week2-c-title = Hacia atrás con el 36
week2-c-about = Una cuadrícula cuadrada, donde la jugada ganadora sorprende
week2-c-key = C. { week2-c-title }
week2-d-about = Doce acertijos nuevos, de muy fáciles a muy difíciles
week2-e-title = Torneo
week2-e-about = Dos partidas en cada tablero, con marcador
week2-e-key = E. El torneo
week2-f-about = Seis por página, con una posición para resolver
week2-alike-ask = ¿Qué tarjetas son en realidad el mismo juego?
week2-lost-ask = ¿Qué patrones tienen las tarjetas con P?
week2-alike = Las tarjetas que solo cambian al intercambiar los primos 2, 3 y 5 son el mismo juego.
week2-lost = Cada P tiene dos brazos iguales, o bien dos filas o dos columnas donde la de la ficha
    negra tiene una más.
week2-tournament-task = Jueguen dos veces en cada tablero, cambiando quién empieza. Pierde quien
    tenga que elegir la ficha negra.{ new-line }Después de cada partida, anoten cuántas lleva
    ganadas cada quien.
week2-score = Marcador tras la partida
week2-player = Jugador *{ $stroke }*
week2-exit-task = Te toca. Rodea una jugada ganadora.
week2-key-exit = *Elige el { $answer }.* Así quedan { $left }: dos filas, y la de la ficha negra
    tiene una más. Esa misma forma es una P en la hoja A.
week2-before = *Copia* las hojas A a E para cada pareja, y recorta una tarjeta final (F) por
    estudiante. Si ya razonaron hacia atrás con el 12 la semana pasada, la hoja A es solo un repaso.
week2-after = *En pantalla:* en { explore-title } están “{ backwards-title }”, que comprueba cada
    letra, y “{ puzzles-title }”.{ new-line }*Si preguntan:* razonar hacia atrás resuelve, en
    principio, cualquier N, y es lo que hace la computadora. El problema es lo rápido que crece el
    número de posiciones.
week2-recall-do = Recuerda las reglas jugando contra la clase con el 12. Deja que empiecen.
week2-recall-ask = ¿Esa jugada ganó por ser buena, o porque yo jugué mal? ¿Cómo podemos saberlo?
week2-recall-listen = Una partida no demuestra nada. Hay que saber qué hacer ante cada respuesta.
week2-label-do = Marquen entre todos la *hoja A*, desde abajo. G y P se refieren a quien le toca
    jugar.
week2-label-ask = ¿Qué tarjeta podemos marcar ahora? ¿Por qué a G le basta una flecha, y P las
    necesita todas?
week2-label-listen = Tú eliges tu jugada, así que basta una flecha buena. { $summary }
week2-halves-do = Media clase hace la *hoja B*, y media la *hoja C*. Las parejas rápidas, las dos.
week2-halves-ask = ¿En qué tarjetas anteriores se puede convertir esta? ¿Hay algo más rápido que
    probar todas las jugadas?
week2-halves-listen = Buscar solo cómo llegar a una P. { $thirty } { $thirty_six }
week2-share-do = Una pareja de cada mitad dibuja sus tarjetas con P para la clase.
week2-share-ask = ¿Qué tienen en común las P del 36? ¿Por qué ninguna jugada lleva de una P a otra?
week2-share-listen = { week2-lost } Si hay una jugada hacia una P, la tarjeta es G.
week2-puzzles-do = Empiecen los acertijos de la *hoja D*. El resto queda de tarea.
week2-puzzles-ask = ¿Qué P podrías dejar? ¿Podría ganar también otra jugada?
week2-puzzles-listen = Buscar una forma que ya sabemos que pierde. { $several }
week2-tournament-do = Las parejas juegan el torneo de la *hoja E* y llevan el marcador.
week2-tournament-ask = ¿Ya viste este tablero con otro disfraz? ¿Por qué es justo cambiar quién
    empieza?
week2-tournament-listen = { $twins } Si se juega bien, quién empieza decide quién gana.
week2-exit-ask = ¿Puedes decir qué P dejas?
week2-exit-listen = Al elegir el *{ $answer }* quedan dos filas que se diferencian en una ficha.
week2-summary = Con el { $n }, { $lost } de las { $cards } tarjetas son P, y gana el *{ $answer }*.
week2-one-answer = Aquí cada acertijo tiene una sola respuesta.
week2-several-answers = Gana más de una jugada en: { $numbers }.
week2-twin = { $twin } es como { $known }
week2-no-twins = Cuando queden pocas fichas, buscar una tarjeta de hoy.

## Sheets: week 3

week3-question = ¿Qué es el tablero, en realidad?
week3-own-boards = Tus tableros van en la hoja A.
week3-a-title = Con cualquier número
week3-a-about = Tableros como 1 a 12, donde quien empieza puede perder
week3-a-key = A. { week3-a-title }
week3-b-title = Dibuja el tablero
week3-b-about = Unir los números con sus múltiplos, y descubrir los conjuntos ordenados
week3-b-key = B. { week3-b-title }
week3-c-title = Crea un tablero
week3-c-about = Buscar números para un dibujo, y luego inventar otro
week3-c-key = C. { week3-c-title }
week3-d-title = Jueguen con montones
week3-d-about = El juego del Nim, dentro de 1, 2, 4, 8, 3, 9, 5
week3-d-key = D. { week3-d-title }
week3-e-title = Equilibra los montones
week3-e-about = La regla para ganar al Nim, y cinco acertijos
week3-e-key = E. { week3-e-title }
week3-f-about = Seis por página, con montones por descubrir
week3-diamond = Un rombo
week3-tree = Un árbol
week3-bow-tie = Una mariposa
week3-cube = Un cubo
week3-games-task = Sirve cualquier lista de números. Tachen un número y todos sus múltiplos; pierde
    quien tenga que elegir el 1. Jueguen dos veces en cada tablero, cambiando quién empieza.
week3-games-ask = ¿En qué tableros prefieres no empezar? ¿Cómo ganarías?
week3-key-reply = al { $taken } con *{ $answer }*
week3-key-replies = En { $board }, responde { $replies }.
week3-lines-task = Traza una línea desde cada número hasta cada uno de sus múltiplos, pero sin
    atajos: si el 2 está unido al 4 y el 4 al 8, no hace falta una línea del 2 al 8.
week3-poset = Dibujaste un *conjunto parcialmente ordenado*. Está ordenado, porque hay líneas que
    suben del 2 al 12. Pero solo en parte, porque no hay líneas que suban del 4 al 6, ni del 6 al 4.
week3-lines-question = *Tapa los números. ¿Todavía puedes saber qué tacha una jugada? ¿Cómo?*
week3-key-lines = Una jugada tacha una ficha y todas aquellas a las que se llega subiendo por las
    líneas. Así que las líneas son todo el juego, y los números son solo nombres.
week3-build-task = Escribe un número distinto en cada ficha. Un número tiene que dividir a otro *justo cuando* se puede subir por las líneas hasta él. Luego jueguen: ¿puede ganar quien empieza?
week3-build-move = Primera jugada ganadora, si la hay:
week3-own = El tuyo
week3-own-note = Empieza por el 1. Luego reta a otra pareja.
week3-key-build = También sirven otros números, y las fichas ganadoras quedan en los mismos lugares.
    Esto funciona siempre: dale a cada ficha el mínimo común múltiplo de las que tiene debajo,
    multiplicado por un primo que no se haya usado.
week3-key-second = Mejor no empezar
week3-key-take = Elige { $answer }
week3-heaps-task = Las potencias de cada primo forman un *montón*. ¿Cuántos montones puede cambiar
    una jugada? Jueguen dos veces en cada tablero, cambiando quién empieza. ¿Prefieres empezar o no?
week3-balance-task = Cada fila es un montón, y el 1 no está en el dibujo. Te toca. ¿Puedes ganar?
week3-balance-rule = Separa cada montón en paquetes de *4*, *2* y *1*, sin repetir ninguno, y
    márcalos. Los montones están *en equilibrio* si cada columna tiene un número par de
    marcas.{ new-line }*Deja los montones en equilibrio en cada jugada, y ganarás.*
week3-balance-example = La columna 4 es impar. Elige *{ $answer }*: quedan { $sizes }.
week3-balance-move = ¿Ya están en equilibrio? Si no, elige
week3-key-heaps = Montones
week3-key-bundles = En paquetes
week3-key-balanced = *ninguna*: ya están en equilibrio
week3-exit-sizes = ¿Cuánto mide cada montón?
week3-exit-poset = Con tus palabras, ¿qué es un conjunto parcialmente ordenado?
week3-key-exit = Los montones tienen { $sizes } fichas. *Elige el { $answer }*, y quedan { $left }.
    En un conjunto parcialmente ordenado unas cosas están por encima de otras, pero puede haber dos
    sin que ninguna esté por encima de la otra.
week3-before = *Copia* las hojas A a E para cada pareja, y recorta una tarjeta final (F) por
    estudiante. Reparte cada hoja en su momento: la E revela la D.
week3-after = *En pantalla:* escribe 1..12 en la casilla del número. En { explore-title } están
    “{ build-title }” y { nim-title }{ new-line }*Si preguntan:* los dibujos son diagramas de
    Hasse. El cubo también representa los subconjuntos de tres cosas. Los paquetes son las cifras
    binarias del tamaño de un montón.
week3-play-do = Escribe los números del 1 al 12 y juega contra la clase con la regla de siempre.
week3-play-ask = ¿En qué se diferencia de los divisores de 12? ¿Qué se tacha al elegir el 7?
week3-play-listen = Ningún número es múltiplo de todos los demás. (Se gana empezando con *{ $answer }*.)
week3-pairs-do = Las parejas juegan con { $boards } en la *hoja A*.
week3-pairs-ask = ¿Siempre es mejor empezar? ¿Qué hacía falta para el robo de estrategia?
week3-pairs-listen = { $who } El robo necesita un número que todas las jugadas tachen.
week3-lines-do = Empiecen entre todos las líneas de la *hoja B*. Di *conjunto ordenado* cuando ya
    hayan dibujado uno.
week3-lines-ask = ¿El 6 está encima del 4? ¿Podríamos jugar sin números? ¿Qué más está ordenado solo
    en parte?
week3-lines-listen = Ser mayor no es estar encima. Las líneas son todo el juego. Árboles
    genealógicos; calcetines antes que zapatos.
week3-build-do = Las parejas numeran los dibujos de la *hoja C* y construyen un tablero para otra
    pareja.
week3-build-ask = ¿Por qué 6 y 12 no pueden ir arriba en la mariposa? ¿Se puede numerar cualquier
    dibujo?
week3-build-listen = 6 divide a 12, pero no los une una línea. Un primo nuevo para cada ficha la
    mantiene aparte: todo conjunto ordenado con una sola ficha abajo es un tablero.
week3-heaps-do = Las parejas juegan la *hoja D*. Diles que es el Nim: se quita lo que se quiera de
    un montón, y gana quien quita lo último.
week3-heaps-ask = ¿Cómo se gana con dos montones? ¿Quién gana con montones de { $sizes }?
week3-heaps-listen = Igualar los dos montones y luego copiar. En el último tablero, no empezar: tras
    cualquier jugada se pueden dejar dos montones iguales.
week3-balance-do = Resuelvan el ejemplo de la *hoja E*. Las parejas hacen el resto y lo comprueban
    jugando.
week3-balance-ask = ¿Puede una jugada mantener el equilibrio? Si no lo hay, ¿siempre se puede
    conseguir?
week3-balance-listen = Una jugada cambia una fila, así que alguna columna queda impar. Para
    equilibrar, se reduce un montón con marca en la mayor columna impar.
week3-exit-ask = ¿Qué números van en un mismo montón?
week3-exit-listen = Las potencias de un primo. Al elegir el *{ $answer }* quedan { $sizes }.

## Sheets: week 4

week4-question = ¿Hay una regla para todo N?
week4-own-boards = Tus tableros van en la hoja C.
week4-a-title = Busca un patrón
week4-a-about = La jugada ganadora de cada N hasta el 100
week4-a-key = A. { week4-a-title }
week4-b-title = Escribe una regla
week4-b-about = Tres intentos, que puntúan según dónde fallan por primera vez
week4-b-key = B. { week4-b-title }
week4-c-title = Jueguen hasta el final
week4-c-about = Una buena primera jugada no basta para ganar: 30, 60 y 120
week4-c-key = C. { week4-c-title }
week4-d-title = Cuenta cuatro filas
week4-d-about = La regla que gana con 30, 60 y 120, y cinco acertijos
week4-d-key = D. { week4-d-title }
week4-e-title = Lo que nadie sabe
week4-e-about = Jugadas ganadoras en dibujos, y un problema abierto para llevar a casa
week4-e-key = E. { week4-e-title }
week4-f-about = Seis por página, sobre ejemplos y demostraciones
week4-evidence-task = Una computadora encontró la primera jugada ganadora de cada N. Sombrea todas
    las filas en las que esa jugada *no* es el propio N.
week4-primes = Primos
week4-take = Elige
week4-evidence-question = *¿Qué tienen en común los números sombreados? ¿Hay alguno distinto de los
    demás?*
week4-key-evidence = Potencias de un primo: *{ $powers }*. Elige el primo.{ new-line }Otros
    cuadrados: *{ $squares }*. Elige el producto de los primos. El distinto es el *{ $others }*.
week4-tries-task = La primera línea que se cumple para N dice qué elegir. Prueba tu regla con 2, 3,
    4, … usando la hoja A. Su *puntuación* es el primer N con el que falla. Luego arréglala. También
    puedes inventar líneas.
week4-first-try = Primer intento
week4-second-try = Segundo intento
week4-third-try = Tercer intento
week4-line-when = Cuando N
week4-line-take = elige
week4-fails-on = Falla primero con
week4-where-it-takes = donde elige
week4-but-wins = pero se gana con
week4-menu-when = Cuando N …
week4-menu-take = elige …
week4-key-rule = Una regla a la que pueden llegar
week4-key-fails = Primer fallo
week4-key-move = Jugada ganadora
week4-examples = Elegir N gana con { $wins } de los { $all } números del 2 al 100. ¿Por qué eso no
    es una demostración?
week4-exit-number = Empiezas tú, con *{ $number }*.
week4-exit-take = ¿Qué eliges?
week4-key-exit = *Elige el { $answer }.* La cuadrícula es un cuadrado, así que quedan dos brazos
    iguales para jugar en espejo. Los ejemplos no dicen nada de los números que no se probaron, y un
    solo fallo rompe una regla.
week4-row-a = A: ninguno
week4-row-b = B: solo 3
week4-row-c = C: solo 5
week4-row-d = D: 3 y 5
week4-games-task = Empieza con la jugada que da tu regla. ¿Puedes llegar a ganar, haga lo que haga tu rival? Jueguen dos veces en cada tablero, cambiando quién empieza.
week4-games-glad = ¿Qué posiciones te alegró dejarle a tu rival?
week4-games-common = ¿Qué tienen en común?
week4-rows-task = Con 30, 60 y 120, ordena lo que queda según lo dividan el 3 y el 5. Cuenta cada
    fila.
week4-rows-rule = *Deja uno de estos dos patrones en cada jugada, y ganarás.*{ new-line }*Un
    escalón:* A, B y C son iguales, y D tiene una menos.{ new-line }*Una balanza:* A = B + C + 1, y
    D es igual a la más corta entre B y C.
week4-rows-example = Elige el *{ $answer }* y deja { $counts }: un escalón.
week4-your-turn = Te toca
week4-rows-move = ¿Ya es un patrón? Si no, elige
week4-key-leaving = Jugadas ganadoras, y lo que dejan
week4-key-leaves = *{ $taken }* deja { $counts }
week4-key-pattern = *ninguna*: ya es uno de los patrones
week4-grids-task = Cada cuadrícula es un número con dos primos, y el cuadro negro es el 1. Los
    cuadros grises son los que tacha la primera jugada ganadora.
week4-grids-question = *¿Qué patrón hay en la fila de arriba? ¿Y en los cuadrados? ¿Y en el resto?*
week4-known = Lo que se sabe
week4-unknown = Lo que no
week4-known-first = *Quien empieza puede ganar* con todo N mayor que 1. La demostración no dice
    cómo.
week4-known-families = *Algunas familias tienen regla:* las potencias de un primo, las cuadrículas
    de dos filas, las cuadradas, y 30, 60, 120, 240, …
week4-known-mislead = *Los patrones engañan.* Cada N entre 1 y { $n } tiene una sola jugada
    ganadora, pero con el { $n } puedes elegir { $answer }.
week4-known-seven = Elegir N gana con 2, con 2·3, con 2·3·5, y así hasta seis primos. Gale y Neyman
    creyeron que siempre sería así. Brouwer y Christensen demostraron que falla con siete: 510 510.
week4-unknown-rule = *Una regla que dé una jugada ganadora para todo N.* Schuh publicó este juego en
    1952, y nadie la ha encontrado todavía.
week4-unknown-grids = *Una regla para todas las cuadrículas,* aunque solo haya dos primos. Ese juego
    se llama Chomp.
week4-unknown-computer = Una computadora puede razonar hacia atrás, como tú, pero pronto hay
    demasiadas posiciones para cualquier computadora.
week4-unknown-you = *Ya sabes lo suficiente para investigarlo.* Elige una familia de números, haz
    una conjetura e intenta romperla.
week4-key-grids = Con dos filas o dos columnas, elige *solo la esquina más lejana*, que es N. En un
    cuadrado, tacha *todo menos dos brazos*. Girar la cuadrícula gira la jugada.
    Para el resto, *nadie conoce* un patrón.
week4-before = *Copia* las hojas A a D para cada pareja y la E para cada estudiante, y recorta las
    tarjetas finales (F). Reparte cada hoja en su momento: la D revela la C.
week4-after = *En pantalla:* en { explore-title }, “{ rules-title }” puntúa reglas mucho más allá
    del 100, y en “{ strategies-title }” se juega la regla de los tres primos.{ new-line }*Si
    preguntan:* la regla de la hoja D está demostrada para cualquier potencia de un primo por otros
    dos primos, como 84 o 90. El resultado sobre siete primos está en arXiv:1702.03018.
week4-mend-then = , luego{" "}
week4-bet-do = Escribe la regla “elige siempre N” y ofrece apostar por ella.
week4-bet-ask = ¿Cuál es el número más pequeño que la rompe?
week4-bet-listen = El { $n }, donde gana el { $answer }. Esa es la puntuación de la regla.
week4-shade-do = Las parejas sombrean la *hoja A*.
week4-shade-ask = ¿Qué tienen en común los números sombreados? Miren sus primos.
week4-shade-listen = Potencias de un primo, y luego los cuadrados { $squares }. Queda aparte el
    { $others }.
week4-mend-do = Las parejas escriben y arreglan reglas en la *hoja B*. Anota a la vista la mejor
    puntuación.
week4-mend-ask = ¿Importa el orden de las líneas? Si agregas una línea por cada fallo, ¿terminarás
    algún día?
week4-mend-listen = Decide la primera línea que se cumple. Arreglando un fallo cada vez se llega a
    { $scores }.
week4-pairs-do = Las parejas juegan con { $boards } en la *hoja C*.
week4-pairs-ask = Si sabías la primera jugada, ¿por qué perdiste? ¿Qué te diría una estrategia
    completa?
week4-pairs-listen = La primera jugada no basta. Hay que conocer todas las posiciones que es seguro
    dejar.
week4-rows-do = Resuelvan el ejemplo de la *hoja D*, y juégalo contra la clase. Las parejas hacen el
    resto.
week4-rows-ask = ¿Qué les pasa a las cuatro filas al elegir el 2? ¿Qué dos cosas demostrarían esta
    regla?
week4-rows-listen = Las recorta todas. Al elegir el *{ $answer }* quedan { $counts }. Ninguna jugada
    lleva de un patrón a otro, y desde cualquier otra posición alguna lleva a uno.
week4-open-do = Reparte la *hoja E*. Deja que busquen un patrón antes de leer los recuadros.
week4-open-ask = ¿Qué cuadrículas podías haber adivinado? ¿Cómo podemos saber que existe una jugada
    sin saber cuál es?
week4-open-listen = Las de dos filas y las cuadradas. El robo de estrategia demuestra que hay una
    jugada sin decir cuál.
week4-exit-do = *Tarjetas finales (F)*, con el { $n }.
week4-exit-ask = ¿Tu respuesta es una conjetura, o tienes una demostración?
week4-exit-listen = Gana el *{ $answer }*, y la estrategia del espejo lo demuestra.
