format: 1
name: Quiver
intro: Arrows wake as blackballs do, but fly where they point. Push them from the side.
solution: LUUDDULULUURDURRDLDDLL
proved: true
