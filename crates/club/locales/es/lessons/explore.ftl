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
