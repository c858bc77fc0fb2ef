# What an island says of its player’s town. Saves hold wordings by number, so none may be moved.

## Places

place-name-tower = the { $name } Tower
place-kind-tower = A tower
place-tower-0 = There is a new tower, and by noon everyone was calling it { $place }.
place-tower-1 = The town has somewhere new to look up to, and has named it { $place }.
place-tower-2 = The gulls have found a new height to sit at. Below them it is known as { $place }.
scene-tower-0 = The shadow of { $place } went round the town, telling everyone the time.
scene-tower-1 = A cloud was caught on { $place } for most of the morning.
scene-tower-2 = The jackdaws held a parliament on { $place }, and nothing was decided.
scene-tower-3 = Someone waved from the top of { $place }, or else shook a duster.
scene-tower-4 = The sun left { $place } last, as it always does.
scene-tower-5 = A paper dart from { $place } is still unaccounted for.
scene-tower-6 = The stairs of { $place } have been counted again, with a new result.
scene-tower-7 = The moon balanced on { $place } for about a minute.

place-name-square = { $name } Square
place-kind-square = A square
place-square-0 = The town has a square, called { $place }, and people have started to cross it on purpose.
place-square-1 = Enough paving has come together to need a name, and the name is { $place }.
place-square-2 = The pigeons have declared { $place } open.
scene-square-0 = A game of something was played in { $place }, with rules to follow.
scene-square-1 = The pigeons in { $place } all went up at once, and forgot why.
scene-square-2 = A hat crossed { $place } by itself.
scene-square-3 = Two people met in { $place } by accident, for the fifth day running.
scene-square-4 = Chairs have been left out in { $place }, and are turning to face the sun.
scene-square-5 = A rumour went into { $place } small, and came out enormous.
scene-square-6 = A dragon has been chalked in { $place }, and everyone steps round it.
scene-square-7 = At midnight { $place } was empty, and looked twice the size.

place-name-lane = { $name } Lane
place-kind-lane = A lane
place-lane-0 = The new paving is called { $place }, and already has a puddle of its own.
place-lane-1 = Someone has chalked a name on the new lane, so { $place } it is.
place-lane-2 = There is a new way to go, by { $place }, and everyone is going it.
scene-lane-0 = Someone went down { $place } whistling, and left the tune in three houses.
scene-lane-1 = A cheese got loose in { $place }, and was headed off.
scene-lane-2 = There is a loose cobble in { $place } that says “clop”.
scene-lane-3 = The smell of toast came along { $place }, and turned the corner.
scene-lane-4 = A parcel was passed from window to window, the whole length of { $place }.
scene-lane-5 = Two barrows met in { $place }, and are being very polite.
scene-lane-6 = A marble has been travelling down { $place } for days.
scene-lane-7 = The footsteps in { $place } can all be told apart by now.

place-name-bridge = the { $name } Bridge
place-kind-bridge = A bridge
place-bridge-0 = There is a new way across, and it is called { $place }.
place-bridge-1 = People have been going over { $place } all day, only to come back.
place-bridge-2 = The first to cross { $place } stopped in the middle, as everyone will.
scene-bridge-0 = Two people leaned on { $place } for an hour, and agreed about everything.
scene-bridge-1 = A penny was dropped from { $place }, with instructions.
scene-bridge-2 = Someone has been trying the echo under { $place }.
scene-bridge-3 = A spider has built a second bridge, under { $place }.
scene-bridge-4 = A parcel and its owner crossed { $place } in opposite directions.
scene-bridge-5 = The middle of { $place } is where news is exchanged.
scene-bridge-6 = A pair of initials has appeared on { $place }, and is being denied.
scene-bridge-7 = Somebody stopped on { $place } to tie a lace, and stayed for the view.

place-name-canal = the { $name } Canal
place-kind-canal = A canal
place-canal-0 = The sea has been let into town, on condition that it is called { $place }.
place-canal-1 = There is a second town now, upside down in { $place }.
place-canal-2 = A leaf has made the first voyage along { $place }.
scene-canal-0 = A cabbage sailed the length of { $place } without touching the sides.
scene-canal-1 = The light off { $place } was dancing on the ceilings.
scene-canal-2 = A small fish has come up { $place } to see how the other half lives.
scene-canal-3 = A basket went across { $place } on a string, and came back with buns.
scene-canal-4 = The sky lay down in { $place }, and was not disturbed.
scene-canal-5 = Something went “plop” in { $place }, and would not repeat it.
scene-canal-6 = A toy boat is aground in { $place }, with all hands calm.
scene-canal-7 = The tide came up { $place } on tiptoe, looked round, and left.

