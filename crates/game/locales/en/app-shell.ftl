# What the app says when its own picture has failed.

crashed = The game stopped short last time, so the picture is now at its plainest. You can raise it in the menu.
crashed-again = The game stopped short again, so it now draws in a slower but safer way. You can undo that in the menu.
fell-back = The usual way of drawing failed on this device, so the game draws in a slower but safer way.
fallback-failed = The safer way of drawing does not work on this device: { $cause }.
