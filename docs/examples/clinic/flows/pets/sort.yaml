name: Sort the pets by weight
tags: [pets]
steps:
  - open: /clinic/pet/?q=Carmen
  - tap: Weight (kg)
  - expect: {in_order: [Ziggy, Basil, Juno]}
