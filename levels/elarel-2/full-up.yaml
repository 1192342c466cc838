format: 2
name: Full Up
intro: A fast-forward sends you, or a block, on for as far as there is room.
nudge: What does a fast-forward do when there is no room?
idea: Both blocks are fed to the fast-forward until it has nowhere left to throw you.
solution: URRDRDLLULDDULLLURRURDDDDDLLRRR
proved: true
