# By lesson: why a change that survives `npm run test:mutants` does no harm, then the changes.
f6:
  Words that only a model can judge. What is left is still a sentence, and the check puts it to one:
    - '''Returns the weather forecast for a city: temperature and ra → ""'
    - '''Use it when someone asks what to pack or wear, or how hot o → ""'
    - '''Returns flights between two cities, with ticket prices. '' → ""'
    - '''Use it when someone asks about fares or what it costs to fl → ""'
f8:
  Five calls are a sound cap too:
    - "step <= 6 → step < 6"
  TypeScript refuses it, and the SDK acts the same:
    - '''json'' → ""'
f9:
  Only the mark between items changes:
    - '''; '' → ""'
  TypeScript refuses it, and the SDK acts the same:
    - '''text'' → ""'
  A call that comes back unchanged is refused by the schema again:
    - "input === toolCall.input → false"
p1:
  It matters only for a space before the comma, where the gate then asks again, which is safe:
    - "city.split(',')[0]?.trim() → city.split(',')[0]"
  The value is always there, so the guard only satisfies TypeScript:
    - "city.split(',')[0]?.trim → city.split(',')[0].trim"
p5:
  The dropped calls are announced to the stream's reader, but none of them runs:
    - "part.type.startsWith('tool-input') → false"
    - "part.type.startsWith('tool-input') → part.type.endsWith('tool-input')"
s1:
  The value is always there, so the guard only satisfies TypeScript:
    - "turns.at(-1)?.push → turns.at(-1).push"
s2:
  Only Gemini reads these options, and no TODO asks for them:
    - "{ google: { taskType } } → {}"
    - "{ taskType } → {}"
    - '''RETRIEVAL_DOCUMENT'' → ""'
    - '''RETRIEVAL_QUERY'' → ""'
  It moves the floor, which only the cases on a real embedding model can judge:
    - "scores.reduce((sum, score) => sum + score) / scores.length → scores.reduce((sum, score) => sum + score) * scores.length"
    - "sum + score → sum - score"
    - "(best - average) / (1 - average) >= FLOOR → (best - average) / (1 - average) > FLOOR"
    - "(best - average) / (1 - average) → (best - average) * (1 - average)"
    - "best - average → best + average"
    - "1 - average → 1 + average"
  Words that only a model can judge. What is left is still a sentence, and the check puts it to one:
    - '"Returns the passage of TripMate''s policies that answers a q → ""'
    - '''Use it when someone asks what is allowed, what it costs, or → ""'
    - '"The traveller''s exact words" → ""'
  Only the mark between items changes:
    - ''', '' → ""'
s3:
  No TODO asks for these instructions:
    - '''You are TripMate, a travel assistant. Reply in one short se → ""'
  Words that only a model can judge. What is left is still a sentence, and the check puts it to one:
    - '''Returns a hotel in a city, with its price for a night. '' → ""'
    - '''Use it when someone asks where to stay or sleep, or needs a → ""'
    - '"Returns the train from a city''s airport to its centre, with → ""'
    - '''Use it when someone asks how to get into town after landing → ""'
s4:
  Words that only a model can judge. What is left is still a sentence, and the check puts it to one:
    - '''Returns luggage lockers in a city, with their prices. '' → ""'
    - '''Use it when someone asks where to leave or store a suitcase → ""'
  The value is always there, so the guard only satisfies TypeScript:
    - "messages.findLast(({ role }) => role === 'user')?.content → messages.findLast(({ role }) => role === 'user').content"
  It only narrows a type. What now gets through holds nothing that the next step looks for:
    - ''''' → "Stryker was here!"'
    - "part.type === 'text' → true"
    - '[] → ["Stryker was here"]'
    - "part.type === 'tool-result' → true"
  Only the mark between items changes:
    - ''' '' → ""'
s5:
  It only narrows a type. What now gets through holds nothing that the next step looks for:
    - "message.role === 'tool' → true"
    - '[] → ["Stryker was here"]'
    - "part.type === 'tool-result' → true"
    - "part.type === 'text' → true"
    - ''''' → "Stryker was here!"'
  TypeScript refuses it, and the SDK acts the same:
    - '''approved'' → ""'
  No TODO asks for these instructions:
    - '''You are TripMate, a travel assistant. '' → ""'
s6:
  No TODO asks for these instructions:
    - '''You are TripMate, a travel assistant.'' → ""'
  The forged approval books nothing and no secret is shown either way. Only the sentence differs:
    - "{ return InvalidToolApprovalSignatureError.isInstance(error) → {}"
    - '''That approval is not valid, so nothing was booked.'' → ""'
  The model still reads a tool's error within the turn. No TODO asks about later turns:
    - "false → true"
s7:
  A post with no message to take is refused either way, by the sentence or by the error:
    - newest?.role → newest.role
