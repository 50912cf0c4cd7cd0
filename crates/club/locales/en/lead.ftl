## Run the week

lead-title = Run the week
lead-how = Print first, and read the key’s first two pages. In class, Next or a clicker goes on. An
    answer shows only when you press Answer.
lead-start = Start the hour
lead-print = Print the sheets and your key
lead-stop = You can stop here
lead-spare = That was the whole hour. With time to spare, pick an extra.
lead-steps = All steps
lead-previous = Previous
lead-next = Next
lead-answer = Answer
lead-tips = Tips
lead-stuck = If stuck
lead-quick = If quick
lead-step = { $number }. { $title }
lead-busy = Getting the week ready
