s7:
  A post with no message to take is refused either way, by the sentence or by the error:
    - newest?.role → newest.role
