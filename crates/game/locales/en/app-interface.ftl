# Labels that only the app has. The web build leaves out every file whose name starts with "app-".

keeper = Claude
keeper-ask = Ask Claude
keeper-asking = Claude is choosing…
keeper-stop = Stop
keeper-keep = Let Claude keep this island
keeper-keep-about = Claude then takes each day’s turn when you open the game, with one request a day. It waits for any island of yours that goes first.
keeper-off = Claude can choose an island’s daily change and write its entry. It is off until you ask for it on Today.
keeper-about = Claude, Anthropic’s AI, can choose the day’s change and write its entry. It needs an API key of your own, and Anthropic charges your account for each request.
keeper-sent = What is sent
keeper-sent-island = The island’s name, and how much it has of each ground and structure.
keeper-sent-names = The names of its places, people and animals, with any that you gave them.
keeper-sent-wishes = Its open wishes, its latest visitors, and your standing wish.
keeper-sent-plan = Today’s legal changes and their places.
keeper-sent-logbook = Its last 14 logbook entries, your own words included.
keeper-sent-key = Your key and the game’s version.
keeper-sent-exactly = Today’s request, word for word
keeper-key = Your API key
keeper-key-where = You can make one at platform.claude.com. It goes into this device’s keychain, and never into a save or a code.
keeper-key-kept = Your key is in this device’s keychain.
keeper-key-thisRun = This device has no keychain that the game can use, so your key is held only until you close the game.
keeper-key-change = Enter another key
keeper-key-forget = Forget my key
keeper-key-forgotten = Your key is forgotten, and Claude no longer keeps any island.
keeper-no-key-needed = No key? Close this, open Claude’s help, and copy the plan into any chat.
keeper-agree = Agree and send
