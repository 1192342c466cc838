format: 2
name: Climbing Roses
intro: A fence in bud grows up to you along a clear line, once. It may be just where you need it.
nudge: A fence ends where you stand, and a blackball can roll along it.
idea: Both fences are made to grow where the blackball needs a floor.
solution: DLLLLDULLUUUDRRDRLDRRRU
proved: true
