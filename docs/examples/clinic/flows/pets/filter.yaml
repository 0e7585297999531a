name: Filter the pets by species
tags: [pets, smoke]
steps:
  - open: /clinic/pet/
  - tap: Reptile
  - expect: {column: Name, values: [Noodle, Rocket]}
