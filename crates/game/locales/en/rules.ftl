# The rules, in words. The plan, the refusals and the rulebook are all made from these.

change-land = Land
subject-land = New land
does-land = Water becomes sand.
change-meadow = Meadow
subject-meadow = Meadow
does-meadow = Sand becomes meadow.
change-rock = Rock
subject-rock = Rock
does-rock = The ground becomes rock.
change-forest = Forest
subject-forest = Forest
does-forest = Meadow becomes forest.
change-tree = Tree
subject-tree = A tree
does-tree = A tree is planted.
change-house = House
subject-house = A house
does-house = A house of one or two floors is built.
change-path = Path
subject-path = A path
does-path = A stretch of path is laid.
change-field = Field
subject-field = A field
does-field = A field is ploughed.
change-garden = Garden
subject-garden = A garden
does-garden = A house gets a garden.
change-well = Well
subject-well = A well
does-well = A well is sunk.
change-jetty = Jetty
subject-jetty = A jetty
does-jetty = A jetty is built out from the sand.
change-boat = Boat
subject-boat = A boat
does-boat = A boat is launched.
change-harbour = Harbour
subject-harbour = The harbour
does-harbour = The harbour is built.
change-lighthouse = Lighthouse
subject-lighthouse = The lighthouse
does-lighthouse = The lighthouse is lit.
change-library = Library
subject-library = The library
does-library = The library opens.
change-windmill = Windmill
subject-windmill = A windmill
does-windmill = A windmill is raised.
change-market = Market
subject-market = The market
does-market = The market opens.
change-ruin = Ruin
subject-ruin = A ruin
does-ruin = Something very old is found.
change-inhabitant = Inhabitant
subject-inhabitant = An inhabitant
does-inhabitant = Someone moves in, with a trade that fits.
change-animal = Animal
subject-animal = An animal
does-animal = An animal makes its home.

## Names as they stand inside a sentence

noun-land = land
noun-meadow = meadow
noun-rock = rock
noun-forest = forest
noun-tree = tree
noun-house = house
noun-path = path
noun-field = field
noun-garden = garden
noun-well = well
noun-jetty = jetty
noun-boat = boat
noun-harbour = harbour
noun-lighthouse = lighthouse
noun-library = library
noun-windmill = windmill
noun-market = market
noun-ruin = ruin
noun-inhabitant = inhabitant
noun-animal = animal
noun-keeper = keeper
noun-farmer = farmer
noun-miller = miller
noun-fisher = fisher
noun-librarian = librarian
noun-merchant = merchant
noun-boatbuilder = boatbuilder
noun-gardener = gardener
noun-shepherd = shepherd
noun-forester = forester
noun-weaver = weaver
noun-baker = baker
noun-healer = healer
noun-carpenter = carpenter
noun-storyteller = storyteller
noun-child = child
noun-sheep = sheep
noun-rabbit = rabbit
noun-goat = goat
noun-fox = fox
noun-deer = deer
noun-gull = gull
noun-crab = crab
noun-cat = cat
noun-dog = dog

## Conditions

condition-water = the cell is water
condition-sand = the ground is sand
condition-meadow = the ground is meadow
condition-rock = the ground is rock
condition-land = the cell is land
condition-sand-or-meadow = { $change ->
        [well] the ground is sand, meadow or paved land
        [market] the ground is sand, meadow or paved land
       *[other] the ground is sand or meadow
    }
condition-wild-ground = the ground is forest, rock or meadow
condition-house = a house stands on the cell
condition-free = { $change ->
        [well] the cell is a free one inside the margin or lies in a square, clear of its edges
        [market] the cell is a free one inside the margin or lies in a square, clear of its edges
       *[other] the cell is a free one inside the margin
    }
