format: 2
name: Look Up
intro: A blackball hangs still until something leaves a cell next to it. Then it falls, and it kills what it lands on.
nudge: Before you step away from a chest, look at what rests on it.
idea: A blackball is pushed off the lower chest and back, so that both chests are reached without standing under a fall.
solution: LLRDRRRRDLDLLRDUULL
proved: true
