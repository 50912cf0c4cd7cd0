## Typing: what cannot be read

typed-not-on-board = { $name } no está en este tablero.
typed-divisor-zero = El 0 no es divisor de { $whole }: no se puede dividir entre 0.
typed-divisor-too-big = El { $name } no es divisor de { $whole }: es demasiado grande.
typed-divisor-sum = El { $name } no es divisor de { $whole }. Al dividir, el resto es { $over }, porque
    { $whole } = { $times } × { $name } + { $over }.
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
typed-item-unreadable = { $item } no se entiende como número. Usa cifras, como 1, 2, 3.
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
typed-dots-unclear = { $start }, … podría llegar a { $last } sumando o multiplicando. Escribe un
    número más antes de los puntos.
typed-dots-no-pattern = { $start }, … no llega a { $last } con pasos iguales. Revisa los números, o
    escríbelos todos.
typed-range-backwards = El intervalo { $first } a { $last } va al revés. Pon primero el número
    menor: { $last } a { $first }.
typed-twice = El { $name } está dos veces en la lista. Escribe cada número una sola vez.
typed-zero-on-board = { $text } no puede estar en un tablero, porque todos los números dividen al 0.
    Empieza en el 1.
typed-words-from = desde el, desde, del, de
typed-words-to = hasta el, hasta, al, a
typed-words-are = son
typed-words-and = y, e
typed-words-times = por
typed-thousands-marks = {"."} ,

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