condition-coast = water lies beside it
condition-inland = no water lies beside it
condition-no-animal = no animal lives on it
condition-shore-beside = land or a house lies beside it
condition-green-beside = meadow or forest lies beside it (for the very first, sand on all four sides)
condition-coast-or-rock = water or rock lies beside it
condition-woods-around = two trees or forest cells lie around it
condition-three-sides = land lies on three sides of it
condition-no-house-beside = no house stands beside it
condition-village-near = a house or a path lies within 3, unless it is the first house
condition-leads-somewhere = a house, path, well, jetty, harbour, lighthouse, library, windmill or market lies beside it
condition-no-square = it leaves no corner with path on every side
condition-house-within-2 = a house stands within 2
condition-house-within-3 = a house stands within 3
condition-house-within-6 = a house stands within 6
condition-gardenless-house = a house that has no garden stands beside it
condition-no-well-near = no well stands within 5
condition-sand-beside = sand lies beside it
condition-mooring-beside = a jetty or harbour that has no boat lies beside it
condition-jetty-within-3 = a jetty stands within 3
condition-path-beside = a path lies beside it
condition-two-fields = two fields lie within 3
condition-two-paths = two paths lie beside it
condition-lonely = no house stands within 4
condition-room = fewer than two people live in it
condition-liked = some species likes it
condition-one-house = the island has a house
condition-two-houses = the island has two houses
condition-three-houses = the island has three houses
condition-five-houses = the island has five houses
condition-two-inhabitants = two people live on the island
condition-a-sailor = someone lives on the island to sail it
condition-thirty-land = the island has 30 cells of land
condition-rock-share = rock would be at most a twelfth of the land
condition-forest-share = forest would be at most a quarter of the land
condition-field-share = there would be at most two fields to a house
condition-animal-share = there would be at most one animal to eight cells of land
condition-only-one = the island has none yet
condition-at-most-two = the island has fewer than two
condition-at-most-three = the island has fewer than three

waits-houses = { $subject } waits for { $count ->
        [one] one more house
       *[other] { $count } more houses
    }.
waits-land = { $subject } waits for { $count ->
        [one] one more cell of land
       *[other] { $count } more cells of land
    }.
waits-people = { $subject } waits for { $count ->
        [one] one more inhabitant
       *[other] { $count } more inhabitants
    }.
waits-one-house = { waits-houses }
waits-two-houses = { waits-houses }
waits-three-houses = { waits-houses }
waits-five-houses = { waits-houses }
waits-field-share = { waits-houses }
waits-thirty-land = { waits-land }
waits-rock-share = { waits-land }
waits-forest-share = { waits-land }
waits-animal-share = { waits-land }
waits-two-inhabitants = { waits-people }
waits-a-sailor = { waits-people }
waits-only-one = { $subject } stands already, and an island has only one.
waits-at-most-two = { $subject } cannot come: there are two already.
waits-at-most-three = { $subject } cannot come: there are three already.
waits-place = { $subject } waits for a place where { $conditions }.
list-more = { $list }, { $item }
list-last = { $list } and { $item }

## What each trade and species needs

needs-keeper = a lighthouse without a keeper
needs-farmer = a field
needs-miller = a windmill without a miller
needs-fisher = a jetty, a boat or a harbour, or a house on sand
needs-librarian = a library without a librarian
needs-merchant = the market
needs-boatbuilder = a jetty
needs-gardener = a garden
needs-shepherd = a sheep
needs-forester = forest
needs-weaver = two houses on the island
needs-baker = three houses on the island
needs-healer = four houses on the island
needs-carpenter = nothing
needs-storyteller = nothing
needs-child = a grown housemate
needs-sheep = meadow
needs-rabbit = meadow
needs-goat = ground on or beside rock
needs-fox = forest
needs-deer = forest
needs-gull = sand on the coast
needs-crab = sand on the coast
needs-cat = a house within 2
needs-dog = a house within 2
variety-needs = A { $kind } needs { $need }.

## Refusals

illegal-condition = { $subject } can come only if { $condition }.
illegal-variety = { $subject } cannot come as a { $kind }.
turn-taken = Today’s turn has been taken. The next comes after midnight.
turn-not-rolled = This island joined after the Turn Timers were rolled. Its first turn is in Round { $round }.
turn-first-in = This island is new to the sea. Its first turn comes { $count ->
        [one] tomorrow
       *[other] the day after tomorrow
    }.
turn-same-effect = A Rewrite swaps an effect for a different one.
turn-out-of-order = It is { $island }’s turn first.
turn-long-title = A title may be at most { $most } characters long.
turn-long-lore = Lore may be at most { $most } characters long.
turn-bad-order = The order must name each of change, lists, overgrowth and settlers once.
turn-no-such-effect = The island has no such List, or the List has no such effect.
turn-rewrite-too-soon = A List can be rewritten once in seven Rounds. The next time is in { $rounds ->
        [one] one more
       *[other] { $rounds } more
    }.
