function pin(el, name, value) {
  const apply = () => {
    if (el.getAttribute(name) !== value) el.setAttribute(name, value);
  };
  const observer = new MutationObserver(apply);
  observer.observe(el, { attributeFilter: [name] });
  apply();
  return () => observer.disconnect();
}
function asAlert(el) {
  return pin(el, "role", "alert");
}
function asTabList(el) {
  return pin(el, "role", "tablist");
}
