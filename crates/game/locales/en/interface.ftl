# The fixed words of the interface. None takes an argument.

scene = The island
tools = Tools
tool-build = Build
tool-erase = Erase
tool-paint = Paint
tool-inspect = Inspect
colours = Colours
colour-mixed = A colour for each house
paint-floor = One floor
paint-column = Whole house
undo = Undo
redo = Redo
overview = See the whole island
menu = Menu
close = Close
catching-up = The days go by…

quality = Picture
quality-auto = Automatic
quality-lowest = Lightest
quality-low = Light
quality-medium = Fine
quality-high = Finest

sea-file = Your sea
sea-file-about = The game saves by itself. To move to another device, export the sea here and import it there.
export = Export…
import = Import…
import-question = The file will replace this sea. A backup of this one is kept.
import-confirm = Choose the file
cancel = Cancel

controls = Controls
control-turn = Turn
control-turn-how = Drag · Q E R F
control-move = Move
control-move-how = Right-drag or Shift-drag · two fingers · arrows or W A S D
control-zoom = Zoom
control-zoom-how = Scroll or pinch · + −
control-erase = Erase
control-erase-how = Right-click
control-inspect = Inspect
control-inspect-how = Press and hold
control-tools = Tools
control-tools-how = 1 2 3 4
control-pages = Pages
control-pages-how = T, L and G for Today, the Logbook and the Great Sea
control-undo = Undo, redo
control-undo-how = Ctrl+Z, Ctrl+Shift+Z

page-plan = Today
page-logbook = Logbook
page-rulebook = Rulebook
page-sea = Great Sea
turn-waits = Your turn

plan-suggested = The island suggests
plan-auto = Let the island decide
plan-others = Also possible
plan-tomorrow = Possible as things stand
plan-waiting = Waiting
plan-confirm = Make it so
plan-back = Back
plan-as = Comes as
plan-lore = Your own line for the logbook
plan-more = Order, Rewrite and Sail
plan-earlier = Earlier
plan-list = List
plan-any-list = The island picks
plan-rewrite = Rewrite
plan-rewrite-as = as
plan-rewrite-wait = A List can be rewritten once in seven Rounds.
plan-sail = Sail to
plan-sail-with = with
plan-sail-wait = Sailing needs a boat and another island.
plan-none = No
gift-tree = a tree
gift-animal = an animal

logbook-search = Search the logbook
logbook-all = Every island
logbook-empty = Nothing is written here.
logbook-older = Older
logbook-newer = Newer

sea-island = Island
sea-timer = Timer
sea-land = Land
sea-yours = yours
sea-has-turn = has the turn
sea-visit = Visit
sea-rename = Rename
sea-remove = Remove
sea-name = Name
sea-found = Found an island
sea-found-own = As mine
sea-found-wild = As a wild one
sea-removed = Removed
sea-bring-back = Bring back

start-over = A new sea
start-over-about = It replaces this sea, which is kept as a backup.
start-over-begin = Begin a new sea…
start-over-history = With an island ready to build on
start-over-sandbank = From a sandbank
