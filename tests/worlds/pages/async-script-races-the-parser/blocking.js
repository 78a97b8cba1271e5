var blocked = true;
