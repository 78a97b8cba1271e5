import { CircuitBreaker } from './breaker.mjs';
import { capturePayment } from './capture.mjs';

const breaker = new CircuitBreaker();

export async function settleOrder(gateway, order) {
  const receipt = await capturePayment(breaker, gateway, order);
  return { ...order, status: 'paid', receipt };
}
