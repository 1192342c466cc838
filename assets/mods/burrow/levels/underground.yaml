format: 1
name: Underground
intro: Dig a way for the blackball, and send it through the teleport ahead of you.
mods: [burrow]
solution: DDRRURDULULLDDRDURRRDDRDRD
proved: true
