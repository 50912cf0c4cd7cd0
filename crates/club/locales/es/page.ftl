## Every screen

brand = Nim de divisores
page-title = { $screen } · { brand }
page-description = Elige un número, escribe sus divisores y túrnate con tu rival para tacharlos.
masthead-label = Menú principal
masthead-back = Volver a { $title }
masthead-explore = Explorar
masthead-print = Imprimir
masthead-language = Idioma
masthead-projector = Proyector
projector-on = Modo proyector. Escribe un número y presiona Enter para elegirlo.
page-unknown = Este enlace lleva a una página que no está aquí.
button-copy = Copiar
button-new-game = Nueva partida
button-options = Opciones
button-review = Repasar
button-back-to-game = Volver a la partida

## Notices

notices-label = Avisos
connected-again = Ya volvió la conexión.
notice-ok = Entendido
notice-stop = Parar
notice-away = No hay conexión con el servidor. Tu partida está a salvo. Lo intentamos de nuevo…
notice-crashed = Este dispositivo no pudo calcularlo. Tu partida está a salvo.
notice-refused = El servidor no lo aceptó (código { $status }).
