/** Descriptions for the scripted rewriter. drafts.test.ts holds them to their ranking. */
export const DRAFTS = {
  useless: 'Gets data.',
  fair: 'Gives the weather forecast.',
  alsoFair: 'Reports the weather forecast.',
  /** Right on every example that the rewriter is shown, and on little else. */
  crammed: 'Says if it is windy or hot, and what to pack.',
  good: 'Gives the weather forecast, with rain and temperature.',
  better: 'Gives the weather forecast, with rain and temperature, and what to pack or wear.',
  allButOne: 'Gives the weather forecast: rain, temperature, how hot, what to pack or wear.',
  full: 'Gives the weather forecast: rain, temperature, how hot or cold, what to pack or wear.',
};
