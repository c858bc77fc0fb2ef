## Towns from Townscaper

town-cut-short = That Townscaper string is cut short: it ends in the middle of a column. Copy all of it.
town-damaged = That Townscaper string is damaged: some of it is missing or mistyped. Copy it again.
town-empty = That Townscaper town is empty.
town-other-file = That file is not a Townscaper town, and holds no island code. To open an exported sea, use Import in the menu.
town-file-too-large = That file is larger than 16 MiB, which no Townscaper town is.
town-file-cut-short = That Townscaper file is cut short. Copy it again.
town-file-damaged = That Townscaper file is damaged at line { $line }.
town-file-miscounted = That Townscaper file is damaged: its columns count more or fewer blocks than it holds.
town-frame-count = { $inside } of { $all } columns are in the frame.
town-frame-empty = Nothing is in the frame.
town-brought = A town from Townscaper
town-all-came = { $count ->
    [one] Its one column came over.
   *[other] All { $count } columns came over.
}
town-some-came = { $count ->
    [one] One column came over.
   *[other] { $count } columns came over.
}
town-columns-left = { $count ->
    [one] One lay outside the frame, and was left out.
   *[other] { $count } lay outside the frame, and were left out.
}
town-floors-left = { $count ->
    [one] One floor was too high, and was left out.
   *[other] { $count } floors were too high, and were left out.
}
town-next = On a copy of your own, ivy will climb and people will settle.

## A friend’s island, come again

kin-own = Your own { $island }
kin-own-about = This code was made on your own sea. Looking at it changes nothing on { $island }.
kin-newer = News from { $island }
kin-newer-about = This code is newer than your neighbour. What has changed is lit in gold.
kin-same = { $island } is up to date
kin-same-about = Your neighbour came from this code.
kin-older = An older { $island }
kin-older-about = Your neighbour { $island } came from a newer code than this one.
kin-namesake = Is this { $island }?
kin-namesake-about = You have a neighbour of this name, but there is no telling whether it is the same island, or which is newer.
kin-is-it = Yes, make { $island } like this
kin-is-another = No, add it as another neighbour
kin-keep = Keep { $island } as it is
kin-replace = Replace { $island } with this all the same
kin-go = Go to { $island }
kin-only-days = Days have passed there, and its town is the same.
kin-built = { $count ->
    [one] A new house
   *[other] { $count } new houses
}
kin-altered = { $count ->
    [one] A house has changed
   *[other] { $count } houses have changed
}
kin-razed = { $count ->
    [one] A house has gone
   *[other] { $count } houses have gone
}
kin-shaped = { $count ->
    [one] The land is shaped anew in one place
   *[other] The land is shaped anew in { $count } places
}
kin-landmark = A new { $kind }
kin-newcomers = { $others ->
    [0] { $name } has settled
    [one] { $name } and one other have settled
   *[other] { $name } and { $others } others have settled
}
kin-updated = Your neighbour { $island } now looks like this. Its logbook is kept.
