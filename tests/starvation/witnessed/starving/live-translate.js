const PHRASES = {
  de: { Orders: 'Bestellungen', Cancel: 'Abbrechen', Status: 'Status', Total: 'Summe' },
  fr: { Orders: 'Commandes', Cancel: 'Annuler', Status: 'Statut', Total: 'Total' },
  es: { Orders: 'Pedidos', Cancel: 'Cancelar', Status: 'Estado', Total: 'Importe' },
};

function translateText(node, phrases) {
  const source = node.nodeValue.trim();
  if (!Object.hasOwn(phrases, source)) return;
  node.nodeValue = node.nodeValue.replace(source, phrases[source]);
}

function translateTree(node, phrases) {
  if (node.nodeType === Node.TEXT_NODE) return translateText(node, phrases);
  if (node.nodeName === 'SCRIPT' || node.translate === false) return;
  node.childNodes.forEach((child) => translateTree(child, phrases));
}

function translatePage(locale) {
  const phrases = PHRASES[locale];
  if (!phrases) return;
  document.documentElement.lang = locale;
  translateTree(document.body, phrases);

  new MutationObserver((records) => {
    for (const record of records) {
      if (record.type === 'characterData') translateText(record.target, phrases);
      else record.addedNodes.forEach((node) => translateTree(node, phrases));
    }
  }).observe(document.body, { childList: true, characterData: true, subtree: true });
}
