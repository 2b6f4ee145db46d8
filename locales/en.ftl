## Start-up
## Shown before the page runs. The build writes these into index.html, boot.js and the manifest,
## so they take no variables.

start-name = Noughts
start-title = Noughts: tic-tac-toe on any grid
start-description = Tic-tac-toe from 3×3 to 20×20, for two players or against the computer. No account, adverts or tracking.
# Shown when installing.
start-summary = Tic-tac-toe on any grid, for two players or against the computer.
start-loading = Setting out the board…
# Shown when loading takes long. A link that says start-reload follows it.
start-slow = Noughts needs JavaScript and WebAssembly. Is nothing happening?
start-reload = Reload
start-missing-file = Part of the game could not be loaded. Check your connection, then reload.
start-no-wasm = Noughts needs WebAssembly, which this browser lacks or has turned off.
start-wasm-refused = This browser refused the game's WebAssembly. Allow it, or update the browser.
start-old-browser = This browser is too old for Noughts. Please update it, or try another.
start-crashed = Sorry, something went wrong. Reload to carry on from your last saved move.
