format: 2
name: Avalanche
intro: It can come down on the goals, or on the stairs.
nudge: Blackballs slip left if they can. You have nothing to put in their way, or have you?
idea: You set off the avalanche while standing at the fork, so that your own body turns it from the stairs to the goals.
solution: DDRDDDDDDDLLLULULLULULULULLRURRURLDLLLLLLULLLDDDLDLDDRDRRRRDDRLLL
