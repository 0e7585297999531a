name: Upload a vaccination card
tags: [pets, files]
setup: [{flow: ../_parts/pet.yaml}]
steps:
  - open: /clinic/pet/{{pet_id}}/change/
  - {type: card.txt, into: Vaccination card}
  - tap: Save and continue editing
  - expect: was changed successfully
  - extract: {card: {pattern: 'cards/(card\w*\.txt)'}}
  - {http: "GET /media/cards/{{card}}", save: {last_line: {pattern: 'Rabies, 2026-03-01'}}}
