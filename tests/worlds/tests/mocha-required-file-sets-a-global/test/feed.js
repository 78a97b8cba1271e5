it('refreshes', () => {
  soon(() => console.log('@soon'));
  console.log('@asked');
});
