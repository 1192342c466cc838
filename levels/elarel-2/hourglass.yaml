format: 2
name: Hourglass
intro: The goals are in the roof, and the lake lies just to the west.
nudge: A quarter turn is a disaster. Does there have to be a moment between the two?
idea: Both gravity shifts are collected in one slide, so that the cave turns upside down without ever lying on its side.
solution: RRDRDDUULULLDLLLLLLLLLLLLLLLLULLDDDDDDDRLLUUUURRUURRRRRRRRRRRRRDDDLDDDDRDULLLLLDDULLLLDURRDD
