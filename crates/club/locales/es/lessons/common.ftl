## What the lessons share

lesson-go = Ir
lesson-show-more = Ver más
lesson-more-on-paper = La lista sigue. Pulsa “Ver más” antes de imprimir para tener el resto.
lesson-described-board = El tablero del que habla el texto
lesson-back = Atrás
lesson-next = Siguiente
lesson-count = { $count } de { $all }
lesson-one-number = Esta lección trata de todos los divisores de un número. Escribe uno, por ejemplo el 12.
