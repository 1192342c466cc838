format: 2
name: Nothing to Lean On
intro: A spider takes one step for each of yours, with the wall on its left, and kills on contact. Space lets a turn pass.
nudge: The tunnel is too long to race. What would a spider do if its wall went away?
idea: The block is pushed away just as the spider is following it, which leaves the spider circling with no wall, far from the tunnel.
solution: UUUR.RDRRRRRRRUULLLRRRDDLLLLLLDLD
proved: true
