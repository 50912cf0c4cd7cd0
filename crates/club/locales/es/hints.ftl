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
