discovered = Discovered: { $discovery }
discoveries-count = { $found } of { $all } found
discoveries-about = Houses answer to their heights and colours, and to one another. These are the answers on your islands.
discoveries-missing = Still to find
discovery-see = See it

discovery-lamp = A lamplit street
discovery-lamp-about = Two doors face each other over the cobbles, and share a lamp.
discovery-lamp-hint = Neighbours like to look across a street at each other.

discovery-dormer = Dormer windows
discovery-dormer-about = A ridge three houses long has room for windows in its roof.
discovery-dormer-hint = What might a long, level roof have room for?

discovery-water-steps = Water steps
discovery-water-steps-about = A house with one foot on land has steps down to the sea.
discovery-water-steps-hint = Build where the land ends, with more water than one dock needs.

discovery-washing = A washing line
discovery-washing-about = Upstairs neighbours of different colours share a line.
discovery-washing-hint = Two upstairs windows, one narrow street, two colours.

discovery-bunting = Bunting
discovery-bunting-about = Houses of one colour have something to celebrate.
discovery-bunting-hint = The same narrow street, dressed alike on both sides.

discovery-courtyard = A courtyard garden
discovery-courtyard-about = Ground that is walled in on every side becomes a garden. It can be up to three cells across.
discovery-courtyard-hint = Leave a little ground with no way out.

discovery-pond = A lily pond
discovery-pond-about = Water that is walled in grows still, and lilies come.
discovery-pond-hint = Catch a piece of the sea.

discovery-terrace = A roof terrace
discovery-terrace-about = The middle of a big, level block is flat enough to sit on.
discovery-terrace-hint = Build broad, and all of one height.

discovery-gateway = A gateway
discovery-gateway-about = A row of five tall houses needs a way through.
discovery-gateway-hint = A long, tall row is a long way to walk around.

discovery-buttress = Buttresses
discovery-buttress-about = A wall of four floors leans on stone.
discovery-buttress-hint = A tall wall in a street could use some support.

discovery-belfry = A belfry
discovery-belfry-about = A tower of five floors that rises well above its own low roofs holds a bell.
discovery-belfry-hint = Raise a tower out of a low house, as a chapel does.

discovery-clock = A clock tower
discovery-clock-about = The highest tower, of five floors or more, tells the time.
discovery-clock-hint = What does the whole town look up to?

discovery-timbers = Timber framing
discovery-timbers-about = Cream plaster over a ground floor of another colour shows its beams.
discovery-timbers-hint = Try cream, but not from the ground up.

discovery-awning = Shop awnings
discovery-awning-about = Houses near the market open shops.
discovery-awning-hint = Live within earshot of the market.

discovery-nest = A stork’s nest
discovery-nest-about = A stork likes two floors, open sea and no neighbours.
discovery-nest-hint = Someone with long legs wants a quiet roof, far out at sea.

discovery-beacon = A beacon
discovery-beacon-about = A striped tower in the water shows a light after dark.
discovery-beacon-hint = Sailors look for a tall tower in stripes.

discovery-kite = A kite
discovery-kite-about = Five floors, no two alike, call for a kite.
discovery-kite-hint = Never use the same colour twice, and keep going up.
