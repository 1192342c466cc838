format: 2
name: Red Line
intro: A laser kills, but any object stops its beam. Slanted walls turn it, and a switch turns it off.
nudge: The laser is off only while something stays on the plate.
idea: The block holds the plate that turns the laser off.
solution: ULUDDDRRDRUURULLLDLLLUUDDRRURU
proved: true
