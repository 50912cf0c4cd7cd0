## The language itself

# In its own words, for the switch.
language-name = English
thousands-mark = ,
list-comma = ,{" "}
list-and = { $rest } and { $last }
# May also choose by the first $digit of the last item, or by its $value.
list-or = { $rest } or { $last }
list-more = { $count } more

## Links

link-bad-setting = The link's { $setting } was not understood, and was left out.
