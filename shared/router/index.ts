// Programs written against version 0.1 import the router from here.
export * from '../../src/router/index.ts';
