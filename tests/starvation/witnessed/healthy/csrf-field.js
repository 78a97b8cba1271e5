function ensureCsrf(form, token) {
  const ensure = () => {
    if (form.elements.csrf) return;
    const input = document.createElement("input");
    input.type = "hidden";
    input.name = "csrf";
    input.value = token;
    form.append(input);
  };
  const observer = new MutationObserver(ensure);
  observer.observe(form, { childList: true, subtree: true });
  ensure();
  return () => observer.disconnect();
}