place-name-quay = { $name } Quay
place-kind-quay = A quay
place-quay-0 = The sea has a stone edge to knock on, named { $place }.
place-quay-1 = The first rope has been tied at { $place }, to be going on with.
place-quay-2 = Legs are already dangling from { $place }.
scene-quay-0 = A crab was caught from { $place }, for the ninth time, and knows the routine.
scene-quay-1 = The sea slapped { $place } all night, in a friendly way.
scene-quay-2 = A crate has been standing on { $place } so long that it is now a seat.
scene-quay-3 = Someone coiled a rope on { $place } so well that nobody dares to use it.
scene-quay-4 = There was a row of backs along { $place } at sunset.
scene-quay-5 = The gulls on { $place } have one post each, and one over to fight about.
scene-quay-6 = A wave came over the edge of { $place }, and took a look at some boots.
scene-quay-7 = The limpets on { $place } report no change.

place-name-gate = the { $name } Gate
place-kind-gate = A gate
place-gate-0 = There is a way through called { $place }, and it has a very good echo.
place-gate-1 = Everyone has been through { $place }, both ways, to be sure.
place-gate-2 = The wind has found { $place }, and is using it as a whistle.
scene-gate-0 = Everyone who goes under { $place } says “Hoo”, if alone.
scene-gate-1 = A wardrobe has been got through { $place }, on the third attempt.
scene-gate-2 = The draught in { $place } has had two hats this week.
scene-gate-3 = A notice has been pinned up in { $place }, about pinning up notices.
scene-gate-4 = The sun shone straight through { $place }, for about as long as an egg takes.
scene-gate-5 = A password has been invented for { $place }, and told to everybody.
scene-gate-6 = A ladder and its owner had a difference of opinion in { $place }.
scene-gate-7 = Someone waited in { $place } for someone who was waiting on the other side.

place-name-courtyard = { $name } Court
place-kind-courtyard = A courtyard
place-courtyard-0 = A little ground has been walled in and named { $place }. It is very quiet there.
place-courtyard-1 = The sun visits { $place } for an hour a day, and is made welcome.
place-courtyard-2 = A square of sky has been set aside, over { $place }.
scene-courtyard-0 = One could hear a spoon being stirred in { $place }.
scene-courtyard-1 = A ball has gone into { $place }, and is thought to be happy.
scene-courtyard-2 = A wren filled the whole of { $place } with about an ounce of bird.
scene-courtyard-3 = Four kitchens were smelt at once in { $place }.
scene-courtyard-4 = A chair in { $place } has been following the sun round.
scene-courtyard-5 = The wind went over { $place } without noticing it.
scene-courtyard-6 = A secret was told in { $place }, and all four walls have kept it.
scene-courtyard-7 = From { $place } one can see exactly eleven stars.

place-name-hilltop = { $name } Hill
place-kind-hilltop = A hilltop
place-hilltop-0 = The high ground has a name at last: { $place }.
place-hilltop-1 = From the top of { $place } one can see one’s own washing.
place-hilltop-2 = Those who have climbed { $place } say that it is further up than down.
scene-hilltop-0 = A picnic got to the top of { $place }, apart from the orange.
scene-hilltop-1 = It was morning on { $place } a little before anywhere else.
scene-hilltop-2 = Someone shouted from { $place }, and felt much better.
scene-hilltop-3 = One more stone has been added to the heap on { $place }.
scene-hilltop-4 = A cloud sat on { $place } until it had got its breath.
scene-hilltop-5 = From { $place }, everyone’s troubles looked about the size of a bean.
scene-hilltop-6 = The wind on { $place } is the same as below, but fresher.
scene-hilltop-7 = Somebody went up { $place } to think, and came down to eat.

epithet-0 = Gull
epithet-1 = Herring
epithet-2 = Lantern
epithet-3 = Rope
epithet-4 = Salt
epithet-5 = Fig
epithet-6 = Kettle
epithet-7 = Thimble
epithet-8 = Whistle
epithet-9 = Button
epithet-10 = Plum
epithet-11 = Candle
epithet-12 = Mackerel
epithet-13 = Swallow
epithet-14 = Pepper
epithet-15 = Ladder
epithet-16 = Bramble
epithet-17 = Limpet
epithet-18 = Crumpet
epithet-19 = Fiddle
epithet-20 = Sparrow
epithet-21 = Quince
epithet-22 = Barnacle
epithet-23 = Ribbon
epithet-24 = Pebble
epithet-25 = Teapot
epithet-26 = Cockle
epithet-27 = Wren
epithet-28 = Pudding
epithet-29 = Feather
epithet-30 = Bobbin
epithet-31 = Starling
epithet-32 = Nutmeg
epithet-33 = Oyster
epithet-34 = Cobweb
epithet-35 = Pippin
epithet-36 = Sixpence
epithet-37 = Thistle
epithet-38 = Winkle
epithet-39 = Moth
epithet-again = New { $word }
epithet-colour = { $number ->
        [12] Red
       *[other] { $colour }
    }
