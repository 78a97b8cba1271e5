const roll = () => Math.floor(Math.random() * 1e6);

console.log('@drawing');
if (roll() === 4242) console.log('@jackpot');
if (roll() !== 4242) {
  // Most tickets win nothing.
} else console.log('@second-prize');
console.log('@drawn');
