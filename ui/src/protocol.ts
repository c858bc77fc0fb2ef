// Written from crates/game/src/protocol/ by `cargo xtask types`. Do not edit.

export type Command = "hello" | { "languages": Array<string> } | { "resize": [number, number] } | { "clear": [[number, number], [number, number]] | null } | { "holdTaps": boolean } | { "timeZone": string } | { "visible": boolean } | { "pointer": Pointer } | { "scroll": Scroll } | { "pinch": number } | { "steer": [Steering, boolean] } | { "sticks": Sticks } | { "tool": Tool } | { "settings": Settings } | "realHour" | { "lens": Lens } | { "lowAngle": boolean } | "undo" | "redo" | { "flyTo": number } | "overview" | "back" | { "enter": ModeName } | { "meet": number } | "showIsland" | { "showWish": number } | { "lightWish": number } | { "turnDown": number } | { "showPlace": number } | { "name": [Nameable, string] } | { "follow": number | null } | "showGuest" | { "see": string } | { "cottages": boolean } | { "open": PageName | null } | { "choose": string | null } | { "chooseVariety": string | null } | { "prepare": Turn } | "goToTurn" | "showNews" | { "draw": Motif } | { "takeTurn": Turn } | { "standingWish": string } | "writePrompt" | { "answer": string } | { "propose": Proposal } | { "tryProposal": boolean } | { "search": Search } | { "showPost": number } | { "visit": number } | { "found": [string, boolean] } | { "rename": [number, string] } | { "remove": number } | { "bringBack": number } | { "delete": number } | { "startOver": boolean } | { "openCode": string } | { "openFile": string | null } | { "moveFrame": [number, number] } | "bringTown" | "compare" | "bringUpToDate" | { "adopt": boolean } | "goHome" | { "share": boolean } | { "rewind": number } | { "make": FileOrder } | { "cursor": [number, number] } | { "climb": number } | { "press": Tool | null } | { "reducedMotion": boolean } | "checkDevice";

export type PageName = "plan" | "logbook" | "rulebook" | "sea" | "share" | "timelapse" | "album";

export type Nameable = { "place": number } | { "person": number } | { "animal": number };

export type Sticks = { 
/**
 * Where to walk, or to slide the view.
 */
go: [number, number], 
/**
 * Where to look.
 */
look: [number, number], 
/**
 * How fast to come closer.
 */
zoom: number, };

export type Motif = { 
/**
 * The island's id.
 */
island: number, 
/**
 * The Round. With the island, it tells the picture from an earlier one.
 */
round: number, 
/**
 * Where it looks.
 */
cell: number, 
/**
 * A change by name, shown as if it had been made there.
 */
change: string | null, 
/**
 * The name number of someone who lives there, and should be seen.
 */
person: number | null, 
/**
 * The kind and the name of something in the album. It is shown in a town of its own, and the rest is not read.
 */
exhibit: [string, string] | null, };

export type FileOrder = "sea" | "model" | "timelapse" | { "postcard": Postcard };

export type Lens = { 
/**
 * Winter, spring, summer or autumn, from 0 to 3. With none it is the island's own.
 */
season: number | null, 
/**
 * The strength of the blur at the top and the bottom, from 0 to 3. The usual is 1.
 */
blur: number, };

export type Postcard = { 
/**
 * Its longer side in pixels. It lies the way that the window does.
 */
length: number, 
/**
 * The width of the caption in pixels.
 */
captionWidth: number, 
/**
 * The ink of each pixel of the caption, row by row. The interface sets it, since only it has every script's fonts.
 * It is empty where the browser does not let a page read its own lettering.
 */
caption: Array<number>, };

export type Turn = { 
/**
 * Whether the island decides. Otherwise the change is the one in hand, or else the suggestion.
 */
auto: boolean, 
/**
 * The player's own lore.
 */
lore: string, 
/**
 * The Mandatory Actions by name. Empty means the usual order.
 */
order: Array<string>, 
/**
 * Which List to draw from and to rewrite.
 */
list: number | null, 
/**
 * The effect that goes, and the one that comes.
 */
rewrite: [string, string] | null, 
/**
 * The island to sail to, and the change to bring it.
 */
sail: [number, string] | null, };

