// A shared/model.ts that was edited in version 0.1 imports this.
export type { ModelChoice } from '../../src/model/model-choice.ts';