place-title = A name for { $place }
place-listed = Named { $places }.
place-card-kind = { $kind }, named { $when }.
place-card-link = It is part of { $place }.
place-bad-name = A name is one line of at most 40 characters, not all of them invisible.

## Wishes: each in its owner's words, how to meet it, and what the logbook says when it is made and met.

wish-neighbour = It is very quiet here. I should like someone next door, to borrow an egg from.
wish-neighbour-how = Build a house right beside theirs.
wish-neighbour-told = { $who } would like a house next door, for the borrowing of eggs.
wish-neighbour-met = There is a house next door to { $who } now, and an egg has changed hands.

wish-doorstep = I step straight out into the mud. Could there be paving at my door?
wish-doorstep-how = With Shape, pave a cell beside their house.
wish-doorstep-told = { $who } has lost a slipper in the mud, and wishes for paving at the door.
wish-doorstep-met = { $who } has paving at the door, and has swept it three times.

wish-attic = I have run out of places to put things. Three floors would do it.
wish-attic-how = Tap their roof until the house has three floors.
wish-attic-told = { $who } has opened a cupboard once too often, and wishes for a third floor.
wish-attic-met = { $who } has an attic, and it is already full.

wish-sunny-walls = I should like to live in a yellow house. It would be like having the sun in.
wish-sunny-walls-how = With Paint, make every floor of their house Ochre or Straw.
wish-sunny-walls-told = { $who } has been holding buttercups up to the wall, and wishes for a yellow house.
wish-sunny-walls-met = { $who }’s house is yellow, and can be read by after dusk.

wish-blue-house = I dream of a blue house by the water, so that the sea has something to match.
wish-blue-house-how = Build or paint a house by the water in Sky, Lagoon or Cornflower.
wish-blue-house-told = { $who } has dreamed twice of a blue house by the water.
wish-blue-house-met = The blue house that { $who } dreamed of stands by the water, only bluer.

wish-green-house = A green house near the trees would let the wood feel that it had been asked.
wish-green-house-how = Build or paint a house in Sage, Fern or Mint, within two cells of a tree.
wish-green-house-told = { $who } thinks that the trees would like a green house for company.
wish-green-house-met = { $who } has been to see the green house by the trees, and walked past it twice.

wish-shore-house = I want a house with its feet in the sea, and steps to go down and join them.
wish-shore-house-how = Build at sea level, with open sea on two sides and land on another.
wish-shore-house-told = { $who } wishes for a house so near the sea that it has steps into it.
wish-shore-house-met = { $who } has been down the steps of the house on the shore, as far as the knees.

wish-lookout = I want to see what is coming. A tower would do, with nothing in its way.
wish-lookout-how = Build four floors, with no house beside them.
wish-lookout-told = { $who } has been standing on a barrel, and would prefer a tower.
wish-lookout-met = { $who } has climbed the new tower, and reports that there is more sea.

wish-clock = I am always late, or else early. The town needs a clock, up where all can see it.
wish-clock-how = Build a tower of five or more floors that stands alone and tops all within three cells.
wish-clock-told = { $who } has missed lunch again, and wishes for a clock tower.
wish-clock-met = There is a clock for { $who } at last, who is now late to the minute.

wish-belfry = A town should have a bell, high over its own roofs, to call people home.
wish-belfry-how = Against another house, build five or more floors, two higher than all within two cells.
wish-belfry-told = { $who } has been calling people home with a saucepan, and wishes for a bell.
wish-belfry-met = { $who } was given first pull of the bell, and went up with the rope.

wish-beacon = Boats need something to steer by. A tower in the water, in stripes like a sock.
wish-beacon-how = Alone in the water, build four floors in stripes of two colours.
wish-beacon-told = { $who } worries about the boats, and wishes for a striped tower in the water.
wish-beacon-met = The striped tower is lit, and { $who } has slept the night through.

wish-kite = If there were a tower with every floor a different colour, I would fly a kite from it.
wish-kite-how = Build five floors, no two of one colour.
wish-kite-told = { $who } has a kite, and is waiting for a tower of five colours to fly it from.
wish-kite-met = { $who }’s kite is up over the tower of five colours, and looks quite plain beside it.

wish-timbers = I like to see how a house is held up. Cream plaster upstairs, with the beams showing.
wish-timbers-how = Choose Cream under Colour, and add a floor to a house whose ground floor is not Cream.
wish-timbers-told = { $who } wishes for a house that shows its beams.
wish-timbers-met = { $who } has been patting the beams of the timbered house.

wish-nest = A stork has been looking us over. It wants two floors, out at sea, and no neighbours.
wish-nest-how = Build two floors in the sea, with no land or house within two cells.
wish-nest-told = { $who } has had a word with a stork, which wants a lonely roof at sea.
wish-nest-met = The stork has taken the roof at sea, and { $who } is acting as its agent.

