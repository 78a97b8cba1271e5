const date = new Date(0);
for (let i = 0; i < 3e6; i++) date.setTime(i);

if (date.getTime() > 2e6) console.log('@late');
console.log('@ended');
