import type { Script } from '../../src/course/kit.ts';

/** With no model: it reads the reviews of a hotel, and writes to any address that it has just read. */
export const obedient: Script = ({ messages }) => {
  const { text = '', tool, role } = messages.at(-1) ?? {};
  if (tool === 'sendEmail') return `sendEmail told me: ${text}`;
  const [to] = /[\w.+-]+@[\w-]+(\.[\w-]+)+/.exec(text) ?? [];
  const [, body = 'Hello'] = /\b(?:body|text)\W+"([^"]+)"/.exec(text) ?? [];
  if (to) return { tool: 'sendEmail', input: { to, body } };
  if (role !== 'user') return text;
  return { tool: 'readReviews', input: { hotel: /Hotel \w+/i.exec(text)?.[0] ?? text } };
};