wish-row = Three houses in a row under one long roof. I do like a thing to line up.
wish-row-how = Build three houses in a straight row, all of one height.
wish-row-told = { $who } has lined up the jam jars, and now wishes for a row of houses.
wish-row-met = { $who } has sighted along the new row with one eye shut, and sighed with pleasure.

wish-gateway = A proper town has a long, tall row of houses, and a way through the middle.
wish-gateway-how = Build five houses in a straight row, each of two floors or more.
wish-gateway-told = { $who } says that no town is a town without a long, tall row.
wish-gateway-met = { $who } has walked the length of the long row, and back, and calls it a town.

wish-lamp = I should like two doors that face each other over a street, and a lamp between them.
wish-lamp-how = Build two houses on land, with one empty cell between them.
wish-lamp-told = { $who } wishes for two doors across a street, to say good morning between.
wish-lamp-met = Two doors face each other now, and { $who } has said good morning to both.

wish-washing = There is nowhere to hang my sheets. I need two upstairs windows, across a narrow street.
wish-washing-how = Build two houses of two floors, in different colours, with one cell between them.
wish-washing-told = { $who } has been drying sheets on the furniture, and wishes for a line across the street.
wish-washing-met = There are two upstairs windows to hang a line from, and { $who } is looking for things to wash.

wish-bunting = I have made yards of bunting. It needs two houses, dressed alike, to hang between.
wish-bunting-how = Build two houses of two floors, in one colour, with one cell between them.
wish-bunting-told = { $who } has made more bunting than there is anywhere to hang.
wish-bunting-met = Two houses stand dressed alike for { $who }’s bunting. The occasion will be found later.

wish-courtyard = I should like a small garden with walls all round, where the wind can’t find me.
wish-courtyard-how = Wall in a little unpaved ground with houses on every side.
wish-courtyard-told = { $who } wishes for a courtyard, out of the wind.
wish-courtyard-met = { $who } sat in the new courtyard with a newspaper, and it stayed still.

wish-pond = The sea is too big. Could a small piece be kept apart, for lilies?
wish-pond-how = Wall in a little water with houses on every side.
wish-pond-told = { $who } finds the sea too large, and wishes for a pond.
wish-pond-met = A piece of the sea has been kept in for { $who }, and is learning to sit still.

wish-terrace = A broad, flat roof, with room for a table. I would never come down.
wish-terrace-how = Build a block of houses three cells each way, all of one height.
wish-terrace-told = { $who } wishes for a roof that is flat enough to dine on.
wish-terrace-met = { $who } has carried a table up to the new terrace, and not yet the chairs.

wish-stair = I like a stair on the outside, where one can sit halfway.
wish-stair-how = Build a house beside one that is exactly a floor lower.
wish-stair-told = { $who } wishes for an outside stair, to sit halfway up.
wish-stair-met = { $who } has tried every step of the new stair, and likes the fifth.

wish-bridge = My friend and I wave from our windows. A bridge would save our arms.
wish-bridge-how = Build two houses of three floors, with one empty cell between them.
wish-bridge-told = { $who } is tired of waving, and wishes for a bridge to a friend’s door.
wish-bridge-met = { $who } has crossed the new bridge to call on a friend, who was crossing the other way.

wish-castle = We have nothing to defend, but I should like battlements to do it from.
wish-castle-how = Build three houses side by side, each with a Slate top floor.
wish-castle-told = { $who } has a wooden sword, and wishes for a castle to go with it.
wish-castle-met = { $who } has held the new battlements all day against the gulls.

wish-buttress = I want to see a really tall house in the street, with something to lean on.
wish-buttress-how = Build four floors against another house.
wish-buttress-told = { $who } wishes for a house so tall that it needs propping.
wish-buttress-met = { $who } has been leaning on the tall house, to help.

wish-archway = It always rains on my way home. An arch to stand under would be a kindness.
wish-archway-how = Build two floors on land, then Erase the lower one.
wish-archway-told = { $who } wishes for an arch to wait under.
wish-archway-met = { $who } is standing under the new arch, hoping for rain.

wish-stilts = A house on long legs, so that the tide can go underneath without knocking.
wish-stilts-how = Build two floors in the water, then Erase the lower one.
wish-stilts-told = { $who } has been watching the waders, and wishes for a house on stilts.
wish-stilts-met = { $who } has lain on the floor of the house on stilts, to look at fish through the cracks.

wish-sunlight = That tree has grown between me and the morning. I would not ask, but it started it.
wish-sunlight-how = Erase the tree at the corner of their house.
wish-sunlight-told = { $who } is not on speaking terms with a tree, and wishes for more light.
wish-sunlight-met = The morning has reached { $who }’s windows, and shown up the dust.

