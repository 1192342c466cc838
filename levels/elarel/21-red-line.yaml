format: 1
name: Red Line
intro: A laser kills, but any object stops its beam. Slanted walls turn it, and a switch turns it off.
solution: ULUDDDRRDRUURULLLDLLLUUDDRRURU
proved: true
