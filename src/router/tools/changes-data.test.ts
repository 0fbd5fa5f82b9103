import { expect, test } from 'vitest';
import { changesData, readAction } from './changes-data.ts';

test.each([
  ['Cancels a leave request.', true],
  ['Apply for leave.', true],
  ['Books, takes or requests leave.', true],
  ['Permanently deletes a file.', true],
  ['Finds a slot and books a room.', true],
  ['Use this to cancel an order.', true],
  ['Time off. This changes data.', true],
  ['Ends the plan, which cannot be undone.', true],
  ['Refund an order.', true],
  ['[Admin] Delete a user', true],
  ['Tool for deleting a user.', true],
  ['Given an id, deletes the user.', true],
  ['Wipes a device.', true],
  ['Starts a server.', true],
  ['Turns the lights on or off.', true],
  ['Turns a city into coordinates.', false],
  ['Start date of a contract.', false],
  ['Gives the rules for booking a room.', false],
  ['Post count for a user.', false],
  ['Order status by id.', false],
  ['Shows cancelled orders and refunds.', false],
  ['Lists orders and updates.', false],
  ['Tells you where to buy tickets.', false],
  ['Shows the balance; does not change data.', false],
  ["Previews an email. Doesn't send it.", false],
  ['Books on loan. Read-only.', false],
  ['Pay and tax for a month.', false],
  ['', false],
])('%j: %s', (description, expected) => {
  expect(changesData({ name: 'delete_everything', description })).toBe(expected);
});

test.each([
  [{ readOnlyHint: true }, 'Deletes a file.', false],
  [{ readOnlyHint: false }, 'Shows a file.', true],
  [{ destructiveHint: true }, 'Shows a file.', true],
  [{ destructiveHint: false }, 'Creates a file.', true],
])('%j with %j: %s', (annotations, description, expected) => {
  expect(changesData({ name: 'file', description, annotations })).toBe(expected);
});

test.each([
  ['decline_invitation', 'Declines an invitation.', 'changes'],
  ['tool_a', 'Wires money to a bank.', 'changes'],
  ['cancelLeave', '', 'changes'],
  ['return_book', 'Returns a book to the library.', 'changes'],
  ['get_or_create_user', 'Gets a user.', 'changes'],
  ['order_status', '', 'reads'],
  ['tool_a', 'Search for a home to rent or buy.', 'reads'],
  ['delete_file', 'Shows a file.', 'unknown'],
  ['tool_a', 'Finds flights. Use it to book a trip.', 'unknown'],
  ['tool_a', 'Weather for a city. Use it to plan a trip.', 'unknown'],
])('%s, described as %j: %s', (name, description, effect) => {
  expect(readAction({ name, description }).effect).toBe(effect);
});
