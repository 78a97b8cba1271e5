window.Dates = { locale: 'en' };
pluginReady('local');
