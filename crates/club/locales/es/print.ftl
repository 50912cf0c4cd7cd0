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
print-seed-meaning = Otra semilla sortea de nuevo los acertijos, y necesita sus propias soluciones.
    Algunos pueden repetirse.
print-mirrored = Regla al revés: se tachan los divisores
print-pack = Descargar el cuadernillo
print-key = Descargar las soluciones
print-parts = { $plan ->
    [yes] El cuadernillo trae una hoja de cada tipo. Las soluciones son para ti: las reglas, el plan y las respuestas.
   *[no] El cuadernillo trae una hoja de cada tipo. Las soluciones solo traen las respuestas de estas hojas.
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
print-saved-pack = Abre { $file } desde tus descargas. Imprime { $runs }.
print-run = { $single ->
    [yes] { $copies } de la página { $first }
   *[no] { $copies } de las páginas { $first }–{ $last }
}
print-sheets = Hojas para imprimir
print-level = Nivel
print-level-ages = { $level ->
    [gentle] Suave: 9–11 años
    [stretch] Avanzado: 14–17 años
   *[standard] Normal: 11–14 años
}
print-students = Estudiantes
print-students-bad = Escribe cuántos estudiantes hay, de 1 a { $most }.
print-copies = { $count ->
    [one] { $count } copia
   *[other] { $count } copias
}
print-pages = { $count ->
    [one] { $count } página por imprimir.
   *[other] { $count } páginas, con las copias.
}
print-extras = Hojas extra
print-more = Papel, otros acertijos, tus números
print-preview = Vista previa
print-preview-page = Una página de la hoja { $letter }
print-lost = ¿Perdiste las soluciones?
print-footer = La letra pequeña al pie de cualquier hoja
print-footer-find = Buscar ese cuadernillo
print-footer-found = Este es ese cuadernillo. Ahora descarga sus soluciones.
