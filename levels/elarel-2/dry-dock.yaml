format: 2
name: Dry Dock
intro: A drawbridge is sea while it is open, and floor while it is shut.
nudge: A raft cannot climb ashore, but the shore can come to it.
idea: The drawbridge is shut under the raft, which lifts it onto land to be pushed to the other lake.
solution: LLLUUDDDRRUUURRDDLDRDDLLURRRRRRU
proved: true
