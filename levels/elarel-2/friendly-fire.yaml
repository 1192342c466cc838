format: 2
name: Friendly Fire
intro: One beam runs through every room. Three hawks guard the stairs.
nudge: The beam is as deadly to them as it is to you.
idea: Having cut the beam to get in, you let it shine again to kill the hawks as they leave their cage, and only then cut it for good.
solution: RRLLLDDDRDDRDDDRRRRDRRRRUULUULDRDRRRRRUUUULDDDDD..UUUUURLLUULLLLRRRRDDRDDDRRRRRUUUUUDDRR
