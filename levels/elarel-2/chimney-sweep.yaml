format: 2
name: Chimney Sweep
intro: A hawk steps straight towards you each turn, and kills on contact. A falling blackball, an arrow or a laser kills it.
nudge: There is one place where the hawk cannot dodge.
idea: You let the hawk come for you, and drop the blackball only when it is in the shaft.
solution: RRLRRRDDDLLLRRRRRRUR
proved: true
