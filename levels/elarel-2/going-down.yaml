format: 2
name: Going Down
intro: The goal is part of the way down the shaft, and a blackball never stops part of the way.
nudge: The blackball falls too fast to catch. What here moves one cell at a time?
idea: The cart is sent down the shaft first, as a lift that lowers the blackball slowly enough to turn gravity as it passes the gallery.
solution: RRRDLLD.RLDDDLLDDRR
proved: true
