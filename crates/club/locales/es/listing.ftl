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
listing-prime-factors-nudge = Esos son los factores primos de { $n }. Hay más divisores.
    ¿Qué otros números caben en el { $n }?
listing-prime-factors-tell = Multiplica algunos de los factores primos entre sí, de todas las formas
    que puedas. Cada resultado es un divisor de { $n }.
listing-biggest-nudge = ¿Cuál es el divisor más grande de todos?
listing-biggest-tell = Todo número es divisor de sí mismo, así que el { $name } va en la lista.
listing-ends-nudge = ¿Cuál es el divisor más pequeño de todos? ¿Y el más grande?
listing-ends-tell = 1 × { $name } = { $name }, así que el 1 y el { $name } van en la lista.
listing-smallest-nudge = ¿Cuál es el divisor más pequeño de todos?
listing-smallest-tell = El 1 cabe en todos los números, así que va en la lista.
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
pairs-stop = { $next } × { $next } es más que { $n }, así que podemos parar. Una pareja nueva
    necesitaría un número menor que { $next }, y ya los probamos todos.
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

## Listing the divisors

listing-title = Busca los divisores de { $n }
listing-complete = { $count ->
    [one] ¡Sí, ya están todos! El { $n } tiene { $count } divisor.
   *[other] ¡Sí, ya están todos! El { $n } tiene { $count } divisores.
}
listing-task = Un divisor cabe en { $n } sin que sobre nada. ¿Puedes encontrarlos todos?
listing-remove = { $fault ->
    [not_a_divisor] { $number }, no es divisor, quitar
    [repeat] { $number }, repetido, quitar
   *[none] { $number }, quitar
}
listing-tap-to-remove = Toca para quitar
listing-removed = Quitaste el { $number }.
listing-added = Agregaste { $numbers }.
listing-label = Tu lista
listing-box-label = Divisores para agregar
listing-box-placeholder = Un divisor
listing-add = Agregar
listing-empty = Primero escribe un divisor.
listing-more = Dime más
listing-done = { $alone ->
    [yes] Ya los tengo todos
   *[no] Ya están todos
}
listing-not-yet = ¡Aún no! { $nudge }
listing-play = ¡A jugar!
listing-skip = Saltar la lista
