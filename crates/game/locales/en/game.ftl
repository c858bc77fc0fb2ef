day = Day { $day }
hint-first = Tap the ground or the water to build.
hint-second = Tap a roof to go up, or next door for a street.
hint-third = Drag to look around.
hint-turn = Open Today to choose the day’s change.
hint-pave = Draw a street. On water it is a quay, or a bridge between banks.
hint-raise = Draw over land or quays to lift them one level.
hint-dig = Draw to lower the land. At sea level it becomes a canal.
hint-gap = Erase a lower floor for an arch, a gate or stilts.
hint-neighbour = A neighbour’s town is theirs. To build here, take a copy.
hint-place = Tap any lit cell to move it there.
hint-place-further = Turn the view or zoom out to see where else it can go.
hint-place-only = This is the only place for it today.
undone-here = Your last edit, which was here, is undone.
undone-old = An edit from { $age } ago is undone. Redo brings it back.
redone-here = Your edit here is made again.

refusal-margin = The edge of the sea stays open water. Try a little further in.
refusal-too-tall = Eight floors is as high as a house can go.
refusal-occupied = Something the island built stands here. Erase it first if you want the place.
refusal-nothing-to-erase = { $ground ->
        [rock] Rock is the island’s own ground, and stays. You can build on it.
        [forest] Old forest is the island’s own ground, and stays. You can build in it.
       *[other] There is no house, tree, path or paving here to take away.
    }
refusal-nothing-to-paint = There is no house here to paint.
refusal-no-such-floor = There is no floor there to take out.
refusal-floor-taken = There is a floor there already.
refusal-canal = To fill a canal, use Raise.
refusal-pave-first = Water cannot be raised. Pave it first, to make a quay.
refusal-too-high = Five levels is as high as the land can go.
refusal-too-low = This is water already, and can go no deeper.
refusal-lowest-quay = A quay can go no lower. Erase takes it up.
stroke-passed-over = Part of the stroke was left out. { $why }
steps-skipped = The island has changed since then, so { $count ->
        [one] one step was
       *[other] { $count } steps were
    } skipped.

ago = { $age } ago
days-ago = { $count ->
        [0] today
        [1] yesterday
       *[other] { ago }
    }
duration-minutes = { $count ->
        [0] a moment
        [one] a minute
       *[other] { $count } minutes
    }
duration-hours = { $count ->
        [one] an hour
       *[other] { $count } hours
    }
duration-days = { $count ->
        [one] a day
       *[other] { $count } days
    }
duration-weeks = { $count } weeks
duration-months = { $count } months
duration-years = { $count ->
        [one] a year
       *[other] { $count } years
    }

colour-0 = Coral
colour-1 = Apricot
colour-2 = Ochre
colour-3 = Straw
colour-4 = Sage
colour-5 = Fern
colour-6 = Mint
colour-7 = Lagoon
colour-8 = Sky
colour-9 = Cornflower
colour-10 = Lavender
colour-11 = Rose
colour-12 = Barn red
colour-13 = Sandstone
colour-14 = Cream
colour-15 = Slate

## The card of a cell

ground-water = Open water
ground-sand = Sand
ground-meadow = Meadow
ground-rock = Rock
ground-forest = Forest
card-house = { $floors ->
        [one] A cottage
       *[other] A house of { $floors } floors
    }
card-tower = A tower of { $floors } floors
card-castle = { $floors ->
        [one] A castle wall
       *[other] A castle wall of { $floors } floors
    }
card-paved = Its paving was last laid { $when }.
card-dug = It was dug { $when }.
card-level = It lies { $level ->
        [one] one level
       *[other] { $level } levels
    } above the shore.
piece-street = A street
piece-square = A square
piece-quay = A quay
piece-footbridge = A footbridge
piece-boardwalk = A boardwalk
piece-canal = A canal
piece-battlements = It has battlements, with a walk behind them.
piece-vault = A vault leads through it.
piece-arcade = It has an arcade on pillars.
piece-stilts = It stands on stilts.
piece-overhang = It hangs out on brackets.
piece-steps = Steps lead down from it.
said-cell = { $title }. { $more }
said-floor = Floor { $floor } of { $all }.
said-gap = Floor { $floor } of { $all } is a gap.
card-laid = Its first brick was laid { $when }.
card-since = It came { $when }.
card-self-sown = It sowed itself on the meadow.
card-by-boat = It came by boat, as a gift from { $island }.
card-by-itself = It came of its own accord.
card-settler = Settled here on finding an empty house.
card-settlers-path = Settlers laid it.
card-undisturbed = Undisturbed for { $age }.
card-footing = A house built here stands on a stone footing.
card-ivy = { $stage ->
        [0] The ivy has yet to find it.
        [1] Ivy is starting at its foot.
        [2] Ivy has reached the windows.
        [3] The first moss is on its roof.
        [4] Ivy is well up its walls.
       *[5] Ivy hangs at its eaves, and the roof is mossy.
    }
