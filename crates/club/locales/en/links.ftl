## Damaged links

link-bad-setting = The link's { $setting } was not understood, and was left out.
link-bad-moves = The link's moves from move { $first } on were left out. { $error }
link-not-a-number = { $text } is not a number.
link-no-number = The link has lost its number, so its game was left out.
link-bad-number = { $several ->
    [yes] The link's numbers were left out. { $error }
   *[no] The link's number was left out. { $error }
}
link-not-mirrored = The mirrored rule needs all the divisors of one number, so it was left out.
link-bad-items = { $count ->
    [one] The link's list lost { $count } item. { $first }
   *[other] The link's list lost { $count } items. { $first }
}
link-slip = The link's { $part } was left out. Did you mean { $meant }?
link-cut-off = The end of the link seems to be cut off.
link-too-long = A link can have at most { $limit } characters. The rest was left out.
link-too-long-for-qr = This link is too long for a QR code.
