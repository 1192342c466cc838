format: 2
name: Spillway
intro: The generator pours its blackballs into the lake.
nudge: The block could fill one hole. Put in the stream's way, it could fill them all.
idea: 'The block dams the stream of blackballs so that it spills onto the belts: west first, and east once the west has backed up.'
solution: RRRULLDLUULDLDDD..DULLLLLDDLULUUULUUUURLDDDDDRRRDRRRRRDD..........DRRRRRRRRUUURRRDRLULUUURU