card-entry = { $when }. { $entry }
card-lives-here = { $name } the { $kind } lives here.
card-resident = { $name } the { $kind }
card-came = Came to the island { $when }.
card-go-home = See their home
wild-grass = Tufts of grass have come up.
wild-flowers = { $season ->
        [snow] Its flowers are waiting for the spring.
       *[green] Flowers are out.
    }
wild-sapling = A sapling has taken root.
wild-tree = A wild tree grows here.

## The card that greets a returning player

away-title = While you were away
away-for = You were gone for { $age }.
away-houses = { $count ->
        [one] one house
       *[other] { $count } houses
    }
away-ivy = { $stage ->
        [1] The first ivy leaves opened on { away-houses }.
        [2] Ivy reached the windows of { away-houses }{ $season ->
            [snow] {"."}
           *[green] , and flower boxes came out.
        }
        [3] { $season ->
            [snow] The ivy spread over { away-houses }.
           *[green] Moss found { $count ->
                [one] the roof
               *[other] the roofs
            } of { away-houses }.
        }
        [4] Ivy climbed high on { away-houses }.
        [5] Ivy reached the eaves of { away-houses }.
       *[other] The ivy thickened on { away-houses }.
    }
away-cottages = The islanders built { $count } cottages.
away-grass = Grass came up in tufts.
away-flowers = { $season ->
        [snow] The meadow thickened under the snow.
       *[green] The meadow came into flower.
    }
away-sapling = { $count ->
        [one] A sapling
       *[other] { $count } saplings
    } came up on the meadow.
away-tree = { $all ->
        [one] A wild tree now stands
       *[other] { $all } wild trees now stand
    } on the meadow{ $older ->
        [0] {"."}
       *[other] , { $count } of them new.
    }
away-crowns = The woods grew fuller.
away-more = { $count ->
        [one] One more day is
       *[other] { $count } more days are
    } in the logbook.
away-post = { $title } ({ $when })
away-winter = The island now keeps your own hours and seasons, and it is winter.
away-turn = Today’s change is yours to choose.
island-grown = This island is grown, and its days are quiet. You might found another.

## The plan and the Great Sea

plan-open = Choose one change. If you don’t, the island chooses at midnight.
plan-quiet = The island would have a quiet day. You may still choose a change.
turn-land-rose = New land rose from the sea.
turn-meet = Meet { $name }.
turn-settler = { $name } the { $kind } has moved in, too.
turn-overtaken = Midnight came first
turn-overtaken-about = The day ended while you were placing your change, so the island chose for itself.
turn-lore-kept = Your line is kept for when you next choose { $change }: “{ $lore }”
turn-go-first = Go to { $island }, and take its turn.
clock-corrected = The clock has gone back { $count } days. All that grew stays, and the logbook’s dates go on from today.
standing-wish-too-long = A standing wish may be at most { $most } characters long.
counsel-waits = See Claude’s choice: { $change }.
counsel-drop = Drop Claude’s choice: { $change }.
counsel-taken = Claude took today’s turn: { $title }. { $lore }
counsel-came = Claude has chosen for { $island }. Its choice waits on Today.
counsel-kept = Claude took { $island }’s turn: { $title }.
counsel-midnight = Midnight came before Claude’s choice was taken, so the island chose for that day. You can still use it.
counsel-turn-taken = Today’s turn was taken without Claude’s choice, which can wait for tomorrow.
counsel-place-gone = Claude’s place has changed since it chose. { $why } Its words are kept, and you can put it elsewhere.
answer-missing = There is no choice in this text. Copy the chat’s whole reply, with the part in curly brackets.
answer-is-the-plan = This is the plan itself. Paste it into a chat, and bring back the chat’s reply.
answer-broken = The part in curly brackets is cut short or garbled, or names no change. Copy the whole reply, or ask the chat again.
answer-several = This text has { $count } different choices. Paste only the one that you want.
answer-illegal = This choice cannot be made. { $why } Tell the chat so, and it can choose again.
answer-too-long = A reply may be at most { $most } characters long.
answer-cut = The reply’s words were cut short, since a title holds { $title } characters and lore { $lore }.
answer-still-open = Today’s turn is still open.
turn-watch = Watch the neighbours take their turns.
turn-next-island = Go to { $island }, whose turn it is.
post-island-gone = That island is no longer on the Great Sea.
sea-status-today = Round { $round } of the Great Sea is your Day { $day }. It is { $island }’s turn.
sea-status-tomorrow = Round { $round }, your Day { $day }, begins at midnight, with { $island }.
founding-name-taken = There is already an island called { $island }, on the sea or among those removed.
island-founded = { $island } has joined the sea. Its row in the list lets you visit, rename or remove it.
founding-too-many = A sea holds at most { $most } islands.
founding-no-more = This sea can have no more new islands. One that was removed can be brought back.
founding-last-island = This is your only island. Found another before you remove it.
founding-bad-name = An island’s name is one line of 1 to 40 characters, not all of them invisible.

