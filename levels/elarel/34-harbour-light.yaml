format: 1
name: Harbour Light
intro: The far shore is watched.
solution: DRDRRUULRDDLLULUURDDLDRRRLULURDRULUDRDDRRURURRUULL
proved: true
