// Node runs this lesson's tests itself, so the thread that holds them must learn TypeScript first.
import { register } from 'tsx/esm/api';

register();
