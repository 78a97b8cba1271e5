app.pluginReady('charts');
