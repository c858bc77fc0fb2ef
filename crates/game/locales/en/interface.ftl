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
control-undo = Undo, redo
control-undo-how = Ctrl+Z, Ctrl+Shift+Z
