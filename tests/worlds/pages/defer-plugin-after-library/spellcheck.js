Editor.use('spellcheck');
