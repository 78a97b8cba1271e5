const BRAND_STYLES = {
  banner: { 'background-color': '#0b3d91', color: '#ffffff' },
  footer: { 'background-color': '#f4f4f4', color: '#222222' },
};

const toCss = (rules) =>
  Object.entries(rules).map(([property, value]) => `${property}: ${value}`).join('; ');

function hasDrifted(element, rules) {
  return Object.keys(rules).some((property) => element.style.getPropertyValue(property) !== rules[property]);
}

function lockBrandStyles(element, role) {
  const rules = BRAND_STYLES[role];
  if (!rules) throw new Error(`Unknown role: ${role}`);

  const restore = () => {
    if (hasDrifted(element, rules)) element.setAttribute('style', toCss(rules));
  };

  const guard = new MutationObserver(restore);
  guard.observe(element, { attributeFilter: ['style'] });
  restore();
  return guard;
}
