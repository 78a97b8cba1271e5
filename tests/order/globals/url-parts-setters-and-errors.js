// runtimes: browser node-cjs node-esm
const url = new URL("../ü b?q=1#top", "HTTPS://user@Bücher.example:443/a/b/c");
if (url.href === "https://user@xn--bcher-kva.example/a/%C3%BC%20b?q=1#top") console.log("resolved");
if (new URL("http://0x7f.1:80").host === "127.0.0.1") console.log("IPv4");
if (new URL("http://[0:0::1]:8080").origin === "http://[::1]:8080") console.log("IPv6");
url.port = "nonsense";
url.protocol = "mailto";
if (url.port === "" && url.protocol === "https:") console.log("setters ignore what does not fit");
url.host = "example.com:8080";
url.searchParams.append("a b", "(é)~");
if (url.search === "?q=1&a+b=%28%C3%A9%29%7E") console.log("the query follows its parameters");
url.search = "x=%zz+1";
if (url.searchParams.get("x") === "%zz 1") console.log("the parameters follow the query");
for (const text of ["nonsense", "/path", "http://", "http://a:99999", "http://1.2.3.4.5", "http://[1::"]) {
  try {
    new URL(text);
    console.log("valid", text);
  } catch (error) {
    if (error instanceof TypeError) console.log("invalid", text);
  }
}
try {
  url.href = "nonsense";
} catch (error) {
  if (error.code === "ERR_INVALID_URL") console.log("with a code");
  else console.log("without a code");
}
if (!URL.canParse("a", "nonsense") && URL.parse("nonsense") === null) console.log("a bad base");
