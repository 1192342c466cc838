format: 1
name: Press Here
intro: A pushbutton works when you, or a flier, run into its red face.
solution: ULLURUULLLDLDUDRRLDDDLLURRUR
proved: true
