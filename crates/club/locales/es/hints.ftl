## The computer, and its hints

computer-not-sure = La computadora tuvo que adivinar.
computer-bad-seed = La semilla tiene que ser un número entero.
hint-no-move-left = Ya no queda ninguna jugada que buscar.
hint-too-big = Quedan demasiados números para calcularlo.
hint-win-unknown = Desde aquí puedes ganar, pero la jugada ganadora es demasiado difícil de encontrar.
hint-ask-later = Pregunta otra vez cuando queden menos números.
hint-lost = Aquí ninguna jugada gana, salvo que tu rival se equivoque.
hint-play-small = Tacha lo menos que puedas y espera a que tu rival se equivoque.
hint-take-with-plan = { $count ->
    [0] Elige el { $taken }. { $plan }
   *[other] Elige el { $taken }. { $plan } También podrías ganar con { $others }.
}
hint-can-win = { $count ->
    [one] ¡Puedes ganar! Busca una jugada que tache un solo número.
   *[other] ¡Puedes ganar! Busca una jugada que tache { $count } números.
}
hint-take = { $count ->
    [0] Elige el { $taken }.
   *[other] Elige el { $taken }. También podrías ganar con { $others }.
}

## Plans in full, for the terminal: how to go on winning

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
    jugada con su pareja.
plan-pair = el { $a } con el { $b }

## "Why?": the same plans as captions to pictures. Each must fit in about 20 words

why-open = ¿Por qué?
why-go-on = Sigue
why-close = Listo
why-busy = Buscando el porqué
why-arms = Así quedan dos brazos igual de largos. Copia cada jugada en el otro brazo.
why-two-rows = Así quedan dos filas. La de arriba tiene un número más que la de abajo.
why-pairs = Así quedan el { $poison } y números con pareja. Si tu rival elige uno, elige su
    pareja.
why-heaps = Así quedan { $count } montones, uno en cada fila. Cada jugada quita de un solo montón.
why-bundles = Haz paquetes de 1, 2, 4… en cada montón, primero los grandes. Cada paquete tiene su
    pareja.
why-bundles-again = Otra vez cada paquete tiene su pareja. Sigue así y ganarás.
why-four-rows = Así quedan cuatro filas. Cuenta los números de cada una.
why-notch = A, B y C son igual de largas, y D tiene uno menos. Eso es un escalón.
why-balance = A tiene uno más que B y C juntas. D iguala a la más corta de esas. Es una balanza.
why-notch-or-balance = Deja un escalón o una balanza en cada turno, y ganarás.
why-no-plan = Elija lo que elija tu rival, tienes una respuesta que gana.
why-suppose = Imagina que tu rival elige el { $taken }. ¿Qué elegirías tú?
why-answer = { $result ->
    [won] Elige el { $answer }. Solo queda el { $poison }: ¡ganas tú!
    [arms] Elige el { $answer }. Los brazos vuelven a ser iguales. Sigue copiando y ganarás.
    [two-rows] Elige el { $answer }. La fila de arriba vuelve a tener uno más. Sigue así y ganarás.
    [pairs] Elige su pareja, el { $answer }. Sigue eligiendo parejas y ganarás.
    [heaps] Elige el { $answer }. Ahora vuelve a hacer los paquetes.
    [four-rows] Elige el { $answer }. Ahora vuelve a contar las filas.
   *[winning] Elige el { $answer }, y todavía puedes ganar.
}

## The labels of those pictures, and what a screen reader says of them

sketch-count = { $count ->
    [one] { $count } número
   *[other] { $count } números
}
sketch-lettered-count = { $name }: { sketch-count }
sketch-group = { $kind ->
    [arm] Brazo { $name }: { $numbers }.
    [heap] Montón { $name }: { $numbers }.
    [pair] Pareja { $name }: { $numbers }.
   *[row] Fila { $name }: { $numbers }.
}
sketch-empty = nada
sketch-bundles = El montón { $name } se reparte en { $sizes }.
