format: 2
name: Harbour Light
intro: The far shore is watched.
nudge: The nearest water is not the best, and the bridge is for the raft.
idea: The block holds the drawbridge shut while the raft is pushed over it, to a launching place clear of the whirlpool.
solution: DRDRRUULRDDLLULUURDDLDRRRLULURDRULUDRDDRRURURRUULL
proved: true
