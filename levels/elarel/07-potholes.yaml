format: 1
name: Potholes
intro: A pushblock goes in any direction. It fills a hole, and so does a blackball.
solution: LDRULLULDDLLDRRDRULURRRURDDDLRD
proved: true