export type Proposal = { 
/**
 * The island's id, and the Round that was asked about.
 */
occasion: [number, number], 
/**
 * The change by name.
 */
change: string, 
/**
 * Its cell.
 */
cell: number, 
/**
 * Its trade or species.
 */
variety: string | null, 
/**
 * The post's title. If this or the lore is empty, the game supplies its own.
 */
title: string, 
/**
 * The post's lore.
 */
lore: string, 
/**
 * Whether the turn is to be taken with it at once. Otherwise it is shown as a preview.
 */
takesTurn: boolean, };

export type Search = { 
/**
 * Words that a post must all contain, however they are typed.
 */
query: string, 
/**
 * Whether to show every island's posts.
 */
allIslands: boolean, 
/**
 * Which page of the matches, from the newest at 0.
 */
page: number, };

export type Pointer = { 
/**
 * What it did.
 */
phase: Phase, 
/**
 * Tells fingers apart.
 */
id: number, 
/**
 * Where it is.
 */
at: [number, number], 
/**
 * What went down.
 */
button: Button, 
/**
 * When, in seconds on the interface's own clock.
 */
time: number, };

export type Phase = "down" | "move" | "up" | "leave";

export type Button = "main" | "other" | "middle" | "finger";

export type Scroll = { 
/**
 * Where the pointer is.
 */
at: [number, number], 
/**
 * How far right and down.
 */
by: [number, number], 
/**
 * Whether it pans. Otherwise down zooms out and sideways orbits.
 */
pans: boolean, };

export type Steering = "left" | "right" | "forward" | "back" | "turnLeft" | "turnRight" | "tiltUp" | "tiltDown" | "zoomIn" | "zoomOut";

export type Tool = "build" | "erase" | "paint" | "inspect" | "pave" | "raise" | "dig";

export type Settings = { 
/**
 * The colour scheme in hand. Without one, each house takes a colour of its own.
 */
colour: number | null, 
/**
 * Whether Paint recolours every floor at once.
 */
paintWholeColumn: boolean, 
/**
 * How fine the picture is.
 */
quality: Quality, 
/**
 * Whether the app draws inside its webview, which needs no platform code.
 */
inWebview: boolean, 
/**
 * Whether nothing is drawn until something changes.
 */
stillPicture: boolean, 
/**
 * The hour at which the sun stays. Without one it follows the real hour.
 */
hour: number | null, 
/**
 * Whether the player has asked for the seasons of the southern hemisphere.
 */
southern: boolean, 
/**
 * Whether a southern time zone brings them too. It does until the player chooses.
 */
guessesHemisphere: boolean, 
/**
 * How loud the game is, from 0 to 100.
 */
volume: number, 
/**
 * Whether it is silent, whatever the volume.
 */
muted: boolean, 
/**
 * Whether the tune plays.
 */
music: boolean, };

export type Quality = "auto" | "lowest" | "low" | "medium" | "high";

export type ModeName = "building" | "placing" | "greatSea" | "timelapse" | "photo" | "walking" | "importing";

export type Event = { "type": "labels", "with": { [key in string]: string } } | { "type": "palette", "with": Array<Swatch> } | { "type": "panel", "with": Panel } | { "type": "page", "with": Page | null } | { "type": "pins", "with": Array<[number, number]> } | { "type": "notice", "with": string } | { "type": "retract" } | { "type": "tappedAway" } | { "type": "codeRefused" } | { "type": "townPlan", "with": Array<[number, number, number | null]> } | { "type": "drawn", "with": [Motif, Array<number>] } | { "type": "prompt", "with": string } | { "type": "said", "with": string } | { "type": "cue", "with": Cue } | { "type": "stopped", "with": Card } | { "type": "checked", "with": DrawingCheck };

export type DrawingCheck = { 
/**
 * The game's version.
 */
version: string, 
/**
 * The graphics adapter, if it gives its name.
 */
adapter: string, 
/**
 * Its driver, likewise.
 */
driver: string, 
/**
 * The way to it, as wgpu calls that.
 */
backEnd: string, 
/**
 * The tier in use, which the scene was drawn with.
 */
tier: Quality, 
/**
 * What one frame of 1280 × 720 took.
 */
frameSeconds: number | null, 
/**
 * What went wrong.
 */
fault: string | null, 
/**
 * What was drawn, as a PNG file, or nothing.
 */
picture: Array<number>, 
/**
 * How many seconds the game takes the local time to be ahead of UTC.
 */
offset: number, };

export type Cue = { "type": "build", "with": number } | { "type": "splash" } | { "type": "erase" } | { "type": "paint" } | { "type": "refuse" } | { "type": "inspect" } | { "type": "chime" };

