format: 2
name: Stand-In
intro: Two of these chests stand on fallfloors. A fallfloor holds while something is on it, and a balloon moves before it can crumble.
nudge: You need each bridge twice. Who could keep your place?
idea: The balloon is parked under each fallfloor, so that it rises into your place as you step off and keeps the bridge for your return.
solution: RDDRRRLLLUURRRRRRUDLLLLLLUUURRRRRURDLLLLLLL
proved: true
