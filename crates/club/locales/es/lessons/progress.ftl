## Saved data

saved-left-alone = { $causes } Se queda como está.
saved-earlier-lost = No se pudo guardar algo que agregaste antes. { $cause }
saved-earlier-damaged = Está dañado.
saved-refused = { $full ->
    [yes] Este navegador está lleno y no está guardando tu trabajo.
   *[no] Este navegador no está guardando tu trabajo.
} Antes de cerrar la pestaña, abre Mis avances y guárdalo en un archivo.
saved-newer = Parte del trabajo guardado no se puede leer porque lo guardó una versión más nueva del juego.
saved-too-large = Parte del trabajo guardado no se puede leer porque ocupa demasiado.
saved-damaged = Parte del trabajo guardado no se puede leer porque tiene algún daño.
saved-full = No hay espacio para guardar eso. Para empezar de cero, presiona Otro estudiante en Mis avances.
saved-work-full = No hay espacio para guardar eso. Abre Mis avances y quita algo de lo que creaste.
saved-no-page = Ese trabajo no se puede guardar porque su enlace no nombra ninguna página.

## My progress

progress-title = Mis avances
progress-title-of = Mis avances: Estudiante { $number }
progress-lead = Tus avances se quedan en este dispositivo. Para llevarlos a casa, guárdalos en un archivo.
progress-nothing = Todavía no hay nada. ¡Juega una partida y aparecerá aquí!
progress-start = ¡A jugar!
progress-save = Guardar archivo
progress-load = Cargar archivo
progress-print = Imprimir hoja
progress-new-student = Otro estudiante
progress-back-to = Volver a Estudiante { $number }
progress-fresh = Ahora eres Estudiante { $number }. El trabajo de Estudiante { $before } sigue guardado.
progress-welcome-back = ¡Hola de nuevo, Estudiante { $number }!
progress-name = Nombre:
progress-remove = Quitar { $label }
progress-removed = Quitaste: { $label }
progress-put-back = Recuperar lo que quité
progress-restored = Ya lo tienes otra vez.

## The file

progress-file-name = divisor-nim-avances.json
progress-saved = Busca { $name } en tus descargas. En otro dispositivo, presiona Cargar archivo.
progress-loaded = { $changed ->
    [yes] ¡Listo! Los avances del archivo se sumaron a los tuyos.
   *[no] Ya tienes todo lo que hay en ese archivo.
}
progress-unchanged = { $cause } Tus avances no cambiaron.
progress-file-empty = Ese archivo está vacío.
progress-file-foreign = Ese no es un archivo de avances. Busca { progress-file-name }.
progress-file-newer = Ese archivo lo guardó una versión más nueva del juego. Cárgalo allí.
progress-file-damaged = Ese archivo está dañado. Guarda uno nuevo y vuelve a intentarlo.
progress-file-too-large = Ese archivo es demasiado grande para ser un archivo de avances.
progress-file-unread = No se pudo abrir ese archivo.

## The cards

progress-games = Partidas
progress-lists = Listas de divisores
progress-made = Lo que creé
progress-first-try = Al primer intento
progress-done = Logrado
progress-with-help = Con ayuda
progress-tried = Intentado, falta lograrlo
progress-with-a-friend = Con alguien
progress-ideas-read = Ideas leídas
progress-claim = { $take } en el { $n }
progress-claims-right = Jugadas que ganan
progress-claims-wrong = Jugadas que no ganan
progress-claims-open = Aún no se sabe
progress-rules = Reglas guardadas
progress-rule-lines = { $first } ({ $count } líneas)
progress-boards = Tableros
progress-drafts = Reglas a medio hacer
progress-labels = { $count ->
    [one] { $name }: { $count } marca
   *[other] { $name }: { $count } marcas
}
