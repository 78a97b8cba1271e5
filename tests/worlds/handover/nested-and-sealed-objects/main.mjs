import { Store, restore } from './store.mjs';

console.log('@opening');

const cart = { items: 0 };
new Store({ slices: [cart] });
if (cart.items > 0) console.log('@cart-restored');

const wallet = Object.seal({ coins: 0 });
restore(wallet);
if (wallet.coins) console.log('@wallet-restored');

console.log('@open');
