format: 2
name: Potholes
intro: A pushblock goes in any direction. It fills a hole, and so does a blackball.
nudge: Count the holes that you need filled, and ask what the other one is good for.
idea: One block is spent on a hole that leads nowhere, since that is the only way to get behind the other.
solution: LDRULLULDDLLDRRDRULURRRURDDDLRD
proved: true
