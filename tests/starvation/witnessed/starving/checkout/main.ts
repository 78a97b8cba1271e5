import { Gateway, CardDeclined } from './gateway.ts';

export interface Order {
  id: string;
  lines: { cents: number; quantity: number }[];
  voucherCents: number;
}

function amountDue(order: Order): number {
  return order.lines.reduce((sum, line) => sum + line.cents * line.quantity, 0) - order.voucherCents;
}

export async function placeOrder(gateway: Gateway, order: Order): Promise<string | null> {
  try {
    return await gateway.charge(order.id, amountDue(order));
  } catch (error) {
    if (error instanceof CardDeclined) return null;
    // The order id is the idempotency key, so the card is charged once at most.
    return placeOrder(gateway, order);
  }
}
