format: 1
name: Airmail
intro: Balloons go the other way when gravity turns.
solution: LDRRRUUUUUDDDDLLLUULULLUURRUDRDDDDDRRULLUULLLULURRRRDDDDRRDRUULL
proved: true
