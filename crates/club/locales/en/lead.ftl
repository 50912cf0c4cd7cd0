## Run the week

lead-title = Run the week
lead-how = Press Next, or a clicker, to go through the hour. Each answer stays hidden until you ask
    for it.
lead-start = Start the hour
lead-print = Print the sheets and your key
lead-stop = You can stop here
lead-spare = That was the heart of this week. With time to spare, pick an extra.
lead-steps = All steps
lead-previous = Previous
lead-next = Next
lead-answer = Answer
lead-tips = Tips
lead-stuck = If stuck
lead-quick = If quick
lead-step = { $number }. { $title }
lead-busy = Getting the week ready
