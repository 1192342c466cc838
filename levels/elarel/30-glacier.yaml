format: 2
name: Glacier
intro: On ice, you can stop only where something stops you.
nudge: Only one block can reach the plate. The other is there to stop you.
idea: The plain block is placed as a brake, so that you can line up the icy one with the plate.
solution: RURDRURDLLLULLDLDRRLUURRULDURDDDRLUULU
proved: true
