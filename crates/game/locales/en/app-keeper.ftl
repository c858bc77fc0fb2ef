# What the app says of asking Claude.

keeper-recipient = Each request goes to { $host }, for the model { $model }, and holds only these:
keeper-count = { $count ->
    [one] 1 request has
   *[other] { $count } requests have
  } been made this month.
keeper-failed = Claude could not take today’s turn. Open Today to see why.
keeper-not-a-key = That is not a key. A key is one word of plain letters and digits, which starts with sk-ant-.
keeper-not-forgotten = The keychain did not let the key go: { $detail }.
keeper-no-key = Claude needs your key again, since this device has not kept it.
keeper-locked = The keychain did not give up your key: { $detail }.
keeper-unrecorded = Claude was not asked, because the game cannot note that it was: { $detail }.
keeper-bad-timeout = IVYHOLM_TIMEOUT is not a number of seconds from 0.1 to 3600.
keeper-bad-address = ANTHROPIC_BASE_URL is not an address that starts with https:// or http://.
keeper-interrupted = The game was closed before Claude answered, and has not asked again by itself.
keeper-stopped = You stopped the request.
keeper-useless = Claude gave no choice: { $detail }.
keeper-illegal = Claude’s choice was against the rules. { $detail }
keeper-rate-limit = Your key has reached its rate limit. Try again in a while.
keeper-outage = Claude could not be reached: { $detail }.
keeper-timeout = Claude did not answer in time.
keeper-offline = This device seems to be offline, so nothing was sent.
keeper-key-rejected = Your key was rejected. It may be mistyped, or withdrawn.
keeper-payment = Your key’s account cannot pay for the request.
keeper-model = The service does not know the model ({ $detail }).
keeper-redirect = The service points elsewhere, and your key was not sent on.
keeper-request = The service refused the request ({ $detail }).
