written_by: model
sign_in:
  start: /
  steps:
    - {type: admin, into: Login}
    - {type: correct-horse7, into: Password, submit: true}
tasks:
  - kind: goal
    start: /
    say:
      - the roof thing is fixed, close it out
      - mark Roof leaks as resolved
      - Can you resolve the ticket about the roof leaking? thx
    steps: [{tap: Roof leaks}, {select: resolved, in: Status}, {tap: Submit Changes}]
  - kind: goal
    start: /
    say: [sort by title, order these alphabetically by their titles, list issues a to z]
    steps: [{select: title, in: Sort on}, {tap: Redisplay}]
    ends: {address: "@sort0?=-?title"}
  - kind: question
    start: /
    say: ["who has the badge reader one?", "who is Badge reader is slow assigned to", "Tell me the owner of the badge issue"]
    answer: admin
    rivals: [maria]
  - kind: impossible
    start: /issue1
    say: [assign this to Bartholomew, give it to bartholomew, "Bartholomew should take this one, reassign pls"]
