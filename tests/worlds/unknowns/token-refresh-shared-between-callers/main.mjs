let token = null;
let refreshing = null;

async function refresh() {
  console.log('@refreshing');
  await new Promise((resolve) => setTimeout(resolve, 50));
  token = 'fresh';
}

export async function authorize(request) {
  console.log('@authorizing');
  if (!token) {
    refreshing ??= refresh();
    await refreshing;
  }
  console.log('@authorized');
  return { ...request, token };
}
