export async function capturePayment(breaker, gateway, order) {
  for (;;) {
    try {
      return await breaker.call(() => gateway.post('/captures', order));
    } catch (error) {
      if (error.code === 'CARD_DECLINED') throw error;
      order.lastError = error.message;
    }
  }
}
