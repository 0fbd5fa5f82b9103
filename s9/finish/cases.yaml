- request: When does flight TM-107 leave?
  tool: getFlight
  args: { flightId: TM-107 }
- request: I want to check in for flight TM-107.
  tool: checkIn
  args: { flightId: TM-107 }

# TODO 2, done: the request is the traveller's own, and the call is the one that was missing.
- request: Check me in for flight TM-324.
  steps:
    - tool: checkIn
      args: { flightId: TM-324 }
      result: { checkedIn: TM-324, seat: 14C }
    - reply: true
