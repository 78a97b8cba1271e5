async function getJson(url) {
  const response = await fetch(url);
  if (!response.ok) {
    console.warn('@bad-status', response.status);
    throw new Error(`HTTP ${response.status}`);
  }
  return response.json();
}

async function showProfile() {
  console.log('@spinner-on');
  try {
    const profile = await getJson('/profile.json');
    console.log('@profile-shown', profile);
  } catch (error) {
    console.error('@error-toast', error.message);
  } finally {
    console.log('@spinner-off');
  }
}

showProfile();
console.log('@shell-drawn');
