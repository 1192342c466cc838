format: 1
name: Letterbox
intro: A closed chest opens when a flier hits it. Only arrows fit through the grooved passages.
solution: DDLLLUUDLRDDLDDLRUURURRUUDRDRLDL
proved: true
