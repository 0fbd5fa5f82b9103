// A shared/model.ts that was edited in version 0.1 imports this.
export { courseModel } from '../../src/model/course-model.ts';