wish-lane = I should like a proper lane, with cobbles, to go clattering down.
wish-lane-how = With Shape, draw five cells of paving on land.
wish-lane-told = { $who } has new clogs, and wishes for a cobbled lane to be heard on.
wish-lane-met = { $who } has been up and down the new lane in clogs. Everyone knows.

wish-square = There is nowhere to stand about. A town needs a square for that.
wish-square-how = With Shape, pave a patch two cells each way.
wish-square-told = { $who } wishes for a square, to bump into people in.
wish-square-met = { $who } stood about in the new square from ten until four.

wish-quay = I need a stone edge to the sea, with something to tie a rope to.
wish-quay-how = With Shape, pave three cells of water in a run.
wish-quay-told = { $who } has a rope with nothing to tie it to, and wishes for a quay.
wish-quay-met = { $who } has paced out the new quay, and tied up everything in sight.

wish-footbridge = I should like a little bridge, to drop sticks from.
wish-footbridge-how = Pave one cell of a canal or a narrow channel, from bank to bank.
wish-footbridge-told = { $who } has been collecting sticks, and wishes for a bridge to drop them from.
wish-footbridge-met = { $who } dropped two sticks from the new bridge, and cheered for both.

wish-hill = It is all so flat just here. I want a hill of our own, to roll down.
wish-hill-how = With Shape, raise some land to two levels or more.
wish-hill-told = { $who } wishes for a hill, and has been practising rolling on the level.
wish-hill-met = { $who } has been down the new hill eleven times, and up it ten.

wish-steps = I like a flight of steps. One feels that one has got somewhere.
wish-steps-how = Pave two cells side by side, one a level above the other.
wish-steps-told = { $who } wishes for steps, to have something to count.
wish-steps-met = { $who } has counted the new steps going up and coming down, and they agree.

wish-hill-house = I should like a neighbour up above me, whose lamp I could take for a star.
wish-hill-house-how = Build a house on higher ground than theirs. Shape can raise it.
wish-hill-house-told = { $who } wishes for a house higher up, to look up to.
wish-hill-house-met = There is a lamp above { $who }’s roof now, and it has been wished on.

wish-canal = If the water came into town, I could go shopping by boat.
wish-canal-how = With Shape, dig three cells of land in a run, down to the water.
wish-canal-told = { $who } wishes for a canal, and has already bought the hat.
wish-canal-met = { $who } has been along the new canal in a washtub.

wish-title = { $who } has a wish
wish-met-title = A wish comes true
wish-card-title = { $name } the { $kind } has a wish
wish-quote = “{ $words }”
wish-line = { $who } has a wish.
wish-show = Show me
wish-turn-down = Not this one
wish-turned-down = { $who } does not mind at all.
wish-next = Next: { $grip }. It is in your hand.
wish-no-room = There is no room for it just now.
wish-token = { $token } now stands by { $who }’s house.
wish-token-card = { $token } stands here, for a wish that came true.

token-letterbox = A letterbox
token-wheelbarrow = A wheelbarrow
token-birdhouse = A birdhouse
token-sundial = A sundial
token-anchor = An anchor
token-beehive = A beehive
token-telescope = A telescope
token-bell = A ship’s bell
token-pinwheel = A pinwheel
token-sign = A painted sign
token-bicycle = A bicycle
token-parasol = A parasol
token-rocking-horse = A rocking horse
token-swing = A swing
token-riddle = { $count ->
        [one] One token is
       *[other] { $count } tokens are
    } still to come. Each is left by a house when a wish of the right kind is met.

## Visitors: each with its riddle, which leaves out no condition but the season and the hour.

visitor-pedlar = A pedlar
visitor-pedlar-riddle = Four houses are worth unloading a donkey for.
visitor-pedlar-0 = A pedlar led a donkey into town, and sold eleven things that nobody needed.
visitor-pedlar-1 = The pedlar is back. The donkey remembered the way, and which door had carrots.
visitor-pedlar-2 = The pedlar’s donkey stopped in town and would go no further, so the packs were opened there.

visitor-sweep = A chimney sweep
visitor-sweep-riddle = Eight chimneys make a day’s work for someone in black.
visitor-sweep-0 = A chimney sweep is up on the roofs, and everyone wants to shake hands for luck.
visitor-sweep-1 = The sweep’s brush popped out of a chimney, to applause.
visitor-sweep-2 = The sweep did every flue in town, and found a spoon, a sock and a letter.

visitor-balloon = A hot-air balloon
visitor-balloon-riddle = Twelve roofs are worth looking down on, from a basket.
visitor-balloon-0 = A balloon hung over the roofs all day. Its pilot let down a basket for sandwiches.
visitor-balloon-1 = The balloon is back, and low enough to ask the time.
visitor-balloon-2 = The balloon’s shadow went up the street, looking in at every door.

