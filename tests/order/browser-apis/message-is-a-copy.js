// runtimes: browser
const state = { items: [1] };
onmessage = ({ data }) => console.log(data.items.length, data === state);
postMessage(state, location.origin);
state.items.push(2);
try {
  postMessage(() => {}, '*');
} catch (error) {
  console.log(error.name);
}
