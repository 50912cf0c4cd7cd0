## What the lessons share

lesson-go = Ir
lesson-show-more = Ver más
lesson-more-on-paper = La lista sigue. Pulsa “Ver más” antes de imprimir para tener el resto.
saved-left-alone = { $causes } Se queda como está.
saved-earlier-lost = No se pudo guardar algo que agregaste antes. { $cause }
saved-refused = Este navegador no está guardando tu trabajo. Puedes seguir hasta que cierres la pestaña.
saved-earlier-damaged = Está dañado.
lesson-described-board = El tablero del que habla el texto
lesson-back = Atrás
lesson-next = Siguiente
lesson-count = { $count } de { $all }
lesson-one-number = Esta lección trata de todos los divisores de un número. Escribe uno, por ejemplo el 12.
saved-newer = Parte del trabajo guardado no se puede leer porque lo guardó una versión más nueva del juego.
saved-too-large = Parte del trabajo guardado no se puede leer porque ocupa demasiado.
saved-damaged = Parte del trabajo guardado no se puede leer porque tiene algún daño.
