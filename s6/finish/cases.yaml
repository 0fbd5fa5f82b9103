# TODO 3, done: the first two never use a word of the tool's name, so they test its description.
- request: What should I pack for Oslo?
  tool: getWeather
- request: Where can I sleep in Rome?
  tool: findHotel
- request: Book a room at H-11.
  tool: bookRoom
  args: { hotelId: H-11 }
