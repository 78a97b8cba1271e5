let isLocked = false;
document.getElementById('lock').addEventListener('click', () => (isLocked = true));