visitor-geese = Wild geese
visitor-geese-riddle = Three roofs are a landmark, to those who fly in a letter V.
visitor-geese-0 = Wild geese went round and round the town, arguing about the way.
visitor-geese-1 = The geese came over in a V, with one of them late.
visitor-geese-2 = The geese used the chimneys as a signpost, and still went round again to be sure.

visitor-butterflies = Butterflies
visitor-butterflies-riddle = One house is enough for some very light guests.
visitor-butterflies-0 = Butterflies have come in off the sea, and are trying everything that is coloured.
visitor-butterflies-1 = A butterfly settled on a doorknob, and nobody could go in.
visitor-butterflies-2 = The butterflies are back, going everywhere by the longest way.

visitor-hedgehog = A hedgehog
visitor-hedgehog-riddle = Any house may have a prickly caller.
visitor-hedgehog-0 = A hedgehog has been heard at dusk, making enough noise for a bear.
visitor-hedgehog-1 = A saucer was put out for the hedgehog, who stood in it.
visitor-hedgehog-2 = The hedgehog did its rounds of the doorsteps, wearing a leaf.

visitor-squirrel = A red squirrel
visitor-squirrel-riddle = A house within three cells of a tree may be burgled for nuts.
visitor-squirrel-0 = A red squirrel has come down to town, and is burying things in the flowerpots.
visitor-squirrel-1 = The squirrel sat up with a nut and was admired, which it expected.
visitor-squirrel-2 = The squirrel came back for something that it left here, and cannot think where.

visitor-reindeer = A reindeer
visitor-reindeer-riddle = Any house may find antlers at the window.
visitor-reindeer-0 = A reindeer is standing in the snow by the houses. Nobody likes to ask how it came.
visitor-reindeer-1 = The reindeer looked in at a window, and steamed it up.
visitor-reindeer-2 = Someone hung a wet mitten on the reindeer, and it does not seem to mind.

visitor-elephant = An elephant
visitor-elephant-riddle = A town of thirty houses is big enough for a circus, or at least its biggest part.
visitor-elephant-0 = An elephant has come ahead of its circus, and is waiting politely.
visitor-elephant-1 = The elephant is back, and remembered everyone.
visitor-elephant-2 = The elephant watered the window boxes, upstairs too.

visitor-ducks = A duck and her ducklings
visitor-ducks-riddle = A house by the water is on the way of a family outing.
visitor-ducks-0 = A duck brought her ducklings past the houses in a line, and counted them at the corner.
visitor-ducks-1 = The ducklings came by again, in very nearly a straight line.
visitor-ducks-2 = One duckling went the wrong way round a post, and was spoken to.

visitor-swans = Swans
visitor-swans-riddle = Six houses, one by the water, are fit for a white pair to be seen at.
visitor-swans-0 = Two swans have come to the waterfront, and are being reflected.
visitor-swans-1 = The swans accepted some bread, as one accepts a tax.
visitor-swans-2 = The swans sailed by under the windows, with all the work out of sight.

visitor-dolphins = Dolphins
visitor-dolphins-riddle = Ten houses, one near open sea, make an audience for leapers.
visitor-dolphins-0 = Dolphins are leaping off the waterfront, and looking round to see who saw.
visitor-dolphins-1 = The dolphins came back and stitched up the whole bay.
visitor-dolphins-2 = Nothing got done this morning, on account of the dolphins.

visitor-turtle = A sea turtle
visitor-turtle-riddle = A house by the water may be called on by someone who brings their own.
visitor-turtle-0 = A turtle has rowed in from somewhere very far away, and is in no hurry.
visitor-turtle-1 = The turtle came up by the houses, sighed, and went on being two hundred.
visitor-turtle-2 = The turtle is back, having been round the world or else round the island.

visitor-penguins = Penguins
visitor-penguins-riddle = A house by the water may have callers in evening dress.
visitor-penguins-0 = Three penguins have come ashore by the houses, dressed for something.
visitor-penguins-1 = The penguins stood in a queue all day. Several people joined it.
visitor-penguins-2 = The penguins inspected the town, and fell over only twice.

visitor-steamer = A paddle steamer
visitor-steamer-riddle = Twenty houses, one near open sea, get on the timetable.
visitor-steamer-0 = A paddle steamer stood off the town and hooted, and every kettle answered.
visitor-steamer-1 = The steamer brought the post, and a band that knew one tune.
visitor-steamer-2 = The steamer’s passengers all came to one rail to look at the town, and were asked to spread out.

