## Sharing

share-title = Compartir una partida
share-result = El enlace
share-code = Código de la partida
share-copy-code = Copiar el código de la partida
share-how = En otro dispositivo, abre el juego y escribe este código donde va el número.
share-link = Enlace
share-copy-link = Copiar el enlace
share-qr = Código QR del enlace
share-only-here =
    Este enlace solo funciona en este dispositivo. Para tener un código QR, escribe una dirección pública.
share-set-address = Escribir una dirección pública
share-address = Dirección pública
share-address-placeholder = Donde los demás abren el juego
share-address-fault = Eso no es una dirección web, así que no se usa.
share-form = Qué abre el enlace
share-what = Qué compartir
share-so-far = Esta partida
share-fresh = Una nueva
share-number = Número
share-number-placeholder = Déjalo vacío y ellos eligen
share-number-fault = Aquí va un número, no un enlace.
share-no-number = Primero elige un número
share-bad-number = Primero corrige el número
share-settings = Ajustes
share-change = Cambiar los ajustes
share-level = Con la computadora: nivel { level-name }
share-listing = Escribir primero los divisores
share-hints = Pistas
share-no-hints = Sin pistas
share-no-undo = Sin deshacer
share-back = Volver
share-open = Abrirlo
share-copied = Copiado.
share-copy-by-hand = Ya está seleccionado. Cópialo del recuadro.
