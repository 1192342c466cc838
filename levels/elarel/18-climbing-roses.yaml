format: 1
name: Climbing Roses
intro: A fence in bud grows up to you along a clear line, once. It may be just where you need it.
solution: DLLLLDULLUUUDRRDRLDRRRU
proved: true
