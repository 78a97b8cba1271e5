['bold', 'link'].forEach((name) => Hooks.emit('plugin', name));
