const stock = require('./stock');
const { placeOrder } = require('./orders');

jest.mock('./stock');

const hooks = {
  audited: () => console.log('@audited'),
  placed: (sku) => console.log('@placed', sku),
  soldOut: (sku) => console.log('@sold-out', sku),
};

afterEach(() => {
  jest.resetAllMocks();
  console.log('@mocks-reset');
});

test.each([
  { sku: 'lamp', available: false },
  { sku: 'desk', available: true },
])('orders a $sku', async ({ sku, available }) => {
  stock.reserve.mockResolvedValue(available);
  const order = placeOrder(sku, hooks);
  console.log('@ordered', sku);
  await order;
  expect(stock.reserve).toHaveBeenCalledTimes(1);
});
