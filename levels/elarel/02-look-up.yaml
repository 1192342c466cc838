format: 1
name: Look Up
intro: A blackball hangs still until something leaves a cell next to it. Then it falls, and it kills what it lands on.
solution: LLRDRRRRDLDLLRDUULL
proved: true
