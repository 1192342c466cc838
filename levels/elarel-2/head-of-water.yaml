format: 2
name: Head of Water
intro: Your first steps let the water in, and it takes a cell a turn.
nudge: You are slower than the water. One thing here is faster.
idea: The flood cannot be outrun, so an arrow is shot ahead to drop the blackball into the trench while it is still dry.
solution: DURRRRRRRLUURDDLDDRRRRUUURURRRRRRRDRRRRDDDDLLLDDDRRDDLLLLLLLRUUUULLLLLLLDDDDLLLLL
