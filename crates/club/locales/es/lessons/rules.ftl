## Test a rule

rules-invitation = Crea una regla para la primera jugada. Se usa la primera línea que sirve para N.
rules-mirrored = La regla al revés está activada. Aquí se prueba con la regla normal.
rules-raised = La línea { $old } ahora es la línea { $now }.
rules-line-removed = Quitaste la línea { $line }. Con “Deshacer” la recuperas.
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
when-same-shape = tiene la forma del
rules-shape-box = El número con esa forma, línea { $line }
rules-type-shape = Escribe un número en la casilla. La línea sirve para todos los que tienen su forma.
rules-shape-is = { $same ->
    [yes] La línea sirve para todos los números con la forma del { $n }.
   *[no] El { $n } tiene la misma forma que el { $least }, el número más pequeño con esa forma.
}
rules-shape-untested = Las reglas no se prueban con la forma del { $n }. Prueba otro número, como el 72.
rules-no-such-line = Esa línea no se puede cambiar así.
rules-undone = Volviste a la regla anterior.
rules-redone = Volviste a la regla siguiente.
rules-drafts = Otras reglas que empezamos