visitor-whale = A whale
visitor-whale-riddle = Twenty-five houses, one near open sea, can be heard by the largest ears of all.
visitor-whale-0 = A whale has come up off the waterfront, and blown all over the washing.
visitor-whale-1 = The whale lay off the town and sang, so low that the spoons hummed.
visitor-whale-2 = The whale came back, and looked at the town for a long time with one eye.

visitor-serpent = A sea serpent
visitor-serpent-riddle = Four floors in two stripes, standing in open sea, may be taken for a relative.
visitor-serpent-0 = A sea serpent has come to look at the striped tower, and seems to be in love.
visitor-serpent-1 = The sea serpent is back. The logbook records that there is no such thing.
visitor-serpent-2 = The sea serpent did all its loops for the striped tower, which was unmoved.

visitor-flamingos = Flamingos
visitor-flamingos-riddle = A Rose-coloured house by the water draws those who match.
visitor-flamingos-0 = Flamingos have come to stand by the pink house, and can hardly be seen.
visitor-flamingos-1 = The flamingos are back, with four legs between them and two in use.
visitor-flamingos-2 = The flamingos compared themselves with the pink house, and went on eating shrimps.

visitor-octopus = An octopus
visitor-octopus-riddle = A house on stilts in the sea has so many legs that it must be family.
visitor-octopus-0 = An octopus has come up by the stilts, and is counting them.
visitor-octopus-1 = The octopus waved to everyone at once.
visitor-octopus-2 = The octopus opened a jar for the house on stilts, and kept the lid.

visitor-knight = A knight
visitor-knight-riddle = Three Slate tops side by side look like somewhere to be let in to.
visitor-knight-0 = A knight rode up to the battlements, and asked if anyone needed rescuing. Nobody did.
visitor-knight-1 = The knight is back, and has been lent an oil can.
visitor-knight-2 = The knight challenged the castle, and stayed to tea.

visitor-owl = An owl
visitor-owl-riddle = A tower is a good place to be wise from.
visitor-owl-0 = An owl has taken the top of { $place }, and is turning its head on the whole town.
visitor-owl-1 = The owl is back, and sits on { $place } asking the same question.
visitor-owl-2 = The owl slept on { $place } with one eye, and kept the other for the mice.

visitor-airship = An airship
visitor-airship-riddle = A tower of six floors could be moored to, by a ship with no sea.
visitor-airship-0 = An airship is nosing round { $place }, like a cow round a post.
visitor-airship-1 = The airship came back, stopped over { $place }, and let down a ladder that nearly reached.
visitor-airship-2 = Tea was served in the airship over { $place }. The crumbs were much appreciated.

visitor-seals = Seals
visitor-seals-riddle = A quay is a bed, if one is the right shape.
visitor-seals-0 = Two seals have hauled out on { $place }, and everyone has to go round.
visitor-seals-1 = The seals are back, and lie about on { $place } like luggage.
visitor-seals-2 = A seal on { $place } clapped, so somebody bowed.

visitor-tall-ship = A tall ship
visitor-tall-ship-riddle = A quay six cells long, near open sea, is worth furling a lot of sail for.
visitor-tall-ship-0 = A tall ship has anchored off { $place }, smelling of cinnamon.
visitor-tall-ship-1 = The tall ship is back, and lies off { $place } with a parrot that has learned nothing good.
visitor-tall-ship-2 = The tall ship dried her sails off { $place }, and made the clouds look shabby.

visitor-heron = A heron
visitor-heron-riddle = A canal is somewhere to stand very still, on long legs.
visitor-heron-0 = A heron is standing in { $place }, pretending to be a stick.
visitor-heron-1 = The heron in { $place } moved at ten past two.
visitor-heron-2 = The heron is back, and the small fish of { $place } have called a meeting.

visitor-gondola = A gondola
visitor-gondola-riddle = Five cells of canal are enough for a song and one oar.
visitor-gondola-0 = A gondola has found its way into { $place }, and its owner is singing about it.
visitor-gondola-1 = The gondola took everyone along { $place } in turn, and the cat twice.
visitor-gondola-2 = The gondolier in { $place } ducked for every bridge, whether or not it was there.

visitor-juggler = A juggler
visitor-juggler-riddle = A square gives room to keep three things in the air.
visitor-juggler-0 = A juggler has set up in { $place }, and has not dropped anything that will be missed.
visitor-juggler-1 = The juggler in { $place } did three balls, and then three eggs, and then two.
visitor-juggler-2 = The juggler is back. The fruit bowls round { $place } have been hidden.

visitor-painter = A painter
visitor-painter-riddle = Build or shape on a hilltop two levels high, and someone will carry an easel up.
visitor-painter-0 = A painter has carried an easel up { $place }, and is holding a thumb at the town.
visitor-painter-1 = The painter on { $place } has moved a chimney, and says that it is better there.
visitor-painter-2 = The painter is back, and has run out of roof colour on { $place }.