## Saves and failures

recovered-title = Your island is safe
recovered-backup = The save could not be read, so the newest good backup was opened.
recovered-nothing-title = The save could not be read
recovered-nothing = Neither the save nor any backup could be read, so this is a new island.
recovered-set-aside = The unreadable files are kept in { $folder }.
save-failed = The island is not being saved: { $cause }. The game will keep trying. Until then, Export in the menu keeps a copy.
save-failed-at-close = The last changes are not saved. Export the sea from the menu, or close again to lose them.
save-lost = The last changes could not be saved, so this is the save before them.
save-set-aside = A damaged file was set aside as { $file }.
logbook-lost-title = Part of the logbook is missing
logbook-lost = No copy of { $count } old posts can be read, so they are left out. The rest of the sea is whole.
save-no-backup = The sea is saved, but a backup of it is not: { $cause }.
file-kept = It was saved as { $file }.
file-interrupted = the picture was interrupted. Try again
file-failed = The file was not saved: { $cause }.
postcard-town-code = The island is too large for the postcard’s QR code, so that holds only the town.
postcard-no-code = The town is too large for a QR code, so the postcard has none. Share has its link.
postcard-no-caption = This browser’s privacy setting keeps lettering out of pictures, so the postcard has no caption.
imported = The sea was imported. The one before it is in the menu, under Earlier seas.
gone-back = You are back on this sea. The one that you left is in the menu, under Earlier seas.
earlier-sea = Day { $day }, { $count ->
        [0] no houses
        [one] one house
       *[other] { $count } houses
    }
import-too-large = it is larger than { $most } MiB, which a browser cannot take in. The app can
import-failed = Nothing was imported: { $cause }.
stopped-picture = Ivyholm cannot draw its island
stopped-home = Ivyholm cannot open your sea
stopped-cause = The cause: { $cause }.
stopped-untouched = Your save has not been touched.
stopped-saved = Your island is saved. Start the game again to go on.
stopped-unsaved = The last changes could not be saved. Start the game again to go on from the save before them.

## Sharing

visiting = Visiting
not-on-a-visit = You are visiting a friend’s island, which has no turns or logbook here. Go home for your own.
at-a-neighbours = A neighbour’s island
code-refused = That did not open
code-none = There is no island code in that text, and no town from Townscaper. A code starts with “ivy”.
code-damaged = The code is cut short or mistyped. Ask for it again, and copy all of it.
code-newer = The code was made by a newer Ivyholm. Update the game to open it.
code-too-long = That is more than 64 KiB of text, or 256 KiB for a Townscaper town. Paste just the code or its link.
adopted-own = This copy of { $island } is yours to build on. Your other islands are on the Great Sea.
adopted-wild = { $island } is now your neighbour on the Great Sea.
timelapse-now = Today
timelapse-ago = { $age } ago

## The check of a device.

check-picture-wrong = { $percent }% of it is not as it should be
check-interrupted = the graphics device was lost on the way

## The web build. Those that start with web-, and stopped-picture, are packed into the page, and must each be one plain line.

web-description = A calm island where you build a town, and ivy, woods and neighbours come by themselves.
web-advice = The game needs a browser with WebGPU or WebGL 2. Update the browser, or turn on its graphics acceleration.
web-undownloaded = Part of Ivyholm did not download
web-undownloaded-advice = Check the connection, and try again. Your island has not been touched.
web-retry = Try again
stopped-elsewhere = Ivyholm is open in another tab
stopped-reload = Your island is safe there. Start again to play here.
stopped-export = The last changes in this tab could not be saved. Export them, and import the file where you play on.
stopped-fault = Ivyholm has met a fault
