// What a lesson's tests may use of the engine, beside src/course/kit.ts.

export { checkLesson } from '../course/check/check-lesson.ts';
export { loadLesson } from '../course/course.ts';
export { loadAgent } from '../course/load-agent.ts';
export { judgeRun, runLesson } from '../course/run-lesson.ts';
export { launchBrowser } from '../studio/testing/browser.ts';
export { requireRecording } from '../trace/recording.ts';
export { copyCourse, finished } from './course-copy.ts';
export { testFairness } from './fairness.ts';
export { runInProcess, unwrapped } from './run-in-process.ts';
export { testOnStandIn, useStandIn } from './stand-in.ts';
export { knowsRoutes } from './stand-in-habits.ts';
export { type CodeEdit, tryAnswer } from './try-answer.ts';
