format: 2
name: Briar Bridge
intro: The fence grows only once, as far as where it first sees you.
nudge: A fence has no room to grow towards somebody who is touching it.
idea: You cross the fence's line right beside its bud, and show yourself only at the far end, so that it grows into a bridge over every pit.
solution: RURLLLDLLLDDDDDDDRDDDURURRRUURLDDRRRRRRDRRRUDRRRRRUUULLUUULLLLLLRRRRRRRUURU
