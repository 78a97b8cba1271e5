const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function upload(body) {
  for (let attempt = 1; attempt <= 3; attempt++) {
    try {
      const response = await fetch('/upload', { method: 'POST', body });
      if (response.ok) return await response.json();
      console.warn('refused with', response.status);
    } catch (error) {
      console.warn('dropped', error.message);
    }
    await sleep(attempt * 500);
  }
  throw new Error('gave up');
}

console.log('edit me');
const { url } = await upload('report');
console.log('stored at', url);
