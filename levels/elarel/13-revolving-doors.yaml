format: 2
name: Revolving Doors
intro: Walk into a lever, or load a pressure plate, to toggle whatever wears the same tag. A door waits to shut until it is clear.
nudge: One lever cannot open both doors, but a door does not shut on a block.
idea: The block first holds down the plate, and then wedges open the door that the lever would shut.
solution: RDDDDRRURDRRRUURRDDLDRLULLDLLRULLLLUL
proved: true
