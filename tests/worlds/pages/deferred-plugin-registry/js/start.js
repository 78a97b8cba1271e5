Site.start();
