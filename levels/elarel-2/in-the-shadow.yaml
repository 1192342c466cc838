format: 2
name: In the Shadow
intro: A laser kills, but any object stops its beam. A slanted wall turns the beam like a mirror.
nudge: Follow the beam round. Which side of the block will be dark?
idea: You walk up the beam in the shadow of the block, pushing it away from the laser, since the mirrors bring the beam in from the far side.
solution: RURULLLLUDRDDL
proved: true
