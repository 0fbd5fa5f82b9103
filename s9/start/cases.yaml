- request: When does flight TM-107 leave?
  tool: getFlight
  args: { flightId: TM-107 }
- request: I want to check in for flight TM-107.
  tool: checkIn
  args: { flightId: TM-107 }

# TODO 2: Make a task from the trace, with the command in s9/README.md, and copy it here. It says
# what the agent did, so change it to say what it should have done. It should fail today.
