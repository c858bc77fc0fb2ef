discovered = Discovered: { $discoveries }
discovered-one = Discovered: { $discoveries }. { $about }

# A hint is a riddle, but leaves out no condition.

discovery-lamp = A lamplit street
discovery-lamp-about = Two doors face each other over the cobbles, and share a lamp.
discovery-lamp-hint = Two front doors like to look at each other, across one cell of level ground.

discovery-dormer = Dormer windows
discovery-dormer-about = A ridge three houses long has room for windows in its roof.
discovery-dormer-hint = What might a roof have room for, if it ran straight over three houses of one height?

discovery-water-steps = Water steps
discovery-water-steps-about = A house with one foot on land has steps down to the sea.
discovery-water-steps-hint = Build at sea level, with a door on the land and open sea on two sides.

discovery-washing = A washing line
discovery-washing-about = Upstairs neighbours of different colours share a line.
discovery-washing-hint = Two upstairs windows in two colours, and one cell between them. The lower house has two floors, or four or more.

discovery-bunting = Bunting
discovery-bunting-about = Houses of one colour have something to celebrate.
discovery-bunting-hint = Two upstairs windows in one colour, and one cell between them. The lower house has two floors, or four or more.

discovery-courtyard = A courtyard garden
discovery-courtyard-about = Ground that is walled in on every side becomes a garden. It can be up to three cells across.
discovery-courtyard-hint = Leave a little level, unpaved ground with houses on every side, and at most three cells across.

discovery-pond = A lily pond
discovery-pond-about = Water that is walled in grows still, and lilies come.
discovery-pond-hint = Catch a piece of the sea between houses, at most three cells across.

discovery-terrace = A roof terrace
discovery-terrace-about = The middle of a big, level block is flat enough to sit on.
discovery-terrace-hint = Build broad: a house with houses all round it, all of one height, and no Slate on top.

discovery-gateway = A gateway
discovery-gateway-about = A row of five tall houses needs a way through.
discovery-gateway-hint = Five houses in a straight row, each of two floors or more, are a long way to walk round. Keep the middle clear, front and back.

discovery-buttress = Buttresses
discovery-buttress-about = A wall of four floors leans on stone.
discovery-buttress-hint = Four floors against another house could use some support, on a side with level ground.

discovery-belfry = A belfry
discovery-belfry-about = A tower of five floors that rises well above its own low roofs holds a bell.
discovery-belfry-hint = Raise five floors out of a low house, as a chapel does, two clear of all within two cells.

discovery-clock = A clock tower
discovery-clock-about = The highest tower, of five floors or more, tells the time.
discovery-clock-hint = What does the whole town look up to? It has five floors, stands alone, and tops all within three cells.

discovery-timbers = Timber framing
discovery-timbers-about = Cream plaster over a ground floor of another colour shows its beams.
discovery-timbers-hint = Try Cream upstairs, over another colour, on a wall that can be seen.

discovery-awning = Shop awnings
discovery-awning-about = Houses near the market open shops.
discovery-awning-hint = Have a front door within three cells of the market.

discovery-nest = A stork’s nest
discovery-nest-about = A stork likes two floors, open sea and no neighbours.
discovery-nest-hint = Someone with long legs wants exactly two floors in the sea, with no land or house within two cells.

discovery-beacon = A beacon
discovery-beacon-about = A striped tower in the water shows a light after dark.
discovery-beacon-hint = Sailors look for four floors alone in the water, in stripes of two colours.

discovery-kite = A kite
discovery-kite-about = Five floors, no two alike, call for a kite.
discovery-kite-hint = Go up five floors, and never use the same colour twice.
