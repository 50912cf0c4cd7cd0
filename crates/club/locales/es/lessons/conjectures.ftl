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
