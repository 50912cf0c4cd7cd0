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
print-seed-meaning = A new seed gives new puzzles, and needs a new key.
print-mirrored = Mirrored rule: cross out divisors
print-pack = Download the pack
print-key = Download the key
print-parts = { $whole ->
    [yes] The pack is for the students. The key has a one-page plan and every answer.
   *[no] The pack is for the students. The key has these sheets’ answers.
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
print-sheets = Sheets to print
print-untick = Untick all
print-tick = Tick all
