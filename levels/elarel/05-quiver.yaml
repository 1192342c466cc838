format: 2
name: Quiver
intro: Arrows wake as blackballs do, but fly where they point. Push them from the side.
nudge: Work out where each arrow will stop before you wake it.
idea: The arrows are sent off in an order that leaves none of them lodged in front of a chest.
solution: LUUDDULULUURDURRDLDDLL
proved: true
