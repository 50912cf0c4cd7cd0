## Run the week

lead-title = Dirige la semana
lead-how = Pulsa Siguiente, o usa un control de diapositivas, para recorrer la hora. Cada respuesta
    queda oculta hasta que la pidas.
lead-start = Empezar la hora
lead-print = Imprimir las hojas y tus soluciones
lead-stop = Puedes terminar aquí
lead-spare = Eso era lo esencial de esta semana. Si sobra tiempo, elige un extra.
lead-steps = Pasos
lead-previous = Anterior
lead-next = Siguiente
lead-answer = Respuesta
lead-tips = Consejos
lead-stuck = Si se atascan
lead-quick = Si van rápido
lead-step = { $number }. { $title }
lead-busy = Preparando la semana
