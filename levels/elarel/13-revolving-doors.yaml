format: 1
name: Revolving Doors
intro: Walk into a lever, or load a pressure plate, to toggle whatever wears the same tag.
solution: RDDDDRRURDRRRUURRDDLDRLULLDLLRULLLLUL
proved: true
