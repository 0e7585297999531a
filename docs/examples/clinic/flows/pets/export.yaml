name: Download the pets as CSV
tags: [pets, files]
steps:
  - open: /clinic/pet/?species__exact=Bird
  - check: {id: action-toggle}
  - {select: Export as CSV, in: Action}
  - tap: Go
  - expect: {download: pets.csv, contents: {matches: 'Kiwi,Bird,Dev Patil\s+Ziggy,Bird,Carmen Ruiz'}}
