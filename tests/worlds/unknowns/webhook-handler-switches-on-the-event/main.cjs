async function fulfil(order) {
  await new Promise((resolve) => setTimeout(resolve, 40));
  console.log('@fulfilled', order);
}

exports.handler = async (event) => {
  if (!event.signature) return { statusCode: 401 };
  console.log('@verified');
  try {
    switch (event.type) {
      case 'trial.converted':
        console.log('@trial-ended');
      // falls through
      case 'payment.succeeded':
        await fulfil(event.order);
        return { statusCode: 200 };
      default:
        console.log('@ignored');
        return { statusCode: 204 };
    }
  } finally {
    console.log('@acknowledged');
  }
};
