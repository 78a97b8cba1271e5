// Earlier clicks of the user.
for (let i = 0; i < Number(import.meta.env.VITE_CLICKS); i++) setTimeout(() => document.querySelector('a').click(), 100 + i * 60);
