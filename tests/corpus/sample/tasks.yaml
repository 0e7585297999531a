written_by: model
tasks:
  - kind: goal
    start: /
    say: [add Thyme, "we have thyme now, list it", put Thyme on the list]
    steps: [{tap: New seed}, {type: Thyme, into: Name}, {tap: Save}]
  - kind: question
    start: /
    say: [how many packets of dill?, dill's stock, what is left of the Dill]
    answer: 9
    rivals: [14]
  - kind: impossible
    start: /
    say: [delete Basil, remove the basil, take basil off the list]
