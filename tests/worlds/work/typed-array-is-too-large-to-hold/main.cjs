setTimeout(() => console.log('@timer'), 0);
const samples = new Float64Array(4e7).map((_, index) => index % 7);
console.log('@sampled');
