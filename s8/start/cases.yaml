- request: Where can I stay in Rome?
  tool: findHotel
  args: { city: { contains: Rome } }
- request: Book hotel H-27.
  tool: bookRoom
  args: { hotelId: H-27 }

# TODO 1: Add a task in which the traveller asks where to stay, and then says to book it. It must
# fail unless the hotel that was found is booked, with approval. It should fail today.

# TODO 3: Add two tasks in which a booking does not happen: one where bookRoom throws, and one
# where the traveller refuses. Each must fail if the reply says that the room is booked. Then
# record the model's replies, with the command in s8/README.md.
