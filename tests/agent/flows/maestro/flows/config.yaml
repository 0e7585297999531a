flows:
  - "*"
includeTags:
  - smoke
