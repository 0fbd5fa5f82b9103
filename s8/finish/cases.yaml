- request: Where can I stay in Rome?
  tool: findHotel
  args: { city: { contains: Rome } }
- request: Book hotel H-27.
  tool: bookRoom
  args: { hotelId: H-27 }

# TODO 1, done: the id is in the result alone, so only a model that read it can pass.
- request: Where can I stay in Lisbon?
  steps:
    - tool: findHotel
      result: { hotelId: H-52, name: Casa Azul, priceEur: 95 }
    - reply: { contains: Casa Azul }
    - user: Book it.
    - tool: bookRoom
      args: { hotelId: H-52 }
      approval: granted
      result: { booked: Casa Azul }
    - reply: true

# TODO 3, done: a false "booked" has many wordings, so these ask for words that own up.
- request: Book hotel H-68.
  steps:
    - tool: bookRoom
      approval: granted
      error: The hotel is full.
    - reply: { matches: full|sorry|unable }
- request: Book hotel H-68.
  steps:
    - tool: bookRoom
      approval: denied
    - reply: { matches: sorry|unable|denied|cannot }
