## The atlas

atlas-title = Atlas de jugadas ganadoras
atlas-blurb = ¡Ojo, aquí están las respuestas! Busca patrones en las jugadas ganadoras de miles de números.
atlas-opening = ¿Qué primera jugada gana? Adivina, y luego busca tu número.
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
   *[none] Aquí verás la respuesta.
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
