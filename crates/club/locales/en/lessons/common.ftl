## What the lessons share

lesson-go = Go
lesson-show-more = Show more
lesson-more-on-paper = The list goes on. Press Show more before printing to get the rest.
saved-left-alone = { $causes } It is left as it is.
saved-earlier-lost = Something that you added earlier could not be kept. { $cause }
saved-refused = This browser is not saving your work. You can carry on until you close the tab.
saved-earlier-damaged = It is damaged.
lesson-described-board = The board that the text describes
lesson-back = Back
lesson-next = Next
lesson-count = { $count } of { $all }
lesson-one-number = This lesson is about all the divisors of one number. Type one, such as 12.
saved-newer = Some saved work cannot be read, because a newer copy of this game saved it.
saved-too-large = Some saved work cannot be read, because it is too large.
saved-damaged = Some saved work cannot be read, because it is damaged.
