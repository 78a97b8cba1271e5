export class Store {
  constructor({ slices }) {
    if (process.env.SAVED?.includes('cart')) slices[0].items = 2;
  }
}

export function restore(wallet) {
  if (process.env.SAVED?.includes('wallet')) wallet.coins = 5;
}
