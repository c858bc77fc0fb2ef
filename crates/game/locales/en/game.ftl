day = Day { $day }
hint-first = Tap the ground or the water to build.
hint-second = Tap a roof to go higher, or next door to make a street.
hint-third = Drag to look around. The ivy comes while you are away.
hint-turn = The island makes one change a day. Open Today to choose it.
hint-place = Tap any lit cell to move it there.

refusal-margin = The edge of the sea stays open water. Try a little further in.
refusal-too-tall = Eight floors is as high as a house can go.
refusal-occupied = Something the island built stands here. Erase it first if you want the place.
refusal-nothing-to-erase = There is nothing here to take away.
refusal-nothing-to-paint = There is no house here to paint.
steps-skipped = The island has changed since then, so { $count ->
        [one] one step was
       *[other] { $count } steps were
    } skipped.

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
card-laid = Its first brick was laid { $age } ago.
card-since = It has stood here for { $age }.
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
card-came = Came to the island { $age } ago.
card-go-home = See their home
wild-grass = Tufts of grass have come up.
wild-flowers = Flowers are out.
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
        [2] Ivy reached the windows of { away-houses }, and flower boxes came out.
        [3] Moss found { $count ->
            [one] the roof
           *[other] the roofs
        } of { away-houses }.
        [4] Ivy climbed high on { away-houses }.
        [5] Ivy reached the eaves of { away-houses }.
       *[other] The ivy thickened on { away-houses }.
    }
away-grass = Grass came up in tufts.
away-flowers = The meadow came into flower.
away-sapling = { $count ->
        [one] A sapling
       *[other] { $count } saplings
    } came up on the meadow.
away-tree = { $count ->
        [one] A wild tree now stands
       *[other] { $count } wild trees now stand
    } on the meadow.
away-crowns = The woods grew fuller.
away-more = { $count ->
        [one] One more day is
       *[other] { $count } more days are
    } in the logbook.
away-post = { $title }, { $age } ago.
away-turn = Today’s change is yours to choose.
island-grown = This island is grown, and its days are quiet. You might found another.

## The plan and the Great Sea

plan-round = Round { $round } of the Great Sea
plan-open = Choose today’s change, or leave it to the island at midnight.
plan-quiet = The island would have a quiet day. You may still choose a change.
plan-offer = { $does } { $count ->
        [one] One place.
       *[other] { $count } places.
    }
turn-land-rose = New land rose from the sea.
turn-overtaken = Midnight came first, so the island chose for itself. Today’s turn is open.
turn-watch = Watch the neighbours take their turns.
turn-next-island = It is now { $island }’s turn.
post-island-gone = That island has been removed. It can be brought back on the Great Sea.
sea-status-today = Round { $round }. It is { $island }’s turn.
sea-status-tomorrow = Round { $round } begins at midnight, with { $island }.
founding-name-taken = There is already an island called { $island }.
founding-too-many = A sea holds at most { $most } islands.
founding-no-more = This sea can have no more new islands. One that was removed can be brought back.
founding-last-island = This is your only island. Found another before you remove it.
founding-bad-name = An island’s name is one line of 1 to 40 characters.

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
imported = The sea was imported. The one before it can be brought back from the menu.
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
at-a-neighbours = A neighbour’s island
code-refused = That did not open
code-none = There is no island code in that text. A code starts with “ivy”.
code-damaged = The code is cut short or mistyped. Ask for it again, and copy all of it.
code-newer = The code was made by a newer Ivyholm. Update the game to open it.
code-too-long = That is more than 64 KiB of text. Paste just the code or its link.
adopted-own = This copy of { $island } is yours to build on.
adopted-wild = { $island } is now your neighbour on the Great Sea.
timelapse-now = Today
timelapse-ago = { $age } ago

## The check of a device.

check-picture-wrong = { $percent }% of it is not as it should be
check-interrupted = the graphics device was lost on the way

## The web build. The first two, and stopped-picture, are packed into the page, and must each be one plain line.

web-description = A calm island where you build a town, and ivy, woods and neighbours come by themselves.
web-advice = The game needs a browser with WebGPU or WebGL 2. Update the browser, or turn on its graphics acceleration.
stopped-elsewhere = Ivyholm is open in another tab
stopped-reload = Your island is safe there. Start again to play here.
stopped-fault = Ivyholm has met a fault
