## What the lessons share

lesson-go = Go
lesson-show-more = Show more
lesson-more-on-paper = The list goes on. Press Show more before printing to get the rest.
lesson-described-board = The board that the text describes
lesson-back = Back
lesson-next = Next
lesson-count = { $count } of { $all }
lesson-one-number = This lesson is about all the divisors of one number. Type one, such as 12.
