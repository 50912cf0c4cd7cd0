## The Print screen

print-title = Print for a club hour
print-weeks = Week
print-week = Week { $week }
print-numbers = Numbers to play, such as 12, 30, 36
print-numbers-placeholder = Empty for our suggestions
print-boards = Other boards, such as 1 to 20
print-boards-placeholder = Put a semicolon between two
print-paper = Paper
print-letter = Letter
print-seed = Seed
print-seed-meaning = Another seed draws the puzzles again, and needs its own key. Some puzzles may
    come up twice.
print-mirrored = Mirrored rule: cross out divisors
print-pack = Download the pack
print-key = Download the key
print-parts = { $plan ->
    [yes] The pack has one of each sheet. The key is for you: the rules, the plan and the answers.
   *[no] The pack has one of each sheet. The key has just these sheets’ answers.
}
print-making = { $part ->
    [key] Making the key
   *[pack] Making the pack
}
print-file-week = week-{ $week }
print-file-part = { $part ->
    [key] key
   *[pack] pack
}
print-saved = Open { $file } from your downloads to print it.
print-saved-pack = Open { $file } from your downloads. Print { $runs }.
print-run = { $single ->
    [yes] { $copies } of page { $first }
   *[no] { $copies } of pages { $first }–{ $last }
}
print-sheets = Sheets to print
print-level = Level
print-level-ages = { $level ->
    [gentle] Gentle: 9–11 years
    [stretch] Stretch: 14–17 years
   *[standard] Standard: 11–14 years
}
print-students = Students
print-students-bad = Type how many students there are, from 1 to { $most }.
print-copies = { $count ->
    [one] { $count } copy
   *[other] { $count } copies
}
print-pages = { $count ->
    [one] { $count } page to print.
   *[other] { $count } pages, once copied.
}
print-extras = Extra sheets
print-more = Paper, other puzzles, your own numbers
print-preview = Preview
print-preview-page = A page of sheet { $letter }
print-lost = Lost a key?
print-footer = The small print at the foot of any sheet
print-footer-find = Find that pack
print-footer-found = This is that pack. Now download its key.
