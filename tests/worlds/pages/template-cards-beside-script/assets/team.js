const team = document.getElementById('team');
const template = document.getElementById('card');

async function invite(event) {
  console.log('@inviting');
  const name = await Promise.resolve(event.target.parentElement.dataset.name);
  console.log('@invited', name);
}

for (const name of team.dataset.members.split(',')) {
  const card = template.content.firstElementChild.cloneNode(true);
  card.dataset.name = name;
  card.querySelector('h3').textContent = name;
  card.querySelector('.invite').addEventListener('click', invite);
  team.append(card);
  console.log('@card', name);
}

team.addEventListener('click', (event) => {
  if (!event.target.matches('.invite')) return;
  console.log('@seats-recounted');
});

const showSeats = () => console.log('@seats', document.getElementById('seats').textContent);
if (document.getElementById('seats')) showSeats();
else document.addEventListener('DOMContentLoaded', showSeats);
console.log('@team-built');
