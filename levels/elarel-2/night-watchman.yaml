format: 2
name: Night Watchman
intro: The spider has walked the same round for years.
nudge: You cannot get up there, but somebody already is, and could be kept in the right place.
idea: Shutting a door sends the spider on a tour that drops the stones for you, and the same lever then locks it in on the plate.
solution: URDUDUDUDDDUUDUDUDUDUDUDUDDLDDR.DULURLLLLLLLLULULDDLLLLUULDDDDDLL
