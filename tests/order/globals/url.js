// runtimes: browser node-cjs
const url = new URL("../b c?delay=50&tag=x&tag=y#top", "HTTPS://Example.com:443/a/d/e");
setTimeout(() => console.log(url.href), Number(url.searchParams.get("delay")));
setTimeout(() => console.log(url.origin, url.pathname), 0);
for (const tag of url.searchParams.getAll("tag")) console.log(tag);
url.searchParams.set("tag", "é &");
url.port = "8080";
for (const text of ["not a url", "http://a:b", "mailto:a@b.c"]) {
  try {
    console.log(new URL(text).protocol);
  } catch (error) {
    console.log(error.name, URL.canParse(text));
  }
}
new URLSearchParams({ b: 1, a: 2 }).forEach((value, name) => console.log(name, value));
