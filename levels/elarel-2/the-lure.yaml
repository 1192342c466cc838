format: 2
name: The Lure
intro: Something lives in the strait, and there is no room to pass it.
nudge: The monster would follow you anywhere, if only there were water.
idea: You tread the fallfloors into a canal that leads the sea monster to the pond, and shut the drawbridge behind it.
solution: RRRRLLDDRDDDRDDRRRRDLLLLUUULULLLLLDRRRRRDRDDLDDRRDRRLLDLUUUR.....U.RU.R..DR..U...LLLDR
