format: 2
name: Airmail
intro: Balloons go the other way when gravity turns.
nudge: Think where the balloons will be after gravity turns.
idea: The balloons stop the blackball part of the way when gravity turns, and the arrow then clears them away.
solution: LDRRRUUUUUDDDDLLLUULULLUURRUDRDDDDDRRULLUULLLULURRRRDDDDRRDRUULL
proved: true
