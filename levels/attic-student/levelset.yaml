format: 1
name: Student Attic
order: 3
description: Levels that once stood in Student. A star here counts for the replacement.
