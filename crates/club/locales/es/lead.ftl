## Run the week

lead-title = Dirige la semana
lead-how = Primero imprime, y lee las dos primeras páginas de las soluciones. En clase, avanza con
    Siguiente o con un control de diapositivas. Una respuesta solo aparece si pulsas Respuesta.
lead-start = Empezar la hora
lead-print = Imprimir las hojas y tus soluciones
lead-stop = Puedes terminar aquí
lead-spare = Esa fue toda la hora. Si sobra tiempo, elige un extra.
lead-steps = Pasos
lead-previous = Anterior
lead-next = Siguiente
lead-answer = Respuesta
lead-tips = Consejos
lead-stuck = Si se atascan
lead-quick = Si van rápido
lead-step = { $number }. { $title }
lead-busy = Preparando la semana
