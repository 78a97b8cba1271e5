function flagErrors(form) {
  const sync = () => {
    for (const error of form.querySelectorAll(".error")) {
      if (error.closest(".field.invalid")) continue;
      const field = error.closest(".field");
      if (field) field.classList.add("invalid");
    }
  };
  const observer = new MutationObserver(sync);
  observer.observe(form, { childList: true, subtree: true, attributeFilter: ["class"] });
  sync();
  return () => observer.disconnect();
}
