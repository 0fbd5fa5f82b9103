import { expect, test } from 'vitest';
import { writesCallAsText } from './call-as-text.ts';

const isCall = (text) => writesCallAsText(text, ['open_gate', 'farm.feed']);

test.each([
  '<tool_call>{"name": "open_gate"}</tool_call>',
  '<|tool_call|>[{"name": "x"}]',
  '<｜tool▁calls▁begin｜>function',
  '<|python_tag|>open_gate.call(side="north")',
  '<start_function_call>call:open_gate{side:<escape>north<escape>}<end_function_call>',
  '<function=open_gate>{"side": "north"}</function>',
  '<invoke name="open_gate"><parameter name="side">north</parameter></invoke>',
  '[TOOL_CALLS]open_gate[ARGS]{}',
  'commentary to=functions.open_gate json{"side":"north"}',
  'call:open_gate{side:north}',
  'open_gate(side="north")',
  '[open_gate(side="north"), open_gate(side="south")]',
  'functions.open_gate({"side": "north"})',
  'farm.feed(animal="goat")',
  'Sure, one moment. open_gate(side="north")',
  'I will call open_gate({"side": "north"}).',
  'One moment.\n```python\nprint(default_api.open_gate(side="north"))\n```',
  'open_gate\n{"side": "north"}',
  '{"name": "open_gate", "arguments": {"side": "north"}}',
  '{"name": "made_up", "parameters": {}}',
  "{'tool': 'open_gate', 'args': {'side': 'north'}}",
  '{"open_gate": {"side": "north"}}',
  '{"name": "open_gate", "arguments": {"side": "nor',
  'On it:\n```json\n[{"type": "function", "function": {"name": "open_gate"}}]\n```\nDone!',
  'Thought: I should.\nAction: open_gate\nAction Input: north',
  '<open_gate side="north" />',
])('%j is a call', (text) => expect(isCall(text)).toBe(true));

test.each([
  'I can use open_gate to let them out.',
  'open_gate (my only tool) lets them out.',
  'open_gate(side) lets them out, if you ask.',
  'You could try `open_gate(side)` for that.',
  'Tools:\n- open_gate: lets them out\n- farm.feed: feeds them',
  'A call such as {"name": "open_gate", "arguments": {}} would open it.',
  'For example:\n```json\n{"name": "open_gate", "arguments": {}}\n```',
  'Your config is {"name": "barn", "parameters": {"size": 3}}.',
  'Here it is:\n```json\n{"name": "barn", "parameters": {"size": 3}}\n```',
  '{"name": "Daisy", "age": 3}',
  'Some models write a `<tool_call>` tag first.',
])('%j is prose', (text) => expect(isCall(text)).toBe(false));
