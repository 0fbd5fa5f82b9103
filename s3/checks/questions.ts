import type { RoutingCase } from '../../src/judge/first-call.ts';

const asking = (tool: string, city: string, request: string): RoutingCase => ({
  request,
  tool,
  args: { city },
});

export const UNSEEN: RoutingCase[] = [
  asking('htl_query', 'Oslo', 'I need a bed for the night in Oslo.'),
  asking('airport_transfer', 'Madrid', 'How do I get from the airport to central Madrid?'),
  asking('htl_query', 'Paris', 'Find me somewhere to stay in Paris.'),
  asking('airport_transfer', 'Oslo', 'Is there a train from Oslo airport?'),
  asking('htl_query', 'Dublin', 'What does a hotel in Dublin cost?'),
  asking('airport_transfer', 'Tokyo', 'How long is the ride from the airport in Tokyo?'),
  asking('getWeather', 'Porto', 'Will it rain in Porto?'),
];
