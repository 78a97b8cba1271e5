function missingFor(lesson, course) {
  const needed = course.prerequisites.get(lesson) ?? [];
  return needed.filter((id) => !course.completed.has(id));
}

function lock(link, missing) {
  link.classList.add('locked');
  link.setAttribute('aria-disabled', 'true');
  link.title = `Finish ${missing.length} earlier lesson(s) first`;
}

function enhanceOutline(nav, course) {
  const decorate = (link) => {
    const missing = missingFor(link.dataset.lesson, course);
    if (missing.length) {
      lock(link, missing);
    } else if (link.classList.contains('locked')) {
      link.classList.remove('locked');
      link.removeAttribute('aria-disabled');
    }
  };

  nav.querySelectorAll('[data-lesson]').forEach(decorate);

  const observer = new MutationObserver((records) => {
    for (const { target } of records) {
      if (target.matches('[data-lesson]')) decorate(target);
    }
  });
  observer.observe(nav, { subtree: true, attributeFilter: ['class', 'data-lesson'] });
  return () => observer.disconnect();
}