export type Swatch = { 
/**
 * What it is called.
 */
name: string, 
/**
 * Its wall, as a CSS colour.
 */
wall: string, 
/**
 * Its roof, as a CSS colour.
 */
roof: string, };

export type Panel = { 
/**
 * What the player is doing.
 */
mode: ModeName, 
/**
 * The island's name.
 */
island: string, 
/**
 * The day, in words.
 */
day: string, 
/**
 * Whether one of the player's islands is waiting for its turn, once turns are offered.
 */
turnWaits: boolean | null, 
/**
 * Whether the Great Sea is offered yet.
 */
offersSea: boolean, 
/**
 * Whether the player has built enough to mind losing it.
 */
hasTown: boolean, 
/**
 * Whether the island is one from a code, and not on the sea.
 */
isVisiting: boolean, 
/**
 * If a neighbour came from the same island, whether this is known to be a newer edition.
 */
isNewer: boolean | null, 
/**
 * Whether it is the player's own, and so can be built on.
 */
isAtHome: boolean, 
/**
 * Whether there is a "while you were away" card to open again.
 */
hasNews: boolean, 
/**
 * Whether the seasons are those of the southern hemisphere.
 */
isSouthern: boolean, 
/**
 * Whether the light is that of the real hour.
 */
isRealHour: boolean, 
/**
 * What photo mode's controls show, while it is on.
 */
photo: PhotoPanel | null, 
/**
 * Where the player stands, while they are in the street.
 */
street: StreetPanel | null, 
/**
 * The hour of the light, to a tenth.
 */
hour: number, 
/**
 * How hard it rains, from 0 to 1, to a tenth.
 */
rain: number, 
/**
 * How far a file that is being made has come, from 0 to 1.
 */
making: number | null, 
/**
 * The tool in hand.
 */
tool: Tool, 
/**
 * The settings.
 */
settings: Settings, 
/**
 * Whether there is a step to undo.
 */
canUndo: boolean, 
/**
 * Whether there is a step to redo.
 */
canRedo: boolean, 
/**
 * What a newcomer might try next.
 */
hint: string | null, 
/**
 * The open card.
 */
card: Card | null, 
/**
 * How far a long catch-up has come, from 0 to 1.
 */
progress: number | null, 
/**
 * A problem with the save.
 */
warning: string | null, };

export type Card = { 
/**
 * The title.
 */
title: string, 
/**
 * A picture to go with it.
 */
picture: Motif | null, 
/**
 * The lines.
 */
lines: Array<Line>, 
/**
 * What can be renamed here, and its name.
 */
renames: [Nameable, string] | null, };

export type Line = { 
/**
 * What it says.
 */
text: string, 
/**
 * What tapping it does.
 */
action: Command | null, };

export type StreetPanel = { 
/**
 * Where they are, or whom they follow.
 */
caption: string, 
/**
 * Whether they follow someone.
 */
isFollowing: boolean, 
/**
 * Whether they are walking.
 */
isWalking: boolean, 
/**
 * How near water is, from 0 to 1.
 */
water: number, 
/**
 * How many people are within earshot.
 */
voices: number, };

export type PhotoPanel = { 
/**
 * The season and the blur.
 */
lens: Lens, 
/**
 * Whether the camera is down by the water.
 */
isLow: boolean, 
/**
 * The shares of the window's width and height, about its middle, that a postcard holds.
 */
frame: [number, number], };

export type Page = { "type": "plan", "with": PlanPage } | { "type": "logbook", "with": LogbookPage } | { "type": "rulebook", "with": Array<Card> } | { "type": "sea", "with": SeaPage } | { "type": "share", "with": SharePage } | { "type": "timelapse", "with": TimelapsePage } | { "type": "album", "with": Array<Shelf> } | { "type": "town", "with": TownPage };

export type Shelf = { 
/**
 * Its name and its count.
 */
title: string, 
/**
 * What has been seen.
 */
found: Array<Card>, 
/**
 * What is still to come.
 */
riddles: Array<string>, };

export type TownPage = { 
/**
 * The middle of the frame, unless the whole town fits.
 */
frame: [number, number] | null, 
/**
 * From there to one of the frame's six sides.
 */
reach: number, 
/**
 * The width of a column.
 */
cell: number, 
/**
 * How many columns are in the frame, in words.
 */
count: string, 
/**
 * Whether there are any.
 */
mayBring: boolean, 
/**
 * How far the fitting has come, from 0 to 1, once it has begun.
 */
progress: number | null, };

