## Saved data

saved-left-alone = { $causes } It is left as it is.
saved-earlier-lost = Something that you added earlier could not be kept. { $cause }
saved-earlier-damaged = It is damaged.
saved-refused = { $full ->
    [yes] This browser is full, so it is not saving your work.
   *[no] This browser is not saving your work.
} Before you close the tab, open My progress and save it to a file.
saved-newer = Some saved work cannot be read, because a newer copy of this game saved it.
saved-too-large = Some saved work cannot be read, because it is too large.
saved-damaged = Some saved work cannot be read, because it is damaged.
saved-full = There is no room to keep that. To start afresh, press New student in My progress.
saved-work-full = There is no room to keep that. Open My progress, and remove something that you made.
saved-no-page = That work cannot be kept, because its link names no page.

## My progress

progress-title = My progress
progress-title-of = My progress: Student { $number }
progress-lead = Your progress stays on this device. To take it home, save it to a file.
progress-nothing = Nothing here yet. Play a game, and it will show up!
progress-start = Play
progress-save = Save to a file
progress-load = Load a file
progress-print = Print this page
progress-new-student = New student
progress-back-to = Back to Student { $number }
progress-fresh = You are Student { $number }. The work of Student { $before } is safe.
progress-welcome-back = Welcome back, Student { $number }!
progress-name = Name:
progress-remove = Remove { $label }
progress-removed = Removed: { $label }
progress-put-back = Put back what I removed
progress-restored = It is back.

## The file

progress-file-name = divisor-nim-progress.json
progress-saved = Look for { $name } in your downloads. On another device, press Load a file.
progress-loaded = { $changed ->
    [yes] Loaded! The file’s progress was added to yours.
   *[no] You already have everything in that file.
}
progress-unchanged = { $cause } Your progress has not changed.
progress-file-empty = That file is empty.
progress-file-foreign = That is not a progress file. Look for { progress-file-name }.
progress-file-newer = A newer copy of this game saved that file. Load it there.
progress-file-damaged = That file is damaged. Save a new one, and try again.
progress-file-too-large = That file is too big to be a progress file.
progress-file-unread = That file could not be opened.

## The cards

progress-games = Games
progress-lists = Lists of divisors
progress-made = Things I made
progress-first-try = First try
progress-done = Done
progress-with-help = With help
progress-tried = Tried, not done yet
progress-with-a-friend = With a friend
progress-ideas-read = Ideas read
progress-claim = { $take } on { $n }
progress-claims-right = Moves that win
progress-claims-wrong = Moves that do not win
progress-claims-open = Not known yet
progress-rules = Rules kept
progress-rule-lines = { $first } ({ $count } lines)
progress-boards = Boards
progress-drafts = Rules in the making
progress-labels = { $count ->
    [one] { $name }: { $count } label
   *[other] { $name }: { $count } labels
}
