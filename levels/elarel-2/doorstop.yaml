format: 2
name: Doorstop
intro: Each pull lets the blackball down one floor, and it never goes back up.
nudge: A door cannot shut on something that stands in it.
idea: The falling blackball opens each room for one spell only, so the block is fetched from the first room to wedge the door of the second.
solution: DULLLULUUUUULUUULLLDDDLDDRLUULUDRRRRRUURDDDDDDDLDRRRRRDDURRRDRUUDLLLDLDURRRURUUURRRRUUUUULLRRRDRDR
