format: 2
name: Doorbell
intro: A pushbutton works when you, or a flier, run into its face.
nudge: The button has to be pressed while you are between the doors. A chest can hold a shot back.
idea: The arrow is loaded against the chest beforehand, so that you can fire it at the button from between the two doors.
solution: LLDUDURRDDDDD
proved: true
