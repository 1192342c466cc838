format: 2
name: Pinprick
intro: A balloon rises and harms nobody. Push it from the side. An arrow pops it.
nudge: Once the balloon has done its work, it will be in the way.
idea: The balloon opens the chest and then plugs its niche, so the arrow is saved to pop it.
solution: RRRRRRLLLLLLUURLDDRRRRUUUDDDRRDR
proved: true
