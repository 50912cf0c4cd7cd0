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
