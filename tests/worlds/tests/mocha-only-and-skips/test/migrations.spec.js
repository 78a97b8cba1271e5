const assert = require('node:assert');

const features = { rollback: false };

before(async () => {
  await new Promise((resolve) => setTimeout(resolve, 40));
  console.log('@database-up');
});
after(() => console.log('@database-down'));

describe('seeds', () => {
  console.log('@seeds-body');
  before(() => console.log('@seeds-before'));
  it('loads fixtures', () => console.log('@fixtures'));
});

describe.only('migrations', () => {
  beforeEach('begin', () => console.log('@begin'));
  afterEach('discard', () => console.log('@discard'));

  it('applies in order', async () => {
    const applied = await Promise.all([1, 2].map(async (version) => version));
    assert.deepStrictEqual(applied, [1, 2]);
    console.log('@applied');
  });

  it.skip('locks the table', () => console.log('@locked'));

  it('rolls back', function () {
    console.log('@probing');
    if (!features.rollback) this.skip();
    console.log('@rolled-back');
  });
});
