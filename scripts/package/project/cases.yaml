- request: Will it rain in Rome?
  tool: getWeather
  args: { city: Rome }
