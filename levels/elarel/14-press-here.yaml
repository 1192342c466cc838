format: 2
name: Press Here
intro: A pushbutton works when you, or a flier, run into its red face.
nudge: A button has to be pressed from the front. What is standing there?
idea: The arrow lies on the only cell from which the second button can be pressed, so it is moved aside and not shot.
solution: ULLURUULLLDLDUDRRLDDDLLURRUR
proved: true
