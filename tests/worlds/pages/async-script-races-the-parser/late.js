arrived();
