steps:
  - extract:
      total: Total                        # the field with this label, or the text after or under these words
      heading: {element: {id: title}}     # the element's own text
      code: {pattern: 'code is (\d+)'}    # the first group, on the whole screen or within `label` or `element`
