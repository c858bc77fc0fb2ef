## What people do. Each follows a name, or "Now".

card-doing = Now { $doing }.
card-follow = Follow on foot

doing-asleep = asleep in bed
doing-at-home = at home
doing-pottering = doing odd jobs
doing-fishing = fishing from a boat
doing-strolling = out on an errand
doing-in-square = talking in the square
doing-chatting = talking with the neighbours
doing-sitting = sitting on a bench
doing-resting = taking the evening air
doing-on-balcony = out on the balcony
doing-on-dock = watching the water from the dock
doing-on-ledge = sitting with their feet over the water
doing-on-step = sitting on the doorstep
doing-wishing = waiting by the door, with a wish
doing-admiring = admiring what you built

going-at-home = on the way home
going-working = on the way to work
going-to-play = off to play
going-fishing = putting out to fish
going-strolling = off on an errand
going-in-square = on the way to the square
going-chatting = off to see the neighbours
going-sitting = looking for a bench
going-admiring = off to see what you built

working-keeper = polishing the lamp's brass
working-farmer = hoeing
working-miller = weighing out flour
working-fisher = seeing to the lines
working-librarian = sorting books
working-merchant = showing their wares
working-boatbuilder = shaping a plank
working-gardener = tending flowers
working-shepherd = minding the sheep
working-forester = looking over the trees
working-weaver = selling cloth
working-baker = selling the day's bread
working-healer = gathering herbs
working-carpenter = sawing timber
working-storyteller = telling a tale
working-child = playing

## Walking

hint-walk = Tap where you want to go. Drag to look about.
walk-nowhere = There is nowhere to stand here. Pave a street, or leave some land open.
walk-no-way = No way on foot leads there. Drag to look for another.
walk-there = Here it is, straight ahead.
walk-no-nearer = It lies straight ahead, but no way on foot leads nearer.
walk-nobody-ahead = Nobody is near ahead of you.
walk-under-a-house = Under the houses
walk-under-a-tree = Under a tree
walk-by = { $title } by { $place }
walk-following = { $name } is { $doing }
walk-here = { $place }.
walk-ahead = ahead
walk-left = to the left
walk-behind = behind you
walk-right = to the right
walk-way-on =
    { $rise ->
        [0] down steps { $side }
        [2] up steps { $side }
       *[1] { $side }
    }
walk-ways-on = The way goes on { $ways }.
walk-no-way-on = No way leads on.
walk-person = { $name } is { $side }, { $doing }.
walk-others =
    { $count ->
        [one] One more person is near.
       *[other] { $count } more people are near.
    }
