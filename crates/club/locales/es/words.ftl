## The language itself

language-name = Español
thousands-mark = {"\u00A0"}
list-comma = ,{" "}
list-and = { $rest } y { $last }
list-or = { $digit ->
    [8] { $rest } u { $last }
   *[other] { $value ->
        [11] { $rest } u { $last }
       *[other] { $rest } o { $last }
    }
}
list-more = { $count } más

## Links

link-bad-setting = No se entendió { $setting } en el enlace, así que se dejó fuera.
