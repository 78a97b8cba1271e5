const PHRASES = {
  de: { Save: 'Speichern', Cancel: 'Abbrechen', Status: 'Status', Owner: 'Besitzer' },
  fr: { Save: 'Enregistrer', Cancel: 'Annuler', Status: 'Statut', Owner: 'Responsable' },
};

function translateNode(node, table) {
  if (node.nodeType !== Node.TEXT_NODE) {
    node.childNodes.forEach((child) => translateNode(child, table));
    return;
  }
  const phrase = table[node.nodeValue.trim()];
  if (phrase) node.nodeValue = phrase;
}

function localise(root, language) {
  const table = PHRASES[language];
  if (!table) return;
  translateNode(root, table);
  new MutationObserver((changes) => {
    changes.forEach((change) => {
      if (change.type === 'characterData') translateNode(change.target, table);
      else change.addedNodes.forEach((node) => translateNode(node, table));
    });
  }).observe(root, { childList: true, characterData: true, subtree: true });
}