turn-no-boat = An island needs a boat to sail, and sails once in a turn.
turn-bad-voyage = A voyage brings a tree or an animal to another island of the sea.
turn-no-room = { $subject } has no legal place on that island.
turn-refused = The turn was refused.

## The rulebook

rulebook-words = Words
rulebook-words-text = Beside means sharing an edge, and around means sharing an edge or a corner. Within 3 means at most three steps away, each to a cell around. A cell is free when it has no house, structure, paving or canal. A canal is still land, and a quay still water. Where a rule asks for a path, paving will do. Levels bind no rule. The margin is the two outer rings of the sea.
rulebook-turns = Rounds and turns
rulebook-turns-text = One Round is one day, and every island has one turn in it. Whenever all Turn Timers are spent, each island rolls 1 to 100 and the next Round begins; the lowest timer goes first. A turn is all the Mandatory Actions in any order, then any Optional ones. If you have not taken your turn by midnight, the island decides.
rulebook-mandatory = { $name } [Mandatory]
rulebook-optional = { $name } [Optional]
action-change = Daily change
action-change-text = The island makes one of the twenty changes below, where its rule allows. A rule is checked when the change is made, and what stands stays. No rule binds your own building.
action-lists = Lists
action-lists-text = One effect is drawn at random from one of the island’s Lists, and the island places it. An effect with no place does nothing.
action-overgrowth = Overgrowth
action-overgrowth-text = Sand that has lain inland for 14 days becomes meadow, whatever stands on it. Saplings become trees at three days. A few inland cells rise one level toward the island’s own hills, never within 2 of what you have built or shaped.
action-settlers = Settlers
action-settlers-text = While five or more houses stand empty, up to three inhabitants come, and up to three paths.
action-rewrite = Rewrite
action-rewrite-text = Once in seven Rounds, one effect of a List may be swapped for another.
action-sail = Sail
action-sail-text = An island with a boat may bring a tree or an animal to another island.
rulebook-rule = { $does } It is legal when { $conditions }.

## A turn in plain words

step-change = Your change
step-lists = What the List brings
step-overgrowth = Meadow and trees spread
step-settlers = Settlers move in
effect-land = { $count ->
        [0] nothing
        [one] new land
       *[other] twice the new land
    }
effect-meadow = meadow
effect-rock = a rock
effect-tree = a tree
effect-animal = an animal
came-land = { $count ->
        [one] New land
       *[other] Two pieces of new land
    } rose from the sea.
came-meadow = A patch of sand turned green.
came-rock = A rock came to light.
came-tree = A tree came up by itself.
came-animal = An animal found its way here.

## What else a post records

post-drew = Drew { $effect }.
post-drew-nothing = (Drew { $effect }, which found no place.)
post-drew-part = Drew { $effect }, of which one found no place.
post-meadow = { $count ->
        [one] One cell
       *[other] { $count } cells
    } of sand turned to meadow.
post-trees = { $count ->
        [one] A sapling became a tree.
       *[other] { $count } saplings became trees.
    }
post-settlers = { $count ->
        [one] One settler
       *[other] { $count } settlers
    } came.
post-paths = Settlers laid { $count ->
        [one] a path.
       *[other] { $count } paths.
    }
post-rewrite = Rewrote { $old } as { $new }.
post-sail = Sailed to { $island } with { $gift ->
        [tree] a tree.
       *[animal] an animal.
    }
post-rewrite-plainly = Rewrote the island’s List: { $new } in place of { $old }.
post-gift = A boat from { $island } brought { $gift ->
        [tree] a tree
       *[animal] an animal
    } as a gift.
post-clock = The clock had run { $count ->
        [one] a day
       *[other] { $count } days
    } fast and was set back, so the dates before this one are ahead, and some come twice.
post-next = Next: { $island }.
round = Round { $round }
post-when = { round } · { $date }
post-day = { $day ->
        [0] Before you came
       *[other] Day { $day }
    } · { $date }
date = { $day } { month } { $year }
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
# In a search, a number after one of these words belongs to it.
search-counters = Day Round
by-auto = the island’s choice
by-player = your choice
by-routine = Claude’s choice