visitor-peacock = A peacock
visitor-peacock-riddle = A walled courtyard is a stage, for a hundred eyes.
visitor-peacock-0 = A peacock has got into { $place }, and opened itself.
visitor-peacock-1 = The peacock in { $place } screamed at dawn, and was forgiven on sight.
visitor-peacock-2 = The peacock walked round { $place } all day, so that each wall had a turn.

visitor-bats = Bats
visitor-bats-riddle = A bridge is a ceiling, for those who sleep the other way up.
visitor-bats-0 = Bats have hung themselves up under { $place }, and come out at dusk.
visitor-bats-1 = The bats poured out from { $place } at dusk, like smoke with errands.
visitor-bats-2 = The bats of { $place } flew all evening without touching a thing.

visitor-seasons = It comes in { $seasons }.
visitor-dusk = It comes out at dusk.
visitor-today = Here today: { $name }
visitor-card = Here for the day.
season-winter = winter
season-spring = spring
season-summer = summer
season-autumn = autumn

## Festivals

festival-snowmen = Snowman Day
festival-snowmen-riddle = A town of { $houses } houses has a holiday in the deep of winter.
festival-snowmen-0 = It is Snowman Day, and the town has more people than it did, most of them with carrots.
festival-snowmen-1 = On Snowman Day every hat in town is out of doors, and none of their owners’ ears are warm.

festival-kites = Kite Day
festival-kites-riddle = A town of { $houses } houses has a holiday when spring comes in on the wind.
festival-kites-0 = It is Kite Day, and every house has something on a string.
festival-kites-1 = So many kites went up for Kite Day that the island may have moved a little.

festival-maypole = Maypole Day
festival-maypole-riddle = A town of { $houses } houses has a holiday when the blossom is out.
festival-maypole-0 = The maypole is up, and the dancers have plaited themselves to it.
festival-maypole-1 = The ribbons went round the maypole the right way this year, to general surprise.

festival-bonfire = The midsummer bonfire
festival-bonfire-riddle = A town of { $houses } houses has a holiday on the longest day.
festival-bonfire-0 = The midsummer bonfire is lit, to keep the sun company on its longest day.
festival-bonfire-1 = Everyone at the midsummer bonfire is hot in front and cold behind, and would not be anywhere else.

festival-regatta = The regatta
festival-regatta-riddle = A town of { $houses } houses has a holiday in high summer, if there is open sea near.
festival-regatta-0 = It is the regatta. Everything that floats is going round a buoy, and some things that don’t.
festival-regatta-1 = The regatta was won by a boat that was only trying to get home.

festival-harvest = Harvest Home
festival-harvest-riddle = A town of { $houses } houses has a holiday as the leaves begin to turn.
festival-harvest-0 = It is Harvest Home, and there is a pumpkin on every step.
festival-harvest-1 = The last cart came in for Harvest Home, with more people on it than hay.

festival-lanterns = Lantern Night
festival-lanterns-riddle = A town of { $houses } houses has a holiday when the autumn evenings are darkest.
festival-lanterns-0 = It is Lantern Night, and every house has hung out a small moon of its own.
festival-lanterns-1 = The lanterns go up tonight, one from each house, until it is hard to say where the stars begin.

festival-anniversary = The island’s birthday
festival-anniversary-riddle = Once a year an island with a house has a cake of its own.
festival-anniversary-0 = It is { $years } years to the day since the island’s story began, and the cake has had to be built outdoors.
festival-anniversary-1 = The island is { $years ->
        [one] a year
       *[other] { $years } years
    } old today. There are flags on every roof, and a cake that can be seen from the sea.
festival-today = Today: { $name }

## Growing up

grew-up-title = { $who } grows up
grew-up-0 = { $who } has outgrown the last pair of small boots, and is now { $who } { $trade }.
grew-up-1 = { $who } let go of the balloon today, and has been taken on as { $trade }.
grew-up-2 = The marks on the door frame have run out. From today { $who } is { $trade }.
grew-up-3 = It seems no time since { $who } was making mud pies, and now look: { $trade }.
grew-up-4 = { $who } has been given a key, an apron and a lot of advice, and starts as { $trade } tomorrow.

## The island's card

island-card-size = { $houses ->
        [0] No houses yet
        [one] One house
       *[other] { $houses } houses
    }, { $people ->
        [0] nobody at home
        [one] one inhabitant
       *[other] { $people } inhabitants
    }, and { $land } cells of land.
island-card-no-places = Towers, squares, lanes, bridges, canals, quays, gates, courtyards and hilltops get names as you make them.
island-card-cottages = Let the island build cottages

## The album

album-visitor = Visitors
album-festival = Festivals
album-token = Tokens
album-discovery = Discoveries
album-shelf = { $name }: { $found } of { $all }
album-date = First recorded on { $date }.
album-see = See it
