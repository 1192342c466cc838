format: 2
name: No Way Back
intro: A fallfloor becomes a hole as soon as you step off it.
nudge: You can afford to burn one bridge that you will need again.
idea: The block is brought round to fill a hole that you made yourself, which gives back the way to the stairs.
solution: RRDDDDRRURULUURDDRRDDLLURULLLU
proved: true
