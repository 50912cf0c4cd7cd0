## Damaged links

link-bad-setting = No se entendió { $setting } en el enlace, así que se dejó fuera.
link-bad-moves = Se dejaron fuera las jugadas del enlace desde la jugada { $first }. { $error }
link-not-a-number = { $text } no es un número.
link-no-number = Al enlace le falta el número, así que su partida se dejó fuera.
link-bad-number = { $several ->
    [yes] Se dejaron fuera los números del enlace. { $error }
   *[no] Se dejó fuera el número del enlace. { $error }
}
link-not-mirrored = La regla al revés necesita todos los divisores de un número, así que se dejó
    fuera.
link-bad-items = { $count ->
    [one] La lista del enlace perdió { $count } elemento. { $first }
   *[other] La lista del enlace perdió { $count } elementos. { $first }
}
link-slip = Se dejó fuera { $part } del enlace. ¿Querías decir { $meant }?
link-cut-off = Parece que al enlace le falta el final.
link-too-long = Un enlace puede tener como máximo { $limit } caracteres. El resto se dejó fuera.
link-too-long-for-qr = Este enlace es demasiado largo para un código QR.
