export default function sign(url) {
  if (process.env.TOKEN) url.searchParams.set('token', process.env.TOKEN);
}
