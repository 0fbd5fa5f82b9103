// What a lesson's tests may use of the engine, beside kit.ts.
export { launchBrowser } from '../studio/testing/browser.ts';
export { copyCourse } from '../testing/course-copy.ts';
export { testFairness } from '../testing/fairness.ts';
export { runInProcess, unwrapped } from '../testing/run-in-process.ts';
export { testOnStandIn, useStandIn } from '../testing/stand-in.ts';
export { knowsRoutes } from '../testing/stand-in-habits.ts';
export { type CodeEdit, tryAnswer } from '../testing/try-answer.ts';
export { requireRecording } from '../trace/recording.ts';
export { checkLesson } from './check/check-lesson.ts';
export { loadLesson } from './course.ts';
export { loadAgent } from './load-agent.ts';
export { judgeRun, runLesson } from './run-lesson.ts';