export type SharePage = { 
/**
 * Whether it is the town code.
 */
isTown: boolean, 
/**
 * The code.
 */
code: string, 
/**
 * A link that opens it.
 */
link: string, 
/**
 * The link as rows of dark modules, unless it is too long for a QR code.
 */
qr: Array<Array<boolean>> | null, };

export type TimelapsePage = { 
/**
 * How long ago it was, in words.
 */
when: string, };

export type Named = { 
/**
 * The name.
 */
name: string, 
/**
 * The words.
 */
label: string, };

export type PlanPage = { 
/**
 * The island's id and the Round, which tell this turn from any other.
 */
occasion: [number, number], 
/**
 * Whether the turn is open, and if not, the way on.
 */
status: Array<Line>, 
/**
 * The turn as it was last prepared, with the lore for the change in hand.
 */
turn: Turn, 
/**
 * Whether the turn can be taken now.
 */
isOpen: boolean, 
/**
 * Each legal change. Those with pictures come first, led by the suggestion.
 */
offers: Array<Offer>, 
/**
 * What every other change waits for.
 */
waiting: Array<string>, 
/**
 * The change that is being placed.
 */
inHand: InHand | null, 
/**
 * The Mandatory Actions, in the usual order.
 */
actions: Array<Named>, 
/**
 * The island's Lists, each as its name and its effects.
 */
lists: Array<[string, Array<Named>]>, 
/**
 * The effects that a Rewrite can bring; none while it is not allowed.
 */
effects: Array<Named>, 
/**
 * The islands that can be sailed to, by id; none without a boat.
 */
ports: Array<[number, string]>, 
/**
 * What the player wishes Claude to make of the island.
 */
standingWish: string, 
/**
 * Claude's choice that is waiting, and what became of it.
 */
counsel: Array<Line>, 
/**
 * Why the chat's last reply was of no use.
 */
badAnswer: string | null, };

export type Offer = { 
/**
 * The change.
 */
change: Named, 
/**
 * What it does, and in how many places it can.
 */
about: string, 
/**
 * Whether it is the director's suggestion.
 */
isSuggested: boolean, 
/**
 * Whether the player has written lore for it.
 */
hasLore: boolean, 
/**
 * How it would look.
 */
picture: Motif | null, };

export type InHand = { 
/**
 * The change.
 */
change: Named, 
/**
 * The trades or species that fit anywhere.
 */
varieties: Array<Named>, 
/**
 * The one that it would come as.
 */
variety: string | null, 
/**
 * Claude's title for it, if it is Claude's choice.
 */
title: string | null, };

export type LogbookPage = { 
/**
 * What was asked for.
 */
search: Search, 
/**
 * The posts, newest first.
 */
entries: Array<Entry>, 
/**
 * Whether older ones match too.
 */
hasMore: boolean, };

export type Entry = { 
/**
 * Its number, for [`Command::ShowPost`].
 */
number: number, 
/**
 * Its day, or on the Great Sea its Round, and its date.
 */
when: string, 
/**
 * Its island.
 */
island: string, 
/**
 * Who chose the change.
 */
by: string, 
/**
 * Its title.
 */
title: string, 
/**
 * Its lore.
 */
lore: string, 
/**
 * All else that the turn did.
 */
deeds: string, };

export type SeaPage = { 
/**
 * The Round, and whose turn it is.
 */
status: string, 
/**
 * The turn that is being watched, or else the latest.
 */
latest: Entry | null, 
/**
 * The islands.
 */
islands: Array<SeaRow>, 
/**
 * Removed islands, by id.
 */
removed: Array<[number, string]>, };

export type EarlierSea = { 
/**
 * The names of the player's islands.
 */
names: Array<string>, 
/**
 * Its day and its number of houses, in words.
 */
about: string, 
/**
 * When it was last played, in Unix seconds.
 */
left: number | null, 
/**
 * The player's island from above, as pairs of a CSS colour and an SVG path.
 */
map: Array<[string, string]>, 
/**
 * The SVG view box that holds those.
 */
viewBox: string, };

export type SeaRow = { 
/**
 * Its id.
 */
id: number, 
/**
 * Its name.
 */
name: string, 
/**
 * Whether it is the player's.
 */
isYours: boolean, 
/**
 * Whether it has the turn.
 */
hasTurn: boolean, 
/**
 * Its Turn Timer.
 */
timer: number | null, 
/**
 * Its Land.
 */
land: number, 
/**
 * Its Lists, written out.
 */
lists: Array<string>, };
