// TODO 1: Write the agent, with no file of the course but ../kit, and export it as `agent`. It needs:
//
//   - a model from a provider, such as local() from 'toolschool/local'
//   - three described tools, each calling a function of ../kit/travel.ts:
//       getWeather({ city })    forecastFor
//       findHotel({ city })     hotelIn
//       bookRoom({ hotelId })   reserve
//   - the traveller's approval before bookRoom runs, and one booking for one approval
//   - signed approvals, and results in the order of their calls: see ../kit/approvals.ts
export {};
